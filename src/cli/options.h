/*
 * The command line. Every option is a setting, written --name VALUE or --name=VALUE; a switch is
 * --name or --no-name. Options are checked first and applied later, because the room options
 * override values in the room's file, which has not been read yet at that point.
 */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/array.h"
#include "base/setting.h"

struct option_group {
    const char *heading;
    const struct setting *settings;
};

struct given_option {
    const struct option_group *group;
    const struct setting *setting;
    const char *value;
};

struct arguments {
    ARRAY(const char *) operands;
    ARRAY(struct given_option) options;
    char *const *command; /* the words after "--", which also end `operands`; or NULL */
    bool help, version;
};

/* `words` and `groups` end with NULL. The arguments must be freed even after a failure. */
bool arguments_parse(struct arguments *arguments, char **words,
                     const struct option_group *const *groups, struct error *error);
void arguments_free(struct arguments *arguments);

bool arguments_have(const struct arguments *arguments, const char *name);

/* Stores the given options of one group in the struct that its settings describe. */
bool arguments_apply(const struct arguments *arguments, const struct option_group *group,
                     void *owner, struct error *error);

#endif
