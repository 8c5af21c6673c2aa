/* A* as it is examined, the robots without a map, and optimal agents, in the editor. */
#include "support/test.h"

#include "editor/commands/command.h"
#include "search/algorithm.h"
#include "support/editor.h"
#include "support/files.h"

TEST(practice_asks_for_the_next_cell_and_its_values_and_gives_reasons)
{
    open_map("exam");
    press("<cycle practice>");
    enter("goto 1,2");
    enter("answer 0 5 5");
    enter("goto 1,1");
    press("Enter");
    assert_contains(editor.message.text, "its f is 7.00, and another open cell has a lower f");
    enter("goto 2,2");
    press("Enter 2 Enter");
    assert_contains(editor.message.text, "g is not 2: ");
    press("1 Enter 4 Enter 5 Enter");
    assert_contains(editor.message.text, "right, and it closes the cell");
    assert_contains(screen(), "2 mistakes");
}

TEST(a_guess_that_is_too_high_is_marked_beside_the_best_path)
{
    open_map("hasty");
    assert_int_equal(role_at(14, 0), ROLE_DOUBT);
    press("End");
    assert_contains(screen(), "17.49");
    enter("set weight 1");
    press("Home");
    assert_int_equal(role_at(14, 0), ROLE_FLOOR);
}

TEST(cycling_keeps_its_five_and_the_chooser_offers_all)
{
    open_map("sample");
    press("<cycle algo> <cycle algo> <cycle algo> <cycle algo> <cycle algo>");
    assert_int_equal(editor.document.room.rules.algorithm, algorithm_row("wave"));
    press("<choose algo>");
    for (int row = 0; algorithm_name(row); row++)
        assert_contains(screen(), algorithm_at(row)->label);
    type("brushf");
    press("Enter");
    assert_int_equal(editor.document.room.rules.algorithm, algorithm_row("brushfire"));
}

TEST(a_wall_built_before_the_explorer_leaves_its_past_alone)
{
    open_text("algo: explorer\nmoves: 4\nsight: 9\n.......\nA.....B\n");
    press(". . .");
    enter("wall 4,1");
    finish_work();
    const path_t *trail = &outline().search->trail.cells;
    assert_point(trail->items[3], 3, 1);
    assert_point(trail->items[4], 3, 0);
}

TEST(the_wave_rescues_a_robot_from_a_local_minimum)
{
    open_map("hollow");
    press("End");
    assert_contains(panel(), "No neighbour is lower, so the robot is stuck.");
    press("<rescue> End");
    assert_contains(panel(), "reaches B");
}

TEST(cbs_shows_the_paths_the_conflict_both_constraints_and_the_tree)
{
    open_map("junction");
    press("<cbs>");
    finish_work();
    press(". . . .");
    assert_contains(panel(), "Agents 1 and 2 meet on (2,2) at tick 2.");
    assert_int_equal(role_at(2, 2), ROLE_CRASH);
    press(".");
    assert_contains(screen(), "1: 2,2 t2");
    assert_lacks(screen(), "2: 2,2 t2");
    press(".");
    assert_contains(screen(), "2: 2,2 t2");
    press("End");
    assert_int_equal(solution_totals(outline().solution).cost, 15);
}

TEST(crowds_race_side_by_side)
{
    open_map("priority");
    enter("compare order=1,2 order=2,1");
    finish_work();
    press("End");
    assert_contains(screen(), "cost 24");
    assert_contains(screen(), "cost 18");
}

/* At 80x24, the sentence has one row, and the lit line of pseudocode shares the timeline's row. */
static void assert_narration_fits(const struct mode *mode)
{
    enum {
        SENTENCE_WIDTH = 78,
        CODE_WIDTH = 47,
    };
    struct narration narration = {.room = &editor.document.room};
    mode->kind->narrate(mode, &narration, editor.cursor);
    if (canvas_text_width(narration.sentence) > SENTENCE_WIDTH)
        STOP("this sentence is too long: %s", narration.sentence);
    for (int line = 0; narration.code[line][0]; line++)
        if (canvas_text_width(narration.code[line]) > CODE_WIDTH)
            STOP("this pseudocode is too long: %s", narration.code[line]);
}

TEST(every_algorithms_sentences_and_pseudocode_fit_80_columns)
{
    static const char *const settings[] = {"", "m", "<set fine on>", "<set full on>",
                                           "<set fine on> <set full on>"};
    for (int row = 0; algorithm_at(row); row++) {
        for (int i = 0; i < COUNT_OF(settings); i++) {
            open_map("sample");
            REQUIRE(command_do(&editor, "set algo %s", algorithm_name(row)));
            press(settings[i]);
            finish_work();
            for (int frame = 0; frame <= status().last_frame; frame++) {
                REQUIRE(command_do(&editor, "seek %d", frame));
                assert_narration_fits(editor_mode(&editor));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(practice_asks_for_the_next_cell_and_its_values_and_gives_reasons),
        editor_test(a_guess_that_is_too_high_is_marked_beside_the_best_path),
        editor_test(cycling_keeps_its_five_and_the_chooser_offers_all),
        editor_test(a_wall_built_before_the_explorer_leaves_its_past_alone),
        editor_test(the_wave_rescues_a_robot_from_a_local_minimum),
        editor_test(cbs_shows_the_paths_the_conflict_both_constraints_and_the_tree),
        editor_test(crowds_race_side_by_side),
        editor_test(every_algorithms_sentences_and_pseudocode_fit_80_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
