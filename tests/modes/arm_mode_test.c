/* An arm in the editor: two boards, two cursors, and poses for A and B. */
#include "support/test.h"

#include "editor/layout.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

static struct projection side(void)
{
    screen();
    return project(layout_of(&editor).parts.side, (struct camera){.zoom = ZOOM_FIT});
}

/* Where a pose is on the screen, at the usual step and without limits. */
static struct point place_of_pose(int first, int second)
{
    struct projection projection = side();
    struct rect box = projection_cell(&projection, (struct point){first / 5, 71 - second / 5});
    return (struct point){box.x, box.y / 2};
}

static struct ink ink_of_pose(int first, int second)
{
    struct point at = place_of_pose(first, second);
    return canvas_at(screen_canvas(), at)->lower;
}

static void open_arm(void)
{
    open_map("arm");
    editor.modes.preferences.insists_on_panel = false;
}

static void open_bare_arm(void)
{
    open_arm();
    enter("new 17x17");
    enter("set arm 4,3");
    press("Home");
}

TEST(a_wall_casts_a_shadow_of_its_own_shade_at_once)
{
    open_bare_arm();
    assert_contains(screen(), "90°");
    assert_contains(screen(), "Drag the hand, or press a where it should start");
    assert_int_equal(ink_of_pose(180, 90).role, ROLE_FLOOR);
    enter("wall 6,8");
    enter("wall 10,8");
    struct ink wall = canvas_at(screen_canvas(), place_of(6, 8))->lower;
    assert_true(ink_of_pose(180, 90).role == ROLE_WALL && ink_of_pose(180, 90).shade == wall.shade);
    assert_true(ink_of_pose(0, 90).role == ROLE_WALL && ink_of_pose(0, 90).shade != wall.shade);
    enter("wall 8,8");
    assert_int_equal(grid_get(&editor.document.room.grid, (struct point){8, 8}), CELL_FLOOR);
}

TEST(the_cursor_on_the_right_poses_the_arm_and_names_the_wall_that_it_hits)
{
    open_arm();
    press("Tab Shift-Right Shift-Right");
    assert_contains(screen(), "Arm 90°,30°  hits the wall at (8,5)");
    assert_contains(screen(), "×");
    press("a");
    assert_contains(screen(), "n that pose, the arm hits the wall at (8,5)");
    press("x");
    assert_contains(screen(), "alls are drawn in the room; press Tab");
    press("Shift-Left Shift-Left Shift-Left Left Shift-Down Down b");
    assert_contains(rows(), "goal: 355deg,355deg");
    press("Esc End");
    assert_contains(screen(), "The arm reaches B in 7 steps.");
    press("u");
    assert_contains(rows(), "goal: 150deg,330deg");
}

TEST(dragging_the_hand_places_a_and_then_b)
{
    open_bare_arm();
    drag_through(BUTTON_LEFT, (struct point[]){{15, 8}, {13, 4}, {8, 1}}, 3);
    assert_contains(rows(), "start: 90deg,0deg");
    drag_through(BUTTON_LEFT, (struct point[]){{8, 1}, {4, 3}, {1, 8}}, 3);
    assert_contains(rows(), "start: 90deg,0deg\ngoal: 180deg,0deg");
    assert_lacks(rows(), "X");
    press("u");
    assert_lacks(rows(), "goal:");
    drag_through(BUTTON_LEFT, (struct point[]){{8, 8}, {7, 9}}, 2);
    assert_contains(rows(), "base: 7,9");
}

TEST(the_mouse_poses_the_arm_and_drags_a_in_the_grid_of_angles)
{
    open_arm();
    mouse(EVENT_PRESS, BUTTON_LEFT, place_of_pose(270, 180));
    mouse(EVENT_RELEASE, BUTTON_LEFT, place_of_pose(270, 180));
    assert_true(line_length(mode_side_cursor(editor_shown(&editor)), (struct point){54, 35}) <= 3);
    assert_false(document_is_modified(&editor.document));
    mouse(EVENT_PRESS, BUTTON_LEFT, place_of_pose(30, 30));
    mouse(EVENT_DRAG, BUTTON_LEFT, place_of_pose(270, 180));
    mouse(EVENT_RELEASE, BUTTON_LEFT, place_of_pose(270, 180));
    assert_true(line_length(editor.document.room.arm.start, (struct point){270, 180}) <= 15);
}

TEST(the_algorithms_narrate_in_degrees)
{
    open_arm();
    editor.screen_size = (struct point){170, 36};
    enter("seek 2");
    assert_contains(panel(), "8 cells next to ring 2 get the number 3.");
    enter("goto 155deg,330deg");
    assert_contains(panel(), "(155,330) is 3, because its lowest neighbour (150,330) is 2.");
    enter("seek 9");
    enter("goto 150deg,0deg");
    assert_contains(panel(), "(150,0) is 8, because its lowest neighbour (150,355) is 7.");
    enter("set algo astar");
    enter("seek 2");
    assert_contains(panel(), "(30,30) has the lowest f");
    enter("set algo walker");
    assert_contains(screen(), "the walker cannot move an arm");
}

TEST(a_blocked_pose_is_kept_and_explained)
{
    open_arm();
    enter("wall 10,7");
    assert_contains(screen(), "in the pose A at 30°,30°, the arm hits the wall at (10,7)");
    enter("saveas a.room");
    enter("open a.room");
    assert_contains(rows(), "start: 30deg,30deg");
    assert_refused("wavefront solve a.room", "the arm hits the wall at (10,7)");
}

TEST(turning_the_room_turns_the_arm_with_it)
{
    static const char *const turns[] = {"rotate right", "flip horizontal", "rotate left",
                                        "flip vertical", "resize left 2"};
    open_arm();
    for (int i = 0; i < COUNT_OF(turns); i++) {
        enter(turns[i]);
        press("End");
        assert_contains(screen(), "The arm reaches B in 60 steps.");
    }
    assert_contains(rows(), "base: 10,8");
}

TEST(a_coarser_step_moves_a_and_b_to_its_nearest_poses)
{
    open_arm();
    enter("set angle-step 45");
    assert_contains(rows(), "start: 45deg,45deg");
}

TEST(commands_for_robots_that_drive_are_refused)
{
    static const char *const lines[] = {"agent 1,1 2,2", "scatter 2",  "via 1,1",     "compare",
                                        "set practice",  "set smooth", "route r.txt", "cbs"};
    open_arm();
    for (int i = 0; i < COUNT_OF(lines); i++) {
        enter(lines[i]);
        assert_contains(editor.message.text, "makes no sense for an arm");
    }
    assert_false(document_is_modified(&editor.document));
    enter("set arm none");
    assert_lacks(rows(), "deg");
    open_map("doorway");
    enter("set arm 2,2");
    assert_contains(editor.message.text, "cannot also have agents");
}

TEST(the_arm_glides_and_fits_any_screen)
{
    open_arm();
    enter("seek 130");
    press("Space");
    pass_time(0.01);
    assert_true(playback_glide(&editor.playback, editor_shown(&editor)) < 1);
    for (int size = 0; size < 40; size++) {
        editor.screen_size = (struct point){20 + 5 * size, 7 + size * 7 % 50};
        enter(size % 3 ? "set angle-step 30" : "set angle-step 5");
        press("Tab");
        struct projection angles = side();
        assert_true(angles.pixels.x + angles.pixels.width <= editor.screen_size.x);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_wall_casts_a_shadow_of_its_own_shade_at_once),
        scratch_test(the_cursor_on_the_right_poses_the_arm_and_names_the_wall_that_it_hits),
        scratch_test(dragging_the_hand_places_a_and_then_b),
        scratch_test(the_mouse_poses_the_arm_and_drags_a_in_the_grid_of_angles),
        scratch_test(the_algorithms_narrate_in_degrees),
        scratch_test(a_blocked_pose_is_kept_and_explained),
        scratch_test(turning_the_room_turns_the_arm_with_it),
        scratch_test(a_coarser_step_moves_a_and_b_to_its_nearest_poses),
        editor_test(commands_for_robots_that_drive_are_refused),
        scratch_test(the_arm_glides_and_fits_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
