/* Matrices as formats: how they are recognised, and how they are written. */
#include "files/matrix/matrix.h"

#include <ctype.h>
#include <string.h>

#include "base/progress.h"
#include "base/scan.h"
#include "files/matrix/c_header.h"

/* Writes the wavefront's initial numbers: 0 for floor, 1 for an obstacle and 2 for the goal. */
static void write_matrix(const struct room *room, const char *row_start, const char *row_end,
                         FILE *stream)
{
    for (struct point at = {0, 0}; progress_goes_on(at.y, room->grid.height); at.y++) {
        char row[2 * GRID_MAX_SIDE];
        char *end = row;
        for (at.x = 0; at.x < room->grid.width; at.x++) {
            *end++ = point_equal(at, room->goal) ? '2' : map_blocks(room, at) ? '1' : '0';
            *end++ = ',';
        }
        fprintf(stream, "%s%.*s", row_start, (int)(end - row) - 1, row);
        fputs(row_end, stream);
    }
}

static bool write_csv(const struct map_output *output, FILE *stream, struct error *error)
{
    write_matrix(output->room, "", "\n", stream);
    return true;
}

static bool write_c(const struct map_output *output, FILE *stream, struct error *error)
{
    const struct room *room = output->room;
    char upper[48];
    char lower[48];
    c_name(output->path, upper, sizeof upper, toupper);
    c_name(output->path, lower, sizeof lower, tolower);
    fprintf(stream,
            C_HEADER_COMMENT
            "\n"
            "#ifndef %s_H\n#define %s_H\n\n#define %s_WIDTH %d\n#define %s_HEIGHT %d\n",
            upper, upper, upper, room->grid.width, upper, room->grid.height);
    c_define_point(upper, "START", room->start, stream);
    c_define_point(upper, "GOAL", room->goal, stream);
    fprintf(stream, "\nstatic const unsigned char %s[%s_HEIGHT][%s_WIDTH] = {\n", lower, upper,
            upper);
    write_matrix(room, "    {", "},\n", stream);
    fputs("};\n\n#endif\n", stream);
    return true;
}

/* Whether the line has values after a bracket, as in "[0, 1", "{{1 0" or "['#',". */
static bool has_bracketed_values(const char *line)
{
    for (const char *at = strpbrk(line, "[{"); at; at = strpbrk(at, "[{")) {
        double number;
        at++;
        bool is_number = scan_real(&at, &number);
        bool is_character = *at && strchr("'\"", at[0]) && at[1] && at[2] == at[0] && at[3] == ',';
        if ((is_number && *at && strchr(", ", *at)) || text_starts_with(at, "0x") ||
            import_is_truth_value(at) || is_character)
            return true;
    }
    return false;
}

/* Catches what recognise() misses: arrays of named constants, or with one value per line. */
static bool recognise_array(struct lines *lines)
{
    struct array array = arrays_survey(lines).largest;
    return array.values > 2 * array.rows;
}

static enum certainty recognise(const struct file_preview *preview)
{
    /* A colon marks a room's header, unless it follows a JSON key or the line has an "=". */
    bool is_header =
        preview->has_colon && !strstr(preview->line, "\":") && !strchr(preview->line, '=');
    if (!is_header && has_bracketed_values(preview->line))
        return CERTAINLY_MINE;
    return preview->values > file_preview_blocks(preview) + file_preview_room_cells(preview)
               ? PROBABLY_MINE
               : NOT_MINE;
}

#define C_ENDING(text)                                                                             \
    {                                                                                              \
        text, write_c, HAS_START | HAS_GOAL, .is_common = true                                     \
    }

const struct map_format matrix_format = {
    .name = "matrix",
    .endings = {{".csv", write_csv, .holds = HAS_GOAL},
                C_ENDING(".h"),
                C_ENDING(".hh"),
                C_ENDING(".hpp"),
                C_ENDING(".hxx"),
                C_ENDING(".h++"),
                C_ENDING(".c"),
                C_ENDING(".cc"),
                C_ENDING(".cpp"),
                C_ENDING(".cxx"),
                C_ENDING(".c++"),
                C_ENDING(".ino"),
                C_ENDING(".pde"),
                C_ENDING(".inc")},
    .recognise = recognise,
    .recognise_whole = recognise_array,
    .read = matrix_read,
    .can_invert = true,
    .takes_symbol_map = true,
    .hint = "1 is wall, and :invert swaps that",
};

const struct map_format occupancy_format = {
    .name = "occupancy",
    .read = matrix_read,
    .can_invert = true,
    .takes_symbol_map = true,
    .hint = "from 0.5 up is wall",
};
