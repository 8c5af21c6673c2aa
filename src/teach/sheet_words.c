/* Composes the instructions on a worksheet and the explanations on a feedback sheet. */
#include "teach/sheet.h"

#include <ctype.h>
#include <string.h>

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

/* Says which open cell is closed next, and defines the values that decide it. */
static void instruct_choice(struct sheet *sheet)
{
    const struct best_first *working = sheet->search.working;
    char weight[32] = "";
    if (working->tuning.weight != 1)
        TEXT_FORMAT(weight, "%g times ", working->tuning.weight);
    if (working->evaluation == BY_G || working->evaluation == BY_F)
        say(sheet,
            "Each cell's g is the cost of its cheapest way so far, which comes from its parent.");
    if (working->evaluation == BY_H || working->evaluation == BY_F)
        say(sheet, "For h, count the columns and the rows to B, and take %s.",
            heuristic_recipe(working).text);
    if (working->evaluation == BY_F)
        say(sheet,
            "Always close the open cell with the lowest f = g + %sh. Of equal ones, take any.",
            weight);
    else if (!best_first_is_uninformed(working))
        say(sheet, "Always close the open cell with the lowest %c. Of equal ones, take any.",
            "gh"[working->evaluation]);
    else
        say(sheet, "Try each cell's neighbours in this order: %s.",
            neighbour_order_words(&working->order).text);
    if (working->evaluation == BY_OLDEST)
        say(sheet, "Always close the cell that has waited longest in the queue.");
    if (working->evaluation == BY_LATEST)
        say(sheet, "Always go on from the latest closed cell that has a neighbour left to try.");
}

static void instruct_search(struct sheet *sheet)
{
    const struct search *search = &sheet->search;
    struct step_costs costs = tuning_step_costs(&search->tuning);
    char diagonal[48] = "";
    if (search->rules.moves == MOVES_8)
        TEXT_FORMAT(diagonal,
                    search->tuning.step_costs[0] ? " and a diagonal %g" : " and a diagonal %.2f",
                    costs.diagonal);
    say(sheet, "Search from A to B. %s, from A until B.",
        sheet->asks_order ? "Number the cells 1, 2, 3 and so on as you close (expand) them"
                          : "Write a row for each cell that you close");
    if (strchr(search->algorithm->examination->letters(search), 'g'))
        say(sheet, "X is a wall. Each step costs %g%s%s.", costs.straight, diagonal,
            grid_has_terrain(&search->grid) ? ", times N into a cell marked ~N" : "");
    else
        say(sheet, "X is a wall.");
    say(sheet, "%s", sheet_moves_sentence(search->rules));
    if (search->has_run)
        instruct_choice(sheet);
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
        say(sheet, "It looks like this: %s.", verdict->mistakes);
    if (verdict->is_misunderstood)
        say(sheet, "Such an answer earns at most %d percent.", verdict->scheme.misunderstanding);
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
    sheet->heading[0] = (char)toupper((unsigned char)sheet->heading[0]);
    if (sheet->order.kind == SHEET_FEEDBACK) {
        if (sheet->order.verdict)
            report(sheet);
        return;
    }
    (search->algorithm->examination ? instruct_search : instruct_wave)(sheet);
    say(sheet, "%s", notation_explain(search->notation).text);
    for (int i = 0; sheet->lines[i][0]; i++)
        notation_rename_ends(search->notation, sheet->lines[i]);
    /* The web form replaces this last line with its own. */
    if (sheet->order.kind == SHEET_BLANK)
        say(sheet, "To hand in, %s. Do not send a photo or a PDF.",
            sheet->order.form ? "fill in this sheet's web page, and send the file that it gives you"
                              : "type your answers into this sheet's text file, and send that");
}
