/* Prints the bash completion script, generated from the tables of subcommands and options. */
#include "cli/cli.h"
#include "files/shipped.h"
#include "search/generate/generate.h"

static void print_words(const char *const *words)
{
    for (; *words; words++)
        printf(" %s", *words);
}

static void print_names(const struct shipped_file *file)
{
    for (; file->name; file++)
        printf(" %s", file->name);
}

static const char *dashes(const struct setting *setting)
{
    return setting->name[1] ? "--" : "-";
}

/* For each option with a value, prints a shell case that says which words or files to offer. */
static void print_values(const struct subcommand *subcommand)
{
    for (const struct option_group *const *group = subcommand->options; *group; group++) {
        for (const struct setting *setting = (*group)->settings; setting->name; setting++) {
            if (setting->kind == SETTING_SWITCH)
                continue;
            printf("        %s%s) words='", dashes(setting), setting->name);
            for (int i = 0; setting_word(setting, i); i++)
                printf(" %s", setting_word(setting, i));
            printf("' files=%s ;;\n",
                   setting->placeholder && (text_equal(setting->placeholder, "FILE") ||
                                            text_equal(setting->placeholder, "FOLDER"))
                       ? "yes"
                       : "");
        }
    }
}

static void print_subcommand(const struct subcommand *subcommand)
{
    printf("    %s)\n        options='--help --version", subcommand->name ? subcommand->name : "*");
    for (const struct option_group *const *group = subcommand->options; *group; group++)
        for (const struct setting *setting = (*group)->settings; setting->name; setting++)
            printf(" %s%s", dashes(setting), setting->name);
    fputs("'\n        words='", stdout);
    if (subcommand == &generate_subcommand)
        print_words(room_kind_words);
    else
        print_names(subcommand == &lesson_subcommand ? shipped_lessons : shipped_rooms);
    puts("'\n        case $previous in");
    print_values(subcommand);
    puts("        esac ;;");
}

int main(void)
{
    puts("# Bash completion for wavefront. The build makes this file from the program's tables.\n"
         "_wavefront() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    local options words files=yes\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    [[ $word == = ]] && word=\n"
         "    case ${COMP_WORDS[1]} in");
    for (const struct subcommand *const *each = subcommands + 1; *each; each++)
        print_subcommand(*each);
    print_subcommand(&editor_subcommand);
    fputs("    esac\n    ((COMP_CWORD == 1)) && words+='", stdout);
    for (const struct subcommand *const *each = subcommands + 1; *each; each++)
        printf(" %s", (*each)->name);
    puts("'\n"
         "    [[ $word == -* ]] && words=$options files=\n"
         "    local IFS=$' \\n'\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
         "    IFS=$'\\n'\n"
         "    [[ $files ]] && COMPREPLY+=($(compgen -f -- \"$word\"))\n"
         "    return 0\n"
         "}\n"
         "complete -o filenames -F _wavefront wavefront");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
