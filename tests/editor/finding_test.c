/* Finding a command: the palette, the help, the hints, and advice after a slip. */
#include "support/test.h"

#include "base/scan.h"
#include "editor/commands/command.h"
#include "editor/hints.h"
#include "support/editor.h"
#include "support/files.h"

static const struct palette_row *find(const char *words)
{
    press("Ctrl-P");
    type(words);
    REQUIRE(editor.palette.rows.count > 0);
    return &editor.palette.rows.items[0];
}

static void click_on(const char *text)
{
    const char *shown = screen();
    const char *found = strstr(shown, text);
    struct point at = {0, 0};
    REQUIRE(found);
    for (; shown < found; shown++)
        at = *shown == '\n' ? (struct point){0, at.y + 1}
                            : (struct point){at.x + ((*shown & 0xC0) != 0x80), at.y};
    mouse(EVENT_PRESS, BUTTON_LEFT, at);
    mouse(EVENT_RELEASE, BUTTON_LEFT, at);
}

TEST(everyday_words_find_commands_and_settings)
{
    static const char *const cases[][3] = {
        {"mirror", "flip horizontal", "\\"}, {"mirror v", "flip vertical", "_"},
        {"diagonal", "moves", "m"},          {"export image", "picture", ""},
        {"margin", "inflate", "[ ]"},        {"walls only", "transparent", "'"},
        {"rotaet", "rotate right", "@"},     {"QUIT", "quit", "q Ctrl-C"},
    };
    open_map("sample");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct palette_row *row = find(cases[i][0]);
        assert_string_equal(row->name, cases[i][1]);
        assert_string_equal(row->keys, cases[i][2]);
        press("Esc");
    }
    press("Ctrl-P z z z z Enter Down");
    assert_contains(screen(), "No command or setting");
}

TEST(enter_runs_a_row_or_asks_for_what_it_needs)
{
    open_map("sample");
    assert_string_equal(find("diagonal")->value, "8");
    press("Enter");
    assert_contains(screen(), "4-way");
    find("dijkstra");
    press("Enter");
    assert_contains(screen(), "algo: dijkstra");
    find("seek");
    press("Enter 3 Enter");
    finish_work();
    assert_int_equal(status().frame, 3);
    find("corners");
    press("Enter Down Enter");
    assert_contains(screen(), "corners: squeeze");
    find("depth");
    press("Enter");
    assert_string_equal(editor.prompt.line, "set depth ");
}

TEST(what_fits_comes_first_and_what_cannot_run_says_why)
{
    open_map("sample");
    find("copy");
    assert_contains(screen(), "Not now: nothing is selected");
    press("Esc v Ctrl-P");
    assert_true(strstr(screen(), "Copy the selection") < strstr(screen(), "Play or pause"));
    assert_contains(screen(), "Copy the selection");
    press("Esc Esc");
    enter("example doorway");
    press("Ctrl-P");
    assert_contains(screen(), "Add N agents");
    REQUIRE(ARRAY_LAST(&editor.palette.rows).objection[0]);
}

TEST(the_palette_shows_the_users_own_keys)
{
    open_map("sample");
    enter("bind F2 undo");
    enter("unbind u");
    assert_string_equal(find("undo")->keys, "F2");
}

TEST(hints_and_rows_can_be_clicked)
{
    open_map("sample");
    click_on("step  ");
    finish_work();
    assert_int_equal(status().frame, 1);
    click_on("b put");
    REQUIRE(point_equal(editor.document.room.goal, editor.cursor));
    click_on("? help");
    click_on("Esc close");
    assert_int_equal(editor.focus, FOCUS_BOARD);
    find("zoom");
    press("Backspace Backspace Backspace Backspace u n d");
    click_on("Undo the last");
    assert_contains(screen(), "undid placing B");
}

TEST(hints_and_help_show_the_keys_that_are_bound_now)
{
    open_map("sample");
    enter("bind F2 step");
    enter("bind . wall");
    enter("bind x undo");
    enter("bind Left quit");
    enter("bind N wall");
    assert_contains(screen(), "F2 step  h Up Down Right move  . wall");
    press("?");
    assert_contains(screen(), "F2 ,");
    assert_contains(screen(), ":cycle algo Ctrl-G");
}

static void assert_quick_help_is_whole(const char *heading)
{
    const struct quick_help *parts[QUICK_HELP_PARTS];
    int count = 0;
    press("?");
    assert_contains(screen(), heading);
    hints_quick_help(&editor, parts);
    for (int i = 0; i < QUICK_HELP_PARTS; i++) {
        for (const struct hint *hint = parts[i]->items; hint->action; hint++, count++) {
            char keys[HINT_KEYS_SIZE];
            assert_contains(screen(), hint->action);
            hint_keys(&editor, hint, keys);
            /* What has no key must be a command that can be typed. */
            REQUIRE(!strchr(keys, ':') || (!strchr(keys, ' ') && command_find(keys + 1)));
        }
    }
    assert_int_equal(count, 20);
    press("Esc");
}

TEST(the_help_opens_on_twenty_things_for_each_mode)
{
    open_map("sample");
    assert_quick_help_is_whole("Watch the search");
    press("v");
    assert_quick_help_is_whole("With a selection");
    press("r");
    assert_quick_help_is_whole("With a pen");
    press("Esc E");
    assert_quick_help_is_whole("Practise");
    press("E |");
    assert_quick_help_is_whole("Compare");
    enter("example doorway");
    assert_quick_help_is_whole("Watch the agents");
    enter("set work 1");
    press("X");
    finish_work();
    assert_quick_help_is_whole("the whole plan");
    enter("lesson! wave");
    assert_quick_help_is_whole("In a lesson");
}

TEST(the_help_is_searched_by_word_or_by_key)
{
    open_map("sample");
    press("? /");
    type("quit");
    assert_contains(screen(), ":wq");
    assert_lacks(screen(), ":play");
    press("Esc");
    enter("help mirror");
    assert_contains(screen(), ":set symmetry");
    press("Ctrl-U ;");
    assert_contains(screen(), ":repeat");
}

TEST(a_slip_gets_a_suggestion_and_advice_names_the_editors_commands)
{
    static const char *const cases[][2] = {
        {"rotaet left", "did you mean :rotate?"},
        {"mirror", "did you mean :flip?"},
        {"set symetry both", "did you mean symmetry?"},
        {"goto 1m,1m", "no scale; set the resolution"},
        {"open numbers.csv", "invert it"},
    };
    write_file("numbers.csv", "1,1,1\n1,1,0\n1,1,1\n");
    open_map("sample");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter(cases[i][0]);
        assert_contains(editor.message.text, cases[i][1]);
    }
}

TEST(a_message_and_a_warning_each_get_a_line)
{
    open_text("AX.\nX.B\n");
    press("End c c c");
    finish_work();
    const char *message = strstr(screen(), " corners: cut");
    REQUIRE(message);
    message += strlen(" corners: cut");
    assert_int_equal(message[strspn(message, " ")], '\n');
    assert_contains(message, "No path");
}

TEST(shift_with_an_arrow_jumps_on_the_board_and_is_an_arrow_elsewhere)
{
    open_map("sample");
    press("g 0 4 Shift-Left , Enter Shift-Right Ctrl-Right");
    assert_point(editor.cursor, 8, 4);
    press("5");
    assert_contains(screen(), "cost 5 \n");
}

TEST(the_palette_takes_whole_lines_and_slips_and_lists_a_commands_words)
{
    open_text("AX..\n....\n");
    enter("palette goto 3 1");
    press("Enter");
    assert_point(editor.cursor, 3, 1);
    enter("palette save as");
    assert_string_equal(editor.palette.rows.items[0].name, "saveas");
    press("Esc");
    enter("palette mirorr");
    assert_contains(screen(), "symmetry");
    press("Esc");
    enter("palette flip");
    press("Down Enter");
    assert_string_equal(rows(), "....\nAX..\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(everyday_words_find_commands_and_settings),
        editor_test(enter_runs_a_row_or_asks_for_what_it_needs),
        editor_test(what_fits_comes_first_and_what_cannot_run_says_why),
        editor_test(the_palette_shows_the_users_own_keys),
        editor_test(hints_and_help_show_the_keys_that_are_bound_now),
        editor_test(hints_and_rows_can_be_clicked),
        editor_test(the_help_opens_on_twenty_things_for_each_mode),
        editor_test(the_help_is_searched_by_word_or_by_key),
        editor_test(a_slip_gets_a_suggestion_and_advice_names_the_editors_commands),
        editor_test(a_message_and_a_warning_each_get_a_line),
        editor_test(shift_with_an_arrow_jumps_on_the_board_and_is_an_arrow_elsewhere),
        editor_test(the_palette_takes_whole_lines_and_slips_and_lists_a_commands_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
