/* wavefront scen: checks the planner against the lengths that a Moving AI scenario lists. */
#include "cli/cli.h"

#include <math.h>

#include "base/progress.h"
#include "files/map_file.h"
#include "formats/mapf/moving_ai.h"
#include "formats/text/json.h"
#include "search/search.h"

/* Scenario files round their lengths, some to two decimal places. */
static const double tolerance = 0.01;

struct request {
    char map[TEXT_PATH_SIZE];
    int every;
};

static const struct setting scenario_settings[] = {
    {"map", "Run the rows on this map, not on the one that they name", SETTING_TEXT,
     offsetof(struct request, map), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {"every", "Run only the first row of every N", SETTING_NUMBER, offsetof(struct request, every),
     .low = 1, .high = LINES_MOST},
    {0},
};

static const struct option_group scenario_options = {"Scenarios", scenario_settings};

struct scenario_run {
    struct request request;
    bool json;
    struct json report; /* opened on first use, so a rejected scenario prints no JSON */
    struct room room;
    char named[TEXT_PATH_SIZE]; /* the map name that the rows give */
    int rows, faults;
};

static bool load_map(struct scenario_run *run, struct lines *lines, const struct scenario_row *row)
{
    char path[TEXT_PATH_SIZE];
    const char *given = run->request.map;
    if (run->room.grid.cells && (*given || text_equal(run->named, row->map)))
        return true;
    room_free(&run->room);
    TEXT_FORMAT(run->named, "%s", row->map);
    if (!*given && !scenario_find_map(lines, row->map, path)) {
        TEXT_APPEND(lines->error->text, "; --map names it");
        return false;
    }
    if (!map_load(&run->room, *given ? given : path, lines->error))
        return false;
    if (*given)
        cli_doubt_scenario(lines->name, &run->room, given);
    run->room.rules = (struct rules){.corners = CORNERS_AVOID, .algorithm = algorithm_row("astar")};
    return true;
}

/* Returns true if the search agrees with the row. Otherwise `fault` describes the difference. */
static bool judge(const struct search *search, const struct scenario_row *row, struct error *fault)
{
    const struct grid *grid = &search->grid;
    bool listed_unreachable = row->length == 0 && !point_equal(row->start, row->goal);
    if (search->outcome == OUTCOME_FOUND)
        return fabs(search->measures.length - row->length) <= tolerance ||
               FAIL(fault, "the length is %.4f, but %.4f is listed", search->measures.length,
                    row->length);
    if (search->outcome != OUTCOME_BAD_ENDS)
        return listed_unreachable ||
               FAIL(fault, "there is no path, but %.4f is listed", row->length);
    if (grid_contains(grid, row->start) && grid_contains(grid, row->goal) &&
        grid_get(grid, row->start) == CELL_WALL && grid_get(grid, row->goal) == CELL_WALL)
        return FAIL(fault, "it starts and ends on walls");
    return FAIL(fault, "%s", search->reason.text);
}

static struct json *report_of(struct scenario_run *run)
{
    if (!run->report.stream)
        run->report = json_begin_list(stdout, "faults");
    return &run->report;
}

static void print_fault(struct scenario_run *run, int number, const struct scenario_row *row,
                        const char *fault)
{
    if (!run->json) {
        printf("Row %d, from %d,%d to %d,%d: %s.\n", number, row->start.x, row->start.y,
               row->goal.x, row->goal.y, fault);
        return;
    }
    struct json *json = report_of(run);
    json_open(json, NULL, JSON_BRACES);
    json_put_count(json, "row", number);
    json_put_point(json, "start", row->start);
    json_put_point(json, "goal", row->goal);
    json_put_real(json, "listed", row->length, JSON_MEASURED);
    json_put_text(json, "message", fault);
    json_close(json);
}

static bool print_totals(struct scenario_run *run, struct error *error)
{
    if (!run->json) {
        printf("%d of %d rows agree.\n", run->rows - run->faults, run->rows);
        return true;
    }
    struct json *json = report_of(run);
    json_close(json);
    json_put_count(json, "rows", run->rows);
    json_put_count(json, "agree", run->rows - run->faults);
    return json_end(json, error);
}

static bool run_row(struct scenario_run *run, struct lines *lines, int number,
                    const struct scenario_row *row)
{
    struct search search;
    struct error fault;
    if (!load_map(run, lines, row) || !scenario_check_size(lines, row, &run->room))
        return false;
    run->room.start = row->start;
    run->room.goal = row->goal;
    if (!search_run(&search, &run->room, KEEP_PATH))
        return FAIL_NO_MEMORY(lines->error);
    run->rows++;
    progress_step(0, 0, "%d rows checked", run->rows);
    if (!judge(&search, row, &fault)) {
        run->faults++;
        print_fault(run, number, row, fault.text);
    }
    search_free(&search);
    return true;
}

static bool run_rows(struct scenario_run *run, const char *path, struct error *error)
{
    struct lines lines;
    struct scenario_row row;
    bool ran = lines_open_file(&lines, path, error);
    if (!ran)
        return false;
    for (int index = 0; ran && scenario_next(&lines, &row); index++)
        ran = index % run->request.every != 0 || run_row(run, &lines, index + 1, &row);
    return lines_close(&lines) && ran && (run->rows > 0 || FAIL(error, "%s has no rows", path));
}

static enum exit_status scen(const struct arguments *arguments, struct error *error)
{
    struct scenario_run run = {.request.every = 1, .room = room_blank()};
    bool ran = (arguments->operands.count == 1 ||
                FAIL(error, "give one scenario, such as arena.map.scen")) &&
               arguments_apply(arguments, &scenario_options, &run.request, error) &&
               arguments_apply(arguments, &json_option, &run.json, error) &&
               run_rows(&run, arguments->operands.items[0], error);
    room_free(&run.room);
    if (!ran)
        return EXIT_BAD_INPUT;
    if (!print_totals(&run, error))
        return EXIT_BAD_INPUT;
    return run.faults > 0 ? EXIT_NO_PATH : EXIT_OK;
}

const struct subcommand scen_subcommand = {
    .name = "scen",
    .operands = "FILE",
    .brief = "run a Moving AI scenario",
    .summary = "Run a Moving AI scenario with A*; exit 1 unless every listed length agrees",
    .example = "scen arena.map.scen",
    .options = {&scenario_options, &json_option},
    .own = {&scenario_options, &json_option},
    .run = scen,
};
