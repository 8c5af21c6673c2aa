/*
 * Reads plans in the formats of other tools. The format is detected from the first lines:
 *
 *     0:(x,y),(x,y),                    a line per tick: Kei18/mapf-visualizer and LaCAM
 *     Agent 0:(row,col)->(row,col)->    a line per agent: MAPF-LNS2 and EECBS
 *     schedule: or {"path": ...}        YAML of libMultiRobotPlanning, or JSON such as ours
 *     [(x, y), (x, y)] or Path: ...     a bare path, in any form that path_text.h lists
 */
#ifndef FORMATS_PLANS_PLAN_FILE_H
#define FORMATS_PLANS_PLAN_FILE_H

#include "formats/plans/plan.h"
#include "host/safe_save.h"

/*
 * Fills a zeroed plan, which must be freed even after a failure. The room may be NULL. It is needed
 * for a path that is drawn, or written as moves.
 */
bool plan_load(struct plan *plan, const char *path, const struct room *room, struct error *error);

/* Saves the solution with one line per tick, as in "0:(x,y),(x,y),". */
bool plan_save(const struct solution *solution, const char *path, struct save_mode *save_mode,
               struct error *error);

#endif
