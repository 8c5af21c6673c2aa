#include "paint/cells/theme_paint.h"

#include <string.h>

/* How each role shows when there are no colours. */
static const struct {
    uint32_t texture;      /* fills the cell around its label */
    uint32_t bare_texture; /* fills a cell that is too small for a label */
    bool reverse, underline;
} monochrome[ROLE_COUNT] = {
    [ROLE_ACCENT] = {.reverse = true},
    [ROLE_BAR] = {.reverse = true},
    [ROLE_LIT] = {.reverse = true},
    [ROLE_WAVE] = {.bare_texture = U'·'},
    [ROLE_TERRAIN] = {.bare_texture = '~'},
    [ROLE_DOUBT] = {.texture = '!'},
    [ROLE_GUIDE] = {.texture = ':'},
    [ROLE_UNKNOWN] = {.bare_texture = '?'},
    [ROLE_WATER] = {.bare_texture = 'W'},
    [ROLE_MARGIN] = {.texture = U'░'},
    [ROLE_QUEUED] = {.bare_texture = 'o', .underline = true},
    [ROLE_FRONTIER] = {.bare_texture = 'o', .underline = true},
    [ROLE_SOFT_CLAIM] = {.texture = U'░'},
    [ROLE_HARD_CLAIM] = {.bare_texture = '+', .underline = true},
    [ROLE_PLAN] = {.bare_texture = '+'},
    [ROLE_AGENT_GOAL] = {.bare_texture = 'o'},
    [ROLE_WALL] = {.texture = U'▓', .bare_texture = U'█'},
    [ROLE_SELECTION] = {.reverse = true},
    [ROLE_WALL_PREVIEW] = {.texture = '+'},
    [ROLE_FLOOR_PREVIEW] = {.texture = '-'},
    [ROLE_TRAIL] = {.bare_texture = '*', .reverse = true},
    [ROLE_PATH] = {.bare_texture = '*', .reverse = true},
    [ROLE_START] = {.bare_texture = 'A', .reverse = true},
    [ROLE_GOAL] = {.bare_texture = 'B', .reverse = true},
    [ROLE_ROBOT] = {.bare_texture = '@', .reverse = true},
    [ROLE_AGENT] = {.bare_texture = '@', .reverse = true},
    [ROLE_WAITING] = {.bare_texture = '@', .reverse = true},
    [ROLE_EXIT] = {.bare_texture = 'B', .reverse = true},
    [ROLE_CRASH] = {.bare_texture = 'X', .reverse = true},
    [ROLE_CURSOR] = {.reverse = true},
};

static uint32_t to_ascii(uint32_t glyph)
{
    static const uint32_t fancy[] = U"·░▓█↑→↓←↗↘↙↖▲▶▼◀│─━╌┌┐└┘┬●◆‖…×○◎■□↔↕•✓✎╰╭╯╮├┤┴┼╲╱°\u00A0";
    static const char plain[] = ".:##^>v</\\/\\^>v<|-=-+++++O@|~x.o=~-|*x+++++++++\\/d ";
    _Static_assert(COUNT_OF(fancy) == COUNT_OF(plain), "each glyph needs a stand-in");

    if (glyph == GLYPH_CONTINUED)
        return ' ';
    if (glyph < 0x80)
        return glyph;
    for (int i = 0; fancy[i]; i++)
        if (fancy[i] == glyph)
            return (uint32_t)plain[i];
    return '?';
}

static struct ink dominant_fill(const struct canvas_cell *cell)
{
    return cell->lower.role > cell->upper.role ? cell->lower : cell->upper;
}

static struct paint paint_without_colour(const struct theme *theme, const struct canvas_cell *cell)
{
    struct ink fill = dominant_fill(cell);
    struct paint paint = {
        .glyph = cell->glyph,
        .foreground = COLOUR_DEFAULT,
        .background = COLOUR_DEFAULT,
        .reverse = monochrome[fill.role].reverse,
    };
    if (cell->glyph != ' ') {
        paint.bold = cell->pen.bold;
        paint.dim = cell->pen.role == ROLE_QUIET && !paint.reverse;
        paint.underline = monochrome[fill.role].underline;
    } else if (theme->unicode && fill.role == ROLE_WALL && cell->upper.role != cell->lower.role) {
        paint.glyph = cell->upper.role == ROLE_WALL ? U'▀' : U'▄';
    } else if (fill.tone == TONE_BARE && monochrome[fill.role].bare_texture) {
        paint.glyph = monochrome[fill.role].bare_texture;
        paint.reverse = false;
    } else if (monochrome[fill.role].texture) {
        paint.glyph = monochrome[fill.role].texture;
    }
    return paint;
}

/*
 * Always uses the lower half block, because in many fonts the upper one stops short of the top and
 * leaves a seam. The terminal's own background can be a foreground only through reverse video.
 */
static struct paint paint_halves(int upper, int lower)
{
    if (lower == COLOUR_DEFAULT)
        return (struct paint){U'▄', .foreground = upper, .background = lower, .reverse = true};
    return (struct paint){U'▄', .foreground = lower, .background = upper};
}

static struct paint paint_with_colour(const struct theme *theme, const struct canvas_cell *cell)
{
    struct ink fill = dominant_fill(cell);
    struct paint paint = {.glyph = cell->glyph, .background = palette_colour(theme, fill)};
    struct pen pen = cell->pen;

    if (cell->glyph == ' ') {
        int upper = palette_colour(theme, cell->upper);
        int lower = palette_colour(theme, cell->lower);
        if (upper != lower && theme->unicode)
            return paint_halves(upper, lower);
        /* Hatching sets these apart from walls and hard claims by more than their colour. */
        if ((fill.role == ROLE_MARGIN || fill.role == ROLE_SOFT_CLAIM) && fill.tone == TONE_FILL)
            paint.glyph = monochrome[fill.role].texture;
        /* Give blanks the ordinary text colour, to save the terminal a colour change. */
        pen = PEN(paint.glyph == ' ' ? ROLE_PLAIN : ROLE_QUIET);
    }

    bool is_hatching = cell->glyph == ' ' && paint.glyph != ' ' && theme->colours >= 256;
    paint.foreground =
        is_hatching ? palette_colour(theme, INK(ROLE_QUIET)) : palette_writing(theme, pen, fill);
    /* With few colours, many terminals show bold black as grey. */
    paint.bold = pen.bold && paint.foreground != 0;
    return paint;
}

struct paint theme_paint(const struct theme *theme, const struct canvas_cell *cell)
{
    /* Make image cells differ from blanks and from other rows, so curses cannot erase or scroll. */
    if (canvas_cell_is_picture(cell))
        return (struct paint){U'\u00A0', .foreground = cell->upper.shade,
                              .background = palette_paper(theme)};
    struct paint paint =
        theme->colours ? paint_with_colour(theme, cell) : paint_without_colour(theme, cell);
    if (theme->opaque && theme->colours >= 256 && paint.background == COLOUR_DEFAULT)
        paint.background = palette_paper(theme);
    if (theme->opaque && theme->colours >= 256 && paint.foreground == COLOUR_DEFAULT)
        paint.foreground = palette_pencil(theme);
    if (!theme->unicode)
        paint.glyph = to_ascii(paint.glyph);
    else
        memcpy(paint.marks, cell->marks, sizeof paint.marks);
    return paint;
}

int paint_text(const struct paint *paint, char text[PAINT_TEXT_SIZE])
{
    int length = utf8_encode(utf8_is_character(paint->glyph) ? paint->glyph : UTF8_INVALID, text);
    for (int i = 0; i < MOST_MARKS && paint->marks[i]; i++)
        length += utf8_encode(paint->marks[i], &text[length]);
    return length;
}
