/* Finds grids of a known size among the rows of a text. */
#include "formats/text/grid_text.h"

#include "base/text.h"

/* One way to read some rows as a grid. */
struct reading {
    const struct text_row *rows;
    int count;
    bool keeps_gaps;  /* empty fields are blank cells, as in a spreadsheet, and not padding */
    int labels;       /* 1 if each row begins with its number */
    bool spaced_ends; /* A or B may stand beside its number, as in "A 14" */
    int frame;        /* 1 if the border's cells were written too */
};

/* Returns true if the row numbers the columns from 0 or 1, perhaps after one heading entry. */
static bool is_ruler(const struct text_row *row, int width)
{
    int first = row->filled.count > 0 && !entry_is_number(row->filled.items[0].value);
    const struct entry *numbers = row->filled.items;
    bool counts_up = row->filled.count == first + width &&
                     (numbers[first].value == 0 || numbers[first].value == 1);
    for (int i = 1; counts_up && i < width; i++)
        counts_up = numbers[first + i].value == numbers[first].value + i;
    return counts_up;
}

static bool holds_no_cells(const struct text_row *row, int width)
{
    return row->filled.count == 0 || is_ruler(row, width);
}

/* Drops headings, rulers and empty rows at either end, but only while there are too many rows. */
static void trim(struct reading *reading, struct point size)
{
    for (bool is_first = true; reading->count > size.y + 2 * reading->frame; is_first = false) {
        const struct text_row *top = reading->rows;
        if (is_ruler(top, size.x) || (is_first && top[0].is_above_rule && !top[1].is_above_rule))
            reading->rows++;
        else if (!holds_no_cells(&top[reading->count - 1], size.x) && top->filled.count > 0)
            return;
        else
            reading->rows += !holds_no_cells(&top[reading->count - 1], size.x);
        reading->count--;
    }
}

/* Rows may be counted from the top or the bottom, and from 0 or 1. */
static bool is_label_of(int label, int y, int height)
{
    return label == y || label == y + 1 || label == height - 1 - y || label == height - y;
}

static bool read_row(const struct reading *reading, int y, struct fitted_grid *grid)
{
    const struct text_row *source = &reading->rows[reading->frame + y];
    const struct entry *row = reading->keeps_gaps ? source->entries.items : source->filled.items;
    int count = reading->keeps_gaps ? source->entries.count : source->filled.count;
    int skipped = reading->labels + reading->frame;
    int end = skipped + grid->size.x + reading->frame;
    while (reading->keeps_gaps && count > end && row[count - 1].value == ENTRY_BLANK)
        count--;
    int surplus = count - end;
    if (surplus < 0 || (surplus > 0 && !reading->spaced_ends) ||
        (reading->labels && !is_label_of(row[0].value, y, grid->size.y)))
        return false;
    for (int x = 0, from = skipped; x < grid->size.x; from++) {
        if (surplus > 0 && row[from].value == ENTRY_LETTER) {
            surplus--;
            continue;
        }
        grid->entries[y * grid->size.x + x++] =
            grid->shows_highlights && row[from].is_highlighted ? ENTRY_PATH : row[from].value;
    }
    return surplus == 0 || (surplus == 1 && row[count - 1].value == ENTRY_LETTER);
}

/* Fills the grid's entries, and returns how many rows do not fit. */
static int try_reading(struct reading reading, const struct text_row *rows, int count,
                       struct fitted_grid *grid)
{
    struct point size = grid->size;
    int misfits = 0;
    reading.rows = rows;
    reading.count = count;
    trim(&reading, size);
    if (reading.count != size.y + 2 * reading.frame)
        return size.y;
    for (int y = 0; y < size.y; y++) {
        if (read_row(&reading, y, grid))
            continue;
        misfits++;
        for (int x = 0; x < size.x; x++)
            grid->entries[y * size.x + x] = ENTRY_UNPLACED;
    }
    return misfits;
}

/* Fills the grid using the layout with the fewest misfit rows. False if over `most_misfits`. */
static bool read_best(const grid_text_t *rows, int first, int count, int most_misfits,
                      struct fitted_grid *grid)
{
    /* With keeps_gaps, try labels first: dropping a row's trailing blanks could hide a label. */
    static const struct reading ways[] = {
        {.labels = 0},
        {.labels = 1},
        {.frame = 1},
        {.labels = 1, .frame = 1},
        {.keeps_gaps = true, .labels = 1},
        {.keeps_gaps = true},
        {.keeps_gaps = true, .frame = 1},
        {.spaced_ends = true, .labels = 1},
        {.spaced_ends = true},
    };
    const struct reading *best = NULL;
    for (int i = 0; i < COUNT_OF(ways) && most_misfits >= 0 && count > 0; i++) {
        int misfits = try_reading(ways[i], &rows->items[first], count, grid);
        if (misfits <= most_misfits) {
            best = &ways[i];
            most_misfits = misfits - 1;
        }
    }
    if (!best)
        return false;
    try_reading(*best, &rows->items[first], count, grid);
    grid->first_row = first;
    grid->line = rows->items[first].line;
    return true;
}

static bool is_row_like(const struct text_row *row, int width)
{
    return row->filled.count > 0 && row->entries.count >= width - 1 &&
           row->filled.count <= width + 3;
}

/*
 * If the rows do not form one grid together, the text contains something else too, such as a date
 * or the original worksheet. Each run of rows on consecutive lines is then tried separately.
 */
bool grid_text_find_previous(const grid_text_t *rows, struct fitted_grid *grid)
{
    if (grid->line == 0 && read_best(rows, 0, rows->count, 0, grid))
        return true;
    for (int end = grid->line == 0 ? rows->count : grid->first_row; end > 0;) {
        int first = end;
        while (first > 0 && is_row_like(&rows->items[first - 1], grid->size.x) &&
               (first == end || rows->items[first - 1].next_line == rows->items[first].line))
            first--;
        if (read_best(rows, first, end - first, 0, grid))
            return true;
        end = min(first, end - 1);
    }
    return false;
}

/* Scores a grid by how many numbers it has. 0 and 1 may mean floor and wall, so they count less. */
static long long count_numbers(const struct fitted_grid *grid)
{
    int cells = grid->size.x * grid->size.y;
    long long count = 0;
    for (int i = 0; i < cells; i++)
        count += grid->entries[i] > 1 ? cells : entry_is_number(grid->entries[i]);
    return count;
}

bool grid_text_is_wave(const struct fitted_grid *grid)
{
    bool is_seen[256] = {0};
    bool has_repeat = false;
    int different = 0;
    for (int i = 0; i < grid->size.x * grid->size.y; i++) {
        int number = grid->entries[i];
        if (number <= 1 || number >= COUNT_OF(is_seen))
            continue;
        has_repeat |= is_seen[number];
        different += !is_seen[number];
        is_seen[number] = true;
    }
    return has_repeat && different >= 3;
}

bool grid_text_find_numbers(const grid_text_t *rows, struct fitted_grid *grid)
{
    struct fitted_grid before_fullest = *grid;
    long long most = -1;
    for (struct fitted_grid before = *grid; grid_text_find_previous(rows, grid); before = *grid) {
        if (grid_text_is_wave(grid))
            return true;
        if (count_numbers(grid) > most) {
            most = count_numbers(grid);
            before_fullest = before;
        }
    }
    *grid = before_fullest;
    return most >= 0 && grid_text_find_previous(rows, grid);
}

/* Detects a ruler on top, so that it is not mistaken for a row of cells when a row is missing. */
static bool begins_with_ruler(const struct text_row *rows, int count, struct point size)
{
    return count > 0 && is_ruler(rows, size.x) && rows->filled.items[0].value != 1;
}

bool grid_text_fit_most(const grid_text_t *rows, struct fitted_grid *grid)
{
    bool lacks_row =
        rows->count == grid->size.y && begins_with_ruler(rows->items, rows->count, grid->size);
    return !lacks_row && read_best(rows, 0, rows->count, (grid->size.y - 1) / 2, grid);
}

void grid_text_explain_misfit(const grid_text_t *rows, struct point size, struct error *error)
{
    struct reading reading = {.rows = rows->items, .count = rows->count};
    trim(&reading, size);
    if (begins_with_ruler(reading.rows, reading.count, size)) {
        reading.rows++;
        reading.count--;
    }
    if (reading.count != size.y) {
        error_set(error, "the answer has %d row%s of cells, but the room has %d", reading.count,
                  text_plural(reading.count), size.y);
        return;
    }

    int labelled = 0;
    for (int y = 0; y < size.y; y++)
        labelled += reading.rows[y].filled.count == size.x + 1;
    int labels = 2 * labelled > size.y;
    for (const struct text_row *row = reading.rows; row < reading.rows + size.y; row++) {
        int cells = max(0, row->filled.count - labels);
        if (cells != size.x) {
            error_set(error, "line %d has %d cell%s, but the room is %d wide", row->line, cells,
                      text_plural(cells), size.x);
            return;
        }
    }
    error_set(error, "the answer has %d columns, but the room has %d", size.x + 1, size.x);
}
