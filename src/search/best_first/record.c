/* Runs a best-first search, and reconstructs its state after any step. */
#include "search/best_first/best_first.h"

#include <math.h>

#include "base/progress.h"
#include "search/diagnosis.h"

enum {
    CELLS_BETWEEN_REPORTS = 1 << 12,
    LONGEST_LISTED = 1 << 16, /* no open list is shown after this step, since it is too slow */
};

bool best_first_close(struct best_first *search, int cell)
{
    search->open_count--;
    search->closed_at[cell] = search->closed.count + 1;
    return ARRAY_PUSH(&search->closed, cell);
}

bool best_first_note_step(struct best_first *search)
{
    return ARRAY_PUSH(&search->open_counts, search->open_count) &&
           (search->closed.count % CELLS_BETWEEN_REPORTS != 0 ||
            progress_report(search->closed.count, search->space->size));
}

/* Returns the cell's g via the neighbour in direction `way`, as of `step`, or COST_UNKNOWN. */
static int64_t offer_from(const struct best_first *search, int cell, enum direction way, int step)
{
    int neighbour = space_neighbour(search->space, cell, way);
    if (search->closed_at[cell])
        step = min(step, search->closed_at[cell] - 1);
    if (!space_allows(search->space, cell, way) || !best_first_is_closed(search, neighbour, step))
        return COST_UNKNOWN;
    return search->g[neighbour] + best_first_move_cost(search, cell, way);
}

/* The parent is the earliest neighbour to give the lowest g or, in depth-first, the latest one. */
int64_t best_first_g_at(const struct best_first *search, int cell, int step, enum direction *back)
{
    int64_t best = cell == search->start ? 0 : COST_UNKNOWN;
    int best_step = 0;
    *back = NO_DIRECTION;
    for (enum direction way = NORTH; way < search->space->directions; way++) {
        int64_t offer = offer_from(search, cell, way, step);
        int made = search->closed_at[space_neighbour(search->space, cell, way)];
        bool is_kept = search->evaluation == BY_LATEST
                           ? made > best_step
                           : offer < best || (offer == best && made < best_step);
        if (offer != COST_UNKNOWN && (best == COST_UNKNOWN || is_kept)) {
            best = offer;
            best_step = made;
            *back = way;
        }
    }
    return best;
}

/*
 * Returns the direction to trace back in. A queue, a stack and explicit tie-breaking rules follow
 * the actual parent. Otherwise any equally cheap neighbour will do, and going straight saves turns.
 */
static enum direction way_back(const struct best_first *search, int cell, enum direction heading)
{
    if (best_first_is_uninformed(search) || search->tuning.ties != TIES_AUTO ||
        search->follows_parents) {
        best_first_g_at(search, cell, INT_MAX, &heading);
        return heading;
    }
    if (heading != NO_DIRECTION && offer_from(search, cell, heading, INT_MAX) == search->g[cell])
        return heading;
    for (heading = NORTH; offer_from(search, cell, heading, INT_MAX) != search->g[cell];)
        heading++;
    return heading;
}

static bool trace_path(const struct best_first *search, path_t *path)
{
    enum direction heading = NO_DIRECTION;
    for (int cell = search->goal;; cell = space_neighbour(search->space, cell, heading)) {
        if (!ARRAY_PUSH(path, space_point(search->space, cell)))
            return false;
        if (cell == search->start)
            break;
        heading = way_back(search, cell, heading);
    }
    path_reverse(path);
    return true;
}

/* Returns the largest power of 2, up to 4096, that can scale costs without overflowing a key. */
static double fineness_for(const struct space *space, double weight)
{
    static const double largest_key = 0x1p41;
    double largest = (double)space->size * CELL_COSTLIEST * COST_DIAGONAL +
                     fmax(1, weight) * (space->width + space->height) * COST_STRAIGHT;
    return exp2(fmin(12, floor(log2(largest_key / largest))));
}

/* Finds two integers in the ratio of the user's costs, or as near to it as any. */
static void scale_costs(struct best_first *working, struct step_costs costs)
{
    double ratio = costs.diagonal / costs.straight;
    double least_error = INFINITY;
    working->unit = costs.straight;
    for (int straight = COST_DIAGONAL / 2; straight >= COST_DIAGONAL / 4; straight--) {
        double error = fabs(round(straight * ratio) / straight - ratio);
        if (error < least_error) {
            least_error = error;
            working->straight = straight;
            working->diagonal = (int)lround(straight * ratio);
        }
    }
}

void best_first_init(struct best_first *working, const struct search *search)
{
    const struct space *space = &search->space;
    struct tuning *tuning = &working->tuning;
    *working = (struct best_first){
        .space = space,
        .terrain = search->algorithm->uses_terrain ? &search->grid : NULL,
        .straight = COST_STRAIGHT,
        .diagonal = search->algorithm->uses_terrain ? COST_DIAGONAL : COST_STRAIGHT,
        .unit = 1,
        .order = tuning_neighbours(&search->tuning, search->rules.moves),
        .evaluation = (enum evaluation)search->algorithm->variant,
        .tuning = search->tuning,
        .fineness = fineness_for(space, search->tuning.weight),
        .start = space_free_cell(space, search->start),
        .goal = space_index(space, search->goal),
        .follows_parents = search->options.follows_parents,
    };
    if (tuning->step_costs[0] && working->terrain)
        scale_costs(working, tuning_step_costs(tuning));
    if (tuning->heuristic == HEURISTIC_AUTO)
        tuning->heuristic = space->directions > NORTH_EAST ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    if (working->evaluation != BY_F)
        tuning->weight = 1;
    /* An order of neighbours is there to settle the last ties. */
    if (tuning->neighbours[0] && tuning->ties == TIES_AUTO)
        tuning->ties = working->evaluation == BY_F ? TIES_LOW_H : TIES_OLDEST;
}

/* `keep` is ignored, because the data that the search needs already holds its whole history. */
bool best_first_run(struct search *search, enum keep keep)
{
    struct best_first *working = search->working;
    best_first_init(working, search);
    working->g = calloc((size_t)search->space.size, sizeof *working->g);
    working->closed_at = calloc((size_t)search->space.size, sizeof *working->closed_at);
    bool (*loop)(struct best_first *, bool) = working->evaluation == BY_LATEST ? search_depth_first
                                              : working->evaluation == BY_OLDEST
                                                  ? search_breadth_first
                                                  : search_best_first;
    if (!working->g || !working->closed_at || !loop(working, search->rules.full))
        return false;
    ARRAY_FREE(&working->open);
    search->has_spread = true;
    search->steps = search->visited = working->closed.count;
    bool has_end = working->closed_at[working->goal] ? trace_path(working, &search->path)
                                                     : diagnose_no_path(search);
    return has_end && heuristic_audit(search);
}

void best_first_free(void *working)
{
    struct best_first *search = working;
    free(search->g);
    free(search->closed_at);
    free(search->to_goal);
    ARRAY_FREE(&search->open);
    ARRAY_FREE(&search->closed);
    ARRAY_FREE(&search->open_counts);
}

/* Here f is the value that the search orders cells by, and h is 0 if the search does not use it. */
struct expansion best_first_values(const struct best_first *search, int cell, int step)
{
    enum direction back;
    double g = best_first_shown(search, (double)best_first_g_at(search, cell, step, &back));
    bool uses_h = search->evaluation == BY_H || search->evaluation == BY_F;
    double h = uses_h ? best_first_shown(search, best_first_h(search, cell)) : 0;
    return (struct expansion){
        cell, back == NO_DIRECTION ? NO_CELL : space_neighbour(search->space, cell, back), g, h,
        search->evaluation == BY_H ? h : g + search->tuning.weight * h};
}

/* Ties go to the cell that was closed first. If neither ever was, the tie rule is approximated. */
static bool comes_first(const struct best_first *search, struct expansion a, struct expansion b)
{
    if (best_first_is_uninformed(search) && a.parent != b.parent)
        return (search->closed_at[a.parent] > search->closed_at[b.parent]) ==
               (search->evaluation == BY_LATEST);
    if (best_first_is_uninformed(search))
        return neighbour_rank(&search->order, space_direction(search->space, a.parent, a.cell)) <
               neighbour_rank(&search->order, space_direction(search->space, b.parent, b.cell));
    if (fabs(a.f - b.f) > 1e-9)
        return a.f < b.f;
    unsigned a_step = (unsigned)search->closed_at[a.cell] - 1;
    unsigned b_step = (unsigned)search->closed_at[b.cell] - 1;
    if (a_step != b_step)
        return a_step < b_step;
    return search->tuning.ties == TIES_READING  ? a.cell < b.cell
           : search->tuning.ties == TIES_HIGH_H ? a.h > b.h
           : search->tuning.ties == TIES_NEWEST
               ? search->closed_at[a.parent] > search->closed_at[b.parent]
               : search->tuning.ties != TIES_OLDEST && a.h < b.h;
}

static void insert_in_order(const struct best_first *search, struct expansion entry,
                            struct expansion *open, int *count, int most)
{
    int place = *count;
    *count = min(*count + 1, most);
    for (; place > 0 && comes_first(search, entry, open[place - 1]); place--)
        if (place < most)
            open[place] = open[place - 1];
    if (place < most)
        open[place] = entry;
}

/* Scans the neighbours of the closed cells, and counts each open cell only from its parent. */
int best_first_list_open(const struct best_first *search, int step, struct expansion *open,
                         int most)
{
    int count = 0;
    if (step == 0)
        insert_in_order(search, best_first_values(search, search->start, 0), open, &count, most);
    for (int i = 0; i < step && step <= LONGEST_LISTED; i++) {
        int parent = search->closed.items[i];
        for (enum direction way = NORTH; way < search->space->directions; way++) {
            int cell = space_neighbour(search->space, parent, way);
            if (best_first_is_closed(search, cell, step) ||
                !space_allows(search->space, parent, way))
                continue;
            struct expansion entry = best_first_values(search, cell, step);
            if (entry.parent == parent)
                insert_in_order(search, entry, open, &count, most);
        }
    }
    return count;
}
