/* Stepping, playing and seeking, as seen on the screen. */
#include "support/test.h"

#include <math.h>

#include "editor/layout.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/rooms.h"

TEST(the_timeline_marks_spreads_traces_and_walks)
{
    open_map("sample");
    assert_contains(screen(), "ready");
    press(".");
    assert_contains(panel(), "▶1 mark walls 1");
    assert_contains(screen(), " B ");

    press("PgDn . . . . . . . . . . .");
    assert_contains(screen(), "ring 14 of 24");
    assert_contains(screen(), " 14 14 14 14 14 1 B 2");
    assert_contains(panel(), "▶2 write n+1");
    assert_contains(panel(), "7 cells next to ring 13 get the number 14.");
    assert_int_equal(role_at(9, 0), ROLE_FRONTIER);
    assert_int_equal(role_at(10, 1), ROLE_WAVE);
    press(", PgUp");
    assert_contains(screen(), "ring 12 of 24");

    enter("step 12");
    assert_contains(panel(), "A has its number. The wave stops.");
    press(".");
    assert_contains(panel(), "▶4 from A");
    assert_int_equal(role_at(0, 7), ROLE_PATH);
    assert_int_equal(role_at(1, 6), ROLE_WAVE);
    enter("step 23");
    assert_int_equal(role_at(1, 6), ROLE_ROBOT);
    press("End");
    assert_contains(panel(), "reaches B in 22 steps");
    press("Home ,");
    assert_contains(screen(), "ready");
}

TEST(all_the_sample_numbers_show_at_80_by_24)
{
    open_map("sample");
    editor.modes.preferences.insists_on_panel = false;
    enter("seek 23");
    const char *field = read_file(source_path("tests/fixtures/sample.field"));
    for (int i = 0; i < 16 * 9; i++, field += 3) {
        struct point at = place_of(i % 16, i / 16);
        const struct canvas_cell *cells = canvas_at(screen_canvas(), at);
        char shown[] = {(char)cells[-1].glyph, (char)cells[0].glyph, '\0'};
        if (field[1] != 'A' && i != 15)
            assert_int_equal(strtol(shown, NULL, 10), strtol(field, NULL, 10));
    }
}

TEST(playing_follows_the_clock_and_then_rests)
{
    open_map("sample");
    assert_true(isinf(editor_seconds_to_change(&editor)));
    press("Space");
    assert_int_equal(status().frame, 1);
    pass_time(1.125);
    assert_int_equal(status().frame, 5);
    assert_float_equal(editor_seconds_to_change(&editor), 0.125, 1e-6);

    press("+ + -");
    assert_contains(screen(), "playing 8/s");
    press("Space");
    pass_time(100);
    assert_int_equal(status().frame, 5);

    press("Space");
    pass_time(1e12);
    assert_contains(screen(), "drive 22 of 22");
    assert_true(isinf(editor_seconds_to_change(&editor)));
    press("Space");
    assert_int_equal(status().frame, 0);
}

TEST(seeking_equals_stepping)
{
    static char stepped[1 << 15];
    struct rng rng = {5};
    for (int trial = 0; trial < 150; trial++) {
        struct room room = random_room(&rng);
        room.rules.algorithm = random_algorithm(&rng);
        open_text(room_text(&room));
        room_free(&room);
        press(trial % 2 ? "<cycle fine> Esc" : "Esc");
        editor_mode(&editor);

        int frame = rng_between(&rng, 0, status().last_frame);
        for (int i = 0; i < frame; i++)
            press(".");
        TEXT_FORMAT(stepped, "%s", screen());

        char seek[32];
        TEXT_FORMAT(seek, "seek %d", frame);
        press("End");
        enter(seek);
        assert_string_equal(screen(), stepped);
        press("End");
        for (int i = status().last_frame; i > frame; i--)
            press(",");
        assert_string_equal(screen(), stepped);
    }
}

TEST(the_timeline_can_be_clicked_and_dragged)
{
    open_map("sample");
    struct rect track = layout_of(&editor).track;
    mouse(EVENT_PRESS, BUTTON_LEFT, (struct point){track.x + track.width - 1, track.y});
    assert_contains(screen(), "drive 22 of 22");
    mouse(EVENT_DRAG, BUTTON_LEFT, (struct point){track.x + track.width / 2, 3});
    assert_contains(screen(), "path 11 of 22");
    mouse(EVENT_RELEASE, BUTTON_LEFT, (struct point){0, 0});
    mouse(EVENT_PRESS, BUTTON_LEFT, (struct point){1, track.y});
    assert_true(editor.playback.is_playing);
}

TEST(fine_steps_show_the_queue_and_keep_the_ring)
{
    open_text("B..\n...\n..A\n");
    press("<cycle fine> .");
    assert_contains(panel(), "Queue of 1, front first ─ 0,0 ─");
    press(". .");
    assert_contains(panel(), "(0,0) is 2, so its neighbour (0,1) becomes 3.");
    assert_contains(panel(), "Queue of 3, front first ─ 0,0 1,0 0,1 ─");
    assert_int_equal(role_at(1, 0), ROLE_QUEUED);
    assert_int_equal(role_at(1, 1), ROLE_FLOOR);
    press(". .");
    assert_contains(panel(), "1,0 0,1 1,1 2,0 ─");

    press("<cycle fine>");
    assert_contains(screen(), "ring 4 of 4");
    press(", <cycle fine>");
    assert_contains(screen(), "cell 4 of 9");
}

TEST(an_edit_replans_and_keeps_the_frame)
{
    open_map("sample");
    enter("seek 7");
    enter("wall 14,1");
    assert_contains(screen(), "ring 8 of 18");
    assert_contains(screen(), "8  7  6  5  4  3  3");

    press("End m");
    assert_contains(screen(), "drive 23 of 23");
    enter("block 13,0 13,8");
    assert_contains(screen(), "No path: walls cut A off from B.");
    press("u");
    assert_contains(screen(), "drive 23 of 23");
}

TEST(the_cursor_cell_explains_its_number)
{
    open_map("sample");
    press("End");
    enter("goto 4,3");
    assert_contains(
        panel(), "(4,3) is 20, because its lowest neighbour (4,4) is 19. It is 18 steps from B.");
    press("Right");
    assert_contains(panel(), "(5,3) is a wall, so it is marked 1.");
    press("Left <cycle inflate>");
    assert_contains(panel(), "(4,3) is in the margin");
    assert_contains(screen(), "the margin covers B at (15,0)");
    assert_int_equal(role_at(4, 2), ROLE_MARGIN);
}

TEST(arrows_point_downhill)
{
    open_text("full: on\n...\n.B.\n..A\n");
    enter("set ascii");
    press(". . <cycle arrows>");
    const struct point places[] = {place_of(1, 0), place_of(0, 1), place_of(2, 1), place_of(2, 0)};
    static const uint32_t arrows[] = U"↓→←↙";
    for (int i = 0; i < COUNT_OF(places); i++) {
        const struct canvas_cell *cell = canvas_at(screen_canvas(), places[i]);
        assert_true(cell[-1].glyph == arrows[i] || cell[0].glyph == arrows[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(the_timeline_marks_spreads_traces_and_walks),
        editor_test(all_the_sample_numbers_show_at_80_by_24),
        editor_test(playing_follows_the_clock_and_then_rests),
        editor_test(seeking_equals_stepping),
        editor_test(the_timeline_can_be_clicked_and_dragged),
        editor_test(fine_steps_show_the_queue_and_keep_the_ring),
        editor_test(an_edit_replans_and_keeps_the_frame),
        editor_test(the_cursor_cell_explains_its_number),
        editor_test(arrows_point_downhill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
