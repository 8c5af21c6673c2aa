/* Search text that filters a list, and the ranking of rows against it. */
#ifndef EDITOR_DIALOGS_QUERY_H
#define EDITOR_DIALOGS_QUERY_H

#include "base/event.h"

struct query {
    char text[64];
};

/* Handles typing, Backspace, Ctrl-W and Ctrl-U. Returns false for any other event. */
bool query_edit(struct query *query, const struct event *event);

/* The texts that a row is searched by. The last two may be NULL. */
struct findable {
    const char *label, *name, *synonyms, *help;
};

enum {
    NO_MATCH = -1
};

/* Ranks a row, with 0 the best. Returns NO_MATCH unless every word of the query is found. */
int query_rank(const struct query *query, struct findable row);

#endif
