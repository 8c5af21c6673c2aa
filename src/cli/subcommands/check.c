/* wavefront check: runs a student's program in a set of rooms, and judges its answers. */
#include "base/folder.h"
#include "cli/check_report.h"
#include "cli/cli.h"
#include "files/map_save.h"
#include "files/shipped.h"
#include "search/wave.h"
#include "teach/check/assignment.h"
#include "teach/check/bank.h"
#include "teach/sheet.h"
#include "teach/watch/watch.h"

/* The languages in which a starter program is available. */

enum language {
    LANGUAGE_PYTHON,
    LANGUAGE_C,
};

/*
 * Writes a starter: a short program that reads the room and leaves the planning to the student. Its
 * opening comment states the task and the rules of `model`. `options` holds the command-line
 * options that set those rules.
 */
static void starter_write(const struct assignment *assignment, const struct room *model,
                          enum language language, const char *options, FILE *stream)
{
    static const char *const files[] = {"wave", "path", "path", "agents"};
    static const char *const goals[] = {"Number the room as the wavefront does.",
                                        "Find a path from A to B with the fewest steps.",
                                        "Find a path from A to B with the least cost.",
                                        "Get every agent to its goal without a collision."};
    const char *comment = language == LANGUAGE_PYTHON ? "#" : "//";
    struct rules rules = assignment_rules(assignment, model);
    fprintf(stream, "%s %s\n%s %s\n", comment, goals[assignment->task], comment,
            sheet_moves_sentence(rules));
    if (assignment->task == TASK_WAVE)
        fprintf(stream,
                "%s B is %d, its neighbours are one more, and so on, at least as far as A.\n",
                comment, notation_value(model->notation, WAVE_GOAL));
    if (assignment->task == TASK_CHEAPEST)
        fprintf(
            stream,
            "%s Each step costs 1, or diagonally the square root of 2, times N into a cell of N > "
            "1.\n",
            comment);
    if (assignment->task != TASK_AGENTS)
        fprintf(stream, "%s One room has 200 by 200 cells, so handle each cell only a few times.\n",
                comment);
    if (rules.inflate > 0)
        fprintf(stream, "%s Cells within %d of a wall count as walls.\n", comment, rules.inflate);
    fprintf(stream, "%s Check it with: %swavefront check %s", comment,
            language == LANGUAGE_PYTHON ? "" : "cc planner.c -o planner && ",
            task_words[assignment->task]);
    fprintf(stream, "%s -- %s\n\n", options,
            language == LANGUAGE_PYTHON ? "python3 planner.py" : "./planner");
    const struct shipped_file *file =
        shipped_find(language == LANGUAGE_PYTHON ? shipped_python_starters : shipped_c_starters,
                     files[assignment->task]);
    fwrite(file->bytes, 1, file->size, stream);
}

struct request {
    bool optimal, watch, json;
    enum language starter;
    char keep[TEXT_PATH_SIZE], gradescope[TEXT_PATH_SIZE];
};

static const char *const language_words[] = {"python", "c", NULL};

#define FIELD(name) offsetof(struct request, name)

static const struct setting check_settings[] = {
    {"starter", "Print a short program that reads the room, and leaves the planning to you",
     SETTING_CHOICE, FIELD(starter), .choices = language_words},
    {"watch", "Open the editor, with the program's answer beside a right one", SETTING_SWITCH,
     .offset = FIELD(watch)},
    {"optimal", "A plan for agents must have the least sum of costs", SETTING_SWITCH,
     .offset = FIELD(optimal)},
    {"keep", "Save the smallest rooms that fail in this folder", SETTING_TEXT, FIELD(keep),
     .high = TEXT_PATH_SIZE - 1, .placeholder = "FOLDER"},
    {"gradescope", "Write the results to this file, as Gradescope reads them", SETTING_TEXT,
     FIELD(gradescope), .high = TEXT_PATH_SIZE - 1, .placeholder = "RESULTS"},
    {0}};
static const struct option_group check_options = {"Checking a program", check_settings};

static bool read_task(const char *word, enum task *task, struct error *error)
{
    const struct setting setting = {"task", "", SETTING_CHOICE, .choices = task_words};
    if (!word)
        return FAIL(error, "which task? It is wave, path, cheapest or agents");
    return setting_parse(&setting, task, word, error) || FAIL_WITHIN(error, "the task: ");
}

/* Builds a blank room with the options applied, as the template for the generated rooms. */
static bool make_model(const struct arguments *arguments, struct room *model, struct error *error)
{
    static const char *const for_files[] = {"from", "to", "scen", "n"};
    *model = room_blank();
    for (int i = 0; i < COUNT_OF(for_files); i++)
        if (arguments_have(arguments, for_files[i]))
            return FAIL(error, "%s%s needs a room", for_files[i][1] ? "--" : "-", for_files[i]);
    if (!cli_adjust_room(arguments, model, error))
        return false;
    if (arguments_have(arguments, "moves"))
        model->crowd.moves = model->rules.moves;
    return true;
}

static bool print_starter(const struct arguments *arguments, enum language language,
                          struct error *error)
{
    struct assignment assignment = {.task = TASK_WAVE};
    struct room model;
    char options[256] = "";
    if ((arguments->operands.count > 0 &&
         !read_task(arguments->operands.items[0], &assignment.task, error)) ||
        !make_model(arguments, &model, error))
        return false;
    for (int i = 0; i < arguments->options.count; i++) {
        const struct given_option *option = &arguments->options.items[i];
        if (!text_equal(option->setting->name, "starter") && option->setting->kind != SETTING_TEXT)
            TEXT_APPEND(options, " --%s=%s", option->setting->name, option->value);
    }
    starter_write(&assignment, &model, language, options, stdout);
    return true;
}

static bool add_bank(struct test_run *test_run, const struct arguments *arguments,
                     struct error *error)
{
    enum task task = test_run->assignment->task;
    struct room model;
    bool added = make_model(arguments, &model, error);
    for (int i = 0; added && i < bank_count(task); i++) {
        rooms_t rooms = {0};
        added = bank_make(task, i, &model, &rooms, error) &&
                test_run_add(test_run, rooms.items[0].title, &rooms, error);
        rooms_free(&rooms);
    }
    return added;
}

static bool have_same_rules(const struct test_case *one, const struct test_case *other)
{
    struct rules ones = assignment_rules(one->assignment, &one->room);
    struct rules others = assignment_rules(one->assignment, &other->room);
    return ones.moves == others.moves && ones.inflate == others.inflate &&
           (ones.moves == MOVES_4 || ones.corners == others.corners) &&
           (ones.inflate == 0 || ones.border == others.border) &&
           text_equal(notation_explain(one->room.notation).text,
                      notation_explain(other->room.notation).text) &&
           (one->assignment->task != TASK_WAVE ||
            one->room.notation.goal == other->room.notation.goal);
}

static bool add_file(struct test_run *test_run, const struct arguments *arguments, const char *path,
                     struct error *error)
{
    rooms_t rooms = {0};
    struct import import = {0};
    char name[TEXT_PATH_SIZE];
    if (!ARRAY_PUSH(&rooms, room_blank()))
        return FAIL_NO_MEMORY(error);
    text_change_ending(text_file_name(path), "", name);
    bool added = cli_import(arguments, path, &rooms.items[0], &import, error) &&
                 test_run_add(test_run, name, &rooms, error);
    rooms_free(&rooms);
    if (added && !have_same_rules(test_run->tests.items[0].test_case,
                                  ARRAY_LAST(&test_run->tests).test_case))
        cli_note("%s has other rules than the first room, and a program is not told the rules; "
                 "options such as --moves set them for all",
                 path);
    return added;
}

static bool add_rooms(struct test_run *test_run, const struct arguments *arguments,
                      const char *path, struct error *error)
{
    char folder[TEXT_PATH_SIZE];
    folder_t listing = {0};
    int before = test_run->tests.count;
    if (!is_folder(path))
        return add_file(test_run, arguments, path, error);
    TEXT_FORMAT(folder, "%s%s", path, text_ends_with(path, "/") ? "" : "/");
    bool added = folder_list(&listing, folder, "", error);
    for (int i = 0; added && i < listing.count; i++) {
        char file[TEXT_PATH_SIZE];
        folder_join(folder, listing.items[i].name, file);
        added = !text_ends_with(file, ".room") || add_file(test_run, arguments, file, error);
    }
    ARRAY_FREE(&listing);
    return added &&
           (test_run->tests.count > before || FAIL(error, "%s holds no .room files", path));
}

static bool check_output(const struct arguments *arguments, const char *path, struct error *error)
{
    for (int i = 0; i < arguments->operands.count; i++) {
        char folder[TEXT_PATH_SIZE];
        text_path_beside(path, ".", folder);
        if (is_same_file(arguments->operands.items[i], path) ||
            (is_same_file(arguments->operands.items[i], folder) && has_contents(path)))
            return FAIL(error, "%s is an input, and will not be replaced", path);
    }
    return make_folders_for(path, 0777, error);
}

static bool keep_rooms(const struct test_run *test_run, const struct arguments *arguments,
                       const char *folder, struct error *error)
{
    for (int i = 0; i < test_run->defects.count; i++) {
        const struct defect *defect = &test_run->defects.items[i];
        struct room room = defect->smallest->room;
        struct save_mode save_mode = {.keeps_old = true};
        struct message words;
        char path[TEXT_PATH_SIZE];
        defect_describe(defect, &words);
        TEXT_FORMAT(room.note, "%s", words.text);
        TEXT_FORMAT(path, "%s/%s.room", folder, test_run->tests.items[defect->first_test].name);
        struct map_output output = map_output_for(&room, path, 0);
        if (!check_output(arguments, path, error) || !map_output_save(&output, &save_mode, error))
            return false;
        cli_note_kept(&save_mode);
        cli_note("saved %s", path);
    }
    return true;
}

static bool run_tests(struct test_run *test_run, const struct arguments *rooms,
                      const struct request *request, struct error *error)
{
    bool added = rooms->operands.count > 0 || add_bank(test_run, rooms, error);
    for (int i = 0; added && i < rooms->operands.count; i++)
        added = add_rooms(test_run, rooms, rooms->operands.items[i], error);
    if (!added || (request->gradescope[0] && !check_output(rooms, request->gradescope, error)))
        return false;
    for (int i = 0; i < test_run->tests.count; i++) {
        if (!test_run_perform(test_run, i, error))
            return false;
        if (!request->json)
            check_print_test(test_run, i);
    }
    if (!test_run_diagnose(test_run, error))
        return false;
    if (!request->json)
        check_print_findings(test_run);
    return (!request->json || check_write_json(test_run, stdout, error)) &&
           (!request->gradescope[0] ||
            safe_save(request->gradescope, check_write_gradescope, test_run,
                      &(struct save_mode){.takes_streams = true}, error)) &&
           (!request->keep[0] || keep_rooms(test_run, rooms, request->keep, error));
}

static enum exit_status watch(const struct assignment *assignment, struct arguments rooms,
                              const struct request *request, struct error *error)
{
    const char *usual_rooms[] = {"first-steps", "first-steps", "swamp", "junction"};
    if (request->json || request->keep[0] || request->gradescope[0])
        return REFUSE(error, "--watch goes without --json, --keep and --gradescope");
    if (rooms.operands.count == 0) {
        rooms.operands.items = &usual_rooms[assignment->task];
        rooms.operands.count = 1;
    }
    const struct mode_kind *kind =
        assignment->task == TASK_AGENTS ? &watch_agents_mode : &watch_mode;
    return cli_watch(&rooms, (struct home_mode){kind, assignment}, error);
}

static enum exit_status check(const struct arguments *arguments, struct error *error)
{
    struct request request = {0};
    struct assignment assignment = {0};
    struct arguments rooms;
    if (!arguments_apply(arguments, &check_options, &request, error) ||
        !arguments_apply(arguments, &json_option, &request.json, error))
        return EXIT_BAD_INPUT;
    if (arguments_have(arguments, "algo"))
        return REFUSE(error, "check takes no --algo: the task says what is asked");
    if (arguments_have(arguments, "starter"))
        return print_starter(arguments, request.starter, error) ? EXIT_OK : EXIT_BAD_INPUT;
    if (!cli_take_program(arguments, &assignment.program, &rooms, error) ||
        !read_task(rooms.operands.count > 0 ? rooms.operands.items[0] : NULL, &assignment.task,
                   error))
        return EXIT_BAD_INPUT;
    if (request.optimal && assignment.task != TASK_AGENTS)
        return REFUSE(error, "--optimal is for the task agents");
    assignment.wants_optimal = request.optimal;
    rooms.operands.items++;
    rooms.operands.count--;
    if (request.watch)
        return watch(&assignment, rooms, &request, error);

    struct test_run test_run = {.assignment = &assignment};
    enum exit_status status = !run_tests(&test_run, &rooms, &request, error) ? EXIT_BAD_INPUT
                              : test_run.passed < test_run.tests.count       ? EXIT_NO_PATH
                                                                             : EXIT_OK;
    test_run_free(&test_run);
    return status;
}

const struct subcommand check_subcommand = {
    .name = "check",
    .operands = "TASK [ROOM]...",
    .brief = "check a student's program",
    .summary = "Run a program in a set of rooms, and say what is wrong with it. The task is wave, "
               "path, cheapest or agents",
    .example = "check path --moves 4 -- python3 planner.py",
    .options = {&check_options, &program_options, &json_option, MAP_OPTIONS, &end_options,
                &notation_options, &seed_option, &roster_options, &display_options, &config_option},
    .own = {&check_options, &program_options, &json_option},
    .run = check,
};
