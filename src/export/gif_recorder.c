/*
 * Writes an animated GIF. Each frame stores only the bounding box of the changed pixels, with its
 * own palette and with the unchanged pixels transparent. Encoding a frame takes as long as painting
 * one, so a background job encodes each frame while the next is painted.
 */
#include "export/writers.h"

#include <gif_lib.h>

#include "base/job.h"
#include "export/cairo_target.h"
#include "export/few_colours.h"
#include "paint/vector/surface.h"

struct gif {
    struct target target;
    struct point size;
    struct job encoder;

    /* While the encoder job runs, only it may use the members below. */
    GifFileType *file;
    uint32_t *next, *shown;
    int centiseconds; /* the duration of the frame in `next` */
    bool has_shown, has_failed;
    GifPixelType *indices;
    struct few_colours few;
};

static size_t count_pixels(const struct gif *gif)
{
    return (size_t)gif->size.x * (size_t)gif->size.y;
}

static int to_stream(GifFileType *file, const GifByteType *bytes, int length)
{
    return (int)fwrite(bytes, 1, (size_t)length, file->UserData);
}

static bool write_header(struct gif *gif)
{
    EGifSetGifVersion(gif->file, true);
    /* The extension asks for an endless loop. */
    return EGifPutScreenDesc(gif->file, gif->size.x, gif->size.y, 8, 0, NULL) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif->file, 3, "\1\0\0") && EGifPutExtensionTrailer(gif->file);
}

static bool gif_close(void *recording)
{
    struct gif *gif = recording;
    struct error ignored;
    job_finish(&gif->encoder);
    bool drawn = target_close(&gif->target, &ignored) && !gif->has_failed;
    bool closed = gif->file && EGifCloseFile(gif->file, NULL);
    free(gif->next);
    free(gif->shown);
    free(gif->indices);
    free(gif);
    return drawn && closed;
}

static void *gif_open(const struct offscreen *offscreen, FILE *stream)
{
    struct gif *gif = calloc(1, sizeof *gif);
    if (!gif)
        return NULL;
    gif->size = offscreen_size(offscreen);
    gif->target = target_open(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, gif->size.x, gif->size.y), offscreen->theme);
    gif->next = calloc(count_pixels(gif), sizeof *gif->next);
    gif->shown = calloc(count_pixels(gif), sizeof *gif->shown);
    gif->indices = calloc(count_pixels(gif), sizeof *gif->indices);
    gif->file = EGifOpen(stream, to_stream, NULL);
    if (gif->next && gif->shown && gif->indices && gif->file &&
        cairo_status(gif->target.cairo) == CAIRO_STATUS_SUCCESS && write_header(gif))
        return gif;
    gif_close(gif);
    return NULL;
}

/* Returns the bounding box of the changed pixels, or a single pixel if nothing changed. */
static struct rect find_changes(const struct gif *gif, const uint32_t *pixels)
{
    struct rect box = {0};
    for (int y = 0; y < gif->size.y; y++) {
        const uint32_t *now = &pixels[(size_t)y * (size_t)gif->size.x];
        const uint32_t *before = &gif->shown[now - pixels];
        int first = 0;
        int last = gif->size.x - 1;
        if (memcmp(now, before, (size_t)gif->size.x * sizeof *now) == 0)
            continue;
        while (now[first] == before[first])
            first++;
        while (now[last] == before[last])
            last--;
        box = rect_union(box, (struct rect){first, y, last - first + 1, 1});
    }
    return box.width > 0 ? box : (struct rect){0, 0, 1, 1};
}

static bool write_box(struct gif *gif, struct rect box, int centiseconds)
{
    GifColorType colours[FEW_COLOURS_MOST + 1] = {{0}};
    GifByteType control[4];
    for (int i = 0; i < gif->few.count; i++)
        colours[i] =
            (GifColorType){gif->few.palette[i][0], gif->few.palette[i][1], gif->few.palette[i][2]};
    ColorMapObject palette = {COUNT_OF(colours), 8, false, colours};
    EGifGCBToExtension(
        &(GraphicsControlBlock){DISPOSE_DO_NOT, false, centiseconds, FEW_COLOURS_SAME}, control);
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
           EGifPutImageDesc(gif->file, box.x, box.y, box.width, box.height, false, &palette) &&
           EGifPutLine(gif->file, gif->indices, box.width * box.height);
}

static void encode(void *context)
{
    struct gif *gif = context;
    uint32_t *pixels = gif->next;
    struct rect box =
        gif->has_shown ? find_changes(gif, pixels) : (struct rect){0, 0, gif->size.x, gif->size.y};
    few_colours_reduce(&gif->few, (struct pixels){pixels, gif->size.x},
                       gif->has_shown ? gif->shown : NULL, box, FEW_COLOURS_MOST, gif->indices);
    gif->next = gif->shown;
    gif->shown = pixels;
    gif->has_shown = true;
    gif->has_failed = !write_box(gif, box, gif->centiseconds);
}

static bool gif_add_frame(void *recording, const struct offscreen *offscreen, int centiseconds)
{
    struct gif *gif = recording;
    cairo_surface_t *surface = cairo_get_target(gif->target.cairo);
    offscreen_paint(offscreen, &gif->target);
    cairo_surface_flush(surface);
    job_finish(&gif->encoder);
    if (gif->has_failed)
        return false;
    /* At four bytes a pixel, cairo's rows have no padding. */
    memcpy(gif->next, cairo_image_surface_get_data(surface), count_pixels(gif) * sizeof *gif->next);
    gif->centiseconds = centiseconds;
    job_start(&gif->encoder, encode, gif);
    return true;
}

const struct recorder gif_recorder = {gif_open, gif_add_frame, gif_close};
