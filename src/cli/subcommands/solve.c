/* wavefront solve: the planner without a screen. */
#include "cli/cli.h"

#include "base/progress.h"
#include "formats/reports/route_files.h"
#include "search/arm/configurations.h"
#include "search/journey.h"

struct output {
    bool field, directions, waypoints, summary, expansions, json;
    bool has_route;
    enum route_format route;
    enum values values;
};

static const struct setting output_settings[] = {
    {"field", "Print the numbers alone; with --full, a room needs no A", SETTING_SWITCH,
     .offset = offsetof(struct output, field)},
    {"values", "Print this value in each closed cell: g, h, f or its place in the order",
     SETTING_CHOICE, offsetof(struct output, values), .choices = value_words},
    {"directions", "Print turn-by-turn instructions alone", SETTING_SWITCH,
     .offset = offsetof(struct output, directions)},
    {"waypoints", "Print where the path starts, turns and ends, in metres, alone", SETTING_SWITCH,
     .offset = offsetof(struct output, waypoints)},
    {"route", "Print the route for a robot alone, in metres or a maze's squares", SETTING_CHOICE,
     offsetof(struct output, route), .choices = route_format_words},
    {"summary", "Print the path's length, without the room", SETTING_SWITCH,
     .offset = offsetof(struct output, summary)},
    {"expansions", "Print each closed cell in turn, with its g, h, f and parent", SETTING_SWITCH,
     .offset = offsetof(struct output, expansions)},
    {0},
};

static const struct option_group output_options = {"Output of solve", output_settings};

static enum exit_status report(const struct search *search, struct output output, bool has_stops,
                               struct error *error)
{
    progress_step(0, 1, "writing");
    if (output.json) {
        if (!report_json(search, output.expansions, stdout, error))
            return EXIT_BAD_INPUT;
    } else if (output.field) {
        report_field(search, output.values, stdout);
    } else if (output.directions) {
        report_directions(search, stdout);
    } else if (output.waypoints) {
        report_waypoints(search, stdout);
    } else if (output.has_route) {
        if (search->outcome == OUTCOME_FOUND &&
            !route_file_write(&(struct route_file){search, output.route}, stdout, error))
            return EXIT_BAD_INPUT;
    } else if (output.expansions) {
        report_expansions(search, stdout);
    } else if (output.summary) {
        report_summary(search, stdout);
    } else if (!report_text(search, !has_stops, output.values, stdout)) {
        return REFUSE_NO_MEMORY(error);
    }

    bool is_bare = !output.json && (output.field || output.directions || output.waypoints ||
                                    output.expansions || output.has_route);
    if (is_bare && search->warning[0])
        cli_note("%s", search->warning);
    if (search->outcome == OUTCOME_FOUND)
        return EXIT_OK;
    if (is_bare)
        error_set(error, "no path: %s", search->reason.text);
    notation_rename_ends(search->notation, error->text);
    return EXIT_NO_PATH;
}

static bool read_output(const struct arguments *arguments, struct output *output,
                        struct error *error)
{
    if (!arguments_apply(arguments, &output_options, output, error) ||
        !arguments_apply(arguments, &json_option, &output->json, error))
        return false;
    output->has_route = arguments_have(arguments, "route");
    if ((output->field || output->has_route) && output->json)
        return FAIL(error, "choose %s or --json, not both", output->field ? "--field" : "--route");
    return output->field + output->directions + output->waypoints + output->summary +
                   output->expansions + output->has_route <=
               1 ||
           FAIL(error, "choose one of --field, --directions, --waypoints, --route, --summary and "
                       "--expansions");
}

/* Without A, the numbers spread from B over the whole room. */
static enum exit_status print_transform(const struct room *room, struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    struct search search;
    if (!algorithm_numbers_walls(algorithm) && room->rules.algorithm != algorithm_row("dijkstra"))
        return REFUSE(error, "%s needs A; the wave and Dijkstra can do without it",
                      algorithm->title);
    if (!search_run(&search, room, KEEP_VALUES))
        return REFUSE_NO_MEMORY(error);
    bool printed =
        space_can_stand(&search.space, room->goal) || FAIL(error, "the robot cannot stand on B");
    if (printed && algorithm->examination)
        printed = report_distances(&search, stdout) || FAIL_NO_MEMORY(error);
    else if (printed)
        report_field(&search, VALUES_AUTO, stdout);
    search_free(&search);
    return printed ? EXIT_OK : EXIT_BAD_INPUT;
}

static bool check_request(const struct room *room, struct output output, struct error *error)
{
    const struct algorithm *algorithm = algorithm_at(room->rules.algorithm);
    if (output.waypoints && !world_is_known(&room->world))
        return FAIL(error, "waypoints are in metres, and this map has no scale; give --resolution");
    if ((output.expansions || output.values != VALUES_AUTO) && !algorithm->examination)
        return FAIL(error, "%s has no %s; give --algo astar, dijkstra, greedy, bfs or dfs",
                    algorithm->title, output.expansions ? "table of expansions" : "such values");
    return room->stop_count == 0 ||
           !(output.field || output.expansions || output.values != VALUES_AUTO) ||
           FAIL(error,
                "each leg has numbers of its own; give --via none, and --from and --to for one");
}

static enum exit_status print_route(const struct room *room, struct output output,
                                    struct error *error)
{
    struct search search = {0};
    struct journey journey = {0};
    bool is_journey = room_has_journey(room);
    enum exit_status status =
        (is_journey ? journey_run(&journey, room, KEEP_VALUES)
                    : search_run(&search, room, KEEP_VALUES))
            ? report(is_journey ? &journey.whole : &search, output, room->stop_count > 0, error)
            : REFUSE_NO_MEMORY(error);
    journey_free(&journey);
    search_free(&search);
    return status;
}

static enum exit_status report_arm(const struct search *search, struct output output,
                                   struct error *error)
{
    if (search->outcome == OUTCOME_BAD_ENDS)
        return REFUSE(error, "%s; give the poses as in --from 0deg,0deg --to 90deg,0deg",
                      search->reason.text);
    if (output.field || output.expansions)
        return report(search, output, false, error);
    if (output.json && !report_arm_json(search, stdout, error))
        return EXIT_BAD_INPUT;
    if (!output.json && !output.summary)
        report_poses(search, stdout);
    if (!output.json)
        report_arm_summary(search, stdout);
    return search->outcome == OUTCOME_FOUND ? EXIT_OK : EXIT_NO_PATH;
}

static enum exit_status print_poses(const struct room *room, struct output output,
                                    struct error *error)
{
    struct configurations space;
    enum exit_status status = EXIT_BAD_INPUT;
    if (output.directions || output.waypoints || output.has_route)
        return REFUSE(error, "an arm does not drive; solve prints its angles, and so does --json");
    if ((output.expansions && output.json) || (output.values != VALUES_AUTO && !output.field))
        return REFUSE(error, "for an arm, --values needs --field, and --expansions has no JSON");
    if (!check_request(room, output, error))
        return EXIT_BAD_INPUT;
    if (!configurations_map(&space, room) || !configurations_search(&space, KEEP_PATH))
        error_no_memory(error);
    else if (space.problem.text[0])
        *error = space.problem;
    else
        status = report_arm(&space.search, output, error);
    configurations_free(&space);
    return status;
}

static enum exit_status solve(const struct arguments *arguments, struct error *error)
{
    struct output output = {0};
    struct room room;
    if (!read_output(arguments, &output, error) || !cli_load_room(arguments, &room, error))
        return EXIT_BAD_INPUT;

    /* JSON always uses the default notation, whatever the course's is. */
    if (output.json)
        room.notation = USUAL_NOTATION;
    const struct algorithm *algorithm = algorithm_at(room.rules.algorithm);
    for (const struct setting *setting = tuning_options.settings; setting->name; setting++)
        if (arguments_have(arguments, setting->name) &&
            !words_have_prefix(algorithm->tuned_by, setting->name))
            cli_note("--%s has no effect on %s", setting->name, algorithm->title);
    progress_step(0, 1, "planning");
    enum exit_status status = EXIT_BAD_INPUT;
    if (room_has_arm(&room))
        status = print_poses(&room, output, error);
    else if (output.field && room.rules.full && !point_is_placed(room.start) &&
             point_is_placed(room.goal))
        status = print_transform(&room, error);
    else if (cli_check_route(&room, error) && check_request(&room, output, error))
        status = print_route(&room, output, error);
    room_free(&room);
    return status;
}

const struct subcommand solve_subcommand = {
    .name = "solve",
    .operands = "MAP",
    .brief = "print the wave and path",
    .summary = "Print the numbered room, the path and its length",
    .example = "solve sample --moves 4",
    .options = {MAP_OPTIONS, &end_options, &arm_options, &base_option, &notation_options,
                &output_options, &json_option},
    .own = {&output_options, &json_option},
    .also = "algo moves corners from to via inflate radius smooth",
    .run = solve,
};
