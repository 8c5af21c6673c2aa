/* wavefront verify: checks another solver's plan, or a robot's path. */
#include "cli/cli.h"

#include <math.h>

#include "agents/audit.h"
#include "base/progress.h"
#include "formats/plans/plan_terms.h"
#include "formats/text/json.h"
#include "map/tuning.h"
#include "search/search.h"

enum {
    DECIMALS = 6
};

struct request {
    char scenario[TEXT_PATH_SIZE];
};

static const struct setting verify_settings[] = {
    {"scen", "Hold the plan to the starts and goals of this scenario's first rows", SETTING_TEXT,
     offsetof(struct request, scenario), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {0}};
static const struct option_group verify_options = {"Verifying", verify_settings};

struct verdict {
    struct room room;
    struct plan plan;
    bool is_robot;
    findings_t findings;      /* the first fault, if any */
    bool is_valid_transposed; /* invalid as read, but valid with rows and columns swapped */
    struct measures own;      /* this and the next two are set for a robot's valid path */
    double best_cost;
    int fewest_steps;
};

static const struct finding *fault_of(const struct verdict *verdict)
{
    return verdict->findings.count > 0 ? verdict->findings.items : NULL;
}

static int line_of(const struct verdict *verdict, const struct finding *fault)
{
    return plan_line_of(&verdict->plan, fault->blame.agents[1], fault->tick);
}

static bool is_cheapest(const struct verdict *verdict)
{
    static const double rounding = 1e-6;
    return verdict->own.cost <= verdict->best_cost + rounding;
}

static bool has_ends(const struct verdict *verdict)
{
    struct agent_task first = verdict->room.agents.items[0];
    return point_is_placed(first.start) && point_is_placed(first.goal);
}

static bool print_json(const struct verdict *verdict, struct error *error)
{
    const struct solution *plan = &verdict->plan.solution;
    const struct finding *fault = fault_of(verdict);
    struct json json = json_begin(stdout, JSON_BRACES);
    json_put_text(&json, "status", fault ? "invalid" : "valid");
    json_put_count(&json, "agents", plan->paths.count);
    json_put_count(&json, "sum_of_costs", solution_totals(plan).cost);
    json_put_count(&json, "makespan", plan->makespan);
    if (!fault) {
        json_put_null(&json, "fault");
        if (verdict->is_robot) {
            json_put_count(&json, "steps", verdict->own.steps);
            json_put_count(&json, "fewest_steps", verdict->fewest_steps);
            json_put_real(&json, "cost", verdict->own.cost, DECIMALS);
            json_put_real(&json, "best_cost", verdict->best_cost, DECIMALS);
        }
        return json_end(&json, error);
    }
    const struct blame *blame = &fault->blame;
    json_open(&json, "fault", JSON_BRACES);
    json_put_count(&json, "tick", fault->tick);
    json_put_point(&json, "cell", blame->at);
    json_open(&json, "agents", JSON_SQUARE);
    json_put_count(&json, NULL, blame->agents[0] + 1);
    if (blame->agents[1] != blame->agents[0])
        json_put_count(&json, NULL, blame->agents[1] + 1);
    json_close(&json);
    json_put_text(&json, "message", fault->words);
    json_put_count(&json, "line", line_of(verdict, fault));
    return json_end(&json, error);
}

static void print_comparison(const struct verdict *verdict)
{
    int steps = verdict->own.steps;
    printf("The path takes %d step%s and costs %.2f, ", steps, text_plural(steps),
           verdict->own.cost);
    if (is_cheapest(verdict))
        puts("which is the best.");
    else if (verdict->best_cost == 0)
        puts("but it ends where it begins.");
    else
        printf("%.1f%% more than the best, %.2f.%s\n",
               100 * (verdict->own.cost / verdict->best_cost - 1), verdict->best_cost,
               steps == verdict->fewest_steps ? " No path has fewer steps." : "");
}

static void print_text(const struct verdict *verdict)
{
    const struct solution *plan = &verdict->plan.solution;
    const struct finding *fault = fault_of(verdict);
    if (fault) {
        printf("Invalid: %s.\nThat is line %d of the file. Here, cells are %s and agents count "
               "from 1.\n",
               fault->words, line_of(verdict, fault), notation_pattern(verdict->room.notation));
        if (verdict->is_valid_transposed)
            puts("It is valid if its cells are (row, column); --row-first reads them so.");
        return;
    }
    printf("Valid: %d agent%s, sum of costs %ld, makespan %d.\n", plan->paths.count,
           text_plural(plan->paths.count), solution_totals(plan).cost, plan->makespan);
    if (verdict->is_robot)
        print_comparison(verdict);
    if (!has_ends(verdict))
        printf("Starts and goals were not checked; %s.\n",
               verdict->is_robot ? "--from and --to give them" : "--scen FILE gives them");
}

static bool take_agents(const struct arguments *arguments, const char *scenario,
                        struct verdict *verdict, struct error *error)
{
    struct room *room = &verdict->room;
    int count = verdict->plan.solution.paths.count;
    bool is_scenario_row = scenario[0] && verdict->plan.kind == PLAN_PATH;
    /* A plan for agents takes --moves too. */
    if (arguments_have(arguments, "moves"))
        room->crowd.moves = room->rules.moves;
    if (scenario[0] ? !cli_take_scenario(arguments, room, scenario, count, error)
                    : !cli_take_own_agents(arguments, room, count, error))
        return false;
    if (is_scenario_row) {
        room->start = room->agents.items[0].start;
        room->goal = room->agents.items[0].goal;
    }
    verdict->is_robot = plan_is_for_robot(&verdict->plan, room);
    if (!verdict->is_robot &&
        (arguments_have(arguments, "from") || arguments_have(arguments, "to")))
        cli_note("--from and --to are for one robot, and have no effect on a plan for agents");
    return plan_set_terms(&verdict->plan, room, error) &&
           (room->agents.count == count ||
            FAIL(error, "the plan has %d agent%s, but the map has %d", count, text_plural(count),
                 room->agents.count));
}

static bool load(const struct arguments *arguments, struct verdict *verdict, struct error *error)
{
    struct import import = {0};
    struct request request = {0};
    if (arguments->operands.count != 2)
        return FAIL(error, "give the map, and then the plan");
    if (!arguments_apply(arguments, &verify_options, &request, error) ||
        !cli_import(arguments, arguments->operands.items[0], &verdict->room, &import, error) ||
        !cli_refuse_arm(&verdict->room, error) ||
        !plan_load(&verdict->plan, arguments->operands.items[1], &verdict->room, error))
        return false;
    /* A path is read in the course's notation. The solvers' formats have one of their own. */
    if (verdict->plan.kind < PLAN_PATHS && !verdict->plan.says_order &&
        arguments_have(arguments, "row-first") && verdict->room.notation.row_first)
        plan_transpose(&verdict->plan);
    return take_agents(arguments, request.scenario, verdict, error);
}

/* Measures a path. A wait does not count as a step, and costs nothing. */
static struct measures measure_path(const path_t *path, const struct room *room)
{
    struct step_costs costs = tuning_step_costs(&room->tuning);
    struct measures measures = {0};
    for (int step = 0; step < path_steps(path); step++) {
        if (point_equal(path->items[step], path->items[step + 1]))
            continue;
        measures.steps++;
        measures.cost +=
            cell_cost(grid_get(&room->grid, path->items[step + 1])) *
            (direction_is_diagonal(path_direction(path, step)) ? costs.diagonal : costs.straight);
    }
    return measures;
}

/* This function and the next three return false only when memory runs out. */

static bool measure_best(const struct verdict *verdict, const char *algorithm,
                         struct measures *best)
{
    struct search search;
    struct room room = room_without_agents(&verdict->room);
    room.start = solution_at(&verdict->plan.solution, 0, 0);
    room.goal = solution_at(&verdict->plan.solution, 0, INT_MAX);
    room.rules.algorithm = algorithm_row(algorithm);
    if (!search_run(&search, &room, KEEP_PATH))
        return false;
    *best = search.measures;
    search_free(&search);
    return true;
}

static bool compare_with_best(struct verdict *verdict)
{
    struct measures cheapest;
    struct measures shortest;
    if (!measure_best(verdict, "astar", &cheapest) || !measure_best(verdict, "wave", &shortest))
        return false;
    verdict->own = measure_path(&verdict->plan.solution.paths.items[0], &verdict->room);
    verdict->best_cost = cheapest.cost;
    verdict->fewest_steps = shortest.steps;
    return true;
}

static bool try_transposed(struct verdict *verdict)
{
    findings_t findings = {0};
    plan_transpose(&verdict->plan);
    bool audited = audit_solution(&verdict->plan.solution, &verdict->room, 1, &findings);
    plan_transpose(&verdict->plan);
    verdict->is_valid_transposed = findings.count == 0;
    ARRAY_FREE(&findings);
    return audited;
}

static bool judge(struct verdict *verdict, bool may_be_row_first)
{
    if (!audit_solution(&verdict->plan.solution, &verdict->room, 1, &verdict->findings))
        return false;
    if (fault_of(verdict))
        return may_be_row_first && !verdict->plan.says_order && !verdict->plan.has_no_coordinates &&
                       verdict->plan.kind >= PLAN_PATHS
                   ? try_transposed(verdict)
                   : true;
    return verdict->is_robot ? compare_with_best(verdict) : true;
}

static enum exit_status verify(const struct arguments *arguments, struct error *error)
{
    struct verdict verdict = {.room = room_blank()};
    bool json = false;
    bool judged =
        arguments_apply(arguments, &json_option, &json, error) &&
        load(arguments, &verdict, error) &&
        (judge(&verdict, notation_is_usual(verdict.room.notation)) || FAIL_NO_MEMORY(error));
    bool valid = !fault_of(&verdict);
    if (judged && json && valid && !has_ends(&verdict))
        cli_note("starts and goals were not checked, since nothing gives them");
    if (judged && json)
        judged = print_json(&verdict, error);
    else if (judged)
        print_text(&verdict);
    ARRAY_FREE(&verdict.findings);
    plan_free(&verdict.plan);
    room_free(&verdict.room);
    return !judged ? EXIT_BAD_INPUT : valid ? EXIT_OK : EXIT_NO_PATH;
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .operands = "MAP PLAN",
    .brief = "check a path or a plan",
    .summary = "Check a robot's path or a plan for agents; exit 1 with its first fault",
    .example = "verify sample path.txt",
    .options = {&verify_options, MAP_OPTIONS, &end_options, &notation_options, &json_option},
    .own = {&verify_options, &json_option},
    .also = "moves corners row-first count-from y-axis",
    .run = verify,
};
