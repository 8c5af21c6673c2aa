#include "teach/check/bank.h"

#include <string.h>

#include "base/text.h"
#include "map/transform.h"
#include "search/room_settings.h"

enum {
    ROOMS_OF_A_KIND = 8
};

struct drawing {
    const char *name, *purpose;
    const char *rows; /* separated by spaces; # is a wall, and a digit is terrain */
    int robots;
    struct point ends[6]; /* a start and a goal for each robot */
};

static const struct drawing journeys[] = {
    {"neighbours", "A is next to B", ".... .... .... ....", 1, {{1, 1}, {2, 1}}},
    {"open", "the moves", "..... ..... ..... ..... .....", 1, {{1, 1}, {3, 3}}},
    {"x-and-y", "x is the column", "..... ..#.. ..#.. ..... .#...", 1, {{1, 2}, {3, 1}}},
    {"corners",
     "two walls touch at a corner",
     "..... ..#.. .#... ..... .....",
     1,
     {{1, 1}, {2, 2}}},
    {"wide", "it is wider than high", "....... ...#... .......", 1, {{1, 1}, {5, 1}}},
    {"tall", "it is higher than wide", "... ... ... .#. ... ... ...", 1, {{1, 5}, {1, 1}}},
    {"wrap", "nothing lies beyond the edge", "..... ####. ..... ..... .....", 1, {{0, 0}, {0, 2}}},
    {"edges",
     "the way is along all four edges",
     ".#... .###. .###. .###. .....",
     1,
     {{0, 0}, {2, 0}}},
    {"two-ways",
     "the way that looks best is longer",
     "....... .###### ....... .#####. .#...#. .#.#.#. ...#...",
     1,
     {{0, 2}, {4, 4}}},
    {"guess",
     "the fewest steps are not the shortest line",
     "..... .#... .#... ..... #####",
     1,
     {{0, 2}, {4, 0}}},
    {"a-on-b", "A is on B", "... ... ...", 1, {{1, 1}, {1, 1}}},
    {"no-path", "there is no path", "..#.. ..#.. ..#.. ..#.. ..#..", 1, {{1, 1}, {3, 3}}},
};

static const struct drawing terrains[] = {
    {"swamp", "the short way costs more", "..... .999. .999. .999. .....", 1, {{0, 2}, {4, 2}}},
    {"ford", "the only way is over terrain", "..#.. ..#.. ..3.. ..#.. ..#..", 1, {{1, 1}, {3, 3}}},
    {"first-sight",
     "the first way into B is not the best",
     ".... .... ..9. ....",
     1,
     {{1, 1}, {2, 2}}},
    {"diagonals", "a diagonal is longer", "..#.. .#.#. ..2.. .#.#. #####", 1, {{1, 2}, {3, 2}}},
};

/*
 * Each room is small enough for exhaustive search. Where there is a solution, planning the agents
 * one at a time in some order finds one.
 */
static const struct drawing crowds[] = {
    {"alone", "one agent", ".... .#.. .#.. ....", 1, {{0, 1}, {2, 2}}},
    {"wide", "it is wider than high", "..... ..#..", 1, {{0, 1}, {4, 1}}},
    {"wrap", "nothing lies beyond the edge", ".... ###. .... ....", 1, {{0, 0}, {0, 2}}},
    {"crossing", "two reach one cell at once", "#.# ... #.#", 2, {{0, 1}, {2, 1}, {1, 0}, {1, 2}}},
    {"swap", "two meet head on", "#### .... ##.# ####", 2, {{0, 1}, {3, 1}, {3, 1}, {0, 1}}},
    {"parked",
     "one's goal is on the other's way",
     "..... .#.#. .###. ..... #####",
     2,
     {{2, 1}, {2, 0}, {0, 0}, {4, 0}}},
    {"too-early",
     "one must wait before it settles",
     ".... ....",
     2,
     {{0, 0}, {3, 0}, {2, 1}, {2, 0}}},
    {"order",
     "the first must let the second go first",
     "... ..#",
     2,
     {{1, 1}, {1, 0}, {0, 0}, {2, 0}}},
    {"at-home", "one begins on its goal", "... ... ...", 2, {{1, 1}, {1, 1}, {0, 1}, {2, 1}}},
    {"three", "three agents", "... ... ...", 3, {{0, 0}, {2, 2}, {2, 0}, {0, 2}, {1, 2}, {1, 0}}},
    {"no-path", "one is walled off", ".#. .#. .#.", 2, {{0, 0}, {0, 2}, {2, 0}, {0, 1}}},
};

static int count_drawings(enum task task)
{
    if (task == TASK_AGENTS)
        return COUNT_OF(crowds);
    return COUNT_OF(journeys) + (task == TASK_CHEAPEST ? COUNT_OF(terrains) : 0);
}

int bank_count(enum task task)
{
    return count_drawings(task) + RANDOM_KINDS + (task != TASK_AGENTS);
}

static bool add_robot(enum task task, struct room *room, struct point start, struct point goal,
                      struct error *error)
{
    if (task == TASK_AGENTS)
        return room_add_agent(room, (struct agent_task){start, .goal = goal}, error);
    room->start = start;
    room->goal = goal;
    return true;
}

static bool draw(enum task task, const struct drawing *drawing, struct room *room,
                 struct error *error)
{
    int width = (int)strcspn(drawing->rows, " ");
    TEXT_FORMAT(room->title, "%s", drawing->name);
    TEXT_FORMAT(room->note, "%s", drawing->purpose);
    notation_rename_ends(room->notation, room->note);
    if (!grid_init(&room->grid, width, ((int)strlen(drawing->rows) + 1) / (width + 1), error))
        return false;
    uint8_t *cell = room->grid.cells;
    for (const char *at = drawing->rows; *at; at++)
        if (*at != ' ')
            *cell++ = *at == '#' ? CELL_WALL : *at == '.' ? CELL_FLOOR : (uint8_t)(*at - '0');
    for (int i = 0; i < drawing->robots; i++)
        if (!add_robot(task, room, drawing->ends[2 * i], drawing->ends[2 * i + 1], error))
            return false;
    return true;
}

/* Appends a room that has the model's rules and nothing else. */
static struct room *add_room(rooms_t *rooms, const struct room *model, struct error *error)
{
    if (ARRAY_PUSH(rooms, room_without_agents(model)))
        return &ARRAY_LAST(rooms);
    error_no_memory(error);
    return NULL;
}

static bool last_is_repeat(const rooms_t *rooms)
{
    const struct room *last = &ARRAY_LAST(rooms);
    for (const struct room *room = rooms->items; room < last; room++)
        if (grid_equal(&room->grid, &last->grid) && room_details_equal(room, last))
            return true;
    return false;
}

/* A bug may affect only one direction, so all 8 rotations and reflections are added. */
static bool add_turned_drawings(enum task task, const struct drawing *drawing,
                                const struct room *model, rooms_t *rooms, struct error *error)
{
    for (int way = 0; way < 8; way++) {
        struct room *room = add_room(rooms, model, error);
        if (!room || !draw(task, drawing, room, error))
            return false;
        struct grid drawn = room->grid;
        struct transform turning = {.window = grid_bounds(&drawn),
                                    .turn = {way & 4, way & 1, way & 2}};
        room->grid = (struct grid){0};
        bool is_turned = transform_grid(&turning, &drawn, &room->grid, error);
        for (int i = 0; i < room_end_count(room); i++)
            if (point_is_placed(room_end(room, i)))
                room_set_end(room, i, transform_point(&turning, room_end(room, i)));
        grid_free(&drawn);
        if (!is_turned)
            return false;
        if (last_is_repeat(rooms))
            room_free(&rooms->items[--rooms->count]);
    }
    return true;
}

static bool add_random_rooms(enum task task, int kind, const struct room *model, rooms_t *rooms,
                             struct error *error)
{
    struct rng rng = {(uint64_t)model->seed * RANDOM_KINDS + (uint64_t)kind};
    for (int i = 0; i < ROOMS_OF_A_KIND; i++) {
        struct room *room = add_room(rooms, model, error);
        if (!room || !random_room_make(task, kind, &rng, room, error))
            return false;
        TEXT_FORMAT(room->title, "random-%d", kind + 1);
        TEXT_FORMAT(room->note, "%d %s rooms, from the seed %d", ROOMS_OF_A_KIND,
                    random_room_kind_name(task, kind), room->seed);
    }
    return true;
}

/* Appends a large empty room, with A and B in opposite corners. */
static struct room *add_large_room(const struct room *model, int scale, rooms_t *rooms,
                                   struct error *error)
{
    enum {
        SIDE = 200,
        LEAST_SIDE = 16,
    };
    int side = max(LEAST_SIDE, SIDE / scale);
    struct room *room = add_room(rooms, model, error);
    if (!room || !grid_init(&room->grid, side, side, error))
        return NULL;
    room->start = (struct point){0, 0};
    room->goal = (struct point){side - 1, side - 1};
    TEXT_FORMAT(room->title, "large");
    TEXT_FORMAT(room->note, "%dx%d, against the clock", side * scale, side * scale);
    return room;
}

/*
 * A winding corridor gives the wave many rings, so a program that scans the whole room for each
 * ring times out. However, NumPy abbreviates a path of more than 500 cells when it prints it. So in
 * tasks that print a path, the corridor is blocked halfway, and another room has a shorter path.
 */
static bool add_large_rooms(enum task task, const struct room *model, int scale, rooms_t *rooms,
                            struct error *error)
{
    enum {
        LANE = 8
    };
    struct room *room;
    if (task != TASK_WAVE) {
        if (!(room = add_large_room(model, scale, rooms, error)))
            return false;
        int side = room->grid.width;
        grid_fill(&room->grid, (struct rect){0, side / 2, side * 3 / 4, 1}, CELL_WALL);
        grid_fill(&room->grid, (struct rect){side * 5 / 8, side * 3 / 4, side, 1}, CELL_WALL);
    }
    if (!(room = add_large_room(model, scale, rooms, error)))
        return false;
    int side = room->grid.width;
    for (int y = LANE - 1; y < side - 1; y += LANE)
        grid_fill(&room->grid, (struct rect){y / LANE % 2 * 2, y, side - 2, 1}, CELL_WALL);
    if (task != TASK_WAVE)
        grid_fill(&room->grid, (struct rect){0, side / 2, side, 1}, CELL_WALL);
    return true;
}

/*
 * Scales the room up for inflated obstacles. Each cell becomes a block, and a wall becomes a single
 * cell in the middle of its block, so that the wall and its margin fill the block exactly.
 */
static bool make_room_for_margin(struct room *room, int scale, struct error *error)
{
    struct grid small = room->grid;
    bool made = grid_init(&room->grid, small.width * scale, small.height * scale, error);
    for (int i = 0; made && i < small.width * small.height; i++) {
        struct rect block = {i % small.width * scale, i / small.width * scale, scale, scale};
        int margin = small.cells[i] == CELL_WALL ? scale / 2 : 0;
        grid_fill(&room->grid, rect_inset(block, margin, margin), small.cells[i]);
    }
    for (int i = 0; i < room_end_count(room); i++) {
        struct point end = room_end(room, i);
        if (point_is_placed(end))
            room_set_end(room, i,
                         (struct point){end.x * scale + scale / 2, end.y * scale + scale / 2});
    }
    grid_free(&small);
    return made;
}

static const struct drawing *drawing_at(enum task task, int index)
{
    if (task == TASK_AGENTS)
        return &crowds[index];
    return index < COUNT_OF(journeys) ? &journeys[index] : &terrains[index - COUNT_OF(journeys)];
}

bool bank_make(enum task task, int index, const struct room *model, rooms_t *rooms,
               struct error *error)
{
    int scale = 2 * model->rules.inflate + 1;
    int kind = index - count_drawings(task);
    bool made = kind < 0 ? add_turned_drawings(task, drawing_at(task, index), model, rooms, error)
                : kind < RANDOM_KINDS ? add_random_rooms(task, kind, model, rooms, error)
                                      : add_large_rooms(task, model, scale, rooms, error);
    for (int i = 0; made && i < rooms->count; i++)
        made = make_room_for_margin(&rooms->items[i], scale, error);
    return made;
}
