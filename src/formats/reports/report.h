/* A finished search, written out for people and for programs. */
#ifndef FORMATS_REPORTS_REPORT_H
#define FORMATS_REPORTS_REPORT_H

#include <stdio.h>

#include "search/route.h"

/* The numbers alone, a row to a line. For the wave: 1 blocked, 0 not reached, A for the start. */
void report_field(const struct search *search, FILE *stream);

/*
 * The numbered room, the path drawn on the room, and its length or why there is none. False when
 * memory runs out.
 */
bool report_text(const struct search *search, bool with_numbers, FILE *stream);

enum {
    INSTRUCTION_SIZE = 32,
    MOST_INSTRUCTIONS = 3,
};

/*
 * A straight part as instructions: "face north" or "turn right 45", "forward 3", and "stop 1", as
 * far as there are such. Turns are in degrees, on the spot. Forward counts cells, on a diagonal
 * too, or for a smooth path, their widths. Before the first part, there may be a stop on A.
 * Returns how many.
 */
int report_instructions(const struct straight *straight,
                        char instructions[MOST_INSTRUCTIONS][INSTRUCTION_SIZE]);

/* The path as instructions, and a line on how to read them. */
void report_directions(const struct search *search, FILE *stream);

/* The cells where the path starts, turns and ends, as X,Y in metres, one to a line. */
void report_waypoints(const struct search *search, FILE *stream);

/* The path's length, or why there is none. */
void report_summary(const struct search *search, FILE *stream);

/* A row for each cell that was closed. This and `with_expansions` need an examination. */
void report_expansions(const struct search *search, FILE *stream);

/* One JSON object. */
bool report_json(const struct search *search, bool with_expansions, FILE *stream,
                 struct error *error);

/* "found", "unreachable", or the way in which a robot got stuck, such as "loop". */
const char *report_status(const struct search *search);

#endif
