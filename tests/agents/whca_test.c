/* Whole crowds: safe under every rule and edit, and able to get out of each other's way. */
#include "support/test.h"

#include "agents/roster.h"
#include "agents/whca/plans.h"
#include "agents/whca/run.h"
#include "support/rooms.h"

static struct room room;
static struct run run;
static struct error error;

static void start(struct room new_room)
{
    run_free(&run);
    room_free(&room);
    room = new_room;
    if (!run_init(&run, &room, true, &error))
        STOP("%s", error.text);
}

static void run_to(int tick)
{
    REQUIRE(run_until(&run, tick, &error));
    if (run.fault.text[0])
        STOP("%s in:\n%s", run.fault.text, room_text(&room));
}

static enum crowd_status outcome_of(const char *text)
{
    start(room_from(text));
    run_to(2000);
    return crowd_status(&run.crowd);
}

/* The table holds the cells of the plans, for exactly their ticks, and nothing else. */
static void check_table(const struct crowd *crowd)
{
    int planned = 0;
    for (int i = 0; i < crowd_size(crowd); i++) {
        const struct pose *plan = crowd_plan(crowd, i);
        for (int ahead = 0; ahead < crowd_agent(crowd, i)->planned; ahead++) {
            bool soft = crowd->rules.mode == MODE_REDUCE_WAITS && ahead > 0 &&
                        pose_is_wait(&plan[ahead - 1], &plan[ahead]);
            for (int j = 0; j < plan[ahead].count; j++, planned++) {
                int cell = plan[ahead].cells[j];
                int tick = crowd->state.tick + ahead;
                REQUIRE(reservations_holder(&crowd->table, cell, tick, soft) == i ||
                        (ahead == 0 &&
                         reservations_holder(&crowd->table, cell, tick, CLAIM_SOFT) == i));
            }
        }
    }
    for (int cell = 0; cell < crowd->space.size; cell++)
        for (int tick = crowd->state.tick; tick <= crowd->state.tick + crowd->window; tick++)
            planned -= (reservations_holder(&crowd->table, cell, tick, CLAIM_HARD) != NOBODY) +
                       (reservations_holder(&crowd->table, cell, tick, CLAIM_SOFT) != NOBODY);
    assert_int_equal(planned, 0);
}

static struct room random_crowd(struct rng *rng)
{
    for (;;) {
        struct room made = random_room(rng);
        add_random_agents(&made, 30, rng);
        if (made.agents.count > 1)
            return made;
        room_free(&made);
    }
}

TEST(random_crowds_never_collide)
{
    struct rng rng = {9};
    struct crowd_counts total = {0};
    for (int trial = 0; trial < 400; trial++) {
        start(random_crowd(&rng));
        for (int tick = 1; tick <= 40; tick++) {
            run_to(tick);
            if (tick % 8 == 0)
                check_table(&run.crowd);
        }
        total.pushes += run.crowd.state.counts.pushes;
        total.conflicts += run.crowd.state.counts.conflicts;
        total.arrivals += run.crowd.state.counts.arrivals;
        assert_true(run.crowd.state.counts.conflicts == 0 || room.crowd.mode == MODE_REDUCE_WAITS);
    }
    assert_true(total.pushes > 0 && total.conflicts > 0 && total.arrivals > 0);
}

static void random_edit(struct rng *rng)
{
    struct point cell = random_cell(rng, &room.grid);
    int index = rng_below(rng, room.agents.count);
    struct agent_task task = room.agents.items[index];
    switch (rng_below(rng, 6)) {
    case 0:
        if (!room_is_occupied(&room, rect_at(cell)))
            grid_set(&room.grid, cell,
                     grid_get(&room.grid, cell) == CELL_WALL ? CELL_FLOOR : CELL_WALL);
        return;
    case 1:
        roster_scatter(&room, 1, rng, &error);
        return;
    case 2:
        if (room.agents.count > 1)
            room_remove_agent(&room, index);
        return;
    case 3:
        room.crowd.depth = rng_between(rng, 1, 20);
        room.crowd.mode = (enum crowd_mode)rng_below(rng, 2);
        return;
    default:
        *(rng_percent(rng, 50) ? &task.goal : &task.start) = cell;
        task.speed = (enum speed)rng_below(rng, SPEED_THIRD + 1);
        if (roster_check_task(&room, task, index, room.agents.count, &error))
            room.agents.items[index] = task;
    }
}

static void run_checked(struct crowd *crowd, int ticks)
{
    struct checker checker;
    REQUIRE(checker_init(&checker, &crowd->space, crowd_size(crowd)));
    for (int i = 0; i < crowd_size(crowd); i++)
        checker_place(&checker, i,
                      space_point(&crowd->space, pose_cell(&crowd_agent(crowd, i)->pose)),
                      crowd_agent(crowd, i)->task.speed);
    for (int tick = 0; tick < ticks; tick++) {
        REQUIRE(crowd_tick(crowd));
        for (int i = 0; i < crowd_size(crowd); i++)
            checker.strides[i] = run_stride(crowd, i);
        if (!checker_tick(&checker, &error))
            STOP("%s in:\n%s", error.text, room_text(&room));
    }
    checker_free(&checker);
}

TEST(live_edits_never_cause_a_collision)
{
    struct rng rng = {10};
    for (int trial = 0; trial < 100; trial++) {
        struct crowd_state state = {0};
        struct crowd crowd;
        room_free(&room);
        room = random_crowd(&rng);
        for (int edit = 0; edit < 15 && crowd_init(&crowd, &room, edit ? &state : NULL, &error);
             edit++) {
            run_checked(&crowd, rng_below(&rng, 5));
            check_table(&crowd);
            REQUIRE(crowd_state_copy(&state, &crowd.state));
            crowd_free(&crowd);
            random_edit(&rng);
        }
        crowd_state_free(&state);
    }
}

TEST(a_restored_crowd_does_the_same_again)
{
    struct rng rng = {11};
    for (int trial = 0; trial < 60; trial++) {
        struct crowd_state snapshot = {0};
        struct crowd_state first = {0};
        struct crowd *crowd = &run.crowd;
        start(random_crowd(&rng));
        REQUIRE(crowd_tick(crowd) && crowd_state_copy(&snapshot, &crowd->state));
        for (int tick = 0; tick < 20; tick++)
            REQUIRE(crowd_tick(crowd));
        REQUIRE(crowd_state_copy(&first, &crowd->state) && crowd_restore(crowd, &snapshot));
        for (int tick = 0; tick < 20; tick++)
            REQUIRE(crowd_tick(crowd));
        for (int i = 0; i < crowd_size(crowd); i++)
            assert_true(pose_equal(&crowd_agent(crowd, i)->pose, &first.agents.items[i].pose));
        crowd_state_free(&snapshot);
        crowd_state_free(&first);
    }
}

TEST(replanning_is_staggered_over_half_the_window)
{
    struct room open =
        room_from("depth: 8\n"
                  "agent: 0,0 11,0\nagent: 0,1 11,1\nagent: 0,2 11,2\nagent: 0,3 11,3\n"
                  "right-hand: off\n............\n............\n............\n............\n");
    start(open);
    for (int tick = 1; tick < 10; tick++) {
        run_to(tick);
        assert_int_equal(run.crowd.queue.count, 1);
        assert_int_equal((run.crowd.queue.items[0] + tick) % 4, 0);
    }
}

TEST(a_parked_agent_gives_way_and_returns_whoever_plans_first)
{
    long pushes = 0;
    for (int trial = 0; trial < 20; trial++) {
        char text[256];
        TEXT_FORMAT(text,
                    "seed: %d\nmode: reduce-%s\nagent: 0,1 6,1\nagent: 3,1 3,1\nXXXX.XX\n.......\n",
                    trial / 2, trial % 2 ? "waits" : "collisions");
        assert_int_equal(outcome_of(text), CROWD_SOLVED);
        assert_int_equal(crowd_agent(&run.crowd, 0)->settled_tick, 6);
        assert_int_equal(crowd_agent(&run.crowd, 1)->settled_tick, 6);
        pushes += run.crowd.state.counts.pushes;
    }
    assert_true(pushes > 0);
}

TEST(a_push_moves_the_cheapest_chain)
{
    /* North there is one agent to shift, and south there are two. */
    start(
        room_from("agent: 0,2 3,2\nagent: 1,2 1,2\nagent: 1,1 1,1\nagent: 1,3 1,3\nagent: 1,4 1,4\n"
                  "X.XX\nX.XX\n....\nX.XX\nX.XX\nX.XX\n"));
    for (int i = 0; i < crowd_size(&run.crowd); i++)
        plan_restart(&run.crowd, i);
    crowd_agent(&run.crowd, 0)->pushing = true;
    run_to(1);
    assert_point(solution_at(&run.solution, 0, 1), 1, 2);
    assert_true(crowd_agent(&run.crowd, 1)->pushed_by == 0 &&
                crowd_agent(&run.crowd, 3)->pushed_by == NOBODY);
}

TEST(a_full_cycle_rotates_as_one)
{
    assert_int_equal(
        outcome_of("agent: 0,0 1,0\nagent: 1,0 1,1\nagent: 1,1 0,1\nagent: 0,1 0,0\n..\n..\n"),
        CROWD_SOLVED);
    assert_int_equal(run.crowd.state.tick, 1);
}

TEST(agents_back_out_of_a_dead_end_to_pass)
{
    assert_int_equal(outcome_of("depth: 1\nagent: 4,1 6,1\nagent: 6,1 4,1\n..XXXXX\n.......\n"),
                     CROWD_SOLVED);
}

TEST(a_real_deadlock_is_reported)
{
    assert_int_equal(outcome_of("agent: 0,0 4,0\nagent: 4,0 0,0\n.....\n"), CROWD_DEADLOCK);
    assert_in_range(run.crowd.state.tick, 1, 150);
    assert_int_equal(outcome_of("agent: 0,0 1,0\nagent: 1,0 0,0\n..\n"), CROWD_DEADLOCK);
    assert_in_range(run.crowd.state.tick, 1, 30);
}

static const char *verdict(enum speed speed, struct stride first, struct stride second)
{
    struct checker checker;
    start(room_from("agent-moves: 8\n...X\n....\n"));
    REQUIRE(checker_init(&checker, &run.crowd.space, 2));
    checker_place(&checker, 0, (struct point){0, 0}, speed);
    checker_place(&checker, 1, (struct point){1, 0}, SPEED_1);
    checker.strides[0] = first;
    checker.strides[1] = second;
    bool sound = checker_tick(&checker, &error);
    checker_free(&checker);
    return sound ? "sound" : error.text;
}

#define STRIDE(cells, ...) ((struct stride){{__VA_ARGS__}, .count = (cells)})

TEST(the_checker_finds_each_kind_of_fault)
{
    struct stride east = STRIDE(2, {0, 0}, {1, 0});
    struct stride stay = STRIDE(1, {1, 0});
    assert_string_equal(verdict(SPEED_1, east, STRIDE(2, {1, 0}, {2, 0})), "sound");
    assert_string_equal(verdict(SPEED_1, east, stay), "at tick 1, agents 1 and 2 share 1,0");
    assert_contains(verdict(SPEED_1, east, STRIDE(2, {1, 0}, {0, 0})), "swap places");
    assert_contains(verdict(SPEED_1, STRIDE(2, {0, 0}, {1, 1}), STRIDE(2, {1, 0}, {0, 1})),
                    "cross");
    assert_contains(verdict(SPEED_1, STRIDE(2, {0, 0}, {2, 0}), stay),
                    "cannot move from 0,0 to 2,0");
    assert_contains(verdict(SPEED_1, STRIDE(1, {0, 1}), stay), "cannot be at 0,1");
    assert_contains(verdict(SPEED_2, STRIDE(3, {0, 0}, {1, 0}, {2, 0}), stay), "share 1,0");
    assert_contains(verdict(SPEED_1, STRIDE(3, {0, 0}, {0, 1}, {1, 1}), stay), "keep its speed");
    assert_contains(verdict(SPEED_HALF, STRIDE(2, {0, 0}, {0, 1}), stay), "keep its speed of 1/2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_crowds_never_collide),
        cmocka_unit_test(live_edits_never_cause_a_collision),
        cmocka_unit_test(a_restored_crowd_does_the_same_again),
        cmocka_unit_test(replanning_is_staggered_over_half_the_window),
        cmocka_unit_test(a_parked_agent_gives_way_and_returns_whoever_plans_first),
        cmocka_unit_test(a_push_moves_the_cheapest_chain),
        cmocka_unit_test(a_full_cycle_rotates_as_one),
        cmocka_unit_test(agents_back_out_of_a_dead_end_to_pass),
        cmocka_unit_test(a_real_deadlock_is_reported),
        cmocka_unit_test(the_checker_finds_each_kind_of_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
