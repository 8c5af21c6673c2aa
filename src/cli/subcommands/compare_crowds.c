/* wavefront compare for agents: each entry is a solver, or a set of settings for the crowd. */
#include "cli/cli.h"

#include <string.h>

#include "base/progress.h"
#include "cli/progress_bar.h"
#include "formats/text/json.h"
#include "term/signals.h"

static void put_row(struct json *json, const char *name, const struct crowd_outcome *outcome)
{
    json_open(json, NULL, JSON_BRACES);
    json_put_text(json, "name", name);
    json_put_text(json, "status", outcome->status);
    json_put_count(json, "sum_of_costs", outcome->cost);
    json_put_count(json, "lower_bound", outcome->lower_bound);
    json_put_truth(json, "optimal", outcome->is_optimal);
    json_put_count(json, "makespan", outcome->is_solved ? outcome->solution.makespan : -1);
    json_put_count(json, "waits", outcome->waits);
    json_close(json);
}

static void print_row(const char *name, int name_width, const struct crowd_outcome *outcome)
{
    const long counts[] = {outcome->cost, outcome->lower_bound,
                           outcome->is_solved ? outcome->solution.makespan : -1, outcome->waits};
    printf("%-*s  %-11s", name_width, name, outcome->status);
    for (int i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] >= 0)
            printf(" %12ld", counts[i]);
        else
            printf(" %12s", "-");
    }
    puts(outcome->is_optimal ? "  optimal" : "");
    fflush(stdout);
}

enum exit_status cli_compare_crowds(const struct arguments *arguments, const struct room *room,
                                    const char *const *entries, int count, struct error *error)
{
    struct fleet_limits limits = default_fleet_limits;
    enum exit_status status = EXIT_NO_PATH;
    bool wants_json = false;
    int name_width = (int)strlen("crowd");
    for (int i = 0; i < count; i++) {
        if (!crowd_entry_check(entries[i], room, error))
            return EXIT_BAD_INPUT;
        name_width = max(name_width, (int)strlen(entries[i]));
    }
    if (!arguments_apply(arguments, &fleet_options, &limits, error) ||
        !arguments_apply(arguments, &json_option, &wants_json, error) ||
        !signals_catch_interruption(error))
        return EXIT_BAD_INPUT;

    struct json json = wants_json ? json_begin_list(stdout, "results") : (struct json){0};
    if (!wants_json)
        printf("%-*s  %-11s %12s %12s %12s %12s\n", name_width, "crowd", "status", "sum of costs",
               "lower bound", "makespan", "waits");
    for (int i = 0; i < count; i++) {
        struct progress progress;
        struct crowd_outcome outcome;
        progress_begin(&progress, progress_bar_solver_watcher(!wants_json));
        bool has_run = crowd_entry_run(entries[i], room, limits, &outcome, error);
        progress_end(&progress);
        if (!has_run)
            return EXIT_BAD_INPUT;
        if (wants_json)
            put_row(&json, entries[i], &outcome);
        else
            print_row(entries[i], name_width, &outcome);
        status = outcome.is_solved ? EXIT_OK : status;
        solution_free(&outcome.solution);
    }
    return !wants_json || json_end(&json, error) ? status : EXIT_BAD_INPUT;
}
