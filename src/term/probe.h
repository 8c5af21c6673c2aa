/*
 * Asks the terminal for its background colour, and whether it can show pixels. The replies arrive
 * mixed with key presses, so drawing never waits for them: until they arrive, or if they are
 * unclear, boards are drawn with characters. A terminal may ignore a query, so each is followed by
 * a status request. Replies come in order, so the status reply shows that no more will come.
 */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include "base/geometry.h"
#include "modes/preferences.h"

/* A zeroed probe has asked nothing. */
struct probe {
    bool has_asked, has_kitty, has_sixel;
    int sixel_colours;      /* 0 if the terminal has not reported it */
    struct point character; /* the reported character size in pixels, or zeros */

    bool acknowledges;              /* the terminal has answered a status request */
    int unanswered;                 /* status requests still awaiting a reply */
    double awaited_since;           /* when the last one was sent; 0 once all are answered */
    double last_delay, least_delay; /* the latest and shortest reply times, in seconds */
};

void probe_ask_background(struct probe *probe);

/* Whether to query for graphics at all. Some terminals would display the query as text. */
bool probe_is_worth_it(enum graphics wanted);
void probe_ask(struct probe *probe, enum graphics wanted);

/* Sends a status request, which the terminal answers once it has processed all earlier output. */
void probe_await(struct probe *probe);
/* The seconds left to wait for the status reply; 0 if none is pending or the wait has timed out. */
double probe_patience(const struct probe *probe);
/* Restarts the timeout if the terminal has answered before, and so is merely slow. */
void probe_renew_patience(struct probe *probe);

/* Asks for the character size again, since the font may have changed after a resize. */
void probe_ask_size(struct probe *probe);

void probe_hear(struct probe *probe, const char *report);

/* A character's size in pixels; zeros if that is not known. */
struct point probe_character(const struct probe *probe);

/* GRAPHICS_KITTY, GRAPHICS_SIXEL or GRAPHICS_OFF. */
enum graphics probe_choose(const struct probe *probe, enum graphics wanted);

#endif
