#include "search/diagnosis.h"

#include "search/algorithm.h"
#include "search/wave/flood.h"

static void blame_margin(struct search *search)
{
    const struct search_options *names = &search->options;
    bool start = !space_can_stand(&search->space, search->start);
    bool goal = !space_can_stand(&search->space, search->goal);
    struct cell_text at = search_cell(search, start ? search->start : search->goal);
    search->outcome = start ? OUTCOME_MARGIN_COVERS_START : OUTCOME_MARGIN_COVERS_GOAL;
    message_set(&search->reason, "the margin covers %s at %s",
                start ? names->start_name : names->goal_name, at.text);
    if (start && goal)
        TEXT_APPEND(search->reason.text, " and %s at %s", names->goal_name,
                    search_cell(search, search->goal).text);
}

void diagnose_ends(struct search *search)
{
    struct named_cell start = {search->start, search->options.start_name};
    struct named_cell goal = {search->goal, search->options.goal_name};
    struct error error;
    if (!grid_check_ends(&search->grid, search->rules.unknown, search->notation, start, goal,
                         &error)) {
        search->outcome = OUTCOME_BAD_ENDS;
        message_set(&search->reason, "%s", error.text);
    } else if (search->rules.on_water != (grid_get(&search->grid, search->goal) == CELL_WATER)) {
        search->outcome = OUTCOME_WALLED_OFF;
        message_set(&search->reason, "%s is on water, which joins only other water",
                    search->rules.on_water ? start.name : goal.name);
    } else {
        blame_margin(search);
    }
}

void diagnose_walled_off(struct search *search)
{
    search->outcome = OUTCOME_WALLED_OFF;
    message_set(&search->reason, "walls cut %s off from %s", search->options.start_name,
                search->options.goal_name);
}

/*
 * Sets the outcome if a wave connects A and B under these rules with no margin. Returns false only
 * if the wave could not be run.
 */
static bool try_rules(struct search *search, enum moves moves, enum corners corners,
                      enum outcome outcome)
{
    struct space relaxed = space_relaxed(&search->space, moves, corners);
    int goal = space_index(&relaxed, search->goal);
    struct wave wave;
    bool ran = wave_flood(&wave, &relaxed, space_index(&relaxed, search->start), goal, KEEP_VALUES);
    if (ran && wave_reached(&wave, goal))
        search->outcome = outcome;
    wave_free(&wave);
    return ran;
}

/* Relaxes the rules one at a time, to find the first that blocks the path. */
bool diagnose_no_path(struct search *search)
{
    struct rules rules = search->rules;
    if (search->algorithm->moves_straight)
        rules.moves = MOVES_4;
    diagnose_walled_off(search);
    search->lacks_reason = search->options.defers_reason;
    if (search->lacks_reason) {
        message_set(&search->reason, "%s is cut off from %s", search->options.start_name,
                    search->options.goal_name);
        return true;
    }
    if (rules_have_margin(&rules) &&
        !try_rules(search, rules.moves, rules.corners, OUTCOME_MARGIN_CLOSES_DOOR))
        return false;
    bool takes_any_diagonal = rules.moves == MOVES_8 && rules.corners == CORNERS_SQUEEZE;
    if (search->outcome == OUTCOME_WALLED_OFF && !takes_any_diagonal &&
        !try_rules(search, MOVES_8, CORNERS_SQUEEZE, OUTCOME_DIAGONAL_GAP))
        return false;
    if (search->outcome == OUTCOME_MARGIN_CLOSES_DOOR)
        message_set(&search->reason, "the margin closes the only door left between %s and %s",
                    search->options.start_name, search->options.goal_name);
    if (search->outcome == OUTCOME_DIAGONAL_GAP)
        message_set(&search->reason, "the only way is a diagonal between two wall corners");
    return true;
}
