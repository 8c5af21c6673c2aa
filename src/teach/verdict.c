#include "teach/verdict.h"

#include <math.h>

#include "base/text.h"

const char *const path_verdict_words[] = {"none", "right", "wrong", "unreadable"};

const char *verdict_status(const struct verdict *verdict)
{
    if (verdict->is_blank || verdict->is_unreadable)
        return verdict->is_blank ? "blank" : "unreadable";
    return verdict->first.text[0] ? "wrong" : "right";
}

double verdict_grade(const struct verdict *verdict, double out_of)
{
    double marks = verdict->out_of > 0 ? (double)verdict->marks / verdict->out_of : 1;
    struct scheme scheme = verdict->scheme;
    double percent =
        (100 - scheme.path_share) * marks + scheme.path_share * (verdict->path == PATH_RIGHT);
    return round(out_of *
                 (verdict->is_misunderstood ? fmin(percent, scheme.misunderstanding) : percent)) /
           100;
}

void verdict_set_other_room(struct verdict *verdict, const char *detail)
{
    verdict->is_for_other_room = verdict->is_misunderstood = true;
    verdict->marks = min(verdict->marks, verdict_misunderstood(verdict->scheme, verdict->out_of));
    verdict->followed = 0;
    verdict->first_names_mistakes = false;
    TEXT_FORMAT(verdict->mistakes, "the answer to another room%s", detail);
}

bool review_add(struct review *review, struct remark remark, const char *reason)
{
    TEXT_FORMAT(remark.reason, "%s", reason);
    return !review || ARRAY_PUSH(&review->remarks, remark);
}

void review_free(struct review *review)
{
    free(review->entries);
    review->entries = NULL;
    ARRAY_FREE(&review->remarks);
}

struct rules move_rule(struct rules rules, int index)
{
    rules.moves = index > CORNERS_AVOID ? MOVES_4 : MOVES_8;
    rules.corners = index > CORNERS_AVOID ? CORNERS_CUT : (enum corners)index;
    return rules;
}

void deviations_add(struct deviations *deviations, enum deviation kind, const char *format, ...)
{
    char name[MISTAKES_SIZE];
    va_list values;
    va_start(values, format);
    text_vformat(name, sizeof name, format, values);
    va_end(values);
    TEXT_APPEND(deviations->names, "%s%s", deviations->names[0] ? "; " : "", name);
    deviations->conventions += kind == CONVENTION;
    deviations->misunderstandings += kind == MISUNDERSTANDING;
}

void deviations_add_moves(struct deviations *deviations, struct rules used, struct rules set)
{
    static const char *const corner_names[] = {[CORNERS_CUT] = "cut corners",
                                               [CORNERS_SQUEEZE] = "squeezed between corners",
                                               [CORNERS_AVOID] = "avoided corners"};
    if (used.moves != set.moves)
        deviations_add(deviations, MISUNDERSTANDING, "wrong connectivity (used %d-way moves)",
                       used.moves == MOVES_4 ? 4 : 8);
    else if (used.moves == MOVES_8 && used.corners != set.corners)
        deviations_add(deviations, MISUNDERSTANDING, "wrong corner rule (%s)",
                       corner_names[used.corners]);
}
