/* Text and JSON reports on a finished search. */
#ifndef FORMATS_REPORTS_REPORT_H
#define FORMATS_REPORTS_REPORT_H

#include <stdio.h>

#include "formats/text/json.h"
#include "search/route.h"

/* Prints only the grid of numbers. For the wave, 1 is blocked, 0 unreached and A the start. */
void report_field(const struct search *search, enum values values, FILE *stream);

/* Prints the least cost from every cell to B. Returns false if memory runs out. */
bool report_distances(const struct search *search, FILE *stream);

/*
 * Prints the numbered room, the room with the path drawn on it, and the path's length or the reason
 * that there is no path. Returns false if memory runs out.
 */
bool report_text(const struct search *search, bool with_numbers, enum values values, FILE *stream);

enum {
    INSTRUCTION_SIZE = 32,
    MOST_INSTRUCTIONS = 3,
};

/*
 * Describes a straight segment with up to three instructions, such as "face north" or "turn right
 * 45", then "forward 3", then "stop 1". Returns how many it wrote. Turns are made on the spot, in
 * degrees. "forward" counts cells, even on a diagonal; on a smooth path it is a distance in cell
 * widths. Before the first segment, the only possible instruction is a stop on A.
 */
int report_instructions(const struct straight *straight,
                        char instructions[MOST_INSTRUCTIONS][INSTRUCTION_SIZE]);

/* The path as instructions, and a line on how to read them. */
void report_directions(const struct search *search, FILE *stream);

/* The cells where the path starts, turns and ends, as X,Y in metres, one to a line. */
void report_waypoints(const struct search *search, FILE *stream);

/* The path's length, or why there is none. */
void report_summary(const struct search *search, FILE *stream);

/* Prints a row per expanded cell. Like `with_expansions`, it needs algorithm->examination. */
void report_expansions(const struct search *search, FILE *stream);

/* One JSON object. */
bool report_json(const struct search *search, bool with_expansions, FILE *stream,
                 struct error *error);

/* Two parts of that object. */
void report_put_outcome(struct json *json, const struct search *search);
void report_put_measures(struct json *json, const struct search *search);

/* For a search in an arm's grid of angles: a table of the path's poses, its length, and JSON. */
void report_poses(const struct search *search, FILE *stream);
void report_arm_summary(const struct search *search, FILE *stream);
bool report_arm_json(const struct search *search, FILE *stream, struct error *error);

/* "found", "unreachable", or the way in which a robot got stuck, such as "loop". */
const char *report_status(const struct search *search);

#endif
