/* Pictures, movies and PDF sheets, decoded again. */
#include "support/test.h"

#include <vterm.h>

#include "support/files.h"
#include "support/program.h"

#ifdef HAVE_CAIRO
#include <cairo.h>
#endif
#ifdef HAVE_GIF
#include <gif_lib.h>
#endif

static void succeed(const char *script)
{
    const struct shell_run *run = shell(script);
    if (run->status != 0)
        STOP("%s: %s", script, run->err);
}

/* Plays a recording, which escapes only ESC, quotes and backslashes. Returns its length. */
static double play_cast(const char *cast, char *screen, size_t size)
{
    const char *width = strstr(cast, "\"width\":");
    const char *height = strstr(cast, "\"height\":");
    REQUIRE(text_starts_with(cast, "{\"version\":2,") && width && height);
    VTermRect all = {0, (int)strtol(height + 9, NULL, 10), 0, (int)strtol(width + 8, NULL, 10)};
    VTerm *terminal = vterm_new(all.end_row, all.end_col);
    vterm_set_utf8(terminal, true);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);

    double time = 0;
    for (const char *at = strstr(cast, "\n["); at; at = strstr(at, "\n[")) {
        char *data;
        double next = strtod(at + 2, &data);
        REQUIRE(next >= time && text_starts_with(data, ",\"o\",\""));
        time = next;
        for (at = data + 6; *at != '"'; at++) {
            bool escape = text_starts_with(at, "\\u001b");
            at += escape ? 5 : *at == '\\';
            vterm_input_write(terminal, escape ? "\033" : at, 1);
        }
    }
    screen[vterm_screen_get_text(vterm_obtain_screen(terminal), screen, size - 1, all)] = '\0';
    vterm_free(terminal);
    return time;
}

TEST(a_cast_plays_to_the_end_within_its_length)
{
    static char screen[1 << 15];
    succeed("wavefront movie sample -o a.cast && wavefront movie doorway --seconds 3 -o b.cast");
    assert_float_equal(play_cast(read_file("a.cast"), screen, sizeof screen), 67 / 4.0 + 2, 0.011);
    assert_contains(screen, "The robot reaches B");
    assert_lacks(screen, "22 of 22");
    assert_contains(screen, "23  23  23  23  23");
    assert_float_equal(play_cast(read_file("b.cast"), screen, sizeof screen), 3, 0.011);
    assert_contains(screen, "All agents have arrived");
}

TEST(a_text_picture_shows_the_chosen_step)
{
    succeed("wavefront picture sample --step 13 -o a.txt");
    assert_contains(read_file("a.txt"), "step 13");
    assert_contains(read_file("a.txt"), " 14  14  14  14  14 ##1# B 2");
}

TEST(bad_requests_write_nothing)
{
    write_file("room.txt", "A.B\n");
    assert_refused("wavefront picture room.txt -o ./room.txt", "./room.txt is an input");
    assert_refused("wavefront picture sample -o a.jpg", "must end in .png, .svg, .pdf or .txt");
    assert_refused("wavefront movie sample", "Give -o FILE");
    assert_string_equal(shell("ls; cat room.txt")->out, "room.txt\nA.B\n");
}

TEST(a_gif_is_small_and_ends_on_the_path)
{
#ifdef HAVE_GIF
    succeed("wavefront movie sample -o a.gif && [ $(wc -c <a.gif) -lt 1000000 ]");
    GifFileType *gif = DGifOpenFileName("a.gif", NULL);
    REQUIRE(gif && DGifSlurp(gif) == GIF_OK);
    /* The drive's 22 steps are cut into parts, in which the robot glides. */
    assert_true(gif->ImageCount >= 68 + 22);
    int gold[2] = {0, 0};
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        const SavedImage *image = &gif->SavedImages[frame];
        for (int i = 0; frame > 0 && i < image->ImageDesc.Width * image->ImageDesc.Height; i++) {
            GifColorType colour = image->ImageDesc.ColorMap->Colors[image->RasterBits[i]];
            gold[frame > 23] += colour.Red == 0xFF && colour.Green == 0xC8 && colour.Blue == 0x57;
        }
    }
    assert_true(gold[0] == 0 && gold[1] > 5000);
    DGifCloseFile(gif, NULL);
#else
    assert_refused("wavefront movie sample -o a.gif", ".gif needs cairo and giflib");
#endif
}

TEST(a_png_for_print_is_all_grey)
{
#ifdef HAVE_CAIRO
    int coloured[2] = {0, 0};
    succeed("wavefront picture swamp -o 0.png && wavefront picture swamp --theme print -o 1.png");
    for (int print = 0; print < 2; print++) {
        cairo_surface_t *png = cairo_image_surface_create_from_png(print ? "1.png" : "0.png");
        const unsigned char *bytes = cairo_image_surface_get_data(png);
        REQUIRE(bytes && cairo_image_surface_get_width(png) > 600);
        for (int i = 0;
             i < cairo_image_surface_get_stride(png) * cairo_image_surface_get_height(png); i += 4)
            coloured[print] += bytes[i + 1] != bytes[i + 2];
        cairo_surface_destroy(png);
    }
    assert_true(coloured[0] > 10000 && coloured[1] == 0);
#else
    assert_refused("wavefront picture sample -o a.png", ".png needs cairo");
#endif
}

TEST(slides_have_the_notation_of_the_config_file_and_each_task)
{
    write_file("config", "set ends S,G\n");
    write_file("l", "From {A} to {B}.\n\n:until algorithm\nSecond.\n\n:until wall\nThird.\n");
#ifdef HAVE_CAIRO
    const char *text =
        output_of("wavefront lesson l --config config -o a.pdf && pdftotext a.pdf -");
    assert_contains(text, "From S to G.");
    assert_contains(text, "Second.");
    assert_contains(text, "Third.");
#else
    assert_refused("wavefront lesson l --config config -o a.pdf", "cairo");
#endif
}

TEST(titles_and_names_stay_text_in_svg_and_pdf)
{
#ifdef HAVE_CAIRO
    write_file("r", "title: <script>(x)\\ \377\nA.X\n..B\n");
    succeed("wavefront picture r -o a.svg && wavefront picture r -o a.pdf && wavefront sheet r "
            "--paper letter");
    assert_contains(read_file("a.svg"), "</svg>");
    assert_lacks(read_file("a.svg"), "<script");
    assert_contains(shell("pdftotext a.pdf -")->out, "<script>(x)\\");
    assert_contains(shell("pdfinfo sheets/sheet.pdf")->out, "(letter)");
    assert_contains(shell("pdftotext sheets/sheet.pdf -")->out, "Diagonals count");
    assert_lacks(shell("pdftotext sheets/sheet.pdf -")->out, "A4");
    assert_contains(shell("pdftotext sheets/key.pdf -")->out, "A4");
#else
    assert_refused("wavefront sheet sample", "PDF needs cairo");
    assert_contains(read_file("sheets/key.txt"), "A24");
#endif
}

TEST(a_figure_has_the_size_and_the_parts_that_are_asked_for)
{
#ifdef HAVE_CAIRO
    succeed("wavefront picture sample --width 500 -o a.png");
    cairo_surface_t *png = cairo_image_surface_create_from_png("a.png");
    assert_int_equal(cairo_image_surface_get_width(png), 500);
    cairo_surface_destroy(png);

    static const char *const parts[][2] = {{"--no-title", ">sample<"},
                                           {"--no-rulers", ">0<"},
                                           {"--no-legend", ">wall<"},
                                           {"--no-sentence", "robot reaches"},
                                           {"--no-pseudocode", "drive that way"}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(
            output_of("wavefront picture sample --pseudocode -o a.svg; grep '<text' a.svg"),
            parts[i][1]);
        assert_lacks(
            output_of(
                "wavefront picture sample --pseudocode %s -o a.svg 2>notes; grep '<text' a.svg",
                parts[i][0]),
            parts[i][1]);
    }
    assert_lacks(output_of("grep '<text' a.svg"), ">margin<");
    assert_contains(output_of("wavefront picture swamp --step 9 -o a.svg; grep '<text' a.svg"),
                    ">h<");
    assert_contains(output_of("wavefront picture sample --screen -o a.pdf; pdftotext a.pdf -"),
                    "16x9");
    assert_contains(output_of("wavefront picture sample --width 500 -o a.txt"),
                    "--width is for figures");
#else
    assert_refused("wavefront picture sample --width 500 -o a.svg", ".svg needs cairo");
#endif
}

TEST(steps_and_slides_are_pages)
{
#ifdef HAVE_CAIRO
    assert_contains(
        output_of(
            "wavefront picture sample --every 10 --step 25 -o a.pdf; pdfinfo a.pdf | tr -s ' '"),
        "Pages: 4\n");
    assert_contains(output_of("pdftotext -f 2 -l 2 a.pdf -"), "step 10");
    assert_refused("wavefront picture sample --every 10 -o a.png", "it needs a .pdf");
    write_file("l", "title: T\n\n:example trap\nFirst <b>.\n\n:play\nSecond.\n");
    assert_contains(output_of("wavefront lesson l -o a.pdf; pdfinfo a.pdf | tr -s ' '"),
                    "Pages: 2\n");
    assert_contains(output_of("pdftotext -l 1 a.pdf -"), "First <b>.");
    assert_contains(output_of("pdftotext -f 2 a.pdf -"), "path");
    assert_refused("wavefront lesson l -o a.png", "slides are written as .pdf");
#else
    assert_refused("wavefront lesson wave -o a.pdf", ".pdf needs cairo");
#endif
}

TEST(a_character_that_no_font_has_is_warned_of)
{
#ifdef HAVE_CAIRO
    /* From the last private plane, which no font fills. */
    write_file("r", "title: \U0010FFF0\nA.B\n");
    assert_contains(output_of("wavefront picture r -o a.png"), "no installed font");
    assert_contains(output_of("wavefront sheet r"), "no installed font");
    assert_string_equal(output_of("wavefront picture sample --title 'Пётр José' -o a.png"), "");
#else
    assert_refused("wavefront picture sample -o a.pdf", ".pdf needs cairo");
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_cast_plays_to_the_end_within_its_length),
        scratch_test(a_text_picture_shows_the_chosen_step),
        scratch_test(bad_requests_write_nothing),
        scratch_test(a_gif_is_small_and_ends_on_the_path),
        scratch_test(a_png_for_print_is_all_grey),
        scratch_test(slides_have_the_notation_of_the_config_file_and_each_task),
        scratch_test(titles_and_names_stay_text_in_svg_and_pdf),
        scratch_test(a_figure_has_the_size_and_the_parts_that_are_asked_for),
        scratch_test(steps_and_slides_are_pages),
        scratch_test(a_character_that_no_font_has_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
