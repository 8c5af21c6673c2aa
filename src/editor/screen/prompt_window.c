/* Draws the command prompt and its completions. */
#include "editor/screen/parts.h"

#include "base/scan.h"
#include "editor/commands/command.h"

enum {
    MOST_CANDIDATE_ROWS = 7,
    HELP_COLUMN = 16,
};

/* Once a command has been typed, shows its usage. Returns the number of rows used. */
static int draw_usage(const struct prompt *prompt, struct canvas *canvas, struct rect row)
{
    const char *rest = prompt->line;
    char name[64];
    scan_word(&rest, name, sizeof name);
    const struct command *command = command_find(name);
    if (!command || !command->usage || !strchr(prompt->line, ' '))
        return 0;
    canvas_fill(canvas, row, INK(ROLE_BAR));
    struct point at = canvas_format(canvas, (struct point){row.x + 2, row.y}, BOLD_PEN(ROLE_ACCENT),
                                    "%s %s  ", command->name, command->usage);
    canvas_text(canvas, at, PEN(ROLE_PLAIN), command->help);
    return 1;
}

/* Draws the completions. `row` is the lowest row that they may use. */
static void draw_candidates(const struct prompt *prompt, struct canvas *canvas, struct rect row)
{
    int count = prompt->completion.candidates.count;
    int rows = min(count, min(MOST_CANDIDATE_ROWS, row.y));
    int first = max(0, prompt->chosen + 1 - rows);
    row.y -= rows - 1;
    for (int i = first; i < first + rows; i++, row.y++) {
        const struct candidate *candidate = &prompt->completion.candidates.items[i];
        bool chosen = i == prompt->chosen;
        canvas_fill(canvas, row, INK(chosen ? ROLE_LIT : ROLE_BAR));
        struct point at = canvas_format(canvas, (struct point){row.x, row.y}, BOLD_PEN(ROLE_PLAIN),
                                        "%s %s", chosen ? "▶" : " ", candidate->text);
        at.x = max(at.x + 1, HELP_COLUMN);
        canvas_text_within(canvas, at, PEN(ROLE_PLAIN), candidate->help, row.width - at.x);
    }
    if (rows > 0 && first + rows < count)
        canvas_format(canvas, (struct point){row.width - 12, row.y - 1}, PEN(ROLE_ACCENT),
                      " %5d more ", count - first - rows);
}

void prompt_draw_field(const struct prompt *prompt, struct canvas *canvas, struct rect row)
{
    const char *text = prompt->line + prompt->fixed;
    char before_caret[PROMPT_SIZE];
    TEXT_FORMAT(before_caret, "%.*s", prompt->caret - prompt->fixed, text);
    int caret = canvas_text_width(before_caret);
    struct point at = {row.x - max(0, caret + 1 - row.width), row.y};

    struct rect outer = canvas_clip(canvas, row);
    if (prompt->is_selected)
        canvas_fill(canvas, (struct rect){at.x, at.y, caret, 1}, INK(ROLE_ACCENT));
    canvas_text(canvas, canvas_text(canvas, at, PEN(ROLE_PLAIN), text), PEN(ROLE_QUIET),
                prompt_ending(prompt));
    at.x += caret;
    if (rect_contains(canvas->clip, at))
        canvas->caret = at;
    canvas->clip = outer;
}

void prompt_draw(const struct editor *editor, struct canvas *canvas, struct rect area)
{
    const struct prompt *prompt = &editor->prompt;
    struct rect above = {area.x, area.y - 1, area.width, 1};
    above.y -= draw_usage(prompt, canvas, above);
    draw_candidates(prompt, canvas, above);

    canvas_fill(canvas, area, INK(ROLE_PLAIN));
    canvas_text(canvas, (struct point){area.x + 1, area.y}, BOLD_PEN(ROLE_ACCENT), ":");
    prompt_draw_field(prompt, canvas, (struct rect){area.x + 2, area.y, area.width - 3, 1});
}
