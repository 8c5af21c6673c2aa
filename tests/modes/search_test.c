/* The other algorithms, terrain, comparisons, drift and generators in the editor. */
#include "support/test.h"

#include "editor/layout.h"
#include "support/editor.h"
#include "support/files.h"

TEST(the_walker_shows_its_branch_and_loop_and_gets_help)
{
    open_map("sample");
    press("<cycle algo> . . . .");
    assert_contains(panel(), "▶3 if B lies right: right, else [down], up, left");
    assert_contains(panel(),
                    "The way right is blocked, so the robot goes down. It has been here before.");
    press(".");
    assert_contains(panel(), "The robot is stuck in a loop at (1,7).");
    assert_int_equal(role_at(1, 6), ROLE_CRASH);

    press("<rescue>");
    assert_contains(panel(), "The wave takes over");
    assert_int_equal(role_at(1, 7), ROLE_START);
    press("End");
    assert_contains(panel(), "reaches B in 21 steps");
    press("<cycle algo> <rescue>");
    assert_contains(screen(), "no robot is stuck here");
}

TEST(a_weighted_search_shows_open_and_closed_cells_and_their_values)
{
    open_text("algo: astar\nA . . . B\n. ~5 . . .\n");
    enter("goto 1,1");
    press(". . .");
    assert_int_equal(role_at(1, 0), ROLE_TRAIL);
    assert_int_equal(role_at(2, 0), ROLE_FRONTIER);
    assert_int_equal(role_at(2, 1), ROLE_QUEUED);
    assert_contains(panel(), "(1,0) has the lowest f, 4.0.");
    assert_contains(
        panel(),
        "(1,1) is open, with g\u00A06.00 + h\u00A03.41 = f\u00A09.41. It costs 5 to enter.");
    assert_contains(screen(), "3.4");
    press(",");
    assert_contains(panel(), "(1,1) is open, with g\u00A07.07");
    press("End");
    assert_contains(panel(), "at a cost of 4.00. No path costs less.");
}

TEST(terrain_is_painted_saved_and_ignored_by_the_wave)
{
    open_text("A..B\n");
    enter("goto 0,0");
    press("<brush 7> d Right Esc <brush wall> s");
    assert_string_equal(read_file("test.room"), "wavefront room 1\nstart: 0,0\n\n~7 ~7  .  B\n");
    press("End");
    assert_contains(screen(), "Wavefront ignores terrain");
    press("<cycle algo> <cycle algo>");
    assert_contains(panel(), "at a cost of 9.00");
}

TEST(rivals_share_the_room_and_the_timeline)
{
    open_map("sample");
    enter("compare wave astar,moves=4");
    enter("seek 20");
    assert_contains(screen(), "Wavefront  20 visited ");
    assert_contains(screen(), "A*, no diagonals  19 visited ");
    press("End");
    assert_contains(screen(), "Wavefront  121 visited, cost 25.73");
    assert_contains(screen(), "visited, cost 31.00");

    struct layout layout = layout_of(&editor);
    struct point in_second = point_add(place_of(14, 1), arrangement_pane_offset(&layout.parts, 1));
    mouse(EVENT_PRESS, BUTTON_LEFT, in_second);
    mouse(EVENT_RELEASE, BUTTON_LEFT, in_second);
    assert_contains(screen(), "visited, cost 23.00");

    enter("compare wave");
    assert_contains(screen(), "compare two to four");
    enter("compare wave title=x");
    assert_contains(screen(), "'title' is not a rule");
    press("<compare> <compare> <compare> <compare>");
    assert_int_equal(outline().panes, 4);
}

TEST(the_drifting_robot_crashes_until_it_has_a_margin)
{
    open_map("drift");
    press("<cycle drift> End");
    assert_contains(panel(), "The robot crashes at");
    assert_contains(panel(), "Crashes for each margin");
    assert_contains(screen(), "×");
    press("<cycle inflate>");
    assert_contains(panel(), "The robot arrives");
}

TEST(a_walker_plans_no_path_and_so_has_no_drive_to_crash_on)
{
    open_text("XXXXXXXXXXXX\nA..........B\nXXXXXXXXXXXX\n");
    enter("set algo walker");
    press("End");
    finish_work();
    int last = status().last_frame;
    enter("set heading-error 60");
    press("<cycle drift> End");
    finish_work();
    assert_int_equal(status().last_frame, last);
    assert_contains(screen(), "The walker");
}

TEST(a_generated_room_can_be_checked_and_undone)
{
    open_text(".A.B\n");
    enter("generate challenge 12x7 3");
    assert_string_equal(editor.document.room.title, "challenge 12x7, seed 3");
    enter("challenge");
    assert_contains(screen(), "meets all four conditions");
    press("u");
    assert_string_equal(rows(), ".A.B\n");
    enter("challenge");
    assert_contains(screen(), "not a challenge room: A is not on the left edge");
}

TEST(b_has_as_many_decimals_as_the_path)
{
    open_text("....X....\nA...X...B\n.........\n");
    enter("set algo astar");
    enter("set panel off");
    press("End , , ,");
    assert_contains(screen(), "B 8.8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(the_walker_shows_its_branch_and_loop_and_gets_help),
        editor_test(a_weighted_search_shows_open_and_closed_cells_and_their_values),
        editor_test(terrain_is_painted_saved_and_ignored_by_the_wave),
        editor_test(rivals_share_the_room_and_the_timeline),
        editor_test(the_drifting_robot_crashes_until_it_has_a_margin),
        editor_test(a_walker_plans_no_path_and_so_has_no_drive_to_crash_on),
        editor_test(a_generated_room_can_be_checked_and_undone),
        editor_test(b_has_as_many_decimals_as_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
