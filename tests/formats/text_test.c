/* The plumbing under every format: encodings in, JSON and CSV out. */
#include "support/test.h"

#include <math.h>

#include "base/text.h"
#include "files/lines.h"
#include "formats/text/csv.h"
#include "formats/text/json.h"

/* The lines of so many bytes, each followed by a bar. */
static const char *read_lines(const char *bytes, size_t size)
{
    static char text[1 << 18];
    struct lines lines;
    struct error error;
    FILE *stream = fmemopen((void *)bytes, size, "r");
    REQUIRE(stream);
    text[0] = '\0';
    lines_open(&lines, stream, "text", &error);
    while (lines_next(&lines))
        TEXT_APPEND(text, "%s|", lines.text);
    assert_true(lines_close(&lines));
    fclose(stream);
    return text;
}

#define LINES_OF(literal) read_lines(literal, sizeof(literal) - 1)

TEST(utf16_is_read_in_the_order_of_its_mark)
{
    assert_string_equal(LINES_OF("\xFF\xFEx\0\xE9\0\r\0\n\0y\0"), "xé|y|");
    assert_string_equal(LINES_OF("\xFE\xFF\0x\0\xE9\0\n\0y"), "xé|y|");
    assert_string_equal(LINES_OF("\xFF\xFEx\0\x3D\xD8\x00\xDE"), "x\U0001F600|");
    assert_string_equal(LINES_OF("\xFF\xFE"), "");
}

TEST(broken_utf16_spoils_only_itself)
{
    assert_string_equal(LINES_OF("\xFF\xFEx\0\x00\xDEy\0"), "x\uFFFDy|");
    assert_string_equal(LINES_OF("\xFF\xFEx\0\x3D\xD8\n\0y\0"), "x\uFFFD|y|");
    assert_string_equal(LINES_OF("\xFF\xFEx\0y"), "x\uFFFD|");
}

TEST(a_character_may_lie_across_two_blocks)
{
    enum {
        PAIRS = 40000
    };
    static char bytes[2 + 4 * PAIRS] = "\xFF\xFE";
    for (int i = 0; i < PAIRS; i++)
        memcpy(&bytes[2 + 4 * i], (const unsigned char[]){0x3D, 0xD8, 0x00, 0xDE}, 4);
    const char *text = read_lines(bytes, sizeof bytes);
    assert_int_equal(strlen(text), 1 + 4 * PAIRS);
    assert_lacks(text, "\uFFFD");
}

TEST(json_is_nested_escaped_and_closed)
{
    char text[256];
    FILE *stream = fmemopen(text, sizeof text, "w");
    REQUIRE(stream);
    struct json json = json_begin_list(stream, "none");
    json_put_count(&json, NULL, -1);
    json_put_real(&json, NULL, NAN, JSON_MEASURED);
    json_put_point(&json, NULL, NOWHERE);
    json_close(&json);
    json_put_text(&json, "text", "\\N \"É\" \033[H/");
    json_open(&json, "more", JSON_BRACES);
    json_put_real(&json, "given", 0.05, JSON_AS_GIVEN);
    json_put_real(&json, "measured", 2, JSON_MEASURED);
    json_put_point(&json, "at", (struct point){-1, 20});
    assert_true(json_end(&json, &(struct error){0}));
    fclose(stream);
    assert_string_equal(text, "{\"none\":[null,null,null],\"text\":\"\\\\N \\\"É\\\" \\u001b[H/\","
                              "\"more\":{\"given\":0.05,\"measured\":2.000000,\"at\":[-1,20]}}\n");
}

TEST(a_row_is_split_at_every_delimiter_and_keeps_empty_fields)
{
    static const char *const cases[][2] = {
        {"", "<>"},
        {"1, 2 3 ;4\t5", "<1><2 3><4><5>"},
        {";; \t,;,", "<><><><><><><>"},
        {"\"0,1\",", "<\"0><1\"><>"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256] = "";
        const char *rest = cases[i][0];
        for (struct slice field; scan_field(&rest, DELIMITERS, &field);)
            TEXT_APPEND(text, "<%.*s>", (int)field.length, field.text);
        assert_string_equal(text, cases[i][1]);
    }
}

TEST(csv_is_quoted_where_needed_and_is_never_a_formula)
{
    static const char *const row[] = {"Ada", "", "a;b", "say \"hi\"", " =1,2", "\033[H\n"};
    char text[256];
    FILE *stream = fmemopen(text, sizeof text, "w");
    REQUIRE(stream);
    csv_put_row(stream, row, COUNT_OF(row));
    fclose(stream);
    assert_string_equal(text, "Ada,,\"a;b\",\"say \"\"hi\"\"\",\"' =1,2\",^[[H^J\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf16_is_read_in_the_order_of_its_mark),
        cmocka_unit_test(broken_utf16_spoils_only_itself),
        cmocka_unit_test(a_character_may_lie_across_two_blocks),
        cmocka_unit_test(json_is_nested_escaped_and_closed),
        cmocka_unit_test(a_row_is_split_at_every_delimiter_and_keeps_empty_fields),
        cmocka_unit_test(csv_is_quoted_where_needed_and_is_never_a_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
