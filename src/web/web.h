/* The parts of the browser's front end. main.c is its event loop. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "editor/commands/menu.h"
#include "paint/vector/surface.h"
#include "web/page.h"

extern const struct drawing_api canvas2d_api;

/* The canvas that shows the room, and where its panes were last drawn, in CSS pixels. */
struct web_board {
    struct surface surface;
    struct point size;
    struct box panes[MOST_PANES];
    struct rect cells[MOST_PANES]; /* in view */
    bool has_side;
    int pressed_pane;
    roles_t seen;
};

/* Gives the editor a screen that matches the board, so that zooming and scrolling work as usual. */
void web_board_resize(struct web_board *board, struct editor *editor, struct point size);
void web_board_draw(struct web_board *board, const struct editor *editor);

/* Turns a pointer event at a place on the canvas into one on a cell. False if it is not on any. */
bool web_board_locate(struct web_board *board, struct position place, struct event *event);

/* Draws the present frame as a figure, and hands it to the user. */
bool web_save_picture(struct editor *editor, struct error *error);

/* Tells the page what all the controls should show. */
void web_show_controls(struct editor *editor, const struct web_board *board);

/*
 * A session is a text from which the editor can be put back as it was: for a reload, for a link,
 * and for a page that a teacher has made. It is a few lines of commands, an empty line, and the
 * room's file. Returns a text that the caller frees, or NULL if memory runs out.
 */
char *web_session_write(struct editor *editor, bool is_for_link);
bool web_session_read(struct editor *editor, const char *session, struct error *error);

#endif
