/* ROS maps mean what Nav2 takes them to mean, and a save spoils nothing in them. */
#include "support/test.h"

#include "host/safe_save.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

#define KEYS "image: m.pgm\nresolution: 1\n"

static const char *read_shades(const char *image, const char *keys)
{
    write_file("m.pgm", image);
    return rows_of(keys, "");
}

TEST(shades_mean_what_they_do_in_nav2)
{
    assert_string_equal(
        read_shades("P2 3 1 255 0 128 255", KEYS "occupied_thresh: 1\nfree_thresh: 0\n"), "X?.\n");
    assert_string_equal(
        read_shades("P2 5 1 255 0 10 99 100 101", KEYS "mode: raw\noccupied_thresh: 1\n"),
        ".~3~9X?\n");
    assert_string_equal(read_shades("P3 3 1 255 255 0 0 0 255 0 255 255 0", KEYS), "X?.\n");
    assert_string_equal(read_shades("P2 2#a\n1#b\n255#c\n0 255", KEYS "origin: [0, 0, 1.5]\n"),
                        "X.\n");
    assert_contains(read_file("notes"), "yaw of 1.5, which Nav2 ignores");
}

TEST(the_grey_of_unseen_ground_is_unknown_whatever_the_threshold)
{
    assert_string_equal(read_shades("P2 4 1 255 254 205 204 254", KEYS "free_thresh: 0.25\n"),
                        ".?..\n");
    write_file("m.yaml", KEYS "free_thresh: 0.25\n");
    assert_int_equal(shell("wavefront solve m.yaml --from 0,0 --to 3,0")->status, 1);
    assert_int_equal(shell("wavefront solve m.yaml --from 0,0 --to 3,0 --unknown free")->status, 0);
}

TEST(without_a_yaml_file_grey_is_wall_unless_a_map_saver_wrote_it)
{
    assert_string_equal(rows_of("P2 4 1 255 255 205 150 0", ""), ".XXX\n");
    assert_string_equal(rows_of("P2 3 1 255 254 205 0", ""), ".?X\n");
}

static const char *saved_shades(int count)
{
    enter("saveas! m.yaml");
    return output_of("tail -c %d m.pgm | od -An -tu1 | xargs", count);
}

TEST(greys_and_costs_move_with_their_cells)
{
    write_file("m.yaml", KEYS "mode: raw\n");
    write_file("m.pgm", "P2 5 1 255 8 10 12 14 16");
    open_text(".\n");
    enter("open m.yaml");
    enter("flip horizontal");
    assert_string_equal(saved_shades(5), "16 14 12 10 8\n");
    enter("select 1,0 3,0");
    enter("crop!");
    assert_string_equal(saved_shades(3), "14 12 10\n");
    enter("rotate left");
    assert_string_equal(saved_shades(3), "10 12 14\n");
    press("u u");
    enter("goto 1,0");
    enter("delete column");
    assert_string_equal(saved_shades(4), "16 12 10 8\n");
}

TEST(small_coloured_marks_are_floor_but_coloured_walls_are_not)
{
    assert_string_equal(
        rows_of("P3 5 2 1\n0 0 1 0 0 1 0 0 1 0 0 1 0 0 1\n1 0 0 1 1 1 0 0 0 1 1 1 0 1 0\n", ""),
        "XXXXX\n..X..\n");
    assert_contains(read_file("notes"),
                    "floor: red at 0,1, green at 4,1; what is blue is read by its darkness");
}

TEST(bmp_and_jpeg_are_read_whole_or_refused)
{
#ifdef HAVE_STB
    static const char *const names[] = {"corner.jpg", "corner.bmp", "corner-1-bit.bmp"};
#else
    static const char *const names[] = {"corner.jpg"};
    assert_refused("wavefront info \"$SOURCE_DIR/tests/fixtures/corner.bmp\"", "needs stb_image");
#endif
    for (int i = 0; i < COUNT_OF(names); i++) {
        output_of("cp \"$SOURCE_DIR/tests/fixtures/%s\" image", names[i]);
        assert_contains(output_of("wavefront convert image - | head -1"), "XXXXXXXX........\n");
        assert_contains(output_of("wavefront info image --json"),
                        "\"width\":16,\"height\":16,\"walls\":64,\"free\":192,");
        assert_refused("head -c $(($(wc -c <image) - 8)) image | wavefront info -",
                       "it ends too soon");
    }
    /* Stray bytes between the parts of a JPEG's header spoil no pixel. */
    assert_contains(
        output_of("cp \"$SOURCE_DIR/tests/fixtures/corner.jpg\" image\n"
                  "(head -c 20 image; printf xx; tail -c +21 image) | wavefront info - --json"),
        "\"walls\":64,");
}

#define SCALED                                                                                     \
    "# lab é\nimage: m.pgm # mine\nmode: scale\nresolution: 0.05\norigin:\n- 1\n- 2\n- 0\n# "     \
    "end\nframe_id: x\n"

TEST(a_save_changes_only_what_was_edited)
{
    write_file("m.yaml", SCALED);
    write_file("m.pgm", "P2 5 1 255 255 7 101 150 151");
    shell("wavefront convert m.yaml - | sed '$s/^ \\./~5/' >edited");
    assert_string_equal(
        output_of("wavefront convert edited m.yaml; tail -c 4 m.pgm | od -An -tu1 | xargs"),
        "wavefront: note: the file that was replaced is kept as m.pgm~\n7 101 150 151\n");
    assert_string_equal(read_file("m.yaml"), SCALED);
    assert_string_equal(output_of("wavefront convert m.yaml - 2>/dev/null | cmp - edited"), "");

    shell("wavefront convert edited m.yaml --origin 0.00001,20,0");
    assert_contains(read_file("m.yaml"), "origin: [1.0e-05, 20.0, 0.0]\n# end\nframe_id: x\n");
    write_file("m.yaml", "{\"image\": \"m.pgm\", \"resolution\": 1, \"negate\": 1}\n");
    shell("echo X. | wavefront convert - m.yaml --resolution 2");
    assert_string_equal(
        read_file("m.yaml"),
        "{origin: [0.0, 0.0, 0.0], \"image\": \"m.pgm\", \"resolution\": 2.0, \"negate\": 1}\n");
    assert_string_equal(rows_of(read_file("m.yaml"), ""), "X.\n");
}

TEST(an_image_in_colour_stays_so_and_another_maps_is_left_alone)
{
    write_file("shared.ppm", "P3 3 1 255 255 0 0 0 255 0 255 255 0");
    write_file("m.yaml", "image: shared.ppm\nresolution: 1\n");
    shell("echo 'X?X' | wavefront convert - m.yaml");
    assert_contains(read_file("m.yaml"), "image: m.png\n");
    assert_string_equal(rows_of(read_file("m.yaml"), ""), "X?X\n");
    assert_contains(output_of("wavefront info m.png"), "red at 0,0, green at 1,0");
    assert_contains(read_file("shared.ppm"), "255 255 0");
}

TEST(a_failed_save_changes_neither_file)
{
    shell("wavefront convert doors d.yaml --resolution 0.1; cp d.pgm before");
    assert_lacks(output_of("wavefront convert doors d.yaml --resolution 0.1 && ls"), "~");
    assert_refused("rm d.yaml; mkdir d.yaml; wavefront convert trap d.yaml --force",
                   "it is a folder");
    assert_string_equal(output_of("cmp d.pgm before; ls -A | grep wavefront-"), "");
}

static bool write_word(const void *word, FILE *stream, struct error *error)
{
    fputs(word, stream);
    /* Only the very last step, the rename, can fail on this. */
    return !text_equal(word, "late") || shell("mkdir second")->status == 0;
}

TEST(the_first_file_is_put_back_if_the_second_fails_late)
{
    const struct save_file files[] = {{"first", write_word, "new"}, {"second", write_word, "late"}};
    struct error error;
    write_file("first", "old");
    assert_false(safe_save_together(files, 2, NULL, &error));
    assert_contains(error.text, "cannot save second: ");
    assert_string_equal(read_file("first"), "old");
    assert_string_equal(output_of("ls -A | grep wavefront-"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(shades_mean_what_they_do_in_nav2),
        scratch_test(the_grey_of_unseen_ground_is_unknown_whatever_the_threshold),
        scratch_test(without_a_yaml_file_grey_is_wall_unless_a_map_saver_wrote_it),
        editor_test(greys_and_costs_move_with_their_cells),
        scratch_test(small_coloured_marks_are_floor_but_coloured_walls_are_not),
        scratch_test(bmp_and_jpeg_are_read_whole_or_refused),
        scratch_test(a_save_changes_only_what_was_edited),
        scratch_test(an_image_in_colour_stays_so_and_another_maps_is_left_alone),
        scratch_test(a_failed_save_changes_neither_file),
        scratch_test(the_first_file_is_put_back_if_the_second_fails_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
