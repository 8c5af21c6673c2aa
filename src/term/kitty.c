/* The kitty graphics protocol, which Ghostty and Konsole also support. */
#include "term/protocols.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum {
    FIRST_ID = 0x5746, /* away from the small numbers that other programs use */
    CHUNK = 4096,
};

size_t kitty_send(int number, const uint8_t *rgba, struct point size, struct point characters)
{
    uLong length = 4UL * (uLong)size.x * (uLong)size.y;
    uLongf packed_length = compressBound(length);
    Bytef *packed = malloc(packed_length);
    if (!packed || compress2(packed, &packed_length, rgba, length, Z_BEST_SPEED) != Z_OK) {
        free(packed);
        return 0;
    }
    gchar *text = g_base64_encode(packed, packed_length);
    size_t total = strlen(text);
    /*
     * iTerm2 replaces a placement by its id (p) alone, so each image has its own. xterm.js rounds
     * the character size that it reports, so it needs c and r to leave no gaps between images.
     * The terminal is to stay quiet (q), and to leave the cursor where it is (C).
     */
    printf("\033_Ga=T,f=32,o=z,s=%d,v=%d,c=%d,r=%d,i=%d,p=%d,q=2,C=1,", size.x, size.y,
           characters.x, characters.y, FIRST_ID + number, FIRST_ID + number);
    for (size_t sent = 0; sent < total; sent += CHUNK)
        printf("%sm=%d;%.*s\033\\", sent > 0 ? "\033_Gq=2," : "", sent + CHUNK < total, CHUNK,
               text + sent);
    g_free(text);
    free(packed);
    return total;
}

void kitty_remove(int number)
{
    printf("\033_Ga=d,d=I,i=%d,q=2\033\\", FIRST_ID + number);
}
