/* The planner, against the sample room and against a naive search. */
#include "support/test.h"

#include "files/map_file.h"
#include "map/layouts.h"
#include "search/search.h"
#include "search/wave/history.h"
#include "support/naive.h"
#include "support/rooms.h"

static struct room room;
static struct search search;

static void solve(struct room new_room)
{
    search_free(&search);
    room_free(&room);
    room = new_room;
    REQUIRE(search_run(&search, &room, KEEP_FINE_STEPS));
}

static void solve_shipped(const char *name, struct rules rules)
{
    struct room loaded;
    struct error error;
    REQUIRE(map_load_shipped(&loaded, shipped_find(shipped_rooms, name), &error));
    loaded.rules = rules;
    solve(loaded);
}

TEST(sample_room_has_the_known_lengths)
{
    solve_shipped("sample", (struct rules){0});
    assert_int_equal(path_steps(&search.path), 22);
    solve_shipped("sample", (struct rules){.corners = CORNERS_AVOID});
    assert_int_equal(path_steps(&search.path), 27);
    solve_shipped("sample", (struct rules){.moves = MOVES_4});
    assert_int_equal(path_steps(&search.path), 31);
}

static void check_numbers(const int *steps)
{
    int at_start = steps[grid_index(&room.grid, room.start)];
    bool stops = !room.rules.full && at_start != NAIVE_UNREACHED;
    for (int i = 0; i < room.grid.width * room.grid.height; i++) {
        struct point at = {i % room.grid.width, i / room.grid.width};
        bool reached = steps[i] != NAIVE_UNREACHED && !(stops && steps[i] > at_start);
        int expected = naive_is_blocked(&room, at) ? 1 : reached ? steps[i] + 2 : 0;
        if (wave_number(search_wave(&search), space_index(&search.space, at)) != expected)
            STOP("%d,%d should be %d in:\n%s", at.x, at.y, expected, room_text(&room));
    }
}

static void check_path(int steps)
{
    const struct point *cells = search.path.items;
    assert_int_equal(search.outcome == OUTCOME_FOUND, steps != NAIVE_UNREACHED);
    assert_int_equal(search.path.count, steps + 1);
    if (steps == NAIVE_UNREACHED)
        return;
    assert_point(cells[0], room.start.x, room.start.y);
    assert_point(cells[steps], room.goal.x, room.goal.y);
    for (int i = 0; i < steps; i++)
        assert_true(naive_can_move(&room, cells[i], cells[i + 1]));
}

TEST(random_rooms_agree_with_a_naive_search)
{
    struct rng rng = {1};
    int outcomes[OUTCOME_WALLED_OFF + 1] = {0};
    for (int trial = 0; trial < 4000; trial++) {
        solve(random_room(&rng));
        int *steps = naive_steps_to_goal(&room);
        check_numbers(steps);
        check_path(steps[grid_index(&room.grid, room.start)]);
        outcomes[search.outcome]++;
        free(steps);
    }
    for (enum outcome outcome = OUTCOME_FOUND; outcome <= OUTCOME_WALLED_OFF; outcome++)
        assert_true(outcomes[outcome] > 0 || outcome == OUTCOME_BAD_ENDS);
}

/* Large enough, at times, for rings to be made in blocks. */
static struct room random_large_room(struct rng *rng)
{
    struct room large = random_room(rng);
    struct point size = {rng_between(rng, 150, 250), 0};
    size.y = rng_between(rng, 150, 250);
    grid_free(&large.grid);
    REQUIRE(grid_init(&large.grid, size.x, size.y, &(struct error){0}));
    if (rng_percent(rng, 25))
        REQUIRE(layout_maze(&large.grid, rng));
    else
        layout_scatter(&large.grid, rng_below(rng, 8), rng);
    large.goal = (struct point){size.x / 4 * 2, size.y / 4 * 2};
    return large;
}

static void assert_same_wave(const struct wave *plain, const struct wave *fast, enum keep keep)
{
    assert_memory_equal(plain->numbers, fast->numbers,
                        (size_t)plain->space->size * sizeof *plain->numbers);
    assert_int_equal(plain->reached, fast->reached);
    assert_int_equal(plain->last_number, fast->last_number);
    if (keep == KEEP_FINE_STEPS)
        assert_memory_equal(plain->queue.items, fast->queue.items,
                            (size_t)plain->reached * sizeof(int));
    for (int place = 0; keep >= KEEP_STEPS && place < plain->reached; place++) {
        int number = plain->numbers[plain->queue.items[place]];
        assert_in_range(place, wave_count_up_to(fast, number - 1),
                        wave_count_up_to(fast, number) - 1);
    }
}

TEST(the_tuned_wave_equals_the_plain_one)
{
    struct rng rng = {2};
    int compared = 0;
    for (int trial = 0; trial < 2000; trial++) {
        struct room each = trial % 20 ? random_room(&rng) : random_large_room(&rng);
        struct space space;
        REQUIRE(space_init(&space, &each.grid, &each.rules));
        int goal = space_free_cell(&space, each.goal);
        int start = each.rules.full ? NO_CELL : space_free_cell(&space, each.start);
        for (enum keep keep = KEEP_VALUES; goal != NO_CELL && keep <= KEEP_FINE_STEPS; keep++) {
            struct wave plain;
            struct wave fast;
            REQUIRE(wave_init(&plain, &space));
            wave_spread(&plain, goal, start);
            REQUIRE(wave_flood_fast(&fast, &space, goal, start, keep));
            assert_same_wave(&plain, &fast, keep);
            compared++;
            wave_free(&plain);
            wave_free(&fast);
        }
        space_free(&space);
        room_free(&each);
    }
    assert_true(compared > 4000);
}

/* Only the plain wave has the whole queue when it was not asked to keep it. */
TEST(a_classroom_room_runs_the_plain_wave_and_a_larger_one_the_tuned)
{
    for (int width = 64; width <= 65; width++) {
        struct room open = room_blank();
        struct search frugal;
        REQUIRE(grid_init(&open.grid, width, 64, &(struct error){0}));
        open.start = (struct point){width - 1, 63};
        open.goal = (struct point){0, 0};
        REQUIRE(search_run(&frugal, &open, KEEP_VALUES));
        assert_int_equal(search_wave(&frugal)->queue.count == width * 64, width == 64);
        search_free(&frugal);
        room_free(&open);
    }
}

TEST(paths_across_open_floor_turn_at_most_once)
{
    struct rng rng = {3};
    for (int trial = 0; trial < 500; trial++) {
        struct room open = random_room(&rng);
        memset(open.grid.cells, CELL_FLOOR, (size_t)open.grid.width * (size_t)open.grid.height);
        open.rules.inflate = 0;
        solve(open);
        assert_in_range(search.measures.turns, 0, 1);
    }
}

TEST(ties_go_straight_then_ahead_then_clockwise_from_north)
{
    solve(room_from("....\n....\nA..B\n....\n"));
    assert_point(search.path.items[1], 1, 2);
    solve(room_from("moves: 4\n..B\n...\nA..\n"));
    assert_point(search.path.items[2], 0, 0);
    solve(room_from("moves: 4\nX.B\nA..\n"));
    assert_point(search.path.items[2], 2, 1);
}

TEST(a_missing_path_is_explained)
{
    static const char *const cases[][2] = {
        {"A.X.B\n", "walls cut A off from B"},
        {"AX\nXB\n", "the only way is a diagonal between two wall corners"},
        {"inflate: 1\nXA...B\n", "the margin covers A at 1,0"},
        {"inflate: 1\nA...BX\n", "the margin covers B at 4,0"},
        {"inflate: 1\nborder: on\nA..B\n", "the margin covers A at 0,0 and B at 3,0"},
        {"inflate: 1\n...X...\nA.....B\n...X...\n", "the margin closes the only door"},
        {"inflate: 1\nA..X..B\n", "walls cut A off from B"},
        {"..B\n", "A is missing"},
        {"A..\n", "B is missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        solve(room_from(cases[i][0]));
        assert_contains(search.reason.text, cases[i][1]);
    }
}

TEST(shipped_rooms_teach_what_their_notes_say)
{
    solve_shipped("two-ways", (struct rules){0});
    assert_true(search.path.items[6].y < 5);
    solve_shipped("two-ways", (struct rules){.moves = MOVES_4});
    assert_true(search.path.items[6].y > 5);

    for (int margin = 0; margin < 2; margin++) {
        solve_shipped("doors", (struct rules){.inflate = margin});
        assert_point(search.path.items[5], 7, margin ? 6 : 2);
    }
    solve_shipped("doors", (struct rules){.inflate = 2});
    assert_int_equal(search.outcome, OUTCOME_MARGIN_CLOSES_DOOR);

    double lengths[3];
    for (enum corners corners = CORNERS_CUT; corners <= CORNERS_AVOID; corners++) {
        solve_shipped("corners", (struct rules){.corners = corners});
        lengths[corners] = search.measures.length;
    }
    assert_true(lengths[CORNERS_SQUEEZE] < lengths[CORNERS_CUT]);
    assert_true(lengths[CORNERS_CUT] < lengths[CORNERS_AVOID]);

    solve_shipped("sealed", (struct rules){0});
    assert_int_equal(search.outcome, OUTCOME_WALLED_OFF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sample_room_has_the_known_lengths),
        cmocka_unit_test(random_rooms_agree_with_a_naive_search),
        cmocka_unit_test(the_tuned_wave_equals_the_plain_one),
        cmocka_unit_test(a_classroom_room_runs_the_plain_wave_and_a_larger_one_the_tuned),
        cmocka_unit_test(paths_across_open_floor_turn_at_most_once),
        cmocka_unit_test(ties_go_straight_then_ahead_then_clockwise_from_north),
        cmocka_unit_test(a_missing_path_is_explained),
        cmocka_unit_test(shipped_rooms_teach_what_their_notes_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
