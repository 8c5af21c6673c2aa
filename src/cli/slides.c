#include "cli/slides.h"

#include "base/text.h"
#include "export/writers.h"
#include "host/safe_save.h"

#ifdef HAVE_CAIRO

static const struct point slide_size = {1280, 720};

struct show {
    struct editor *editor;
    struct export_job job;
    struct offscreen page;
    int next;
};

static bool turn_slide(void *context, struct offscreen **page, struct error *error)
{
    struct show *show = context;
    struct editor *editor = show->editor;
    int slide = show->next++;
    offscreen_close(&show->page);
    show->page = (struct offscreen){0};
    *page = slide < editor->lesson.slides.count ? &show->page : NULL;
    if (!*page)
        return true;
    if (!lesson_show(editor, slide, error))
        return false;

    /* What a slide plays is shown where it stops. */
    lesson_finish_playing(editor);
    struct mode *mode = editor_mode(editor);
    show->job.cursor = editor->lesson.hides_cursor ? NOWHERE : editor->cursor;
    show->job.style = (struct figure_style){slide_size.x, slide_size.y, .hides_title = true,
                                            .has_code = editor->modes.preferences.panel};
    show->page = offscreen_open(&show->job, mode, MEDIUM_CAIRO);
    struct mode_status status = mode_status(mode);
    int frame = status.is_ready && status.work != WORK_NONE ? status.wanted_frame : PRESENT_FRAME;
    if (!offscreen_seek(&show->page, status.is_endless ? min(frame, ROAMING_TICKS) : frame,
                        error) ||
        !offscreen_draw(&show->page, 1, error))
        return false;
    show->page.figure.caption = editor->lesson.caption;
    show->page.figure.is_text_alone = lesson_shows_text_alone(&editor->lesson);
    return true;
}

static bool write_slides(const void *contents, FILE *stream, struct error *error)
{
    struct show show = *(const struct show *)contents;
    bool written = write_pages(turn_slide, &show, stream, error);
    offscreen_close(&show.page);
    return written;
}

bool export_slides(struct editor *editor, const struct export_job *job, struct error *error)
{
    const char *ending = strrchr(job->path, '.');
    if (!ending || text_casecmp(ending, ".pdf") != 0)
        return FAIL(error, "slides are written as .pdf");
    return safe_save(job->path, write_slides, &(struct show){editor, .job = *job}, NULL, error);
}

#else

bool export_slides(struct editor *editor, const struct export_job *job, struct error *error)
{
    return FAIL(error, ".pdf needs cairo and Pango, which this wavefront was built without");
}

#endif
