#include "formats/reports/route_files.h"

#include <math.h>

#include "map/maze.h"

const char *const route_format_words[] = {"directions", "c", "csv", "nav2", NULL};

enum route_format route_format_of(const char *path)
{
    if (text_ends_with(path, ".yaml") || text_ends_with(path, ".yml"))
        return ROUTE_NAV2;
    if (text_ends_with(path, ".h") || text_ends_with(path, ".hpp"))
        return ROUTE_C;
    return text_ends_with(path, ".csv") ? ROUTE_CSV : ROUTE_DIRECTIONS;
}

/* Units and axes of a route. Without a scale, 0,0 is the lower left cell or square, and y is up. */
struct units {
    struct world world;
    const char *name, *name_of_one;
};

static struct units units_of(const struct search *search)
{
    if (world_is_known(&search->world))
        return (struct units){search->world, "m", "m"};
    if (search->rules.moves == MOVES_4 && grid_is_maze(&search->grid, &search->rules))
        return (struct units){{0.5, {-0.75, -0.75, 0}}, "squares", "square"};
    return (struct units){{1, {-0.5, -0.5, 0}}, "cells", "cell"};
}

/* A point on the route, and how the robot leaves it. At the last point it keeps its heading. */
struct pose {
    struct position place;
    double heading; /* in degrees, anticlockwise from the world's x axis */
    double turn;    /* in degrees, anticlockwise from the heading on arrival */
    double distance;
    int stop;
    bool is_first, is_last;

    const struct search *search;
    struct units units;
    struct straight straight;
};

/* Rounds to six decimals and turns -0.0 into 0.0, so that zero is not printed with a minus sign. */
static double tidy(double value)
{
    return round(value * 1e6) / 1e6 + 0.0;
}

/* The same angle, above -180 and up to 180. */
static double half_turn_at_most(double degrees)
{
    degrees = tidy(remainder(degrees, 360));
    return degrees == -180 ? 180 : degrees;
}

static bool next_pose(struct pose *pose)
{
    const struct world *world = &pose->units.world;
    struct straight *straight = &pose->straight;
    if (pose->is_last)
        return false;
    pose->place = world_position(world, pose->search->grid.height, straight->to);
    pose->place = (struct position){tidy(pose->place.x), tidy(pose->place.y)};
    pose->stop = straight->stop;
    pose->is_first = straight->done == 0;
    pose->is_last = !straight_next(straight);
    pose->turn = pose->is_last ? 0 : tidy(-straight->turn);
    pose->distance = pose->is_last ? 0 : straight->length * world->resolution;
    if (!pose->is_last || straight->has_heading)
        pose->heading = half_turn_at_most(90 - straight->heading + world->origin[2] * 180 / PI);
    return true;
}

static void write_directions(struct pose pose, FILE *stream)
{
    fputs("# Angles are in degrees. A heading of 0 is along x, and one of 90 along y.\n", stream);
    while (next_pose(&pose)) {
        if (pose.is_first)
            fprintf(stream, "start at %g,%g facing %g\n", pose.place.x, pose.place.y,
                    round(100 * half_turn_at_most(pose.heading - pose.turn)) / 100 + 0.0);
        if (pose.stop > 0)
            fprintf(stream, "stop %d\n", pose.stop);
        if (pose.turn != 0)
            fprintf(stream, "turn %s %g\n", pose.turn > 0 ? "left" : "right",
                    round(100 * fabs(pose.turn)) / 100);
        if (pose.distance > 0)
            fprintf(stream, "forward %.10g %s\n", round(1000 * pose.distance) / 1000,
                    pose.distance == 1 ? pose.units.name_of_one : pose.units.name);
    }
}

static void write_csv(struct pose pose, FILE *stream)
{
    const char *unit = pose.units.name;
    fprintf(stream, "x_%s,y_%s,heading_degrees,turn_degrees,forward_%s,stop\n", unit, unit, unit);
    while (next_pose(&pose))
        fprintf(stream, "%.4f,%.4f,%.2f,%.2f,%.4f,%d\n", pose.place.x, pose.place.y, pose.heading,
                pose.turn, pose.distance, pose.stop);
}

static void write_c(struct pose pose, FILE *stream)
{
    int count = 0;
    fprintf(stream,
            "/* A route, written by wavefront. Lengths are in %s, and angles in degrees. */\n"
            "#ifndef ROUTE_H\n#define ROUTE_H\n\n"
            "struct route_pose {\n"
            "    float x, y;\n"
            "    float heading; /* to leave with: 0 is along x, and 90 along y */\n"
            "    float turn;    /* to get that heading: positive is left */\n"
            "    float forward; /* to the next pose; 0 at the last */\n"
            "    int stop;      /* its number, if it is a stop; else 0 */\n"
            "};\n\nstatic const struct route_pose route[] = {\n",
            pose.units.name);
    for (; next_pose(&pose); count++)
        fprintf(stream, "    {%.4ff, %.4ff, %.2ff, %.2ff, %.4ff, %d},\n", pose.place.x,
                pose.place.y, pose.heading, pose.turn, pose.distance, pose.stop);
    fprintf(stream, "};\n\n#define ROUTE_POSES %d\n\n#endif\n", count);
}

/* The goal of Nav2's actions FollowWaypoints and NavigateThroughPoses: a list of PoseStamped. */
static void write_nav2(struct pose pose, FILE *stream)
{
    fputs("poses:\n", stream);
    while (next_pose(&pose)) {
        double half = pose.heading * PI / 360;
        fprintf(stream,
                "  - header: {frame_id: map}\n    pose:\n"
                "      position: {x: %.4f, y: %.4f, z: 0.0}\n"
                "      orientation: {x: 0.0, y: 0.0, z: %.6f, w: %.6f}\n",
                pose.place.x, pose.place.y, sin(half), cos(half));
    }
}

bool route_file_write(const void *contents, FILE *stream, struct error *error)
{
    static void (*const writers[])(struct pose, FILE *) = {write_directions, write_c, write_csv,
                                                           write_nav2};
    const struct route_file *file = contents;
    const struct search *search = file->search;
    if (file->format == ROUTE_NAV2 && !world_is_known(&search->world))
        return FAIL(
            error,
            "poses are in metres, and this map has no scale; set the resolution (--resolution)");
    struct units units = units_of(search);
    /* Nav2 ignores a map's yaw, so its poses must too. */
    if (file->format == ROUTE_NAV2)
        units.world.origin[2] = 0;
    writers[file->format](
        (struct pose){.search = search, .units = units, .straight = straight_begin(search)},
        stream);
    return true;
}
