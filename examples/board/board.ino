/*
 * A small robot that plans its own way from A to B with the wave, and then drives it.
 *
 *   1. Write your map into this folder:  wavefront convert MAP room.h --as bits --heading east
 *   2. Fill in forward() and turn() for your motors.
 *   3. Upload the sketch. It reports to the serial monitor, at 9600 baud.
 *
 * The map stays in program memory. The wave needs 2.5 bits of RAM for each cell, so an Arduino Uno
 * has space for about 5,000 cells.
 */
#include "room.h"

/* Drives straight ahead, and returns when the robot has stopped. The distance is in metres, or in
 * cell widths if the map has no scale. */
void forward(float distance)
{
    Serial.print(F("forward "));
    Serial.println(distance, 3);
}

/* Turns on the spot, and returns when the robot has stopped. A positive angle is to the left. */
void turn(int degrees)
{
    Serial.print(degrees > 0 ? F("turn left ") : F("turn right "));
    Serial.println(abs(degrees));
}

/* You need not change anything below. */

#if !defined MAP_ROOM_START_X || !defined MAP_ROOM_GOAL_X
#error "The map needs A and B. Give convert --from and --to."
#endif
#ifndef MAP_ROOM_RESOLUTION
#define MAP_ROOM_RESOLUTION 1
#endif
#ifndef MAP_ROOM_HEADING
#define MAP_ROOM_HEADING 0 /* up on the map */
#endif

/*
 * The numbers of two neighbours differ by at most one. So it is enough to count the rings 1, 2, 3,
 * 1, 2, 3, which takes two bits for a cell, and one byte for a group of four cells.
 */
const unsigned long GROUPS = ((unsigned long)MAP_ROOM_WIDTH * MAP_ROOM_HEIGHT + 3) / 4;
#ifdef __AVR__
static_assert(GROUPS * 5 / 4 + 440 <= RAMEND + 1 - RAMSTART && GROUPS < 16384,
              "The map is too large for this board. Give convert --resample, for wider cells.");
#endif
uint8_t rings[GROUPS];

/* In place of a queue, which could overflow: a bit for each group that holds a cell of the
 * outermost ring. One row is read while the other is filled for the next ring. */
uint8_t frontiers[2][(GROUPS + 7) / 8];

/* Up, right, down and left, and then the diagonals. Headings are clockwise from up. */
const int8_t ACROSS[] = {0, 1, 0, -1, 1, 1, -1, -1};
const int8_t DOWN[] = {-1, 0, 1, 0, -1, 1, 1, -1};

int heading_of(int way)
{
    return way % 4 * 90 + (way >= 4 ? 45 : 0);
}

unsigned cell_at(int x, int y)
{
    return (unsigned)y * MAP_ROOM_WIDTH + x;
}

/* 0 until the wave has come. */
uint8_t ring_of(unsigned cell)
{
    return rings[cell / 4] >> (cell % 4 * 2) & 3;
}

void set_ring(unsigned cell, uint8_t ring, uint8_t *frontier)
{
    rings[cell / 4] |= ring << (cell % 4 * 2);
    frontier[cell / 32] |= 1 << (cell / 4 % 8);
}

/* Whether a move is allowed, and leads to a cell of that ring. */
bool leads_to(int x, int y, int way, uint8_t ring)
{
    int to_x = x + ACROSS[way];
    int to_y = y + DOWN[way];
    return !map_room_blocked(to_x, to_y) && ring_of(cell_at(to_x, to_y)) == ring &&
           (way < 4 || map_room_blocked(to_x, y) + map_room_blocked(x, to_y) <= MAP_ROOM_CORNERS);
}

/* Numbers the empty neighbours of a ring's cells in one group. Returns whether there were any. */
bool spread_group(unsigned group, uint8_t ring, uint8_t *next)
{
    bool has_grown = false;
    for (unsigned cell = 4 * group; cell < 4 * group + 4; cell++) {
        if (ring_of(cell) != ring)
            continue;
        int x = cell % MAP_ROOM_WIDTH;
        int y = cell / MAP_ROOM_WIDTH;
        for (int way = 0; way < MAP_ROOM_MOVES; way++) {
            if (leads_to(x, y, way, 0)) {
                set_ring(cell_at(x + ACROSS[way], y + DOWN[way]), ring % 3 + 1, next);
                has_grown = true;
            }
        }
    }
    return has_grown;
}

/* Spreads the wave from B. Returns false if it cannot reach A. */
bool plan()
{
    bool has_grown = !map_room_blocked(MAP_ROOM_START_X, MAP_ROOM_START_Y) &&
                     !map_room_blocked(MAP_ROOM_GOAL_X, MAP_ROOM_GOAL_Y);
    set_ring(cell_at(MAP_ROOM_GOAL_X, MAP_ROOM_GOAL_Y), 1, frontiers[0]);
    for (uint8_t ring = 1, now = 0;
         has_grown && ring_of(cell_at(MAP_ROOM_START_X, MAP_ROOM_START_Y)) == 0;
         ring = ring % 3 + 1, now = !now) {
        has_grown = false;
        for (unsigned i = 0; i < sizeof frontiers[0]; i++)
            for (unsigned group = 8 * i; frontiers[now][i]; group++, frontiers[now][i] >>= 1)
                if (frontiers[now][i] & 1)
                    has_grown |= spread_group(group, ring, frontiers[!now]);
    }
    return has_grown;
}

/* A straight move comes before a diagonal. Among equals, the robot keeps its last direction. */
int way_down(int x, int y, int last)
{
    uint8_t lower = (ring_of(cell_at(x, y)) + 1) % 3 + 1;
    int way = 0;
    while (!leads_to(x, y, way, lower))
        way++;
    return (last >= 4) == (way >= 4) && leads_to(x, y, last, lower) ? last : way;
}

/* Follows the falling numbers from A to B, in straight runs. */
void drive()
{
    int x = MAP_ROOM_START_X;
    int y = MAP_ROOM_START_Y;
    int heading = lround(MAP_ROOM_HEADING);
    int way = 0;
    while (x != MAP_ROOM_GOAL_X || y != MAP_ROOM_GOAL_Y) {
        int steps = 0;
        way = way_down(x, y, way);
        do {
            x += ACROSS[way];
            y += DOWN[way];
            steps++;
        } while ((x != MAP_ROOM_GOAL_X || y != MAP_ROOM_GOAL_Y) && way_down(x, y, way) == way);

        int degrees = (heading - heading_of(way) + 540) % 360 - 180;
        if (degrees != 0)
            turn(degrees);
        forward(steps * (way >= 4 ? M_SQRT2 : 1) * MAP_ROOM_RESOLUTION);
        heading = heading_of(way);
    }
}

void setup()
{
    Serial.begin(9600);
    unsigned long began = millis();
    bool has_path = plan();
    Serial.print(F("planned in "));
    Serial.print(millis() - began);
    Serial.println(F(" ms"));
    if (has_path)
        drive();
    Serial.println(has_path ? F("arrived") : F("no path"));
}

void loop()
{
}
