/* A* as it is examined, the robots without a map, and optimal agents, in the editor. */
#include "support/test.h"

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
    assert_contains(editor.message.text, "right, and that closes the cell");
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
    assert_contains(panel(), "a local minimum");
    press("<rescue> End");
    assert_contains(panel(), "reaches B");
}

TEST(cbs_shows_the_paths_the_conflict_both_constraints_and_the_tree)
{
    open_map("junction");
    press("<cbs>");
    finish_work();
    press(". . . .");
    assert_contains(panel(), "At tick 2, agents 1 and 2 meet on 2,2.");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
