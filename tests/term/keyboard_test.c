/* From the terminal's bytes to events. */
#include "support/test.h"

#include "base/rng.h"
#include "term/keyboard.h"

static char heard[4096];

static void note(void *unused, const struct event *event)
{
    static const char *const kinds[] = {"",    "press", "drag", "release", "wheel-up", "wheel-down",
                                        "end", "cut",   "dark", "light",   "report"};
    (void)unused;
    TEXT_APPEND(heard, "%s%s%s%s", heard[0] ? " " : "", event->pasted ? "+" : "", event->key,
                kinds[event->kind]);
    if (event->kind == EVENT_PRESS || event->kind == EVENT_DRAG)
        TEXT_APPEND(heard, "%d@%d,%d", event->button, event->at.x, event->at.y);
}

/* The bytes come one at a time, as they may over a slow line. */
static const char *events_of(const char *term, const char *bytes)
{
    struct keyboard *keyboard = keyboard_new(term);
    REQUIRE(keyboard);
    heard[0] = '\0';
    for (; *bytes; bytes++)
        keyboard_feed(keyboard, bytes, 1, note, NULL);
    keyboard_flush(keyboard, note, NULL);
    keyboard_free(keyboard);
    return heard;
}

TEST(keys_and_the_mouse_have_the_same_names_on_every_terminal)
{
    static const char *const terms[] = {"xterm-256color", "tmux-256color", "linux", "vt100"};
    static const char *const cases[][2] = {
        {"x é\r\n\t", "x Space é Enter Enter Tab"},
        {"\033[A\033OB\033[5~\033[6~\033[3~", "Up Down PgUp PgDn Del"},
        {"\033[H\033[1~\033OF\033[4~", "Home Home End End"},
        {"\177\b\022\023\032\003", "Backspace Backspace Ctrl-R Ctrl-S Ctrl-Z Ctrl-C"},
        {"\033[[A\033[[E\033OP", "F1 F5 F1"},
        {"\033[1;2D\033[1;5A\033[5;5~", "Shift-Left Ctrl-Up PgUp"},
        {"\033", "Esc"},
        {"\033\033", "Esc Esc"},
        {"\033\033[0n\033\033[<0;5;7m", "Esc report Esc release"},
        {"\033[<0;5;7M\033[<32;300;7M\033[<0;6;7m", "press0@4,6 drag0@299,6 release"},
        {"\033[<2;0;0M\033[<64;1;1M\033[<65;1;1M", "press2@0,0 wheel-up wheel-down"},
        {"\033[200~q\r\033[201~q", "+q +Enter +end q"},
        {"\033]11;rgb:ffff/ffff/dddd\033\\x\033]11;rgb:00/2b/36\a", "light x dark"},
    };
    for (int term = 0; term < COUNT_OF(terms); term++)
        for (int i = 0; i < COUNT_OF(cases); i++)
            assert_string_equal(events_of(terms[term], cases[i][0]), cases[i][1]);
}

TEST(unknown_sequences_vanish_whole)
{
    static const char *const sequences[] = {
        "\033[1$Ax",     "\033[ Ax",    "\033[99999999999ux",
        "\033[27;5;9~x", "\033[?1;2yx", "\033[<1;2Mx",
        "\033[[Zx",      "\303x",       "\033[1;2;3;4;5;6;7;8;9;1;2;3;4;5;6;7;8;9;1;2Ax",
    };
    for (int i = 0; i < COUNT_OF(sequences); i++)
        assert_string_equal(events_of("xterm-256color", sequences[i]), "x");
    assert_string_equal(events_of("xterm-256color", "\033[?1;2c\033_Gi=31;OK\033\\x"),
                        "report report x");
}

TEST(a_key_with_alt_is_never_esc_and_then_that_key)
{
    static const char *const keys[] = {"\033bx",      "\033fx", "\033\177x",
                                       "\033\rx",     "\033éx", "\033\033[Dx",
                                       "\033\033ODx", "\033]x", "\033_x"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_string_equal(events_of("xterm-256color", keys[i]), "x");
    assert_string_equal(events_of("xterm-256color", "\033\033bx"), "Esc x");
}

static void feed(struct keyboard *keyboard, const char *bytes)
{
    keyboard_feed(keyboard, bytes, strlen(bytes), note, NULL);
}

TEST(an_escape_that_has_waited_is_the_esc_key_unless_a_reply_follows)
{
    static const char *const rests[] = {"q", "[?62;4c", "\033[0n"};
    struct keyboard *keyboard = keyboard_new("xterm-256color");
    REQUIRE(keyboard);
    heard[0] = '\0';
    for (int i = 0; i < COUNT_OF(rests); i++) {
        feed(keyboard, "\033");
        assert_true(keyboard_has_new_escape(keyboard));
        keyboard_age_escape(keyboard);
        feed(keyboard, rests[i]);
    }
    feed(keyboard, "\033]11;rgb:00/2b/36\033");
    assert_false(keyboard_has_new_escape(keyboard));
    keyboard_flush(keyboard, note, NULL);
    assert_string_equal(heard, "Esc q report Esc report dark");
    keyboard_free(keyboard);
}

TEST(a_paste_without_an_end_gives_the_keys_back_and_its_late_rest_is_not_run)
{
    struct keyboard *keyboard = keyboard_new("xterm-256color");
    REQUIRE(keyboard);
    heard[0] = '\0';
    feed(keyboard, "\033[200~a");
    assert_true(keyboard_is_pasting(keyboard));
    keyboard_cut_paste(keyboard, note, NULL);
    feed(keyboard, "b");

    feed(keyboard, "\033[200~c\033");
    keyboard_flush(keyboard, note, NULL);
    feed(keyboard, "d");

    feed(keyboard, "\033[200~e");
    keyboard_cut_paste(keyboard, note, NULL);
    feed(keyboard, "qn\033[201~f");
    assert_string_equal(heard, "+a cut b +c cut d +e cut end f");
    keyboard_free(keyboard);
}

TEST(keys_still_work_after_any_noise)
{
    static const char alphabet[] = "\033\033\033[[[O]<;;0123456789$ ~AMmu\a\303\251\377";
    struct rng rng = {8};
    struct keyboard *keyboard = keyboard_new("xterm-256color");
    REQUIRE(keyboard);
    for (int trial = 0; trial < 20000; trial++) {
        for (int i = rng_below(&rng, 16); i > 0; i--)
            keyboard_feed(keyboard, &alphabet[rng_below(&rng, sizeof alphabet - 1)], 1, note, NULL);
        keyboard_flush(keyboard, note, NULL);
        heard[0] = '\0';
        keyboard_feed(keyboard, "\033[201~\033[A", 9, note, NULL);
        assert_string_equal(heard + (heard[0] == '+'), "end Up");
    }
    keyboard_free(keyboard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_the_mouse_have_the_same_names_on_every_terminal),
        cmocka_unit_test(unknown_sequences_vanish_whole),
        cmocka_unit_test(a_key_with_alt_is_never_esc_and_then_that_key),
        cmocka_unit_test(an_escape_that_has_waited_is_the_esc_key_unless_a_reply_follows),
        cmocka_unit_test(a_paste_without_an_end_gives_the_keys_back_and_its_late_rest_is_not_run),
        cmocka_unit_test(keys_still_work_after_any_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
