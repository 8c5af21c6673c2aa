/* The native .room format, which wavefront-room(5) describes. */
#ifndef FILES_ROOM_FORMAT_H
#define FILES_ROOM_FORMAT_H

#include <stdio.h>

#include "map/room.h"

#define ROOM_SIGNATURE "wavefront room"

enum {
    ROOM_FORMAT_VERSION = 1,
    TERRAIN_MARK = '~',
};

/* The letter for each kind of cell except terrain. */
extern const char room_letters[CELL_KINDS];

/* The caller checks the stream for errors. */
void room_write(const struct room *room, FILE *stream);

#endif
