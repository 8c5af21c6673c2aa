/* Sixel, through libsixel. */
#include "term/protocols.h"

#undef PACKAGE_VERSION /* sixel.h has its own */
#include <sixel.h>
#include <stdio.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libsixel's. */
static int write_bytes(char *bytes, int count, void *written)
{
    *(size_t *)written += fwrite(bytes, 1, (size_t)count, stdout);
    return count;
}

/* We supply the palette, because libsixel's own choice of colours would tint flat fills. */
size_t sixel_send(struct few_colours *few, uint8_t *indices, struct point size)
{
    size_t written = 0;
    sixel_output_t *output = NULL;
    sixel_dither_t *dither = NULL;
    if (SIXEL_FAILED(sixel_output_new(&output, write_bytes, &written, NULL)))
        return 0;
    if (SIXEL_SUCCEEDED(sixel_dither_new(&dither, max(2, few->count), NULL))) {
        sixel_dither_set_palette(dither, (unsigned char *)few->palette);
        sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
        sixel_encode(indices, size.x, size.y, 1, dither, output);
        sixel_dither_unref(dither);
    }
    sixel_output_unref(output);
    return written;
}
