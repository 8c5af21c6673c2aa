/* A monkey at the editor: whatever it does, the room stays sound and the screen can be drawn. */
#include "support/test.h"

#include "agents/roster.h"
#include "base/utf8.h"
#include "editor/commands/command.h"
#include "editor/input/input.h"
#include "editor/screen/screen.h"
#include "files/shipped.h"
#include "search/room_settings.h"
#include "support/editor.h"
#include "support/files.h"

enum {
    EVENTS = 100000,
    LARGEST_ROOM = 4000, /* cells; a larger one would only slow the monkey down */
};

static struct rng rng = {41};
static int events;

#define ANY(array) ((array)[rng_below(&rng, COUNT_OF(array))])

/* It must not save or open anything outside its scratch folder. */
static bool would_leave_home(const struct event *event)
{
    return (editor.focus == FOCUS_PROMPT && event_is_key(event, "Enter") &&
            strpbrk(editor.prompt.line, "/~")) ||
           (editor.focus == FOCUS_PICKER && strpbrk(editor.picker.folder, "./"));
}

static void send(struct event event)
{
    editor.modes.fleet_limits = (struct fleet_limits){.threads = 1, .megabytes = 1};
    editor_handle(&editor, would_leave_home(&event)
                               ? &(struct event){.kind = EVENT_KEY, .key = "Esc"}
                               : &event);
    editor.request = REQUEST_NONE;
    /* The solver's thread would otherwise make each run a different one. */
    while (status().work == WORK_IN_LONG_JOB)
        finish_work();
    events++;
}

static void send_key(const char *key, bool pasted)
{
    struct event event = {.kind = EVENT_KEY, .pasted = pasted};
    TEXT_FORMAT(event.key, "%s",
                text_equal(key, " ")    ? "Space"
                : text_equal(key, "\n") ? "Enter"
                                        : key);
    send(event);
}

static void send_text(const char *text, bool pasted)
{
    while (*text) {
        char key[UTF8_SIZE];
        utf8_encode(utf8_next(&text), key);
        send_key(key, pasted);
    }
}

static void press_any_key(void)
{
    static const char *const names[] = {
        "Up",     "Down",  "Left",  "Right",     "Up",         "Down",   "Left",   "Right",
        "Enter",  "Enter", "Enter", "Esc",       "Esc",        "Space",  "Tab",    "Home",
        "End",    "PgUp",  "PgDn",  "Backspace", "Del",        "Ctrl-R", "Ctrl-S", "Ctrl-C",
        "Ctrl-W", "F1",    "F2",    "Ctrl-U",    "Shift-Left", "é",      "漢"};
    send_key(rng_percent(&rng, 40) ? ANY(names) : (char[]){(char)rng_between(&rng, '!', '~'), '\0'},
             false);
}

static void use_the_mouse(void)
{
    static const enum event_kind kinds[] = {EVENT_PRESS,    EVENT_PRESS,     EVENT_DRAG,
                                            EVENT_DRAG,     EVENT_DRAG,      EVENT_RELEASE,
                                            EVENT_WHEEL_UP, EVENT_WHEEL_DOWN};
    struct event event = {ANY(kinds), .at.y = 0};
    event.button = (enum button)rng_below(&rng, 3);
    event.at.x = rng_below(&rng, editor.screen_size.x + 2);
    event.at.y = rng_below(&rng, editor.screen_size.y + 2);
    send(event);
}

/* Random keys would seldom spell these, and each leads into a mode of its own. */
static const char *const telling_commands[] = {"lesson! agents",
                                               "lesson! walker",
                                               "lesson off",
                                               "lesson! tour",
                                               "best",
                                               "compare",
                                               "cycle practice",
                                               "cycle algo",
                                               "cycle fine",
                                               "via",
                                               "block",
                                               "fill",
                                               "stamp",
                                               "select all\n:grab",
                                               "cycle pen",
                                               "brush 5",
                                               "brush wall",
                                               "cycle symmetry",
                                               "new! 1x1",
                                               "new! 70x2",
                                               "resize 2x40",
                                               "generate caves 50x40",
                                               "scatter 5",
                                               "replay plan",
                                               "open! map.yaml",
                                               "w copy.csv",
                                               "w copy.room",
                                               "set ascii",
                                               "set colors 8",
                                               "set colors auto",
                                               "set theme print",
                                               "set y-axis up",
                                               "set inflate 1",
                                               "compare off",
                                               "despeckle 9",
                                               "close-gaps 2",
                                               "resample 0.15",
                                               "radius 0.1",
                                               "via none",
                                               "via none",
                                               "set smooth",
                                               "set smooth off",
                                               "set smooth off",
                                               "compare depth=2 depth=9",
                                               "invert",
                                               "open! odd.csv",
                                               "recover",
                                               "bind F1 best",
                                               "set title 漢字漢字",
                                               "radius 0.1",
                                               "crop",
                                               "insert row 2",
                                               "delete column",
                                               "shift up",
                                               "resize left 2",
                                               "set rulers metres",
                                               "help wall",
                                               "select all",
                                               "w map.pgm",
                                               "example! junction\n:cbs",
                                               "example! bay\n:compare depth=2 depth=6",
                                               "set algo astar",
                                               "set algo explorer",
                                               "set algo bug2",
                                               "set algo potential",
                                               "set algo brushfire",
                                               "set weight 2",
                                               "set leave",
                                               "example! exam\n:practice"};

static void type_any_command(void)
{
    int room = 0;
    while (shipped_rooms[room + 1].name && rng_percent(&rng, 92))
        room++;
    char line[64];
    if (rng_percent(&rng, 30))
        TEXT_FORMAT(line, ":example! %s\n", shipped_rooms[room].name);
    else
        TEXT_FORMAT(line, ":%s\n", ANY(telling_commands));
    send_key("Esc", false);
    send_text(line, false);
}

static void resize(void)
{
    static const struct point sizes[] = {{1, 1},   {20, 7},  {21, 8}, {80, 24},
                                         {80, 24}, {120, 3}, {2, 50}, {130, 40}};
    editor.screen_size = ANY(sizes);
    if (rng_percent(&rng, 50)) {
        editor.screen_size.x = rng_between(&rng, 1, 90);
        editor.screen_size.y = rng_between(&rng, 1, 30);
    }
    events++;
}

static void phase(void)
{
    int choice = rng_below(&rng, 1000);
    if (choice < 680) {
        press_any_key();
    } else if (choice < 960) {
        use_the_mouse();
    } else if (choice < 985) {
        resize();
    } else if (choice < 998) {
        type_any_command();
    } else {
        send_text(rng_percent(&rng, 50) ? "S#.\n..E\n" : "\033]0;x\a 1", true);
        send((struct event){.kind = EVENT_PASTE_END});
    }
}

static void check_room(void)
{
    const struct room *room = &editor.document.room;
    struct error fault = {0};
    bool sound =
        grid_check_inside(&room->grid, USUAL_NOTATION, editor.cursor, "the cursor", &fault) &&
        (!point_is_placed(room->start) ||
         grid_check_standing(&room->grid, USUAL_NOTATION, room->start, "A", &fault)) &&
        (!point_is_placed(room->goal) ||
         grid_check_standing(&room->grid, USUAL_NOTATION, room->goal, "B", &fault));
    for (int i = 0; sound && i < room->agents.count; i++)
        sound = roster_check_task(room, room->agents.items[i], i, i, &fault);
    if (!sound)
        STOP("after %d events: %s", events, fault.text);
}

static void pass_time_and_draw(struct canvas *canvas)
{
    enum {
        MOST_WORK = 12
    };
    pass_time(rng_fraction(&rng));
    editor_mode(&editor);
    for (int work = 0; work < MOST_WORK && work_a_little();)
        work++;
    editor_mode(&editor);
    REQUIRE(canvas_reset(canvas, editor.screen_size.x, editor.screen_size.y));
    screen_draw(&editor, canvas, NULL);
}

static void leave_work_behind(void)
{
    press("Esc Esc");
    enter("resize 7x7");
    REQUIRE(recovery_flush(&editor.recovery, &editor.document, &(struct error){0}));
    recovery_end(&editor.recovery, true);
}

/* Tells the three questions apart, from 0. */
static int question_number(void)
{
    if (editor.focus != FOCUS_QUESTION || text_equal(editor.question.title, "Unsaved work"))
        return 0;
    return text_equal(editor.question.title, "Replace a file") ? 1 : 2;
}

TEST(a_hundred_thousand_random_events_break_nothing)
{
    struct canvas canvas = {0};
    unsigned foci = 0;
    unsigned tools = 0;
    unsigned kinds = 0;
    bool has_seen_lesson = false;
    bool has_seen_replay = false;
    bool has_seen_solver = false;
    write_file("plan", "0:(0,0),(1,0),\n1:(1,0),(0,0),\n2:(70,-3),(0,1),\n");
    write_file("map.yaml", "image: map.pgm\nresolution: 0.1\n");
    write_file("odd.csv", "7,0,1\n9,9,8\n");
    write_file("map.pgm", "P2 3 2 255 0 205 254 254 254 254");
    open_map("sample");
    leave_work_behind();
    while (events < EVENTS) {
        phase();
        if (grid_size(&editor.document.room.grid) > LARGEST_ROOM)
            command_do(&editor, "example! sample");
        check_room();
        /* As in the real loop, several events may come between two pictures. */
        if (rng_percent(&rng, 25))
            pass_time_and_draw(&canvas);
        foci |= 1U << (editor.focus + question_number());
        tools |= 1U << editor.tool.kind;
        unsigned kind = 1;
        for (const struct mode *mode = editor.modes.first; mode != editor_shown(&editor);
             mode = mode->next)
            kind <<= 1;
        kinds |= kind;
        has_seen_lesson |= lesson_is_on(&editor.lesson);
        has_seen_replay |= outline().solution && !outline().plot;
        has_seen_solver |= outline().solution && outline().plot;
    }
    canvas_free(&canvas);
    assert_int_equal(foci, (2U << (FOCUS_QUESTION + 2)) - 1);
    assert_int_equal(tools, (2U << TOOL_AGENT) - 1);
    /* No event may start a program, so the modes that watch one are never on, and all others are.
     */
    for (const struct mode *mode = editor.modes.first; mode; mode = mode->next, kinds >>= 1)
        if ((kinds & 1) ==
            (mode->kind->commands && text_equal(mode->kind->commands->name, "rerun")))
            STOP("'%s' was %s", mode_outline(mode).subject, kinds & 1 ? "on" : "never on");
    assert_true(has_seen_lesson && has_seen_replay && has_seen_solver);
}

static const char *const editing_commands[] = {"insert column 2",
                                               "insert row",
                                               "delete column",
                                               "delete row 2",
                                               "flip horizontal",
                                               "flip vertical",
                                               "rotate right",
                                               "rotate left",
                                               "crop",
                                               "shift left",
                                               "shift down 2",
                                               "resize all 1",
                                               "resize 14x9 top left",
                                               "resize left -1",
                                               "tile 1",
                                               "tile 0x2",
                                               "scatter 2",
                                               "set resolution 0.1",
                                               "via",
                                               "via",
                                               "despeckle! 2",
                                               "close-gaps!",
                                               "despeckle",
                                               "invert",
                                               "remove"};
static const char *const editing_keys[] = {"Up",
                                           "Down",
                                           "Left",
                                           "Right",
                                           "Shift-Left",
                                           "Shift-Down",
                                           "Shift-Up",
                                           "Shift-Right",
                                           "v",
                                           "v",
                                           "v",
                                           "y",
                                           "p",
                                           "<stamp>",
                                           "<grab>",
                                           "<grab>",
                                           "Enter",
                                           "Enter",
                                           "Esc",
                                           "x",
                                           "d",
                                           "e",
                                           "r",
                                           "<block>",
                                           "l",
                                           "<fill>",
                                           "<repeat>",
                                           "<cycle symmetry>",
                                           "<cycle transparent>",
                                           "<brush unknown>",
                                           "<brush wall>",
                                           "<brush 5>",
                                           "a",
                                           "b",
                                           "g",
                                           "u",
                                           "Ctrl-R",
                                           "<cycle pen>",
                                           "<cycle pen back>",
                                           "Del",
                                           "<rotate right>",
                                           "<flip horizontal>",
                                           "m",
                                           "Backspace"};

static void edit_at_random(void)
{
    int choice = rng_below(&rng, 100);
    if (choice < 10)
        command_do(&editor, "%s", ANY(editing_commands));
    else if (choice < 25)
        use_the_mouse();
    else
        press(ANY(editing_keys));
    /* A click on a hint may have opened something. */
    editor.focus = FOCUS_BOARD;
}

static void assert_room_is(const struct room *expected)
{
    const struct room *room = &editor.document.room;
    REQUIRE(grid_equal(&room->grid, &expected->grid));
    REQUIRE(room_details_equal(room, expected));
    assert_memory_equal(&room->world, &expected->world, sizeof room->world);
}

static struct room snapshot(void)
{
    const struct room *room = &editor.document.room;
    struct room copy;
    REQUIRE(room_copy_details(&copy, room));
    REQUIRE(grid_init_from(&copy.grid, &room->grid, room->grid.width, room->grid.height,
                           &(struct error){0}));
    return copy;
}

TEST(undoing_everything_restores_the_room_exactly)
{
    static const char *const rooms[] = {"sample", "swamp", "doorway", "crossing", "arm"};
    struct canvas canvas = {0};
    int steps = 0;
    open_map("sample");
    for (int round = 0; round < 60; round++) {
        command_do(&editor, "example! %s", ANY(rooms));
        struct room first = snapshot();
        for (int edit = 0; edit < 300; edit++) {
            edit_at_random();
            check_room();
            if (rng_percent(&rng, 5))
                pass_time_and_draw(&canvas);
        }
        press("Esc");
        enter("redo 9999");
        struct room last = snapshot();
        steps += editor.document.applied;
        enter("undo 9999");
        assert_room_is(&first);
        enter("redo 9999");
        assert_room_is(&last);
        room_free(&first);
        room_free(&last);
    }
    canvas_free(&canvas);
    REQUIRE(steps > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_hundred_thousand_random_events_break_nothing),
        editor_test(undoing_everything_restores_the_room_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
