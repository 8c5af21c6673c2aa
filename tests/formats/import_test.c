/* The maps that people bring: each is told by its content, and read however it was saved. */
#include "support/test.h"

#include <png.h>
#include <unistd.h>

#include "files/map_file.h"
#include "files/map_save.h"
#include "support/files.h"
#include "support/program.h"
#include "support/rooms.h"

static struct import import;
static struct error error;

/* The rows of the file "map" as a .room would have them, or the error. */
static const char *read_map(void)
{
    struct room room;
    import = (struct import){0};
    if (!map_import(&room, "map", &import, &error))
        return error.text;
    struct room cells = room_blank();
    cells.grid = room.grid;
    cells.start = room.start;
    cells.goal = room.goal;
    cells.compact = true;
    const char *text = room_text(&cells);
    room_free(&room);
    return text;
}

static const char *read_text(const char *text)
{
    write_file("map", text);
    return read_map();
}

struct sample {
    const char *text;
    const char *format;
    const char *rows;
};

static const struct sample samples[] = {
    {"A . X\n? W B\n", "room", "A.X\n?WB\n"},
    {"type octile\nheight 2\nwidth 3\nmap\n.T@\nSG.\n", "movingai", ".XX\n...\n"},
    {"#####\n#S  #\n# #E#\n#####\n", "maze", "XXXXX\nXA..X\nX.XBX\nXXXXX\n"},
    {"██B\n  █\nA\n", "maze", "XXB\n..X\nA..\n"},
    {"S . #\n. . G\n", "maze", "A.X\n..B\n"},
    {"2 3\nS.#\n..F\n", "maze", "A.X\n..B\n"},
    {"#,S,#\n#,,#\n,E,\n", "maze", "XAX\nX.X\n.B.\n"},
    {"maze = [\n  \"#S#\",\n  \" E#\",\n]\n", "maze", "XAX\n.BX\n"},
    {"%%%%%\n%P G%\n%o%.%\n%%%%%\n", "pacman", "XXXXX\nXA..X\nX.XBX\nXXXXX\n"},
    {"o---o---o\n| G   G |\no---o   o\n| S     |\no---o---o\n", "micromouse",
     "XXXXX\nX..BX\nXXX.X\nXA..X\nXXXXX\n"},
    {"0,0,1\n1,0,2\n", "matrix", "..X\nX.B\n"},
    {"S; 0; 1\n1; 0; F\n", "matrix", "A.X\nX.B\n"},
    {"0\t0\t1\n1\t0\t2\n", "matrix", "..X\nX.B\n"},
    {"001\n102\n", "matrix", "..X\nX.B\n"},
    {"[[0, 0, 1], [1, 0, 2]]\n", "matrix", "..X\nX.B\n"},
    {"import numpy as np\ngrid = np.array([[0., 0.,\n  1.],  # top\n [1., 0., 2.]], dtype=float)\n",
     "matrix", "..X\nX.B\n"},
    {"M = [0 0 1; 1 0 ...\n 2]; % room\n", "matrix", "..X\nX.B\n"},
    {"/* my\n room */\nint m[2][3] = {\n  {0, 0, 1}, // top\n  {1, 0, 2},\n};\n", "matrix",
     "..X\nX.B\n"},
    {"[[False, True],\n [True, False]]\n", "matrix", ".X\nX.\n"},
    {",0,1,2,3\n0,0,0,1,0\n1,1,0,2,0\n", "matrix", "..X.\nX.B.\n"},
    {",,1\n1,,2\n", "matrix", "..X\nX.B\n"},
    {"A 4 1\n1 3 2\n", "matrix", "A.X\nX.B\n"},
    {"A,X,,\n,,,\n,X,,B\n,,,\n", "maze", "AX..\n....\n.X.B\n....\n"},
    {"# # # #\n# S   #\n# # # #\n", "maze", "XXXX\nXA.X\nXXXX\n"},
    {"maze = \"\"\"#S#\n# E\n  \"\"\"\n", "maze", "XAX\nX.B\n"},
    {"m = [['S', ' ', '#'],\n ['#', '.', 'E']]\nstart = (0, 0)\nprint(m)\n", "matrix",
     "A.X\nX.B\n"},
    {"byte m[2][3] = {0x00, 0x00, 0x01, 0x01, 0x00, 0x02};\nvoid setup() {\n}\n", "matrix",
     "..X\nX.B\n"},
    {"m = [0 0 1; ...\n 1 0 2];\n", "matrix", "..X\nX.B\n"},
    {"array([[0, 0, 1],\n [1, 0, 2]], shape=(2, 3), dtype=uint8)\n", "matrix", "..X\nX.B\n"},
    {"FALSE,TRUE\nTRUE,FALSE\n", "matrix", ".X\nX.\n"},
    {",0,1,2\n0,0,0,1\n1,1,0,2\n", "matrix", "..X\nX.B\n"},
    {"0,30,65\n100,1,-1\n", "occupancy", "..X\nX.?\n"},
    {"0.1,1e-05,0.9\n2.0,0.49,0.5\n", "occupancy", "..X\nX.X\n"},
    {"0,1;0,0;0,9\n1,0;0,2;0,5\n", "occupancy", "..X\nX.X\n"},
    {"0 -1 100\n100 0 0\n", "occupancy", ".?X\nX..\n"},
};

static void check_sample(const struct sample *sample, const char *how)
{
    const char *rows = read_map();
    if (!text_equal(rows, sample->rows) || !text_equal(import.format->name, sample->format))
        STOP("after '%s', this was read as %s:\n%s\n%s", how, import.format->name, sample->text,
             rows);
}

TEST(every_text_format_is_read_however_it_was_saved)
{
    static const char *const changes[] = {
        "cat",
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "{ printf '\\357\\273\\277'; cat; }",
        "iconv -f UTF-8 -t UTF-16",
        "sed 's/$/  /'",
        "tr A-Z a-z",
        "{ printf 'Floor plan of the lab\\n\\n'; cat; echo; }",
        "{ printf %s \"$(cat)\"; }",
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        write_file("clean", samples[i].text);
        for (int change = 0; change < COUNT_OF(changes); change++) {
            char script[256];
            TEXT_FORMAT(script, "%s <clean >map", changes[change]);
            assert_int_equal(shell(script)->status, 0);
            check_sample(&samples[i], changes[change]);
        }
    }
}

TEST(trailing_commas_and_blank_lines_change_nothing)
{
    assert_string_equal(read_text("0,0,1,,\n,,,,\n\n1,0,2,,\n"), "..X\nX.B\n");
    assert_string_equal(read_text("####,\n\n#SE#,\n\n####,\n"), "XXXX\nXABX\nXXXX\n");
    assert_string_equal(read_text("S #\n\n# E\n"), "A.X\n...\nX.B\n");
    assert_contains(import.note, "the empty line 2 is read as a row of floor");
}

TEST(what_is_ambiguous_is_said_with_its_option)
{
    assert_contains(read_text("0 255\n255 0\n"),
                    "0 (2), 255 (2); say what they mean, most likely with --legend 'wall=255'");
    assert_contains(read_text("0 2\n2 0\n"), "there are 2 goals");
    assert_string_equal(read_text("1,1,1\n1,0,1\n"), "XXX\nX.X\n");
    assert_contains(import.note, "(--invert)");
    assert_string_equal(shell("wavefront convert map - --invert")->out, ". . .\n. X .\n");
    assert_string_equal(shell("echo 0 255 | wavefront convert - - --format occupancy")->out,
                        ". X\n");
    assert_refused("wavefront info sample --invert", "--invert is for matrices and images");
}

TEST(no_row_is_dropped)
{
    assert_contains(read_text("0,l,0\n0,0,0\n0,0,0\n"), "map:1:3: unexpected 'l'");
    assert_contains(read_text("#DIV/0!,0,1\n0,0,0\n"), "map:1:1: unexpected '#DIV/0!'");
    assert_contains(read_text("0,0,0\n#N/A,0,1\n"), "map:2:1: unexpected '#N/A'");
    assert_string_equal(read_text("```\nNaN,0,1\n0,0,0\n```\n"), "?.X\n...\n");
    assert_contains(read_text("0,1,0\n0,0\n"), "map:2:4: this row has 2 cells, but line 1 has 3");
    assert_contains(read_text("0,1\nsome words\n0,0\n"), "map:2:1: unexpected 'some'");
    assert_contains(read_text("[[0, 1],\n ...,\n [1, 0]]"), "printed with a part left out");
    assert_contains(read_text("[[0, 1],\n [1, 0],"), "ends before its closing bracket");
    assert_contains(read_text("3 3\n0 1 0\n0 0 0\n"),
                    "gives the size 3 by 3, but the matrix has 2 rows");
    assert_contains(read_text("O O 1 O\n0 1 0 0\n0 0 0 1\n"), "map:1:1: unexpected 'O'");
    assert_contains(read_text("int m[3][2] = {{0, 1}, {0, 0}};"),
                    "declared as [3][2], but has 2 rows of 2");
    read_text("Sooo\n.##.\n...E\n");
    assert_contains(import.note, "line 1 is read as a title");
    assert_contains(read_text("#*#\n#S#\n"), "map:1:2: unexpected '*'");
    assert_contains(read_text("o---o\n|   |\n"), "without its last row of posts");
}

TEST(netpbm_images_are_read_in_every_kind)
{
    static const char *const images[] = {
        "P1\\n# c\\n3 2\\n001\\n1 0 0\\n",
        "P2 3 2 15 15 15 0 0 15 15\\n",
        "P4 3 2\\n\\040\\200",
        "P5\\n# saver\\n3 2\\n255\\n\\376\\376\\0\\0\\376\\376",
        "P5 3 2 65535 \\377\\0\\377\\0\\0\\7\\0\\7\\377\\0\\377\\0",
        "P3 3 2 1  1 1 1  1 1 1  0 0 1  0 0 1  1 1 1  1 1 1",
    };
    for (int i = 0; i < COUNT_OF(images); i++) {
        char script[256];
        TEXT_FORMAT(script, "printf '%s' >map", images[i]);
        shell(script);
        assert_string_equal(read_map(), "..X\nX..\n");
    }
    assert_contains(read_text("P5 9000 1 255 "),
                    "the image is 9000x1, but a room is from 1x1 to 8192x8192");
    assert_contains(read_text("P5 8192 8192 255 abc"), "the image ends after 0 of its 8192 rows");
    assert_contains(read_text("P5 1 1 255 abc"), "goes on after the 1x1 pixels of its header");
}

static void write_png(const char *path, int interlace)
{
    /* Black, white and the grey of unknown; then transparent, red and white. */
    static png_byte pixels[2][12] = {{0, 0, 0, 255, 254, 254, 254, 255, 205, 205, 205, 255},
                                     {0, 0, 0, 0, 255, 0, 0, 255, 255, 255, 255, 255}};
    FILE *stream = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    REQUIRE(stream && info);
    png_init_io(png, stream);
    png_set_IHDR(png, info, 3, 2, 8, PNG_COLOR_TYPE_RGBA, interlace, 0, 0);
    png_set_rows(png, info, (png_bytep[]){pixels[0], pixels[1]});
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
}

#define YAML "image: 'a b.png'  # c\nresolution: 0.5\norigin:\n- 10\n- -2\n- 0\n"

TEST(a_png_is_a_floor_plan_or_the_image_of_a_ros_map)
{
    for (int interlace = PNG_INTERLACE_NONE; interlace <= PNG_INTERLACE_ADAM7; interlace++) {
        write_png("map", interlace);
        assert_string_equal(read_map(), "X.X\n...\n");
        assert_contains(import.note, "coloured marks are read as floor: red at 1,1");
    }
    assert_refused("head -c 50 map | wavefront info -", "the PNG is damaged");
    write_png("a b.png", PNG_INTERLACE_NONE);
    assert_string_equal(read_text(YAML), "X.?\n?X.\n");
    assert_string_equal(read_text(YAML "negate: true\n"), ".XX\n??X\n");
    assert_string_equal(read_text(YAML "mode: raw\n"), "wavefront room 1\n\n .  ?  ?\n ? ~7  ?\n");
    assert_contains(read_text(YAML "mode: scale\n"), " X  . ~2\n ?  X  .\n");
    assert_string_equal(read_text(YAML "free_thresh: 0.25\n"), "X.?\n?X.\n");
    assert_contains(import.note, "the grey of unseen ground");
    assert_contains(read_text(YAML "negate: maybe\n"), "map:7:9: negate: expected off or on");
    assert_contains(read_text("image: gone.pgm\nresolution: 1\n"),
                    "map: image: gone.pgm: No such file");
    assert_contains(read_text("image: a b.png\n"), "'resolution:' is missing");
    assert_contains(read_text("image: [\n"), "this is not valid YAML");
}

TEST(a_ros_map_is_planned_in_metres)
{
    write_file("hall.room", "resolution: 0.5\norigin: 10,-2,0\n.....\n.???.\n.....\n");
    assert_string_equal(
        shell("wavefront solve hall.room --from 10.1m,-1.4m --to 12.3,-1.2m --moves 4 --waypoints")
            ->out,
        "10.2500,-1.2500\n10.2500,-0.7500\n12.2500,-0.7500\n12.2500,-1.2500\n");
    assert_contains(
        shell("wavefront solve hall.room --from 0,1 --to 4,1 --unknown free --json")->out,
        "\"length_m\":2.000000,\"waypoints\":[[10.250000,-1.250000],[12.250000,-1.250000]]");
    assert_string_equal(shell("wavefront solve hall.room --origin 0,0,1.5707963268 --from "
                              "-0.3m,0.3m --to 0,2 --waypoints")
                            ->out,
                        "-0.2500,0.2500\n");
    assert_contains(shell("wavefront convert hall.room - --radius 1.01")->out, "radius: 1.01\n");
    assert_contains(shell("wavefront convert hall.room - --resolution 0.1 --radius 0.3")->out,
                    "radius: 0.3\n");
    assert_refused("wavefront solve hall.room --from 1,1 --to 0,0",
                   "A at (1,1) is on an unknown cell");
    assert_refused("wavefront solve hall.room --from 0m,0m",
                   "is outside the room, which runs from 10.00m,-2.00m to 12.50m,-0.50m");
    assert_refused("wavefront solve hall.room --from 10.5,-1", "for metres, write 10.5m,-1m");
    assert_refused("wavefront solve sample --radius 1", "this room has no scale");
}

TEST(water_joins_only_water)
{
    write_file("lake.room", ".WW.\n.W..\n....\n");
    assert_contains(shell("wavefront solve lake.room --from 1,1 --to 2,0 --moves 4 --summary")->out,
                    "2 steps");
    assert_contains(shell("wavefront solve lake.room --from 0,0 --to 3,0 --moves 4 --summary")->out,
                    "7 steps");
    assert_contains(shell("wavefront solve lake.room --from 0,0 --to 1,0 --summary")->out,
                    "B is on water");
}

TEST(every_format_that_is_written_reads_back)
{
    static const char *const names[] = {"a.room", "a.map", "it's: #1.yaml", "a.csv", "9 lives.h"};
    struct rng rng = {21};
    for (int trial = 0; trial < 150; trial++) {
        struct room room = random_room(&rng);
        struct room again;
        const char *name = names[trial % COUNT_OF(names)];
        if (!map_save(&room, name, &error) || !map_load(&again, name, &error))
            STOP("%s", error.text);
        assert_true(grid_equal(&room.grid, &again.grid));
        assert_true(!text_ends_with(name, ".h") ||
                    (point_equal(room.start, again.start) && point_equal(room.goal, again.goal)));
        room_free(&room);
        room_free(&again);
    }
    assert_int_equal(shell("cc -fsyntax-only -x c '9 lives.h'")->status, 0);
}

TEST(convert_says_what_is_lost_and_destroys_nothing)
{
    write_file("maze.csv", "%%%%\n%PG%\n%%%%\n");
    assert_contains(shell("wavefront convert swamp a.map")->err,
                    "a.map cannot hold A, B, terrain, the title, the note or the rules");
    assert_lacks(shell("wavefront convert sample s.scen && wavefront convert s.scen s.room")->err,
                 "other rows");
    assert_contains(shell("wavefront convert sample bare.room --despeckle 99")->err,
                    "no wall is left");
    assert_contains(shell("wavefront convert maze.csv a.yaml")->err,
                    "left out of maze.csv: ghosts");
    assert_contains(read_file("a.yaml"), "image: a.pgm\n");
    assert_contains(read_file("a.yaml"), "free_thresh: 0.196\n");
    assert_refused("wavefront convert a.map a.map", "a.map is an input");
    assert_refused("wavefront convert a.yaml a.yml", "a.pgm is an input");
    assert_refused("wavefront convert sample a.yml", "a.pgm is not part of a.yml");
    assert_refused("wavefront convert sample maze.csv", "maze.csv is a pacman file; --force");
    assert_refused("echo Dear diary >notes; wavefront convert sample notes",
                   "notes exists, and is not a map");
    assert_refused("echo 'int m[][2] = {{0, 1}}; // mine' >m.h; wavefront generate maze -o m.h",
                   "m.h also holds the code");
    assert_refused("wavefront agents bay --plan notes", "notes exists, and is not a plan");
    assert_int_equal(shell("wavefront convert sample b.h && wavefront convert trap b.h")->status,
                     0);
    assert_refused("wavefront convert sample a.png", "maps are written as .room");
    assert_contains(
        shell("wavefront info a.yaml --json")->out,
        "{\"format\":\"ros\",\"width\":4,\"height\":3,\"walls\":10,\"free\":2,\"unknown\":0,");
}

TEST(a_scenario_is_checked_row_by_row)
{
    write_file("a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
    write_file("a.scen", "version 1\n0\tmaps/a.map\t4\t2\t0\t0\t1\t1\t1.41\n0 a.map 4 2 0 0 3 0 "
                         "0\n0 a.map 4 2 3 0 3 0 0\n");
    assert_string_equal(
        shell("wavefront scen a.scen && wavefront solve a.scen --summary")->out,
        "3 of 3 rows agree.\nPath from A 0,0 to B 1,1: 1 step, 0 turns, length 1.41.\n");
    write_file("b.scen", "0 a.map 4 2 0 0 1 1 2\n0 a.map 4 2 2 0 2 1 1\n0 a.map 4 2 0 0 3 0 3\n");
    const struct shell_run *run = shell("wavefront scen b.scen");
    assert_string_equal(
        run->out,
        "Row 1, from 0,0 to 1,1: the length is 1.4142, but 2.0000 is listed.\n"
        "Row 2, from 2,0 to 2,1: it starts and ends on walls.\n"
        "Row 3, from 0,0 to 3,0: there is no path, but 3.0000 is listed.\n0 of 3 rows agree.\n");
    assert_int_equal(run->status, 1);
    assert_refused("echo 0 b.map 4 2 0 0 1 1 2 | wavefront scen -",
                   "the map b.map is neither beside");
}

TEST(endless_streams_are_refused)
{
    assert_refused("yes 0,1 | wavefront info -", "the room is larger than 8192x8192");
    assert_refused("yes '         ' | wavefront info -", "lines that say nothing");
    assert_refused("yes 'Some words' | wavefront info -", "more words above the rows");
    assert_refused("yes 'image: a' | wavefront info -", "is at most 16383 bytes");
    assert_refused("wavefront info /dev/zero", "not a text file");
}

TEST(two_grids_are_not_joined_in_silence)
{
    assert_contains(shell("printf 'A.\\n..\\n\\n..\\n.B\\n' | wavefront solve -")->err,
                    "the rows above and below line 3 are read as one map");
    assert_string_equal(shell("printf 'A.\\n\\n..\\n\\n..\\n\\n.B\\n' | wavefront solve -")->err,
                        "");
}

TEST(only_a_binary_file_gets_advice_about_images)
{
    struct room room;
    write_file("zero byte.room", "A.\n.!\n");
    assert_false(map_load(&room, "zero byte.room", &error));
    assert_int_equal(error.kind, ERROR_SYMBOLS);
    assert_contains(error.text, "zero byte.room:2:2: unexpected '!'");
    assert_lacks(error.text, "PNG");

    shell("printf 'ELF123\\0' >map");
    assert_string_equal(read_map(), "map:1:7: this is not a text file (it holds a zero byte); save "
                                    "text as UTF-8, an image as PNG, or a table as CSV");
    assert_int_equal(error.kind, ERROR_NOT_TEXT);
}

TEST(a_name_says_what_a_file_is_saved_as)
{
    char endings[128];
    map_list_endings(endings, sizeof endings);
    assert_string_equal(endings, ".room, .map, .scen, .yaml, .num, .csv or .h");
    assert_string_equal(map_target_of("a.b/LAB.YML").format->name, "ros");
    assert_string_equal(map_target_of("a.map/notes").format->name, "room");
    assert_non_null(map_target_of("a.txt").ending->write);
    assert_null(map_target_of("a.pdf").ending->write);
    assert_true(map_has_map_ending("a.lay"));
    assert_false(map_has_map_ending("stdio.h"));
    assert_false(map_has_map_ending("a.pdf"));
}

TEST(a_second_file_is_found_without_being_read)
{
    write_file("broken", "neither an image nor a map");
    write_file("a.yaml", "image: broken\nresolution: 1\n");
    write_file("a.scen", "version 1\n0 broken 4 2 0 0 1 1 2\n");
    assert_true(map_uses_file("a.yaml", "broken"));
    assert_true(map_uses_file("a.scen", "./broken"));
    assert_false(map_uses_file("a.yaml", "a.scen"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_text_format_is_read_however_it_was_saved),
        scratch_test(trailing_commas_and_blank_lines_change_nothing),
        scratch_test(what_is_ambiguous_is_said_with_its_option),
        scratch_test(no_row_is_dropped),
        scratch_test(netpbm_images_are_read_in_every_kind),
        scratch_test(a_png_is_a_floor_plan_or_the_image_of_a_ros_map),
        scratch_test(a_ros_map_is_planned_in_metres),
        scratch_test(water_joins_only_water),
        scratch_test(every_format_that_is_written_reads_back),
        scratch_test(convert_says_what_is_lost_and_destroys_nothing),
        scratch_test(a_scenario_is_checked_row_by_row),
        scratch_test(endless_streams_are_refused),
        scratch_test(two_grids_are_not_joined_in_silence),
        scratch_test(only_a_binary_file_gets_advice_about_images),
        scratch_test(a_name_says_what_a_file_is_saved_as),
        scratch_test(a_second_file_is_found_without_being_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
