/* The command line, through a shell. */
#include "support/test.h"

#include "support/files.h"
#include "support/program.h"

TEST(the_sample_field_is_exact)
{
    const struct shell_run *run = shell("wavefront solve --field \"$SOURCE_DIR/maps/sample.room\"");
    assert_int_equal(run->status, 0);
    assert_string_equal(run->out, read_file(source_path("tests/fixtures/sample.field")));
}

TEST(the_report_has_numbers_path_and_length)
{
    const struct shell_run *run =
        shell("printf 'AX.\\n..B\\n' | wavefront solve - --border --moves=4");
    assert_int_equal(run->status, 0);
    assert_string_equal(run->out, "       0  1  2\n"
                                  "    1  1  1  1  1\n"
                                  "0   1  A  1  3  1\n"
                                  "1   1  4  3  2  1\n"
                                  "    1  1  1  1  1\n"
                                  "\n"
                                  "       0  1  2\n"
                                  "    X  X  X  X  X\n"
                                  "0   X  A  X  .  X\n"
                                  "1   X  >  >  B  X\n"
                                  "    X  X  X  X  X\n"
                                  "\n"
                                  "Path from A 0,0 to B 2,1: 3 steps, 1 turn, length 3.00.\n");
}

TEST(the_wave_stops_at_a_unless_it_floods)
{
    write_file("row.room", "full: on\n..A.B\n");
    assert_string_equal(shell("wavefront solve row.room --field")->out, " 6  5  A  3  2\n");
    assert_string_equal(shell("wavefront solve row.room --field --no-full")->out,
                        " 0  0  A  3  2\n");
}

TEST(json_describes_a_path_or_its_absence)
{
    const struct shell_run *run = shell("wavefront solve sample --json --from 0,0 --to 2,1");
    assert_string_equal(
        run->out,
        "{\"status\":\"found\",\"algorithm\":\"wave\",\"width\":16,\"height\":9,\"start\":[0,0],"
        "\"goal\":[2,1],\"visited\":20,\"steps\":2,\"cost\":2,"
        "\"length\":2.414214,\"turns\":1,\"directions\":[\"face east\","
        "\"forward 1\",\"turn right 45\",\"forward 1\"],\"path\":[[0,0],[1,0],[2,1]]}\n");
    run = shell("wavefront solve sample --json --from 15,0");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "\"steps\":0,");
    assert_contains(run->out, "\"path\":[[15,0]]");

    run = shell("wavefront solve doors --json --inflate 2");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "{\"status\":\"unreachable\",\"reason\":\"margin-closes-door\",");
    assert_contains(run->out, "\"steps\":null,");
    assert_contains(run->out, "\"path\":[]}");
}

TEST(no_path_exits_1_with_the_reason)
{
    const struct shell_run *run = shell("wavefront solve sample --inflate 1");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "No path: the margin covers B at 15,0.");
    run = shell("wavefront solve sealed --field");
    assert_int_equal(run->status, 1);
    assert_string_equal(run->err, "wavefront: no path: walls cut A off from B\n");
}

TEST(the_walker_loops_in_the_sample_room)
{
    const struct shell_run *run = shell("wavefront solve sample --algo walker --json");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "{\"status\":\"loop\",");
    assert_contains(run->out, "\"path\":[[0,8],[0,7],[1,7],[1,6],[1,7]]}");
    run = shell("echo AXB | wavefront solve - --algo walker --json");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "{\"status\":\"help\",");
}

TEST(weighted_costs_are_real_lengths_and_the_wave_says_that_it_is_not)
{
    assert_contains(shell("wavefront solve sample --algo astar --json")->out,
                    "\"cost\":25.727922,");
    assert_contains(shell("wavefront solve swamp --algo wave")->out, "The wave is unweighted");
    assert_contains(
        shell("printf 'A..\\nXX.\\nXXB' | wavefront solve - --directions --moves 4")->out,
        "face east; forward 2; turn right 90; forward 2\n");
}

TEST(a_heuristic_that_is_admissible_but_inconsistent_is_named_so)
{
    write_file("r.room", "wavefront room 1\n\n .  . ~5  B\n A  .  .  .\n");
    write_file("costly.room", "wavefront room 1\ngoal: 3,0\n\n .  . ~5 ~9\n A  .  .  .\n");
    assert_contains(output_of("wavefront solve r.room --algo astar --weight 2"), "h is too high");
    const char *report = output_of("wavefront solve costly.room --algo astar --weight 2");
    assert_contains(report, "h is inconsistent");
    assert_contains(report, "The best path costs 12.00.");
}

TEST(compare_and_drive_print_their_tables)
{
    assert_string_equal(shell("wavefront compare sample walker moves=4 astar")->out,
                        "algorithm  status       visited    steps       cost\n"
                        "walker     loop               4        -          -\n"
                        "moves=4    found            118       31      31.00\n"
                        "astar      found             99       22      25.73\n");
    assert_contains(shell("wavefront compare swamp --json")->out,
                    "{\"name\":\"greedy\",\"status\":\"found\",\"visited\":14,\"steps\":13,"
                    "\"cost\":51.000000}]}\n");
    assert_int_equal(shell("wavefront compare sealed")->status, 1);
    assert_contains(
        shell("wavefront drive drift --heading-error 0 --distance-error 0 --margins 0")->out,
        "     0     13     0.0%  0.00 cells\n");
    assert_contains(shell("wavefront drive drift --json --trials 5")->out,
                    "{\"margin\":3,\"trials\":0,");
}

/* The fixture pins what users' seeds mean: a change to it changes their rooms. */
TEST(a_seed_always_gives_the_same_room)
{
    const struct shell_run *run =
        shell("for kind in random maze rooms caves warehouse challenge; do"
              "  wavefront generate $kind --size 17x9 --seed 5 -o made && cat made; done");
    assert_string_equal(run->out, read_file(source_path("tests/fixtures/generated.txt")));
    assert_int_equal(shell("wavefront generate maze | wavefront solve -")->status, 0);
}

TEST(bad_input_exits_2_with_the_cause)
{
    static const char *const cases[][2] = {
        {"wavefront solve", "which map?"},
        {"wavefront solve absent.room", "absent.room: No such file or directory"},
        {"wavefront solve .", ".: Is a directory"},
        {"wavefront solve sample sample", "one map at a time"},
        {"echo ..B | wavefront solve -", "A is missing"},
        {"echo A.. | wavefront solve - --json", "B is missing"},
        {"echo 'A!B' | wavefront solve -", "(standard input):1:2: unexpected '!'"},
        {"printf 'A\\033B' | wavefront solve -", "unexpected '^['"},
        {"wavefront solve sample --from 16,0", "A at (16,0) is outside the room"},
        {"wavefront solve sample --from -1,0", "A at (-1,0) is outside the room"},
        {"wavefront solve sample --to 5,0", "B at (5,0) is on a wall"},
        {"wavefront solve sample --to 5", "--to: expected X,Y"},
        {"wavefront solve sample --corners round", "expected cut, squeeze or avoid, not 'round'"},
        {"wavefront solve sample --inflate 99999999999", "--inflate: expected a whole number"},
        {"wavefront solve sample --moves", "--moves needs a value"},
        {"wavefront solve sample --fast", "unknown option '--fast'"},
        {"wavefront solve sample --json --field", "not both"},
        {"wavefront solve sample >&-", "cannot write the output"},
        {"wavefront compare sample fast",
         "in 'fast': expected wave, walker, dijkstra, astar, greedy, bfs, dfs"},
        {"wavefront generate castle", "one KIND is needed: expected random, maze"},
        {"wavefront generate maze --size 0x5", "a room is from 1x1 to 8192x8192 cells, not 0x5"},
        {"wavefront slove sample", "did you mean 'wavefront solve'?"},
        {"wavefront", "use 'wavefront solve MAP'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(help_and_version_work_everywhere)
{
    assert_contains(shell("wavefront --help all")->out, "wavefront solve MAP");
    assert_contains(shell("wavefront solve --help")->out, "--corners cut|squeeze|avoid");
    const struct shell_run *run = shell("wavefront --version && wavefront solve --version");
    assert_int_equal(run->status, 0);
    assert_string_equal(run->out, "wavefront " PACKAGE_VERSION "\nwavefront " PACKAGE_VERSION "\n");
}

TEST(a_misplaced_subcommand_or_a_likely_word_is_put_right)
{
    assert_refused("wavefront --moves 4 solve sample", "the subcommand comes before the options");
    assert_refused("wavefront solve sample --start 0,0", "did you mean --from?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_sample_field_is_exact),
        scratch_test(the_report_has_numbers_path_and_length),
        scratch_test(the_wave_stops_at_a_unless_it_floods),
        scratch_test(json_describes_a_path_or_its_absence),
        scratch_test(no_path_exits_1_with_the_reason),
        scratch_test(the_walker_loops_in_the_sample_room),
        scratch_test(weighted_costs_are_real_lengths_and_the_wave_says_that_it_is_not),
        scratch_test(a_heuristic_that_is_admissible_but_inconsistent_is_named_so),
        scratch_test(compare_and_drive_print_their_tables),
        scratch_test(a_seed_always_gives_the_same_room),
        scratch_test(bad_input_exits_2_with_the_cause),
        scratch_test(help_and_version_work_everywhere),
        scratch_test(a_misplaced_subcommand_or_a_likely_word_is_put_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
