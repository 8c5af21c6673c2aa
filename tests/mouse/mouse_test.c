/* The simulator for micromouse programs, and its mazes. */
#include "support/test.h"

#include "mouse/mouse_player.h"
#include "mouse/run.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

#define MAZE                                                                                       \
    "o---o---o---o---o---o\n|                   |\no   o   o   o   o   o\n|                   |\n" \
    "o   o   o   o   o   o\n|           |       |\no   o   o---o   o   o\n|                   |\n" \
    "o   o   o   o   o   o\n|   |               |\no---o---o---o---o---o\n"

/* The replies to commands, both between commas. */
static const char *replies_to(const char *commands)
{
    static char replies[1024];
    char text[1024];
    char *rest = text;
    open_text(MAZE);
    struct session session = {
        .mouse = mouse_in(&editor.document.room.grid, maze_goal(&editor.document.room.grid))};
    TEXT_FORMAT(text, "%s", commands);
    replies[0] = '\0';
    for (char *line; (line = strsep(&rest, ",")) != NULL;) {
        struct error error;
        const char *reply = session_obey(&session, line, &error) ? session.reply : error.text;
        TEXT_APPEND(replies, "%.*s%s", (int)strcspn(reply, "\n"), reply, rest ? "," : "");
    }
    return replies;
}

TEST(it_senses_and_moves_as_in_mms)
{
    assert_string_equal(
        replies_to("mazeWidth,wallFront,wallRight,wallBack,wallFrontRight,wallFront 8,"
                   "wallFront 9"),
        "5,false,true,true,true,false,true");
    /* From an edge, a diagonal leads to the next edge, and a post is to each side. */
    assert_string_equal(
        replies_to("moveForwardHalf,wallRight,wallFrontRight,wallBackRight,turnRight45,"
                   "moveForwardHalf 2,wallFront,moveForwardHalf 9,getStat total-distance"),
        "ack,true,false,true,ack,ack,false,crash,8");
    assert_string_equal(replies_to("moveForward 0,moveForward 9,getStat total-distance,"
                                   "getStat total-effective-distance,wasReset"),
                        "crash,crash,8,5,false");
    assert_string_equal(replies_to("setText 99 0 a b,setColor 0 0 z,moveForward two"),
                        ",setColor takes X Y and one letter of kbacgorwyBCAGROYV,"
                        "moveForward takes a whole number or nothing");
}

TEST(the_score_is_the_best_run_and_a_tenth_of_all)
{
    assert_string_equal(
        replies_to(
            "getStat score,getStat best-run-turns,turnLeft,turnRight,moveForward 3,turnRight,"
            "moveForward 2,turnRight,moveForward,getStat score,ackReset,moveForward 2,"
            "getStat current-run-effective-distance,turnRight,moveForward 2,getStat "
            "best-run-distance"),
        "2000,-1,ack,ack,ack,ack,ack,ack,ack,12.3,ack,ack,18,ack,ack,12");
}

static const char *run_of(const char *options, const char *script)
{
    write_file("maze.txt", MAZE);
    write_file("client", script);
    return output_of("wavefront mouse maze.txt --json %s %s -- sh client; echo $?", options,
                     strstr(options, "timeout") ? "" : "--timeout 100");
}

#define ASK "ask() { echo \"$@\"; read reply; }\n"

TEST(every_way_to_end_has_its_status)
{
    assert_string_equal(
        run_of("--motions 5", ASK "ask moveForward 2; ask turnRight; ask moveForward 2\n"
                                  "while :; do ask moveForward; done"),
        "{\"runs\":[{\"maze\":\"maze.txt\",\"status\":\"solved\",\"first_arrival\":{\"squares\":4,"
        "\"turns\":1},\"best_run\":{\"squares\":4,\"turns\":1},\"crashes\":2,\"score\":7.700,"
        "\"shortest\":4,\"motions\":5,\"message\":"
        "\"it was cut off by --motions 5; the score counts all its driving until then, so it "
        "depends on that limit\"}]}\n0\n");
    assert_contains(
        run_of("", ASK "while :; do ask turnLeft; done"),
        "\"unsolved\",\"first_arrival\":null,\"best_run\":null,\"crashes\":0,\"score\":2000.000");
    assert_contains(run_of("", "echo oh no >&2; exit 3"), "\"crashed\"");
    assert_contains(run_of("", "yes wallFront"), "does not read its replies");
    const char *report = run_of("--timeout 1", ASK "ask mazeWidth; ask moveFoward");
    assert_contains(report, "\"timeout\"");
    assert_contains(report, "line 2 is 'moveFoward', but there is no such command; did it mean");
    assert_contains(run_of("--timeout 0.05", "yes setText 0 0 a"), "\"timeout\"");
    assert_refused("wavefront mouse sample -- true", "no maze of posts and squares");
}

TEST(the_example_solves_generated_mazes)
{
    assert_contains(output_of("wavefront generate micromouse --size 6x7 >a.txt\n"
                              "wavefront generate micromouse --size 8x8 -o b.room\n"
                              "wavefront mouse a.txt b.room --timeout 100 -- python3 '%s'",
                              source_path("examples/mouse/flood.py")),
                    "Solved 2 of 2.");
}

static int follow_wall(const struct grid *maze, int side)
{
    struct mouse mouse = mouse_in(maze, maze_goal(maze));
    while (mouse.motions < 8 * maze->width * maze->height) {
        mouse_turn(&mouse, side);
        while (!mouse_move(&mouse, 2))
            mouse_turn(&mouse, -side);
    }
    return mouse.has_arrived;
}

TEST(a_generated_maze_keeps_the_contests_rules)
{
    struct rng rng = {16};
    for (int trial = 0; trial < 60; trial++) {
        struct point squares =
            trial % 2 ? CONTEST_SIZE : (struct point){5 + trial % 7, 5 + trial % 5};
        struct grid maze;
        int shortest;
        int doors = 0;
        REQUIRE(maze_make_contest(&maze, squares, &rng, &(struct error){0}));
        struct mouse mouse = mouse_in(&maze, maze_goal(&maze));
        struct rect goal = maze_goal(&maze);
        assert_true(grid_is_maze(&maze, &(struct rules){0}));
        assert_true(mouse_senses_wall(&mouse, 2, 1) && !mouse_senses_wall(&mouse, 0, 1));
        assert_true(mouse_find_shortest(&maze, goal, &shortest) && shortest > 0);
        assert_int_equal(follow_wall(&maze, 2) + follow_wall(&maze, -2), 0);
        for (int i = 0; i < maze.width * maze.height; i++) {
            struct point at = {i % maze.width, i / maze.width};
            bool is_open = maze.cells[i] == CELL_FLOOR;
            doors +=
                is_open && rect_contains(rect_inset(goal, -1, -1), at) && !rect_contains(goal, at);
            if (!rect_contains(rect_inset(grid_bounds(&maze), 1, 1), at))
                assert_false(is_open);
            else if (at.x % 2 == 0 && at.y % 2 == 0 && !rect_contains(goal, at))
                assert_true(maze.cells[i - 1] | maze.cells[i + 1] | maze.cells[i - maze.width] |
                            maze.cells[i + maze.width]);
        }
        assert_int_equal(doors, 1);
        grid_free(&maze);
    }
}

TEST(a_run_is_played_stepped_back_and_reset)
{
    static char shell_name[] = "sh";
    static char file[] = "client";
    static char *const command[] = {shell_name, file, NULL};
    static const struct mouse_setup trial = {{command, 100, 512}, 6};
    write_file(file, ASK
               "echo setText 0 4 first; ask moveForward; echo setText 0 4 second text here\n"
               "echo setWall 0 4 e; echo hello >&2\n"
               "while :; do ask wasReset; [ $reply = true ] && ask ackReset; ask turnLeft; done");
    open_text(MAZE);
    modes_set_home(&editor.modes, &mouse_mode, &trial);
    finish_work();
    enter("goto 1,1");
    assert_contains(panel(), "Square (0,4) says \"first\".");
    press("End");
    assert_contains(panel(), "says \"second tex\".");
    assert_contains(panel(), "hello");
    assert_contains(panel(), "wrong");
    press("Home");
    assert_contains(panel(), "says \"first\".");
    assert_lacks(panel(), "wrong");
    press(". . <reset>");
    finish_work();
    press(".");
    assert_contains(panel(), "It is put back on the start.");
}

TEST(a_folder_of_mazes_is_scored_by_the_goals_that_they_mark)
{
    shell("mkdir mazes");
    write_file("mazes/a.txt",
               "o---o---o---o---o\n| G   G         |\no   o   o   o   o\n| G   G         |\n"
               "o   o   o   o   o\n|               |\no   o   o   o   o\n| S             "
               "|\no---o---o---o---o\n");
    write_file("moves", "turnLeft\nturnRight\nmoveForward 3\n");
    shell("sed 's/G/ /g; 2s/   |$/ G |/' mazes/a.txt >mazes/b.txt");
    const char *table = output_of("wavefront mouse mazes -- cat moves");
    assert_contains(table, "solved          3      2        3      0         2        0");
    assert_contains(table, "the goal is at the square 3,3");
    assert_contains(table, "Solved 1 of 2.");
    assert_contains(output_of("wavefront mouse mazes/a.txt --json -- cat moves"),
                    "\"best_run\":{\"squares\":3,\"turns\":0}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_senses_and_moves_as_in_mms),
        scratch_test(the_score_is_the_best_run_and_a_tenth_of_all),
        scratch_test(every_way_to_end_has_its_status),
        scratch_test(the_example_solves_generated_mazes),
        scratch_test(a_generated_maze_keeps_the_contests_rules),
        editor_test(a_run_is_played_stepped_back_and_reset),
        scratch_test(a_folder_of_mazes_is_scored_by_the_goals_that_they_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
