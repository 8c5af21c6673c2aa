/* The line that `:` opens: a small editor with history and completion. */
#ifndef EDITOR_INPUT_PROMPT_H
#define EDITOR_INPUT_PROMPT_H

#include "base/array.h"
#include "base/event.h"

struct candidate {
    char text[260]; /* a word that must be followed by another ends with a space */
    const char *help;
};

struct completion {
    int start; /* the byte offset from which a candidate replaces the line */
    ARRAY(struct candidate) candidates;
};

enum {
    PROMPT_SIZE = 1024,
    NO_CANDIDATE = -1,
};

struct prompt {
    char line[PROMPT_SIZE];
    int caret; /* in bytes */
    struct completion completion;
    bool needs_candidates; /* the line has changed, so the caller must refresh `completion` */
    int chosen;            /* the candidate that Tab has put in the line */
    const char *ending;    /* the suggested file name extension, or NULL */

    ARRAY(char *) history;
    int recalled;            /* the history entry shown; history.count for the typed text */
    char draft[PROMPT_SIZE]; /* the typed text, saved while a history entry is shown */
};

enum prompt_result {
    PROMPT_EDITING,
    PROMPT_ENTERED,
    PROMPT_CANCELLED,
};

void prompt_begin(struct prompt *prompt, const char *text);

/* Adds an extension to the typed file name, unless the name has one or the user presses Del. */
void prompt_offer_ending(struct prompt *prompt, const char *ending);

/* What Enter would add to the line; it may be empty. */
const char *prompt_ending(const struct prompt *prompt);

enum prompt_result prompt_handle(struct prompt *prompt, const struct event *event);
void prompt_free(struct prompt *prompt);

#endif
