#include "files/map_save.h"

#include "base/folder.h"
#include "files/map_file.h"
#include "search/room_settings.h"

static bool has_other_rules(const struct room *room, enum feature holds)
{
    struct room plain = room_blank();
    if ((holds & HAS_FOUR_WAYS) && point_is_placed(room->start))
        plain.rules.moves = MOVES_4;
    else if (holds & HAS_FOUR_WAYS)
        plain.rules.moves = room->rules.moves;
    struct room rules = *room;
    rules.start = rules.goal = NOWHERE;
    rules.title[0] = rules.note[0] = '\0';
    rules.agents.count = rules.stop_count = rules.rules.inflate = 0;
    rules.rules.radius = 0;
    rules.world = plain.world;
    rules.arm = plain.arm;
    return !room_details_equal(&rules, &plain);
}

struct map_output map_output_for(const struct room *room, const char *path, int writable)
{
    struct map_target target = map_target_as(path, writable);
    struct map_output output = {room, path, target.format, target.ending,
                                .holds = target.ending->holds};
    if (target.format->prepare)
        target.format->prepare(&output);
    return output;
}

bool map_output_losses(const struct map_output *output, char losses[LOSSES_SIZE])
{
    const struct room *room = output->room;
    enum feature holds = output->holds;
    losses[0] = '\0';
    if (holds == HAS_EVERYTHING)
        return false;

    bool has_speeds = false;
    for (int i = 0; i < room->agents.count; i++)
        has_speeds |= room->agents.items[i].speed != SPEED_1;
    struct cell_counts cell_counts = grid_cell_counts(&room->grid);
    const struct {
        enum feature feature;
        const char *name;
        bool is_used;
    } features[] = {
        {HAS_START, "A", point_is_placed(room->start)},
        {HAS_GOAL, "B", point_is_placed(room->goal)},
        {HAS_AGENTS, "the agents", room->agents.count > 0},
        {HAS_SPEEDS, "their speeds", has_speeds && (holds & HAS_AGENTS)},
        {HAS_TERRAIN, "terrain", cell_counts.terrain > 0},
        {HAS_UNKNOWN, "unknown cells", cell_counts.counts[CELL_UNKNOWN] > 0},
        {HAS_WATER, "water", cell_counts.counts[CELL_WATER] > 0},
        {HAS_SCALE, "the scale in metres", world_is_known(&room->world)},
        {HAS_WORDS, "the title", room->title[0]},
        {HAS_WORDS, "the note", room->note[0]},
        {HAS_MARGIN, "the margin", rules_have_margin(&room->rules)},
        {HAS_STOPS, "the stops", room->stop_count > 0},
        {HAS_ARM, "the arm", room_has_arm(room)},
        {HAS_RULES, "the rules", has_other_rules(room, holds)},
    };
    for (int i = 0; i < COUNT_OF(features); i++)
        if (features[i].is_used && !(holds & features[i].feature))
            text_add_item(losses, LOSSES_SIZE, features[i].name);
    text_end_list(losses, LOSSES_SIZE, "or");
    return losses[0] != '\0';
}

bool map_output_spoils_other(const struct map_output *output)
{
    return has_contents(output->companion) && !map_uses_file(output->path, output->companion);
}

static bool write_map(const void *contents, FILE *stream, struct error *error)
{
    const struct map_output *output = contents;
    return output->ending->write(output, stream, error);
}

static bool write_companion(const void *contents, FILE *stream, struct error *error)
{
    const struct map_output *output = contents;
    return output->format->write_companion(output, stream, error);
}

bool map_output_save(const struct map_output *output, struct save_mode *save_mode,
                     struct error *error)
{
    if (!output->ending->write) {
        char endings[256];
        map_list_endings(endings, sizeof endings);
        return FAIL(error, "cannot save %s: maps are written as %s", output->path, endings);
    }
    if (!output->companion[0])
        return safe_save(output->path, write_map, output, save_mode, error);
    if (is_stream(output->path) || text_equal(output->path, output->companion))
        return FAIL(error, "a %s map is two files, so it needs a name that ends in %s",
                    output->format->name, output->ending->text);

    /* Save the companion first, so that a map never names a file that does not exist. */
    const struct save_file files[] = {{output->companion, write_companion, output},
                                      {output->path, write_map, output}};
    return safe_save_together(files, COUNT_OF(files), save_mode, error);
}

bool map_save(const struct room *room, const char *path, struct error *error)
{
    struct map_output output = map_output_for(room, path, 0);
    return map_output_save(&output, NULL, error);
}
