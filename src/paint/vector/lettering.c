#include "paint/vector/lettering.h"

#include <math.h>
#include <string.h>

#include "base/geometry.h"
#include "base/text.h"
#include "scene/prose.h"

/* In multiples of the font size. */
static const double indent = 1.6;
static const double code_size = 0.9;
static const double heading_size = 1.45;
static const double heading_gap = 1.4;

struct block {
    const char *prose;
    double size;
    double gap; /* between paragraphs, in multiples of `size` */
};

/* The host wraps text of one style only, so a paragraph with bold words is set word by word. */
static struct box set_words(struct surface *surface, struct box box, struct text_style style,
                            const struct paragraph *paragraph)
{
    double line = surface_measure(surface, box.width, style, "x").height;
    double space = 0.32 * style.size;
    struct position at = {0, 0};
    double widest = 0;
    char word[PROSE_SIZE];
    for (int from = 0, end; paragraph->text[from];
         from = end + (int)strspn(paragraph->text + end, " ")) {
        end = min(paragraph_run_end(paragraph, from),
                  from + (int)strcspn(paragraph->text + from, " "));
        TEXT_FORMAT(word, "%.*s", end - from, paragraph->text + from);
        style.bold = paragraph->is_bold[from];
        double width = surface_measure(surface, box.width, style, word).width;
        if (at.x > 0 && at.x + width > box.width && paragraph->text[from - 1] == ' ')
            at = (struct position){0, at.y + line};
        if (box.height > 0)
            surface_paragraph(surface,
                              (struct box){box.x + at.x, box.y + at.y, box.width, INFINITY}, style,
                              word);
        widest = fmax(widest, at.x + width);
        at.x += width + (paragraph->text[end] == ' ' ? space : 0);
    }
    return (struct box){.width = widest, .height = at.y + line};
}

/* This function and the next return the size. Pass a box of zero height to measure only. */
static struct box set_paragraph(struct surface *surface, struct box box, double size,
                                const struct paragraph *paragraph)
{
    struct text_style style = surface_text_style(surface, size, PEN(ROLE_PLAIN), INK(ROLE_PLAIN));
    const char *text = paragraph->text;
    if (paragraph->has_bold)
        return set_words(surface, box, style, paragraph);
    style.is_monospaced = paragraph->is_code;
    style.size *= paragraph->is_code ? code_size : 1;
    if (box.height > 0)
        surface_paragraph(surface, box, style, text);
    return surface_measure(surface, box.width, style, *text ? text : " ");
}

static struct box set_block(struct surface *surface, struct box box, struct block block)
{
    struct text_style marker =
        surface_text_style(surface, block.size, BOLD_PEN(ROLE_ACCENT), INK(ROLE_PLAIN));
    struct box taken = {0};
    for (struct paragraph paragraph; prose_next(&block.prose, &paragraph);) {
        double step = indent * block.size;
        double left = paragraph.is_code ? step / 2 : paragraph.level * step;
        struct box rest = {box.x + left, box.y + taken.height, box.width - left,
                           box.height > 0 ? INFINITY : 0};
        struct box words = set_paragraph(surface, rest, block.size, &paragraph);
        if (box.height > 0 && paragraph.level > 0)
            surface_paragraph(surface, (struct box){rest.x - step, rest.y, box.width, INFINITY},
                              marker, paragraph.marker);
        bool code_goes_on = paragraph.is_code && text_starts_with(block.prose, PROSE_CODE);
        taken.width = fmax(taken.width, left + words.width);
        taken.height +=
            paragraph.text[0] || paragraph.is_code ? words.height : block.gap * block.size;
        taken.height += *block.prose && !code_goes_on ? block.gap * block.size : 0;
    }
    return taken;
}

/* Shrinks the font until the block fits, leaving `spare` times the font size of free height. */
static struct box fit_block(struct surface *surface, struct box box, struct block *block,
                            double spare)
{
    static const double shrinking = 0.94;
    static const double smallest = 3;
    for (;;) {
        struct box taken = set_block(surface, (struct box){.width = box.width}, *block);
        if (taken.height + spare * block->size <= box.height || block->size <= smallest)
            return taken;
        block->size *= shrinking;
    }
}

void lettering_draw_caption(struct surface *surface, struct box box, double size, const char *prose)
{
    struct text_style style = surface_text_style(surface, size, PEN(ROLE_PLAIN), INK(ROLE_PLAIN));
    struct block block = {prose, size, 0};
    if (!strpbrk(prose, "\n" PROSE_CODE) && !strstr(prose, "**") && !prose_is_item(prose)) {
        style.alignment = ALIGN_CENTRE;
        surface_paragraph(surface, box, style, prose);
        return;
    }
    box.x += (box.width - fit_block(surface, box, &block, 0).width) / 2;
    set_block(surface, box, block);
}

void lettering_draw_page(struct surface *surface, struct box box, const char *prose)
{
    static const double sizes_across = 36;
    struct paragraph heading;
    prose_next(&prose, &heading);
    struct block block = {prose, box.width / sizes_across, 0.5};
    double above = heading_size * 1.2 + heading_gap;
    box = (struct box){box.x + 0.1 * box.width, box.y + 0.06 * box.height, 0.8 * box.width,
                       0.88 * box.height};
    double height = fit_block(surface, box, &block, above).height + above * block.size;
    box.y += fmax(0, box.height - height) * 0.4;

    struct text_style style = surface_text_style(surface, heading_size * block.size,
                                                 BOLD_PEN(ROLE_ACCENT), INK(ROLE_PLAIN));
    surface_label(surface, box.x, box.y + 0.6 * style.size, box.width, style, heading.text);
    surface_fill(
        surface,
        (struct box){box.x, round(box.y + 1.45 * style.size), box.width, ceil(block.size / 20)}, 0,
        style.colour);
    box.y += above * block.size;
    set_block(surface, box, block);
}
