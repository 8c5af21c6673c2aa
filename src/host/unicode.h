/* The host's tables of Unicode, and its conversions to and from UTF-8. */
#ifndef HOST_UNICODE_H
#define HOST_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_SIZE = 5, /* bytes in the longest character, plus a terminator */
    UTF8_INVALID = 0xFFFD,
};

/* Decodes one character and moves past it. A stray byte gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* Writes one character and a terminator, and returns the character's length. */
int utf8_encode(uint32_t character, char bytes[UTF8_SIZE]);

/* Whether the character is a combining mark, such as an accent or a Thai vowel sign. */
bool utf8_is_mark(uint32_t character);

/* The columns that the character takes on the screen; negative if that is unknown. */
int character_columns(uint32_t character);

struct decoder;

/* Opens a decoder for an encoding such as "UTF-16". NULL if it is unsupported or out of memory. */
struct decoder *decoder_open(const char *encoding);
void decoder_close(struct decoder *decoder);

/*
 * Converts bytes to UTF-8, and advances both buffers as iconv does. Returns false if it has stopped
 * at an invalid character. It returns true with bytes left if those are an incomplete character.
 */
bool decoder_convert(struct decoder *decoder, char **from, size_t *left, char **to, size_t *space);

#endif
