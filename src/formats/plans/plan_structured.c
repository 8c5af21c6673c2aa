/* Plans in YAML or JSON. A cell is [x, y], or has the keys x, y and perhaps t. */
#include "formats/plans/plan_readers.h"

#include "formats/text/yaml_walk.h"

enum coordinate {
    X,
    Y,
    TICK,
    COORDINATES,
};

/* A place in the document where cells are expected, as a pattern for yaml_is_at. */
struct home {
    const char *place;
    enum plan_kind kind;
};

static const struct home homes[] = {{"schedule/*/#", PLAN_SCHEDULE},
                                    {"paths/#/#", PLAN_PATHS},
                                    {"path/#", PLAN_PATH},
                                    {"#", PLAN_PATH}};

struct reader {
    struct plan *plan;
    int numbers[COORDINATES]; /* the coordinates of the cell that is being read */
    bool is_given[COORDINATES];
    bool is_faulty; /* a coordinate is not a whole number, or the list is too long */
    int line;
};

/* Records a possible coordinate. Only the end of its list or mapping shows whether it is one. */
static void note_number(struct reader *reader, const struct yaml_value *value)
{
    static const char *const keys[COORDINATES][2] = {{"x", "col"}, {"y", "row"}, {"t", "time"}};
    const struct yaml_level *level = &value->levels[value->depth - 1];
    if (level->index == 0)
        *reader = (struct reader){reader->plan, .line = value->line};
    reader->is_faulty |= !level->key[0] && level->index > Y;
    for (enum coordinate i = X; i < COORDINATES; i++) {
        if (level->key[0] ? text_equal(level->key, keys[i][0]) || text_equal(level->key, keys[i][1])
                          : level->index == (int)i) {
            reader->is_given[i] = true;
            reader->is_faulty |=
                !yaml_read_whole_number(value, &reader->numbers[i], &(struct error){0});
        }
    }
}

static bool is_cell(const struct reader *reader, const struct yaml_value *value)
{
    return !value->text && !reader->is_faulty && reader->is_given[X] && reader->is_given[Y];
}

/* A schedule may leave out the ticks in which an agent waits. */
static bool add_cell(struct reader *reader, int agent, struct error *error)
{
    struct plan *plan = reader->plan;
    struct point cell = {reader->numbers[X], reader->numbers[Y]};
    if (agent > plan->solution.paths.count)
        return FAIL(error, "the agent before this one has no cells");
    bool is_new = agent == plan->solution.paths.count;
    int tick = is_new ? 0 : plan->solution.paths.items[agent].count;
    int due = reader->is_given[TICK] ? reader->numbers[TICK] : tick;
    struct point last = is_new ? cell : solution_at(&plan->solution, agent, INT_MAX);
    if (due < tick || due >= PLAN_MOST_PLACES)
        return FAIL(error, "expected a t from %d to %d, not %d", tick, PLAN_MOST_PLACES - 1, due);
    for (; tick < due; tick++)
        if (!plan_add(plan, agent, last, reader->line, error))
            return false;
    return plan_add(plan, agent, cell, reader->line, error);
}

static bool take_value(struct reader *reader, const struct yaml_value *value, struct error *error)
{
    struct plan *plan = reader->plan;
    for (const struct home *home = homes; home < homes + COUNT_OF(homes); home++) {
        if (!yaml_is_at(value, home->place))
            continue;
        if (!is_cell(reader, value))
            return FAIL(error, "expected a cell in whole numbers: [x, y], or x and y as keys");
        if (plan->solution.paths.count > 0 && plan->kind != home->kind)
            return FAIL(error, "this is a second plan");
        plan->kind = home->kind;
        return add_cell(reader, home->kind == PLAN_PATH ? 0 : value->levels[1].index, error);
    }
    path_t *ends = yaml_is_at(value, "start")  ? &plan->starts
                   : yaml_is_at(value, "goal") ? &plan->goals
                                               : NULL;
    if (!ends || !is_cell(reader, value))
        return true;
    return ARRAY_PUSH(ends, (struct point){reader->numbers[X], reader->numbers[Y]}) ||
           FAIL_NO_MEMORY(error);
}

static bool visit(void *context, const struct yaml_value *value, struct error *error)
{
    struct reader *reader = context;
    bool taken = take_value(reader, value, error);
    if (value->text && value->depth > 0)
        note_number(reader, value);
    else
        *reader = (struct reader){.plan = reader->plan};
    return taken;
}

bool plan_read_structured(struct plan *plan, struct lines *lines)
{
    return yaml_walk(lines, PLAN_MOST_BYTES, visit, &(struct reader){.plan = plan}) &&
           (plan->solution.paths.count > 0 ||
            FAIL_IN(lines, "it has no cells under 'path', 'paths' or 'schedule'"));
}
