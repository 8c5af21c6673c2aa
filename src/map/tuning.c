#include "map/tuning.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

/* The first word of each is the one that sentences use. */
static const char *const direction_names[NO_DIRECTION][5] = {
    {"up", "u", "north", "n"},
    {"right", "r", "east", "e"},
    {"down", "d", "south", "s"},
    {"left", "l", "west", "w"},
    {"up-right", "ur", "north-east", "ne", "northeast"},
    {"down-right", "dr", "south-east", "se", "southeast"},
    {"down-left", "dl", "south-west", "sw", "southwest"},
    {"up-left", "ul", "north-west", "nw", "northwest"},
};

static enum direction direction_named(struct slice word)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        for (int i = 0; i < COUNT_OF(direction_names[way]) && direction_names[way][i]; i++)
            if (strlen(direction_names[way][i]) == word.length &&
                text_ncasecmp(word.text, direction_names[way][i], word.length) == 0)
                return way;
    return NO_DIRECTION;
}

static bool is_listed(const struct neighbour_order *order, enum direction way)
{
    for (int i = 0; i < order->count; i++)
        if (order->ways[i] == way)
            return true;
    return false;
}

static bool read_order(const char *text, struct neighbour_order *order, struct error *error)
{
    bool has_diagonal = false;
    order->count = 0;
    for (struct slice word; scan_token(&text, ", ", &word);) {
        enum direction way = direction_named(word);
        if (way == NO_DIRECTION)
            return FAIL(error,
                        "expected directions such as up,left,right,down or n,ne,e, not '%.*s'%s",
                        (int)word.length, word.text,
                        isdigit((unsigned char)*word.text) ? "; their number is set by moves" : "");
        if (is_listed(order, way))
            return FAIL(error, "%s is named twice", direction_names[way][0]);
        has_diagonal |= direction_is_diagonal(way);
        order->ways[order->count++] = way;
    }
    for (enum direction way = NORTH; order->count > 0 && way < (has_diagonal ? 8 : 4); way++)
        if (!is_listed(order, way))
            return FAIL(error, "%s is missing; name all four neighbours, or all eight",
                        direction_names[way][0]);
    return true;
}

bool tuning_check_neighbours(const char *text, struct error *error)
{
    return read_order(text, &(struct neighbour_order){0}, error);
}

void tuning_imply_moves(const struct tuning *tuning, struct rules *rules)
{
    struct neighbour_order given;
    if (read_order(tuning->neighbours, &given, &(struct error){0}) && given.count > 0)
        rules->moves = given.count == NO_DIRECTION ? MOVES_8 : MOVES_4;
}

struct neighbour_order tuning_neighbours(const struct tuning *tuning, enum moves moves)
{
    struct neighbour_order given;
    struct neighbour_order order = {0};
    enum direction end = moves == MOVES_4 ? NORTH_EAST : NO_DIRECTION;
    read_order(tuning->neighbours, &given, &(struct error){0});
    for (int i = 0; i < given.count; i++)
        if (given.ways[i] < end)
            order.ways[order.count++] = given.ways[i];
    for (enum direction way = NORTH; way < end; way++)
        if (!is_listed(&order, way))
            order.ways[order.count++] = way;
    return order;
}

int neighbour_rank(const struct neighbour_order *order, enum direction way)
{
    int rank = 0;
    while (rank < order->count && order->ways[rank] != way)
        rank++;
    return rank;
}

struct message neighbour_order_words(const struct neighbour_order *order)
{
    struct message words = {0};
    for (int i = 0; i < order->count; i++)
        text_add_item(words.text, sizeof words.text, direction_names[order->ways[i]][0]);
    return words;
}

static bool read_costs(const char *text, struct step_costs *costs, struct error *error)
{
    const char *at = text;
    *costs = (struct step_costs){1, SQRT2};
    if (!*text)
        return true;
    if (!scan_real(&at, &costs->straight) || *at++ != ',' || !scan_real(&at, &costs->diagonal) ||
        !scan_end(at))
        return FAIL(error, "expected a straight and a diagonal cost, such as 10,14, not '%s'",
                    text);
    if (!(costs->straight >= 0.1 && costs->straight <= 1000))
        return FAIL(error, "a straight step costs from 0.1 to 1000");
    return (costs->diagonal >= costs->straight && costs->diagonal <= 2 * costs->straight) ||
           FAIL(error, "a diagonal costs from one to two straight steps, so from %g to %g",
                costs->straight, 2 * costs->straight);
}

bool tuning_check_step_costs(const char *text, struct error *error)
{
    return read_costs(text, &(struct step_costs){0}, error);
}

struct step_costs tuning_step_costs(const struct tuning *tuning)
{
    struct step_costs costs;
    read_costs(tuning->step_costs, &costs, &(struct error){0});
    return costs;
}

static double read_heading(const char *text, double yaw)
{
    enum direction way = direction_named((struct slice){text, strlen(text)});
    double degrees;
    if (way != NO_DIRECTION)
        return 90 * (way % NORTH_EAST) + 45 * direction_is_diagonal(way);
    if (!scan_real(&text, &degrees) || !scan_end(text) || fabs(degrees) > 360)
        return NAN;
    return fmod(fmod(90 - degrees + yaw * 180 / PI, 360) + 360, 360);
}

bool tuning_check_heading(const char *text, struct error *error)
{
    return !*text || !isnan(read_heading(text, 0)) ||
           FAIL(error,
                "expected a direction such as north or left, or degrees from the x axis, not '%s'",
                text);
}

double tuning_heading(const struct tuning *tuning, const struct world *world)
{
    return read_heading(tuning->heading, world->origin[2]);
}

void tuning_set_heading(struct tuning *tuning, const struct world *world, double heading)
{
    TEXT_FORMAT(tuning->heading, "%g",
                180 - fmod(810 + heading - fmod(world->origin[2] * 180 / PI, 360), 360));
}
