/* The way out for maps. */
#ifndef FILES_MAP_SAVE_H
#define FILES_MAP_SAVE_H

#include "files/map_format.h"
#include "host/safe_save.h"

enum {
    LOSSES_SIZE = 256
};

/* What a save would write. `writable` is as for map_target_as; with 0 the ending chooses. */
struct map_output map_output_for(const struct room *room, const char *path, int writable);

/* Lists what the room has and the file cannot hold. False if there is nothing. */
bool map_output_losses(const struct map_output *output, char losses[LOSSES_SIZE]);

/* Whether the companion would replace a file that does not belong to the map that is there. */
bool map_output_spoils_other(const struct map_output *output);

/* Replaces the map and its companion together, or neither. `manner` may be NULL. */
bool map_output_save(const struct map_output *output, struct save_mode *save_mode,
                     struct error *error);

bool map_save(const struct room *room, const char *path, struct error *error);

#endif
