/* Whole plans as users meet them: on the command line, in other tools' files, and on the screen. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

#define BAY "agent: 0,0 2,0\nagent: 2,0 0,0\n...\nX.X\n"
#define SCENARIO "version 1\n0\tbay.map\t3\t2\t0\t0\t2\t0\t2\n0\tbay.map\t3\t2\t2\t0\t0\t0\t2\n"
#define FAULTY "0:(0,0),(2,0),\n1:(1,0),(1,0),\n2:(1,1),(0,0),\n3:(1,0),(0,0),\n4:(0,0),(1,0),\n"

TEST(a_plan_is_written_for_the_visualizer_and_verified)
{
    write_file("bay.room", BAY);
    const struct shell_run *run =
        shell("wavefront agents bay.room --solver best --work 1 --plan a.plan --json");
    assert_contains(run->out, "{\"status\":\"solved\",");
    assert_contains(run->out, "\"sum_of_costs\":7,\"lower_bound\":4,");
    assert_int_equal(run->status, 0);
    assert_true(text_starts_with(read_file("a.plan"), "0:(0,0),(2,0),\n1:("));
    assert_string_equal(shell("wavefront verify bay.room a.plan")->out,
                        "Valid: 2 agents, sum of costs 7, makespan 4.\n");
    assert_contains(
        shell(
            "wavefront agents doorway --plan b.plan >/dev/null && wavefront verify doorway b.plan")
            ->out,
        "Valid: 10 agents");
}

TEST(what_the_solver_cannot_do_is_said)
{
    write_file("bay.room", BAY);
    const struct shell_run *run = shell(
        "printf 'agent: 0,0 2,0\\nagent: 2,0 0,0\\n...' | wavefront agents - --solver best --json");
    assert_contains(run->out, "{\"status\":\"unsolvable\",");
    assert_int_equal(run->status, 1);
    assert_refused("wavefront agents bay.room --solver best --moves 8",
                   "is only for agents that make no diagonal moves");
    assert_refused("sed '1s/$/ 2/' bay.room | wavefront agents - --solver best",
                   "and agent 1 has speed 2");
    assert_refused("wavefront agents bay.room --time 3", "--time is for --solver best");
    assert_refused("wavefront agents bay.room --solver best --time -1", "--time: expected SECONDS");
    assert_refused("wavefront agents bay.room --plan bay.room", "bay.room is an input");
}

TEST(verify_reads_each_format_and_names_the_first_fault)
{
    static const char *const cases[][2] = {
        {"Agent 0:(0,0)->(0,1)->(1,1)->(0,1)->(0,2)->\nAgent 1:(0,2)->(0,2)->(0,1)->(0,0)->\n",
         "Valid: 2 agents, sum of costs 7"},
        {"Agent 0: (0,0)->(0,1)->(0,2)->\r\n", "Valid: 1 agent, sum of costs 2"},
        {"solver=lacam\nstarts=(0,0),\nsolution=\n0:(0,0),\n1:(1,0),\n2:(2,0),\n3:(2,0),\n",
         "Valid: 1 agent, sum of costs 2"},
        {FAULTY, "at tick 1, agents 1 and 2 share 1,0"},
        {"0:(0,0),(2,0),\n1:(1,0),(2,0),\n2:(2,0),(1,0),\n",
         "at tick 2, agents 1 and 2 swap places"},
        {"Agent 0:(0,0)->(0,1)->(0,2)->\nAgent 1:(0,2)->\n", "at tick 2, agents 1 and 2 share 2,0"},
        {"0:(0,0),\n1:(2,0),\n", "agent 1 cannot move from 0,0 to 2,0 in one tick"},
        {"0:(0,0),\n1:(0,1),\n", "to 0,1, which is not free"},
        {"0:(0,0),\n1:(-999999999,5),\n", "which is outside the map"},
        {"0:(0,0),\n1:(1,1),\n", "to 1,1, a diagonal"},
        {"0:(0,0),\n1:(1,0),\n", "agent 1 ends at 1,0, but its goal is 2,0"},
        {"0:(0,0),(0,2),\n", "begins at 0,2, but its start is 2,0 (are row and column swapped?)"},
    };
    write_file("bay.map", "type octile\nheight 2\nwidth 3\nmap\n...\n@.@\n");
    write_file("bay.scen", SCENARIO);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("plan", cases[i][0]);
        const struct shell_run *run = shell("wavefront verify bay.map plan --scen bay.scen");
        assert_contains(run->out, cases[i][1]);
        assert_int_equal(run->status, !text_starts_with(cases[i][1], "Valid"));
    }
    assert_contains(shell("echo '0:(1,0),(1,0),' | wavefront verify bay.map - --json")->out,
                    "\"fault\":{\"tick\":0,\"cell\":[1,0],\"agents\":[1,2],");
    assert_refused("printf '0:(0,0),(2,0),\\n1:(1,0),' | wavefront verify bay.map -",
                   ":2:9: this tick has 1 agent, but tick 0 has 2");
    assert_refused("printf '0:(0,0),\\n2:(1,0),' | wavefront verify bay.map -",
                   ":2:1: expected '1:'");
    assert_refused("wavefront verify bay.map bay.map", "expected a plan");
}

TEST(a_deadlocked_crowd_offers_the_solver_whose_plan_plays_and_rewinds)
{
    open_map("puzzle");
    press("End");
    assert_contains(screen(), "Try Agents, Whole plans");
    enter("set work 2");
    press("<best>");
    assert_contains(screen(), "lower bound 8");
    assert_true(editor.playback.is_playing);
    press("End");
    assert_contains(panel(), "4 of 4 agents have arrived");
    press(", Home .");
    assert_contains(screen(), "tick 1 of");
    enter("plan p.txt");
    assert_contains(shell("wavefront verify puzzle p.txt")->out, "Valid: 4 agents");
    enter("wall 0,0");
    assert_contains(screen(), "the whole plan is dropped");
    assert_string_equal(outline().subject, "the agents");
}

TEST(a_key_stops_the_solver_and_keeps_its_plan)
{
    open_map("doorway");
    enter("set time 9999");
    enter("set threads 2");
    press("<best>");
    while (outline().plot->cost < 0)
        work_a_little();
    assert_true(status().work == WORK_IN_LONG_JOB);
    press("Space End");
    assert_contains(panel(), "10 of 10 agents have arrived");
}

TEST(a_replay_jumps_from_conflict_to_conflict)
{
    open_text("...\nX.X\n");
    write_file("plan", FAULTY);
    enter("replay plan");
    assert_contains(panel(), "Faults were found at 2 ticks");
    press("<conflict next>");
    assert_contains(panel(), "at tick 1, agents 1 and 2 share 1,0");
    assert_point(editor.cursor, 1, 0);
    press("<conflict next>");
    assert_contains(panel(), "at tick 4, agents 1 and 2 swap");
    assert_int_equal(canvas_at(screen_canvas(), place_of(1, 0))->upper.role, ROLE_CRASH);
    press("<conflict next>");
    assert_int_equal(status().frame, 1);
    assert_contains(
        shell("wavefront picture test.room --replay plan --step 4 -o a.txt; cat a.txt")->out,
        "tick 4 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_plan_is_written_for_the_visualizer_and_verified),
        editor_test(what_the_solver_cannot_do_is_said),
        editor_test(verify_reads_each_format_and_names_the_first_fault),
        editor_test(a_deadlocked_crowd_offers_the_solver_whose_plan_plays_and_rewinds),
        editor_test(a_key_stops_the_solver_and_keeps_its_plan),
        editor_test(a_replay_jumps_from_conflict_to_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
