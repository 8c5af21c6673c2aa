/* wavefront generate: a room at random. */
#include "cli/cli.h"

#include "base/progress.h"
#include "base/scan.h"
#include "base/text.h"
#include "search/generate/generate.h"

struct request {
    char size[32];
    char output[TEXT_PATH_SIZE];
};

static const struct setting size_settings[] = {
    {"size", "Make the room this large; 16x9 by default, and a micromouse maze 16x16 squares",
     SETTING_TEXT, offsetof(struct request, size), .high = 31, .placeholder = "WxH"},
    {"o", "Write to a file, not to standard output", SETTING_TEXT, offsetof(struct request, output),
     .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE", .synonyms = "output out"},
    {0},
};

static const struct option_group size_options = {"Generating", size_settings};

/* A micromouse maze is written in the simulators' format, unless the ending or --as differs. */
static bool write_room(const struct arguments *arguments, struct room *room, enum room_kind kind,
                       const char *path, struct error *error)
{
    struct given_option as = {&map_output_options, setting_find(map_output_options.settings, "as"),
                              "micromouse"};
    struct arguments adjusted = {.options = {0}};
    if (kind != KIND_MICROMOUSE || arguments_have(arguments, "as") || map_has_map_ending(path) ||
        text_ends_with(path, ".csv"))
        return cli_write_map(arguments, room, path, error);
    room->title[0] = '\0';
    bool written =
        ARRAY_COPY(&adjusted.options, &arguments->options) && ARRAY_PUSH(&adjusted.options, as)
            ? cli_write_map(&adjusted, room, path, error)
            : FAIL_NO_MEMORY(error);
    arguments_free(&adjusted);
    return written;
}

static enum exit_status generate(const struct arguments *arguments, struct error *error)
{
    struct request request = {.size = "16x9"};
    struct room room = room_blank();
    struct point size;
    enum room_kind kind;
    const char *kind_word = arguments->operands.count == 1 ? arguments->operands.items[0] : "";
    if (!room_kind_parse(kind_word, &kind, error)) {
        error_prefix(error, "one KIND is needed: ");
        return EXIT_BAD_INPUT;
    }
    progress_step(0, 1, "generating");
    if (kind == KIND_MICROMOUSE)
        TEXT_FORMAT(request.size, "%dx%d", CONTEST_SIZE.x, CONTEST_SIZE.y);
    if (!arguments_apply(arguments, &size_options, &request, error) ||
        !arguments_apply(arguments, &seed_option, &room, error) ||
        !parse_size(request.size, &size, error) ||
        !generate_room(&room, kind, size, room.seed, error))
        return EXIT_BAD_INPUT;

    bool written =
        write_room(arguments, &room, kind, request.output[0] ? request.output : "-", error);
    room_free(&room);
    return written ? EXIT_OK : EXIT_BAD_INPUT;
}

const struct subcommand generate_subcommand = {
    .name = "generate",
    .operands = "KIND",
    .brief = "make a room at random",
    .summary = "Print a new room: random, maze, rooms, caves, warehouse, challenge or micromouse",
    .example = "generate maze --seed 7 -o maze.room",
    .options = {&seed_option, &size_options, &map_output_options},
    .own = {&size_options, &seed_option, &map_output_options},
    .run = generate,
};
