/* Writes a route in formats that a robot can use. Lengths are in metres, maze squares or cells. */
#ifndef FORMATS_REPORTS_ROUTE_FILES_H
#define FORMATS_REPORTS_ROUTE_FILES_H

#include "formats/reports/report.h"

enum route_format {
    ROUTE_DIRECTIONS,
    ROUTE_C,
    ROUTE_CSV,
    ROUTE_NAV2,
};

/* Ends with NULL. */
extern const char *const route_format_words[];

/* Chooses the format by the file's extension. The default is ROUTE_DIRECTIONS. */
enum route_format route_format_of(const char *path);

struct route_file {
    const struct search *search; /* must have found a path */
    enum route_format format;
};

/* A save_writer. It fails, before it writes, if the format needs a scale and there is none. */
bool route_file_write(const void *contents, FILE *stream, struct error *error);

#endif
