/* The drawing tools and undo, by key and by mouse. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"
#include "support/rooms.h"

#define EMPTY ".....\n.....\n.....\n.....\n"

static void open_empty(void)
{
    open_text(EMPTY);
    enter("goto 0,0");
}

TEST(keys_move_toggle_and_place)
{
    open_empty();
    press("Left Up a Right x Right x x Down x b Down Down Down Left x");
    assert_string_equal(rows(), "AX...\n..B..\n.....\n.X...\n");
    press("Up Up Right x");
    assert_contains(screen(), "no wall can go on (2,1)");
}

TEST(a_pen_stroke_is_one_undo_step_and_spares_the_markers)
{
    open_empty();
    enter("start 2,0");
    press("d Right Right Right Down d Down");
    assert_string_equal(rows(), "XXAX.\n...X.\n.....\n.....\n");
    press("e Up Up Esc");
    assert_string_equal(rows(), "XXA..\n.....\n.....\n.....\n");
    press("u u");
    assert_string_equal(rows(), "..A..\n.....\n.....\n.....\n");
    press("Ctrl-R");
    assert_string_equal(rows(), "XXAX.\n...X.\n.....\n.....\n");
}

TEST(shapes_are_previewed_then_drawn_or_cancelled)
{
    open_empty();
    press("l Right Right Right Down Down Down");
    assert_int_equal(role_at(1, 1), ROLE_WALL_PREVIEW);
    assert_string_equal(rows(), EMPTY);
    press("Esc");
    assert_int_equal(role_at(1, 1), ROLE_FLOOR);

    press("r Left Left Left Up Up Up Enter");
    assert_string_equal(rows(), "XXXX.\nX..X.\nX..X.\nXXXX.\n");
    press("Right Down <fill>");
    assert_int_equal(role_at(2, 2), ROLE_WALL_PREVIEW);
    press("<fill>");
    assert_string_equal(rows(), "XXXX.\nXXXX.\nXXXX.\nXXXX.\n");
    press("<block> Right Right x Enter");
    assert_string_equal(rows(), "XXXX.\nX....\nXXXX.\nXXXX.\n");
    press("<clear>");
    assert_string_equal(rows(), EMPTY);
}

TEST(a_diagonal_line_holds_a_fill)
{
    open_empty();
    enter("line 0,3 3,0");
    enter("fill 0,0");
    assert_string_equal(rows(), "XXXX.\nXXX..\nXX...\nX....\n");
}

TEST(a_selection_is_copied_cut_and_pasted_up_to_the_edge)
{
    open_text("XX...\nX....\n....X\n....X\n");
    press("p");
    assert_contains(screen(), "nothing has been copied");
    enter("goto 0,0");
    press("v Right Down y");
    enter("paste 3,2");
    assert_string_equal(rows(), "XX...\nX....\n...XX\n...X.\n");
    enter("select 0,0 1,1");
    press("x p Right Right Right Up Enter");
    assert_string_equal(rows(), "....X\n....X\n...XX\n...X.\n");
}

TEST(resizing_keeps_the_corner_and_can_be_undone)
{
    open_text("..A\n..B\n...\n");
    enter("via 2,2");
    enter("resize 2x2");
    assert_contains(screen(), "That cut away A, B and 1 stop.");

    open_text("AX.\n..B\n");
    enter("goto 2,1");
    enter("resize 2x3");
    assert_string_equal(rows(), "AX\n..\n..\n");
    assert_contains(screen(), "That cut away B. Press u to undo that.");
    assert_point(editor.cursor, 1, 1);
    press("u");
    assert_string_equal(rows(), "AX.\n..B\n");
    enter("resize 9000x1");
    assert_contains(screen(), "a room is from 1x1 to 8192x8192 cells, not 9000x1");
}

TEST(the_mouse_paints_without_gaps_and_erases)
{
    open_empty();
    drag_through(BUTTON_LEFT, (struct point[]){{0, 0}, {4, 0}, {4, 3}}, 3);
    assert_string_equal(rows(), "XXXXX\n....X\n....X\n....X\n");
    drag_through(BUTTON_RIGHT, (struct point[]){{1, 0}, {2, 0}}, 2);
    drag_through(BUTTON_RIGHT, (struct point[]){{0, 2}, {4, 2}}, 2);
    assert_string_equal(rows(), "X..XX\n....X\n.....\n....X\n");
    press("u u u");
    assert_string_equal(rows(), EMPTY);
}

TEST(the_mouse_drags_markers_past_walls_and_draws_shapes)
{
    open_text("A.X.B\n.....\n.....\n");
    press("End");
    mouse(EVENT_PRESS, BUTTON_LEFT, place_of(4, 0));
    mouse(EVENT_DRAG, BUTTON_LEFT, place_of(2, 0));
    mouse(EVENT_DRAG, BUTTON_LEFT, place_of(1, 0));
    assert_contains(screen(), "drive 1 of 1");
    mouse(EVENT_RELEASE, BUTTON_LEFT, place_of(1, 0));
    drag_through(BUTTON_LEFT, (struct point[]){{0, 0}, {0, 1}, {0, 2}}, 3);
    assert_string_equal(rows(), ".BX..\n.....\nA....\n");
    press("u u <block>");
    drag_through(BUTTON_LEFT, (struct point[]){{3, 1}, {4, 2}}, 2);
    assert_string_equal(rows(), "A.X.B\n...XX\n...XX\n");
}

static void random_edit(struct rng *rng)
{
    static const char *const edits[] = {"x",
                                        "a",
                                        "b",
                                        "d Right Right Down d",
                                        "e Left Up e",
                                        "l Right Down Down Enter",
                                        "r Left Left Up Enter",
                                        "<fill> Enter",
                                        "v Right Down x",
                                        "p Enter",
                                        "<clear>",
                                        "m",
                                        "<cycle corners>",
                                        "<cycle inflate>",
                                        "<cycle inflate back>",
                                        "<cycle border>",
                                        "<cycle full>",
                                        "<brush 5> x <brush wall>",
                                        "<cycle algo>",
                                        "Del",
                                        "d Right Right Backspace Esc"};
    char command[32];
    struct point cell = random_cell(rng, &editor.document.room.grid);
    TEXT_FORMAT(command, "goto %d,%d", cell.x, cell.y);
    enter(command);
    if (rng_percent(rng, 90)) {
        press(edits[rng_below(rng, COUNT_OF(edits))]);
    } else {
        int width = rng_between(rng, 1, 12);
        TEXT_FORMAT(command, "resize %dx%d", width, rng_between(rng, 1, 12));
        enter(command);
    }
}

TEST(undo_and_redo_restore_every_state)
{
    enum {
        EDITS = 40
    };
    static char states[EDITS + 1][2048];
    struct rng rng = {6};
    for (int trial = 0; trial < 60; trial++) {
        struct room room = random_room(&rng);
        open_text(room_text(&room));
        room_free(&room);

        TEXT_FORMAT(states[0], "%s", rows());
        for (int i = 0; i < EDITS; i++) {
            random_edit(&rng);
            TEXT_FORMAT(states[editor.document.applied], "%s", rows());
        }
        int steps = editor.document.applied;
        for (int step = steps - 1; step >= 0; step--) {
            press("u");
            assert_string_equal(rows(), states[step]);
        }
        assert_false(document_is_modified(&editor.document));
        for (int step = 1; step <= steps; step++) {
            press("Ctrl-R");
            assert_string_equal(rows(), states[step]);
        }
    }
}

TEST(undo_has_no_small_limit)
{
    open_empty();
    for (int i = 0; i < 20001; i++)
        press("x");
    enter("undo 20001");
    assert_string_equal(rows(), EMPTY);
    assert_false(document_is_modified(&editor.document));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(keys_move_toggle_and_place),
        editor_test(a_pen_stroke_is_one_undo_step_and_spares_the_markers),
        editor_test(shapes_are_previewed_then_drawn_or_cancelled),
        editor_test(a_diagonal_line_holds_a_fill),
        editor_test(a_selection_is_copied_cut_and_pasted_up_to_the_edge),
        editor_test(resizing_keeps_the_corner_and_can_be_undone),
        editor_test(the_mouse_paints_without_gaps_and_erases),
        editor_test(the_mouse_drags_markers_past_walls_and_draws_shapes),
        editor_test(undo_and_redo_restore_every_state),
        editor_test(undo_has_no_small_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
