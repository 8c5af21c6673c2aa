/* The readers that plan_load chooses among. */
#ifndef FORMATS_PLANS_PLAN_READERS_H
#define FORMATS_PLANS_PLAN_READERS_H

#include "files/lines.h"
#include "formats/plans/plan.h"

enum {
    PLAN_MOST_BYTES = 1 << 29
};

/* Returns true if the line begins with a label such as "0:" or "Agent 0:". */
bool plan_is_numbered_line(const char *line);
bool plan_read_numbered(struct plan *plan, struct lines *lines);

bool plan_read_structured(struct plan *plan, struct lines *lines);

/* The room is as for plan_load. A file without a path leaves the plan empty. */
bool plan_read_bare(struct plan *plan, struct lines *lines, const struct room *room);

#endif
