/*
 * The table of symbols in a matrix or maze. Courses write maps with all sorts of numbers and
 * letters, and what one means can depend on the rest of the file. So a reader only tells the
 * symbols apart, and fills its grid with their indices in this table. Each symbol then gets a role,
 * such as wall or goal, from the user's symbol map (--legend) or else by convention.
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
    MEANS_COST, /* the symbol is a number: the cost of entering the cell */
    MEANINGS,
};

/* The name of each role in a symbol map. The first is empty. */
extern const char *const role_words[MEANINGS];

enum {
    SYMBOL_SIZE = 16,
    SYMBOL_MAP_SIZE = 256,
    SYMBOLS_MOST = 48,
    SYMBOL_GROUPS = 16, /* shared entries for numbers that arrive once the table is full */
    SYMBOL_BLANK = 0,   /* a space, an empty field, or the padding of a short row */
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
    int line, column; /* where it first appears */
};

struct symbols {
    struct symbol items[SYMBOLS_MOST + SYMBOL_GROUPS];
    int count;
    enum meaning other;
    uint8_t groups[SYMBOL_GROUPS], bytes[UINT8_MAX + 1]; /* indices into `items`; 0 if unseen */
};

/* Initialises the table from a symbol map such as "wall=255,start=S", which may be empty. */
bool symbols_begin(struct symbols *symbols, const char *symbol_map, struct error *error);

/* Parses a number as programs write it: 7, 0.5f, 0xFF or true. False if it is not a number. */
bool symbol_read_number(struct slice text, double *number);

/* The conventional role of a character or a word. */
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

/* The first cell that holds the symbol, which must occur in the grid. */
struct point symbols_locate(const struct grid *grid, int symbol);

/* How many cells have the role. */
int symbols_cells_as(const struct symbols *symbols, enum meaning role);

static inline bool symbol_can_be_cost(const struct symbol *symbol)
{
    return symbol->is_number && symbol->number >= 1 && symbol->number <= CELL_COSTLIEST &&
           symbol->number == (int)symbol->number;
}

/*
 * Returns a symbol in the grid that has no valid role, or else one that marks one of several starts
 * or goals. Returns NULL if there is no such fault.
 */
const struct symbol *symbols_find_fault(const struct symbols *symbols);

static inline bool role_is_end(enum meaning role)
{
    return role == MEANS_START || role == MEANS_GOAL;
}

/* Turns the room's grid of symbols into cells, and places A and B. There must be no fault. */
void symbols_place(const struct symbols *symbols, struct room *room);

/* Assigns the roles that the file's author most likely meant, leaving no fault. */
void symbols_guess(struct symbols *symbols, const struct grid *grid);

/* Whether the guessed roles are unambiguous and produce a believable room. */
bool symbols_are_plausible(const struct symbols *symbols, const struct grid *grid);

/* Writes the symbol map that would reproduce the table's roles. */
void symbols_write_map(const struct symbols *symbols, char symbol_map[SYMBOL_MAP_SIZE]);

#endif
