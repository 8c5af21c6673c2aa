/* Cleaning a robot's map, and the round margin. */
#include "support/test.h"

#include <math.h>

#include "map/cleaning.h"
#include "map/space.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"
#include "support/rooms.h"

#define SCALED "wavefront room 1\nresolution: 0.1\norigin: 1,2,0\n\n"

static const char *cleaned(const char *text, const char *options)
{
    write_file("in.room", text);
    return output_of("wavefront convert in.room - %s 2>notes", options);
}

TEST(specks_go_and_gaps_close)
{
    assert_string_equal(cleaned("X....X\n..X.X.\n...X..\n", "--despeckle 3"),
                        ".....X\n..X.X.\n...X..\n");
    assert_string_equal(cleaned("???..\n?X?.X\n???..\n", "--despeckle 1"), "???..\n???..\n???..\n");
    assert_contains(read_file("notes"), "removed 2 specks, and now no wall is left; check that "
                                        "nothing real stands at:\n    1,1\n    4,1\n");
    assert_string_equal(cleaned("X..X...XAX\n", "--close-gaps 2"), "XXXX...XAX\n");
    assert_string_equal(cleaned("X..\n...\n..X\n", "--close-gaps 1"), "X..\n.X.\n..X\n");
    assert_string_equal(cleaned("XXX\nX..\nX..\n", "--close-gaps 1"), "XXX\nX..\nX..\n");
    assert_contains(cleaned(SCALED "X..X\n", "--close-gaps 20cm"), "XXXX");
}

TEST(a_crop_keeps_the_world_and_a_new_resolution_points_to_resampling)
{
    assert_contains(cleaned(SCALED "????\n?A.?\n??X?\n????\n", "--crop"),
                    "origin: 1.1,2.1,0\n\nA.\n?X\n");
    cleaned(SCALED "A.B\n", "--resolution 0.2");
    assert_contains(read_file("notes"), "--resample");
    assert_refused("echo AX.B | wavefront convert - - --resolution 1 --resample 2",
                   "A at (0,0) would end up inside a wall");
    assert_refused("wavefront convert sample - --resample 0.1", "this room has no scale");
}

TEST(resampling_loses_no_wall_and_makes_none_from_nothing)
{
    struct rng rng = {17};
    for (int trial = 0; trial < 60; trial++) {
        struct room room = random_room(&rng);
        struct room result;
        room.start = room.goal = NOWHERE;
        room.world = (struct world){0.05, {-1.3, 2.7, trial % 2 ? 0 : 0.6}};
        REQUIRE(
            clean_resample(&room, 0.01 * rng_between(&rng, 3, 25), &result, &(struct error){0}));
        double reach = (room.world.resolution + result.world.resolution) / M_SQRT2;
        for (int i = 0; i < result.grid.width * result.grid.height; i++) {
            struct point cell = {i % result.grid.width, i / result.grid.width};
            struct position middle = world_position(&result.world, result.grid.height, cell);
            bool has_wall_near = false;
            for (int j = 0; j < room.grid.width * room.grid.height; j++) {
                if (room.grid.cells[j] != CELL_WALL)
                    continue;
                struct position wall =
                    world_position(&room.world, room.grid.height,
                                   (struct point){j % room.grid.width, j / room.grid.width});
                has_wall_near |= hypot(wall.x - middle.x, wall.y - middle.y) < reach;
                if (point_equal(world_cell(&result.world, result.grid.height, wall), cell))
                    assert_int_equal(result.grid.cells[i], CELL_WALL);
            }
            assert_true(has_wall_near || result.grid.cells[i] != CELL_WALL);
        }
        room_free(&room);
        room_free(&result);
    }
}

/* From a place to the nearest wall's edge, in cells. */
static double clearance(const struct room *room, double x, double y)
{
    double least = INFINITY;
    for (struct point at = {0, -1}; at.y <= room->grid.height; at.y++)
        for (at.x = -1; at.x <= room->grid.width; at.x++)
            if (grid_contains(&room->grid, at) ? grid_get(&room->grid, at) == CELL_WALL
                                               : room->rules.border)
                least = fmin(least,
                             hypot(fmax(0, fabs(at.x - x) - 0.5), fmax(0, fabs(at.y - y) - 0.5)));
    return least;
}

TEST(a_round_robot_touches_no_wall_and_is_kept_from_little_else)
{
    struct rng rng = {22};
    for (int trial = 0; trial < 60; trial++) {
        struct room room = room_blank();
        struct space space;
        REQUIRE(grid_init(&room.grid, 20, 16, &(struct error){0}));
        for (int i = 0; i < 4; i++)
            grid_set(&room.grid, random_cell(&rng, &room.grid), CELL_WALL);
        room.world.resolution = 0.05;
        room.rules = (struct rules){.border = trial % 2,
                                    .radius = trial < 12 ? 0.025 * (trial + 1)
                                                         : 0.005 + 0.25 * rng_fraction(&rng)};
        struct rules rules = room_rules(&room);
        REQUIRE(space_init(&space, &room.grid, &rules));
        for (int i = 0; i < 20 * 16; i++) {
            struct point at = {i % 20, i / 20};
            if (!space_can_stand(&space, at))
                assert_true(clearance(&room, at.x, at.y) < rules.reach);
            for (enum direction way = NORTH; space_can_stand(&space, at) && way < NO_DIRECTION;
                 way++)
                for (int part = 0; part < 2 && space_allows(&space, space_index(&space, at), way);
                     part++)
                    assert_true(clearance(&room, at.x + direction_step(way).x * part / 2.0,
                                          at.y + direction_step(way).y * part / 2.0) >=
                                rules.reach - 1e-6);
        }
        space_free(&space);
        room_free(&room);
    }
}

TEST(a_round_robot_passes_a_diagonal_corridor_that_a_square_one_cannot)
{
    shell(
        "awk 'BEGIN { for (y = 0; y < 60; y++) { for (x = 0; x < 60; x++) "
        "printf((x - y > 9 || y - x > 9) ? \"X\" : \".\"); print \"\" } }' >in.room\n"
        "wavefront convert in.room out.room --resolution 0.05 --radius 22cm --from 9,9 --to 50,50");
    assert_contains(read_file("out.room"), "radius: 0.22\n");
    assert_int_equal(shell("wavefront solve out.room --summary")->status, 0);
    assert_int_equal(shell("wavefront solve out.room --summary --radius 0 --inflate 5")->status, 1);
    assert_refused("grep -v resolution out.room | wavefront solve -", "needs a resolution too");
}

TEST(the_editor_shows_a_cleaning_first_and_undoes_it)
{
    static const char *const commands[][2] = {{"despeckle", "Removing 2 specks"},
                                              {"close-gaps 1", "with 1 cell of wall"},
                                              {"crop", "Cropping to 4x2"},
                                              {"resample 0.2", "Resampling to 3x2"}};
    static const char text[] = SCALED "??????\n?X.X.?\n?....?\n??????\n";
    open_text(text);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        enter(commands[i][0]);
        assert_contains(screen(), commands[i][1]);
        press("Right Esc");
        assert_string_equal(rows(), text);
        enter(commands[i][0]);
        press("Enter");
        assert_string_not_equal(rows(), text);
        press("u");
        assert_string_equal(rows(), text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(specks_go_and_gaps_close),
        editor_test(a_crop_keeps_the_world_and_a_new_resolution_points_to_resampling),
        editor_test(resampling_loses_no_wall_and_makes_none_from_nothing),
        editor_test(a_round_robot_touches_no_wall_and_is_kept_from_little_else),
        editor_test(a_round_robot_passes_a_diagonal_corridor_that_a_square_one_cannot),
        editor_test(the_editor_shows_a_cleaning_first_and_undoes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
