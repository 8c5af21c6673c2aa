/*
 * Works out why there is no path, because "no path" alone would not tell a student what to change.
 * The method is to search again with relaxed rules: first without the safety margin, then also with
 * every diagonal allowed. The first change that connects A to B identifies the cause. If neither
 * does, walls separate them.
 */
#ifndef SEARCH_DIAGNOSIS_H
#define SEARCH_DIAGNOSIS_H

#include "search/result.h"

/* Each of these sets the search's outcome and reason. */

/* Use this when the robot cannot stand on A or on B. */
void diagnose_ends(struct search *search);
/* Use this when a search ran out of cells before connecting A and B. False if memory runs out. */
bool diagnose_no_path(struct search *search);
/* Use this when it is already known that relaxing the rules would not help. */
void diagnose_walled_off(struct search *search);

#endif
