/* A way from A through the room's stops to B: a search for each leg, and all of them as one. */
#ifndef SEARCH_JOURNEY_H
#define SEARCH_JOURNEY_H

#include "search/search.h"

/* It must stay where it was made. */
struct journey {
    struct search *legs;
    int count; /* of those that have been searched; only the last can have failed */

    /* For reports. It has the numbers of the last leg, which it borrows, and the whole path. */
    struct search whole;
};

/* Whether a search from A to B is not all that the room asks for. */
static inline bool room_has_journey(const struct room *room)
{
    return room->stop_count > 0 || room->rules.smooth;
}

/* Fails as search_run_for_job does. It must be freed even then. */
bool journey_run(struct journey *journey, const struct room *room, enum keep keep);
void journey_free(struct journey *journey);

/* What a leg begins with: "A" or "stop 1", or for the one after the last, "B". */
void journey_name_end(const struct room *room, int leg, char name[END_NAME_SIZE]);

#endif
