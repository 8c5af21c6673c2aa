/* wavefront convert: a map in another format. */
#include "cli/cli.h"

#include <math.h>

#include "agents/roster.h"
#include "base/folder.h"
#include "base/progress.h"
#include "cli/web_page.h"
#include "files/map_file.h"
#include "files/map_save.h"
#include "map/cleaning.h"
#include "map/measure.h"
#include "search/algorithm.h"
#include "search/journey.h"

struct request {
    int format; /* index among the writable formats; 0 if --as is not given */
    bool force;
};

static const struct setting output_settings[] = {
    {"as", "Write this format, whatever the file's ending", SETTING_CHOICE,
     offsetof(struct request, format), .choice = map_writable_name},
    {"force", "Replace a file that holds something else than such a map", SETTING_SWITCH,
     .offset = offsetof(struct request, force)},
    {0}};
const struct option_group map_output_options = {"Writing a map", output_settings};

/* Fails unless the existing file is a map in the target format, with no extra data to be lost. */
static bool check_replaceable(const char *path, const struct map_format *target,
                              struct error *error)
{
    struct room room;
    struct import import = {0};
    struct error cause;
    bool is_map = map_import(&room, path, &import, &cause);
    room_free(&room);
    if (!is_map && cause.kind == ERROR_NO_MEMORY)
        return FAIL_NO_MEMORY(error);
    if (!is_map)
        return FAIL(error, "%s exists, and is not a map; --force replaces it", path);
    if (import.format != target)
        return FAIL(error, "%s is a %s file; --force replaces it with a %s file", path,
                    import.format->name, target->name);
    return !import.left_out[0] || target->saves_in_place ||
           FAIL(error, "%s also holds %s; --force replaces it", path, import.left_out);
}

static bool check_output(const struct arguments *arguments, const struct map_output *output,
                         bool force, struct error *error)
{
    const char *path = output->path;
    if (is_stream(path))
        return true;
    if (!cli_check_output(arguments, path, error) ||
        (output->companion[0] && !cli_check_output(arguments, output->companion, error)))
        return false;
    if (!force && has_contents(path) && !check_replaceable(path, output->format, error))
        return false;
    return force || !map_output_spoils_other(output) ||
           FAIL(error, "%s is not part of %s; --force replaces it all the same", output->companion,
                path);
}

static void note_surprises(const struct map_output *output, const struct request *request)
{
    char losses[LOSSES_SIZE];
    double resolution = output->format->usual_resolution;
    if (map_output_losses(output, losses))
        cli_note("%s cannot hold %s", output->path, losses);
    if (output->format->describe_saved) {
        char words[256] = "";
        output->format->describe_saved(output->room, words, sizeof words);
        cli_note("%s", words);
    }
    if (output->remark)
        cli_note("%s", output->remark);
    if (resolution > 0 && !world_is_known(&output->room->world))
        cli_note("the map has no scale, so a cell is written as %g m; --resolution sets that",
                 resolution);
    if (!request->format && map_has_strange_ending(output->path))
        cli_note("no format has the ending of %s, so it holds room text; --as chooses another",
                 output->path);
}

/* Neutralises control characters in a room's text, since the output may go to a terminal. */
static void make_inert(char *words, size_t size)
{
    char original[ROOM_NOTE_LIMIT + 1];
    TEXT_FORMAT(original, "%s", words);
    words[0] = '\0';
    text_append_inert(words, size, original);
}

bool cli_write_map(const struct arguments *arguments, const struct room *room, const char *path,
                   struct error *error)
{
    struct request request = {0};
    struct save_mode save_mode = {.takes_streams = true, .keeps_old = true};
    struct room written = *room;
    if (!arguments_apply(arguments, &map_output_options, &request, error))
        return false;
    if (is_stream(path)) {
        make_inert(written.title, sizeof written.title);
        make_inert(written.note, sizeof written.note);
    }
    progress_step(0, 1, "writing");
    struct map_output output = map_output_for(&written, path, request.format);
    if (!check_output(arguments, &output, request.force, error) ||
        !map_output_save(&output, &save_mode, error))
        return false;
    cli_note_kept(&save_mode);
    note_surprises(&output, &request);
    return true;
}

struct cleaning {
    char gaps[32], resample[32];
    int despeckle;
    bool crop;
};

static const struct setting cleaning_settings[] = {
    {"close-gaps", "Close gaps in walls up to this width, in cells, or in metres as in 0.1m",
     SETTING_TEXT, offsetof(struct cleaning, gaps), .high = 31, .placeholder = "WIDTH"},
    {"despeckle",
     "Then remove islands of wall of at most N cells, and list them; more than 1 may erase table "
     "legs",
     SETTING_NUMBER, offsetof(struct cleaning, despeckle), .high = 999999999},
    {"crop", "Then cut the unknown border away", SETTING_SWITCH,
     .offset = offsetof(struct cleaning, crop)},
    {"resample", "Then make the cells this wide, and keep every wall", SETTING_TEXT,
     offsetof(struct cleaning, resample), .high = 31, .placeholder = "METRES"},
    {0}};
static const struct option_group cleaning_options = {"Cleaning a map", cleaning_settings};

static bool resample(struct room *room, const char *text, struct error *error)
{
    struct room resampled;
    double metres;
    if (!cli_refuse_arm(room, error) || !measure_parse_metres(text, &metres, error) ||
        !clean_resample(room, metres, &resampled, error))
        return false;
    room_free(room);
    *room = resampled;
    return roster_check_all(room, error);
}

/* A speck may be the leg of a table, so the user is told where each one was. */
static bool despeckle(struct room *room, int most_cells, struct error *error)
{
    path_t specks = {0};
    bool is_done = clean_specks(room, most_cells, &specks, error);
    if (is_done)
        cli_note("removed %d speck%s%s%s", specks.count, text_plural(specks.count),
                 specks.count > 0 && grid_cell_counts(&room->grid).counts[CELL_WALL] == 0
                     ? ", and now no wall is left"
                     : "",
                 specks.count > 0 ? "; check that nothing real stands at:" : "");
    for (int i = 0; is_done && i < specks.count; i++) {
        struct point at = specks.items[i];
        struct position place = world_position(&room->world, room->grid.height, at);
        if (world_is_known(&room->world))
            fprintf(stderr, "    %gm,%gm (the cell %d,%d)\n", round(1000 * place.x) / 1000,
                    round(1000 * place.y) / 1000, at.x, at.y);
        else
            fprintf(stderr, "    %d,%d\n", at.x, at.y);
    }
    ARRAY_FREE(&specks);
    return is_done;
}

/* Returns whether the route from A to B exists. If it did before `option` but does not now, says
 * so. */
static bool follow_route(const struct room *room, bool had_path, const char *option)
{
    struct room plain = room_without_agents(room);
    struct journey journey;
    plain.rules.algorithm = ALGORITHM_WAVE;
    plain.rules.smooth = plain.rules.full = false;
    if (!had_path || !point_is_placed(room->start) || !point_is_placed(room->goal))
        return false;
    bool has_run = journey_run(&journey, &plain, KEEP_VALUES);
    bool has_path = has_run && journey.whole.outcome == OUTCOME_FOUND;
    if (has_run && !has_path && option)
        cli_note("%s has left no path: %s; try another value", option, journey.whole.reason.text);
    journey_free(&journey);
    return has_path;
}

static bool clean(const struct arguments *arguments, struct room *room, struct error *error)
{
    struct cleaning cleaning = {.gaps = "0"};
    struct point before = rect_size(grid_bounds(&room->grid));
    int widest;
    int closed = 0;
    if (!arguments_apply(arguments, &cleaning_options, &cleaning, error))
        return false;
    if (!measure_parse_length(room, cleaning.gaps, 0, GRID_MAX_SIDE, &widest, error))
        return FAIL_WITHIN(error, "--close-gaps: ");
    bool has_path = follow_route(room, widest > 0 || cleaning.resample[0], NULL);
    if (widest > 0 && !clean_gaps(room, widest, &closed, error))
        return false;
    if (widest > 0 && closed == 0)
        cli_note("there are no gaps so narrow");
    else if (widest > 0)
        cli_note("closed gaps with %d cell%s of wall", closed, text_plural(closed));
    has_path = closed > 0 ? follow_route(room, has_path, "--close-gaps") : has_path;
    if ((cleaning.despeckle > 0 && !despeckle(room, cleaning.despeckle, error)) ||
        (cleaning.crop && !clean_border(room, error)))
        return false;
    if (arguments_have(arguments, "resample") && !resample(room, cleaning.resample, error))
        return FAIL_WITHIN(error, "--resample: ");

    if (cleaning.crop || cleaning.resample[0])
        cli_note("the map had %dx%d cells, and has %dx%d", before.x, before.y, room->grid.width,
                 room->grid.height);
    follow_route(room, has_path && cleaning.resample[0], "--resample");
    return true;
}

static const struct setting practice_setting[] = {
    {"practice", "Let the .html page begin as an exercise, with the next step hidden",
     .kind = SETTING_SWITCH},
    {0}};
static const struct option_group practice_option = {"Writing a web page", practice_setting};

/* An exercise is about the search from A to B, so agents would only hide it. */
static bool prepare_practice(struct room *room, struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    if (!cli_refuse_arm(room, error))
        return false;
    if (!point_is_placed(room->start) || !point_is_placed(room->goal))
        return FAIL(error, "--practice needs a room with A and B");
    room->agents.count = 0;
    return algorithm_can_be_set(algorithm) ||
           FAIL(error, "%s cannot be practised; choose another algorithm with --algo",
                algorithm->name);
}

static bool write_output(const struct arguments *arguments, struct room *room, struct error *error)
{
    const char *path = arguments->operands.items[1];
    struct request request = {0};
    bool is_practice = false;
    if (!arguments_apply(arguments, &map_output_options, &request, error) ||
        !arguments_apply(arguments, &practice_option, &is_practice, error))
        return false;
    if (!web_page_is_named(path) || request.format)
        return is_practice ? FAIL(error, "--practice is for a web page; write an .html file")
                           : cli_write_map(arguments, room, path, error);
    if (!request.force && web_page_would_replace(path))
        return FAIL(error, "%s exists, and is not a page of wavefront's; --force replaces it",
                    path);
    return cli_check_output(arguments, path, error) &&
           (!is_practice || prepare_practice(room, error)) &&
           web_page_save_room(room, text_file_name(arguments->operands.items[0]), is_practice, path,
                              error);
}

static enum exit_status convert(const struct arguments *arguments, struct error *error)
{
    struct room room;
    struct import import = {.is_for_saving = true};
    if (arguments->operands.count != 2)
        return REFUSE(error, "give the map to read, and then the file to write");
    const char *input = arguments->operands.items[0];
    if (!cli_import(arguments, input, &room, &import, error))
        return EXIT_BAD_INPUT;
    bool written = clean(arguments, &room, error) && write_output(arguments, &room, error);
    if (written && import.left_out[0])
        cli_note("left out of %s: %s", input, import.left_out);
    room_free(&room);
    return written ? EXIT_OK : EXIT_BAD_INPUT;
}

const struct subcommand convert_subcommand = {
    .name = "convert",
    .operands = "MAP FILE",
    .brief = "change a map's format",
    .summary = "Clean a map, or write it as .room, .map, .scen, ROS .yaml, .csv, a C array, a web "
               "page, and more",
    .example = "convert flat flat.yaml --resolution 0.05",
    .options = {&map_output_options, &practice_option, &cleaning_options, ALL_ROOM_OPTIONS},
    .own = {&map_output_options, &practice_option, &cleaning_options},
    .also = "legend invert resolution radius from to heading",
    .run = convert,
};
