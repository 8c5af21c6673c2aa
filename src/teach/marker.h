/*
 * Marks a numbered grid or, for searches such as A*, a table of expansions. Each
 * cell that needs a number is worth one mark, and so is each row of a table. The path is judged
 * separately.
 *
 * A slip (an isolated error) costs one mark, and later numbers that follow correctly from it cost
 * nothing more: this is follow-through credit. An answer that consistently uses another convention
 * loses one mark. An answer that misunderstands the method earns at most the scheme's share.
 */
#ifndef TEACH_MARKER_H
#define TEACH_MARKER_H

#include "teach/verdict.h"

/*
 * Marks the answer for the room's algorithm, which must have a worksheet. The room must have A and
 * B. Fails if the answer is of the wrong kind or size. `review` may be NULL; otherwise it must be
 * zeroed before the call and freed afterwards.
 */
bool marker_mark(const struct room *room, const struct answer *answer, struct verdict *verdict,
                 struct review *review, struct error *error);

/*
 * Counts the places where the answer disagrees with the room's layout, such as a number on a wall.
 * Returns INT_MAX if the two cannot be compared.
 */
int marker_misfit(const struct room *room, const struct answer *answer);

/* Marks a table of expansions, for marker_mark. Returns false if memory runs out. */
bool mark_table(const struct room *room, const struct answer *answer, struct verdict *verdict,
                struct review *review);

/* Marks a numbered grid, for marker_mark. */
bool mark_wave(const struct room *room, const struct answer *answer, struct verdict *verdict,
               struct review *review, struct error *error);

#endif
