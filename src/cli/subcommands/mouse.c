/* wavefront mouse: scores a program for the micromouse simulator mms in any number of mazes. */
#include "cli/cli.h"

#include <math.h>
#include <string.h>

#include "base/progress.h"
#include "editor/files/file_list.h"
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
static bool load_mazes(const struct arguments *arguments, struct file_list *files, mazes_t *mazes,
                       struct error *error)
{
    for (int i = 0; i < arguments->operands.count; i++)
        if (!file_list_add(files, arguments->operands.items[i], error))
            return false;
    for (int i = 0; i < files->paths.count; i++) {
        const char *path = files->paths.items[i];
        struct import import = {0};
        if (!ARRAY_PUSH(mazes, room_blank()))
            return FAIL_NO_MEMORY(error);
        struct room *room = &ARRAY_LAST(mazes);
        if (!cli_read_import_options(arguments, &import, error) ||
            !map_import(room, path, &import, error))
            return false;
        if (!mouse_check_maze(room, error))
            return FAIL_WITHIN(error, "%s: ", path);
        if (point_is_placed(room->start) &&
            !point_equal(room->start, maze_cell(&room->grid, (struct point){0, 0})))
            cli_note("%s has a start of its own; as in mms, the mouse starts at the lower left",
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
    /* The protocol has no way to tell the program, and many assume the middle. */
    if (!run->session.mouse.has_arrived && !rect_equal(run->goal, maze_goal(run->maze)))
        TEXT_APPEND(words->text, "%sthe goal is at the square %d,%d, and not in the middle",
                    words->text[0] ? "; " : "", run->goal.x / 2,
                    (run->maze->height - run->goal.y - run->goal.height) / 2);
}

static void put_odometer(struct json *json, const char *key, const struct mouse *mouse,
                         struct odometer odometer)
{
    double squares = odometer_squares(odometer);
    if (!mouse->has_arrived) {
        json_put_null(json, key);
        return;
    }
    json_open(json, key, JSON_BRACES);
    if (squares == floor(squares))
        json_put_count(json, "squares", (long)squares);
    else
        json_put_real(json, "squares", squares, 1);
    json_put_count(json, "turns", odometer.turns);
    json_close(json);
}

static void put_run(struct json *json, const char *name, const struct mouse_run *run)
{
    const struct mouse *mouse = &run->session.mouse;
    struct message words;
    describe(run, &words);
    json_open(json, NULL, JSON_BRACES);
    json_put_text(json, "maze", name);
    json_put_text(json, "status", mouse_status_words[run->status]);
    put_odometer(json, "first_arrival", mouse, mouse->first_arrival);
    put_odometer(json, "best_run", mouse, mouse->best_run);
    json_put_count(json, "crashes", mouse->crashes);
    json_put_real(json, "score", mouse_score(mouse), 3);
    json_put_count(json, "shortest", run->shortest);
    json_put_count(json, "motions", mouse->motions);
    if (words.text[0])
        json_put_text(json, "message", words.text);
    json_close(json);
}

static void print_odometer(const struct mouse *mouse, struct odometer odometer)
{
    if (mouse->has_arrived)
        printf(" %8g %6d", odometer_squares(odometer), odometer.turns);
    else
        printf(" %8s %6s", "-", "-");
}

static void print_run(const char *name, const struct mouse_run *run)
{
    const struct mouse *mouse = &run->session.mouse;
    char shortest[24] = "-";
    struct message words;
    if (run->shortest >= 0)
        TEXT_FORMAT(shortest, "%d", run->shortest);
    printf("%-8s", mouse_status_words[run->status]);
    print_odometer(mouse, mouse->first_arrival);
    print_odometer(mouse, mouse->best_run);
    printf(" %9s %8d %7.1f  %s\n", shortest, mouse->crashes, mouse_score(mouse), name);
    describe(run, &words);
    if (words.text[0])
        cli_print_paragraph(stdout, words.text, 4);
    fflush(stdout);
}

static enum exit_status score(const struct file_list *files, const struct mouse_setup *setup,
                              const mazes_t *mazes, bool wants_json, struct error *error)
{
    struct json json = {0};
    int solved = 0;
    for (int i = 0; i < mazes->count; i++) {
        struct mouse_run run = {setup, &mazes->items[i].grid, .goal = mouse_goal(&mazes->items[i])};
        char name[TEXT_INERT_SIZE] = "";
        text_append_inert(name, sizeof name, files->paths.items[i]);
        progress_step(i, mazes->count, "maze %d of %d", i + 1, mazes->count);
        bool ran = mouse_run(&run, error);
        if (ran && i == 0 && wants_json)
            json = json_begin_list(stdout, "runs");
        else if (ran && i == 0)
            puts("           first arrival        best run\n"
                 "status    squares  turns  squares  turns  shortest  crashes   score  maze");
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
    struct file_list files = {0};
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

    enum exit_status status = !load_mazes(&own, &files, &mazes, error) ? EXIT_BAD_INPUT
                              : request.watch
                                  ? cli_watch(&own, (struct home_mode){&mouse_mode, &setup}, error)
                                  : score(&files, &setup, &mazes, request.json, error);
    for (int i = 0; i < mazes.count; i++)
        room_free(&mazes.items[i]);
    ARRAY_FREE(&mazes);
    file_list_free(&files);
    return status;
}

const struct subcommand mouse_subcommand = {
    .name = "mouse",
    .operands = "MAZE...|FOLDER",
    .brief = "score a micromouse program",
    .summary = "Run a program for the simulator mms in each maze; exit 1 unless it solves all",
    .example = "mouse mazes -- python3 flood.py",
    .options = {&mouse_options, &program_options, &json_option, &import_options, &display_options,
                &config_option},
    .own = {&mouse_options, &program_options, &json_option},
    .run = mouse,
};
