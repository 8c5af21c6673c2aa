/* Conflict-based search, held to an exhaustive search; and the crowd's order and its leaving. */
#include "support/test.h"

#include "agents/audit.h"
#include "agents/cbs/optimal.h"
#include "agents/roster.h"
#include "agents/whca/run.h"
#include "support/files.h"
#include "support/joint.h"
#include "support/naive.h"
#include "support/program.h"
#include "support/rooms.h"

/* With a history, the plain search goes first. A plan is audited, and then freed. */
static struct fleet_result solve(const struct room *room, int work, bool with_history)
{
    struct cbs_history history = {0};
    findings_t findings = {0};
    struct fleet_limits limits = {.work = work, .threads = 1, .megabytes = 256};
    struct fleet_result result =
        cbs_solve(&(struct fleet_request){room, .limits = limits}, with_history ? &history : NULL);
    if (result.status == FLEET_SOLVED) {
        REQUIRE(audit_solution(&result.solution, room, 1, &findings));
        if (findings.count > 0)
            STOP("%s in:\n%s", findings.items[0].words, room_text(room));
        assert_int_equal(solution_totals(&result.solution).cost, result.cost);
        assert_int_equal(result.lower_bound, result.cost);
    }
    ARRAY_FREE(&findings);
    solution_free(&result.solution);
    cbs_history_free(&history);
    return result;
}

TEST(its_cost_is_the_least_and_its_bound_is_true)
{
    struct rng rng = {41};
    int counts[FLEET_NO_MEMORY + 1] = {0};
    for (int trial = 0; trial < 400; trial++) {
        struct room room;
        if (joint_random_room(&room, 35, &rng)) {
            int least = joint_least_sum_of_costs(&room);
            struct fleet_result result = solve(&room, 3, trial % 2);
            bool is_right =
                result.status == FLEET_TIMEOUT ? result.lower_bound <= least : result.cost == least;
            if (!is_right)
                STOP("%s, but the least is %d in:\n%s", result.message.text, least,
                     room_text(&room));
            counts[result.status]++;
        }
        room_free(&room);
    }
    assert_true(counts[FLEET_SOLVED] > 250 && counts[FLEET_UNSOLVABLE] > 20);
}

TEST(the_improvements_change_no_cost_in_a_courses_rooms)
{
    struct rng rng = {42};
    int compared = 0;
    for (int trial = 0; trial < 60; trial++) {
        struct room room = room_blank();
        REQUIRE(grid_init(&room.grid, 8, 8, &(struct error){0}));
        for (int i = 0; i < 12; i++)
            grid_set(&room.grid, random_cell(&rng, &room.grid), CELL_WALL);
        REQUIRE(roster_scatter(&room, 8, &rng, &(struct error){0}));
        struct fleet_result improved = solve(&room, 20, false);
        assert_int_equal(improved.cost, solve(&room, 20, true).cost);
        compared += improved.status == FLEET_SOLVED;
        room_free(&room);
    }
    assert_true(compared > 55);
}

TEST(it_says_that_it_is_optimal_or_what_it_has_proved)
{
    const char *json = output_of("wavefront agents junction --solver cbs --json | tr -d ' \\n'");
    assert_contains(json, "\"optimal\":true");
    assert_contains(json, "\"sum_of_costs\":15");
    assert_contains(output_of("wavefront agents doorway --solver cbs --work 5"),
                    "It is proved that none costs less than 1");
    assert_contains(output_of("wavefront agents doorway --solver cbs --memory 1 --time 100"),
                    "the limit of 1 MB");
}

TEST(the_order_of_planning_matters)
{
    const char *table =
        output_of("wavefront compare priority order=1,2 order=2,1 solver=cbs | tr -s ' '");
    assert_contains(table, "order=1,2 solved 24 ");
    assert_contains(table, "order=2,1 solved 18 ");
    assert_contains(table, "solver=cbs solved 18 18 ");
    assert_refused("wavefront agents priority --order 1,1", "twice");
}

/* One cell takes one agent a tick, so the k-th cannot leave before the k-th free tick. */
TEST(agents_that_leave_share_one_exit_without_a_collision)
{
    struct rng rng = {43};
    int solved = 0;
    for (int trial = 0; trial < 150; trial++) {
        struct room room = random_room(&rng);
        struct run run;
        room.rules.moves = MOVES_4;
        room.crowd.leave = true;
        int *steps = naive_steps_to_goal(&room);
        int farthest = 0;
        for (int i = 0; i < room.grid.width * room.grid.height; i++) {
            struct agent_task task = {{i % room.grid.width, i / room.grid.width},
                                      .goal = room.goal};
            if (steps[i] <= 0 || room.agents.count == 12 || !rng_percent(&rng, 20))
                continue;
            REQUIRE(ARRAY_PUSH(&room.agents, task));
            farthest = max(farthest, steps[i]);
        }
        if (room.agents.count > 0) {
            REQUIRE(run_init(&run, &room, false, &(struct error){0}));
            REQUIRE(run_until(&run, 1000, &(struct error){0}));
            if (!text_equal(run_status(&run), "solved"))
                STOP("%s in:\n%s", run_status(&run), room_text(&room));
            assert_true(run.crowd.state.tick >= max(farthest, room.agents.count));
            solved++;
            run_free(&run);
        }
        free(steps);
        room_free(&room);
    }
    assert_true(solved > 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_cost_is_the_least_and_its_bound_is_true),
        cmocka_unit_test(the_improvements_change_no_cost_in_a_courses_rooms),
        scratch_test(it_says_that_it_is_optimal_or_what_it_has_proved),
        scratch_test(the_order_of_planning_matters),
        cmocka_unit_test(agents_that_leave_share_one_exit_without_a_collision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
