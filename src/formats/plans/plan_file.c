#include "formats/plans/plan_file.h"

#include <string.h>

#include "formats/plans/plan_readers.h"

/* Chooses a reader by looking ahead at the first lines. */
static bool read_plan(struct plan *plan, struct lines *lines, const struct room *room)
{
    bool is_numbered = false;
    bool is_structured = false;
    while (!is_numbered && !is_structured && lines_next_ahead(lines)) {
        const char *line = lines->text + strspn(lines->text, " \t");
        is_numbered = plan_is_numbered_line(line);
        is_structured = text_starts_with(line, "schedule:") || line[strspn(line, "[ ")] == '{';
    }
    lines_rewind(lines);
    return is_structured ? plan_read_structured(plan, lines)
           : is_numbered ? plan_read_numbered(plan, lines)
                         : plan_read_bare(plan, lines, room);
}

static bool check_stated(const struct plan *plan, const path_t *ends, struct lines *lines)
{
    int agents = plan->solution.paths.count;
    return ends->count == 0 || ends->count == agents ||
           FAIL_IN(lines, "the plan has %d agent%s, but states %d %s", agents, text_plural(agents),
                   ends->count, ends == &plan->starts ? "starts" : "goals");
}

bool plan_load(struct plan *plan, const char *path, const struct room *room, struct error *error)
{
    struct lines lines;
    if (!lines_open_file(&lines, path, error))
        return false;
    /* A JSON plan for many agents can be one very long line. */
    if (source_starts_with(&lines.source, "{\""))
        lines.longest = PLAN_MOST_BYTES;
    bool read = read_plan(plan, &lines, room);
    if (!lines_close(&lines) || !read)
        return false;
    if (plan->solution.paths.count == 0)
        return FAIL_IN(&lines,
                       "expected a plan, with lines such as '0:(x,y),(x,y),' or "
                       "'Agent 0:(row,col)->', a schedule, or a path such as [(0,0), (1,0)]");
    return check_stated(plan, &plan->starts, &lines) && check_stated(plan, &plan->goals, &lines);
}

static bool write_plan(const void *contents, FILE *stream, struct error *error)
{
    const struct solution *solution = contents;
    for (int tick = 0; tick <= solution->makespan; tick++) {
        fprintf(stream, "%d:", tick);
        for (int agent = 0; agent < solution->paths.count; agent++)
            fprintf(stream, "(%d,%d),", solution_at(solution, agent, tick).x,
                    solution_at(solution, agent, tick).y);
        putc('\n', stream);
    }
    return true;
}

bool plan_save(const struct solution *solution, const char *path, struct save_mode *save_mode,
               struct error *error)
{
    long long ticks = solution->makespan + 1LL;
    if (ticks > LINES_MOST || ticks * solution->paths.count > PLAN_MOST_PLACES)
        return FAIL(error,
                    "the plan has %lld ticks, and could not be read again: a plan file holds at "
                    "most %d ticks, and %d agents times ticks",
                    ticks, LINES_MOST, PLAN_MOST_PLACES);
    return safe_save(path, write_plan, solution, save_mode, error);
}
