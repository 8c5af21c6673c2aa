/*
 * The painter of a scene as a true figure: a grid, contours, lines and round robots. It knows
 * nothing about any algorithm. What the scene lists is noted, and painted in layers at the end, so
 * that a line passes under the numbers, and no text is ever covered.
 */
#ifndef PAINT_VECTOR_VECTOR_BOARD_H
#define PAINT_VECTOR_VECTOR_BOARD_H

#include "paint/vector/surface.h"
#include "scene/overview.h"
#include "scene/ruler.h"
#include "scene/scene.h"

/* A tile that outlasts its symbol's buffer. */
struct label {
    struct tile tile;
    char symbol[44];
};

struct vector_board_cell {
    struct ink fill, under;
    struct ink bead; /* of the way that passes through; ROLE_PLAIN if none */
    bool is_outlined, is_covered;
    struct label label;
};

enum piece_kind {
    PIECE_FILL,
    PIECE_TINT,
    PIECE_SQUARE,
    PIECE_WALL,
    PIECE_WAY,
    PIECE_TRACK,
    PIECE_OUTLINE,
    PIECE_MARK,
    PIECE_TOKEN,
};

struct piece {
    enum piece_kind kind;
    struct ink ink;
    struct rect cells;     /* of a fill or a tint; of a wall, from post to post */
    struct position place; /* of a square, an outline, a mark or a token */
    int first, count;      /* among the vector board's places, for a way or a track */
    struct label label;
};

/* Far out, asking for every pixel's cell is most of the work. A live picture can spare that. */
enum ground_use {
    GROUND_IS_NEW,
    GROUND_IS_TO_BE_KEPT,
    GROUND_IS_AS_KEPT,
};

struct vector_board {
    struct scene scene; /* add to this */
    struct surface *surface;
    const struct overview *overview;
    struct box box;        /* that the cells in view cover */
    struct position scale; /* the size of a cell */
    double side;           /* the lesser of those */
    enum ground_use ground_use;
    roles_t seen;
    int digits;
    bool is_maze; /* then a piece stands on a square, which is two cells wide */

    struct vector_board_cell
        *cells; /* those in view; NULL if they are too small for more than a colour */
    ARRAY(struct piece) pieces;
    ARRAY(struct position) places;
};

struct vector_board vector_board_begin(struct surface *surface, const struct overview *overview,
                                       struct rect cells, struct box box);

/* Paints, and frees what was noted. */
void vector_board_end(struct vector_board *board);

/* These may be called at any time after vector_board_begin; what they draw is over what is there.
 */
void vector_board_border(const struct vector_board *board, bool is_wall);
void vector_board_rulers(const struct vector_board *board, double size, struct rulers rulers,
                         struct point marked);
void vector_board_cursor(const struct vector_board *board, struct rect cells);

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
