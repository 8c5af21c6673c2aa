#include "search/journey.h"

#include <math.h>

#include "search/route.h"
#include "search/smooth.h"

static struct point end_of(const struct room *room, int leg)
{
    return leg == 0 ? room->start : leg > room->stop_count ? room->goal : room->stops[leg - 1];
}

void journey_name_end(const struct room *room, int leg, char name[END_NAME_SIZE])
{
    text_format(name, END_NAME_SIZE,
                leg == 0                 ? "A"
                : leg > room->stop_count ? "B"
                                         : "stop %d",
                leg);
}

static bool add_turns(const struct search *leg, corners_t *corners)
{
    for (struct route route = route_begin(leg); route_goes_on(&route);
         route_advance_to_turn(&route))
        if (!ARRAY_PUSH(corners, (struct corner){route.at, .step = route.step}))
            return false;
    return true;
}

/* A leg begins where the one before has ended, so that cell is listed once. */
static bool join_leg(struct search *whole, const struct search *leg, int number)
{
    corners_t corners = {0};
    int steps = path_steps(&whole->path);
    bool joined = leg->rules.smooth ? smooth_path(leg, &corners) : add_turns(leg, &corners);
    /* Two stops on one cell get a corner each. */
    if (joined && whole->corners.count > 0 && ARRAY_LAST(&whole->corners).stop > 0) {
        struct corner same = ARRAY_LAST(&whole->corners);
        joined = ARRAY_PUSH(&whole->corners, same);
    }
    if (whole->corners.count > 0)
        ARRAY_LAST(&whole->corners).stop = number;
    for (int i = number > 0; joined && i < corners.count; i++)
        joined =
            ARRAY_PUSH(&whole->corners,
                       (struct corner){corners.items[i].at, .step = steps + corners.items[i].step});
    for (int i = number > 0; joined && i < leg->path.count; i++)
        joined = ARRAY_PUSH(&whole->path, leg->path.items[i]);
    ARRAY_FREE(&corners);
    return joined;
}

static void measure_smooth(struct search *whole)
{
    whole->measures.length = whole->measures.turns = 0;
    for (struct straight straight = straight_begin(whole); straight_next(&straight);) {
        whole->measures.length += straight.length;
        whole->measures.turns += !straight.is_first && straight.turn != 0;
    }
}

static bool sum_up(struct journey *journey, const struct room *room)
{
    struct search *whole = &journey->whole;
    *whole = journey->legs[journey->count - 1];
    whole->path = whole->best_path = (path_t){0};
    whole->corners = (corners_t){0};
    if (whole->outcome != OUTCOME_FOUND)
        return true;

    whole->start = room->start;
    whole->trail = (struct trail){0};
    whole->visited = 0;
    if (room->stop_count > 0) {
        whole->verdict[0] = '\0';
        whole->facts[0].key = NULL;
    }
    for (int i = 0; i < journey->count; i++) {
        whole->visited += journey->legs[i].visited;
        if (!join_leg(whole, &journey->legs[i], i))
            return false;
    }
    if (!route_survey(whole, false))
        return false;
    if (room->rules.smooth)
        measure_smooth(whole);
    return true;
}

bool journey_run(struct journey *journey, const struct room *room, enum keep keep)
{
    struct room leg = room_without_agents(room);
    *journey =
        (struct journey){.legs = calloc((size_t)room->stop_count + 1, sizeof *journey->legs)};
    /* No straight leg can pass between two walls that touch. */
    if (leg.rules.smooth && leg.rules.corners == CORNERS_SQUEEZE)
        leg.rules.corners = CORNERS_CUT;
    for (bool goes_on = journey->legs != NULL; goes_on;) {
        struct search *search = &journey->legs[journey->count];
        struct search_options options = {0};
        leg.start = end_of(room, journey->count);
        journey_name_end(room, journey->count, options.start_name);
        leg.goal = end_of(room, ++journey->count);
        journey_name_end(room, journey->count, options.goal_name);
        if (!search_run_with(search, &leg, keep < KEEP_PATH ? KEEP_PATH : keep, options))
            return false;
        goes_on = search->outcome == OUTCOME_FOUND && journey->count <= room->stop_count;
    }
    return journey->legs && sum_up(journey, room);
}

void journey_free(struct journey *journey)
{
    for (int i = 0; i < journey->count; i++)
        search_free(&journey->legs[i]);
    free(journey->legs);
    ARRAY_FREE(&journey->whole.path);
    ARRAY_FREE(&journey->whole.corners);
    *journey = (struct journey){0};
}
