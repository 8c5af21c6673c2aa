#include "teach/replay.h"

#include <math.h>
#include <string.h>

#include "search/best_first/best_first.h"
#include "search/search.h"

/* The tolerance allows for rounding to one decimal, and for using 1.4 as the cost of a diagonal. */
static bool is_near(const struct replay *replay, double given, double due, double rounded_part)
{
    return fabs(given - due) <= replay->slack * (0.101 + 0.0102 * rounded_part);
}

/* Returns the ratio of the student's rounded diagonal cost (1.5, or 14 in tens) to the true one. */
static double diagonal_rounding(const struct replay *replay)
{
    if (replay->key.tuning.step_costs[0])
        return 1;
    if (replay->variant.has_long_diagonals)
        return 1.5 / SQRT2;
    return replay->variant.unit > 1 && !replay->variant.has_flat_diagonals ? 1.4 / SQRT2 : 1;
}

static double guess(const struct replay *replay, struct point at)
{
    const struct best_first *working = replay->key.working;
    if (!replay->has_h)
        return 0;
    struct point rest = point_subtract(replay->key.goal, at);
    int diagonals =
        working->tuning.heuristic == HEURISTIC_OCTILE ? min(abs(rest.x), abs(rest.y)) : 0;
    return best_first_h(working, space_index(&replay->key.space, at)) / working->straight -
           diagonals * SQRT2 * (1 - diagonal_rounding(replay));
}

static double g_through(const struct replay *replay, struct point from, struct point at)
{
    double step = distance_field_move(&replay->truth, from, at);
    if (isinf(step) || !standing_of(replay, from)->is_closed)
        return INFINITY;
    return standing_of(replay, from)->g +
           step * (from.x != at.x && from.y != at.y ? diagonal_rounding(replay) : 1);
}

/* Returns the lowest g through any closed neighbour, or INFINITY if the cell is not open. */
static double best_g(const struct replay *replay, struct point at, struct point *parent)
{
    double best = point_equal(at, replay->variant.room.start) ? 0 : INFINITY;
    *parent = NOWHERE;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        struct point from = point_add(at, direction_step(way));
        if (g_through(replay, from, at) < best) {
            best = g_through(replay, from, at);
            *parent = from;
        }
    }
    return best;
}

/*
 * In a queue or a stack, a cell's place depends on when its parent was closed, and then on the
 * order of neighbours. The lowest result comes out first; it is INFINITY if the cell is not open.
 */
static double place_in_list(const struct replay *replay, struct point at, struct point *parent)
{
    const struct best_first *working = replay->key.working;
    bool is_stack = working->evaluation == BY_LATEST;
    bool takes_latest = is_stack && !replay->variant.keeps_first_parent;
    *parent = NOWHERE;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        struct point from = point_add(at, direction_step(way));
        if (!isinf(g_through(replay, from, at)) &&
            (!point_is_placed(*parent) || (standing_of(replay, from)->order >
                                           standing_of(replay, *parent)->order) == takes_latest))
            *parent = from;
    }
    if (!point_is_placed(*parent))
        return point_equal(at, replay->key.start) ? 0 : INFINITY;
    int order = standing_of(replay, *parent)->order;
    return (double)NO_DIRECTION * (is_stack ? replay->answer->steps.count - order : 1 + order) +
           (replay->variant.ignores_neighbour_order
                ? 0
                : neighbour_rank(&working->order, direction_between(*parent, at)));
}

/* The priority of an open cell, in the student's favour where their own value is higher. */
static double priority_of(const struct replay *replay, struct point at)
{
    struct point parent;
    if (replay->is_uninformed)
        return place_in_list(replay, at, &parent);
    double g = fmax(best_g(replay, at, &parent), distance_field_at(&replay->truth, at));
    return isinf(g) ? INFINITY
                    : fmax(replay->g_weight * g + replay->h_weight * guess(replay, at),
                           standing_of(replay, at)->believed);
}

static uint64_t key_of(double priority)
{
    return (uint64_t)llround(1e6 * fmin(1e12, fmax(0, priority)));
}

/* Puts a cell on the heap again whenever a neighbour is closed, since its priority may change. */
static void offer(struct replay *replay, struct point at)
{
    const struct grid *grid = &replay->variant.room.grid;
    if (!space_can_stand(&replay->key.space, at) || standing_of(replay, at)->is_closed)
        return;
    double priority = priority_of(replay, at);
    int index = grid_index(grid, at);
    if (!isinf(priority))
        replay->lacks_memory |=
            !heap_add(&replay->open, (struct heap_entry){key_of(priority), index, (uint32_t)index});
}

PRINTF_LIKE(3, 4)
static void slip(struct replay *replay, enum column column, const char *format, ...)
{
    struct error reason;
    va_list values;
    va_start(values, format);
    text_vformat(reason.text, sizeof reason.text, format, values);
    va_end(values);
    error_prefix(&reason, "step %d: ", replay->row + 1);
    if (!replay->first.text[0])
        error_set(&replay->first, "%s", reason.text);
    if (replay->score.slips == 0)
        replay->first_wrong_row = replay->row;
    replay->score.slips += !replay->row_has_slip;
    replay->row_has_slip = true;
    replay->lacks_memory |=
        !review_add(replay->review, (struct remark){{column, replay->row}, replay->row, false, ""},
                    reason.text);
}

static struct point name_of(const struct replay *replay, struct point at)
{
    return cell_as_written(&replay->variant.room, replay->variant.cells, at);
}

#define NAME(at) name_of(replay, at).x, name_of(replay, at).y

/* A value as the student would write it. */
static double shown(const struct replay *replay, double value)
{
    return round(100 * value * replay->variant.unit) / 100;
}

/* Excuses every open cell that should have come before the chosen one, and returns the first. */
static struct point pass_over(struct replay *replay, struct point chosen, double own)
{
    int width = replay->variant.room.grid.width;
    struct point due = NOWHERE;
    while (replay->open.count > 0) {
        double lowest = (double)replay->open.items[0].key / 1e6;
        if (lowest >= own || is_near(replay, lowest, own, 0))
            break;
        int index = heap_pop(&replay->open).value;
        struct point at = {index % width, index / width};
        struct standing *cell = &replay->cells[index];
        if (cell->is_closed || cell->is_excused || point_equal(at, chosen))
            continue;
        cell->is_excused = true;
        due = point_is_placed(due) ? due : at;
    }
    return due;
}

static void explain_list(struct replay *replay, struct point due, struct point chosen)
{
    const struct best_first *working = replay->key.working;
    struct point its_parent;
    struct point own_parent;
    place_in_list(replay, due, &its_parent);
    place_in_list(replay, chosen, &own_parent);
    if (point_equal(its_parent, own_parent))
        slip(replay, COLUMN_CELL,
             "%d,%d comes before %d,%d, since neighbours are tried in the order %s", NAME(due),
             NAME(chosen), neighbour_order_words(&working->order).text);
    else
        slip(replay, COLUMN_CELL, "%d,%d comes before %d,%d, since it was %s", NAME(due),
             NAME(chosen),
             working->evaluation == BY_LATEST ? "put on the stack later"
                                              : "put in the queue earlier");
}

static void judge_choice(struct replay *replay, struct point chosen, double g)
{
    double own = replay->is_uninformed
                     ? priority_of(replay, chosen)
                     : fmin(replay->g_weight * g + replay->h_weight * guess(replay, chosen),
                            standing_of(replay, chosen)->believed);
    struct point due = pass_over(replay, chosen, own);
    if (!point_is_placed(due))
        return;
    replay->score.misordered_rows++;
    if (replay->is_uninformed)
        explain_list(replay, due, chosen);
    else
        slip(replay, COLUMN_CELL,
             "%d,%d comes before %d,%d, since %sits %s of %.4g is lower than %.4g", NAME(due),
             NAME(chosen), replay->answer->is_order_only ? "" : "by the rows above, ",
             !replay->has_h         ? "g"
             : replay->g_weight > 0 ? "f"
                                    : "h",
             shown(replay, priority_of(replay, due)), shown(replay, own));
}

static bool judge_value(struct replay *replay, enum column column, double given, double due,
                        double rounded_part, const char *why)
{
    char letter = "ghf"[column - COLUMN_G];
    if (isnan(given))
        slip(replay, column, "%c is left out, and is %.4g%s", letter, shown(replay, due), why);
    else if (!is_near(replay, given, due, rounded_part))
        slip(replay, column, "%c is %.4g%s, not %g", letter, shown(replay, due), why,
             given * replay->variant.unit);
    return is_near(replay, given, due, rounded_part);
}

static void judge_values(struct replay *replay, const struct answer_step *step, struct point at,
                         double g, struct point parent)
{
    struct point given = step->parent;
    double stride = point_is_placed(parent) ? distance_field_move(&replay->truth, parent, at) : 0;
    char why[64] = " at A";
    if (point_is_placed(parent))
        TEXT_FORMAT(why, " by way of %d,%d", NAME(parent));
    /* A true value is never a slip, whatever came before it. */
    double true_g = distance_field_at(&replay->truth, at);
    bool is_true = !is_near(replay, step->g, g, stride) && replay->score.slips > 0 &&
                   is_near(replay, step->g, true_g, true_g);
    bool g_is_right =
        replay->g_weight > 0 && !is_true && judge_value(replay, COLUMN_G, step->g, g, stride, why);
    if (replay->has_h) {
        double h = guess(replay, at);
        judge_value(replay, COLUMN_H, step->h, h, h, "");
        if (replay->g_weight > 0)
            judge_value(replay, COLUMN_F, step->f,
                        (isnan(step->g) ? g : step->g) +
                            replay->h_weight * (isnan(step->h) ? h : step->h),
                        0, " by this row's g and h");
    }
    replay->score.lacks_parents |=
        !replay->row_has_slip && point_is_placed(parent) && !point_is_placed(given);
    if (g_is_right && point_is_placed(parent) && point_is_placed(given) &&
        !is_near(replay, g_through(replay, given, at), g, stride))
        slip(replay, COLUMN_PARENT, "the cheapest way into %d,%d is from %d,%d, not from %d,%d",
             NAME(at), NAME(parent), NAME(given));
}

static bool has_values(const struct replay *replay)
{
    return !replay->is_uninformed && !replay->answer->is_order_only;
}

static bool has_values_of(const struct replay *replay, const struct answer_step *step,
                          struct point at)
{
    if (!space_can_stand(&replay->key.space, at) || standing_of(replay, at)->is_closed)
        return false;
    double g = best_g(replay, at, &(struct point){0});
    return !isinf(g) && (replay->g_weight == 0 || is_near(replay, step->g, g, 1)) &&
           (!replay->has_h || is_near(replay, step->h, guess(replay, at), step->h));
}

/*
 * Returns the cell that the row probably means. If its values are those of an open cell that has no
 * row of its own, we assume that the student miswrote the coordinates.
 */
static struct point find_meant(const struct replay *replay, const struct answer_step *step,
                               struct point written)
{
    const struct grid *grid = &replay->variant.room.grid;
    bool is_open = space_can_stand(&replay->key.space, written) &&
                   !standing_of(replay, written)->is_closed &&
                   !isinf(best_g(replay, written, &(struct point){0}));
    if (!has_values(replay) || (is_open && standing_of(replay, written)->rows == 1))
        return written;
    for (int i = 0; !has_values_of(replay, step, written) && i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        if (replay->cells[i].rows == 0 && has_values_of(replay, step, at))
            return at;
    }
    return written;
}

/* Closes the cell with the student's own g and parent or, if the answer has none, the implied ones.
 */
static void close_cell(struct replay *replay, const struct answer_step *step, struct point at)
{
    struct standing *cell = standing_of(replay, at);
    double true_g = distance_field_at(&replay->truth, at);
    double g = best_g(replay, at, &cell->parent);
    bool has_g = has_values(replay) && replay->g_weight > 0;
    if (replay->is_uninformed)
        place_in_list(replay, at, &cell->parent);
    if (has_values(replay))
        cell->parent = step->parent;
    if (has_g && replay->score.slips > 0 && !replay->row_has_slip &&
        !is_near(replay, step->g, true_g, true_g)) {
        replay->score.followed++;
        replay->lacks_memory |= !review_add(
            replay->review, (struct remark){{COLUMN_G, replay->row}, replay->row, true, ""}, "");
    }
    cell->is_closed = true;
    cell->order = replay->row;
    cell->g = has_g && !isnan(step->g) ? step->g : has_g || isinf(g) ? fmin(g, true_g) : g;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        offer(replay, point_add(at, direction_step(way)));
}

static void judge_row(struct replay *replay, const struct answer_step *step)
{
    struct point written = step->cell;
    struct point at = find_meant(replay, step, written);
    struct point parent;
    replay->row_has_slip = false;
    if (!point_equal(at, written))
        slip(replay, COLUMN_CELL,
             "these are the values of %d,%d, which is not the cell that is written", NAME(at));
    if (!space_can_stand(&replay->key.space, at) || standing_of(replay, at)->is_closed) {
        if (!point_is_placed(at))
            slip(replay, COLUMN_CELL, "the cell is not written as %s",
                 notation_pattern(replay->key.notation));
        else
            slip(replay, COLUMN_CELL, "%d,%d is %s", NAME(at),
                 space_can_stand(&replay->key.space, at) ? "closed already" : "no free cell");
        return;
    }
    double g = best_g(replay, at, &parent);
    if (isinf(g)) {
        replay->has_gap = true;
        slip(replay, COLUMN_CELL, "%d,%d is not open: %s", NAME(at),
             replay->row == 0 ? "the search begins with A" : "no move joins it to a closed cell");
    } else {
        if (step->shares_number)
            slip(replay, COLUMN_CELL, "%d,%d has the same number as another cell", NAME(at));
        judge_choice(replay, at, g);
        if (has_values(replay))
            judge_values(replay, step, at, g, parent);
    }
    replay->score.is_one_chain &=
        replay->row == 0 || !isinf(distance_field_move(&replay->truth, replay->last_closed, at));
    replay->last_closed = at;
    close_cell(replay, step, at);
}

/*
 * Sets `needed` to the number of cells that must be closed however ties are broken, and returns how
 * many of them the student did not close.
 */
static int count_absent(const struct replay *replay, int *needed)
{
    const struct search *key = &replay->key;
    const struct examination *examination = key->algorithm->examination;
    double last_f =
        key->outcome == OUTCOME_FOUND ? examination->expansion(key, key->steps).f : INFINITY;
    int absent = 0;
    *needed = 0;
    for (int step = 1; step <= key->steps; step++) {
        struct expansion row = examination->expansion(key, step);
        bool is_needed = replay->is_uninformed || cost_exceeds(last_f, row.f);
        *needed += is_needed;
        absent += is_needed && !standing_of(replay, space_point(&key->space, row.cell))->is_closed;
    }
    return absent;
}

/*
 * Completes the score. One wrong value may keep any number of cells out of the search, so a short
 * table with a single slip is not capped. With more slips, or with a gap, the marks are capped by
 * the number of right rows; three quarters of the needed rows are enough to lift the cap.
 */
static void judge_ending(struct replay *replay)
{
    enum {
        CONVINCING_ROWS = 3, /* this many right rows cannot be guesswork */
        FEW_ROWS = 4,        /* in a table this short, one slip may be half of the rows */
    };
    const struct search *key = &replay->key;
    struct table_score *score = &replay->score;
    bool is_found = key->outcome == OUTCOME_FOUND;
    int needed;
    int absent = count_absent(replay, &needed);
    int unwritten = 0;
    score->rows = replay->row;
    score->wrong_rows = score->slips;
    score->is_guesswork = score->wrong_rows > 0 && 2 * score->wrong_rows >= score->rows &&
                          replay->first_wrong_row < CONVINCING_ROWS && key->steps > FEW_ROWS;
    if (is_found ? !standing_of(replay, key->goal)->is_closed : absent > 0) {
        unwritten = max(0, key->steps - replay->row - 1);
        replay->row_has_slip = false;
        slip(replay, COLUMN_CELL, "%s before %s",
             replay->answer->is_order_only ? "it stops" : "the table ends",
             is_found ? "B is closed" : "all that can be reached is closed");
    }
    for (size_t i = 0; i < grid_size(&key->grid); i++)
        score->overlooked += replay->cells[i].is_excused && !replay->cells[i].is_closed;
    score->lost = score->slips + max(unwritten, score->overlooked - score->misordered_rows);
    score->most_share =
        score->slips > 1 || replay->has_gap
            ? (score->rows - score->wrong_rows) / (0.75 * max(1, max(needed, key->path.count)))
            : 1;
}

void replay_free(struct replay *replay)
{
    search_free(&replay->key);
    distance_field_free(&replay->truth);
    free(replay->cells);
    ARRAY_FREE(&replay->open);
}

bool replay_has_reached_goal(const struct replay *replay)
{
    return !isinf(best_g(replay, replay->key.goal, &(struct point){0}));
}

/* Returns a row converted to the room's coordinates, and scaled so that a straight step is 1. */
static struct answer_step read_step(const struct replay *replay, int row)
{
    const struct table_variant *variant = &replay->variant;
    const struct answer_step *step = &replay->answer->steps.items[row];
    return (struct answer_step){answer_cell(&variant->room, variant->cells, step->cell),
                                answer_cell(&variant->room, variant->cells, step->parent),
                                step->g / variant->unit,
                                step->h / variant->unit,
                                step->f / variant->unit,
                                step->shares_number};
}

static bool begin(struct replay *replay)
{
    struct room *room = &replay->variant.room;
    struct step_costs costs = tuning_step_costs(&room->tuning);
    bool counts_steps = !algorithm_at(room->rules.algorithm)->uses_terrain;
    struct search_bugs bugs = {.ignores_terrain = counts_steps,
                               .flat_diagonals = replay->variant.has_flat_diagonals || counts_steps,
                               .diagonal = costs.diagonal / costs.straight};
    room->rules.full = false;
    replay->cells = calloc(grid_size(&room->grid), sizeof *replay->cells);
    if (!replay->cells || !search_run(&replay->key, room, KEEP_STEPS) ||
        !distance_field_compute(&replay->truth, &room->grid, room_rules(room), bugs, room->start))
        return false;
    const char *letters = replay->key.algorithm->examination->letters(&replay->key);
    replay->has_h = strchr(letters, 'h');
    replay->is_uninformed = !*letters;
    /* Costs that the course has set leave less to round, or nothing. */
    replay->slack = !room->tuning.step_costs[0]         ? 1
                    : search_has_decimals(&replay->key) ? fmin(1, 1 / costs.straight)
                                                        : 1e-3;
    replay->g_weight = strchr(letters, 'g') ? 1 : 0;
    replay->h_weight = strchr(letters, 'f') ? room->tuning.weight : replay->has_h;
    replay->score.is_one_chain = true;
    for (size_t i = 0; i < grid_size(&room->grid); i++)
        replay->cells[i].believed = NAN;
    for (int i = 0; i < replay->answer->steps.count; i++) {
        struct answer_step step = read_step(replay, i);
        if (!grid_contains(&room->grid, step.cell))
            continue;
        standing_of(replay, step.cell)->rows++;
        standing_of(replay, step.cell)->believed = strchr(letters, 'f') ? step.f
                                                   : replay->has_h      ? step.h
                                                                        : step.g;
    }
    if (replay->key.has_run)
        offer(replay, room->start);
    return true;
}

bool replay_run(struct replay *replay)
{
    if (!begin(replay))
        return false;
    for (; replay->key.has_run && replay->row < replay->answer->steps.count &&
           replay->score.slips <= replay->most_slips &&
           !standing_of(replay, replay->key.goal)->is_closed;
         replay->row++) {
        struct answer_step step = read_step(replay, replay->row);
        judge_row(replay, &step);
    }
    judge_ending(replay);
    return !replay->lacks_memory;
}
