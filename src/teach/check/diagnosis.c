/*
 * Groups the failed tests into defects, finds a likely cause for each, and shrinks its room to a
 * small example. A single wrong answer fits many bugs, so all the tests are considered together: a
 * misconception is accepted only if it fits every right answer and at least three quarters of the
 * wrong ones. Other failures are matched by their symptoms, or by running the program again in the
 * same room with walls added around it.
 */
#include <math.h>

#include "base/progress.h"
#include "host/clock.h"
#include "map/room.h"
#include "map/transform.h"
#include "teach/check/test_run.h"

/*
 * Shrinking removes rows, columns, walls, terrain and agents from a room for as long as a test
 * still accepts the result. This is a form of delta debugging (Zeller and Hildebrandt, "Simplifying
 * and Isolating Failure-Inducing Input", 2002).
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

/*
 * Sets the candidate to the best room minus these columns and rows. A start or goal in the removed
 * part moves to a nearby cell. Returns false if shrinking has stopped.
 */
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

/* Tests the candidate. Returns true if it was accepted and is now the best room. */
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

/* Removes bands of columns, rows or both (which keeps a square room square), widest first. */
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

/* Moves each start and goal one step towards the other, which may free a row or a column. */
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
 * Passes simpler rooms to `test`, and continues from each one that it accepts. Returns true once
 * nothing more can be removed, or false if the test stopped it or memory ran out.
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

/* Time budgets for running the program again: for one defect, and for the whole diagnosis. */
static const double seconds_for_one = 4;
static const double seconds_for_all = 12;

/* Time limit for computing our own plan in a candidate room. */
static const double solving_seconds = 0.2;

/* A timeout in at most FEW_CELLS suggests an endless loop; in over MANY_CELLS, a slow program. */
enum {
    FEW_CELLS = 36,
    MANY_CELLS = 2500,
};

struct diagnosis {
    struct test_run *test_run;
    double deadline;
    double patience;                       /* seconds to wait for an answer in a small room */
    const struct known_bug *misconception; /* the one that explains most failures; or NULL */
    struct defect defect;                  /* the defect that is being shrunk */
};

/* Counts the wrong answers that the bug explains. Returns 0 if a right answer contradicts it. */
static int count_explained(const struct test_run *test_run, const struct known_bug *known_bug)
{
    int explained = 0;
    for (int i = 0; i < test_run->tests.count; i++) {
        const struct test_case *test_case = test_run->tests.items[i].test_case;
        bool fits = known_bug_fits(known_bug, test_case);
        if (test_case->status == TEST_CASE_PASSED && !fits)
            return 0;
        explained += test_case->status == TEST_CASE_FAILED && fits;
    }
    return explained;
}

static const struct known_bug *find_misconception(const struct test_run *test_run)
{
    const struct known_bug *best = NULL;
    int wrong = 0;
    int given_up = 0;
    for (int i = 0; i < test_run->tests.count; i++) {
        const struct test_case *test_case = test_run->tests.items[i].test_case;
        wrong += test_case->status == TEST_CASE_FAILED;
        given_up += test_case->flaw == FLAW_GIVES_UP ||
                    (test_case->status == TEST_CASE_PASSED && test_case->right.paths.count == 0);
    }
    /* Always answering "no path" fits many misconceptions, so it is not evidence for any. */
    if (given_up == test_run->tests.count)
        return NULL;
    int most = max(0, 3 * wrong - 1) / 4;
    for (const struct known_bug *known_bug = known_bugs; known_bug->words && most < wrong;
         known_bug++) {
        int explained = known_bug->shows ? 0 : count_explained(test_run, known_bug);
        if (explained > most) {
            most = explained;
            best = known_bug;
        }
    }
    return best;
}

/* Runs the program in the room. Returns NULL if it could not be run. */
static struct test_case *try_room(const struct diagnosis *diagnosis, const struct room *room,
                                  double seconds)
{
    struct error ignored;
    struct test_case *test_case =
        test_run_new_test_case(diagnosis->test_run, room, solving_seconds, &ignored);
    if (!test_case || test_case_run(test_case, seconds, &ignored))
        return test_case;
    test_run_free_test_case(test_case);
    return NULL;
}

static bool passes_within_walls(const struct diagnosis *diagnosis, const struct room *room,
                                struct rect window)
{
    struct transform padding = {.window = window, .filling = CELL_WALL};
    struct room padded = room_blank();
    struct test_case *test_case = NULL;
    if (clock_seconds() < diagnosis->deadline && room_copy_details(&padded, room) &&
        transform_grid(&padding, &room->grid, &padded.grid, &(struct error){0})) {
        transform_details(&padding, &padded, room->grid.height);
        test_case = try_room(diagnosis, &padded, diagnosis->patience);
    }
    bool passes = test_case && test_case->status == TEST_CASE_PASSED;
    test_run_free_test_case(test_case);
    room_free(&padded);
    return passes;
}

/*
 * Pads the room with walls and runs the program again. This makes no difference to a correct
 * program, so if the program now passes, the padding that helped points to the bug.
 */
static const struct known_bug *experiment(const struct diagnosis *diagnosis,
                                          const struct room *room)
{
    int width = room->grid.width + 1;
    int height = room->grid.height + 1;
    int side = max(width, height);
    /* This comes first, since a wall at the far edge also stops an index that wraps round. */
    if (passes_within_walls(diagnosis, room, (struct rect){-1, -1, width, height}))
        return &near_edge;
    if (passes_within_walls(diagnosis, room, (struct rect){0, 0, width, height}))
        return &far_edge;
    return width != height && passes_within_walls(diagnosis, room, (struct rect){0, 0, side, side})
               ? &not_square
               : NULL;
}

/*
 * Returns true if the failure can be blamed on a special case (A on B, or no path). That requires
 * that the program does not fail in the same way in ordinary rooms.
 */
static bool is_special(const struct diagnosis *diagnosis, const struct test_case *test_case)
{
    const struct test_run *test_run = diagnosis->test_run;
    for (int i = 0; i < test_run->tests.count; i++) {
        const struct test_case *other = test_run->tests.items[i].test_case;
        if (other->status == test_case->status && other->right.paths.count > 0 &&
            !test_case_begins_on_goal(other) && grid_size(&other->room.grid) <= MANY_CELLS &&
            !(diagnosis->misconception && known_bug_fits(diagnosis->misconception, other)))
            return false;
    }
    return test_run->passed > 0 &&
           !(test_case->flaw == FLAW_NO_ANSWER && test_case->reply.unreadable[0]);
}

static const struct known_bug *find_known_bug(const struct diagnosis *diagnosis,
                                              const struct test_case *test_case)
{
    bool ever_passes = diagnosis->test_run->passed > 0;
    if (test_case->flaw == FLAW_ORDER)
        return NULL;
    if (diagnosis->misconception && known_bug_fits(diagnosis->misconception, test_case))
        return diagnosis->misconception;
    for (const struct known_bug *known_bug = known_bugs; known_bug->words; known_bug++)
        if (known_bug->shows && !known_bug->is_vague && known_bug_fits(known_bug, test_case))
            return known_bug;
    if (ever_passes && test_case->status == TEST_CASE_TIMEOUT && test_case->right.paths.count > 0 &&
        grid_size(&test_case->room.grid) > MANY_CELLS)
        return &too_slow;
    bool is_first_crash =
        test_case->status == TEST_CASE_CRASHED && diagnosis->test_run->defects.count == 0;
    const struct known_bug *found =
        ever_passes || is_first_crash ? experiment(diagnosis, &test_case->room) : NULL;
    for (const struct known_bug *known_bug = known_bugs; !found && known_bug->words; known_bug++)
        if (known_bug->is_vague && known_bug_fits(known_bug, test_case) &&
            (!known_bug->is_circumstance || is_special(diagnosis, test_case)))
            found = known_bug;
    return found;
}

static enum shrink_answer still_fails(void *context, const struct room *candidate)
{
    struct diagnosis *diagnosis = context;
    struct defect *defect = &diagnosis->defect;
    if (clock_seconds() > diagnosis->deadline)
        return SHRINK_STOP;
    struct test_case *test_case = try_room(diagnosis, candidate, diagnosis->patience);
    /* Do not shrink to a room with A on B: that is a separate bug, and would hide this one. */
    bool fails =
        test_case && test_case->status == defect->smallest->status &&
        test_case_begins_on_goal(test_case) <= test_case_begins_on_goal(defect->smallest) &&
        (defect->known_bug ? known_bug_fits(defect->known_bug, test_case)
                           : test_case->flaw == defect->smallest->flaw);
    if (fails) {
        struct test_case *larger = defect->smallest;
        defect->smallest = test_case;
        test_case = larger == diagnosis->test_run->tests.items[defect->first_test].test_case
                        ? NULL
                        : larger;
    }
    test_run_free_test_case(test_case);
    return fails ? SHRINK_ACCEPT : SHRINK_REJECT;
}

/* Runs the program with the full time limit. Returns NULL unless it runs out of time. */
static struct test_case *time_out_in(const struct diagnosis *diagnosis, const struct room *room)
{
    struct test_case *test_case =
        try_room(diagnosis, room, diagnosis->test_run->assignment->program.seconds);
    if (test_case && test_case->status == TEST_CASE_TIMEOUT)
        return test_case;
    test_run_free_test_case(test_case);
    return NULL;
}

/*
 * Every timeout costs the whole limit, so a slow program's room is not shrunk but grown, from a
 * small one with the middle cut out. Returns the first that is too much for it, or NULL.
 */
static struct test_case *grow_until_timeout(const struct diagnosis *diagnosis,
                                            const struct room *room)
{
    struct shrinking cuts = {.best = *room, .candidate = room_blank()};
    struct point size = rect_size(grid_bounds(&room->grid));
    struct test_case *found = NULL;
    for (int side = 4; !found && side < max(size.x, size.y); side += divide_up(side, 3))
        if (draft(&cuts, (struct splice){side / 2, min(0, side - size.x)},
                  (struct splice){side / 2, min(0, side - size.y)}))
            found = time_out_in(diagnosis, &cuts.candidate);
    room_free(&cuts.candidate);
    return found;
}

/* Shrinking uses a short time limit, so its result must be confirmed with the full one. */
static void confirm_timeout(struct diagnosis *diagnosis, struct test_case *first)
{
    struct defect *defect = &diagnosis->defect;
    struct test_case *found = NULL;
    if (defect->smallest != first) {
        found = time_out_in(diagnosis, &defect->smallest->room);
        test_run_free_test_case(defect->smallest);
    }
    if (!found && grid_size(&first->room.grid) > FEW_CELLS)
        found = grow_until_timeout(diagnosis, &first->room);
    defect->smallest = found ? found : first;
    defect->is_smallest &= grid_size(&defect->smallest->room.grid) <= FEW_CELLS;
    if (!defect->known_bug)
        defect->known_bug =
            grid_size(&defect->smallest->room.grid) > FEW_CELLS ? &too_slow : &endless;
}

static bool are_alike(const struct test_run *test_run, const struct defect *defect,
                      const struct known_bug *known_bug, const struct test_case *test_case)
{
    const struct test_case *first = test_run->tests.items[defect->first_test].test_case;
    if (test_case->status != first->status)
        return false;
    if (!known_bug && test_case->status == TEST_CASE_CRASHED &&
        text_equal(test_case->fault.text, first->fault.text))
        return true;
    if (known_bug)
        return defect->known_bug && text_equal(defect->known_bug->words, known_bug->words);
    if (test_case->status == TEST_CASE_TIMEOUT)
        return defect->known_bug == &too_slow || defect->known_bug == &endless;
    return !defect->known_bug && test_case->status == TEST_CASE_FAILED &&
           test_case->flaw == first->flaw;
}

static struct defect shrink_failure(struct diagnosis *diagnosis, const struct known_bug *known_bug,
                                    int index)
{
    struct test_case *test_case = diagnosis->test_run->tests.items[index].test_case;
    double deadline = diagnosis->deadline;
    diagnosis->deadline = fmin(deadline, clock_seconds() + seconds_for_one);
    diagnosis->defect = (struct defect){known_bug, test_case, .first_test = index};
    diagnosis->defect.is_smallest =
        known_bug != &too_slow && shrink(&test_case->room, still_fails, diagnosis);
    diagnosis->deadline = deadline;
    if (test_case->status == TEST_CASE_TIMEOUT)
        confirm_timeout(diagnosis, test_case);
    return diagnosis->defect;
}

static bool find_defect(struct diagnosis *diagnosis, int index)
{
    struct test_run *test_run = diagnosis->test_run;
    struct test *test = &test_run->tests.items[index];
    const struct known_bug *known_bug = find_known_bug(diagnosis, test->test_case);
    for (test->defect = 0; test->defect < test_run->defects.count; test->defect++) {
        struct defect *defect = &test_run->defects.items[test->defect];
        if (!are_alike(test_run, defect, known_bug, test->test_case))
            continue;
        /* If shrinking got stuck at a room larger than this test's, start again from here. */
        if (known_bug &&
            grid_size(&test->test_case->room.grid) < grid_size(&defect->smallest->room.grid)) {
            test_run_free_defect(test_run, defect);
            *defect = shrink_failure(diagnosis, known_bug, index);
        }
        return true;
    }
    if (!ARRAY_RESERVE(&test_run->defects, test_run->defects.count + 1))
        return false;
    test_run->defects.items[test_run->defects.count] = shrink_failure(diagnosis, known_bug, index);
    test_run->defects.count++;
    return true;
}

/* Returns a short time limit: a few times the program's fastest run, which is mostly start-up. */
static double find_patience(const struct test_run *test_run)
{
    double quickest = INFINITY;
    for (int i = 0; i < test_run->tests.count; i++)
        if (test_run->tests.items[i].test_case->status != TEST_CASE_TIMEOUT)
            quickest = fmin(quickest, test_run->tests.items[i].test_case->seconds);
    return isinf(quickest) ? 0.2 : 0.15 + 4 * quickest;
}

bool test_run_diagnose(struct test_run *test_run, struct error *error)
{
    double limit = test_run->assignment->program.seconds;
    double patience = fmin(limit, find_patience(test_run));
    struct diagnosis diagnosis = {test_run, .misconception = find_misconception(test_run)};
    diagnosis.deadline = clock_seconds() + seconds_for_all;
    for (int i = 0; i < test_run->tests.count; i++) {
        const struct test *test = &test_run->tests.items[i];
        progress_step(i, test_run->tests.count, "looking for the cause");
        diagnosis.patience = test->test_case->status == TEST_CASE_TIMEOUT
                                 ? patience
                                 : fmin(limit, patience + 2 * test->test_case->seconds);
        if (test->test_case->status != TEST_CASE_PASSED && !test->was_skipped &&
            !find_defect(&diagnosis, i))
            return FAIL_NO_MEMORY(error);
    }
    return true;
}
