/* Saves maps, and reports what a format would lose. */
#ifndef FILES_MAP_SAVE_H
#define FILES_MAP_SAVE_H

#include "files/map_format.h"
#include "host/safe_save.h"

enum {
    LOSSES_SIZE = 256
};

/* Plans a save. `writable` is as for map_target_as(); 0 chooses the format by the ending. */
struct map_output map_output_for(const struct room *room, const char *path, int writable);

/* Lists the room's features that the file cannot store. Returns false if nothing is lost. */
bool map_output_losses(const struct map_output *output, char losses[LOSSES_SIZE]);

/* Whether saving the companion would overwrite a file that the existing map does not use. */
bool map_output_spoils_other(const struct map_output *output);

/* Replaces both the map and its companion, or neither. `save_mode` may be NULL. */
bool map_output_save(const struct map_output *output, struct save_mode *save_mode,
                     struct error *error);

bool map_save(const struct room *room, const char *path, struct error *error);

#endif
