#include "formats/mapf/moving_ai.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/scan.h"
#include "base/text.h"
#include "formats/mapf/instance.h"

/* Reads scenarios. A row has a bucket number, a map name and seven numbers; it is not CSV. */
enum field {
    FIELD_END_OF_NAME, /* the name may hold spaces, so fields are counted from the right */
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_START_X,
    FIELD_START_Y,
    FIELD_GOAL_X,
    FIELD_GOAL_Y,
    FIELD_LENGTH,
    FIELD_COUNT,
};

/* Finds the line's last FIELD_COUNT words. If it has fewer, the first fields are left empty. */
static void find_fields(const char *line, const char *separators, struct slice fields[FIELD_COUNT])
{
    for (int field = 0; field < FIELD_COUNT; field++)
        fields[field] = (struct slice){line, 0};
    for (struct slice word; scan_token(&line, separators, &word);) {
        memmove(fields, fields + 1, (FIELD_COUNT - 1) * sizeof *fields);
        fields[FIELD_COUNT - 1] = word;
    }
}

/* Ends the line after the token, and returns the token as a string. */
static char *cut_after(char *line, struct slice token)
{
    char *text = &line[token.text - line];
    text[token.length] = '\0';
    return text;
}

static bool read_length(struct lines *lines, char *text, double *length)
{
    char *comma = strchr(text, ',');
    const char *end = text;
    if (comma)
        *comma = '.';
    return (scan_real(&end, length) && scan_end(end) && *length >= 0) ||
           FAIL_AT(lines, text, "expected a length, not '%s'", text);
}

static bool read_row(struct lines *lines, char *line, struct scenario_row *row)
{
    /* If tabs or semicolons separate the fields, a comma is a decimal point. */
    const char *separators = strpbrk(line, "\t;") ? " \t;\"" : " ,\"";
    int numbers[FIELD_COUNT];
    struct slice fields[FIELD_COUNT];
    find_fields(line, separators, fields);
    for (int field = FIELD_LENGTH; field >= FIELD_WIDTH; field--) {
        if (fields[field].text == line)
            return FAIL_AT(lines, line,
                           "expected 9 fields: bucket, map, width, height, start x and y, goal x "
                           "and y, and length");
        char *text = cut_after(line, fields[field]);
        if (field == FIELD_LENGTH && !read_length(lines, text, &row->length))
            return false;
        if (field != FIELD_LENGTH &&
            !parse_number(text, 0, GRID_MAX_SIDE, &numbers[field], lines->error)) {
            lines_locate(lines, text);
            return false;
        }
    }
    cut_after(line, fields[FIELD_END_OF_NAME]);
    const char *after_bucket = line;
    scan_token(&after_bucket, separators, &(struct slice){0});
    row->map = after_bucket + strspn(after_bucket, separators);
    row->map_size = (struct point){numbers[FIELD_WIDTH], numbers[FIELD_HEIGHT]};
    row->start = (struct point){numbers[FIELD_START_X], numbers[FIELD_START_Y]};
    row->goal = (struct point){numbers[FIELD_GOAL_X], numbers[FIELD_GOAL_Y]};
    return true;
}

bool scenario_next(struct lines *lines, struct scenario_row *row)
{
    enum {
        HEADING_LINES = 10
    };
    while (lines_next_filled(lines)) {
        char *line = text_trim_fields(lines->text);
        bool is_heading = lines->number <= HEADING_LINES &&
                          isalpha((unsigned char)line[*line == '"']) && !strstr(line, ".map");
        if (*line && !is_heading)
            return read_row(lines, line, row);
        lines_pass_over(lines);
    }
    return false;
}

bool scenario_check_size(struct lines *lines, const struct scenario_row *row,
                         const struct room *room)
{
    return (row->map_size.x == room->grid.width && row->map_size.y == room->grid.height) ||
           FAIL_AT(lines, lines->text, "this row is for a map of %dx%d, but the map is %dx%d",
                   row->map_size.x, row->map_size.y, room->grid.width, room->grid.height);
}

bool scenario_find_map(struct lines *lines, const char *map, char path[TEXT_PATH_SIZE])
{
    return (text_path_beside(lines->name, text_file_name(map), path) && access(path, F_OK) == 0) ||
           (text_path_beside(lines->name, map, path) && access(path, F_OK) == 0) ||
           (text_format(path, TEXT_PATH_SIZE, "%s", map) && access(path, F_OK) == 0) ||
           FAIL_AT(lines, map, "the map %s is neither beside the scenario nor at that path", map);
}

static bool find_first_map(struct lines *lines, struct scenario_row *row, char path[TEXT_PATH_SIZE])
{
    if (scenario_next(lines, row))
        return scenario_find_map(lines, row->map, path);
    return lines->failed ? false : FAIL_IN(lines, "the scenario has no rows");
}

static bool find_companion(struct lines *lines, char path[TEXT_PATH_SIZE])
{
    struct scenario_row row;
    return find_first_map(lines, &row, path);
}

/* Reads a scenario as a map: loads the map that it names, and takes A and B from the first row. */
static bool scenario_read(struct room *room, struct lines *lines, struct import *import)
{
    struct scenario_row row;
    struct lines map;
    char path[TEXT_PATH_SIZE];
    if (!find_first_map(lines, &row, path))
        return false;
    if (!lines_open_named(&map, path, lines->error))
        return false;
    bool read = moving_ai_read(room, &map, import);
    if (!lines_close(&map) || !read || !scenario_check_size(lines, &row, room))
        return false;

    room->rules.corners = CORNERS_AVOID;
    if (room_check_ends(&room->grid, UNKNOWN_BLOCKS, row.start, row.goal, &(struct error){0})) {
        room->start = row.start;
        room->goal = row.goal;
    }
    if (lines_next_filled(lines))
        import_leave_out(import, "the scenario's other rows");
    return true;
}

static bool add_agent(struct room *room, struct lines *lines, const struct scenario_row *row)
{
    struct agent_task task = {.start = row->start, .goal = row->goal};
    if (!scenario_check_size(lines, row, room))
        return false;
    if (instance_add(room, task, lines->error))
        return true;
    lines_locate(lines, lines->text);
    return false;
}

bool scenario_load_agents(struct room *room, const char *path, int count, struct error *error)
{
    struct lines lines;
    struct scenario_row row;
    if (!lines_open_file(&lines, path, error))
        return false;
    room->agents.count = 0;
    while ((count == SCENARIO_ALL_ROWS || room->agents.count < count) &&
           scenario_next(&lines, &row) && add_agent(room, &lines, &row))
        continue;
    if (!lines_close(&lines))
        return false;
    if (room->agents.count == 0)
        return FAIL(error, "%s has no agents", lines.name);
    if (room->agents.count < count)
        return FAIL(error, "%d agents are too many: %s has only %d", count, lines.name,
                    room->agents.count);
    return true;
}

bool scenario_is_for_other_map(const char *path, const struct room *room, const char *name,
                               char named[TEXT_PATH_SIZE])
{
    struct lines lines;
    struct scenario_row row;
    struct error ignored;
    char found[TEXT_PATH_SIZE];
    if (!lines_open_named(&lines, path, &ignored))
        return false;
    bool has_row = scenario_next(&lines, &row) && scenario_check_size(&lines, &row, room);
    text_format(named, TEXT_PATH_SIZE, "%s", has_row ? text_file_name(row.map) : "");
    bool is_there = has_row ? scenario_find_map(&lines, row.map, found) : false;
    lines_close(&lines);
    if (!has_row || is_same_file(path, name) || (is_there && is_same_file(found, name)))
        return false;
    if (is_there)
        return !moving_ai_has_walls_of(found, room);
    size_t stem = strcspn(named, ".");
    name = text_file_name(name);
    return !text_equal(name, "-") &&
           (stem != strcspn(name, ".") || strncmp(named, name, stem) != 0);
}

static enum certainty recognise(const struct file_preview *preview)
{
    const char *line = preview->line;
    const char *rest = line;
    char word[16];
    double version;
    scan_word(&rest, word, sizeof word);
    bool has_number = scan_real(&rest, &version);
    bool is_heading = text_casecmp(word, "version") == 0 && has_number;
    bool is_row = isdigit((unsigned char)*line) && strstr(line, ".map");
    return !preview->has_colon && (is_heading || is_row) ? CERTAINLY_MINE : NOT_MINE;
}

const struct map_format scenario_format = {
    .name = "scen",
    .endings = {{".scen", scenario_write, .holds = HAS_AGENTS | HAS_WATER}},
    .recognise = recognise,
    .read = scenario_read,
    .prepare = scenario_prepare,
    .find_companion = find_companion,
    .write_companion = moving_ai_write,
    .load_agents = scenario_load_agents,
};
