/* The page's A*, without the page around it, for tests/web/bench.js to time in a browser. */
#include <emscripten.h>

#include "files/map_file.h"
#include "search/search.h"

bool bench_load(void);
double bench_plan(int start_x, int start_y, int goal_x, int goal_y);

static struct room room;

/* Reads the file "map", and gives it the rules of the Moving AI scenarios. */
EMSCRIPTEN_KEEPALIVE bool bench_load(void)
{
    room_free(&room);
    if (!map_load(&room, "map", &(struct error){0}))
        return false;
    room.rules = (struct rules){.corners = CORNERS_AVOID, .algorithm = algorithm_row("astar")};
    return true;
}

/* Returns the length of the path, or -1. */
EMSCRIPTEN_KEEPALIVE double bench_plan(int start_x, int start_y, int goal_x, int goal_y)
{
    struct search search;
    room.start = (struct point){start_x, start_y};
    room.goal = (struct point){goal_x, goal_y};
    if (!search_run(&search, &room, KEEP_PATH))
        return -1;
    double length = search.outcome == OUTCOME_FOUND ? search.measures.length : -1;
    search_free(&search);
    return length;
}
