/* Finding things: the menus and their search, the keys, the hints and the help. */
#include "support/test.h"

#include "editor/commands/menu.h"
#include "editor/layout.h"
#include "search/algorithm.h"
#include "support/editor.h"
#include "support/files.h"

static const struct menu_item *find(const char *words)
{
    press("/");
    type(words);
    REQUIRE(editor.menu.items.count > 0);
    return &editor.menu.items.items[0];
}

/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static bool has_line(const struct menu_entry *entry, const char *line)
{
    for (; entry->line || entry->submenu; entry++)
        if (entry->submenu ? has_line(entry->submenu, line) : text_equal(entry->line, line))
            return true;
    return false;
}

TEST(every_setting_and_every_lesson_is_in_a_menu)
{
    char line[64];
    for (const struct setting_group *group = setting_groups; group->settings; group++) {
        for (const struct setting *setting = group->settings; setting->name; setting++) {
            TEXT_FORMAT(line, "set %s", setting->name);
            if (!has_line(menu_bar, line))
                STOP("%s is in no menu", line);
        }
    }
    for (const struct shipped_file *file = shipped_lessons; file->name; file++) {
        TEXT_FORMAT(line, "lesson %s", file->name);
        REQUIRE(has_line(menu_bar, line));
    }
}

/* Goes through the open list, and through every list that opens from it. */
/* NOLINTNEXTLINE(misc-no-recursion): menus are at most three deep. */
static void visit_items(void)
{
    for (int left = editor.menu.items.count; left > 0; left--) {
        struct menu_item item = editor.menu.items.items[editor.menu.items.count - left];
        if (!item.label[0])
            continue;
        while (editor.menu.chosen != editor.menu.items.count - left)
            press("Down");
        assert_contains(screen(), item.label);
        assert_lacks(screen(), " more ─");
        if (!item.objection[0])
            assert_contains(screen(), item.help);
        if (item.submenu || (item.setting && editor.menu.submenu != notation_dialog)) {
            press("Enter");
            visit_items();
            press("Left");
            assert_string_equal(editor.menu.items.items[editor.menu.chosen].label, item.label);
        }
    }
}

TEST(every_item_and_its_explanation_fit_80_by_24)
{
    open_map("sample");
    press("/");
    for (int column = 0; menu_bar[column].label; column++) {
        assert_int_equal(editor.menu.column, column);
        visit_items();
        press("Right");
    }
    assert_int_equal(editor.menu.column, 0);
}

TEST(the_menu_opens_with_three_keys_and_a_click_and_closes_the_same_way)
{
    static const char *const keys[] = {"F2", "F10", "/"};
    open_map("sample");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i]);
        assert_contains(screen(), "New room");
        press(keys[i]);
        assert_int_equal(editor.focus, FOCUS_BOARD);
    }
    click_on("Algorithm");
    assert_contains(screen(), "✓ Allow diagonal moves");
    click_on("Algorithm");
    assert_int_equal(editor.focus, FOCUS_BOARD);
}

TEST(everyday_words_find_commands_settings_and_values)
{
    static const char *const cases[][2] = {
        {"a*", "set algo astar"},        {"bfs", "set algo bfs"},     {"DFS", "set algo dfs"},
        {"diagonal", "cycle moves"},     {"export image", "picture"}, {"margin", "choose inflate"},
        {"--unknown", "choose unknown"}, {"rotaet", "rotate left"},   {"QUIT", "quit"},
        {"save as", "saveas"},           {"maze", "generate maze"},   {"scroll", "scroll"},
    };
    open_map("sample");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(find(cases[i][0])->line, cases[i][1]);
        press("Esc");
    }
    press("/ z z z z Enter Down");
    assert_contains(screen(), "Nothing matches");
}

TEST(the_old_names_of_the_search_still_work)
{
    open_map("sample");
    enter("palette mirror");
    assert_contains(screen(), "Mirror what I draw");
    press("Esc");
    enter("help mirror");
    assert_contains(screen(), "Flip left to right");
}

TEST(an_item_runs_or_asks_for_what_it_needs)
{
    open_map("sample");
    find("diagonal");
    press("Enter");
    assert_contains(screen(), "The robot now moves only up, down, left and right.");
    find("corners");
    press("Enter Down Enter");
    assert_int_equal(editor.document.room.rules.corners, CORNERS_SQUEEZE);
    find("margin");
    press("Enter x Enter");
    assert_contains(screen(), "─ Margin ─");
    assert_contains(screen(), "not 'x'");
    press("Backspace Backspace Backspace 1 Enter");
    assert_contains(screen(), "The margin is now 1 cell.");
    find("copy");
    assert_contains(screen(), "Not now: nothing is selected");
}

TEST(n_lists_every_algorithm_with_its_line)
{
    open_map("sample");
    press("N");
    for (int row = 0; algorithm_at(row); row++) {
        char line[128];
        TEXT_FORMAT(line, "%-16s%s", algorithm_label(row), algorithm_help(row));
        assert_contains(screen(), line);
    }
}

TEST(every_setting_answers_in_a_sentence)
{
    open_map("sample");
    for (const struct setting_group *group = setting_groups; group->settings; group++) {
        for (const struct setting *setting = group->settings; setting->name; setting++) {
            command_do(&editor, "cycle %s", setting->name);
            const char *said = editor.message.text;
            if (editor.message_is_error || !text_ends_with(said, ".") || !strchr(said, ' ') ||
                text_starts_with(said, setting->name))
                STOP("%s answers: %s", setting->name, said);
            command_do(&editor, "cycle %s back", setting->name);
        }
    }
}

TEST(few_keys_are_bound_and_each_to_a_command)
{
    int printable = 0;
    for (const struct default_key *key = default_keys; key->key; key++) {
        REQUIRE(is_key_name(key->key) && command_of_line(key->line));
        assert_ptr_equal(keymap_command(&(keymap_t){0}, key->key), key->line);
        printable += strlen(key->key) == 1;
        /* The key that is shown for a command must be one that every user has. */
        const char *shown = keymap_key(&(keymap_t){0}, key->line);
        REQUIRE(!text_starts_with(shown, "Pg") && !(shown[0] == 'F' && shown[1]));
    }
    REQUIRE(printable <= 40);
}

TEST(hints_help_menus_and_sentences_show_the_keys_that_are_bound_now)
{
    open_map("sample");
    enter("bind F3 step");
    enter("bind . undo");
    enter("unbind d");
    press("Right");
    assert_contains(screen(), "F3 step");
    assert_contains(panel(), "or F3 to take one step");
    assert_lacks(screen(), " pen");
    press("<clear>");
    assert_contains(screen(), "Press . to undo that.");
    assert_string_equal(find("undo")->key, ".");
    press("Esc ?");
    assert_contains(screen(), "F3 ,");
}

TEST(a_key_in_the_help_works_at_once)
{
    open_map("sample");
    press("? .");
    finish_work();
    assert_int_equal(editor.focus, FOCUS_BOARD);
    assert_int_equal(status().frame, 1);
    press("? ?");
    assert_int_equal(editor.focus, FOCUS_BOARD);
}

TEST(the_hints_offer_a_new_room_the_pen_and_the_menu)
{
    static const char *const keys[] = {"", "x", "u n", "a Right b"};
    open_map("sample");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i]);
        assert_contains(screen(), "n new room");
        assert_contains(screen(), "d pen");
        assert_contains(screen(), "/ menu");
    }
}

TEST(a_slip_gets_a_suggestion)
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
    press("End m");
    finish_work();
    assert_contains(strstr(screen(), "left and right."), "\n No path");
}

TEST(a_search_that_matches_everything_lists_no_separators)
{
    open_map("sample");
    press("/ : Down Up");
    assert_int_equal(editor.menu.chosen, 0);
    for (int i = 0; i < editor.menu.items.count; i++)
        REQUIRE(editor.menu.items.items[i].label[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(every_setting_and_every_lesson_is_in_a_menu),
        editor_test(every_item_and_its_explanation_fit_80_by_24),
        editor_test(the_menu_opens_with_three_keys_and_a_click_and_closes_the_same_way),
        editor_test(everyday_words_find_commands_settings_and_values),
        editor_test(the_old_names_of_the_search_still_work),
        editor_test(an_item_runs_or_asks_for_what_it_needs),
        editor_test(n_lists_every_algorithm_with_its_line),
        editor_test(every_setting_answers_in_a_sentence),
        editor_test(few_keys_are_bound_and_each_to_a_command),
        editor_test(hints_help_menus_and_sentences_show_the_keys_that_are_bound_now),
        editor_test(a_key_in_the_help_works_at_once),
        editor_test(the_hints_offer_a_new_room_the_pen_and_the_menu),
        editor_test(a_slip_gets_a_suggestion),
        editor_test(a_message_and_a_warning_each_get_a_line),
        editor_test(a_search_that_matches_everything_lists_no_separators),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
