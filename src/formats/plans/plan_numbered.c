/* Plans with a numbered line for each tick, or for each agent. */
#include "formats/plans/plan_readers.h"

#include <string.h>

#include "base/scan.h"
#include "base/text.h"

#define BETWEEN_CELLS " \t,;->\""

struct reader {
    struct plan *plan;
    struct lines *lines;
    int count; /* the number of numbered lines read so far */
};

static bool scan_cell(const char **text, struct point *cell)
{
    const char *at = *text;
    if (*at++ != '(' || !scan_point(&at, cell))
        return false;
    at += strspn(at, " ");
    /* Skip the heading that the visualizer's format adds here for robots that turn. */
    at += *at == ',' ? strcspn(at, "()") : 0;
    *text = at + (*at == ')');
    return *at == ')';
}

static bool add_cell(struct reader *reader, const char *at, int index, struct point cell)
{
    struct plan *plan = reader->plan;
    struct lines *lines = reader->lines;
    bool by_agent = plan->kind == PLAN_BY_AGENT;
    if (!by_agent && reader->count > 0 && index == plan->solution.paths.count)
        return FAIL_AT(lines, at, "this tick has more than the %d agent%s of tick 0", index,
                       text_plural(index));
    if (plan_add(plan, by_agent ? reader->count : index,
                 by_agent ? (struct point){cell.y, cell.x} : cell, lines->number, lines->error))
        return true;
    lines_locate(lines, at);
    return false;
}

static bool read_cells(struct reader *reader, const char *at)
{
    int index = 0;
    for (struct point cell; *(at += strspn(at, BETWEEN_CELLS)); index++) {
        const char *place = at;
        if (!scan_cell(&at, &cell))
            return FAIL_AT(reader->lines, place, "expected a cell, such as (3,4)");
        if (!add_cell(reader, place, index, cell))
            return false;
    }
    if (index == 0)
        return FAIL_AT(reader->lines, at, "this line has no cells");
    int agents = reader->plan->solution.paths.count;
    return reader->plan->kind == PLAN_BY_AGENT || index == agents ||
           FAIL_AT(reader->lines, at, "this tick has %d agent%s, but tick 0 has %d", index,
                   text_plural(index), agents);
}

/* Reads the starts and goals that LaCAM lists above its plan. Skips lines like "solver=lacam". */
static bool read_heading(struct reader *reader, const char *line)
{
    struct lines *lines = reader->lines;
    path_t *ends = text_starts_with(line, "starts=")  ? &reader->plan->starts
                   : text_starts_with(line, "goals=") ? &reader->plan->goals
                                                      : NULL;
    if (!ends)
        return lines_pass_over(lines);
    const char *at = strchr(line, '=') + 1;
    for (struct point cell; *(at += strspn(at, BETWEEN_CELLS));) {
        if (!scan_cell(&at, &cell))
            return FAIL_AT(lines, at, "expected a cell, such as (3,4)");
        if (!ARRAY_PUSH(ends, cell))
            return FAIL_NO_MEMORY_IN(lines);
    }
    return lines_pass_over(lines);
}

/* Moves past "0:" or "Agent 0:". */
static bool scan_label(const char **line, enum plan_kind *kind, int *number)
{
    const char *at = *line + strspn(*line, " \t\"");
    *kind = text_ncasecmp(at, "agent", strlen("agent")) == 0 ? PLAN_BY_AGENT : PLAN_BY_TICK;
    at += *kind == PLAN_BY_AGENT ? strlen("agent") : 0;
    if (!scan_number(&at, number))
        return false;
    at += strspn(at, " ");
    *line = at + (*at == ':');
    return *at == ':';
}

bool plan_is_numbered_line(const char *line)
{
    enum plan_kind kind;
    return scan_label(&line, &kind, &(int){0});
}

static bool read_line(struct reader *reader)
{
    const char *line = reader->lines->text + strspn(reader->lines->text, " \t\"");
    const char *cells = line;
    enum plan_kind kind;
    int number;
    bool is_plan = scan_label(&cells, &kind, &number);
    if (!is_plan && reader->count == 0 && (strchr(line, '=') || !strchr(line, '(')))
        return read_heading(reader, line);
    if (reader->count == 0)
        reader->plan->kind = kind;
    reader->plan->says_order = reader->plan->kind == PLAN_BY_AGENT;
    if (!is_plan || kind != reader->plan->kind || number != reader->count)
        return FAIL_AT(
            reader->lines, line,
            "expected '%s%d:'; a plan's lines are numbered from 0, and nothing follows them",
            reader->plan->kind == PLAN_BY_AGENT ? "Agent " : "", reader->count);
    bool read = read_cells(reader, cells);
    reader->count++;
    return read;
}

bool plan_read_numbered(struct plan *plan, struct lines *lines)
{
    struct reader reader = {plan, .lines = lines};
    while (lines_next_filled(lines) && read_line(&reader))
        continue;
    return !lines->failed;
}
