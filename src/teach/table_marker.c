/*
 * Marks a table of expansions. The table is replayed (see replay.h) under the task as it was set,
 * and then under each common variant of the task, such as another heuristic or corner rule. We
 * assume that the student solved the variant that gives the fewest faults.
 */
#include "teach/marker.h"

#include <string.h>

#include "search/best_first/best_first.h"
#include "search/room_settings.h"
#include "teach/path_marker.h"
#include "teach/replay.h"

enum {
    /* Many courses count a straight step as 10 and a diagonal as 14. This loses no marks. */
    TENS = 10,
};

struct marking {
    const struct room *room;
    const struct answer *answer;
    struct grid without_walls, without_terrain;
    struct table_variant best;
    struct table_score score; /* the score of `best` */
    bool lacks_memory;
};

static bool is_uninformed(const struct room *room)
{
    return algorithm_at(room->rules.algorithm)->variant >= BY_OLDEST;
}

/* Slips that leave many cells out count extra, so that a variant that explains them can win. */
static int count_faults(const struct table_score *score, const struct table_variant *variant)
{
    return score->slips + (score->lost > score->slips) + deviations_count(&variant->deviations);
}

static void try_variant(struct marking *marking, struct table_variant variant)
{
    int best_faults = count_faults(&marking->score, &marking->best);
    int deviations = deviations_count(&variant.deviations);
    struct replay replay = {variant, marking->answer, .most_slips = best_faults - deviations - 1};
    if (replay.most_slips < 0 || marking->lacks_memory)
        return;
    marking->lacks_memory = !replay_run(&replay);
    if (count_faults(&replay.score, &variant) < best_faults &&
        (deviations == 0 || 4 * replay.score.wrong_rows <= replay.score.rows)) {
        marking->best = variant;
        marking->score = replay.score;
    }
    replay_free(&replay);
}

/* Tries the variant as it is and, for A* and greedy search, with other heuristics, which count as
 * conventions. */
static void try_heuristics(struct marking *marking, struct table_variant variant)
{
    const struct setting *setting = room_find_setting("heuristic");
    try_variant(marking, variant);
    for (enum heuristic heuristic = HEURISTIC_MANHATTAN;
         words_have_prefix(algorithm_at(variant.room.rules.algorithm)->tuned_by, "heuristic") &&
         heuristic <= HEURISTIC_CHEBYSHEV;
         heuristic++) {
        struct table_variant other = variant;
        other.room.tuning.heuristic = heuristic;
        deviations_add(&other.deviations, CONVENTION, "wrong heuristic (%s)",
                       setting_word(setting, heuristic));
        try_variant(marking, other);
    }
}

/* Textbooks differ in these details of a queue or a stack. */
static void try_other_lists(struct marking *marking, struct table_variant task)
{
    for (int i = 1; i <= 3 && is_uninformed(&task.room); i++) {
        struct table_variant variant = task;
        variant.ignores_neighbour_order = i & 1;
        variant.keeps_first_parent = i & 2;
        if (variant.ignores_neighbour_order)
            deviations_add(&variant.deviations, CONVENTION, "another order of neighbours");
        if (variant.keeps_first_parent)
            deviations_add(&variant.deviations, CONVENTION, "each cell put on the stack only once");
        try_variant(marking, variant);
    }
}

static void try_conventions(struct marking *marking, struct table_variant task)
{
    struct table_variant rounded = task;
    rounded.has_long_diagonals = true;
    deviations_add(&rounded.deviations, CONVENTION, "a diagonal counted as %g", 1.5 * task.unit);
    try_heuristics(marking, task);
    if (!task.room.tuning.step_costs[0])
        try_variant(marking, rounded);
    try_other_lists(marking, task);
    for (enum cell_convention cells = CELLS_SWAPPED;
         !marking->answer->is_order_only && cells < CELL_CONVENTIONS; cells++) {
        struct table_variant variant = task;
        variant.cells = cells;
        deviations_add(&variant.deviations, CONVENTION, "%s",
                       notation_name_mistake(task.room.notation, cells));
        try_variant(marking, variant);
    }
}

static struct table_variant misunderstood(struct table_variant task, const char *name)
{
    deviations_add(&task.deviations, MISUNDERSTANDING, "%s", name);
    return task;
}

static void try_misunderstandings(struct marking *marking, struct table_variant task)
{
    struct table_variant variant;
    for (int i = 0; i < MOVE_RULES; i++) {
        variant = task;
        variant.room.rules = move_rule(task.room.rules, i);
        deviations_add_moves(&variant.deviations, variant.room.rules, task.room.rules);
        if (variant.deviations.misunderstandings > 0)
            try_heuristics(marking, variant);
    }
    variant = misunderstood(task, "counted through walls");
    variant.room.grid = marking->without_walls;
    variant.room.rules.inflate = 0;
    try_variant(marking, variant);

    if (is_uninformed(&task.room)) {
        bool is_queue = task.room.rules.algorithm == algorithm_row("bfs");
        variant = misunderstood(task, is_queue ? "depth-first search (a stack)"
                                               : "breadth-first search (a queue)");
        variant.room.rules.algorithm = algorithm_row(is_queue ? "dfs" : "bfs");
        try_variant(marking, variant);
        return;
    }
    variant = misunderstood(task, "terrain ignored");
    variant.room.grid = marking->without_terrain;
    try_variant(marking, variant);

    variant = misunderstood(task, "a diagonal counted as 1");
    variant.has_flat_diagonals = true;
    try_heuristics(marking, variant);
    if (task.room.rules.algorithm != algorithm_row("astar"))
        return;

    variant = misunderstood(task, "no heuristic (cells closed by the lowest g)");
    variant.room.rules.algorithm = algorithm_row("dijkstra");
    try_variant(marking, variant);

    variant = misunderstood(task, "greedy search (cells closed by the lowest h)");
    variant.room.rules.algorithm = algorithm_row("greedy");
    try_variant(marking, variant);
}

static bool make_simpler_grids(struct marking *marking)
{
    const struct grid *grid = &marking->room->grid;
    struct error error;
    if (!grid_init(&marking->without_walls, grid->width, grid->height, &error) ||
        !grid_init(&marking->without_terrain, grid->width, grid->height, &error))
        return false;
    for (size_t i = 0; i < grid_size(grid); i++)
        (cell_is_terrain(grid->cells[i]) ? &marking->without_walls : &marking->without_terrain)
            ->cells[i] = grid->cells[i];
    return true;
}

/* Conventions are tried before misunderstandings, so a tie goes in the student's favour. */
static bool find_best_variant(struct marking *marking)
{
    struct table_variant ones = marking->best;
    struct table_variant tens = ones;
    tens.unit = ones.unit == 1 ? TENS : 1;
    if (marking->score.slips == 0)
        return true;
    if (!make_simpler_grids(marking))
        return false;
    try_conventions(marking, ones);
    try_conventions(marking, tens);
    try_misunderstandings(marking, ones);
    try_misunderstandings(marking, tens);
    return !marking->lacks_memory;
}

/* Detects two misunderstandings that leave every value right, so that no variant explains them. */
static void name_wrong_order(const struct table_score *score, struct deviations *deviations)
{
    enum {
        LEAST_OVERLOOKED = 2,
        LEAST_MISORDERED = 3,
    };
    if (score->is_one_chain && score->overlooked >= LEAST_OVERLOOKED)
        deviations_add(deviations, MISUNDERSTANDING, "only the cells of a path are listed");
    else if (score->misordered_rows >= LEAST_MISORDERED && 4 * score->misordered_rows > score->rows)
        deviations_add(deviations, MISUNDERSTANDING, "cells not closed in order of their values");
}

static void give_marks(const struct marking *marking, int out_of, struct verdict *verdict)
{
    const struct table_score *score = &marking->score;
    struct deviations deviations = marking->best.deviations;
    if (deviations.misunderstandings == 0 && !score->is_guesswork)
        name_wrong_order(score, &deviations);
    if (score->lacks_parents)
        deviations_add(&deviations, CONVENTION, "parents left out");
    int marks = min(out_of - score->lost, (int)(score->most_share * out_of + 0.999));
    marks = max(0, marks - deviations.conventions);
    verdict->is_misunderstood = deviations.misunderstandings > 0;
    verdict->marks = score->is_guesswork         ? min(marks, out_of * GUESSWORK_PERCENT / 100)
                     : verdict->is_misunderstood ? verdict_misunderstood(verdict->scheme, marks)
                                                 : marks;
    verdict->followed = verdict->is_misunderstood || score->is_guesswork ? 0 : score->followed;
    TEXT_FORMAT(verdict->mistakes, "%s", deviations.names);
    if (!verdict->first.text[0] && deviations.conventions > 0) {
        error_set(&verdict->first, "%s%s",
                  score->lacks_parents             ? "a row does not give its parent"
                  : marking->answer->is_order_only ? "the answer has "
                                                   : "the table has ",
                  score->lacks_parents ? "" : deviations.names);
        verdict->first_names_mistakes = !score->lacks_parents;
    }
}

static bool is_keys_path(const struct search *key, const path_t *path)
{
    return path->count == key->path.count &&
           memcmp(path->items, key->path.items, (size_t)path->count * sizeof *path->items) == 0;
}

static bool is_cheapest_or_follows(const void *context, const path_t *path, struct error *reason)
{
    const struct replay *replay = context;
    const struct search *key = &replay->key;
    double unit = key->algorithm->uses_terrain ? tuning_step_costs(&key->tuning).straight : 1;
    double cost = unit * distance_field_path(&replay->truth, path, path_steps(path));
    double due = unit * distance_field_path(&replay->truth, &key->path, path_steps(&key->path));
    bool follows = !replay->score.is_guesswork;
    for (int i = 1; follows && i < path->count; i++) {
        const struct standing *cell = standing_of(replay, path->items[i]);
        follows = cell->is_closed && point_equal(cell->parent, path->items[i - 1]);
    }
    /* These two searches promise no cheap path, so only the one that they find is right. */
    if (key->algorithm->variant == BY_H || key->algorithm->variant == BY_LATEST)
        return follows || is_keys_path(key, path) ||
               FAIL(reason, "it is not the way by which the search reached B");
    return follows || cost < due + 1e-4 ||
           FAIL(reason, "it costs %.2f, but the key's costs %.2f", cost, due);
}

/* Reports the slips against the task as it was set, in the student's units and coordinates. */
static bool report(const struct marking *marking, struct verdict *verdict, struct review *review)
{
    struct table_variant task = {*marking->room, marking->best.unit, .cells = marking->best.cells,
                                 .has_long_diagonals = marking->best.has_long_diagonals};
    struct replay replay = {task, marking->answer, review, .most_slips = INT_MAX};
    bool is_marked = replay_run(&replay);
    if (is_marked) {
        bool is_blank = marking->answer->steps.count == 0 && replay.score.slips > 0;
        *verdict = (struct verdict){is_blank, .out_of = replay.key.steps, .first = replay.first,
                                    .first_cell = NOWHERE, .scheme = marking->room->scheme};
        if (!is_blank)
            give_marks(marking, verdict->out_of, verdict);
        struct path_marking path = {marking->room,
                                    marking->answer,
                                    &replay.key,
                                    is_cheapest_or_follows,
                                    &replay,
                                    task.cells,
                                    0};
        is_marked = mark_path(&path, verdict, review);
    }
    replay_free(&replay);
    return is_marked;
}

bool mark_table(const struct room *room, const struct answer *answer, struct verdict *verdict,
                struct review *review)
{
    struct marking marking = {room, answer,
                              .best = {*room, .unit = tuning_step_costs(&room->tuning).straight}};
    struct replay task = {marking.best, answer, .most_slips = INT_MAX};
    bool is_marked = replay_run(&task);
    marking.score = task.score;
    replay_free(&task);
    is_marked = is_marked && find_best_variant(&marking) && report(&marking, verdict, review);
    grid_free(&marking.without_walls);
    grid_free(&marking.without_terrain);
    return is_marked;
}
