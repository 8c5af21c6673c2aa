/* check --watch: a student's program as the editor's algorithm. */
#include "support/test.h"

#include <unistd.h>

#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"
#include "support/pty.h"
#include "teach/watch/watch.h"

static void watch(enum task task, const char *room, const char *script)
{
    static char shell[] = "sh";
    static char file[] = "program";
    static char *const command[] = {shell, file, NULL};
    static struct assignment assignment;
    assignment = (struct assignment){task, .program = {command, 100, 512}};
    write_file(file, script);
    open_text(room);
    modes_set_home(&editor.modes, task == TASK_AGENTS ? &watch_agents_mode : &watch_mode,
                   &assignment);
    finish_work();
}

TEST(a_wall_runs_it_again_and_so_does_a_key)
{
    watch(TASK_PATH, "A.B\n...\n", "echo path 0,0 1,0 2,0; printf 'hello \\033[2J' >&2");
    assert_contains(screen(), "The answer is right.");
    assert_contains(panel(), "hello ^[[2J");
    enter("wall 1,0");
    finish_work();
    assert_contains(screen(), "(1,0) is a wall");
    assert_int_equal(role_at(1, 0), ROLE_CRASH);
    write_file("program", "echo path 0,0 1,1 2,0");
    press("R");
    finish_work();
    assert_contains(screen(), "The answer is right.");
    write_file("program", "exit 7");
    press("R");
    finish_work();
    assert_contains(panel(), "It exited with status 7.");
}

TEST(one_step_is_in_the_singular)
{
    watch(TASK_PATH, "AB\n", "echo path 0,0 1,0");
    assert_contains(screen(), "1 step ");
    assert_lacks(screen(), "1 steps");
}

TEST(its_visits_are_played_and_the_first_wrong_one_is_the_difference)
{
    watch(TASK_WAVE, "A..B\n",
          "echo visit 3,0 2; echo visit 2,0 3; echo visit 1,0 5; echo visit 0,0 6; echo 6 5 3 2");
    press("Home . .");
    assert_int_equal(role_at(2, 0), ROLE_FRONTIER);
    assert_int_equal(role_at(1, 0), ROLE_FLOOR);
    press("<conflict next>");
    assert_point(editor.cursor, 1, 0);
    assert_int_equal(status().frame, 3);
    assert_contains(panel(), "At (1,0), yours has 5, and ours has 4.");
}

TEST(a_difference_is_marked_in_a_room_too_large_for_numbers)
{
    shell("wavefront solve flat --full | sed '/^$/,$d; 1d; s/^ *[0-9]* //; s/ 9 / 8 /' >answer;"
          "wavefront convert flat flat.room");
    watch(TASK_WAVE, read_file("flat.room"), "cat answer");
    press("<conflict next>");
    assert_contains(panel(), "yours has 8");
    assert_contains(screen(), " × ");
}

TEST(a_plan_is_played_to_its_fault)
{
    watch(TASK_AGENTS, "wavefront room 1\nagent: 0,0 1,0\nagent: 1,0 0,0\n\n..\n..\n",
          "echo path 0,0 1,0; echo path 1,0 0,0 -5,9");
    press("<conflict next>");
    assert_int_equal(status().frame, 1);
    assert_contains(panel(), "swap places");
}

TEST(nothing_but_the_command_line_starts_a_program)
{
    open_text("A.B\n");
    enter("rerun touch made");
    enter("rerun");
    assert_contains(screen(), "no program is being watched");
}

static int has_started(void)
{
    return access("started", F_OK) == 0;
}

TEST(a_program_that_hangs_leaves_the_keys_alive)
{
    pty_start("xterm-256color", "mkfifo gate; exec wavefront check path --watch --timeout 1000 -- "
                                "sh -c ': >started; cat gate'");
    pty_wait_for("The program is running");
    pty_wait_until(has_started, true);
    pty_send("\033");
    pty_wait_for("it was stopped");
    pty_send("q");
    assert_int_equal(pty_wait_for_exit(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_wall_runs_it_again_and_so_does_a_key),
        editor_test(one_step_is_in_the_singular),
        editor_test(its_visits_are_played_and_the_first_wrong_one_is_the_difference),
        editor_test(a_difference_is_marked_in_a_room_too_large_for_numbers),
        editor_test(a_plan_is_played_to_its_fault),
        editor_test(nothing_but_the_command_line_starts_a_program),
        pty_test(a_program_that_hangs_leaves_the_keys_alive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
