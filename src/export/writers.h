/* The formats that an offscreen canvas can be written in. */
#ifndef EXPORT_WRITERS_H
#define EXPORT_WRITERS_H

#include <stdio.h>

#include "export/offscreen.h"

struct target;

typedef bool picture_writer(struct offscreen *offscreen, FILE *stream, struct error *error);

/* The last chunks of an exported PNG: one that says "Software: wavefront", and the usual end. */
#define PNG_END "\0\0\0\0IEND\xAE\x42\x60\x82"
#define PNG_OWN_END "\0\0\0\x12tEXtSoftware\0wavefront\x40\xFE\x73\x2C" PNG_END

picture_writer write_txt, write_png, write_svg, write_pdf;

/* Draws the next page of a PDF and sets `page` to it, or to NULL after the last. False on error. */
typedef bool page_turner(void *context, struct offscreen **page, struct error *error);

bool write_pages(page_turner *turn, void *context, FILE *stream, struct error *error);

/* These measure and paint the most recent drawing, for the writers that use cairo. */
struct point offscreen_size(const struct offscreen *offscreen);
void offscreen_paint(const struct offscreen *offscreen, struct target *target);

/* A recorder is opened when the first frame has been drawn, and must be closed even on failure. */
struct recorder {
    void *(*open)(const struct offscreen *offscreen, FILE *stream);
    bool (*add_frame)(void *recording, const struct offscreen *offscreen, int centiseconds);
    bool (*close)(void *recording);
};

extern const struct recorder cast_recorder, gif_recorder;

#endif
