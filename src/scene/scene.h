/*
 * A scene is the interface between the modes, which know what to show, and the painters, which know
 * how to draw. A mode describes the picture from the bottom layer up, in room coordinates and roles
 * (base/ink.h), by calling the function pointers in struct scene. A painter implements them and
 * knows nothing about the algorithms. Nothing is stored, and only visible cells are requested, so
 * the cost of drawing depends on the size of the view and not of the room.
 */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/ink.h"
#include "map/room.h"
#include "map/space.h"

/* What one cell shows. A symbol, if there is one, comes before the number. */
struct tile {
    struct ink fill;
    struct pen pen;
    const char *symbol;
    int number;
    struct cell_value
        values[MOST_VALUES]; /* g, h and their sum replace the number where they fit */
    struct ink under;        /* drawn under the fill but still visible, such as terrain; or zeros */
    float rest;              /* the exact value minus `number`; decimals are shown where they fit */
    bool is_prefix;          /* the symbol is written directly before the number, as in "t5" */
    const char *remark;      /* for a token: a word to write beside it, if there is space */
};

enum {
    TILE_TEXT_SIZE = 24
};

/* Formats the number. If it is not whole, up to two decimals are added as `width` allows. */
void tile_format_number(const struct tile *tile, int width, char text[TILE_TEXT_SIZE]);

/* Formats the three values. If the first two add up to the third, the rounded ones do too. */
void tile_format_values(const struct tile *tile, int decimals,
                        char texts[MOST_VALUES][TILE_TEXT_SIZE]);

/* The fill for a cell too small for two colours. `under` replaces only the wave's fill. */
static inline struct ink tile_one_fill(struct tile tile)
{
    return tile.under.role != ROLE_PLAIN && tile.fill.role == ROLE_WAVE ? tile.under : tile.fill;
}

/* True for empty floor. Its dot is only a texture, so a painter that draws grid lines omits it. */
static inline bool tile_is_empty_floor(const struct tile *tile)
{
    return tile->pen.role == ROLE_FLOOR;
}

typedef struct tile tile_source(const void *context, struct point cell);

/* How much detail a cell can show at the current zoom. */
enum detail {
    DETAIL_COLOUR,
    DETAIL_SYMBOLS,
    DETAIL_NUMBERS,
    DETAIL_LARGE, /* numbers leave enough of the cell free that its colour comes first */
};

struct scene {
    struct rect cells;   /* in view */
    int stride;          /* how many cells along a row are drawn as one */
    double cells_in_dot; /* the width in cells of the thinnest visible stripe */
    enum detail detail;
    double glide; /* robots' progress from the previous frame (0) to this one (1) */
    struct point cursor;
    bool is_minimap;
    bool has_decimals; /* a mode sets this before its tiles, if their numbers are not all whole */

    /* Call this first. It draws every visible cell's tile; numbers have up to `digits` digits. */
    void (*tiles)(struct scene *scene, tile_source *source, const void *context, int digits);
    /* Covers a block of cells. */
    void (*fill)(const struct scene *scene, struct rect cells, struct ink ink);
    /* Colours a block of cells, but keeps their labels. */
    void (*tint)(const struct scene *scene, struct rect cells, struct ink ink);
    /* Labels one cell, over whatever fill it has. */
    void (*label)(const struct scene *scene, struct point cell, struct tile tile);
    /* Marks an agent's goal, which shows the agent's number. */
    void (*goal)(const struct scene *scene, struct point cell, struct ink ink, int number);
    /* Marks a cell that must stay visible at any zoom, such as A. */
    void (*mark)(const struct scene *scene, struct point cell, struct tile tile);
    /*
     * Draws a path, with a gap wherever two cells are not adjacent. In ROLE_PLAN it is thin, since
     * other paths cross it.
     */
    void (*path)(const struct scene *scene, const struct point *cells, int count, struct ink ink);
    /* Draws a moving piece, such as a robot, `fraction` of the way from one cell to another. */
    void (*token)(const struct scene *scene, struct point from, struct point to, double fraction,
                  struct tile tile);
    /*
     * Draws a thin line through points that need not be cell centres. If `end` has a symbol, it is
     * drawn at the last point.
     */
    void (*track)(const struct scene *scene, const struct position *places, int count,
                  struct ink ink, struct tile end);
    /* Draws an arm through its joints. If `hand` has a symbol, it is a pose to reach, and thinner.
     */
    void (*linkage)(const struct scene *scene, const struct position *joints, int count,
                    struct tile hand);

    /* Writes a few words just above a cell or just below it, over everything else. */
    void (*callout)(const struct scene *scene, struct point cell, bool is_below, const char *words);

    /* For mazes: a thin wall between two posts' centres, and a square filled up to its walls. */
    void (*wall)(const struct scene *scene, struct point from, struct point to, struct ink ink);
    void (*square)(const struct scene *scene, struct point middle, struct tile tile);
};

/*
 * Iterates over a long path, skipping cells that are out of view or too close together to tell
 * apart. Returns the next index to draw after `index`, or at least `count` at the end. Start with
 * -1.
 */
int scene_next_on_path(const struct scene *scene, const struct point *cells, int count, int index);

/* The fill for a zoomed-out block at `corner`, taken from a central cell that is not a wall. */
struct ink scene_open_fill(const struct scene *scene, const struct grid *grid, tile_source *source,
                           const void *context, struct point corner);

/* How many rings of a wave should share a shade, for the bands to be seen. */
int scene_rings_in_band(const struct scene *scene);

/* The cell as it was drawn: chequered floor with its dot, terrain with its cost, or an obstacle. */
struct tile tile_of_ground(struct point at, enum cell cell);
/* A cell that the rules block. */
struct tile tile_of_obstacle(struct point at, enum cell cell, enum ground ground);
/* A bold symbol, a bold number or both, for a label or a token. */
struct tile tile_of_text(enum role fill, const char *symbol, int number);

/* The arrow character for a direction; NULL for NO_DIRECTION. */
const char *scene_arrow(enum direction direction);

/* Draws the room's cells, with A, B and the stops. */
void scene_add_room(struct scene *scene, const struct room *room);

/* Draws only A, B and the stops. */
void scene_add_ends(const struct scene *scene, const struct room *room);

#endif
