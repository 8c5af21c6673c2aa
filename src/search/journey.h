/*
 * A route from A through the room's stops to B. Each leg is a separate search, and the results are
 * joined into one path, which may also be smoothed.
 */
#ifndef SEARCH_JOURNEY_H
#define SEARCH_JOURNEY_H

#include "search/search.h"

/* A journey must not be moved or copied once it has been run. */
struct journey {
    struct search
        *legs; /* with KEEP_VALUES, all but the last are freed as soon as they are joined */
    int count; /* the number of legs searched; only the last can have failed */

    /* The combined result, for reports. It owns the whole path and borrows the last leg's data. */
    struct search whole;
};

/* Returns true if the room has stops or asks for smoothing, so that one search is not enough. */
static inline bool room_has_journey(const struct room *room)
{
    return room->stop_count > 0 || room->rules.smooth;
}

/* Fails as search_run_with does. The journey must be freed even after a failure. */
bool journey_run(struct journey *journey, const struct room *room, enum keep keep);
void journey_free(struct journey *journey);

/* Names the start of a leg, such as "A" or "stop 1". One past the last leg gives "B". */
void journey_name_end(const struct room *room, int leg, char name[END_NAME_SIZE]);

#endif
