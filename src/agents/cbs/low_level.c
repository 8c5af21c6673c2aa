/*
 * The low level: one agent's cheapest path through space and time, under its constraints.
 *
 * For a given cost, this lists tick by tick where the agent can be and still arrive in time. These
 * layers contain every path of that cost; the CBS paper calls them a multi-valued decision diagram
 * (MDD). They also show the ticks at which the agent has no choice of vertex. If no path has that
 * cost, a higher cost is tried.
 */
#include "agents/cbs/cbs.h"

enum {
    COSTS_TRIED_IN_TURN = 3
};

struct place {
    int vertex;
    int came_from; /* the previous layer's place on the path with the fewest conflicts */
    int meetings;  /* conflicts with other agents so far */
};

/* Scratch data for a vertex. `listed` and `occupied` are true if they equal the current stamp. */
struct vertex_note {
    unsigned listed, occupied;
    int place;
    int occupant_came_from;
};

struct low_level {
    ARRAY(struct place) places;
    ARRAY(int) layers; /* each layer's first index in `places`, then the end of the last */
    struct vertex_note *notes;
    unsigned stamp;
};

struct low_level *low_level_new(const struct problem *problem, struct budget *budget)
{
    struct low_level *search = budget_allocate(budget, 1, sizeof *search);
    if (search)
        search->notes = budget_allocate(budget, problem->vertex_count, sizeof *search->notes);
    return search;
}

void low_level_free(struct low_level *search)
{
    if (!search)
        return;
    ARRAY_FREE(&search->places);
    ARRAY_FREE(&search->layers);
    free(search->notes);
    free(search);
}

static void note_others(struct cbs *cbs, int agent, int others, int tick)
{
    struct low_level *search = cbs->low_level;
    for (int other = 0; other < others; other++) {
        struct vertex_note *note =
            &search->notes[cbs_waypoint(cbs, cbs->paths[other], tick).vertex];
        if (other == agent)
            continue;
        note->occupied = search->stamp;
        note->occupant_came_from = cbs_waypoint(cbs, cbs->paths[other], tick - 1).vertex;
    }
}

static void offer(struct low_level *search, int from, int vertex)
{
    struct place source = search->places.items[from];
    struct vertex_note *note = &search->notes[vertex];
    const struct vertex_note *left = &search->notes[source.vertex];
    bool meets = note->occupied == search->stamp ||
                 (left->occupied == search->stamp && left->occupant_came_from == vertex);
    struct place place = {vertex, from, source.meetings + meets};
    if (note->listed != search->stamp) {
        note->listed = search->stamp;
        note->place = search->places.count++;
        search->places.items[note->place] = place;
    } else if (place.meetings < search->places.items[note->place].meetings) {
        search->places.items[note->place] = place;
    }
}

/* Adds the layer for `tick`. Cost is the tick of the final arrival, so the last step is no wait. */
static bool add_layer(struct cbs *cbs, const struct constraints *constraints, int tick, int cost,
                      int others)
{
    struct low_level *search = cbs->low_level;
    const uint16_t *distances = problem_distances(cbs->problem, constraints->agent);
    int first = search->layers.items[search->layers.count - 2];
    int end = ARRAY_LAST(&search->layers);
    int before = search->places.capacity;
    if (!budget_got_memory(
            cbs->budget,
            ARRAY_RESERVE(&search->places, end + (end - first) * (MOST_NEIGHBOURS + 1))) ||
        !budget_charge(cbs->budget,
                       (size_t)(search->places.capacity - before) * sizeof(struct place)))
        return false;
    search->stamp++;
    note_others(cbs, constraints->agent, others, tick);
    for (int from = first; from < end; from++) {
        int vertex = search->places.items[from].vertex;
        const struct vertex *moves = &cbs->problem->vertices[vertex];
        for (int i = 0; i < moves->degree + (tick < cost); i++)
            if (distances[moves->near[i]] <= cost - tick &&
                !constraints_forbid(constraints, vertex, moves->near[i], tick))
                offer(search, from, moves->near[i]);
    }
    return budget_got_memory(cbs->budget, ARRAY_PUSH(&search->layers, search->places.count)) &&
           budget_spend(cbs->budget, end - first + others);
}

static bool begin_layers(struct cbs *cbs, int agent)
{
    struct low_level *search = cbs->low_level;
    search->places.count = search->layers.count = 0;
    return budget_got_memory(
        cbs->budget,
        ARRAY_PUSH(&search->places, (struct place){cbs->problem->starts[agent], 0, 0}) &&
            ARRAY_PUSH(&search->layers, 0) && ARRAY_PUSH(&search->layers, 1));
}

static int last_layer_size(const struct low_level *search)
{
    return ARRAY_LAST(&search->layers) - search->layers.items[search->layers.count - 2];
}

static bool has_path_of(struct cbs *cbs, const struct constraints *constraints, int cost,
                        int others)
{
    bool goes_on = begin_layers(cbs, constraints->agent);
    for (int tick = 1; goes_on && tick <= cost; tick++)
        goes_on =
            add_layer(cbs, constraints, tick, cost, others) && last_layer_size(cbs->low_level) > 0;
    return goes_on;
}

/* Adds layers without a cost limit until one contains the goal or they stop growing. */
static int first_tick_on_goal(struct cbs *cbs, const struct constraints *constraints, int at_least)
{
    struct low_level *search = cbs->low_level;
    const struct vertex_note *goal = &search->notes[cbs->problem->goals[constraints->agent]];
    bool goes_on = begin_layers(cbs, constraints->agent);
    for (int tick = 1; goes_on; tick++) {
        int size = last_layer_size(search);
        if (!add_layer(cbs, constraints, tick, INT_MAX, 0))
            break;
        if (tick >= at_least && goal->listed == search->stamp)
            return tick;
        goes_on =
            tick <= max(constraints->last_tick, at_least) + 1 || last_layer_size(search) > size;
    }
    return NO_PATH;
}

/* Sets is_forced: goes back from the goal, keeping in each layer the places that lead to it. */
static void mark_forced(struct cbs *cbs, const struct constraints *constraints,
                        struct cbs_path path)
{
    struct low_level *search = cbs->low_level;
    struct waypoint *waypoints = &cbs->waypoints.items[path.first];
    search->notes[waypoints[path.cost].vertex].listed = ++search->stamp;
    waypoints[path.cost].is_forced = true;
    for (int tick = path.cost - 1; tick >= 0; tick--) {
        struct place *places = &search->places.items[search->layers.items[tick]];
        int kept = 0;
        for (int i = 0; i < search->layers.items[tick + 1] - search->layers.items[tick]; i++) {
            const struct vertex *moves = &cbs->problem->vertices[places[i].vertex];
            bool leads_on = false;
            for (int j = 0; j < moves->degree + (tick + 1 < path.cost); j++)
                leads_on |=
                    search->notes[moves->near[j]].listed == search->stamp &&
                    !constraints_forbid(constraints, places[i].vertex, moves->near[j], tick + 1);
            if (leads_on)
                places[kept++] = places[i];
        }
        search->stamp++;
        for (int i = 0; i < kept; i++)
            search->notes[places[i].vertex].listed = search->stamp;
        waypoints[tick].is_forced = kept == 1;
    }
}

static struct cbs_path write_path(struct cbs *cbs, const struct constraints *constraints, int cost)
{
    const struct low_level *search = cbs->low_level;
    struct cbs_path path = {cbs->waypoints.count, cost};
    if (!budget_charge(cbs->budget, 2 * (size_t)(cost + 1) * sizeof(struct waypoint)) ||
        !budget_got_memory(cbs->budget, ARRAY_RESERVE(&cbs->waypoints, path.first + cost + 1)))
        return (struct cbs_path){0, NO_PATH};
    cbs->waypoints.count += cost + 1;
    for (int tick = cost, place = search->places.count - 1; tick >= 0; tick--) {
        cbs->waypoints.items[path.first + tick] =
            (struct waypoint){search->places.items[place].vertex, false};
        place = search->places.items[place].came_from;
    }
    if (cbs->is_improved)
        mark_forced(cbs, constraints, path);
    return path;
}

struct cbs_path low_level_plan(struct cbs *cbs, const struct constraints *constraints, int at_least,
                               int others)
{
    int cost = max(at_least, constraints->earliest);
    for (int tries = 1; !has_path_of(cbs, constraints, cost, others); tries++) {
        /* After the last constraint, no path needs more ticks than there are vertices. */
        bool is_hopeless = cost > constraints->last_tick + cbs->problem->vertex_count + 2;
        cost = tries == COSTS_TRIED_IN_TURN ? first_tick_on_goal(cbs, constraints, cost + 1)
                                            : cost + 1;
        if (cost == NO_PATH || is_hopeless || budget_is_over(cbs->budget))
            return (struct cbs_path){0, NO_PATH};
    }
    return write_path(cbs, constraints, cost);
}
