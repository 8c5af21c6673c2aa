/* The comparison of crowds, which the command `compare` starts. */
#ifndef MODES_RACE_RACE_MODE_H
#define MODES_RACE_RACE_MODE_H

#include "modes/mode.h"

/* Starts the mode. `words` describes two to four crowds, as in "depth=8 depth=30". */
bool race_start(struct mode_context *modes, const char *words, struct error *error);

#endif
