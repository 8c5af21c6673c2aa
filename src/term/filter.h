/*
 * Cuts the terminal's bytes into whole keys, and drops the sequences that the program has no use
 * for. libtermkey 0.22 crashes on some of those, so it is given only what has passed through here.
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
    FILTER_UTF8,        /* likewise, but they must be continuation bytes */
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
 * Takes the next byte. A byte can also show that what came before it has ended: then `*consumed`
 * is false, and the same byte must be fed again.
 */
enum token filter_feed(struct filter *filter, unsigned char byte, bool *consumed);

/* Whether the sequence so far is a bare ESC. If so, a key after it is no longer one with Alt. */
bool filter_age_escape(struct filter *filter);

/* Ends the sequence in progress, when no more came in time. That is how Esc itself is known. */
enum token filter_flush(struct filter *filter);

#endif
