/* The path in words and numbers. */
#include "formats/reports/report.h"

#include <ctype.h>
#include <math.h>

#include "base/text.h"

static void print_trail(const struct search *search, FILE *stream)
{
    const path_t *trail = &search->trail.cells;
    fputs("Trail:", stream);
    for (int i = 0; i < trail->count; i++)
        fprintf(stream, " %s", search_cell(search, trail->items[i]).text);
    putc('\n', stream);
}

void report_summary(const struct search *search, FILE *stream)
{
    bool weighted = search->algorithm->uses_terrain;
    if (search->trail.cells.count > 0)
        print_trail(search, stream);
    if (!weighted && grid_has_terrain(&search->grid))
        fprintf(stream,
                "%c%s is unweighted and ignores terrain; --algo dijkstra or astar heeds it.\n",
                toupper((unsigned char)search->algorithm->title[0]), search->algorithm->title + 1);
    if (search->warning[0])
        fprintf(stream, "%s\n", search->warning);
    if (search->verdict[0])
        fprintf(stream, "%s\n", search->verdict);
    if (search->outcome != OUTCOME_FOUND) {
        struct message reason = search->reason;
        notation_rename_ends(search->notation, reason.text);
        fprintf(stream, "No path: %s.\n", reason.text);
        return;
    }

    int steps = search->measures.steps;
    int turns = search->measures.turns;
    fprintf(stream, "Path from %s %s to %s %s: %d step%s, %d turn%s, length %.2f",
            notation_start(search->notation), search_cell(search, search->start).text,
            notation_goal(search->notation), search_cell(search, search->goal).text, steps,
            text_plural(steps), turns, text_plural(turns), search->measures.length);
    if (world_is_known(&search->world))
        fprintf(stream, " (%.2f m)", search->measures.length * search->world.resolution);
    if (weighted)
        fprintf(stream, ", cost %.2f", search->measures.cost);
    fputs(".\n", stream);
}

int report_instructions(const struct straight *straight,
                        char instructions[MOST_INSTRUCTIONS][INSTRUCTION_SIZE])
{
    static const char *const faces[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
    int count = 0;
    if (straight->done == 0) {
        text_format(instructions[0], INSTRUCTION_SIZE, "stop %d", straight->stop);
        return straight->stop > 0;
    }
    bool faces_first = straight->is_first && !straight->has_heading;
    if (faces_first && fmod(straight->heading, 45) == 0)
        text_format(instructions[count], INSTRUCTION_SIZE, "face %s",
                    faces[(int)straight->heading / 45]);
    else if (faces_first)
        text_format(instructions[count], INSTRUCTION_SIZE, "face %.1f", straight->heading);
    else
        text_format(instructions[count], INSTRUCTION_SIZE, "turn %s %g",
                    straight->turn < 0 ? "left" : "right", round(10 * fabs(straight->turn)) / 10);
    count += faces_first || straight->turn != 0;
    text_format(instructions[count], INSTRUCTION_SIZE, "forward %g",
                straight->route.search->rules.smooth ? round(100 * straight->length) / 100
                                                     : line_length(straight->from, straight->to));
    count += straight->length > 0;
    text_format(instructions[count], INSTRUCTION_SIZE, "stop %d", straight->stop);
    return count + (straight->stop > 0);
}

void report_directions(const struct search *search, FILE *stream)
{
    const char *separator = "";
    struct straight straight = straight_begin(search);
    if (search->outcome != OUTCOME_FOUND)
        return;
    if (search->measures.steps == 0 && straight.stop == 0) {
        fputs("stay\n", stream);
        return;
    }
    for (bool goes_on = true; goes_on; goes_on = straight_next(&straight)) {
        char instructions[MOST_INSTRUCTIONS][INSTRUCTION_SIZE];
        for (int i = 0, count = report_instructions(&straight, instructions); i < count; i++) {
            fprintf(stream, "%s%s", separator, instructions[i]);
            separator = "; ";
        }
    }
    fputs("\nNorth is up. ", stream);
    if (search->rules.smooth)
        fputs("Angles are in degrees, clockwise from north. Forward is in cell widths.\n", stream);
    else
        fprintf(stream, "Turns are in degrees. Forward counts cells%s.\n",
                search->rules.moves == MOVES_4 ? "" : ": on a diagonal, each is 1.414 wide");
}

void report_waypoints(const struct search *search, FILE *stream)
{
    struct straight straight = straight_begin(search);
    for (bool goes_on = point_is_placed(straight.to); goes_on; goes_on = straight_next(&straight)) {
        struct position place = world_position(&search->world, search->grid.height, straight.to);
        fprintf(stream, "%.4f,%.4f\n", place.x, place.y);
    }
}
