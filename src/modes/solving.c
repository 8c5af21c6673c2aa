#include "modes/solving.h"

#include "host/clock.h"

void solving_start(struct solving *solving, const struct mode_context *context,
                   void (*work)(void *context), void *work_context)
{
    const struct grid *grid = &context->room->grid;
    solving->revision = context->changes->revision;
    solving->limits = context->fleet_limits;
    solving->was_started =
        room_copy_details(&solving->room, context->room) &&
        grid_init_from(&solving->room.grid, grid, grid->width, grid->height, &(struct error){0});
    if (solving->was_started)
        job_start(&solving->job, work, work_context);
}

struct fleet_request solving_request(struct solving *solving)
{
    return (struct fleet_request){&solving->room, solving->limits, .began = clock_seconds()};
}

void solving_free(struct solving *solving)
{
    job_stop(&solving->job);
    room_free(&solving->room);
    *solving = (struct solving){0};
}
