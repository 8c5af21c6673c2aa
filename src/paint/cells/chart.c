#include "paint/cells/panel.h"

static void draw_heading(struct canvas *canvas, struct rect area, const struct chart *chart)
{
    struct point at = {area.x + 1, area.y};
    at = canvas_format(canvas, at, PEN(ROLE_ACCENT), "%s ", chart->heading);
    while (at.x < area.x + area.width - canvas_text_width(chart->key) - 2)
        at = canvas_text(canvas, at, PEN(ROLE_QUIET), "─");
    canvas_format(canvas, at, PEN(ROLE_QUIET), " %s ", chart->key);
}

static void draw_column(struct canvas *canvas, struct point at, const struct chart *chart, int tick,
                        bool is_numbered)
{
    if (is_numbered)
        canvas_format(
            canvas, (struct point){at.x + max(0, chart->digits - text_digit_count(tick)), at.y},
            tick == chart->marked_tick ? BOLD_PEN(ROLE_CURSOR) : PEN(ROLE_QUIET), "%d", tick);
    for (int row = 0; row < chart->rows; row++) {
        struct chart_entry entry = chart->entry(chart, chart->cells[row], tick);
        int indent = max(0, chart->digits - canvas_text_width(entry.text));
        at.y++;
        if (entry.fill.role != ROLE_PLAIN)
            canvas_fill(canvas, (struct rect){at.x, at.y, chart->digits + 1, 1}, entry.fill);
        canvas_text(canvas, (struct point){at.x + indent, at.y}, entry.pen, entry.text);
    }
}

static void draw_branch(struct canvas *canvas, struct point fork, int row, int top)
{
    if (row == fork.y) {
        canvas_text(canvas, fork, PEN(ROLE_QUIET), "─");
        return;
    }
    canvas_text(canvas, fork, PEN(ROLE_QUIET), "┬");
    for (int y = max(fork.y + 1, top); y < row; y++)
        canvas_text(canvas, (struct point){fork.x, y}, PEN(ROLE_QUIET), "│");
    canvas_text(canvas, (struct point){fork.x, row}, PEN(ROLE_QUIET), "└");
}

static void draw_tree(struct canvas *canvas, struct rect area, const struct chart *chart)
{
    struct point widths = chart_tree_widths(chart);
    int box = widths.x + 2;
    int pitch = box + widths.y + 3;
    struct point corner =
        chart_tree_corner(chart, (struct point){(area.width - box) / pitch + 1, area.height});
    struct rect outer = canvas_clip(canvas, area);
    for (int i = 0; i < chart->node_count; i++) {
        const struct tree_node *node = &chart->nodes[i];
        struct point at = {area.x + (node->place.x - corner.x) * pitch,
                           area.y + node->place.y - corner.y};
        canvas_fill(canvas, (struct rect){at.x, at.y, box, 1}, node->fill);
        canvas_format(canvas, at, BOLD_PEN(ROLE_PLAIN), " %*s", widths.x, node->text);
        if (i == 0)
            continue;
        struct point fork = {at.x - pitch + box,
                             area.y + chart->nodes[node->parent].place.y - corner.y};
        draw_branch(canvas, fork, at.y, area.y);
        canvas_text(canvas, (struct point){fork.x + 2, at.y}, node->edge_pen, node->edge);
    }
    canvas->clip = outer;
}

void chart_draw(struct canvas *canvas, struct rect area, const struct chart *chart,
                const struct room *room, struct point cursor)
{
    int label_width =
        max(4, text_digit_count(room->grid.width) + 1 + text_digit_count(room->grid.height));
    struct point at = {area.x + 1, area.y + 1};
    struct rect outer = canvas_clip(canvas, area);
    draw_heading(canvas, area, chart);
    if (chart->is_tree) {
        draw_tree(canvas, (struct rect){at.x, at.y, area.width - 2, area.height - 1}, chart);
        canvas->clip = outer;
        return;
    }
    canvas_format(canvas, at, PEN(ROLE_QUIET), "%*s", label_width, "tick");
    for (int row = 0; row < chart->rows; row++) {
        struct point cell = chart->cells[row];
        char label[32];
        TEXT_FORMAT(label, "%d,%d", ROOM_NAME(room, cell));
        canvas_format(canvas, (struct point){at.x, at.y + 1 + row},
                      point_equal(cell, cursor) ? BOLD_PEN(ROLE_CURSOR) : PEN(ROLE_PLAIN), "%*s",
                      label_width, label);
    }

    at.x += label_width + 1;
    int ticks = clamp((area.width - at.x) / (chart->digits + 1), 1,
                      chart->last_tick - chart->first_tick + 1);
    int last = max(chart->first_tick + ticks - 1, chart->marked_tick);
    int every = text_digit_count(last) <= chart->digits ? 1 : 5;
    for (int tick = last - ticks + 1; tick <= last; tick++, at.x += chart->digits + 1)
        draw_column(canvas, at, chart, tick, tick % every == 0);
    canvas->clip = outer;
}

void plot_draw(struct canvas *canvas, struct rect area, const struct plot *plot)
{
    int columns = plot->columns;
    long bound = plot->lower_bound;
    long now = plot->cost;
    long highest = plot_highest_cost(plot);
    struct rect field = {area.x, area.y + 1, area.width, area.height - 2};
    if (now < 0 || bound < 0 || field.height < 1)
        return;

    canvas_format(canvas, (struct point){area.x, area.y}, PEN(ROLE_QUIET), "first plan %ld",
                  highest);
    canvas_fill(canvas, field, INK(ROLE_FLOOR));
    for (int x = 0; x < field.width; x++) {
        int column = x * PLOT_COLUMNS / field.width;
        bool is_newest = column < columns && (x + 1) * PLOT_COLUMNS / field.width >= columns;
        long cost = is_newest && x > 0 ? now : column < columns ? plot->costs[column] : 0;
        /* Round up, so that only a plan at the lower bound has a bar of zero height. */
        int height = cost > bound && highest > bound
                         ? min(2 * field.height,
                               (int)((2L * field.height * (cost - bound) + highest - bound - 1) /
                                     (highest - bound)))
                         : 0;
        canvas_fill_pixels(
            canvas, (struct rect){field.x + x, 2 * (field.y + field.height) - height, 1, height},
            ink_toned(SHADED_INK(ROLE_WAVE, 80), TONE_BARE));
    }
    struct point base = {area.x, field.y + field.height};
    canvas_format(canvas, base, PEN(ROLE_GOOD), "lower bound %ld", bound);
    char limit[32] = "work →";
    if (plot->seconds > 0)
        TEXT_FORMAT(limit, "%g s", plot->seconds);
    canvas_text(canvas, (struct point){area.x + area.width - canvas_text_width(limit), base.y},
                PEN(ROLE_QUIET), limit);
}
