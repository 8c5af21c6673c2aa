#include "paint/cells/canvas.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

static bool has_caret_spelling(uint32_t character)
{
    return character < 0x20 || character == 0x7F;
}

static int character_width(uint32_t character)
{
    if (character < 0x80)
        return has_caret_spelling(character) ? 2 : 1;
    /* A locale without UTF-8 knows no widths; there the theme draws one ASCII character. */
    int width = character_columns(character);
    return width < 0 ? 1 : width;
}

static void put_character(struct canvas *canvas, struct point at, struct pen pen,
                          uint32_t character)
{
    struct point next = {at.x + 1, at.y};
    int width = character_width(character);
    if (has_caret_spelling(character)) {
        canvas_glyph(canvas, at, pen, '^');
        canvas_glyph(canvas, next, pen, character ^ 0x40);
    } else if (width == 1) {
        canvas_glyph(canvas, at, pen, utf8_is_control(character) ? UTF8_INVALID : character);
    } else if (width == 2 && rect_contains(canvas->clip, at) && rect_contains(canvas->clip, next)) {
        canvas_glyph(canvas, at, pen, character);
        canvas_glyph(canvas, next, pen, GLYPH_CONTINUED);
    }
}

static void add_mark(struct canvas_cell *cell, uint32_t mark)
{
    int count = 0;
    while (count < MOST_MARKS && cell->marks[count])
        count++;
    if (count < MOST_MARKS && mark <= UINT16_MAX)
        cell->marks[count] = (uint16_t)mark;
}

static struct point put_span(struct canvas *canvas, struct point at, struct pen pen,
                             const char *text, const char *end)
{
    for (struct point base = NOWHERE; text < end;) {
        uint32_t character = utf8_next(&text);
        int width = character_width(character);
        if (width > 0) {
            put_character(canvas, at, pen, character);
            base = at;
            at.x += width;
        } else if (utf8_is_mark(character) && rect_contains(canvas->clip, base)) {
            add_mark(canvas_at(canvas, base), character);
        }
    }
    return at;
}

/* Returns the end of the longest prefix of `text` that fits in `width` columns. */
static const char *fitting_end(const char *text, int width)
{
    while (*text) {
        const char *next = text;
        width -= character_width(utf8_next(&next));
        if (width < 0)
            break;
        text = next;
    }
    return text;
}

struct point canvas_text(struct canvas *canvas, struct point at, struct pen pen, const char *text)
{
    return put_span(canvas, at, pen, text, text + strlen(text));
}

struct point canvas_format(struct canvas *canvas, struct point at, struct pen pen,
                           const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    text_vformat(text, sizeof text, format, values);
    va_end(values);
    return canvas_text(canvas, at, pen, text);
}

struct point canvas_text_within(struct canvas *canvas, struct point at, struct pen pen,
                                const char *text, int width)
{
    if (*fitting_end(text, width) == '\0')
        return canvas_text(canvas, at, pen, text);
    at = put_span(canvas, at, pen, text, fitting_end(text, width - 1));
    return width > 0 ? canvas_text(canvas, at, pen, "…") : at;
}

int canvas_text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += character_width(utf8_next(&text));
    return width;
}

/* Where the first line of a paragraph ends. It takes at least one character. */
static const char *line_end(const char *text, int width)
{
    const char *end = fitting_end(text, width);
    const char *line_break = memchr(text, '\n', (size_t)(end - text) + 1);
    if (line_break || *end == '\0')
        return line_break ? line_break : end;
    for (const char *space = end; space > text; space--)
        if (*space == ' ')
            return space;
    for (const char *next = end; next > text; next--)
        if (next[-1] == '|') /* as between the values of a setting */
            return next;
    if (end == text)
        utf8_next(&end);
    return end;
}

int canvas_paragraph_stressed(struct canvas *canvas, struct rect area, struct pen pen,
                              const char *text, const bool *is_stressed)
{
    const char *first = text;
    int rows = 0;
    for (; *text; rows++) {
        const char *end = line_end(text, area.width);
        struct point at = {area.x, area.y + rows};
        for (const char *next = text; rows < area.height && text < end; text = next) {
            bool stress = is_stressed && is_stressed[text - first];
            while (next < end && (!is_stressed || is_stressed[next - first] == stress))
                next++;
            at = put_span(canvas, at, stress ? BOLD_PEN(ROLE_ACCENT) : pen, text, next);
        }
        text = *end == '\n' ? end + 1 : end + strspn(end, " ");
    }
    return rows;
}

int canvas_paragraph(struct canvas *canvas, struct rect area, struct pen pen, const char *text)
{
    return canvas_paragraph_stressed(canvas, area, pen, text, NULL);
}

int canvas_paragraph_height(const char *text, int width)
{
    return canvas_paragraph(NULL, (struct rect){.width = width}, PEN(ROLE_PLAIN), text);
}
