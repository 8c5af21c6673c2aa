#include "paint/cells/slide.h"

#include "base/text.h"
#include "scene/prose.h"

enum {
    INDENT = 4,
    WIDEST_PAGE = 68,
    HEADING_GAP = 2, /* a rule, and an empty row */
};

static int draw_prose(struct canvas *canvas, struct rect area, struct pen pen, const char *prose,
                      int gap)
{
    int rows = 0;
    for (struct paragraph paragraph; prose_next(&prose, &paragraph);) {
        int indent = paragraph.is_code ? INDENT / 2 : paragraph.level * INDENT;
        struct rect rest = {area.x + indent, area.y + rows, area.width - indent,
                            area.height - rows};
        if (rest.height > 0)
            canvas_text(canvas,
                        (struct point){rest.x - 1 - canvas_text_width(paragraph.marker), rest.y},
                        BOLD_PEN(ROLE_ACCENT), paragraph.marker);
        rows += max(1, canvas_paragraph_stressed(canvas, rest,
                                                 paragraph.is_code ? PEN(ROLE_PLAIN) : pen,
                                                 paragraph.text, paragraph.is_bold));
        bool borders_code = paragraph.is_code != text_starts_with(prose, PROSE_CODE);
        rows += *prose && (paragraph.level > 0 || prose_is_item(prose) || borders_code) ? gap : 0;
    }
    return rows;
}

int slide_draw_caption(struct canvas *canvas, struct rect area, const char *prose)
{
    return draw_prose(canvas, area, BOLD_PEN(ROLE_PLAIN), prose, 0);
}

void slide_draw_page(struct canvas *canvas, struct rect area, const char *prose)
{
    struct paragraph heading;
    prose_next(&prose, &heading);
    area = rect_inset(area, max(2, (area.width - WIDEST_PAGE) / 2), 0);
    struct rect nowhere = {.width = area.width};
    int above = canvas_paragraph_height(heading.text, area.width) + HEADING_GAP;
    /* Put a blank row between list items if there is space. */
    int gap = above + draw_prose(canvas, nowhere, PEN(ROLE_PLAIN), prose, 1) <= area.height;
    int spare = area.height - above - draw_prose(canvas, nowhere, PEN(ROLE_PLAIN), prose, gap);
    area = rect_inset(area, 0, max(0, spare / 2));

    canvas_paragraph(canvas, area, BOLD_PEN(ROLE_ACCENT), heading.text);
    for (int x = area.x; x < area.x + area.width; x++)
        canvas_text(canvas, (struct point){x, area.y + above - HEADING_GAP}, PEN(ROLE_QUIET), "─");
    area.y += above;
    area.height -= above;
    draw_prose(canvas, area, BOLD_PEN(ROLE_PLAIN), prose, gap);
}
