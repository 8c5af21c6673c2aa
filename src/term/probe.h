/*
 * Asks the terminal for its background, and whether it can show pixels. Its answers come among the
 * keys, so drawing never waits for them: until they have come, and whenever there is doubt, boards
 * are made of characters. A status request follows every question, to tell when all are answered.
 */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include "base/geometry.h"
#include "modes/preferences.h"

/* A zeroed probe has asked nothing. */
struct probe {
    bool has_asked, has_kitty, has_sixel;
    int sixel_colours;      /* 0 if it has not said */
    struct point character; /* in pixels, as it has said; or zeros */

    bool acknowledges;              /* it says when it has got through what it was sent */
    int unanswered;                 /* status requests */
    double awaited_since;           /* 0 unless that is awaited */
    double last_delay, least_delay; /* of that word, in seconds */
};

void probe_ask_background(struct probe *probe);

/* Whether anything is to be gained by asking. It prints, and a terminal may show the question. */
bool probe_is_worth_it(enum graphics wanted);
void probe_ask(struct probe *probe, enum graphics wanted);

/* Asks for word once the terminal has got so far. */
void probe_await(struct probe *probe);
/* The seconds for which that is still worth waiting; 0 if it is not. */
double probe_patience(const struct probe *probe);
/* Starts that time afresh, if the terminal has answered before and so is only slow. */
void probe_renew_patience(struct probe *probe);

/* After a resize, the font may be another. */
void probe_ask_size(struct probe *probe);

void probe_hear(struct probe *probe, const char *report);

/* A character's size in pixels; zeros if that is not known. */
struct point probe_character(const struct probe *probe);

/* GRAPHICS_KITTY, GRAPHICS_SIXEL or GRAPHICS_OFF. */
enum graphics probe_choose(const struct probe *probe, enum graphics wanted);

#endif
