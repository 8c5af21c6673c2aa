#include "agents/whca/run.h"

#include "agents/roster.h"
#include "base/progress.h"

static bool record_tick(struct run *run, struct error *error)
{
    const struct crowd *crowd = &run->crowd;
    for (int i = 0; i < crowd_size(crowd); i++) {
        const struct agent *agent = crowd_agent(crowd, i);
        struct agent_record *record = &run->records[i];
        if (record->first_home < 0 && agent_is_home(agent))
            record->first_home = crowd->state.tick;
        if (run->keeps_paths && !crowd_has_lost(crowd, i))
            if (!solution_add(&run->solution, i, space_point(&crowd->space, crowd_cell(crowd, i))))
                return FAIL_NO_MEMORY(error);
    }
    return true;
}

bool run_init(struct run *run, const struct room *room, bool keep_paths, struct error *error)
{
    struct crowd *crowd = &run->crowd;
    int count = room->agents.count;
    *run = (struct run){.keeps_paths = keep_paths};
    if (!crowd_init(crowd, room, NULL, error))
        return false;
    run->records = calloc((size_t)count + 1, sizeof *run->records);
    if (!run->records)
        return FAIL_NO_MEMORY(error);
    if (!checker_init(&run->checker, &crowd->space, count))
        return FAIL_NO_MEMORY(error);
    while (!crowd_is_planned(crowd)) {
        if (!progress_report(crowd->guided, count))
            return FAIL_STOPPED(error);
        if (!crowd_plan_one(crowd))
            return FAIL_NO_MEMORY(error);
    }

    for (int i = 0; i < count; i++) {
        struct agent_task task = room->agents.items[i];
        if (!run->unreachable.text[0])
            roster_check_reach(&crowd->space, room->notation, task, i,
                               distance_map_reaches(&crowd->distance_maps[i],
                                                    space_index(&crowd->space, task.start)),
                               &run->unreachable);
        int ticks = speed_ticks(task.speed, crowd_agent(crowd, i)->distance);
        run->records[i] = (struct agent_record){.shortest = ticks, .first_home = -1};
        checker_place(&run->checker, i, task.start, task.speed);
    }
    return record_tick(run, error);
}

void run_free(struct run *run)
{
    checker_free(&run->checker);
    free(run->records);
    solution_free(&run->solution);
    crowd_free(&run->crowd);
}

struct stride run_stride(const struct crowd *crowd, int index)
{
    const struct agent *agent = crowd_agent(crowd, index);
    int origin = pose_cell(&agent->previous);
    struct stride stride = {{space_point(&crowd->space, origin)},
                            1,
                            agent->pose.progress > 0,
                            crowd_has_lost(crowd, index)};
    for (int i = 0; i < agent->pose.count; i++)
        if (agent->pose.cells[i] != origin)
            stride.route[stride.count++] = space_point(&crowd->space, agent->pose.cells[i]);
    return stride;
}

bool run_until(struct run *run, int last_tick, struct error *error)
{
    struct crowd *crowd = &run->crowd;
    if (run->unreachable.text[0])
        return true;
    while (crowd->state.tick < last_tick && crowd_status(crowd) == CROWD_RUNNING) {
        if (!crowd_tick(crowd))
            return FAIL_NO_MEMORY(error);
        if (!record_tick(run, error))
            return false;
        for (int i = 0; i < crowd_size(crowd); i++)
            run->checker.strides[i] = run_stride(crowd, i);
        if (!run->fault.text[0])
            checker_tick(&run->checker, &run->fault);
    }
    return true;
}

long run_lower_bound(const struct run *run)
{
    long sum = 0;
    for (int i = 0; i < crowd_size(&run->crowd); i++)
        sum += run->records[i].shortest;
    return sum;
}

const char *run_status(const struct run *run)
{
    if (run->unreachable.text[0])
        return "unreachable";
    if (run->fault.text[0])
        return "collision";
    switch (crowd_status(&run->crowd)) {
    case CROWD_SOLVED:
        return "solved";
    case CROWD_RUNNING:
        return run->crowd.rules.roam ? "roaming" : "timeout";
    default:
        return "deadlock";
    }
}
