#include "teach/class/names.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "base/geometry.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/utf8.h"

/* Keeps only characters that can be written to a file and read back unchanged. */
void name_slug(const char *name, char slug[SLUG_SIZE])
{
    int length = 0;
    for (bool gap = false; *name;) {
        char bytes[UTF8_SIZE];
        uint32_t character = utf8_next(&name);
        bool kept = character < 0x80 ? isalnum((int)character)
                                     : character != UTF8_INVALID && !utf8_is_control(character);
        int size =
            utf8_encode(character < 0x80 ? (uint32_t)tolower((int)character) : character, bytes);
        if (length + size > SLUG_SIZE - 2)
            break;
        if (kept && gap && length > 0)
            slug[length++] = '-';
        if (kept) {
            memcpy(&slug[length], bytes, (size_t)size);
            length += size;
        }
        gap = !kept;
    }
    slug[length] = '\0';
}

/* Tests for a combining diacritic. Other scripts' marks form distinct letters, so they are kept. */
static bool is_accent(uint32_t character)
{
    return character >= 0x300 && character <= 0x36F;
}

static uint32_t without_stroke(uint32_t character)
{
    /* These letters have no Unicode decomposition. */
    static const uint32_t whole[] = U"æðøþđħıĸłŋœŧ";
    static const char plain[] = "adotdhiklnot";
    for (int i = 0; whole[i]; i++)
        if (whole[i] == character)
            return (uint32_t)plain[i];
    return character;
}

static bool is_in_word(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO &&
           character != U'ʼ';
}

static void add_character(char *words, size_t size, uint32_t character, enum leniency leniency)
{
    size_t length = strlen(words);
    char last = words[length - 1];
    if (leniency >= ANY_ACCENTS)
        character = without_stroke(character);
    bool spells_accent =
        (character == 'e' && strchr("aou", last)) || (character == 'a' && last == 'a');
    if (length + UTF8_SIZE + 1 > size || (leniency >= ANY_ACCENTS && is_accent(character)) ||
        (leniency >= ANY_SPELLING_OF_ACCENTS && spells_accent))
        return;
    if (is_in_word(character) || last != '-')
        utf8_encode(is_in_word(character) ? character : '-', &words[length]);
}

/* A hash is a sum over the letters, so that it is the same for words joined in any order. */
static void hash_words(struct name_words *name, enum leniency leniency)
{
    uint64_t word = 0;
    uint64_t whole = 0;
    for (const char *at = name->words[leniency] + 1; *at; at++) {
        uint64_t letter = *at == '-' ? 0 : rng_next(&(struct rng){(unsigned char)*at});
        name->word_bits[leniency] |= (uint64_t)(*at == '-') << (word >> 58);
        word = *at == '-' ? 0 : word + letter;
        whole += letter;
    }
    name->whole_bit[leniency] = (uint64_t)1 << (whole >> 58);
}

/* False only if no word of `other` is `one` run together, and `other` lacks one of its words. */
static bool may_be_in(const struct name_words *one, const struct name_words *other,
                      enum leniency leniency)
{
    return !(one->word_bits[leniency] & ~other->word_bits[leniency]) ||
           (one->whole_bit[leniency] & other->word_bits[leniency]);
}

struct name_words name_words_of(const char *name)
{
    struct name_words result = {.words = {"-", "-", "-"}};
    for (bool has_ended = false; !has_ended;) {
        utf8proc_int32_t parts[20]; /* enough for the longest decomposition */
        has_ended = !*name;
        int count = (int)utf8proc_decompose_char(
            has_ended ? ' ' : (utf8proc_int32_t)utf8_next(&name), parts, COUNT_OF(parts),
            UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, NULL);
        for (int i = 0; i < min(count, COUNT_OF(parts)); i++)
            for (enum leniency leniency = ANY_CASE; leniency < LENIENCIES; leniency++)
                add_character(result.words[leniency], sizeof result.words[0], (uint32_t)parts[i],
                              leniency);
    }
    for (enum leniency leniency = ANY_CASE; leniency < LENIENCIES; leniency++)
        hash_words(&result, leniency);
    return result;
}

static size_t word_length(const char *hyphen)
{
    return strcspn(hyphen + 1, "-");
}

static const char *next_word(const char *hyphen)
{
    return hyphen + 1 + word_length(hyphen);
}

static bool has_word(const char *hyphen)
{
    return hyphen[0] && hyphen[1];
}

/* Returns the number of words in `words` if all of them occur in `others`, and otherwise 0. */
static int count_if_among(const char *words, const char *others)
{
    int count = 0;
    for (; has_word(words); words = next_word(words), count++) {
        const char *other = others;
        while (has_word(other) && strncmp(other, words, word_length(words) + 2) != 0)
            other = next_word(other);
        if (!has_word(other))
            return 0;
    }
    return count;
}

/* Returns the number of words if a word in `others` joins them all in some rotation, or else 0. */
static int count_if_joined(const char *words, const char *others)
{
    int count = 0;
    for (const char *word = words; has_word(word); word = next_word(word))
        count++;
    for (const char *other = others; has_word(other); other = next_word(other)) {
        for (const char *first = words; has_word(first); first = next_word(first)) {
            const char *at = other + 1;
            const char *word = first;
            int joined = 0;
            for (; joined < count && strncmp(at, word + 1, word_length(word)) == 0; joined++) {
                at += word_length(word);
                word = has_word(next_word(word)) ? next_word(word) : words;
            }
            if (joined == count && count > 1 && *at == '-')
                return count;
        }
    }
    return 0;
}

int name_likeness(const struct name_words *one, const struct name_words *other)
{
    int best = 0;
    for (enum leniency leniency = ANY_CASE; leniency < LENIENCIES; leniency++) {
        const char *ones = one->words[leniency];
        const char *others = other->words[leniency];
        if (!may_be_in(one, other, leniency) && !may_be_in(other, one, leniency))
            continue;
        int shared = count_if_among(ones, others) + count_if_among(others, ones);
        if (shared == 0)
            shared = 2 * max(count_if_joined(ones, others), count_if_joined(others, ones));
        if (shared > 0)
            best = max(best, shared * LENIENCIES - (int)leniency);
    }
    return best;
}

bool name_is_same(const struct name_words *one, const struct name_words *other)
{
    const char *ones = one->words[LENIENCIES - 1];
    const char *others = other->words[LENIENCIES - 1];
    return count_if_among(ones, others) > 0 && count_if_among(others, ones) > 0;
}
