/*
 * A state machine that splits the terminal's input into whole keys and replies, and drops the
 * escape sequences that the program does not use. libtermkey 0.22 crashes on some of those, so it
 * is given only what has passed this filter.
 *
 * An ESC byte is ambiguous: it may be the Esc key, Alt with the next key, or the start of a
 * sequence. Only timing can tell, so the caller reports pauses with filter_age_escape and
 * filter_flush.
 */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include <stdbool.h>

enum token {
    TOKEN_NONE, /* nothing yet, or something dropped */
    TOKEN_KEY,  /* a key or a mouse report, in `bytes` */
    TOKEN_PASTE_START,
    TOKEN_PASTE_END,
    TOKEN_DARK_BACKGROUND,
    TOKEN_LIGHT_BACKGROUND,
    TOKEN_REPORT, /* an answer about graphics, in `bytes` */
};

enum filter_state {
    FILTER_IDLE,
    FILTER_ESCAPE,
    FILTER_OLD_ESCAPE,  /* an ESC that has waited too long to mean Alt, but may begin a reply */
    FILTER_TERMINATOR,  /* after the ESC that ends a string */
    FILTER_CSI,         /* after ESC [ */
    FILTER_OSC,         /* after ESC ] or ESC _ */
    FILTER_COUNTED,     /* `missing` more bytes complete a key */
    FILTER_UTF8,        /* `missing` more continuation bytes complete a character */
    FILTER_CONSOLE_KEY, /* after ESC [ [ */
};

/* A zeroed filter is ready for use. */
struct filter {
    enum filter_state state;
    char bytes[64];
    int length, missing;
    bool follows_escape; /* the sequence came straight after an ESC, which is Alt or the Esc key */
};

/*
 * Feeds one byte. If the byte only shows that the previous sequence has ended, `*consumed` is set
 * to false, and the same byte must be fed again.
 */
enum token filter_feed(struct filter *filter, unsigned char byte, bool *consumed);

/* Returns whether the pending input is a lone ESC. If so, it will no longer be read as Alt. */
bool filter_age_escape(struct filter *filter);

/* Ends the pending sequence after a timeout. This is how the Esc key itself is recognised. */
enum token filter_flush(struct filter *filter);

#endif
