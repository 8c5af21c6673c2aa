/* A function that can fail returns false and leaves the cause, in the user's words, in an error. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/attributes.h"

/* What code may test. It never looks into the words. */
enum error_kind {
    ERROR_GENERAL, /* bad input, or anything else that only the user can act on */
    ERROR_NO_MEMORY,
    ERROR_STOPPED,   /* the user has cancelled the work; see progress.h */
    ERROR_NOT_TEXT,  /* a file that should be text is binary */
    ERROR_NOT_A_MAP, /* a file fails in the format that it was only guessed to have */
    ERROR_SYMBOLS,   /* a map's grid is whole, but it takes a legend to say what is in it */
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

/* For a call that failed with `code` in errno: its context, as a format, and then its cause. */
#define FAIL_SYSTEM(error, code, ...)                                                              \
    (error_from_errno(error, code), error_prefix(error, __VA_ARGS__), false)

void error_from_errno(struct error *error, int code);

/* Puts context, such as "file:line:column: ", before the cause. */
void error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For passing a failure on, with its context. */
#define FAIL_WITHIN(error, ...) (error_prefix(error, __VA_ARGS__), false)

#endif
