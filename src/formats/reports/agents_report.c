#include "formats/reports/agents_report.h"

#include "base/text.h"
#include "formats/text/json.h"

bool crowd_report_success(const struct run *run)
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

void crowd_report_text(const struct run *run, FILE *stream)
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

void fleet_report_text(const struct room *room, const struct fleet_result *result, FILE *stream)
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

bool crowd_report_json(const struct run *run, FILE *stream, struct error *error)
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

bool fleet_report_json(const struct room *room, const struct fleet_result *result, FILE *stream,
                       struct error *error)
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
