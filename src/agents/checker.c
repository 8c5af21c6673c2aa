#include "agents/checker.h"

struct checked_agent {
    struct point at;
    enum speed speed;
    int ticks_under_way;
    struct point heading_for;
};

/* The agent that last used the cell. `until` is the tick of that use plus 1, so 0 means never. */
struct checked_cell {
    int until, agent;
};

#define BLAME(checker, one, other, cell, ...)                                                      \
    ((checker)->blame = (struct blame){{one, other}, cell}, FAIL(__VA_ARGS__))

#define NAME(at) notation_text(checker->notation, checker->space->height, at).text

bool checker_init(struct checker *checker, const struct space *space, int agents)
{
    *checker = (struct checker){.space = space, .agents = agents};
    checker->states = calloc((size_t)agents + 1, sizeof *checker->states);
    checker->cells = calloc((size_t)space->size, sizeof *checker->cells);
    checker->strides = calloc((size_t)agents + 1, sizeof *checker->strides);
    return checker->states && checker->cells && checker->strides;
}

void checker_free(struct checker *checker)
{
    free(checker->states);
    free(checker->cells);
    free(checker->strides);
}

void checker_place(struct checker *checker, int agent, struct point at, enum speed speed)
{
    checker->states[agent] = (struct checked_agent){.at = at, .speed = speed};
}

static const char *why_not(const struct space *space, struct point from, struct point to)
{
    if (!rect_contains((struct rect){0, 0, space->width, space->height}, to))
        return ", which is outside the map";
    if (!space_can_stand(space, to))
        return ", which is not free";
    if (line_length(from, to) > 1)
        return " in one tick";
    if (space->directions < NO_DIRECTION)
        return ", a diagonal, where moves are 4-way";
    return space->blocked_sides_allowed == 0
               ? ", past a wall's corner, which the corner rule 'avoid' forbids"
               : ", between two corners, which the corner rule 'cut' forbids";
}

static bool check_route(struct checker *checker, int agent, const struct stride *stride,
                        struct error *fault)
{
    const struct space *space = checker->space;
    struct point from = checker->states[agent].at;
    if (!point_equal(stride->route[0], from) || !space_can_stand(space, from))
        return BLAME(checker, agent, agent, from, fault, "agent %d cannot be at %s", agent + 1,
                     NAME(stride->route[0]));
    for (int i = 1; i < stride->count; from = stride->route[i++]) {
        struct point to = stride->route[i];
        if (!space_allows(space, space_index(space, from), direction_between(from, to)))
            return BLAME(checker, agent, agent, to, fault, "agent %d cannot move from %s to %s%s",
                         agent + 1, NAME(from), NAME(to), why_not(space, from, to));
    }
    return true;
}

static bool check_speed(struct checked_agent *state, int agent, const struct stride *stride,
                        struct error *fault)
{
    struct point end = stride->route[stride->count - 1];
    if (state->ticks_under_way > 0 && !point_equal(end, state->heading_for))
        return FAIL(fault, "agent %d turns back between two cells", agent + 1);

    int ticks = stride->count > 1 ? state->ticks_under_way + 1 : 0;
    bool due = ticks == 0 || ticks == speed_ticks_per_cell(state->speed);
    if (stride->count - 1 > speed_cells_per_tick(state->speed) || due == stride->unfinished)
        return FAIL(fault, "agent %d does not keep its speed of %s", agent + 1,
                    speed_words[state->speed]);
    state->ticks_under_way = due ? 0 : ticks;
    state->heading_for = end;
    if (due)
        state->at = end;
    return true;
}

/* The other agent that uses the cell in this tick, or -1. */
static int other_on(const struct checker *checker, int agent, struct point at)
{
    struct checked_cell cell = checker->cells[space_index(checker->space, at)];
    return cell.until == checker->tick + 1 && cell.agent != agent ? cell.agent : -1;
}

static bool check_sharing(struct checker *checker, int agent, const struct stride *stride,
                          struct error *fault)
{
    bool leaves_first = stride->count > 1 && !stride->unfinished;
    for (int i = leaves_first; i < stride->count; i++) {
        struct point at = stride->route[i];
        int other = other_on(checker, agent, at);
        if (other >= 0)
            return BLAME(checker, other, agent, at, fault, "agents %d and %d share %s", other + 1,
                         agent + 1, NAME(at));
        checker->cells[space_index(checker->space, at)] =
            (struct checked_cell){checker->tick + 1, agent};
    }
    return true;
}

static bool goes(const struct stride *stride, struct point from, struct point to)
{
    for (int i = 1; i < stride->count; i++)
        if (point_equal(stride->route[i - 1], from) && point_equal(stride->route[i], to))
            return true;
    return false;
}

static bool check_passing(struct checker *checker, int agent, struct error *fault)
{
    const struct stride *strides = checker->strides;
    const struct stride *stride = &strides[agent];
    int successor = other_on(checker, agent, stride->route[0]);
    for (int i = 1; i < stride->count; i++) {
        struct point from = stride->route[i - 1];
        struct point to = stride->route[i];
        if (successor >= 0 && point_equal(strides[successor].route[0], to))
            return BLAME(checker, agent, successor, to, fault,
                         "agents %d and %d swap places at %s and %s", agent + 1, successor + 1,
                         NAME(from), NAME(to));

        struct point sides[] = {{from.x, to.y}, {to.x, from.y}};
        for (int side = 0; from.x != to.x && from.y != to.y && side < 2; side++) {
            int other = other_on(checker, agent, sides[side]);
            if (other >= 0 && goes(&strides[other], sides[!side], sides[side]))
                return BLAME(checker, agent, other, to, fault,
                             "agents %d and %d cross diagonally at %s", agent + 1, other + 1,
                             NAME(to));
        }
    }
    return true;
}

bool checker_tick(struct checker *checker, struct error *fault)
{
    bool sound = true;
    checker->tick++;
    for (int i = 0; sound && i < checker->agents; i++) {
        sound = check_route(checker, i, &checker->strides[i], fault);
        if (sound)
            sound = check_speed(&checker->states[i], i, &checker->strides[i], fault);
        if (sound && !checker->strides[i].has_left)
            sound = check_sharing(checker, i, &checker->strides[i], fault);
    }
    for (int i = 0; sound && i < checker->agents; i++)
        sound = check_passing(checker, i, fault);
    if (!sound)
        error_prefix(fault, "at tick %d, ", checker->tick);
    return sound;
}
