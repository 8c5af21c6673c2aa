/* Every key, command, setting and gesture, as rows for the help screen and the manual. */
#ifndef EDITOR_COMMANDS_REFERENCE_H
#define EDITOR_COMMANDS_REFERENCE_H

#include "editor/input/keymap.h"

struct reference_row {
    const char *heading; /* the heading if this row begins a section, or NULL */
    const char *keys;    /* separated by spaces; may be empty */
    const char *command; /* as typed at the prompt; may be empty */
    const char *help;
    const char *name, *synonyms; /* words to search by; either may be NULL */
};

typedef void reference_visitor(void *context, const struct reference_row *row);

void reference_visit(const keymap_t *keymap, reference_visitor *visitor, void *context);

#endif
