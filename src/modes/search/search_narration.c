/* The parts of a narration that all algorithms share. */
#include "modes/search/search_mode.h"

#include <math.h>

static void tell_room(struct narration *narration, const struct search_frame *frame)
{
    const struct room *room = narration->room;
    TEXT_FORMAT(narration->progress, "ready");
    if (!point_is_placed(room->start) || !point_is_placed(room->goal))
        NARRATE(narration, "The robot needs a start A and a goal B.");
    else if (narration->is_for_file)
        NARRATE(narration, "Which way leads from A to B?");
    else if (room->note[0])
        narration_quote_note(narration);
    else
        NARRATE(narration, "Press %s to %s, or %s to take one step.",
                keymap_name(&frame->context->keymap, ":play"),
                frame->state.search->algorithm->narrator.invitation,
                keymap_name(&frame->context->keymap, ":step"));
}

static void tell_drift(struct narration *narration, const struct search_frame *frame)
{
    const struct drive *drive = frame->drive;
    int step = frame->moment.step;
    struct point believed = frame->state.search->path.items[step];
    struct position really = drive->track.items[step];
    struct position place =
        notation_name_position(narration->room->notation, narration->room->grid.height, really);
    double off = hypot(really.x - believed.x, really.y - believed.y);
    if (drive->crashed && step == drive->track.count - 1)
        NARRATE(narration,
                "The robot crashes at (%.1f,%.1f). It believed that it was nearing " CELL_FORMAT
                ".",
                place.x, place.y, CELL_NAME(narration, believed));
    else if (step == path_steps(&frame->state.search->path))
        NARRATE(narration, "The robot arrives %.1f cells from the middle of B.", off);
    else
        NARRATE(narration,
                "The robot believes that it is at " CELL_FORMAT ", but is %.1f cells from there.",
                CELL_NAME(narration, believed), off);
}

static void tell_drive(struct narration *narration, const struct search_frame *frame)
{
    const struct search *search = frame->state.search;
    int step = frame->moment.step;
    int left = path_steps(&search->path) - step;
    struct point at = search->path.items[step];
    TEXT_FORMAT(narration->progress, "drive %d of %d", step, path_steps(&search->path));
    if (frame->drive)
        tell_drift(narration, frame);
    else if (left > 0)
        NARRATE(narration, "The robot drives to " CELL_FORMAT ", with %d step%s to go.",
                CELL_NAME(narration, at), left, text_plural(left));
    else if (!search->algorithm->uses_terrain)
        NARRATE(narration, "The robot reaches B in %d step%s.", step, text_plural(step));
    else
        NARRATE(narration, "The robot reaches B at a cost of %.2f.", search->measures.cost);
    if (left == 0 && search->verdict[0])
        NARRATE(narration, " %s", search->verdict);
    else if (left == 0 && !frame->drive)
        NARRATE(narration, " %s.", search->promise);
    if (left == 0 && world_is_known(&search->world))
        NARRATE(narration, " It drove %.2f m.", search->measures.length * search->world.resolution);
}

static void list_crash_rates(struct narration *narration, const struct margin_trials *trials)
{
    TEXT_FORMAT(narration->list_heading, "Crashes for each margin");
    narration->list[0] = '\0';
    narration->row_count = 0;
    for (int i = 0; i < MARGINS_TRIED; i++) {
        const struct margin_trials *row = &trials[i];
        TEXT_APPEND(narration->list, "%s%d:\u00A0", i ? " · " : "", row->margin);
        if (row->has_path)
            TEXT_APPEND(narration->list, "%.0f%%", 100.0 * row->crashes / row->trials);
        else
            TEXT_APPEND(narration->list, "no\u00A0path");
    }
}

static void explain_cell(struct narration *narration, const struct search_frame *frame,
                         struct point at)
{
    const struct search *search = frame->state.search;
    enum ground ground = search->space.ground[space_index(&search->space, at)];
    char consequence[32] = "";
    if (algorithm_numbers_walls(search->algorithm))
        TEXT_FORMAT(consequence, ", so it is marked %s", notation_wall(search->notation));
    const char *name = point_equal(at, search->goal)    ? "B at "
                       : point_equal(at, search->start) ? "A at "
                                                        : "";
    TEXT_FORMAT(narration->cell, "%s" CELL_FORMAT, name, CELL_NAME(narration, at));
    enum cell cell = grid_get(&search->grid, at);
    if (search->has_run && (ground == GROUND_FREE || search->algorithm->explores))
        search->algorithm->narrator.explain(narration, &frame->state,
                                            space_index(&search->space, at));
    else if (ground == GROUND_WALL)
        TEXT_APPEND(narration->cell, " is %s%s.",
                    cell == CELL_WALL      ? "a wall"
                    : cell == CELL_UNKNOWN ? "unknown"
                    : cell == CELL_WATER   ? "water"
                                           : "land",
                    consequence);
    else if (ground == GROUND_MARGIN && search->rules.reach > 0)
        TEXT_APPEND(narration->cell, " is in the margin, too near a wall for the robot%s.",
                    consequence);
    else if (ground == GROUND_MARGIN)
        TEXT_APPEND(narration->cell, " is in the margin, within %d cell%s of a wall%s.",
                    search->rules.inflate, text_plural(search->rules.inflate), consequence);
    else
        TEXT_APPEND(narration->cell, " is floor.");
}

void search_narrate_step(struct narration *narration, const struct search_frame *frame)
{
    const struct algorithm *algorithm = frame->state.search->algorithm;
    algorithm->narrator.write_pseudocode(narration, &frame->state);
    algorithm->narrator.narrate(narration, &frame->state);
    if (frame->moment.phase == PHASE_ROOM)
        tell_room(narration, frame);
    else if (frame->moment.phase == PHASE_WALK)
        tell_drive(narration, frame);
    else if (search_state_is_stuck(&frame->state) &&
             frame->state.search->outcome == OUTCOME_STUCK && !narration->is_for_file &&
             !frame->leaves_ends)
        NARRATE(narration, " Rescue it from the menu.");
}

void search_frame_narrate(const struct search_frame *frame, struct narration *narration,
                          struct point cursor)
{
    search_narrate_step(narration, frame);
    explain_cell(narration, frame, cursor);
}

void search_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    struct search_frame frame = search_frame_of(mode, 0);
    search_frame_narrate(&frame, narration, cursor);
    if (frame.drive)
        list_crash_rates(narration, searches_of(mode)->trials);
}
