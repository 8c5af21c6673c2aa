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
 * modes.h says which mode is on. precomputed.h implements most of the operations for a mode that
 * first solves the room and then plays the result.
 */
#ifndef MODES_MODE_H
#define MODES_MODE_H

#include "agents/audit.h"
#include "base/event.h"
#include "base/job.h"
#include "map/changes.h"
#include "modes/hint.h"
#include "modes/preferences.h"
#include "scene/charts.h"
#include "scene/ruler.h"
#include "scene/scene.h"
#include "search/narration.h"
#include "search/result.h"

enum {
    MOST_PANES = 4,
    MOST_POINTERS = 32,
    NO_SELECTION = 0,
};

/* What a mode asks of the editor. The editor reads these after each call, and then zeroes them. */
struct mode_requests {
    struct message message;
    bool is_complaint;
    bool pauses;
    bool plays;      /* on from the present frame */
    int plays_from;  /* this frame, unless 0 */
    bool drops_tool; /* the drawing tool in hand is put down */
    bool moves_cursor;
    struct point cursor;
};

/* A cell that the teacher points at. */
struct pointer {
    struct point cell;
    char label[8]; /* in place of what the cell shows; may be empty */
};

struct pointers {
    struct pointer items[MOST_POINTERS];
    int count;
};

/* What the modes of one room share. They point at it, so it must not be moved in memory. */
struct mode_context {
    const struct room *room;
    const struct changes *changes; /* to that room */
    struct job reader;             /* may read the room's cells: stop it before they change */
    struct preferences preferences;
    struct fleet_limits fleet_limits;
    int selected_id; /* the id of the selected agent, in every mode; or NO_SELECTION */
    struct pointers pointers;
    struct mode_requests requests;

    struct mode *first;  /* of the list that has one mode of each kind */
    struct mode *chosen; /* the last mode that a command has started, or NULL */
    struct mode *home; /* the mode that the command line has put in place of the default, or NULL */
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
    WORK_IN_JOB,      /* a thread does it, and `work` waits a moment */
    WORK_IN_LONG_JOB, /* the same, but the screen should not wait for it */
};

/* How far a mode has come. The frames mean something only if it is ready. */
struct mode_status {
    bool is_ready;               /* false while its first frame is worked out, or if that failed */
    const struct error *failure; /* why it failed; NULL for no failure, or a lack of memory */
    enum work work;
    int percent;           /* of a job's work */
    int frame, last_frame; /* where the end is not known yet, the last is a guess */
    int wanted_frame;      /* which it may still be working towards */
    bool has_ended, is_endless;
};

/* What a mode shows. It is cheap to get, and does not change from frame to frame. */
struct mode_outline {
    const char *subject; /* for messages: "the live crowd" */
    const char *way_out; /* how to leave it: "W hides the agents" */
    int panes;           /* boards side by side; 0 for a single board */
    int largest_number;  /* that its cells count up to, or 0 */
    bool has_chart;
    bool keeps_panel;  /* the side panel shows even if the room must shrink, and beside panes too */
    bool hides_rulers; /* and the room's size, since it does not count in cells */

    /* Each of these may be NULL. */
    const struct algorithm *algorithm; /* if it shows just one */
    const struct search *search;       /* from A to B */
    const struct solution *solution;   /* for all agents */
    const findings_t *faults;          /* of that solution */
    const struct plot *plot;
    const struct agent_task
        *agents; /* if they are not simply the room's; there are `agent_count` */
    int agent_count;
};

#define NO_WHOLE_PLAN "there is no whole plan; X makes one, and :replay FILE reads one"

/* A line about the state that the room is in. */
struct notice {
    enum role role;
    bool follows_messages; /* it stays in sight under a message, as a warning does */
    struct message words;
};

#define NOTICE(notice, its_role, ...)                                                              \
    ((notice)->role = (its_role), message_set(&(notice)->words, __VA_ARGS__))

/* The words around the board. It starts zeroed, and a mode fills in what it has. */
struct mode_summary {
    char rules[192];      /* that are in force, for the title */
    struct notice notice; /* for the status line */
    struct hints hints;   /* for the bottom line */
};

struct frame_style {
    enum role role; /* its colour on the timeline */
    bool glides;    /* a robot moves on the way to this frame; agents always do */
};

/* Agents are counted from 0 here. */
struct mode_agents {
    int count;
    int selected; /* or NOBODY */
};

struct mode_call {
    const char *arguments;
    struct point cursor;
    struct error *error;
};

/* The handler of a row of the editor's command table that has the same name. */
struct mode_command {
    const char *name;
    bool (*run)(struct mode *mode, const struct mode_call *call);
    /* Fails, saying why, if the command cannot run just now. May be NULL. */
    bool (*can_run)(const struct mode *mode, const struct mode_call *call);
};

enum mode_event {
    /* Every mode hears these. */
    MODE_NEW_ROOM,      /* another room has been opened */
    MODE_NEW_LAYOUT,    /* an edit has replaced the whole room */
    MODE_NEW_ALGORITHM, /* the user has chosen one */
    MODE_CLOSED,        /* it must free all that it holds */

    MODE_HIDDEN, /* another mode is on, for now */
    MODE_LEFT,   /* modes_leave has ended it */

    /* Only the mode that is on hears these, and its base. */
    MODE_GIVE_UP, /* the user will not wait for the work */
    MODE_RESUME,  /* they want it after all */
};

/* What the left button does on a cell. */
enum click {
    CLICK_EDITS,
    CLICK_POINTS,  /* it only moves the cursor */
    CLICK_SELECTS, /* an agent, since an edit would discard a plan that took long to find */
};

struct mode_kind {
    size_t size; /* of its state */
    const struct mode_kind *base;
    const struct precomputation *precomputation; /* for precomputed.h; or NULL */
    bool shows_agents;                           /* and not A and B; then a frame is a tick */
    bool suits_any_room; /* once chosen, it stays on whether or not the room shows agents */
    bool hides_answers;
    enum click click;
    const struct quick_help *quick_help;
    /* They reach it whether it is on or not. Ends with an entry that has no name; may be NULL. */
    const struct mode_command *commands;
    /* Which of the settings and commands listed in modes.c apply to it, as in "fine arrows". */
    const char *accepts;

    /* Catches up with the room, the preferences, and work that has ended. */
    void (*follow)(struct mode *mode);
    /* Does one small piece of what the wanted frame needs. False if there was none. */
    bool (*work)(struct mode *mode);
    struct mode_status (*status)(const struct mode *mode);
    struct mode_outline (*outline)(const struct mode *mode);
    void (*summarise)(const struct mode *mode, struct mode_summary *summary);

    /* These three need a mode that is ready. The first goes to the nearest frame that exists. */
    void (*seek)(struct mode *mode, int frame);
    void (*give_scene)(const struct mode *mode, int pane, struct scene *scene);
    /* A mode that has panes is also asked about each; see `is_for_pane` in the narration. */
    void (*narrate)(const struct mode *mode, struct narration *narration, struct point cursor);

    /* The rest may be NULL. */

    void (*hear)(struct mode *mode, enum mode_event event);
    /* Makes a new mode of its kind play the same run from the start, for a movie. */
    bool (*copy)(struct mode *copy, const struct mode *mode, struct error *error);
    /* For a mode whose steps are not simply its frames. */
    void (*step)(struct mode *mode, int steps);
    /* Sees each key before the commands do. True if it has used the key up. */
    bool (*take_key)(struct mode *mode, const struct event *event, struct point cursor);
    /* Gives again what must stay in sight on top of a shape that is being drawn. */
    void (*give_foreground)(const struct mode *mode, int pane, const struct scene *scene);
    void (*give_chart)(const struct mode *mode, struct chart *chart, struct point cursor);
    struct frame_style (*frame_style)(const struct mode *mode, int frame);
    /* Where an agent, or its goal, can be clicked. By default an agent is at its start. */
    struct point (*agent_place)(const struct mode *mode, int agent, bool of_goal);
};

/* The rest of the program calls the operations through these, where there is one. */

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

/* Its scene, with the pointers on top. */
void mode_give_scene(const struct mode *mode, int pane, struct scene *scene);

/* The pane's name is the narration's heading, and its score is the progress. */
void mode_narrate_pane(const struct mode *mode, int pane, struct narration *narration);

struct frame_style mode_frame_style(const struct mode *mode, int frame);

static inline struct rulers mode_rulers(const struct mode *mode)
{
    return rulers_of(mode->context->room, mode->context->preferences.rulers == RULERS_IN_METRES);
}

/* How long a frame lasts when it is played. */
double mode_step_seconds(const struct mode *mode);

/* A mode that does not show agents still has the room's, so that they can be selected. */
struct mode_agents mode_agents(const struct mode *mode);
/* The agent may be NOBODY. */
void mode_select_agent(const struct mode *mode, int agent);
struct point mode_agent_place(const struct mode *mode, int agent, bool of_goal);

/* The first agent that is shown on the cell, or has its goal there; NOBODY if there is none. */
int mode_agent_at(const struct mode *mode, struct point cell, bool of_goal);

/* For `summarise`: appends the moves, the corners, the margin and the border to the rules. */
void mode_summary_add_moves(struct mode_summary *summary, struct rules rules);

/* Passes an error on to the editor, as its message. */
void mode_complain(const struct mode *mode, const struct error *error);

#endif
