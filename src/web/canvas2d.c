/* host/drawing.h, on a browser's canvas. The canvas cannot wrap text, so that is done here. */
#include <math.h>

#include "web/web.h"

static const double line_pitch = 1.2; /* in multiples of the font size */

static void move_to(struct surface *surface, double x, double y)
{
    canvas2d_move_to(x, y);
}

static void line_to(struct surface *surface, double x, double y)
{
    canvas2d_line_to(x, y);
}

static void rectangle(struct surface *surface, struct box box)
{
    canvas2d_rectangle(box.x, box.y, box.width, box.height);
}

static void arc(struct surface *surface, double x, double y, double radius, double from, double to)
{
    canvas2d_arc(x, y, fmax(0, radius), from, to);
}

static void fill(struct surface *surface, uint32_t rgb, double opacity)
{
    canvas2d_fill(rgb, opacity);
}

static void stroke(struct surface *surface, uint32_t rgb, double opacity, double width)
{
    canvas2d_stroke(rgb, opacity, width);
}

static void clip(struct surface *surface, struct box box)
{
    rectangle(surface, box);
    canvas2d_clip();
}

static void unclip(struct surface *surface)
{
    canvas2d_unclip();
}

static void bitmap(struct surface *surface, struct bitmap bitmap, struct box first_pixel,
                   struct box area)
{
    clip(surface, area);
    canvas2d_bitmap(bitmap.pixels, bitmap.width, bitmap.height, first_pixel.x, first_pixel.y,
                    first_pixel.width * bitmap.width, first_pixel.height * bitmap.height);
    unclip(surface);
}

static double line_width(struct surface *surface, struct text_style style, const char *text)
{
    canvas2d_font(style.size, style.bold, style.is_monospaced);
    return canvas2d_text_width(text);
}

static void line(struct surface *surface, double x, double baseline, struct text_style style,
                 const char *text)
{
    canvas2d_font(style.size, style.bold, style.is_monospaced);
    canvas2d_text(x, baseline, colour_rgb(style.colour), (int)style.alignment, text);
}

/* Copies as many words as fit the width, and at least one. Returns the rest of the text. */
static const char *take_line(struct surface *surface, double width, struct text_style style,
                             const char *text, char taken[PROSE_SIZE])
{
    size_t length = strcspn(text, " \n");
    while (text[length] == ' ') {
        size_t longer = length + 1 + strcspn(text + length + 1, " \n");
        text_format(taken, PROSE_SIZE, "%.*s", (int)longer, text);
        if (line_width(surface, style, taken) > width)
            break;
        length = longer;
    }
    text_format(taken, PROSE_SIZE, "%.*s", (int)length, text);
    return text + length + (text[length] != '\0');
}

static struct box paragraph_size(struct surface *surface, double width, struct text_style style,
                                 const char *text)
{
    struct box size = {0};
    for (char taken[PROSE_SIZE]; *text;) {
        size.height += line_pitch * style.size;
        text = take_line(surface, width, style, text, taken);
        size.width = fmax(size.width, line_width(surface, style, taken));
    }
    return size;
}

static void paragraph(struct surface *surface, struct box box, struct text_style style,
                      const char *text)
{
    double x = box.x + (style.alignment == ALIGN_LEFT ? 0 : box.width * style.alignment / 2);
    for (char taken[PROSE_SIZE]; *text;) {
        text = take_line(surface, box.width, style, text, taken);
        line(surface, x, box.y + 0.93 * style.size, style, taken);
        box.y += line_pitch * style.size;
    }
}

const struct drawing_api canvas2d_api = {
    move_to, line_to, rectangle,  arc,  fill,           stroke,    clip,
    unclip,  bitmap,  line_width, line, paragraph_size, paragraph,
};
