/*
 * Matches students' names. The same name may be written with other capitals, without its accents,
 * in another order, or run together as in "lovelaceada". So each name is split into words and
 * normalised at several levels of leniency, and names are compared word by word at each level.
 */
#ifndef TEACH_CLASS_NAMES_H
#define TEACH_CLASS_NAMES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SLUG_SIZE = 100
};

/* Makes a file name: ASCII in lower case, with a hyphen for each run of spaces and punctuation. */
void name_slug(const char *name, char slug[SLUG_SIZE]);

/* Each level ignores more differences than the one before. */
enum leniency {
    ANY_CASE,
    ANY_ACCENTS,
    ANY_SPELLING_OF_ACCENTS, /* such as ue for ü */
    LENIENCIES,
};

/* A name's words, as in "-ada-lovelace-", ready to be compared. */
struct name_words {
    char words[LENIENCIES][2 * SLUG_SIZE];
    /* Hashes that rule most pairs of names out at once: a bit for each word, and one for them all.
     */
    uint64_t word_bits[LENIENCIES], whole_bit[LENIENCIES];
};

struct name_words name_words_of(const char *name);

/*
 * Returns 0 unless all the words of one name occur in the other, in any order or run together.
 * Otherwise the score rises with the number of shared words, and a stricter match breaks ties.
 */
int name_likeness(const struct name_words *one, const struct name_words *other);

/* Whether neither has a word that the other lacks. */
bool name_is_same(const struct name_words *one, const struct name_words *other);

#endif
