/*
 * A setting describes one field of a struct: its name, type, offset and allowed values. The
 * command-line option, the `:set` command, its item in the menu, its line in a file's
 * header and its manual entry all come from this one description, so they cannot disagree.
 *
 * A table of settings ends with an entry that has no name.
 */
#ifndef BASE_SETTING_H
#define BASE_SETTING_H

#include <stddef.h>

#include "base/error.h"
#include "base/spelling.h"

enum setting_kind {
    SETTING_SWITCH, /* a bool: on or off */
    SETTING_CHOICE, /* an enum, numbered like `choices` */
    SETTING_NUMBER, /* an int from `low` to `high` */
    SETTING_REALS,  /* `high` comma-separated doubles; negatives allowed if `low` < 0 */
    SETTING_TEXT,   /* a char array with room for `high` bytes and a terminator */
};

enum {
    SETTING_VALUE_SIZE = 512
};

struct setting {
    const char *name;
    const char *help;
    enum setting_kind kind;
    size_t offset;
    const char *const *choices; /* ends with NULL */
    int low, high;
    const char *placeholder; /* the value's name in a manual; NULL for the default */
    const char *synonyms;    /* space-separated names that users may try instead */
    bool repeats;            /* the option may be repeated, and its values add up */
    bool is_length;          /* a length in cells; the editor also accepts metres */

    /* For the editor's menu. The sentences have no full stop. */
    const char *label;       /* "Margin" */
    const char *unit;        /* what a number counts, in the singular; may be NULL */
    const char *const *says; /* a sentence for each word, such as off and on; may be NULL */
    bool is_toggle;          /* it has two choices, and the first is shown as ticked */

    /* An alternative to `choices`: returns the word at `index`, or NULL past the last one. */
    const char *(*choice)(int index);
    const char *(*choice_label)(int index); /* this and the next may be NULL */
    const char *(*choice_help)(int index);
    int cycled; /* setting_cycle goes through only this many choices; 0 for all */
    bool (*check)(const char *text, struct error *error); /* a further test; may be NULL */
    double largest;                                       /* limit on the first real; 0 for none */
};

#define SENTENCES(...) ((const char *const[]){__VA_ARGS__})

const struct setting *setting_find(const struct setting *table, const char *name);

/* Like setting_find, but searches a NULL-terminated list of tables. */
const struct setting *setting_find_among(const struct setting *const *tables, const char *name);

/* Offers every name in the table as a spelling suggestion (see spelling.h). */
void setting_guess(const struct setting *table, struct guess *guess);

/* The allowed word at `index`, or NULL just past the last. Numbers and text have no words. */
const char *setting_word(const struct setting *setting, int index);

/* The syntax of the value, for a manual: "4|8", "N" or "TEXT". */
void setting_syntax(const struct setting *setting, char syntax[SETTING_VALUE_SIZE]);

/* The syntax of the whole command-line option: "--moves 8|4", "--border". */
void setting_option_usage(const struct setting *setting, char usage[SETTING_VALUE_SIZE]);

/* `owner` is the struct that holds the field. It is unchanged when the text is refused. */
bool setting_parse(const struct setting *setting, void *owner, const char *text,
                   struct error *error);
void setting_format(const struct setting *setting, const void *owner,
                    char value[SETTING_VALUE_SIZE]);

/* The value of a number, or the index of a switch's or a choice's word. */
int setting_index(const struct setting *setting, const void *owner);

/* Like setting_format, but for people: "A*", "2 cells", "empty". */
void setting_describe(const struct setting *setting, const void *owner,
                      char value[SETTING_VALUE_SIZE]);

/* Advances the value by `by`. Words wrap around, numbers are clamped, other kinds are unchanged. */
void setting_cycle(const struct setting *setting, void *owner, int by);

bool setting_equal(const struct setting *setting, const void *owner, const void *other);

#endif
