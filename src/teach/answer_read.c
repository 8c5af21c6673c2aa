#include "teach/answer.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "files/lines.h"

/* Returns the text after the label, or NULL if the line does not begin with the label. */
static char *after_label(char *line, const char *label)
{
    line += strspn(line, DELIMITERS ENTRY_PADDING "*");
    if (text_ncasecmp(line, label, strlen(label)) != 0 ||
        isalpha((unsigned char)line[strlen(label)]))
        return NULL;
    return line + strlen(label);
}

static void take_value(char *value, size_t size, char *text)
{
    text += strspn(text, ": \"_*" DELIMITERS);
    for (size_t end = strlen(text); end > 0 && strchr(" \"_*" DELIMITERS, text[end - 1]); end--)
        text[end - 1] = '\0';
    text_format(value, size, "%s", text);
}

/*
 * Returns true if the line is part of a path. The text is kept for the feedback sheet, without the
 * "path" label, because the sheet prints its own.
 */
static bool take_path(struct answer *answer, char *line, int number)
{
    int before = answer->paths.paths.count;
    if (!path_finder_take(&answer->paths, line, number))
        return false;
    const char *unlabelled = after_label(line, "path");
    const char *text = unlabelled ? unlabelled + strspn(unlabelled, ":_*" DELIMITERS " ") : line;
    if (answer->paths.paths.count > before && *text)
        answer->path[0] = '\0';
    if (*text)
        TEXT_APPEND(answer->path, "%s ", text);
    return true;
}

/* A line of arrows may also be a row of a drawing, unless it is just below a row of numbers. */
static bool may_be_row_too(const struct answer *answer, int number)
{
    const struct path_text *path = &ARRAY_LAST(&answer->paths.paths);
    const struct text_row *above = answer->rows.count > 0 ? &ARRAY_LAST(&answer->rows) : NULL;
    for (int i = 0; above && above->next_line == number && i < above->filled.count; i++)
        if (above->filled.items[i].value > 1)
            return false;
    return path_text_may_be_drawing(path) && (path->label == LABEL_NONE || path->line < number);
}

/* False when memory runs out. */
static bool read_line(struct answer *answer, char *line, int number, bool is_first,
                      struct notation notation)
{
    char *name = after_label(line, "name");
    char *id = after_label(line, "id");
    int rows = answer->rows.count;
    if (name)
        take_value(answer->name, sizeof answer->name, name);
    if (id)
        take_value(answer->id, sizeof answer->id, id);
    /* Skip the lines that hold free text, since any numbers in them are not part of the answer. */
    if (name || id || after_label(line, "note:") || strstr(line, " worksheet: ") ||
        strstr(line, " answer key: "))
        return true;
    notation_read_ends(notation, line);
    if (strpbrk(line, "0123456789"))
        answer->last_line_with_digits = number;
    if (take_path(answer, line, number) && !may_be_row_too(answer, number))
        return !answer->paths.lacks_memory;
    if (!grid_text_add(&answer->rows, line, number) || !answer_add_step(answer, line))
        return false;
    if (is_first && answer->rows.count == rows && !answer->has_table && !strpbrk(line, ":="))
        take_value(answer->name, sizeof answer->name, line);
    return !answer->paths.lacks_memory;
}

bool answer_load(struct answer *answer, const char *path, struct notation notation,
                 struct error *error)
{
    *answer = (struct answer){.paths.context = IN_ANSWER};
    struct lines lines;
    if (!lines_open_file(&lines, path, error))
        return false;
    for (bool is_first = true; lines_next(&lines);) {
        bool is_blank = scan_end(lines.text);
        if (text_starts_with(lines.text, "You have ") && strstr(lines.text, " marks, and "))
            (void)FAIL_IN(&lines, "it is a page of feedback, and not an answer");
        else if (!read_line(answer, lines.text, lines.number, is_first, notation))
            (void)FAIL_NO_MEMORY_IN(&lines);
        is_first &= is_blank;
    }
    return lines_close(&lines);
}

void answer_free(struct answer *answer)
{
    grid_text_free(&answer->rows);
    ARRAY_FREE(&answer->steps);
    path_finder_free(&answer->paths);
}
