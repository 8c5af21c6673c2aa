/* Commands that compare searches and rescue a stuck robot. The modes implement them. */
#include "editor/commands/command.h"

static const struct command commands[] = {
    {"compare", "[ALGO,RULE=VALUE]...|off",
     "Compare two to four algorithms or rules, such as: dijkstra astar,moves=4", call_mode,
     .completes = COMPLETES_ALGORITHM, .synonyms = "race versus split",
     .can_run = call_mode_can_run, .label = "Compare others"},
    {"rescue", NULL, "Let the wave find a path for a robot that is stuck", call_mode,
     .can_run = call_mode_can_run, .label = "Rescue a stuck robot"},
    {0},
};

const struct command_group search_commands = {"Searches", .commands = commands};
