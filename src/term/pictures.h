/*
 * Keeps the terminal's pixels in step with a picture of the whole window, of which only the
 * characters that the canvas has left for it are shown. The window is cut into patches, and only
 * those that have changed are sent.
 */
#ifndef TERM_PICTURES_H
#define TERM_PICTURES_H

#include "export/few_colours.h"
#include "paint/cells/canvas.h"
#include "term/probe.h"

struct pictures;

/* For a window of so many characters. NULL when memory runs out, or the protocol's library is
 * absent. */
struct pictures *pictures_open(enum graphics protocol, struct point window, struct point character);

/* Takes the pictures off the screen, as far as text over them does not. */
void pictures_close(struct pictures *pictures);

/* The screen has been cleared. */
void pictures_forget(struct pictures *pictures);

/*
 * Sends no more than the line can take in a moment, and then nothing until the terminal has caught
 * up, so that a slow line drops frames. True if all that has changed has been sent.
 */
bool pictures_show(struct pictures *pictures, const struct canvas *canvas, struct pixels pixels,
                   struct probe *probe);

#endif
