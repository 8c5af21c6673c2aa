/* Whatever ends the editor or spoils a save, the work and the terminal are still there. */
#include "support/test.h"

#include <glob.h>
#include <signal.h>
#include <sys/wait.h>

#include "support/files.h"
#include "support/program.h"
#include "support/pty.h"

static int count_copies(void)
{
    glob_t found;
    int count = glob(".user/wavefront/*.room", 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void start(const char *arguments, const char *awaited)
{
    char script[256];
    TEXT_FORMAT(script, "ulimit -c 0; exec wavefront %s", arguments);
    pty_start("xterm-256color", script);
    pty_wait_for(awaited);
}

static void edit_hall(void)
{
    write_file("hall.room", "A . B\n");
    start("hall.room", "? help");
    pty_send("x");
    pty_wait_for("(unsaved)");
}

static void assert_hall_is_restored(void)
{
    assert_string_equal(read_file("hall.room"), "A . B\n");
    start("hall.room", "changes to hall.room. Restore them?");
    pty_send("ysq");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_string_equal(read_file("hall.room"), "A X B\n");
    assert_int_equal(count_copies(), 0);
}

TEST(a_map_with_strange_symbols_is_asked_about_at_the_start)
{
    write_file("a.csv", "7,0,8\n");
    start("a.csv", "What do the symbols mean?");
    pty_send("\r:saveas\rb.room\rq");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_string_equal(read_file("b.room"), "A . B\n");
}

TEST(a_hang_up_or_sigterm_keeps_even_the_last_edit)
{
    edit_hall();
    pty_hang_up();
    pty_wait_for_exit();
    assert_hall_is_restored();

    edit_hall();
    pty_signal(SIGTERM);
    pty_wait_for_exit();
    assert_hall_is_restored();
}

TEST(work_survives_a_crash_and_so_does_the_terminal)
{
    static const int signals[] = {SIGKILL, SIGSEGV, SIGABRT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        edit_hall();
        pty_wait_until(count_copies, 1);
        pty_signal(signals[i]);
        assert_int_not_equal(pty_wait_for_exit(), 0);
        assert_true(signals[i] == SIGKILL || pty_is_restored());
        assert_hall_is_restored();
    }
}

TEST(the_offer_can_be_put_off_and_no_one_key_deletes_the_work)
{
    edit_hall();
    pty_signal(SIGTERM);
    pty_wait_for_exit();
    start("", "Restore them?");
    pty_send("\003q");
    pty_wait_for_exit();
    start("other.room", "other.room is a new file");
    pty_send(":recover\r");
    pty_wait_for("hall.room");
    pty_send("n");
    pty_wait_for("There is no other copy");
    pty_send("n");
    pty_wait_for("The work is kept");
    assert_int_equal(count_copies(), 1);
    pty_send(":recover\r");
    pty_wait_for("Restore them?");
    pty_send("nyq");
    pty_wait_for_exit();
    assert_int_equal(count_copies(), 0);
}

TEST(saving_undoing_or_discarding_leaves_nothing_behind)
{
    edit_hall();
    pty_wait_until(count_copies, 1);
    pty_send("u");
    pty_wait_until(count_copies, 0);
    pty_send("x");
    pty_wait_until(count_copies, 1);
    pty_send("\003n");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_true(pty_is_restored());
    assert_string_equal(shell("ls .user/wavefront")->out, "recent\n");
}

/* The first is suspended, and so still holds its copy, while the second runs. */
TEST(two_editors_on_one_file_keep_a_copy_each)
{
    write_file("hall.room", "A . . . B\n");
    pty_start("xterm-256color", "set -m; wavefront hall.room; sh -c 'echo $$ >second; exec "
                                "wavefront hall.room'; kill -9 %1; wait; exit 0");
    pty_wait_for("? help");
    pty_send(":wall 1,0\r");
    pty_wait_until(count_copies, 1);
    pty_send(":set title first\r");
    pty_wait_for("is now \"first");
    pty_send("\032");
    pty_wait_for("hall.room \n");
    pty_wait_for("? help");
    assert_lacks(pty_screen(), "Restore");
    pty_send(":wall 3,0\r");
    pty_wait_until(count_copies, 2);
    shell("kill -9 $(cat second)");
    pty_wait_for_exit();
    assert_string_equal(shell("cat .user/wavefront/*.room | grep X | sort")->out,
                        "A . . X B\nA X . . B\n");
}

TEST(restored_work_does_not_silently_replace_a_newer_file)
{
    edit_hall();
    write_file("hall.room", "A . . B\n");
    pty_signal(SIGTERM);
    pty_wait_for_exit();
    start("hall.room", "Restore them?");
    pty_send("ys");
    pty_wait_for("has been changed by another program");
}

TEST(a_copy_that_failed_is_tried_again_at_the_end)
{
    shell("mkdir -p .user; touch .user/wavefront");
    write_file("hall.room", "A . B\n");
    start("hall.room --config /dev/null", "? help");
    pty_send("x");
    pty_wait_for("will not survive a crash");
    shell("rm .user/wavefront");
    pty_signal(SIGTERM);
    pty_wait_for_exit();
    assert_hall_is_restored();
}

TEST(a_plan_is_saved_though_nobody_reads_the_report)
{
    shell(
        "wavefront generate random --size 64x64 -o open.room; for solver in live 'best --time 0'; "
        "do "
        "wavefront agents open.room -n 600 --json --plan \"${solver%% *}\" --solver $solver | "
        "true; done");
    assert_contains(read_file("live"), "\n1:(");
    assert_contains(read_file("best"), "\n1:(");
}

TEST(a_full_disk_is_reported_and_spares_the_old_file)
{
    write_file("hall.room", "A . B\n");
    /* Without a folder for it, TSan does not write the file of its own that would end it here. */
    pty_start("xterm-256color", "ulimit -f 0; TMPDIR=absent exec wavefront hall.room");
    pty_wait_for("? help");
    pty_send("x");
    pty_wait_for("unsaved work will not survive a crash");
    pty_send("s");
    pty_wait_for("cannot save hall.room: File too large");
    assert_contains(pty_screen(), "(unsaved)");
    assert_string_equal(read_file("hall.room"), "A . B\n");
}

TEST(escape_sequences_are_shown_as_text)
{
    write_file("a\033[2J.room", "title: b\033]0;x\a\nA.B\n");
    start("a*.room", "a^[[2J.room");
    pty_resize(130, 24);
    pty_wait_for("b^[]0;x^G");
    pty_send("\033[200~!\a\302\233\033[201~");
    pty_wait_for("the pasted room:1:");
    assert_contains(shell("cp a*.room b.room; for f in a*.room; do echo '!' >>\"$f\"; done; "
                          "wavefront solve a*.room")
                        ->err,
                    "a^[[2J.room");
    assert_lacks(shell("wavefront sheet b.room 2>&1; wavefront picture b.room -o a.txt; cat "
                       "sheets/*.txt a.txt")
                     ->out,
                 "\033");
}

TEST(a_config_file_holds_settings_and_keys)
{
    shell("mkdir -p .user/wavefront");
    write_file(
        ".user/wavefront/config",
        "# mine\n:set speed 30\nquit\nset moves 4\nbind F2 step 3\nunbind x\nbind Hyper-Q step\n");
    start("--panel", ":quit");
    assert_contains(pty_screen(), "config:3:");
    assert_contains(pty_screen(), "Wavefront · diagonals");
    pty_send("\033OQ");
    pty_wait_for("ring 4 of 24");
    pty_wait_for("30/s");
    pty_send("x");
    pty_wait_for("The key x does nothing");
    pty_send("n");
    pty_resize(130, 24);
    pty_wait_for("no diagonals · 16x9");
    start("--panel --speed 2 --config /dev/null", "2/s");
    assert_lacks(pty_screen(), "config");
}

TEST(running_out_of_memory_is_a_message)
{
    /* The sanitizers cannot start within such a limit. */
    if (shell("ulimit -v 200000; wavefront --version")->status != 0)
        skip();
    assert_refused("{ echo 'P5 8192 8192 255'; head -c 67108864 /dev/zero; } | (ulimit -v 200000; "
                   "wavefront solve - --invert --from 0,0 --to 9,9)",
                   "out of memory");
    pty_start("xterm-256color", "ulimit -v 200000; exec wavefront");
    pty_wait_for("? help");
    pty_send(":new 8192x8192\r");
    pty_wait_for("memory");
    pty_send(":q!\r");
    assert_int_equal(pty_wait_for_exit(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_map_with_strange_symbols_is_asked_about_at_the_start),
        pty_test(a_hang_up_or_sigterm_keeps_even_the_last_edit),
        pty_test(work_survives_a_crash_and_so_does_the_terminal),
        pty_test(the_offer_can_be_put_off_and_no_one_key_deletes_the_work),
        pty_test(saving_undoing_or_discarding_leaves_nothing_behind),
        pty_test(two_editors_on_one_file_keep_a_copy_each),
        pty_test(restored_work_does_not_silently_replace_a_newer_file),
        pty_test(a_copy_that_failed_is_tried_again_at_the_end),
        pty_test(a_plan_is_saved_though_nobody_reads_the_report),
        pty_test(a_full_disk_is_reported_and_spares_the_old_file),
        pty_test(escape_sequences_are_shown_as_text),
        pty_test(a_config_file_holds_settings_and_keys),
        pty_test(running_out_of_memory_is_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
