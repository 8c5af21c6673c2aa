/* The reservation table, the search around it, and the clean-up pass. */
#include "support/test.h"

#include "agents/whca/space_time.h"
#include "agents/whca/tidy.h"
#include "support/rooms.h"

enum {
    DEPTH = 8,
    ME = 0,
    OTHER = 1,
};

static struct room room;
static struct space space;
static struct reservations table;
static const struct traffic traffic = {&space, &table, ME};

static void open_room(const char *text)
{
    reservations_free(&table);
    space_free(&space);
    room_free(&room);
    room = room_from(text);
    struct rules rules = room_agent_rules(&room);
    REQUIRE(space_init(&space, &room.grid, &rules) && reservations_init(&table, space.size, DEPTH));
}

static int cell(int x, int y)
{
    return space_index(&space, (struct point){x, y});
}

static void hold(int x, int y, int first, int last, enum claim_strength strength)
{
    for (int tick = first; tick <= last; tick++)
        reservations_claim(&table, cell(x, y), tick, (struct claim){OTHER, strength});
}

static const char *spell(const struct pose *poses, int count)
{
    static char text[256];
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < poses[i].count; j++) {
            struct point at = space_point(&space, poses[i].cells[j]);
            TEXT_APPEND(text, "%s%d%d", j ? "+" : i ? " " : "", at.x, at.y);
        }
    }
    return text;
}

/* The plan from A to B, with each cell as its two coordinates. */
static const char *search(enum speed speed, int ticks)
{
    struct distance_map distance_map = {0};
    struct space_time memory;
    struct pose poses[DEPTH];
    int start = space_index(&space, room.start);
    REQUIRE(distance_map_spread(&distance_map, &space, space_index(&space, room.goal)));
    REQUIRE(space_time_init(&memory));
    struct space_time_request request = {
        traffic, &room.crowd, &distance_map,
        speed,   start,       distance_map_distance(&distance_map, &space, start),
        0,       ticks};
    int count = space_time_astar(&memory, &request, poses);
    space_time_free(&memory);
    distance_map_free(&distance_map);
    return spell(poses, count);
}

TEST(a_query_tells_who_and_how_firmly)
{
    open_room("..\n");
    hold(1, 0, 2, 2, CLAIM_SOFT);
    assert_int_equal(reservations_query(&table, cell(1, 0), 1).agent, NOBODY);
    assert_int_equal(reservations_query(&table, cell(0, 0), 2).agent, NOBODY);
    assert_int_equal(reservations_query(&table, cell(1, 0), 2).agent, OTHER);
    assert_int_equal(reservations_query(&table, cell(1, 0), 2).strength, CLAIM_SOFT);

    reservations_claim(&table, cell(1, 0), 2, (struct claim){ME, CLAIM_HARD});
    assert_int_equal(reservations_query(&table, cell(1, 0), 2).agent, ME);
    assert_int_equal(reservations_query(&table, cell(1, 0), 2).strength, CLAIM_HARD);
    reservations_release(&table, cell(1, 0), 2, ME);
    assert_int_equal(reservations_query(&table, cell(1, 0), 2).agent, OTHER);
}

TEST(past_ticks_expire_and_do_not_come_round_again)
{
    open_room("..\n");
    hold(0, 0, 0, DEPTH, CLAIM_HARD);
    for (int now = 1; now < 100; now++) {
        reservations_advance(&table);
        for (int tick = now - 1; tick <= now + DEPTH; tick++)
            assert_int_equal(reservations_query(&table, cell(0, 0), tick).agent,
                             tick >= now && tick <= DEPTH ? OTHER : NOBODY);
    }
    reservations_reset(&table, 0);
    assert_int_equal(reservations_query(&table, cell(0, 0), 1).agent, NOBODY);
    assert_int_equal(reservations_bytes(10, 127), 8 * reservations_bytes(10, 15));
}

TEST(the_search_waits_for_a_hard_claim_and_pays_for_a_soft_one)
{
    open_room("A..B\n");
    hold(2, 0, 1, 3, CLAIM_HARD);
    assert_string_equal(search(SPEED_1, 6), "10 10 10 20 30 30");

    open_room("A..B\n");
    hold(2, 0, 1, 3, CLAIM_SOFT);
    assert_string_equal(search(SPEED_1, 6), "10 20 30 30 30 30");
    room.crowd.soft_penalty = 2500;
    assert_string_equal(search(SPEED_1, 6), "10 10 10 20 30 30");
}

TEST(the_search_neither_swaps_nor_crosses)
{
    open_room("AB\n");
    hold(1, 0, 0, 0, CLAIM_HARD);
    hold(0, 0, 1, 1, CLAIM_HARD);
    assert_string_equal(search(SPEED_1, 2), "");

    open_room("agent-moves: 8\nA.\n.B\n");
    assert_string_equal(search(SPEED_1, 1), "11");
    hold(1, 0, 0, 0, CLAIM_HARD);
    hold(0, 1, 1, 1, CLAIM_HARD);
    assert_string_not_equal(search(SPEED_1, 1), "11");
}

TEST(beyond_the_window_the_wave_steers)
{
    open_room("AXB\n.X.\n...\n");
    assert_string_equal(search(SPEED_1, 2), "01 02");
}

TEST(every_speed_lists_every_cell_that_it_occupies)
{
    open_room("A...B\n");
    assert_string_equal(search(SPEED_2, 3), "10+20 30+40 40");
    assert_string_equal(search(SPEED_3, 2), "10+20+30 40");
    assert_string_equal(search(SPEED_HALF, 4), "10+00 10 20+10 20");
    assert_string_equal(search(SPEED_THIRD, 3), "10+00 10+00 10");
}

TEST(traffic_keeps_right)
{
    open_room("A...\n...B\n");
    assert_string_equal(search(SPEED_1, 4), "01 11 21 31");
    open_room("B...\n...A\n");
    assert_string_equal(search(SPEED_1, 4), "30 20 10 00");
}

/* Tidies a plan along the top row, given by its columns. */
static const char *tidied(const char *columns)
{
    struct pose poses[DEPTH + 1];
    int count = (int)strlen(columns);
    for (int i = 0; i < count; i++)
        poses[i] = pose_at(cell(columns[i] - '0', 0));
    tidy_poses(&traffic, poses, count, 0, cell(3, 0));
    return spell(poses, count);
}

TEST(tidying_removes_only_what_is_needless)
{
    open_room("....\n");
    assert_string_equal(tidied("1011223"), "10 20 30 30 30 30 30");
    hold(2, 0, 1, 2, CLAIM_HARD);
    assert_string_equal(tidied("1011223"), "10 10 10 20 30 30 30");
    hold(1, 0, 1, 1, CLAIM_HARD);
    assert_string_equal(tidied("1011223"), "10 00 10 20 30 30 30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_query_tells_who_and_how_firmly),
        cmocka_unit_test(past_ticks_expire_and_do_not_come_round_again),
        cmocka_unit_test(the_search_waits_for_a_hard_claim_and_pays_for_a_soft_one),
        cmocka_unit_test(the_search_neither_swaps_nor_crosses),
        cmocka_unit_test(beyond_the_window_the_wave_steers),
        cmocka_unit_test(every_speed_lists_every_cell_that_it_occupies),
        cmocka_unit_test(traffic_keeps_right),
        cmocka_unit_test(tidying_removes_only_what_is_needless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
