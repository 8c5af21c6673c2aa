/*
 * A lesson is a list of slides, each a caption and some of the editor's commands. A slide is shown
 * by running all the commands up to it from a clean start. So going back restores everything, and
 * whatever the teacher has tried in between leaves no trace.
 */
#ifndef EDITOR_LESSON_H
#define EDITOR_LESSON_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/text.h"
#include "files/shipped.h"
#include "modes/preferences.h"
#include "scene/prose.h"

struct editor;
struct room;

struct lesson_command {
    char *text;
    int line;
};

struct slide {
    char caption[PROSE_SIZE];
    bool is_text_alone;
    int commands_end; /* how many of the lesson's commands have run when it shows */
    int part;
};

/* What one file holds. Each part starts clean. */
struct lesson_part {
    char name[TEXT_PATH_SIZE];
    char title[128];
    int minutes;
    int first_slide;
};

/* A zeroed lesson is none. */
struct lesson {
    ARRAY(struct lesson_part) parts;
    ARRAY(struct slide) slides;
    ARRAY(struct lesson_command) commands;

    struct point tallest; /* the width that the captions were last measured for, and their rows */
    int shown;
    char caption[PROSE_SIZE]; /* of the slide shown, in the numbering of its room */

    bool hides_cursor;          /* until the slide or the teacher uses it */
    struct preferences outside; /* the user's own, to go back to */
};

/* Each adds a part: a file or a shipped lesson of that name. It must be freed even after a failure.
 */
bool lesson_load(struct lesson *lesson, const char *name, struct error *error);
bool lesson_load_shipped(struct lesson *lesson, const struct shipped_file *file,
                         struct error *error);

static inline void lesson_free(struct lesson *lesson)
{
    for (int i = 0; i < lesson->commands.count; i++)
        free(lesson->commands.items[i].text);
    ARRAY_FREE(&lesson->commands);
    ARRAY_FREE(&lesson->slides);
    ARRAY_FREE(&lesson->parts);
}

/* Tries every slide of them all out, and then shows the first. A failure changes nothing. */
bool lesson_begin(struct editor *editor, const char *const *names, int count, struct error *error);
bool lesson_show(struct editor *editor, int slide, struct error *error);

/* Goes to where the slide stops playing. */
void lesson_finish_playing(struct editor *editor);

/* Leaves the room as it is. */
void lesson_end(struct editor *editor);

static inline bool lesson_is_on(const struct lesson *lesson)
{
    return lesson->slides.count > 0;
}

static inline const struct lesson_part *lesson_part_shown(const struct lesson *lesson)
{
    return &lesson->parts.items[lesson->slides.items[lesson->shown].part];
}

static inline bool lesson_shows_text_alone(const struct lesson *lesson)
{
    return lesson_is_on(lesson) && lesson->slides.items[lesson->shown].is_text_alone;
}

/* Writes the caption with {wave N}, {wall} and {cell X,Y} as the room numbers them. */
void lesson_fill_in(const char *caption, const struct room *room, char filled[PROSE_SIZE]);

#endif
