/* Drawing much with few keys: stamps, tiles, symmetry, the wide pen, and repeating. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"

#define EMPTY "......\n......\n......\n......\n"

TEST(a_stamp_stays_in_hand_and_can_be_turned)
{
    open_text("XX....\nX.....\n......\n......\n");
    enter("select 0,0 1,1");
    press("<stamp> Right Right Enter Right Right <rotate right> Enter Down Down <flip vertical> "
          "Enter u Esc");
    assert_string_equal(rows(), "XXXXXX\nX.X..X\n......\n......\n");
}

TEST(with_walls_only_a_sofa_makes_no_holes)
{
    open_text("XX..XX\nX...XX\n");
    enter("select 0,0 1,1");
    press("y");
    enter("paste 4,0");
    assert_string_equal(rows(), "XX..XX\nX...X.\n");
    press("u <cycle transparent>");
    enter("paste 4,0");
    assert_string_equal(rows(), "XX..XX\nX...XX\n");
}

TEST(tiles_fill_the_selection_and_no_more)
{
    open_text("X?....\n......\n......\n......\n");
    enter("select 0,0 1,0");
    press("y");
    enter("select 0,0 3,3");
    enter("tile 1x2");
    assert_string_equal(rows(), "X?.X..\n......\n......\nX?.X..\n");
    press("u <select all> <tile> 0 Enter");
    assert_string_equal(rows(), "X?X?X?\nX?X?X?\nX?X?X?\nX?X?X?\n");
}

TEST(one_key_repeats_a_shape_a_stroke_a_fill_or_a_command)
{
    open_text(EMPTY);
    press("<repeat>");
    assert_contains(screen(), "no edit to repeat");
    enter("line 0,0 1,0");
    press("Down Right <repeat>");
    assert_string_equal(rows(), "XX....\n.XX...\n......\n......\n");
    enter("goto 5,0");
    press("d Down d Down Down <repeat>");
    assert_string_equal(rows(), "XX...X\n.XX..X\n.....X\n.....X\n");
    press("<fill> Enter");
    enter("goto 1,1");
    press("<repeat>");
    assert_string_equal(rows(), EMPTY);
    press("<insert row> <repeat> <repeat>");
    assert_int_equal(editor.document.room.grid.height, 7);
}

TEST(symmetry_mirrors_all_that_is_drawn_in_one_step)
{
    static const char *const expected[] = {"XX..XX\n......\n......\n......\n",
                                           "XX....\n......\n......\nXX....\n",
                                           "XX..XX\n......\n......\nXX..XX\n"};
    open_text(EMPTY);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        enter("goto 0,0");
        press("<cycle symmetry> d Right d");
        assert_string_equal(rows(), expected[i]);
        press("Left");
        assert_contains(screen(), "mirror ");
        press("u");
        assert_string_equal(rows(), EMPTY);
    }
}

TEST(a_paste_across_the_mirror_comes_out_symmetric)
{
    open_text("X...\n....\n");
    enter("select 0,0 2,0");
    press("y <cycle symmetry>");
    enter("paste 0,1");
    assert_string_equal(rows(), "X...\nX..X\n");
}

TEST(the_pen_has_a_size_and_can_paint_unknown)
{
    open_text(EMPTY);
    enter("start 0,0");
    enter("goto 1,1");
    press("<cycle pen> <cycle pen> <brush unknown> d Right d");
    assert_string_equal(rows(), "A???..\n????..\n????..\n......\n");
    assert_contains(screen(), "unknown");
    press("<cycle pen back> x");
    assert_string_equal(rows(), "A???..\n??....\n??....\n......\n");
}

TEST(far_out_the_eraser_and_x_take_all_the_cells_under_the_cursor)
{
    open_text(EMPTY);
    enter("new! 300x300");
    const struct grid *grid = &editor.document.room.grid;
    enter("wall 161,161");
    enter("wall 167,166");
    enter("goto 164,164");
    assert_contains(screen(), "cursor (164,164)");
    assert_int_equal(grid_cell_counts(grid).counts[CELL_WALL], 2);
    press("e e");
    assert_int_equal(grid_cell_counts(grid).counts[CELL_WALL], 0);
    press("u x");
    assert_int_equal(grid_cell_counts(grid).counts[CELL_WALL], 0);
    press("x");
    assert_int_equal(grid_cell_counts(grid).counts[CELL_WALL], 64);
}

TEST(agents_are_scattered_in_the_selection)
{
    open_text(EMPTY);
    enter("select 1,1 3,2");
    enter("scatter 6");
    const struct room *room = &editor.document.room;
    assert_int_equal(room->agents.count, 6);
    for (int i = 2; i < room_end_count(room); i++)
        assert_true(rect_contains((struct rect){1, 1, 3, 2}, room_end(room, i)));
    enter("select 1,1 3,2");
    press("<repeat>");
    assert_contains(screen(), "space for only 0 more");
}

TEST(a_warehouse_of_60x40_takes_at_most_80_keys)
{
    static const char keys[] =
        ": n e w Space 6 0 x 4 0 Enter "                                          /* the room */
        ": g o t o Space 3 , 3 Enter r Right Right Right Right Right Down Enter " /* a shelf */
        "v Left Left Left Left Left Up y "                                        /* copied */
        "v : g o t o Space 5 6 , 3 6 Enter : t i l e Space 2 Enter " /* all the shelves */
        ": r e c t a n g l e Space 0 , 0 Space 5 9 , 3 9 Enter";     /* the outer wall */
    int count = 1;
    for (const char *at = keys; *at; at++)
        count += *at == ' ';
    assert_in_range(count, 1, 80);
    open_map("sample");
    editor.modes.preferences.insists_on_panel = false;
    press(keys);

    const struct grid *grid = &editor.document.room.grid;
    assert_point(rect_size(grid_bounds(grid)), 60, 40);
    for (struct point at = {0, 0}; at.y < 40; at.y++) {
        for (at.x = 0; at.x < 60; at.x++) {
            bool is_wall = !rect_contains((struct rect){1, 1, 58, 38}, at);
            bool is_shelf = rect_contains((struct rect){3, 3, 54, 34}, at) && (at.x - 3) % 8 < 6 &&
                            (at.y - 3) % 4 < 2;
            assert_int_equal(grid_get(grid, at), is_wall || is_shelf ? CELL_WALL : CELL_FLOOR);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_stamp_stays_in_hand_and_can_be_turned),
        editor_test(with_walls_only_a_sofa_makes_no_holes),
        editor_test(tiles_fill_the_selection_and_no_more),
        editor_test(one_key_repeats_a_shape_a_stroke_a_fill_or_a_command),
        editor_test(symmetry_mirrors_all_that_is_drawn_in_one_step),
        editor_test(a_paste_across_the_mirror_comes_out_symmetric),
        editor_test(the_pen_has_a_size_and_can_paint_unknown),
        editor_test(far_out_the_eraser_and_x_take_all_the_cells_under_the_cursor),
        editor_test(agents_are_scattered_in_the_selection),
        editor_test(a_warehouse_of_60x40_takes_at_most_80_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
