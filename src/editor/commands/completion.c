/* Tab completion of command names and arguments. */

#include "base/folder.h"
#include "base/scan.h"
#include "editor/commands/command.h"
#include "files/shipped.h"
#include "search/algorithm.h"

static void offer(struct completion *completion, const char *typed, const char *word,
                  bool more_follows, const char *help)
{
    if (!text_starts_with(word, typed) ||
        !ARRAY_PUSH(&completion->candidates, (struct candidate){.help = help}))
        return;
    TEXT_FORMAT(ARRAY_LAST(&completion->candidates).text, "%s%s", word, more_follows ? " " : "");
}

static void offer_commands(struct completion *completion, const char *typed)
{
    /* What Enter would run comes first. */
    const struct command *exact = command_find(typed);
    if (exact)
        offer(completion, "", exact->name, exact->usage != NULL, exact->help);
    for (const struct command_group *const *group = command_groups; *group; group++)
        for (const struct command *command = (*group)->commands; command->name; command++)
            if (command != exact)
                offer(completion, typed, command->name, command->usage != NULL, command->help);
}

static void offer_settings(struct completion *completion, const char *line, const char *arguments)
{
    const char *value = arguments;
    char name[64];
    scan_word(&value, name, sizeof name);
    if (strchr(arguments, ' ')) {
        const struct setting *setting = editor_find_setting(name);
        completion->start = (int)(value - line);
        for (int i = 0; setting && setting_word(setting, i); i++)
            offer(completion, value, setting_word(setting, i), false, "");
        return;
    }
    for (const struct setting_group *group = setting_groups; group->settings; group++)
        for (const struct setting *setting = group->settings; setting->name; setting++)
            offer(completion, name, setting->name, true, setting->help);
}

static void offer_files(struct completion *completion, const char *line, const char *arguments)
{
    const char *typed = text_file_name(arguments);
    char typed_folder[TEXT_PATH_SIZE];
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(typed_folder, "%.*s", (int)(typed - arguments), arguments);
    completion->start = (int)(typed - line);

    folder_t folder = {0};
    struct error ignored;
    if (folder_expand_home(typed_folder, path) && folder_list(&folder, path, typed, &ignored))
        for (int i = 0; i < folder.count; i++)
            offer(completion, typed, folder.items[i].name, false, "");
    ARRAY_FREE(&folder);
}

static void offer_shipped(struct completion *completion, const char *typed,
                          const struct shipped_file *file, const char *help)
{
    for (; file->name; file++)
        offer(completion, typed, file->name, false, help);
}

void completion_find(struct completion *completion, const char *line)
{
    const char *name_start = line + strspn(line, " ");
    const char *arguments = name_start;
    char name[64];
    scan_word(&arguments, name, sizeof name);
    completion->candidates.count = 0;
    completion->start = (int)(name_start - line);
    if (!strchr(name_start, ' ')) {
        offer_commands(completion, name);
        return;
    }

    const struct command *command = command_of_line(line);
    completion->start = (int)(arguments - line);
    if (!command)
        return;
    for (const char *const *word = command->words; word && *word; word++)
        offer(completion, arguments, *word, false, "");
    for (int i = 0; (command->completes & COMPLETES_ALGORITHM) && algorithm_at(i); i++)
        offer(completion, arguments, algorithm_at(i)->name, false, algorithm_at(i)->help);
    if (command->completes & COMPLETES_SETTING)
        offer_settings(completion, line, arguments);
    if (command->completes & COMPLETES_FILE)
        offer_files(completion, line, arguments);
    if (command->completes & COMPLETES_SHIPPED)
        offer_shipped(completion, arguments, shipped_rooms, "A shipped room");
    if (command->completes & COMPLETES_LESSON)
        offer_shipped(completion, arguments, shipped_lessons, "A shipped lesson");
}
