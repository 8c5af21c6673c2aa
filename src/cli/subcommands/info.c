/* wavefront info: what a map was read as, and what it holds. */
#include "cli/cli.h"

#include "formats/text/json.h"

static bool print_json(const struct room *room, const char *format, struct error *error)
{
    struct cell_counts cell_counts = grid_cell_counts(&room->grid);
    struct json json = json_begin(stdout, JSON_BRACES);
    json_put_text(&json, "format", format);
    json_put_count(&json, "width", room->grid.width);
    json_put_count(&json, "height", room->grid.height);
    json_put_count(&json, "walls", cell_counts.counts[CELL_WALL] + cell_counts.counts[CELL_WATER]);
    json_put_count(&json, "free", cell_counts.counts[CELL_FLOOR] + cell_counts.terrain);
    json_put_count(&json, "unknown", cell_counts.counts[CELL_UNKNOWN]);
    json_put_count(&json, "water", cell_counts.counts[CELL_WATER]);
    json_put_count(&json, "terrain", cell_counts.terrain);
    json_put_count(&json, "agents", room->agents.count);
    json_put_point(&json, "start", room->start);
    json_put_point(&json, "goal", room->goal);
    if (world_is_known(&room->world)) {
        json_put_real(&json, "resolution", room->world.resolution, JSON_AS_GIVEN);
        json_open(&json, "origin", JSON_SQUARE);
        for (int i = 0; i < COUNT_OF(room->world.origin); i++)
            json_put_real(&json, NULL, room->world.origin[i], JSON_AS_GIVEN);
    } else {
        json_put_null(&json, "resolution");
        json_put_null(&json, "origin");
    }
    return json_end(&json, error);
}

static void print_end(const struct room *room, const char *name, struct point at)
{
    if (!point_is_placed(at))
        return;
    struct position place = world_position(&room->world, room->grid.height, at);
    printf("%-12s%d,%d", name, at.x, at.y);
    if (world_is_known(&room->world))
        printf(" (%.3fm,%.3fm)", place.x, place.y);
    putchar('\n');
}

static void print_text(const struct room *room, const char *format)
{
    struct cell_counts cell_counts = grid_cell_counts(&room->grid);
    const struct world *world = &room->world;
    printf("format      %s\nwidth       %d\nheight      %d\nwalls       %d", format,
           room->grid.width, room->grid.height,
           cell_counts.counts[CELL_WALL] + cell_counts.counts[CELL_WATER]);
    if (cell_counts.counts[CELL_WATER] > 0)
        printf(" (%d of them water)", cell_counts.counts[CELL_WATER]);
    printf("\nfree        %d", cell_counts.counts[CELL_FLOOR] + cell_counts.terrain);
    if (cell_counts.terrain > 0)
        printf(" (%d of them terrain)", cell_counts.terrain);
    printf("\nunknown     %d\n", cell_counts.counts[CELL_UNKNOWN]);
    print_end(room, "start", room->start);
    print_end(room, "goal", room->goal);
    if (room_has_arm(room))
        printf("arm         %s\n", room->arm.links);
    print_end(room, "base", room->arm.base);
    if (room->agents.count > 0)
        printf("agents      %d\n", room->agents.count);
    if (world_is_known(world))
        printf(
            "resolution  %g m, so the map is %g m by %g m\norigin      %gm,%gm, turned by %g rad\n",
            world->resolution, world->resolution * room->grid.width,
            world->resolution * room->grid.height, world->origin[0], world->origin[1],
            world->origin[2]);
}

static enum exit_status info(const struct arguments *arguments, struct error *error)
{
    struct room room;
    struct import import = {0};
    bool json = false;
    if (!arguments_apply(arguments, &json_option, &json, error) ||
        !cli_check_one_map(arguments, error) ||
        !cli_import(arguments, arguments->operands.items[0], &room, &import, error))
        return EXIT_BAD_INPUT;

    bool printed = true;
    if (json)
        printed = print_json(&room, import.format->name, error);
    else
        print_text(&room, import.format->name);
    room_free(&room);
    return printed ? EXIT_OK : EXIT_BAD_INPUT;
}

const struct subcommand info_subcommand = {
    .name = "info",
    .operands = "MAP",
    .brief = "describe a map",
    .summary = "Print a map's format, its size, and how many cells are of each kind",
    .example = "info flat",
    .options = {&import_options, &world_options, &json_option},
    .own = {&import_options, &json_option},
    .run = info,
};
