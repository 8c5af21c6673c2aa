/* Dealing a class's rooms, and marking the file "answer" in one of them. */
#ifndef SUPPORT_MARKS_H
#define SUPPORT_MARKS_H

#include "teach/class/class.h"
#include "teach/marker.h"

enum {
    ROOMS = 6, /* of each kind */
    MOST_CELLS = 12 * 8,
};

/* The result of the last mark_answer, which the `expect` functions check. */
extern struct verdict verdict;

class_t deal_rooms(const char *algorithm, enum moves moves, struct point size);
struct point cell_at(const struct room *room, int index);
int count_cells(const struct room *room);
/* The copy's cells last until the next call. */
struct room without(const struct room *room, bool walls, bool terrain);
struct room with_other_moves(const struct room *room);
void mark_answer(const struct room *room);
void expect(const struct room *room, bool holds, const char *what);
void expect_misunderstanding(const struct room *room, const char *name);
void expect_loss(const struct room *room, int least, int most, const char *what);

#endif
