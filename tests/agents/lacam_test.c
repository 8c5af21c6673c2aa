/* The fleet solver, held to an exhaustive search and to the checker. */
#include "support/test.h"

#include "agents/audit.h"
#include "agents/lacam/fleet.h"
#include "agents/roster.h"
#include "host/clock.h"
#include "support/joint.h"
#include "support/rooms.h"

/* A plan is audited, and then freed. */
static struct fleet_result solve(const struct room *room, struct fleet_limits limits)
{
    findings_t findings = {0};
    limits.threads = max(1, limits.threads);
    limits.megabytes = limits.megabytes ? limits.megabytes : 256;
    struct fleet_result result =
        fleet_solve(&(struct fleet_request){room, limits, .began = clock_seconds()});
    if (result.status == FLEET_SOLVED) {
        REQUIRE(audit_solution(&result.solution, room, 1, &findings));
        if (findings.count > 0)
            STOP("%s in:\n%s", findings.items[0].words, room_text(room));
        assert_int_equal(result.solution.paths.count, room->agents.count);
        assert_int_equal(solution_totals(&result.solution).cost, result.cost);
        assert_in_range(result.cost, result.lower_bound, result.first_cost);
    }
    ARRAY_FREE(&findings);
    solution_free(&result.solution);
    return result;
}

TEST(it_finds_a_plan_exactly_when_there_is_one)
{
    struct rng rng = {31};
    int counts[2] = {0, 0};
    for (int trial = 0; trial < 500; trial++) {
        struct room room;
        if (joint_random_room(&room, 50, &rng)) {
            bool expected = joint_least_sum_of_costs(&room) >= 0;
            assert_int_equal(solve(&room, (struct fleet_limits){0}).status,
                             expected ? FLEET_SOLVED : FLEET_UNSOLVABLE);
            counts[expected]++;
        }
        room_free(&room);
    }
    assert_true(counts[0] > 50 && counts[1] > 50);
}

TEST(improved_plans_are_sound_on_any_number_of_threads)
{
    struct rng rng = {32};
    int improved = 0;
    for (int trial = 0; trial < 90; trial++) {
        struct room room = random_room(&rng);
        int count = rng_between(&rng, 1, 40);
        while (count > 0 && !roster_scatter(&room, count, &rng, &(struct error){0}))
            count /= 2;
        if (count > 0) {
            struct fleet_result result =
                solve(&room, (struct fleet_limits){.work = 1, .threads = 1 + trial % 3});
            improved += result.cost < result.first_cost;
        }
        room_free(&room);
    }
    assert_true(improved > 20);
}

static struct room crowded_room(void)
{
    struct room room = room_blank();
    REQUIRE(grid_init(&room.grid, 16, 16, &(struct error){0}));
    grid_fill(&room.grid, (struct rect){8, 2, 1, 12}, CELL_WALL);
    REQUIRE(roster_scatter(&room, 80, &(struct rng){33}, &(struct error){0}));
    return room;
}

TEST(a_work_limit_gives_the_same_plan_again_and_more_work_a_better_one)
{
    struct room room = crowded_room();
    struct fleet_result once = solve(&room, (struct fleet_limits){.work = 1});
    assert_int_equal(solve(&room, (struct fleet_limits){.work = 1}).cost, once.cost);
    assert_true(once.cost < once.first_cost * 9 / 10);
    assert_true(solve(&room, (struct fleet_limits){.work = 5}).cost < once.cost);
    room_free(&room);
}

TEST(unsolvable_timeout_and_memory_are_told_apart)
{
    /* The two in the corridor cannot pass, but the others have too many configurations to try. */
    struct room room =
        room_from("agent: 0,0 5,0\nagent: 5,0 0,0\n......\nXXXXXX\n......\n......\n......\n");
    assert_int_equal(solve(&room, (struct fleet_limits){0}).status, FLEET_UNSOLVABLE);
    REQUIRE(roster_scatter(&room, 9, &(struct rng){34}, &(struct error){0}));
    assert_int_equal(solve(&room, (struct fleet_limits){.work = 1}).status, FLEET_TIMEOUT);
    struct fleet_result result = solve(&room, (struct fleet_limits){.megabytes = 1});
    assert_int_equal(result.status, FLEET_NO_MEMORY);
    assert_contains(result.message.text, "the limit of 1 MB");

    room.agents.items[0].goal = (struct point){0, 1};
    grid_set(&room.grid, (struct point){0, 1}, CELL_FLOOR);
    grid_set(&room.grid, (struct point){0, 0}, CELL_FLOOR);
    grid_set(&room.grid, (struct point){1, 0}, CELL_WALL);
    assert_contains(solve(&room, (struct fleet_limits){0}).message.text,
                    "the goal 0,0 of agent 2 is unreachable");
    room_free(&room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_plan_exactly_when_there_is_one),
        cmocka_unit_test(improved_plans_are_sound_on_any_number_of_threads),
        cmocka_unit_test(a_work_limit_gives_the_same_plan_again_and_more_work_a_better_one),
        cmocka_unit_test(unsolvable_timeout_and_memory_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
