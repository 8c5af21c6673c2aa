#include "files/room_format.h"

#include "base/progress.h"
#include "search/room_settings.h"

const char room_letters[CELL_KINDS] = {
    [CELL_FLOOR] = '.', [CELL_WALL] = 'X', [CELL_UNKNOWN] = '?', [CELL_WATER] = 'W'};

/* A cell shows only one thing, so A or B goes in the header if it is not on floor, or A is on B. */
static bool is_hidden(const struct room *room, struct point end)
{
    return point_is_placed(end) && grid_get(&room->grid, end) != CELL_FLOOR;
}

static bool start_is_hidden(const struct room *room)
{
    return is_hidden(room, room->start) ||
           (point_is_placed(room->start) && point_equal(room->start, room->goal));
}

static bool needs_header(const struct room *room, bool has_terrain)
{
    struct room plain = room_blank();
    plain.start = room->start;
    plain.goal = room->goal;
    return has_terrain || start_is_hidden(room) || is_hidden(room, room->goal) ||
           !room_details_equal(room, &plain);
}

static void write_settings(const struct room *room, const struct setting *setting, FILE *stream)
{
    struct room defaults = room_blank();
    for (; setting->name; setting++) {
        char value[SETTING_VALUE_SIZE];
        setting_format(setting, room, value);
        if (!setting_equal(setting, room, &defaults))
            fprintf(stream, "%s: %s\n", setting->name, value);
    }
}

static void write_agent(struct agent_task agent, FILE *stream)
{
    fprintf(stream, "agent: %d,%d %d,%d", agent.start.x, agent.start.y, agent.goal.x, agent.goal.y);
    if (agent.speed != SPEED_1)
        fprintf(stream, " %s", speed_words[agent.speed]);
    putc('\n', stream);
}

static void write_arm(const struct arm *arm, FILE *stream)
{
    if (point_is_placed(arm->base))
        fprintf(stream, "base: %d,%d\n", arm->base.x, arm->base.y);
    if (point_is_placed(arm->start))
        fprintf(stream, "start: %ddeg,%ddeg\n", arm->start.x, arm->start.y);
    if (point_is_placed(arm->goal))
        fprintf(stream, "goal: %ddeg,%ddeg\n", arm->goal.x, arm->goal.y);
}

static void write_header(const struct room *room, FILE *stream)
{
    fprintf(stream, "%s %d\n", ROOM_SIGNATURE, ROOM_FORMAT_VERSION);
    for (const struct setting *const *table = saved_settings; *table; table++)
        write_settings(room, *table, stream);
    for (int i = 0; i < room->agents.count; i++)
        write_agent(room->agents.items[i], stream);
    for (int i = 0; i < room->stop_count; i++)
        fprintf(stream, "via: %d,%d\n", room->stops[i].x, room->stops[i].y);
    if (start_is_hidden(room))
        fprintf(stream, "start: %d,%d\n", room->start.x, room->start.y);
    if (is_hidden(room, room->goal))
        fprintf(stream, "goal: %d,%d\n", room->goal.x, room->goal.y);
    write_arm(&room->arm, stream);
    putc('\n', stream);
}

static char cell_letter(const struct room *room, struct point at)
{
    enum cell cell = grid_get(&room->grid, at);
    if (cell == CELL_FLOOR && point_equal(at, room->goal))
        return 'B';
    if (cell == CELL_FLOOR && point_equal(at, room->start))
        return 'A';
    return room_letters[cell];
}

/*
 * Writes one cell, of at most three characters, and returns the new end. Terrain takes two
 * characters, so in a room that has any, all cells are padded to match.
 */
static char *put_cell(const struct room *room, struct point at, bool padded, char *end)
{
    enum cell cell = grid_get(&room->grid, at);
    if (at.x > 0 && (padded || !room->compact))
        *end++ = ' ';
    if (padded)
        *end++ = (char)(cell_is_terrain(cell) ? TERRAIN_MARK : ' ');
    *end++ = (char)(cell_is_terrain(cell) ? '0' + (int)cell : cell_letter(room, at));
    return end;
}

void room_write(const struct room *room, FILE *stream)
{
    bool has_terrain = grid_has_terrain(&room->grid);
    if (needs_header(room, has_terrain))
        write_header(room, stream);
    for (struct point at = {0, 0}; progress_goes_on(at.y, room->grid.height); at.y++) {
        char row[3 * GRID_MAX_SIDE + 1];
        char *end = row;
        for (at.x = 0; at.x < room->grid.width; at.x++)
            end = put_cell(room, at, has_terrain, end);
        *end++ = '\n';
        fwrite(row, 1, (size_t)(end - row), stream);
    }
}
