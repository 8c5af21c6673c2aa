/* What the terminal program has beyond the core. Another front end defines its own tables. */
#include "modes/modes.h"
#include "mouse/mouse_player.h"
#include "teach/watch/watch.h"

const struct mode_kind *const mode_kinds[] = {
    CORE_MODES, &watch_mode, &watch_agents_mode, &mouse_mode, NULL,
};
