/* For a mode that has a solver work on a copy of the room, as a job, and again after every edit. */
#ifndef MODES_SOLVING_H
#define MODES_SOLVING_H

#include "modes/mode.h"

/* A zeroed one is idle. While the job runs, all of it but `revision` is the job's own. */
struct solving {
    struct job job;
    unsigned long revision; /* of the room that was copied; 0 if none was */
    struct room room;
    struct fleet_limits limits;
    bool was_started; /* false if memory ran out */
};

/* It must be idle. */
void solving_start(struct solving *solving, const struct mode_context *context,
                   void (*work)(void *context), void *work_context);

/* For the work: a request whose clock starts now. */
struct fleet_request solving_request(struct solving *solving);

/* Stops the job, and makes it as new. */
void solving_free(struct solving *solving);

#endif
