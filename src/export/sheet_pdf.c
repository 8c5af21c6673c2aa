#include "export/sheet_pdf.h"

#include <cairo-pdf.h>
#include <math.h>

#include "base/progress.h"
#include "export/cairo_target.h"
#include "paint/vector/vector_board.h"

/* Lengths are in points. */
enum {
    MARGIN = 50,
    RULER = 18,
    LARGEST_CELL = 44,
    PATH_LINES = 3,
    PATH_LINE = 26,
    ANSWER_INDENT = 44,
    TABLE_ROW = 18,
    TABLE_GAP = 20,
    /* The grid is drawn this much larger and scaled down, to suit the painter's line widths. */
    FINENESS = 2,
};

struct page {
    struct target target;
    double width, height;
    double y; /* how far down it has been filled */
};

static void write_words(struct page *page, double indent, double size, bool bold, double most,
                        const char *text)
{
    struct box box = {MARGIN + indent, page->y, page->width - 2 * MARGIN - indent, most};
    page->y += surface_paragraph(
        &page->target.surface, box,
        surface_text_style(&page->target.surface, size, PEN_IF(ROLE_PLAIN, bold), INK(ROLE_PLAIN)),
        text);
}

/* Writes a label followed by an answer, with a line under the answer if `is_ruled`. */
static void write_field(struct page *page, const char *label, const char *answer, bool is_ruled)
{
    enum {
        SIZE = 12
    };
    struct text_style style =
        surface_text_style(&page->target.surface, SIZE, PEN(ROLE_PLAIN), INK(ROLE_PLAIN));
    double width = page->width - 2 * MARGIN - ANSWER_INDENT;
    double y = page->y + PATH_LINE - SIZE * 2.0 / 3;
    surface_label(&page->target.surface, MARGIN, y, ANSWER_INDENT, style, label);
    surface_label(&page->target.surface, MARGIN + ANSWER_INDENT, y, width, style, answer);
    page->y += PATH_LINE;
    if (is_ruled)
        surface_line(&page->target.surface, (struct box){MARGIN + ANSWER_INDENT, page->y, width, 0},
                     0.5, style.colour);
}

static void draw_heading(struct page *page, const struct sheet *sheet)
{
    const struct sheet_order *order = &sheet->order;
    char name[256];
    TEXT_FORMAT(name, *order->id ? "%s  (%s)" : "%s", order->name, order->id);
    write_words(page, 0, 18, true, INFINITY, sheet->heading);
    page->y += 3;
    write_words(page, 0, 12, false, 2 * PATH_LINE, order->title);
    page->y += 6;
    write_field(page, "Name:", name, true);
    page->y += 14;
    if (*order->note) {
        write_words(page, 0, 10.5, true, 3 * PATH_LINE, order->note);
        page->y += 9;
    }
    for (int i = 0; sheet->lines[i][0]; i++) {
        write_words(page, 0, 10.5, i == 0 && order->kind == SHEET_FEEDBACK, INFINITY,
                    sheet->lines[i]);
        page->y += 3;
    }
}

/* Circles or underlines a cell, in a red that is dark enough for a black and white printer. */
static void draw_circle(struct page *page, struct box box, enum circle circle)
{
    cairo_t *cairo = page->target.cairo;
    if (circle == CIRCLE_NONE)
        return;
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_translate(cairo, box.x + box.width / 2, box.y + box.height / 2);
    cairo_scale(cairo, box.width / 2, box.height / 2);
    if (circle == CIRCLE_SLIP) {
        cairo_arc(cairo, 0, 0, 0.92, 0, 2 * PI);
    } else {
        cairo_move_to(cairo, -0.55, 0.65);
        cairo_line_to(cairo, 0.55, 0.65);
    }
    cairo_restore(cairo);
    cairo_set_source_rgb(cairo, 0.8, 0.1, 0.1);
    cairo_set_line_width(cairo, fmin(1.8, box.height / 14));
    cairo_stroke(cairo);
}

/* The context for tile_at. One label buffer is enough, because the painter copies each label. */
struct cells {
    const struct sheet *sheet;
    char *label;
};

static struct tile tile_at(const void *context, struct point at)
{
    const struct cells *cells = context;
    const struct search *search = &cells->sheet->search;
    enum ground ground = search->space.ground[space_index(&search->space, at)];
    bool is_end = point_equal(at, search->start) || point_equal(at, search->goal);
    sheet_label(cells->sheet, at, cells->label);
    return (struct tile){INK(ground == GROUND_FREE     ? ROLE_FLOOR
                             : ground == GROUND_MARGIN ? ROLE_MARGIN
                                                       : ROLE_WALL),
                         PEN_IF(ROLE_PLAIN, is_end), cells->label, .number = NO_NUMBER};
}

static void give_scene(const struct sheet *sheet, struct scene *scene)
{
    const path_t *path = &sheet->search.path;
    char label[SHEET_LABEL_SIZE];
    struct cells cells = {sheet, label};
    scene->tiles(scene, tile_at, &cells, max(2, text_digit_count(sheet_largest_number(sheet))));
    if (sheet->order.kind != SHEET_KEY)
        return;
    scene->path(scene, path->items, path->count, INK(ROLE_PATH));
    for (int i = 0; i < path->count; i++)
        scene->label(scene, path->items[i], tile_at(&cells, path->items[i]));
}

static void draw_grid(struct page *page, const struct sheet *sheet)
{
    const struct grid *grid = &sheet->search.grid;
    page->y += 12 + RULER;
    double height = page->height - MARGIN - (PATH_LINES + 1) * PATH_LINE - page->y;
    /* If there is a table, the student does not write in the grid, so the grid can be smaller. */
    double side =
        fmin(sheet->rows > 0 ? LARGEST_CELL * 0.6 : LARGEST_CELL,
             fmin((page->width - 2 * MARGIN - RULER) / grid->width, height / grid->height));
    struct box box = {round(FINENESS * (page->width + RULER - side * grid->width) / 2),
                      round(FINENESS * page->y), FINENESS * side * grid->width,
                      FINENESS * side * grid->height};
    struct overview overview = {.grid = *grid};
    cairo_save(page->target.cairo);
    cairo_scale(page->target.cairo, 1.0 / FINENESS, 1.0 / FINENESS);
    struct vector_board board =
        vector_board_begin(&page->target.surface, &overview, grid_bounds(grid), box);
    give_scene(sheet, &board.scene);
    vector_board_end(&board);
    vector_board_border(&board, sheet->search.rules.border);
    struct room numbered = {.grid = *grid, .notation = sheet->search.notation};
    vector_board_rulers(&board, FINENESS * fmin(9, side * 0.5), rulers_of(&numbered, false),
                        NOWHERE);
    cairo_restore(page->target.cairo);
    for (int i = 0; i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        draw_circle(page,
                    (struct box){box.x / FINENESS + at.x * side, box.y / FINENESS + at.y * side,
                                 side, side},
                    sheet_label(sheet, at, (char[SHEET_LABEL_SIZE]){0}));
    }
    page->y += side * grid->height + PATH_LINE / 2.0;
}

static void draw_row(struct page *page, const struct sheet *sheet, int row, struct box box)
{
    struct text_style style = surface_text_style(&page->target.surface, 9.5,
                                                 PEN_IF(ROLE_PLAIN, row < 0), INK(ROLE_PLAIN));
    style.alignment = ALIGN_CENTRE;
    surface_line(&page->target.surface, (struct box){box.x, box.y + box.height, box.width, 0},
                 row < 0 ? 1 : 0.4, style.colour);
    box.width /= sheet->column_count;
    for (int i = 0; i < sheet->column_count; i++) {
        char label[SHEET_LABEL_SIZE];
        enum circle circle = sheet_entry(sheet, row, sheet->columns[i], label);
        surface_label(&page->target.surface, box.x + box.width / 2, box.y + box.height / 2,
                      box.width - 2, style, label);
        if (i > 0)
            surface_line(&page->target.surface, (struct box){box.x, box.y, 0, box.height}, 0.4,
                         style.colour);
        draw_circle(page, box, circle);
        box.x += box.width;
    }
}

static void turn_page(struct page *page)
{
    cairo_show_page(page->target.cairo);
    page->y = MARGIN;
}

/* Draws the table in two halves side by side, on as many pages as it needs. */
static void draw_table(struct page *page, const struct sheet *sheet)
{
    double width = (page->width - 2 * MARGIN - TABLE_GAP) / 2;
    for (int first = 0; first < sheet->rows;) {
        if (page->y + 4 * TABLE_ROW > page->height - MARGIN)
            turn_page(page);
        int rows = min(divide_up(sheet->rows - first, 2),
                       (int)((page->height - MARGIN - page->y) / TABLE_ROW) - 1);
        for (int half = 0; half < 2 && first < sheet->rows; half++, first += rows)
            for (int i = -1; i < min(rows, sheet->rows - first); i++)
                draw_row(page, sheet, i < 0 ? i : first + i,
                         (struct box){MARGIN + half * (width + TABLE_GAP),
                                      page->y + (i + 1) * TABLE_ROW, width, TABLE_ROW});
        page->y += (rows + 1) * TABLE_ROW + 6;
    }
}

static void draw_path_lines(struct page *page, const struct sheet *sheet)
{
    const struct search *search = &sheet->search;
    bool is_blank = sheet->order.kind == SHEET_BLANK;
    int lines = !is_blank ? 1 : sheet->rows > 0 ? PATH_LINES - 1 : PATH_LINES;
    char answer[160] = "";
    if (sheet->order.verdict)
        text_append_inert(answer, sizeof answer, sheet->order.answer->path);
    else if (sheet->order.kind == SHEET_KEY && search->path.count == 0)
        TEXT_FORMAT(answer, "there is none.");
    else if (sheet->order.kind == SHEET_KEY && (sheet->asks_order || sheet->columns[2] == COLUMN_H))
        TEXT_FORMAT(answer, "%d step%s, as drawn.", path_steps(&search->path),
                    text_plural(path_steps(&search->path)));
    else if (sheet->order.kind == SHEET_KEY && sheet->rows > 0)
        TEXT_FORMAT(answer, "as drawn, at a cost of %.2f. Any other as cheap is right too.",
                    search->measures.cost);
    else if (sheet->order.kind == SHEET_KEY)
        TEXT_FORMAT(answer, "%d step%s, as drawn. Any other of that length is right too.",
                    path_steps(&search->path), text_plural(path_steps(&search->path)));
    if (page->y + lines * PATH_LINE > page->height - MARGIN / 2.0)
        turn_page(page);
    for (int i = 0; i < lines; i++)
        write_field(page, i == 0 ? "Path:" : "", answer, is_blank);
}

bool sheet_write_pdf(const struct sheet_order *orders, int count, enum paper paper, FILE *stream,
                     struct message *warning, struct error *error)
{
    static const struct theme print = {ALL_COLOURS, .light = true, .unicode = true, .print = true};
    struct page page = {.width = paper == PAPER_A4 ? 595.28 : 612,
                        .height = paper == PAPER_A4 ? 841.89 : 792};
    page.target = target_open(
        cairo_pdf_surface_create_for_stream(target_to_stream, stream, page.width, page.height),
        print);
    page.target.warning = warning;
    for (int i = 0; !page.target.surface.lacks_memory && progress_goes_on(i, count); i++) {
        struct sheet sheet;
        page.target.surface.lacks_memory = !sheet_init(&sheet, orders[i]);
        if (page.target.surface.lacks_memory)
            break;
        page.y = MARGIN;
        draw_heading(&page, &sheet);
        draw_grid(&page, &sheet);
        draw_table(&page, &sheet);
        draw_path_lines(&page, &sheet);
        cairo_show_page(page.target.cairo);
        sheet_free(&sheet);
    }
    return target_close(&page.target, error);
}
