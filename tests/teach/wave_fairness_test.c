/*
 * Marks for the wave are fair over generated rooms and whole families of answers. The students
 * here are written from the manual's words, and share no code with the marker.
 */
#include "support/test.h"

#include <math.h>

#include "search/algorithm.h"
#include "support/files.h"
#include "support/marks.h"
#include "support/naive.h"
#include "support/rooms.h"

struct wave_student {
    int goal;
    int slip_cell, slip; /* so much is added to that cell's number, before counting on from it */
};

/* Numbers ring by ring, as on paper. Cells that are not reached are left at INT_MAX. */
static void number_room(const struct room *room, struct wave_student student, int *numbers)
{
    bool is_done[MOST_CELLS] = {0};
    for (int i = 0; i < count_cells(room); i++)
        numbers[i] = INT_MAX;
    numbers[grid_index(&room->grid, room->goal)] = student.goal;
    for (;;) {
        int lowest = -1;
        for (int i = 0; i < count_cells(room); i++)
            if (!is_done[i] && numbers[i] < INT_MAX && (lowest < 0 || numbers[i] < numbers[lowest]))
                lowest = i;
        if (lowest < 0)
            return;
        is_done[lowest] = true;
        for (int i = 0; i < count_cells(room); i++)
            if (numbers[i] == INT_MAX &&
                naive_can_move(room, cell_at(room, lowest), cell_at(room, i)))
                numbers[i] = numbers[lowest] + 1 + (i == student.slip_cell ? student.slip : 0);
    }
}

enum layout {
    AS_ASKED,
    WALLS_NUMBERED,
    TRANSPOSED,
    UPSIDE_DOWN,
};

static void mark_numbers(const struct room *room, const int *numbers, enum layout layout)
{
    int width = layout == TRANSPOSED ? room->grid.height : room->grid.width;
    FILE *stream = fopen("answer", "w");
    REQUIRE(stream);
    for (int i = 0; i < count_cells(room); i++) {
        struct point at = {i % width, i / width};
        at = layout == TRANSPOSED    ? (struct point){at.y, at.x}
             : layout == UPSIDE_DOWN ? (struct point){at.x, room->grid.height - 1 - at.y}
                                     : at;
        int number = numbers[grid_index(&room->grid, at)];
        if (grid_get(&room->grid, at) == CELL_WALL && layout != WALLS_NUMBERED)
            fputs("X", stream);
        else
            fprintf(stream, number == INT_MAX ? "." : "%d", number);
        putc((i + 1) % width ? ' ' : '\n', stream);
    }
    fclose(stream);
    mark_answer(room);
}

static void for_each_wave_room(void (*test)(const struct room *room, struct rng *rng))
{
    struct rng rng = {21};
    for (int kind = 0; kind < 4; kind++) {
        class_t class = deal_rooms("wave", (enum moves)(kind % 2),
                                   kind < 2 ? (struct point){12, 8} : (struct point){8, 6});
        for (int i = 0; i < class.count; i++)
            test(&class.items[i].room, &rng);
        class_free(&class);
    }
}

static void slip_in_wave(const struct room *room, struct rng *rng)
{
    static const int slips[] = {1, -1, 2, 10};
    int right[MOST_CELLS];
    int numbers[MOST_CELLS];
    number_room(room, (struct wave_student){2, .slip_cell = -1}, right);
    for (int cell = 0; cell < count_cells(room); cell++) {
        int slip = slips[rng_below(rng, COUNT_OF(slips))];
        if (right[cell] == 2 || right[cell] >= right[grid_index(&room->grid, room->start)])
            continue;
        number_room(room, (struct wave_student){2, cell, slip}, numbers);
        if (rng_percent(rng, 30)) {
            memcpy(numbers, right, sizeof right);
            numbers[cell] += slip;
        }
        mark_numbers(room, numbers, AS_ASKED);
        expect_loss(room, 1, 1, "one slip");
    }
}

TEST(a_slip_in_the_wave_costs_one_mark_whatever_follows_from_it)
{
    for_each_wave_room(slip_in_wave);
}

static int junk_at(int family, struct point at, int index, struct rng *rng)
{
    switch (family) {
    case 0:
        return 4;
    case 1:
        return rng_between(rng, 2, 14);
    case 2:
        return rng_between(rng, 2, 99);
    case 3:
        return 50 + at.x;
    case 4:
        return 2 + at.x;
    case 5:
        return 70 - at.x;
    case 6:
        return 2 + at.y;
    case 7:
        return 3 + (at.x + at.y) % 2;
    case 8:
        return 2 + index;
    default:
        return 200 - index;
    }
}

static void junk_in_wave(const struct room *room, struct rng *rng)
{
    int numbers[MOST_CELLS];
    for (int family = 0; family < 10; family++) {
        for (int i = 0; i < count_cells(room); i++)
            numbers[i] = junk_at(family, cell_at(room, i), i, rng);
        if (rng_percent(rng, 70))
            numbers[grid_index(&room->grid, room->goal)] = 2;
        mark_numbers(room, numbers, AS_ASKED);
        expect(room, 100 * verdict.marks <= 15 * verdict.out_of, "junk");
    }
}

TEST(junk_in_the_wave_earns_at_most_15_percent)
{
    for_each_wave_room(junk_in_wave);
}

static void misunderstand_wave(const struct room *room, struct rng *rng)
{
    struct wave_student student = {rng_below(rng, 3), .slip_cell = -1};
    int numbers[MOST_CELLS];
    struct room other = without(room, true, false);
    number_room(&other, student, numbers);
    mark_numbers(room, numbers, AS_ASKED);
    expect_misunderstanding(room, "counted through walls");
    mark_numbers(room, numbers, WALLS_NUMBERED);
    expect_misunderstanding(room, "counted through walls");

    other = with_other_moves(room);
    student.slip_cell = grid_index(&room->grid, random_cell(rng, &room->grid));
    student.slip = rng_below(rng, 2);
    number_room(&other, student, numbers);
    mark_numbers(room, numbers, AS_ASKED);
    expect_misunderstanding(room, "wrong connectivity");
}

TEST(a_misunderstood_wave_earns_at_most_half_and_is_named)
{
    for_each_wave_room(misunderstand_wave);
}

static void use_conventions_in_wave(const struct room *room, struct rng *rng)
{
    static const int goals[] = {0, 1, 10};
    int numbers[MOST_CELLS];
    for (int i = 0; i < COUNT_OF(goals); i++) {
        number_room(room, (struct wave_student){goals[i], .slip_cell = -1}, numbers);
        mark_numbers(room, numbers, AS_ASKED);
        expect_loss(room, 0, 1, "another number for the goal");
    }
    number_room(room, (struct wave_student){2, .slip_cell = -1}, numbers);
    mark_numbers(room, numbers, TRANSPOSED);
    expect_loss(room, 0, 1, "transposed");
    mark_numbers(room, numbers, UPSIDE_DOWN);
    expect_loss(room, 0, 1, "upside down");
}

TEST(a_convention_in_the_wave_costs_one_mark_at_most)
{
    for_each_wave_room(use_conventions_in_wave);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_slip_in_the_wave_costs_one_mark_whatever_follows_from_it),
        scratch_test(junk_in_the_wave_earns_at_most_15_percent),
        scratch_test(a_misunderstood_wave_earns_at_most_half_and_is_named),
        scratch_test(a_convention_in_the_wave_costs_one_mark_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
