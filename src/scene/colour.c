#include "scene/colour.h"

#include "base/geometry.h"

enum {
    CUBE_START = 16,
    GREYS_START = 232,
};

uint32_t colour_rgb(int colour)
{
    static const uint32_t basic[CUBE_START] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    static const uint32_t levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (colour & ALL_COLOURS)
        return (uint32_t)(colour - ALL_COLOURS);
    if (colour < CUBE_START)
        return basic[colour];
    if (colour >= GREYS_START)
        return 0x010101U * (uint32_t)(8 + 10 * (colour - GREYS_START));
    int cube = colour - CUBE_START;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

int colour_mix(int from, int to, int share)
{
    uint32_t mixed = 0;
    for (uint32_t channel = 0xFF; channel < ALL_COLOURS; channel <<= 8)
        mixed |= ((colour_rgb(from) & channel) * (uint32_t)(256 - share) +
                  (colour_rgb(to) & channel) * (uint32_t)share) >>
                     8 &
                 channel;
    return RGB((int)mixed);
}

int colour_nearest_in_palette(int colour)
{
    uint32_t rgb = colour_rgb(colour);
    int grey = (int)(rgb & 0xFF);
    if (rgb == 0x010101U * (uint32_t)grey)
        return GREYS_START + clamp((grey - 3) / 10, 0, 23);
    int cube = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        int level = (int)(rgb >> shift & 0xFF);
        cube = 6 * cube + (level < 48 ? 0 : max(1, (level - 35) / 40));
    }
    return CUBE_START + cube;
}

/* A cubic that is within 0.002 of sRGB's gamma curve, and much quicker. */
static float linear(uint32_t channel)
{
    float value = (float)(channel & 0xFF) / 255;
    return value * (value * (value * 0.305306F + 0.682171F) + 0.012523F);
}

/* Relative luminance, plus the 0.05 that WCAG adds before it takes a ratio. */
static float luminance(int colour)
{
    uint32_t rgb = colour_rgb(colour);
    return 0.2126F * linear(rgb >> 16) + 0.7152F * linear(rgb >> 8) + 0.0722F * linear(rgb) + 0.05F;
}

float colour_contrast(int one, int other)
{
    float ratio = luminance(one) / luminance(other);
    return ratio < 1 ? 1 / ratio : ratio;
}

bool colour_is_bright(int colour)
{
    static const float halfway = 0.229F; /* the geometric mean of 0.05 and 1.05 */
    return luminance(colour) > halfway;
}
