/* The arm's mode shows the room on the main board, and the search of its angles on the side board.
 */
#ifndef MODES_ARM_ARM_PLAYER_H
#define MODES_ARM_ARM_PLAYER_H

#include "modes/precomputed.h"
#include "modes/search/search_mode.h"
#include "search/arm/configurations.h"

struct arm_player {
    struct precomputed base;
    struct configurations space;
    struct timeline timeline;
    /* A wall and its shadow have the same shade. These hold it for each cell of the two grids. */
    uint8_t *wall_shades, *shadow_shades;
};

static inline struct arm_player *arm_player_of(const struct mode *mode)
{
    return (struct arm_player *)mode;
}

/* Fills in the shades. Returns false if memory runs out. */
bool arm_shade_walls(struct arm_player *player);

struct search_frame arm_frame(const struct mode *mode);

/* The cell of the pose that the arm is shown in: the side cursor's, or else its place on the path.
 */
struct point arm_shown_cell(const struct mode *mode);

void arm_give_scene(const struct mode *mode, int pane, struct scene *scene);

#endif
