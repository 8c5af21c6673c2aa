/* What `solve` prints for an arm. */
#include "formats/reports/report.h"

#include "map/tuning.h"
#include "search/algorithm.h"

void report_poses(const struct search *search, FILE *stream)
{
    if (search->outcome == OUTCOME_FOUND)
        fputs("step  joint 1  joint 2\n", stream);
    for (int step = 0; step < search->path.count; step++) {
        struct point pose = search_name(search, search->path.items[step]);
        fprintf(stream, "%4d %8d %8d\n", step, pose.x, pose.y);
    }
    if (search->outcome == OUTCOME_FOUND)
        putc('\n', stream);
}

void report_arm_summary(const struct search *search, FILE *stream)
{
    struct point start = search_name(search, search->start);
    struct point goal = search_name(search, search->goal);
    if (search->outcome != OUTCOME_FOUND) {
        report_summary(search, stream);
        return;
    }
    if (search->warning[0])
        fprintf(stream, "%s\n", search->warning);
    fprintf(stream, "Path from %s %ddeg,%ddeg to %s %ddeg,%ddeg: %d step%s of %d degrees.\n",
            notation_start(search->notation), start.x, start.y, notation_goal(search->notation),
            goal.x, goal.y, search->measures.steps, text_plural(search->measures.steps),
            search->notation.angle_step);
    if (search->algorithm->uses_terrain)
        fprintf(stream, "It costs %.2f, where a step of both joints costs %.2f.\n",
                search->measures.cost, tuning_step_costs(&search->tuning).diagonal);
}

bool report_arm_json(const struct search *search, FILE *stream, struct error *error)
{
    struct json json = json_begin(stream, JSON_BRACES);
    report_put_outcome(&json, search);
    json_put_count(&json, "angle_step", search->notation.angle_step);
    json_put_point(&json, "start", search_name(search, search->start));
    json_put_point(&json, "goal", search_name(search, search->goal));
    json_put_count(&json, "visited", search->visited);
    report_put_measures(&json, search);
    json_open(&json, "angles", JSON_SQUARE);
    for (int step = 0; step < search->path.count; step++)
        json_put_point(&json, NULL, search_name(search, search->path.items[step]));
    return json_end(&json, error);
}
