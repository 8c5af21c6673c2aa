/* The parts of the screen: the lines around the board, and what opens over it. */
#ifndef EDITOR_SCREEN_PARTS_H
#define EDITOR_SCREEN_PARTS_H

#include "editor/layout.h"
#include "paint/cells/board.h"
#include "paint/cells/view.h"

/* These draw the mode's boards and minimap, with the editor's tool and cursor on top. */
void overlays_draw_boards(const struct editor *editor, const struct view *view);
void overlays_add_tool(const struct editor *editor, const struct scene *scene, int pane);
void overlays_draw_minimap(const struct view *view, const struct projection *minimap);

void timeline_draw(const struct editor *editor, struct canvas *canvas, const struct layout *layout,
                   const char *progress);

/* Describes the current state. A message, by contrast, reports something that has just happened. */
struct notice status_describe(const struct editor *editor, const char *sentence);

/* Draws the message, a notice about the room, or else `sentence`. Long text grows upwards. */
void status_draw(const struct editor *editor, struct canvas *canvas, struct rect area,
                 const char *sentence);

void hints_draw(const struct editor *editor, struct canvas *canvas, struct rect area);

void menu_bar_draw(const struct editor *editor, struct canvas *canvas);

/* Clears the area and draws a frame around it. The title may be NULL. */
void window_draw(struct canvas *canvas, struct rect area, const char *title);

/* Draws a list's filter line and caret. `invitation` is the placeholder for an empty query. */
void window_draw_query(struct canvas *canvas, struct rect row, const struct query *query,
                       const char *invitation);

/* For a preview: a board on which the whole room fits the area. */
struct board window_begin_board(const struct editor *editor, struct canvas *canvas,
                                struct rect area, const struct room *room,
                                const struct overview *overview);

/* The rows of the help. One without keys or commands is a heading. */
extern const struct hint help_columns[2][MOST_HINTS];

void symbol_window_draw(const struct editor *editor, struct canvas *canvas);
void help_draw(const struct editor *editor, struct canvas *canvas);
void menu_draw(const struct editor *editor, struct canvas *canvas);
void picker_draw(const struct editor *editor, struct canvas *canvas);

/* Draws a question, or a dialog that asks for a value. */
void dialog_draw(const struct editor *editor, struct canvas *canvas);

/* Draws the editable part of the prompt in `row`, scrolled so that the caret is in view. */
void prompt_draw_field(const struct prompt *prompt, struct canvas *canvas, struct rect row);

/* Draws the prompt line in `area`, and the completions above it. */
void prompt_draw(const struct editor *editor, struct canvas *canvas, struct rect area);

#endif
