#include "search/search.h"

#include "search/diagnosis.h"
#include "search/route.h"

static bool run_in_space(struct search *search, enum keep keep)
{
    bool has_ends = space_can_stand(&search->space, search->start) &&
                    space_can_stand(&search->space, search->goal);
    if (!has_ends)
        diagnose_ends(search);
    if (!has_ends && !algorithm_numbers_walls(search->algorithm))
        return true;
    search->has_run = true;
    return search->algorithm->run(search, keep);
}

static bool run(struct search *search, enum keep keep)
{
    const struct algorithm *algorithm = algorithm_at(search->rules.algorithm);
    search->algorithm = algorithm;
    search->promise = algorithm->narrator.promise;
    if (!search->options.start_name[0])
        TEXT_FORMAT(search->options.start_name, "A");
    if (!search->options.goal_name[0])
        TEXT_FORMAT(search->options.goal_name, "B");
    search->working = algorithm->working_size > 0 ? calloc(1, algorithm->working_size) : NULL;
    if ((algorithm->working_size > 0 && !search->working) ||
        !space_init(&search->space, &search->grid, &search->rules) ||
        (search->options.joins.barred && !space_join(&search->space, search->options.joins)))
        return false;
    return run_in_space(search, keep) && route_survey(search, keep >= KEEP_PATH);
}

static bool starts_on_water(const struct room *room)
{
    return grid_contains(&room->grid, room->start) &&
           grid_get(&room->grid, room->start) == CELL_WATER;
}

bool search_run_with(struct search *search, const struct room *room, enum keep keep,
                     struct search_options options)
{
    *search = (struct search){NULL,        room->grid,       room->start,
                              room->goal,  room_rules(room), room->notation,
                              room->world, room->tuning,     .options = options};
    search->rules.on_water = starts_on_water(room);
    return run(search, keep);
}

bool search_run(struct search *search, const struct room *room, enum keep keep)
{
    bool has_run = search_run_with(search, room, keep, (struct search_options){0});
    if (!has_run)
        search_free(search);
    return has_run;
}

bool search_can_repair(const struct search *search, const struct room *room,
                       const struct areas *areas)
{
    enum {
        CELLS_ALWAYS_FOLLOWED = 1 << 14,
        SHARE_FOLLOWED = 32,
    };
    if (!search->algorithm->take_change || search->rules.on_water != starts_on_water(room) ||
        search->grid.cells != room->grid.cells ||
        !rect_equal(grid_bounds(&search->grid), grid_bounds(&room->grid)))
        return false;
    long long cells = 0;
    for (int i = 0; i < areas->count; i++)
        cells += rect_area(space_surroundings(&search->space, &search->rules, areas->items[i]));
    return cells <= CELLS_ALWAYS_FOLLOWED + search->space.size / SHARE_FOLLOWED;
}

/* Updates an area of the space, and tells the algorithm which cells became free or blocked. */
static bool take_in_area(struct search *search, struct rect area)
{
    struct space *space = &search->space;
    shifts_t shifts = {0};
    bool followed = space_follow(space, &search->grid, &search->rules, area, &shifts);
    for (int i = 0; i < shifts.count; i++) {
        struct shift shift = shifts.items[i];
        search->is_known_walled_off &= shift.was != GROUND_WALL;
        if (shift.was == GROUND_FREE || space_is_free(space, shift.cell))
            search->algorithm->take_change(search, shift.cell);
    }
    ARRAY_FREE(&shifts);
    return followed;
}

bool search_repair(struct search *search, const struct room *room, const struct areas *areas)
{
    bool has_same_ends =
        point_equal(search->start, room->start) && point_equal(search->goal, room->goal);
    bool keeps_path = has_same_ends && search->measures.cost == search->measures.length &&
                      !search->tuning.step_costs[0];
    search->is_known_walled_off =
        has_same_ends && search->outcome == OUTCOME_WALLED_OFF && !search->lacks_reason;
    search->lacks_reason = false;
    for (int i = 0; i < areas->count; i++) {
        keeps_path &= !point_is_placed(grid_find_terrain(&room->grid, areas->items[i]));
        if (!take_in_area(search, areas->items[i]))
            return false;
    }
    search->start = room->start;
    search->goal = room->goal;
    search->outcome = OUTCOME_FOUND;
    search->reason = (struct message){0};
    if (!run_in_space(search, KEEP_STEPS))
        return false;
    if (!keeps_path || search->outcome != OUTCOME_FOUND)
        search->path.count = 0;
    return search->path.count > 0 ? route_mend(search) : route_survey(search, true);
}

bool search_rescue(struct search *search, enum keep keep)
{
    if (search->outcome != OUTCOME_STUCK)
        return true;
    struct search *rescue = malloc(sizeof *rescue);
    if (!rescue)
        return false;
    *rescue = (struct search){NULL,          search->grid,   ARRAY_LAST(&search->trail.cells),
                              search->goal,  search->rules,  search->notation,
                              search->world, search->tuning, .is_rescue = true};
    rescue->rules.algorithm = ALGORITHM_WAVE;
    search->rescue = rescue;
    return run(rescue, keep);
}

static void free_parts(struct search *search)
{
    if (search->working)
        search->algorithm->free(search->working);
    free(search->working);
    ARRAY_FREE(&search->path);
    ARRAY_FREE(&search->trail.cells);
    ARRAY_FREE(&search->trail.visits);
    ARRAY_FREE(&search->trail.pins);
    ARRAY_FREE(&search->best_path);
    space_free(&search->space);
}

void search_free(struct search *search)
{
    if (search->rescue)
        free_parts(search->rescue);
    free(search->rescue);
    free_parts(search);
    *search = (struct search){0};
}
