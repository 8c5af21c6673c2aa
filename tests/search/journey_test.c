/* Stops, smoothing, and the files that a robot takes along. */
#include "support/test.h"

#include <math.h>

#include "search/algorithm.h"
#include "search/journey.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"
#include "support/rooms.h"

/* Whether the line meets the cell's square, its rim included. */
static bool touches(struct point from, struct point to, struct point cell)
{
    int lowest = INT_MAX;
    int highest = INT_MIN;
    for (int i = 0; i < 4; i++) {
        int side = (to.x - from.x) * (2 * (cell.y - from.y) + (i / 2 ? 1 : -1)) -
                   (to.y - from.y) * (2 * (cell.x - from.x) + (i % 2 ? 1 : -1));
        lowest = min(lowest, side);
        highest = max(highest, side);
    }
    return rect_contains(rect_spanning(from, to), cell) && lowest <= 0 && highest >= 0;
}

static void check_corners(const struct search *whole, const struct room *room)
{
    const struct corner *corners = whole->corners.items;
    int stops = 0;
    assert_point(corners[0].at, room->start.x, room->start.y);
    assert_point(ARRAY_LAST(&whole->corners).at, room->goal.x, room->goal.y);
    for (int i = 0; i < whole->corners.count; i++) {
        if (corners[i].stop > 0)
            assert_true(corners[i].stop == stops + 1 &&
                        point_equal(corners[i].at, room->stops[corners[i].stop - 1]));
        stops = max(stops, corners[i].stop);
        for (int cell = 0;
             i > 0 && room->rules.smooth && cell < room->grid.width * room->grid.height; cell++) {
            struct point at = {cell % room->grid.width, cell / room->grid.width};
            bool is_one_step = line_length(corners[i - 1].at, corners[i].at) == 1;
            assert_true(space_can_stand(&whole->space, at) ||
                        (is_one_step && whole->algorithm->uses_terrain) ||
                        !touches(corners[i - 1].at, corners[i].at, at));
        }
    }
    assert_int_equal(stops, room->stop_count);
}

TEST(a_journey_passes_its_stops_in_order_and_a_smooth_one_touches_nothing)
{
    struct rng rng = {3};
    int found = 0;
    for (int trial = 0; trial < 1500; trial++) {
        struct room room = random_room(&rng);
        struct journey journey;
        add_random_terrain(&room, &rng);
        room.rules.algorithm = random_algorithm(&rng);
        room.rules.smooth = trial % 3;
        for (int i = rng_below(&rng, 3); i > 0; i--)
            room_add_stop(&room, random_cell(&rng, &room.grid), &(struct error){0});
        REQUIRE(journey_run(&journey, &room, KEEP_PATH));
        int steps = 0;
        for (int i = 0; i < journey.count; i++)
            steps += journey.legs[i].measures.steps;
        if (journey.whole.outcome == OUTCOME_FOUND) {
            found++;
            check_corners(&journey.whole, &room);
            assert_int_equal(journey.whole.measures.steps, steps);
        }
        journey_free(&journey);
        room_free(&room);
    }
    assert_true(found > 300);
}

/* The route is sampled along its length, and measured against every wall. */
static void check_line(const struct room *room, const struct search *whole, int corner)
{
    enum {
        SAMPLES = 64
    };
    struct corner from = whole->corners.items[corner - 1];
    struct corner to = whole->corners.items[corner];
    for (int sample = 0; sample < SAMPLES; sample++) {
        double x = from.at.x + (to.at.x - from.at.x) * (sample + 0.37) / SAMPLES;
        double y = from.at.y + (to.at.y - from.at.y) * (sample + 0.37) / SAMPLES;
        for (int i = 0; i < room->grid.width * room->grid.height; i++) {
            struct point wall = {i % room->grid.width, i / room->grid.width};
            double gap = hypot(fmax(0, fabs(wall.x - x) - 0.5), fmax(0, fabs(wall.y - y) - 0.5));
            if (room->grid.cells[i] == CELL_WALL && gap < room->rules.radius - 1e-6)
                STOP("%g from a wall in:\n%s", gap, room_text(room));
        }
        struct point under = {(int)lround(x), (int)lround(y)};
        int cost = cell_cost(grid_get(&room->grid, under));
        bool is_on_path = false;
        bool is_all_as_dear = true;
        for (int step = from.step + (from.step < to.step); step <= to.step; step++)
            is_all_as_dear &= cell_cost(grid_get(&room->grid, whole->path.items[step])) >= cost;
        for (int step = 0; step < whole->path.count; step++)
            is_on_path |= point_equal(whole->path.items[step], under);
        if (!is_on_path && !is_all_as_dear)
            STOP("it enters %d,%d in:\n%s", under.x, under.y, room_text(room));
    }
}

TEST(a_smooth_route_keeps_the_radius_and_stays_out_of_terrain_that_was_avoided)
{
    struct rng rng = {21};
    int found = 0;
    for (int trial = 0; trial < 600; trial++) {
        struct room room = room_blank();
        struct journey journey;
        REQUIRE(grid_init(&room.grid, 18, 14, &(struct error){0}));
        if (trial % 2)
            add_random_terrain(&room, &rng);
        for (int i = rng_between(&rng, 1, 9); i > 0; i--)
            grid_set(&room.grid, random_cell(&rng, &room.grid), CELL_WALL);
        room.start = (struct point){0, rng_below(&rng, room.grid.height)};
        room.goal = (struct point){room.grid.width - 1, rng_below(&rng, room.grid.height)};
        room.world.resolution = 1;
        room.rules =
            (struct rules){(enum moves)rng_below(&rng, 2), (enum corners)rng_below(&rng, 3),
                           .algorithm = algorithm_row("astar"), .smooth = true,
                           .radius = trial % 5 ? 2.5 * rng_fraction(&rng) : 0};
        REQUIRE(journey_run(&journey, &room, KEEP_VALUES));
        found += journey.whole.outcome == OUTCOME_FOUND;
        for (int i = 1; i < journey.whole.corners.count; i++)
            check_line(&room, &journey.whole, i);
        journey_free(&journey);
        room_free(&room);
    }
    assert_true(found > 300);
}

static const char *solved(const char *rows, const char *options)
{
    write_file("r.room", rows);
    return output_of("wavefront solve r.room %s", options);
}

TEST(the_route_is_written_for_the_robot)
{
    static const char open[] = "....B\n.....\n.....\nA....\n";
    assert_contains(solved(open, "--smooth --directions"), "face 53.1; forward 5\n");
    assert_string_equal(solved(open, "--smooth --resolution 0.5 --waypoints"),
                        "0.2500,0.2500\n2.2500,1.7500\n");
    assert_contains(
        solved(open, "--resolution 0.5 --via 2,3 --via 4,3 --route directions"),
        "\nstart at 0.25,0.25 facing 0\nforward 1 m\nstop 1\nforward 1 m\nstop 2\nturn left 90\n"
        "forward 1.5 m\n");
    assert_string_equal(
        solved(open, "--smooth --resolution 1 --origin 0,0,1.5707963 --route csv"),
        "x_m,y_m,heading_degrees,turn_degrees,forward_m,stop\n"
        "-0.5000,0.5000,126.87,0.00,5.0000,0\n-3.5000,4.5000,126.87,0.00,0.0000,0\n");
    assert_contains(solved(open, "--resolution 1 --via 0,0 --route nav2"),
                    "position: {x: 0.5000, y: 0.5000, z: 0.0}\n"
                    "      orientation: {x: 0.0, y: 0.0, z: 0.707107, w: 0.707107}\n");
    assert_contains(solved(open, "--route nav2"), "this map has no scale");
    assert_contains(
        solved("o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n", "--route directions"),
        "start at 0,0 facing 0\nforward 1 square\nturn left 90\nforward 1 square\n");
    assert_contains(solved("A.X.B\n", "--via 1,0 --summary"), "walls cut stop 1 off from B");
    assert_contains(solved("A.X.B\n", "--via 3,0 --summary"), "walls cut A off from stop 1");
    write_file("main.c",
               "#include \"r.h\"\nint main(void) { return ROUTE_POSES + route[0].forward; }\n");
    solved(open, "--smooth --route c >r.h");
    assert_int_equal(shell("cc -Wall -Werror main.c && ./a.out")->status, 2 + 5);
}

TEST(stops_that_share_a_cell_are_all_in_the_route)
{
    static const char stops[] = "--via 0,0 --via 0,0 --via 1,0 --via 1,0 --via 2,0";
    char options[128];
    TEXT_FORMAT(options, "%s --route directions", stops);
    assert_contains(
        solved("A.B\n", options),
        "facing 0\nstop 1\nstop 2\nforward 1 cell\nstop 3\nstop 4\nforward 1 cell\nstop 5\n");
    TEXT_FORMAT(options, "%s --directions", stops);
    assert_contains(solved("A.B\n", options),
                    "stop 1; face east; stop 2; forward 1; stop 3; stop 4; forward 1; stop 5\n");
    assert_contains(solved("A.B\n", "--via 0,0 --json"),
                    "[\"stop 1\",\"face east\",\"forward 2\"]");
}

TEST(poses_for_nav2_ignore_the_yaw_as_nav2_does)
{
    assert_contains(solved("A.B\n", "--resolution 1 --origin 0,0,1.5 --route nav2"),
                    "{x: 2.5000, y: 0.5000");
    open_text("resolution: 1\norigin: 3,4,0\nA.B\n");
    enter("rotate right");
    assert_contains(rows(), "origin: 3,4,0\n");
}

TEST(drive_and_compare_follow_the_stops_and_the_smoothing)
{
    write_file("room", "A...B\n.....\n.....\n");
    assert_contains(output_of("wavefront compare room wave --moves 4 --via 0,2 --json"),
                    "\"steps\":8,");
    assert_contains(output_of("wavefront drive room --moves 4 --via 0,2 --json"), "\"steps\":8,");
    /* The path cuts a wall's corner, which the least drift hits. The smoothed route does not. */
    write_file("room", "AX.\n.B.\n");
    const char *drive = "wavefront drive room --margins 0 --distance-error 0 --json";
    assert_lacks(output_of("%s", drive), "\"crashes\":0,");
    assert_contains(output_of("%s --smooth", drive), "\"crashes\":0,");
}

TEST(a_drifting_robot_with_a_radius_crashes_sooner_and_may_not_fit)
{
    const char *drive = "wavefront drive room --resolution 1 --margins 0 --heading-error 4 --json";
    write_file("room", "XXXXXX\n......\n......\nA....B\n......\n......\nXXXXXX\n");
    assert_contains(output_of("%s", drive), "\"crashes\":0,");
    assert_lacks(output_of("%s --radius 2", drive), "\"crashes\":0,");
    assert_contains(output_of("%s --radius 3", drive), "\"steps\":null,");
}

TEST(a_shortcut_does_not_cross_a_swamp)
{
    assert_contains(solved("wavefront room 1\n\nA ~9 B\n. . .\n", "--algo astar --smooth --json"),
                    "\"corners\":[[0,0],[1,1],[2,0]]");
}

TEST(a_heading_adds_the_first_turn_and_turns_with_the_room)
{
    write_file("r", "A . .\n. . B\n");
    assert_contains(output_of("wavefront solve r --moves 4 --directions --heading north"),
                    "turn right 90; forward 2; turn right 90; forward 1\n");
    assert_contains(output_of("wavefront solve r --moves 4 --json --heading 0"),
                    "\"directions\":[\"forward 2\",");
    assert_contains(output_of("wavefront solve r --moves 4 --route directions --heading -120.5"),
                    "start at 0,1 facing -120.5\nturn left 120.5\nforward 2 cells\n");
    assert_contains(
        output_of("wavefront solve r --moves 4 --route directions --heading left --via 0,0"),
        "facing 180\nstop 1\nturn right 180\nforward 2 cells\n");
    assert_contains(output_of("wavefront solve r --to 0,0 --route directions --heading up"),
                    "facing 90\n");
    assert_refused("wavefront solve r --heading sideways", "expected a direction");
    open_map("r");
    enter("set heading east");
    enter("rotate right");
    assert_contains(rows(), "heading: -90\n");
    enter("flip vertical");
    assert_contains(rows(), "heading: 90\n");
}

TEST(convert_says_when_cleaning_has_cut_a_off_from_b)
{
    write_file(
        "r",
        "wavefront room 1\nresolution: 1\n\nA . . X . .\n. . . . . .\n. . . X . .\n. . . X . B\n");
    assert_contains(output_of("wavefront convert r a.room --close-gaps 1"),
                    "--close-gaps has left no path");
    assert_contains(output_of("wavefront convert r b.room --resample 2"),
                    "--resample has left no path");
    assert_lacks(output_of("wavefront convert r c.room --resample 0.5"), "no path");
    assert_lacks(output_of("wavefront convert a.room d.room --resample 2"), "no path");
}

/* tests/board/run tries such headers on a simulated board. */
TEST(a_map_of_bits_is_read_back)
{
    assert_contains(output_of("wavefront convert sample room.h --as bits --heading west"),
                    "bytes of program memory");
    assert_contains(output_of("wavefront convert room.h -"), "heading: 180\n");
    assert_string_equal(output_of("echo 'A.X......B' | wavefront convert - b.h --as bits 2>notes; "
                                  "wavefront convert b.h - | tr -d ' '"),
                        "A.X......B\n");
    assert_refused("sed 's/, 0x..,/,/' b.h | wavefront info -", "its bytes do not make 10x1 cells");
}

TEST(stops_are_placed_dragged_saved_and_played_leg_by_leg)
{
    open_text("A...B\n.....\n.....\n");
    enter("via 1,2");
    enter("goto 3,1");
    press("<via>");
    assert_int_equal(role_at(1, 2), ROLE_STOP);
    drag_through(BUTTON_LEFT, (struct point[]){{1, 2}, {0, 2}}, 2);
    assert_contains(rows(), "via: 0,2\nvia: 3,1\n");
    press("x");
    assert_contains(screen(), "which is a stop");
    press("Esc .");
    assert_contains(panel(), "Leg 1 of 3");
    enter("step 7");
    assert_contains(panel(), "From stop 1 to stop 2");
    press("End");
    assert_contains(panel(), "The whole route has");
    enter("route way.csv");
    assert_contains(read_file("way.csv"), "0.0000,0.0000,");
    enter("flip horizontal");
    assert_contains(rows(), "via: 4,2\nvia: 1,1\n");
    enter("save");
    assert_contains(output_of("wavefront solve test.room --summary"), ": 6 steps");
    enter("via none");
    assert_lacks(rows(), "via");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_journey_passes_its_stops_in_order_and_a_smooth_one_touches_nothing),
        scratch_test(a_smooth_route_keeps_the_radius_and_stays_out_of_terrain_that_was_avoided),
        scratch_test(the_route_is_written_for_the_robot),
        scratch_test(stops_that_share_a_cell_are_all_in_the_route),
        editor_test(poses_for_nav2_ignore_the_yaw_as_nav2_does),
        scratch_test(drive_and_compare_follow_the_stops_and_the_smoothing),
        scratch_test(a_drifting_robot_with_a_radius_crashes_sooner_and_may_not_fit),
        scratch_test(a_shortcut_does_not_cross_a_swamp),
        editor_test(a_heading_adds_the_first_turn_and_turns_with_the_room),
        scratch_test(convert_says_when_cleaning_has_cut_a_off_from_b),
        scratch_test(a_map_of_bits_is_read_back),
        editor_test(stops_are_placed_dragged_saved_and_played_leg_by_leg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
