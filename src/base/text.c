#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static void drop_partial_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && utf8_is_continuation(text[start - 1]))
        start--;
    if (start > 0 && start - 1 + (size_t)utf8_length((unsigned char)text[start - 1]) > length)
        text[start - 1] = '\0';
}

bool text_vformat(char *buffer, size_t size, const char *format, va_list values)
{
    int length = vsnprintf(buffer, size, format, values);
    if (length >= 0 && (size_t)length < size)
        return true;
    if (length < 0)
        buffer[0] = '\0';
    else
        drop_partial_character(buffer, size - 1);
    return false;
}

bool text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    bool fitted = text_vformat(buffer, size, format, values);
    va_end(values);
    return fitted;
}

bool text_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list values;
    va_start(values, format);
    bool fitted = text_vformat(buffer + used, size - used, format, values);
    va_end(values);
    return fitted;
}

void message_set(struct message *message, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vformat(message->text, sizeof message->text, format, values);
    va_end(values);
}

void text_add_item(char *list, size_t size, const char *item)
{
    text_append(list, size, "%s%s", list[0] ? ", " : "", item);
}

void text_end_list(char *list, size_t size, const char *conjunction)
{
    char last[TEXT_PATH_SIZE];
    char *comma = strrchr(list, ',');
    if (!comma)
        return;
    TEXT_FORMAT(last, "%s", comma + 1);
    *comma = '\0';
    text_append(list, size, " %s%s", conjunction, last);
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

int text_ncasecmp(const char *a, const char *b, size_t most)
{
    for (size_t i = 0; i < most; i++) {
        int difference = tolower((unsigned char)a[i]) - tolower((unsigned char)b[i]);
        if (difference != 0 || !a[i])
            return difference;
    }
    return 0;
}

int text_casecmp(const char *a, const char *b)
{
    return text_ncasecmp(a, b, SIZE_MAX);
}

bool text_contains_any_case(const char *text, const char *part)
{
    for (size_t length = strlen(part); text_ncasecmp(text, part, length) != 0; text++)
        if (!*text)
            return false;
    return true;
}

char *text_duplicate(const char *text)
{
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool text_path_beside(const char *path, const char *name, char result[TEXT_PATH_SIZE])
{
    int folder_length = name[0] == '/' ? 0 : (int)(text_file_name(path) - path);
    return text_format(result, TEXT_PATH_SIZE, "%.*s%s", folder_length, path, name);
}

bool text_change_ending(const char *path, const char *ending, char result[TEXT_PATH_SIZE])
{
    const char *dot = strrchr(text_file_name(path), '.');
    int length = dot ? (int)(dot - path) : (int)strlen(path);
    return text_format(result, TEXT_PATH_SIZE, "%.*s%s", length, path, ending);
}

static char *trim(char *text, const char *at_end)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(at_end, text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *text_trim(char *text)
{
    return trim(text, " \t");
}

char *text_trim_fields(char *text)
{
    return trim(text, " \t,;");
}

const char *text_plural(long count)
{
    return count == 1 ? "" : "s";
}

int text_digit_count(int number)
{
    int digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

char *text_put_number(char *text, int number)
{
    char *end = text + text_digit_count(number);
    *end = '\0';
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

void text_append_inert(char *buffer, size_t size, const char *text)
{
    for (size_t used = strlen(buffer); *text && used + UTF8_SIZE <= size;) {
        uint32_t character = utf8_next(&text);
        if (utf8_is_control(character) && character < 0x80) {
            buffer[used++] = '^';
            character ^= 0x40;
        }
        used += (size_t)utf8_encode(utf8_is_control(character) ? UTF8_INVALID : character,
                                    &buffer[used]);
    }
}

void text_print_inert(FILE *stream, const char *text)
{
    char inert[TEXT_INERT_SIZE] = "";
    text_append_inert(inert, sizeof inert, text);
    fputs(inert, stream);
}
