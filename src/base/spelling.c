#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

enum {
    LONGEST_NAME = 31,
    SHORTEST_PREFIX = 3,
    SLIP = 2, /* the cost of one typo; a synonym costs 1, so an exact synonym beats a typo */
};

/* Edit distance (Damerau, 1964): counts insertions, deletions, changes and adjacent swaps. */
static int count_typos(const char *a, int a_length, const char *b, int b_length)
{
    int typos[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = min(min(typos[i - 1][j], typos[i][j - 1]) + 1,
                           typos[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min(best, typos[i - 2][j - 2] + 1);
            typos[i][j] = best;
        }
    }
    return typos[a_length][b_length];
}

static void consider_word(struct guess *guess, const char *name, struct slice word, int handicap)
{
    int length = (int)strlen(guess->typed);
    if (length > LONGEST_NAME || word.length > LONGEST_NAME)
        return;
    int typos = count_typos(guess->typed, length, word.text, (int)word.length);
    bool is_prefix = length >= SHORTEST_PREFIX && handicap == 0 &&
                     text_ncasecmp(guess->typed, word.text, (size_t)length) == 0;
    if (typos > (length < 3 ? 0 : length < 7 ? 1 : 2) && !is_prefix)
        return;
    int distance = SLIP * (is_prefix ? min(typos, 2) : typos) + handicap;
    if (!guess->name || distance < guess->distance)
        *guess = (struct guess){guess->typed, name, distance};
}

void guess_consider(struct guess *guess, const char *name, const char *synonyms)
{
    consider_word(guess, name, (struct slice){name, strlen(name)}, 0);
    for (struct slice word; synonyms && scan_token(&synonyms, " ", &word);)
        consider_word(guess, name, word, 1);
}

bool words_have_prefix(const char *text, const char *prefix)
{
    for (const char *at = text; at && *at; at++)
        if ((at == text || !isalnum((unsigned char)at[-1])) &&
            text_ncasecmp(at, prefix, strlen(prefix)) == 0)
            return true;
    return false;
}
