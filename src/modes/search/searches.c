#include "modes/search/searches.h"

#include "search/diagnosis.h"
#include "search/room_settings.h"

/* Enough simulated drives for a stable crash rate, but only a few milliseconds of work. */
enum {
    MOST_TRIALS = 500,
    TRIAL_STEPS = 20000,
};

/* A search of a small room ends before the next frame is due, so it needs no background job. */
static bool is_small(const struct room *room)
{
    return grid_size(&room->grid) <= 1 << 16;
}

static void clear_panes(struct searches *searches, bool keeps_searches)
{
    for (int i = 0; i < MOST_PANES; i++) {
        if (!keeps_searches)
            search_free(&searches->panes[i].search);
        ARRAY_FREE(&searches->panes[i].drive.track);
        searches->panes[i].drive.crashed = false;
    }
}

void searches_stop(struct searches *searches)
{
    job_stop(&searches->mode.context->reader);
    job_stop(&searches->diagnosis);
    searches->has_diagnosis = false;
}

void searches_free(struct mode *mode)
{
    searches_stop(searches_of(mode));
    clear_panes(searches_of(mode), false);
    ARRAY_FREE(&searches_of(mode)->late_edits);
}

static bool plan_pane(struct searches *searches, struct pane *pane)
{
    const struct search_request *order = &searches->order;
    struct room variant = order->room;
    struct search_options options = {.late_edits = &searches->late_edits,
                                     .defers_reason =
                                         !is_small(&order->room) && searches->rivals == 0};
    comparison_entry_apply(pane->entry, &variant, &(struct error){0});
    if (order->repairs ? !search_repair(&pane->search, &order->room, &order->changed)
                       : !search_run_with(&pane->search, &variant, order->keep, options))
        return false;
    if (order->rescue && !search_rescue(&pane->search, order->keep))
        return false;

    struct rng rng = {(uint64_t)variant.seed};
    variant.rules = pane->search.rules;
    return !order->drifts ||
           drive_path(&pane->drive, &variant, &search_final(&pane->search)->path, &rng);
}

/* Finds any terrain cell. For a repair it reuses `found`, the last result, to avoid a full scan. */
static struct point find_terrain(const struct search_request *order, struct point found)
{
    const struct grid *grid = &order->room.grid;
    if (!order->repairs || (point_is_placed(found) && !cell_is_terrain(grid_get(grid, found))))
        return grid_find_terrain(grid, grid_bounds(grid));
    for (int i = 0; !point_is_placed(found) && i < order->changed.count; i++)
        found = grid_find_terrain(grid, order->changed.items[i]);
    return found;
}

static void plan(void *context)
{
    struct searches *searches = context;
    const struct search_request *order = &searches->order;
    bool ok = true;
    clear_panes(searches, order->repairs);
    searches->terrain = find_terrain(order, searches->terrain);
    for (int i = 0; ok && i < searches_pane_count(searches); i++)
        ok = plan_pane(searches, &searches->panes[i]);
    int trials = clamp(TRIAL_STEPS / max(1, search_final(&searches->panes[0].search)->path.count),
                       20, MOST_TRIALS);
    for (int margin = 0; ok && order->drifts && !searches->rivals && margin < MARGINS_TRIED;
         margin++)
        ok = drive_trials(&searches->trials[margin], &order->room, margin, trials);
    searches->succeeded = ok;
}

static void cut_timelines(struct searches *searches, bool fine)
{
    for (int i = 0; i < searches_pane_count(searches); i++) {
        struct pane *pane = &searches->panes[i];
        pane->timeline = timeline_of(&pane->search, fine);
        if (pane->drive.crashed && pane->timeline.lengths[PHASE_WALK] > 0)
            pane->timeline.lengths[PHASE_WALK] = pane->drive.track.count - 1;
        if (i == 0 ||
            timeline_last_frame(&pane->timeline) > timeline_last_frame(&searches->timeline))
            searches->timeline = pane->timeline;
    }
}

/* Rebuilds the timelines. If steps change between rings and cells, it converts the bookmark. */
static void recut(struct searches *searches, bool fine)
{
    struct timeline before = searches->timeline;
    cut_timelines(searches, fine);
    if (before.fine == searches->timeline.fine || searches->bookmark.phase != PHASE_SPREAD)
        return;
    struct moment moment = timeline_moment(&before, timeline_frame(&before, searches->bookmark));
    const struct search *search = search_final(before.search);
    if (moment.phase == PHASE_SPREAD)
        moment.step = search->algorithm->convert_step(search, moment.step, !before.fine);
    searches->bookmark = moment;
}

/* Returns true if an exploring robot is under way and only the room's cells can have changed. */
static bool goes_on_as_before(const struct searches *searches, const struct room *room)
{
    const struct room *before = &searches->order.room;
    return searches->rivals == 0 && algorithm_at(room->rules.algorithm)->explores &&
           !rules_have_margin(&room->rules) && searches->bookmark.phase == PHASE_WANDER &&
           before->grid.width == room->grid.width && before->grid.height == room->grid.height &&
           room_details_equal(before, room);
}

/*
 * Most searches are rerun after an edit as if the room had always been that way. But a robot that
 * explores should meet a new wall only from the moment when it was built, so each changed cell is
 * recorded with the robot's current move. If memory runs out, the record is cleared.
 */
static void note_late_edits(struct searches *searches, const struct room *room)
{
    const struct search *search = &searches->panes[0].search;
    late_edits_t *edits = &searches->late_edits;
    if (searches->order.revision == 0)
        return;
    if (!searches->has_plan || !goes_on_as_before(searches, room)) {
        edits->count = 0;
        return;
    }
    int now = min(searches->bookmark.step, path_steps(&search->trail.cells));
    for (int i = 0; i < edits->count; i++)
        edits->items[i].move = min(edits->items[i].move, now);
    for (struct point at = {0, 0}; at.y < room->grid.height; at.y++)
        for (at.x = 0; at.x < room->grid.width; at.x++)
            if (cell_blocks(grid_get(&room->grid, at), &search->rules) ==
                    space_is_free(&search->space, space_index(&search->space, at)) &&
                !ARRAY_PUSH(edits, (struct late_edit){at, now}))
                edits->count = 0;
}

/* Returns true if the last plan can be repaired for `order`, and then fills `order->changed`. */
static bool can_repair(const struct searches *searches, struct search_request *order)
{
    const struct search_request *last = &searches->order;
    struct room moved = last->room;
    moved.start = order->room.start;
    moved.goal = order->room.goal;
    /* Side-by-side searches use KEEP_FINE_STEPS, so this test excludes them too. */
    if (!searches->succeeded || last->keep != KEEP_STEPS || order->keep != KEEP_STEPS ||
        !room_details_equal(&moved, &order->room))
        return false;
    changes_since(searches->mode.context->changes, last->revision, grid_bounds(&order->room.grid),
                  &order->changed);
    return search_can_repair(&searches->panes[0].search, &order->room, &order->changed);
}

static void diagnose(void *context)
{
    struct searches *searches = context;
    searches->diagnosed.options.defers_reason = false;
    searches->has_diagnosis = diagnose_no_path(&searches->diagnosed);
}

static void take_diagnosis(struct searches *searches)
{
    struct search *search = &searches->panes[0].search;
    if (!job_wait(&searches->diagnosis, 0) || !searches->has_diagnosis)
        return;
    search->outcome = searches->diagnosed.outcome;
    search->reason = searches->diagnosed.reason;
    search->lacks_reason = searches->has_diagnosis = false;
}

void searches_follow(struct mode *mode)
{
    struct searches *searches = searches_of(mode);
    struct mode_context *context = mode->context;
    const struct preferences *preferences = &context->preferences;
    /* In a comparison the wave steps cell by cell like the other searches, to keep it fair. */
    bool fine = (preferences->fine && !preferences->practice) || searches->rivals > 0;
    struct search_request order = {room_without_agents(context->room),
                                   context->changes->revision,
                                   fine ? KEEP_FINE_STEPS : KEEP_STEPS,
                                   preferences->drift,
                                   searches->rescue,
                                   .repairs = false};

    order.room.notation.has_brackets = true;
    searches->is_current &=
        searches->order.revision == order.revision && searches->order.drifts == order.drifts;
    /* After a rewind to the start, replan as if the late edits had always been in the room. */
    searches->is_current &= searches->late_edits.count == 0 || searches->is_recording ||
                            searches->bookmark.phase != PHASE_ROOM;
    if (searches->is_current && searches->has_plan)
        recut(searches, fine);
    if (!searches->is_current || order.keep > searches->order.keep) {
        searches_stop(searches);
        note_late_edits(searches, &order.room);
        order.repairs = can_repair(searches, &order);
        searches->order = order;
        searches->is_current = true;
        searches->has_plan = searches->was_stopped = false;
        if (is_small(&order.room))
            job_run(&context->reader, plan, searches);
        else
            job_start(&context->reader, plan, searches);
    }
    if (!searches->has_plan && !searches_are_planning(searches) && !searches->was_stopped &&
        searches->succeeded) {
        searches->has_plan = true;
        cut_timelines(searches, fine);
        searches->diagnosed = searches->panes[0].search;
        if (searches->diagnosed.lacks_reason)
            job_start(&searches->diagnosis, diagnose, searches);
    }
    take_diagnosis(searches);
}
