/* Saving, opening, quitting, the prompt and the help. */
#include "support/test.h"

#include <sys/stat.h>

#include "editor/commands/command.h"
#include "editor/input/input.h"
#include "support/editor.h"
#include "support/files.h"

TEST(a_new_name_gives_an_empty_room_that_s_saves)
{
    open_map("hall.room");
    assert_contains(screen(), "hall.room is a new file");
    enter("resize 3x1");
    press("b Left x Left a");
    assert_contains(screen(), "hall.room (unsaved)");
    press("Ctrl-S");
    assert_string_equal(read_file("hall.room"), "A X B\n");
    assert_lacks(screen(), "(unsaved)");
    press("u");
    assert_contains(screen(), "(unsaved)");
}

TEST(the_margin_is_saved_as_a_rule_and_never_as_wall)
{
    open_text("A..X..B\n");
    press("<cycle inflate> s");
    assert_string_equal(read_file("test.room"), "wavefront room 1\ninflate: 1\n\nA..X..B\n");
}

TEST(quitting_asks_only_about_unsaved_work)
{
    open_text("A.B\n");
    press("Esc Esc x q");
    assert_contains(screen(), "Save the changes to test.room?");
    press("x Esc");
    assert_int_equal(editor.request, REQUEST_NONE);
    press("Ctrl-C n");
    assert_int_equal(editor.request, REQUEST_QUIT);
    assert_string_equal(read_file("test.room"), "A.B\n");

    open_map("test.room");
    press("x u m m q");
    assert_int_equal(editor.request, REQUEST_QUIT);
}

TEST(saving_on_the_way_out_asks_for_a_name_and_before_replacing)
{
    write_file("taken.room", "precious");
    open_map("first-steps");
    press("x q y");
    type("taken");
    press("Enter");
    assert_contains(screen(), "taken.room already exists. Replace it?");
    press("n");
    type("mine.room");
    press("Enter");
    assert_int_equal(editor.request, REQUEST_QUIT);
    assert_string_equal(read_file("taken.room"), "precious");
    assert_contains(read_file("mine.room"), "A . . . . . B");
}

TEST(a_failed_or_cancelled_save_keeps_the_editor_and_the_edits)
{
    open_map("first-steps");
    press("x");
    enter("wq absent/mine.room");
    assert_contains(screen(), "cannot save absent/mine.room: its folder does not exist");
    assert_contains(screen(), "(unsaved)");
    press("q y Esc");
    enter("w mine.room");
    assert_int_equal(editor.request, REQUEST_NONE);
    assert_contains(read_file("mine.room"), "A . . . . . B");
}

TEST(a_file_changed_by_another_program_is_not_replaced_unasked)
{
    open_text("A.B\n");
    write_file("test.room", "A...B\n");
    press("x s");
    assert_contains(screen(), "test.room has been changed by another");
    assert_string_equal(read_file("test.room"), "A...B\n");
    press("y x s");
    assert_string_equal(read_file("test.room"), "A.B\n");
}

TEST(a_bad_file_does_not_replace_the_open_room)
{
    write_file("bad.room", "A~2\n!B\n");
    open_text("A.B\n");
    press("x");
    enter("e bad.room");
    press("n");
    assert_contains(screen(), "bad.room:2:1: unexpected '!'");
    assert_string_equal(rows(), "AXB\n");
    press("n y");
    assert_string_equal(read_file("test.room"), "AXB\n");
    assert_contains(screen(), "new room");
}

TEST(the_list_previews_and_opens_shipped_rooms_and_files)
{
    REQUIRE(mkdir("class", 0700) == 0);
    write_file("class/plain", "title: No ending\nAB\n");
    write_file("class/notes.txt", "not a room");
    open_map("sample");
    press("o Down Down");
    assert_contains(screen(), "The trap");
    assert_contains(screen(), "14");
    press("Enter");
    assert_string_equal(editor.document.room.title, "The trap");

    press("o End Enter");
    assert_contains(screen(), "No ending");
    assert_lacks(screen(), "notes.txt");
    press("Enter");
    assert_string_equal(editor.document.path, "class/plain");
}

TEST(the_prompt_completes_commands_settings_values_and_files)
{
    write_file("kitchen.room", "AB\n");
    open_map("sample");
    type(":sav");
    assert_contains(screen(), "Save the room");
    press("Tab Tab");
    assert_string_equal(editor.prompt.line, "saveas ");
    press("Ctrl-U s e t Space c o r Tab a Tab");
    assert_string_equal(editor.prompt.line, "set corners avoid");
    press("Enter");
    assert_int_equal(editor.document.room.rules.corners, CORNERS_AVOID);
    press("u : e Space k Tab Enter");
    assert_string_equal(editor.document.name, "kitchen.room");
}

TEST(the_prompt_edits_and_remembers_lines)
{
    open_map("sample");
    enter("goto 1,2");
    enter("set title añb");
    press(": g Up Left Backspace Enter");
    assert_string_equal(editor.document.room.title, "ab");
    press(": g Up Up Up");
    assert_string_equal(editor.prompt.line, "goto 1,2");
    press("Down Down Down");
    assert_string_equal(editor.prompt.line, "g");
}

TEST(mistyped_commands_name_the_cause)
{
    static const char *const cases[][2] = {
        {"fly", "unknown command 'fly'"},
        {"goto 16,0", "the cell at (16,0) is outside the room, which runs from (0,0) to (15,8)"},
        {"goto here", "expected X,Y"},
        {"set moves 6", "moves: expected 8 or 4, not '6'"},
        {"set pace 1", "unknown setting 'pace'"},
        {"line 1,1", "expected X,Y X,Y"},
        {"clear all", ":clear takes no arguments"},
    };
    open_map("sample");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter(cases[i][0]);
        assert_contains(screen(), cases[i][1]);
    }
    assert_false(document_is_modified(&editor.document));
}

TEST(pasted_text_is_never_run)
{
    open_map("sample");
    editor_handle(&editor, &(struct event){.key = "x", .pasted = true});
    assert_false(document_is_modified(&editor.document));
    press(":");
    editor_handle(&editor, &(struct event){.key = "q", .pasted = true});
    editor_handle(&editor, &(struct event){.key = "Enter", .pasted = true});
    assert_string_equal(editor.prompt.line, "q");
    assert_int_equal(editor.request, REQUEST_NONE);
}

TEST(replacing_a_ros_map_names_an_unrelated_image_too)
{
    write_file("m.yaml", "mine: 1\n");
    write_file("m.pgm", "a photograph");
    open_map("sample");
    enter("saveas m.yaml");
    assert_contains(editor.question.text, "m.yaml");
    assert_contains(editor.question.text, "m.pgm would be lost");
}

TEST(the_editors_own_copy_is_not_taken_for_another_programs)
{
    open_map("new.csv");
    press("s");
    enter("set title t");
    press("s s");
    assert_int_equal(editor.focus, FOCUS_BOARD);
}

TEST(a_bound_key_does_not_edit_behind_a_question)
{
    open_text("A . B\n");
    enter("bind Ctrl-Z undo");
    press("x q Ctrl-Z y");
    assert_string_equal(read_file("test.room"), "A X B\n");
}

TEST(suspend_and_redraw_work_in_the_prompt_the_help_and_a_question)
{
    static const char *const openings[] = {":", "?", "x q"};
    open_text("A . B\n");
    for (int i = 0; i < COUNT_OF(openings); i++) {
        press(openings[i]);
        press("Ctrl-Z");
        assert_int_equal(editor.request, REQUEST_SUSPEND);
        press("Ctrl-L");
        assert_int_equal(editor.request, REQUEST_REDRAW);
        assert_int_not_equal(editor.focus, FOCUS_BOARD);
        press("Esc");
    }
}

TEST(a_look_at_a_setting_or_a_mistyped_value_changes_nothing)
{
    open_map("sample");
    unsigned long revision = editor.document.changes.revision;
    enter("set seed");
    enter("set seed many");
    assert_int_equal(editor.document.changes.revision, revision);
}

TEST(waypoints_are_written_from_the_editor)
{
    open_text("A . .\nX X B\n");
    enter("waypoints way.csv");
    assert_contains(screen(), ":set resolution");
    enter("set resolution 2");
    enter("waypoints way.csv");
    assert_string_equal(read_file("way.csv"), "1.0000,3.0000\n3.0000,3.0000\n5.0000,1.0000\n");
}

TEST(the_list_opens_at_the_users_own_room)
{
    write_file("mine.room", "title: Mine\nAB\n");
    open_map("sample");
    press("o Enter");
    assert_string_equal(editor.document.path, "mine.room");
}

TEST(a_likely_word_for_a_setting_leads_to_its_name)
{
    open_map("sample");
    enter("set margin 1");
    assert_contains(screen(), "did you mean inflate?");
    enter("speed 8");
    assert_contains(screen(), ":set speed VALUE");
    enter("bind s move down");
    assert_lacks(screen(), "s save");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_new_name_gives_an_empty_room_that_s_saves),
        editor_test(the_margin_is_saved_as_a_rule_and_never_as_wall),
        editor_test(quitting_asks_only_about_unsaved_work),
        editor_test(saving_on_the_way_out_asks_for_a_name_and_before_replacing),
        editor_test(a_failed_or_cancelled_save_keeps_the_editor_and_the_edits),
        editor_test(a_file_changed_by_another_program_is_not_replaced_unasked),
        editor_test(a_bad_file_does_not_replace_the_open_room),
        editor_test(the_list_previews_and_opens_shipped_rooms_and_files),
        editor_test(the_prompt_completes_commands_settings_values_and_files),
        editor_test(the_prompt_edits_and_remembers_lines),
        editor_test(mistyped_commands_name_the_cause),
        editor_test(pasted_text_is_never_run),
        editor_test(replacing_a_ros_map_names_an_unrelated_image_too),
        editor_test(the_editors_own_copy_is_not_taken_for_another_programs),
        editor_test(a_bound_key_does_not_edit_behind_a_question),
        editor_test(suspend_and_redraw_work_in_the_prompt_the_help_and_a_question),
        editor_test(a_look_at_a_setting_or_a_mistyped_value_changes_nothing),
        editor_test(waypoints_are_written_from_the_editor),
        editor_test(the_list_opens_at_the_users_own_room),
        editor_test(a_likely_word_for_a_setting_leads_to_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
