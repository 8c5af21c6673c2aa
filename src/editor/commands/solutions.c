/* Commands for complete multi-agent plans. The modes implement them. */
#include "editor/commands/command.h"

static const char *const off_word[] = {"off", NULL};
static const char *const fault_words[] = {"next", "previous", NULL};

static const struct command commands[] = {
    {"best", "[off]", "Plan all agents to the end; again to stop, and to leave", call_mode,
     .keys = {"X"}, .words = off_word, .reaches_outside = true, .synonyms = "solve lacam optimise",
     .can_run = call_mode_can_run},
    {"cbs", "[off]", "Step through conflict-based search, for a cheapest plan", call_mode,
     .keys = {"Q"}, .words = off_word, .can_run = call_mode_can_run,
     .synonyms = "optimal tree solve"},
    {"conflict", "[next|previous]", "Jump to where a plan or a program's answer is at fault",
     call_mode, .keys = {"} next", "{ previous"}, .words = fault_words,
     .synonyms = "collision crash", .can_run = call_mode_can_run},
    {0},
};

const struct command_group fleet_commands = {"Whole plans", commands, .is_for_agents = true};
