/*
 * From failures to defects. One small room fits many bugs, so the rooms are weighed together: an
 * idea of the rules stands only if it fits every answer that was right, and three in four of the
 * others.
 */
#include <math.h>

#include "base/progress.h"
#include "host/clock.h"
#include "map/room.h"
#include "map/transform.h"
#include "teach/check/checkup.h"

/*
 * Makes a room as small and as bare as it can be while something still holds of it, in the manner
 * of delta debugging (Zeller and Hildebrandt, "Simplifying and Isolating Failure-Inducing Input",
 * 2002).
 */

enum shrink_answer {
    SHRINK_REJECT,
    SHRINK_ACCEPT,
    SHRINK_STOP,
};

typedef enum shrink_answer shrink_test(void *context, const struct room *candidate);

struct shrinking {
    struct room best, candidate;
    shrink_test *test;
    void *context;
    bool has_changed, has_stopped;
};

/* Makes the candidate the best room without these columns and rows. Ends on them move aside. */
static bool draft(struct shrinking *shrinking, struct splice columns, struct splice rows)
{
    const struct room *best = &shrinking->best;
    struct room *candidate = &shrinking->candidate;
    struct transform cut = transform_splice(&best->grid, columns, rows);
    room_free(candidate);
    shrinking->has_stopped =
        shrinking->has_stopped || !room_copy_details(candidate, best) ||
        !transform_grid(&cut, &best->grid, &candidate->grid, &(struct error){0});
    for (int i = 0; !shrinking->has_stopped && i < room_end_count(best); i++) {
        struct point end = room_end(best, i);
        if (!point_is_placed(end))
            continue;
        end.x -= clamp(end.x - columns.at, 0, -columns.count);
        end.y -= clamp(end.y - rows.at, 0, -rows.count);
        end = rect_nearest(grid_bounds(&candidate->grid), end);
        room_set_end(candidate, i, end);
        if (grid_get(&candidate->grid, end) == CELL_WALL)
            grid_set(&candidate->grid, end, CELL_FLOOR);
    }
    return !shrinking->has_stopped;
}

static bool draft_copy(struct shrinking *shrinking)
{
    return draft(shrinking, (struct splice){0}, (struct splice){0});
}

/* True if the candidate has become the best. */
static bool offer(struct shrinking *shrinking)
{
    enum shrink_answer answer = shrinking->test(shrinking->context, &shrinking->candidate);
    shrinking->has_stopped = answer == SHRINK_STOP;
    if (answer != SHRINK_ACCEPT)
        return false;
    struct room old = shrinking->best;
    shrinking->best = shrinking->candidate;
    shrinking->candidate = old;
    shrinking->has_changed = true;
    return true;
}

/* Columns, rows, or both at once, which keeps a square room square. Wide bands go first. */
static void cut_bands(struct shrinking *shrinking, struct point along)
{
    const struct grid *grid = &shrinking->best.grid;
    for (int band = max(grid->width, grid->height); band > 1;) {
        band = divide_up(band, 2);
        for (int at = 0;;) {
            int length = min(along.x ? grid->width : INT_MAX, along.y ? grid->height : INT_MAX);
            if (band >= length || at + band > length ||
                !draft(shrinking, (struct splice){at, -band * along.x},
                       (struct splice){at, -band * along.y}))
                break;
            at += offer(shrinking) ? 0 : band;
        }
    }
}

static void drop_agents(struct shrinking *shrinking)
{
    for (int i = shrinking->best.agents.count - 1; i >= 0 && shrinking->best.agents.count > 1;
         i--) {
        if (!draft_copy(shrinking))
            return;
        room_remove_agent(&shrinking->candidate, i);
        offer(shrinking);
    }
}

/* Turns runs of cells into floor, long runs first. */
static void clear_cells(struct shrinking *shrinking)
{
    int size = (int)grid_size(&shrinking->best.grid);
    for (int run = 2 * size; run > 1;) {
        run = divide_up(run, 2);
        for (int first = 0; first < size && draft_copy(shrinking); first += run) {
            for (int i = first; i < min(size, first + run); i++)
                shrinking->candidate.grid.cells[i] = CELL_FLOOR;
            if (!grid_equal(&shrinking->candidate.grid, &shrinking->best.grid))
                offer(shrinking);
        }
    }
}

/* Each end steps towards its partner, which may free a row or a column. */
static void bring_ends_together(struct shrinking *shrinking)
{
    for (int i = 0; i < room_end_count(&shrinking->best); i++) {
        struct point end = room_end(&shrinking->best, i);
        struct point partner = room_end(&shrinking->best, i ^ 1);
        if (!point_is_placed(end) || line_length(end, partner) < 2 || !draft_copy(shrinking))
            continue;
        room_set_end(&shrinking->candidate, i, line_point(end, partner, 1));
        offer(shrinking);
    }
}

/*
 * Offers simpler rooms, and goes on from each that is accepted. True if in the end no row, column,
 * wall, terrain or agent could go; false if it was stopped, or memory ran out.
 */
static bool shrink(const struct room *room, shrink_test *test, void *context)
{
    struct shrinking shrinking = {*room, room_blank(), test, context, .has_changed = true};
    draft_copy(&shrinking);
    shrinking.best = shrinking.candidate;
    shrinking.candidate = room_blank();
    while (shrinking.has_changed && !shrinking.has_stopped) {
        shrinking.has_changed = false;
        drop_agents(&shrinking);
        cut_bands(&shrinking, (struct point){1, 0});
        cut_bands(&shrinking, (struct point){0, 1});
        cut_bands(&shrinking, (struct point){1, 1});
        clear_cells(&shrinking);
        bring_ends_together(&shrinking);
    }
    room_free(&shrinking.best);
    room_free(&shrinking.candidate);
    return !shrinking.has_stopped;
}

/* For running the program again, for one defect and for all. */
static const double seconds_for_one = 4;
static const double seconds_for_all = 12;

/* For our own plan, in a room that is only a candidate. */
static const double solving_seconds = 0.2;

/* In so few, a program that runs out of time is in a loop. In so many, it is only slow. */
enum {
    FEW_CELLS = 36,
    MANY_CELLS = 2500,
};

struct inquiry {
    struct checkup *checkup;
    double deadline;
    double patience;            /* for an answer in a small room */
    const struct suspect *idea; /* that explains most; or NULL */
    struct defect defect;       /* that is being shrunk */
};

/* How many wrong answers it explains; 0 if a right one refutes it. */
static int count_explained(const struct checkup *checkup, const struct suspect *suspect)
{
    int explained = 0;
    for (int i = 0; i < checkup->tests.count; i++) {
        const struct trial *trial = checkup->tests.items[i].trial;
        bool fits = suspect_fits(suspect, trial);
        if (trial->status == TRIAL_PASSED && !fits)
            return 0;
        explained += trial->status == TRIAL_FAILED && fits;
    }
    return explained;
}

static const struct suspect *find_idea(const struct checkup *checkup)
{
    const struct suspect *best = NULL;
    int wrong = 0;
    int given_up = 0;
    for (int i = 0; i < checkup->tests.count; i++) {
        const struct trial *trial = checkup->tests.items[i].trial;
        wrong += trial->status == TRIAL_FAILED;
        given_up += trial->flaw == FLAW_GIVES_UP ||
                    (trial->status == TRIAL_PASSED && trial->right.paths.count == 0);
    }
    /* Many ideas would find no path, so that alone speaks for none of them. */
    if (given_up == checkup->tests.count)
        return NULL;
    int most = max(0, 3 * wrong - 1) / 4;
    for (const struct suspect *suspect = suspects; suspect->words && most < wrong; suspect++) {
        int explained = suspect->shows ? 0 : count_explained(checkup, suspect);
        if (explained > most) {
            most = explained;
            best = suspect;
        }
    }
    return best;
}

/* NULL if it could not be run. */
static struct trial *try_room(const struct inquiry *inquiry, const struct room *room,
                              double seconds)
{
    struct error ignored;
    struct trial *trial = checkup_new_trial(inquiry->checkup, room, solving_seconds, &ignored);
    if (!trial || trial_run(trial, seconds, &ignored))
        return trial;
    checkup_free_trial(trial);
    return NULL;
}

static bool passes_within_walls(const struct inquiry *inquiry, const struct room *room,
                                struct rect window)
{
    struct transform padding = {.window = window, .filling = CELL_WALL};
    struct room padded = room_blank();
    struct trial *trial = NULL;
    if (clock_seconds() < inquiry->deadline && room_copy_details(&padded, room) &&
        transform_grid(&padding, &room->grid, &padded.grid, &(struct error){0})) {
        transform_details(&padding, &padded, room->grid.height);
        trial = try_room(inquiry, &padded, inquiry->patience);
    }
    bool passes = trial && trial->status == TRIAL_PASSED;
    checkup_free_trial(trial);
    room_free(&padded);
    return passes;
}

/* Walls around a room change nothing for a right program. */
static const struct suspect *experiment(const struct inquiry *inquiry, const struct room *room)
{
    int width = room->grid.width + 1;
    int height = room->grid.height + 1;
    int side = max(width, height);
    /* This comes first, since a wall at the far edge also stops an index that wraps round. */
    if (passes_within_walls(inquiry, room, (struct rect){-1, -1, width, height}))
        return &near_edge;
    if (passes_within_walls(inquiry, room, (struct rect){0, 0, width, height}))
        return &far_edge;
    return width != height && passes_within_walls(inquiry, room, (struct rect){0, 0, side, side})
               ? &not_square
               : NULL;
}

/* A on B, or no path, is to blame only if the program does not go wrong like this in plain rooms.
 */
static bool is_special(const struct inquiry *inquiry, const struct trial *trial)
{
    const struct checkup *checkup = inquiry->checkup;
    for (int i = 0; i < checkup->tests.count; i++) {
        const struct trial *other = checkup->tests.items[i].trial;
        if (other->status == trial->status && other->right.paths.count > 0 &&
            !trial_begins_on_goal(other) && grid_size(&other->room.grid) <= MANY_CELLS &&
            !(inquiry->idea && suspect_fits(inquiry->idea, other)))
            return false;
    }
    return checkup->passed > 0 && !(trial->flaw == FLAW_NO_ANSWER && trial->reply.unreadable[0]);
}

static const struct suspect *find_suspect(const struct inquiry *inquiry, const struct trial *trial)
{
    bool ever_passes = inquiry->checkup->passed > 0;
    if (inquiry->idea && suspect_fits(inquiry->idea, trial))
        return inquiry->idea;
    for (const struct suspect *suspect = suspects; suspect->words; suspect++)
        if (suspect->shows && !suspect->is_vague && suspect_fits(suspect, trial))
            return suspect;
    if (ever_passes && trial->status == TRIAL_TIMEOUT && trial->right.paths.count > 0 &&
        grid_size(&trial->room.grid) > MANY_CELLS)
        return &too_slow;
    bool is_first_crash = trial->status == TRIAL_CRASHED && inquiry->checkup->defects.count == 0;
    const struct suspect *found =
        ever_passes || is_first_crash ? experiment(inquiry, &trial->room) : NULL;
    for (const struct suspect *suspect = suspects; !found && suspect->words; suspect++)
        if (suspect->is_vague && suspect_fits(suspect, trial) &&
            (!suspect->is_circumstance || is_special(inquiry, trial)))
            found = suspect;
    return found;
}

static enum shrink_answer still_fails(void *context, const struct room *candidate)
{
    struct inquiry *inquiry = context;
    struct defect *defect = &inquiry->defect;
    if (clock_seconds() > inquiry->deadline)
        return SHRINK_STOP;
    struct trial *trial = try_room(inquiry, candidate, inquiry->patience);
    /* A on B would be smaller still, but it is a bug of its own, and hides this one. */
    bool fails = trial && trial->status == defect->smallest->status &&
                 trial_begins_on_goal(trial) <= trial_begins_on_goal(defect->smallest) &&
                 (defect->suspect ? suspect_fits(defect->suspect, trial)
                                  : trial->flaw == defect->smallest->flaw);
    if (fails) {
        struct trial *larger = defect->smallest;
        defect->smallest = trial;
        trial = larger == inquiry->checkup->tests.items[defect->first_test].trial ? NULL : larger;
    }
    checkup_free_trial(trial);
    return fails ? SHRINK_ACCEPT : SHRINK_REJECT;
}

/* Shrinking was impatient. If the full time is enough for the small room, the program is just slow.
 */
static void confirm_timeout(struct inquiry *inquiry, struct trial *first)
{
    struct defect *defect = &inquiry->defect;
    if (defect->smallest != first) {
        struct trial *again = try_room(inquiry, &defect->smallest->room,
                                       inquiry->checkup->assignment->program.seconds);
        checkup_free_trial(defect->smallest);
        defect->smallest = again && again->status == TRIAL_TIMEOUT ? again : first;
        if (defect->smallest == first) {
            checkup_free_trial(again);
            defect->is_smallest = false;
        }
    }
    if (!defect->suspect)
        defect->suspect =
            grid_size(&defect->smallest->room.grid) > FEW_CELLS ? &too_slow : &endless;
}

static bool are_alike(const struct checkup *checkup, const struct defect *defect,
                      const struct suspect *suspect, const struct trial *trial)
{
    const struct trial *first = checkup->tests.items[defect->first_test].trial;
    if (trial->status != first->status)
        return false;
    if (!suspect && trial->status == TRIAL_CRASHED &&
        text_equal(trial->fault.text, first->fault.text))
        return true;
    if (suspect)
        return defect->suspect && text_equal(defect->suspect->words, suspect->words);
    if (trial->status == TRIAL_TIMEOUT)
        return defect->suspect == &too_slow || defect->suspect == &endless;
    return !defect->suspect && trial->status == TRIAL_FAILED && trial->flaw == first->flaw;
}

static struct defect shrink_failure(struct inquiry *inquiry, const struct suspect *suspect,
                                    int index)
{
    struct trial *trial = inquiry->checkup->tests.items[index].trial;
    double deadline = inquiry->deadline;
    inquiry->deadline = fmin(deadline, clock_seconds() + seconds_for_one);
    inquiry->defect = (struct defect){suspect, trial, .first_test = index};
    inquiry->defect.is_smallest =
        suspect != &too_slow && shrink(&trial->room, still_fails, inquiry);
    inquiry->deadline = deadline;
    if (trial->status == TRIAL_TIMEOUT)
        confirm_timeout(inquiry, trial);
    return inquiry->defect;
}

static bool find_defect(struct inquiry *inquiry, int index)
{
    struct checkup *checkup = inquiry->checkup;
    struct test *test = &checkup->tests.items[index];
    const struct suspect *suspect = find_suspect(inquiry, test->trial);
    for (test->defect = 0; test->defect < checkup->defects.count; test->defect++) {
        struct defect *defect = &checkup->defects.items[test->defect];
        if (!are_alike(checkup, defect, suspect, test->trial))
            continue;
        /* Shrinking can get stuck in a room that is larger than this one is to begin with. */
        if (suspect &&
            grid_size(&test->trial->room.grid) < grid_size(&defect->smallest->room.grid)) {
            checkup_free_defect(checkup, defect);
            *defect = shrink_failure(inquiry, suspect, index);
        }
        return true;
    }
    if (!ARRAY_RESERVE(&checkup->defects, checkup->defects.count + 1))
        return false;
    checkup->defects.items[checkup->defects.count] = shrink_failure(inquiry, suspect, index);
    checkup->defects.count++;
    return true;
}

/* A few times what the program takes at its quickest, which is mostly its start. */
static double find_patience(const struct checkup *checkup)
{
    double quickest = INFINITY;
    for (int i = 0; i < checkup->tests.count; i++)
        if (checkup->tests.items[i].trial->status != TRIAL_TIMEOUT)
            quickest = fmin(quickest, checkup->tests.items[i].trial->seconds);
    return isinf(quickest) ? 0.2 : 0.15 + 4 * quickest;
}

bool checkup_diagnose(struct checkup *checkup, struct error *error)
{
    double limit = checkup->assignment->program.seconds;
    double patience = fmin(limit, find_patience(checkup));
    struct inquiry inquiry = {checkup, .idea = find_idea(checkup)};
    inquiry.deadline = clock_seconds() + seconds_for_all;
    for (int i = 0; i < checkup->tests.count; i++) {
        const struct test *test = &checkup->tests.items[i];
        progress_step(i, checkup->tests.count, "looking for the cause");
        inquiry.patience = test->trial->status == TRIAL_TIMEOUT
                               ? patience
                               : fmin(limit, patience + 2 * test->trial->seconds);
        if (test->trial->status != TRIAL_PASSED && !test->was_skipped && !find_defect(&inquiry, i))
            return FAIL_NO_MEMORY(error);
    }
    return true;
}
