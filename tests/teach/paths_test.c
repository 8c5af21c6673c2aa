/* mark, verify and check read a path alike, however it is written. */
#include "support/test.h"

#include "support/files.h"
#include "support/program.h"

#define ROOM "A . X . B\n. . X . .\n. . . . .\n"
#define WAVE_8 "A 6 1 3 2\n6 5 1 3 3\n6 5 4 4 4\n"
#define WAVE_4 "A 9 1 3 2\n9 8 1 4 3\n8 7 6 5 4\n"

/* What the three commands say of "Path:" and then this text. */
static const char *verdicts_on(const char *path, int moves)
{
    char text[512];
    TEXT_FORMAT(text, "Path: %s\n", path);
    write_file("path", text);
    write_file("room", ROOM);
    write_file("wave", moves == 4 ? WAVE_4 : WAVE_8);
    return output_of(
        "cat wave path | wavefront mark room - --moves %d --csv | tail -n 1 | cut -d, -f3,6\n"
        "wavefront verify room path --moves %d >/dev/null 2>&1; echo $?\n"
        "wavefront check path room --timeout 100 --moves %d -- cat path | tail -n 1",
        moves, moves, moves);
}

static void assert_verdicts(const char *const *paths, int count, int moves, const char *expected)
{
    for (int i = 0; i < count; i++) {
        const char *verdicts = verdicts_on(paths[i], moves);
        if (!text_equal(verdicts, expected))
            STOP("%s\ngives:\n%s", paths[i], verdicts);
    }
}

TEST(a_right_path_is_right_in_every_form)
{
    static const char *const diagonal[] = {
        "0,0 1,1 2,2 3,1 4,0",
        "[(0, 0), (1, 1), (2, 2), (3, 1), (4, 0)]",
        "[[0 0]\n [1 1]\n [2 2]\n [3 1]\n [4 0]]",
        "array([[0., 0.],\n  [1., 1.],\n  [2., 2.],\n  [3., 1.],\n  [4., 0.]], dtype=float32)",
        "[array([0, 0]), array([1, 1]), array([2, 2]), array([3, 1]), array([4, 0])]",
        "[(np.int64(0), np.int64(0)), (1, 1), (2, 2), (3, 1), (4, np.int64(0))]",
        "[java.awt.Point[x=0,y=0], Point(x=1, y=1), (2, 2), (3, 1), (4, 0)]",
        "[0 0 1 1 2 2 3 1 4 0]",
        "A (0,0) → (1,1) -> (2,2) => (3,1) - B",
        "\n0,0\n1,1\n2,2\n3,1\n4,0",
        "\n1. (0, 0)\n2. (1, 1)\n3. (2, 2)\n4. (3, 1)\n5. (4, 0)",
        "found!\nStep 0: 0,0\nStep 1: 1,1\nStep 2: 2,2\nStep 3: 3,1\nStep 4: 4,0",
        "RD RD RU RU",
        "south east, down right, north east, right-up",
        "SE SE NE NE",
        "se -> south-east -> northeast -> up-right.",
        "['DR', 'DR', 'UR', 'UR']",
        "↘ ↘ ↗ ↗",
        "\nA . X . B\n. * X * .\n. . * . .",
        "\nA.#.B\n.o#o.\n..o..",
        "\nA . 1 . B\n. 5 1 3 .\n. . 4 . .",
        "\nA 6 1 3 2\n6 (5) 1 [3] 3\n6 5 **4** 4 4",
        "\n| A | | X | | B |\n|---|---|---|---|---|\n| | \\ | X | / | |\n| | | / | | |",
    };
    static const char *const straight[] = {
        "SSEEEENN",    "ddrrrruu",    "D D R R R R U U",
        "SS EEE NE N", "DD RRR RU U", "down, down, right, right, right, right, up, up",
        "vv>>>>^^",    "↓↓→→→→↑↑",    "\nA . X . B\nv . X . ^\n> > > > ^",
    };
    assert_verdicts(diagonal, COUNT_OF(diagonal), 8, "right,right\n0\nPassed 1 of 1.\n");
    assert_verdicts(straight, COUNT_OF(straight), 4, "right,right\n0\nPassed 1 of 1.\n");
}

TEST(a_wrong_path_is_wrong_in_every_form)
{
    static const char *const paths[] = {"0,0 1,0 2,0 3,0 4,0", "EEEE", "→→→→", "SE SE NE",
                                        "\nA * * * B\n. . X . .\n. . . . ."};
    assert_verdicts(paths, COUNT_OF(paths), 8, "wrong,wrong\n1\nPassed 0 of 1.\n");
}

TEST(what_cannot_be_read_is_unreadable_and_never_wrong)
{
    static const char *const paths[] = {
        "see my drawing",
        "SE twice, then NE twice",
        "2SE 2NE",
        "down-right 2, up-right 2",
        "\n[[0 1 2 3 4]\n [0 1 2 1 0]]",
        "SESENENE",
        "6 5 4 3 2",
        "0,0 1,1 2,2 3,l 4,0",
        "[[0 0]\n [1 1]\n ...\n [4 0]]",
        "[(0, 0), (1, 1), (2, 2)",
        "\nA . X . B\n. * X * .\n. . . . .",
    };
    assert_verdicts(paths, COUNT_OF(paths), 8, "unreadable,unreadable\n2\nPassed 0 of 1.\n");
    assert_contains(output_of("wavefront check path room -- cat path"), "unreadable: ");
}

TEST(a_drawing_is_not_taken_for_the_numbers)
{
    static const char *const answers[] = {
        WAVE_8 "\nA . 1 . B\n. 5 1 3 .\n. . 4 . .\n",
        "A . 1 . B\n. 5 1 3 .\n. . 4 . .\n\n" WAVE_8,
        "A 6 1 3 2\n6 5* 1 3* 3\n6 5 4* 4 4\n",
        "| y\\x | 1 | 2 | 3 | 4 | 5 |\n|:-:|-|-|-|-|-|\n| 1 | A | | X | 3 | B |\n"
        "| 2 | | **5** | X | **3** | 3 |\n| 3 | | 5 | **4** | 4 | 4 |\n",
    };
    write_file("room", ROOM);
    for (int i = 0; i < COUNT_OF(answers); i++) {
        write_file("answer", answers[i]);
        assert_string_equal(output_of("wavefront mark room answer"),
                            "answer: right, 9 of 9 marks\n  The path is right.\n");
    }
}

TEST(walls_may_be_any_one_sign_and_a_path_in_pieces_is_not_wrong)
{
    write_file("room", ROOM);
    write_file("99", "A 6 99 3 2\n6 5 99 3 3\n6 5 4 4 4\n");
    write_file("inf", "[[6. 6. inf 3. 2.]\n [6. 5. inf 3. 3.]\n [6. 5. 4. 4. 4.]]\n");
    write_file("gap", WAVE_8 "Path: 0,0 1,1\n\n2,2 3,1 4,0\n");
    assert_string_equal(output_of("wavefront mark room 99 inf gap --csv | cut -d, -f3,4 | xargs"),
                        "status,marks right,9 right,9 unreadable,9\n");
}

TEST(a_program_may_prompt_for_its_input)
{
    write_file("room", ROOM);
    write_file(
        "path",
        "Size? Enter the path's ends: Row 1: path [(0, 0), (1, 1), (2, 2), (3, 1), (4, 0)]\n");
    write_file("wave", "Size? Row 1 Row 2 Row 3 6 6 1 3 2\n6 5 1 3 3\n6 5 4 4 4\n");
    write_file("none", "Size? no path\n");
    write_file("log",
               "Partial path: (0,0) (1,1)\nno path through (2,0)\npath 0,0 1,1 2,2 3,1 4,0\n3 4\n");
    assert_contains(output_of("wavefront check path room -- cat path"), "Passed 1 of 1.");
    assert_contains(output_of("wavefront check wave room -- cat wave"), "Passed 1 of 1.");
    assert_contains(output_of("wavefront check path sealed -- cat none"), "Passed 1 of 1.");
    assert_contains(output_of("wavefront check path room -- cat log"), "Passed 1 of 1.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_right_path_is_right_in_every_form),
        scratch_test(a_wrong_path_is_wrong_in_every_form),
        scratch_test(what_cannot_be_read_is_unreadable_and_never_wrong),
        scratch_test(a_drawing_is_not_taken_for_the_numbers),
        scratch_test(walls_may_be_any_one_sign_and_a_path_in_pieces_is_not_wrong),
        scratch_test(a_program_may_prompt_for_its_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
