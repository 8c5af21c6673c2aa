/* wavefront agents, through a shell. */
#include "support/test.h"

#include "support/files.h"
#include "support/program.h"

static void write_instance(const char *rows)
{
    char scenario[512];
    TEXT_FORMAT(scenario, "version 1\r\n%s", rows);
    write_file("t.map", "type octile\nheight 2\nwidth 5\nmap\n...@.\n@.@@.\n");
    write_file("t.scen", scenario);
}

#define ROW(numbers) "0\tmy map.map\t5\t2\t" numbers "\t2.5\r\n"
#define RUN "wavefront agents t.map --scen t.scen "

TEST(json_has_costs_and_a_place_for_every_tick)
{
    write_instance(ROW("0 0 2 0") ROW("4 0 4 1") ROW("1 1 0 0"));
    const struct shell_run *run = shell(RUN "-n 2 --solver live --json");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "{\"status\":\"solved\",");
    assert_contains(run->out, "\"sum_of_costs\":3,\"lower_bound\":3,\"makespan\":2,");
    assert_contains(run->out, "\"paths\":[[[0,0],[1,0],[2,0]],[[4,0],[4,1],[4,1]]]}\n");

    run = shell(RUN "-n 1 --ticks 1 --json");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "{\"status\":\"timeout\",");
    assert_contains(run->out, "\"paths\":[[[0,0],[1,0]]]}\n");
}

TEST(a_cost_counts_until_the_agent_stays)
{
    const struct shell_run *run = shell("wavefront agents parked");
    assert_contains(run->out, "sum of costs  21\nlower bound   12\nmakespan      12\n");
    assert_contains(run->out, "pushes        1\nconflicts     0\n");
    assert_contains(shell("wavefront agents parked --mode reduce-waits")->out, "conflicts     1\n");
}

TEST(shipped_crowds_get_home)
{
    const struct shell_run *run =
        shell("for room in crossing bay lanes doorway parked warehouse; do"
              "  wavefront agents $room && wavefront agents $room --moves 8 || exit; done");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "Roamed for 1000 ticks.");
}

TEST(a_seed_repeats_a_run)
{
    assert_int_equal(shell("run() { wavefront agents sample -n 30 --json --seed $1; }\n"
                           "[ \"$(run 5)\" = \"$(run 5)\" ] && [ \"$(run 5)\" != \"$(run 6)\" ]")
                         ->status,
                     0);
}

TEST(failures_to_arrive_exit_1_and_are_named)
{
    const struct shell_run *run = shell("wavefront agents crossing --no-cooperate");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "Collision: at tick 3, agents 1 and 2 share 5,3.");

    run = shell("printf 'agent: 0,0 2,0\\nagent: 2,0 0,0\\n...' | wavefront agents - --json");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "{\"status\":\"deadlock\",");

    write_instance(ROW("0 0 4 0"));
    run = shell(RUN);
    assert_int_equal(run->status, 1);
    assert_contains(run->err, "the goal 4,0 of agent 1 is unreachable from its start 0,0");
}

TEST(bad_scenarios_exit_2_with_the_cause)
{
    static const char *const cases[][3] = {
        {ROW("0 0 2 0") ROW("0 0 1 1"), RUN, "t.scen:3:1: agents 1 and 2 share the start (0,0)"},
        {ROW("0 0 2 0") ROW("1 1 2 0"), RUN, "agents 1 and 2 share the goal (2,0)"},
        {ROW("0 0 2 0"), RUN "-n 2", "2 agents are too many: t.scen has only 1"},
        {ROW("3 0 2 0"), RUN, "the start of agent 1 at (3,0) is on a wall"},
        {ROW("0 0 9 0"), RUN, "the goal of agent 1 at (9,0) is outside the room"},
        {"0 t.map 9 9 0 0 1 0 1\n", RUN, "this row is for a map of 9x9, but the map is 5x2"},
        {"0 0 1 0\n", RUN, "t.scen:2:1: expected 9 fields"},
        {"", RUN, "t.scen has no agents"},
        {"", "wavefront agents t.map", "the map has no agents"},
        {"", "wavefront agents t.map -n 5", "there is space for only 4 more agents, not 5"},
        {"", "wavefront agents bay --depth 0", "--depth: expected a whole number from 1 to 200"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_instance(cases[i][0]);
        assert_refused(cases[i][1], cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(json_has_costs_and_a_place_for_every_tick),
        scratch_test(a_cost_counts_until_the_agent_stays),
        scratch_test(shipped_crowds_get_home),
        scratch_test(a_seed_repeats_a_run),
        scratch_test(failures_to_arrive_exit_1_and_are_named),
        scratch_test(bad_scenarios_exit_2_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
