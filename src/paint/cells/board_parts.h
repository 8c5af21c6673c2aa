/* Private declarations, shared by the files that implement the board. */
#ifndef PAINT_CELLS_BOARD_PARTS_H
#define PAINT_CELLS_BOARD_PARTS_H

#include "paint/cells/board.h"

/* The character in the middle of a box of pixels. */
static inline struct point box_middle(struct rect box)
{
    return (struct point){box.x + box.width / 2, (box.y + box.height / 2) / 2};
}

/* Whether a cell has rows above and below its label. */
static inline bool board_is_tall(const struct board *board)
{
    return board->projection.scale.height >= 4;
}

static inline struct ink board_ink(const struct board *board, struct ink ink)
{
    return zoom_shows_numbers(board->projection.zoom) ? ink : ink_toned(ink, TONE_BARE);
}

/* The cast is valid because the scene is the first member of its board. */
static inline const struct board *board_of(const struct scene *scene)
{
    return (const struct board *)scene;
}

void board_fill_tiles(const struct board *board, tile_source *source, const void *context);
void board_mark(const struct scene *scene, struct point cell, struct tile tile);
void board_outline(const struct scene *scene, struct point cell, struct ink ink);
void board_ribbon(const struct scene *scene, const struct point *cells, int count, struct ink ink);
void board_token(const struct scene *scene, struct point from, struct point to, double fraction,
                 struct tile tile);
void board_wall(const struct scene *scene, struct point from, struct point to, struct ink ink);
void board_square(const struct scene *scene, struct point middle, struct tile tile);
void board_track(const struct scene *scene, const struct position *places, int count,
                 struct ink ink, struct tile end);
void board_label(const struct board *board, struct rect box, struct tile tile);
void board_rulers(const struct board *board);
void board_mark_rulers(const struct board *board, struct point cell);

/* Letters five pixels tall, for cells that the back row of a classroom must be able to read. */
enum {
    BIG_FONT_HEIGHT = 5
};

/* The width in pixels, before magnifying; 0 if the font lacks one of the characters. */
int big_font_width(const char *text);

/* Draws text in a tone that contrasts with the pixels beneath. `at` is the top left pixel. */
void big_font_draw(struct canvas *canvas, struct point at, int magnify, const char *text);

/* Digits made of box-drawing characters: three rows tall and three columns wide. */
enum {
    LINE_FONT_ROWS = 3,
    LINE_FONT_WIDTH = 3,
};

bool line_font_has(const char *text);
void line_font_draw(struct canvas *canvas, struct point at, struct pen pen, const char *text);

#endif
