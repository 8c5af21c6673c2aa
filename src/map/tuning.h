/* Reads the members of struct tuning that are text. Each is kept as the user wrote it. */
#ifndef MAP_TUNING_H
#define MAP_TUNING_H

#include "map/direction.h"
#include "map/rules.h"
#include "map/world.h"

/* The order in which a search tries a cell's neighbours. */
struct neighbour_order {
    enum direction ways[NO_DIRECTION];
    int count;
};

bool tuning_check_neighbours(const char *text, struct error *error);

/* A list of four neighbours asks for 4-way moves, and one of eight for 8-way moves. */
void tuning_imply_moves(const struct tuning *tuning, struct rules *rules);

/* Lists just the allowed moves. Those that the user has not named come last, in the usual order. */
struct neighbour_order tuning_neighbours(const struct tuning *tuning, enum moves moves);

/* The place of a direction in the order, from 0. */
int neighbour_rank(const struct neighbour_order *order, enum direction way);

/* Such as "up, right, down, left". */
struct message neighbour_order_words(const struct neighbour_order *order);

/* By default these are 1 and the square root of 2. */
struct step_costs {
    double straight, diagonal;
};

bool tuning_check_step_costs(const char *text, struct error *error);
struct step_costs tuning_step_costs(const struct tuning *tuning);

/* A heading is a direction on the screen, or degrees anticlockwise from the world's x axis. */
bool tuning_check_heading(const char *text, struct error *error);

/* Returns it in degrees clockwise from up on the screen, or NAN if none is given. */
double tuning_heading(const struct tuning *tuning, const struct world *world);
void tuning_set_heading(struct tuning *tuning, const struct world *world, double heading);

#endif
