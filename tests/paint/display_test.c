/* Sizes, zoom and themes. */
#include "support/test.h"

#include <locale.h>
#include <math.h>

#include "base/rng.h"
#include "editor/layout.h"
#include "paint/cells/theme_paint.h"
#include "scene/theme.h"
#include "support/editor.h"
#include "support/files.h"

TEST(cells_grow_with_the_terminal)
{
    open_map("sample");
    assert_int_equal(layout_projection(&editor).scale.width, 3);
    editor.screen_size = (struct point){120, 40};
    assert_int_equal(layout_projection(&editor).scale.width, 5);
    editor.screen_size = (struct point){200, 60};
    assert_int_equal(layout_projection(&editor).scale.width, 10);
}

TEST(the_panel_gives_way_to_the_numbers)
{
    open_map("sample");
    editor.modes.preferences.insists_on_panel = false;
    press("End");
    assert_contains(screen(), "21→ 20→ 19→ 18↗");
    assert_contains(screen(), " The robot reaches B in 22 steps");
    assert_contains(screen(), " 5. drive that way to B");
    assert_lacks(screen(), "repeat line 2");
    press("<cycle panel>");
    assert_contains(panel(), "repeat line 2");
    press("<cycle panel>");
    assert_lacks(screen(), "drive along");
}

TEST(the_legend_lists_just_what_is_there)
{
    open_map("sample");
    editor.modes.preferences.insists_on_panel = false;
    assert_contains(screen(), "   wall");
    assert_lacks(screen(), "   wave");
    press(". .");
    assert_contains(screen(), "   new ring");
    assert_lacks(screen(), "   path");
    press("End");
    assert_contains(screen(), "   path");
    assert_lacks(screen(), "   new ring");
    assert_lacks(screen(), "   margin");
}

TEST(a_reserved_cell_shows_its_tick)
{
    open_text("agent: 0,0 3,0\n....\n....\n");
    press("Tab");
    assert_contains(screen(), "t1");
    assert_contains(screen(), "t2");
}

TEST(rounded_values_add_up)
{
    char texts[MOST_VALUES][TILE_TEXT_SIZE];
    tile_format_values(&(struct tile){.values = {{'g', 1.44}, {'h', 1.44}, {'f', 2.88}}}, 1, texts);
    assert_string_equal(texts[0], "1.4");
    assert_string_equal(texts[1], "1.5");
    assert_string_equal(texts[2], "2.9");
}

TEST(a_large_room_is_shown_whole_then_zooms_and_scrolls)
{
    open_map("flat");
    press("End");
    assert_contains(screen(), "▄");
    assert_contains(screen(), "Press z to zoom in");
    assert_int_equal(layout_projection(&editor).cells.width, 48);

    press("z z");
    enter("goto 41,3");
    assert_contains(screen(), "◀");
    assert_int_equal(role_at(41, 3), ROLE_GOAL);
    int top = layout_projection(&editor).cells.y;
    mouse(EVENT_WHEEL_DOWN, BUTTON_LEFT, (struct point){9, 9});
    screen();
    assert_int_equal(layout_projection(&editor).cells.y, top + 3);
    press("<zoom fit>");
    assert_int_equal(layout_projection(&editor).cells.width, 48);
}

TEST(the_cursor_stays_in_view_and_the_mouse_finds_it_at_every_zoom)
{
    static const char *const keys[] = {
        "z",        "z",           "Z",     "Z",    "Shift-Left",     "Shift-Down",
        "Shift-Up", "Shift-Right", "Right", "Down", "<cycle border>", "<cycle panel>"};
    struct rng rng = {7};
    open_map("sample");
    enter("resize 301x203");
    for (int trial = 0; trial < 1000; trial++) {
        if (trial % 50 == 0) {
            editor.screen_size.x = rng_between(&rng, 20, 200);
            editor.screen_size.y = rng_between(&rng, 9, 60);
        }
        press(keys[rng_below(&rng, COUNT_OF(keys))]);
        struct point place = place_of(editor.cursor.x, editor.cursor.y);
        struct projection projection = layout_projection(&editor);
        assert_true(rect_contains(projection.cells, editor.cursor));
        if (projection.scale.width > 1)
            assert_point(projection_cell_at(&projection, place), editor.cursor.x, editor.cursor.y);
    }
}

TEST(every_screen_can_be_drawn_at_every_small_size)
{
    static const char *const screens[] = {"End",
                                          "?",
                                          "/",
                                          "/ a",
                                          "N",
                                          "s",
                                          "o",
                                          ": s",
                                          "x q",
                                          "<cycle fine> . . . r Right Down",
                                          "g Enter Right Enter t <cycle ahead> .",
                                          "<compare> <compare> <compare> End",
                                          "<cycle drift> End"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        open_map("sample");
        press(screens[i]);
        for (int size = 0; size < 30 * 14; size++) {
            editor.screen_size = (struct point){1 + size % 30 * 2, 1 + size / 30};
            assert_true(strspn(screen(), " \n") < strlen(screen()));
        }
    }
}

TEST(ascii_screens_have_a_stand_in_for_every_glyph)
{
    static const char *const screens[] = {"Esc",
                                          "End , , <cycle arrows>",
                                          "Home <cycle fine> . . . . .",
                                          "Space",
                                          "<cycle algo> End",
                                          "<cycle algo> <cycle drift> End",
                                          "<compare>",
                                          "g Enter Right Enter <cycle mode> t",
                                          "<cycle ahead> <cycle ahead>",
                                          "N",
                                          "Esc / Right Right",
                                          "Esc o"};
    open_map("frame");
    editor.abilities = (struct theme){0};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        press(screens[i]);
        int questions = 0;
        for (const char *at = screen(); *at; at++) {
            assert_in_range(*at, '\n', '~');
            questions += *at == '?' && !text_starts_with(at, "? help");
        }
        assert_int_equal(questions, 0);
    }
}

TEST(nothing_relies_on_colour)
{
    open_map("doors");
    editor.abilities = (struct theme){0};
    press("<cycle inflate> End");
    assert_contains(screen(), ":1:#1#:1:");
    assert_contains(screen(), "[1#]");
    press("Home . . .");
    struct point ring = place_of(11, 2);
    struct point behind = place_of(12, 2);
    ring.x++;
    behind.x++;
    assert_true(theme_paint(&editor.abilities, canvas_at(screen_canvas(), ring)).underline);
    assert_false(theme_paint(&editor.abilities, canvas_at(screen_canvas(), behind)).underline);
}

/* Exactly as WCAG has it, unlike the program's own approximation. */
static double luminance(int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        double value = (colour_rgb(colour) >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static const struct theme themes[] = {{ALL_COLOURS, .unicode = true, .opaque = true},
                                      {ALL_COLOURS, true, .unicode = true, .opaque = true},
                                      {256, .unicode = true, .opaque = true},
                                      {256, true, .unicode = true, .opaque = true},
                                      {256, true, true, .print = true, .opaque = true},
                                      {16, .unicode = true},
                                      {8, .unicode = true}};

static void assert_is_readable(const struct theme *theme, struct pen pen, struct ink fill)
{
    struct paint paint = theme_paint(theme, &(struct canvas_cell){'7', {0}, pen, fill, fill});
    assert_true(theme->colours == ALL_COLOURS ||
                max(paint.foreground, paint.background) < theme->colours);
    double ratio = luminance(paint.foreground) / luminance(paint.background);
    /* Of eight colours, none has more than 4.48 on xterm's magenta. */
    if (fmax(ratio, 1 / ratio) < (theme->colours == 8 ? 4.47 : 4.5))
        STOP("with %d colours, role %d on role %d, shade %d, has a contrast of %.2f",
             theme->colours, pen.role, fill.role, fill.shade, fmax(ratio, 1 / ratio));
}

TEST(labels_are_readable_on_every_fill_within_the_terminals_colours)
{
    for (const struct theme *theme = themes; theme < themes + COUNT_OF(themes); theme++) {
        /* With fewer colours, the background is the terminal's own, and is not known. */
        for (int ink = (theme->opaque ? ROLE_PLAIN : ROLE_BAR) * 256; ink < ROLE_COUNT * 256;
             ink++) {
            struct ink fill = SHADED_INK(ink / 256, ink % 256);
            for (enum role pen = ROLE_PLAIN; fill.role != ROLE_PICTURE && pen < ROLE_COUNT;
                 pen += 1 + (pen == ROLE_LIT))
                assert_is_readable(theme, (struct pen){pen, false, (uint8_t)(ink / 3)}, fill);
        }
    }
}

TEST(every_ring_differs_from_the_next)
{
    for (const struct theme *theme = themes; theme->colours > 8; theme++)
        for (int rings = 2; rings < 300; rings++)
            for (int ring = 1; ring <= rings; ring++)
                assert_int_not_equal(
                    palette_colour(theme, wave_ink(255 * ring / rings, ring)),
                    palette_colour(theme, wave_ink(255 * (ring - 1) / rings, ring - 1)));
}

TEST(titles_are_shown_as_text)
{
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8"));
    open_text("title: \033[2J 部屋 \xFF\nAB\n");
    editor.screen_size.x = 120; /* wide enough for the menu bar to give the title */
    assert_contains(screen(), "^[[2J 部屋 \xEF\xBF\xBD");
}

TEST(long_numbers_keep_their_last_digits)
{
    open_map("sample");
    enter("new 200x1");
    enter("goal 0,0");
    enter("goto 120,0");
    press("End z z z z z z");
    while (layout_projection(&editor).scale.width > 3)
        press("Z");
    assert_lacks(screen(), " 123");
    assert_lacks(screen(), "'");
    assert_contains(panel(), "(120,0) is 122");
}

TEST(walls_stand_out_from_the_floor_and_the_wave_in_every_theme)
{
    static const enum role grounds[] = {ROLE_FLOOR, ROLE_WAVE}; /* a closed cell is ROLE_WAVE too */
    for (const struct theme *theme = themes; theme < themes + COUNT_OF(themes); theme++) {
        for (int i = 0; i < 256 * COUNT_OF(grounds) * (1 + WALL_SHADES); i++) {
            struct ink ground = SHADED_INK(grounds[i / 256 % COUNT_OF(grounds)], i % 256);
            struct ink wall = SHADED_INK(ROLE_WALL, i / 256 / COUNT_OF(grounds));
            double ratio =
                luminance(palette_colour(theme, wall)) / luminance(palette_colour(theme, ground));
            /* Only plain walls are drawn beside the cluttered floor of a view from far out. */
            bool is_cluttered = ground.role == ROLE_FLOOR && ground.shade >= SHADE_CLUTTERED;
            if (fmax(ratio, 1 / ratio) < 3 && !(wall.shade > 0 && is_cluttered))
                STOP("with %d colours, wall %d has a contrast of %.2f against role %d, shade %d",
                     theme->colours, wall.shade, fmax(ratio, 1 / ratio), ground.role, ground.shade);
        }
    }
}

TEST(the_waves_digits_have_one_colour)
{
    for (const struct theme *theme = themes; theme < themes + COUNT_OF(themes); theme++)
        for (int shade = 1; shade < 256; shade++)
            assert_int_equal(palette_writing(theme, PEN(ROLE_PLAIN), SHADED_INK(ROLE_WAVE, shade)),
                             palette_writing(theme, PEN(ROLE_PLAIN), INK(ROLE_WAVE)));
}

TEST(in_print_no_terrain_has_the_grey_of_an_open_cell)
{
    const struct theme print = {256, true, true, .print = true};
    for (int cost = CELL_CHEAPEST; cost <= CELL_COSTLIEST; cost++)
        assert_int_not_equal(palette_colour(&print, SHADED_INK(ROLE_TERRAIN, cost)),
                             palette_colour(&print, INK(ROLE_QUEUED)));
}

TEST(a_shows_its_number_and_narrow_cells_round_their_decimals)
{
    open_map("sample");
    editor.modes.preferences.insists_on_panel = false;
    press("End");
    assert_contains(screen(), "A 24");
    press("<set algo astar> <seek 14>");
    assert_contains(screen(), "18  18  18  18");
    editor.screen_size = (struct point){120, 30};
    assert_contains(screen(), "18.3");
    editor.screen_size = (struct point){80, 24};
    press("<goal 4,4> End");
    assert_lacks(screen(), "5.7");
}

static int count_pixels(enum role role)
{
    const struct canvas *canvas = screen_canvas();
    struct rect area = layout_of(&editor).parts.board.area;
    int count = 0;
    for (int i = 0; i < 2 * area.width * area.height; i++)
        count += canvas_role_at(canvas, (struct point){area.x + i % area.width,
                                                       2 * area.y + i / area.width}) == role;
    return count;
}

TEST(in_a_room_of_40_by_24_the_cursor_shows_and_the_ends_cover_nothing_else)
{
    open_map("sample");
    enter("generate rooms 40x24");
    assert_int_equal(count_pixels(ROLE_START), 1);
    assert_int_equal(count_pixels(ROLE_GOAL), 1);
    assert_int_equal(count_pixels(ROLE_CURSOR), 1);
    assert_contains(screen(), "▼");
    assert_contains(screen(), "◀");
}

TEST(the_cursor_is_hidden_while_something_plays_unless_it_is_moved)
{
    open_map("sample");
    press("Space");
    assert_int_equal(count_pixels(ROLE_CURSOR), 0);
    press("Up");
    REQUIRE(count_pixels(ROLE_CURSOR) > 0);
    press("Space Space Space");
    REQUIRE(count_pixels(ROLE_CURSOR) > 0);
}

TEST(a_waiting_agent_points_at_its_blocker_and_plans_are_thin_lines)
{
    open_map("crossing");
    editor.modes.preferences.insists_on_panel = false;
    press(". .");
    assert_contains(screen(), "2↙");
    assert_contains(screen(), "Agent 2 waits, because agent 1 has reserved (5,3) for tick 3.");
    assert_contains(screen(), "──(1)");
    assert_contains(screen(), "(1) its goal");
    assert_contains(screen(), "─── its plan");
    assert_int_equal(count_pixels(ROLE_HARD_CLAIM) + count_pixels(ROLE_PLAN), 0);
    press("Tab");
    assert_contains(screen(), "waits   2↙");
}

TEST(a_tick_that_does_not_fit_its_cell_is_left_out_whole)
{
    open_text("agent: 0,0 29,0\n..............................\n");
    editor.modes.preferences.insists_on_panel = false;
    press("Tab");
    assert_contains(screen(), "t8t9──");
    assert_lacks(screen(), "t─");
}

TEST(a_comparison_shows_shapes_and_the_same_measures)
{
    open_map("sample");
    press("<compare wave astar> End");
    assert_contains(screen(), "Wavefront  121 visited, cost 25.73");
    assert_contains(screen(), "A*  99 visited, cost 25.73");
    assert_lacks(screen(), " 23 ");
    assert_contains(screen(), " visited ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(cells_grow_with_the_terminal),
        editor_test(the_panel_gives_way_to_the_numbers),
        editor_test(the_legend_lists_just_what_is_there),
        editor_test(a_reserved_cell_shows_its_tick),
        editor_test(rounded_values_add_up),
        editor_test(every_ring_differs_from_the_next),
        editor_test(a_large_room_is_shown_whole_then_zooms_and_scrolls),
        editor_test(the_cursor_stays_in_view_and_the_mouse_finds_it_at_every_zoom),
        editor_test(every_screen_can_be_drawn_at_every_small_size),
        editor_test(ascii_screens_have_a_stand_in_for_every_glyph),
        editor_test(nothing_relies_on_colour),
        editor_test(labels_are_readable_on_every_fill_within_the_terminals_colours),
        editor_test(titles_are_shown_as_text),
        editor_test(long_numbers_keep_their_last_digits),
        editor_test(walls_stand_out_from_the_floor_and_the_wave_in_every_theme),
        editor_test(the_waves_digits_have_one_colour),
        editor_test(in_print_no_terrain_has_the_grey_of_an_open_cell),
        editor_test(a_shows_its_number_and_narrow_cells_round_their_decimals),
        editor_test(in_a_room_of_40_by_24_the_cursor_shows_and_the_ends_cover_nothing_else),
        editor_test(the_cursor_is_hidden_while_something_plays_unless_it_is_moved),
        editor_test(a_waiting_agent_points_at_its_blocker_and_plans_are_thin_lines),
        editor_test(a_tick_that_does_not_fit_its_cell_is_left_out_whole),
        editor_test(a_comparison_shows_shapes_and_the_same_measures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
