/*
 * Marks are fair over generated rooms and whole families of answers. The students here are written
 * from the manual's words, and share no code with the marker.
 */
#include "support/test.h"

#include <math.h>

#include "search/algorithm.h"
#include "support/files.h"
#include "support/naive.h"
#include "support/rooms.h"
#include "teach/class/class.h"
#include "teach/marker.h"

enum {
    ROOMS = 6, /* of each kind */
    MOST_CELLS = 12 * 8,
};

static struct verdict verdict;

static class_t deal_rooms(const char *algorithm, enum moves moves, struct point size)
{
    struct room model = room_blank();
    struct error error;
    class_t class = {0};
    model.rules = (struct rules){moves, .algorithm = algorithm_row(algorithm)};
    for (int i = 0; i < ROOMS; i++) {
        REQUIRE(ARRAY_PUSH(&class, (struct student){.room = room_blank()}));
        TEXT_FORMAT(class.items[i].slug, "student-%d", i);
    }
    if (!class_deal(&class, &model, size, (struct requirements){0}, &error))
        STOP("%s", error.text);
    return class;
}

static struct point cell_at(const struct room *room, int index)
{
    return (struct point){index % room->grid.width, index / room->grid.width};
}

static int count_cells(const struct room *room)
{
    return room->grid.width * room->grid.height;
}

/* The copy's cells last until the next call. */
static struct room without(const struct room *room, bool walls, bool terrain)
{
    static uint8_t cells[MOST_CELLS];
    struct room copy = *room;
    copy.grid.cells = cells;
    for (int i = 0; i < count_cells(room); i++)
        cells[i] =
            (room->grid.cells[i] == CELL_WALL ? walls : terrain) ? CELL_FLOOR : room->grid.cells[i];
    return copy;
}

static struct room with_other_moves(const struct room *room)
{
    struct room copy = *room;
    copy.rules.moves = room->rules.moves == MOVES_4 ? MOVES_8 : MOVES_4;
    return copy;
}

static void mark_answer(const struct room *room)
{
    struct answer answer;
    struct error error;
    if (!answer_load(&answer, "answer", &error) ||
        !marker_mark(room, &answer, &verdict, NULL, &error))
        STOP("%s in:\n%s", error.text, read_file("answer"));
    answer_free(&answer);
}

static void expect(const struct room *room, bool holds, const char *what)
{
    if (!holds)
        STOP("%s: %d of %d marks (%s; %s) for:\n%s%s", what, verdict.marks, verdict.out_of,
             verdict.mistakes, verdict.first.text, room_text(room), read_file("answer"));
}

static void expect_misunderstanding(const struct room *room, const char *name)
{
    verdict.path = PATH_RIGHT;
    expect(room,
           2 * verdict.marks <= verdict.out_of && verdict_grade(&verdict, 10) <= 5 &&
               strstr(verdict.mistakes, name),
           name);
}

static void expect_loss(const struct room *room, int least, int most, const char *what)
{
    int lost = verdict.out_of - verdict.marks;
    expect(room, lost >= least && lost <= most, what);
}

/* The wave */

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

/* A* */

struct table_student {
    double straight, diagonal;
    double g_weight, h_weight; /* in choosing the next cell */
    bool writes_no_h, writes_row_first;
    int slip_row;
    double slip; /* is added to that row's g, before counting on from it */
};

static const struct table_student careful = {1, M_SQRT2, 1, 1, .slip_row = -1};

static double guess(const struct room *room, const struct table_student *student, int cell)
{
    struct point rest = point_subtract(room->goal, cell_at(room, cell));
    int diagonals = room->rules.moves == MOVES_8 ? min(abs(rest.x), abs(rest.y)) : 0;
    double h = diagonals * student->diagonal +
               (abs(rest.x) + abs(rest.y) - 2 * diagonals) * student->straight;
    return student->writes_no_h ? 0 : h;
}

static void write_cell(const struct room *room, const struct table_student *student, int cell,
                       FILE *stream)
{
    struct point at = cell_at(room, cell);
    if (cell < 0)
        fputs(" -", stream);
    else
        fprintf(stream, " %d,%d", student->writes_row_first ? at.y : at.x,
                student->writes_row_first ? at.x : at.y);
}

static int choose_cell(const struct room *room, const struct table_student *student,
                       const double *g, const bool *is_closed, struct rng *rng)
{
    int best = -1;
    double lowest = INFINITY;
    for (int i = 0; i < count_cells(room); i++) {
        double value = student->g_weight * g[i] + student->h_weight * guess(room, student, i) +
                       1e-7 * rng_fraction(rng);
        if (!is_closed[i] && !isinf(g[i]) && value < lowest) {
            best = i;
            lowest = value;
        }
    }
    return best;
}

/* The student searches in `imagined`, and breaks ties at random. Returns the number of rows. */
static int mark_search(const struct room *room, const struct room *imagined,
                       struct table_student student, struct rng *rng)
{
    double g[MOST_CELLS] = {0};
    int parents[MOST_CELLS] = {0};
    bool is_closed[MOST_CELLS] = {0};
    FILE *stream = fopen("answer", "w");
    int rows = 0;
    REQUIRE(stream);
    for (int i = 0; i < count_cells(room); i++) {
        g[i] = point_equal(cell_at(room, i), room->start) ? 0 : INFINITY;
        parents[i] = -1;
    }
    fputs("cell g h f parent\n", stream);
    while (!is_closed[grid_index(&room->grid, room->goal)]) {
        int cell = choose_cell(imagined, &student, g, is_closed, rng);
        double h = guess(imagined, &student, cell);
        is_closed[cell] = true;
        g[cell] += rows++ == student.slip_row ? student.slip : 0;
        write_cell(room, &student, cell, stream);
        fprintf(stream, " %.2f %.2f %.2f", g[cell], h, g[cell] + h);
        write_cell(room, &student, parents[cell], stream);
        putc('\n', stream);
        for (int i = 0; i < count_cells(room); i++) {
            struct point move = point_subtract(cell_at(room, i), cell_at(room, cell));
            double cost = g[cell] + cell_cost(imagined->grid.cells[i]) *
                                        (move.x && move.y ? student.diagonal : student.straight);
            if (!is_closed[i] && cost < g[i] - 1e-9 &&
                naive_can_move(imagined, cell_at(room, cell), cell_at(room, i))) {
                g[i] = cost;
                parents[i] = cell;
            }
        }
    }
    fclose(stream);
    mark_answer(room);
    return rows;
}

static void for_each_table_room(void (*test)(const struct room *room, struct rng *rng))
{
    struct rng rng = {22};
    for (int kind = 0; kind < 4; kind++) {
        class_t class = deal_rooms("astar", (enum moves)(kind % 2),
                                   kind < 2 ? (struct point){7, 5} : (struct point){8, 6});
        for (int i = 0; i < class.count; i++)
            test(&class.items[i].room, &rng);
        class_free(&class);
    }
}

static void slip_in_table(const struct room *room, struct rng *rng)
{
    struct table_student student = careful;
    int rows = mark_search(room, room, student, rng);
    expect_loss(room, 0, 0, "a right table");
    for (student.slip_row = 1; student.slip_row < min(rows, verdict.out_of) - 1;
         student.slip_row++) {
        student.slip = rng_percent(rng, 50) ? 1 : -0.5;
        mark_search(room, room, student, rng);
        expect_loss(room, 1, 1, "one slip");
    }
}

TEST(a_slip_in_a_table_costs_one_mark_whatever_follows_from_it)
{
    for_each_table_room(slip_in_table);
}

static void junk_in_table(const struct room *room, struct rng *rng)
{
    for (int family = 0; family < 6; family++) {
        FILE *stream = fopen("answer", "w");
        REQUIRE(stream);
        int first = grid_index(&room->grid, room->start);
        fprintf(stream, "cell g h f parent\nA 0 %.2f %.2f -\n", guess(room, &careful, first),
                guess(room, &careful, first));
        for (int row = 0; row < family / 2 * 10; row++) {
            struct point at = family % 2 ? cell_at(room, row) : random_cell(rng, &room->grid);
            int h = rng_below(rng, 8);
            fprintf(stream, "%d,%d %d %d %d A\n", at.x, at.y, row + 1, h, row + 1 + h);
        }
        fputs("B 9 0 9 A\n", stream);
        fclose(stream);
        mark_answer(room);
        expect(room, 100 * verdict.marks <= 15 * verdict.out_of, "junk");
    }
}

TEST(junk_in_a_table_earns_at_most_15_percent)
{
    for_each_table_room(junk_in_table);
}

static void misunderstand_table(const struct room *room, struct rng *rng)
{
    struct table_student student = careful;
    struct room other = without(room, true, false);
    mark_search(room, &other, student, rng);
    expect_misunderstanding(room, "counted through walls");
    other = with_other_moves(room);
    mark_search(room, &other, student, rng);
    expect_misunderstanding(room, "wrong connectivity");
    student.writes_no_h = true;
    mark_search(room, room, student, rng);
    expect_misunderstanding(room, "no heuristic");

    /* In some rooms, these go wrong in one row only, and so cannot be told from a slip. */
    other = without(room, false, true);
    mark_search(room, &other, careful, rng);
    if (verdict.marks < verdict.out_of - 1)
        expect_misunderstanding(room, "terrain ignored");
    student = careful;
    student.g_weight = 0;
    mark_search(room, room, student, rng);
    if (verdict.marks < verdict.out_of - 1)
        expect_misunderstanding(room, "");
}

TEST(a_misunderstood_table_earns_at_most_half_and_is_named)
{
    for_each_table_room(misunderstand_table);
}

static void use_conventions_in_table(const struct room *room, struct rng *rng)
{
    struct table_student student = careful;
    student.straight = 10;
    student.diagonal = 14;
    mark_search(room, room, student, rng);
    expect(room, text_equal(verdict_status(&verdict), "right"), "10 and 14");
    student.writes_row_first = true;
    mark_search(room, room, student, rng);
    expect_loss(room, 1, 1, "the row first");
}

TEST(a_convention_in_a_table_costs_one_mark_at_most)
{
    for_each_table_room(use_conventions_in_table);
}

/* The class's rooms */

struct walls_effect {
    int detour, affected;
};

static struct walls_effect effect_of_walls(const struct room *room)
{
    struct room open = without(room, true, false);
    int *steps = naive_steps_to_goal(room);
    int *direct = naive_steps_to_goal(&open);
    int start = grid_index(&room->grid, room->start);
    struct walls_effect effect = {steps[start] - direct[start], 0};
    for (int i = 0; i < count_cells(room); i++)
        effect.affected += steps[i] > direct[i] && steps[i] < steps[start];
    free(steps);
    free(direct);
    return effect;
}

TEST(every_room_of_a_class_needs_a_detour_of_the_same_size)
{
    for (int kind = 0; kind < 4; kind++) {
        class_t class = deal_rooms(kind < 2 ? "wave" : "astar", (enum moves)(kind % 2),
                                   kind < 2 ? (struct point){12, 8} : (struct point){7, 5});
        struct walls_effect first = effect_of_walls(&class.items[0].room);
        assert_true(first.detour > 0);
        for (int i = 1; i < class.count; i++) {
            struct walls_effect effect = effect_of_walls(&class.items[i].room);
            assert_int_equal(effect.detour, first.detour);
            assert_true(100 * abs(effect.affected - first.affected) <= 36 * first.affected);
        }
        class_free(&class);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_slip_in_the_wave_costs_one_mark_whatever_follows_from_it),
        scratch_test(junk_in_the_wave_earns_at_most_15_percent),
        scratch_test(a_misunderstood_wave_earns_at_most_half_and_is_named),
        scratch_test(a_convention_in_the_wave_costs_one_mark_at_most),
        scratch_test(a_slip_in_a_table_costs_one_mark_whatever_follows_from_it),
        scratch_test(junk_in_a_table_earns_at_most_15_percent),
        scratch_test(a_misunderstood_table_earns_at_most_half_and_is_named),
        scratch_test(a_convention_in_a_table_costs_one_mark_at_most),
        scratch_test(every_room_of_a_class_needs_a_detour_of_the_same_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
