/* Writes scenarios. The map is written beside the scenario, unless it is already there. */
#include "formats/mapf/moving_ai.h"

#include <string.h>

#include "formats/mapf/instance.h"
#include "search/search.h"

enum {
    LENGTHS_A_BUCKET = 4
};

/* Both hall.scen and hall.map.scen are for hall.map. */
static void name_map(const char *path, char map[TEXT_PATH_SIZE])
{
    char stem[TEXT_PATH_SIZE];
    text_change_ending(path, "", stem);
    text_format(map, TEXT_PATH_SIZE, "%s%s", stem, text_ends_with(stem, ".map") ? "" : ".map");
}

void scenario_prepare(struct map_output *output)
{
    instance_prepare(output);
    name_map(output->path, output->companion);
    if (moving_ai_has_walls_of(output->companion, output->room))
        output->companion[0] = '\0';
}

/* Builds the room that lengths are measured in: the map as written, with the benchmarks' rules. */
static bool make_plain(struct room *plain, const struct room *room, struct error *error)
{
    plain->rules = (struct rules){.corners = CORNERS_AVOID, .algorithm = algorithm_row("astar")};
    if (!grid_init(&plain->grid, room->grid.width, room->grid.height, error))
        return false;
    for (struct point at = {0, 0}; at.y < room->grid.height; at.y++)
        for (at.x = 0; at.x < room->grid.width; at.x++)
            grid_set(&plain->grid, at, moving_ai_cell(room, at));
    return true;
}

static bool write_row(struct room *plain, struct agent_task task, const char *map, FILE *stream)
{
    struct search search;
    plain->start = task.start;
    plain->goal = task.goal;
    if (!search_run(&search, plain, KEEP_PATH))
        return false;
    double length = search.outcome == OUTCOME_FOUND ? search.measures.length : 0;
    search_free(&search);
    fprintf(stream, "%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n", (int)length / LENGTHS_A_BUCKET, map,
            plain->grid.width, plain->grid.height, task.start.x, task.start.y, task.goal.x,
            task.goal.y, length);
    return true;
}

bool scenario_write(const struct map_output *output, FILE *stream, struct error *error)
{
    const struct room *room = output->room;
    struct room plain = room_blank();
    char map[TEXT_PATH_SIZE];
    name_map(output->path, map);
    if (instance_count(room) == 0)
        return FAIL(error,
                    "a scenario lists journeys, and this map has neither agents nor A and B");
    if (strpbrk(text_file_name(map), "\t\n\r"))
        return FAIL(error, "a scenario's rows cannot hold a name with a tab or a line break");
    bool written = make_plain(&plain, room, error);
    fputs("version 1\n", stream);
    for (int i = 0; written && i < instance_count(room); i++)
        written = write_row(&plain, instance_task(room, i), text_file_name(map), stream) ||
                  FAIL_NO_MEMORY(error);
    room_free(&plain);
    return written;
}
