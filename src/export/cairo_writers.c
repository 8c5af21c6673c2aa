#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

#include "base/progress.h"
#include "export/cairo_target.h"
#include "export/writers.h"
#include "paint/vector/figure.h"

struct point offscreen_size(const struct offscreen *offscreen)
{
    return offscreen->is_figure ? figure_size(&offscreen->figure)
                                : cell_picture_size(&offscreen->canvas);
}

void offscreen_paint(const struct offscreen *offscreen, struct target *target)
{
    target->warning = offscreen->job->warning;
    if (offscreen->is_figure)
        figure_draw(&target->surface, &offscreen->figure);
    else
        cell_picture_draw(&target->surface, &offscreen->canvas);
}

bool write_png(struct offscreen *offscreen, FILE *stream, struct error *error)
{
    struct point size = offscreen_size(offscreen);
    struct target target = target_open(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y), offscreen->theme);
    offscreen_paint(offscreen, &target);
    cairo_status_t status =
        cairo_surface_write_to_png_stream(cairo_get_target(target.cairo), target_to_stream, stream);
    if (fseek(stream, -(long)(sizeof PNG_END - 1), SEEK_CUR) == 0)
        fwrite(PNG_OWN_END, 1, sizeof PNG_OWN_END - 1, stream);
    return target_close(&target, error) &&
           (status == CAIRO_STATUS_SUCCESS || FAIL(error, "%s", cairo_status_to_string(status)));
}

/* Cairo writes the shapes, and the text elements are then inserted before the closing tag. */
bool write_svg(struct offscreen *offscreen, FILE *stream, struct error *error)
{
    static const char closing[] = "</svg>\n";
    struct point size = offscreen_size(offscreen);
    char *text = NULL;
    size_t length = 0;
    FILE *text_stream = open_memstream(&text, &length);
    if (!text_stream)
        return FAIL_NO_MEMORY(error);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(target_to_stream, stream, size.x, size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    struct target target = target_open(surface, offscreen->theme);
    target.svg_text = text_stream;
    target.surface.has_text_on_top = true;
    offscreen_paint(offscreen, &target);
    target.surface.lacks_memory |= ferror(text_stream) != 0;
    target.surface.lacks_memory |= fclose(text_stream) != 0;
    bool written = target_close(&target, error);
    if (written && fseek(stream, -(long)strlen(closing), SEEK_CUR) == 0)
        fprintf(stream, "<g font-family=\"DejaVu Sans, Verdana, sans-serif\">\n%s</g>\n%s", text,
                closing);
    free(text);
    return written;
}

/* Draws a picture in its place on a handout, whose columns are chosen to make the pictures largest.
 */
static void paint_on_handout(const struct offscreen *picture, int place, struct target *target)
{
    static const struct box paper = {28, 28, 595.28, 841.89};
    static const double gap = 12;
    struct point size = offscreen_size(picture);
    int count = picture->job->per_page;
    struct position slot = {0, 0};
    double scale = 0;
    int columns = 1;
    for (int tried = 1; tried <= count; tried++) {
        struct position its = {(paper.width - 2 * paper.x) / tried,
                               (paper.height - 2 * paper.y) / divide_up(count, tried)};
        double fitting = fmin((its.x - gap) / size.x, (its.y - gap) / size.y);
        if (fitting > scale) {
            scale = fitting;
            slot = its;
            columns = tried;
        }
    }
    int row = place / columns;
    if (place == 0)
        cairo_pdf_surface_set_size(cairo_get_target(target->cairo), paper.width, paper.height);
    cairo_save(target->cairo);
    cairo_translate(target->cairo,
                    paper.x + place % columns * slot.x + (slot.x - scale * size.x) / 2,
                    paper.y + row * slot.y);
    cairo_scale(target->cairo, scale, scale);
    cairo_rectangle(target->cairo, 0, 0, size.x, size.y);
    cairo_clip(target->cairo);
    offscreen_paint(picture, target);
    cairo_restore(target->cairo);
}

bool write_pages(page_turner *turn, void *context, FILE *stream, struct error *error)
{
    struct target target = target_open(
        cairo_pdf_surface_create_for_stream(target_to_stream, stream, 1, 1), (struct theme){0});
    struct offscreen *page;
    bool turned;
    for (int index = 0; (turned = turn(context, &page, error)) && page; index++) {
        struct point size = offscreen_size(page);
        int place = index % max(1, page->job->per_page);
        if (index > 0 && place == 0)
            cairo_show_page(target.cairo);
        target.surface.theme = page->theme;
        if (page->job->per_page > 0) {
            paint_on_handout(page, place, &target);
        } else {
            cairo_pdf_surface_set_size(cairo_get_target(target.cairo), size.x, size.y);
            offscreen_paint(page, &target);
        }
    }
    return target_close(&target, turned ? error : &(struct error){0}) && turned;
}

/* The frames to write as PDF pages: either a series from 0 to `last`, or `last` alone. */
struct steps {
    struct offscreen *offscreen;
    int next, last;
};

static bool turn_step(void *context, struct offscreen **page, struct error *error)
{
    struct steps *steps = context;
    int frame = steps->next;
    int every = steps->offscreen->job->every;
    *page = frame <= steps->last ? steps->offscreen : NULL;
    steps->next = frame == steps->last ? frame + 1 : (int)fmin((double)frame + every, steps->last);
    if (!*page || every == 0)
        return true;
    if (!progress_step(frame, steps->last + 1LL, "drawing the pages"))
        return FAIL_STOPPED(error);
    return offscreen_seek(*page, frame, error) && offscreen_draw(*page, 1, error);
}

bool write_pdf(struct offscreen *offscreen, FILE *stream, struct error *error)
{
    enum {
        MOST_PAGES = 1000
    };
    int every = offscreen->job->every;
    int last = mode_status(offscreen->mode).frame;
    if (every > 0 && divide_up(last, every) >= MOST_PAGES)
        return FAIL(error, "that would be %d pages, and %d is the most; --every %d would do",
                    divide_up(last, every) + 1, MOST_PAGES, divide_up(last, MOST_PAGES - 1));
    return write_pages(turn_step, &(struct steps){offscreen, every > 0 ? 0 : last, last}, stream,
                       error);
}
