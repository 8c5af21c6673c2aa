#include "fuzz/targets.h"

#include <ctype.h>
#include <string.h>

#include "agents/audit.h"
#include "editor/commands/command.h"
#include "editor/input/input.h"
#include "editor/screen/screen.h"
#include "files/map_file.h"
#include "files/room_format.h"
#include "formats/mapf/moving_ai.h"
#include "formats/plans/plan_terms.h"
#include "search/algorithm.h"
#include "search/room_settings.h"
#include "teach/class/class.h"
#include "teach/class/roll.h"
#include "teach/marker.h"
#include "term/keyboard.h"

#define INSIST(condition)                                                                          \
    ((condition) ? (void)0 : (fprintf(stderr, "not true: %s\n", #condition), abort()))

static void put_file(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "w");
    INSIST(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void fuzz_prepare(void)
{
    static const char map[] = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@W.\n.....\n";
    static const char image[] = "P2 2 2 255 0 205 254 100\n";
    static const char plan[] = "0:(0,0),(1,0),\n1:(1,0),(0,0),\n2:(9,9),(0,1),\n";
    put_file("a.map", map, sizeof map - 1);
    put_file("a.pgm", image, sizeof image - 1);
    put_file("a.plan", plan, sizeof plan - 1);
}

static struct room small_room(void)
{
    struct room room;
    INSIST(map_load(&room, "a.map", &(struct error){0}));
    return room;
}

/* Whatever is read can be saved as a .room, and that reads back the same. */
static void check_round_trip(const struct room *room)
{
    struct room again;
    FILE *file = fopen("again", "w");
    INSIST(file);
    room_write(room, file);
    INSIST(fclose(file) == 0 && map_load(&again, "again", &(struct error){0}));
    INSIST(grid_equal(&room->grid, &again.grid) && room_details_equal(room, &again));
    room_free(&again);
}

static void fuzz_map(const char *bytes, size_t size)
{
    enum {
        MOST_CELLS = 1 << 14
    };
    put_file("input", bytes, size);
    int formats = 1;
    while (map_formats[formats])
        formats++;
    const struct import ways[] = {{.forced_format = 0},
                                  {.forced_format = (int)size % formats, .invert = size % 3 == 0},
                                  {.symbol_map = "wall=*,start=7,goal=é,unknown=,"},
                                  {.symbol_map = "floor=0.5,other=wall"}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct import import = ways[i];
        struct room room;
        struct error error = {0};
        if (!map_import(&room, "input", &import, &error))
            INSIST(error.text[0] && !room.grid.cells);
        else if (grid_size(&room.grid) <= MOST_CELLS)
            check_round_trip(&room);
        room_free(&room);
    }
    /* If the input is a ROS map, a save over it must read back. */
    struct room room = small_room();
    struct room again = room_blank();
    struct error error;
    put_file("over.yaml", bytes, size);
    if (map_save(&room, "over.yaml", &error) && map_format_of("over.yaml")->saves_in_place)
        INSIST(map_load(&again, "over.yaml", &error) &&
               grid_size(&again.grid) == grid_size(&room.grid));
    room_free(&room);
    room_free(&again);
}

static void fuzz_scenario(const char *bytes, size_t size)
{
    struct room room = small_room();
    struct error error = {0};
    put_file("input", bytes, size);
    if (scenario_load_agents(&room, "input", (int)(size % 3), &error))
        check_round_trip(&room);
    else
        INSIST(error.text[0]);
    room_free(&room);
    struct import import = {0};
    INSIST(setting_parse(setting_find(import_settings, "format"), &import, "scen", &error));
    map_import(&room, "input", &import, &error);
    room_free(&room);
}

static void fuzz_plan(const char *bytes, size_t size)
{
    struct room room = small_room();
    struct plan plan = {0};
    struct error error = {0};
    findings_t findings = {0};
    put_file("input", bytes, size);
    room.crowd.moves = size % 2 ? MOVES_4 : MOVES_8;
    INSIST(plan_load(&plan, "input", &room, &error) && plan_set_terms(&plan, &room, &error)
               ? audit_solution(&plan.solution, &room, 100, &findings)
               : error.text[0]);
    ARRAY_FREE(&findings);
    plan_free(&plan);
    room_free(&room);
}

static void fuzz_answer(const char *bytes, size_t size)
{
    struct room room = small_room();
    struct answer answer;
    struct verdict verdict;
    struct error error;
    class_t class = {0};
    room.start = (struct point){0, 0};
    room.goal = (struct point){4, 0};
    room.notation.y_axis = size % 2 ? Y_UP : Y_DOWN;
    put_file("input", bytes, size);
    room.rules.algorithm = algorithm_row(size % 3 ? "wave" : "astar");
    if (answer_load(&answer, "input", USUAL_NOTATION, &error) &&
        marker_mark(&room, &answer, &verdict, NULL, &error))
        INSIST(verdict.marks >= 0 && verdict.marks <= verdict.out_of);
    struct roll roll = {"input", .encoding = size % 2 ? "" : "cp1252"};
    if (roll_load(&roll, &error) && class_enrol(&class, &roll, &error))
        INSIST(class_find_name(&class, class.items[0].slug).has[0]);
    roll_free(&roll);
    class_free(&class);
    answer_free(&answer);
    room_free(&room);
}

/* Commands must not name files outside the scratch folder, nor sizes and ticks that take long. */
static bool is_tame(const char *bytes, size_t size)
{
    for (size_t i = 0, digits = 0; i < size; i++) {
        bool is_fraction = bytes[i] == '/' && i > 1 && bytes[i - 1] == '1' && bytes[i - 2] == ' ';
        digits = isdigit((unsigned char)bytes[i]) ? digits + 1 : 0;
        bool may_be_slow =
            digits > 2 && digits < 9 && (i + 1 == size || !isdigit((unsigned char)bytes[i + 1]));
        if ((bytes[i] == '/' && !is_fraction) || bytes[i] == '~' || bytes[i] == '\0' || may_be_slow)
            return false;
    }
    return true;
}

static struct editor *open_editor(size_t size)
{
    struct editor *editor = malloc(sizeof *editor);
    INSIST(editor);
    INSIST(editor_init(editor, &(struct error){0}));
    editor->screen_size = size % 2 ? (struct point){80, 24} : (struct point){40, 12};
    editor->abilities = (struct theme){.colours = 256, .unicode = true};
    INSIST(editor_open(editor, "bay", &(struct error){0}));
    return editor;
}

static void draw(struct editor *editor)
{
    enum {
        MOST_WORK = 40
    };
    struct canvas canvas = {0};
    struct mode *mode = editor_mode(editor);
    for (int work = 0; work < MOST_WORK && mode_work(mode);)
        work++;
    editor_mode(editor);
    INSIST(canvas_reset(&canvas, editor->screen_size.x, editor->screen_size.y));
    screen_draw(editor, &canvas, NULL);
    canvas_free(&canvas);
}

static void close_editor(struct editor *editor)
{
    editor_free(editor);
    free(editor);
}

static void fuzz_lesson(const char *bytes, size_t size)
{
    if (!is_tame(bytes, size))
        return;
    struct editor *editor = open_editor(size);
    struct error error = {0};
    put_file("input", bytes, size);
    INSIST(lesson_begin(editor, (const char *[]){"input"}, 1, &error) || error.text[0]);
    if (lesson_is_on(&editor->lesson))
        INSIST(lesson_show(editor, (int)size % 4, &error));
    draw(editor);
    close_editor(editor);
}

static void fuzz_commands(const char *bytes, size_t size)
{
    char *text = is_tame(bytes, size) ? strndup(bytes, size) : NULL;
    char *rest = NULL;
    if (!text)
        return;
    struct editor *editor = open_editor(size);
    for (const char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        editor->modes.fleet_limits = (struct fleet_limits){.threads = 1, .megabytes = 1};
        prompt_begin(&editor->prompt, line);
        editor->focus = FOCUS_PROMPT;
        editor_handle(editor, &(struct event){.kind = EVENT_KEY, .key = "Enter"});
        draw(editor);
    }
    close_editor(editor);
    free(text);
}

static void check_event(void *context, const struct event *event)
{
    (void)context;
    INSIST(event->kind != EVENT_KEY ||
           (event->key[0] && memchr(event->key, '\0', sizeof event->key)));
    INSIST(event->at.x >= 0 && event->at.y >= 0);
}

/* A byte of 255 stands for a pause. */
static void fuzz_keys(const char *bytes, size_t size)
{
    static const char *const terms[] = {"xterm-256color", "linux", "vt100"};
    struct keyboard *keyboard = keyboard_new(terms[size % COUNT_OF(terms)]);
    INSIST(keyboard);
    for (size_t i = 0; i < size; i++) {
        keyboard_feed(keyboard, &bytes[i], 1, check_event, NULL);
        if (bytes[i] == '\xFF')
            keyboard_flush(keyboard, check_event, NULL);
    }
    keyboard_flush(keyboard, check_event, NULL);
    INSIST(!keyboard_is_waiting(keyboard));
    keyboard_free(keyboard);
}

const struct fuzz_target fuzz_targets[] = {
    {"map", fuzz_map},       {"scenario", fuzz_scenario},
    {"plan", fuzz_plan},     {"answer", fuzz_answer},
    {"lesson", fuzz_lesson}, {"commands", fuzz_commands},
    {"keys", fuzz_keys},     {0},
};
