/*
 * A line editor for a command, with history and completion. It is both the line that `:` opens and
 * the field of a dialog. In a dialog, the command's name is already in the line, but is hidden and
 * cannot be edited.
 */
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

    int fixed;        /* the number of hidden bytes; 0 unless it is a dialog */
    bool is_selected; /* the text is only a suggestion, which typing replaces */
    char title[64];
    const char *help, *ending;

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

struct dialog {
    const char *title, *help;
    const char *command;    /* the command line, up to the value */
    const char *suggestion; /* the value that is offered */
    const char *ending;     /* is added to a file name that has none; may be NULL */
};

void prompt_begin_dialog(struct prompt *prompt, struct dialog dialog);

/* What Enter would add to the line; it may be empty. */
const char *prompt_ending(const struct prompt *prompt);

enum prompt_result prompt_handle(struct prompt *prompt, const struct event *event);
void prompt_free(struct prompt *prompt);

#endif
