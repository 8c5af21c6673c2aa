/* Why a number or a step is wrong, in the student's numbering. For practice and for marking. */
#ifndef SEARCH_WAVE_REASONS_H
#define SEARCH_WAVE_REASONS_H

#include "search/search.h"

/* The number that the wave gives a cell, or NO_VALUE, which is above all, if it gives none. */
#define NO_VALUE INT_MAX
int judge_value(const struct search *search, struct point at);

/* These take a search by the wave, and fail with the reason unless the answer is right. */

bool judge_number(const struct search *search, struct point at, int given, struct error *reason);

/* A step of a shortest path. */
bool judge_step(const struct search *search, struct point from, struct point to,
                struct error *reason);

/* The same without regard to the numbers: whether the rules allow the move at all. */
bool judge_move(const struct search *search, struct point from, struct point to,
                struct error *reason);

/* Of a cell that the wave reaches, other than B. */
struct point judge_lowest_neighbour(const struct search *search, struct point at);

/*
 * A number that is too low has often come along a forbidden diagonal. Says so, if so. It quotes the
 * student's `entries`, or the wave's own numbers if that is NULL.
 */
void judge_add_forbidden_diagonal(const struct search *search, struct point at, int given,
                                  const int *entries, struct error *reason);

#endif
