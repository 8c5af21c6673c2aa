/* Working in a folder: the list of rooms, the next file, and names for new ones. */
#include "support/test.h"

#include <sys/stat.h>

#include "support/editor.h"
#include "support/files.h"

static void make_rooms(void)
{
    REQUIRE(mkdir("rooms", 0700) == 0);
    write_file("rooms/room10.room", "A..........B\n");
    write_file("rooms/room2.room", "A..B\n");
    write_file("rooms/Room1.room", "A.B\n");
    write_file("rooms/room3.room", "wavefront room 9\n\nAB\n");
    write_file("rooms/notes.txt", "Nothing to see here.\n");
}

static void assert_in_order(const char *const *words)
{
    for (const char *at = screen(); *words; words++) {
        assert_contains(at, *words);
        at = strstr(at, *words);
    }
}

TEST(keys_go_through_a_folder_and_past_a_file_that_will_not_open)
{
    make_rooms();
    open_map("sample");
    enter("open rooms");
    assert_contains(screen(), "1/4 Room1.room");
    press("<previous>");
    assert_contains(screen(), "no previous file");
    press("<next> <next>");
    assert_contains(screen(), "2/4 room2.room");
    assert_contains(screen(), "room3.room:1");
    press("<next>");
    assert_contains(screen(), "4/4 room10.room");
    press("x <previous>");
    assert_contains(screen(), "Save the changes to room10.room?");
    press("y <previous>");
    assert_contains(screen(), "2/4 room2.room");
    assert_contains(read_file("rooms/room10.room"), "X");
}

TEST(a_file_that_was_opened_alone_leads_on_to_its_neighbours)
{
    make_rooms();
    open_map("rooms/room2.room");
    press("<previous>");
    assert_string_equal(editor.document.path, "rooms/Room1.room");
}

TEST(the_list_starts_at_the_present_file_and_puts_the_users_first)
{
    make_rooms();
    write_file("elsewhere.room", "AB\n");
    open_map("elsewhere.room");
    enter("open rooms/room2.room");
    press("o");
    assert_in_order((const char *[]){"Open a room", "Room1.room", "▶ room2.room", "room10.room",
                                     "Recent", "elsewhere.room", "Examples", NULL});
    assert_contains(screen(), "4x1");
    type("else");
    assert_lacks(screen(), "Examples");
    press("Enter");
    assert_string_equal(editor.document.name, "elsewhere.room");
}

TEST(typing_filters_the_list)
{
    write_file("quay.room", "AB\n");
    open_map("sample");
    press("o Down");
    assert_contains(screen(), "▶ sample");
    press("q u");
    assert_contains(screen(), "▶ quay.room");
    press("z Enter Down");
    assert_contains(screen(), "No room here has that");
    press("Ctrl-U q");
    assert_contains(screen(), "▶ quay.room");
    press("Esc");
    assert_int_equal(editor.focus, FOCUS_BOARD);
}

TEST(a_new_room_keeps_a_name_that_is_still_free)
{
    open_map("flat2.room");
    enter("new 3x1");
    press("x s");
    assert_contains(read_file("flat2.room"), ". X .");
    press("n");
    assert_string_equal(editor.document.path, "");
}

TEST(a_name_without_an_ending_is_offered_one)
{
    static const char *const cases[][2] = {
        {"<saveas> h a l l Enter", "hall.room"},
        {"<saveas> a . r o o m Enter", "a.room"},
        {": w Space c Enter", "c"},
    };
    open_map("sample");
    press("s");
    assert_contains(screen(), "my-room.room");
    press("Esc");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        press(cases[i][0]);
        assert_string_equal(editor.document.path, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(keys_go_through_a_folder_and_past_a_file_that_will_not_open),
        editor_test(a_file_that_was_opened_alone_leads_on_to_its_neighbours),
        editor_test(the_list_starts_at_the_present_file_and_puts_the_users_first),
        editor_test(typing_filters_the_list),
        editor_test(a_new_room_keeps_a_name_that_is_still_free),
        editor_test(a_name_without_an_ending_is_offered_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
