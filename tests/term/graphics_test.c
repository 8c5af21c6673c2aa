/* Pixels in the terminal: when they are used, what is sent, and that none are left behind. */
#include "support/test.h"

#include "support/files.h"
#include "support/pty.h"
#include "term/probe.h"

#define KITTY_PICTURE "\033_Ga=T"
#define SIXEL_PICTURE "\033Pq"
#define GO_HOME "\033[1;1H"

static enum graphics choose_after(const char *const *reports)
{
    struct probe probe = {.has_asked = true};
    for (; *reports; reports++)
        probe_hear(&probe, *reports);
    return probe_choose(&probe, GRAPHICS_AUTO);
}

TEST(pixels_are_used_only_when_the_terminal_has_said_so)
{
    assert_int_equal(choose_after((const char *[]){"[6;20;10t", "_Gi=31;OK", "[?62;4c", NULL}),
                     GRAPHICS_KITTY);
    assert_int_equal(choose_after((const char *[]){"[6;20;10t", "[?1;0;256S", "[?62;4;22c", NULL}),
                     GRAPHICS_SIXEL);
    assert_int_equal(choose_after((const char *[]){"[6;20;10t", "[?1;0;16S", "[?62;4;22c", NULL}),
                     GRAPHICS_OFF);
    assert_int_equal(
        choose_after((const char *[]){"[6;20;10t", "_Gi=31;ENOTSUPPORTED", "[?4;42c", NULL}),
        GRAPHICS_OFF);
    assert_int_equal(choose_after((const char *[]){"[6;9999;9999t", "_Gi=31;OK", NULL}),
                     GRAPHICS_OFF);
}

static void start(const char *term, const char *script)
{
    pty_start(term, script);
    pty_give_pixels(80, 24, (struct point){10, 20});
}

TEST(a_multiplexer_is_not_asked)
{
    start("tmux-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_lacks(pty_transcript(), "\033_G");
}

TEST(kitty_gets_pictures_once_it_has_answered_and_none_are_left)
{
#ifdef HAVE_CAIRO
    start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    assert_contains(pty_transcript(), "a=q");
    assert_lacks(pty_transcript(), KITTY_PICTURE);
    pty_send("\033_Gi=31;OK\033\\");
    pty_wait_for_bytes(KITTY_PICTURE);
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
    const char *last = pty_transcript();
    for (const char *next; (next = strstr(last + 1, KITTY_PICTURE)) != NULL;)
        last = next;
    assert_contains(last, "\033_Ga=d,d=I");
    assert_true(pty_is_restored());
#else
    start("xterm-256color", "exec wavefront --graphics kitty");
    pty_wait_for("built without cairo");
#endif
}

#ifdef HAVE_CAIRO
static long value_of(const char *command, const char *key)
{
    const char *found = strstr(command, key);
    REQUIRE(found && found < strchr(command, ';'));
    return strtol(found + strlen(key), NULL, 10);
}
#endif

TEST(each_kitty_image_has_its_own_placement_and_its_size_in_characters)
{
#ifdef HAVE_CAIRO
    start("xterm-256color", "exec wavefront --graphics kitty");
    pty_wait_for_bytes("\033[?2026l");
    int images = 0;
    for (const char *at = pty_transcript(); (at = strstr(at + 1, KITTY_PICTURE)); images++) {
        assert_int_equal(value_of(at, ",p="), value_of(at, ",i="));
        assert_int_equal(value_of(at, ",c=") * 10, value_of(at, ",s="));
        assert_int_equal(value_of(at, ",r=") * 20, value_of(at, ",v="));
    }
    assert_true(images > 0);
#else
    skip();
#endif
}

TEST(sixel_follows_the_mouse_and_can_be_switched_off)
{
#ifdef HAVE_SIXEL
    write_file("a.room", "A...\n...B\n");
    start("xterm-256color", "exec wavefront a.room --graphics sixel --no-panel");
    pty_wait_for_bytes(SIXEL_PICTURE);
    pty_mouse_move((struct point){32, 14});
    pty_mouse_button(1, true);
    pty_mouse_button(1, false);
    pty_send(":set graphics off\rs");
    pty_wait_for("Saved a.room");
    assert_string_equal(read_file("a.room"), "A...\n.X.B\n");
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
#else
    start("xterm-256color", "exec wavefront --graphics sixel");
    pty_wait_for("there are no pictures");
#endif
}

/* Curses moves from where it believes the cursor to be, so text would land on the wrong row. */
TEST(a_picture_leaves_the_cursor_where_curses_left_it)
{
#ifdef HAVE_CAIRO
    start("xterm-256color", "exec wavefront --graphics kitty");
    pty_wait_for_bytes(GO_HOME "\033[?2026l");
    assert_true(strstr(pty_transcript(), GO_HOME) < strstr(pty_transcript(), "\033[?2026h"));
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(pixels_are_used_only_when_the_terminal_has_said_so),
        pty_test(a_multiplexer_is_not_asked),
        pty_test(kitty_gets_pictures_once_it_has_answered_and_none_are_left),
        pty_test(each_kitty_image_has_its_own_placement_and_its_size_in_characters),
        pty_test(sixel_follows_the_mouse_and_can_be_switched_off),
        pty_test(a_picture_leaves_the_cursor_where_curses_left_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
