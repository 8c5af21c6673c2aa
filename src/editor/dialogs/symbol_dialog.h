/* Asks what a map's symbols mean, and shows the room that the answer would give. */
#ifndef EDITOR_DIALOGS_SYMBOL_DIALOG_H
#define EDITOR_DIALOGS_SYMBOL_DIALOG_H

#include "files/symbol_map/symbol_map.h"
#include "scene/overview.h"

/* A zeroed dialog is closed. */
struct symbol_dialog {
    char name[TEXT_PATH_SIZE]; /* the map's name; empty if it was pasted */
    struct import import;      /* its symbols hold the roles chosen so far */
    struct grid symbols;
    struct room room; /* the room that those roles produce */
    struct overview overview;
    int rows[MOST_SYMBOLS_SHOWN]; /* indices of the symbols that occur in the map */
    int count, chosen;
};

/* Call it after an import fails with ERROR_SYMBOLS. It owns `import->unmapped_room` even if it
 * fails. */
bool symbol_dialog_open(struct symbol_dialog *dialog, const char *name, const struct import *import,
                        struct error *error);
void symbol_dialog_close(struct symbol_dialog *dialog);

static inline const struct symbol *symbol_dialog_symbol(const struct symbol_dialog *dialog, int row)
{
    return &dialog->import.symbols.items[dialog->rows[row]];
}

/*
 * Gives the chosen symbol a role. Returns false if the role is impossible: a start or a goal for a
 * symbol that occurs in several cells, or a cost for a symbol that is not a valid cost.
 */
bool symbol_dialog_give(struct symbol_dialog *dialog, enum meaning role);

/* Gives the chosen symbol its next (1) or previous (-1) possible role. */
void symbol_dialog_cycle(struct symbol_dialog *dialog, int by);

#endif
