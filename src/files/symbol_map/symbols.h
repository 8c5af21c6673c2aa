/*
 * Courses write maps with any numbers and letters. So a reader only tells symbols apart, and fills
 * its grid with their indices in this table. A symbol map, or else custom, then gives each a role.
 */
#ifndef FILES_SYMBOL_MAP_SYMBOLS_H
#define FILES_SYMBOL_MAP_SYMBOLS_H

#include "base/scan.h"
#include "files/lines.h"
#include "map/room.h"

enum meaning {
    MEANS_NOTHING,
    MEANS_WALL,
    MEANS_FLOOR,
    MEANS_START,
    MEANS_GOAL,
    MEANS_UNKNOWN,
    MEANS_COST, /* the symbol is a number, and entering the cell costs so much */
    MEANINGS,
};

/* As a symbol map writes them. The first is empty. */
extern const char *const role_words[MEANINGS];

enum {
    SYMBOL_SIZE = 16,
    SYMBOL_MAP_SIZE = 256,
    SYMBOLS_MOST = 48,
    SYMBOL_GROUPS = 16, /* for the numbers that come after so many */
    SYMBOL_BLANK = 0,   /* a space, an empty field, or what a short row lacks */
    NO_SYMBOL = -1,
};

struct symbol {
    char text[SYMBOL_SIZE];
    bool is_number;
    double number;
    enum meaning role;
    enum meaning usual; /* its role unless a symbol map says otherwise */
    bool is_named;      /* a symbol map gave the role */
    int count;
    int line, column; /* where it first stands */
};

struct symbols {
    struct symbol items[SYMBOLS_MOST + SYMBOL_GROUPS];
    int count;
    enum meaning other;
    uint8_t groups[SYMBOL_GROUPS], bytes[UINT8_MAX + 1]; /* indices; 0 for what is yet to be seen */
};

/* Starts a table with the symbols of a symbol map such as "wall=255,start=S", which may be empty.
 */
bool symbols_begin(struct symbols *symbols, const char *symbol_map, struct error *error);

/* Whether it is a number as programs write them: 7, 0.5f, 0xFF or true. */
bool symbol_read_number(struct slice text, double *number);

/* What a character or a word customarily stands for. */
enum meaning symbol_usual_role(struct slice text);

int symbols_find(const struct symbols *symbols, struct slice text);

/* Whether any symbol is more than one character, so that the map cannot be a drawing. */
bool symbols_have_words(const struct symbols *symbols);

/* These return an index, or NO_SYMBOL after a failure. `text` lies in the current line. */

int symbols_add(struct symbols *symbols, struct lines *lines, struct slice text);

/* Once the table is full, new numbers of one `group` share a symbol. */
int symbols_add_number(struct symbols *symbols, struct lines *lines, struct slice text,
                       double number, int group);

/* As symbols_add, for one ASCII character. Most of a large map goes through here. */
static inline int symbols_add_byte(struct symbols *symbols, struct lines *lines, const char *at)
{
    int known = symbols->bytes[(uint8_t)*at];
    return known ? known : symbols_add(symbols, lines, (struct slice){at, 1});
}

void symbols_count(struct symbols *symbols, const struct grid *grid);

/* The first cell of a symbol that is in the grid. */
struct point symbols_locate(const struct grid *grid, int symbol);

/* How many cells have the role. */
int symbols_cells_as(const struct symbols *symbols, enum meaning role);

static inline bool symbol_can_be_cost(const struct symbol *symbol)
{
    return symbol->is_number && symbol->number >= 1 && symbol->number <= CELL_DEAREST &&
           symbol->number == (int)symbol->number;
}

/* A symbol in the grid that has no role that it can take, or else one of several starts or goals.
 * NULL if none. */
const struct symbol *symbols_find_fault(const struct symbols *symbols);

static inline bool role_is_end(enum meaning role)
{
    return role == MEANS_START || role == MEANS_GOAL;
}

/* Turns the room's grid of symbols into cells, and places A and B. There must be no fault. */
void symbols_place(const struct symbols *symbols, struct room *room);

/* Gives roles that leave no fault, and that the file's author most likely meant. */
void symbols_guess(struct symbols *symbols, const struct grid *grid);

/* Tries the guess. Whether it gives a room that looks like one, with little left to chance. */
bool symbols_are_plausible(const struct symbols *symbols, const struct grid *grid);

/* The symbol map that gives the table's roles. */
void symbols_write_map(const struct symbols *symbols, char symbol_map[SYMBOL_MAP_SIZE]);

#endif
