/* Draws the quick help and the searchable reference. */
#include "base/scan.h"
#include "editor/commands/command.h"
#include "editor/commands/reference.h"
#include "editor/hints.h"
#include "editor/screen/parts.h"
#include "editor/screen/screen.h"

enum {
    KEYS_WIDTH = 13,
    COMMAND_WIDTH = 21,
    WIDE_COMMAND_WIDTH = 32,
    GAP = 1,
    WORST_RANK = 6,
    QUERY_ROWS = 2,
};

struct writer {
    struct canvas *canvas; /* NULL to count the lines only */
    struct rect area;
    int scroll;
    int line;                  /* the next to write */
    const struct query *query; /* if not NULL, only rows that match it with `rank` are written */
    int rank;
};

/* Returns the number of lines that the text takes. */
static int write_column(const struct writer *writer, int x, int width, struct pen pen,
                        const char *text)
{
    struct rect column = {writer->area.x + x, writer->area.y + writer->line - writer->scroll, width,
                          writer->canvas ? INT_MAX : 0};
    return canvas_paragraph(writer->canvas, column, pen, text);
}

/* Ranks a row. An exact key name ranks best; the usage and the keys are searched like the help. */
static int rank_of(const struct query *query, const struct reference_row *row)
{
    char key[KEY_NAME_SIZE];
    char text[512];
    for (const char *keys = row->keys; scan_word(&keys, key, sizeof key);)
        if (text_equal(key, query->text))
            return 0;
    TEXT_FORMAT(text, "%s %s %s", row->help, row->command, row->keys);
    int rank = query_rank(query, (struct findable){row->name, row->synonyms, NULL, text});
    return min(rank, WORST_RANK);
}

static void write_row(void *context, const struct reference_row *row)
{
    struct writer *writer = context;
    if (writer->query && rank_of(writer->query, row) != writer->rank)
        return;
    int width = writer->area.width;
    int command_width = width >= 100 ? WIDE_COMMAND_WIDTH : min(COMMAND_WIDTH, width / 3);
    int keys_width = min(KEYS_WIDTH, width / 4);
    int help_width = width - keys_width - command_width - 2 * GAP;
    if (row->heading && !writer->query) {
        writer->line += writer->line > 0;
        writer->line += write_column(writer, 0, INT_MAX, BOLD_PEN(ROLE_PLAIN), row->heading);
    }
    int keys = write_column(writer, 0, keys_width, BOLD_PEN(ROLE_ACCENT), row->keys);
    int help = write_column(writer, keys_width + GAP, help_width, PEN(ROLE_PLAIN), row->help);
    int command =
        write_column(writer, width - command_width, command_width, PEN(ROLE_QUIET), row->command);
    writer->line += max(keys, max(help, command));
}

/* The user's own keys, if any, and then the reference. */
static void write_rows(const struct editor *editor, struct writer *writer)
{
    for (int i = 0; i < editor->keymap.count; i++) {
        const struct key_binding *binding = &editor->keymap.items[i];
        const struct command *command = command_of_line(binding->line);
        char line[sizeof binding->line + 1];
        TEXT_FORMAT(line, "%s%s", command ? ":" : "", binding->line);
        write_row(writer, &(struct reference_row){i == 0 ? "Your own keys" : NULL, binding->key,
                                                  line, command ? command->help : "Does nothing",
                                                  .name = command ? command->name : ""});
    }
    reference_visit(&editor->keymap, write_row, writer);
}

static struct rect text_area(const struct editor *editor)
{
    struct rect area = layout_help_text(editor);
    int rows = editor->help.page == HELP_SEARCH ? QUERY_ROWS : 0;
    return (struct rect){area.x, area.y + rows, area.width, max(0, area.height - rows)};
}

/* Writes the help, with the best search results first. Returns the number of lines. */
static int write_help(const struct editor *editor, struct canvas *canvas, int scroll)
{
    const struct query *query = &editor->help.query;
    struct writer writer = {canvas, text_area(editor), scroll,
                            .query = *query->text ? query : NULL};
    for (; writer.rank <= (writer.query ? WORST_RANK : 0); writer.rank++)
        write_rows(editor, &writer);
    return writer.line;
}

int help_largest_scroll(const struct editor *editor)
{
    return max(0, write_help(editor, NULL, 0) - text_area(editor).height);
}

static void draw_reference(const struct editor *editor, struct canvas *canvas)
{
    struct rect window = layout_window(editor);
    struct rect area = text_area(editor);
    int largest = help_largest_scroll(editor);
    int scroll = min(editor->help.scroll, largest);
    window_draw(canvas, window, "Keys and commands");
    if (editor->help.page == HELP_SEARCH)
        window_draw_query(canvas, (struct rect){area.x, area.y - QUERY_ROWS, area.width, 1},
                          &editor->help.query, "type a word, or a key");
    if (scroll < largest)
        canvas_text(canvas, (struct point){window.x + window.width - 12, area.y + area.height},
                    BOLD_PEN(ROLE_ACCENT), " ▼ more ");

    struct rect outer = canvas_clip(canvas, area);
    if (write_help(editor, canvas, scroll) == 0)
        canvas_text(canvas, rect_corner(area), PEN(ROLE_QUIET), "Nothing here answers to that.");
    canvas->clip = outer;
}

/* Draws one section, and returns the screen row below it. */
static int draw_quick_help_part(const struct editor *editor, struct canvas *canvas,
                                struct rect area, const struct quick_help *part)
{
    char keys[COUNT_OF(part->items)][HINT_KEYS_SIZE];
    int keys_width = (int)strlen("Ctrl-P");
    for (int i = 0; part->items[i].action; i++) {
        hint_keys(editor, &part->items[i], keys[i]);
        keys_width = max(keys_width, canvas_text_width(keys[i]));
    }
    canvas_text(canvas, rect_corner(area), BOLD_PEN(ROLE_PLAIN), part->heading);
    for (int i = 0; part->items[i].action; i++) {
        area.y++;
        canvas_text(canvas, rect_corner(area), BOLD_PEN(ROLE_ACCENT), keys[i]);
        canvas_text_within(canvas, (struct point){area.x + keys_width + 1, area.y}, PEN(ROLE_PLAIN),
                           part->items[i].action, area.width - keys_width - 1);
    }
    return area.y + 1;
}

static void draw_quick_help(const struct editor *editor, struct canvas *canvas)
{
    enum {
        WIDTH = 80,
        HEIGHT = 18,
        LEFT_WIDTH = 39,
        NARROWEST_FOR_TWO = 66,
    };
    const struct quick_help *parts[QUICK_HELP_PARTS];
    struct rect area = layout_window(editor);
    bool has_columns = area.width >= NARROWEST_FOR_TWO;
    struct rect window = rect_inset(area, max(0, area.width - WIDTH) / 2,
                                    has_columns ? max(0, area.height - HEIGHT) / 2 : 0);
    struct rect inside = rect_inset(window, 2, has_columns ? 2 : 1);
    hints_quick_help(editor, parts);
    window_draw(canvas, window, "The keys that matter now");

    struct rect outer = canvas_clip(canvas, rect_inset(window, 1, 1));
    struct rect column = inside;
    column.width = has_columns ? min(LEFT_WIDTH, inside.width / 2 + 1) : inside.width;
    for (int i = 0; i < QUICK_HELP_PARTS; i++) {
        column.y = draw_quick_help_part(editor, canvas, column, parts[i]) + 1;
        if (i == 0 && has_columns)
            column = (struct rect){inside.x + column.width + 1, inside.y,
                                   inside.width - column.width, inside.height};
    }
    canvas_text_within(canvas, (struct point){inside.x, column.y}, PEN(ROLE_QUIET),
                       "/ searches all the keys and commands, and Space lists them.", inside.width);
    canvas->clip = outer;
}

void help_draw(const struct editor *editor, struct canvas *canvas)
{
    if (editor->help.page == HELP_QUICK)
        draw_quick_help(editor, canvas);
    else
        draw_reference(editor, canvas);
}
