/* The two pixel protocols. Each send function draws at the cursor and returns the bytes sent. */
#ifndef TERM_PROTOCOLS_H
#define TERM_PROTOCOLS_H

#include <stddef.h>

#include "export/few_colours.h"

/*
 * `rgba` has four bytes for each pixel. The image covers `characters` columns and rows, and
 * replaces any earlier image with the same `number`.
 */
size_t kitty_send(int number, const uint8_t *rgba, struct point size, struct point characters);
void kitty_remove(int number);

size_t sixel_send(struct few_colours *few, uint8_t *indices, struct point size);

#ifdef HAVE_SIXEL
#define HAS_SIXEL true
#else
#define HAS_SIXEL false
#define sixel_send(few, indices, size) 0
#endif

#endif
