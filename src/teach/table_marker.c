/*
 * Marks a table of expansions. The table is replayed (see replay.h) under the task as it was set,
 * and then under each common variant of the task, such as another heuristic or corner rule. We
 * assume that the student solved the variant that gives the fewest faults.
 */
#include "teach/marker.h"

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

/* Tries the variant as it is and, for A*, with other heuristics, which count as conventions. */
static void try_heuristics(struct marking *marking, struct table_variant variant)
{
    const struct setting *setting = room_find_setting("heuristic");
    try_variant(marking, variant);
    for (enum heuristic heuristic = HEURISTIC_MANHATTAN;
         variant.room.rules.algorithm == algorithm_row("astar") && heuristic <= HEURISTIC_CHEBYSHEV;
         heuristic++) {
        struct table_variant other = variant;
        other.room.tuning.heuristic = heuristic;
        deviations_add(&other.deviations, CONVENTION, "wrong heuristic (%s)",
                       setting_word(setting, heuristic));
        try_variant(marking, other);
    }
}

static void try_conventions(struct marking *marking, struct table_variant task)
{
    struct table_variant rounded = task;
    rounded.has_long_diagonals = true;
    deviations_add(&rounded.deviations, CONVENTION, "a diagonal counted as %g", 1.5 * task.unit);
    try_heuristics(marking, task);
    try_variant(marking, rounded);
    for (enum cell_convention cells = CELLS_SWAPPED; cells < CELL_CONVENTIONS; cells++) {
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
    tens.unit = TENS;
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
                     : verdict->is_misunderstood ? marks / 2
                                                 : marks;
    verdict->followed = verdict->is_misunderstood || score->is_guesswork ? 0 : score->followed;
    TEXT_FORMAT(verdict->mistakes, "%s", deviations.names);
    if (!verdict->first.text[0] && deviations.conventions > 0) {
        error_set(&verdict->first, "%s%s",
                  score->lacks_parents ? "a row does not give its parent" : "the table has ",
                  score->lacks_parents ? "" : deviations.names);
        verdict->first_names_mistakes = !score->lacks_parents;
    }
}

static bool is_cheapest_or_follows(const void *context, const path_t *path, struct error *reason)
{
    const struct replay *replay = context;
    double cost = distance_field_path(&replay->truth, path, path_steps(path));
    double due = replay->key.measures.cost;
    bool follows = !replay->score.is_guesswork;
    for (int i = 1; follows && i < path->count; i++) {
        const struct standing *cell = standing_of(replay, path->items[i]);
        follows = cell->is_closed && point_equal(cell->parent, path->items[i - 1]);
    }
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
                                    .first_cell = NOWHERE};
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
    struct marking marking = {room, answer, .best = {*room, .unit = 1}};
    struct replay task = {marking.best, answer, .most_slips = INT_MAX};
    bool is_marked = replay_run(&task);
    marking.score = task.score;
    replay_free(&task);
    is_marked = is_marked && find_best_variant(&marking) && report(&marking, verdict, review);
    grid_free(&marking.without_walls);
    grid_free(&marking.without_terrain);
    return is_marked;
}
