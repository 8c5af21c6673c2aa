/*
 * The smallest front end there can be: no files, no threads, no graphics, and ASCII only.
 * .ci/check-core links it with the core and the C library alone. It is also a list of all that a
 * new front end must supply. It plays the sample room to its end, and prints the screen.
 */
#include <errno.h>

#include "editor/commands/command.h"
#include "editor/screen/screen.h"
#include "host/clock.h"
#include "host/files.h"
#include "host/safe_save.h"
#include "host/threads.h"
#include "host/unicode.h"

const struct mode_kind *const mode_kinds[] = {CORE_MODES, NULL};

const struct map_format *const map_formats[] = {
    &no_format, &room_format, &maze_format, &matrix_format, NULL,
};

const struct command_group front_end_commands = {.commands = (const struct command[]){{0}}};

double clock_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

struct thread *thread_start(void (*work)(void *context), void *context)
{
    return NULL;
}

bool thread_wait(struct thread *thread, int milliseconds)
{
    return true;
}

void thread_join(struct thread *thread)
{
}

const bool threads_take_turns = false;

void thread_yield(void)
{
}

void threads_lock(void)
{
}

void threads_unlock(void)
{
}

struct file_status file_status_of(const char *path)
{
    return (struct file_status){.kind = FILE_ABSENT};
}

long long stream_size(FILE *stream)
{
    return 0;
}

bool folder_visit(const char *path, bool (*visit)(void *context, const char *name), void *context,
                  struct error *error)
{
    return FAIL(error, "there are no folders");
}

bool make_folders_for(const char *path, unsigned mode, struct error *error)
{
    return FAIL(error, "there are no folders");
}

void make_absolute(const char *path, char absolute[TEXT_PATH_SIZE])
{
    text_format(absolute, TEXT_PATH_SIZE, "%s", path);
}

int lock_file_create(char *path, const char *label)
{
    errno = ENOSYS;
    return -1;
}

int lock_file_adopt(const char *path, char *label, size_t size)
{
    return -1;
}

void lock_file_release(int handle)
{
}

bool safe_save_together(const struct save_file *files, int count, struct save_mode *save_mode,
                        struct error *error)
{
    return FAIL(error, "nothing can be saved");
}

uint32_t utf8_next(const char **text)
{
    unsigned char byte = (unsigned char)*(*text)++;
    return byte < 0x80 ? byte : UTF8_INVALID;
}

int utf8_encode(uint32_t character, char bytes[UTF8_SIZE])
{
    bytes[0] = (char)(character < 0x80 ? character : '?');
    bytes[1] = '\0';
    return 1;
}

bool utf8_is_mark(uint32_t character)
{
    return false;
}

int character_columns(uint32_t character)
{
    return 1;
}

struct decoder *decoder_open(const char *encoding)
{
    return NULL;
}

void decoder_close(struct decoder *decoder)
{
}

bool decoder_convert(struct decoder *decoder, char **from, size_t *left, char **to, size_t *space)
{
    return false;
}

static void print_canvas(const struct canvas *canvas)
{
    for (struct point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            uint32_t glyph = canvas_at(canvas, at)->glyph;
            putchar(glyph >= ' ' && glyph < 0x7F ? (int)glyph : ' ');
        }
        putchar('\n');
    }
}

int main(void)
{
    static struct editor editor;
    struct canvas canvas = {0};
    struct error error = {0};
    bool has_run = editor_init(&editor, &error) && editor_open(&editor, "sample", &error) &&
                   command_run(&editor, "last", &error) && canvas_reset(&canvas, 80, 24);
    if (has_run) {
        editor.screen_size = (struct point){canvas.width, canvas.height};
        editor_mode(&editor);
        screen_draw(&editor, &canvas, NULL);
        print_canvas(&canvas);
    }
    fputs(error.text, stderr);
    canvas_free(&canvas);
    editor_free(&editor);
    return !has_run;
}
