/* wavefront compare: several algorithms, or rules, on one room. */
#include "cli/cli.h"

#include <math.h>
#include <string.h>

#include "base/progress.h"
#include "formats/mapf/moving_ai.h"
#include "formats/reports/report.h"
#include "formats/text/json.h"
#include "search/comparison_entry.h"
#include "search/journey.h"

struct table {
    const char *const *entries; /* NULL to compare the first FIRST_ALGORITHMS algorithms */
    int count;
    bool json;
    int name_width, status_width;
};

static const char *comparison_entry_at(const struct table *table, int row)
{
    return table->entries ? table->entries[row] : algorithm_name(row);
}

static void put_json_row(struct json *json, const struct search *search, const char *name)
{
    bool found = search->outcome == OUTCOME_FOUND;
    json_open(json, NULL, JSON_BRACES);
    json_put_text(json, "name", name);
    json_put_text(json, "status", report_status(search));
    json_put_count(json, "visited", search->visited);
    json_put_count(json, "steps", found ? path_steps(&search->path) : -1);
    json_put_real(json, "cost", found ? search->measures.cost : NAN, JSON_MEASURED);
    json_close(json);
}

static void print_row(const struct table *table, const struct search *search, int row)
{
    if (row == 0)
        printf("%-*s  %-*s %8s %8s %10s\n", table->name_width, "algorithm", table->status_width,
               "status", "visited", "steps", "cost");
    printf("%-*s  %-*s %8d ", table->name_width, comparison_entry_at(table, row),
           table->status_width, report_status(search), search->visited);
    if (search->outcome == OUTCOME_FOUND)
        printf("%8d %10.2f\n", path_steps(&search->path), search->measures.cost);
    else
        printf("%8s %10s\n", "-", "-");
}

static enum exit_status print_table(const struct table *table, const struct room *room,
                                    struct error *error)
{
    enum exit_status status = EXIT_NO_PATH;
    struct json json = table->json ? json_begin_list(stdout, "results") : (struct json){0};
    for (int row = 0; row < table->count; row++) {
        const char *entry = comparison_entry_at(table, row);
        struct room variant = *room;
        struct journey journey;
        comparison_entry_apply(entry, &variant, error); /* read_table has checked it */
        progress_step(row, table->count, "planning");
        bool has_run = journey_run(&journey, &variant, KEEP_PATH);
        if (has_run && table->json)
            put_json_row(&json, &journey.whole, entry);
        else if (has_run)
            print_row(table, &journey.whole, row);
        status = journey.whole.outcome == OUTCOME_FOUND ? EXIT_OK : status;
        journey_free(&journey);
        if (!has_run)
            return REFUSE_NO_MEMORY(error);
    }
    if (table->json)
        return json_end(&json, error) ? status : EXIT_BAD_INPUT;
    return status;
}

static bool read_table(const struct arguments *arguments, struct table *table, struct error *error)
{
    *table = (struct table){.count = FIRST_ALGORITHMS,
                            .name_width = strlen("algorithm"),
                            .status_width = strlen("unreachable")};
    if (arguments->operands.count > 1) {
        table->entries = &arguments->operands.items[1];
        table->count = arguments->operands.count - 1;
    }
    for (int i = 0; i < table->count; i++) {
        if (!comparison_entry_apply(comparison_entry_at(table, i), &(struct room){0}, error))
            return false;
        if (strstr(comparison_entry_at(table, i), "potential"))
            table->status_width = strlen("local-minimum");
        table->name_width = max(table->name_width, (int)strlen(comparison_entry_at(table, i)));
    }
    return arguments_apply(arguments, &json_option, &table->json, error);
}

static enum exit_status compare_crowds(const struct arguments *arguments,
                                       const struct arguments *map_only, struct error *error)
{
    struct room room;
    if (!cli_load_room(map_only, &room, error))
        return EXIT_BAD_INPUT;
    enum exit_status status = EXIT_BAD_INPUT;
    if (cli_refuse_arm(&room, error) &&
        cli_take_own_agents(map_only, &room, SCENARIO_ALL_ROWS, error))
        status = cli_compare_crowds(arguments, &room, &arguments->operands.items[1],
                                    arguments->operands.count - 1, error);
    room_free(&room);
    return status;
}

static enum exit_status compare(const struct arguments *arguments, struct error *error)
{
    struct table table;
    struct room room;
    struct arguments map_only = *arguments;
    map_only.operands.count = min(1, arguments->operands.count);
    for (int i = 1; i < arguments->operands.count; i++)
        if (comparison_entry_is_for_agents(arguments->operands.items[i]))
            return compare_crowds(arguments, &map_only, error);
    if (!read_table(arguments, &table, error) || !cli_load_route(&map_only, &room, error))
        return EXIT_BAD_INPUT;
    enum exit_status status = print_table(&table, &room, error);
    room_free(&room);
    return status;
}

const struct subcommand compare_subcommand = {
    .name = "compare",
    .operands = "MAP [ALGO,RULE=VALUE]...",
    .brief = "compare planners",
    .summary = "Print the cells visited and the path's cost for each algorithm, or with settings "
               "of agents, such as depth=8 or solver=cbs, what each crowd achieves",
    .example = "compare swamp dijkstra astar",
    .options = {MAP_OPTIONS, &end_options, &roster_options, &crowd_options, &seed_option,
                &fleet_options, &json_option},
    .own = {&json_option},
    .also = "moves corners from to inflate scen n time",
    .run = compare,
};
