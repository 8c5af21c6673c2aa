/*
 * Reads a path that is drawn in a grid. Its cells hold symbols such as asterisks and arrows, or
 * highlighted numbers. In a grid without those, they are the only floor cells that are filled in.
 */
#ifndef FORMATS_PLANS_PATH_DRAWING_H
#define FORMATS_PLANS_PATH_DRAWING_H

#include "formats/plans/plan.h"
#include "formats/text/grid_text.h"

struct drawing_request {
    const grid_text_t *rows;
    const struct room *room; /* with A and B */
    int label_line;          /* of a label with nothing after it, which announces a drawing; or 0 */
    int numbers_line;        /* of a grid that is the numbered answer, and no drawing; or 0 */
};

/*
 * Adds the last drawing to an empty plan, which stays empty if there is none. Fails, saying why, if
 * the cells of a drawing do not form one line from A to B.
 */
bool path_drawing_read(const struct drawing_request *request, struct plan *plan,
                       struct error *error);

#endif
