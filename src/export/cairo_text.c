/* The text operations of a cairo target. */
#include "export/cairo_target.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "base/text.h"
#include "base/utf8.h"

enum {
    TEXT_SIZE = 4096
};

/* Makes user text safe to lay out. It may hold control characters or invalid UTF-8. */
static void make_clean(const char *text, char clean[TEXT_SIZE])
{
    char inert[TEXT_SIZE] = "";
    text_append_inert(inert, sizeof inert, text);
    clean[0] = '\0';
    for (const char *at = inert; *at;) {
        uint32_t character = utf8_next(&at);
        char bytes[UTF8_SIZE];
        utf8_encode(utf8_is_character(character) ? character : UTF8_INVALID, bytes);
        text_append(clean, TEXT_SIZE, "%s", bytes);
    }
}

static PangoLayout *lay_out(struct target *target, double width, struct text_style style,
                            const char *text)
{
    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    char clean[TEXT_SIZE];
    if (!target->layout) {
        target->layout = pango_cairo_create_layout(target->cairo);
        pango_context_set_round_glyph_positions(pango_layout_get_context(target->layout), FALSE);
        pango_layout_set_wrap(target->layout, PANGO_WRAP_WORD_CHAR);
        /* Keep right-to-left text, such as a Hebrew or Arabic name, aligned like other text. */
        pango_layout_set_auto_dir(target->layout, FALSE);
    }
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(
        font, style.is_monospaced ? "DejaVu Sans Mono,monospace" : "DejaVu Sans,sans-serif");
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, fmax(1, style.size) * PANGO_SCALE);
    pango_layout_set_font_description(target->layout, font);
    pango_font_description_free(font);
    make_clean(text, clean);
    pango_layout_set_text(target->layout, clean, -1);
    pango_layout_set_width(target->layout,
                           isinf(width) ? -1 : pango_units_from_double(fmax(1, width)));
    pango_layout_set_alignment(target->layout, alignments[style.alignment]);
    return target->layout;
}

struct box target_paragraph_size(struct surface *surface, double width, struct text_style style,
                                 const char *text)
{
    int across;
    int down;
    pango_layout_get_size(lay_out(target_of(surface), width, style, text), &across, &down);
    return (struct box){0, 0, pango_units_to_double(across), pango_units_to_double(down)};
}

static void write_svg_text(const struct target *target, double x, double baseline,
                           struct text_style style, const char *text, int length)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    char *escaped = g_markup_escape_text(text, length);
    fprintf(target->svg_text,
            "<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\" fill=\"#%06x\" "
            "text-anchor=\"%s\"%s%s>%s</text>\n",
            x, baseline, style.size, (unsigned)colour_rgb(style.colour), anchors[style.alignment],
            style.bold ? " font-weight=\"bold\"" : "",
            style.is_monospaced ? " font-family=\"DejaVu Sans Mono, monospace\"" : "", escaped);
    g_free(escaped);
}

/* Draws the text from the most recent call to lay_out. */
static void show_layout(struct target *target, struct box box, struct text_style style)
{
    const char *text = pango_layout_get_text(target->layout);
    if (target->warning && !target->warning->text[0] &&
        pango_layout_get_unknown_glyphs_count(target->layout) > 0)
        message_set(target->warning,
                    "no installed font has all the characters of '%.200s', so some show as boxes; "
                    "the Noto fonts have nearly all",
                    text);
    if (!target->svg_text) {
        target_set_colour(target, colour_rgb(style.colour), 1);
        cairo_move_to(target->cairo, box.x, box.y);
        pango_cairo_show_layout(target->cairo, target->layout);
        cairo_new_path(target->cairo);
        return;
    }
    PangoLayoutIter *lines = pango_layout_get_iter(target->layout);
    do {
        const PangoLayoutLine *line = pango_layout_iter_get_line_readonly(lines);
        write_svg_text(target, box.x + box.width * style.alignment / 2,
                       box.y + pango_units_to_double(pango_layout_iter_get_baseline(lines)), style,
                       text + line->start_index, line->length);
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
}

void target_paragraph(struct surface *surface, struct box box, struct text_style style,
                      const char *text)
{
    lay_out(target_of(surface), box.width, style, text);
    show_layout(target_of(surface), box, style);
}

/* Returns the font that Pango would choose, so that short labels can be drawn without a layout. */
static cairo_font_face_t *face_of(struct target *target, struct text_style style)
{
    cairo_font_face_t **face = &target->faces[style.is_monospaced][style.bold];
    if (!*face) {
        PangoLayout *layout = lay_out(target, INFINITY, style, "");
        PangoFont *font = pango_context_load_font(pango_layout_get_context(layout),
                                                  pango_layout_get_font_description(layout));
        cairo_scaled_font_t *scaled =
            font ? pango_cairo_font_get_scaled_font((PangoCairoFont *)font) : NULL;
        *face = scaled ? cairo_font_face_reference(cairo_scaled_font_get_font_face(scaled)) : NULL;
        if (font)
            g_object_unref(font);
    }
    return *face;
}

static bool is_plain_and_short(const char *text)
{
    enum {
        LONGEST = 8
    };
    int length = 0;
    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return !text[length] && length <= LONGEST;
}

static double width_of_plain(struct target *target, struct text_style style, const char *text)
{
    cairo_text_extents_t extents;
    cairo_set_font_face(target->cairo, face_of(target, style));
    cairo_set_font_size(target->cairo, style.size);
    cairo_text_extents(target->cairo, text, &extents);
    return extents.x_advance;
}

double target_line_width(struct surface *surface, struct text_style style, const char *text)
{
    return is_plain_and_short(text) ? width_of_plain(target_of(surface), style, text)
                                    : target_paragraph_size(surface, INFINITY, style, text).width;
}

void target_line(struct surface *surface, double x, double baseline, struct text_style style,
                 const char *text)
{
    struct target *target = target_of(surface);
    /* Measuring the text also selects its font, or lays it out. */
    double width = target_line_width(surface, style, text);
    double left = x - width * style.alignment / 2;
    if (!is_plain_and_short(text)) {
        double above = pango_units_to_double(pango_layout_get_baseline(target->layout));
        show_layout(target, (struct box){left, baseline - above, width, 0}, style);
    } else if (target->svg_text) {
        write_svg_text(target, x, baseline, style, text, -1);
    } else {
        target_set_colour(target, colour_rgb(style.colour), 1);
        cairo_move_to(target->cairo, left, baseline);
        cairo_show_text(target->cairo, text);
        cairo_new_path(target->cairo);
    }
}

void target_free_text(struct target *target)
{
    if (target->layout)
        g_object_unref(target->layout);
    for (int i = 0; i < 4; i++)
        cairo_font_face_destroy(target->faces[i / 2][i % 2]);
}
