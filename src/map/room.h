/* A room is everything that is saved: the cells, A and B, agents, rules, a title and a note. */
#ifndef MAP_ROOM_H
#define MAP_ROOM_H

#include "base/array.h"
#include "base/setting.h"
#include "map/arm.h"
#include "map/grid.h"
#include "map/notation.h"
#include "map/rules.h"
#include "map/world.h"

enum {
    ROOM_TITLE_LIMIT = 200,
    ROOM_NOTE_LIMIT = 500,
    ROOM_MOST_AGENTS = 10000,
    ROOM_MOST_STOPS = 32,
};

/* Speeds, in cells per tick. */
enum speed {
    SPEED_1,
    SPEED_2,
    SPEED_3,
    SPEED_HALF,
    SPEED_THIRD,
};

/* How a speed is written: "1", "2", "3", "1/2", "1/3". Ends with NULL. */
extern const char *const speed_words[];

bool speed_parse(const char *text, enum speed *speed, struct error *error);

static inline int speed_cells_per_tick(enum speed speed)
{
    return speed == SPEED_3 ? 3 : speed == SPEED_2 ? 2 : 1;
}

static inline int speed_ticks_per_cell(enum speed speed)
{
    return speed == SPEED_THIRD ? 3 : speed == SPEED_HALF ? 2 : 1;
}

/* The number of ticks that it takes to travel `cells` cells. */
static inline int speed_ticks(enum speed speed, int cells)
{
    return divide_up(cells * speed_ticks_per_cell(speed), speed_cells_per_tick(speed));
}

/* One agent's start, goal and speed. Users count agents from 1, in the room's order. */
struct agent_task {
    struct point start, goal;
    enum speed speed;
    int id; /* stays the same when other agents are removed; never saved */
};

static inline bool agent_task_is_same_agent(struct agent_task a, struct agent_task b)
{
    return a.id == b.id && point_equal(a.start, b.start);
}

/* Reads "X,Y X,Y [SPEED]": the start, the goal and the speed. */
bool agent_task_parse(const char *text, struct agent_task *task, struct error *error);

struct room {
    struct grid grid;
    struct point start, goal;            /* A and B; NOWHERE until placed */
    struct point stops[ROOM_MOST_STOPS]; /* on the way from A to B, in order */
    int stop_count;
    struct arm arm; /* a room with an arm has no cells A and B, no stops and no agents */
    struct rules rules;
    struct tuning tuning;
    ARRAY(struct agent_task) agents;
    struct crowd_rules crowd;
    int last_agent_id;
    struct drift drift;
    struct notation notation;
    struct scheme scheme;
    int seed; /* of the agents' choices and the robot's errors */
    char title[ROOM_TITLE_LIMIT + 1];
    char note[ROOM_NOTE_LIMIT + 1];
    struct world world;
    struct rect goal_area; /* all the goal squares that a maze's file marks; never saved */
    bool compact;          /* its file has no spaces between cells, and is saved that way again */
};

/* A room with default settings and no cells yet. */
struct room room_blank(void);

void room_free(struct room *room);

static inline bool room_has_arm(const struct room *room)
{
    return room->arm.links[0] != '\0';
}

/*
 * Call this after the arm's settings have changed. A new arm replaces the cells A and B, and stands
 * near the middle unless it has a base. Fails if the room has something that an arm cannot have.
 */
bool room_settle_arm(struct room *room, struct error *error);

/* A cell in the room's notation. */
static inline struct point room_name(const struct room *room, struct point at)
{
    return notation_name(room->notation, room->grid.height, at);
}

/* Expands to the two arguments for "%d,%d" or CELL_FORMAT. */
#define ROOM_NAME(room, at) room_name(room, at).x, room_name(room, at).y

/* Fails, naming the cause, if A or B is missing, outside the grid or on an obstacle. */
bool room_check_ends(const struct grid *grid, enum unknown_rule unknown, struct point start,
                     struct point goal, struct error *error);

struct named_cell {
    struct point at;
    const char *name;
};

/* Like room_check_ends, but the messages use the notation, and these names for A and B. */
bool grid_check_ends(const struct grid *grid, enum unknown_rule unknown, struct notation notation,
                     struct named_cell start, struct named_cell goal, struct error *error);

/* The rules to pass to space_init. If the robot has a radius, it may not cut corners. */
struct rules room_rules(const struct room *room);

/* Like room_rules, but with the agents' own choice of 4-way or 8-way moves. */
struct rules room_agent_rules(const struct room *room);

/* Appends an agent without checking its cells. */
bool room_add_agent(struct room *room, struct agent_task task, struct error *error);
void room_remove_agent(struct room *room, int index);

/* Appends a stop, unless its cell is outside the room or on a wall. */
bool room_add_stop(struct room *room, struct point cell, struct error *error);
void room_remove_stop(struct room *room, int index);

/* The index of the last stop on the cell, or -1 if there is none. */
int room_stop_at(const struct room *room, struct point cell);

/* The "details" of a room are all of it but the grid. Copying fails when memory runs out. */
bool room_copy_details(struct room *copy, const struct room *room);
/* A shallow copy without the agents. It shares the room's cells, so it must not be freed. */
struct room room_without_agents(const struct room *room);

/*
 * The "ends" of a room are A, B, each agent's start and goal, and then the stops or the arm's base.
 * A, B and the base may be NOWHERE.
 */
static inline int room_end_count(const struct room *room)
{
    return 2 + 2 * room->agents.count + room->stop_count + room_has_arm(room);
}

struct point room_end(const struct room *room, int index);
void room_set_end(struct room *room, int index, struct point cell);

/* Whether any of the room's ends lies in the rectangle. Such a cell cannot become a wall. */
bool room_is_occupied(const struct room *room, struct rect cells);

#endif
