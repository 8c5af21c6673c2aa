/*
 * Marks for an A* table are fair over generated rooms and whole families of answers. The students
 * here are written from the manual's words, and share no code with the marker.
 */
#include "support/test.h"

#include <math.h>

#include "search/algorithm.h"
#include "support/files.h"
#include "support/marks.h"
#include "support/naive.h"
#include "support/rooms.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_slip_in_a_table_costs_one_mark_whatever_follows_from_it),
        scratch_test(junk_in_a_table_earns_at_most_15_percent),
        scratch_test(a_misunderstood_table_earns_at_most_half_and_is_named),
        scratch_test(a_convention_in_a_table_costs_one_mark_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
