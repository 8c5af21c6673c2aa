/* Narration and algorithm table entries for Dijkstra, A*, and greedy, breadth-first and depth-first
 * search. */
#include <ctype.h>
#include <math.h>

#include "search/algorithm.h"
#include "search/best_first/best_first.h"

enum line {
    LINE_BEGIN,
    LINE_CLOSE,
    LINE_OPEN,
    LINE_REPEAT,
    LINE_TRACE,
};

static const struct legend_entry legend[] = {
    {{ROLE_PATH, 0, 0}, "improved"}, {{ROLE_TRAIL, 0, 0}, "current"},
    {{ROLE_FRONTIER, 0, 0}, "next"}, {{ROLE_QUEUED, 0, 0}, "open"},
    {{ROLE_WAVE, 180, 0}, "closed"}, {{0}, NULL},
};

static const char *list_name(int evaluation)
{
    return evaluation == BY_LATEST ? "stack" : evaluation == BY_OLDEST ? "queue" : "open list";
}

/* If this step lowered the cell's g, returns the previous g. Otherwise returns COST_UNKNOWN. */
static int64_t g_before_improving(const struct search_state *state, int cell)
{
    const struct best_first *search = state->search->working;
    enum direction back;
    if (state->phase != PHASE_SPREAD || best_first_is_uninformed(search) ||
        space_direction(search->space, search->closed.items[state->spread - 1], cell) ==
            NO_DIRECTION)
        return COST_UNKNOWN;
    int64_t before = best_first_g_at(search, cell, state->spread - 1, &back);
    return before > best_first_g_at(search, cell, state->spread, &back) ? before : COST_UNKNOWN;
}

/* Closed cells avoid the bright end of the colour ramp, so that open cells stand out. */
static struct ink ink_of(const struct search_state *state, int cell)
{
    const struct best_first *search = state->search->working;
    bool is_spreading = state->phase == PHASE_SPREAD;
    if (is_spreading && search->closed_at[cell] == state->spread)
        return INK(ROLE_TRAIL);
    if (best_first_is_closed(search, cell, state->spread))
        return wave_ink(154 + 101LL * search->closed_at[cell] / search->closed.count, 0);
    if (state->hides_answers)
        return INK(ROLE_QUEUED);
    if (is_spreading && search->closed_at[cell] == state->spread + 1 && !state->hides_hints)
        return INK(ROLE_FRONTIER);
    return INK(g_before_improving(state, cell) != COST_UNKNOWN ? ROLE_PATH : ROLE_QUEUED);
}

static struct cell_state cell_state(const struct search_state *state, int cell, bool with_way_back)
{
    const struct best_first *search = state->search->working;
    struct cell_state known = {
        .under = INK(heuristic_is_too_high(search, cell) && !state->hides_hints ? ROLE_DOUBT
                                                                                : ROLE_PLAIN)};
    if (state->phase == PHASE_ROOM || (search->g[cell] == 0 && cell != search->start))
        return known;
    int64_t cost = best_first_g_at(search, cell, state->spread, &known.back);
    if (cost == COST_UNKNOWN)
        return known;
    known.ink = ink_of(state, cell);
    known.number = NO_NUMBER;
    if (state->hides_answers && known.ink.role == ROLE_QUEUED)
        return known;

    double g = best_first_shown(search, (double)cost);
    double h = best_first_shown(search, best_first_h(search, cell));
    known.values[BY_G] = (struct cell_value){'g', g};
    known.values[BY_H] = (struct cell_value){'h', h};
    known.values[BY_F] = (struct cell_value){'f', g + search->tuning.weight * h};
    known.value = known.values[best_first_is_uninformed(search) ? BY_G : search->evaluation].value;
    known.order = best_first_is_closed(search, cell, state->spread) ? search->closed_at[cell] : 0;
    known.is_sum = search->evaluation == BY_F;
    known.number = (int)lround(known.value);
    return known;
}

/* The rounded g of a closed cell. */
static int final_number(const struct search *search, int cell)
{
    const struct best_first *working = search->working;
    bool is_closed = search->has_spread && working->closed_at[cell];
    return is_closed ? (int)lrint(best_first_shown(working, (double)working->g[cell])) : NO_NUMBER;
}

/* Narrates the g values that this step lowered. Returns false if there are none. */
static bool tell_improved(struct narration *narration, const struct search_state *state, int cell)
{
    const struct best_first *search = state->search->working;
    int decimals = search_has_decimals(state->search);
    int count = 0;
    int improved = cell;
    for (enum direction way = NORTH; way < search->space->directions; way++) {
        int next = space_neighbour(search->space, cell, way);
        if (space_allows(search->space, cell, way) &&
            g_before_improving(state, next) != COST_UNKNOWN && count++ == 0)
            improved = next;
    }
    struct point at = space_point(search->space, improved);
    if (count == 1)
        NARRATE(narration, " It lowers g at " CELL_FORMAT " from %.*f to %.*f.",
                CELL_NAME(narration, at), decimals,
                best_first_shown(search, (double)g_before_improving(state, improved)), decimals,
                best_first_values(search, improved, state->spread).g);
    else if (count > 1)
        NARRATE(narration, " It lowers the g of %d of its neighbours.", count);
    return count > 0;
}

static void tell_step(struct narration *narration, const struct search_state *state)
{
    const struct best_first *search = state->search->working;
    int step = state->step;
    int cell = search->closed.items[step - 1];
    int open = search->open_counts.items[step - 1];
    int opened = open + 1 - (step > 1 ? search->open_counts.items[step - 2] : 1);
    struct point at = space_point(search->space, cell);

    TEXT_FORMAT(narration->progress, "cell %d of %d", step, search->closed.count);
    narration_light(narration, LINE_CLOSE);
    narration_light(narration, cell == search->goal ? LINE_REPEAT : LINE_OPEN);
    if (best_first_is_uninformed(search))
        NARRATE(narration, CELL_FORMAT " is %s.", CELL_NAME(narration, at),
                search->evaluation == BY_LATEST ? "on top of the stack" : "first in the queue");
    else
        NARRATE(narration, CELL_FORMAT " has the lowest %c, %.*f.", CELL_NAME(narration, at),
                "ghf"[search->evaluation], search_has_decimals(state->search),
                best_first_values(search, cell, step).f);
    if (cell == search->goal || open == 0) {
        NARRATE(narration, cell == search->goal ? " That is B." : " No open cell is left.");
        return;
    }
    if (!tell_improved(narration, state, cell))
        NARRATE(narration, " It adds %d new cell%s. The %s now has %d.", opened,
                text_plural(opened), list_name(search->evaluation), open);
}

static void add_row(struct narration *narration, const struct search_state *state,
                    struct expansion entry)
{
    const struct best_first *search = state->search->working;
    struct list_row *row = &narration->rows[narration->row_count++];
    struct point at = space_point(search->space, entry.cell);
    int decimals = search_has_decimals(state->search);
    bool adds_up = search->evaluation == BY_F && search->tuning.weight == 1;
    double unit = pow(10, decimals);
    double h = adds_up ? (round(entry.f * unit) - round(entry.g * unit)) / unit : entry.h;
    char name[24];
    TEXT_FORMAT(name, "%d,%d", CELL_NAME(narration, at));
    row->role = ink_of(state, entry.cell).role;
    TEXT_FORMAT(row->text, "%-5s %5.*f", name, decimals, entry.g);
    if (search->evaluation == BY_H || search->evaluation == BY_F)
        TEXT_APPEND(row->text, " %4.*f", decimals, h);
    if (search->evaluation == BY_F)
        TEXT_APPEND(row->text, " %4.*f", decimals, entry.f);
    if (g_before_improving(state, entry.cell) != COST_UNKNOWN)
        TEXT_APPEND(row->text, "↓");
    TEXT_APPEND(narration->list, "%s%s", narration->list[0] ? " · " : "", name);
    if (!best_first_is_uninformed(search))
        TEXT_APPEND(narration->list, "\u00A0%c\u00A0%.*f", "ghf"[search->evaluation], decimals,
                    entry.f);
}

static void list_open(struct narration *narration, const struct search_state *state)
{
    static const char *const columns[] = {[BY_G] = "cell      g",
                                          [BY_H] = "cell      g    h",
                                          [BY_F] = "cell      g    h    f",
                                          [BY_OLDEST] = "cell      g",
                                          [BY_LATEST] = "cell      g"};
    const struct best_first *search = state->search->working;
    struct expansion open[MOST_LIST_ROWS - 1];
    int count = best_first_list_open(search, state->spread, open, COUNT_OF(open));
    int all = state->spread > 0 ? search->open_counts.items[state->spread - 1] : 1;
    if (count == 0)
        return;
    TEXT_FORMAT(narration->list_heading,
                search->evaluation == BY_LATEST   ? "Stack of %d, top first"
                : search->evaluation == BY_OLDEST ? "Queue of %d, front first"
                                                  : "%d open, best first",
                all);
    struct list_row *heading = &narration->rows[narration->row_count++];
    TEXT_FORMAT(heading->text, "%s", columns[search->evaluation]);
    for (int i = 0; i < count; i++)
        add_row(narration, state, open[i]);
}

static void tell_trace(struct narration *narration, const struct search_state *state)
{
    const path_t *path = &state->search->path;
    int step = state->step;
    struct point at = path->items[path_steps(path) - step];
    TEXT_FORMAT(narration->progress, "path %d of %d", step, path_steps(path));
    if (step < path_steps(path))
        NARRATE(narration,
                CELL_FORMAT " was reached from " CELL_FORMAT ", so the path goes back that way.",
                CELL_NAME(narration, path->items[path_steps(path) - step + 1]),
                CELL_NAME(narration, at));
    else if (!state->search->algorithm->uses_terrain)
        NARRATE(narration, "The path is complete, with %d step%s. Finding it took %d closed cells.",
                step, text_plural(step), state->search->visited);
    else
        NARRATE(narration, "The path is complete, and costs %.2f. Finding it took %d closed cells.",
                state->search->measures.cost, state->search->visited);
}

static void narrate(struct narration *narration, const struct search_state *state)
{
    int variant = state->search->algorithm->variant;
    TEXT_FORMAT(narration->heading, "%s", state->search->algorithm->title);
    narration->heading[0] = (char)toupper((unsigned char)narration->heading[0]);
    narration->legend = &legend[state->phase == PHASE_WALK ? 2 : state->phase == PHASE_TRACE];
    if (state->phase == PHASE_MARK) {
        narration_light(narration, LINE_BEGIN);
        TEXT_FORMAT(narration->progress, "opened");
        NARRATE(
            narration, "A is %s the %s. g is the %s from A%s.", variant == BY_OLDEST ? "in" : "on",
            list_name(variant), variant == BY_OLDEST ? "number of steps" : "cost",
            variant == BY_H || variant == BY_F ? ", and h estimates the cost to B" : " to a cell");
    } else if (state->phase == PHASE_SPREAD) {
        tell_step(narration, state);
    } else if (state->phase >= PHASE_TRACE) {
        narration_light(narration, LINE_TRACE);
    }
    if (state->phase == PHASE_TRACE)
        tell_trace(narration, state);
    if ((state->phase == PHASE_MARK || state->phase == PHASE_SPREAD) && !state->hides_answers &&
        !state->hides_hints)
        list_open(narration, state);
}

static void explain(struct narration *narration, const struct search_state *state, int cell)
{
    const struct search *search = state->search;
    const struct best_first *working = search->working;
    struct cell_state known = cell_state(state, cell, false);
    int cost = cell_cost(grid_get(&search->grid, space_point(&search->space, cell)));
    const char *standing = best_first_is_closed(working, cell, state->spread) ? "closed" : "open";
    /* h is shown as f - g, so that the rounded values add up. */
    double g = round(100 * known.values[BY_G].value) / 100;
    double f = round(100 * known.values[BY_F].value) / 100;
    if (known.ink.role == ROLE_PLAIN)
        TEXT_APPEND(narration->cell, " has not been reached yet.");
    else if (known.number == NO_NUMBER)
        TEXT_APPEND(narration->cell, " is open.");
    else if (best_first_is_uninformed(working))
        TEXT_APPEND(narration->cell, " is %s, with g\u00A0%g.", standing, g);
    else if (working->tuning.weight == 1)
        TEXT_APPEND(narration->cell, " is %s, with g\u00A0%.2f + h\u00A0%.2f = f\u00A0%.2f.",
                    standing, g, f - g, f);
    else
        TEXT_APPEND(narration->cell, " is %s, with g\u00A0%.2f + %g × h\u00A0%.2f = f\u00A0%.2f.",
                    standing, g, working->tuning.weight, known.values[BY_H].value, f);
    if (heuristic_is_too_high(working, cell) && !state->hides_answers && !state->hides_hints)
        TEXT_APPEND(narration->cell, " The estimate is %.2f, but B costs only %.2f to reach.",
                    working->tuning.weight * best_first_shown(working, best_first_h(working, cell)),
                    best_first_shown(working, (double)working->to_goal[cell]));
    if (cost > 1 && working->terrain)
        TEXT_APPEND(narration->cell, " It costs %d to enter.", cost);
}

static void write_pseudocode(struct narration *narration, const struct search_state *state)
{
    static const char *const measures[] = {[BY_G] = "cost g",
                                           [BY_H] = "estimate h",
                                           [BY_F] = "f = g + h",
                                           [BY_OLDEST] = "",
                                           [BY_LATEST] = ""};
    const struct search *search = state->search;
    TEXT_FORMAT(narration->code[LINE_BEGIN], "open A, with g = 0");
    TEXT_FORMAT(narration->code[LINE_CLOSE], "close the open cell of lowest %s",
                measures[search->algorithm->variant]);
    TEXT_FORMAT(narration->code[LINE_OPEN], "open its neighbours, or lower their g");
    if (search->algorithm->variant == BY_F && search->tuning.weight != 1)
        TEXT_FORMAT(narration->code[LINE_CLOSE], "close the open cell of lowest f = g + %gh",
                    search->tuning.weight);
    if (search->algorithm->variant == BY_OLDEST) {
        TEXT_FORMAT(narration->code[LINE_BEGIN], "put A in the queue");
        TEXT_FORMAT(narration->code[LINE_CLOSE], "take the first cell out, and close it");
        TEXT_FORMAT(narration->code[LINE_OPEN], "put its new neighbours at the back");
    }
    if (search->algorithm->variant == BY_LATEST) {
        TEXT_FORMAT(narration->code[LINE_BEGIN], "put A on the stack");
        TEXT_FORMAT(narration->code[LINE_CLOSE], "take the top cell off, and close it");
        TEXT_FORMAT(narration->code[LINE_OPEN], "put its neighbours on top, unless closed");
    }
    TEXT_FORMAT(narration->code[LINE_REPEAT], "repeat until %s",
                search->rules.full ? "none is open" : "B closes");
    TEXT_FORMAT(narration->code[LINE_TRACE], "trace the path back to A, and drive along it");
}

#define BEST_FIRST                                                                                 \
    .narrator.invitation = "search from A", .numbers = NUMBERS_COSTS,                              \
    .working_size = sizeof(struct best_first), .run = best_first_run, .free = best_first_free,     \
    .narrator.write_pseudocode = write_pseudocode, .narrator.narrate = narrate,                    \
    .narrator.explain = explain, .cell = cell_state, .number = final_number,                       \
    .examination = &best_first_examination

const struct algorithm dijkstra_algorithm = {
    .name = "dijkstra",
    .title = "Dijkstra",
    .label = "Dijkstra",
    .help = "Spreads from A in order of cost; finds a lowest-cost path",
    .narrator.promise = "No path costs less",
    .tuned_by = "ties neighbours step-costs",
    .variant = BY_G,
    .uses_terrain = true,
    BEST_FIRST,
};

const struct algorithm astar_algorithm = {
    .name = "astar",
    .title = "A*",
    .label = "A*",
    .help = "Like Dijkstra, but aims at B, so it visits fewer cells",
    .narrator.promise = "No path costs less",
    .tuned_by = "heuristic weight ties neighbours step-costs",
    .variant = BY_F,
    .uses_terrain = true,
    BEST_FIRST,
};

const struct algorithm greedy_algorithm = {
    .name = "greedy",
    .title = "greedy best-first",
    .label = "Greedy",
    .help = "Always tries the cell nearest B; its path may cost more",
    .narrator.promise = "Another path may cost less",
    .tuned_by = "heuristic ties neighbours step-costs",
    .variant = BY_H,
    .uses_terrain = true,
    BEST_FIRST,
};

const struct algorithm bfs_algorithm = {
    .name = "bfs",
    .title = "breadth-first search",
    .label = "Breadth-first",
    .help = "Spreads from A with a queue (BFS); finds the fewest steps",
    .narrator.promise = "No path has fewer steps",
    .tuned_by = "neighbours",
    .variant = BY_OLDEST,
    BEST_FIRST,
};

const struct algorithm dfs_algorithm = {
    .name = "dfs",
    .title = "depth-first search",
    .label = "Depth-first",
    .help = "Follows one way to its end (DFS); its path may be long",
    .narrator.promise = "Another path may cost far less",
    .tuned_by = "neighbours step-costs",
    .variant = BY_LATEST,
    .uses_terrain = true,
    BEST_FIRST,
};
