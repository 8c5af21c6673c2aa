/* A room's settings. They live here, not with struct room, because one names an algorithm. */
#ifndef SEARCH_ROOM_SETTINGS_H
#define SEARCH_ROOM_SETTINGS_H

#include "map/room.h"

/* The offsets in these tables are relative to a struct room. */
extern const struct setting room_settings[];
extern const struct setting tuning_settings[];
extern const struct setting arm_settings[];
extern const struct setting world_settings[];
extern const struct setting notation_settings[], scheme_settings[];
extern const struct setting drift_settings[];
extern const struct setting seed_settings[];
extern const struct setting crowd_settings[];

/* All the tables of settings that are saved in a room file. Ends with NULL. */
extern const struct setting *const saved_settings[];

const struct setting *room_find_setting(const char *name);

/* Returns true if the two rooms are equal in everything except their grids. */
bool room_details_equal(const struct room *a, const struct room *b);

#endif
