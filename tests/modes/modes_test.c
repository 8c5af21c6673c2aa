/* What all modes have in common: which one is on, and what each says to what it cannot take. */
#include "support/test.h"

#include "editor/editor.h"
#include "editor/layout.h"
#include "modes/search/searches.h"
#include "support/editor.h"
#include "support/files.h"

static void plan_the_puzzle(void)
{
    open_map("puzzle");
    enter("set time 0");
    press("<best>");
    finish_work();
}

TEST(a_whole_plan_refuses_what_it_would_hide_and_nothing_happens_later)
{
    static const char *const refusals[][2] = {
        {"<compare>", "that is for algorithms and agents, not for a whole plan"},
        {"<cycle practice>", "that is for the wave and A*, not for a whole plan"},
        {"w", "that is for agents that plan as they go, not for a whole plan"},
    };
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        plan_the_puzzle();
        press(refusals[i][0]);
        assert_contains(screen(), refusals[i][1]);
        press("<best>");
        assert_string_equal(outline().subject, "the agents");
        press("w");
        assert_contains(screen(), "The wavefront");
    }
}

TEST(practice_is_refused_with_the_reason_wherever_there_is_no_wave)
{
    static const char *const cases[][3] = {
        {"doorway", "first", "not for the agents"},
        {"sample", "set algo bug1", "not for Bug1"},
        {"sample", "set algo walker", "not for the walker"},
        {"sample", "compare wave astar", "not for a comparison"},
        {"sample", "new", "not for a room where the wave cannot start"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_map(cases[i][0]);
        enter(cases[i][1]);
        press("<cycle practice>");
        assert_contains(editor.message.text, cases[i][2]);
        assert_true(editor.message_is_error && !editor.modes.preferences.practice);
    }
}

TEST(practice_can_be_turned_off_anywhere)
{
    open_map("sample");
    press("<cycle practice> <cycle algo> <cycle practice>");
    assert_string_equal(editor.message.text, "Practice is over.");
}

TEST(a_way_of_showing_that_does_not_apply_is_set_and_says_so)
{
    static const char *const cases[][3] = {
        {"sample", "t", "tick, but that is for agents that plan as they go, not for the wave."},
        {"sample", "<cycle values>",
         "from A, but that is for A*, Dijkstra and the like, not for the wave."},
        {"sample", "<set algo dijkstra> <cycle fine>",
         "plan, but that is for the wave and the agents, not for Dijkstra."},
        {"doorway", "<cycle arrows>", "from, but that is for numbered cells, not for the agents."},
        {"doorway", "<cycle drift>", "crash, but that is for a planned path, not for the agents."},
        {"doorway", "t", "which agent has reserved each cell at each tick."},
        {"sample", "t t", "The reservation table is now hidden."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_map(cases[i][0]);
        press(cases[i][1]);
        assert_contains(editor.message.text, cases[i][2]);
    }
}

TEST(a_config_file_and_a_lesson_may_ask_for_what_applies_only_later)
{
    struct error error;
    open_map("sample");
    write_file("config", "set algo astar\nset practice on\n");
    assert_true(config_load(&editor, "config", &error));
    assert_true(editor.modes.preferences.practice);

    write_file("l.lesson", "Try it.\n:set algo astar\n:set practice on\n:set algo wave\n");
    assert_true(lesson_begin(&editor, (const char *[]){"l.lesson"}, 1, &error));
    assert_string_equal(outline().subject, "practice");
}

TEST(a_hidden_mode_keeps_its_place)
{
    open_text("agent: 0,2 5,2\nA....B\n......\n......\n");
    press(". . . w . . w");
    assert_contains(screen(), "tick 3");
    press("w");
    assert_contains(screen(), "ring 3 of");
}

TEST(a_hidden_comparison_does_not_cost_the_crowd_its_minimap)
{
    struct projection minimap;
    open_map("doorway");
    press("<compare> w z z z");
    assert_true(layout_minimap(&editor, &minimap));
}

TEST(before_a_rescue_has_begun_the_walkers_start_is_still_called_a)
{
    open_map("trap");
    enter("set algo walker");
    press("End <rescue> Home");
    editor.cursor = editor.document.room.start;
    assert_contains(panel(), "A at ");
}

TEST(the_job_that_plans_has_no_share_in_the_agents)
{
    open_map("doorway");
    press("w");
    assert_null(searches_of(editor_mode(&editor))->order.room.agents.items);
    assert_int_equal(editor.document.room.agents.count, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_whole_plan_refuses_what_it_would_hide_and_nothing_happens_later),
        editor_test(practice_is_refused_with_the_reason_wherever_there_is_no_wave),
        editor_test(practice_can_be_turned_off_anywhere),
        editor_test(a_way_of_showing_that_does_not_apply_is_set_and_says_so),
        editor_test(a_config_file_and_a_lesson_may_ask_for_what_applies_only_later),
        editor_test(a_hidden_mode_keeps_its_place),
        editor_test(a_hidden_comparison_does_not_cost_the_crowd_its_minimap),
        editor_test(before_a_rescue_has_begun_the_walkers_start_is_still_called_a),
        editor_test(the_job_that_plans_has_no_share_in_the_agents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
