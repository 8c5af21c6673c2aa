/* Commands that compare searches and rescue a stuck robot. The modes implement them. */
#include "editor/commands/command.h"

static const struct command commands[] = {
    {"compare", "[ALGO,RULE=VALUE]...|off", "Put searches or crowds side by side; again for others",
     call_mode, .keys = {"|"}, .completes = COMPLETES_ALGORITHM, .synonyms = "race versus split",
     .can_run = call_mode_can_run},
    {"rescue", NULL, "Send the wave to a robot that is stuck", call_mode, .keys = {"!"},
     .can_run = call_mode_can_run},
    {0},
};

const struct command_group search_commands = {"Searches", .commands = commands};
