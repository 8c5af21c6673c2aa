/*
 * The text protocol of the simulator mms. The mouse's program writes one command per line to its
 * standard output. Queries and motions get a one-line reply on its standard input; drawing commands
 * get none.
 */
#include "mouse/run.h"

#include <string.h>

#include "base/ink.h"
#include "base/scan.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/utf8.h"

enum layer {
    LAYER_PAINT,
    LAYER_TEXT,
};

struct command {
    const char *name;
    const char *usage; /* describes the arguments */
    /* False if the arguments are not as `usage` says. */
    bool (*obey)(struct session *session, const char *arguments, int variant);
    int variant;
};

static bool reply(struct session *session, const char *word)
{
    return TEXT_FORMAT(session->reply, "%s\n", word);
}

/* Reads an optional count, which defaults to 1. Returns false if other text follows. */
static bool read_count(const char *arguments, int *count)
{
    *count = 1;
    scan_number(&arguments, count);
    return scan_end(arguments);
}

static bool tell_size(struct session *session, const char *arguments, int is_height)
{
    struct point squares = maze_squares(session->mouse.maze);
    return scan_end(arguments) &&
           TEXT_FORMAT(session->reply, "%d\n", is_height ? squares.y : squares.x);
}

static bool sense(struct session *session, const char *arguments, int eighths)
{
    int count;
    return read_count(arguments, &count) &&
           reply(session, mouse_senses_wall(&session->mouse, eighths, count) ? "true" : "false");
}

static bool move(struct session *session, const char *arguments, int half_steps)
{
    int count;
    return read_count(arguments, &count) &&
           reply(session, mouse_move(&session->mouse, count * half_steps) ? "ack" : "crash");
}

static bool turn(struct session *session, const char *arguments, int eighths)
{
    if (!scan_end(arguments))
        return false;
    mouse_turn(&session->mouse, eighths);
    return reply(session, "ack");
}

static bool reset(struct session *session, const char *arguments, int agrees)
{
    if (!scan_end(arguments))
        return false;
    if (!agrees)
        return reply(session, session->is_reset_due ? "true" : "false");
    session->is_reset_due = false;
    mouse_reset(&session->mouse);
    return reply(session, "ack");
}

static bool tell_stat(struct session *session, const char *arguments, int variant)
{
    static const char *const scopes[] = {"total", "current-run", "best-run"};
    static const char *const kinds[] = {"distance", "effective-distance", "turns"};
    const struct mouse *mouse = &session->mouse;
    char name[64] = "";
    scan_word(&arguments, name, sizeof name);
    if (text_equal(name, "score") && scan_end(arguments))
        return TEXT_FORMAT(session->reply, "%.10g\n", mouse_score(mouse));
    for (int i = 0; i < COUNT_OF(scopes) * COUNT_OF(kinds) && scan_end(arguments); i++) {
        int scope = i / COUNT_OF(kinds);
        struct odometer odometer = scope == 0   ? mouse->total
                                   : scope == 1 ? mouse->run
                                                : mouse->best_run;
        double values[] = {odometer.distance, odometer.effective, odometer.turns};
        char known[64];
        TEXT_FORMAT(known, "%s-%s", scopes[scope], kinds[i % COUNT_OF(kinds)]);
        if (text_equal(name, known))
            return TEXT_FORMAT(session->reply, "%.10g\n",
                               scope == 2 && !mouse->has_arrived ? -1
                                                                 : values[i % COUNT_OF(kinds)]);
    }
    return false;
}

/* Reads "X Y". The cell is NOWHERE if the square is outside the maze or drawings are not kept. */
static bool read_square(const struct session *session, const char **arguments, struct point *cell)
{
    const struct grid *maze = session->mouse.maze;
    struct point square;
    if (!scan_number(arguments, &square.x) || !scan_number(arguments, &square.y))
        return false;
    bool is_inside = rect_contains(rect_of((struct point){0, 0}, maze_squares(maze)), square);
    *cell = session->drawings.cells && is_inside ? maze_cell(maze, square) : NOWHERE;
    return true;
}

/* Returns the letter's index in `letters`, or -1 unless the rest of the line is one of them. */
static int read_letter(const char *arguments, const char *letters)
{
    arguments += strspn(arguments, " \t");
    const char *place = *arguments ? strchr(letters, *arguments) : NULL;
    return place && scan_end(arguments + 1) ? (int)(place - letters) : -1;
}

static bool draw_wall(struct session *session, const char *arguments, int has_wall)
{
    struct point cell;
    int side = read_square(session, &arguments, &cell) ? read_letter(arguments, "nesw") : -1;
    if (side >= 0 && point_is_placed(cell))
        drawings_set(&session->drawings, point_add(cell, direction_step((enum direction)side)),
                     (struct drawing){.has_wall = has_wall});
    return side >= 0;
}

static void copy_shown(const char *text, char shown[SQUARE_TEXT_SIZE])
{
    *shown = '\0';
    for (int i = 0; *text && i < SHOWN_CHARACTERS; i++) {
        uint32_t character = utf8_next(&text);
        shown += utf8_encode(utf8_is_control(character) ? UTF8_INVALID : character, shown);
    }
}

/* `value` is a paint's letter or a text; either may be empty. */
static void change_square(struct session *session, struct point cell, enum layer layer,
                          const char *value)
{
    if (!point_is_placed(cell))
        return;
    struct drawing drawing = drawings_at(&session->drawings, cell);
    if (layer == LAYER_PAINT)
        drawing.paint = *value;
    else
        copy_shown(value, drawing.text);
    drawings_set(&session->drawings, cell, drawing);
}

static bool draw(struct session *session, const char *arguments, int layer)
{
    struct point cell;
    if (!read_square(session, &arguments, &cell) ||
        (layer == LAYER_PAINT && read_letter(arguments, PAINTS) < 0))
        return false;
    change_square(session, cell, (enum layer)layer, arguments + strspn(arguments, " \t"));
    return true;
}

static bool clear(struct session *session, const char *arguments, int layer)
{
    struct point cell;
    if (!read_square(session, &arguments, &cell) || !scan_end(arguments))
        return false;
    change_square(session, cell, (enum layer)layer, "");
    return true;
}

static bool clear_all(struct session *session, const char *arguments, int layer)
{
    struct point size = session->drawings.size;
    for (struct point cell = {1, 1}; cell.y < size.y; cell.y += 2)
        for (cell.x = 1; cell.x < size.x; cell.x += 2)
            change_square(session, cell, (enum layer)layer, "");
    return scan_end(arguments);
}

/* The table is searched in order, so the most frequent commands come first. */
static const struct command commands[] = {
    {"setText", "X Y TEXT", draw, LAYER_TEXT},
    {"setColor", "X Y and one letter of " PAINTS, draw, LAYER_PAINT},
    {"setWall", "X Y and n, e, s or w", draw_wall, true},
    {"clearText", "X Y", clear, LAYER_TEXT},
    {"clearColor", "X Y", clear, LAYER_PAINT},
    {"clearWall", "X Y and n, e, s or w", draw_wall, false},
    {"clearAllText", "nothing", clear_all, LAYER_TEXT},
    {"clearAllColor", "nothing", clear_all, LAYER_PAINT},
    {"wallFront", "a whole number or nothing", sense, 0},
    {"wallFrontRight", "a whole number or nothing", sense, 1},
    {"wallRight", "a whole number or nothing", sense, 2},
    {"wallBackRight", "a whole number or nothing", sense, 3},
    {"wallBack", "a whole number or nothing", sense, 4},
    {"wallBackLeft", "a whole number or nothing", sense, -3},
    {"wallLeft", "a whole number or nothing", sense, -2},
    {"wallFrontLeft", "a whole number or nothing", sense, -1},
    {"moveForward", "a whole number or nothing", move, 2},
    {"moveForwardHalf", "a whole number or nothing", move, 1},
    {"turnRight", "nothing", turn, 2},
    {"turnRight90", "nothing", turn, 2},
    {"turnRight45", "nothing", turn, 1},
    {"turnLeft", "nothing", turn, -2},
    {"turnLeft90", "nothing", turn, -2},
    {"turnLeft45", "nothing", turn, -1},
    {"mazeWidth", "nothing", tell_size, false},
    {"mazeHeight", "nothing", tell_size, true},
    {"wasReset", "nothing", reset, false},
    {"ackReset", "nothing", reset, true},
    {"getStat", "score, or a name such as total-turns", tell_stat, 0},
};

bool session_obey(struct session *session, const char *line, struct error *error)
{
    char name[32] = "";
    session->reply[0] = '\0';
    if (!scan_word(&line, name, sizeof name))
        return true;
    for (const struct command *command = commands; command < commands + COUNT_OF(commands);
         command++)
        if (text_equal(name, command->name))
            return command->obey(session, line, command->variant) ||
                   FAIL(error, "%s takes %s", name, command->usage);

    struct guess guess = {.typed = name};
    for (int i = 0; i < COUNT_OF(commands); i++)
        guess_consider(&guess, commands[i].name, NULL);
    if (guess.name)
        return FAIL(error, "there is no such command; did it mean %s?", guess.name);
    return FAIL(error, "there is no such command; a log belongs on standard error");
}
