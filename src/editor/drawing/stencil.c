#include "editor/drawing/stencil.h"

#include <string.h>

#include "base/progress.h"

static bool add(stencil_t *stencil, int x, int y, int length, enum cell cell)
{
    return ARRAY_PUSH(stencil, (struct span){{x, y}, length, cell});
}

struct rect pen_tip_mark(struct pen_tip tip, struct point at)
{
    struct rect square = {at.x - (tip.size - 1) / 2, at.y - (tip.size - 1) / 2, tip.size, tip.size};
    struct rect block = {at.x - at.x % tip.block.x, at.y - at.y % tip.block.y, tip.block.x,
                         tip.block.y};
    block.y -= tip.rows_above;
    block.height += tip.rows_above;
    return rect_union(square, block);
}

bool stencil_line(stencil_t *stencil, struct point from, struct point to, struct pen_tip tip,
                  enum cell cell)
{
    struct rect last = {0};
    for (int step = 0; step <= line_length(from, to); step++) {
        struct rect mark = pen_tip_mark(tip, line_point(from, to, step));
        if (!rect_equal(mark, last) && !stencil_block(stencil, mark, cell))
            return false;
        last = mark;
    }
    return true;
}

bool stencil_block(stencil_t *stencil, struct rect area, enum cell cell)
{
    for (int y = area.y; y < area.y + area.height; y++)
        if (!add(stencil, area.x, y, area.width, cell))
            return false;
    return true;
}

bool stencil_outline(stencil_t *stencil, struct rect area, int thickness, enum cell cell)
{
    int rows = min(thickness, area.height);
    int columns = min(thickness, area.width);
    const struct rect sides[] = {
        {area.x, area.y, area.width, rows},
        {area.x, area.y + area.height - rows, area.width, rows},
        {area.x, area.y, columns, area.height},
        {area.x + area.width - columns, area.y, columns, area.height},
    };
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (!stencil_block(stencil, sides[i], cell))
            return false;
    return true;
}

/* Adds each maximal run of `kind` that overlaps the span, and marks it as taken in `scratch`. */
static bool take_runs(stencil_t *stencil, struct grid *scratch, struct span span, enum cell kind)
{
    enum {
        TAKEN = UINT8_MAX
    };
    if (!grid_contains(scratch, span.from))
        return true;
    uint8_t *row = &scratch->cells[grid_index(scratch, (struct point){0, span.from.y})];
    for (int right = span.from.x, end = right + span.length; right < end;) {
        const uint8_t *found = memchr(&row[right], (int)kind, (size_t)(end - right));
        if (!found)
            break;
        int left = right = (int)(found - row);
        while (left > 0 && row[left - 1] == kind)
            left--;
        while (right < scratch->width && row[right] == kind)
            right++;
        memset(&row[left], TAKEN, (size_t)(right - left));
        if (!add(stencil, left, span.from.y, right - left, span.cell))
            return false;
    }
    return true;
}

bool stencil_flood(stencil_t *stencil, const struct grid *grid, struct point seed, enum cell cell)
{
    struct grid scratch;
    struct error ignored;
    if (!grid_init_from(&scratch, grid, grid->width, grid->height, &ignored))
        return false;

    /* Scanline fill: the stencil is also the queue of runs whose adjacent rows are unchecked. */
    enum cell kind = grid_get(grid, seed);
    int next = stencil->count;
    bool ok = take_runs(stencil, &scratch, (struct span){seed, 1, cell}, kind);
    for (int filled = 0; ok && next < stencil->count; next++) {
        struct span above = stencil->items[next];
        struct span below = above;
        above.from.y--;
        below.from.y++;
        filled += above.length;
        ok = take_runs(stencil, &scratch, above, kind) &&
             take_runs(stencil, &scratch, below, kind) &&
             progress_report_seldom(next, filled, grid_size(grid));
    }
    grid_free(&scratch);
    return ok;
}

bool stencil_copy(stencil_t *stencil, const struct grid *grid)
{
    for (int y = 0; progress_goes_on(y, grid->height); y++) {
        const uint8_t *row = &grid->cells[grid_index(grid, (struct point){0, y})];
        for (int x = 0; x < grid->width; x++) {
            if (x > 0 && row[x] == row[x - 1])
                ARRAY_LAST(stencil).length++;
            else if (!add(stencil, x, y, 1, row[x]))
                return false;
        }
    }
    return !progress_is_stopped();
}

bool stencil_place(stencil_t *stencil, const stencil_t *source, struct point by, struct rect within,
                   bool skips_floor)
{
    for (int i = 0; i < source->count; i++) {
        struct span span = source->items[i];
        span.from = point_add(span.from, by);
        struct rect run = rect_overlap(span_rect(span), within);
        if (run.width == 0 || run.height == 0 || (skips_floor && span.cell == CELL_FLOOR))
            continue;
        if (!add(stencil, run.x, run.y, run.width, span.cell))
            return false;
    }
    return true;
}

static bool add_mirror_images(stencil_t *stencil, struct point room_size, bool of_x)
{
    for (int i = 0, count = stencil->count; i < count; i++) {
        struct span span = stencil->items[i];
        if (!add(stencil, of_x ? room_size.x - span.from.x - span.length : span.from.x,
                 of_x ? span.from.y : room_size.y - 1 - span.from.y, span.length, span.cell))
            return false;
    }
    return true;
}

bool stencil_mirror(stencil_t *stencil, struct point room_size, enum symmetry symmetry)
{
    if (((symmetry & SYMMETRY_HORIZONTAL) && !add_mirror_images(stencil, room_size, true)) ||
        ((symmetry & SYMMETRY_VERTICAL) && !add_mirror_images(stencil, room_size, false)))
        return false;

    /* Repeat the non-floor runs last, so that one image's floor cannot erase another's walls. */
    int last_floor = symmetry == SYMMETRY_OFF ? 0 : stencil->count - 1;
    while (last_floor > 0 && stencil->items[last_floor].cell != CELL_FLOOR)
        last_floor--;
    for (int i = 0; i < last_floor; i++) {
        struct span span = stencil->items[i];
        if (span.cell != CELL_FLOOR && !ARRAY_PUSH(stencil, span))
            return false;
    }
    return true;
}

bool stencil_difference(stencil_t *stencil, const struct grid *before, const struct grid *after)
{
    for (struct point at = {0, 0}; progress_goes_on(at.y, after->height); at.y++) {
        for (at.x = 0; at.x < after->width; at.x++) {
            enum cell cell = grid_get(after, at);
            struct span *last = stencil->count > 0 ? &ARRAY_LAST(stencil) : NULL;
            if (cell == grid_get(before, at))
                continue;
            if (last && last->cell == cell && last->from.y == at.y &&
                last->from.x + last->length == at.x)
                last->length++;
            else if (!ARRAY_PUSH(stencil, (struct span){at, 1, cell}))
                return false;
        }
    }
    return !progress_is_stopped();
}
