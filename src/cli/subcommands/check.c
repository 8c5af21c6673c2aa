/* wavefront check: runs a student's program in a set of rooms, and judges its answers. */
#include "base/folder.h"
#include "cli/check_report.h"
#include "cli/cli.h"
#include "files/map_save.h"
#include "files/shipped.h"
#include "search/algorithm.h"
#include "teach/check/assignment.h"
#include "teach/check/bank.h"
#include "teach/check/starter.h"
#include "teach/watch/watch.h"

struct request {
    bool optimal, watch, json;
    int starter;
    char function[TEXT_PATH_SIZE], keep[TEXT_PATH_SIZE], gradescope[TEXT_PATH_SIZE];
};

#define FIELD(name) offsetof(struct request, name)

static const struct setting check_settings[] = {
    {"starter", "Print a short program that reads the room, and leaves the planning to you",
     SETTING_CHOICE, FIELD(starter), .choice = starter_language},
    {"function", "Check a Python function in a file or a notebook, such as planner.py:bfs",
     SETTING_TEXT, FIELD(function), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE:NAME"},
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

static bool read_algorithm(const struct arguments *arguments, struct assignment *assignment,
                           struct error *error)
{
    struct room asked = room_blank();
    if (!arguments_have(arguments, "algo"))
        return true;
    if (!arguments_apply(arguments, &room_options, &asked, error))
        return false;
    const struct algorithm *algorithm = algorithm_at(asked.rules.algorithm);
    assignment->algorithm = asked.rules.algorithm;
    if (!algorithm->examination)
        return FAIL(error,
                    "check knows the order of astar, dijkstra, greedy, bfs and dfs, and not of %s",
                    algorithm->name);
    return assignment->task == TASK_PATH ||
           (assignment->task == TASK_CHEAPEST && algorithm->uses_terrain) ||
           FAIL(error, "--algo %s is for the task path%s", algorithm->name,
                algorithm->uses_terrain ? " or cheapest" : "");
}

/* The command that calls a student's function, and the texts that its words point to. */
struct function_call {
    char *words[8];
    char python[16], options[8], task[16];
    ARRAY(char) caller;
};

static bool make_call(struct function_call *call, char *function, enum task task,
                      struct error *error)
{
    const struct shipped_file *caller = shipped_find(shipped_programs, "call_function.py");
    char *colon = strrchr(function, ':');
    if (!colon || !colon[1])
        return FAIL(error, "--function: expected a file and a name, such as planner.py:bfs");
    *colon = '\0';
    if (!has_contents(function))
        return FAIL(error, "--function: %s is missing or empty", function);
    if (task == TASK_AGENTS)
        return FAIL(error, "--function is for the tasks wave, path and cheapest");
    *call = (struct function_call){{0}, "python3", "-Bc", "", {0}};
    if (!ARRAY_RESERVE(&call->caller, (int)caller->size + 1))
        return FAIL_NO_MEMORY(error);
    text_format(call->caller.items, caller->size + 1, "%.*s", (int)caller->size, caller->bytes);
    TEXT_FORMAT(call->task, "%s", task_words[task]);
    char *words[] = {call->python, call->options, call->caller.items,
                     function,     colon + 1,     call->task};
    memcpy(call->words, words, sizeof words);
    return true;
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

static bool print_starter(const struct arguments *arguments, int language, struct error *error)
{
    struct assignment assignment = {.task = TASK_WAVE};
    struct room model;
    char options[256] = "";
    if ((arguments->operands.count > 0 &&
         !read_task(arguments->operands.items[0], &assignment.task, error)) ||
        !read_algorithm(arguments, &assignment, error) || !make_model(arguments, &model, error))
        return false;
    for (int i = 0; i < arguments->options.count; i++) {
        const struct given_option *option = &arguments->options.items[i];
        bool is_rule = option->setting->kind != SETTING_TEXT || option->setting->check;
        if (!text_equal(option->setting->name, "starter") && is_rule && !strchr(option->value, ' '))
            TEXT_APPEND(options, " --%s=%s", option->setting->name, option->value);
    }
    return starter_write(&assignment, &model, language, options, stdout, error);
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
                 cli_refuse_arm(&rooms.items[0], error) &&
                 test_run_add(test_run, name, &rooms, error);
    rooms_free(&rooms);
    if (added && !have_same_rules(test_run->tests.items[0].test_case,
                                  ARRAY_LAST(&test_run->tests).test_case))
        return FAIL(error,
                    "%s has other rules than the first room, and a program is not told the rules; "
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

static enum exit_status judge(const struct assignment *assignment, const struct arguments *rooms,
                              const struct request *request, struct error *error)
{
    struct test_run test_run = {.assignment = assignment};
    enum exit_status status = !run_tests(&test_run, rooms, request, error) ? EXIT_BAD_INPUT
                              : test_run.passed < test_run.tests.count     ? EXIT_NO_PATH
                                                                           : EXIT_OK;
    if (status == EXIT_NO_PATH && request->function[0] &&
        !test_run.tests.items[0].test_case->room.notation.row_first)
        cli_note(
            "the function was given cells as (x, y); if it takes (row, column), add --row-first");
    test_run_free(&test_run);
    return status;
}

static bool read_assignment(const struct arguments *arguments, struct request *request,
                            struct function_call *call, struct assignment *assignment,
                            struct arguments *rooms, struct error *error)
{
    *rooms = *arguments;
    if (request->function[0] && arguments->command)
        return FAIL(error, "give --function or a command after --, not both");
    if (!(request->function[0]
              ? cli_take_limits(arguments, call->words, &assignment->program, error)
              : cli_take_program(arguments, &assignment->program, rooms, error)) ||
        !read_task(rooms->operands.count > 0 ? rooms->operands.items[0] : NULL, &assignment->task,
                   error))
        return false;
    if (request->optimal && assignment->task != TASK_AGENTS)
        return FAIL(error, "--optimal is for the task agents");
    assignment->wants_optimal = request->optimal;
    rooms->operands.items++;
    rooms->operands.count--;
    return read_algorithm(arguments, assignment, error) &&
           (!request->function[0] || make_call(call, request->function, assignment->task, error));
}

static enum exit_status check(const struct arguments *arguments, struct error *error)
{
    struct request request = {0};
    struct assignment assignment = {0};
    struct function_call call = {0};
    struct arguments rooms;
    if (!arguments_apply(arguments, &check_options, &request, error) ||
        !arguments_apply(arguments, &json_option, &request.json, error))
        return EXIT_BAD_INPUT;
    if (arguments_have(arguments, "starter"))
        return print_starter(arguments, request.starter, error) ? EXIT_OK : EXIT_BAD_INPUT;
    enum exit_status status =
        !read_assignment(arguments, &request, &call, &assignment, &rooms, error) ? EXIT_BAD_INPUT
        : request.watch ? watch(&assignment, rooms, &request, error)
                        : judge(&assignment, &rooms, &request, error);
    ARRAY_FREE(&call.caller);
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
    .also = "moves algo row-first seed",
    .run = check,
};
