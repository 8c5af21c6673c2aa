/* wavefront mouse: scores a program for the micromouse simulator mms in any number of mazes. */
#include "cli/cli.h"

#include <math.h>
#include <string.h>

#include "base/progress.h"
#include "files/map_file.h"
#include "formats/text/json.h"
#include "mouse/mouse_player.h"
#include "mouse/run.h"

struct request {
    int motions;
    bool watch, json;
};

static const struct setting mouse_settings[] = {
    {"motions", "Stop the program after N moves and turns; 2000 by default", SETTING_NUMBER,
     offsetof(struct request, motions), .low = 1, .high = 1000000},
    {"watch", "Play the run in the editor", SETTING_SWITCH,
     .offset = offsetof(struct request, watch)},
    {0}};
static const struct option_group mouse_options = {"A micromouse", mouse_settings};

typedef ARRAY(struct room) mazes_t;

/* Loads all mazes before any run, so that a bad last file does not waste the earlier runs. */
static bool load_mazes(const struct arguments *arguments, mazes_t *mazes, struct error *error)
{
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        struct import import = {0};
        if (!ARRAY_PUSH(mazes, room_blank()))
            return FAIL_NO_MEMORY(error);
        struct room *room = &ARRAY_LAST(mazes);
        if (!cli_read_import_options(arguments, &import, error) ||
            !map_import(room, path, &import, error))
            return false;
        if (!mouse_check_maze(room, error))
            return FAIL_WITHIN(error, "%s: ", path);
        if ((point_is_placed(room->start) && !point_equal(room->start, mouse_in(&room->grid).at)) ||
            (point_is_placed(room->goal) && !rect_contains(maze_goal(&room->grid), room->goal)))
            cli_note(
                "%s has a start or a goal of its own; as in mms, the mouse starts at the lower "
                "left, and its goal is the middle",
                path);
    }
    return true;
}

static void describe(const struct mouse_run *run, struct message *words)
{
    message_set(words, "%s", run->ending.text);
    if (run->bad_lines > 0 && !run->ending_has_complaint)
        TEXT_APPEND(words->text, "%s%s", words->text[0] ? "; " : "", run->complaint.text);
    if (run->bad_lines > 1)
        TEXT_APPEND(words->text, " (%d lines are no commands)", run->bad_lines);
    if (run->shortest < 0)
        TEXT_APPEND(words->text, "%sthe goal cannot be reached", words->text[0] ? "; " : "");
}

static void put_run(struct json *json, const char *name, const struct mouse_run *run)
{
    const struct mouse *mouse = &run->session.mouse;
    struct message words;
    describe(run, &words);
    json_open(json, NULL, JSON_BRACES);
    json_put_text(json, "maze", name);
    json_put_text(json, "status", mouse_status_words[run->status]);
    if (mouse->has_arrived) {
        double squares = odometer_squares(mouse->first_arrival);
        json_open(json, "first_arrival", JSON_BRACES);
        if (squares == floor(squares))
            json_put_count(json, "squares", (long)squares);
        else
            json_put_real(json, "squares", squares, 1);
        json_put_count(json, "turns", mouse->first_arrival.turns);
        json_close(json);
    } else {
        json_put_null(json, "first_arrival");
    }
    json_put_count(json, "crashes", mouse->crashes);
    json_put_real(json, "score", mouse_score(mouse), 3);
    json_put_count(json, "shortest", run->shortest);
    json_put_count(json, "motions", mouse->motions);
    if (words.text[0])
        json_put_text(json, "message", words.text);
    json_close(json);
}

static void print_run(const char *name, const struct mouse_run *run)
{
    const struct mouse *mouse = &run->session.mouse;
    char squares[24] = "-";
    char turns[24] = "-";
    char shortest[24] = "-";
    struct message words;
    if (mouse->has_arrived) {
        TEXT_FORMAT(squares, "%g", odometer_squares(mouse->first_arrival));
        TEXT_FORMAT(turns, "%d", mouse->first_arrival.turns);
    }
    if (run->shortest >= 0)
        TEXT_FORMAT(shortest, "%d", run->shortest);
    printf("%-8s %8s %6s %9s %8d %8.1f  %s\n", mouse_status_words[run->status], squares, turns,
           shortest, mouse->crashes, mouse_score(mouse), name);
    describe(run, &words);
    if (words.text[0])
        cli_print_paragraph(stdout, words.text, 4);
    fflush(stdout);
}

static enum exit_status score(const struct arguments *arguments, const struct mouse_setup *setup,
                              const mazes_t *mazes, bool wants_json, struct error *error)
{
    struct json json = {0};
    int solved = 0;
    for (int i = 0; i < mazes->count; i++) {
        struct mouse_run run = {setup, .maze = &mazes->items[i].grid};
        char name[TEXT_INERT_SIZE] = "";
        text_append_inert(name, sizeof name, arguments->operands.items[i]);
        progress_step(i, mazes->count, "maze %d of %d", i + 1, mazes->count);
        bool ran = mouse_run(&run, error);
        if (ran && i == 0 && wants_json)
            json = json_begin_list(stdout, "runs");
        else if (ran && i == 0)
            puts("           first arrival\nstatus    squares  turns  shortest  crashes    score  "
                 "maze");
        if (ran && wants_json)
            put_run(&json, name, &run);
        else if (ran)
            print_run(name, &run);
        solved += run.status == MOUSE_SOLVED;
        mouse_run_free(&run);
        if (!ran)
            return EXIT_BAD_INPUT;
    }
    if (!wants_json)
        printf("\nSolved %d of %d. A lower score is better.\n", solved, mazes->count);
    else if (!json_end(&json, error))
        return EXIT_BAD_INPUT;
    return solved == mazes->count ? EXIT_OK : EXIT_NO_PATH;
}

static enum exit_status mouse(const struct arguments *arguments, struct error *error)
{
    struct request request = {.motions = 2000};
    struct mouse_setup setup;
    struct arguments own;
    mazes_t mazes = {0};
    if (!arguments_apply(arguments, &mouse_options, &request, error) ||
        !arguments_apply(arguments, &json_option, &request.json, error) ||
        !cli_take_program(arguments, &setup.program, &own, error))
        return EXIT_BAD_INPUT;
    if (own.operands.count == 0)
        return REFUSE(error, "which mazes? 'wavefront generate micromouse -o maze.txt' makes one");
    if (request.watch && request.json)
        return REFUSE(error, "choose --watch or --json, not both");
    setup.most_motions = request.motions;

    enum exit_status status = !load_mazes(&own, &mazes, error) ? EXIT_BAD_INPUT
                              : request.watch
                                  ? cli_watch(&own, (struct home_mode){&mouse_mode, &setup}, error)
                                  : score(&own, &setup, &mazes, request.json, error);
    for (int i = 0; i < mazes.count; i++)
        room_free(&mazes.items[i]);
    ARRAY_FREE(&mazes);
    return status;
}

const struct subcommand mouse_subcommand = {
    .name = "mouse",
    .operands = "MAZE...",
    .brief = "score a micromouse program",
    .summary = "Run a program for the simulator mms in each maze; exit 1 unless it solves all",
    .example = "mouse mazes/*.txt -- python3 flood.py",
    .options = {&mouse_options, &program_options, &json_option, &import_options, &display_options,
                &config_option},
    .own = {&mouse_options, &program_options, &json_option},
    .run = mouse,
};
