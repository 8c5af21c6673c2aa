/* Draws and describes the maze after one motion of the mouse. */
#include "mouse/mouse_player.h"

#include <string.h>

static const struct moment_of_run *moment_of(const struct mode *mode, int frames_before)
{
    return &mouse_player_of(mode)
                ->run.history.items[max(0, mode_status(mode).frame - frames_before)];
}

static struct tile bare_floor(const void *context, struct point at)
{
    return (struct tile){INK(ROLE_FLOOR), PEN(ROLE_PLAIN), .number = NO_NUMBER};
}

static void add_square(const struct mouse_run *run, const struct scene *scene, struct point at)
{
    struct drawing drawing = drawings_at(&run->session.drawings, at);
    struct ink fill = rect_contains(run->goal, at) ? INK(ROLE_GUIDE) : INK(ROLE_FLOOR);
    if (drawing.paint)
        fill = SHADED_INK(ROLE_PAINT, strchr(PAINTS, drawing.paint) - PAINTS);
    scene->square(scene, at,
                  (struct tile){fill, PEN(ROLE_PLAIN), drawing.text[0] ? drawing.text : NULL,
                                .number = NO_NUMBER});
}

/* Returns ROLE_PLAIN where there is no wall and the program has not marked one. */
static enum role wall_role(const struct mouse_run *run, struct point at)
{
    bool is_wall = cell_blocks(grid_get(run->maze, at), &(struct rules){0}) ||
                   !rect_contains(rect_inset(grid_bounds(run->maze), 1, 1), at);
    if (drawings_at(&run->session.drawings, at).has_wall)
        return is_wall ? ROLE_FRONTIER : ROLE_CRASH;
    return is_wall ? ROLE_WALL : ROLE_PLAIN;
}

static void add_walls(const struct mouse_run *run, const struct scene *scene, struct rect cells,
                      enum role role)
{
    for (struct point at = rect_corner(cells); at.y < cells.y + cells.height; at.y++) {
        for (at.x = cells.x; at.x < cells.x + cells.width; at.x++) {
            struct point along = {at.x % 2, at.y % 2};
            if (!(along.x && along.y) && wall_role(run, at) == role)
                scene->wall(scene, point_subtract(at, along), point_add(at, along), INK(role));
        }
    }
}

void mouse_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct mouse_run *run = &mouse_player_of(mode)->run;
    const struct mouse *mouse = &moment_of(mode, 0)->mouse;
    const struct mouse *before = &moment_of(mode, 1)->mouse;
    struct rect cells = rect_overlap(rect_inset(scene->cells, -1, -1), grid_bounds(run->maze));
    scene->tiles(scene, bare_floor, NULL, 2);
    for (struct point at = {0, cells.y | 1}; at.y < cells.y + cells.height; at.y += 2)
        for (at.x = cells.x | 1; at.x < cells.x + cells.width; at.x += 2)
            add_square(run, scene, at);
    add_walls(run, scene, cells, ROLE_WALL);
    add_walls(run, scene, cells, ROLE_FRONTIER);
    add_walls(run, scene, cells, ROLE_CRASH);
    bool has_driven = mouse->total.distance > before->total.distance;
    scene->token(scene, has_driven ? before->at : mouse->at, mouse->at, scene->glide,
                 tile_of_text(mouse->has_crashed ? ROLE_CRASH : ROLE_PATH,
                              scene_arrow(mouse_direction(mouse->heading)), NO_NUMBER));
}

static void tell_motion(struct narration *narration, const struct mouse *mouse,
                        const struct mouse *before)
{
    static const char *const faces[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
    double squares = odometer_squares(mouse->total) - odometer_squares(before->total);
    if (mouse->motions == 0)
        NARRATE(narration, "The mouse is at the start, facing north.");
    else if (mouse->has_crashed)
        NARRATE(narration, "Crash! It drives %s into a wall.", faces[mouse->heading]);
    else if (squares > 0)
        NARRATE(narration, "It drives %g square%s %s%s.", squares, squares == 1 ? "" : "s",
                faces[mouse->heading],
                !mouse->is_on_run && rect_contains(mouse->goal, mouse->at) ? ", in the goal" : "");
    else if (mouse->total.turns > before->total.turns)
        NARRATE(narration, "It turns to the %s.", faces[mouse->heading]);
    else
        NARRATE(narration, "It is put back on the start.");
    NARRATE(narration, " So far: %g squares, %d turn%s", odometer_squares(mouse->total),
            mouse->total.turns, text_plural(mouse->total.turns));
    if (mouse->has_arrived)
        NARRATE(narration, ", score %.1f", mouse_score(mouse));
    NARRATE(narration, ".");
}

static void tell_cell(const struct mouse_run *run, struct narration *narration, struct point cursor)
{
    struct point square = {cursor.x / 2, (run->maze->height - 1 - cursor.y) / 2};
    if (!grid_contains(run->maze, cursor) || (cursor.x % 2 == 0 && cursor.y % 2 == 0))
        return;
    struct drawing drawing = drawings_at(&run->session.drawings, cursor);
    enum role wall = wall_role(run, cursor);
    if (cursor.x % 2 && cursor.y % 2)
        TEXT_FORMAT(narration->cell,
                    drawing.text[0] ? "Square " CELL_FORMAT " says \"%s\"."
                                    : "Square " CELL_FORMAT " has no text.",
                    square.x, square.y, drawing.text);
    else if (wall == ROLE_CRASH)
        TEXT_FORMAT(narration->cell, "The mouse believes in a wall here, and there is none.");
    else if (wall != ROLE_PLAIN)
        TEXT_FORMAT(narration->cell, "The mouse has %smarked this wall.",
                    wall == ROLE_WALL ? "not " : "");
}

void mouse_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    static const struct legend_entry legend[] = {{{ROLE_FRONTIER, 0, 0}, "believed"},
                                                 {{ROLE_CRASH, 0, 0}, "wrong"},
                                                 {{ROLE_PATH, 0, 0}, "mouse"},
                                                 {{ROLE_GUIDE, 0, 0}, "goal"},
                                                 {{0}, NULL}};
    const struct mouse_run *run = &mouse_player_of(mode)->run;
    struct mode_status status = mode_status(mode);
    narration->legend = legend;
    TEXT_FORMAT(narration->heading, "Your mouse");
    TEXT_FORMAT(narration->progress, "motion %d of %d", status.frame, status.last_frame);
    tell_motion(narration, &moment_of(mode, 0)->mouse, &moment_of(mode, 1)->mouse);
    narration->log = (const char *const *)run->log.items;
    narration->log_count = moment_of(mode, 0)->log_count;
    if (!narration->is_for_file) {
        TEXT_FORMAT(narration->list_heading, "Its log");
        TEXT_FORMAT(narration->list, "Its standard error shows here.");
    }
    tell_cell(run, narration, cursor);
}
