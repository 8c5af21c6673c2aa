/*
 * What the C code asks of the page, which web/imports.js provides. The page only shows what it is
 * given and reports what the user does; every decision, and every sentence, is on this side.
 */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Lets the browser run, until the user does something or the time is up. It may be infinite. */
void page_wait(double seconds);

/* Returns the next event as "VERB ARGUMENTS", which the caller frees; NULL if there is none. */
char *page_next_event(void);

/* Whether the user has asked to stop the present work. If so, all waiting events are dropped. */
bool page_wants_stop(void);

/*
 * The state of the controls is built up as one object, which web/types.d.ts describes. page_begin
 * adds a record to one of its lists, and the values that follow go into that record until page_end.
 */
void page_begin(const char *list);
void page_end(void);
void page_text(const char *key, const char *text);
void page_number(const char *key, double number);
void page_show(void);

/* While one command takes long. `done` is from 0 to 1, or negative if it is unknown. */
void page_show_progress(const char *words, const char *stop_label, double done);

void page_download(const char *path);
void page_choose_file(void);
void page_keep(const char *session);
void page_copy_link(const char *session);
void page_restart(void);

/* Drawing goes to the board, or to a picture that is then downloaded as a PNG. */
void page_begin_board(void);
void page_begin_picture(int width, int height);
void page_download_picture(const char *name);

/* These follow host/drawing.h. */
void canvas2d_move_to(double x, double y);
void canvas2d_line_to(double x, double y);
void canvas2d_rectangle(double x, double y, double width, double height);
void canvas2d_arc(double x, double y, double radius, double from, double to);
void canvas2d_fill(uint32_t rgb, double opacity);
void canvas2d_stroke(uint32_t rgb, double opacity, double width);
void canvas2d_clip(void);
void canvas2d_unclip(void);
void canvas2d_bitmap(const uint32_t *pixels, int columns, int rows, double x, double y,
                     double width, double height);
void canvas2d_font(double size, bool bold, bool is_monospaced);
double canvas2d_text_width(const char *text);
void canvas2d_text(double x, double baseline, uint32_t rgb, int alignment, const char *text);

#endif
