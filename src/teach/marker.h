/*
 * Marks a filled-in wave, or a table of expansions. Each cell that must have a number is worth a
 * mark, and so is each row of a table. The path is judged beside the marks.
 *
 * One slip costs one mark, and the numbers that follow from it cost nothing more. A whole answer in
 * another convention loses one mark. One that misunderstands the method earns at most half.
 */
#ifndef TEACH_MARKER_H
#define TEACH_MARKER_H

#include "teach/verdict.h"

/*
 * Marks by the room's algorithm, which must have a sheet; the room must have A and B. Fails if the
 * answer is not of the kind and the size that this asks for. `review` is NULL, or zeroed; then it
 * must be freed.
 */
bool marker_mark(const struct room *room, const struct answer *answer, struct verdict *verdict,
                 struct review *review, struct error *error);

/* In how many places the answer has floor where the room has none, or the reverse; or INT_MAX. */
int marker_misfit(const struct room *room, const struct answer *answer);

/* The part of marker.h that is for a table of expansions. */

/* False when memory runs out. */
bool mark_table(const struct room *room, const struct answer *answer, struct verdict *verdict,
                struct review *review);

/* The part of marker.h that is for a numbered grid. */

bool mark_wave(const struct room *room, const struct answer *answer, struct verdict *verdict,
               struct review *review, struct error *error);

#endif
