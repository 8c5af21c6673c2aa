/* The characters of host/unicode.h, through utf8proc. */
#include "host/unicode.h"

#include <utf8proc.h>
#include <wchar.h>

uint32_t utf8_next(const char **text)
{
    utf8proc_int32_t character;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : UTF8_INVALID;
}

int utf8_encode(uint32_t character, char bytes[UTF8_SIZE])
{
    int length = (int)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)bytes);
    bytes[length] = '\0';
    return length;
}

bool utf8_is_mark(uint32_t character)
{
    /* A variation selector counts as ignorable. It could make a terminal widen the cell. */
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);
    return !property->ignorable && (property->category == UTF8PROC_CATEGORY_MN ||
                                    property->category == UTF8PROC_CATEGORY_ME);
}

int character_columns(uint32_t character)
{
    return wcwidth((wchar_t)character);
}
