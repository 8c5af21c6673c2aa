#include "teach/class/class.h"

#include "base/rng.h"
#include "base/spelling.h"
#include "base/text.h"
#include "search/comparison_entry.h"
#include "search/generate/generate.h"
#include "search/wave/reasons.h"

enum {
    SAMPLES = 200,
    MOST_TRIES = 100000,
    CELLS_TOLERANCE_PERCENT = 6,
    AFFECTED_TOLERANCE_PERCENT = 15,
};

/* How much work a room is. */
struct difficulty {
    int steps, cells; /* steps in the path, and cells that earn marks */
    int detour;       /* the steps that the walls add to the wave's path */
    int affected;     /* cells that earn marks and whose numbers the walls change */
};

static int count_slug(const class_t *class, const char *slug)
{
    int count = 0;
    for (int i = 0; i < class->count; i++)
        count += text_equal(class->items[i].slug, slug);
    return count;
}

bool class_enrol(class_t *class, const struct roll *roll, struct error *error)
{
    bool shares[MOST_STUDENTS];
    for (int i = 0; i < roll->students.count; i++) {
        const struct enrolment *enrolment = &roll->students.items[i];
        struct student student = {.words = name_words_of(enrolment->name), .room = room_blank()};
        TEXT_FORMAT(student.name, "%s", enrolment->name);
        TEXT_FORMAT(student.id, "%s", enrolment->id);
        name_slug(student.name, student.slug);
        if (!ARRAY_PUSH(class, student))
            return FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < class->count; i++)
        shares[i] = count_slug(class, class->items[i].slug) > 1;
    /* Everyone who shares a slug gets a suffix, so that rooms do not depend on the list's order. */
    for (int i = 0; i < class->count; i++) {
        struct student *student = &class->items[i];
        char stem[SLUG_SIZE - ID_SIZE - sizeof " 1000"];
        TEXT_FORMAT(stem, "%s", student->name);
        for (int number = !*student->id; shares[i]; number++) {
            char name[2 * SLUG_SIZE];
            TEXT_FORMAT(name, "%s %s", stem, student->id);
            if (number > 0)
                TEXT_APPEND(name, " %d", number);
            name_slug(name, student->slug);
            shares[i] = count_slug(class, student->slug) > 1;
        }
    }
    return true;
}

void students_add(struct students *students, int student)
{
    if (students->count == 0 || student < students->first)
        students->first = student;
    students->count += !students->has[student];
    students->has[student] = true;
}

struct students class_find_name(const class_t *class, const char *name)
{
    struct name_words words = name_words_of(name);
    struct students found = {0};
    char slug[SLUG_SIZE];
    int best = 1;
    name_slug(name, slug);
    for (int i = 0; *name && i < class->count; i++) {
        const struct student *student = &class->items[i];
        int likeness =
            text_equal(slug, student->slug) ? INT_MAX : name_likeness(&words, &student->words);
        if (likeness > best)
            found = (struct students){0};
        if (likeness >= best)
            students_add(&found, i);
        best = max(best, likeness);
    }
    return found;
}

struct students class_find_id(const class_t *class, const char *id)
{
    struct students found = {0};
    for (int i = 0; *id && i < class->count; i++)
        if (text_casecmp(class->items[i].id, id) == 0 ||
            text_casecmp(class->items[i].other_id, id) == 0)
            students_add(&found, i);
    return found;
}

/* Sets `steps` to -1 if there is no path. Returns false if memory runs out. */
static bool measure(const struct room *room, const char *entry, struct difficulty *difficulty)
{
    struct search search;
    if (!comparison_entry_run(entry, &search, room, KEEP_PATH))
        return false;
    difficulty->steps = search.path.count - 1;
    difficulty->cells = search.visited;
    search_free(&search);
    return true;
}

/* By how much the walls raise the wave's number for a cell that it reaches. */
static int detour_at(const struct search *wave, struct point at)
{
    struct point rest = point_subtract(wave->goal, at);
    int direct =
        wave->rules.moves == MOVES_4 ? abs(rest.x) + abs(rest.y) : line_length(at, wave->goal);
    return judge_value(wave, at) - judge_value(wave, wave->goal) - direct;
}

/* Sets `detour` to 0 if there is no path. Returns false if memory runs out. */
static bool measure_wave(const struct room *room, struct difficulty *difficulty)
{
    struct search wave;
    if (!comparison_entry_run("wave", &wave, room, KEEP_PATH))
        return false;
    difficulty->detour = wave.outcome == OUTCOME_FOUND ? detour_at(&wave, room->start) : 0;
    difficulty->steps = wave.path.count - 1;
    difficulty->cells = difficulty->affected = 0;
    for (int i = 0; difficulty->detour > 0 && i < room->grid.width * room->grid.height; i++) {
        struct point at = {i % room->grid.width, i / room->grid.width};
        bool is_marked = judge_value(&wave, at) < judge_value(&wave, room->start);
        difficulty->cells += is_marked;
        difficulty->affected += is_marked && detour_at(&wave, at) > 0;
    }
    search_free(&wave);
    return true;
}

bool class_check_room(const struct room *room, struct requirements requirements,
                      struct error *error)
{
    struct difficulty one;
    struct difficulty other;
    if (requirements.walker_fails) {
        if (!measure(room, "walker", &one))
            return FAIL_NO_MEMORY(error);
        if (one.steps >= 0)
            return FAIL(error, "the walker does not fail in this room");
    }
    if (!requirements.moves_differ)
        return true;
    bool measured = measure(room, "wave,moves=4", &one);
    measured &= measure(room, "wave,moves=8", &other);
    if (!measured)
        return FAIL_NO_MEMORY(error);
    return one.steps != other.steps ? true
                                    : FAIL(error, "4-way and 8-way do not differ in this room");
}

struct room_generator {
    const struct room *model;
    struct point size;
    struct requirements requirements;
    struct rng rng;
    int tries;
    struct error *error;
};

/* Adds random terrain, without which Dijkstra's algorithm would be much the same as the wave. */
static void add_terrain(struct room *room, struct rng *rng)
{
    for (int i = 0; i < room->grid.width * room->grid.height; i++) {
        struct point at = {i % room->grid.width, i / room->grid.width};
        if (grid_get(&room->grid, at) == CELL_FLOOR && !room_is_occupied(room, rect_at(at)) &&
            rng_percent(rng, 20))
            grid_set(&room->grid, at, (enum cell)rng_between(rng, CELL_CHEAPEST, 4));
    }
}

static bool next_room(struct room_generator *generator, struct room *room,
                      struct difficulty *difficulty)
{
    const struct algorithm *algorithm = algorithm_at(generator->model->rules.algorithm);
    for (; generator->tries < MOST_TRIES; generator->tries++) {
        room_free(room);
        if (!generate_room(room, KIND_CHALLENGE, generator->size,
                           rng_below(&generator->rng, INT_MAX), generator->error))
            return false;
        room->rules = generator->model->rules;
        room->notation = generator->model->notation;
        room->scheme = generator->model->scheme;
        room->tuning = generator->model->tuning;
        if (!measure_wave(room, difficulty))
            return FAIL_NO_MEMORY(generator->error);
        if (difficulty->detour == 0)
            continue;
        if (words_have_prefix("dijkstra astar", algorithm->name))
            add_terrain(room, &generator->rng);
        if (algorithm->examination && !measure(room, algorithm->name, difficulty))
            return FAIL_NO_MEMORY(generator->error);
        if (class_check_room(room, generator->requirements, generator->error))
            return true;
        if (generator->error->kind == ERROR_NO_MEMORY)
            return false;
    }
    return FAIL(generator->error,
                "too few rooms of %dx%d need a detour and suit these options; try a larger --size",
                generator->size.x, generator->size.y);
}

static bool is_within(int value, int typical, int percent)
{
    return 100 * abs(value - typical) <= percent * typical;
}

static bool is_like(struct difficulty one, struct difficulty typical)
{
    return one.steps == typical.steps && one.detour == typical.detour &&
           is_within(one.cells, typical.cells, CELLS_TOLERANCE_PERCENT) &&
           (abs(one.affected - typical.affected) <= 1 ||
            is_within(one.affected, typical.affected, AFFECTED_TOLERANCE_PERCENT));
}

/* Finds a difficulty that many rooms share, so that there are enough rooms for a large class. */
static bool find_typical(struct room_generator *generator, struct difficulty *typical)
{
    struct difficulty samples[SAMPLES];
    struct room room = room_blank();
    bool found = true;
    for (int i = 0; found && i < SAMPLES; i++) {
        generator->tries = 0;
        found = next_room(generator, &room, &samples[i]);
    }
    room_free(&room);
    for (int i = 0, best = -1; found && i < SAMPLES; i++) {
        int alike = 0;
        for (int other = 0; other < SAMPLES; other++)
            alike += is_like(samples[other], samples[i]);
        /* Weight by `affected`, because a room in which the walls matter more teaches more. */
        if (alike * (1 + samples[i].affected) > best) {
            best = alike * (1 + samples[i].affected);
            *typical = samples[i];
        }
    }
    return found;
}

static bool is_repeat(const class_t *class, int index)
{
    const struct grid *grid = &class->items[index].room.grid;
    for (int i = 0; i < index; i++)
        if (grid_equal(&class->items[i].room.grid, grid))
            return true;
    return false;
}

bool class_deal(class_t *class, const struct room *model, struct point size,
                struct requirements requirements, struct error *error)
{
    struct room_generator generator = {model, size, requirements, {(uint64_t)model->seed},
                                       0,     error};
    struct difficulty typical;
    if (!find_typical(&generator, &typical))
        return false;

    for (int i = 0; i < class->count; i++) {
        struct student *student = &class->items[i];
        struct difficulty difficulty;
        generator.rng.state = (uint64_t)model->seed;
        for (const char *byte = student->slug; *byte; byte++)
            generator.rng.state = rng_next(&generator.rng) ^ (unsigned char)*byte;
        for (generator.tries = 0;; generator.tries++) {
            if (!next_room(&generator, &student->room, &difficulty))
                return false;
            if (is_like(difficulty, typical) && !is_repeat(class, i))
                break;
        }
        TEXT_FORMAT(student->room.title, "%s", student->name);
    }
    error->text[0] = '\0';
    return true;
}

void class_free(class_t *class)
{
    for (int i = 0; i < class->count; i++)
        room_free(&class->items[i].room);
    ARRAY_FREE(class);
}
