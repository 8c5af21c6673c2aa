/* A course's own notation, its exam questions, and its marking scheme. */
#include "support/test.h"

#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

#define MATLAB "--row-first --count-from 1 --ends S,G"

/* Breadth-first search from A closes 1,0 0,1 2,0 1,1 2,1 with the usual order of neighbours. */
#define SMALL "moves: 4\nA..\n..B\n"

TEST(the_notation_applies_to_text_but_not_to_json_or_the_room_file)
{
    write_file("room", "A.X\n..B\n");
    assert_contains(output_of("wavefront solve room " MATLAB), "    1  2  3\n1   S  3  1\n");
    assert_contains(output_of("wavefront solve room --summary --y-axis up " MATLAB),
                    "Path from S 2,1 to G 1,3");
    assert_contains(output_of("wavefront solve room --json --from 1,0 " MATLAB), "\"start\":[1,0]");
    assert_contains(output_of("wavefront convert room - " MATLAB),
                    "row-first: on\ncount-from: 1\nends: S,G\n");
    assert_contains(output_of("wavefront convert room - " MATLAB), "A.X\n..B\n");
    assert_refused("wavefront solve room --ends S,S", "two different capital letters");
    assert_refused("wavefront solve room --ends S,X", "X stands for a wall");
}

TEST(the_screen_and_its_commands_use_the_notation)
{
    open_text("note: A room with B in it.\nrow-first: on\ncount-from: 1\nends: S,G\nA...\n...B\n");
    assert_contains(screen(), "A room with B in it.");
    enter("goto 1,3");
    assert_point(editor.cursor, 2, 0);
    assert_contains(screen(), "cursor (1,3)");
    enter("goto 0,1");
    assert_contains(screen(), "(0,1) is outside the room, which runs from (1,1) to (2,4)");
    enter("set title A to B");
    assert_contains(screen(), "\"A to B\"");
    press("End");
    assert_contains(panel(), "The robot reaches G in 3 steps");
    assert_contains(panel(), "from S, follow falling numbers to G");
    press("N Down Down Down Enter");
    assert_contains(screen(), "The algorithm is now A*.");
}

TEST(one_dialog_sets_the_whole_notation)
{
    open_text("A.B\n");
    press("/ n o t a t i o n Enter Enter Enter Down Down Down Enter Down Enter");
    assert_contains(screen(), "Count from: 1");
    press("Esc");
    assert_contains(rows(), "goal-value: 0\nrow-first: on\ncount-from: 1\n");
}

TEST(a_lesson_follows_the_courses_letters)
{
    write_file("own", ":text\nA robot goes from {A} to {B} by {cell 2,1}.\n");
    open_map("sample");
    editor.new_room.notation = (struct notation){.row_first = true, .count_from = 1, .ends = "S,G"};
    enter("lesson! ./own");
    assert_contains(screen(), "A robot goes from S to G by 2,3.");
}

TEST(mark_and_verify_read_the_notation_and_name_a_departure_from_it)
{
    write_file("room", "moves: 4\nA.\n..\n.B\n");
    write_file("answer", "P 4\n4 3\n3 Q2\nPath: P 2,1 3,1 Q\n");
    assert_contains(output_of("wavefront mark room answer --row-first --count-from 1 --ends P,Q"),
                    "right, 5 of 5 marks\n  The path is right.");
    write_file("answer", "S 4\n4 3\n3 2\nPath: S S E\n");
    assert_contains(output_of("wavefront mark room answer " MATLAB), "The path is right.");
    write_file("answer", "S 4\n4 3\n3 2\nPath: 1,1 1,2 1,3 2,3\n");
    assert_contains(output_of("wavefront mark room answer " MATLAB), "cells written as column,row");
    write_file("path", "S (2,1) (3,1) G\n");
    assert_contains(output_of("wavefront verify room path " MATLAB), "Valid");
    write_file("path", "(1,1) (3,1) (3,2)\n");
    assert_contains(output_of("wavefront verify room path " MATLAB), "from 1,1 to 3,1 in one tick");
}

TEST(neighbours_are_tried_in_the_given_order)
{
    write_file("room", "...\n.A.\n..B\n");
#define ORDER "wavefront solve room --field --values order --algo "
    assert_string_equal(output_of(ORDER "bfs --neighbours up,left,right,down"),
                        " 6  2  7\n 3  1  4\n 8  5  9\n");
    assert_string_equal(output_of(ORDER "dfs --neighbours up,left,right,down"),
                        " 3  2  .\n 4  1  .\n 5  6  7\n");
    assert_string_equal(output_of(ORDER "bfs --neighbours nw,n,ne,w,e,sw,s,se"),
                        " 2  3  4\n 5  1  6\n 7  8  9\n");
    assert_string_equal(output_of(ORDER "astar --neighbours down,right,up,left"),
                        " .  .  .\n .  1  .\n .  2  3\n");
    assert_refused(ORDER "bfs --neighbours up,left,right", "down is missing");
    assert_refused(ORDER "bfs --neighbours up,north,left,down", "up is named twice");
    assert_refused(ORDER "wave", "the wave has no such values");
}

TEST(berkeleys_medium_maze_has_its_published_lengths)
{
    if (shell("test -f \"$PUBLIC_MAPS/text/mediumMaze.lay\"")->status != 0)
        skip();
#define MAZE "wavefront solve \"$PUBLIC_MAPS/text/mediumMaze.lay\" --summary --algo "
    assert_contains(output_of(MAZE "dfs --neighbours left,right,down,up"), ": 130 steps");
    assert_contains(output_of(MAZE "dfs --neighbours up,down,right,left"), ": 246 steps");
    assert_contains(output_of(MAZE "bfs"), ": 68 steps");
}

TEST(step_costs_set_g_and_h_and_can_change_the_path)
{
    write_file("room", "A..\n..B\n");
    assert_contains(
        output_of("wavefront solve room --algo astar --step-costs 10,14 --expansions"),
        "0,0        0       24       24         -\n    2       1,1       14       10       24");
    write_file("room", "A.\n~2B\n");
    assert_contains(output_of("wavefront solve room --algo dijkstra --step-costs 2,3 --summary"),
                    "cost 3.00");
    write_file("room", "A~2B\n...\n");
    assert_contains(output_of("wavefront solve room --algo astar --summary"),
                    "length 2.83, cost 2.83");
    assert_contains(output_of("wavefront solve room --algo astar --step-costs 1,1.6 --summary"),
                    "length 2.00, cost 3.00");
    assert_refused("wavefront solve room --step-costs 10,25", "from 10 to 20");

    write_file("room", "step-costs: 10,14\nA..\n..B\n");
    write_file("answer", "cell g h f parent\n0,0 0 24 24 -\n1,1 14 10 24 0,0\n2,1 25 0 25 1,1\n");
    assert_contains(output_of("wavefront mark room answer --algo astar"),
                    "g is 24 by way of 1,1, not 25");
}

TEST(the_full_field_needs_no_start)
{
    write_file("room", "..X.\n.BX.\n~3.X.\n");
    assert_string_equal(output_of("wavefront solve room --full --field"),
                        " 3  3  1  0\n 3  2  1  0\n 3  3  1  0\n");
    assert_string_equal(output_of("wavefront solve room --full --field --algo dijkstra"),
                        "1.41 1.00    X    .\n1.00 0.00    X    .\n1.41 1.00    X    .\n");
    assert_int_equal(shell("wavefront solve sample --from none --full --field")->status, 0);
    assert_refused("wavefront solve room --field", "A is missing");
}

TEST(every_search_has_a_sheet_whose_key_is_right)
{
    static const char *const searches[] = {"bfs",
                                           "dfs --neighbours left,right,down,up",
                                           "greedy",
                                           "astar --values order",
                                           "astar --step-costs 10,14",
                                           "dijkstra --step-costs 1,1.5 --values order"};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        const char *report = output_of("rm -rf s; wavefront sheet swamp -o s " MATLAB " --algo %s;"
                                       "wavefront mark s s/key.txt s/sheet.txt",
                                       searches[i]);
        /* Without cairo, the text is written before the PDF fails. */
        assert_contains(report, "s/key.txt: right");
        assert_contains(report, "s/sheet.txt: blank");
    }
}

TEST(an_order_is_marked_with_follow_through)
{
    write_file("room", "moves: 4\nA...\n....\n...B\n");
    write_file("right", "1 2 4 7\n3 5 8 10\n6 9 11 12\n");
    assert_contains(output_of("wavefront mark room right --algo bfs"), "right, 12 of 12");
    write_file("slip", "1 2 4 7\n3 5 8 10\n9 6 11 12\n");
    assert_contains(output_of("wavefront mark room slip --algo bfs"), "comes before");
    write_file("other", "1 3 6 9\n2 5 8 11\n4 7 10 12\n");
    assert_contains(output_of("wavefront mark room other --algo bfs"), "11 of 12 marks");
    assert_contains(output_of("wavefront mark room other --algo bfs"),
                    "another order of neighbours");
    write_file("stack", "1 2 3 4\n. . . 5\n. . . 6\n");
    assert_contains(output_of("wavefront mark room stack --algo bfs"),
                    "depth-first search (a stack)");
    write_file("distances", "1 2 3 4\n2 3 4 5\n3 4 5 6\n");
    assert_contains(output_of("wavefront mark room distances --algo bfs"), "wrong, 1 of 12");
}

TEST(a_class_sheet_for_a_star_is_four_way_unless_asked)
{
    write_file("names", "Ada King\n");
    assert_contains(
        output_of("wavefront sheet --names names --algo astar -o four; cat four/text/*"),
        "Diagonals do not count");
    assert_contains(output_of("wavefront sheet --names names --algo astar --step-costs 10,14 -o "
                              "eight; cat eight/text/*"),
                    "Each step costs 10 and a diagonal 14");
}

TEST(the_teacher_sets_the_scheme)
{
    write_file("room", "moves: 4\nA....\n.....\n.....\n....B\n");
    write_file("no-path", "9 8 7 6 5\n8 7 6 5 4\n7 6 5 4 3\n6 5 4 3 2\n");
    write_file("diagonal", "6 5 5 5 5\n6 5 4 4 4\n6 5 4 3 3\n6 5 4 3 2\n");
    assert_contains(output_of("wavefront mark room no-path --json"), "\"grade\":8.00");
    assert_contains(output_of("wavefront mark room no-path --json --path-share 35"),
                    "\"grade\":6.50");
    assert_contains(output_of("wavefront mark room diagonal"), "9 of 19 marks");
    assert_contains(output_of("wavefront mark room diagonal --misunderstanding 0"),
                    "0 of 19 marks");
    assert_contains(
        output_of("wavefront sheet room --misunderstanding 100 -o s; wavefront mark s diagonal"),
        "19 of 19 marks");
}

TEST(breadth_first_search_is_practised_by_its_order_alone)
{
    open_text("algo: bfs\n" SMALL);
    press("<cycle practice> Enter Down Enter");
    assert_contains(screen(), "eighbours are tried in the order up, right, down, left");
    press("Up Right Enter Left Down Enter");
    assert_int_equal(mode_status(editor_mode(&editor)).frame, 4);
}

TEST(the_cells_can_show_their_order_and_hints_can_be_hidden)
{
    open_text("algo: astar\nweight: 3\nA..\n..B\n");
    press(". .");
    assert_int_equal(role_at(1, 1), ROLE_FRONTIER);
    assert_contains(screen(), "too high");
    enter("set hints off");
    assert_int_equal(role_at(1, 1), ROLE_QUEUED);
    assert_lacks(screen(), "too high");
    assert_lacks(screen(), "best first");
    enter("set values order");
    press("End");
    assert_contains(screen(), "B 3");
}

TEST(prioritised_planning_fails_in_one_order_and_works_in_the_other)
{
    const struct shell_run *run =
        shell("wavefront agents priority --solver prioritised --order 1,2 --json");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "\"status\":\"failed\"");
    assert_contains(run->out, "agent 2 has no path around agent 1");
    assert_contains(output_of("wavefront agents priority --solver prioritised --order 2,1"),
                    "sum of costs  18");
    assert_contains(output_of("wavefront agents puzzle --solver prioritised"), "This order fails");

    open_map("priority");
    enter("prioritised");
    finish_work();
    assert_contains(screen(), "This order fails");
    enter("set order 2,1");
    enter("prioritised");
    finish_work();
    assert_contains(screen(), "Prioritised planning");
    assert_int_equal(mode_status(editor_mode(&editor)).last_frame, 11);
}

TEST(a_slide_keeps_its_code_and_has_nested_lists_and_bold_words)
{
    write_file("own", ":text\nHeading\n- **one** x**2 + y**2\n    - two\n- three\n"
                      "```python\ndef f():\n\t# a comment\n\n:open = {A}\n```\n");
    open_map("sample");
    enter("lesson ./own");
    assert_int_equal(editor.lesson.slides.count, 1);
    assert_string_equal(editor.lesson.caption, "Heading\n- **one** x**2 + y**2\n  - two\n- three\n"
                                               "\tdef f():\n\t    # a comment\n\t\n\t:open = {A}");
    assert_contains(screen(), "• one x**2 + y**2");
    assert_contains(screen(), "    – two");
    write_file("open", "Words.\n```\ncode\n");
    enter("lesson ./open");
    assert_contains(editor.message.text, "the block of code in line 2 has no closing");
    write_file("pasted", "```\ntitle: Pasted\n\nOne.\n\nTwo.\n```\n");
    enter("lesson ./pasted");
    assert_int_equal(editor.lesson.slides.count, 2);
}

TEST(a_pointer_may_have_a_few_words)
{
    open_map("first-steps");
    enter("point 3,2 a wall, in the way");
    enter("point 6,2 2 steps more");
    assert_contains(screen(), " a wall, in the way ");
    assert_contains(screen(), " 2 steps more ");
}

TEST(a_handout_has_several_steps_on_a_page)
{
#ifdef HAVE_CAIRO
    const char *text = output_of("wavefront picture sample --step 24 --every 4 --per-page 6 -o "
                                 "h.pdf && pdfinfo h.pdf && pdftotext -l 1 h.pdf -");
    assert_contains(text, "Pages:           2");
    assert_contains(text, "(A4)");
    assert_contains(text, "step 20");
    assert_lacks(text, "step 24");
#endif
    assert_refused("wavefront picture sample --per-page 6 -o h.txt", "--every");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_notation_applies_to_text_but_not_to_json_or_the_room_file),
        editor_test(the_screen_and_its_commands_use_the_notation),
        editor_test(one_dialog_sets_the_whole_notation),
        editor_test(a_lesson_follows_the_courses_letters),
        scratch_test(mark_and_verify_read_the_notation_and_name_a_departure_from_it),
        scratch_test(neighbours_are_tried_in_the_given_order),
        scratch_test(berkeleys_medium_maze_has_its_published_lengths),
        scratch_test(step_costs_set_g_and_h_and_can_change_the_path),
        scratch_test(the_full_field_needs_no_start),
        scratch_test(every_search_has_a_sheet_whose_key_is_right),
        scratch_test(an_order_is_marked_with_follow_through),
        scratch_test(a_class_sheet_for_a_star_is_four_way_unless_asked),
        scratch_test(the_teacher_sets_the_scheme),
        editor_test(breadth_first_search_is_practised_by_its_order_alone),
        editor_test(the_cells_can_show_their_order_and_hints_can_be_hidden),
        editor_test(prioritised_planning_fails_in_one_order_and_works_in_the_other),
        editor_test(a_slide_keeps_its_code_and_has_nested_lists_and_bold_words),
        editor_test(a_pointer_may_have_a_few_words),
        scratch_test(a_handout_has_several_steps_on_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
