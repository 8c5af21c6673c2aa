/* Commands for complete multi-agent plans. The modes implement them. */
#include "editor/commands/command.h"

static const char *const off_word[] = {"off", NULL};
static const char *const fault_words[] = {"next", "previous", NULL};

static const struct command commands[] = {
    {"best", "[off]", "Plan every agent's whole path at once, and keep improving the plan",
     call_mode, .words = off_word, .reaches_outside = true, .synonyms = "solve lacam optimise",
     .can_run = call_mode_can_run, .label = "Plan all agents to the end", .is_on = call_mode_is_on},
    {"prioritised", NULL,
     "Plan whole paths one agent after another, with no pushing; this can fail", call_mode,
     .can_run = call_mode_can_run, .synonyms = "prioritized priority order",
     .label = "Prioritised planning"},
    {"cbs", "[off]", "Step through conflict-based search (CBS), which finds the lowest-cost plan",
     call_mode, .words = off_word, .can_run = call_mode_can_run, .synonyms = "optimal tree solve",
     .label = "Conflict-based search", .is_on = call_mode_is_on},
    {"conflict", "[next|previous]",
     "Go to the next place where a plan, or a program's answer, is wrong", call_mode,
     .words = fault_words, .synonyms = "collision crash", .can_run = call_mode_can_run,
     .label = "Go to the next fault"},
    {0},
};

const struct command_group fleet_commands = {"Whole plans", .commands = commands};
