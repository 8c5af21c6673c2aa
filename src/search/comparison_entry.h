/*
 * One entry of a comparison, written as an algorithm, rules, or both: "astar", "moves=4",
 * "dijkstra,inflate=1,border". Any setting that the entry does not name keeps the room's value.
 */
#ifndef SEARCH_COMPARISON_ENTRY_H
#define SEARCH_COMPARISON_ENTRY_H

#include "search/search.h"

enum {
    COMPARISON_ENTRY_SIZE = 96
};

/* Changes the room's rules as the text says. */
bool comparison_entry_apply(const char *text, struct room *room, struct error *error);

/*
 * Solves the room with the entry's settings. comparison_entry_apply must already have accepted the
 * text. Fails as search_run does.
 */
bool comparison_entry_run(const char *text, struct search *search, const struct room *room,
                          enum keep keep);

#endif
