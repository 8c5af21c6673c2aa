/* What :picture and :movie write is what the editor shows, in every mode. */
#include "support/test.h"

#include "cli/event_loop.h"
#include "editor/layout.h"
#include "support/editor.h"
#include "support/files.h"

static const char *export(const char *command, const char *file)
{
    char line[64];
    TEXT_FORMAT(line, "%s! %s", command, file);
    enter(line);
    event_loop_export(&editor);
    return editor.message_is_error ? "" : read_file(file);
}

/* So many lines of the text, from its second on, without the spaces at their ends. */
static void cut_board(const char *text, int lines, char *board, size_t size)
{
    board[0] = '\0';
    for (int line = 0; line < lines; line++) {
        text = strchr(text, '\n') + 1;
        int length = (int)strcspn(text, "\n");
        while (length > 0 && text[length - 1] == ' ')
            length--;
        text_append(board, size, "%.*s\n", length, text);
    }
}

/* The screen is given the picture's size and looks, so that their boards must be the very same. */
static void assert_picture_shows_the_screen(void)
{
    const struct grid *grid = &editor.document.room.grid;
    int columns = 4 * grid->width + text_digit_count(grid->height) + 4;
    int lines = 2 * grid->height + 2;
    char on_screen[1 << 13];
    char in_picture[sizeof on_screen];
    enter("set panel off");
    finish_work();
    cut_board(export("picture", "p.txt"), lines, in_picture, sizeof in_picture);

    editor.abilities = (struct theme){0};
    editor.screen_size = (struct point){max(columns, 60), lines + CAPTION_ROWS + 4};
    finish_work();
    editor.hides_cursor = true;
    cut_board(screen_at_once(), lines, on_screen, sizeof on_screen);
    assert_string_equal(in_picture, on_screen);
}

TEST(a_crowd_that_was_edited_on_its_way_is_pictured_where_it_stands)
{
    open_map("doorway");
    enter("seek 12");
    finish_work();
    for (int i = 0; i < 3; i++)
        enter("remove 1");
    assert_picture_shows_the_screen();
    assert_contains(read_file("p.txt"), "tick 12");
}

TEST(practice_is_pictured_at_its_ring_though_fine_steps_are_on)
{
    open_map("sample");
    press("<cycle fine> <cycle practice> . . . . . . . . . . . .");
    assert_picture_shows_the_screen();
    assert_contains(read_file("p.txt"), "step 13");
}

TEST(a_crowd_is_pictured_between_two_plans)
{
    open_map("doorway");
    press("<cycle fine> . . .");
    assert_picture_shows_the_screen();
    assert_contains(read_file("p.txt"), "2 -t1--t2--t3");
}

TEST(the_solver_is_pictured_at_work_and_has_no_movie_yet)
{
    open_map("doorway");
    enter("set time 9999");
    press("<best>");
    assert_contains(export("picture", "p.txt"), "The solver");
    assert_contains(read_file("p.txt"), "tick 0");
    assert_string_equal(export("movie", "m.cast"), "");
    assert_contains(editor.message.text, "no plan to play yet");
    assert_int_equal(status().work, WORK_IN_LONG_JOB);
}

TEST(a_movie_plays_the_whole_run_and_leaves_the_editor_where_it_was)
{
    open_map("trap");
    enter("compare walker astar");
    enter("seek 5");
    assert_contains(export("movie", "m.cast"), "stuck");
    assert_int_equal(status().frame, 5);
}

TEST(a_picture_waits_for_a_plan_that_was_cancelled)
{
    open_map("sample");
    enter("generate random 600x600");
    editor_mode(&editor);
    press("Esc");
    assert_false(status().is_ready);
    assert_contains(export("picture", "p.txt"), "step 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_crowd_that_was_edited_on_its_way_is_pictured_where_it_stands),
        editor_test(practice_is_pictured_at_its_ring_though_fine_steps_are_on),
        editor_test(a_crowd_is_pictured_between_two_plans),
        editor_test(the_solver_is_pictured_at_work_and_has_no_movie_yet),
        editor_test(a_movie_plays_the_whole_run_and_leaves_the_editor_where_it_was),
        editor_test(a_picture_waits_for_a_plan_that_was_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
