/* Exports pictures and movies of a mode. The file name's extension chooses the format. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "export/offscreen.h"

/* On failure, an existing file is left untouched. Exporting a movie does not change the mode. */
bool export_picture(const struct export_job *job, struct error *error);
bool export_movie(const struct export_job *job, struct error *error);

/* Returns true if the file is a PNG that this program exported. */
bool export_is_own_png(const char *path);

#endif
