/*
 * A mode is one thing that can be played in a room: a search, a comparison, practice, a live crowd
 * or a whole plan. To the rest of the program, every mode is a sequence of frames, numbered from 0,
 * and each frame has a scene (what to draw) and a narration (what to say).
 *
 * The editor drives a mode in this order:
 *
 *   follow       catch up with the room, which may have been edited
 *   work         do a little of any long work, until `status` says that the mode is ready
 *   seek         go to a frame
 *   give_scene, narrate     describe that frame, without changing anything
 *
 * The editor and the exports know a mode only through this file, and never ask which kind it is.
 * modes.h decides which mode is active. precomputed.h implements most of the operations for a mode
 * that first solves the room and then plays the result.
 */
#ifndef MODES_MODE_H
#define MODES_MODE_H

#include "agents/audit.h"
#include "base/event.h"
#include "base/job.h"
#include "map/changes.h"
#include "modes/keymap.h"
#include "modes/preferences.h"
#include "scene/charts.h"
#include "scene/ruler.h"
#include "scene/scene.h"
#include "search/narration.h"
#include "search/result.h"

enum {
    MOST_PANES = 4,
    SIDE_PANE = 1, /* the number of the side board; see struct mode_outline */
    MOST_POINTERS = 32,
    NO_SELECTION = 0,
};

/* What a mode asks of the editor. The editor reads these after each call, and then zeroes them. */
struct mode_requests {
    struct message message;
    bool is_complaint;
    bool pauses;
    bool plays;      /* start playing from the current frame */
    int plays_from;  /* start playing from this frame; 0 for no request */
    bool drops_tool; /* put the current drawing tool away */
    bool moves_cursor;
    struct point cursor;
};

/* A cell that the teacher points at. */
struct pointer {
    struct point cell;
    char label[41]; /* may be empty */
    bool is_beside; /* the label is too long to replace the cell's own text */
};

struct pointers {
    struct pointer items[MOST_POINTERS];
    int count;
};

/* The side board has a cursor of its own. */
struct side_cursor {
    struct point cell; /* read it with mode_side_cursor */
    bool has_focus;    /* the arrow keys move it, and the room's cursor is hidden */
};

/* State shared by all modes of a room. The modes point to it, so it must not move in memory. */
struct mode_context {
    const struct room *room;
    const struct changes *changes; /* the record of edits to the room */
    struct job reader;             /* a job that reads the cells; stop it before they change */
    struct preferences preferences;
    keymap_t keymap;
    struct fleet_limits fleet_limits;
    int selected_id; /* the id of the selected agent, in every mode; or NO_SELECTION */
    struct pointers pointers;
    struct side_cursor side;
    struct mode_requests requests;

    struct mode *first;  /* head of the list of modes, which has one of each kind */
    struct mode *chosen; /* top of the stack of modes started by commands, or NULL */
    struct mode *home;   /* the default mode if the command line set one, or NULL */
};

/* The first member of each kind's own state. The rest of that state starts zeroed. */
struct mode {
    const struct mode_kind *kind;
    struct mode_context *context;
    struct mode *base;    /* the mode whose state this one builds on, or NULL */
    struct mode *next;    /* in the context's list */
    struct mode *covered; /* the mode that was chosen before this one, or NULL */
    const void *argument; /* from modes_set_home */
};

enum work {
    WORK_NONE,
    WORK_IN_PIECES,   /* each call of `work` does a little */
    WORK_IN_JOB,      /* a background thread does it, and `work` waits briefly */
    WORK_IN_LONG_JOB, /* as WORK_IN_JOB, but drawing should not wait for it */
};

/* A mode's progress. The frame numbers are valid only if `is_ready` is true. */
struct mode_status {
    bool is_ready;               /* false while computing the first frame, or if that failed */
    const struct error *failure; /* why it failed; NULL if it did not, or ran out of memory */
    enum work work;
    int percent;           /* progress of the background job */
    int frame, last_frame; /* `last_frame` is an estimate until the end is known */
    int wanted_frame;      /* the target of the last seek; it may not be reached yet */
    bool has_ended, is_endless;
};

/* A description of what a mode shows. It is cheap to get, and is the same for every frame. */
struct mode_outline {
    const char *subject; /* for messages: "the live crowd" */
    int panes;           /* boards side by side; 0 for a single board */
    /* A single board may have a side board, which shows another grid. These are its rulers. */
    struct rulers side; /* their lengths are 0 if there is none */
    int largest_number; /* the largest number shown in a cell, or 0 */
    bool counts_ticks;  /* each frame is one tick of the agents */
    bool has_chart;
    bool keeps_panel;  /* show the side panel even beside panes, or if the room must shrink */
    bool hides_rulers; /* also hides the room's size; for a mode that does not count in cells */

    /* Each of these may be NULL. */
    const struct algorithm *algorithm; /* set if the mode shows only one algorithm */
    const struct search *search;       /* the search from A to B */
    const struct solution *solution;   /* the plan for all agents */
    const findings_t *faults;          /* the faults found in `solution` */
    const struct configurations *arm;  /* an arm's grid of angles, once it is ready */
    const struct plot *plot;
    const struct agent_task
        *agents; /* the mode's own `agent_count` agents; NULL to use the room's */
    int agent_count;
};

#define NO_WHOLE_PLAN "there is no whole plan yet; make or replay one under Agents, Whole plans"

/* A line about the state that the room is in. */
struct notice {
    enum role role;
    bool follows_messages; /* it stays visible together with a message, as a warning does */
    struct message words;
};

#define NOTICE(notice, its_role, ...)                                                              \
    ((notice)->role = (its_role), message_set(&(notice)->words, __VA_ARGS__))

/* The text around the board. The struct starts zeroed, and a mode fills in what applies. */
struct mode_summary {
    char rules[192];      /* the rules in force, for the title */
    struct notice notice; /* for the status line */
    const char *badge;    /* names the mode, if keys do something else in it; or NULL */
    struct hints hints;   /* for the bottom line; the editor adds the menu and the help */
};

struct frame_style {
    enum role role; /* its colour on the timeline */
    bool glides;    /* animate the robot's move into this frame; agents are always animated */
};

/* The number of agents, and the index (from 0) of the selected agent. */
struct mode_agents {
    int count;
    int selected; /* or NOBODY */
};

struct mode_call {
    const char *arguments;
    struct point cursor;
    struct error *error;
};

/* A mode's handler for the editor command of the same name. */
struct mode_command {
    const char *name;
    bool (*run)(struct mode *mode, const struct mode_call *call);
    /* Fails, saying why, if the command cannot run just now. May be NULL. */
    bool (*can_run)(const struct mode *mode, const struct mode_call *call);
};

enum mode_event {
    /* These events are sent to every mode. */
    MODE_NEW_ROOM,      /* another room has been opened */
    MODE_NEW_LAYOUT,    /* an edit has replaced the whole room */
    MODE_NEW_ALGORITHM, /* the user has chosen an algorithm */
    MODE_CLOSED,        /* the mode must free everything that it owns */

    MODE_HIDDEN, /* another mode is active for now */
    MODE_LEFT,   /* modes_leave has ended it */

    /* These events are sent only to the active mode and its base. */
    MODE_GIVE_UP, /* the user has cancelled the work in progress */
    MODE_RESUME,  /* the user wants the cancelled work restarted */
};

/* What a left click on a cell does. */
enum click {
    CLICK_EDITS,
    CLICK_POINTS,  /* it only moves the cursor */
    CLICK_SELECTS, /* it selects an agent, since an edit would discard a costly plan */
};

struct mode_kind {
    size_t size; /* size of the mode's state struct */
    const struct mode_kind *base;
    const struct precomputation *precomputation; /* for precomputed.h; or NULL */
    bool shows_agents;   /* it shows agents, not A and B; a frame is a tick */
    bool suits_any_room; /* once chosen, it stays active whether or not the room shows agents */
    bool hides_answers;
    enum click click;
    /* Commands that it handles even while inactive. A nameless entry ends the list; may be NULL. */
    const struct mode_command *commands;
    /* Which of the settings and commands listed in modes.c apply to it, as in "fine arrows". */
    const char *accepts;
    const char *refuses; /* other commands and settings that make no sense in it; may be NULL */

    /* Catches up with the room, the preferences, and work that has ended. */
    void (*follow)(struct mode *mode);
    /* Does a small piece of the work for the wanted frame. Returns false if there was none. */
    bool (*work)(struct mode *mode);
    struct mode_status (*status)(const struct mode *mode);
    struct mode_outline (*outline)(const struct mode *mode);
    void (*summarise)(const struct mode *mode, struct mode_summary *summary);

    /* The next three require a ready mode. `seek` goes to the nearest frame that exists. */
    void (*seek)(struct mode *mode, int frame);
    void (*give_scene)(const struct mode *mode, int pane, struct scene *scene);
    /* Also called once for each pane, if there are panes; see `is_for_pane` in the narration. */
    void (*narrate)(const struct mode *mode, struct narration *narration, struct point cursor);

    /* The rest may be NULL. */

    void (*hear)(struct mode *mode, enum mode_event event);
    /* Sets up `copy`, a new mode of the same kind, to replay the run from the start for a movie. */
    bool (*copy)(struct mode *copy, const struct mode *mode, struct error *error);
    /* For a mode whose steps are not simply its frames. */
    void (*step)(struct mode *mode, int steps);
    /* Sees each key before the commands do. Returns true if it has consumed the key. */
    bool (*take_key)(struct mode *mode, const struct event *event, struct point cursor);
    /* Redraws whatever must stay visible on top of a shape that the user is drawing. */
    void (*give_foreground)(const struct mode *mode, int pane, const struct scene *scene);
    void (*give_chart)(const struct mode *mode, struct chart *chart, struct point cursor);
    struct frame_style (*frame_style)(const struct mode *mode, int frame);
    /*
     * Where an agent, or its goal, can be clicked. By default an agent is at its start. An arm is
     * agent 0, and its place is a cell of the side board.
     */
    struct point (*agent_place)(const struct mode *mode, int agent, bool of_goal);
};

/* Wrappers for the operations. Where a wrapper exists, the rest of the program uses it. */

bool mode_work(struct mode *mode);

static inline struct mode_status mode_status(const struct mode *mode)
{
    return mode->kind->status(mode);
}

static inline struct mode_outline mode_outline(const struct mode *mode)
{
    return mode->kind->outline(mode);
}

struct mode_summary mode_summary(const struct mode *mode);

/* Gives the mode's scene, with the teacher's pointers drawn on top. */
void mode_give_scene(const struct mode *mode, int pane, struct scene *scene);

/* Calls `narrate`, and gives the ends the course's letters. */
void mode_narrate(const struct mode *mode, struct narration *narration, struct point cursor);

/* Narrates one pane. The narration's `heading` gets its name, and `progress` gets its score. */
void mode_narrate_pane(const struct mode *mode, int pane, struct narration *narration);

/* For an export: appends "step 13 · ", as --step counts, unless a search has ended. */
void mode_describe_frame(const struct mode *mode, char *text, size_t size);

struct frame_style mode_frame_style(const struct mode *mode, int frame);

static inline bool mode_has_side(const struct mode *mode)
{
    return mode_outline(mode).side.columns.length > 0;
}

static inline bool mode_is_side(const struct mode *mode, int pane)
{
    return pane == SIDE_PANE && mode_has_side(mode);
}

/* How many boards there are, counting the panes and the side board. */
static inline int mode_board_count(const struct mode *mode)
{
    return max(1, mode_outline(mode).panes) + mode_has_side(mode);
}

/* A board's rulers, whose lengths are also the size of its grid. */
struct rulers mode_rulers(const struct mode *mode, int pane);

struct point mode_side_cursor(const struct mode *mode);

/* Where a board's cursor is, given the room's. NOWHERE if another board has the focus. */
struct point mode_board_cursor(const struct mode *mode, int pane, struct point cursor);

/* For a sentence: the key that runs a command such as ":play". */
static inline const char *mode_key(const struct mode *mode, const char *command)
{
    return keymap_name(&mode->context->keymap, command);
}

/* How long a frame lasts when it is played. */
double mode_step_seconds(const struct mode *mode);

/* A mode without agents of its own reports the room's agents, so that they can be selected. */
struct mode_agents mode_agents(const struct mode *mode);
/* The agent may be NOBODY. */
void mode_select_agent(const struct mode *mode, int agent);
struct point mode_agent_place(const struct mode *mode, int agent, bool of_goal);

/* The first agent that is shown on the cell, or has its goal there; NOBODY if there is none. */
int mode_agent_at(const struct mode *mode, struct point cell, bool of_goal);

/* For `summarise`: appends the moves, the corners, the margin and the border to the rules. */
void mode_summary_add_moves(struct mode_summary *summary, struct rules rules);

/* Asks the editor to show the error as its message. */
void mode_complain(const struct mode *mode, const struct error *error);

#endif
