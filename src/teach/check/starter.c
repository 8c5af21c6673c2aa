#include "teach/check/starter.h"

#include "base/scan.h"
#include "files/shipped.h"
#include "map/tuning.h"
#include "search/wave.h"
#include "teach/sheet.h"

static const struct language {
    const char *name, *file, *comment;
    const char *before, *after; /* what goes around "wavefront check TASK OPTIONS" */
} languages[] = {
    {"python", ".py", "#", "", "-- python3 planner.py"},
    {"function", "_function.py", "#", "", "--function planner.py:plan"},
    {"c", ".c", "//", "cc planner.c -o planner && ", "-- ./planner"},
    {"java", ".java", "//", "javac Planner.java && ", "-- java Planner"},
    {"octave", ".m", "%", "", "-- octave-cli --eval planner"},
    {"matlab", ".m", "%", "", "--timeout 60 --max-memory 4000 -- matlab -batch planner"},
};

const char *starter_language(int index)
{
    return index < COUNT_OF(languages) ? languages[index].name : NULL;
}

#define STATE(words, ...) TEXT_APPEND((words)->text, __VA_ARGS__)

static void state_method(const struct assignment *assignment, const struct room *model,
                         struct message *words)
{
    struct neighbour_order order = tuning_neighbours(&model->tuning, model->rules.moves);
    STATE(words,
          "Use %s, and print a visit line for each cell as you take it from the open list.\n",
          algorithm_at(assignment->algorithm)->title);
    if (model->tuning.neighbours[0])
        STATE(words, "Try the neighbours in this order: %s.\n", neighbour_order_words(&order).text);
}

/* Writes one sentence to a line. */
static struct message state_task(const struct assignment *assignment, const struct room *model)
{
    static const char *const goals[] = {"Number the room as the wavefront does.",
                                        "Find a path from A to B with the fewest steps.",
                                        "Find a path from A to B with the least cost.",
                                        "Get every agent to its goal without a collision."};
    struct rules rules = assignment_rules(assignment, model);
    struct step_costs costs = tuning_step_costs(&model->tuning);
    struct message words = {0};
    STATE(&words, "%s\n%s\n",
          assignment_takes_any_path(assignment, model) ? "Find a path from A to B."
                                                       : goals[assignment->task],
          sheet_moves_sentence(rules));
    if (assignment->task == TASK_WAVE)
        STATE(&words, "B is %d, its neighbours are one more, and so on, at least as far as A.\n",
              notation_value(model->notation, WAVE_GOAL));
    if (assignment->task == TASK_CHEAPEST)
        STATE(&words, "Each step costs %g, or diagonally %.10g, times N into a cell of N > 1.\n",
              costs.straight, costs.diagonal);
    if (assignment->algorithm != ANY_ALGORITHM)
        state_method(assignment, model, &words);
    if (assignment->task != TASK_AGENTS)
        STATE(&words, "One room has 200 by 200 cells, so handle each cell only a few times.\n");
    if (rules.inflate > 0)
        STATE(&words, "Cells within %d of a wall count as walls.\n", rules.inflate);
    STATE(&words, "Cells are written %s. %s\n", notation_pattern(model->notation),
          notation_explain(model->notation).text);
    notation_rename_ends(model->notation, words.text);
    return words;
}

bool starter_write(const struct assignment *assignment, const struct room *model, int language,
                   const char *options, FILE *stream, struct error *error)
{
    const struct language *own = &languages[language];
    struct message words = state_task(assignment, model);
    const char *rest = words.text;
    char name[32];
    TEXT_FORMAT(name, "%s%s",
                task_words[assignment->task == TASK_CHEAPEST ? TASK_PATH : assignment->task],
                own->file);
    const struct shipped_file *file = shipped_find(shipped_programs, name);
    if (!file)
        return FAIL(error, "a function cannot be checked in the task agents; choose a program");
    for (struct slice line; scan_token(&rest, "\n", &line);)
        fprintf(stream, "%s %.*s\n", own->comment, (int)line.length, line.text);
    fprintf(stream, "%s Check it with: %swavefront check %s%s %s\n\n", own->comment, own->before,
            task_words[assignment->task], options, own->after);
    fwrite(file->bytes, 1, file->size, stream);
    return true;
}
