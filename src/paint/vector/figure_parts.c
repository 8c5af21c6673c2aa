#include "paint/vector/figure.h"

#include <math.h>

#include "base/scan.h"
#include "map/world.h"

static struct text_style on_paper(struct surface *surface, double size, struct pen pen)
{
    return surface_text_style(surface, size, pen, INK(ROLE_PLAIN));
}

/* Draws a legend swatch in the shape of the thing that it stands for. */
static void draw_swatch(struct surface *surface, struct box box, struct legend_item item)
{
    const struct theme *theme = &surface->theme;
    enum role role = item.ink.role;
    struct box line = {box.x, box.y + box.height / 2, box.width, 0};
    bool is_round = role >= ROLE_PATH || role == ROLE_AGENT_GOAL;
    if (role == ROLE_PLAN)
        surface_line(surface, line, box.height / 7, palette_colour(theme, item.ink));
    else if (role != ROLE_TICK)
        surface_fill(surface, box, box.width / (is_round ? 2 : 6), palette_colour(theme, item.ink));
    if (role == ROLE_AGENT_GOAL)
        surface_fill(surface, box_grown(box, -box.width / 8), 3 * box.width / 8,
                     palette_paper(theme));
    for (int corner = 0; theme->print && role == ROLE_TERRAIN && corner < 4; corner++)
        surface_fill(surface,
                     (struct box){box.x + (0.15 + 0.55 * (corner & 1)) * box.width,
                                  box.y + (0.15 + 0.55 * (corner >> 1)) * box.height,
                                  0.15 * box.width, 0.15 * box.height},
                     0, palette_pencil(theme));
    if (!item.symbol || role == ROLE_PLAN || role == ROLE_AGENT_GOAL)
        return;
    struct text_style style =
        role == ROLE_TICK
            ? on_paper(surface, 0.8 * box.height, (struct pen){role, true, item.ink.shade})
            : surface_text_style(surface, 0.6 * box.height, BOLD_PEN(ROLE_PLAIN), item.ink);
    style.alignment = ALIGN_CENTRE;
    surface_label(surface, box.x + box.width / 2, line.y, 0.9 * box.width, style, item.symbol);
}

void figure_draw_legend(struct surface *surface, struct box box, double em,
                        const struct legend *legend)
{
    static const double swatch = 1.55; /* including its gap, in multiples of the font size */
    static const double gap = 1.5;
    struct text_style style = on_paper(surface, 0.85 * em, PEN(ROLE_QUIET));
    double width = -gap * style.size;
    for (int i = 0; i < legend->count; i++)
        width += (swatch + gap) * style.size +
                 surface_measure(surface, INFINITY, style, legend->items[i].meaning).width;
    if (width > box.width) {
        style.size *= box.width / width;
        width = box.width;
    }
    double x = box.x + (box.width - width) / 2;
    double y = box.y + box.height / 2;
    for (int i = 0; i < legend->count; i++) {
        draw_swatch(surface,
                    (struct box){x, y - 0.55 * style.size, 1.1 * style.size, 1.1 * style.size},
                    legend->items[i]);
        x += swatch * style.size;
        x += surface_label(surface, x, y, INFINITY, style, legend->items[i].meaning) +
             gap * style.size;
    }
}

static void draw_plot(struct surface *surface, struct box box, double em, const struct plot *plot)
{
    struct box field = {box.x, box.y + 1.5 * em, box.width, fmin(box.height - 3 * em, 10 * em)};
    long bound = plot->lower_bound;
    long highest = plot_highest_cost(plot);
    char text[64];
    surface_fill(surface, field, 0, palette_colour(&surface->theme, INK(ROLE_FLOOR)));
    for (int column = 0; highest > bound && column < plot->columns; column++) {
        double height = field.height * fmax(0, (double)(plot->costs[column] - bound)) /
                        (double)(highest - bound);
        surface_fill(surface,
                     (struct box){field.x + field.width * column / PLOT_COLUMNS,
                                  field.y + field.height - height, field.width / PLOT_COLUMNS + 0.5,
                                  height},
                     0, palette_colour(&surface->theme, wave_ink(80, 0)));
    }
    TEXT_FORMAT(text, "first plan %ld", highest);
    surface_label(surface, box.x, box.y + em / 2, box.width,
                  on_paper(surface, 0.85 * em, PEN(ROLE_QUIET)), text);
    TEXT_FORMAT(text, "lower bound %ld", bound);
    surface_label(surface, box.x, field.y + field.height + em, box.width,
                  on_paper(surface, 0.85 * em, PEN(ROLE_GOOD)), text);
}

static double code_height(struct surface *surface, double width, double em,
                          const struct narration *narration)
{
    double height = 0;
    for (int line = 0; narration->code[line][0]; line++)
        height += surface_measure(surface, width - 2.4 * em, on_paper(surface, em, PEN(ROLE_PLAIN)),
                                  narration->code[line])
                      .height +
                  0.8 * em;
    return height;
}

/* Draws as many rows as fit. Each word of a row is a column, and the numbers are right-aligned. */
static void draw_table(struct surface *surface, struct box box, double em,
                       const struct narration *narration)
{
    double pitch = 1.35 * em;
    int rows = clamp((int)(box.height / pitch), 2, narration->row_count);
    for (int i = 0; i < rows; i++) {
        const char *rest = narration->rows[i].text;
        struct text_style style =
            on_paper(surface, em, PEN_IF(i ? ROLE_PLAIN : ROLE_QUIET, i == 1));
        double y = box.y + (i + 0.5) * pitch;
        char word[sizeof narration->rows[i].text];
        if (i > 0)
            surface_fill(surface, (struct box){box.x, y - 0.4 * em, 0.8 * em, 0.8 * em}, em / 8,
                         palette_colour(&surface->theme, INK(narration->rows[i].role)));
        for (int column = 0; scan_word(&rest, word, sizeof word); column++) {
            style.alignment = column ? ALIGN_RIGHT : ALIGN_LEFT;
            surface_label(surface, box.x + (column ? 4.6 + 3.6 * column : 1.4) * em, y, 3.4 * em,
                          style, word);
        }
    }
}

void figure_draw_code(struct surface *surface, struct box box, double em,
                      const struct narration *narration, const struct plot *plot)
{
    double bottom = box.y + box.height;
    double list_height = (narration->row_count > 0 ? 9 : narration->list[0] ? 6 : 0) * em;
    surface_label(surface, box.x, box.y + em / 2, box.width,
                  on_paper(surface, 1.1 * em, BOLD_PEN(ROLE_ACCENT)), narration->heading);
    box.y += 2 * em;
    if (plot) {
        draw_plot(surface, (struct box){box.x, box.y, box.width, bottom - box.y}, em, plot);
        return;
    }
    while (em > 4 && code_height(surface, box.width, em, narration) > bottom - list_height - box.y)
        em *= 0.92;
    for (int line = 0; narration->code[line][0]; line++) {
        struct ink fill = INK(narration->lit_lines >> line & 1 ? ROLE_LIT : ROLE_PLAIN);
        struct text_style style = surface_text_style(surface, em, PEN(ROLE_PLAIN), fill);
        struct box words = {box.x + 1.9 * em, box.y + 0.3 * em, box.width - 2.4 * em, INFINITY};
        double height =
            surface_measure(surface, words.width, style, narration->code[line]).height + 0.6 * em;
        if (fill.role == ROLE_LIT)
            surface_fill(surface, (struct box){box.x, box.y, box.width, height}, 0.3 * em,
                         palette_colour(&surface->theme, fill));
        surface_label(surface, box.x + 0.6 * em, box.y + 0.88 * em, em,
                      surface_text_style(surface, em, PEN(ROLE_QUIET), fill),
                      (char[]){(char)('1' + line), '\0'});
        surface_paragraph(surface, words, style, narration->code[line]);
        box.y += height + 0.2 * em;
    }
    surface_label(surface, box.x, box.y + 1.2 * em, box.width,
                  on_paper(surface, em, BOLD_PEN(ROLE_ACCENT)), narration->list_heading);
    struct box list = {box.x, box.y + 2.1 * em, box.width, fmax(em, bottom - box.y - 2.1 * em)};
    if (narration->row_count > 0)
        draw_table(surface, list, 0.9 * em, narration);
    else
        surface_paragraph(surface, list, on_paper(surface, 0.9 * em, PEN(ROLE_PLAIN)),
                          narration->list);
}

static void draw_chart_column(struct surface *surface, struct box cell, const struct chart *chart,
                              int tick)
{
    char text[16];
    struct text_style style =
        on_paper(surface, 0.55 * cell.height, PEN_IF(ROLE_QUIET, tick == chart->marked_tick));
    style.alignment = ALIGN_CENTRE;
    TEXT_FORMAT(text, "t%d", tick);
    surface_label(surface, cell.x + cell.width / 2, cell.y + cell.height / 2, 0.85 * cell.width,
                  style, text);
    for (int row = 0; row < chart->rows; row++) {
        struct chart_entry entry = chart->entry(chart, chart->cells[row], tick);
        struct ink fill = entry.fill.role == ROLE_PLAIN ? INK(ROLE_FLOOR) : entry.fill;
        cell.y += cell.height;
        surface_fill(surface, (struct box){cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2},
                     2, palette_colour(&surface->theme, fill));
        style = surface_text_style(surface, 0.6 * cell.height, entry.pen, fill);
        style.alignment = ALIGN_CENTRE;
        if (entry.fill.role != ROLE_PLAIN || entry.pen.role != ROLE_QUIET)
            surface_label(surface, cell.x + cell.width / 2, cell.y + cell.height / 2,
                          0.85 * cell.width, style, entry.text);
    }
}

static void draw_tree_node(struct surface *surface, struct box box, struct position parent,
                           double em, const struct tree_node *node)
{
    int line = palette_writing(&surface->theme, PEN(ROLE_QUIET), INK(ROLE_PLAIN));
    double y = box.y + box.height / 2;
    double fork = parent.x + 0.6 * em;
    struct text_style style =
        surface_text_style(surface, 0.85 * em, BOLD_PEN(ROLE_PLAIN), node->fill);
    style.alignment = ALIGN_CENTRE;
    if (node->parent >= 0) {
        surface_line(surface, (struct box){parent.x, parent.y, fork - parent.x, 0}, em / 14, line);
        surface_line(surface, (struct box){fork, parent.y, 0, y - parent.y}, em / 14, line);
        surface_line(surface, (struct box){fork, y, box.x - fork, 0}, em / 14, line);
        surface_label(surface, fork + 0.4 * em, y - 0.55 * em, box.x - fork - 0.6 * em,
                      on_paper(surface, 0.75 * em, node->edge_pen), node->edge);
    }
    surface_fill(surface, box, 0.3 * em, palette_colour(&surface->theme, node->fill));
    surface_label(surface, box.x + box.width / 2, y, 0.9 * box.width, style, node->text);
}

/* A small tree is drawn larger. Nodes out of view are skipped, since SVG text is not clipped. */
static void draw_tree(struct surface *surface, struct box box, double em, const struct chart *chart)
{
    struct point widths = chart_tree_widths(chart);
    em *= chart->node_count <= 3 ? 2 : chart->node_count <= 9 ? 1.3 : 1;
    double width = (1 + 0.6 * widths.x) * em;
    struct position pitch = {width + (1.4 + 0.46 * widths.y) * em, 1.9 * em};
    struct point fitting = {(int)((box.width - width) / pitch.x) + 1, (int)(box.height / pitch.y)};
    struct rect view = rect_of(chart_tree_corner(chart, fitting), fitting);
    for (int i = 0; i < chart->node_count; i++) {
        struct tree_node node = chart->nodes[i];
        if (!rect_contains(view, node.place))
            continue;
        struct point parent = chart->nodes[max(0, node.parent)].place;
        struct box own = {box.x + (node.place.x - view.x) * pitch.x,
                          box.y + (node.place.y - view.y) * pitch.y + 0.5 * em, width, 1.4 * em};
        node.parent = node.place.x > view.x ? node.parent : -1;
        draw_tree_node(surface, own,
                       (struct position){own.x - pitch.x + width,
                                         fmax(box.y, own.y + own.height / 2 -
                                                         (node.place.y - parent.y) * pitch.y)},
                       em, &node);
    }
}

void figure_draw_chart(struct surface *surface, struct box box, double em,
                       const struct chart *chart, const struct room *room)
{
    struct text_style quiet = on_paper(surface, 0.75 * em, PEN(ROLE_QUIET));
    struct box cell = {box.x + 3.5 * em, box.y + 1.5 * em, (1.2 + 0.5 * chart->digits) * em,
                       fmin(1.5 * em, (box.height - 1.5 * em) / (chart->most_rows + 1))};
    int ticks = clamp((int)((box.width - 3.5 * em) / cell.width), 1,
                      chart->last_tick - chart->first_tick + 1);
    int last = max(chart->first_tick + ticks - 1, chart->marked_tick);
    surface_label(surface, box.x, box.y + 0.7 * em, box.width / 2,
                  on_paper(surface, em, BOLD_PEN(ROLE_ACCENT)), chart->heading);
    quiet.alignment = ALIGN_RIGHT;
    surface_label(surface, box.x + box.width, box.y + 0.7 * em, box.width / 2, quiet, chart->key);
    if (chart->is_tree) {
        draw_tree(surface, (struct box){box.x, cell.y + 0.3 * em, box.width, box.height - 2 * em},
                  em, chart);
        return;
    }
    for (int row = 0; row < chart->rows; row++) {
        char name[32];
        TEXT_FORMAT(name, "%d,%d", ROOM_NAME(room, chart->cells[row]));
        surface_label(surface, cell.x - 0.5 * em, cell.y + (row + 1.5) * cell.height, 3 * em, quiet,
                      name);
    }
    for (int tick = last - ticks + 1; tick <= last; tick++) {
        draw_chart_column(surface, cell, chart, tick);
        cell.x += cell.width;
    }
}
