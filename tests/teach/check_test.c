/* wavefront check, on tests/programs/planner.c and its mutants, and on programs that misbehave. */
#include "support/test.h"

#include <errno.h>
#include <jansson.h>
#include <signal.h>

#include "support/files.h"
#include "support/program.h"

/* No test may hang on the speed of the machine. */
#define CHECK "wavefront check --timeout 100 "

TEST(a_right_planner_passes_each_task)
{
    static const char *const tasks[] = {"wave", "path", "cheapest", "agents"};
    for (int i = 0; i < COUNT_OF(tasks); i++)
        assert_contains(output_of(CHECK "%s -- planner %s && echo fine", tasks[i], tasks[i]),
                        "fine");
    assert_contains(output_of(CHECK "agents --optimal --seed 5 -- planner agents && echo fine"),
                    "fine");
    assert_contains(output_of(CHECK "wave --moves 4 -- planner wave moves && echo fine"), "fine");
    assert_contains(output_of(CHECK "path --corners squeeze -- planner path squeeze && echo fine"),
                    "fine");
}

/* The first failure of a run's JSON must have those words, and so many cells in its room. */
static void assert_first_failure(const char *script, const char *words, int cells)
{
    const struct shell_run *run = shell(script);
    json_t *report = json_loads(run->out, 0, NULL);
    json_t *test = NULL;
    size_t index;
    if (run->status != 1 || !report)
        STOP("%s\nexits %d: %s%s", script, run->status, run->out, run->err);
    json_array_foreach(json_object_get(report, "tests"), index, test)
    {
        if (json_object_get(test, "room"))
            break;
    }
    const char *message = json_string_value(json_object_get(test, "message"));
    if (!strstr(message, words))
        STOP("%s\nsays: %s", script, message);
    write_file("smallest.room", json_string_value(json_object_get(test, "room")));
    json_decref(report);

    report = json_loads(shell("wavefront info smallest.room --json")->out, 0, NULL);
    if (json_integer_value(json_object_get(report, "width")) *
            json_integer_value(json_object_get(report, "height")) !=
        cells)
        STOP("%s\nshrinks to:\n%s", script, read_file("smallest.room"));
    json_decref(report);
}

TEST(every_mutant_is_caught_named_and_shrunk)
{
    static const struct {
        const char *task, *bug, *options, *words;
        int cells;
    } mutants[] = {
        {"wave", "swapped", "", "x and y are swapped", 2},
        {"wave", "square", "", "not square", 3},
        {"wave", "wrap", "", "-1 wraps round", 3},
        {"wave", "edge", "", "is never reached", 3},
        {"wave", "squeeze", "", "squeezes between corners", 4},
        {"wave", "moves", "", "wrong moves", 4},
        {"wave", "", "--moves 4", "the rules have no diagonals", 4},
        {"wave", "", "--goal-value 0", "begin with the wrong one", 2},
        {"wave", "a-on-b", "", "A on B", 1},
        {"wave", "no-path", "", "no path", 3},
        {"path", "swapped", "", "x and y are swapped", 2},
        {"path", "square", "", "not square", 2},
        {"path", "wrap", "", "-1 wraps round", 3},
        {"path", "edge", "", "is never reached", 2},
        {"path", "squeeze", "", "squeezes between corners", 4},
        {"path", "", "--corners avoid", "cuts corners", 4},
        {"path", "moves", "", "wrong moves", 4},
        {"path", "a-on-b", "", "A on B", 1},
        {"path", "no-path", "", "no path", 3},
        {"path", "stack", "", "legal but not shortest", 9},
        {"cheapest", "first-seen", "", "B is first seen", 4},
        {"cheapest", "terrain", "", "terrain is ignored", 6},
        {"cheapest", "flat", "", "counted as 1", 4},
        {"agents", "swaps", "", "swaps between agents", 2},
        {"agents", "parked", "", "has arrived is forgotten", 8},
        {"agents", "dawdle", "--optimal", "legal but not cheapest", 2},
    };
    for (int i = 0; i < COUNT_OF(mutants); i++) {
        char script[256];
        TEXT_FORMAT(script, CHECK "%s %s --json -- planner %s %s", mutants[i].task,
                    mutants[i].options, mutants[i].task, mutants[i].bug);
        assert_first_failure(script, mutants[i].words, mutants[i].cells);
    }
    assert_first_failure("wavefront check path --json -- planner path hopeless", "grows too fast",
                         48 * 48);
}

TEST(a_bug_that_shows_in_few_rooms_is_caught)
{
    static const char *const mutants[][2] = {
        {"path", "squeeze-one-way"}, {"cheapest", "rounded"}, {"cheapest", "never-improves"}};
    for (int i = 0; i < COUNT_OF(mutants); i++)
        assert_contains(output_of(CHECK "%s -- planner %s %s; echo status $?", mutants[i][0],
                                  mutants[i][0], mutants[i][1]),
                        "status 1");
}

TEST(a_failure_is_shown_beside_a_right_answer_and_can_be_kept)
{
    const struct shell_run *run = shell(CHECK "path --keep kept -- planner path squeeze");
    assert_contains(run->out,
                    "    Its input    The room    Your steps\n    2 2           A  X        0  X\n"
                    "    0 0 1 1       X  B        X [1]\n");
    assert_contains(run->out, "    Your answer     path 0,0 1,1\n    A right answer  no path\n");
    assert_contains(output_of(CHECK "path kept -- planner path squeeze"), "Passed 0 of 1.");
    assert_contains(output_of(CHECK "path kept sample -- planner path"), "Passed 2 of 2.");
}

static const char *verdict_on(const char *task, const char *printed)
{
    write_file("r.room", "A.\n.B\n");
    write_file("printed", printed);
    return output_of(CHECK "%s r.room --json -- cat printed", task);
}

TEST(rooms_with_different_rules_are_refused_since_no_program_could_pass)
{
    write_file("four.room", "moves: 4\nA..\n..B\n");
    write_file("eight.room", "A..\n..B\n");
    assert_refused("wavefront check path four.room eight.room -- true", "has other rules");
    assert_int_equal(shell("wavefront check path four.room eight.room --moves 4 -- true")->status,
                     1);
}

TEST(an_answer_is_found_among_the_log)
{
    assert_contains(verdict_on("path", "Width? Rows? path 0,0 1,1\n"), "passed");
    assert_contains(verdict_on("path", "I am lost\n"), "It printed:\\nI am lost");
    assert_contains(verdict_on("path", "path length 1\nPath: [(0, 0), (1, 1)]\r\n7 7\n"), "passed");
    assert_contains(verdict_on("path", "path (0,0) -> (1,1)"), "passed");
    assert_contains(verdict_on("wave", "2\nvisit 1,1 2\nring 1 2\n[3, 3]\n[3, 2]\n1 2 3\n"),
                    "passed");
    assert_contains(verdict_on("path", "path 0,0 1,1\nno path\n"), "both a path and 'no path'");
    assert_contains(verdict_on("path", "path [np.int64(0)]\n"), "line 'path [np.int64(0)]' is");
    assert_contains(verdict_on("path", "path 0,0 999999999,-999999999\n"), "outside the room");
}

TEST(a_program_that_misbehaves_is_stopped_with_all_that_it_started)
{
    write_file("r.room", "AB\n");
    assert_contains(output_of(CHECK "path r.room -- yes"), "stopped for printing");
    assert_contains(output_of(CHECK "path r.room -- sh -c 'kill -SEGV $$'"), "signal 11");
    const char *report = output_of("wavefront check path --timeout 0.05 -- tail -f /dev/null");
    assert_contains(report, "loops for ever");
    assert_contains(report, "more tests were not tried");
    /* Its input is more than a pipe holds. */
    assert_contains(output_of("wavefront generate maze --size 301x301 -o big.room\n" CHECK
                              "wave big.room -- true"),
                    "printed no numbered rows");
#ifdef __linux__
    assert_contains(
        output_of(CHECK "path r.room --json --max-memory 20 -- sh -c 'tail /dev/zero; true'"),
        "more than 20 MB of memory");
    write_file("escape", "mkfifo ready; (setsid sh -c 'echo $$ >ready; exec tail -f /dev/null' &)\n"
                         "cat ready >escaped; echo path 0,0 1,0\n");
    assert_contains(output_of(CHECK "path r.room -- sh escape"), "Passed 1 of 1");
    assert_true(kill((pid_t)strtol(read_file("escaped"), NULL, 10), 0) != 0 && errno == ESRCH);
#endif
}

TEST(what_it_prints_stays_text_and_no_shell_reads_its_command)
{
    write_file("r.room", "AB\n");
    write_file("loud", "printf 'x\\033[2J\\377\\0y' >&2; exit 3\n");
    assert_contains(output_of(CHECK "path r.room -- sh loud"), "\"x^[[2J\xEF\xBF\xBD?y\"");
    assert_contains(output_of(CHECK "path r.room --json -- sh loud"), "\"status\":\"crashed\"");
    assert_refused(CHECK "path -- 'touch made'", "no shell reads the command");
    assert_refused(CHECK "path", "which program?");
    assert_refused(CHECK "pth -- true", "the task: ");
    assert_refused(CHECK "agents sample -- true", "sample: the room has no agents");
    assert_refused(CHECK "path --optimal -- true", "is for the task agents");
}

TEST(a_program_that_never_finds_a_path_is_accused_of_nothing_else)
{
    const char *out = shell("wavefront check path --moves 4 first-steps -- echo no path")->out;
    assert_contains(out, "The smallest room in which it fails is 2x1.");
    assert_lacks(out, "It looks as if");
}

TEST(the_starters_read_the_room_and_only_lack_the_planning)
{
    static const char *const tasks[] = {"wave", "path", "cheapest", "agents"};
    for (int i = 0; i < COUNT_OF(tasks); i++) {
        const char *report =
            output_of("task=%s; wavefront check $task --starter c >p.c; cc -Wall -Werror p.c -o p\n"
                      "wavefront check $task --starter python >p.py; room=$([ $task = agents ] && "
                      "echo bay || "
                      "echo first-steps)\n" CHECK "$task $room -- ./p | head -n 1\n"
                      "PYTHONDONTWRITEBYTECODE=1 " CHECK "$task $room -- python3 p.py | head -n 1",
                      tasks[i]);
        assert_true(text_starts_with(report, "failed") && strstr(report, "\nfailed"));
    }
}

TEST(the_example_autograder_writes_what_gradescope_reads)
{
    static const char grade[] = "AUTOGRADER=$PWD sh '%s'; cat results/results.json";
    char script[TEXT_PATH_SIZE];
    TEXT_FORMAT(script, "%s", source_path("examples/autograder/run_autograder"));
    shell("mkdir submission results");
    assert_contains(output_of(grade, script), "\"score\": 0, \"output\": \"Hand in");
    output_of("sed 's/argv.2. : \"\"/argv[2] : \"moves\"/' '%s' >submission/planner.c",
              source_path("tests/programs/planner.c"));
    assert_contains(output_of(grade, script),
                    "{\"score\":19,\"output\":\"Passed 19 of 19.\",\"tests\"");
    shell("wavefront check path --starter c >submission/planner.c");
    assert_contains(
        output_of(grade, script),
        "{\"name\":\"open\",\"score\":0,\"max_score\":1,\"status\":\"failed\",\"output\":");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_right_planner_passes_each_task),
        scratch_test(every_mutant_is_caught_named_and_shrunk),
        scratch_test(a_bug_that_shows_in_few_rooms_is_caught),
        scratch_test(a_failure_is_shown_beside_a_right_answer_and_can_be_kept),
        scratch_test(rooms_with_different_rules_are_refused_since_no_program_could_pass),
        scratch_test(an_answer_is_found_among_the_log),
        scratch_test(a_program_that_misbehaves_is_stopped_with_all_that_it_started),
        scratch_test(what_it_prints_stays_text_and_no_shell_reads_its_command),
        scratch_test(a_program_that_never_finds_a_path_is_accused_of_nothing_else),
        scratch_test(the_starters_read_the_room_and_only_lack_the_planning),
        scratch_test(the_example_autograder_writes_what_gradescope_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
