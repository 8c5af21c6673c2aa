/* The image buffer in which boards are painted and then sent to the terminal. It needs cairo. */
#ifndef CLI_PIXEL_OUTPUT_H
#define CLI_PIXEL_OUTPUT_H

#include "editor/screen/screen.h"
#include "term/probe.h"

struct pixel_output;

#ifdef HAVE_CAIRO
#define HAS_PIXEL_OUTPUT true
#else
#define HAS_PIXEL_OUTPUT false
#endif

/* Returns NULL if this build lacks the support, or if memory runs out. */
struct pixel_output *pixel_output_open(enum graphics protocol, struct point window,
                                       struct point character);
void pixel_output_close(struct pixel_output *output);

const struct pixel_view *pixel_output_view(struct pixel_output *output, struct theme theme);

/* Call this after the screen has been cleared, so that the picture is sent again. */
void pixel_output_forget(struct pixel_output *output);

/* Call this after the text has been shown. Returns true if the terminal has the whole picture. */
bool pixel_output_show(struct pixel_output *output, const struct canvas *canvas,
                       struct probe *probe);

#endif
