/* A file that holds one robot's path, or a list of paths, among other lines. */
#include "formats/plans/plan_readers.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "formats/plans/path_drawing.h"
#include "formats/plans/path_text.h"

enum {
    LARGEST_DRAWING = 1024 * 1024 /* in cells */
};

struct reader {
    struct lines *lines;
    struct room room; /* a copy whose coordinates count from the top left */
    struct path_finder finder;
    grid_text_t rows;
    int row_first_line; /* the first line that says that the row comes first, or 0 */
};

/* Returns true for a heading such as "row,col" or "Path (y, x):". */
static bool says_row_first(const char *line)
{
    struct slice last = {"", 0};
    for (struct slice word; scan_token(&line, " \t()[]:\",;", &word); last = word) {
        bool is_short = last.length == 1 && word.length == 1;
        char pair[] = {(char)tolower((unsigned char)*last.text),
                       (char)tolower((unsigned char)*word.text), '\0'};
        if (is_short ? text_equal(pair, "yx") || text_equal(pair, "rc")
                     : text_ncasecmp(last.text, "row", 3) == 0 &&
                           text_ncasecmp(word.text, "col", 3) == 0)
            return true;
    }
    return false;
}

static bool read_lines(struct reader *reader)
{
    struct lines *lines = reader->lines;
    const struct room *room = &reader->room;
    bool may_be_drawn = point_is_placed(room->start) && point_is_placed(room->goal) &&
                        grid_size(&room->grid) <= LARGEST_DRAWING;
    while (lines_next_filled(lines)) {
        if (reader->row_first_line == 0 && says_row_first(lines->text))
            reader->row_first_line = lines->number;
        notation_read_ends(room->notation, lines->text);
        bool is_path = path_finder_take(&reader->finder, lines->text, lines->number);
        int rows = reader->rows.count;
        if (reader->finder.lacks_memory ||
            (may_be_drawn && (int)strlen(lines->text) >= room->grid.width &&
             !grid_text_add(&reader->rows, lines->text, lines->number)))
            return FAIL_NO_MEMORY_IN(lines);
        if (!is_path && reader->rows.count == rows)
            lines_pass_over(lines);
    }
    return !lines->failed;
}

/* Returns the first of the best-labelled paths. `second` gets the next such path, or NULL. */
static const struct path_text *choose(const struct path_finder *finder,
                                      const struct path_text **second)
{
    const struct path_text *chosen = NULL;
    *second = NULL;
    for (int i = 0; i < finder->paths.count; i++) {
        const struct path_text *text = &finder->paths.items[i];
        if (text->items.count == 0 && !text->scan.fault)
            continue;
        if (!chosen || text->label > chosen->label) {
            chosen = text;
            *second = NULL;
        } else if (text->label == chosen->label && !*second) {
            *second = text;
        }
    }
    return chosen;
}

static bool fail_at(struct lines *lines, int line, int column)
{
    lines->failed = true;
    return FAIL_WITHIN(lines->error, "%s:%d:%d: ", lines->name, line, column);
}

static bool read_written(struct reader *reader, const struct path_text *text, struct plan *plan)
{
    const struct room *room = &reader->room;
    struct error *error = reader->lines->error;
    plan->has_no_coordinates = !path_text_has_coordinates(text);
    plan->says_order = reader->row_first_line > 0 && reader->row_first_line <= text->line;
    struct path_setting setting = {room, room->start, room->goal, room->rules.moves,
                                   plan->says_order && !room->notation.row_first ? CELLS_SWAPPED
                                                                                 : CELLS_AS_ASKED};
    if (!path_text_resolve(text, &setting, plan, error))
        return text->scan.fault
                   ? fail_at(reader->lines, text->scan.fault_line, text->scan.fault_column)
                   : fail_at(reader->lines, text->line, 1);
    /* "right twice" must not be taken for one move. */
    if (text->scan.has_remarks && plan->has_no_coordinates) {
        error_set(error,
                  "the path has words that are no moves; write it as in E E NE, or as cells");
        return fail_at(reader->lines, text->line, 1);
    }
    return true;
}

/* Rows of a drawing can look like an unlabelled path, so in that case try a drawing first. */
static bool read_path(struct reader *reader, struct plan *plan)
{
    struct lines *lines = reader->lines;
    const struct path_text *second;
    const struct path_text *text = choose(&reader->finder, &second);
    if (!text || text->label == LABEL_NONE || path_text_may_be_drawing(text)) {
        plan->has_no_coordinates = true;
        if (!path_drawing_read(&(struct drawing_request){&reader->rows, &reader->room, 0, 0}, plan,
                               lines->error))
            return FAIL_WITHIN(lines->error, "%s: ", lines->name);
        if (!text || plan->solution.paths.count > 0)
            return true;
    }
    if (!read_written(reader, text, plan))
        return false;
    if (second)
        error_set(lines->error, "a second path follows the first");
    return !second || fail_at(lines, second->line, 1);
}

bool plan_read_bare(struct plan *plan, struct lines *lines, const struct room *room)
{
    struct reader reader = {lines, room ? room_without_agents(room) : room_blank(),
                            .finder.context = IN_PATH_FILE};
    bool is_read = read_lines(&reader) && read_path(&reader, plan);
    path_finder_free(&reader.finder);
    grid_text_free(&reader.rows);
    return is_read;
}
