/* Runs the examples of the README, the docs and the manual, as they are written there. */
#include "support/test.h"

#include "cli/cli.h"
#include "support/files.h"
#include "support/program.h"
#include "support/pty.h"

static char page[1 << 16];

static bool opens_editor(const char *command)
{
    const char *arguments = command + strlen("wavefront ");
    if (text_starts_with(arguments, "lesson "))
        return arguments[strlen("lesson ") + strspn(arguments + strlen("lesson "), " ")] != '#';
    for (const struct subcommand *const *each = subcommands + 1; *each; each++)
        if (text_starts_with(arguments, (*each)->name))
            return false;
    return true;
}

/* The examples of marking and checking have faults to find, and so exit 1. */
static void run_example(const char *command)
{
    char script[512];
    if (text_starts_with(command, "wavefront ") && opens_editor(command) &&
        !strstr(command, " -o ")) {
        TEXT_FORMAT(script, "exec %s", command);
        pty_start("xterm-256color", script);
        pty_wait_for(strstr(command, "lesson") ? "Enter next" : "/ menu");
        pty_send("q");
        assert_int_equal(pty_wait_for_exit(), 0);
        return;
    }
    const struct shell_run *run = shell(command);
    bool lacks_library = strstr(run->err, "built without") != NULL;
    bool finds_faults = text_starts_with(command, "wavefront mark") ||
                        strstr(command, "-- python3 planner") || strstr(command, "--function");
    if (run->status != finds_faults && !lacks_library)
        STOP("%s\nexits %d: %s%s", command, run->status, run->out, run->err);
}

/* Runs the lines that begin with the prefix and then "wavefront", and all in "```sh" blocks. */
static int run_examples(const char *file, const char *prefix)
{
    char *rest = NULL;
    int count = 0;
    bool in_block = false;
    TEXT_FORMAT(page, "%s", read_file(source_path(file)));
    for (char *line = strtok_r(page, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        bool is_example =
            text_starts_with(line, prefix) && text_starts_with(line + strlen(prefix), "wavefront ");
        const char *command = is_example ? line + strlen(prefix) : text_trim(line);
        if (text_starts_with(command, "```")) {
            in_block = text_equal(command, "```sh");
        } else if (is_example || in_block) {
            run_example(command);
            count++;
        }
    }
    return count;
}

/* The text from `first` up to `end`. */
static const char *part_of(const char *file, const char *first, const char *end)
{
    const char *from = strstr(read_file(source_path(file)), first);
    REQUIRE(from && strstr(from, end));
    TEXT_FORMAT(page, "%.*s", (int)(strstr(from, end) - from), from);
    return page;
}

TEST(the_examples_of_the_readme_work)
{
    assert_true(run_examples("README", "    ") >= 5);
    write_file("shown", part_of("README", "     7  6", "\n   Walls"));
    write_file("room", ".......\n...X...\nA..X.B.\n...X...\n.......\n");
    assert_int_equal(shell("wavefront solve room --field | sed 's/^/    /' | cmp - shown")->status,
                     0);
}

TEST(the_examples_of_the_manual_work)
{
    assert_true(run_examples("man/wavefront.1.in", ".Dl ") >= 2);
    write_file("config", part_of("man/wavefront.1.in", "set theme", ".Ed"));
    pty_start("xterm-256color", "exec wavefront --config config");
    pty_wait_for("? help");
    assert_lacks(pty_screen(), "config");

    write_file("shown", part_of("man/wavefront-room.5", "wavefront room 1\ntitle", ".Ed"));
    assert_contains(shell("sed 's/^\\\\&//' shown | wavefront solve -")->out, "7 steps");
}

TEST(every_option_is_in_the_reference)
{
    const struct shell_run *run = shell(
        "sed -n 's/\\\\&//g; s/\\\\-/-/g; s/^.It Sy //p' \"${WAVEFRONT%/*}\"/man/*reference.1 | "
        "grep -o -e '--[a-z-]*' | sort -u >listed; "
        "wavefront --help all | grep -o -e '^  --[a-z-]*' | tr -d ' ' | sort -u >offered; "
        "test -s offered && comm -13 listed offered");
    assert_int_equal(run->status, 0);
    assert_string_equal(run->out, "");
}

TEST(the_examples_for_students_work)
{
    assert_true(run_examples("docs/algorithms.md", "    ") >= 10);
}

TEST(the_examples_for_teachers_work)
{
    assert_true(run_examples("docs/assignments.md", "    ") >= 2);
    assert_true(run_examples("docs/teaching.md", "    ") >= 8);
    write_file("own", part_of("docs/teaching.md", "title: Our", "```"));
    run_example("wavefront lesson own");
}

static const char *complete(const char *words)
{
    char script[512];
    TEXT_FORMAT(
        script,
        "bash -c '. \"${WAVEFRONT%%/*}/completion/wavefront\"; COMP_WORDS=(wavefront %s); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _wavefront; printf \"%%s|\" \"${COMPREPLY[@]}\"'",
        words);
    return shell(script)->out;
}

TEST(bash_completes_subcommands_options_values_and_files)
{
    write_file("my hall.room", "");
    assert_string_equal(complete("sol"), "solve|");
    assert_string_equal(complete("solve --cor"), "--corners|");
    assert_string_equal(complete("solve --corners s"), "squeeze|");
    assert_string_equal(complete("agents --solver = b"), "best|");
    assert_string_equal(complete("solve m"), "maze|my hall.room|");
    assert_string_equal(complete("lesson as"), "astar|");
}

TEST(the_examples_for_robots_work)
{
    output_of("ln -s '%s' examples", source_path("examples"));
    assert_true(run_examples("docs/robots.md", "    ") >= 11);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_examples_of_the_readme_work),
        scratch_test(the_examples_of_the_manual_work),
        scratch_test(every_option_is_in_the_reference),
        scratch_test(the_examples_for_students_work),
        scratch_test(the_examples_for_teachers_work),
        scratch_test(bash_completes_subcommands_options_values_and_files),
        scratch_test(the_examples_for_robots_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
