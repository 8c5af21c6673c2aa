/*
 * Finds the lines of a text that hold paths. A path begins at a label such as "Path:" or, where the
 * context allows, at a line that looks like cells or moves. Each later line is first scanned on its
 * own to decide whether it continues that path.
 */
#include "formats/plans/path_text.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

/* What a spreadsheet or Markdown may put around a label. */
#define DECORATION " \t,;\"'*#_`"

enum {
    LEAST_ITEMS_IN_ANSWER = 3
};

static bool begins_with_word(const char *at, const char *word)
{
    return text_ncasecmp(at, word, strlen(word)) == 0 && !isalpha((unsigned char)at[strlen(word)]);
}

/* The end of the first or the last "path" or "route" in the line; NULL if there is none. */
static const char *find_label(const char *line, bool wants_last)
{
    const char *end = NULL;
    for (const char *at = line; *at && (wants_last || !end); at++) {
        if (begins_with_word(at, "path"))
            end = at + strlen("path");
        else if (begins_with_word(at, "route"))
            end = at + strlen("route");
    }
    return end;
}

static bool is_plain(const struct path_text *text)
{
    return !text->scan.fault && !text->scan.has_remarks;
}

static bool has_cell_or_move(const struct path_text *text)
{
    for (int i = 0; i < text->items.count; i++)
        if (text->items.items[i].kind != ITEM_START && text->items.items[i].kind != ITEM_GOAL)
            return true;
    return false;
}

/* Discards the items in `text`, and scans the line from `at` as the beginning of a path. */
static void scan_afresh(struct path_finder *finder, struct path_text *text, const char *line,
                        const char *at)
{
    text->items.count = 0;
    text->scan = (struct path_scan){0};
    finder->lacks_memory |= !path_text_scan(text, line, at, text->line);
}

static bool says_none(const char *line, const char *label_end)
{
    const char *rest = label_end + strspn(label_end, DECORATION ":=");
    size_t length = strlen("no path");
    return ((size_t)(label_end - line) >= length &&
            begins_with_word(label_end - length, "no path")) ||
           begins_with_word(rest, "none") || begins_with_word(rest, "no path") ||
           text_starts_with(rest, "[]");
}

static void read_after_label(struct path_finder *finder, struct path_text *text, const char *line,
                             const char *label_end)
{
    const char *start = line + strspn(line, DECORATION);
    const char *sign = label_end + strcspn(label_end, ":=");
    text->label = label_end == start + strlen("path") ? LABEL_ALONE : LABEL_AMONG_WORDS;
    if (says_none(line, label_end)) {
        if (label_end == start + strlen("no path") && scan_end(label_end + strspn(label_end, ".!")))
            text->label = LABEL_ALONE;
        text->items.count = 0;
        text->scan = (struct path_scan){.says_none = true};
        return;
    }
    const char *rest = label_end + strspn(label_end, DECORATION ":");
    if (begins_with_word(rest, "found") && scan_end(rest + strspn(rest, "found!.: ")))
        rest += strlen(rest);
    scan_afresh(finder, text, line, rest);
    /* The label may continue to a colon, as in "Path from A to B:", unless a cell comes first. */
    const char *first = label_end + strspn(label_end, DECORATION ":=([");
    bool has_begun = isdigit((unsigned char)*first) && scan_point(&first, &(struct point){0});
    if (*sign && !is_plain(text) && !has_begun &&
        sign > label_end + strspn(label_end, DECORATION)) {
        text->label = LABEL_AMONG_WORDS;
        scan_afresh(finder, text, line, sign + 1 + strspn(sign + 1, DECORATION));
    }
}

/* A sentence that only mentions a path, such as "The path has 6 steps", does not begin one. */
static bool begins_with_label(struct path_finder *finder, struct path_text *text, const char *line)
{
    const char *first = find_label(line, false);
    const char *last = find_label(line, true);
    if (!first)
        return false;
    read_after_label(finder, text, line, last);
    if (last != first && !(is_plain(text) && (text->items.count > 0 || text->scan.says_none)))
        read_after_label(finder, text, line, first);
    return text->label == LABEL_ALONE || text->scan.says_none || has_cell_or_move(text) ||
           path_text_is_empty(text);
}

static bool begins_with_number(const char *line)
{
    line += strspn(line, DECORATION "([->");
    return isdigit((unsigned char)*line) || text_starts_with(line, "np.");
}

static bool begins_without_label(struct path_finder *finder, struct path_text *text,
                                 const char *line)
{
    if (finder->context == IN_OUTPUT)
        return false;
    text->label = LABEL_NONE;
    scan_afresh(finder, text, line, line);
    if (finder->context == IN_PATH_FILE)
        return is_plain(text) ? has_cell_or_move(text) || text->scan.brackets > 0
                              : begins_with_number(line) && strpbrk(line, ",([");
    /* A line of only Ws is a row of walls in a grid, not a series of moves west. */
    return is_plain(text) && text->items.count >= LEAST_ITEMS_IN_ANSWER &&
           text->scan.loose_cells == 0 && has_cell_or_move(text) && line[strspn(line, "Ww ,\t")];
}

/* Returns true if the line continues the path `text`. `added` is the line scanned on its own. */
static bool belongs_to(const struct path_finder *finder, const struct path_text *text,
                       const struct path_text *added, const char *line)
{
    bool is_list = added->scan.loose_cells == 0 || added->scan.number_count == 2;
    bool has_cells = path_text_has_coordinates(added);
    if (text->scan.is_closed || text->scan.says_none || text->scan.fault ||
        (finder->context == IN_OUTPUT && text->scan.brackets == 0 && !finder->is_below_label))
        return false;
    if (text->scan.brackets > 0)
        return true;
    if (finder->context == IN_PATH_FILE && begins_with_number(line))
        return true;
    if (is_plain(added))
        return is_list && (added->items.count > 0 || added->scan.brackets > 0);
    return is_list && has_cells && begins_with_number(line);
}

static bool continues_last(struct path_finder *finder, const char *line, int number)
{
    struct path_text *text = &ARRAY_LAST(&finder->paths);
    struct path_text added = {.line = number};
    if (scan_end(line))
        return finder->context == IN_PATH_FILE || text->scan.brackets > 0 ||
               path_text_is_empty(text);
    scan_afresh(finder, &added, line, line);
    bool belongs = belongs_to(finder, text, &added, line);
    ARRAY_FREE(&added.items);
    finder->lacks_memory |= belongs && !path_text_scan(text, line, line, number);
    return belongs;
}

bool path_finder_take(struct path_finder *finder, const char *line, int number)
{
    struct path_text text = {.line = number};
    if (finder->is_open && !find_label(line, false) && continues_last(finder, line, number))
        return true;
    finder->is_open =
        begins_with_label(finder, &text, line) || begins_without_label(finder, &text, line);
    if (finder->is_open && ARRAY_PUSH(&finder->paths, text)) {
        finder->is_below_label = path_text_is_empty(&text);
        return true;
    }
    finder->lacks_memory |= finder->is_open;
    finder->is_open = false;
    ARRAY_FREE(&text.items);
    return false;
}

void path_finder_free(struct path_finder *finder)
{
    for (int i = 0; i < finder->paths.count; i++)
        ARRAY_FREE(&finder->paths.items[i].items);
    ARRAY_FREE(&finder->paths);
}
