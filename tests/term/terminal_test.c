/* The real program in a terminal. */
#include "support/test.h"

#include <signal.h>
#include <sys/wait.h>

#include "support/files.h"
#include "support/program.h"
#include "support/pty.h"

static void assert_quits_cleanly(const char *keys)
{
    assert_false(pty_is_restored());
    pty_send(keys);
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_true(pty_is_restored());
}

TEST(a_newcomer_draws_watches_and_saves)
{
    pty_start("xterm-256color", "exec wavefront hall.room");
    pty_wait_for("? help");
    pty_send(":resize 5x3\r\033OAb\033OD\033ODd\033OAd\033OD\033ODa+++ ");
    pty_wait_for("drive 4 of 4");
    pty_send("s");
    pty_wait_for("Saved hall.room");
    assert_quits_cleanly("q");
    assert_string_equal(read_file("hall.room"), "A . X . .\n. . X . B\n. . . . .\n");
}

static void drag(int button, struct point from, struct point to)
{
    pty_mouse_move(from);
    pty_mouse_button(button, true);
    pty_mouse_move(to);
    pty_mouse_button(button, false);
}

static void use_the_mouse(const char *term)
{
    write_file("row.room", "A...............\n...............B\n");
    pty_start(term, "exec wavefront row.room --panel");
    pty_wait_for("? help");
    struct point a = pty_wait_for(" A   ");
    a.x++;
    drag(1, (struct point){a.x + 6, a.y}, (struct point){a.x + 18, a.y});
    drag(3, (struct point){a.x + 12, a.y}, (struct point){a.x + 12, a.y});
    drag(1, a, (struct point){a.x + 3, a.y + 2});
    assert_quits_cleanly("sq");
    assert_string_equal(read_file("row.room"), "..XX.XX.........\n.A.............B\n");
}

TEST(the_mouse_works_under_xterm)
{
    use_the_mouse("xterm-256color");
}

TEST(the_mouse_works_under_tmux)
{
    use_the_mouse("tmux-256color");
}

TEST(a_lone_escape_cancels_and_does_not_quit)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_send("?");
    pty_wait_for("With the mouse");
    pty_send("\033");
    pty_wait_for("ready");
    assert_quits_cleanly("\033\033\033[1$Aq");
}

TEST(the_screen_follows_a_resize)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_resize(130, 40);
    assert_int_equal(pty_wait_for("o open").y, 39);
    pty_resize(18, 5);
    pty_wait_for("The window is too");
    assert_quits_cleanly("q");
}

TEST(plainer_terminals_show_the_same_numbers)
{
    static const struct {
        const char *term, *script;
        bool coloured;
    } terminals[] = {
        {"xterm-direct", "exec wavefront", true},
        {"xterm-256color", "COLORTERM=truecolor exec wavefront", true},
        {"tmux-256color", "exec wavefront --colors rgb", true},
        {"xterm-16color", "exec wavefront", true},
        {"screen", "LC_ALL=C exec wavefront", true},
        {"xterm-256color", "NO_COLOR=1 exec wavefront", false},
        {"vt100", "LC_ALL=C exec wavefront", false},
    };
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        pty_start(terminals[i].term, terminals[i].script);
        pty_wait_for("? help");
        pty_send(":seek 23\r");
        pty_wait_for("22  21  21  21  21  21");
        assert_int_equal(pty_coloured_cells() > 0, terminals[i].coloured);
        assert_quits_cleanly("q");
    }
}

TEST(keys_are_answered_while_the_planner_works)
{
    pty_start("xterm-256color", "exec wavefront warehouse --panel");
    pty_wait_for("? help");
    pty_send(":seek 999999999\r");
    pty_wait_for("working");
    pty_send("?");
    pty_wait_for("With the mouse");
    pty_send("\r\033");
    pty_wait_for("paused");
    assert_quits_cleanly("q");
}

TEST(the_editor_writes_pictures_and_movies)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_send(":seek 13\r:picture frame.txt\r");
    pty_wait_for("Wrote frame.txt");
    pty_send(":movie run.cast\r");
    pty_wait_for("Wrote run.cast");
    pty_send(":picture frame.txt\r");
    pty_wait_for("frame.txt already exists");
    assert_quits_cleanly("q");
    assert_contains(read_file("frame.txt"), "step 13");
}

TEST(a_map_can_be_piped_in)
{
    pty_start("xterm-256color", "echo A..B | wavefront -");
    pty_wait_for("standard input");
    pty_send("\033OF");
    pty_wait_for("drive 3 of 3");
    assert_quits_cleanly("q");
}

TEST(the_terminal_is_restored_after_a_signal)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_signal(SIGTERM);
    int status = pty_wait_for_exit();
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    assert_true(pty_is_restored());
}

TEST(the_terminal_is_restored_while_suspended)
{
    pty_start("xterm-256color", "set -m; wavefront; echo in the shell; read line; fg");
    pty_wait_for("? help");
    pty_send("\032");
    pty_wait_for("in the shell");
    assert_true(pty_is_restored());
    pty_send("\n");
    pty_wait_for("? help");
    assert_quits_cleanly("q");
}

TEST(a_closed_terminal_ends_the_program)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_hang_up();
    int status = pty_wait_for_exit();
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGHUP);
}

TEST(option_left_leaves_the_prompt_alone)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_send(":set title hal\033bl\r");
    pty_wait_for("is now \"hall\".");
}

TEST(a_reply_that_comes_after_the_last_key_does_not_reach_the_shell)
{
    pty_start("xterm-256color", "wavefront; echo in the shell; read line; echo \"got <$line>\"");
    /* The screen sees none of this, and so answers none of it. */
    for (const char *sent = ""; !sent || !strstr(sent, "help");)
        sent = pty_read_raw(-1);
    pty_send("q");
    pty_wait_until(pty_unread_bytes, 0);
    pty_send("\033]11;rgb:0000/0000/0000\033\\\033[0n\033[?62c\033[0n");
    pty_wait_for("in the shell");
    pty_send("typed\n");
    pty_wait_for("got <typed>");
}

TEST(an_unusable_terminal_gets_advice_that_works)
{
    static const char *const terms[][2] = {{"no-such-terminal", "export TERM=xterm-256color"},
                                           {"", "export TERM=xterm-256color"},
                                           {"dumb", "without a terminal"}};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        pty_start(terms[i][0], "exec wavefront");
        int status = pty_wait_for_exit();
        assert_int_equal(WEXITSTATUS(status), 2);
        assert_contains(pty_transcript(), terms[i][1]);
        assert_true(pty_is_restored());
    }
}

TEST(ctrl_c_prints_the_best_plan_so_far)
{
    pty_start("xterm-256color", "exec wavefront agents doorway --solver best --time 9999");
    pty_wait_for("Ctrl-C stops here");
    pty_send("\003");
    pty_wait_for("sum of costs");
    assert_int_equal(pty_wait_for_exit(), 0);
}

TEST(long_work_draws_a_bar_and_wipes_it)
{
    pty_start("xterm-256color", "exec wavefront agents doorway --solver best --time 9999");
    pty_wait_for("[            ]   0%  cost");
    pty_send("\003");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_contains(pty_screen(), "sum of costs");
    assert_lacks(pty_screen(), "stops here");

    pty_start("xterm-256color", "exec wavefront agents doorway --roam --ticks 999999999");
    pty_wait_for("0%  tick ");
    pty_send("\003");
    pty_wait_for_exit();
}

static void begin_movie_of_big_room(void)
{
    pty_start("xterm-256color", "exec wavefront big.room");
    pty_wait_for("? help");
    pty_send(":movie run.cast\r");
    pty_wait_for("recording");
}

TEST(esc_and_ctrl_c_stop_a_movie_and_leave_no_file)
{
    /* Each key comes behind another, as from a user who is drumming on the keyboard. */
    static const char *const keys[] = {"x\033", "x\003"};
    shell("wavefront generate maze --size 1001x1001 -o big.room");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        begin_movie_of_big_room();
        pty_send(keys[i]);
        pty_wait_for("Cancelled");
        pty_send("q");
        assert_int_equal(pty_wait_for_exit(), 0);
        assert_lacks(shell("ls -A")->out, "run.cast");
    }
}

TEST(keys_that_are_typed_during_long_work_come_after_it)
{
    shell("wavefront generate maze --size 201x201 -o big.room");
    begin_movie_of_big_room();
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_contains(shell("ls -A")->out, "run.cast");
}

TEST(a_subcommand_that_takes_long_shows_a_bar_and_wipes_it)
{
    shell("wavefront generate micromouse -o maze.txt && mkfifo gate");
    pty_start("xterm-256color", "wavefront mouse maze.txt --timeout 600 -- cat gate");
    pty_wait_for("maze 1 of 1");
    shell(": >gate");
    pty_wait_for("Solved 0 of 1");
    pty_wait_for_exit();
    assert_contains(pty_screen(), "first arrival");
    assert_lacks(pty_screen(), "maze 1 of 1");
}

TEST(a_new_room_has_the_rules_of_the_assignment_that_is_watched)
{
    pty_start("xterm-256color", "exec wavefront check path --moves 4 --watch -- echo no path");
    pty_wait_for("? help");
    pty_resize(130, 24);
    pty_wait_for("no diagonals");
    pty_send(":new 5x5\r");
    pty_wait_for("check path · no diagonals · 5x5");
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
}

TEST(a_map_can_be_pasted)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_send("\033[200~#S #\r# E#\r\033[201~");
    pty_wait_for("Pasted a 4x2 maze");
}

TEST(a_paste_that_never_ends_is_dropped_and_the_keys_work_again)
{
    pty_start("xterm-256color", "exec wavefront");
    pty_wait_for("? help");
    pty_send("\033[200~#S #\r# E#\r");
    pty_wait_for("the paste broke off");
    pty_send(".");
    pty_wait_for("marked");
    assert_contains(pty_screen(), "diagonals  sample");
}

TEST(f2_opens_the_menu_on_the_linux_console)
{
    pty_start("linux", "exec wavefront");
    pty_wait_for("? help");
    pty_send("\033[[B");
    pty_wait_for("Save as");
}

TEST(combining_marks_stay_on_their_letters)
{
    pty_start("xterm-256color",
              "exec wavefront --title 'Cafe\u0301 Vie\u0323\u0302t \u0E19\u0E49\u0E33!'");
    pty_wait_for("Cafe\u0301 Vie\u0323\u0302t \u0E19\u0E49\u0E33!");
    pty_send(":set title Cafe Viet\r");
    pty_wait_for("(unsaved)");
    pty_wait_for("Cafe Viet  ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_newcomer_draws_watches_and_saves),
        pty_test(the_mouse_works_under_xterm),
        pty_test(the_mouse_works_under_tmux),
        pty_test(a_lone_escape_cancels_and_does_not_quit),
        pty_test(the_screen_follows_a_resize),
        pty_test(plainer_terminals_show_the_same_numbers),
        pty_test(keys_are_answered_while_the_planner_works),
        pty_test(the_editor_writes_pictures_and_movies),
        pty_test(a_map_can_be_piped_in),
        pty_test(the_terminal_is_restored_after_a_signal),
        pty_test(the_terminal_is_restored_while_suspended),
        pty_test(a_closed_terminal_ends_the_program),
        pty_test(option_left_leaves_the_prompt_alone),
        pty_test(a_reply_that_comes_after_the_last_key_does_not_reach_the_shell),
        pty_test(an_unusable_terminal_gets_advice_that_works),
        pty_test(ctrl_c_prints_the_best_plan_so_far),
        pty_test(long_work_draws_a_bar_and_wipes_it),
        pty_test(esc_and_ctrl_c_stop_a_movie_and_leave_no_file),
        pty_test(keys_that_are_typed_during_long_work_come_after_it),
        pty_test(a_subcommand_that_takes_long_shows_a_bar_and_wipes_it),
        pty_test(a_new_room_has_the_rules_of_the_assignment_that_is_watched),
        pty_test(a_map_can_be_pasted),
        pty_test(combining_marks_stay_on_their_letters),
        pty_test(a_paste_that_never_ends_is_dropped_and_the_keys_work_again),
        pty_test(f2_opens_the_menu_on_the_linux_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
