/* Copies of wavefront.html that begin with a teacher's room or lesson. */
#ifndef CLI_WEB_PAGE_H
#define CLI_WEB_PAGE_H

#include "base/error.h"
#include "map/room.h"

struct editor;

/* Whether the name ends in .html or .htm. */
bool web_page_is_named(const char *path);

/* Whether saving would replace something other than a page that these functions wrote. */
bool web_page_would_replace(const char *path);

/* These keep such a file as NAME~. */
bool web_page_save_room(const struct room *room, const char *name, bool is_practice,
                        const char *path, struct error *error);

/* The editor must have begun the lesson. Afterwards it is only fit to be freed. */
bool web_page_save_lesson(struct editor *editor, const char *path, struct error *error);

#endif
