/* A function that can fail returns false and fills in an error with a message for the user. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/attributes.h"

/* Code that must tell errors apart tests the kind. It never parses the message. */
enum error_kind {
    ERROR_GENERAL, /* bad input, or anything else that only the user can act on */
    ERROR_NO_MEMORY,
    ERROR_STOPPED,   /* the user has cancelled the work; see progress.h */
    ERROR_NOT_TEXT,  /* a file that should be text is binary */
    ERROR_NOT_A_MAP, /* a file's format was guessed, and it does not parse as that format */
    ERROR_SYMBOLS,   /* a map's grid is complete, but its symbols need a symbol map */
};

struct error {
    enum error_kind kind;
    char text[1024];
};

/* For `return FAIL(error, "...")`. A macro, so that analysers can see the false. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_NO_MEMORY(error) (error_no_memory(error), false)
#define FAIL_STOPPED(error) (error_stopped(error), false)

void error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_no_memory(struct error *error);
void error_stopped(struct error *error);

/* Reports a failed system call: the formatted context, then the text for errno value `code`. */
#define FAIL_SYSTEM(error, code, ...)                                                              \
    (error_from_errno(error, code), error_prefix(error, __VA_ARGS__), false)

void error_from_errno(struct error *error, int code);

/* Puts context, such as "file:line:column: ", before the cause. */
void error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds context to an error that is already set, and evaluates to false. */
#define FAIL_WITHIN(error, ...) (error_prefix(error, __VA_ARGS__), false)

#endif
