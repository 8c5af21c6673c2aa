#include "term/pictures.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/clock.h"
#include "term/display.h"
#include "term/protocols.h"

/* Synchronised output: the terminal shows everything between these at once, without tearing. */
#define BEGIN_UPDATE "\033[?2026h\033[?25l"
#define END_UPDATE "\033[?2026l"
#define SHOW_CURSOR "\033[?25h"

enum {
    PATCH_COLUMNS = 16,
    PATCH_ROWS = 6, /* so the height is a multiple of sixel's 6-pixel bands */
    SIXEL_COLOURS = 128,
    SMALLEST_BATCH = 1 << 10,
    FIRST_BATCH = 1 << 13,
    LARGEST_BATCH = 1 << 22,
};

static const double batch_seconds = 0.05;

struct pictures {
    struct point window, character, patches;
    bool is_sixel;   /* or else kitty's protocol */
    uint32_t *shown; /* the pixels last sent to the terminal */
    bool *is_shown;  /* per character: whether those pixels are on screen */
    int next_patch;  /* round robin, so a slow connection skips no patch */
    double batch;    /* bytes the connection carries in `batch_seconds` */
    size_t in_flight;
    uint8_t *bytes;
    struct few_colours few;
};

/* What is to be shown. */
struct frame {
    const struct canvas *canvas;
    struct pixels pixels;
};

struct pictures *pictures_open(enum graphics protocol, struct point window, struct point character)
{
    size_t characters = (size_t)window.x * (size_t)window.y;
    size_t pixels = (size_t)character.x * (size_t)character.y;
    struct pictures *pictures = calloc(1, sizeof *pictures);
    if (!pictures)
        return NULL;
    pictures->window = window;
    pictures->character = character;
    pictures->batch = FIRST_BATCH;
    pictures->is_sixel = protocol == GRAPHICS_SIXEL;
    pictures->shown = calloc(characters * pixels, sizeof *pictures->shown);
    pictures->is_shown = calloc(characters, sizeof *pictures->is_shown);
    pictures->bytes = malloc(pixels * PATCH_COLUMNS * PATCH_ROWS * 4);
    if (!pictures->shown || !pictures->is_shown || !pictures->bytes ||
        (pictures->is_sixel && !HAS_SIXEL)) {
        pictures_close(pictures);
        return NULL;
    }
    pictures->patches =
        (struct point){divide_up(window.x, PATCH_COLUMNS), divide_up(window.y, PATCH_ROWS)};
    return pictures;
}

void pictures_close(struct pictures *pictures)
{
    if (!pictures)
        return;
    for (int i = 0; !pictures->is_sixel && i < pictures->patches.x * pictures->patches.y; i++)
        kitty_remove(i);
    fflush(stdout);
    free(pictures->shown);
    free(pictures->is_shown);
    free(pictures->bytes);
    free(pictures);
}

void pictures_forget(struct pictures *pictures)
{
    memset(pictures->is_shown, 0, (size_t)pictures->window.x * (size_t)pictures->window.y);
}

static struct rect pixels_of(const struct pictures *pictures, struct rect area)
{
    struct point size = pictures->character;
    return (struct rect){area.x * size.x, area.y * size.y, area.width * size.x,
                         area.height * size.y};
}

static bool is_visible(const struct frame *frame, struct point at)
{
    return canvas_cell_is_picture(canvas_at(frame->canvas, at));
}

static bool *shown_flag(const struct pictures *pictures, struct point at)
{
    return &pictures->is_shown[at.y * pictures->window.x + at.x];
}

/* Records a character cell's new pixels as shown. Returns true if the terminal needs an update. */
static bool take_character(struct pictures *pictures, const struct frame *frame, struct point at)
{
    struct rect box = pixels_of(pictures, rect_at(at));
    size_t length = (size_t)box.width * sizeof *pictures->shown;
    bool was_shown = *shown_flag(pictures, at);
    bool has_changed = !was_shown;
    *shown_flag(pictures, at) = is_visible(frame, at);
    if (!is_visible(frame, at))
        return was_shown && !pictures->is_sixel; /* text replaces sixel by itself */
    for (size_t y = (size_t)box.y; y < (size_t)box.y + (size_t)box.height; y++) {
        size_t first = y * (size_t)frame->pixels.stride + (size_t)box.x;
        has_changed |= memcmp(&pictures->shown[first], &frame->pixels.data[first], length) != 0;
        if (has_changed)
            memcpy(&pictures->shown[first], &frame->pixels.data[first], length);
    }
    return has_changed;
}

static void move_to(struct rect area)
{
    printf("\033[%d;%dH", area.y + 1, area.x + 1);
}

/* Sends a patch as one kitty image. Character cells that hold text are made transparent. */
static size_t send_kitty(struct pictures *pictures, const struct frame *frame, int number,
                         struct rect area)
{
    struct rect box = pixels_of(pictures, area);
    uint8_t *byte = pictures->bytes;
    if (area.width == 0) {
        kitty_remove(number);
        return 1;
    }
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint32_t *pixel =
            &frame->pixels.data[(size_t)y * (size_t)frame->pixels.stride + (size_t)box.x];
        for (struct point at = {area.x, y / pictures->character.y}; at.x < area.x + area.width;
             at.x++) {
            uint32_t mask = *shown_flag(pictures, at) ? UINT32_MAX : 0;
            for (int x = 0; x < pictures->character.x; x++, pixel++, byte += 4) {
                uint32_t rgb = *pixel & mask;
                memcpy(byte,
                       (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb,
                                   (uint8_t)mask},
                       4);
            }
        }
    }
    move_to(area);
    return kitty_send(number, pictures->bytes, (struct point){box.width, box.height},
                      (struct point){area.width, area.height});
}

static size_t send_sixel_box(struct pictures *pictures, const struct frame *frame, struct rect area)
{
    struct rect box = pixels_of(pictures, area);
    few_colours_reduce(&pictures->few, frame->pixels, NULL, box, SIXEL_COLOURS, pictures->bytes);
    move_to(area);
    return sixel_send(&pictures->few, pictures->bytes, (struct point){box.width, box.height});
}

/* Sixel would paint over text, so an area that contains text is sent as runs that avoid it. */
static size_t send_sixel(struct pictures *pictures, const struct frame *frame, struct rect area)
{
    size_t sent = 0;
    bool is_whole = true;
    for (int i = 0; i < area.width * area.height; i++)
        is_whole &=
            is_visible(frame, (struct point){area.x + i % area.width, area.y + i / area.width});
    if (is_whole)
        return send_sixel_box(pictures, frame, area);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            struct rect run = {at.x, at.y, 0, 1};
            for (; at.x < area.x + area.width && is_visible(frame, at); at.x++)
                run.width++;
            sent += run.width > 0 ? send_sixel_box(pictures, frame, run) : 0;
        }
    }
    return sent;
}

/*
 * Sends a patch if it has changed, and returns about how many bytes that took, or 0. `sent` is the
 * number of bytes already sent in this update.
 */
static size_t send_patch(struct pictures *pictures, const struct frame *frame, int number,
                         size_t sent)
{
    struct rect area = rect_overlap((struct rect){number % pictures->patches.x * PATCH_COLUMNS,
                                                  number / pictures->patches.x * PATCH_ROWS,
                                                  PATCH_COLUMNS, PATCH_ROWS},
                                    (struct rect){0, 0, pictures->window.x, pictures->window.y});
    struct rect changed = {0};
    struct rect visible = {0};
    for (int i = 0; i < area.width * area.height; i++) {
        struct point at = {area.x + i % area.width, area.y + i / area.width};
        if (take_character(pictures, frame, at))
            changed = rect_union(changed, rect_at(at));
        if (is_visible(frame, at))
            visible = rect_union(visible, rect_at(at));
    }
    if (changed.width == 0)
        return 0;
    if (sent == 0)
        fputs(BEGIN_UPDATE, stdout);
    return 1 + (pictures->is_sixel ? send_sixel(pictures, frame, changed)
                                   : send_kitty(pictures, frame, number, visible));
}

/* Resizes the batch, from how much the last reply's delay exceeded the shortest delay seen. */
static void gauge_line(struct pictures *pictures, const struct probe *probe)
{
    double seconds = fmax(batch_seconds / 10, probe->last_delay - probe->least_delay);
    double fitting = (double)pictures->in_flight * batch_seconds / seconds;
    /* A small batch that went quickly is no reason to lower the limit. */
    if (fitting > pictures->batch || seconds > batch_seconds)
        pictures->batch = fmin(fmax(fitting, SMALLEST_BATCH), LARGEST_BATCH);
    pictures->in_flight = 0;
}

bool pictures_show(struct pictures *pictures, const struct canvas *canvas, struct pixels pixels,
                   struct probe *probe)
{
    const struct frame frame = {canvas, pixels};
    int count = pictures->patches.x * pictures->patches.y;
    /* Text has erased any sixel pixels under it. Record that even if nothing can be sent now. */
    for (int i = 0; pictures->is_sixel && i < canvas->width * canvas->height; i++)
        pictures->is_shown[i] &= canvas_cell_is_picture(&canvas->cells[i]);
    if (probe->acknowledges && probe_patience(probe) > 0)
        return false;
    if (pictures->in_flight > 0)
        gauge_line(pictures, probe);

    double began = clock_seconds();
    size_t sent = 0;
    int done = 0;
    for (; done < count && (!probe->acknowledges || (double)sent < pictures->batch) &&
           clock_seconds() < began + batch_seconds;
         done++) {
        sent += send_patch(pictures, &frame, pictures->next_patch, sent);
        pictures->next_patch = (pictures->next_patch + 1) % count;
    }
    if (sent > 0) {
        move_to(rect_at(display_cursor(canvas)));
        printf("%s" END_UPDATE, point_is_placed(canvas->caret) ? SHOW_CURSOR : "");
    }
    if (sent > 0 && probe->acknowledges) {
        pictures->in_flight = sent;
        probe_await(probe);
    }
    fflush(stdout);
    return done == count && pictures->in_flight == 0;
}
