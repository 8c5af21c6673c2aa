#include "files/symbol_map/symbol_map.h"

#include <string.h>

static void describe_fault(const struct symbols *symbols, const struct symbol *fault,
                           struct lines *lines)
{
    if (fault->role == MEANS_NOTHING)
        error_set(lines->error, "unexpected '%s'", fault->text);
    else if (fault->role == MEANS_COST)
        error_set(lines->error, "%s cannot be a cost, which is a whole number from 1 to %d",
                  fault->text, CELL_COSTLIEST);
    else
        error_set(lines->error, "%s marks the %s, but there are %d %ss", fault->text,
                  role_words[fault->role], symbols_cells_as(symbols, fault->role),
                  role_words[fault->role]);
    error_prefix(lines->error, "%s:%d:%d: ", lines->name, max(1, fault->line),
                 max(1, fault->column));
    lines->failed = true;
}

/* Appends the symbols and their counts to the error. Returns how many symbols the grid uses. */
static int list_symbols(const struct symbols *symbols, struct error *error)
{
    int listed = 0;
    TEXT_APPEND(error->text, "; the symbols and their counts are");
    for (const struct symbol *each = symbols->items; each < symbols->items + symbols->count;
         each++) {
        listed += each->count > 0;
        if (each->count > 0 && listed <= MOST_SYMBOLS_SHOWN)
            TEXT_APPEND(error->text, "%s %s (%d)", listed > 1 ? "," : "", each->text, each->count);
    }
    if (listed > MOST_SYMBOLS_SHOWN)
        TEXT_APPEND(error->text, " and more");
    return listed;
}

/* Appends a suggested --legend option to the error, quoted so it can be pasted into a shell. */
static void offer(const struct symbols *symbols, struct error *error)
{
    char symbol_map[SYMBOL_MAP_SIZE];
    symbols_write_map(symbols, symbol_map);
    TEXT_APPEND(error->text, "; say what they mean, most likely with --legend '");
    for (const char *at = symbol_map; *at;) {
        int plain = (int)strcspn(at, "'");
        TEXT_APPEND(error->text, "%.*s%s", plain, at, at[plain] ? "'\\''" : "");
        at += plain + (at[plain] != '\0');
    }
    TEXT_APPEND(error->text, "'");
}

static void refuse(const struct symbol *fault, struct room *room, struct lines *lines,
                   struct import *import)
{
    describe_fault(&import->symbols, fault, lines);
    bool has_few = list_symbols(&import->symbols, lines->error) <= MOST_SYMBOLS_SHOWN;
    if (has_few)
        symbols_guess(&import->symbols, &room->grid);
    bool is_plausible = has_few && symbols_are_plausible(&import->symbols, &room->grid);
    /* A dialog can offer even a doubtful guess, since the user sees the resulting room. */
    if (is_plausible || (has_few && import->unmapped_room))
        lines->error->kind = ERROR_SYMBOLS;
    if (is_plausible)
        offer(&import->symbols, lines->error);
    else
        TEXT_APPEND(lines->error->text, "; if this is a map, --legend gives each a role: wall, "
                                        "floor, start, goal, unknown or cost");
}

/* When the walls are mostly drawn with another symbol, an X often marks a target instead. */
static void note_second_wall(struct import *import)
{
    const struct symbols *symbols = &import->symbols;
    for (const struct symbol *each = symbols->items; each < symbols->items + symbols->count; each++)
        if (!each->is_named && each->role == MEANS_WALL && strchr("Xx", *each->text) &&
            each->count < symbols_cells_as(symbols, MEANS_WALL) - each->count)
            import_note(import, "%s is read as one more kind of wall; --legend %s=%s changes that",
                        each->text, each->count == 1 ? "goal" : "floor", each->text);
}

/* Warns if nearly all cells have one role, as after "wall=0", which leaves 1 a wall too. */
static void note_sameness(struct import *import, const struct grid *grid)
{
    const struct symbols *symbols = &import->symbols;
    for (const struct symbol *each = symbols->items; each < symbols->items + symbols->count;
         each++) {
        bool is_all = (size_t)symbols_cells_as(symbols, each->role) + 2 >= grid_size(grid);
        if (import->symbol_map[0] && each->is_number && !each->is_named && is_all &&
            each->count > 0 && each->count + 2 < symbols_cells_as(symbols, each->role))
            import_note(import, "%s is still %s, as it usually is; the legend can name it too",
                        each->text, role_words[each->role]);
    }
}

bool symbol_map_apply(struct room *room, struct lines *lines, struct import *import)
{
    const struct symbols *symbols = &import->symbols;
    const struct symbol *fault = symbols_find_fault(symbols);
    for (int i = SYMBOL_BLANK + 1; i < symbols->count; i++)
        if (!symbols->items[i].line)
            import_note(import, "the legend names %s, which is not in the map",
                        symbols->items[i].text);
    if (fault) {
        refuse(fault, room, lines, import);
        return false;
    }
    note_second_wall(import);
    note_sameness(import, &room->grid);
    symbols_place(symbols, room);
    return true;
}

void symbol_map_explain_failure(struct lines *lines, const struct import *import)
{
    const struct symbols *symbols = &import->symbols;
    for (const struct symbol *each = symbols->items; each < symbols->items + symbols->count;
         each++) {
        if (!each->role && !each->is_number && each->line == lines->number &&
            lines->error->kind == ERROR_GENERAL) {
            describe_fault(symbols, each, lines);
            TEXT_APPEND(lines->error->text, ", where a cell was expected");
            return;
        }
    }
}
