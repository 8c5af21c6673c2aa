/* Generates random rooms. Integer arithmetic makes a seed give the same room on every machine. */
#ifndef SEARCH_GENERATE_GENERATE_H
#define SEARCH_GENERATE_GENERATE_H

#include "map/maze.h"
#include "map/room.h"

enum room_kind {
    KIND_RANDOM,
    KIND_MAZE,
    KIND_ROOMS,
    KIND_CAVES,
    KIND_WAREHOUSE,
    KIND_CHALLENGE,
    KIND_MICROMOUSE, /* its size is in maze squares, not cells */
};

/* Ends with NULL. */
extern const char *const room_kind_words[];

bool room_kind_parse(const char *text, enum room_kind *kind, struct error *error);

/* Makes a room with A, B and a 4-way path between them. A failure leaves nothing to free. */
bool generate_room(struct room *room, enum room_kind kind, struct point size, int seed,
                   struct error *error);

#endif
