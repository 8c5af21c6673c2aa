/* A starter is a short program that reads the room, and leaves the planning to the student. */
#ifndef TEACH_CHECK_STARTER_H
#define TEACH_CHECK_STARTER_H

#include "teach/check/assignment.h"

/* The name of a starter's language, or NULL past the last. */
const char *starter_language(int index);

/*
 * Its opening comment states the task, the rules of `model`, and the command that checks it with
 * the given command-line options.
 */
bool starter_write(const struct assignment *assignment, const struct room *model, int language,
                   const char *options, FILE *stream, struct error *error);

#endif
