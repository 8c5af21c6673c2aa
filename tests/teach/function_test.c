/* `check --function`, the order of a program's visits, and the starters. */
#include "support/test.h"

#include "support/files.h"
#include "support/program.h"

#define FUNCTION "--moves 4 --row-first --function \"$SOURCE_DIR/tests/programs/searches.py\":"
#define ROOMS " first-steps sealed swamp "

TEST(a_function_is_called_with_cells_in_the_notation)
{
    assert_contains(output_of("wavefront check path" ROOMS FUNCTION "bfs"), "Passed 3 of 3");
    assert_contains(output_of("wavefront check wave" ROOMS FUNCTION "wave"), "Passed 3 of 3");
    assert_contains(output_of("wavefront check path first-steps " FUNCTION "bfs --no-row-first"),
                    "add --row-first");
    assert_refused("wavefront check path --function absent.py:bfs", "absent.py is missing");
    assert_refused("wavefront check path --function planner.py", "a file and a name");
}

TEST(a_fault_is_shown_with_the_students_own_line)
{
    const char *report = output_of("wavefront check path first-steps --json " FUNCTION "crash");
    assert_contains(report, "IndexError: list index out of range, at `return grid[len(grid)]`");
    assert_contains(report, "on line 78");
    assert_contains(output_of("wavefront check path first-steps --json " FUNCTION "absent"),
                    "has no function called absent");
    assert_contains(output_of("wavefront check path first-steps --json " FUNCTION "with_cost"),
                    "and not a list of cells, or None");
}

TEST(a_notebook_is_run_without_its_magic_lines)
{
    write_file("room", "AB\n");
    write_file(
        "work.ipynb",
        "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": [\"# Week 1\"]},"
        "{\"cell_type\": \"code\", \"source\": [\"%matplotlib inline\\n\", \"!ls\\n\", \"x = 0\"]},"
        "{\"cell_type\": \"code\", \"source\": \"def right(g, a, b):\\n  return [a, b]\\n"
        "def wrong(g, a, b):\\n  return 1 / x\\n\"}]}");
    assert_contains(output_of("wavefront check path room --function work.ipynb:right"),
                    "Passed 1 of 1");
    assert_contains(output_of("wavefront check path room --json --function work.ipynb:wrong"),
                    "at `return 1 / x`, code cell 2\\\" on line 4");
}

TEST(a_function_has_the_limits_of_any_program)
{
    write_file("room", "AB\n");
    write_file("slow.py", "def plan(grid, a, b):\n    while True:\n        pass\n");
    assert_contains(output_of("wavefront check path room --timeout 0.2 --function slow.py:plan"),
                    "timeout");
}

TEST(each_search_passes_as_itself)
{
    assert_contains(
        output_of("wavefront check path --algo bfs --neighbours up,left,right,down" ROOMS FUNCTION
                  "bfs"),
        "Passed 3 of 3");
    assert_contains(output_of("wavefront check path --algo dfs" ROOMS FUNCTION "dfs"),
                    "Passed 3 of 3");
    assert_contains(output_of("wavefront check cheapest --algo astar" ROOMS FUNCTION "astar"),
                    "Passed 3 of 3");
    assert_contains(output_of("wavefront check cheapest --algo dijkstra" ROOMS FUNCTION "dijkstra"),
                    "Passed 3 of 3");
}

TEST(no_search_passes_as_another)
{
#define AS(algorithm) "wavefront check path first-steps --json --algo " algorithm " " FUNCTION
    assert_contains(output_of(AS("astar") "bfs"), "visits are not in the order of A*");
    assert_lacks(output_of(AS("astar") "bfs"), "It looks as if");
    write_file("room", "A..B\n");
    assert_contains(output_of("wavefront check path room --json --algo bfs --row-first -- sh -c "
                              "'echo visit 1,0; echo visit 2,0; echo path E E E'"),
                    "visits are swapped");
    assert_contains(output_of(AS("astar") "dijkstra"), "They fit Dijkstra");
    assert_contains(output_of(AS("dijkstra") "astar"), "They fit A*");
    assert_contains(output_of(AS("dfs") "bfs"), "put on the stack later");
    assert_contains(output_of(AS("bfs --neighbours down,right,left,up") "bfs"),
                    "neighbours are tried in the order down, right, left, up");
    assert_contains(output_of("wavefront check path first-steps --json --algo astar --moves 4 -- "
                              "sh -c 'echo path E E N N E E E E S S'"),
                    "printed no 'visit' lines");
    assert_refused("wavefront check wave --algo bfs -- true", "for the task path");
}

TEST(the_function_starter_states_the_task_and_runs)
{
    const char *starter =
        output_of("wavefront check path --algo bfs --neighbours up,left,right,down --row-first "
                  "--ends S,G --starter function | tee planner.py");
    assert_contains(starter, "# Find a path from S to G with the fewest steps.");
    assert_contains(starter, "# Cells are written ROW,COLUMN.");
    assert_contains(starter, "--neighbours=up,left,right,down");
    assert_contains(output_of("wavefront check path first-steps --json --function planner.py:plan"),
                    "says that there is no path");
}

/* Runs each untouched starter, which reads the room and gives up. */
static void try_starters(const char *language, const char *file, const char *build, const char *run)
{
    static const char *const tasks[][3] = {{"wave", "first-steps", "is the goal, which is 2"},
                                           {"path", "first-steps", "says that there is no path"},
                                           {"agents", "bay", "says that there is no path"}};
    for (int i = 0; i < COUNT_OF(tasks); i++)
        assert_contains(output_of("wavefront check %s --starter %s >%s && %s && wavefront check %s "
                                  "%s --timeout 20 --json -- %s",
                                  tasks[i][0], language, file, build, tasks[i][0], tasks[i][1],
                                  run),
                        tasks[i][2]);
}

TEST(the_java_starters_run)
{
    if (shell("command -v javac")->status != 0)
        skip();
    try_starters("java", "Planner.java", "javac -Xlint:all -Werror Planner.java", "java Planner");
}

TEST(the_octave_starters_run)
{
    if (shell("command -v octave-cli")->status != 0)
        skip();
    try_starters("octave", "planner.m", "true", "octave-cli --eval planner");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_function_is_called_with_cells_in_the_notation),
        scratch_test(a_fault_is_shown_with_the_students_own_line),
        scratch_test(a_notebook_is_run_without_its_magic_lines),
        scratch_test(a_function_has_the_limits_of_any_program),
        scratch_test(each_search_passes_as_itself),
        scratch_test(no_search_passes_as_another),
        scratch_test(the_function_starter_states_the_task_and_runs),
        scratch_test(the_java_starters_run),
        scratch_test(the_octave_starters_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
