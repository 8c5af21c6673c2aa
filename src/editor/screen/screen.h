/* Draws the whole screen, as a pure function of the editor's state. */
#ifndef EDITOR_SCREEN_SCREEN_H
#define EDITOR_SCREEN_SCREEN_H

#include "editor/screen/pixel_view.h"
#include "editor/state.h"
#include "paint/cells/canvas.h"

/* The mode must be up to date (editor_mode), and the canvas blank and of the screen's size. */
void screen_draw_with(const struct editor *editor, struct canvas *canvas,
                      const struct pixel_view *pixel_view);

void screen_draw(const struct editor *editor, struct canvas *canvas);

/* Draws a progress bar over the hints. `done` is from 0 to 1, or negative if it is unknown. */
void screen_draw_progress(struct canvas *canvas, const char *words, double done);

/* How many lines of the help are below its window, before it is scrolled. */
int help_largest_scroll(const struct editor *editor);

#endif
