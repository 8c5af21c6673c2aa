/*
 * The text protocol of the simulator mms. The mouse's program writes one command per line to its
 * standard output. Queries and motions get a one-line reply on its standard input; drawing commands
 * get none.
 */
#ifndef MOUSE_PROTOCOL_H
#define MOUSE_PROTOCOL_H

#include "base/error.h"
#include "mouse/drawings.h"
#include "mouse/mouse.h"

struct session {
    struct mouse mouse;
    struct drawings drawings;
    bool is_reset_due; /* the user has requested a reset; the program has not yet sent ackReset */
    char reply[32];    /* the reply to the last command, with its newline; may be empty */
};

/* Executes one line. Returns false, with the reason, if it is not a valid command. */
bool session_obey(struct session *session, const char *line, struct error *error);

#endif
