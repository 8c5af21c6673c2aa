/* Colours and contrast. A colour is an index into xterm's 256-colour palette, or 24-bit RGB. */
#ifndef SCENE_COLOUR_H
#define SCENE_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

enum {
    COLOUR_DEFAULT = -1,   /* the terminal's own */
    ALL_COLOURS = 1 << 24, /* both the number of RGB colours and the flag that marks one */
};

#define RGB(hex) (ALL_COLOURS | (hex))

/* The 0xRRGGBB of any colour but the default. */
uint32_t colour_rgb(int colour);

/* Blends two colours into a 24-bit colour. `share` runs from 0 (`from`) to 256 (`to`). */
int colour_mix(int from, int to, int share);

/* The nearest palette colour: from the grey ramp for a grey, and otherwise from the colour cube. */
int colour_nearest_in_palette(int colour);

/* The contrast ratio as WCAG defines it, from 1 to 21. */
float colour_contrast(int one, int other);

/* Whether black text is easier to read on this colour than white text. */
bool colour_is_bright(int colour);

#endif
