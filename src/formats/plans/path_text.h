/*
 * The path reader shared by the mark, verify and check subcommands. A path may be written as
 *
 *   - cells, in any brackets or none: 0,2 1,2 or [(0, 2), (1, 2)], or as NumPy prints an array;
 *   - moves: E E NE, RRUU, east, up or arrows; or
 *   - a drawing in a grid, which path_drawing.h reads.
 *
 * Reading takes two steps, because a student's answer is read before its room is known. First a
 * path_finder picks the paths out of a text and splits each into items (tokens). Then
 * path_text_resolve turns one path's items into cells of a room. Words that are neither cells nor
 * moves are called remarks, and are skipped.
 */
#ifndef FORMATS_PLANS_PATH_TEXT_H
#define FORMATS_PLANS_PATH_TEXT_H

#include "formats/plans/plan.h"

enum path_item_kind {
    ITEM_CELL,
    ITEM_START, /* the letter A */
    ITEM_GOAL,  /* the letter B */
    ITEM_MOVE,
    ITEM_LETTER_PAIR, /* such as NE, which may be one diagonal move or two straight moves */
    ITEM_RIGHT_ARROW, /* either a move east or a separator between items */
    ITEM_NEXT_PATH,   /* the boundary between two paths in a list */
};

struct path_item {
    enum path_item_kind kind;
    struct point value; /* the cell as written, or the step */
    int line;
    bool is_across_first; /* a letter pair with the horizontal move first: RD, not DR */
};

/* How clearly a path is labelled, from the least to the most certain. */
enum path_label {
    LABEL_NONE,
    LABEL_AMONG_WORDS, /* as in "Shortest path:", or after a program's prompts */
    LABEL_ALONE,       /* the line begins with the word "path", or it is "no path" */
};

/* What the scanner has found in a path so far, followed by its working state. */
struct path_scan {
    bool says_none;        /* the text says that there is no path */
    bool has_remarks;      /* words were skipped that might change the meaning */
    bool has_other_arrows; /* it has arrows that do not point right */
    bool has_run;          /* it has move letters without spaces, such as NNEE */
    bool has_run_pair;     /* such a run contains a possible diagonal, such as NE */
    const char *fault;     /* why the path cannot be read, or NULL */
    int fault_line, fault_column;

    int brackets;        /* the number of open brackets */
    unsigned wrappers;   /* a bit for each open bracket that only wraps another: array([...]) */
    int cell_depth;      /* the bracket depth of the last cell, not counting wrappers */
    int numbers;         /* the count of numbers since the last bracket */
    int number_count;    /* the count of numbers in the whole path */
    int last_number;     /* the most recent number */
    bool counts_down;    /* each number was one less than the one before it */
    bool follows_comma;  /* the last number had a comma and a digit right after it */
    bool follows_remark; /* a number here would belong to that remark */
    int loose_cells;     /* pairs not joined by a comma or brackets, which may be grid entries */
    bool is_closed;      /* the list's closing bracket has been read */
};

struct path_text {
    enum path_label label;
    int line; /* the line on which the path begins */
    ARRAY(struct path_item) items;
    struct path_scan scan;
};

/* The kind of text being searched, which decides how readily a line is accepted as a path. */
enum path_context {
    IN_PATH_FILE, /* a path needs no label, and continues until a line of words */
    IN_ANSWER,    /* an unlabelled path needs three items, as there are also grids and tables */
    IN_OUTPUT,    /* a program also prints logs, so a path needs a label */
};

/* The caller sets the context, and leaves the rest zeroed. */
struct path_finder {
    enum path_context context;
    ARRAY(struct path_text) paths;
    bool is_open;        /* the last path may continue on the next line */
    bool is_below_label; /* the last path's items begin on a line after its label */
    bool lacks_memory;
};

/* Looks at the next line of the text. True if it belongs to a path. */
bool path_finder_take(struct path_finder *finder, const char *line, int number);
void path_finder_free(struct path_finder *finder);

/* Returns true if nothing follows the path's label, in which case a drawing may be below it. */
static inline bool path_text_is_empty(const struct path_text *text)
{
    return text->items.count == 0 && !text->scan.says_none && !text->scan.fault &&
           !text->scan.has_remarks;
}

/* Whether any cell is given by its coordinates. */
bool path_text_has_coordinates(const struct path_text *text);

/* Returns true if the text may really be a drawing, whose rows of arrows were read as moves. */
bool path_text_may_be_drawing(const struct path_text *text);

/* The cell of the room that is meant by these coordinates. */
struct point cell_by_convention(const struct room *room, enum cell_convention convention,
                                struct point written);

/* The inverse of cell_by_convention. */
struct point cell_as_written(const struct room *room, enum cell_convention convention,
                             struct point cell);

/* The context that is needed to turn a path's items into cells. */
struct path_setting {
    const struct room *room;
    struct point start, goal; /* may be NOWHERE */
    enum moves moves;
    enum cell_convention convention;
};

/*
 * Adds the path to the plan, or several paths if the text is a list of them. Fails with a reason if
 * the text is unreadable or ambiguous. A text such as "no path" adds nothing.
 */
bool path_text_resolve(const struct path_text *text, const struct path_setting *setting,
                       struct plan *plan, struct error *error);

/* Used by the finder to add the line's items from `at` onwards. False if memory runs out. */
bool path_text_scan(struct path_text *text, const char *line, const char *at, int number);

#endif
