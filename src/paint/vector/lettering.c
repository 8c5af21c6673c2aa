#include "paint/vector/lettering.h"

#include <math.h>
#include <string.h>

#include "scene/prose.h"

/* In multiples of the font size. */
static const double indent = 1.6;
static const double heading_size = 1.45;
static const double heading_gap = 1.4;

struct block {
    const char *prose;
    double size;
    double gap; /* between paragraphs, in multiples of `size` */
};

/* Draws the block and returns its size. Pass a box of zero height to measure only. */
static struct box set_block(struct surface *surface, struct box box, struct block block)
{
    struct text_style style =
        surface_text_style(surface, block.size, PEN(ROLE_PLAIN), INK(ROLE_PLAIN));
    struct text_style marker =
        surface_text_style(surface, block.size, BOLD_PEN(ROLE_ACCENT), INK(ROLE_PLAIN));
    struct box taken = {0};
    for (struct paragraph paragraph; prose_next(&block.prose, &paragraph);) {
        double left = paragraph.marker[0] ? indent * block.size : 0;
        struct box words = surface_measure(surface, box.width - left, style, paragraph.text);
        struct box rest = {box.x, box.y + taken.height, box.width, INFINITY};
        if (box.height > 0) {
            surface_paragraph(surface, rest, marker, paragraph.marker);
            surface_paragraph(surface,
                              (struct box){rest.x + left, rest.y, rest.width - left, INFINITY},
                              style, paragraph.text);
        }
        taken.width = fmax(taken.width, left + words.width);
        taken.height += paragraph.text[0] ? words.height : block.gap * block.size;
        taken.height += *block.prose ? block.gap * block.size : 0;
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
    if (!strchr(prose, '\n') && !prose_is_item(prose)) {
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
