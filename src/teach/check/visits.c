/*
 * Judges the order of a program's `visit` lines, by replaying them as a table without values. The
 * program may make any choice that the assignment leaves open: how it breaks ties, in which order
 * it tries neighbours, which consistent heuristic it uses, and whether it stops on first seeing B.
 */
#include "teach/check/test_case.h"

#include <math.h>

#include "base/spelling.h"
#include "search/algorithm.h"
#include "teach/replay.h"

static bool add_row(struct answer *answer, const struct room *room, struct point at,
                    bool *is_listed)
{
    bool is_inside = grid_contains(&room->grid, at);
    if (is_inside && is_listed[grid_index(&room->grid, at)])
        return true; /* a heap may hold a cell twice */
    if (is_inside)
        is_listed[grid_index(&room->grid, at)] = true;
    return ARRAY_PUSH(&answer->steps,
                      (struct answer_step){room_name(room, at), NOWHERE, NAN, NAN, .f = NAN});
}

/* The table begins with A, whether or not that is printed, and ends before B. */
static bool make_table(const struct test_case *test_case, bool swaps, struct answer *answer)
{
    const struct room *room = &test_case->room;
    const struct visit *visits = test_case->reply.visits.items;
    bool *is_listed = calloc(grid_size(&room->grid), sizeof *is_listed);
    bool is_made = is_listed && add_row(answer, room, room->start, is_listed);
    for (int i = 0; is_made && i < test_case->reply.visits.count; i++) {
        struct point name = room_name(room, visits[i].at);
        struct point at =
            swaps ? cell_by_convention(room, CELLS_AS_ASKED, (struct point){name.y, name.x})
                  : visits[i].at;
        if (point_equal(at, room->goal))
            break;
        is_made = add_row(answer, room, at, is_listed);
    }
    free(is_listed);
    return is_made;
}

struct attempt {
    const struct test_case *test_case;
    struct answer table;
    bool lacks_memory;
    int right_rows; /* of the choice that fits the longest; `fault` is its first slip */
    struct error fault;
};

static bool fits(struct attempt *attempt, struct table_variant variant, bool must_be_consistent)
{
    struct replay replay = {variant, &attempt->table, .most_slips = 0};
    attempt->lacks_memory |= !replay_run(&replay);
    bool is_allowed = !attempt->lacks_memory && !(must_be_consistent && replay.key.warning[0]);
    bool is_right = is_allowed && replay.score.wrong_rows == 0 &&
                    (replay.score.slips == 0 || replay_has_reached_goal(&replay));
    if (is_allowed && !is_right && replay.first_wrong_row >= attempt->right_rows) {
        attempt->right_rows = replay.first_wrong_row + 1;
        attempt->fault = replay.first;
    }
    replay_free(&replay);
    return is_right;
}

static bool fits_algorithm(struct attempt *attempt, int algorithm)
{
    struct table_variant variant = {attempt->test_case->room, .unit = 1};
    struct tuning *tuning = &variant.room.tuning;
    const char *name = algorithm_name(algorithm);
    variant.room.rules.algorithm = algorithm;
    variant.unit = tuning_step_costs(tuning).straight;
    variant.ignores_neighbour_order = !tuning->neighbours[0];
    if (fits(attempt, variant, false))
        return true;
    variant.keeps_first_parent = true;
    if (text_equal(name, "dfs"))
        return fits(attempt, variant, false);
    if (tuning->heuristic != HEURISTIC_AUTO ||
        !words_have_prefix(algorithm_at(algorithm)->tuned_by, "heuristic"))
        return false;
    for (tuning->heuristic = HEURISTIC_MANHATTAN; tuning->heuristic <= HEURISTIC_CHEBYSHEV;
         tuning->heuristic++)
        if (fits(attempt, variant, tuning->weight == 1))
            return true;
    return false;
}

static bool fits_if_swapped(const struct test_case *test_case)
{
    struct attempt attempt = {test_case, .table.is_order_only = true};
    bool is_right = make_table(test_case, true, &attempt.table) &&
                    fits_algorithm(&attempt, test_case->assignment->algorithm);
    answer_free(&attempt.table);
    return is_right;
}

static void explain(struct attempt *attempt, struct message *fault)
{
    int asked = attempt->test_case->assignment->algorithm;
    const char *title = algorithm_at(asked)->title;
    if (attempt->test_case->reply.visits.count == 0) {
        message_set(fault,
                    "it printed no 'visit' lines, so nothing shows that it is %s; print one "
                    "whenever a cell is taken from the open list",
                    title);
        return;
    }
    if (fits_if_swapped(attempt->test_case)) {
        message_set(fault, "the two numbers of its visits are swapped; write them as %s",
                    notation_pattern(attempt->test_case->room.notation));
        return;
    }
    message_set(fault, "its visits are not in the order of %s; at %s", title, attempt->fault.text);
    for (int other = 0; algorithm_at(other); other++) {
        if (other == asked || !algorithm_at(other)->examination || !fits_algorithm(attempt, other))
            continue;
        TEXT_APPEND(fault->text, ". They fit %s", algorithm_at(other)->title);
        return;
    }
}

bool test_case_judge_visits(struct test_case *test_case)
{
    struct attempt attempt = {test_case, .table.is_order_only = true};
    attempt.lacks_memory = !make_table(test_case, false, &attempt.table);
    if (!attempt.lacks_memory && !fits_algorithm(&attempt, test_case->assignment->algorithm)) {
        test_case->status = TEST_CASE_FAILED;
        test_case->flaw = FLAW_ORDER;
        explain(&attempt, &test_case->fault);
    }
    answer_free(&attempt.table);
    return !attempt.lacks_memory;
}
