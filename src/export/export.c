#include "export/export.h"

#include <math.h>

#include "base/progress.h"
#include "base/text.h"
#include "export/writers.h"
#include "host/safe_save.h"

enum {
    FRAMES_A_SECOND = 10,
    HOLD_SECONDS = 2, /* the pause on the last frame before the movie loops */
};

/* A format that was left out of this build has no writer, and names what it needs. */
struct format {
    const char *ending;
    const char *needs;
    picture_writer *writer;
    const struct recorder *recorder;
};

#ifdef HAVE_CAIRO
#define WITH_CAIRO(writer) writer
#else
#define WITH_CAIRO(writer) NULL
#endif
#ifdef HAVE_GIF
#define WITH_GIF(recorder) recorder
#else
#define WITH_GIF(recorder) NULL
#endif

static const struct format picture_formats[] = {
    {".png", "cairo and Pango", .writer = WITH_CAIRO(write_png)},
    {".svg", "cairo and Pango", .writer = WITH_CAIRO(write_svg)},
    {".pdf", "cairo and Pango", .writer = WITH_CAIRO(write_pdf)},
    {".txt", .writer = write_txt},
    {0},
};

static const struct format movie_formats[] = {
    {".gif", "cairo and giflib", .recorder = WITH_GIF(&gif_recorder)},
    {".cast", .recorder = &cast_recorder},
    {0},
};

struct render_job {
    const struct format *format;
    struct offscreen *offscreen;
};

static const struct format *choose_format(const struct format *formats, const char *path,
                                          struct error *error)
{
    const char *ending = strrchr(path, '.');
    char endings[64] = "";
    for (const struct format *format = formats; format->ending; format++) {
        text_add_item(endings, sizeof endings, format->ending);
        if (!ending || text_casecmp(ending, format->ending) != 0)
            continue;
        if (format->writer || format->recorder)
            return format;
        error_set(error, "%s needs %s, which this wavefront was built without", format->ending,
                  format->needs);
        return NULL;
    }
    text_end_list(endings, sizeof endings, "or");
    error_set(error, "the file's name must end in %s, to say which format is wanted", endings);
    return NULL;
}

static bool render_picture(const void *context, FILE *stream, struct error *error)
{
    const struct render_job *render_job = context;
    return offscreen_seek(render_job->offscreen, render_job->offscreen->job->frame, error) &&
           offscreen_draw(render_job->offscreen, 1, error) &&
           render_job->format->writer(render_job->offscreen, stream, error);
}

/* How the mode's frames are sampled to fit the movie's duration. Each sample is called a shot. */
struct schedule {
    int last_frame;
    int shots; /* the number of shots, not counting the last */
    double seconds, hold;
    bool glides;
};

static bool plan_schedule(struct offscreen *offscreen, struct schedule *schedule,
                          struct error *error)
{
    const struct mode *mode = offscreen->mode;
    if (!offscreen_seek(offscreen, mode_status(mode).is_endless ? ROAMING_TICKS : INT_MAX, error))
        return false;
    int last = mode_status(mode).frame;
    double step = mode_step_seconds(mode);
    double hold = fmin(HOLD_SECONDS, offscreen->job->seconds / 4.0);
    double seconds = fmin(last * step, offscreen->job->seconds - hold);
    int most = last > 0 ? max(1, (int)(seconds * FRAMES_A_SECOND)) : 0;
    bool glides = mode->kind->shows_agents && most >= 2 * last && last > 0;
    *schedule = (struct schedule){last, glides ? most - most % last : min(last, most), seconds,
                                  hold, glides};
    return true;
}

/* Returns how many movie frames to split a frame into, so that a single robot moves smoothly. */
static int count_parts(const struct offscreen *offscreen, const struct schedule *schedule,
                       int frame)
{
    const struct mode *mode = offscreen->mode;
    if (!offscreen->is_figure || schedule->shots != schedule->last_frame || frame == 0 ||
        !mode_frame_style(mode, frame).glides)
        return 1;
    return max(1, (int)(schedule->seconds / schedule->shots * FRAMES_A_SECOND));
}

static bool record_frame(const struct render_job *render_job, void *recording, double glide,
                         int parts, int centiseconds, struct error *error)
{
    enum {
        SHORTEST_PART = 100 / FRAMES_A_SECOND
    };
    for (int part = 1; part <= parts; part++) {
        int time = part < parts ? SHORTEST_PART : centiseconds - (parts - 1) * SHORTEST_PART;
        if (!offscreen_draw(render_job->offscreen, glide * part / parts, error))
            return false;
        if (!render_job->format->recorder->add_frame(recording, render_job->offscreen, time))
            return FAIL(error, "a frame could not be written");
    }
    return true;
}

static bool record_shots(const struct render_job *render_job, const struct schedule *schedule,
                         void *recording, struct error *error)
{
    for (int shot = 0; shot <= schedule->shots; shot++) {
        double share = schedule->shots > 0 ? (double)shot / schedule->shots : 1;
        double place =
            schedule->shots > 0 ? (double)schedule->last_frame * shot / schedule->shots : 0;
        int frame = (int)ceil(place);
        double ends = shot < schedule->shots ? schedule->seconds * (shot + 1) / schedule->shots
                                             : schedule->seconds + schedule->hold;
        int centiseconds = (int)(lround(100 * ends) - lround(100 * schedule->seconds * share));
        if (!progress_step(shot, schedule->shots + 1, "recording"))
            return FAIL_STOPPED(error);
        if (!offscreen_seek(render_job->offscreen, frame, error) ||
            !record_frame(render_job, recording, schedule->glides ? 1 - (frame - place) : 1,
                          count_parts(render_job->offscreen, schedule, frame), centiseconds, error))
            return false;
    }
    return true;
}

static bool render_movie(const void *context, FILE *stream, struct error *error)
{
    const struct render_job *render_job = context;
    const struct recorder *recorder = render_job->format->recorder;
    struct schedule schedule;
    if (!plan_schedule(render_job->offscreen, &schedule, error) ||
        !offscreen_draw(render_job->offscreen, 1, error))
        return false;
    void *recording = recorder->open(render_job->offscreen, stream);
    if (!recording)
        return FAIL_NO_MEMORY(error);
    bool recorded = record_shots(render_job, &schedule, recording, error);
    return (recorder->close(recording) || FAIL(error, "the movie could not be finished")) &&
           recorded;
}

static bool export(const struct export_job *job, struct mode *mode, const struct format *formats,
                   save_writer *writer, struct error *error)
{
    const struct format *format = choose_format(formats, job->path, error);
    if (!format)
        return false;
    if (job->per_page > 0 && job->every == 0)
        return FAIL(error, "--per-page is for the frames that --every gives");
    if (job->every > 0 && !text_equal(format->ending, ".pdf"))
        return FAIL(error, "--every gives pages, so it needs a .pdf");
    struct offscreen offscreen = offscreen_open(job, mode,
                                                format->needs    ? MEDIUM_CAIRO
                                                : format->writer ? MEDIUM_ASCII
                                                                 : MEDIUM_TERMINAL);
    bool saved = safe_save(job->path, writer, &(struct render_job){format, &offscreen},
                           job->save_mode, error);
    offscreen_close(&offscreen);
    return saved;
}

bool export_picture(const struct export_job *job, struct error *error)
{
    return export(job, job->mode, picture_formats, render_picture, error);
}

bool export_movie(const struct export_job *job, struct error *error)
{
    struct mode_context copy;
    bool saved = modes_copy(&copy, job->mode->context, error);
    if (saved)
        saved = export(job, modes_follow(&copy), movie_formats, render_movie, error);
    modes_free(&copy);
    return saved;
}

bool export_is_own_png(const char *path)
{
    char end[sizeof PNG_OWN_END - 1] = {0};
    FILE *stream = fopen(path, "r");
    if (!stream)
        return false;
    bool has_end =
        fseek(stream, -(long)sizeof end, SEEK_END) == 0 && fread(end, sizeof end, 1, stream) == 1;
    fclose(stream);
    return has_end && memcmp(end, PNG_OWN_END, sizeof end) == 0;
}
