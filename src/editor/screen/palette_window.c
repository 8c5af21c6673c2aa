/* Draws the command palette. */
#include "editor/screen/parts.h"

enum {
    NAME_COLUMN = 3,
    NAME_WIDTH = 17,
    VALUE_WIDTH = 12,
};

/* A setting's value follows its name, and shifts the description to the right if necessary. */
static void draw_row(const struct palette_row *row, struct canvas *canvas, struct rect line,
                     int name_width, bool is_chosen)
{
    bool is_dim = row->objection[0] && !is_chosen;
    int keys_column = line.x + line.width - 1 - canvas_text_width(row->keys);
    if (is_chosen) {
        canvas_fill(canvas, line, INK(ROLE_LIT));
        canvas_text(canvas, rect_corner(line), BOLD_PEN(ROLE_PLAIN), " ▶");
    }
    struct point at = canvas_text(canvas, (struct point){line.x + NAME_COLUMN, line.y},
                                  PEN_IF(is_dim ? ROLE_QUIET : ROLE_PLAIN, !is_dim), row->name);
    at.x++;
    at = canvas_text_within(canvas, at,
                            PEN(is_chosen ? ROLE_PLAIN
                                : is_dim  ? ROLE_QUIET
                                          : ROLE_GOOD),
                            row->value, NAME_WIDTH + NAME_COLUMN);
    at.x = max(at.x + 1, line.x + NAME_COLUMN + name_width);
    canvas_text_within(canvas, at, PEN(is_dim ? ROLE_QUIET : ROLE_PLAIN),
                       row->objection[0] ? row->objection : row->help, keys_column - 2 - at.x);
    canvas_text(canvas, (struct point){keys_column, line.y},
                BOLD_PEN(is_chosen ? ROLE_PLAIN
                         : is_dim  ? ROLE_QUIET
                                   : ROLE_ACCENT),
                row->keys);
}

static void draw_choice(const struct palette_row *row, struct canvas *canvas, struct rect area)
{
    char text[sizeof row->objection + 16];
    if (row->objection[0])
        TEXT_FORMAT(text, "Not now: %s", row->objection);
    else
        TEXT_FORMAT(text, "%s", row->usage);
    canvas_text_within(canvas, rect_corner(area), PEN(ROLE_PLAIN), row->help, area.width);
    canvas_text_within(canvas, (struct point){area.x, area.y + 1},
                       PEN(row->objection[0] ? ROLE_WARNING : ROLE_QUIET), text, area.width);
}

static void draw_rule(struct canvas *canvas, struct rect list, int y)
{
    for (int x = list.x; x < list.x + list.width; x++)
        canvas_text(canvas, (struct point){x, y}, PEN(ROLE_QUIET), "─");
}

void palette_draw(const struct editor *editor, struct canvas *canvas)
{
    const struct command_palette *palette = &editor->palette;
    struct palette_layout layout = layout_palette(editor);
    struct rect list = layout.list;
    int below = list.y + list.height;
    int shown = min(list.height, palette->rows.count - palette->first_shown);
    int hidden = palette->rows.count - palette->first_shown - shown;
    char title[64] = "Find a command";
    if (palette->choosing)
        TEXT_FORMAT(title, "Choose: %s", palette->choosing->name);
    window_draw(canvas, layout.window, title);
    struct rect outer = canvas_clip(canvas, rect_inset(layout.window, 1, 1));
    window_draw_query(
        canvas, (struct rect){list.x + 1, list.y - 2, list.width - 2, 1}, &palette->query,
        palette->choosing ? "type to filter" : "type a word, such as mirror, diagonal or export");
    draw_rule(canvas, list, list.y - 1);
    draw_rule(canvas, list, below);
    if (hidden > 0)
        canvas_format(canvas, (struct point){list.x + list.width - 14, below}, PEN(ROLE_ACCENT),
                      " ▼ %d more ", hidden);
    for (int i = 0; i < shown; i++)
        draw_row(&palette->rows.items[palette->first_shown + i], canvas,
                 (struct rect){list.x, list.y + i, list.width, 1},
                 palette->choosing ? VALUE_WIDTH : NAME_WIDTH,
                 palette->first_shown + i == palette->chosen);
    if (palette->rows.count > 0)
        draw_choice(&palette->rows.items[palette->chosen], canvas,
                    (struct rect){list.x + 1, below + 1, list.width - 2, 2});
    else
        canvas_text(canvas, (struct point){list.x + NAME_COLUMN, list.y}, PEN(ROLE_QUIET),
                    "No command or setting answers to that.");
    canvas->clip = outer;
}
