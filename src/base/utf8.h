/* UTF-8, the encoding of every string in the program, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "host/unicode.h"

/* The length of the character that starts with this byte; 1 for a byte that starts none. */
static inline int utf8_length(unsigned char lead)
{
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* False for Unicode's noncharacters, such as U+FFFE, which some libraries reject. */
static inline bool utf8_is_character(uint32_t character)
{
    return (character & 0xFFFE) != 0xFFFE && (character < 0xFDD0 || character > 0xFDEF);
}

static inline bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

#endif
