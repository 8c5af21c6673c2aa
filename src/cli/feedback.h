/* A page for each student who has handed something in, as text and as PDF. */
#ifndef CLI_FEEDBACK_H
#define CLI_FEEDBACK_H

#include "cli/options.h"
#include "teach/class/hand_ins.h"

struct feedback {
    const struct arguments *arguments;
    const struct marking *marking;
    const char *folder;
    double out_of; /* the maximum grade in the gradebook; 0 if there is none */
};

/* Fails if a page could overwrite a sheet or a hand-in, or later be mistaken for a hand-in. */
bool feedback_check_folder(const struct feedback *feedback, struct error *error);

bool feedback_write(const struct feedback *feedback, struct error *error);

#endif
