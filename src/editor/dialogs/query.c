#include "editor/dialogs/query.h"

#include "base/scan.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/utf8.h"

bool query_edit(struct query *query, const struct event *event)
{
    char *text = query->text;
    size_t length = strlen(text);
    const char *key = event_is_key(event, "Space") ? " " : event->key;
    if (event_is_key(event, "Backspace")) {
        while (length > 0 && utf8_is_continuation(text[--length]))
            continue;
        text[length] = '\0';
    } else if (event_is_key(event, "Ctrl-W") || event_is_key(event, "Ctrl-U")) {
        text[0] = '\0';
    } else if (event->kind == EVENT_KEY &&
               strlen(key) == (size_t)utf8_length((unsigned char)*key)) {
        TEXT_APPEND(query->text, "%s", key);
    } else {
        return false;
    }
    return true;
}

/* A label may be followed by a value, as in "Margin: 2 cells". */
static bool is_whole_label(const char *word, const char *label)
{
    size_t length = strlen(word);
    return text_ncasecmp(word, label, length) == 0 && (!label[length] || label[length] == ':');
}

static int rank_word(const char *word, struct findable row)
{
    struct guess guess = {.typed = word};
    guess_consider(&guess, row.name, row.synonyms);
    const bool fits[] = {
        text_casecmp(word, row.name) == 0 || is_whole_label(word, row.label),
        words_have_prefix(row.label, word),
        words_have_prefix(row.name, word) || words_have_prefix(row.synonyms, word),
        words_have_prefix(row.help, word),
        guess.name && strlen(word) > 4, /* a likely typo */
    };
    for (int rank = 0; rank < COUNT_OF(fits); rank++)
        if (fits[rank])
            return rank;
    return NO_MATCH;
}

int query_rank(const struct query *query, struct findable row)
{
    int sum = 0;
    char word[sizeof query->text];
    for (const char *rest = query->text; scan_word(&rest, word, sizeof word);) {
        /* A command or an option may be typed as the manual writes it. */
        int rank = rank_word(word + strspn(word, ":-"), row);
        if (rank == NO_MATCH)
            return NO_MATCH;
        sum += rank;
    }
    return sum;
}
