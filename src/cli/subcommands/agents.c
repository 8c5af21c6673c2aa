/* wavefront agents: the live crowd or the fleet solver, without a screen. */
#include <stdio.h>

#include "agents/audit.h"
#include "agents/lacam/fleet.h"
#include "agents/whca/run.h"
#include "base/folder.h"
#include "base/progress.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/progress_bar.h"
#include "formats/mapf/moving_ai.h"
#include "formats/plans/plan_file.h"
#include "formats/text/json.h"
#include "host/clock.h"
#include "term/signals.h"

/* Text and JSON reports on a crowd simulation, or on a plan from the fleet solver. */

/* True if no agents collided, and either all reached their goals or they roamed until the end. */
static bool crowd_report_success(const struct run *run)
{
    enum crowd_status status = crowd_status(&run->crowd);
    return !run->unreachable.text[0] && !run->fault.text[0] &&
           (status == CROWD_SOLVED || (status == CROWD_RUNNING && run->crowd.rules.roam));
}

static void describe(const struct run *run, char *text, size_t size)
{
    const struct crowd *crowd = &run->crowd;
    int tick = crowd->state.tick;
    char stragglers[128];
    crowd_name_stragglers(crowd, stragglers, sizeof stragglers);
    if (run->unreachable.text[0])
        text_format(text, size, "No plan: %s.", run->unreachable.text);
    else if (run->fault.text[0])
        text_format(text, size, "Collision: %s.", run->fault.text);
    else if (crowd_status(crowd) == CROWD_SOLVED)
        text_format(text, size, "Solved: every agent %s at tick %d.",
                    crowd->rules.leave ? "has left" : "is on its goal", tick);
    else if (crowd_status(crowd) != CROWD_RUNNING)
        text_format(text, size, "Deadlock at tick %d: %s cannot get home.", tick, stragglers);
    else if (crowd->rules.roam)
        text_format(text, size, "Roamed for %d tick%s.", tick, text_plural(tick));
    else
        text_format(text, size, "Timeout at tick %d: %s had yet to get home.", tick, stragglers);
}

static void crowd_report_text(const struct run *run, FILE *stream)
{
    const struct crowd *crowd = &run->crowd;
    const struct crowd_counts *counts = &crowd->state.counts;
    struct message summary;
    describe(run, summary.text, sizeof summary.text);
    fprintf(stream, "%s\nagents        %d\n", summary.text, crowd_size(crowd));
    if (crowd->rules.roam)
        fprintf(stream, "arrivals      %ld\n", counts->arrivals);
    else
        fprintf(stream,
                "home          %d\nsum of costs  %ld\nlower bound   %ld\nmakespan      %d\n",
                crowd_count_home(crowd), crowd_sum_of_costs(crowd), run_lower_bound(run),
                crowd->state.tick);
    fprintf(stream,
            "moves         %ld\nwaits         %ld\npushes        %ld\nconflicts     %ld\n"
            "collisions    %ld\n",
            counts->moves, counts->waits, counts->pushes, counts->conflicts, counts->collisions);
}

static void fleet_report_text(const struct room *room, const struct fleet_result *result,
                              FILE *stream)
{
    struct solution_totals totals = solution_totals(&result->solution);
    fprintf(stream, "%s\nagents        %d\n", result->message.text, room->agents.count);
    if (result->status == FLEET_SOLVED)
        fprintf(stream,
                "sum of costs  %ld\nlower bound   %ld\nfirst plan    %ld\nmakespan      %d\n"
                "moves         %ld\nwaits         %ld\n",
                result->cost, result->lower_bound, result->first_cost, result->solution.makespan,
                totals.moves, totals.cost - totals.moves);
    else if (result->lower_bound >= 0 && result->status != FLEET_UNSOLVABLE)
        fprintf(stream, "lower bound   %ld\n", result->lower_bound);
}

static struct json begin_json(FILE *stream, const char *status, const char *message,
                              struct point size, int agents, int home)
{
    struct json json = json_begin(stream, JSON_BRACES);
    json_put_text(&json, "status", status);
    json_put_text(&json, "message", message);
    json_put_count(&json, "width", size.x);
    json_put_count(&json, "height", size.y);
    json_put_count(&json, "agents", agents);
    json_put_count(&json, "home", home);
    return json;
}

static void put_motion(struct json *json, struct crowd_counts counts,
                       const struct solution *solution, int last_tick, bool leave)
{
    json_put_count(json, "moves", counts.moves);
    json_put_count(json, "waits", counts.waits);
    json_put_count(json, "pushes", counts.pushes);
    json_put_count(json, "conflicts", counts.conflicts);
    json_put_count(json, "collisions", counts.collisions);
    json_put_count(json, "arrivals", counts.arrivals);
    json_open(json, "paths", JSON_SQUARE);
    for (int agent = 0; agent < solution->paths.count; agent++) {
        json_open(json, NULL, JSON_SQUARE);
        for (int tick = 0; tick <= (leave ? solution->paths.items[agent].count - 1 : last_tick);
             tick++)
            json_put_point(json, NULL, solution_at(solution, agent, tick));
        json_close(json);
    }
    json_close(json);
}

/* The fleet's JSON has every key that the crowd's has. The run must have recorded its paths. */
static bool crowd_report_json(const struct run *run, FILE *stream, struct error *error)
{
    const struct crowd *crowd = &run->crowd;
    struct point size = {crowd->space.width, crowd->space.height};
    bool ran = !run->unreachable.text[0];
    struct message summary;
    describe(run, summary.text, sizeof summary.text);
    struct json json = begin_json(stream, run_status(run), summary.text, size, crowd_size(crowd),
                                  crowd_count_home(crowd));
    json_put_count(&json, "sum_of_costs", ran ? crowd_sum_of_costs(crowd) : -1);
    json_put_count(&json, "lower_bound", ran ? run_lower_bound(run) : -1);
    json_put_count(&json, "makespan", ran ? crowd->state.tick : -1);
    put_motion(&json, crowd->state.counts, &run->solution, crowd->state.tick, crowd->rules.leave);
    return json_end(&json, error);
}

static bool fleet_report_json(const struct room *room, const struct fleet_result *result,
                              FILE *stream, struct error *error)
{
    const struct solution *solution = &result->solution;
    struct solution_totals totals = solution_totals(solution);
    struct crowd_counts counts = {.moves = totals.moves, .waits = totals.cost - totals.moves};
    struct point size = {room->grid.width, room->grid.height};
    struct json json = begin_json(stream, fleet_status_name(result->status), result->message.text,
                                  size, room->agents.count, solution->paths.count);
    json_put_count(&json, "sum_of_costs", result->cost);
    json_put_count(&json, "lower_bound", result->lower_bound);
    json_put_truth(&json, "optimal",
                   result->status == FLEET_SOLVED && result->cost == result->lower_bound);
    json_put_count(&json, "first_cost", result->first_cost);
    json_put_count(&json, "makespan", result->status == FLEET_SOLVED ? solution->makespan : -1);
    put_motion(&json, counts, solution, solution->makespan, false);
    return json_end(&json, error);
}

enum {
    TICKS_UNSET = -1,
    TICKS_TO_SOLVE = 100000,
    TICKS_TO_ROAM = 1000,
};

struct request {
    enum solver solver;
    struct fleet_limits limits;
    int ticks;
    char plan[TEXT_PATH_SIZE];
    bool json;
    FILE *report; /* stdout, or stderr if the plan goes to stdout */
};

const struct option_group solver_option = {"The fleet solver", solver_settings};
const struct option_group fleet_options = {NULL, fleet_settings};

static const struct setting run_settings[] = {
    {"ticks", "Stop the live crowd at tick N; by default 100000, or 1000 when roaming",
     SETTING_NUMBER, offsetof(struct request, ticks), .high = 999999999},
    {"plan", "Write the plan, in the format of mapf-visualizer; - prints it", SETTING_TEXT,
     offsetof(struct request, plan), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {0},
};

static const struct option_group run_options = {"Running agents", run_settings};

/* Call this before printing the report, since a closed output pipe would end the program. */
static bool save_plan(const struct request *request, const struct solution *solution,
                      struct error *error)
{
    struct save_mode save_mode = {.takes_streams = true, .keeps_old = true};
    if (request->plan[0] && !plan_save(solution, request->plan, &save_mode, error))
        return false;
    cli_note_kept(&save_mode);
    return true;
}

/* Runs one tick at a time to show progress: in ticks if roaming, otherwise in agents at home. */
static bool run_in_sight(struct run *run, int ticks, bool roams, struct error *error)
{
    bool ran = true;
    for (int tick = 0;
         ran && tick < ticks && !run->unreachable.text[0] && run->crowd.state.tick == tick;
         tick++) {
        if (roams)
            progress_step(tick, ticks, "tick %d", tick);
        else
            progress_step(crowd_count_home(&run->crowd), crowd_size(&run->crowd),
                          "of the agents are home at tick %d", tick);
        ran = run_until(run, tick + 1, error);
    }
    return ran;
}

static enum exit_status run_crowd(const struct room *room, const struct request *request,
                                  struct error *error)
{
    int ticks = request->ticks != TICKS_UNSET ? request->ticks
                : room->crowd.roam            ? TICKS_TO_ROAM
                                              : TICKS_TO_SOLVE;
    struct run run;
    enum exit_status status = EXIT_BAD_INPUT;
    progress_step(0, 1, "sending a wave from each goal");
    if (run_init(&run, room, request->json || request->plan[0], error) &&
        run_in_sight(&run, ticks, room->crowd.roam, error)) {
        *error = run.unreachable;
        if (run.unreachable.text[0] || save_plan(request, &run.solution, error))
            status = crowd_report_success(&run) ? EXIT_OK : EXIT_NO_PATH;
        if (request->json)
            status = crowd_report_json(&run, stdout, error) ? status : EXIT_BAD_INPUT;
        else if (!run.unreachable.text[0])
            crowd_report_text(&run, request->report);
        if (!request->json && crowd_status(&run.crowd) == CROWD_DEADLOCK &&
            fleet_check_room(room, &(struct error){0}))
            cli_note("--solver best finds a plan if there is one");
    }
    run_free(&run);
    return status;
}

/* Checks the solver's plan independently. Returns false if it has a fault or memory runs out. */
static bool double_check(const struct room *room, const struct solution *solution,
                         struct error *error)
{
    findings_t findings = {0};
    bool sound = audit_solution(solution, room, 1, &findings)
                     ? findings.count == 0 || FAIL(error, "a bug: the solver's plan is faulty: %s",
                                                   findings.items[0].words)
                     : FAIL_NO_MEMORY(error);
    ARRAY_FREE(&findings);
    return sound;
}

static enum exit_status run_fleet(const struct room *room, const struct request *request,
                                  double began, struct error *error)
{
    struct progress progress;
    if (!fleet_check_room(room, error) || !signals_catch_interruption(error))
        return EXIT_BAD_INPUT;
    progress_begin(&progress, progress_bar_solver_watcher(true));
    struct fleet_result result =
        solver_run(request->solver, &(struct fleet_request){room, request->limits, .began = began});
    progress_end(&progress);

    bool solved = result.status == FLEET_SOLVED;
    bool sound = !solved || double_check(room, &result.solution, error);
    bool saved = sound && (!solved || save_plan(request, &result.solution, error));
    if (sound && request->json)
        saved &= fleet_report_json(room, &result, stdout, error);
    else if (sound)
        fleet_report_text(room, &result, request->report);
    solution_free(&result.solution);
    return !saved ? EXIT_BAD_INPUT : solved ? EXIT_OK : EXIT_NO_PATH;
}

static bool check_plan_output(const struct arguments *arguments, const char *path,
                              struct error *error)
{
    struct plan old = {0};
    bool is_free =
        cli_check_output(arguments, path, error) &&
        (is_stream(path) || !has_contents(path) ||
         (plan_load(&old, path, NULL, &(struct error){0}) && old.kind <= PLAN_BY_AGENT) ||
         FAIL(error, "%s exists, and is not a plan; it will not be replaced", path));
    plan_free(&old);
    return is_free;
}

static bool read_request(const struct arguments *arguments, struct request *request,
                         struct error *error)
{
    *request = (struct request){.limits = default_fleet_limits, .ticks = TICKS_UNSET};
    if (!arguments_apply(arguments, &solver_option, &request->solver, error) ||
        !arguments_apply(arguments, &fleet_options, &request->limits, error) ||
        !arguments_apply(arguments, &run_options, request, error) ||
        !arguments_apply(arguments, &json_option, &request->json, error))
        return false;
    for (const struct setting *setting = fleet_settings;
         request->solver == SOLVER_LIVE && setting->name; setting++)
        if (arguments_have(arguments, setting->name))
            return FAIL(error, "--%s is for --solver best, cbs or prioritised", setting->name);
    if (request->solver != SOLVER_LIVE && request->ticks != TICKS_UNSET)
        cli_note("--ticks has no effect with --solver %s, which plans to the end",
                 solver_settings->choices[request->solver]);
    if (request->solver == SOLVER_CBS && request->limits.threads > 1)
        cli_note("--threads has no effect with --solver cbs, which uses one");
    request->report = is_standard_output(request->plan) ? stderr : stdout;
    if (request->json && request->report == stderr)
        return FAIL(error, "the plan and the JSON cannot both be printed; the JSON has the paths");
    return !arguments_have(arguments, "plan") || check_plan_output(arguments, request->plan, error);
}

static bool check_agents(const struct room *room, const struct request *request,
                         struct error *error)
{
    for (int i = 0; request->plan[0] && i < room->agents.count; i++)
        if (room->agents.items[i].speed != SPEED_1)
            return FAIL(error,
                        "a plan file holds only agents of speed 1; --json has the paths of any");
    if (request->plan[0] && room->crowd.leave)
        return FAIL(error, "a plan file cannot say that an agent has left; --json has the paths");
    return room->agents.count > 0 ||
           FAIL(error, "the map has no agents: give --scen FILE, or -n N for N at random");
}

static enum exit_status agents(const struct arguments *arguments, struct error *error)
{
    double began = clock_seconds();
    struct request request;
    struct room room;
    if (!read_request(arguments, &request, error) || !cli_load_room(arguments, &room, error))
        return EXIT_BAD_INPUT;
    enum exit_status status = EXIT_BAD_INPUT;
    if (cli_refuse_arm(&room, error) &&
        cli_take_own_agents(arguments, &room, SCENARIO_ALL_ROWS, error) &&
        check_agents(&room, &request, error))
        status = request.solver != SOLVER_LIVE ? run_fleet(&room, &request, began, error)
                                               : run_crowd(&room, &request, error);
    room_free(&room);
    return status;
}

const struct subcommand agents_subcommand = {
    .name = "agents",
    .operands = "MAP",
    .brief = "run or solve a crowd",
    .summary = "Run or solve the agents of the map, or of a scenario, and print what they achieved",
    .example = "agents doorway --solver best",
    .options = {MAP_OPTIONS, &roster_options, &crowd_options, &seed_option, &solver_option,
                &fleet_options, &run_options, &json_option},
    .own = {&run_options, &roster_options, &solver_option, &json_option},
    .also = "time threads depth order seed",
    .run = agents,
};
