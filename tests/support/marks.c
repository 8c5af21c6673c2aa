#include "support/marks.h"

#include "search/algorithm.h"
#include "support/files.h"
#include "support/rooms.h"
#include "support/test.h"

struct verdict verdict;

class_t deal_rooms(const char *algorithm, enum moves moves, struct point size)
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

struct point cell_at(const struct room *room, int index)
{
    return (struct point){index % room->grid.width, index / room->grid.width};
}

int count_cells(const struct room *room)
{
    return room->grid.width * room->grid.height;
}

struct room without(const struct room *room, bool walls, bool terrain)
{
    static uint8_t cells[MOST_CELLS];
    struct room copy = *room;
    copy.grid.cells = cells;
    for (int i = 0; i < count_cells(room); i++)
        cells[i] =
            (room->grid.cells[i] == CELL_WALL ? walls : terrain) ? CELL_FLOOR : room->grid.cells[i];
    return copy;
}

struct room with_other_moves(const struct room *room)
{
    struct room copy = *room;
    copy.rules.moves = room->rules.moves == MOVES_4 ? MOVES_8 : MOVES_4;
    return copy;
}

void mark_answer(const struct room *room)
{
    struct answer answer;
    struct error error;
    if (!answer_load(&answer, "answer", USUAL_NOTATION, &error) ||
        !marker_mark(room, &answer, &verdict, NULL, &error))
        STOP("%s in:\n%s", error.text, read_file("answer"));
    answer_free(&answer);
}

void expect(const struct room *room, bool holds, const char *what)
{
    if (!holds)
        STOP("%s: %d of %d marks (%s; %s) for:\n%s%s", what, verdict.marks, verdict.out_of,
             verdict.mistakes, verdict.first.text, room_text(room), read_file("answer"));
}

void expect_misunderstanding(const struct room *room, const char *name)
{
    verdict.path = PATH_RIGHT;
    expect(room,
           2 * verdict.marks <= verdict.out_of && verdict_grade(&verdict, 10) <= 5 &&
               strstr(verdict.mistakes, name),
           name);
}

void expect_loss(const struct room *room, int least, int most, const char *what)
{
    int lost = verdict.out_of - verdict.marks;
    expect(room, lost >= least && lost <= most, what);
}
