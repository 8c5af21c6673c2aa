/* Changing a drawing that is already there: reshaping the room, and moving parts of it. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"

#define ROOM "XXXX\nA.?.\nX..B\n"

/* The saved text may have a header, for agents or a scale. */
static const char *cells(void)
{
    const char *blank = strstr(rows(), "\n\n");
    return blank ? blank + 2 : rows();
}

static void assert_one_step(const char *command, const char *expected)
{
    char before[1024];
    TEXT_FORMAT(before, "%s", rows());
    enter(command);
    assert_string_equal(cells(), expected);
    press("u");
    assert_string_equal(rows(), before);
}

TEST(each_way_to_reshape_the_room_is_one_undo_step)
{
    static const char *const cases[][2] = {
        {"insert column", "XXXXX\nA.??.\nX...B\n"},
        {"insert row 2", "XXXX\nA.?.\n..?.\n..?.\nX..B\n"},
        {"delete column", "XXX\nA..\nX.B\n"},
        {"delete row", "XXXX\nX..B\n"},
        {"flip horizontal", "XXXX\n.?.A\nB..X\n"},
        {"flip v", "X..B\nA.?.\nXXXX\n"},
        {"rotate right", "XAX\n..X\n.?X\nB.X\n"},
        {"rotate left", "X.B\nX?.\nX..\nXAX\n"},
        {"shift up", "A.?.\nX..B\n....\n"},
        {"resize left 2", "..XXXX\n..A.?.\n..X..B\n"},
        {"resize top -1", "A.?.\nX..B\n"},
        {"resize all", "......\n.XXXX.\n.A.?..\n.X..B.\n......\n"},
        {"resize 5x4 top left", ".....\n.XXXX\n.A.?.\n.X..B\n"},
        {"resize 5 x 3", "XXXX.\nA.?..\nX..B.\n"},
    };
    open_text(ROOM);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter("goto 2 1");
        assert_one_step(cases[i][0], cases[i][1]);
    }
}

TEST(terrain_goes_along)
{
    open_text("A ~5 .\n");
    enter("rotate right");
    assert_int_equal(grid_get(&editor.document.room.grid, (struct point){0, 1}), 5);
}

TEST(what_cannot_be_done_is_refused_and_what_is_lost_is_told)
{
    static const char *const cases[][2] = {
        {"delete column 9", "from the cursor on there are only 3 columns"},
        {"insert row 9000", "a room is from 1x1 to 8192x8192 cells"},
        {"flip sideways", "expected horizontal or vertical"},
        {"insert column 1m", "this room has no scale; set the resolution"},
        {"crop", "There is no empty edge"},
    };
    open_text(ROOM);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter(cases[i][0]);
        assert_contains(screen(), cases[i][1]);
        assert_string_equal(rows(), ROOM);
    }
    enter("shift left");
    assert_contains(screen(), "That cut away A");
}

TEST(a_crop_keeps_the_selection_or_the_drawing_and_the_metres)
{
    open_text("......\n..X...\n....B.\n......\n");
    enter("set resolution 0.5");
    enter("goto 4,2");
    assert_contains(screen(), "2.25m,0.75m");
    static const char *const commands[] = {"crop", "resize all 1m", "shift up"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        enter(commands[i]);
        press("Esc");
        assert_contains(screen(), "2.25m,0.75m");
        REQUIRE(point_equal(editor.cursor, editor.document.room.goal));
    }
    enter("undo 2");
    assert_string_equal(cells(), "X..\n..B\n");
    enter("select 1,0 2,1");
    assert_one_step("crop", "..\n.B\n");
}

TEST(a_selection_is_turned_in_place_with_its_agents)
{
    open_text("XX...\nX....\n....X\n");
    enter("agent 1,1 3,2");
    enter("select 0,0 2,1");
    press("<flip horizontal>");
    assert_string_equal(cells(), ".XX..\n..X..\n....X\n");
    press("<rotate right>");
    assert_string_equal(cells(), ".....\n.X...\nXX..X\n");
    assert_point(editor.document.room.agents.items[0].start, 0, 1);
    assert_point(editor.document.room.agents.items[0].goal, 3, 2);
    assert_contains(screen(), "The selection is 2x3");
}

TEST(a_selection_is_moved_by_arrows_and_stops_at_the_edge)
{
    open_text("XA...\nX....\n....B\n");
    enter("select 0,0 1,1");
    press("<grab> Right Right Down Esc");
    assert_string_equal(rows(), "XA...\nX....\n....B\n");
    enter("select 0,0 1,1");
    press("<grab> Up Left Shift-Right Shift-Right Shift-Right Shift-Right Shift-Right Shift-Right "
          "Enter");
    assert_string_equal(rows(), "...XA\n...X.\n....B\n");
    press("u");
    assert_string_equal(rows(), "XA...\nX....\n....B\n");
    assert_contains(screen(), "Undid the move");
}

TEST(a_selection_is_moved_by_dragging_inside_it)
{
    open_text("XA...\nX....\n.....\n");
    enter("select 0,0 1,1");
    drag_through(BUTTON_LEFT, (struct point[]){{0, 1}, {1, 1}, {2, 2}}, 3);
    assert_string_equal(rows(), ".....\n..XA.\n..X..\n");
    drag_through(BUTTON_LEFT, (struct point[]){{3, 1}, {4, 0}}, 2);
    assert_string_equal(rows(), "...XA\n...X.\n.....\n");
    assert_int_equal(editor.document.applied, 2);
}

TEST(a_move_that_would_put_two_agents_on_one_cell_changes_nothing)
{
    open_text("X...\n....\n");
    enter("agent 1,0 0,1");
    enter("agent 3,0 3,1");
    enter("select 0,0 1,0");
    enter("shift right 2");
    assert_contains(screen(), "it cannot go there: agents 1 and 2 share the start");
    assert_string_equal(cells(), "X...\n....\n");
    assert_point(editor.document.room.agents.items[0].start, 1, 0);
}

TEST(the_flat_gets_a_new_column_with_one_command_and_no_wall_gets_a_hole)
{
    open_map("flat");
    const struct grid *grid = &editor.document.room.grid;
    enter("goto 24,10");
    press("<insert column>");
    assert_int_equal(grid->width, 49);
    for (int y = 0; y < grid->height; y++)
        assert_int_equal(grid_get(grid, (struct point){25, y}),
                         grid_get(grid, (struct point){24, y}));
    assert_int_equal(grid_get(grid, (struct point){25, 14}), CELL_WALL);
    press("/ i n s c Backspace Space c Enter");
    assert_int_equal(grid->width, 50);
}

TEST(undo_and_redo_say_what_they_did_and_go_there)
{
    open_text(".....\n.....\n.....\n");
    enter("rectangle 0,0 2,2");
    enter("start 4,0");
    enter("goto 4,2");
    press("m u");
    assert_contains(screen(), "Undid the change of moves");
    assert_point(editor.cursor, 4, 2);
    press("u");
    assert_contains(screen(), "Undid placing A at (4,0)");
    assert_point(editor.cursor, 4, 0);
    press("u");
    assert_contains(screen(), "Undid the rectangle at (2,2)");
    assert_point(editor.cursor, 2, 2);
    enter("redo 2");
    assert_contains(screen(), "Redid 2 steps, as far as placing A at (4,0)");
}

TEST(places_and_sizes_may_be_given_in_metres)
{
    static const char *const cases[][2] = {
        {"line 0.25m,0.25m 0.75m 0.25m", "....\nXX..\n"},
        {"block 0m,0.9m 1,1", "XX..\nXX..\n"},
        {"fill 0.1m,0.1m", "XXXX\nXXXX\n"},
        {"resize 1mx0.5m", "..\n"},
        {"insert row 1m", "....\n....\n....\n....\n"},
    };
    open_text("....\n....\n");
    enter("set resolution 0.5");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_step(cases[i][0], cases[i][1]);
    enter("agent 0.25m,0.25m 1.75m,0.75m 2");
    assert_point(editor.document.room.agents.items[0].goal, 3, 0);
    enter("set pen 1.5m");
    assert_contains(screen(), "is now 3 cells");
    enter("goto 0 0");
    press("r");
    enter("move right 1m");
    assert_contains(screen(), "The rectangle is 3x1 cells, 1.5 x 0.5 m");
    enter("set rulers metres");
    assert_contains(screen(), " 1.5m ");
    enter("generate maze 5mx3.5m 1");
    assert_int_equal(editor.document.room.grid.height, 7);
    enter("new! 4x3m");
    editor.screen_size.x = 120; /* wide enough for the menu bar to give the size */
    assert_contains(screen(), "8x6 · 0.5 m cells");
}

TEST(what_is_half_done_is_neither_turned_nor_lost)
{
    open_text("A.X.\n...B\n");
    enter("wall 0,1");
    press("r Right <rotate right>");
    assert_contains(editor.message.text, "finish or cancel the shape first");
    press("Esc");
    enter("select 2,0 2,0");
    press("<grab> Left u");
    assert_string_equal(rows(), "A.X.\nX..B\n");
    enter("select 2,0 2,0");
    press("<grab> Left Left Enter");
    assert_contains(editor.message.text, "a wall would have covered a start or a goal");
    enter("shift right 9");
    assert_contains(editor.message.text, "would push everything out");
}

TEST(deleting_takes_the_selected_lines_and_says_what_came_of_it)
{
    open_text("A.X.B\nXX.XX\n");
    enter("select 1,0 2,1");
    enter("delete columns");
    assert_string_equal(rows(), "A.B\nXXX\n");
    assert_contains(editor.message.text, "The room is now 3x2");
    enter("goto 0,0");
    enter("delete row");
    assert_contains(editor.message.text, "That cut away A and B");
    enter("set resolution 0.1");
    enter("insert row 20cm");
    assert_int_equal(editor.document.room.grid.height, 3);
}

TEST(a_change_of_settings_keeps_no_copy_of_the_agents)
{
    open_map("doorway");
    char before[4096];
    TEXT_FORMAT(before, "%s", rows());
    enter("set depth 5");
    assert_null(ARRAY_LAST(&editor.document.history).other->agents.items);
    enter("scatter 1");
    enter("set depth 6");
    press("u u u");
    assert_string_equal(rows(), before);
    assert_false(document_is_modified(&editor.document));
    press("Ctrl-R Ctrl-R Ctrl-R");
    assert_int_equal(editor.document.room.agents.count, 11);
    assert_int_equal(editor.document.room.crowd.depth, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(each_way_to_reshape_the_room_is_one_undo_step),
        editor_test(terrain_goes_along),
        editor_test(what_cannot_be_done_is_refused_and_what_is_lost_is_told),
        editor_test(a_crop_keeps_the_selection_or_the_drawing_and_the_metres),
        editor_test(a_selection_is_turned_in_place_with_its_agents),
        editor_test(a_selection_is_moved_by_arrows_and_stops_at_the_edge),
        editor_test(a_selection_is_moved_by_dragging_inside_it),
        editor_test(a_move_that_would_put_two_agents_on_one_cell_changes_nothing),
        editor_test(the_flat_gets_a_new_column_with_one_command_and_no_wall_gets_a_hole),
        editor_test(undo_and_redo_say_what_they_did_and_go_there),
        editor_test(places_and_sizes_may_be_given_in_metres),
        editor_test(what_is_half_done_is_neither_turned_nor_lost),
        editor_test(deleting_takes_the_selected_lines_and_says_what_came_of_it),
        editor_test(a_change_of_settings_keeps_no_copy_of_the_agents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
