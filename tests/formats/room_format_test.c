/* Reading and writing .room files. */
#include "support/test.h"

#include "files/lines.h"
#include "files/map_file.h"
#include "search/algorithm.h"
#include "search/room_settings.h"
#include "support/files.h"
#include "support/rooms.h"

static void assert_reads_as(const char *bytes, size_t size, const char *expected)
{
    struct room room;
    struct error error;
    if (!read_room_bytes(&room, bytes, size, &error))
        STOP("%s", error.text);
    room.compact = false;
    assert_string_equal(room_text(&room), expected);
    room_free(&room);
}

static void assert_refused_with(const char *bytes, size_t size, const char *message)
{
    struct room room;
    struct error error;
    assert_false(read_room_bytes(&room, bytes, size, &error));
    assert_contains(error.text, message);
}

TEST(rooms_are_read_however_they_were_typed)
{
    static const char *const spellings[] = {
        "A . X\n. . B\n",
        "A.X\n..B",
        "a.x\r\n..b\r\n",
        "A.X\r..B\r",
        "\357\273\277A.X\n..B\n",
        "\n  A . X  \n\n  . . B\n\n\n",
        "A\t.\tX\n.\t.\tB\n",
        "A,.,X,\n.,.,B,\n,,,\n",
        "\"A\";\".\";\"X\"\n.;.;B\n",
        "A\xC2\xA0.\xC2\xA0X\n..B\n",
        "wavefront room 1\nA.X\n..B\n",
        "Start: 0,0\ngoal : 2, 1\n..X\n...\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_reads_as(spellings[i], strlen(spellings[i]), "A . X\n. . B\n");
}

TEST(utf16_is_read_in_both_byte_orders)
{
    static const char little[] = "\xFF\xFE"
                                 "t\0i\0t\0l\0e\0:\0\x3D\xD8\x00\xDE\r\0\n\0A\0B\0";
    static const char big[] = "\xFE\xFF\0A\0\n\0B";
    assert_reads_as(little, sizeof little - 1, "wavefront room 1\ntitle: 😀\n\nA B\n");
    assert_reads_as(big, sizeof big - 1, "A\nB\n");
}

TEST(moving_ai_letters_are_not_ends)
{
    static const char map[] = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\n\r\nOtW.";
    assert_reads_as(map, sizeof map - 1, ". . . X\nX X W .\n");
}

TEST(faults_are_placed_and_named)
{
    static const char *const cases[][2] = {
        {"", "test.room:1:1: the room is empty"},
        {"A..\n.!B\n", "test.room:2:2: unexpected '!'"},
        {"A.Y\n..B\n", "test.room:1:3: unexpected 'Y'"},
        {"A . .\n. é B\n", "test.room:2:3: unexpected 'é'"},
        {"A..\n.B\n", "test.room:2:3: this row has 2 cells, but line 1 has 3"},
        {"A.\n..B\n", "test.room:2:3: this row is longer than the 2 cells of line 1"},
        {"A ~1 B\n", "test.room:1:3: terrain is written ~2 to ~9"},
        {"A.A\n", "test.room:1:3: a second start; the first is at 0,0"},
        {"moves: 6\nAB\n", "test.room:1:8: moves: expected 8 or 4, not '6'"},
        {"inflate: -1\nAB\n", "test.room:1:10: inflate: expected a whole number from 0"},
        {"full: on\nfull: off\nAB\n", "test.room:2:7: full: given twice"},
        {"colour: red\nAB\n", "test.room:1:1: unknown header 'colour'"},
        {"AB\nmoves: 4\n", "test.room:2:1: a header line belongs above the rows"},
        {"wavefront room 99\nAB\n", "test.room:1:16: this room has format version 99"},
        {"start: 5,0\n.B\n", "test.room:1:8: A at (5,0) is outside the room"},
        {"agent: 0,0\n..\n", "test.room:1:8: agent: expected a start and a goal"},
        {"agent: 0,0 1,0 4\n..\n", "agent: speed: expected 1, 2, 3, 1/2 or 1/3, not '4'"},
        {"agent: 0,0 1,0\n.X\n", "test.room:1:8: the goal of agent 1 at (1,0) is on a wall"},
        {"agent: 0,0 1,0\nagent: 2,0 1,0\n...\n",
         "test.room:2:8: agents 1 and 2 share the goal (1,0)"},
        {"type octile-corner\n",
         "test.room:1:6: only maps of type octile can be read, not 'octile-corner'"},
        {"type octile\nheight 9000\n",
         "test.room:2:8: height: expected a whole number from 1 to 8192"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n", "the map ends after 1 of its 2 rows"},
        {"type octile\nheight 1\nwidth 2\nmap\n...\n",
         "5:3: this row has 3 cells, but the width is 2"},
        {"goal: 1,0\nAX\n", "test.room:1:7: B at (1,0) is on a wall"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused_with(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    assert_refused_with("AB.\0\n", 5, "test.room:1:4: this is not a text file");
}

TEST(limits_are_enforced)
{
    static char text[LINES_LONGEST + 2];
    memset(text, '.', sizeof text);
    assert_refused_with(text, GRID_MAX_SIDE + 1, "1:8193: the room is larger than 8192x8192");
    assert_refused_with(text, sizeof text, "the line is longer than 4194304 bytes");
    for (int i = 1; i < COUNT_OF(text); i += 2)
        text[i] = '\n';
    assert_refused_with(text, 2 * GRID_MAX_SIDE + 2, "8193:1: the room is larger than 8192x8192");
}

TEST(random_rooms_survive_a_round_trip)
{
    struct rng rng = {4};
    for (int trial = 0; trial < 1000; trial++) {
        struct room room = random_room(&rng);
        room.compact = rng_percent(&rng, 50);
        if (trial % 3 == 0)
            add_random_terrain(&room, &rng);
        if (trial % 2)
            add_random_agents(&room, 9, &rng);
        TEXT_FORMAT(room.title, "%s", rng_percent(&rng, 30) ? "X . A: wavefront room 9" : "");
        struct room again = room_from(room_text(&room));
        assert_true(room_details_equal(&room, &again));
        assert_int_equal(again.grid.width, room.grid.width);
        assert_int_equal(again.grid.height, room.grid.height);
        assert_memory_equal(again.grid.cells, room.grid.cells,
                            (size_t)room.grid.width * (size_t)room.grid.height);
        room_free(&room);
        room_free(&again);
    }
}

TEST(shipped_rooms_are_saved_byte_for_byte)
{
    int count = 0;
    for (const struct shipped_file *file = shipped_rooms; file->name; file++, count++) {
        struct room room;
        struct error error;
        REQUIRE(map_load_shipped(&room, file, &error));
        assert_int_equal(strlen(room_text(&room)), file->size);
        assert_memory_equal(room_text(&room), file->bytes, file->size);
        room_free(&room);
    }
    assert_true(count >= 10);
}

TEST(version_1_opens_whole)
{
    struct room room = room_from(read_file(source_path("tests/fixtures/version-1.room")));
    assert_string_equal(room.title, "Größe: \"one\" \\ two");
    assert_string_equal(room.note, "Every header line of version 1.");
    assert_int_equal(room.rules.moves, MOVES_4);
    assert_int_equal(room.rules.corners, CORNERS_AVOID);
    assert_int_equal(room.rules.inflate, 1);
    assert_true(room.rules.border && room.rules.full);
    assert_true(!room.crowd.cooperate && !room.crowd.right_hand && room.crowd.roam);
    assert_true(room.crowd.mode == MODE_REDUCE_WAITS && room.crowd.moves == MOVES_8);
    assert_true(room.crowd.depth == 12 && room.crowd.soft_penalty == 250 && room.seed == 7);
    assert_int_equal(room.rules.algorithm, algorithm_row("greedy"));
    assert_true(room.drift.heading_degrees == 4 && room.drift.distance_percent == 9);
    assert_int_equal(grid_get(&room.grid, (struct point){0, 2}), 9);
    assert_true(room.notation.goal == GOAL_IS_0 && room.notation.wall == WALL_MARK_HASH &&
                room.notation.y_axis == Y_UP);
    REQUIRE(room.agents.count == 2);
    assert_point(room.agents.items[1].start, 3, 1);
    assert_point(room.agents.items[1].goal, 1, 1);
    assert_int_equal(room.agents.items[1].speed, SPEED_HALF);
    assert_point(room.start, 2, 1);
    assert_point(room.goal, 2, 1);
    assert_int_equal(grid_get(&room.grid, (struct point){6, 0}), CELL_WALL);
    room_free(&room);
}

TEST(the_settings_of_single_algorithms_open_whole)
{
    struct room room = room_from(read_file(source_path("tests/fixtures/version-1-tuned.room")));
    struct tuning tuning = room.tuning;
    assert_int_equal(room.rules.algorithm, algorithm_row("explorer"));
    assert_true(tuning.heuristic == HEURISTIC_EUCLIDEAN && tuning.ties == TIES_NEWEST);
    assert_true(tuning.weight == 1.5 && tuning.attraction == 2 && tuning.repulsion == 7.5);
    assert_true(tuning.sight == 4 && room.crowd.leave && room.agents.count == 2);
    assert_string_equal(room.crowd.order, "2,1");
    room_free(&room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_are_read_however_they_were_typed),
        cmocka_unit_test(utf16_is_read_in_both_byte_orders),
        cmocka_unit_test(moving_ai_letters_are_not_ends),
        cmocka_unit_test(faults_are_placed_and_named),
        cmocka_unit_test(limits_are_enforced),
        cmocka_unit_test(random_rooms_survive_a_round_trip),
        cmocka_unit_test(shipped_rooms_are_saved_byte_for_byte),
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(the_settings_of_single_algorithms_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
