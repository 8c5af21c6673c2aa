/* Sheets and marking for A* and Dijkstra. */
#include "support/test.h"

#include "formats/reports/report.h"
#include "support/files.h"
#include "support/program.h"
#include "support/rooms.h"
#include "teach/marker.h"
#include "teach/sheet.h"

#define ROOM "wavefront room 1\nalgo: astar\nmoves: 4\n\nA . X B\n. X X .\n. . . .\n"
#define HEAD "step cell g h f parent\n1 0,0 0 3 3 -\n"
#define TAIL "5 1,2 3 4 7 0,2\n6 2,2 4 3 7 1,2\n7 3,2 5 2 7 2,2\n8 3,1 6 1 7 3,2\n9 3,0 7 0 7 3,1\n"

static struct verdict verdict;

static void mark_file(const struct room *room)
{
    struct answer answer;
    struct error error;
    if (!answer_load(&answer, "answer", USUAL_NOTATION, &error) ||
        !marker_mark(room, &answer, &verdict, NULL, &error))
        STOP("%s", error.text);
    answer_free(&answer);
}

static int marks_lost(const char *text)
{
    struct room room = room_from(ROOM);
    write_file("answer", text);
    mark_file(&room);
    room_free(&room);
    return verdict.out_of - verdict.marks;
}

TEST(a_right_table_is_right_however_it_is_typed)
{
    static const char *const beginnings[] = {
        HEAD "2 1,0 1 2 3 0,0\n3 0,1 1 4 5 0,0\n4 0,2 2 5 7 0,1\n",
        "A 0 3 3\n(1, 0) 1 2 3 A\n(0, 1) 1.0 4.0 5.0 (0, 0)\n0,2 2 5 7 0,1\n",
        "step,cell,g,h,f,parent\n1,A,0,3,3,\n2,\"1,0\",1,2,3,\"0,0\"\n3,\"0,1\",1,4,5,A\n"
        "4,(0,2),2,5,7,(0,1)\n",
        "step,cell,g,h,f,parent\n1,\"(0,0)\",0,3,3,\n2,\"(1,0)\",1,2,3,\"(0,0)\"\n"
        "3,\"(0, 1)\",1,4,5,\"(0, 0)\"\n4,\"[0,2]\",2,5,7,\"[0,1]\"\n",
        "1;0,0;0,00;3;3;-\n2\t1,0\t1,00\t2\t3\t0,0\n| 3 | 0,1 | 1 | 4 | 5 | 0,0 |\n4. 0,2 2 5 7 "
        "0,1\n",
    };
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        char text[512];
        TEXT_FORMAT(text, "%s" TAIL "Path: S S E E E N N\n", beginnings[i]);
        assert_int_equal(marks_lost(text), 0);
        assert_string_equal(verdict.first.text, "");
        assert_int_equal(verdict.path, PATH_RIGHT);
    }
}

TEST(one_slip_costs_one_mark)
{
    assert_int_equal(marks_lost(HEAD "2 1,0 1 2 3 0,0\n3 0,1 1 4 5 0,0\n4 0,2 3 5 8 0,1\n"
                                     "5 1,2 4 4 8 0,2\n6 2,2 5 3 8 1,2\n7 3,2 6 2 8 2,2\n"
                                     "8 3,1 7 1 8 3,2\n9 3,0 8 0 8 3,1\n"),
                     1);
    assert_string_equal(verdict.first.text, "step 4: g is 2 by way of 0,1, not 3");
    assert_int_equal(verdict.followed, 5);
    assert_int_equal(marks_lost(HEAD "3 0,1 1 4 5 0,0\n4 0,2 2 5 7 0,1\n" TAIL), 1);
    assert_string_equal(
        verdict.first.text,
        "step 2: 1,0 comes before 0,1, since by the rows above, its f of 3 is lower than 5");
    /* The guess that is too high makes the cell come late, which is no second slip. */
    assert_int_equal(marks_lost(HEAD "2 0,1 1 4 5 0,0\n3 1,0 1 5 6 0,0\n4 0,2 2 5 7 0,1\n" TAIL),
                     1);
    assert_string_equal(verdict.first.text, "step 3: h is 2, not 5");
    assert_int_equal(marks_lost(HEAD "2 1,0 1 2 3 0,0\n3 0,1 1 4 5 1,0\n4 0,2 2 5 7 0,1\n" TAIL),
                     1);
    assert_contains(verdict.first.text, "is from 0,0, not from 1,0");
    assert_int_equal(marks_lost(HEAD "2 1,0 1 2 3 0,0\n"), 7);
    assert_string_equal(verdict.first.text, "step 3: the table ends before B is closed");
}

TEST(a_wrong_rule_costs_one_mark_and_is_named)
{
    const char *report =
        output_of("wavefront solve exam --algo astar --moves 8 --heuristic euclidean "
                  "--expansions | wavefront mark exam --algo astar --moves 8 -");
    assert_contains(report, "It looks like this: wrong heuristic (euclidean).");
}

TEST(the_path_of_a_key_follows_the_parents_in_its_table)
{
    for (int seed = 1; seed <= 20; seed++) {
        struct room room =
            room_from(output_of("wavefront generate random --size 8x6 --seed %d", seed));
        struct sheet sheet;
        room.rules.algorithm = algorithm_row("astar");
        room.rules.moves = MOVES_4;
        REQUIRE(sheet_init(&sheet, (struct sheet_order){SHEET_KEY, &room, "", "", "", .note = ""}));
        const struct search *key = &sheet.search;
        for (int step = 1; step <= key->steps; step++) {
            struct expansion row = key->algorithm->examination->expansion(key, step);
            for (int i = 1; i < key->path.count; i++)
                if (space_index(&key->space, key->path.items[i]) == row.cell)
                    assert_int_equal(space_index(&key->space, key->path.items[i - 1]), row.parent);
        }
        sheet_free(&sheet);
        room_free(&room);
    }
}

TEST(every_key_gets_full_marks_whatever_its_ties)
{
    struct rng rng = {16};
    for (int trial = 0; trial < 400; trial++) {
        struct room room = random_room(&rng);
        struct sheet key;
        add_random_terrain(&room, &rng);
        room.rules.algorithm = algorithm_row(rng_percent(&rng, 70) ? "astar" : "dijkstra");
        room.notation.y_axis = (enum y_axis)rng_below(&rng, 2);
        room.tuning.heuristic = (enum heuristic)rng_below(&rng, HEURISTIC_CHEBYSHEV + 1);
        room.tuning.weight = rng_percent(&rng, 70) ? 1 : 2;
        room.tuning.ties = (enum ties)rng_below(&rng, TIES_READING + 1);
        FILE *stream = fopen("answer", "w");
        REQUIRE(stream &&
                sheet_init(&key, (struct sheet_order){SHEET_KEY, &room, "", "", "", .note = ""}));
        if (trial % 2)
            sheet_write_text(&key, stream);
        else if (key.search.has_run)
            report_expansions(&key.search, stream);
        fclose(stream);
        room.tuning.ties = TIES_AUTO;
        if (key.search.steps > 0)
            mark_file(&room);
        if (key.search.steps > 0 && (verdict.first.text[0] || verdict.marks < verdict.out_of))
            STOP("%s in:\n%s%s", verdict.first.text, room_text(&room), read_file("answer"));
        sheet_free(&key);
        room_free(&room);
    }
}

TEST(a_class_remembers_its_algorithm_and_one_without_a_sheet_is_refused)
{
    const char *marks = output_of("echo Ada >names; wavefront sheet --names names --algo dijkstra "
                                  ">/dev/null 2>&1; wavefront mark sheets sheets/key.txt\n"
                                  "wavefront mark sheets sheets/text");
    assert_contains(marks, "Ada,sheets/key.txt,right,");
    assert_contains(marks, "Ada,sheets/text/ada.txt,blank,0,");
    assert_refused("wavefront sheet sample --algo walker", "greedy, bfs or dfs");
    assert_refused("wavefront mark sample --algo bug1 names", "there is no sheet for bug1");
    assert_refused("wavefront mark sample sheets/key.txt", "give --algo");
}

TEST(a_slip_of_the_pen_does_not_make_true_rows_wrong)
{
    static const char *const rows[] = {"4 0,2 1.2 5 7 0,1\n", "4 2,0 2 5 7 0,1\n",
                                       "4 2,2 2 5 7 0,1\n", "4 0,2 2 7 0,1\n"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        char text[512];
        TEXT_FORMAT(text, HEAD "2 1,0 1 2 3 0,0\n3 0,1 1 4 5 0,0\n%s" TAIL "Path: S S E E E N N\n",
                    rows[i]);
        assert_int_equal(marks_lost(text), 1);
        assert_string_equal(verdict.mistakes, "");
    }
}

TEST(what_solve_prints_marks_as_right)
{
    assert_string_equal(
        output_of("for room in first-steps sample swamp exam; do for algo in astar dijkstra; do\n"
                  "wavefront solve $room --algo $algo | wavefront mark $room - --algo $algo --csv\n"
                  "done; done | cut -d, -f3,6 | sort -u"),
        "right,right\nstatus,path\n");
    assert_contains(output_of("wavefront solve sample --algo astar | sed 's/ 12 / 13 /' |"
                              "wavefront mark sample - --algo astar"),
                    "it has no table");
}

TEST(a_table_may_order_its_columns_show_its_sums_and_round_a_diagonal)
{
    write_file("room", "A..\n..B\n");
    write_file("sums", "cell parent g h f\n(0,0) - 0 2.41 0+2.41=2.41\n"
                       "(1,1) (0,0) 1.41 1 1.41 + 1 = 2.41\n(2,1) (1,1) 2.41 0 2.41\n");
    write_file("backwards", "sep=,\nparent,f,h,g,cell,step\n-,2.41,2.41,0,(0,0),1\n"
                            "(0,0),2.41,1,1.41,(1,1),2\n(1,1),2.41,0,2.41,(2,1),3\n");
    write_file("f-first", "# f g h node parent\n1 2.41 0 2.41 0,0 -\n2 2.41 1.41 1 1,1 0,0\n"
                          "3 2.41 2.41 0 2,1 1,1\n");
    assert_contains(output_of("wavefront mark room backwards --algo astar"), "backwards: right");
    assert_contains(output_of("wavefront mark room f-first --algo astar"), "right, 3 of 3");
    write_file("words", "cell g h f\n0,0 0 1+1.4 1+1.4\n1,1 r2 1 1+r2\n2,1 1+r2 0 1+r2\n");
    assert_contains(output_of("wavefront mark room sums --algo astar"), "right, 3 of 3");
    assert_contains(output_of("wavefront mark room words --algo astar"), "not plain numbers");
    write_file("room", "A...\n....\n....\n...B\n");
    write_file("halves", "cell g h f parent\n0,0 0 4.5 4.5 -\n1,1 1.5 3 4.5 0,0\n"
                         "2,2 3 1.5 4.5 1,1\n3,3 4.5 0 4.5 2,2\n");
    assert_contains(output_of("wavefront mark room halves --algo astar"),
                    "3 of 4 marks\n  First mistake: the table has a diagonal counted as 1.5.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_right_table_is_right_however_it_is_typed),
        scratch_test(one_slip_costs_one_mark),
        scratch_test(a_wrong_rule_costs_one_mark_and_is_named),
        scratch_test(the_path_of_a_key_follows_the_parents_in_its_table),
        scratch_test(every_key_gets_full_marks_whatever_its_ties),
        scratch_test(a_class_remembers_its_algorithm_and_one_without_a_sheet_is_refused),
        scratch_test(a_slip_of_the_pen_does_not_make_true_rows_wrong),
        scratch_test(what_solve_prints_marks_as_right),
        scratch_test(a_table_may_order_its_columns_show_its_sums_and_round_a_diagonal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
