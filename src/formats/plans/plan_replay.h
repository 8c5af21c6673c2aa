#ifndef FORMATS_PLANS_PLAN_REPLAY_H
#define FORMATS_PLANS_PLAN_REPLAY_H

#include "modes/mode.h"

/* Reads the plan and turns on the mode that plays it. If the file is invalid, nothing changes. */
bool plan_replay(struct mode_context *modes, const char *path, struct error *error);

#endif
