/* Asks what a map's symbols mean, and shows the room that the answer would give. */
#ifndef EDITOR_DIALOGS_SYMBOL_DIALOG_H
#define EDITOR_DIALOGS_SYMBOL_DIALOG_H

#include "files/symbol_map/symbol_map.h"
#include "scene/overview.h"

/* A zeroed dialog is closed. */
struct symbol_dialog {
    char name[TEXT_PATH_SIZE]; /* of the map; empty for one that was pasted */
    struct import import;      /* its symbols have the roles that are chosen */
    struct grid symbols;
    struct room room; /* as those roles make it */
    struct overview overview;
    int rows[MOST_SYMBOLS_SHOWN]; /* the symbols that the map has */
    int count, chosen;
};

/* After an import has failed with ERROR_SYMBOLS. It takes the puzzle over, even if it fails. */
bool symbol_dialog_open(struct symbol_dialog *dialog, const char *name, const struct import *import,
                        struct error *error);
void symbol_dialog_close(struct symbol_dialog *dialog);

static inline const struct symbol *symbol_dialog_symbol(const struct symbol_dialog *dialog, int row)
{
    return &dialog->import.symbols.items[dialog->rows[row]];
}

/* Gives the chosen symbol the role. False if that is an end, and the symbol has several cells. */
bool symbol_dialog_give(struct symbol_dialog *dialog, enum meaning role);

/* Gives it the next role that it can have, or with -1, the one before. */
void symbol_dialog_cycle(struct symbol_dialog *dialog, int by);

#endif
