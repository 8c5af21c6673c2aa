/*
 * The instance format of the multi-agent path finding (MAPF) course project of USC and SFU. A file
 * has "ROWS COLUMNS", a grid of @ and dots, the number of agents, and then each agent's start and
 * goal. Coordinates are written as row, then column.
 */
#include "formats/mapf/instance.h"

#include <string.h>

#define GAPS " \"" DELIMITERS

/* Returns true if the line consists of exactly `count` whole numbers. */
static bool scan_numbers(const char *at, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        at += strspn(at, GAPS);
        if (!scan_number(&at, &numbers[i]))
            return false;
    }
    return at[strspn(at, GAPS)] == '\0';
}

static bool next_line(struct lines *lines, bool (*next)(struct lines *))
{
    while (next(lines))
        if (lines->text[strspn(lines->text, GAPS)] || !lines_pass_over(lines))
            return !lines->failed;
    return false;
}

/* Skips any title lines and reads the size. Returns false if the size is not there. */
static bool find_size(struct lines *lines, bool (*next)(struct lines *), int sides[2])
{
    while (next_line(lines, next))
        if (!import_is_words(lines->text) || !lines_pass_over(lines))
            return scan_numbers(lines->text, sides, 2);
    return false;
}

static bool refuse_line(struct lines *lines, const char *expected)
{
    return !lines->failed && FAIL_AT(lines, lines->text, "expected %s", expected);
}

static bool read_row(struct lines *lines, struct grid *grid, int y)
{
    struct point cell = {0, y};
    const char *at = lines->text;
    for (; *(at += strspn(at, GAPS)) && cell.x < grid->width && strchr("@.", *at); cell.x++)
        grid_set(grid, cell, *at++ == '@' ? CELL_WALL : CELL_FLOOR);
    return (!*at && cell.x == grid->width) ||
           FAIL_AT(lines, at, "expected row %d of %d, with %d cells that are @ or a dot", y + 1,
                   grid->height, grid->width);
}

static bool read_agents(struct room *room, struct lines *lines)
{
    int count = 0;
    if (!next_line(lines, lines_next))
        return !lines->failed;
    if (!scan_numbers(lines->text, &count, 1) || count < 0)
        return refuse_line(lines, "the number of agents, after the last row");
    while (next_line(lines, lines_next)) {
        int numbers[4];
        if (room->agents.count == count)
            return FAIL_AT(lines, lines->text, "more follows the announced %d agent%s", count,
                           text_plural(count));
        if (!scan_numbers(lines->text, numbers, COUNT_OF(numbers)))
            return refuse_line(lines, "an agent: its start's row and column, and its goal's");
        struct agent_task task = {.start = {numbers[1], numbers[0]},
                                  .goal = {numbers[3], numbers[2]}};
        if (!instance_add(room, task, lines->error))
            return FAIL_WITHIN_AT(lines, lines->text, "as column,row: ");
    }
    return !lines->failed &&
           (room->agents.count == count ||
            FAIL_IN(lines, "the file ends after %d of its %d agents", room->agents.count, count));
}

static bool course_read(struct room *room, struct lines *lines, struct import *import)
{
    int sides[2];
    if (!find_size(lines, lines_next, sides))
        return refuse_line(lines, "the number of rows, and of columns");
    if (!grid_init(&room->grid, sides[1], sides[0], lines->error))
        return FAIL_WITHIN_AT(lines, lines->text, "%s", "");
    for (int y = 0; y < room->grid.height; y++) {
        if (!next_line(lines, lines_next))
            return refuse_line(lines, "more rows");
        if (!read_row(lines, &room->grid, y))
            return false;
    }
    if (!read_agents(room, lines))
        return false;
    instance_conclude(room);
    return true;
}

static bool course_write(const struct map_output *output, FILE *stream, struct error *error)
{
    const struct room *room = output->room;
    fprintf(stream, "%d %d\n", room->grid.height, room->grid.width);
    for (struct point at = {0, 0}; at.y < room->grid.height; at.y++) {
        for (at.x = 0; at.x < room->grid.width; at.x++) {
            putc_unlocked(map_blocks(room, at) ? '@' : '.', stream);
            putc_unlocked(at.x + 1 < room->grid.width ? ' ' : '\n', stream);
        }
    }
    fprintf(stream, "%d\n", instance_count(room));
    for (int i = 0; i < instance_count(room); i++) {
        struct agent_task task = instance_task(room, i);
        fprintf(stream, "%d %d %d %d\n", task.start.y, task.start.x, task.goal.y, task.goal.x);
    }
    return true;
}

/* A maze file may also begin with a size, but it has other wall symbols and no agent count. */
static bool recognise_whole(struct lines *lines)
{
    int numbers[2];
    bool has_rows = false;
    bool has_walls = false;
    if (!find_size(lines, lines_next_ahead, numbers))
        return false;
    while (next_line(lines, lines_next_ahead)) {
        if (lines->text[strspn(lines->text, "@." GAPS)])
            return has_rows && scan_numbers(lines->text, numbers, 1);
        has_rows = true;
        has_walls |= strchr(lines->text, '@') != NULL;
    }
    return has_walls || (has_rows && source_has(&lines->source, 1));
}

const struct map_format course_format = {
    .name = "course",
    .endings = {{".txt", course_write, HAS_AGENTS | HAS_FOUR_WAYS, .is_common = true}},
    .recognise_whole = recognise_whole,
    .read = course_read,
    .prepare = instance_prepare,
};
