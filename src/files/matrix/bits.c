/* A map for a microcontroller: a C header with one bit per cell, and the margin built in. */
#include "files/map_format.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "files/matrix/c_header.h"
#include "map/space.h"
#include "map/tuning.h"

#define SIGNATURE "/* A map with one bit for each cell"

static int count_bytes(const struct grid *grid)
{
    return divide_up(grid->width * grid->height, 8);
}

static void describe_saved(const struct room *room, char *text, size_t size)
{
    text_append(text, size, "the %dx%d cells take %d bytes of program memory", room->grid.width,
                room->grid.height, count_bytes(&room->grid));
    if (world_is_known(&room->world) && point_is_placed(room->start)) {
        struct position start = world_position(&room->world, room->grid.height, room->start);
        text_append(text, size, "; put the robot on the middle of its start cell, at %.3fm,%.3fm",
                    start.x, start.y);
    }
}

static void write_facts(const struct room *room, const struct space *space, const char *prefix,
                        FILE *stream)
{
    fprintf(stream, "#define %s_WIDTH %d\n#define %s_HEIGHT %d\n#define %s_BYTES %d\n", prefix,
            space->width, prefix, space->height, prefix, count_bytes(&room->grid));
    c_define_point(prefix, "START", room->start, stream);
    c_define_point(prefix, "GOAL", room->goal, stream);
    fprintf(stream, "#define %s_MOVES %d\n", prefix, (int)space->directions);
    fprintf(stream, "#define %s_CORNERS %d /* how many blocked cells a diagonal may pass */\n",
            prefix, space->blocked_sides_allowed);
    if (!world_is_known(&room->world))
        return;
    fprintf(stream, "\n/* In metres and radians. The origin is the lower left corner. */\n");
    fprintf(stream, "#define %s_RESOLUTION %.9g\n", prefix, room->world.resolution);
    for (int i = 0; i < 3; i++)
        fprintf(stream, "#define %s_ORIGIN_%s (%.9g)\n", prefix,
                (const char *[]){"X", "Y", "YAW"}[i], room->world.origin[i]);
}

static void write_bytes(const struct space *space, int count, FILE *stream)
{
    enum {
        IN_LINE = 16
    };
    for (int i = 0; i < count; i++) {
        unsigned byte = 0;
        for (int bit = 0, cell = 8 * i; bit < 8; bit++, cell++)
            byte |= (unsigned)!space_can_stand(
                        space, (struct point){cell % space->width, cell / space->width})
                    << bit;
        fprintf(stream, "%s0x%02x,%s", i % IN_LINE ? " " : "    ", byte,
                (i + 1) % IN_LINE && i + 1 < count ? "" : "\n");
    }
}

static bool write_header(const struct map_output *output, FILE *stream, struct error *error)
{
    const struct room *room = output->room;
    struct rules rules = room_rules(room);
    struct space space;
    /* On an 8-bit board, arithmetic in 16 bits is several times as fast. */
    const char *index = grid_size(&room->grid) <= UINT16_MAX ? "unsigned" : "unsigned long";
    char upper[48];
    char lower[48];
    if (!space_init(&space, &room->grid, &rules))
        return FAIL_NO_MEMORY(error);
    c_name(output->path, upper, sizeof upper, toupper);
    c_name(output->path, lower, sizeof lower, tolower);
    fprintf(stream,
            SIGNATURE
            ", written by wavefront. It takes %d bytes.\n"
            " * A bit is 1 for a wall or its margin. Rows run from the top, and bits from the "
            "lowest. */\n"
            "#ifndef %s_H\n#define %s_H\n\n"
            "#ifdef __AVR__\n#include <avr/pgmspace.h>\n#endif\n"
            "#ifndef PROGMEM\n#define PROGMEM\n#endif\n"
            "#ifndef pgm_read_byte\n#define pgm_read_byte(address) (*(address))\n#endif\n\n",
            count_bytes(&room->grid), upper, upper);
    write_facts(room, &space, upper, stream);
    if (room->tuning.heading[0])
        fprintf(stream, "#define %s_HEADING %g /* at the start, in degrees clockwise from up */\n",
                upper, tuning_heading(&room->tuning, &room->world));
    fprintf(stream, "\nstatic const unsigned char %s[%s_BYTES] PROGMEM = {\n", lower, upper);
    write_bytes(&space, count_bytes(&room->grid), stream);
    fprintf(stream,
            "};\n\n/* All around the map is blocked too. */\n"
            "static inline int %s_blocked(int x, int y)\n{\n"
            "    %s cell = (%s)y * %s_WIDTH + x;\n"
            "    return x < 0 || y < 0 || x >= %s_WIDTH || y >= %s_HEIGHT ||\n"
            "           (pgm_read_byte(&%s[cell / 8]) >> (cell %% 8) & 1);\n}\n\n#endif\n",
            lower, index, index, upper, upper, upper, lower);
    space_free(&space);
    return true;
}

static void read_define(const char *line, struct room *room, struct point *size)
{
    int moves = 0;
    int corners = -1;
    double heading = NAN;
    const struct {
        const char *ending;
        int *number;
        double *real;
    } facts[] = {{"_WIDTH", &size->x, NULL},
                 {"_HEIGHT", &size->y, NULL},
                 {"_START_X", &room->start.x, NULL},
                 {"_START_Y", &room->start.y, NULL},
                 {"_GOAL_X", &room->goal.x, NULL},
                 {"_GOAL_Y", &room->goal.y, NULL},
                 {"_MOVES", &moves, NULL},
                 {"_CORNERS", &corners, NULL},
                 {"_HEADING", NULL, &heading},
                 {"_RESOLUTION", NULL, &room->world.resolution},
                 {"_ORIGIN_X", NULL, &room->world.origin[0]},
                 {"_ORIGIN_Y", NULL, &room->world.origin[1]},
                 {"_ORIGIN_YAW", NULL, &room->world.origin[2]}};
    char name[128];
    line += strlen("#define");
    scan_word(&line, name, sizeof name);
    line += strspn(line, " (");
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (text_ends_with(name, facts[i].ending) && facts[i].number)
            scan_number(&line, facts[i].number);
        else if (text_ends_with(name, facts[i].ending))
            scan_real(&line, facts[i].real);
    }
    if (!isnan(heading))
        tuning_set_heading(&room->tuning, &room->world, heading);
    if (moves == 4)
        room->rules.moves = MOVES_4;
    if (corners >= 0)
        room->rules.corners = corners == 0   ? CORNERS_AVOID
                              : corners == 1 ? CORNERS_CUT
                                             : CORNERS_SQUEEZE;
}

static bool bits_read(struct room *room, struct lines *lines, struct import *import)
{
    struct grid *grid = &room->grid;
    struct point size = {0, 0};
    int bytes = 0;
    while (lines_next_filled(lines)) {
        char *at = lines->text + strspn(lines->text, " \t");
        if (text_starts_with(at, "#define") && !grid->cells)
            read_define(at, room, &size);
        if (text_starts_with(at, "0x") && !grid->cells &&
            !grid_init(grid, size.x, size.y, lines->error))
            return FAIL_WITHIN_AT(lines, at, "its WIDTH and HEIGHT: ");
        for (; text_starts_with(at, "0x") && bytes <= count_bytes(grid);
             at += strspn(at, ", \t"), bytes++) {
            unsigned long byte = strtoul(at, &at, 16);
            for (int bit = 0; bit < 8 && 8 * bytes + bit < size.x * size.y; bit++)
                grid->cells[8 * bytes + bit] = byte >> bit & 1;
        }
    }
    if (lines->failed)
        return false;
    if (!grid->cells || bytes != count_bytes(grid))
        return FAIL_IN(lines, "its bytes do not make %dx%d cells", size.x, size.y);
    for (int i = 0; i < 2; i++)
        if (point_is_placed(room_end(room, i)) &&
            !grid_check_standing(grid, USUAL_NOTATION, room_end(room, i), i ? "B" : "A",
                                 &(struct error){0}))
            room_set_end(room, i, NOWHERE);
    return true;
}

static enum certainty recognise(const struct file_preview *preview)
{
    return text_starts_with(preview->line, SIGNATURE) ? CERTAINLY_MINE : NOT_MINE;
}

const struct map_format bits_format = {
    .name = "bits",
    .endings = {{".h", write_header, HAS_START | HAS_GOAL | HAS_SCALE | HAS_MARGIN | HAS_RULES,
                 .is_common = true}},
    .recognise = recognise,
    .read = bits_read,
    .describe_saved = describe_saved,
};
