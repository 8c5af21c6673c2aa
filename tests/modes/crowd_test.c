/* Agents in the editor. */
#include "support/test.h"

#include "modes/crowd/crowd_player.h"
#include "support/editor.h"
#include "support/files.h"

#define HALL "......\n......\n......\n"

static struct point agent_place(int index)
{
    screen();
    return editor_shown(&editor)->kind->agent_place(editor_shown(&editor), index, false);
}

TEST(agents_are_placed_changed_and_removed_by_key_with_undo)
{
    open_text(HALL);
    enter("goto 0,0");
    press("g Enter Right Right Right Enter Down g g Left Enter");
    press("Enter <pace> <pace> <pace> Down b Right Right a");
    assert_contains(rows(), "agent: 0,0 3,0\nagent: 4,2 2,2 1/2\n");
    assert_int_equal(role_at(4, 2), ROLE_AGENT);
    press("Tab Up Up Right Right Right b");
    assert_contains(rows(), "agent: 0,0 3,0\n");
    press("<remove>");
    assert_lacks(rows(), "agent: 0,0");
    enter("remove all");
    assert_contains(panel(), "The wavefront");
    press("u u s");
    assert_contains(read_file("test.room"), "agent: 0,0 3,0\nagent: 4,2 2,2 1/2\n");
    enter("agent 1,1 3,0");
    assert_contains(screen(), "agents 1 and 3 share the goal (3,0)");
}

TEST(agents_are_placed_dragged_and_removed_by_mouse)
{
    open_text(HALL);
    press("g");
    drag_through(BUTTON_LEFT, (struct point[]){{0, 0}, {5, 0}}, 2);
    press("g");
    drag_through(BUTTON_LEFT, (struct point[]){{0, 2}, {3, 2}, {5, 2}}, 3);
    drag_through(BUTTON_LEFT, (struct point[]){{0, 0}, {0, 1}, {0, 2}}, 3);
    drag_through(BUTTON_LEFT, (struct point[]){{5, 2}, {4, 2}, {4, 1}}, 3);
    assert_contains(rows(), "agent: 0,1 5,0\nagent: 0,2 4,1\n");
    drag_through(BUTTON_RIGHT, (struct point[]){{0, 1}}, 1);
    assert_lacks(rows(), "agent: 0,1");
    press("u u");
    assert_contains(rows(), "agent: 0,1 5,0\nagent: 0,2 5,2\n");
}

TEST(scattering_adds_all_or_none)
{
    open_text(HALL);
    enter("scatter 17");
    enter("scatter 2");
    assert_contains(screen(), "there is space for only 1 more agent, not 2");
    assert_int_equal(editor.document.room.agents.count, 17);
    press("u");
    assert_string_equal(rows(), HALL);
}

TEST(the_playback_keys_drive_the_ticks)
{
    static char at_five[1 << 14];
    open_map("doorway");
    press(". . . . .");
    TEXT_FORMAT(at_five, "%s", screen());
    assert_contains(at_five, "tick 5");
    press("End");
    assert_contains(panel(), "All agents have arrived at tick");
    press("Home");
    assert_point(agent_place(0), 1, 0);
    enter("seek 6");
    screen();
    press(",");
    const char *again = screen();
    assert_memory_equal(again, at_five, (size_t)(strstr(at_five, "━") - at_five));
}

TEST(agents_glide_with_the_clock)
{
    open_text("agent: 0,0 5,0\n......\n");
    int left = place_of(0, 0).x;
    int width = place_of(1, 0).x - left;
    press("Space");
    screen();
    pass_time(0.5);
    const struct canvas_cell *row = canvas_at(screen_canvas(), (struct point){0, place_of(0, 0).y});
    assert_int_not_equal(row[left - width / 4].upper.role, ROLE_AGENT);
    assert_int_equal(row[left + width / 2].upper.role, ROLE_AGENT);
    assert_int_not_equal(row[left + width + width / 4].upper.role, ROLE_AGENT);

    press("+");
    assert_contains(screen(), "playing 0.5 s");
    for (int i = 0; i < 6; i++) {
        pass_time(0.5);
        screen();
    }
    assert_contains(screen(), "tick 5");
    assert_false(editor.playback.is_playing);
}

TEST(a_wall_drawn_on_the_way_is_avoided_without_a_restart)
{
    open_text("right-hand: off\nagent: 0,0 5,0\n" HALL);
    press(". .");
    assert_point(agent_place(0), 2, 0);
    enter("line 3,0 3,1");
    press("<cycle depth> <cycle depth back>");
    assert_point(agent_place(0), 2, 0);
    press("End");
    assert_contains(panel(), "All agents have arrived at tick 9,");
    enter("line 3,0 3,2");
    press("Home");
    assert_contains(screen(), "Agent 1 cannot reach its goal.");
}

TEST(undo_puts_a_running_agent_back_where_it_was)
{
    open_text("agent: 0,0 5,0\nagent: 0,2 5,2\n" HALL);
    press(". . Tab");
    screen();
    press("<remove>");
    screen();
    press("u");
    assert_point(agent_place(0), 2, 0);
    assert_contains(panel(), "2 agents moved");
    enter("wall 2,0");
    assert_contains(screen(), "no wall can go on (2,0), because agent 1 needs that cell");
}

TEST(a_selected_agent_shows_its_reservations_and_why_it_waits)
{
    open_map("bay");
    press("Tab Tab");
    enter("seek 6");
    assert_contains(panel(), "Agent 2 waits, because agent 1 has reserved (7,1) for tick 7.");
    assert_contains(screen(), "t12");
    press("Esc");
    assert_lacks(screen(), "t12");
    assert_contains(panel(), "Agent 2 waits");
}

TEST(an_agent_that_goes_on_says_why_it_has_waited)
{
    open_text("moves: 4\nagent: 0,1 2,1\nagent: 1,0 1,2\nX.X\n...\nX.X\n");
    press(".");
    assert_point(agent_place(0), 1, 1);
    assert_point(agent_place(1), 1, 0);
    assert_contains(panel(), "Agent 2 has waited, because agent 1 had reserved (1,1).");
}

TEST(reservations_show_on_the_map_and_as_a_chart)
{
    open_text("mode: reduce-waits\nagent: 0,0 2,0\n......\n");
    press("<cycle ahead> <cycle ahead>");
    assert_int_equal(role_at(2, 0), ROLE_HARD_CLAIM);
    assert_contains(screen(), "reserved for tick 2");
    press("<cycle ahead>");
    assert_int_equal(role_at(2, 0), ROLE_SOFT_CLAIM);
    press("<cycle ahead back> <cycle ahead back> <cycle ahead back> Tab t");
    assert_contains(screen(), "tick  0  1  2  3");
    assert_contains(screen(), " 1,0  ·  1  ·  ·");
    assert_contains(screen(), " 2,0  ·  ·  1 □1 □1");
}

TEST(fine_steps_show_agents_planning_in_turn)
{
    open_map("crossing");
    press("<cycle fine>");
    assert_contains(screen(), "tick 0, plan 0/4");
    press(". . .");
    assert_contains(panel(), "plans, as number 3 of 4");
    press(". .");
    assert_contains(screen(), "tick 1, plan 0/");
    press(", ,");
    assert_contains(screen(), "tick 0, plan 3/4");
}

TEST(without_cooperation_the_same_agents_collide)
{
    open_map("crossing");
    press(". . .");
    assert_lacks(panel(), "crash");
    press("<cycle cooperate>");
    assert_contains(panel(), "has crashed into another at (5,3).");
    assert_int_equal(role_at(5, 3), ROLE_CRASH);
}

TEST(a_deadlock_is_shown_and_an_edit_ends_it)
{
    open_text("agent: 0,0 4,0\nagent: 4,0 0,0\n.....\nXXXXX\n");
    press("End");
    assert_contains(panel(), "This is a deadlock: agent");
    enter("wall 2,1");
    press("End");
    assert_contains(panel(), "All agents have arrived");
}

TEST(the_history_keeps_to_its_cap)
{
    struct crowd_history history = {0};
    struct crowd_state state = {0};
    REQUIRE(ARRAY_RESERVE(&state.plans, 1 << 16));
    state.plans.count = state.plans.capacity;
    for (; state.tick < 200; state.tick++) {
        history_record(&history, &state, 1);
        assert_in_range(history.bytes, 1, (size_t)HISTORY_MEGABYTES << 20);
    }
    assert_in_range(history_nearest(&history, 0)->state.tick, 100, 160);
    assert_int_equal(history_nearest(&history, 170)->state.tick, 170);
    history_free(&history);
    crowd_state_free(&state);
}

TEST(an_imported_map_is_not_saved_over)
{
    write_file("hall.map", "type octile\nheight 1\nwidth 3\nmap\n..T\n");
    open_map("hall.map");
    press("x s");
    assert_int_equal(editor.focus, FOCUS_PROMPT);
}

TEST(a_fine_step_does_not_wait_for_a_tick_that_is_far_off)
{
    open_map("crossing");
    press("<cycle roam> <cycle fine>");
    enter("seek 999999999");
    press(",");
    finish_work();
    assert_in_range(status().frame, 1, 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(agents_are_placed_changed_and_removed_by_key_with_undo),
        editor_test(agents_are_placed_dragged_and_removed_by_mouse),
        editor_test(scattering_adds_all_or_none),
        editor_test(the_playback_keys_drive_the_ticks),
        editor_test(agents_glide_with_the_clock),
        editor_test(a_wall_drawn_on_the_way_is_avoided_without_a_restart),
        editor_test(undo_puts_a_running_agent_back_where_it_was),
        editor_test(a_selected_agent_shows_its_reservations_and_why_it_waits),
        editor_test(an_agent_that_goes_on_says_why_it_has_waited),
        editor_test(reservations_show_on_the_map_and_as_a_chart),
        editor_test(fine_steps_show_agents_planning_in_turn),
        editor_test(without_cooperation_the_same_agents_collide),
        editor_test(a_deadlock_is_shown_and_an_edit_ends_it),
        editor_test(the_history_keeps_to_its_cap),
        editor_test(an_imported_map_is_not_saved_over),
        editor_test(a_fine_step_does_not_wait_for_a_tick_that_is_far_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
