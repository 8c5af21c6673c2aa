/*
 * "Did you mean ...?" suggestions. An unknown word is compared with each known name and its
 * synonyms by edit distance, and the closest name wins. Longer words are allowed more typos, and a
 * prefix of a name also counts as a match.
 */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stdbool.h>

/* Initialise only `typed`, then call guess_consider with each known name. */
struct guess {
    const char *typed;
    const char *name; /* the best so far; NULL if none is near enough */
    int distance;
};

/* `synonyms` is a space-separated list of other words for `name`, or NULL. */
void guess_consider(struct guess *guess, const char *name, const char *synonyms);

/* Whether any word in the text starts with `prefix`, ignoring case. The text may be NULL. */
bool words_have_prefix(const char *text, const char *prefix);

#endif
