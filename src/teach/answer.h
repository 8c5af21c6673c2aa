/* Reads a student's answer (a numbered grid or a table, and a path) from free-form text. */
#ifndef TEACH_ANSWER_H
#define TEACH_ANSWER_H

#include "formats/plans/path_text.h"
#include "formats/text/grid_text.h"

/* A table gives a cell in the course's coordinates, or as the letter A or B, stored like this. */
#define NAMED_A ((struct point){ENTRY_LETTER, 'A'})
#define NAMED_B ((struct point){ENTRY_LETTER, 'B'})

/* One row of a table of expansions. An omitted cell is NOWHERE, and an omitted value is NAN. */
struct answer_step {
    struct point cell, parent;
    double g, h, f;
    bool shares_number; /* in a numbered grid, the step before it has the same number */
};

struct answer {
    char name[128], id[64]; /* empty if there is no such line */
    grid_text_t rows;
    ARRAY(struct answer_step) steps;
    bool has_table;
    bool is_order_only; /* the steps come from a numbered grid or from visits, and have no values */
    char letters[8];    /* the initials of the heading's columns, such as "scghfp"; or empty */
    int illegible_values; /* table values that have digits but are not numbers */
    int last_line_with_digits;
    struct path_finder paths;
    char path[1024]; /* the text of the last path as it was written, truncated to fit */
};

/* The answer must be freed even after a failure. */
bool answer_load(struct answer *answer, const char *path, struct notation notation,
                 struct error *error);
void answer_free(struct answer *answer);

/* Adds the line to the table if it is a table row. Returns false if memory runs out. */
bool answer_add_step(struct answer *answer, const char *line);

/* Converts a cell as written in a table to the room's own coordinates. */
struct point answer_cell(const struct room *room, enum cell_convention convention,
                         struct point named);

#endif
