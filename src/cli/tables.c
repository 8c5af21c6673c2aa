/* The modes and map formats of the terminal program. Each front end defines its own tables. */
#include "files/map_format.h"
#include "modes/modes.h"
#include "mouse/mouse_player.h"
#include "teach/watch/watch.h"

const struct mode_kind *const mode_kinds[] = {
    CORE_MODES, &watch_mode, &watch_agents_mode, &mouse_mode, NULL,
};

extern const struct map_format moving_ai_format, scenario_format, ros_format, libmrp_format,
    course_format, pgm_format, pbm_format, png_format, bmp_format, jpeg_format, pacman_format,
    micromouse_format, mms_format, pyamaze_format;

/* If two formats match a file equally well, the earlier one in this table reads it. */
const struct map_format *const map_formats[] = {
    &no_format,     &room_format,    &moving_ai_format, &scenario_format,  &ros_format,
    &libmrp_format, &course_format,  &pgm_format,       &pbm_format,       &png_format,
    &bmp_format,    &jpeg_format,    &maze_format,      &pacman_format,    &micromouse_format,
    &mms_format,    &pyamaze_format, &matrix_format,    &occupancy_format, &bits_format,
    NULL,
};
