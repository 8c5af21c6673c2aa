/* The editor asks what strange symbols mean, and about a map whose image has changed. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

static void open_strange_map(void)
{
    open_text("A . B\n");
    write_file("a.csv", "2,0,1\n1,0,3\n");
    enter("open a.csv");
}

TEST(the_guess_is_previewed_and_enter_takes_it)
{
    open_strange_map();
    assert_contains(screen(), "What do the symbols mean?");
    assert_contains(screen(), "--legend 'start=2,goal=3'");
    assert_string_equal(rows(), "A . B\n");
    press("Enter");
    assert_string_equal(rows(), "A . X\nX . B\n");
    assert_contains(screen(), "read with --legend start=2,goal=3");
}

TEST(keys_change_the_roles_and_esc_changes_nothing)
{
    open_strange_map();
    press("g Down s");
    assert_contains(screen(), "The symbol 0 is in 2 cells, and only one can be the start");
    press("Right Enter");
    assert_string_equal(rows(), "B ? X\nX ? A\n");
    enter("open a.csv");
    press("w Esc");
    assert_string_equal(rows(), "B ? X\nX ? A\n");
    assert_lacks(screen(), "symbols mean");
}

TEST(open_takes_a_legend)
{
    open_strange_map();
    press("Esc");
    enter("open --legend 'goal=2, start=3' a.csv");
    assert_string_equal(rows(), "B . X\nX . A\n");
    enter("open --legend=wall=2,wall=3 a.csv");
    assert_string_equal(rows(), "X . X\nX . X\n");
}

TEST(an_image_changed_by_another_program_is_not_replaced_unasked)
{
    open_text(". X .\n");
    enter("saveas m.yaml");
    press("s");
    assert_contains(screen(), "Saved m.yaml");
    write_file("m.pgm", "P2 1 1 255 0");
    press("s");
    assert_contains(screen(), "m.yaml or its image has been changed");
    press("Esc");
    assert_string_equal(read_file("m.pgm"), "P2 1 1 255 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(the_guess_is_previewed_and_enter_takes_it),
        editor_test(keys_change_the_roles_and_esc_changes_nothing),
        editor_test(open_takes_a_legend),
        editor_test(an_image_changed_by_another_program_is_not_replaced_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
