#include "files/room_format.h"

#include <string.h>

#include "agents/roster.h"
#include "base/scan.h"
#include "base/text.h"
#include "files/rows.h"
#include "search/room_settings.h"

struct header_place {
    int line, column;
};

struct reader {
    struct lines *lines;
    struct room *room;
    struct rows rows;
    ARRAY(const struct setting *) settings_seen;

    /* Cells that the header names can be checked only when the rows have been read. */
    struct header_place start_from, goal_from, base_from, stops_from[ROOM_MOST_STOPS];
    ARRAY(struct header_place) agents_from;
};

static bool read_signature(struct reader *reader, const char *version_text)
{
    const char *at = version_text;
    int version;
    if (!scan_number(&at, &version) || !scan_end(at) || version < 1)
        return FAIL_AT(reader->lines, version_text, "expected a version, as in '%s %d'",
                       ROOM_SIGNATURE, ROOM_FORMAT_VERSION);
    if (version > ROOM_FORMAT_VERSION)
        return FAIL_AT(reader->lines, version_text,
                       "this room has format version %d, and needs a newer wavefront", version);
    return true;
}

static struct header_place place_of(const struct reader *reader, const char *value)
{
    return (struct header_place){reader->lines->number, (int)(value - reader->lines->text) + 1};
}

static bool read_agent(struct reader *reader, const char *value)
{
    struct error *error = reader->lines->error;
    struct agent_task task;
    return agent_task_parse(value, &task, error) &&
           (ARRAY_PUSH(&reader->agents_from, place_of(reader, value)) || FAIL_NO_MEMORY(error)) &&
           room_add_agent(reader->room, task, error);
}

static bool read_marker(struct reader *reader, const char *value, struct point *marker,
                        struct header_place *from)
{
    if (from->line)
        return FAIL(reader->lines->error, "given twice");
    *from = place_of(reader, value);
    return parse_point(value, marker, reader->lines->error);
}

/* An end is a cell or, for an arm, a pose. */
static bool read_end(struct reader *reader, const char *value, bool is_goal)
{
    struct room *room = reader->room;
    struct point *pose = is_goal ? &room->arm.goal : &room->arm.start;
    if (!arm_names_pose(value))
        return read_marker(reader, value, is_goal ? &room->goal : &room->start,
                           is_goal ? &reader->goal_from : &reader->start_from);
    return point_is_placed(*pose) ? FAIL(reader->lines->error, "given twice")
                                  : arm_parse_pose(value, pose, reader->lines->error);
}

static bool read_stop(struct reader *reader, const char *value)
{
    int index = reader->room->stop_count;
    if (index == ROOM_MOST_STOPS)
        return FAIL(reader->lines->error, "a room has at most %d stops", ROOM_MOST_STOPS);
    reader->room->stop_count++;
    return read_marker(reader, value, &reader->room->stops[index], &reader->stops_from[index]);
}

static bool read_setting(struct reader *reader, const struct setting *setting, const char *value)
{
    for (int i = 0; i < reader->settings_seen.count; i++)
        if (reader->settings_seen.items[i] == setting)
            return FAIL(reader->lines->error, "given twice");
    if (!ARRAY_PUSH(&reader->settings_seen, setting))
        return FAIL_NO_MEMORY(reader->lines->error);
    return setting_parse(setting, reader->room, value, reader->lines->error);
}

static bool read_header_line(struct reader *reader, char *line, char *colon)
{
    struct lines *lines = reader->lines;
    *colon = '\0';
    const char *name = text_trim(line);
    const char *value = text_trim(colon + 1);
    const struct setting *setting = room_find_setting(name);

    bool read;
    if (setting)
        read = read_setting(reader, setting, value);
    else if (text_casecmp(name, "agent") == 0)
        read = read_agent(reader, value);
    else if (text_casecmp(name, "via") == 0)
        read = read_stop(reader, value);
    else if (text_casecmp(name, "start") == 0 || text_casecmp(name, "goal") == 0)
        read = read_end(reader, value, text_casecmp(name, "goal") == 0);
    else if (text_casecmp(name, "base") == 0)
        read = read_marker(reader, value, &reader->room->arm.base, &reader->base_from);
    else
        return FAIL_AT(lines, name,
                       "unknown header '%s'; 'man wavefront-room' describes the header", name);

    return read || FAIL_WITHIN_AT(lines, value, "%s: ", name);
}

static bool read_cell(struct reader *reader, const char *at)
{
    /* Each entry is the cell's value plus 1, so that 0 means any other character. */
    static const uint8_t plain[UINT8_MAX + 1] = {
        ['.'] = 1 + CELL_FLOOR,   ['X'] = 1 + CELL_WALL,  ['x'] = 1 + CELL_WALL,
        ['?'] = 1 + CELL_UNKNOWN, ['W'] = 1 + CELL_WATER, ['w'] = 1 + CELL_WATER};
    struct rows *rows = &reader->rows;
    if (plain[(uint8_t)*at])
        return rows_add(rows, at, plain[(uint8_t)*at] - 1);
    if (strchr("AaBb", *at))
        return rows_place_end(rows, at, reader->room, *at == 'A' || *at == 'a' ? 'A' : 'B') &&
               rows_add(rows, at, CELL_FLOOR);
    if (*at != TERRAIN_MARK)
        return rows_refuse_character(rows, at, "a cell is . X A B ? W or ~2 to ~9");
    if (at[1] < '0' + CELL_CHEAPEST || at[1] > '0' + CELL_COSTLIEST)
        return FAIL_AT(reader->lines, at, "terrain is written ~2 to ~9");
    return rows_add(rows, at, at[1] - '0');
}

/* Skips the separators that people and spreadsheets put between cells, even no-break spaces. */
static const char *skip_separators(const char *at)
{
    for (;;) {
        if (*at == ' ' || *at == '\t' || *at == ',' || *at == ';' || *at == '"')
            at++;
        else if (at[0] == '\xC2' && at[1] == '\xA0')
            at += 2;
        else
            return at;
    }
}

static bool read_row(struct reader *reader, const char *line)
{
    const char *first = skip_separators(line);
    const char *end = first;
    for (const char *at = first; *at; at = skip_separators(end)) {
        if (!read_cell(reader, at))
            return false;
        end = at + 1 + (*at == TERRAIN_MARK);
    }
    int count = reader->rows.next.x;
    if (count == 0)
        return lines_pass_over(reader->lines);
    if (reader->rows.next.y == 0)
        reader->room->compact = count > 1 && end - first == count;
    return rows_end_row(&reader->rows, end);
}

/* Words above the rows become the title and the note, so that a save keeps them. */
static bool read_words(struct reader *reader, char *line)
{
    struct room *room = reader->room;
    line = text_trim_fields(line);
    bool is_title = !room->title[0] && strlen(line) <= ROOM_TITLE_LIMIT;
    return (is_title ? TEXT_FORMAT(room->title, "%s", line)
                     : TEXT_APPEND(room->note, "%s%s", room->note[0] ? " " : "", line)) ||
           FAIL_AT(reader->lines, line,
                   "there are more words above the rows than a title and a note can hold");
}

static bool read_line(struct reader *reader)
{
    char *line = text_trim(reader->lines->text);
    char *colon = strchr(line, ':');
    if (reader->rows.next.y > 0)
        return colon ? FAIL_AT(reader->lines, line, "a header line belongs above the rows")
                     : read_row(reader, line);
    if (text_ncasecmp(line, ROOM_SIGNATURE, strlen(ROOM_SIGNATURE)) == 0)
        return read_signature(reader, text_trim(line + strlen(ROOM_SIGNATURE)));

    const char *after_name = line + strcspn(line, " \t:");
    if (colon && after_name + strspn(after_name, " \t") == colon)
        return read_header_line(reader, line, colon);
    return import_is_words(line) ? read_words(reader, line) : read_row(reader, line);
}

static bool fail_in_header(const struct reader *reader, struct header_place from)
{
    struct lines *lines = reader->lines;
    return FAIL_WITHIN(lines->error, "%s:%d:%d: ", lines->name, from.line, from.column);
}

static bool check_header(const struct reader *reader)
{
    const struct room *room = reader->room;
    struct error *error = reader->lines->error;
    if (reader->start_from.line &&
        !grid_check_standing(&room->grid, USUAL_NOTATION, room->start, "A", error))
        return fail_in_header(reader, reader->start_from);
    if (reader->goal_from.line &&
        !grid_check_standing(&room->grid, USUAL_NOTATION, room->goal, "B", error))
        return fail_in_header(reader, reader->goal_from);
    if (room->rules.radius > 0 && !world_is_known(&room->world))
        return FAIL_IN(reader->lines, "a radius is in metres, so it needs a resolution too");
    for (int i = 0; i < room->stop_count; i++)
        if (!grid_check_standing(&room->grid, USUAL_NOTATION, room->stops[i], "the stop", error))
            return fail_in_header(reader, reader->stops_from[i]);
    for (int i = 0; i < reader->agents_from.count; i++)
        if (!roster_check_task(room, room->agents.items[i], i, i, error))
            return fail_in_header(reader, reader->agents_from.items[i]);
    return true;
}

static bool check_arm(const struct reader *reader)
{
    struct room *room = reader->room;
    const struct arm *arm = &room->arm;
    bool has_arm = room_has_arm(room) && !text_equal(arm->links, "none");
    if (has_arm && (point_is_placed(room->start) || point_is_placed(room->goal)))
        return FAIL_IN(reader->lines, "with an arm, A and B are not cells but poses, as in "
                                      "'start: 90deg,0deg'");
    if (!has_arm &&
        (reader->base_from.line || point_is_placed(arm->start) || point_is_placed(arm->goal)))
        return FAIL_IN(reader->lines, "a base or a pose needs an arm, as in 'arm: 4,3'");
    if (reader->base_from.line && !grid_check_standing(&room->grid, USUAL_NOTATION, arm->base,
                                                       "the base", reader->lines->error))
        return fail_in_header(reader, reader->base_from);
    return room_settle_arm(room, reader->lines->error) ||
           FAIL_WITHIN(reader->lines->error, "%s: ", reader->lines->name);
}

static bool room_read(struct room *room, struct lines *lines, struct import *import)
{
    struct reader reader = {lines, room, .rows.lines = lines};
    while (lines_next_filled(lines) && read_line(&reader))
        continue;
    bool read = rows_finish(&reader.rows, &room->grid, import) && check_header(&reader) &&
                check_arm(&reader);
    ARRAY_FREE(&reader.settings_seen);
    ARRAY_FREE(&reader.agents_from);
    return read;
}

static enum certainty recognise(const struct file_preview *preview)
{
    return file_preview_begins_with(preview->line, ROOM_SIGNATURE) ? CERTAINLY_MINE : POSSIBLY_MINE;
}

static bool write_file(const struct map_output *output, FILE *stream, struct error *error)
{
    room_write(output->room, stream);
    return true;
}

const struct map_format room_format = {
    .name = "room",
    .endings = {{".room", write_file, .holds = HAS_EVERYTHING},
                {".txt", write_file, HAS_EVERYTHING, .is_common = true}},
    .recognise = recognise,
    .read = room_read,
    .is_native = true,
};
