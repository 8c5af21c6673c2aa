#include "agents/comparison_entry.h"

#include <ctype.h>
#include <string.h>

#include "agents/cbs/optimal.h"
#include "agents/roster.h"
#include "agents/whca/run.h"
#include "base/progress.h"
#include "base/scan.h"
#include "host/clock.h"
#include "search/comparison_entry.h"
#include "search/room_settings.h"

enum {
    TICKS_TO_SOLVE = 10000,
    TICKS_TO_ROAM = 1000,
};

static const char *const solver_words[] = {"live", "best", "cbs", "prioritised", NULL};

const struct setting solver_settings[] = {
    {"solver",
     "Plan as the agents go (live), improve a whole plan (best), find a cheapest (cbs), or plan "
     "one agent after another (prioritised)",
     SETTING_CHOICE, .choices = solver_words},
    {0}};

struct fleet_result solver_run(enum solver solver, const struct fleet_request *request)
{
    struct fleet_request own = *request;
    own.is_prioritised = solver == SOLVER_PRIORITISED;
    return solver == SOLVER_CBS ? cbs_solve(&own, NULL) : fleet_solve(&own);
}

struct entry {
    struct room room; /* a shallow copy that shares the original's cells and agents */
    enum solver solver;
    struct fleet_limits limits;
};

/* Finds an agent setting by name. Returns NULL for others, such as those shared with searches. */
static const struct setting *find_setting(struct slice part, struct entry *entry, void **owner)
{
    const struct {
        const struct setting *table;
        void *owner;
    } tables[] = {{solver_settings, &entry->solver},
                  {fleet_settings, &entry->limits},
                  {crowd_settings, &entry->room},
                  {seed_settings, &entry->room}};
    char name[32];
    TEXT_FORMAT(name, "%.*s", (int)strcspn(part.text, "=, "), part.text);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        *owner = tables[i].owner;
        if (setting_find(tables[i].table, name))
            return setting_find(tables[i].table, name);
    }
    return NULL;
}

bool comparison_entry_is_for_agents(const char *text)
{
    struct entry entry;
    void *owner;
    for (struct slice part; scan_token(&text, ", ", &part);)
        if (find_setting(part, &entry, &owner))
            return true;
    return false;
}

static bool apply_part(struct slice part, struct entry *entry, struct error *error)
{
    char text[COMPARISON_ENTRY_SIZE];
    void *owner;
    const struct setting *setting = find_setting(part, entry, &owner);
    TEXT_FORMAT(text, "%.*s", (int)part.length, part.text);
    const char *equals = strchr(text, '=');
    if (setting)
        return setting_parse(setting, owner, equals ? equals + 1 : "on", error);
    if (text_starts_with(text, "moves="))
        return setting_parse(setting_find(crowd_settings, "agent-moves"), &entry->room, equals + 1,
                             error);
    int algorithm = entry->room.rules.algorithm;
    entry->room.rules.algorithm = -1;
    if (!comparison_entry_apply(text, &entry->room, error))
        return false;
    bool names_search = entry->room.rules.algorithm != -1;
    entry->room.rules.algorithm = algorithm;
    return !names_search ||
           FAIL(error, "an algorithm for one robot cannot be compared with agents");
}

static bool read_entry(const char *text, struct entry *entry, struct error *error)
{
    bool is_sound = strlen(text) < COMPARISON_ENTRY_SIZE || FAIL(error, "it is too long");
    const char *rest = text;
    for (struct slice part; is_sound && scan_token(&rest, ",", &part);) {
        /* A comma before a digit, as in "order=2,1", does not begin another setting. */
        while (part.text[part.length] == ',' && isdigit((unsigned char)part.text[part.length + 1]))
            part.length += 1 + strcspn(part.text + part.length + 1, ",");
        rest = part.text + part.length;
        is_sound = apply_part(part, entry, error);
    }
    is_sound = is_sound && roster_check_all(&entry->room, error) &&
               (entry->solver == SOLVER_LIVE || fleet_check_room(&entry->room, error));
    return is_sound || FAIL_WITHIN(error, "in '%s': ", text);
}

bool crowd_entry_check(const char *text, const struct room *room, struct error *error)
{
    if (room->agents.count == 0)
        return FAIL(error, "'%s' is for agents, and the room has none", text);
    return read_entry(text, &(struct entry){*room, .solver = SOLVER_LIVE}, error);
}

static bool run_live(const struct room *room, struct crowd_outcome *outcome, struct error *error)
{
    struct run run;
    int last_tick = room->crowd.roam ? TICKS_TO_ROAM : TICKS_TO_SOLVE;
    bool has_run = run_init(&run, room, true, error);
    for (int tick = 1; has_run && tick <= last_tick && tick == run.crowd.state.tick + 1 &&
                       progress_step(tick, 0, "tick %d", tick);
         tick++)
        has_run = run_until(&run, tick, error);
    if (has_run) {
        *outcome = (struct crowd_outcome){run_status(&run), .leave = run.crowd.rules.leave,
                                          .solution = run.solution};
        outcome->is_solved = text_equal(outcome->status, "solved");
        outcome->cost = outcome->is_solved ? crowd_sum_of_costs(&run.crowd) : -1;
        outcome->lower_bound = run.unreachable.text[0] ? -1 : run_lower_bound(&run);
        outcome->waits = run.crowd.state.counts.waits;
        outcome->is_optimal = outcome->is_solved && outcome->cost == outcome->lower_bound;
        run.solution = (struct solution){0};
    }
    run_free(&run);
    if (has_run || error->kind != ERROR_STOPPED)
        return has_run;
    *outcome = (struct crowd_outcome){"timeout", .cost = -1, .lower_bound = -1, .waits = -1};
    *error = (struct error){0};
    return true;
}

bool crowd_entry_run(const char *text, const struct room *room, struct fleet_limits limits,
                     struct crowd_outcome *outcome, struct error *error)
{
    struct entry entry = {*room, SOLVER_LIVE, limits};
    if (!read_entry(text, &entry, error))
        return false;
    if (entry.solver == SOLVER_LIVE)
        return run_live(&entry.room, outcome, error);

    struct fleet_result result = solver_run(
        entry.solver, &(struct fleet_request){&entry.room, entry.limits, .began = clock_seconds()});
    struct solution_totals totals = solution_totals(&result.solution);
    bool is_solved = result.status == FLEET_SOLVED;
    *outcome = (struct crowd_outcome){fleet_status_name(result.status),
                                      is_solved,
                                      is_solved && result.cost == result.lower_bound,
                                      .cost = result.cost,
                                      .lower_bound = result.lower_bound,
                                      .waits = is_solved ? totals.cost - totals.moves : -1,
                                      .solution = result.solution};
    return true;
}
