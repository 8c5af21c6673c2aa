#include "teach/sheet.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "search/wave/reasons.h"

bool sheet_check_algorithm(const struct room *room, struct error *error)
{
    const struct algorithm *chosen = algorithm_at(room->rules.algorithm);
    char names[128] = "";
    if (algorithm_can_be_set(chosen))
        return true;
    for (int row = 0; algorithm_at(row); row++)
        if (algorithm_can_be_set(algorithm_at(row)))
            text_add_item(names, sizeof names, algorithm_name(row));
    text_end_list(names, sizeof names, "or");
    return FAIL(error, "there is no sheet for %s; --algo may be %s", chosen->name, names);
}

/* A blank table has spare rows, to allow for other tie-breaking and to hide the true count. */
static int count_rows(const struct sheet *sheet)
{
    enum {
        ROUND = 10
    };
    int steps = sheet->search.steps;
    if (sheet->order.kind == SHEET_FEEDBACK)
        return sheet->order.verdict ? sheet->order.answer->steps.count : 0;
    return sheet->order.kind == SHEET_KEY ? steps : ROUND * divide_up(steps + steps / 4 + 2, ROUND);
}

bool sheet_init(struct sheet *sheet, struct sheet_order order)
{
    struct room room = *order.room;
    const struct examination *examination = algorithm_at(room.rules.algorithm)->examination;
    room.rules.full &= !examination;
    *sheet = (struct sheet){.order = order};
    if (!search_run_with(&sheet->search, &room, examination ? KEEP_STEPS : KEEP_PATH,
                         (struct search_options){.follows_parents = true}))
        return false;
    const char *letters = examination ? examination->letters(&sheet->search) : "";
    sheet->asks_order = examination && (order.verdict ? order.review->entries != NULL
                                                      : order.asks_order || !*letters);
    if (examination && !sheet->asks_order) {
        sheet->rows = count_rows(sheet);
        for (enum column column = COLUMN_STEP; column < COLUMN_COUNT; column++)
            if (column < COLUMN_G || column > COLUMN_F || strchr(letters, "ghf"[column - COLUMN_G]))
                sheet->columns[sheet->column_count++] = column;
    }
    sheet_compose(sheet);
    return true;
}

void sheet_free(struct sheet *sheet)
{
    search_free(&sheet->search);
}

static enum circle circle_at(const struct sheet *sheet, struct point at)
{
    const struct review *review = sheet->order.review;
    if (!sheet->order.verdict || sheet->order.verdict->is_blank)
        return CIRCLE_NONE;
    for (int i = 0; i < review->remarks.count; i++)
        if (point_equal(review->remarks.items[i].at, at))
            return review->remarks.items[i].follows ? CIRCLE_FOLLOWS : CIRCLE_SLIP;
    return CIRCLE_NONE;
}

/* The number that the key has in a free cell, or NO_VALUE. */
static int right_number(const struct sheet *sheet, struct point at)
{
    const struct search *search = &sheet->search;
    struct search_state end = {search, PHASE_TRACE, .spread = search->steps};
    if (!search->algorithm->examination)
        return judge_value(search, at);
    int order = sheet->asks_order && search->has_spread
                    ? search->algorithm->cell(&end, space_index(&search->space, at), false).order
                    : 0;
    return order > 0 ? order : NO_VALUE;
}

enum circle sheet_label(const struct sheet *sheet, struct point at, char label[SHEET_LABEL_SIZE])
{
    const struct search *search = &sheet->search;
    const int *entries = sheet->order.verdict ? sheet->order.review->entries : NULL;
    int entry = entries ? entries[grid_index(&search->grid, at)] : ENTRY_BLANK;
    enum circle circle = entries ? circle_at(sheet, at) : CIRCLE_NONE;
    enum cell cell = grid_get(&search->grid, at);
    text_format(label, SHEET_LABEL_SIZE, "%s",
                point_equal(at, search->goal)    ? notation_goal(search->notation)
                : point_equal(at, search->start) ? notation_start(search->notation)
                                                 : "");
    bool has_terrain = search->algorithm->uses_terrain && cell_is_terrain(cell) &&
                       (!sheet->asks_order || *search->algorithm->examination->letters(search));
    if (!space_can_stand(&search->space, at) && circle == CIRCLE_NONE) {
        text_format(label, SHEET_LABEL_SIZE, "%s",
                    search->algorithm->examination ? "X" : notation_wall(search->notation));
        return circle;
    }
    if (has_terrain)
        text_append(label, SHEET_LABEL_SIZE, sheet->asks_order ? "~%d=" : "~%d", cell);
    if (entry_is_number(entry) && (entry != 0 || point_equal(at, search->goal)))
        text_append(label, SHEET_LABEL_SIZE, "%d", entry);
    else if (entry == ENTRY_WALL || entry == ENTRY_UNPLACED || entry == ENTRY_ILLEGIBLE)
        text_append(label, SHEET_LABEL_SIZE, "%s", entry == ENTRY_WALL ? "X" : "?");
    else if (sheet->order.kind == SHEET_KEY && right_number(sheet, at) != NO_VALUE)
        text_append(label, SHEET_LABEL_SIZE, "%d", right_number(sheet, at));
    return circle;
}

static struct answer_step step_of(const struct sheet *sheet, int row)
{
    const struct search *search = &sheet->search;
    if (sheet->order.kind == SHEET_FEEDBACK)
        return sheet->order.answer->steps.items[row];
    struct expansion step = search->algorithm->examination->expansion(search, row + 1);
    return (struct answer_step){search_name(search, space_point(&search->space, step.cell)),
                                step.parent == NO_CELL
                                    ? NOWHERE
                                    : search_name(search, space_point(&search->space, step.parent)),
                                step.g, step.h, .f = step.f};
}

enum circle sheet_entry(const struct sheet *sheet, int row, enum column column,
                        char label[SHEET_LABEL_SIZE])
{
    static const char *const headings[] = {"step", "cell", "g", "h", "f", "parent"};
    text_format(label, SHEET_LABEL_SIZE, "%s", row < 0 ? headings[column] : "");
    if (row >= 0 && column == COLUMN_STEP)
        text_format(label, SHEET_LABEL_SIZE, "%d", row + 1);
    if (row < 0 || column == COLUMN_STEP || sheet->order.kind == SHEET_BLANK)
        return CIRCLE_NONE;

    struct answer_step step = step_of(sheet, row);
    struct point cell = column == COLUMN_CELL ? step.cell : step.parent;
    double value = column == COLUMN_G ? step.g : column == COLUMN_H ? step.h : step.f;
    if (column != COLUMN_CELL && column != COLUMN_PARENT)
        text_format(label, SHEET_LABEL_SIZE, isnan(value) ? "-" : "%g", round(100 * value) / 100);
    else if (cell.x == ENTRY_LETTER)
        text_format(
            label, SHEET_LABEL_SIZE, "%s",
            (point_equal(cell, NAMED_A) ? notation_start : notation_goal)(sheet->search.notation));
    else
        text_format(label, SHEET_LABEL_SIZE, point_is_placed(cell) ? "%d,%d" : "-", cell.x, cell.y);
    return circle_at(sheet, (struct point){column, row});
}

static void write_label(const char *label, enum circle circle, int width, FILE *stream)
{
    static const char *const brackets[] = {"", "__", "()"};
    char text[SHEET_LABEL_SIZE + 2];
    if (circle != CIRCLE_NONE)
        TEXT_FORMAT(text, "%c%s%c", brackets[circle][0], label, brackets[circle][1]);
    fprintf(stream, " %*s", width - 1, circle == CIRCLE_NONE ? label : text);
}

static void write_grid(const struct sheet *sheet, FILE *stream)
{
    const struct search *search = &sheet->search;
    bool is_to_fill = sheet->order.kind == SHEET_BLANK && sheet->column_count == 0;
    int width = 2 + (sheet->order.kind == SHEET_FEEDBACK) +
                max(2, text_digit_count(max(sheet_largest_number(sheet), search->grid.width)));
    width += sheet->asks_order && grid_has_terrain(&search->grid) ? (int)strlen("~4=") : 0;
    fprintf(stream, "%*s  ", width, "");
    for (int x = 0; x < search->grid.width; x++)
        fprintf(stream, "%*d", width, search_rulers(search, (struct point){x, 0}).x);
    for (struct point at = {0, 0}; at.y < search->grid.height; at.y++) {
        fprintf(stream, "\n%*d |", width, search_rulers(search, at).y);
        for (at.x = 0; at.x < search->grid.width; at.x++) {
            char label[SHEET_LABEL_SIZE];
            enum circle circle = sheet_label(sheet, at, label);
            write_label(label[0] ? label : is_to_fill ? "_" : ".", circle, width, stream);
        }
    }
    fputs("\n\n", stream);
}

static void write_table(const struct sheet *sheet, FILE *stream)
{
    for (int row = -1; row < sheet->rows; row++) {
        for (int i = 0; i < sheet->column_count; i++) {
            char label[SHEET_LABEL_SIZE];
            enum circle circle = sheet_entry(sheet, row, sheet->columns[i], label);
            write_label(label[0] ? label : "_", circle, i == 0 ? 6 : 9, stream);
        }
        putc('\n', stream);
    }
    putc('\n', stream);
}

static void write_line(const char *label, const char *text, FILE *stream)
{
    fputs(label, stream);
    text_print_inert(stream, text);
    putc('\n', stream);
}

void sheet_write_text(const struct sheet *sheet, FILE *stream)
{
    const struct sheet_order *order = &sheet->order;
    const path_t *path = &sheet->search.path;
    write_line("Name: ", order->name, stream);
    if (*order->id)
        write_line("ID: ", order->id, stream);
    fputs(sheet->heading, stream);
    write_line(*order->title ? ": " : "", order->title, stream);
    if (*order->note)
        write_line("Note: ", order->note, stream);
    putc('\n', stream);
    for (int i = 0; sheet->lines[i][0]; i++)
        write_line("", sheet->lines[i], stream);
    putc('\n', stream);
    write_grid(sheet, stream);
    if (sheet->rows > 0)
        write_table(sheet, stream);
    if (order->kind == SHEET_FEEDBACK) {
        write_line("Path: ", order->verdict ? order->answer->path : "", stream);
        return;
    }
    fputs("Path:", stream);
    for (int i = 0; order->kind == SHEET_KEY && i < path->count; i++)
        fprintf(stream, " %s", search_cell(&sheet->search, path->items[i]).text);
    fputs(order->kind == SHEET_KEY && path->count == 0 ? " none\n\n" : "\n\n", stream);
}
