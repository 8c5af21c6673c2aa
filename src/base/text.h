/* Strings in fixed buffers. What does not fit is cut, never in the middle of a character. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#include "base/attributes.h"

enum {
    TEXT_PATH_SIZE = 4096,
    TEXT_INERT_SIZE = 3 * TEXT_PATH_SIZE, /* enough for a path with every byte escaped */
};

/* These two take an array, not a pointer. */
#define TEXT_FORMAT(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)

/* Each returns whether the whole text fitted. */
bool text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_vformat(char *buffer, size_t size, const char *format, va_list values) PRINTF_LIKE(3, 0);

/* A short text for the user that is not an error: a remark, a verdict or a warning. */
struct message {
    char text[1024];
};

void message_set(struct message *message, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends an item to a list, after a comma unless it is the first. */
void text_add_item(char *list, size_t size, const char *item);

/* Turns "a, b, c" into "a, b or c", if the conjunction is "or". */
void text_end_list(char *list, size_t size, const char *conjunction);

bool text_equal(const char *a, const char *b);

/* Standard C lacks strcasecmp and strncasecmp. These ignore the case of ASCII letters. */
int text_casecmp(const char *a, const char *b);
int text_ncasecmp(const char *a, const char *b, size_t most);
bool text_contains_any_case(const char *text, const char *part);

/* Returns a copy that the caller must free, or NULL when memory runs out. */
char *text_duplicate(const char *text);

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* The part of a path after its last slash. */
const char *text_file_name(const char *path);

/* Removes blanks from both ends, in place. */
char *text_trim(char *text);

/* Like text_trim, but also removes the trailing commas and semicolons that spreadsheets leave. */
char *text_trim_fields(char *text);

/* Resolves `name` relative to the folder that contains `path`. False if it does not fit. */
bool text_path_beside(const char *path, const char *name, char result[TEXT_PATH_SIZE]);

/* Replaces the path's extension, including the dot, with `ending`. False if it does not fit. */
bool text_change_ending(const char *path, const char *ending, char result[TEXT_PATH_SIZE]);

/* The plural suffix: "" if `count` is 1, and "s" otherwise. */
const char *text_plural(long count);

int text_digit_count(int number);

/* Writes a non-negative number and returns its end. Ten times as fast as printf, for large maps. */
char *text_put_number(char *text, int number);

/* These escape control characters (ESC becomes ^[), so the text cannot control the terminal. */
void text_append_inert(char *buffer, size_t size, const char *text);
void text_print_inert(FILE *stream, const char *text);

#endif
