#include "editor/dialogs/symbol_dialog.h"

#include <string.h>

static void make_room(struct symbol_dialog *dialog)
{
    struct room *room = &dialog->room;
    memcpy(room->grid.cells, dialog->symbols.cells, grid_size(&room->grid));
    room->start = room->goal = NOWHERE;
    symbols_place(&dialog->import.symbols, room);
    overview_update(&dialog->overview, &room->grid);
}

bool symbol_dialog_open(struct symbol_dialog *dialog, const char *name, const struct import *import,
                        struct error *error)
{
    symbol_dialog_close(dialog);
    *dialog = (struct symbol_dialog){.import = *import, .room = *import->unmapped_room};
    dialog->import.unmapped_room = NULL;
    TEXT_FORMAT(dialog->name, "%s", name);
    const struct grid *grid = &dialog->room.grid;
    if (!grid_init_from(&dialog->symbols, grid, grid->width, grid->height, error)) {
        symbol_dialog_close(dialog);
        return false;
    }
    /* Select the first symbol whose guessed role differs from its usual role. */
    dialog->chosen = -1;
    for (int i = 0; i < import->symbols.count; i++) {
        const struct symbol *symbol = &import->symbols.items[i];
        if (symbol->count == 0)
            continue;
        if (dialog->chosen < 0 && symbol->role != symbol->usual)
            dialog->chosen = dialog->count;
        dialog->rows[dialog->count++] = i;
    }
    dialog->chosen = max(0, dialog->chosen);
    make_room(dialog);
    return true;
}

void symbol_dialog_close(struct symbol_dialog *dialog)
{
    overview_free(&dialog->overview);
    grid_free(&dialog->symbols);
    room_free(&dialog->room);
}

bool symbol_dialog_give(struct symbol_dialog *dialog, enum meaning role)
{
    struct symbols *symbols = &dialog->import.symbols;
    struct symbol *chosen = &symbols->items[dialog->rows[dialog->chosen]];
    if ((role_is_end(role) && chosen->count > 1) ||
        (role == MEANS_COST && !symbol_can_be_cost(chosen)))
        return false;
    /*
     * There is one start and one goal, so the symbol that had this role swaps or becomes floor.
     */
    for (int i = 0; role_is_end(role) && i < symbols->count; i++)
        if (symbols->items[i].role == role)
            symbols->items[i].role = role_is_end(chosen->role) ? chosen->role : MEANS_FLOOR;
    chosen->role = role;
    make_room(dialog);
    return true;
}

void symbol_dialog_cycle(struct symbol_dialog *dialog, int by)
{
    enum {
        CHOICES = MEANINGS - MEANS_WALL
    };
    int choice = (int)symbol_dialog_symbol(dialog, dialog->chosen)->role - MEANS_WALL;
    do
        choice = (choice + by + CHOICES) % CHOICES;
    while (!symbol_dialog_give(dialog, (enum meaning)(MEANS_WALL + choice)));
}
