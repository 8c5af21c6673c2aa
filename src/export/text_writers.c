/* The formats that are text: a plain picture, and an asciinema recording (version 2). */
#include "export/writers.h"

#include <string.h>

#include "base/utf8.h"
#include "formats/text/json.h"

bool write_txt(struct offscreen *offscreen, FILE *stream, struct error *error)
{
    const struct canvas *canvas = &offscreen->canvas;
    for (struct point at = {0, 0}; at.y < canvas->height; at.y++) {
        int spaces = 0;
        for (at.x = 0; at.x < canvas->width; at.x++) {
            const struct canvas_cell *cell = canvas_at(canvas, at);
            uint32_t glyph = theme_paint(&offscreen->theme, cell).glyph;
            /* Plain text has no reverse video, so the path is shown with asterisks. */
            if (glyph == ' ' && cell->upper.role == ROLE_PATH && cell->lower.role == ROLE_PATH)
                glyph = '*';
            if (glyph != ' ')
                fprintf(stream, "%*s%c", spaces, "", (int)glyph);
            spaces = glyph == ' ' ? spaces + 1 : 0;
        }
        putc('\n', stream);
    }
    return true;
}

enum {
    MOST_CELL_BYTES = 64 + PAINT_TEXT_SIZE /* a cursor move, a style and a glyph */
};

struct cast {
    FILE *stream;
    int centiseconds;
    struct paint *shown; /* a glyph of 0 is a cell that was never written */
    char *output;        /* the terminal output for one frame */
    bool failed;
};

static void end_line(struct cast *cast, struct json *json)
{
    cast->failed |= !json_end(json, &(struct error){0});
}

static void write_event(struct cast *cast, const char *output)
{
    struct json json = json_begin(cast->stream, JSON_SQUARE);
    json_put_real(&json, NULL, cast->centiseconds / 100.0, 2);
    json_put_text(&json, NULL, "o");
    json_put_text(&json, NULL, output);
    end_line(cast, &json);
}

static void *cast_open(const struct offscreen *offscreen, FILE *stream)
{
    const struct canvas *canvas = &offscreen->canvas;
    size_t cells = (size_t)canvas->width * (size_t)canvas->height;
    struct cast *cast = malloc(sizeof *cast);
    struct paint *shown = calloc(cells, sizeof *shown);
    char *output = malloc(cells * MOST_CELL_BYTES);
    if (!cast || !shown || !output) {
        free(cast);
        free(shown);
        free(output);
        return NULL;
    }
    *cast = (struct cast){stream, .shown = shown, .output = output};
    struct json json = json_begin(stream, JSON_BRACES);
    json_put_count(&json, "version", 2);
    json_put_count(&json, "width", canvas->width);
    json_put_count(&json, "height", canvas->height);
    json_open(&json, "env", JSON_BRACES);
    json_put_text(&json, "TERM", "xterm-256color");
    end_line(cast, &json);
    write_event(cast, "\033[?25l\033[2J");
    return cast;
}

static bool same_style(struct paint a, struct paint b)
{
    return a.foreground == b.foreground && a.background == b.background && a.bold == b.bold &&
           a.reverse == b.reverse;
}

/* Appends the escape sequence for the style, and returns the new end of the output. */
static char *add_style(char *end, struct paint paint)
{
    end += sprintf(end, "\033[0%s%s", paint.bold ? ";1" : "", paint.reverse ? ";7" : "");
    if (paint.foreground != COLOUR_DEFAULT)
        end += sprintf(end, ";38;5;%d", paint.foreground);
    if (paint.background != COLOUR_DEFAULT)
        end += sprintf(end, ";48;5;%d", paint.background);
    *end = 'm';
    return end + 1;
}

/* Writes only the cells that have changed. */
static bool cast_add_frame(void *recording, const struct offscreen *offscreen, int centiseconds)
{
    struct cast *cast = recording;
    const struct canvas *canvas = &offscreen->canvas;
    int next = -1; /* the cell that the terminal's cursor is on */
    char *end = cast->output;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct paint paint = theme_paint(&offscreen->theme, &canvas->cells[i]);
        if (paint.glyph == GLYPH_CONTINUED ||
            (paint.glyph == cast->shown[i].glyph &&
             memcmp(paint.marks, cast->shown[i].marks, sizeof paint.marks) == 0 &&
             same_style(paint, cast->shown[i])))
            continue;
        if (i != next || i % canvas->width == 0)
            end += sprintf(end, "\033[%d;%dH", i / canvas->width + 1, i % canvas->width + 1);
        if (next < 0 || !same_style(paint, cast->shown[next - 1]))
            end = add_style(end, paint);
        end += paint_text(&paint, end);
        cast->shown[i] = paint;
        next = i + 1;
    }
    *end = '\0';
    write_event(cast, cast->output);
    cast->centiseconds += centiseconds;
    return !cast->failed;
}

static bool cast_close(void *recording)
{
    struct cast *cast = recording;
    write_event(cast, "\033[0m\033[?25h");
    bool written = !cast->failed;
    free(cast->output);
    free(cast->shown);
    free(cast);
    return written;
}

const struct recorder cast_recorder = {cast_open, cast_add_frame, cast_close};
