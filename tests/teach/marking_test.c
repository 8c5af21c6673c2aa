/* Reading and marking answers. */
#include "support/test.h"

#include "formats/reports/report.h"
#include "support/files.h"
#include "support/program.h"
#include "support/rooms.h"
#include "teach/marker.h"
#include "teach/sheet.h"

#define ROOM "A . X . B\n. . X . .\n. . . . .\n"
#define RIGHT "A 6 1 3 2\n6 5 1 3 3\n6 5 4 4 4\n"

static struct verdict verdict;
static struct error error;

static bool mark_file(const struct room *room)
{
    struct answer answer;
    bool marked = answer_load(&answer, "answer", USUAL_NOTATION, &error) &&
                  marker_mark(room, &answer, &verdict, NULL, &error);
    answer_free(&answer);
    return marked;
}

static bool mark(const char *room_text, const char *answer_text)
{
    struct room room = room_from(room_text);
    write_file("answer", answer_text);
    bool marked = mark_file(&room);
    room_free(&room);
    return marked;
}

TEST(right_answers_are_right_however_they_are_typed)
{
    static const char *const answers[] = {
        RIGHT,
        "Ada Lovelace\n\n6,6,1,3,2\n6,5,1,3,3\n6,5,4,4,4",
        "Name:,Ada,,,\r\nA,,X,3,B\r\n,5,X,3,3\r\n,5,4,4,4\r\n,,,,\r\n",
        "A6\t\t\t3\tB2\n\t5\t\t3\t3\n\t5\t4\t4\t4\n",
        "[[0, 0, 1, 3, 2],\n [0, 5, 1, 3, 3],\n [0, 5, 4, 4, 4]]\n",
        "    0 1 2 3 4\n0 | A _ # 3 2\n1 | _ 5 # 3 3\n2 | _ 5 4 4 4\n",
        "1 1 1 1 1 1 1\n1 A 6 1 3 2 1\n1 6 5 1 3 3 1\n1 6 5 4 4 4 1\n1 1 1 1 1 1 1\n",
        "\"6.0\";6;1;3;2;\n6;5;1;3;3;\n6;5;4;4;4;\n",
        RIGHT "Path: (0,0) -> (1,1) -> (2,2)\n(3,1) -> (4,0)\n",
        RIGHT "Path: A (1,1) (2,2) (3,1) B (4 steps)\n",
        RIGHT "Path: SE south-east NE ne\n",
        RIGHT "(0,0), (1,1), (2,2), (3,1), (4,0)\n",
        "A 6 6 1 3 2 (B)\n6 5 1 3 3\n6 5 4 4 4\n",
        RIGHT "path 4,0 3,1 2,2 1,1 0,0\n",
    };
    for (int i = 0; i < COUNT_OF(answers); i++) {
        if (!mark(ROOM, answers[i]))
            STOP("%s in:\n%s", error.text, answers[i]);
        assert_string_equal(verdict.first.text, "");
        assert_int_equal(verdict.marks, verdict.out_of);
    }
}

TEST(numbers_may_be_written_as_programs_print_them)
{
    REQUIRE(mark(ROOM, "6.000000000000000000e+00 6E0 1.0 3. 2.00\n6 5 1 3 0.3e1\n6 5 4 4 +4\n"));
    assert_int_equal(verdict.marks, verdict.out_of);
    REQUIRE(mark(ROOM, "6 6 1 3 2\n6 5 1 3 3.5e+00\n6 5 4 4 4\n"));
    assert_int_equal(verdict.marks, verdict.out_of - 1);
}

TEST(one_slip_costs_one_mark)
{
    REQUIRE(mark(ROOM, "A 7 1 3 2\n7 6 1 3 3\n7 6 5 4 4\nPath: 0,0 1,1 2,2 3,1 4,0\n"));
    assert_string_equal(verdict.first.text,
                        "2,2 is 4, not 5: its lowest neighbour is the 3 at 3,1");
    assert_int_equal(verdict.out_of - verdict.marks, 1);
    assert_int_equal(verdict.followed, 5);

    REQUIRE(mark(ROOM, "A 6 1 3 2\n6 5 1 3 3\n6 5 4 4 4O\n"));
    assert_string_equal(verdict.first.text, "4,2 holds no number, but should be 4");
    REQUIRE(mark(ROOM, "A _ 1 _ B\n_ _ 1 _ _\n_ _ _ _ _\n"));
    assert_true(verdict.is_blank);
    assert_int_equal(verdict.marks, 0);
    assert_string_equal(verdict.mistakes, "");
}

TEST(a_blocked_cell_is_called_what_it_is)
{
    REQUIRE(mark("A ? B\n. . .\n", "A 1 2\n4 3 3\nPath: 0,0 1,0 2,0\n"));
    assert_string_equal(verdict.first.text, "the path: 1,0 is an unknown cell, which blocks");
}

TEST(a_path_must_be_legal_and_shortest)
{
    static const char *const cases[][2] = {
        {RIGHT "Path: 0,0 1,0 2,0\n", "the path: 2,0 is a wall"},
        {RIGHT "Path: 0,0 2,2\n", "the path: 2,2 is not next to 0,0"},
        {RIGHT "Path: 0,0 1,1 2,2\n", "the path: it does not end at B"},
        {RIGHT "Path: 0,0 1,1 2,2 3,2 3,1 4,0\n", "the path: 3,2 is no nearer to B"},
        {RIGHT "Path: 6 5 4 3 2\n", "the path: it lists the wave's numbers"},
        {RIGHT "Path: 0,0 1\n", "the path: it ends with half an X,Y"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        REQUIRE(mark(ROOM, cases[i][0]));
        assert_contains(verdict.first.text, cases[i][1]);
        assert_true(verdict.path > PATH_RIGHT);
        assert_int_equal(verdict.marks, verdict.out_of);
    }
}

TEST(a_path_in_another_convention_is_right_for_one_mark)
{
    static const char *const cases[][2] = {
        {RIGHT "Path: 0,0 1,1 2,2 1,3 0,4\n", "the path has cells written as row,column"},
        {RIGHT "Path: 0,2 1,1 2,0 3,1 4,2\n", "the path has rows counted from the other end"},
        {RIGHT "Path: 1,1 2,2 3,3 4,2 5,1\n", "the path has cells counted from 1"},
        {"A 6 6\n6 5 5\n1 1 4\n3 3 4\n2 3 4\nPath: 0,0 1,1 2,2 1,3 0,4\n", "grid transposed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        REQUIRE(mark(ROOM, cases[i][0]));
        assert_string_equal(verdict.mistakes, cases[i][1]);
        assert_int_equal(verdict.path, PATH_RIGHT);
        assert_int_equal(verdict.marks, verdict.out_of - 1);
    }
}

TEST(feedback_quotes_the_students_page_or_says_that_it_quotes_the_key)
{
    write_file("r.room", "A........B\n");
    write_file("answer", "A 30 20 9 9 7 6 5 3 2\n");
    const char *page =
        output_of("wavefront mark r.room answer --feedback back; cat back/answer.txt");
    assert_contains(page, "7,0 is 4, not 5: its lowest neighbour is the 3 at 8,0.");
    assert_contains(
        page, "By the numbers around it, 4,0 is 8, not 9: its lowest neighbour is the 7 at 5,0.");
    assert_contains(page, "In the key, 1,0 is 10, not 30.");
}

TEST(the_usual_mistakes_are_named)
{
    static const char *const cases[][2] = {
        {"--moves 4", "wrong connectivity (used 4-way moves)"},
        {"--corners avoid", "wrong corner rule (avoided corners)"},
        {"--goal-value 0", "goal numbered 0"},
        {"--goal-value 1 --moves 4", "wrong connectivity (used 4-way moves); goal numbered 1"},
        {"--from 15,0 --to 0,8", "wave grown from A"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char script[256];
        TEXT_FORMAT(script, "wavefront solve sample --field %s | wavefront mark sample -",
                    cases[i][0]);
        const struct shell_run *run = shell(script);
        assert_contains(run->out, cases[i][1]);
        assert_int_equal(run->status, 1);
    }
    REQUIRE(mark(ROOM, "A 6 6\n6 5 5\n1 1 4\n3 3 4\n2 3 4\n"));
    assert_string_equal(verdict.mistakes, "grid transposed");
    assert_int_equal(verdict.out_of - verdict.marks, 1);
    REQUIRE(mark(ROOM, "6 5 4 4 4\n6 5 1 3 3\nA 6 1 3 2\n"));
    assert_string_equal(verdict.mistakes, "grid upside down");
    REQUIRE(mark(ROOM, "A 7 1 3 2\n7 6 1 3 3\n7 6 5 5 5\n"));
    assert_string_equal(verdict.mistakes, "the number 4 skipped");
    assert_int_equal(verdict.out_of - verdict.marks, 1);
}

TEST(a_short_row_costs_its_own_cells_and_a_missing_one_is_refused)
{
    assert_true(mark(ROOM, "A 6 1 3 2\n6 5 1 3\n6 5 4 4 4\n"));
    assert_string_equal(verdict.first.text, "line 2 has 4 cells, but the room is 5 wide");
    assert_int_equal(verdict.marks, verdict.out_of - 3);
    assert_false(mark(ROOM, "A 6 1 3\n6 5 1 3\n6 5 4 4 4\n"));
    assert_string_equal(error.text, "line 1 has 4 cells, but the room is 5 wide");
    assert_false(mark(ROOM, "A 6 1 3 2\nI forgot this row\n6 5 4 4 4\n"));
    assert_string_equal(error.text, "the answer has 2 rows of cells, but the room has 3");
}

TEST(every_key_and_all_that_solve_prints_gets_full_marks)
{
    struct rng rng = {17};
    for (int trial = 0; trial < 900; trial++) {
        struct room room = random_room(&rng);
        struct sheet key;
        room.rules.algorithm = ALGORITHM_WAVE;
        room.notation.goal = (enum goal_value)rng_below(&rng, 3);
        room.notation.wall = (enum wall_mark)rng_below(&rng, 5);
        room.notation.y_axis = (enum y_axis)rng_below(&rng, 2);
        FILE *stream = fopen("answer", "w");
        REQUIRE(stream && sheet_init(&key, (struct sheet_order){SHEET_KEY, &room, "Ada", "7",
                                                                "1 2 3 4 5 6", .note = "7 8 9"}));
        if (trial % 3 == 0)
            sheet_write_text(&key, stream);
        else if (trial % 3 == 1)
            report_text(&key.search, true, VALUES_AUTO, stream);
        else
            report_field(&key.search, VALUES_AUTO, stream);
        fclose(stream);
        bool ends_are_free = space_can_stand(&key.search.space, room.start) &&
                             space_can_stand(&key.search.space, room.goal);
        if (ends_are_free && (!mark_file(&room) || verdict.first.text[0] ||
                              (trial % 3 < 2 && verdict.path != PATH_RIGHT)))
            STOP("%s%s in:\n%s", error.text, verdict.first.text, read_file("answer"));
        sheet_free(&key);
        room_free(&room);
    }
}

TEST(a_missing_row_or_another_rooms_grid_is_named)
{
    write_file("r.room", "A...\nXXX.\nB...\n");
    assert_refused("printf '  0 1 2 3\\n0 A 7 6 6\\n1 1 1 1 5\\n' | wavefront mark r.room -",
                   "the answer has 2 rows of cells, but the room has 3");
    assert_contains(shell("printf 'A 1 4 5\\n3 3 4 5\\n2 3 1 1\\n' | wavefront mark r.room -")->out,
                    "the answer to another room");
}

TEST(other_numbers_may_stand_around_the_grid)
{
    static const char *const answers[] = {"Ann\n12 10 2026\n" RIGHT,
                                          RIGHT "My path is 0,0 1,1 2,2 3,1 4,0\n",
                                          "A _ 1 _ B\n_ _ 1 _ _\n_ _ _ _ _\nMy answer:\n" RIGHT,
                                          RIGHT "\nA _ 1 _ B2\n_ _ 1 _ _\n_ _ _ _ _\n",
                                          "A 7 1 3 2\n7 7 1 3 3\n7 7 4 4 4\nNo, rather:\n" RIGHT
                                          "\nA . X . B\n. . X . .\n. . . . .\n"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_true(mark(ROOM, answers[i]));
        assert_string_equal(verdict.first.text, "");
    }
    assert_false(mark(ROOM, RIGHT "6 5 4 4 4\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(right_answers_are_right_however_they_are_typed),
        scratch_test(numbers_may_be_written_as_programs_print_them),
        scratch_test(one_slip_costs_one_mark),
        scratch_test(a_blocked_cell_is_called_what_it_is),
        scratch_test(a_path_must_be_legal_and_shortest),
        scratch_test(a_path_in_another_convention_is_right_for_one_mark),
        scratch_test(feedback_quotes_the_students_page_or_says_that_it_quotes_the_key),
        scratch_test(the_usual_mistakes_are_named),
        scratch_test(a_short_row_costs_its_own_cells_and_a_missing_one_is_refused),
        scratch_test(every_key_and_all_that_solve_prints_gets_full_marks),
        scratch_test(a_missing_row_or_another_rooms_grid_is_named),
        scratch_test(other_numbers_may_stand_around_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
