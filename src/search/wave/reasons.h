/* Explains why a student's number or step is wrong, for practice and for marking. */
#ifndef SEARCH_WAVE_REASONS_H
#define SEARCH_WAVE_REASONS_H

#include "search/search.h"

/* judge_value returns the wave's number for a cell, or NO_VALUE if the wave does not reach it. */
#define NO_VALUE INT_MAX
int judge_value(const struct search *search, struct point at);

/* These need a wave search. They return true for a right answer, and otherwise set `reason`. */

bool judge_number(const struct search *search, struct point at, int given, struct error *reason);

/* Checks that the move is a step of a shortest path. */
bool judge_step(const struct search *search, struct point from, struct point to,
                struct error *reason);

/* Checks only that the rules allow the move, ignoring the numbers. */
bool judge_move(const struct search *search, struct point from, struct point to,
                struct error *reason);

/* The cell must be one that the wave reaches, and must not be B. */
struct point judge_lowest_neighbour(const struct search *search, struct point at);

/*
 * A number that is too low has often been counted across a forbidden diagonal. If so, this appends
 * an explanation. It quotes the student's `entries`, or the wave's own numbers if `entries` is
 * NULL.
 */
void judge_add_forbidden_diagonal(const struct search *search, struct point at, int given,
                                  const int *entries, struct error *reason);

#endif
