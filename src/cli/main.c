#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

#include "base/progress.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/progress_bar.h"

/* Notes options that are given twice. This is not an error, since a script may do it on purpose. */
static void note_overridden(const struct arguments *arguments)
{
    const struct given_option *options = arguments->options.items;
    for (int i = 0; i < arguments->options.count; i++) {
        const char *name = options[i].setting->name;
        int last = arguments->options.count - 1;
        while (options[last].setting != options[i].setting)
            last--;
        if (!options[i].setting->repeats && !text_equal(options[last].value, options[i].value))
            cli_note("%s%s is given more than once; '%s' counts, and '%s' has no effect",
                     name[1] ? "--" : "-", name, options[last].value, options[i].value);
    }
}

static enum exit_status run(const struct subcommand *subcommand, const struct arguments *arguments,
                            struct error *error)
{
    const char *first = arguments->operands.count > 1 ? arguments->operands.items[0] : NULL;
    note_overridden(arguments);
    if (arguments->help)
        cli_print_help(subcommand, arguments);
    else if (arguments->version)
        puts("wavefront " PACKAGE_VERSION);
    else if (!subcommand->name && subcommand_find(first))
        return REFUSE(error, "the subcommand comes before the options: wavefront %s ...", first);
    else
        return subcommand->run(arguments, error);
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    /* Take only the character set from the locale, so that numbers always use a decimal point. */
    setlocale(LC_CTYPE, "");
    /* A save past the file size limit must fail with a message, not end the program. */
    signal(SIGXFSZ, SIG_IGN);

    char **words = argc > 0 ? argv + 1 : argv;
    const struct subcommand *subcommand = subcommand_find(*words);
    if (subcommand)
        words++;
    else
        subcommand = &editor_subcommand;

    struct arguments arguments;
    struct error error = {0};
    enum exit_status status = EXIT_BAD_INPUT;
    struct progress progress;
    progress_begin(&progress, progress_bar_watcher());
    if (arguments_parse(&arguments, words, subcommand->options, &error))
        status = run(subcommand, &arguments, &error);
    else if (!subcommand->name && arguments.operands.count > 0)
        cli_doubt_subcommand(arguments.operands.items[0], &error);
    arguments_free(&arguments);
    progress_end(&progress);

    if (fflush(stdout) != 0 || ferror(stdout))
        status = REFUSE(&error, "cannot write the output: %s", strerror(errno));
    if (error.text[0])
        cli_complain(&error);
    return (int)status;
}
