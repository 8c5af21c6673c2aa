/*
 * The one reader of paths, for mark, verify and check. A path may be written as
 *
 *   - cells, in any brackets or none: 0,2 1,2 or [(0, 2), (1, 2)], or as NumPy prints an array;
 *   - moves: E E NE, RRUU, east, up or arrows; or
 *   - a drawing in a grid, which path_drawing.h reads.
 *
 * It is read in two steps, since an answer is read before it is known whose room it is for. First
 * a finder picks the paths out of a text, and splits each into items. Then path_text_resolve turns
 * one path's items into the cells of a room.
 */
#ifndef FORMATS_PLANS_PATH_TEXT_H
#define FORMATS_PLANS_PATH_TEXT_H

#include "formats/plans/plan.h"

enum path_item_kind {
    ITEM_CELL,
    ITEM_START, /* the letter A */
    ITEM_GOAL,  /* the letter B */
    ITEM_MOVE,
    ITEM_LETTER_PAIR, /* such as NE, which is one move or two */
    ITEM_RIGHT_ARROW, /* which is a move, or only stands between two items */
    ITEM_NEXT_PATH,   /* in a list of paths */
};

struct path_item {
    enum path_item_kind kind;
    struct point value; /* the cell as written, or the step */
    int line;
    bool is_across_first; /* it is a pair of letters such as RD, and not DR */
};

/* From the least to the most certain. */
enum path_label {
    LABEL_NONE,
    LABEL_AMONG_WORDS, /* as in "Shortest path:", or after a program's prompts */
    LABEL_ALONE,       /* the line begins with the word "path", or it is "no path" */
};

/* What has been found in a path so far, and then the state of the scanner. */
struct path_scan {
    bool says_none;        /* there is no path */
    bool has_remarks;      /* words that were passed over, and that might change its meaning */
    bool has_other_arrows; /* than those that point right */
    bool has_run;          /* of letters without spaces, such as NNEE */
    bool has_run_pair;     /* in which NE or the like occurs */
    const char *fault;     /* why it cannot be read; or NULL */
    int fault_line, fault_column;

    int brackets;        /* that are open */
    unsigned wrappers;   /* a bit for each of those that only wraps another, as in array([...]) */
    int cell_depth;      /* the brackets around the last cell, without those */
    int numbers;         /* since the last bracket */
    int number_count;    /* in all */
    int last_number;     /* that was read */
    bool counts_down;    /* each number was one less than the one before it */
    bool follows_comma;  /* the last number had a comma and a digit right after it */
    bool follows_remark; /* a number here would belong to that remark */
    int loose_cells;     /* whose two numbers nothing joins, so they could be a row of a grid */
    bool is_closed;      /* by the bracket of a list */
};

struct path_text {
    enum path_label label;
    int line; /* on which it begins */
    ARRAY(struct path_item) items;
    struct path_scan scan;
};

/* What else the text may hold decides how readily a line is taken for a path. */
enum path_context {
    IN_PATH_FILE, /* a path needs no label, and runs on until a line of words */
    IN_ANSWER,    /* without a label it needs three items, since there are grids and tables too */
    IN_OUTPUT,    /* it needs a label, and runs on only in brackets, since a program has a log */
};

/* The caller sets the context, and leaves the rest zeroed. */
struct path_finder {
    enum path_context context;
    ARRAY(struct path_text) paths;
    bool is_open;        /* the last of them may go on in the next line */
    bool is_below_label; /* it begins on a line after its label */
    bool lacks_memory;
};

/* Looks at the next line of the text. True if it belongs to a path. */
bool path_finder_take(struct path_finder *finder, const char *line, int number);
void path_finder_free(struct path_finder *finder);

/* Whether nothing follows its label. A drawing may then stand below. */
static inline bool path_text_is_empty(const struct path_text *text)
{
    return text->items.count == 0 && !text->scan.says_none && !text->scan.fault &&
           !text->scan.has_remarks;
}

/* Whether any cell is given by its coordinates. */
bool path_text_has_coordinates(const struct path_text *text);

/* Whether it may be a drawing, whose rows of arrows would read as moves. */
bool path_text_may_be_drawing(const struct path_text *text);

/* Ways to write a cell that differ from the room's own, without being a misunderstanding. */
enum cell_convention {
    CELLS_AS_ASKED,
    CELLS_ROW_FIRST,
    CELLS_ROWS_REVERSED,
    CELLS_FROM_1,
    CELL_CONVENTIONS,
};

/* The cell of the room that is meant by these coordinates. */
struct point cell_by_convention(const struct room *room, enum cell_convention convention,
                                struct point written);

/* The reverse of that. */
struct point cell_as_written(const struct room *room, enum cell_convention convention,
                             struct point cell);

/* What gives a path's items their meaning. */
struct path_setting {
    const struct room *room;
    struct point start, goal; /* may be NOWHERE */
    enum moves moves;
    enum cell_convention convention;
};

/*
 * Adds the path to the plan, or several if it is a list of paths. Fails, saying why, if it cannot
 * be read with certainty. A path that says that there is none adds nothing.
 */
bool path_text_resolve(const struct path_text *text, const struct path_setting *setting,
                       struct plan *plan, struct error *error);

/* For the finder: adds the items from `at`, which points into the line. False without memory. */
bool path_text_scan(struct path_text *text, const char *line, const char *at, int number);

#endif
