/* A search that is repaired after every edit, against one that is made afresh. */
#include "support/test.h"

#include "base/rng.h"
#include "search/room_settings.h"
#include "search/search.h"
#include "search/wave/history.h"

static struct room room;
static struct search search;
static struct changes changes;
static unsigned long planned_revision;
static struct rng rng;
static int mended, flooded;

static struct point any_cell(void)
{
    return (struct point){rng_below(&rng, room.grid.width), rng_below(&rng, room.grid.height)};
}

static void paint(struct rect area, enum cell cell)
{
    grid_fill(&room.grid, area, cell);
    changes_note(&changes, area);
}

static void begin_room(int width, int height)
{
    struct error error;
    room_free(&room);
    room = room_blank();
    REQUIRE(grid_init(&room.grid, width, height, &error));
}

static void plan_afresh(void)
{
    search_free(&search);
    REQUIRE(search_run(&search, &room, KEEP_STEPS));
    planned_revision = changes.revision;
}

static void expect_same_wave(const struct wave *wave, const struct wave *fresh)
{
    assert_int_equal(wave->last_number, fresh->last_number);
    assert_int_equal(wave->reached, fresh->reached);
    int differing = 0;
    for (int cell = 0; cell < fresh->space->size; cell++)
        differing += wave_number(wave, cell) != wave_number(fresh, cell);
    for (int number = WAVE_GOAL; number <= fresh->last_number + 1; number++)
        differing += wave_ring_size(wave, number) != wave_ring_size(fresh, number);
    assert_int_equal(differing, 0);
}

static void expect_fresh_result(void)
{
    struct search fresh;
    REQUIRE(search_run(&fresh, &room, KEEP_STEPS));
    assert_memory_equal(search.space.ground, fresh.space.ground, (size_t)fresh.space.size);
    expect_same_wave(search_wave(&search), search_wave(&fresh));
    assert_int_equal(search.outcome, fresh.outcome);
    assert_string_equal(search.reason.text, fresh.reason.text);
    assert_int_equal(search.visited, fresh.visited);
    assert_int_equal(search.steps, fresh.steps);
    assert_int_equal(search.path.count, fresh.path.count);
    if (fresh.path.count > 0)
        assert_memory_equal(search.path.items, fresh.path.items,
                            (size_t)fresh.path.count * sizeof *fresh.path.items);
    assert_int_equal(search.measures.steps, fresh.measures.steps);
    assert_int_equal(search.measures.turns, fresh.measures.turns);
    assert_true(search.measures.length == fresh.measures.length);
    assert_true(search.measures.cost == fresh.measures.cost);
    search_free(&fresh);
}

static void repair_and_compare(void)
{
    struct areas areas;
    changes_since(&changes, planned_revision, grid_bounds(&room.grid), &areas);
    if (!search_can_repair(&search, &room, &areas)) {
        plan_afresh();
        return;
    }
    REQUIRE(search_repair(&search, &room, &areas));
    planned_revision = changes.revision;
    /* Only a wave that has been mended has looked at its rim. */
    bool is_mended = ((const struct repair *)search.working)->has_rim;
    mended += is_mended;
    flooded += !is_mended;
    expect_fresh_result();
}

/* Most are near the path, since those matter most. */
static void edit_somehow(bool paints_terrain)
{
    struct point at = any_cell();
    if (search.path.count > 0 && rng_below(&rng, 2))
        at = point_add(search.path.items[rng_below(&rng, search.path.count)],
                       (struct point){rng_below(&rng, 3) - 1, rng_below(&rng, 3) - 1});
    struct point size = {1 + rng_below(&rng, 12), 1 + rng_below(&rng, 2)};
    int kind = rng_below(&rng, 40);
    if (kind == 0)
        room.goal = any_cell();
    else if (kind < 4)
        room.start = any_cell();
    else if (kind < 6 && paints_terrain)
        paint(rect_of(at, size), kind == 4 ? CELL_COSTLIEST : CELL_WATER);
    else if (kind < 10)
        paint(rect_of(at, kind % 2 ? size : (struct point){size.y, size.x}), CELL_WALL);
    else if (kind < 20)
        paint(rect_inset(rect_of(at, size), -2, -2), CELL_FLOOR);
    else
        paint(rect_at(at), CELL_WALL);
}

static void make_random_room(int trial)
{
    begin_room(70 + rng_below(&rng, 50), 70 + rng_below(&rng, 30));
    room.rules = (struct rules){(enum moves)rng_below(&rng, 2), (enum corners)rng_below(&rng, 3),
                                rng_below(&rng, 2), .full = rng_below(&rng, 2)};
    room.rules.inflate = trial % 6 == 1 ? 1 + rng_below(&rng, 2) : 0;
    if (trial % 6 == 2) {
        room.world.resolution = 0.1;
        room.rules.radius = 0.04 + 0.03 * rng_below(&rng, 8);
    }
    int walls_in_1000 = rules_have_margin(&room.rules) ? 12 : rng_below(&rng, 500);
    for (size_t cell = 0; cell < grid_size(&room.grid); cell++)
        room.grid.cells[cell] = rng_below(&rng, 1000) < walls_in_1000;
    room.start = any_cell();
    room.goal = any_cell();
    paint(rect_inset(rect_at(room.start), -3, -3), CELL_FLOOR);
    paint(rect_inset(rect_at(room.goal), -3, -3), CELL_FLOOR);
}

TEST(long_runs_of_edits_leave_what_a_fresh_search_finds)
{
    rng = (struct rng){18};
    mended = flooded = 0;
    for (int trial = 0; trial < 36; trial++) {
        make_random_room(trial);
        plan_afresh();
        for (int round = 0; round < 150; round++) {
            for (int edits = 1 + rng_below(&rng, 2); edits > 0; edits--)
                edit_somehow(trial % 4 == 3);
            repair_and_compare();
        }
    }
    assert_true(mended > 2 * flooded);
    assert_true(flooded > 0);
}

TEST(numbers_beyond_sixteen_bits_are_repaired_too)
{
    rng = (struct rng){19};
    mended = 0;
    begin_room(500, 420);
    for (int y = 2; y < room.grid.height - 1; y += 3)
        paint((struct rect){y % 2, y, room.grid.width - 1, 1}, CELL_WALL);
    room.rules.moves = MOVES_4;
    room.start = (struct point){250, room.grid.height - 2};
    room.goal = (struct point){0, 0};
    plan_afresh();
    assert_true(search.largest_number > UINT16_MAX + 2000);
    for (int round = 0; round < 30; round++) {
        struct point at = search.path.items[10 + rng_below(&rng, 6000)];
        paint(rect_at(at), CELL_WALL);
        repair_and_compare();
        if (search.outcome != OUTCOME_FOUND || round % 2)
            paint(rect_at(at), CELL_FLOOR);
        repair_and_compare();
    }
    assert_true(mended > 30);
}

TEST(no_change_is_forgotten_however_many_there_are)
{
    enum {
        SIDE = 1000,
        EDITS = 3 * CHANGES_KEPT,
    };
    struct point cells[EDITS];
    rng = (struct rng){20};
    changes = (struct changes){0};
    begin_room(SIDE, SIDE);
    for (int i = 0; i < EDITS; i++) {
        cells[i] = any_cell();
        changes_note(&changes, rect_at(cells[i]));
    }
    for (int seen = 0; seen <= EDITS; seen += 16) {
        struct areas areas;
        changes_since(&changes, (unsigned long)seen, grid_bounds(&room.grid), &areas);
        for (int i = seen; i < EDITS; i++) {
            bool is_listed = false;
            for (int j = 0; j < areas.count; j++)
                is_listed |= rect_contains(areas.items[j], cells[i]);
            assert_true(is_listed);
        }
        assert_true(EDITS - seen > 100 || areas.cells <= (EDITS - seen) * 64LL * 64);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_runs_of_edits_leave_what_a_fresh_search_finds),
        cmocka_unit_test(numbers_beyond_sixteen_bits_are_repaired_too),
        cmocka_unit_test(no_change_is_forgotten_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
