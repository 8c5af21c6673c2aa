#include "formats/reports/report.h"

#include <math.h>

static const char *const reason_names[] = {
    [OUTCOME_BAD_ENDS] = "bad-ends",
    [OUTCOME_MARGIN_COVERS_START] = "margin-covers-start",
    [OUTCOME_MARGIN_COVERS_GOAL] = "margin-covers-goal",
    [OUTCOME_MARGIN_CLOSES_DOOR] = "margin-closes-door",
    [OUTCOME_DIAGONAL_GAP] = "diagonal-gap",
    [OUTCOME_WALLED_OFF] = "walled-off",
};

const char *report_status(const struct search *search)
{
    if (search->outcome == OUTCOME_FOUND)
        return "found";
    return search->outcome == OUTCOME_STUCK ? search->trail.stuck_as : "unreachable";
}

void report_put_outcome(struct json *json, const struct search *search)
{
    json_put_text(json, "status", report_status(search));
    if (search->outcome != OUTCOME_FOUND) {
        json_put_text(json, "reason",
                      search->outcome == OUTCOME_STUCK ? search->trail.stuck_as
                                                       : reason_names[search->outcome]);
        json_put_text(json, "message", search->reason.text);
    }
    json_put_text(json, "algorithm", search->algorithm->name);
}

void report_put_measures(struct json *json, const struct search *search)
{
    struct measures measures = search->measures;
    if (search->outcome != OUTCOME_FOUND && !search_trail_fails(search))
        measures = (struct measures){.steps = -1, .turns = -1, .cost = NAN, .length = NAN};
    json_put_count(json, "steps", measures.steps);
    if (search->algorithm->uses_terrain)
        json_put_real(json, "cost", measures.cost, JSON_MEASURED);
    else
        json_put_count(json, "cost", measures.steps);
    json_put_real(json, "length", measures.length, JSON_MEASURED);
    json_put_count(json, "turns", measures.turns);
}

static void put_metres(struct json *json, const struct search *search)
{
    struct straight straight = straight_begin(search);
    double length = point_is_placed(straight.to) ? search->measures.length : NAN;
    json_put_real(json, "resolution", search->world.resolution, JSON_AS_GIVEN);
    json_put_real(json, "length_m", length * search->world.resolution, JSON_MEASURED);
    json_open(json, "waypoints", JSON_SQUARE);
    for (bool goes_on = point_is_placed(straight.to); goes_on; goes_on = straight_next(&straight)) {
        struct position place = world_position(&search->world, search->grid.height, straight.to);
        json_open(json, NULL, JSON_SQUARE);
        json_put_real(json, NULL, place.x, JSON_MEASURED);
        json_put_real(json, NULL, place.y, JSON_MEASURED);
        json_close(json);
    }
    json_close(json);
}

static void put_facts(struct json *json, const struct search *search)
{
    for (int i = 0; i < MOST_FACTS && search->facts[i].key; i++) {
        struct fact fact = search->facts[i];
        if (fact.is_count)
            json_put_count(json, fact.key, (long)fact.value);
        else
            json_put_real(json, fact.key, fact.value, JSON_MEASURED);
    }
}

static void put_expansions(struct json *json, const struct search *search)
{
    json_open(json, "expansions", JSON_SQUARE);
    for (int step = 1; step <= search->steps; step++) {
        struct expansion row = search->algorithm->examination->expansion(search, step);
        json_open(json, NULL, JSON_BRACES);
        json_put_point(json, "cell", space_point(&search->space, row.cell));
        json_put_real(json, "g", row.g, JSON_MEASURED);
        json_put_real(json, "h", row.h, JSON_MEASURED);
        json_put_real(json, "f", row.f, JSON_MEASURED);
        json_put_point(json, "parent",
                       row.parent == NO_CELL ? NOWHERE : space_point(&search->space, row.parent));
        json_close(json);
    }
    json_close(json);
}

bool report_json(const struct search *search, bool with_expansions, FILE *stream,
                 struct error *error)
{
    struct json json = json_begin(stream, JSON_BRACES);
    report_put_outcome(&json, search);
    json_put_count(&json, "width", search->space.width);
    json_put_count(&json, "height", search->space.height);
    json_put_point(&json, "start", search->start);
    json_put_point(&json, "goal", search->goal);
    json_put_count(&json, "visited", search->visited);
    report_put_measures(&json, search);
    put_facts(&json, search);
    if (with_expansions)
        put_expansions(&json, search);
    if (world_is_known(&search->world))
        put_metres(&json, search);
    json_open(&json, "directions", JSON_SQUARE);
    struct straight straight = straight_begin(search);
    for (bool goes_on = search->outcome == OUTCOME_FOUND; goes_on;
         goes_on = straight_next(&straight)) {
        char instructions[MOST_INSTRUCTIONS][INSTRUCTION_SIZE];
        for (int i = 0, count = report_instructions(&straight, instructions); i < count; i++)
            json_put_text(&json, NULL, instructions[i]);
    }
    json_close(&json);
    if (search->corners.count > 0) {
        json_open(&json, "corners", JSON_SQUARE);
        for (int i = 0; i < search->corners.count; i++)
            json_put_point(&json, NULL, search->corners.items[i].at);
        json_close(&json);
    }
    json_open(&json, "path", JSON_SQUARE);
    for (struct route route = route_begin(search); route_goes_on(&route); route_advance(&route))
        json_put_point(&json, NULL, route.at);
    return json_end(&json, error);
}
