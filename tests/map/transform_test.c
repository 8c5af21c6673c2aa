/* Whatever way a room is rearranged, its cells, its ends and the world stay together. */
#include "support/test.h"

#include <math.h>

#include "map/transform.h"
#include "support/rooms.h"

static struct rng rng = {14};

static struct turn random_turn(void)
{
    int bits = rng_below(&rng, 8);
    return (struct turn){bits & 1, bits & 2, bits & 4};
}

static struct room numbered_room(void)
{
    struct room room = random_room(&rng);
    add_random_terrain(&room, &rng);
    room.world = (struct world){0.05, {rng_fraction(&rng), -3, rng_below(&rng, 2) * 0.3}};
    return room;
}

static struct room transformed(const struct room *room, struct transform transform)
{
    struct room result;
    REQUIRE(room_copy_details(&result, room));
    REQUIRE(transform_grid(&transform, &room->grid, &result.grid, &(struct error){0}));
    transform_details(&transform, &result, room->grid.height);
    return result;
}

static void assert_same_place(struct position one, struct position other)
{
    REQUIRE(hypot(one.x - other.x, one.y - other.y) < 1e-8);
}

TEST(every_cell_keeps_its_contents_and_its_place_in_the_world)
{
    int kept = 0;
    for (int trial = 0; trial < 500; trial++) {
        struct room room = numbered_room();
        struct transform transform = {.turn = random_turn()};
        transform.window.x = rng_between(&rng, -3, 3);
        transform.window.y = rng_between(&rng, -3, 3);
        transform.window.width = rng_between(&rng, 1, 20);
        transform.window.height = rng_between(&rng, 1, 20);
        struct room result = transformed(&room, transform);
        for (int sample = 0; sample < 20; sample++) {
            struct point from = random_cell(&rng, &room.grid);
            struct point to = transform_point(&transform, from);
            assert_int_equal(point_is_placed(to), rect_contains(transform.window, from));
            if (!point_is_placed(to))
                continue;
            kept++;
            assert_int_equal(grid_get(&result.grid, to), grid_get(&room.grid, from));
            assert_true(result.world.origin[2] == room.world.origin[2]);
            if (!transform.turn.swaps && !transform.turn.reverses_x && !transform.turn.reverses_y)
                assert_same_place(world_position(&result.world, result.grid.height, to),
                                  world_position(&room.world, room.grid.height, from));
        }
        REQUIRE(point_equal(result.goal, transform_point(&transform, room.goal)));
        room_free(&result);
        room_free(&room);
    }
    REQUIRE(kept > 1000);
}

TEST(two_turns_in_a_row_are_the_turn_that_does_both)
{
    for (int trial = 0; trial < 300; trial++) {
        struct room room = numbered_room();
        struct turn first = random_turn();
        struct turn second = random_turn();
        struct room half = transformed(
            &room, (struct transform){.window = grid_bounds(&room.grid), .turn = first});
        struct room twice = transformed(
            &half, (struct transform){.window = grid_bounds(&half.grid), .turn = second});
        struct room once = transformed(&room, (struct transform){.window = grid_bounds(&room.grid),
                                                                 .turn = turn_then(first, second)});
        REQUIRE(grid_equal(&once.grid, &twice.grid) && point_equal(once.start, twice.start));
        struct room *const rooms[] = {&room, &half, &twice, &once};
        for (int i = 0; i < COUNT_OF(rooms); i++)
            room_free(rooms[i]);
    }
}

TEST(deleting_what_was_inserted_gives_the_room_back)
{
    for (int trial = 0; trial < 300; trial++) {
        struct room room = numbered_room();
        struct point at = random_cell(&rng, &room.grid);
        int count = rng_between(&rng, 1, 4);
        struct room wide =
            transformed(&room, transform_splice(&room.grid, (struct splice){at.x, count},
                                                (struct splice){at.y, count}));
        assert_int_equal(grid_get(&wide.grid, (struct point){at.x + count, at.y + count}),
                         grid_get(&room.grid, at));
        struct room back =
            transformed(&wide, transform_splice(&wide.grid, (struct splice){at.x + 1, -count},
                                                (struct splice){at.y + 1, -count}));
        REQUIRE(grid_equal(&back.grid, &room.grid));
        REQUIRE(point_equal(back.start, room.start) && point_equal(back.goal, room.goal));
        assert_same_place(world_offset(&back.world, 0, 0), world_offset(&room.world, 0, 0));
        room_free(&room);
        room_free(&wide);
        room_free(&back);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_keeps_its_contents_and_its_place_in_the_world),
        cmocka_unit_test(two_turns_in_a_row_are_the_turn_that_does_both),
        cmocka_unit_test(deleting_what_was_inserted_gives_the_room_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
