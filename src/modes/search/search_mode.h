/* The search mode's operations, which the modes that build on it can reuse unchanged. */
#ifndef MODES_SEARCH_SEARCH_MODE_H
#define MODES_SEARCH_SEARCH_MODE_H

#include "modes/search/searches.h"

/* One frame of a search, whatever the algorithm. */
struct search_frame {
    const struct mode_context *context;
    const struct timeline *timeline;
    struct moment moment;
    struct search_state state;
    const struct drive *drive;  /* the robot's true track, or NULL */
    bool hides_numbers;         /* show only the shape of the search */
    bool leaves_ends;           /* do not draw A and B; a journey marks its own ends */
    const uint8_t *wall_shades; /* one for each cell of the grid, or NULL */
};

/* Returns the current frame of a pane. */
struct search_frame search_frame_of(const struct mode *mode, int pane);

/* Three of the mode's operations. The foreground is A and B, which no drawing covers. */
void search_give_scene(const struct mode *mode, int pane, struct scene *scene);
void search_give_foreground(const struct mode *mode, int pane, const struct scene *scene);
void search_narrate(const struct mode *mode, struct narration *narration, struct point cursor);

/* Like search_give_scene and search_narrate, but for any given frame. */
void search_frame_give_scene(struct search_frame frame, struct scene *scene);
void search_frame_narrate(const struct search_frame *frame, struct narration *narration,
                          struct point cursor);

/* Narrates only the step, without describing the cell at the cursor. */
void search_narrate_step(struct narration *narration, const struct search_frame *frame);

bool search_work(struct mode *mode);
struct mode_status search_status(const struct mode *mode);
struct mode_outline search_outline(const struct mode *mode);
void search_summarise(const struct mode *mode, struct mode_summary *summary);
void search_seek(struct mode *mode, int frame);
struct frame_style search_frame_style(const struct mode *mode, int frame);
struct frame_style search_style_of(const struct timeline *timeline, int frame);

#define SEARCH_OPERATIONS                                                                          \
    .work = search_work, .status = search_status, .seek = search_seek,                             \
    .frame_style = search_frame_style

/* Says that A or B is missing, and how to place it, or else states the problem with them. */
void search_notice_ends(const struct mode *mode, const char *problem, struct notice *notice);

/* The part of search_summarise that fills in the rules. */
void search_summarise_rules(const struct mode *mode, struct mode_summary *summary);

#endif
