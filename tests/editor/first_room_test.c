/* A student's first minutes: drawing, placing, stepping and saving, by keyboard and by mouse. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"

static void click_cell(int x, int y)
{
    drag_through(BUTTON_LEFT, &(struct point){x, y}, 1);
}

TEST(capitals_place_a_and_b_too)
{
    open_text("...\n");
    press("Left A Right Right B");
    assert_string_equal(rows(), "A.B\n");
}

TEST(backspace_takes_back_the_pens_cells_and_restores_what_was_there)
{
    open_text(".....\n..?X.\n.....\n");
    press("Left d Right Right Right Right");
    assert_contains(screen(), " PEN ");
    assert_string_equal(rows(), ".....\n.XXXX\n.....\n");
    press("Backspace Backspace Backspace");
    assert_string_equal(rows(), ".....\n.X?X.\n.....\n");
    assert_point(editor.cursor, 1, 1);
    press("Down d");
    assert_lacks(screen(), " PEN ");
    assert_string_equal(rows(), ".....\n.X?X.\n.X...\n");
    press("Backspace d Backspace");
    assert_string_equal(rows(), ".....\n..?X.\n.....\n");
    REQUIRE(editor.tool.kind == TOOL_NONE && !document_is_modified(&editor.document));
}

TEST(del_erases_at_the_cursor_and_keeps_what_was_copied)
{
    open_text("XX?\n");
    press("v y Right Del Left Left Del");
    assert_string_equal(rows(), ".X.\n");
    press("p Enter");
    assert_string_equal(rows(), "XX.\n");
}

TEST(a_left_drag_draws_even_from_a_wall_and_a_click_removes_one)
{
    open_text("X...\n....\n");
    drag_through(BUTTON_LEFT, (struct point[]){{0, 0}, {3, 0}}, 2);
    assert_string_equal(rows(), "XXXX\n....\n");
    click_cell(1, 0);
    click_cell(1, 1);
    assert_string_equal(rows(), "X.XX\n.X..\n");
    drag_through(BUTTON_RIGHT, (struct point[]){{1, 0}, {3, 0}}, 2);
    assert_string_equal(rows(), "X...\n.X..\n");
    press("u u u");
    assert_string_equal(rows(), "XXXX\n....\n");
}

TEST(other_rules_are_unsaved_work_only_in_a_room_that_has_a_file)
{
    open_map("sample");
    press("m N Down Enter <cycle inflate>");
    assert_lacks(screen(), "unsaved");
    press("x");
    assert_contains(screen(), "(unsaved)");
    press("s Enter m");
    assert_contains(screen(), "my-room.room (unsaved)");
}

TEST(the_first_agent_explains_the_change_of_view_and_the_way_back)
{
    open_map("sample");
    press("g Enter Up Enter");
    finish_work();
    assert_contains(screen(), "agents in place of A and B. Press w");
    press("Down");
    assert_contains(screen(), " AGENTS ");
    assert_contains(screen(), "w A and B");
    press("w");
    assert_contains(screen(), "w agents");
}

TEST(the_key_for_an_agent_asks_where_it_starts_as_the_menu_does)
{
    open_text(".....\n");
    press("g");
    assert_contains(screen(), "where the agent starts");
    press("Left Enter Right Right Enter");
    assert_contains(rows(), "agent: 1,0 3,0");
}

TEST(one_click_opens_a_room_and_its_whole_note_is_shown)
{
    open_map("sample");
    editor.modes.preferences.insists_on_panel = false;
    press("o");
    click_on("maze");
    assert_string_equal(editor.document.name, "maze");
    assert_contains(screen(), "Playback.");
}

TEST(a_whole_room_is_made_with_the_mouse_alone)
{
    open_map("sample");
    click_on("new room");
    drag_through(BUTTON_LEFT, (struct point[]){{7, 0}, {7, 6}}, 2);
    click_on("a place A");
    click_cell(1, 1);
    click_on("Draw");
    click_on("Place B");
    click_cell(14, 1);
    click_on("Algorithm");
    click_on("Algorithm:");
    click_on("A* ");
    click_on("Agents");
    click_on("Add an agent");
    click_cell(2, 2);
    click_cell(12, 2);
    click_on("Room");
    click_on("Save  ");
    click_on("Enter save");
    assert_contains(read_file("my-room.room"), "algo: astar");
    assert_point(editor.document.room.start, 1, 1);
    assert_point(editor.document.room.goal, 14, 1);
    assert_point(editor.document.room.agents.items[0].start, 2, 2);
    assert_point(editor.document.room.agents.items[0].goal, 12, 2);
    assert_int_equal(role_at(7, 6), ROLE_WALL);
}

TEST(the_tour_waits_for_each_task_and_ends_in_a_saved_room)
{
    static const char *const tasks[] = {"d Down Down d",
                                        "Left Left a Right Right Right Right b",
                                        ". . . .",
                                        "End",
                                        "N Down Down Down Enter",
                                        "s Enter"};
    open_map("sample");
    press("I");
    for (int i = 0; i < COUNT_OF(tasks); i++) {
        char heading[16];
        TEXT_FORMAT(heading, "%d of 6.", i + 1);
        press("Up Down");
        finish_work();
        assert_contains(screen(), heading);
        press(tasks[i]);
        finish_work();
    }
    assert_contains(screen(), "drawn, solved and saved");
    press("Enter");
    REQUIRE(!lesson_is_on(&editor.lesson));
    assert_contains(read_file("my-room.room"), "A . X . B");
    assert_lacks(screen(), "unsaved");
}

TEST(work_in_the_tour_is_not_lost_by_leaving_it)
{
    open_map("sample");
    press("I x Enter Esc Esc q");
    REQUIRE(!lesson_is_on(&editor.lesson));
    assert_contains(screen(), "Save the changes");
}

TEST(in_a_lesson_enter_goes_on_and_only_a_second_esc_leaves)
{
    open_map("sample");
    enter("lesson wave");
    press("Enter Enter Backspace");
    assert_int_equal(editor.lesson.shown, 1);
    press("Esc F5 Esc");
    assert_contains(screen(), "Press Esc again to leave the lesson");
    press("Esc");
    REQUIRE(!lesson_is_on(&editor.lesson));
}

TEST(esc_leaves_a_comparison_and_practice)
{
    open_map("sample");
    press("<compare>");
    assert_contains(screen(), "Esc stop comparing");
    press("Esc <set practice on>");
    assert_contains(screen(), " PRACTICE ");
    press("Esc");
    assert_lacks(screen(), " PRACTICE ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(capitals_place_a_and_b_too),
        editor_test(backspace_takes_back_the_pens_cells_and_restores_what_was_there),
        editor_test(del_erases_at_the_cursor_and_keeps_what_was_copied),
        editor_test(a_left_drag_draws_even_from_a_wall_and_a_click_removes_one),
        editor_test(other_rules_are_unsaved_work_only_in_a_room_that_has_a_file),
        editor_test(the_first_agent_explains_the_change_of_view_and_the_way_back),
        editor_test(the_key_for_an_agent_asks_where_it_starts_as_the_menu_does),
        editor_test(one_click_opens_a_room_and_its_whole_note_is_shown),
        editor_test(a_whole_room_is_made_with_the_mouse_alone),
        editor_test(the_tour_waits_for_each_task_and_ends_in_a_saved_room),
        editor_test(work_in_the_tour_is_not_lost_by_leaving_it),
        editor_test(in_a_lesson_enter_goes_on_and_only_a_second_esc_leaves),
        editor_test(esc_leaves_a_comparison_and_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
