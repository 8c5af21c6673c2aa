/*
 * Paints a scene as vector graphics: a grid, contours, lines and round robots. It knows nothing
 * about any algorithm. The scene's drawing calls are first recorded, as cells and pieces, and then
 * painted in layers at the end. That way a path passes under the numbers, whatever the order of the
 * calls.
 */
#ifndef PAINT_VECTOR_VECTOR_BOARD_H
#define PAINT_VECTOR_VECTOR_BOARD_H

#include "paint/vector/surface.h"
#include "scene/overview.h"
#include "scene/ruler.h"
#include "scene/scene.h"

/* A tile with its own copy of the symbol, so that it can outlive the caller's buffer. */
struct label {
    struct tile tile;
    char symbol[44];
};

struct vector_board_cell {
    struct ink fill, under;
    struct ink bead; /* the ink of a path through this cell; ROLE_PLAIN if none */
    bool is_goal, is_covered;
    struct label label;
};

enum piece_kind {
    PIECE_FILL,
    PIECE_TINT,
    PIECE_SQUARE,
    PIECE_WALL,
    PIECE_WAY,
    PIECE_TRACK,
    PIECE_LINKAGE,
    PIECE_GOAL,
    PIECE_MARK,
    PIECE_TOKEN,
    PIECE_HAND,
    PIECE_CALLOUT,
};

struct piece {
    enum piece_kind kind;
    struct ink ink;
    struct rect cells;     /* the area of a fill or tint, or a wall from post to post */
    struct position place; /* the position of a square, goal, mark or token */
    int first, count;      /* a path's or track's range in the board's `places` */
    struct label label;
};

/* Zoomed far out, the background is most of the work, so a live picture can cache it. */
enum ground_use {
    GROUND_IS_NEW,
    GROUND_IS_TO_BE_KEPT,
    GROUND_IS_AS_KEPT,
};

struct vector_board {
    struct scene scene; /* the caller draws by adding to this */
    struct surface *surface;
    const struct overview *overview;
    struct box box;        /* the area that the cells in view cover */
    struct position scale; /* the size of a cell */
    double side;           /* the smaller of a cell's width and height */
    enum ground_use ground_use;
    roles_t seen;
    int digits;
    bool is_maze; /* pieces stand on maze squares, which are two cells wide */

    struct vector_board_cell *cells; /* in view; NULL if too small for more than a colour */
    ARRAY(struct piece) pieces;
    ARRAY(struct position) places;
};

/* The overview is NULL for a grid that has none, whose cells are then sampled. */
struct vector_board vector_board_begin(struct surface *surface, const struct overview *overview,
                                       struct rect cells, struct box box);

/* Paints everything that was recorded, and frees the records. */
void vector_board_end(struct vector_board *board);

/* These draw immediately, over what is there. Call them any time after vector_board_begin(). */
void vector_board_border(const struct vector_board *board, bool is_wall);
void vector_board_rulers(const struct vector_board *board, double size, struct rulers rulers,
                         struct point marked);
void vector_board_cursor(const struct vector_board *board, struct rect cells, bool has_tool);

/* The largest box of whole cells that fits at the top of the slot, centred across it. */
struct box vector_board_fit(struct box slot, struct point cells);

/* The rest is for the vector board's own files. */

struct box vector_board_area(const struct vector_board *board, struct rect cells);
struct position vector_board_point(const struct vector_board *board, struct position place);

static inline struct vector_board_cell *vector_board_cell_at(const struct vector_board *board,
                                                             struct point at)
{
    struct rect view = board->scene.cells;
    return board->cells && rect_contains(view, at)
               ? &board->cells[(at.y - view.y) * view.width + at.x - view.x]
               : NULL;
}

void vector_board_paint_far_ground(struct vector_board *board, tile_source *source,
                                   const void *context);
void vector_board_paint_ground(const struct vector_board *board);
void vector_board_paint_pieces(const struct vector_board *board);

#endif
