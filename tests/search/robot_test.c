/* Directions, drift, and generated rooms. */
#include "support/test.h"

#include <math.h>

#include "base/scan.h"
#include "files/map_file.h"
#include "formats/reports/report.h"
#include "search/drive.h"
#include "search/generate/challenge.h"
#include "search/generate/generate.h"
#include "search/search.h"
#include "support/naive.h"
#include "support/rooms.h"

static struct error error;

/* A robot that knows only the words, and a compass. Returns the steps that it took. */
static int obey(const struct room *room, char *instructions, struct point *at)
{
    static const char *const compass[] = {"north", "north-east", "east", "south-east",
                                          "south", "south-west", "west", "north-west"};
    int degrees = 0;
    int steps = 0;
    char *rest = NULL;
    for (const char *order = strtok_r(instructions, ";", &rest); order;
         order = strtok_r(NULL, ";", &rest)) {
        char verb[16];
        char word[16] = "";
        int number = 0;
        scan_word(&order, verb, sizeof verb);
        if (!scan_number(&order, &number) && scan_word(&order, word, sizeof word))
            scan_number(&order, &number);
        for (int i = 0; i < COUNT_OF(compass); i++)
            degrees = text_equal(word, compass[i]) ? 45 * i : degrees;
        degrees += (text_equal(word, "right") - text_equal(word, "left")) * number;
        for (; text_equal(verb, "forward") && number > 0; number--, steps++) {
            struct point next = {at->x + (int)lround(sin(degrees * M_PI / 180)),
                                 at->y - (int)lround(cos(degrees * M_PI / 180))};
            assert_true(naive_can_move(room, *at, next));
            *at = next;
        }
    }
    return steps;
}

TEST(obeying_the_directions_leads_to_b_and_a_true_robot_never_crashes)
{
    struct rng rng = {15};
    struct drive drive = {0};
    for (int trial = 0; trial < 1000; trial++) {
        struct room room = random_room(&rng);
        struct search search;
        char instructions[8192] = "";
        room.rules.algorithm = random_algorithm(&rng);
        room.drift = (struct drift){0, 0};
        FILE *stream = fmemopen(instructions, sizeof instructions, "w");
        REQUIRE(stream && search_run(&search, &room, KEEP_PATH));
        for (struct straight straight = straight_begin(&search);
             search.outcome == OUTCOME_FOUND && straight_next(&straight);) {
            char words[MOST_INSTRUCTIONS][INSTRUCTION_SIZE];
            assert_int_equal(report_instructions(&straight, words), 2);
            fprintf(stream, "%s; %s; ", words[0], words[1]);
        }
        fclose(stream);

        struct point at = room.start;
        assert_int_equal(obey(&room, instructions, &at), path_steps(&search.path));
        assert_true(search.outcome != OUTCOME_FOUND || point_equal(at, room.goal));
        REQUIRE(drive_path(&drive, &room, &search.path, &rng));
        assert_false(drive.crashed);
        search_free(&search);
        room_free(&room);
    }
    ARRAY_FREE(&drive.track);
}

TEST(a_margin_saves_the_drifting_robot)
{
    struct room room;
    struct margin_trials rows[4];
    REQUIRE(map_load_shipped(&room, shipped_find(shipped_rooms, "drift"), &error));
    for (int margin = 0; margin < COUNT_OF(rows); margin++)
        REQUIRE(drive_trials(&rows[margin], &room, margin, 400));
    assert_in_range(rows[0].crashes, 280, 400);
    assert_in_range(rows[1].crashes, 0, 60);
    assert_in_range(rows[2].crashes, 0, 20);
    assert_false(rows[3].has_path);

    room.drift.heading_degrees = 15;
    REQUIRE(drive_trials(&rows[0], &room, 1, 400));
    assert_true(rows[0].crashes > rows[1].crashes + 50);
    room_free(&room);
}

TEST(every_generated_room_can_be_solved)
{
    struct rng rng = {16};
    for (int trial = 0; trial < 900; trial++) {
        struct room room;
        enum room_kind kind = (enum room_kind)(trial % (KIND_CHALLENGE + 1));
        struct point size = {rng_between(&rng, kind == KIND_CHALLENGE ? 2 : 1, 30), 0};
        size.y = rng_between(&rng, 1, 20);
        REQUIRE(generate_room(&room, kind, size, trial, &error));
        assert_true(room.grid.width == size.x && room.grid.height == size.y);
        room.rules.moves = MOVES_4;
        int *steps = naive_steps_to_goal(&room);
        assert_int_not_equal(steps[grid_index(&room.grid, room.start)], NAIVE_UNREACHED);
        assert_true(kind != KIND_CHALLENGE || challenge_check(&room, &error));
        free(steps);
        room_free(&room);
    }
}

TEST(a_room_is_told_which_conditions_of_a_challenge_it_breaks)
{
    static const char *const cases[][2] = {
        {".A...B\n", "A is not on the left edge"},
        {"A...B.\n", "B is not on the right edge"},
        {"A....B\n.X....\n", "the wall at (1,1) is within two steps of A"},
        {"A..X.B\n", "there is no path"},
        {".AXB.\n", "A is not on the left edge; B is not on the right edge; the wall at (2,0) is "
                    "within two steps of A; there is no path"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct room room = room_from(cases[i][0]);
        assert_false(challenge_check(&room, &error));
        assert_string_equal(error.text + strlen("not a challenge room: "), cases[i][1]);
        room_free(&room);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obeying_the_directions_leads_to_b_and_a_true_robot_never_crashes),
        cmocka_unit_test(a_margin_saves_the_drifting_robot),
        cmocka_unit_test(every_generated_room_can_be_solved),
        cmocka_unit_test(a_room_is_told_which_conditions_of_a_challenge_it_breaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
