/*
 * Straightens a path by pulling it taut: from each corner, on to the last cell that is in sight.
 * This is the smoothing that Botea, Müller and Schaeffer put after their search (2004).
 */
#ifndef SEARCH_SMOOTH_H
#define SEARCH_SMOOTH_H

#include "search/algorithm.h"

/*
 * Lists the corners of a search's path, which it must have found and listed. No line between two
 * touches a wall or the margin, even at a point. False when memory runs out, or the work is
 * stopped.
 */
bool smooth_path(const struct search *search, corners_t *corners);

#endif
