/* Parsing a lesson file into slides and commands. */
#include "editor/lesson.h"

#include "base/scan.h"
#include "base/text.h"
#include "editor/commands/command.h"
#include "files/lines.h"
#include "files/map_file.h"

enum {
    MOST_COMMANDS = 10000
};

static bool read_command(struct lesson *lesson, struct lines *lines, const char *text)
{
    const struct command *command = command_of_line(text);
    if (!command)
        return FAIL_AT(lines, text, "unknown command '%.*s'", (int)strcspn(text, " "), text);
    if (ARRAY_LAST(&lesson->slides).is_exercise)
        return FAIL_AT(
            lines, text,
            "after the first :until, the room is the student's, and no command may follow");
    if (command->reaches_outside)
        return FAIL_AT(lines, text, "a lesson may not use :%s", command->name);
    if (lesson->commands.count == MOST_COMMANDS)
        return FAIL_AT(lines, text, "a lesson has at most %d commands", MOST_COMMANDS);

    /* The part's text ends with this line, and a newline. */
    struct lesson_command copy = {text_duplicate(text), lesson->parts.count - 1, lines->number,
                                  ARRAY_LAST(&lesson->parts).text.count - 1 - (int)strlen(text)};
    if (copy.text && ARRAY_PUSH(&lesson->commands, copy))
        return true;
    free(copy.text);
    return FAIL_NO_MEMORY_IN(lines);
}

static bool read_task(struct lesson *lesson, struct lines *lines, const char *text)
{
    static const char *const words[] = {"wall", "ends", "step", "path", "algorithm", "save", NULL};
    struct error error;
    int index;
    if (!setting_parse(&(struct setting){.kind = SETTING_CHOICE, .choices = words}, &index, text,
                       &error))
        return FAIL_AT(lines, text, "%s", error.text);
    ARRAY_LAST(&lesson->slides).task = (enum lesson_task)(UNTIL_WALL + index);
    ARRAY_LAST(&lesson->slides).is_exercise = true;
    return true;
}

/* The slide that is being read. */
struct draft {
    struct slide *slide; /* NULL between slides */
    bool breaks_line;    /* the next words start a new line */
    int fence_line;      /* where the open block of code began, or 0 */
    int fence_indent;
    int indents[PROSE_MOST_LEVELS], levels; /* of the lists that are open, outermost first */
};

enum {
    TAB_WIDTH = 4
};

static int indent_of(const char *line)
{
    int indent = 0;
    for (; *line == ' ' || *line == '\t'; line++)
        indent += *line == ' ' ? 1 : TAB_WIDTH - indent % TAB_WIDTH;
    return indent;
}

/* An item is nested in the last one that is indented less. Returns how deeply, from 0. */
static int nest(struct draft *draft, int indent)
{
    while (draft->levels > 0 && draft->indents[draft->levels - 1] >= indent)
        draft->levels--;
    draft->levels = min(draft->levels, PROSE_MOST_LEVELS - 1);
    draft->indents[draft->levels] = indent;
    return draft->levels++;
}

static bool is_fence(const char *line)
{
    return text_starts_with(line, "```") && !strchr(line + strspn(line, "`"), '`');
}

static bool refuse_length(struct lines *lines)
{
    return FAIL_AT(lines, lines->text, "a caption is at most %d bytes", PROSE_SIZE - 1);
}

/* Takes a fence, or a line between two. Such a line keeps its indentation, whatever it holds. */
static bool read_code(struct draft *draft, struct lines *lines, const char *words)
{
    char *caption = draft->slide->caption;
    draft->breaks_line = true;
    if (is_fence(words)) {
        draft->fence_line = draft->fence_line ? 0 : lines->number;
        draft->fence_indent = indent_of(lines->text);
        return true;
    }
    int indent = *words ? max(0, indent_of(lines->text) - draft->fence_indent) : 0;
    bool fits =
        text_append(caption, PROSE_SIZE, "%s" PROSE_CODE "%*s", *caption ? "\n" : "", indent, "");
    for (struct slice part; fits && scan_field(&words, "\t", &part);)
        fits = text_append(caption, PROSE_SIZE, "%.*s%*s", (int)part.length, part.text,
                           words ? TAB_WIDTH : 0, "");
    return fits || refuse_length(lines);
}

/*
 * Appends a line of text to the caption. Lines are joined with spaces, except on a text-only slide,
 * before a list item, and after a backslash.
 */
static bool read_words(struct draft *draft, struct lines *lines, char *words)
{
    char *caption = draft->slide->caption;
    bool breaks = draft->breaks_line || draft->slide->is_text_alone || prose_is_item(words);
    int level = prose_is_item(words) ? nest(draft, indent_of(lines->text)) : 0;
    draft->breaks_line = text_ends_with(words, "\\");
    words[strlen(words) - draft->breaks_line] = '\0';
    return text_append(caption, PROSE_SIZE, "%s%*s%s",
                       !*caption ? ""
                       : breaks  ? "\n"
                                 : " ",
                       2 * level, "", text_trim(words)) ||
           refuse_length(lines);
}

static const char *header_value(const struct lesson *lesson, char *line, const char *label)
{
    bool matches = lesson->slides.count == ARRAY_LAST(&lesson->parts).first_slide &&
                   text_ncasecmp(line, label, strlen(label)) == 0;
    return matches ? text_trim(line + strlen(label)) : NULL;
}

static bool keep_line(struct lesson_part *part, const char *line)
{
    while (*line)
        if (!ARRAY_PUSH(&part->text, *line++))
            return false;
    return ARRAY_PUSH(&part->text, '\n');
}

static bool read_line(struct lesson *lesson, struct lines *lines, struct draft *draft)
{
    struct lesson_part *part = &ARRAY_LAST(&lesson->parts);
    char *line = text_trim(lines->text);
    if (draft->fence_line)
        return keep_line(part, lines->text) ? read_code(draft, lines, line)
                                            : FAIL_NO_MEMORY_IN(lines);
    const char *title = header_value(lesson, line, "title:");
    const char *minutes = header_value(lesson, line, "minutes:");
    if (*line != '#' && !keep_line(part, lines->text))
        return FAIL_NO_MEMORY_IN(lines);
    if (*line == '\0')
        *draft = (struct draft){0};
    if (title)
        TEXT_FORMAT(part->title, "%s", title);
    if (minutes && !scan_number(&minutes, &part->minutes))
        return FAIL_AT(lines, minutes, "expected a number of minutes");
    if (title || minutes || *line == '\0' || *line == '#')
        return true;

    bool is_exercise = lesson->slides.count > ARRAY_LAST(&lesson->parts).first_slide &&
                       ARRAY_LAST(&lesson->slides).is_exercise;
    if (!draft->slide &&
        !ARRAY_PUSH(&lesson->slides,
                    (struct slide){.is_exercise = is_exercise, .part = lesson->parts.count - 1}))
        return FAIL_NO_MEMORY_IN(lines);
    struct slide *slide = draft->slide = &ARRAY_LAST(&lesson->slides);
    bool read = true;
    if (text_equal(line, ":text")) {
        slide->is_text_alone = true;
        read =
            !slide->caption[0] || FAIL_AT(lines, line, ":text must come before the slide's words");
    } else if (is_fence(line)) {
        read = read_code(draft, lines, line);
    } else if (text_starts_with(line, ":until ")) {
        read = read_task(lesson, lines, text_trim(line + strlen(":until ")));
    } else {
        read =
            *line == ':' ? read_command(lesson, lines, line + 1) : read_words(draft, lines, line);
    }
    slide->commands_end = lesson->commands.count;
    return read;
}

/* A whole lesson that was copied from Markdown may be inside a fence, which is then no code. */
static void look_for_outer_fence(struct lines *lines)
{
    lines->keeps_fences = true;
    bool is_fenced = lines_next_ahead(lines) && text_starts_with(lines->text, "```") &&
                     lines_next_ahead(lines) &&
                     (lines->text[0] == ':' || text_starts_with(lines->text, "title:"));
    lines_rewind(lines);
    lines->keeps_fences = !is_fenced;
}

/* Reads one part of a lesson, and closes `lines`. */
static bool read_lines(struct lesson *lesson, struct lines *lines)
{
    struct lesson_part part = {.first_slide = lesson->slides.count};
    TEXT_FORMAT(part.name, "%s", lines->name);
    TEXT_FORMAT(part.title, "%s", text_file_name(lines->name));
    bool has_part = ARRAY_PUSH(&lesson->parts, part) || FAIL_NO_MEMORY_IN(lines);
    struct draft draft = {0};
    look_for_outer_fence(lines);
    while (has_part && lines_next(lines))
        read_line(lesson, lines, &draft);
    if (draft.fence_line && !lines->failed)
        (void)FAIL_IN(lines, "the block of code in line %d has no closing ```", draft.fence_line);
    return lines_close(lines) && (lesson->slides.count > part.first_slide ||
                                  FAIL(lines->error, "%s has no slides", lines->name));
}

bool lesson_load_shipped(struct lesson *lesson, const struct shipped_file *file,
                         struct error *error)
{
    struct lines lines;
    return lines_open_shipped(&lines, file, error) && read_lines(lesson, &lines);
}

bool lesson_load(struct lesson *lesson, const char *name, struct error *error)
{
    const struct shipped_file *shipped = shipped_find(shipped_lessons, name);
    struct lines lines;
    if (shipped && map_origin_of(name) != MAP_FILE)
        return lesson_load_shipped(lesson, shipped, error);
    return lines_open_file(&lines, name, error) && read_lines(lesson, &lines);
}
