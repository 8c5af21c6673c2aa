/*
 * A lesson is a list of slides, each with a caption and some editor commands. To show a slide, the
 * editor resets itself and replays all the commands of that file up to the slide. Going back
 * therefore needs no undo, and anything that the teacher tried in between is discarded.
 *
 * An exercise, such as the tour, begins at the first slide that sets a task with `:until`. No
 * command follows it. The room is then the student's own work, and each slide gives way to the next
 * as soon as its task is done.
 */
#ifndef EDITOR_LESSON_H
#define EDITOR_LESSON_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/text.h"
#include "files/shipped.h"
#include "modes/mode.h"
#include "modes/preferences.h"
#include "scene/prose.h"

struct editor;

struct lesson_command {
    char *text;
    int part, line;
    int offset; /* where `text` is in the text of its part */
};

/* What a slide waits for. */
enum lesson_task {
    UNTIL_TURNED, /* nothing but the user, who turns to the next slide */
    UNTIL_WALL,
    UNTIL_ENDS,
    UNTIL_STEP,
    UNTIL_PATH,
    UNTIL_ALGORITHM,
    UNTIL_SAVE,
};

struct slide {
    char caption[PROSE_SIZE];
    bool is_text_alone;
    bool is_exercise; /* this slide or an earlier one of its part sets a task */
    enum lesson_task task;
    int commands_end; /* the index just past this slide's last command */
    int part;
};

/* The slides from one file. Each part starts from a reset editor. */
struct lesson_part {
    char name[TEXT_PATH_SIZE];
    char title[128];
    int minutes;
    int first_slide;
    ARRAY(char) text; /* the file without its comments, which may give answers away */
};

enum {
    LESSON_MOST_PARTS_IN_PAGE = 64
};

/* A zeroed struct means that no lesson is running. */
struct lesson {
    ARRAY(struct lesson_part) parts;
    ARRAY(struct slide) slides;
    ARRAY(struct lesson_command) commands;

    struct point tallest; /* cache: x is a screen width, y the most caption rows at that width */
    int shown;
    bool has_begun;           /* the commands up to `shown` have been run */
    bool is_exported;         /* there is no student, so no task is ever done */
    char caption[PROSE_SIZE]; /* the current slide's, with its placeholders filled in */

    struct notation authors;    /* the room's, before the course's took its place */
    bool offers_exit;           /* the last key was Esc, so another Esc leaves */
    struct preferences outside; /* the user's preferences, restored when the lesson ends */
};

/* These add a part from a file or a shipped lesson. Call lesson_free even if they fail. */
bool lesson_load(struct lesson *lesson, const char *name, struct error *error);
bool lesson_load_shipped(struct lesson *lesson, const struct shipped_file *file,
                         struct error *error);

static inline void lesson_free(struct lesson *lesson)
{
    for (int i = 0; i < lesson->commands.count; i++)
        free(lesson->commands.items[i].text);
    for (int i = 0; i < lesson->parts.count; i++)
        ARRAY_FREE(&lesson->parts.items[i].text);
    ARRAY_FREE(&lesson->commands);
    ARRAY_FREE(&lesson->slides);
    ARRAY_FREE(&lesson->parts);
}

/* Loads the lessons, test-runs every slide, and then shows the first. A failure changes nothing. */
bool lesson_begin(struct editor *editor, const char *const *names, int count, struct error *error);
bool lesson_show(struct editor *editor, int slide, struct error *error);

/*
 * Like lesson_show, for a caller that shows each slide in turn and edits nothing. It goes on from
 * the slide before, and does not replay the others.
 */
bool lesson_show_in_turn(struct editor *editor, int slide, struct error *error);

/* In an exercise, goes on to the next slide if the student has done this one's task. */
void lesson_follow(struct editor *editor, const struct mode *mode);

/* Writes the notation that lessons are shown in, as lines of "course SETTING VALUE". */
void lesson_write_course(const struct editor *editor, FILE *stream);

/* If the slide is playing, skips to the frame where it would stop. */
void lesson_finish_playing(struct editor *editor);

/* Ends the lesson and restores the user's preferences. The room stays as it is. */
void lesson_end(struct editor *editor);

static inline bool lesson_is_on(const struct lesson *lesson)
{
    return lesson->slides.count > 0;
}

static inline const struct lesson_part *lesson_part_shown(const struct lesson *lesson)
{
    return &lesson->parts.items[lesson->slides.items[lesson->shown].part];
}

/* Whether the lesson has the whole screen, as opposed to an exercise within the usual editor. */
static inline bool lesson_shows_slides(const struct lesson *lesson)
{
    return lesson_is_on(lesson) && !lesson->slides.items[lesson->shown].is_exercise;
}

/* Whether going to that slide leaves the room as it is. */
static inline bool lesson_keeps_room(const struct lesson *lesson, int slide)
{
    return lesson->has_begun && lesson->slides.items[lesson->shown].is_exercise &&
           lesson->slides.items[slide].is_exercise &&
           lesson->slides.items[slide].part == lesson->slides.items[lesson->shown].part;
}

static inline bool lesson_shows_text_alone(const struct lesson *lesson)
{
    return lesson_is_on(lesson) && lesson->slides.items[lesson->shown].is_text_alone;
}

/* Copies the caption, expanding {A}, {B}, {wave N}, {wall}, {cell X,Y} and {key COMMAND}. */
void lesson_fill_in(const char *caption, const struct mode_context *modes, char filled[PROSE_SIZE]);

#endif
