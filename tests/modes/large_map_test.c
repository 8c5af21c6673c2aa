/* Large rooms: waves that count past 16 bits, planning in the background, and the view far out. */
#include "support/test.h"

#include "editor/input/input.h"
#include "editor/layout.h"
#include "map/layouts.h"
#include "search/route.h"
#include "search/search.h"
#include "search/wave/history.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/naive.h"
#include "support/rooms.h"

TEST(a_wave_counts_on_past_sixteen_bits)
{
    enum {
        SIDE = 601
    };
    struct room room = room_blank();
    struct search listed;
    struct search frugal;
    REQUIRE(grid_init(&room.grid, SIDE, SIDE, &(struct error){0}));
    for (int y = 1; y < SIDE; y += 2)
        grid_fill(&room.grid, (struct rect){y / 2 % 2, y, SIDE - 1, 1}, CELL_WALL);
    room.start = (struct point){0, 0};
    room.goal = (struct point){SIDE - 1, SIDE - 1};
    room.rules.moves = MOVES_4;
    REQUIRE(search_run(&listed, &room, KEEP_STEPS) && search_run(&frugal, &room, KEEP_VALUES));

    int steps = grid_cell_counts(&room.grid).counts[CELL_FLOOR] - 1;
    assert_true(steps > 2 * UINT16_MAX && listed.measures.steps == steps && frugal.path.count == 0);
    struct route route = route_begin(&frugal);
    for (; route_goes_on(&route); route_advance(&route)) {
        assert_true(point_equal(route.at, listed.path.items[route.step]));
        assert_int_equal(wave_number(search_wave(&frugal), space_index(&frugal.space, route.at)),
                         WAVE_GOAL + steps - route.step);
    }
    assert_int_equal(route.step, steps);
    search_free(&listed);
    search_free(&frugal);
    room_free(&room);
}

TEST(every_way_to_make_a_ring_gives_the_same_numbers)
{
    struct rng rng = {22};
    for (int trial = 0; trial < 24; trial++) {
        struct room room = room_blank();
        struct search search;
        int width = rng_between(&rng, 170, 190);
        REQUIRE(grid_init(&room.grid, width, rng_between(&rng, 170, 190), &(struct error){0}));
        layout_scatter(&room.grid, trial / 2, &rng);
        room.start = room.goal = (struct point){width / 2, 85};
        grid_fill(&room.grid, rect_inset(rect_at(room.goal), -2, -2), CELL_FLOOR);
        room.rules = (struct rules){trial % 4 == 3 ? MOVES_4 : MOVES_8, (enum corners)(trial % 3),
                                    .inflate = trial < 6, .border = trial == 1, .full = true};
        REQUIRE(search_run(&search, &room, KEEP_STEPS));

        int *steps = naive_steps_to_goal(&room);
        int reached = 0;
        for (size_t i = 0; i < grid_size(&room.grid); i++) {
            int cell = space_index(&search.space, (struct point){(int)i % width, (int)i / width});
            reached += steps[i] != NAIVE_UNREACHED;
            assert_int_equal(wave_reached(search_wave(&search), cell)
                                 ? wave_number(search_wave(&search), cell) - WAVE_GOAL
                                 : NAIVE_UNREACHED,
                             steps[i]);
        }
        assert_int_equal(wave_count_up_to(search_wave(&search), INT_MAX), reached);
        free(steps);
        search_free(&search);
        room_free(&room);
    }
}

static void open_large(void)
{
    open_map("sample");
    enter("new 1000x1000");
    enter("start 3,3");
    enter("goal 900,3");
    editor_mode(&editor);
}

TEST(keys_are_answered_while_a_plan_is_made)
{
    open_large();
    assert_true(status().work == WORK_IN_JOB);
    press("<cycle corners>");
    editor_mode(&editor);
    assert_contains(screen_at_once(), "Diagonal moves may");
    assert_contains(screen_at_once(), "% done. Press Esc to cancel.");
    assert_true(status().work == WORK_IN_JOB);
    press("Esc");
    assert_contains(screen(), "Planning was cancelled");
    assert_int_equal(role_at(3, 3), ROLE_START);

    press(". . . End , ,");
    assert_true(status().work == WORK_IN_JOB);
    assert_contains(screen(), "drive 895 of 897");
    /* Each of these edits stops a job that is reading the cells. */
    for (int y = 0; y < 6; y++) {
        char command[32];
        TEXT_FORMAT(command, "wall 4,%d", y);
        enter(command);
        editor_mode(&editor);
    }
    press("End");
    assert_contains(screen(), "drive 899 of 899");
}

TEST(a_count_to_play_is_from_the_present_frame_though_the_plan_is_not_ready)
{
    open_large();
    enter("seek 100");
    assert_contains(screen(), "ring 101 of");
    enter("wall 4,0");
    enter("play 5");
    finish_work();
    pass_time(1000);
    assert_int_equal(status().frame, 105);
}

TEST(fine_steps_keep_their_ring_in_a_large_room)
{
    open_large();
    enter("seek 2");
    assert_contains(screen(), "ring 3 of");
    press("<cycle fine>");
    assert_contains(screen(), "cell 9 of");
}

static bool shows(int x, int y, enum role role)
{
    const struct canvas *canvas = screen_canvas();
    struct projection projection = layout_projection(&editor);
    struct rect pixel = projection_cell(&projection, (struct point){x, y});
    const struct canvas_cell *cell = canvas_at(canvas, (struct point){pixel.x, pixel.y / 2});
    return (pixel.y % 2 ? cell->lower : cell->upper).role == role;
}

TEST(far_out_thin_walls_and_the_path_stay_visible)
{
    open_large();
    enter("goto 999,999");
    for (int x = 200; x < 232; x++) {
        char command[32];
        TEXT_FORMAT(command, "line %d,0 %d,700", x, x);
        enter(command);
        press("End");
        assert_true(shows(x, 400, ROLE_WALL));
        const path_t *path = &outline().search->path;
        struct point on_path = path->items[(5 + x % 10) * layout_projection(&editor).scale.stride];
        assert_true(shows(on_path.x, on_path.y, ROLE_PATH));
        press("u");
        assert_false(shows(x, 400, ROLE_WALL));
    }
}

TEST(a_minimap_shows_the_view_and_leads_there)
{
    struct projection minimap;
    open_large();
    assert_false(layout_minimap(&editor, &minimap));
    press("z z z z z z z z");
    assert_contains(screen(), "┌──");
    REQUIRE(layout_minimap(&editor, &minimap));
    mouse(EVENT_PRESS, BUTTON_LEFT,
          (struct point){minimap.pixels.x + minimap.pixels.width - 1, minimap.pixels.y / 2});
    assert_true(editor.cursor.x > 800 && editor.cursor.y < 200);
    assert_true(rect_contains(layout_projection(&editor).cells, editor.cursor));
    assert_int_equal(grid_cell_counts(&editor.document.room.grid).counts[CELL_WALL], 0);
}

static void paste(const char *keys)
{
    for (struct event event = {.kind = EVENT_KEY, .pasted = true}; *keys; keys++) {
        TEXT_FORMAT(event.key, "%s",
                    *keys == '\n'  ? "Enter"
                    : *keys == ' ' ? "Space"
                                   : (char[]){*keys, 0});
        editor_handle(&editor, &event);
    }
    editor_handle(&editor, &(struct event){.kind = EVENT_PASTE_END});
}

TEST(a_pasted_map_is_one_edit)
{
    open_text("A.B\n");
    paste("[[0, 1],\n [2, 0]]\n");
    assert_string_equal(rows(), ". X\nB .\n");
    enter("invert");
    assert_string_equal(rows(), "X .\nB X\n");
    press("u u");
    paste("0 1\n0\n");
    assert_contains(screen(), "the pasted room:2:2: this row has 1 cell");
    paste("ab");
    assert_string_equal(rows(), "A.B\n");
}

TEST(saving_in_another_format_loses_nothing_silently)
{
    write_file("maze.txt", "#S \n# E\n");
    open_map("maze.txt");
    press("x s");
    assert_int_equal(editor.focus, FOCUS_PROMPT);
    type("maze.txt");
    press("Enter");
    assert_contains(screen(), "maze.txt is a maze file, and would become");
    press("Esc");
    enter("wq maze.csv");
    assert_contains(screen(), "wrote maze.csv as a copy, since it cannot hold A");
    assert_true(document_is_modified(&editor.document) && editor.request != REQUEST_QUIT);
    assert_string_equal(read_file("maze.txt"), "#S \n# E\n");
    enter("open! --invert maze.csv");
    assert_string_equal(rows(), ". X .\n. X B\n");
}

TEST(metres_stand_beside_cells)
{
    open_text("resolution: 0.5\norigin: 10,-2,0\n...\n.?.\n");
    enter("goto 10.7m,-1.9m");
    assert_contains(screen(), "cursor (1,1)  10.75m,-1.75m");
    assert_contains(panel(), "(1,1) is unknown");
    enter("resize 3x5");
    assert_contains(screen(), "cursor (1,1)  10.75m,-1.75m");
}

TEST(a_map_that_is_mostly_unknown_opens_on_what_is_known)
{
    struct room room = room_blank();
    struct rect known = {300, 40, 60, 50};
    REQUIRE(grid_init(&room.grid, 400, 400, &(struct error){0}));
    grid_fill(&room.grid, grid_bounds(&room.grid), CELL_UNKNOWN);
    grid_fill(&room.grid, known, CELL_FLOOR);
    REQUIRE(map_save(&room, "island.room", &(struct error){0}));
    room_free(&room);
    open_map("island.room");
    screen();
    struct rect view = layout_projection(&editor).cells;
    struct rect seen = rect_overlap(view, known);
    assert_int_equal(seen.width * seen.height, known.width * known.height);
    assert_in_range(view.height, known.height, 2 * known.height);
}

TEST(the_lack_of_a_path_is_shown_before_its_reason_is_known)
{
    open_map("sample");
    enter("new 400x400");
    enter("start 5,5");
    enter("goal 395,395");
    enter("set inflate 1");
    enter("line 200,1 200,399");
    struct search search;
    REQUIRE(search_run_with(&search, &editor.document.room, KEEP_STEPS,
                            (struct search_options){.defers_reason = true}));
    assert_true(search.lacks_reason && search.outcome != OUTCOME_FOUND);
    search_free(&search);
    finish_work();
    assert_contains(screen(), "No path: the margin closes the only door left between A and B.");
    enter("wall 200,0");
    enter("undo");
    enter("redo");
    finish_work();
    assert_contains(screen(), "No path: walls cut A off from B.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_wave_counts_on_past_sixteen_bits),
        scratch_test(every_way_to_make_a_ring_gives_the_same_numbers),
        scratch_test(keys_are_answered_while_a_plan_is_made),
        scratch_test(a_count_to_play_is_from_the_present_frame_though_the_plan_is_not_ready),
        scratch_test(fine_steps_keep_their_ring_in_a_large_room),
        scratch_test(far_out_thin_walls_and_the_path_stay_visible),
        scratch_test(a_minimap_shows_the_view_and_leads_there),
        editor_test(a_pasted_map_is_one_edit),
        editor_test(saving_in_another_format_loses_nothing_silently),
        editor_test(metres_stand_beside_cells),
        editor_test(a_map_that_is_mostly_unknown_opens_on_what_is_known),
        editor_test(the_lack_of_a_path_is_shown_before_its_reason_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
