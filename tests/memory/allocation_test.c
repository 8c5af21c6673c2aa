/* Whichever allocation fails, nothing crashes, leaks, is misread or is lost. */
#include "support/test.h"

#include <png.h>

#include "agents/audit.h"
#include "agents/whca/run.h"
#include "base/progress.h"
#include "editor/commands/command.h"
#include "editor/screen/screen.h"
#include "files/map_file.h"
#include "memory/faults.h"
#include "search/search.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"
#include "support/rooms.h"

/* What the attempt without a fault came to. A test clears it before each new case. */
static char expected[1 << 16];

static void assert_as_without_fault(const char *result)
{
    if (!expected[0])
        REQUIRE(TEXT_FORMAT(expected, "%s", result));
    assert_string_equal(result, expected);
}

static void try_each_way(void (*attempt)(const void *context), const void *context)
{
    expected[0] = '\0';
    fail_each_allocation(attempt, context);
}

static void assert_lack_of_memory(bool was_failed, const struct error *error)
{
    if (!was_failed || error->kind != ERROR_NO_MEMORY)
        STOP("expected a lack of memory to be named, not: %s", error->text);
}

static void load_map(const void *name)
{
    struct room room;
    struct error error;
    faults_begin();
    bool loaded = map_load(&room, name, &error);
    bool was_failed = faults_end();
    if (loaded)
        assert_as_without_fault(room_text(&room));
    else
        assert_lack_of_memory(was_failed, &error);
    if (loaded)
        room_free(&room);
}

TEST(a_load_gives_the_whole_room_or_names_the_lack_of_memory)
{
    static const char *const texts[] = {"c",          "matlab",   "matrix", "maze",
                                        "micromouse", "movingai", "pacman", "pbm",
                                        "pgm",        "room",     "sheet"};
    static const char *const others[] = {"doorway", "a.yaml", "a.scen", "a.png", "utf-16"};
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 2, .height = 2};
    REQUIRE(png_image_write_to_file(&image, "a.png", 0, "\xFF\0\xFF\xFF", 0, NULL));
    write_file("a.scen", "version 1\n0\ta.map\t16\t9\t0\t8\t15\t0\t6.8\n");
    assert_int_equal(shell("wavefront convert sample a.yaml && wavefront convert sample a.map && "
                           "printf '\\377\\376A\\0.\\0B\\0' > utf-16")
                         ->status,
                     0);
    for (int i = 0; i < COUNT_OF(others); i++)
        try_each_way(load_map, others[i]);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        char path[64];
        TEXT_FORMAT(path, "tests/fuzz/inputs/map/%s", texts[i]);
        try_each_way(load_map, source_path(path));
    }
}

static void solve(const void *room)
{
    struct search search;
    char result[256];
    faults_begin();
    bool solved = search_run(&search, room, KEEP_FINE_STEPS);
    if (solved)
        solved = search_rescue(&search, KEEP_STEPS);
    assert_true(faults_end() || solved);
    if (solved) {
        const struct search *final = search_final(&search);
        TEXT_FORMAT(result, "%d %d %d %f", final->outcome, final->visited, final->path.count,
                    final->measures.cost);
        assert_as_without_fault(result);
    }
    search_free(&search);
}

TEST(a_search_gives_the_right_answer_or_none)
{
    struct room rooms[] = {room_from("A.X.\n..X.\n...B\n"), room_from("A.X.\n.X..\nX..B\n"),
                           room_from("AB\n")};
    /* The last is large enough for the tuned wave. */
    grid_free(&rooms[2].grid);
    REQUIRE(grid_init(&rooms[2].grid, 140, 140, &(struct error){0}));
    rooms[2].goal = (struct point){70, 70};
    rooms[2].rules.inflate = 1;
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        for (; algorithm_at(rooms[i].rules.algorithm); rooms[i].rules.algorithm++)
            try_each_way(solve, &rooms[i]);
        room_free(&rooms[i]);
    }
}

static void run_crowd(const void *room)
{
    struct run run;
    struct error error;
    char result[64];
    faults_begin();
    bool ran = run_init(&run, room, true, &error);
    if (ran)
        ran = run_until(&run, 100, &error);
    bool was_failed = faults_end();
    if (ran) {
        TEXT_FORMAT(result, "%ld", solution_totals(&run.solution).cost);
        assert_as_without_fault(result);
    } else {
        assert_lack_of_memory(was_failed, &error);
    }
    run_free(&run);
}

/* Long enough for every way of improving a plan to have its turn. */
static bool goes_on(void *checks, const char *words, double done)
{
    *(int *)checks += text_starts_with(words, "cost");
    return *(int *)checks < 2;
}

static void solve_fleet(const void *room)
{
    int checks = 0;
    findings_t findings = {0};
    struct fleet_request request = {room, .limits = {.work = 1, .threads = 1, .megabytes = 64}};
    struct progress progress;
    progress_begin(&progress, (struct watcher){.show = goes_on, .context = &checks});
    faults_begin();
    struct fleet_result result = fleet_solve(&request);
    progress_end(&progress);
    bool was_failed = faults_end();
    assert_true(result.status == FLEET_SOLVED || (was_failed && result.status == FLEET_NO_MEMORY));
    if (result.status == FLEET_SOLVED) {
        REQUIRE(audit_solution(&result.solution, room, 1, &findings));
        assert_int_equal(findings.count, 0);
    }
    ARRAY_FREE(&findings);
    solution_free(&result.solution);
}

TEST(agents_get_a_sound_plan_or_none)
{
    struct room room;
    REQUIRE(map_load(&room, "bay", &(struct error){0}));
    try_each_way(run_crowd, &room);
    try_each_way(solve_fleet, &room);
    room_free(&room);
}

#define ROOM "title: Mine\nagent: 0,2 4,2\nA.X..\n..X.B\n.....\n"

/* As the event loop does, for as long as memory is short. */
static void run_and_draw(const char *lines, struct canvas *canvas)
{
    for (const char *line = lines; *line; line += strcspn(line, "\n") + 1) {
        command_do(&editor, "%.*s", (int)strcspn(line, "\n"), line);
        finish_work();
        if (canvas_reset(canvas, editor.screen_size.x, editor.screen_size.y))
            screen_draw(&editor, canvas, NULL);
    }
}

static void close_editor(struct canvas *canvas)
{
    canvas_free(canvas);
    editor_free(&editor);
    editor = (struct editor){0};
}

static void edit(const void *lines)
{
    struct canvas canvas = {0};
    char before[256];
    char after[sizeof expected];
    open_text(ROOM);
    TEXT_FORMAT(before, "%s", rows());
    faults_begin();
    run_and_draw(lines, &canvas);
    bool was_failed = faults_end();

    press("Esc");
    TEXT_FORMAT(after, "%s", rows());
    if (!was_failed)
        assert_as_without_fault(after);
    int steps = editor.document.applied;
    command_do(&editor, "undo 99");
    assert_string_equal(rows(), before);
    command_do(&editor, "redo %d", steps);
    assert_string_equal(rows(), after);
    close_editor(&canvas);
}

TEST(an_edit_can_be_undone_and_redone_and_the_screen_drawn)
{
    static const char *const scripts[] = {
        "step 2\nwall 3,0\nagent 1,0 4,0\npick 1\nset table on\nremove 1\nundo\nlast\n",
        "set crowd off\nline 1,0 4,0\nfill 3,1\nselect 0,0 2,1\ncut\npaste 2,0\ninvert\nclear\n",
        "set crowd off\ndraw\nmove right 2\nmove up\ndraw\nresize 9x9\nstart 8,8\ngoal 7,7\n",
        "generate caves 12x9\nscatter 2\ngenerate challenge 9x6\nset title Other\n",
        "set drift on\ncompare walker astar\nlast\ncompare off\nset practice on\nanswer 3\n",
        "replay plan\nconflict\nwall 3,0\n",
    };
    write_file("plan", "0:(0,2),\n1:(2,2),\n");
    for (int i = 0; i < COUNT_OF(scripts); i++)
        try_each_way(edit, scripts[i]);
}

static void open_other(const void *line)
{
    struct canvas canvas = {0};
    char mine[256];
    open_text(ROOM);
    enter("wall 3,0");
    TEXT_FORMAT(mine, "%s", rows());
    faults_begin();
    run_and_draw(line, &canvas);
    faults_end();
    if (!text_equal(rows(), mine))
        assert_as_without_fault(rows());
    close_editor(&canvas);
}

TEST(opening_another_room_gives_that_or_leaves_this_one)
{
    try_each_way(open_other, "open! maze\n");
    try_each_way(open_other, "new! 4x4\n");
}

static void save(const void *name)
{
    static const char old_text[] = "A.B\n";
    struct canvas canvas = {0};
    open_text(ROOM);
    enter("wall 3,0");
    write_file(name, old_text);
    int files = count_files();
    faults_begin();
    command_do(&editor, "saveas! %s", (const char *)name);
    bool was_failed = faults_end();

    assert_int_equal(grid_get(&editor.document.room.grid, (struct point){3, 0}), CELL_WALL);
    assert_int_equal(count_files(), files);
    if (text_equal(read_file(name), old_text))
        assert_true(was_failed && editor.message_is_error &&
                    document_is_modified(&editor.document));
    else
        assert_as_without_fault(read_file(name));
    close_editor(&canvas);
}

TEST(a_save_leaves_the_old_file_or_the_whole_new_one)
{
    static const char *const names[] = {"a.room", "a.map", "a.csv", "a.h", "a.yaml"};
    write_file("a.pgm", "");
    for (int i = 0; i < COUNT_OF(names); i++)
        try_each_way(save, names[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(a_load_gives_the_whole_room_or_names_the_lack_of_memory),
        editor_test(a_search_gives_the_right_answer_or_none),
        editor_test(agents_get_a_sound_plan_or_none),
        editor_test(an_edit_can_be_undone_and_redone_and_the_screen_drawn),
        editor_test(opening_another_room_gives_that_or_leaves_this_one),
        editor_test(a_save_leaves_the_old_file_or_the_whole_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
