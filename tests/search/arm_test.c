/* The arm's planner, held against a slow geometry and a search that share no code with it. */
#include "support/test.h"

#include <math.h>

#include "base/rng.h"
#include "search/arm/configurations.h"
#include "support/files.h"
#include "support/program.h"

enum {
    SIDE = 11,
    MOST_WALLS = 6,
    MOST_POSES = 25 * 25,
    CASES = 150,
};

struct trial {
    double first, second; /* the links' lengths */
    int step;
    int low[2], count[2]; /* of each joint's angles */
    bool wraps[2];
    bool has_diagonals;
    struct point walls[MOST_WALLS];
    int wall_count;
};

/* The separating axis test: a segment misses a square if x, y or its own normal parts them. */
static bool crosses(struct position a, struct position b, struct point wall, double half)
{
    double normal = (a.y - wall.y) * (b.x - a.x) - (a.x - wall.x) * (b.y - a.y);
    return fmin(a.x, b.x) <= wall.x + half && fmax(a.x, b.x) >= wall.x - half &&
           fmin(a.y, b.y) <= wall.y + half && fmax(a.y, b.y) >= wall.y - half &&
           fabs(normal) <= half * (fabs(b.x - a.x) + fabs(b.y - a.y));
}

/* The base is in the middle of the room, and the walls are grown by `margin`. */
static bool is_clear(const struct trial *trial, double one, double two, double margin)
{
    const struct position base = {5, 5};
    struct position elbow = {base.x + trial->first * cos(one * PI / 180),
                             base.y - trial->first * sin(one * PI / 180)};
    struct position hand = {elbow.x + trial->second * cos((one + two) * PI / 180),
                            elbow.y - trial->second * sin((one + two) * PI / 180)};
    double farthest = fmax(fmax(fabs(elbow.x - base.x), fabs(elbow.y - base.y)),
                           fmax(fabs(hand.x - base.x), fabs(hand.y - base.y)));
    for (int i = 0; i < trial->wall_count; i++)
        if (crosses(base, elbow, trial->walls[i], 0.5 + margin) ||
            crosses(elbow, hand, trial->walls[i], 0.5 + margin))
            return false;
    return farthest < SIDE / 2.0 - margin;
}

/* No point of the arm moves more than 0.04 cells between two samples. */
static bool is_clear_move(const struct trial *trial, struct point from, struct point by,
                          double margin)
{
    int samples = 5 * trial->step;
    for (int i = 0; i <= samples; i++)
        if (!is_clear(trial, from.x + (double)by.x * i / samples,
                      from.y + (double)by.y * i / samples, margin))
            return false;
    return true;
}

static struct point pose_of(const struct trial *trial, int index)
{
    return (struct point){trial->low[0] + index % trial->count[0] * trial->step,
                          trial->low[1] + index / trial->count[0] * trial->step};
}

/* Returns -1 past a joint's limit. */
static int turned(const struct trial *trial, int joint, int index)
{
    int count = trial->count[joint];
    return trial->wraps[joint] ? (index + count) % count : index < count ? index : -1;
}

/* The least cost between two poses, by Dijkstra's algorithm without a heap. */
static double least_cost(const struct trial *trial, int start, int goal, double diagonal,
                         double margin)
{
    double costs[MOST_POSES];
    bool is_done[MOST_POSES] = {0};
    int count = trial->count[0] * trial->count[1];
    for (int i = 0; i < MOST_POSES; i++)
        costs[i] = i == start ? 0 : INFINITY;
    for (int at = start; at != goal && isfinite(costs[at]);) {
        is_done[at] = true;
        for (int i = 0; i < 9; i++) {
            struct point by = {i % 3 - 1, i / 3 - 1};
            int x = turned(trial, 0, at % trial->count[0] + by.x);
            int y = turned(trial, 1, at / trial->count[0] + by.y);
            double cost = costs[at] + (by.x && by.y ? diagonal : 1);
            if (x >= 0 && y >= 0 && (trial->has_diagonals || !by.x || !by.y) &&
                cost < costs[y * trial->count[0] + x] &&
                is_clear_move(trial, pose_of(trial, at),
                              (struct point){by.x * trial->step, by.y * trial->step}, margin))
                costs[y * trial->count[0] + x] = cost;
        }
        at = goal;
        for (int i = 0; i < count; i++)
            at = !is_done[i] && costs[i] < costs[at] ? i : at;
    }
    return costs[goal];
}

static struct trial random_trial(struct rng *rng, struct room *room)
{
    static const int steps[] = {15, 20, 30, 45};
    static const char *const algorithms[] = {"wave", "dijkstra", "astar"};
    struct trial trial = {rng_between(rng, 10, 35) / 10.0, rng_between(rng, 10, 30) / 10.0,
                          steps[rng_below(rng, COUNT_OF(steps))],
                          .has_diagonals = rng_percent(rng, 70)};
    *room = room_blank();
    REQUIRE(grid_init(&room->grid, SIDE, SIDE, &(struct error){0}));
    for (int i = rng_between(rng, 1, MOST_WALLS); i > 0; i--) {
        struct point wall = {rng_below(rng, SIDE), rng_below(rng, SIDE)};
        trial.walls[trial.wall_count++] = wall;
        grid_set(&room->grid, wall, CELL_WALL);
    }
    for (int i = 0; i < 2; i++) {
        trial.wraps[i] = rng_percent(rng, 70);
        trial.low[i] = trial.wraps[i] ? 0 : -trial.step * rng_below(rng, 6);
        trial.count[i] = 360 / trial.step + (trial.wraps[i] ? 0 : rng_between(rng, -3, 1));
        TEXT_APPEND(room->arm.limits, trial.wraps[i] ? "%sany" : "%s%d..%d", i ? "," : "",
                    trial.low[i], trial.low[i] + (trial.count[i] - 1) * trial.step);
    }
    TEXT_FORMAT(room->arm.links, "%g,%g", trial.first, trial.second);
    room->arm.step = trial.step;
    room->arm.base = (struct point){5, 5};
    room->rules.moves = trial.has_diagonals ? MOVES_8 : MOVES_4;
    room->rules.algorithm = algorithm_row(algorithms[rng_below(rng, COUNT_OF(algorithms))]);
    return trial;
}

/* Returns how many of the path's steps go off one edge of the grid and in at the other. */
static int check_moves(const struct trial *trial, const struct search *search)
{
    int wraps = 0;
    for (int step = 0; step < path_steps(&search->path); step++) {
        struct point from = search_name(search, search->path.items[step]);
        struct point by = point_subtract(search_name(search, search->path.items[step + 1]), from);
        wraps += abs(by.x) > 180 || abs(by.y) > 180;
        by.x = trial->wraps[0] ? (by.x + 540) % 360 - 180 : by.x;
        by.y = trial->wraps[1] ? (by.y + 540) % 360 - 180 : by.y;
        assert_int_equal(max(abs(by.x), abs(by.y)), trial->step);
        assert_true(trial->has_diagonals || by.x == 0 || by.y == 0);
        assert_true(is_clear_move(trial, from, by, 0));
    }
    return wraps;
}

/*
 * Sampling can miss a graze, so it gives a lower bound. With the walls grown by more than the arm
 * moves between samples, it gives an upper bound. The two are nearly always the same.
 */
TEST(a_path_touches_no_wall_and_is_as_short_as_any_that_does_not)
{
    struct rng rng = {26};
    int exact = 0;
    int wraps = 0;
    int without_path = 0;
    for (int i = 0; i < CASES; i++) {
        struct room room;
        struct configurations space;
        struct trial trial = random_trial(&rng, &room);
        int start = rng_below(&rng, trial.count[0] * trial.count[1]);
        int goal = rng_below(&rng, trial.count[0] * trial.count[1]);
        struct point a = room.arm.start = pose_of(&trial, start);
        struct point b = room.arm.goal = pose_of(&trial, goal);
        REQUIRE(configurations_map(&space, &room) && configurations_search(&space, KEEP_STEPS));
        const struct search *search = &space.search;
        if (space.problem.text[0]) {
            assert_false(is_clear(&trial, a.x, a.y, 0.001) && is_clear(&trial, b.x, b.y, 0.001));
        } else {
            double diagonal = search->algorithm->uses_terrain ? SQRT2 : 1;
            double cost = search->outcome != OUTCOME_FOUND ? INFINITY
                          : diagonal > 1                   ? search->measures.cost
                                                           : search->measures.steps;
            double least = least_cost(&trial, start, goal, diagonal, 0);
            double most = least_cost(&trial, start, goal, diagonal, 0.021);
            assert_true(is_clear(&trial, a.x, a.y, 0) && is_clear(&trial, b.x, b.y, 0));
            assert_true(cost >= least - 1e-6 && cost <= most + 1e-6);
            exact += most < least + 1e-6;
            without_path += isinf(cost) != 0;
            wraps += check_moves(&trial, search);
        }
        configurations_free(&space);
        room_free(&room);
    }
    assert_true(exact >= CASES / 3 && wraps >= 10 && without_path >= 3);
}

#define EMPTY_ROOM "yes . | head -289 | xargs -n 17 >empty.room; "
#define SOLVE EMPTY_ROOM "wavefront solve empty.room --arm 4,3 --base 8,8 "

TEST(solve_lists_the_angles_and_takes_the_short_way_round)
{
    assert_contains(output_of(SOLVE "--from 0deg,0deg --to 180deg,0deg --json"), "\"steps\":36,");
    const char *json = output_of(SOLVE "--from 5deg,0deg --to -10deg,0deg --json");
    assert_contains(json, "\"steps\":3,");
    assert_contains(json, "\"angles\":[[5,0],[0,0],[355,0],[350,0]]}");
    assert_contains(
        output_of(SOLVE "--from 5°,0° --to 350°,0° --joint-limits 0..355,any --summary"),
        "69 steps of 5 degrees");
    assert_string_equal(output_of(SOLVE "--from 0deg,0deg --to 90deg,-90deg --angle-step 90 "
                                        "--joint-limits any,-90..90"),
                        "step  joint 1  joint 2\n   0        0        0\n   1       90      -90\n\n"
                        "Path from A 0deg,0deg to B 90deg,-90deg: 1 step of 90 degrees.\n");
    const struct shell_run *run = shell("wavefront solve arm --joint-limits 0..360,any --json");
    assert_int_equal(run->status, 1);
    assert_contains(run->out, "meets a wall or a joint's limit");
}

TEST(what_an_arm_cannot_do_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"solve arm --from 90deg,0deg", "in the pose A at 90°,0°, the arm hits the wall at (8,5)"},
        {"picture arm --to 270deg,0deg -o a.txt", "the arm hits the wall at (8,14)"},
        {"solve arm --arm 40,3", "the arm does not fit"},
        {"solve arm --arm 4,6 --from 0deg,0deg", "hits the room's edge"},
        {"solve arm --from 32deg,0deg", "32° is not a multiple of the angle step, 5°"},
        {"solve arm --joint-limits 0..90,any", "150° is outside joint 1's limits of 0° to 90°"},
        {"solve arm --joint-limits 1..4,any", "no multiple of the angle step"},
        {"solve arm --joint-limits 90..0,any", "lower limit first"},
        {"solve arm --from 3,3", "expected a pose in whole degrees"},
        {"solve arm --angle-step 7", "must divide 360"},
        {"solve arm --arm 4", "the lengths of two links"},
        {"solve arm --base 8,5", "the base"},
        {"solve arm --algo walker", "the walker cannot move an arm"},
        {"solve arm --directions", "an arm does not drive"},
        {"solve arm --via 1,1", "cannot also have stops"},
        {"solve arm --from none", "A is missing"},
        {"solve sample --from 0deg,0deg", "a pose needs an arm"},
        {"solve sample --angle-step 10", "--angle-step needs an arm"},
        {"solve doorway --arm 2,2", "cannot also have agents"},
        {"compare arm", "no sense for an arm"},
        {"drive arm", "no sense for an arm"},
        {"sheet arm", "no sense for an arm"},
        {"mark arm /dev/null", "no sense for an arm"},
        {"agents arm", "no sense for an arm"},
        {"verify arm /dev/null", "no sense for an arm"},
        {"check path arm -- true", "no sense for an arm"},
        {"convert arm a.html --practice", "no sense for an arm"},
        {"convert arm a.room --resolution 1 --resample 2", "no sense for an arm"},
        {"picture arm --compare 'wave astar' -o a.txt", "no sense for an arm"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char script[128];
        TEXT_FORMAT(script, "wavefront %s", cases[i][0]);
        assert_refused(script, cases[i][1]);
    }
    assert_contains(rows_of("arm: 1,1\nA . .\n", ""), "A and B are not cells but poses");
    assert_contains(rows_of("goal: 0deg,0deg\n. . .\n", ""), "needs an arm");
    assert_contains(output_of("wavefront convert arm a.map"), "the arm");
}

TEST(a_saved_arm_opens_whole)
{
    const char *saved = source_path("tests/fixtures/version-1-arm.room");
    assert_string_equal(output_of("wavefront convert '%s' a.room; diff a.room '%s'", saved, saved),
                        "");
    assert_contains(output_of("wavefront solve a.room --summary"),
                    "from A 0deg,-90deg to B 180deg,90deg: 18 steps of 10 degrees");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_path_touches_no_wall_and_is_as_short_as_any_that_does_not),
        scratch_test(solve_lists_the_angles_and_takes_the_short_way_round),
        scratch_test(what_an_arm_cannot_do_is_refused_with_its_cause),
        scratch_test(a_saved_arm_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
