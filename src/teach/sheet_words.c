/* Composes the instructions on a worksheet and the explanations on a feedback sheet. */
#include "teach/sheet.h"

#include <ctype.h>

#include "search/best_first/best_first.h"
#include "search/wave.h"

const char *sheet_moves_sentence(struct rules rules)
{
    static const char *const corners[] = {
        [CORNERS_CUT] = "Diagonals count: one may pass a wall's corner, but not between two walls.",
        [CORNERS_SQUEEZE] = "Diagonals count, even between two walls that touch at a corner.",
        [CORNERS_AVOID] = "Diagonals count, but only if both cells beside the move are free.",
    };
    return rules.moves == MOVES_4
               ? "Diagonals do not count: neighbours are up, down, left and right."
               : corners[rules.corners];
}

PRINTF_LIKE(2, 3) static void say(struct sheet *sheet, const char *format, ...)
{
    int line = 0;
    while (sheet->lines[line][0])
        line++;
    va_list values;
    va_start(values, format);
    text_vformat(sheet->lines[line], sizeof sheet->lines[line], format, values);
    va_end(values);
}

static void instruct_wave(struct sheet *sheet)
{
    const struct search *search = &sheet->search;
    int goal = notation_value(search->notation, WAVE_GOAL);
    say(sheet, "Walls are marked %s, and the goal B is %d.", notation_wall(search->notation), goal);
    if (rules_have_margin(&search->rules))
        say(sheet, "The margin around walls is already marked, and counts as wall.");
    say(sheet, "Give each empty neighbour of B the number %d, each of theirs %d, and so on,",
        goal + 1, goal + 2);
    say(sheet, "until the wave reaches the start A or can go no further.");
    say(sheet, "%s", sheet_moves_sentence(search->rules));
    say(sheet, "Then follow falling numbers from A to B, and list those cells as %s.",
        notation_pattern(search->notation));
}

static void instruct_guess(struct sheet *sheet)
{
    const struct best_first *working = sheet->search.working;
    char weight[32] = "";
    if (working->tuning.weight != 1)
        TEXT_FORMAT(weight, "%g times ", working->tuning.weight);
    say(sheet, "Of the columns and the rows to B, h is %s.",
        heuristic_recipe(working->tuning.heuristic));
    say(sheet, "Always close the open cell with the lowest f = g + %sh. Of equal ones, take any.",
        weight);
}

static void instruct_table(struct sheet *sheet)
{
    const struct search *search = &sheet->search;
    bool has_diagonals = search->rules.moves == MOVES_8;
    say(sheet, "Search from A to B. Write a row for each cell that you close, from A until B.");
    say(sheet, "X is a wall. %s%s.",
        has_diagonals ? "Each step costs 1 and a diagonal 1.41" : "Each step costs 1",
        grid_has_terrain(&search->grid) ? ", times N into a cell marked ~N" : "");
    say(sheet, "%s", sheet_moves_sentence(search->rules));
    say(sheet,
        "Each cell's g is the cost of its cheapest way so far, which comes from its parent.");
    if (sheet->column_count == COLUMN_COUNT)
        instruct_guess(sheet);
    else
        say(sheet, "Always close the open cell with the lowest g. Of equal ones, take any.");
    say(sheet, "Then follow the parents back from B, and list the path from A to B as %s.",
        notation_pattern(search->notation));
}

static void say_sentence(struct sheet *sheet, const char *words)
{
    say(sheet, "%c%s.", toupper((unsigned char)*words), words + 1);
}

static void list_reasons(struct sheet *sheet)
{
    enum {
        MOST_REASONS = 7
    };
    const struct review *review = sheet->order.review;
    const struct remark *remarks = review->remarks.items;
    int slips = 0;
    for (int i = 0; i < review->remarks.count; i++)
        slips += remarks[i].reason[0] != '\0';
    /* List the earliest slips first, since they may have caused the later ones. */
    for (int listed = 0, last = -1; listed < min(slips, MOST_REASONS); listed++) {
        int next = -1;
        for (int i = 0; i < review->remarks.count; i++) {
            bool is_later = last < 0 || remarks[i].order > remarks[last].order ||
                            (remarks[i].order == remarks[last].order && i > last);
            if (remarks[i].reason[0] && is_later &&
                (next < 0 || remarks[i].order < remarks[next].order))
                next = i;
        }
        say_sentence(sheet, remarks[next].reason);
        last = next;
    }
    if (slips > MOST_REASONS)
        say(sheet, "Another %d %s circled.", slips - MOST_REASONS,
            slips == MOST_REASONS + 1 ? "is" : "are");
}

static void report(struct sheet *sheet)
{
    const struct verdict *verdict = sheet->order.verdict;
    const struct review *review = sheet->order.review;
    char grade[64] = "";
    if (sheet->order.out_of > 0)
        TEXT_FORMAT(grade, " That makes %g out of %g.", verdict_grade(verdict, sheet->order.out_of),
                    sheet->order.out_of);
    say(sheet, "You have %d of %d marks, and %s%s.%s", verdict->marks, verdict->out_of,
        verdict->path == PATH_NONE ? "no path" : "the path is ",
        verdict->path == PATH_NONE ? "" : path_verdict_words[verdict->path], grade);
    if (verdict->is_blank) {
        say(sheet, "Nothing is filled in.");
        return;
    }
    if (verdict->mistakes[0])
        say(sheet, "It looks like this: %s.%s", verdict->mistakes,
            verdict->is_misunderstood ? " Such an answer earns at most half." : "");
    if (verdict->first.text[0] && review->remarks.count == 0 && verdict->path <= PATH_RIGHT)
        say_sentence(sheet, verdict->first.text);
    list_reasons(sheet);
    if (verdict->followed > 0)
        say(sheet, "What is underlined follows from an earlier slip, and has cost no mark.");
    if (verdict->path > PATH_RIGHT)
        say(sheet, "The path: %s.", review->path_fault.text);
}

void sheet_compose(struct sheet *sheet)
{
    static const char *const kinds[] = {"worksheet", "answer key", "feedback"};
    const struct search *search = &sheet->search;
    TEXT_FORMAT(sheet->heading, "%s %s",
                search->algorithm->examination ? search->algorithm->title : "Wavefront",
                kinds[sheet->order.kind]);
    if (sheet->order.kind == SHEET_FEEDBACK) {
        if (sheet->order.verdict)
            report(sheet);
        return;
    }
    (search->algorithm->examination ? instruct_table : instruct_wave)(sheet);
    say(sheet, "%s", notation_explain(search->notation).text);
    for (int i = 0; sheet->lines[i][0]; i++)
        notation_rename_ends(search->notation, sheet->lines[i]);
    /* The web form replaces this last line with its own. */
    if (sheet->order.kind == SHEET_BLANK)
        say(sheet, "To hand in, %s. Do not send a photo or a PDF.",
            sheet->order.form ? "fill in this sheet's web page, and send the file that it gives you"
                              : "type your answers into this sheet's text file, and send that");
}
