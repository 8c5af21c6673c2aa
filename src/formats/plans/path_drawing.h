/*
 * Reads a path that is drawn in a grid. The path's cells hold symbols such as asterisks and arrows,
 * or highlighted numbers. If the grid has neither, the path is the floor cells that are filled in.
 * A drawing does not give the order of its cells, so the reader finds the order by walking from A
 * through neighbouring drawn cells until it reaches B.
 */
#ifndef FORMATS_PLANS_PATH_DRAWING_H
#define FORMATS_PLANS_PATH_DRAWING_H

#include "formats/plans/plan.h"
#include "formats/text/grid_text.h"

struct drawing_request {
    const grid_text_t *rows;
    const struct room *room; /* must have A and B */
    int label_line;          /* the line of a bare label that announces a drawing, or 0 */
    int numbers_line;        /* the first line of the answer's grid of numbers, or 0 */
};

/*
 * Adds the last drawing to an empty plan, which stays empty if there is none. Fails, saying why, if
 * the cells of a drawing do not form one line from A to B.
 */
bool path_drawing_read(const struct drawing_request *request, struct plan *plan,
                       struct error *error);

#endif
