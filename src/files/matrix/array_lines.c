/* Line-by-line helpers for reading a map out of source code. */
#include "files/matrix/arrays.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

size_t arrays_string_length(const char *at)
{
    const char *close = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    return close ? (size_t)(close + 1 - at) : 0;
}

void arrays_blank_comments(const struct array *array, struct lines *lines, const char **closer)
{
    static const char *const blocks[][2] = {
        {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"%{", "%}"}};
    if (array->is_text)
        return;
    for (char *at = lines->text; *(at += *closer ? 0 : strcspn(at, "/#%\"'"));) {
        size_t length = 0;
        for (int i = 0; !*closer && i < COUNT_OF(blocks); i++) {
            if (text_starts_with(at, blocks[i][0])) {
                *closer = blocks[i][1];
                length = strlen(blocks[i][0]);
            }
        }
        if (*closer) {
            const char *end = strstr(at + length, *closer);
            length = end ? (size_t)(end - at) + strlen(*closer) : strlen(at);
            *closer = end ? NULL : *closer;
            memset(at, ' ', length);
        } else if (*at == '#' || *at == '%' || text_starts_with(at, "//")) {
            *at = '\0';
        } else {
            length = arrays_string_length(at) ? arrays_string_length(at) : 1;
        }
        at += length;
    }
}

void arrays_isolate(const struct array *array, struct lines *lines)
{
    size_t length = strlen(lines->text);
    if (lines->number < array->begin.line || lines->number > array->end.line)
        lines->text[0] = '\0';
    if (lines->number == array->end.line && (size_t)array->end.byte < length)
        lines->text[array->end.byte + !array->is_text] = '\0';
    if (lines->number != array->begin.line || (size_t)array->begin.byte > length)
        return;
    /* Shift a multi-line string's text left, because leading blanks would be read as cells. */
    const char *first = lines->text + array->begin.byte;
    if (array->is_text)
        memmove(lines->text, first, strlen(first) + 1);
    else
        memset(lines->text, ' ', (size_t)array->begin.byte);
}

bool arrays_assigns_element(const char *line, const char *name)
{
    for (const char *equals = strchr(line, '='); equals; equals = strchr(equals + 1, '=')) {
        const char *at = equals;
        int depth = 0;
        while (at > line && strchr(" +-|*", at[-1]))
            at--;
        const char *end = at;
        for (; at > line && (depth > 0 || strchr("])", at[-1])); at--)
            depth += (strchr("])", at[-1]) != NULL) - (strchr("[(", at[-1]) != NULL);
        const char *word = at;
        while (word > line && (isalnum((unsigned char)word[-1]) || word[-1] == '_'))
            word--;
        bool is_named =
            *name ? (size_t)(at - word) == strlen(name) && text_starts_with(word, name) : word < at;
        if (at < end && is_named && equals[1] != '=')
            return true;
    }
    return false;
}

bool arrays_alters(const struct array *array, const struct lines *lines)
{
    const char *line = lines->text;
    const char *equals = strchr(line, '=');
    if (array->is_text || lines->number < array->begin.line)
        return false;
    bool is_negated = lines->number == array->begin.line && equals &&
                      equals + strcspn(equals, "-~") < line + array->begin.byte;
    if (lines->number == array->end.line && (size_t)array->end.byte < strlen(line)) {
        const char *after = line + array->end.byte + 1;
        after += strspn(after, " )");
        return is_negated || (*after && strchr("'+*[", *after)) || text_starts_with(after, ".T");
    }
    return is_negated || (lines->number > array->end.line && array->name[0] &&
                          arrays_assigns_element(line, array->name));
}
