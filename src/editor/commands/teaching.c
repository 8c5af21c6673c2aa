/* Commands for lessons, presenting and exporting pictures. */
#include "editor/commands/arguments.h"

#include <ctype.h>

#include "base/scan.h"
#include "paint/cells/canvas.h"

static const char *const slide_words[] = {"next", "previous", NULL};

static bool lesson(struct editor *editor, const struct call *call)
{
    char path[TEXT_PATH_SIZE];
    bool leaving =
        *call->arguments ? text_equal(call->arguments, "off") : lesson_is_on(&editor->lesson);
    if (leaving) {
        lesson_end(editor);
        return true;
    }
    if (!folder_expand_home(*call->arguments ? call->arguments : "tour", path))
        return FAIL(call->error, "the name is too long");
    return call_must_ask(editor, call) ||
           lesson_begin(editor, (const char *[]){path}, 1, call->error);
}

static bool has_lesson(struct editor *editor, const struct call *call)
{
    return lesson_is_on(&editor->lesson) || FAIL(call->error, "no lesson is being played");
}

static bool slide(struct editor *editor, const struct call *call)
{
    const struct lesson *playing = &editor->lesson;
    int by = text_equal(call->arguments, "next") - text_equal(call->arguments, "previous");
    int number = playing->shown + 1 + by;
    if (by == 0 && !parse_number(call->arguments, 1, playing->slides.count, &number, call->error))
        return false;
    if (number <= playing->slides.count)
        return (!lesson_keeps_room(playing, max(0, number - 1)) && call_must_ask(editor, call)) ||
               lesson_show(editor, number - 1, call->error);
    if (!lesson_shows_slides(playing)) {
        lesson_end(editor);
        return true;
    }
    editor->lesson.offers_exit = true;
    editor_say(editor, "That was the last slide. Press Esc to leave the lesson.");
    return true;
}

static bool add_pointer(struct pointers *pointers, struct point cell, struct error *error)
{
    if (pointers->count == MOST_POINTERS)
        return FAIL(error, "at most %d cells can be pointed at; :point off clears them",
                    MOST_POINTERS);
    pointers->items[pointers->count++] = (struct pointer){.cell = cell};
    return true;
}

/* A label may have commas too, but not straight after a number that begins it. */
static bool begins_with_cell(const char *text)
{
    size_t length = strspn(text, "0123456789.-m");
    return *text == '(' ? isdigit((unsigned char)text[1])
                        : length > 0 && text[length + strspn(text + length, " ")] == ',';
}

static bool point(struct editor *editor, const struct call *call)
{
    enum {
        WIDEST_LABEL = 2
    };
    struct pointers pointers = editor->modes.pointers;
    struct call rest = *call;
    int first = pointers.count;
    if (text_equal(call->arguments, "off")) {
        editor->modes.pointers.count = 0;
        return true;
    }
    for (struct point cell; begins_with_cell(rest.arguments);)
        if (!call_take_cell(editor, &rest, &cell) || !add_pointer(&pointers, cell, call->error))
            return false;
    if (pointers.count == first && !add_pointer(&pointers, editor->cursor, call->error))
        return false;
    bool is_beside = canvas_text_width(rest.arguments) > WIDEST_LABEL;
    pointers.items[first].is_beside = is_beside;
    /* Words that stand beside the cells are written only once. */
    for (int i = first; i < (is_beside ? first + 1 : pointers.count); i++)
        if (!TEXT_FORMAT(pointers.items[i].label, "%s", rest.arguments))
            return FAIL(call->error, "a label is a few words, of at most %d bytes",
                        (int)sizeof pointers.items[i].label - 1);
    editor->modes.pointers = pointers;
    return true;
}

static bool blank(struct editor *editor, const struct call *call)
{
    editor->playback.is_playing = false;
    editor->focus = FOCUS_BLANK;
    return true;
}

/* The front end writes the file, because only it can show progress. */
static bool export(struct editor *editor, const struct call *call)
{
    if (!call_output(editor, call, editor->export_path))
        return false;
    editor->request = (enum request)call->variant;
    return true;
}

static const struct command commands[] = {
    {"lesson", "[NAME|FILE|off]", "Play a shipped lesson or a lesson file, or leave the lesson",
     lesson, .completes = COMPLETES_FILE | COMPLETES_LESSON, .reaches_outside = true,
     .synonyms = "tutorial learn", .label = "Play a lesson"},
    {"slide", "N|next|previous",
     "Go to the next or the previous slide, or to the slide with this number", slide,
     .words = slide_words, .reaches_outside = true, .can_run = has_lesson,
     .label = "Go to a slide"},
    {"point", "[X,Y]... [LABEL] | off",
     "Highlight cells for the class, with a colour or a short label", point,
     .synonyms = "highlight circle annotate", .label = "Point at a cell",
     .aim = "the cell to point at"},
    {"blank", NULL, "Empty the screen until the next key is pressed", blank,
     .reaches_outside = true, .synonyms = "black hide", .label = "Blank the screen"},
    {"answer", "[N]...", "In practice, give the answer for the cell at the cursor",
     .run = call_mode, .can_run = call_mode_can_run, .label = "Answer"},
    {"picture", "FILE", "Name the picture: a .png, or in a terminal also .svg, .pdf or .txt",
     export, REQUEST_PICTURE, .completes = COMPLETES_FILE, .reaches_outside = true,
     .synonyms = "export screenshot image figure print", .label = "Save a picture"},
    {"movie", "FILE", "Name the movie of the whole run; it can be a .gif or .cast file", export,
     REQUEST_MOVIE, .completes = COMPLETES_FILE, .reaches_outside = true,
     .synonyms = "export animation video record", .label = "Save a movie"},
    {0},
};

const struct command_group teaching_commands = {"Teaching", .commands = commands};
