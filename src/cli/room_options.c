/* Loads the map named on the command line, and applies the options that change the room. */
#include "cli/cli.h"

#include "agents/roster.h"
#include "base/progress.h"
#include "base/text.h"
#include "files/map_file.h"
#include "formats/mapf/moving_ai.h"
#include "map/measure.h"
#include "map/tuning.h"
#include "search/arm/configurations.h"
#include "search/room_settings.h"

const struct option_group room_options = {"Room (these override the file)", room_settings};

const struct option_group import_options = {"Reading a map", import_settings};
const struct option_group tuning_options = {"Particular algorithms", tuning_settings};
const struct option_group world_options = {"Metres", world_settings};

/* These options are parsed after the map is loaded, because values in metres need its scale. */
struct end_choice {
    char from[64], to[64], radius[64], via[64];
};

static const struct setting end_settings[] = {
    {"from",
     "Put A here: column and row from 0 at the top left, or metres, as in 1.5m,-2m; none removes "
     "it",
     SETTING_TEXT, offsetof(struct end_choice, from), .high = 63, .placeholder = "X,Y",
     .synonyms = "start"},
    {"to", "Put B here", SETTING_TEXT, offsetof(struct end_choice, to), .high = 63,
     .placeholder = "X,Y", .synonyms = "goal"},
    {"via", "Stop here on the way; repeat it for more, in order, or give none", SETTING_TEXT,
     offsetof(struct end_choice, via), .high = 63, .placeholder = "X,Y", .repeats = true,
     .synonyms = "through waypoint"},
    {"radius", "Keep a round robot of this radius clear of the walls", SETTING_TEXT,
     offsetof(struct end_choice, radius), .high = 63, .placeholder = "METRES"},
    {0},
};

const struct option_group end_options = {"Start and goal", end_settings};

static const struct setting base_setting[] = {
    {"base", "Stand the arm on this cell; --from and --to then take poses, such as 90deg,0deg",
     SETTING_TEXT, .high = 63, .placeholder = "X,Y"},
    {0},
};

const struct option_group arm_options = {"A robot arm", arm_settings};
const struct option_group base_option = {NULL, base_setting};

const struct option_group scheme_options = {"The marking scheme", scheme_settings};
const struct option_group notation_options = {"A course's own notation", notation_settings};
const struct option_group drift_options = {"The drifting robot", drift_settings};
const struct option_group seed_option = {"Chance", seed_settings};

struct roster_choice {
    char scenario[TEXT_PATH_SIZE];
    int count;
};

static const struct setting roster_settings[] = {
    {"scen", "Take the agents from a Moving AI scenario", SETTING_TEXT,
     offsetof(struct roster_choice, scenario), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {"n",
     "Take its first N agents; without --scen, the map's first N, or N at random if it has none",
     SETTING_NUMBER, offsetof(struct roster_choice, count), .low = 1, .high = ROOM_MOST_AGENTS},
    {0},
};

const struct option_group roster_options = {"Agents", roster_settings};
const struct option_group crowd_options = {NULL, crowd_settings};

void cli_doubt_scenario(const char *scenario, const struct room *room, const char *map)
{
    char named[TEXT_PATH_SIZE];
    if (scenario_is_for_other_map(scenario, room, map, named))
        cli_note("%s was made for another map of the same size, %s", scenario, named);
}

bool cli_take_scenario(const struct arguments *arguments, struct room *room, const char *scenario,
                       int count, struct error *error)
{
    /* Warn before loading the rows, since a wrong map may be the reason why a row is rejected. */
    cli_doubt_scenario(scenario, room,
                       arguments->operands.count > 0 ? arguments->operands.items[0] : "-");
    return scenario_load_agents(room, scenario, count, error);
}

bool cli_take_own_agents(const struct arguments *arguments, struct room *room, int count,
                         struct error *error)
{
    const char *map = arguments->operands.count > 0 ? arguments->operands.items[0] : "";
    if (room->agents.count > 0)
        return true;
    const struct map_format *format = map_format_of(map);
    return format->load_agents ? format->load_agents(room, map, count, error) : true;
}

static bool choose_agents(const struct arguments *arguments, struct room *room, struct error *error)
{
    struct roster_choice choice = {.count = SCENARIO_ALL_ROWS};
    struct rng rng = {(uint64_t)room->seed};
    if (!arguments_apply(arguments, &roster_options, &choice, error))
        return false;
    if (choice.scenario[0])
        return cli_take_scenario(arguments, room, choice.scenario, choice.count, error);
    if (choice.count == SCENARIO_ALL_ROWS)
        return true;
    if (!cli_take_own_agents(arguments, room, choice.count, error))
        return false;
    if (room->agents.count == 0)
        return roster_scatter(room, choice.count, &rng, error);
    if (choice.count > room->agents.count)
        return FAIL(error, "-n %d is too large: the map has only %d agent%s", choice.count,
                    room->agents.count, text_plural(room->agents.count));
    room->agents.count = choice.count;
    return true;
}

/* Agents have their own setting for moves, but users expect --moves to apply to them too. */
static bool adjust_crowd(const struct arguments *arguments, struct room *room, struct error *error)
{
    bool has_agents = room->agents.count > 0 || arguments_have(arguments, "scen") ||
                      arguments_have(arguments, "n") || arguments_have(arguments, "replay");
    if (has_agents && arguments_have(arguments, "moves"))
        room->crowd.moves = room->rules.moves;
    return arguments_apply(arguments, &crowd_options, room, error) &&
           choose_agents(arguments, room, error);
}

/* Stops given with --via replace the stops in the file. */
static bool place_stops(const struct arguments *arguments, struct room *room, struct error *error)
{
    if (arguments_have(arguments, "via"))
        room->stop_count = 0;
    for (int i = 0; i < arguments->options.count; i++) {
        const struct given_option *option = &arguments->options.items[i];
        struct point cell;
        bool in_metres;
        if (text_equal(option->setting->name, "via") && !text_equal(option->value, "none") &&
            (!measure_parse_cell(room, option->value, &cell, &in_metres, error) ||
             !room_add_stop(room, cell, error)))
            return FAIL_WITHIN(error, "--via: ");
    }
    return true;
}

static bool place_end(struct room *room, const char *text, bool is_goal, struct error *error)
{
    struct point *pose = is_goal ? &room->arm.goal : &room->arm.start;
    bool in_metres;
    if (!is_goal && text_equal(text, "none")) {
        room->start = *pose = NOWHERE;
        return true;
    }
    if (room_has_arm(room))
        return arm_parse_pose(text, pose, error);
    return arm_names_pose(text)
               ? FAIL(error, "a pose needs an arm, such as --arm 4,3")
               : measure_parse_cell(room, text, is_goal ? &room->goal : &room->start, &in_metres,
                                    error);
}

static bool place_base(const struct arguments *arguments, struct room *room, struct error *error)
{
    char base[64] = "";
    bool in_metres;
    if (!arguments_apply(arguments, &base_option, base, error) || !room_settle_arm(room, error))
        return false;
    for (int i = 0; i < arguments->options.count && !room_has_arm(room); i++) {
        const struct given_option *option = &arguments->options.items[i];
        if ((option->group == &arm_options || option->group == &base_option) &&
            !text_equal(option->setting->name, "arm"))
            return FAIL(error, "--%s needs an arm, such as --arm 4,3", option->setting->name);
    }
    return !arguments_have(arguments, "base") ||
           (measure_parse_cell(room, base, &room->arm.base, &in_metres, error) &&
            grid_check_standing(&room->grid, USUAL_NOTATION, room->arm.base, "the base", error)) ||
           FAIL_WITHIN(error, "--base: ");
}

/* A file may hold a pose that a later wall has blocked, but an option may not give one. */
static bool check_arm(const struct arguments *arguments, struct room *room, struct error *error)
{
    struct configurations space;
    if (!room_settle_arm(room, error))
        return false;
    if (!room_has_arm(room) ||
        !(arguments_have(arguments, "from") || arguments_have(arguments, "to") ||
          arguments_have(arguments, "arm")))
        return true;
    bool is_usable = configurations_map(&space, room)
                         ? !space.problem.text[0] || FAIL(error, "%s", space.problem.text)
                         : FAIL_UNFINISHED(error);
    configurations_free(&space);
    return is_usable;
}

static bool place_ends(const struct arguments *arguments, struct room *room, struct error *error)
{
    struct end_choice choice = {"", "", "", ""};
    int inflate = room->rules.inflate;
    if (!arguments_apply(arguments, &end_options, &choice, error) ||
        !place_base(arguments, room, error))
        return false;
    if (arguments_have(arguments, "from") && !place_end(room, choice.from, false, error))
        return FAIL_WITHIN(error, "--from: ");
    if (arguments_have(arguments, "to") && !place_end(room, choice.to, true, error))
        return FAIL_WITHIN(error, "--to: ");
    if (arguments_have(arguments, "radius") && !measure_set_radius(room, choice.radius, error))
        return FAIL_WITHIN(error, "--radius: ");
    if (arguments_have(arguments, "inflate"))
        room->rules.inflate = inflate;
    return place_stops(arguments, room, error) &&
           (!point_is_placed(room->start) ||
            grid_check_standing(&room->grid, USUAL_NOTATION, room->start, "A", error)) &&
           (!point_is_placed(room->goal) ||
            grid_check_standing(&room->grid, USUAL_NOTATION, room->goal, "B", error));
}

bool cli_adjust_room(const struct arguments *arguments, struct room *room, struct error *error)
{
    const struct option_group *const groups[] = {&room_options,     &tuning_options, &world_options,
                                                 &notation_options, &drift_options,  &seed_option,
                                                 &scheme_options,   &arm_options};
    double resolution = room->world.resolution;
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (!arguments_apply(arguments, groups[i], room, error))
            return false;
    if (arguments_have(arguments, "neighbours") && !arguments_have(arguments, "moves"))
        tuning_imply_moves(&room->tuning, &room->rules);
    if (!world_is_known(&room->world))
        room->rules.radius = 0;
    else if (resolution > 0 && resolution != room->world.resolution)
        cli_note("--resolution keeps the cells, so this map of %g m becomes %g m wide; to change "
                 "their size and keep the world's, use convert with --resample",
                 room->grid.width * resolution, room->grid.width * room->world.resolution);
    return place_ends(arguments, room, error) && adjust_crowd(arguments, room, error) &&
           check_arm(arguments, room, error) &&
           (!arguments_have(arguments, "leave") || room->crowd.leave ||
            roster_check_all(room, error));
}

bool cli_read_import_options(const struct arguments *arguments, struct import *import,
                             struct error *error)
{
    struct room wanted = room_blank();
    if (!arguments_apply(arguments, &crowd_options, &wanted, error))
        return false;
    import->agents_leave = wanted.crowd.leave;
    return arguments_apply(arguments, &import_options, import, error);
}

bool cli_import(const struct arguments *arguments, const char *name, struct room *room,
                struct import *import, struct error *error)
{
    if (!cli_read_import_options(arguments, import, error) ||
        !map_import(room, name, import, error))
        return false;
    if (import->note[0])
        cli_note("%s: %s", name, import->note);
    if (cli_adjust_room(arguments, room, error))
        return true;
    room_free(room);
    return false;
}

bool cli_check_one_map(const struct arguments *arguments, struct error *error)
{
    if (arguments->operands.count == 0)
        return FAIL(error, "which map? Give a file, '-' for standard input, or 'sample'");
    return arguments->operands.count == 1 ||
           FAIL(error, "one map at a time: '%s' is one too many", arguments->operands.items[1]);
}

bool cli_load_room(const struct arguments *arguments, struct room *room, struct error *error)
{
    struct import import = {0};
    progress_step(0, 1, "reading the map");
    return cli_check_one_map(arguments, error) &&
           cli_import(arguments, arguments->operands.items[0], room, &import, error);
}

bool cli_refuse_arm(const struct room *room, struct error *error)
{
    return !room_has_arm(room) ||
           FAIL(error, "that makes no sense for an arm; use solve, picture, movie or the editor");
}

bool cli_check_route(const struct room *room, struct error *error)
{
    if (!cli_refuse_arm(room, error))
        return false;
    if (room_check_ends(&room->grid, room->rules.unknown, room->start, room->goal, error))
        return true;
    if (!point_is_placed(room->start) || !point_is_placed(room->goal))
        TEXT_APPEND(error->text, ": write A and B in the map, or give --from X,Y and --to X,Y");
    return false;
}

bool cli_load_route(const struct arguments *arguments, struct room *room, struct error *error)
{
    if (!cli_load_room(arguments, room, error))
        return false;
    if (cli_check_route(room, error))
        return true;
    room_free(room);
    return false;
}

bool cli_load_single_leg(const struct arguments *arguments, struct room *room, struct error *error)
{
    if (!cli_load_route(arguments, room, error))
        return false;
    if (room->stop_count > 0 || room->rules.smooth)
        cli_note("a sheet asks for the way from A to B, so it has no stops and no smoothing");
    return true;
}
