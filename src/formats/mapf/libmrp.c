/* The YAML instances of Wolfgang Hönig's libMultiRobotPlanning, and of its Python copies. */
#include "formats/mapf/instance.h"

#include <string.h>

#include "formats/text/yaml_walk.h"
#include "map/path.h"

enum {
    LONGEST_INSTANCE = 1 << 26,
    LINES_AN_AGENT = 3,
    OTHER_LINES = 4,
};

struct listed_agent {
    struct agent_task task;
    bool has_start, has_goal;
    int line;
};

/* The keys may come in any order, so nothing is checked against the map until the end. */
struct reader {
    struct import *import;
    struct point pair; /* the pair of numbers that is being read */
    int numbers;       /* how many numbers it has so far */
    struct point size;
    path_t obstacles;
    struct listed_agent agent;
    ARRAY(struct listed_agent) agents;
};

static bool is_pair(const struct yaml_value *value)
{
    return yaml_is_at(value, "map/obstacles/#") || yaml_is_at(value, "map/dimensions") ||
           yaml_is_at(value, "agents/#/start") || yaml_is_at(value, "agents/#/goal");
}

static bool is_in_pair(const struct yaml_value *value)
{
    return yaml_is_at(value, "map/obstacles/#/#") || yaml_is_at(value, "map/dimensions/#") ||
           yaml_is_at(value, "agents/#/start/#") || yaml_is_at(value, "agents/#/goal/#");
}

static bool take_pair(struct reader *reader, const struct yaml_value *value, struct error *error)
{
    const char *key = value->levels[value->depth - 1].key;
    if (value->text || reader->numbers != 2)
        return FAIL(error, "expected two numbers, [x, y]");
    reader->numbers = 0;
    if (text_equal(key, "start")) {
        reader->agent.task.start = reader->pair;
        reader->agent.has_start = true;
        reader->agent.line = value->line;
    } else if (text_equal(key, "goal")) {
        reader->agent.task.goal = reader->pair;
        reader->agent.has_goal = true;
    } else if (text_equal(key, "dimensions")) {
        reader->size = reader->pair;
    } else if (!ARRAY_PUSH(&reader->obstacles, reader->pair)) {
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

static bool take_agent(struct reader *reader, struct error *error)
{
    if (!reader->agent.has_start || !reader->agent.has_goal)
        return FAIL(error, "agent %d needs one 'start:' and one 'goal:'", reader->agents.count + 1);
    if (reader->agents.count == ROOM_MOST_AGENTS)
        return FAIL(error, "a room holds at most %d agents", ROOM_MOST_AGENTS);
    bool added = ARRAY_PUSH(&reader->agents, reader->agent);
    reader->agent = (struct listed_agent){0};
    return added || FAIL_NO_MEMORY(error);
}

static bool visit(void *context, const struct yaml_value *value, struct error *error)
{
    struct reader *reader = context;
    if (is_in_pair(value))
        return value->text
                   ? yaml_read_whole_number(
                         value, reader->numbers++ ? &reader->pair.y : &reader->pair.x, error)
                   : FAIL(error, "expected two numbers, [x, y]");
    if (is_pair(value))
        return take_pair(reader, value, error);
    if (yaml_is_at(value, "agents/#"))
        return take_agent(reader, error);
    /* Report the first unused key, because it may be a misspelling of a key that is needed. */
    bool is_unused = value->text && *value->text && !yaml_is_at(value, "agents/#/name");
    if (is_unused && !reader->import->left_out[0]) {
        const char *key = "";
        for (int i = 0; i < value->depth; i++)
            key = value->levels[i].key[0] ? value->levels[i].key : key;
        import_note(reader->import, "the key '%s' of line %d is not used", key, value->line);
        import_leave_out(reader->import, "the other keys");
    }
    return true;
}

static bool build(const struct reader *reader, struct room *room, struct lines *lines)
{
    int outside = 0;
    if (!point_is_placed(reader->size))
        return FAIL_IN(lines, "'dimensions:' is missing under 'map:'");
    if (!grid_init(&room->grid, reader->size.x, reader->size.y, lines->error))
        return FAIL_WITHIN(lines->error, "%s: dimensions: ", lines->name);
    for (int i = 0; i < reader->obstacles.count; i++) {
        outside += !grid_contains(&room->grid, reader->obstacles.items[i]);
        grid_fill(&room->grid, rect_at(reader->obstacles.items[i]), CELL_WALL);
    }
    if (outside > 0)
        import_note(reader->import, "obstacles outside the dimensions are left out: %d", outside);
    for (int i = 0; i < reader->agents.count; i++)
        if (!instance_add(room, reader->agents.items[i].task, lines->error))
            return FAIL_WITHIN(lines->error, "%s:%d: ", lines->name, reader->agents.items[i].line);
    instance_conclude(room);
    return true;
}

static bool libmrp_read(struct room *room, struct lines *lines, struct import *import)
{
    struct reader reader = {import, .size = NOWHERE};
    bool read = yaml_walk(lines, LONGEST_INSTANCE, visit, &reader) && build(&reader, room, lines);
    ARRAY_FREE(&reader.obstacles);
    ARRAY_FREE(&reader.agents);
    return read;
}

static bool libmrp_write(const struct map_output *output, FILE *stream, struct error *error)
{
    const struct room *room = output->room;
    int most = LINES_MOST - OTHER_LINES - LINES_AN_AGENT * instance_count(room);
    int obstacles = 0;
    for (struct point at = {0, 0}; at.y < room->grid.height; at.y++)
        for (at.x = 0; at.x < room->grid.width; at.x++)
            obstacles += map_blocks(room, at);
    if (obstacles > most)
        return FAIL(error, "its %d obstacles would take more than %d lines", obstacles, LINES_MOST);

    fprintf(stream, "map:\n  dimensions: [%d, %d]\n  obstacles:%s\n", room->grid.width,
            room->grid.height, obstacles > 0 ? "" : " []");
    for (struct point at = {0, 0}; at.y < room->grid.height; at.y++)
        for (at.x = 0; at.x < room->grid.width; at.x++)
            if (map_blocks(room, at))
                fprintf(stream, "    - [%d, %d]\n", at.x, at.y);
    fprintf(stream, "agents:%s\n", instance_count(room) > 0 ? "" : " []");
    for (int i = 0; i < instance_count(room); i++) {
        struct agent_task task = instance_task(room, i);
        fprintf(stream, "  - name: agent%d\n    start: [%d, %d]\n    goal: [%d, %d]\n", i,
                task.start.x, task.start.y, task.goal.x, task.goal.y);
    }
    return true;
}

/* True if the key's value could be a YAML list or mapping, unlike in "Dimensions: 5 x 4". */
static bool is_list_or_nothing(const char *line)
{
    const char *value = strchr(line, ':') + 1;
    return strchr("[{!#", value[strspn(value, " \t")]) != NULL;
}

static enum certainty recognise(const struct file_preview *preview)
{
    static const char *const openings[] = {"agents:",       "agents\":",  "dimensions:",
                                           "dimensions\":", "obstacles:", "map: {",
                                           "map\": {",      "map\":{"};
    for (int i = 0; i < COUNT_OF(openings); i++)
        if (file_preview_begins_with(preview->line, openings[i]) &&
            is_list_or_nothing(preview->line))
            return CERTAINLY_MINE;
    return NOT_MINE;
}

const struct map_format libmrp_format = {
    .name = "libmrp",
    .endings = {{".yaml", libmrp_write, .holds = HAS_AGENTS | HAS_FOUR_WAYS}},
    .recognise = recognise,
    .read = libmrp_read,
    .prepare = instance_prepare,
};
