/* What --help says, and the advice after a slip on the command line. */
#include "support/test.h"

#include "cli/cli.h"
#include "support/files.h"
#include "support/program.h"

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text = strchr(text, '\n') + 1, lines++)
        assert_in_range(strcspn(text, "\n"), 0, 80);
    return lines;
}

TEST(the_first_help_fits_one_screen_and_names_every_subcommand)
{
    const char *help = output_of("wavefront --help");
    assert_in_range(count_lines(help), 1, 23);
    for (const struct subcommand *const *each = subcommands + 1; *each; each++)
        assert_contains(help, (*each)->brief);
}

TEST(a_subcommand_gives_an_example_and_its_own_options_first)
{
    for (const struct subcommand *const *each = subcommands + 1; *each; each++) {
        const char *help = output_of("wavefront %s --help", (*each)->name);
        char option[SETTING_VALUE_SIZE];
        char name[64];
        assert_in_range(count_lines(help), 1, 48);
        for (const char *at = (*each)->also; at && scan_word(&at, name, sizeof name);) {
            TEXT_FORMAT(option, "\n  %s%s ", name[1] ? "--" : "-", name);
            assert_contains(help, option);
        }
        setting_option_usage((*each)->own[0]->settings, option);
        option[60] = '\0';
        assert_contains(help, (*each)->example);
        const char *options = strstr(help, "Options:\n  ");
        REQUIRE(options && text_starts_with(options + strlen("Options:\n  "), option));
        assert_lacks(output_of("wavefront %s --version", (*each)->example), "unknown option");
    }
}

TEST(help_all_explains_every_option)
{
    const char *help = output_of("wavefront --help all");
    for (const struct subcommand *const *each = subcommands; *each; each++) {
        for (const struct option_group *const *group = (*each)->options; *group; group++) {
            for (const struct setting *setting = (*group)->settings; setting->name; setting++) {
                char option[SETTING_VALUE_SIZE];
                setting_option_usage(setting, option);
                option[60] = '\0'; /* a longer one runs on to the next line */
                assert_contains(help, option);
            }
        }
    }
    assert_contains(output_of("wavefront picture --help all"), "--corners cut|squeeze|avoid");
}

TEST(a_slip_gets_a_suggestion)
{
    static const char *const cases[][2] = {
        {"wavefront slove", "did you mean 'wavefront solve'?"},
        {"wavefront pictrue sample -o x.png", "did you mean 'wavefront picture'?"},
        {"wavefront help", "did you mean 'wavefront --help'?"},
        {"wavefront solve sample --mvoes 4", "did you mean --moves?"},
        {"wavefront solve sample --diagonal", "did you mean --moves?"},
        {"wavefront solve sample --no-boarder", "did you mean --no-border?"},
        {"wavefront solve sample --xyzzy", "--help lists the options"},
        {"mkdir empty; wavefront empty", "there is no room in the folder empty/"},
        {"wavefront sample nowhere.room", "'nowhere.room' is not a file"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_help_fits_one_screen_and_names_every_subcommand),
        scratch_test(a_subcommand_gives_an_example_and_its_own_options_first),
        scratch_test(help_all_explains_every_option),
        scratch_test(a_slip_gets_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
