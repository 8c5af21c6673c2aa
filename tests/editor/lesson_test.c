/* Lessons, practice, and a course's own numbering on the screen. */
#include "support/test.h"

#include <sys/stat.h>

#include "support/editor.h"
#include "support/files.h"

TEST(every_shipped_lesson_runs_forwards_and_back_on_two_keys)
{
    static char screens[16][1 << 14];
    int minutes = 0;
    for (const struct shipped_file *file = shipped_lessons; file->name; file++) {
        struct error error;
        open_map("sample");
        if (!lesson_begin(&editor, &file->name, 1, &error))
            STOP("%s", error.text);
        if (!lesson_shows_slides(&editor.lesson))
            continue; /* an exercise keeps the student's edits; first_room_test takes the tour */
        int count = editor.lesson.slides.count;
        assert_in_range(count, 5, COUNT_OF(screens));
        for (int i = 0; i < count; press("PgDn"), i++)
            TEXT_FORMAT(screens[i], "%s", screen());
        assert_contains(screen(), "That was the last slide");
        for (int i = count - 2; i >= 0; i--) {
            press("x . PgUp");
            if (!text_equal(screen(), screens[i]))
                STOP("slide %d of %s differs on the way back", i + 1, file->name);
        }
        minutes += lesson_part_shown(&editor.lesson)->minutes;
    }
    assert_int_equal(minutes, 102);
}

TEST(the_first_screen_offers_the_tour)
{
    open_map("sample");
    assert_contains(screen(), "I tour");
    press("I");
    assert_contains(screen(), "1 of 6. Draw a wall.");
    press("I");
    assert_contains(panel(), "The wavefront");
    press("x I");
    assert_contains(screen(), "Save the changes");
}

TEST(the_slides_before_a_task_play_as_written)
{
    write_file("l", ":new 3x1\nOne.\n\n:wall 0,0\nTwo.\n\n:until wall\nThree.\n\nFour.\n");
    open_map("sample");
    enter("lesson l");
    assert_string_equal(rows(), ". . .\n");
    press("Enter");
    assert_string_equal(rows(), "X . .\n");
    press("Enter");
    assert_contains(screen(), "Three.");
    enter("wall 2,0");
    assert_contains(screen(), "Four.");
    assert_string_equal(rows(), "X . X\n");
}

TEST(a_teacher_writes_a_lesson_and_asks_what_if)
{
    REQUIRE(mkdir("mine", 0700) == 0);
    write_file("mine/hall.room", "A...B\n.....\n");
    write_file("mine/l", "title: Ours\n\n:open hall.room\n# a comment\nFirst\nwords.\n\n:play "
                         "3\nSecond.\n\nThird.\n");
    open_map("sample");
    enter("lesson mine/l");
    assert_contains(screen(), "First words.");
    press("x");
    assert_string_equal(rows(), "A.X.B\n.....\n");
    press("PgDn");
    assert_string_equal(rows(), "A...B\n.....\n");
    pass_time(100);
    pass_time(100);
    assert_true(status().frame == 3 && !editor.playback.is_playing);
    press("PgDn q");
    assert_int_equal(status().frame, 3);
    assert_int_equal(editor.request, REQUEST_QUIT);
}

TEST(a_lesson_cannot_reach_outside_and_its_faults_are_placed)
{
    static const char *const cases[][2] = {
        {":w out\n", "l:1:2: a lesson may not use :save"},
        {"Hello\n:saveas! out\n", "l:2:2: a lesson may not use :saveas"},
        {":wq out\n", "may not use :wq"},
        {":picture out.txt\n", "may not use :picture"},
        {":movie out.cast\n", "may not use :movie"},
        {":prompt w out\n", "may not use :prompt"},
        {":suspend\n", "may not use :suspend"},
        {":lesson l\n", "may not use :lesson"},
        {":!touch out\n", "unknown command"},
        {"One\n\n:goto 99,0\n", "l:3:1: the cell at (99,0) is outside"},
        {":open\n", "l:1:1: in a lesson, this command needs its arguments"},
        {"title: x\n", "l has no slides"},
    };
    open_map("sample");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("l", cases[i][0]);
        enter("lesson l");
        assert_contains(screen(), cases[i][1]);
        assert_false(lesson_is_on(&editor.lesson));
    }
    assert_int_equal(count_files(), 1);
}

TEST(practice_takes_rings_then_a_path_and_gives_reasons)
{
    open_text("corners: avoid\nBX.\n..A\n");
    press("End <cycle practice>");
    enter("goto 1,1");
    press("3 Enter");
    assert_contains(editor.message.text, "the 2 at (0,0) does not count");
    press("Left 4 Right");
    assert_contains(screen(), "(0,1) is 3, not 4: its lowest neighbour is the 2 at (0,0)");
    assert_point(editor.cursor, 0, 1);
    press("3 Right Up 4 Enter");
    assert_contains(screen(), "(1,0) is a wall");
    press("Down 4 Right 5 Enter");
    assert_contains(panel(), "Now walk from A to B");

    press("Up Enter");
    assert_contains(screen(), "(2,0) is no nearer to B");
    press("Down Left Enter Left Up Enter");
    assert_contains(screen(), "a diagonal may not pass a wall's corner");
    press("Down Enter Up Enter");
    assert_contains(panel(), "You found a shortest path of 3 steps, with 5 mistakes.");
}

TEST(the_display_follows_the_courses_numbering)
{
    open_text("goal-value: 0\ny-axis: up\nB.X\n..A\n");
    press(". . .");
    enter("goto 1,0");
    assert_contains(panel(), "mark walls X and B 0, and let n = 0");
    assert_contains(panel(), "(1,0) is 1, because its lowest neighbour (0,1) is 0");
    assert_contains(screen(), "cursor (1,0)");
    drag_through(BUTTON_LEFT, (struct point[]){{0, 1}}, 1);
    assert_contains(rows(), "B.X\nX.A\n");
}

TEST(a_lesson_that_would_never_finish_loading_is_refused)
{
    write_file("long", ":example crossing\n:set roam on\n:seek 999999999\nNever.\n");
    open_map("sample");
    enter("lesson long");
    assert_contains(screen(), "long:3:1: this takes too long to compute for a slide");
}

TEST(a_slide_asks_before_it_replaces_the_users_own_work)
{
    write_file("own.room", "A . B\n");
    open_map("sample");
    enter("lesson wave");
    enter("open own.room");
    press("x PgDn");
    assert_contains(screen(), "Save the changes");
    press("y");
    assert_string_equal(read_file("own.room"), "A X B\n");
    press("x PgDn");
    assert_int_equal(editor.lesson.shown, 2);
}

TEST(a_slide_keeps_its_lists_and_breaks_and_points_at_cells)
{
    write_file(
        "l", ":text\nHeading\nOne line\nAnother\n\n:example first-steps\n:point 1,1\n:point 5,0 ?\n"
             "Runs\non:\n- first\n2. second\\\nlast {as is}\n\nNo pointers.\n");
    open_map("sample");
    enter("lesson l");
    assert_contains(screen(), "One line ");
    assert_lacks(screen(), "line Another");
    assert_lacks(screen(), " B ");
    press("PgDn");
    assert_string_equal(editor.lesson.caption, "Runs on:\n- first\n2. second\nlast {as is}");
    assert_contains(screen(), "• first");
    assert_true(role_at(1, 1) == ROLE_CURSOR && role_at(5, 0) == ROLE_CURSOR);
    press("PgDn");
    assert_int_equal(role_at(1, 1), ROLE_FLOOR);
    enter("point 1,1 this label is a whole sentence that belongs in the caption");
    assert_contains(editor.message.text, "a label is a few words");
}

TEST(captions_follow_the_courses_numbering_and_commands_do_not)
{
    write_file("l",
               ":example first-steps\n:wall 0,0\n:seek 3\n{wall} at {cell 0,0}, then {wave 3}.\n");
    open_map("sample");
    enter("lesson l");
    assert_contains(screen(), "1 at 0,0, then 3.");
    editor.new_room.notation = (struct notation){GOAL_IS_0, .y_axis = Y_UP};
    enter("slide 1");
    assert_contains(screen(), "X at 0,4, then 1.");
    assert_int_equal(role_at(0, 0), ROLE_WALL);
    assert_int_equal(status().frame, 3);
}

TEST(several_lessons_play_in_a_row_and_each_starts_clean)
{
    struct error error;
    write_file("one", "title: First\n\n:set arrows on\n:example maze\nA.\n");
    write_file("two", "title: Second\n\nB.\n");
    write_file("bad", ":goto 99,99\n");
    open_map("sample");
    assert_false(lesson_begin(&editor, (const char *[]){"bad", "two"}, 2, &error));
    assert_contains(error.text, "bad:1:1: ");
    assert_true(lesson_begin(&editor, (const char *[]){"one", "two"}, 2, &error));
    assert_contains(screen(), "First  1/2");
    press("PgDn");
    assert_contains(screen(), "Second  2/2");
    assert_true(!editor.modes.preferences.arrows && text_equal(editor.document.name, "sample"));
}

TEST(a_clickers_b_blanks_the_screen_until_the_next_key)
{
    open_map("sample");
    enter("set clicker on");
    enter("lesson wave");
    struct point goal = editor.document.room.goal;
    press("b");
    assert_int_equal(strspn(screen(), " \n"), strlen(screen()));
    press("b");
    assert_contains(screen(), "1/13");
    assert_point(editor.document.room.goal, goal.x, goal.y);
}

TEST(what_is_tried_in_a_lesson_is_no_unsaved_work)
{
    open_map("sample");
    enter("lesson wave");
    press("x");
    assert_false(recovery_is_behind(&editor.recovery, &editor.document));
    press("I");
    assert_lacks(screen(), "unsaved");
    press("Right x");
    assert_contains(screen(), "unsaved");
    enter("lesson! wave");
    press("x q");
    assert_int_equal(editor.request, REQUEST_QUIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(every_shipped_lesson_runs_forwards_and_back_on_two_keys),
        editor_test(the_first_screen_offers_the_tour),
        editor_test(the_slides_before_a_task_play_as_written),
        editor_test(a_teacher_writes_a_lesson_and_asks_what_if),
        editor_test(a_lesson_cannot_reach_outside_and_its_faults_are_placed),
        editor_test(practice_takes_rings_then_a_path_and_gives_reasons),
        editor_test(the_display_follows_the_courses_numbering),
        editor_test(a_lesson_that_would_never_finish_loading_is_refused),
        editor_test(a_slide_asks_before_it_replaces_the_users_own_work),
        editor_test(a_slide_keeps_its_lists_and_breaks_and_points_at_cells),
        editor_test(captions_follow_the_courses_numbering_and_commands_do_not),
        editor_test(several_lessons_play_in_a_row_and_each_starts_clean),
        editor_test(a_clickers_b_blanks_the_screen_until_the_next_key),
        editor_test(what_is_tried_in_a_lesson_is_no_unsaved_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
