/* Draws one frame of a search: the cells, the path or trail, A and B, and the robot. */
#include "modes/search/search_mode.h"

#include <math.h>

struct search_frame search_frame_of(const struct mode *mode, int pane)
{
    const struct searches *searches = searches_of(mode);
    const struct timeline *timeline = &searches->panes[pane].timeline;
    struct moment moment = timeline_moment(timeline, searches_frame(searches));
    struct search_frame frame = {mode->context, timeline, moment, timeline_state(timeline, moment),
                                 .drive =
                                     searches->order.drifts ? &searches->panes[pane].drive : NULL};
    frame.state.hides_hints = !mode->context->preferences.hints;
    frame.state.hides_answers = mode->kind->hides_answers && moment.phase <= PHASE_SPREAD;
    return frame;
}

static struct tile reached_tile(const struct search_frame *frame, struct cell_state cell,
                                struct ink ground)
{
    const struct preferences *preferences = &frame->context->preferences;
    const struct algorithm *algorithm = frame->state.search->algorithm;
    bool is_news = cell.ink.role > ROLE_MARGIN;
    bool is_dim = cell.ink.role == ROLE_UNKNOWN || cell.ink.role == ROLE_FLOOR;
    struct tile tile = {cell.ink, PEN_IF(is_dim ? ROLE_QUIET : ROLE_PLAIN, is_news),
                        .number = frame->hides_numbers ? NO_NUMBER : cell.number,
                        .under = ground.role == ROLE_TERRAIN ? ground : cell.under};
    if (frame->hides_numbers && cell.ink.role == ROLE_WAVE)
        tile.fill = wave_ink(80, cell.ink.shade);
    if (cell.number == NO_NUMBER || (frame->hides_numbers && !preferences->arrows))
        return tile;
    if (algorithm->numbers == NUMBERS_COSTS && preferences->values == VALUES_ORDER) {
        tile.number = cell.order > 0 ? cell.order : NO_NUMBER;
    } else if (algorithm->numbers == NUMBERS_COSTS || algorithm->numbers == NUMBERS_HEIGHTS) {
        double value = preferences->values == VALUES_AUTO || algorithm->numbers != NUMBERS_COSTS
                           ? cell.value
                           : cell.values[preferences->values - VALUES_G].value;
        tile.number = (int)lround(value);
        tile.rest = (float)(value - tile.number);
    }
    if (preferences->arrows) {
        tile.symbol = scene_arrow(cell.back);
    } else if (cell.is_sum && preferences->values == VALUES_AUTO) {
        memcpy(tile.values, cell.values, sizeof tile.values);
    }
    return tile;
}

static struct tile tile_at(const void *context, struct point at)
{
    const struct search_frame *frame = context;
    const struct search *search = frame->state.search;
    const struct algorithm *algorithm = search->algorithm;
    int cell = space_index(&search->space, at);
    enum ground ground = search->space.ground[cell];
    enum cell drawn = grid_get(&search->grid, at);
    struct cell_state state = {0};
    if (search->has_run && algorithm->cell && (ground == GROUND_FREE || algorithm->explores))
        state = algorithm->cell(&frame->state, cell, frame->context->preferences.arrows);
    if (state.ink.role != ROLE_PLAIN)
        return reached_tile(frame, state, tile_of_ground(at, drawn).fill);

    struct tile tile =
        ground == GROUND_FREE ? tile_of_ground(at, drawn) : tile_of_obstacle(at, drawn, ground);
    if (ground != GROUND_FREE && !tile.symbol && frame->state.phase >= PHASE_MARK &&
        algorithm_numbers_walls(algorithm) && !frame->hides_numbers)
        tile.symbol = notation_wall(search->notation);
    if (ground == GROUND_WALL && frame->wall_shades)
        tile.fill.shade = frame->wall_shades[grid_index(&search->grid, at)];
    if (state.under.role != ROLE_PLAIN)
        tile.fill = state.under;
    return tile;
}

static struct tile tile_with_number(const struct search_frame *frame, struct point at,
                                    enum role role, const char *symbol)
{
    struct tile under = tile_at(frame, at);
    struct tile tile = tile_of_text(role, symbol, under.number);
    tile.rest = under.rest;
    return tile;
}

static void add_end(const struct search_frame *frame, const struct scene *scene, struct point at,
                    enum role role, const char *symbol)
{
    if (rect_contains(scene->cells, at) && !frame->leaves_ends)
        scene->mark(scene, at, tile_with_number(frame, at, role, symbol));
}

static void add_ends(const struct search_frame *frame, const struct scene *scene)
{
    add_end(frame, scene, frame->state.search->start, ROLE_START,
            notation_start(frame->state.search->notation));
    add_end(frame, scene, frame->state.search->goal, ROLE_GOAL,
            notation_goal(frame->state.search->notation));
}

void search_give_foreground(const struct mode *mode, int pane, const struct scene *scene)
{
    struct search_frame frame = search_frame_of(mode, pane);
    add_ends(&frame, scene);
}

/* A path has arrows of its own, so its cells show just their numbers. */
static void number_path(const struct search_frame *frame, const struct scene *scene,
                        const struct point *cells, int count)
{
    for (int i = 0; i < count && scene->detail > DETAIL_COLOUR;
         i = scene_next_on_path(scene, cells, count, i))
        if (rect_contains(scene->cells, cells[i]))
            scene->label(scene, cells[i], tile_with_number(frame, cells[i], ROLE_PATH, NULL));
}

static void add_path(const struct search_frame *frame, const struct scene *scene, int walked)
{
    const struct search *search = frame->state.search;
    const path_t *path = &search->path;
    int count = timeline_steps_done(frame->timeline, frame->moment, PHASE_TRACE) + 1;
    const struct point *cells =
        &path->items[search->algorithm->numbers == NUMBERS_COSTS ? path->count - count : 0];
    bool shows_best = count == path->count && search->best_path.count > 0;
    if (shows_best)
        scene->path(scene, search->best_path.items, search->best_path.count, INK(ROLE_GUIDE));
    scene->path(scene, cells, count, INK(ROLE_PATH));
    if (walked > 0 && walked < path_steps(path) && !frame->drive)
        scene->path(scene, cells, walked + (scene->glide >= 1), INK(ROLE_TRAIL));

    if (shows_best)
        number_path(frame, scene, search->best_path.items, search->best_path.count);
    number_path(frame, scene, cells, count);
}

/* Draws the pins placed up to move `made`. A later pin covers an earlier one on the same cell. */
static void add_pins(const struct trail *trail, const struct scene *scene, int made)
{
    for (int i = 0; i < trail->pins.count && trail->pins.items[i].move <= made; i++) {
        const struct pin *pin = &trail->pins.items[i];
        struct point at = trail->cells.items[pin->move];
        if (rect_contains(scene->cells, at))
            scene->token(scene, at, at, 1, tile_of_text(pin->role, pin->letter, NO_NUMBER));
    }
}

static void add_trail(const struct search_frame *frame, const struct scene *scene)
{
    const struct trail *trail = &frame->state.search->trail;
    const struct point *cells = trail->cells.items;
    const uint8_t *visits = trail->visits.items;
    int made = min(frame->state.step, path_steps(&trail->cells));
    bool is_stuck = search_state_is_stuck(&frame->state);

    scene->path(scene, cells, made + 1, INK(ROLE_PATH));
    for (int i = 1; i <= made; i = scene_next_on_path(scene, cells, made + 1, i))
        if (visits[i] > 1)
            scene->path(scene, &cells[i - 1], 2, INK(ROLE_TRAIL));
    if (is_stuck && trail->loop_length > 0)
        scene->path(scene, &cells[made - trail->loop_length], trail->loop_length + 1,
                    INK(ROLE_CRASH));
    /* If the algorithm does not number cells, show how often each cell was visited. */
    bool counts_visits = !frame->state.search->algorithm->number;
    if (!counts_visits)
        number_path(frame, scene, cells, made + 1);
    for (int i = 1; i <= made && counts_visits; i = scene_next_on_path(scene, cells, made + 1, i))
        if (visits[i] > 1)
            scene->label(scene, cells[i], tile_of_text(ROLE_TRAIL, NULL, visits[i]));
    add_pins(trail, scene, made);
    add_ends(frame, scene);

    int count = counts_visits && visits[made] > 1 ? visits[made] : NO_NUMBER;
    if (!point_equal(cells[made], frame->state.search->goal))
        scene->token(scene, cells[is_stuck ? made : max(0, made - 1)], cells[made], scene->glide,
                     is_stuck ? tile_of_text(ROLE_CRASH, "×", count)
                              : tile_of_text(ROLE_ROBOT, "◆", count));
}

static void add_robot(const struct search_frame *frame, const struct scene *scene, int walked)
{
    const struct drive *drive = frame->drive;
    const path_t *path = &frame->state.search->path;
    struct tile robot = tile_of_text(ROLE_ROBOT, "◆", NO_NUMBER);
    if (drive && drive->crashed && walked == drive->track.count - 1)
        robot = tile_of_text(ROLE_CRASH, "×", NO_NUMBER);
    if (drive)
        scene->track(scene, drive->track.items, walked + 1, INK(ROLE_ROBOT), robot);
    else if (walked < path_steps(path) || scene->glide < 1)
        scene->token(scene, path->items[walked - 1], path->items[walked],
                     path_direction(path, walked - 1) == NO_DIRECTION ? 1 : scene->glide, robot);
}

void search_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    struct search_frame frame = search_frame_of(mode, pane);
    /* Side by side, small cells full of digits would hide the shapes that are being compared. */
    frame.hides_numbers = searches_of(mode)->rivals > 0 && scene->detail < DETAIL_LARGE;
    search_frame_give_scene(frame, scene);
}

void search_frame_give_scene(struct search_frame frame, struct scene *scene)
{
    int walked = timeline_steps_done(frame.timeline, frame.moment, PHASE_WALK);
    const struct search *search = search_final(frame.timeline->search);
    bool shows_order =
        search->algorithm->examination && frame.context->preferences.values == VALUES_ORDER;
    int largest = shows_order ? search->steps
                  : search->tuning.step_costs[0] && search->algorithm->uses_terrain
                      ? (int)search->measures.cost
                      : search->largest_number;
    frame.state.stride = max(1, (int)scene->cells_in_dot);
    frame.state.band = scene_rings_in_band(scene);
    scene->has_decimals = search_has_decimals(frame.state.search) && !shows_order;

    scene->tiles(scene, tile_at, &frame, max(2, text_digit_count(largest)));
    if (frame.state.phase >= PHASE_TRACE)
        add_path(&frame, scene, walked);
    add_ends(&frame, scene);
    if (frame.state.phase == PHASE_WANDER)
        add_trail(&frame, scene);
    else if (walked > 0)
        add_robot(&frame, scene, walked);
}
