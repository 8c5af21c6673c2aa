#include "teach/check/starter.h"

#include "files/shipped.h"
#include "search/wave.h"
#include "teach/sheet.h"

void starter_write(const struct assignment *assignment, const struct room *model,
                   enum language language, const char *options, FILE *stream)
{
    static const char *const files[] = {"wave", "path", "path", "agents"};
    static const char *const goals[] = {"Number the room as the wavefront does.",
                                        "Find a path from A to B with the fewest steps.",
                                        "Find a path from A to B with the least cost.",
                                        "Get every agent to its goal without a collision."};
    const char *comment = language == LANGUAGE_PYTHON ? "#" : "//";
    struct rules rules = assignment_rules(assignment, model);
    fprintf(stream, "%s %s\n%s %s\n", comment, goals[assignment->task], comment,
            sheet_moves_sentence(rules));
    if (assignment->task == TASK_WAVE)
        fprintf(stream,
                "%s B is %d, its neighbours are one more, and so on, at least as far as A.\n",
                comment, numbering_value(model->numbering, WAVE_GOAL));
    if (assignment->task == TASK_CHEAPEST)
        fprintf(stream,
                "%s A step costs 1, or diagonally the square root of 2, times N into a cell of N > "
                "1.\n",
                comment);
    if (assignment->task != TASK_AGENTS)
        fprintf(stream, "%s One room has 200 by 200 cells, so handle each cell only a few times.\n",
                comment);
    if (rules.inflate > 0)
        fprintf(stream, "%s Cells within %d of a wall count as walls.\n", comment, rules.inflate);
    fprintf(stream, "%s Check it with: %swavefront check %s", comment,
            language == LANGUAGE_PYTHON ? "" : "cc planner.c -o planner && ",
            task_words[assignment->task]);
    fprintf(stream, "%s -- %s\n\n", options,
            language == LANGUAGE_PYTHON ? "python3 planner.py" : "./planner");
    const struct shipped_file *file =
        shipped_find(language == LANGUAGE_PYTHON ? shipped_python_starters : shipped_c_starters,
                     files[assignment->task]);
    fwrite(file->bytes, 1, file->size, stream);
}
