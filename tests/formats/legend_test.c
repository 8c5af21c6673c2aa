/* Maps in any numbers and letters, and maps in the midst of programs. */
#include "support/test.h"

#include "support/files.h"
#include "support/program.h"

#define ROWS "A.X\nX.B\n"

TEST(a_legend_names_numbers_letters_and_words)
{
    static const char *const cases[][2] = {
        {"254,0,255\n255,0,1\n", "wall=255,start=254,goal=1"},
        {"{{0xFE, 0, 0xFF}, {0xFF, 0.0, 1.0}}\n", "wall=255, start=254, goal=1"},
        {"2 0 7\n8 0 3\n", "wall=7,wall=8,start=2,goal=3"},
        {"207\n703\n", "wall=7,start=2,goal=3"},
        {"R_*\n*_T\n", "wall=*,floor=_,start=R,goal=T"},
        {"R O H\nH O T\n", "wall=H,floor=O,start=R,goal=T"},
        {"SOH\nHOE\n", "wall=H,floor=O"},
        {"S,#\n#,E\n", "floor=,"},
        {"S #\n# X\n", "goal=X"},
        {"🐭⬜🧱\n🧱⬜🧀\n", "wall=🧱,start=🐭,goal=🧀"},
        {"in,free,wall\nwall,free,out\n", "wall=wall,floor=free,start=in,goal=out"},
        {"m = [[START, 0, W],\n     [W, 0, END]]\n", "wall=W,start=START,goal=END"},
        {"5,-1,12\n0,-1,6\n", "floor=-1,start=5,goal=6,other=wall"},
        {"S?#\n#!E\n", "wall=#,start=S,goal=E,other=floor"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char options[128];
        TEXT_FORMAT(options, "--legend '%s'", cases[i][1]);
        assert_string_equal(rows_of(cases[i][0], options), ROWS);
    }
    assert_string_equal(rows_of("0,9\n1,0\n", "--legend unknown=9"), ".?\nX.\n");
}

TEST(a_refusal_counts_the_symbols_and_offers_a_legend_that_works)
{
    static const char *const cases[][3] = {
        {"2,0,1\n1,0,3\n", "2 (1), 0 (2), 1 (2), 3 (1)", "start=2,goal=3"},
        {"99 0 1\n1 0 2\n", "99 (1), 0 (2), 1 (2), 2 (1)", "start=99,goal=2"},
        {"254,0,255\n255,0,1\n", "255 (2), 1 (1)", "wall=255,start=254,goal=1"},
        {"AOX\nXOB\n", "A (1), O (2), X (2), B (1)", "floor=O"},
        {"R.#\n#.T\n", "R (1), . (2)", "start=R,goal=T"},
        {"S.'\n'.E\n", "' (2)", "wall='\\''"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char options[128];
        TEXT_FORMAT(options, "--legend '%s'", cases[i][2]);
        assert_contains(rows_of(cases[i][0], ""), cases[i][1]);
        assert_contains(rows_of(cases[i][0], ""), options);
        assert_string_equal(rows_of(cases[i][0], options), ROWS);
    }
}

TEST(no_legend_is_offered_that_would_give_an_unlikely_room)
{
    static const char *const maps[] = {
        "1 4 4 0 2\n3 0 5 0 1\n2 1 1 3 7\n",
        "-1,-1,-1,31\n30,-1,31,-1\n-1,-1,32,32\n",
        "R.*..\n..*..\n..*.T\n",
        "S.o..\n.:..:\n.o..E\n#####\n",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_contains(rows_of(maps[i], ""), "the symbols and their counts are");
        assert_lacks(rows_of(maps[i], ""), "--legend '");
    }
}

TEST(numbers_may_be_costs)
{
    assert_contains(rows_of("S 3 0\n1 9 G\n", "--legend wall=0,other=cost"), "A~3X\n.~9B\n");
    assert_contains(rows_of("0 3 1\n0 5 2\n", "--legend cost=3,cost=5"), ".~3X\n.~5B\n");
    assert_contains(rows_of("1 12\n", "--legend other=cost"), "12 cannot be a cost");
    assert_contains(rows_of("1 0\n", "--legend other=cost"), "0 cannot be a cost");
}

TEST(drawings_with_digits_thin_walls_or_numbers_above_are_read_whole)
{
    static const char thin[] = "2 2\n - - \n|.|T|\n     \n|R .|\n - - \n";
    assert_string_equal(rows_of(" 88 8\n8   8\n888\n", ""), ".XX.X\nX...X\nXXX..\n");
    assert_string_equal(rows_of("0,0,1;1,0,2\n", ""), "..X\nX.B\n");
    assert_string_equal(rows_of(thin, "--legend start=R,goal=T"),
                        "XXXXX\nX.XBX\nX.X.X\nXA..X\nXXXXX\n");
    assert_contains(rows_of("{\"goal\":[3,3],\"obstacles\":[[1,0],[1,1],[0,1]]}", ""),
                    "a list of cells");
    assert_contains(rows_of(thin, ""), "unexpected 'T': a square holds");
    assert_string_equal(rows_of("3 4\n0 0\n1 2\n..*.\n*...\n....\n", "--legend 'wall=*'"),
                        "..X.\nX...\n....\n");
    assert_contains(read_file("notes"), "3 lines above the grid are passed over");
}

TEST(a_faulty_legend_is_refused_or_noted)
{
    assert_contains(rows_of("0,1\n", "--legend door=1"), "expected wall=, floor=");
    assert_contains(rows_of("0,1\n", "--legend wall="), "a symbol is missing after wall=");
    assert_contains(rows_of("0,1\n", "--legend wall=1,floor=1.0"),
                    "1 cannot be both wall and floor");
    assert_contains(rows_of("0,1\n", "--legend other=goal"), "other is wall, floor or cost");
    assert_contains(rows_of("0,7\n7,0\n", "--legend goal=7"), "7 marks the goal, but there are 2");
    assert_refused("wavefront info swamp --legend wall=1",
                   "--legend is for matrices and text mazes");
    assert_string_equal(rows_of("0,1\n", "--legend wall=225"), ".X\n");
    assert_contains(read_file("notes"), "the legend names 225, which is not in the map");
}

TEST(a_doubtful_reading_is_noted)
{
    assert_string_equal(rows_of("###\n#X#\n", ""), "XXX\nXXX\n");
    assert_contains(read_file("notes"), "X is read as one more kind of wall; --legend goal=X");
    assert_string_equal(rows_of("S 1 1\n0 0 X\n", ""), "AXX\n..X\n");
    assert_contains(read_file("notes"), "--legend goal=X");
    assert_string_equal(rows_of("0,0,1\n0,0,1\n", "--legend wall=0"), "XXX\nXXX\n");
    assert_contains(read_file("notes"), "1 is still wall");
    assert_string_equal(rows_of("start.\n######\n#S  E#\n", ""), "XXXXXX\nXA..BX\n");
    assert_string_equal(rows_of("0,1,2,3\n0,0,0,0\n", "--legend start=2,goal=3"), ".XAB\n....\n");
    assert_contains(rows_of("9,1,3\n8,9,2\n", ""), "the symbols and their counts");
    assert_string_equal(rows_of("0,-1\n0,0\n", ""), ".?\n..\n");
    assert_lacks(read_file("notes"), "--legend");
    assert_string_equal(rows_of("0,-1\n-1,-1\n", ""), ".?\n??\n");
    assert_contains(read_file("notes"), "--legend floor=-1,other=wall");
    assert_string_equal(rows_of("3 3\n0 0\n2 2\n0 0 1\n0 1 0\n0 0 0\n", ""), "..X\n.X.\n...\n");
    assert_contains(read_file("notes"), "3 lines above the grid are passed over");
    assert_string_equal(rows_of("%%%\n%P%%\n", ""), "XXX\nXAX\n");
    assert_contains(read_file("notes"), "line 2 is cut to the width of the first row");
}

TEST(the_largest_array_of_a_program_is_the_map)
{
    static const char *const programs[] = {
        ("int dx[] = {1, 0, -1, 0};\nint main() {\n  int m[2][3] =\n  {{0,0,1},\n {1,0,2}};\n  "
         "f(m, "
         "1);\n}\n"),
        ("# ----\n# old = [[1,1,1,1],[1,1,1,1]]\nmoves = [[0,1],[1,0],[0,-1],[-1,0]]\n"
         "def f(n):\n    \"\"\"It's [[1,1,1],[1,1,1],[1,1,1]]\"\"\"\n    return g[n] % 2\n"
         "g = np.array([[0, 0, 1], [1, 0, 2]], dtype=int)\n"),
        "%% lab\nk = [1 2 3 4]';\nm = [0 0 1\n     1 0 2];\n%%\nplot(m(1, :))\n",
        "{\"start\": [0, 0], \"grid\": [[0, 0, 1], [1, 0, 2]]}\n",
        "[\n [\n  0,\n  0,\n  1\n ],\n [\n  1,\n  0,\n  2\n ]\n]\n",
        "const rows = [\"001\", \"102\"]; // mine\n",
        ("import sys\nd = [[0, 1], [1, 0]]\nmaze = [\n  \"  #\",  # top\n  \"# "
         "E\",\n]\nprint(maze)\n"),
        "import sys\nmaze = [\"..#\", \"#.E\"]\nprint(len(maze))\n",
        "map_seen = [[0,0,0],[0,0,0],[0,0,0]]\nsteps = [[0,0,1],[1,0,2]]\n",
        "g = [[0,0,1],[1,0,2]]\nCOLORS = [(255,0,0),(0,255,0),(0,0,255)]\n",
        "import os\nmaze = \"\"\"\n  #\n# E\n\"\"\"\ndef f(a, b):\n    print([[0, 1], [1, 0]])\n",
        "const maze = `..#\n#.E`;\nf(maze);\n",
        "text = '''\n0 0 1\n1 0 2\n'''\nprint(text)\n",
        "char m[2][4] = {\"  #\", \"# E\"};\n",
        "A,B,C\n0,0,1\n1,0,2\n",
        "Start (0,0)\n0,0,1\n1,0,2\n",
        "[0, 0, 1]\n[1, 0, 2]\n",
    };
    for (int i = 0; i < COUNT_OF(programs); i++)
        if (!text_equal(rows_of(programs[i], ""), "..X\nX.B\n"))
            STOP("this:\n%s\ngave:\n%s", programs[i], rows_of(programs[i], ""));
    assert_string_equal(rows_of("a = [[0,0,0],[0,0,0]]\nb = [[0,1,0],[0,1,0],[0,1,0]]\n", ""),
                        ".X.\n.X.\n.X.\n");
    assert_contains(read_file("notes"), "the array of line 2 is read, and not that of line 1");
}

TEST(a_program_that_changes_its_array_is_not_misread)
{
    static const char *const programs[] = {"m = [0 0 1; 1 0 0]';\n",
                                           "m = 1 - np.array([[0,0,1],[1,0,0]])\n",
                                           "m = [[0,0,1],[1,0,0]]\nm[0][0] = 1\n"};
    for (int i = 0; i < COUNT_OF(programs); i++)
        assert_contains(rows_of(programs[i], ""), "changes the array as the program runs");
    assert_string_equal(rows_of("m = [[0,0,1],[1,0,0]]\ndef mark(x, y):\n  m[y][x] = 3\n", ""),
                        "..X\nX..\n");
    assert_contains(read_file("notes"), "seems to change the array");
    assert_string_equal(rows_of("byte m[] = {\n0b001,\n0b100};\n", ""), "..X\nX..\n");
    assert_lacks(read_file("notes"), "seems to change");
}

TEST(what_is_no_grid_is_not_read_as_one)
{
    assert_contains(rows_of("g = []\ng.append([0,0,1])\ng.append([1,0,0])\n", ""),
                    "from line 2 on, arrays are filled a row at a time");
    assert_contains(
        rows_of("d = [[0,1],[1,0]]\ng[0] = [0,0,1]\ng[1] = [1,0,0]\ng[2] = [1,0,0]\n", ""),
        "a row at a time");
    assert_contains(rows_of("(2, 0)\n(3, 0)\n(4, 0)\n", ""), "a list of cells");
    assert_contains(rows_of("(0, 0)\n(0, 1)\n(1, 1)\n", ""), "a list of cells");
    assert_contains(rows_of("walls = [(0, 1), (5, 1), (2, 2)]\n", ""), "a list of cells");
    assert_contains(rows_of("m = [[0,0,0],[0,0,0]]\nif a: m[0][1] = 1\n", ""),
                    "builds its map as it runs");
    assert_contains(rows_of("def f(g):\n  g[1, 1] += 1\nm = [[1,1,1],[1,1,1]]\n", ""),
                    "builds its map as it runs");
    assert_contains(rows_of("map_file=a.map\n0,0,1,1\n1,1,0,0\n", ""), "holds no grid");
    assert_refused("printf '(1,2)\\n(3,4,5,6)\\n' | wavefront info -",
                   "Here is one:\n    A . X .\n");
    assert_contains(rows_of("MATLAB 5.0 MAT-file", ""), "a MATLAB .mat file; load it");
    assert_contains(rows_of("<?xml?>\n<map tilewidth=\"8\">", ""),
                    "a .tmx map of Tiled; choose File");
    assert_contains(rows_of("PK\3\4[Content_Types].xml", ""), "Excel workbook");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_legend_names_numbers_letters_and_words),
        scratch_test(a_refusal_counts_the_symbols_and_offers_a_legend_that_works),
        scratch_test(no_legend_is_offered_that_would_give_an_unlikely_room),
        scratch_test(numbers_may_be_costs),
        scratch_test(drawings_with_digits_thin_walls_or_numbers_above_are_read_whole),
        scratch_test(a_faulty_legend_is_refused_or_noted),
        scratch_test(a_doubtful_reading_is_noted),
        scratch_test(the_largest_array_of_a_program_is_the_map),
        scratch_test(a_program_that_changes_its_array_is_not_misread),
        scratch_test(what_is_no_grid_is_not_read_as_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
