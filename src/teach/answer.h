/* A student's filled-in grid or table, and their path, read however they were typed. */
#ifndef TEACH_ANSWER_H
#define TEACH_ANSWER_H

#include "formats/plans/path_text.h"
#include "formats/text/grid_text.h"

/* A cell in the course's own numbering, or else one of these. */
#define NAMED_A ((struct point){ENTRY_LETTER, 'A'})
#define NAMED_B ((struct point){ENTRY_LETTER, 'B'})

/* A row of a table of expansions. What is left out is NOWHERE, or NAN. */
struct answer_step {
    struct point cell, parent;
    double g, h, f;
};

struct answer {
    char name[128], id[64]; /* empty if there is no such line */
    grid_text_t rows;
    ARRAY(struct answer_step) steps;
    bool has_table;
    char letters[5]; /* the order of g, h, f and p, the parent, in the table's heading; or empty */
    int illegible_values; /* in the table */
    int last_line_with_digits;
    struct path_finder paths;
    char path[1024]; /* the lines of the last of those as they were written, cut to fit */
};

/* The answer must be freed even after a failure. */
bool answer_load(struct answer *answer, const char *path, struct error *error);
void answer_free(struct answer *answer);

/* Adds a line if it is a row of a table. False when memory runs out. */
bool answer_add_step(struct answer *answer, const char *line);

/* The cell of the room that a step names. */
struct point answer_cell(const struct room *room, enum cell_convention convention,
                         struct point named);

#endif
