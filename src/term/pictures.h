/*
 * Shows pixel graphics in the terminal. The picture spans the whole window, but is visible only in
 * the character cells that the canvas has reserved for it. Sending pixels is slow, so the window is
 * divided into patches, and only changed patches are sent. Each batch ends with a status request,
 * and the time that the reply takes sets the size of the next batch.
 */
#ifndef TERM_PICTURES_H
#define TERM_PICTURES_H

#include "export/few_colours.h"
#include "paint/cells/canvas.h"
#include "term/probe.h"

struct pictures;

/*
 * `window` is the window's size in characters, and `character` is a character's size in pixels.
 * Returns NULL when memory runs out, or if the protocol's library was not built in.
 */
struct pictures *pictures_open(enum graphics protocol, struct point window, struct point character);

/* Removes any kitty images and frees the state. Sixel images vanish when text overwrites them. */
void pictures_close(struct pictures *pictures);

/* Call this after the screen has been cleared, so that everything is sent again. */
void pictures_forget(struct pictures *pictures);

/*
 * Sends one batch of changed patches, or nothing if the terminal has not yet acknowledged the last
 * batch. A slow connection therefore drops frames and does not lag. Returns true if nothing remains
 * to be sent or acknowledged.
 */
bool pictures_show(struct pictures *pictures, const struct canvas *canvas, struct pixels pixels,
                   struct probe *probe);

#endif
