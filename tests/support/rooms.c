#include "support/rooms.h"

#include "agents/roster.h"
#include "files/map_file.h"
#include "files/room_format.h"
#include "search/algorithm.h"
#include "support/test.h"

bool read_room_bytes(struct room *room, const char *bytes, size_t size, struct error *error)
{
    return map_read(room, (struct slice){bytes, size}, "test.room", &(struct import){0}, error);
}

struct room room_from(const char *text)
{
    struct room room;
    struct error error;
    if (!read_room_bytes(&room, text, strlen(text), &error))
        STOP("%s", error.text);
    return room;
}

const char *room_text(const struct room *room)
{
    static char text[1 << 16];
    FILE *stream = fmemopen(text, sizeof text, "w");
    REQUIRE(stream);
    room_write(room, stream);
    assert_int_equal(fclose(stream), 0);
    return text;
}

struct point random_cell(struct rng *rng, const struct grid *grid)
{
    int x = rng_below(rng, grid->width);
    return (struct point){x, rng_below(rng, grid->height)};
}

struct room random_room(struct rng *rng)
{
    static const struct point largest[] = {{1, 1},  {40, 1},  {1, 40},  {40, 4},
                                           {4, 40}, {14, 14}, {14, 14}, {24, 24}};
    struct point limit = largest[rng_below(rng, COUNT_OF(largest))];
    struct room room = room_blank();
    struct error error;
    int width = rng_between(rng, 1, limit.x);
    REQUIRE(grid_init(&room.grid, width, rng_between(rng, 1, limit.y), &error));

    room.rules.moves = (enum moves)rng_below(rng, 2);
    room.rules.corners = (enum corners)rng_below(rng, 3);
    room.rules.border = rng_percent(rng, 30);
    room.rules.full = rng_percent(rng, 30);
    room.rules.inflate = rng_percent(rng, 25) ? rng_between(rng, 1, 3) : 0;

    int density = rng_below(rng, room.rules.inflate ? 6 : 45);
    for (int i = 0; i < room.grid.width * room.grid.height; i++)
        room.grid.cells[i] = rng_percent(rng, density) ? CELL_WALL : CELL_FLOOR;
    room.start = random_cell(rng, &room.grid);
    room.goal = random_cell(rng, &room.grid);
    grid_set(&room.grid, room.start, CELL_FLOOR);
    grid_set(&room.grid, room.goal, CELL_FLOOR);
    return room;
}

void add_random_agents(struct room *room, int most, struct rng *rng)
{
    static const int depths[] = {1, 2, 5, 8, 16, 30};
    struct error crowded;
    room->crowd.moves = (enum moves)rng_below(rng, 2);
    room->crowd.mode = (enum crowd_mode)rng_below(rng, 2);
    room->crowd.depth = depths[rng_below(rng, COUNT_OF(depths))];
    room->crowd.soft_penalty = rng_below(rng, 3) * MOVE_COST;
    room->crowd.right_hand = rng_percent(rng, 50);
    room->crowd.roam = rng_percent(rng, 40);
    room->seed = rng_below(rng, 1000);

    int count = rng_between(rng, 1, most);
    while (count > 0 && !roster_scatter(room, count, rng, &crowded))
        count = count * 3 / 4;
    bool mixed = rng_percent(rng, 60);
    for (int i = 0; mixed && i < room->agents.count; i++)
        room->agents.items[i].speed = (enum speed)rng_below(rng, SPEED_THIRD + 1);
}

void add_random_terrain(struct room *room, struct rng *rng)
{
    int percent = rng_below(rng, 70);
    for (int i = 0; i < room->grid.width * room->grid.height; i++)
        if (room->grid.cells[i] == CELL_FLOOR && rng_percent(rng, percent))
            room->grid.cells[i] = (uint8_t)rng_between(rng, CELL_CHEAPEST, CELL_COSTLIEST);
}

int random_algorithm(struct rng *rng)
{
    int count = 0;
    while (algorithm_at(count))
        count++;
    return rng_below(rng, count);
}
