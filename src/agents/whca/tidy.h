/*
 * Removes pointless motion from a plan. To the search, pacing back and forth costs the same as
 * waiting, and a planned wait can remain after the reservation that caused it is gone. Both would
 * look foolish on a real robot.
 */
#ifndef AGENTS_WHCA_TIDY_H
#define AGENTS_WHCA_TIDY_H

#include "agents/whca/traffic.h"

/*
 * Rewrites `count` poses. The first is at `tick` and is not changed. The new poses end on the same
 * cell, and overlap no claim of another agent that the old ones did not.
 */
void tidy_poses(const struct traffic *traffic, struct pose *poses, int count, int tick, int goal);

#endif
