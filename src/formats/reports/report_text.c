#include "formats/reports/report.h"

#include <math.h>
#include <string.h>

#include "base/progress.h"
#include "base/text.h"
#include "files/room_format.h"

enum {
    LABEL_SIZE = 24,
    BAND_CELLS = 1 << 23,
};

/* The path's symbol (or 0) for each cell in a range. The whole map could take too much memory. */
struct band {
    int first, count; /* the range of cell indices */
    char *marks;
};

/* A table with one right-aligned label for each cell. */
struct table {
    const struct search *search;
    void (*label)(const struct table *table, int cell, char label[LABEL_SIZE]);
    struct band *band;
    int column_width;
    bool rulers, frame;
    enum values values;
    const double *distances;
    int decimals;
};

static void mark_cell(struct band *band, int cell, char mark)
{
    if (cell >= band->first && cell < band->first + band->count)
        band->marks[cell - band->first] = mark;
}

static void mark_band(struct band *band, const struct search *search, int first)
{
    static const char strokes[] = {
        [NORTH] = '^',      [EAST] = '>',        [SOUTH] = 'v',
        [WEST] = '<',       [NORTH_EAST] = '/',  [SOUTH_EAST] = '\\',
        [SOUTH_WEST] = '/', [NORTH_WEST] = '\\', [NO_DIRECTION] = '*',
    };
    band->first = first;
    band->count = min(BAND_CELLS, search->space.size - first);
    memset(band->marks, 0, (size_t)band->count);
    for (struct route route = route_begin(search); route_goes_on(&route); route_advance(&route))
        mark_cell(band, space_index(&search->space, route.at), strokes[route.way]);
    for (int i = 0; i < search->corners.count; i++) {
        struct corner corner = search->corners.items[i];
        if (corner.stop > 0 || search->rules.smooth)
            mark_cell(band, space_index(&search->space, corner.at),
                      (char)(corner.stop == 0 || corner.stop > 9 ? 'o' : '0' + corner.stop));
    }
    mark_cell(band, space_index(&search->space, search->start), *notation_start(search->notation));
    mark_cell(band, space_index(&search->space, search->goal), *notation_goal(search->notation));
}

static void write_label(char label[LABEL_SIZE], char first, char second)
{
    memcpy(label, (char[]){first, second, '\0'}, 3);
}

static void ground_label(const struct search *search, int cell, char label[LABEL_SIZE])
{
    struct point at = space_point(&search->space, cell);
    enum cell kind = grid_contains(&search->grid, at) ? grid_get(&search->grid, at) : CELL_WALL;
    if (search->space.ground[cell] == GROUND_MARGIN)
        write_label(label, '+', 0);
    else if (cell_is_terrain(kind))
        write_label(label, TERRAIN_MARK, (char)('0' + kind));
    else
        write_label(label, room_letters[kind], 0);
}

static void picture_label(const struct table *table, int cell, char label[LABEL_SIZE])
{
    struct band *band = table->band;
    if (cell >= band->first + band->count)
        mark_band(band, table->search, cell);
    if (band->marks[cell - band->first])
        write_label(label, band->marks[cell - band->first], 0);
    else
        ground_label(table->search, cell, label);
}

static void distance_label(const struct table *table, int cell, char label[LABEL_SIZE])
{
    if (isnan(table->distances[cell]))
        ground_label(table->search, cell, label);
    else
        text_format(label, LABEL_SIZE, "%.*f", table->decimals, table->distances[cell]);
}

/* Labels a closed cell with the value that the user has chosen. */
static void value_label(const struct table *table, int cell, char label[LABEL_SIZE])
{
    const struct search *search = table->search;
    struct search_state end = {search, PHASE_TRACE, .spread = search->steps};
    struct cell_state state = search->has_spread && space_is_free(&search->space, cell)
                                  ? search->algorithm->cell(&end, cell, false)
                                  : (struct cell_state){0};
    if (state.order == 0)
        ground_label(search, cell, label);
    else if (table->values == VALUES_ORDER)
        text_put_number(label, state.order);
    else
        text_format(label, LABEL_SIZE, "%.*f", table->decimals,
                    state.values[table->values - VALUES_G].value);
}

static void number_label(const struct table *table, int cell, char label[LABEL_SIZE])
{
    const struct search *search = table->search;
    const struct algorithm *algorithm = search->algorithm;
    int number = algorithm->number ? algorithm->number(search, cell) : NO_NUMBER;
    const char *wall = notation_wall(search->notation);
    if (point_is_placed(search->start) && cell == space_index(&search->space, search->start) &&
        algorithm->numbers != NUMBERS_FROM_WALLS)
        write_label(label, *notation_start(search->notation), 0);
    else if (number != NO_NUMBER)
        text_put_number(label, number);
    else if (!algorithm_numbers_walls(algorithm))
        ground_label(search, cell, label);
    else if (space_is_free(&search->space, cell))
        write_label(label, search->notation.goal == GOAL_IS_0 ? '.' : '0', 0);
    else
        write_label(label, wall[0], wall[1]);
}

/* The frame lies outside the coordinates, so its rows and columns have no number. */
static void print_coordinate(int number, bool is_inside, int width, FILE *stream)
{
    if (is_inside)
        fprintf(stream, "%*d", width, number);
    else
        fprintf(stream, "%*s", width, "");
}

/* The highest numbers on the rulers. */
static struct point last_numbers(const struct search *search)
{
    struct point top = search_rulers(search, (struct point){search->space.width - 1, 0});
    struct point bottom = search_rulers(search, (struct point){0, search->space.height - 1});
    return (struct point){top.x, max(top.y, bottom.y)};
}

static void print_table(const struct table *table, FILE *stream)
{
    const struct space *space = &table->search->space;
    int first = table->frame ? -1 : 0;
    int ruler_width = text_digit_count(last_numbers(table->search).y);

    if (table->rulers) {
        fprintf(stream, "%*s ", ruler_width, "");
        for (int x = first; x < space->width; x++)
            print_coordinate(search_rulers(table->search, (struct point){x, 0}).x, x >= 0,
                             table->column_width + 1, stream);
        putc('\n', stream);
    }
    for (int y = first; progress_goes_on(y, space->height - first); y++) {
        if (table->rulers) {
            print_coordinate(search_rulers(table->search, (struct point){0, y}).y,
                             y >= 0 && y < space->height, ruler_width, stream);
            fputs("  ", stream);
        }
        for (int x = first; x < space->width - first; x++) {
            char label[LABEL_SIZE];
            table->label(table, space_index(space, (struct point){x, y}), label);
            for (int gap = table->column_width + (x > first) - (int)strlen(label); gap > 0; gap--)
                putc_unlocked(' ', stream);
            for (const char *each = label; *each; each++)
                putc_unlocked(*each, stream);
        }
        putc('\n', stream);
    }
}

static int widest_label(const struct table *table)
{
    const struct space *space = &table->search->space;
    char label[LABEL_SIZE];
    int width = 2;
    for (int cell = 0; cell < space->size; cell++) {
        table->label(table, cell, label);
        width = max(width, (int)strlen(label));
    }
    return width;
}

static struct table table_of_numbers(const struct search *search, enum values values)
{
    struct table table = {search, values == VALUES_AUTO ? number_label : value_label,
                          .values = values, .decimals = search_has_decimals(search) ? 2 : 0};
    table.column_width = search->largest_number > 0 || !search->algorithm->number
                             ? max(2, text_digit_count(search->largest_number))
                             : widest_label(&table);
    return table;
}

void report_field(const struct search *search, enum values values, FILE *stream)
{
    struct table table = table_of_numbers(search, values);
    print_table(&table, stream);
}

bool report_distances(const struct search *search, FILE *stream)
{
    double *distances = search->algorithm->examination->distances(search);
    struct table table = {search, distance_label, .distances = distances,
                          .decimals = search_has_decimals(search) ? 2 : 0};
    if (!distances)
        return false;
    table.column_width = widest_label(&table);
    print_table(&table, stream);
    free(distances);
    return true;
}

bool report_text(const struct search *search, bool with_numbers, enum values values, FILE *stream)
{
    struct band band = {.marks = malloc((size_t)min(BAND_CELLS, search->space.size))};
    if (!band.marks)
        return false;

    struct table table = table_of_numbers(search, values);
    table.band = &band;
    table.column_width = max(table.column_width, text_digit_count(last_numbers(search).x));
    table.rulers = true;
    table.frame = search->rules.border;
    if (with_numbers && search->algorithm->number) {
        print_table(&table, stream);
        putc('\n', stream);
    }
    table.label = picture_label;
    print_table(&table, stream);
    putc('\n', stream);
    report_summary(search, stream);
    free(band.marks);
    return true;
}

static void print_name(const struct search *search, int cell, FILE *stream)
{
    char name[24] = "-";
    struct point at = search_name(search, space_point(&search->space, cell));
    if (cell != NO_CELL)
        TEXT_FORMAT(name, "%d,%d", at.x, at.y);
    fprintf(stream, " %9s", name);
}

void report_expansions(const struct search *search, FILE *stream)
{
    int decimals = search_has_decimals(search) ? 2 : 0;
    fprintf(stream, "%5s %9s %8s %8s %8s %9s\n", "step", "cell", "g", "h", "f", "parent");
    for (int step = 1; step <= search->steps; step++) {
        struct expansion row = search->algorithm->examination->expansion(search, step);
        fprintf(stream, "%5d", step);
        print_name(search, row.cell, stream);
        fprintf(stream, " %8.*f %8.*f %8.*f", decimals, row.g, decimals, row.h, decimals, row.f);
        print_name(search, row.parent, stream);
        putc('\n', stream);
    }
}
