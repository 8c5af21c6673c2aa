/*
 * The modes of one room. There is one of each kind in `mode_kinds`, and exactly one is active:
 *
 *   - the chosen mode, which a command has started with modes_choose; or else
 *   - the default, which is the room's arm, its live crowd if it has agents, or its search.
 *
 * The chosen modes form a stack, so leaving one returns to the mode chosen before it: for example,
 * from a whole plan to a comparison. An inactive mode may keep its state, and then resumes at the
 * frame where it was.
 */
#ifndef MODES_MODES_H
#define MODES_MODES_H

#include "modes/mode.h"

/* The table of modes, which each front end defines. It ends with NULL. */
extern const struct mode_kind *const mode_kinds[];

/* The core's modes, which begin every table. A base must precede the modes that build on it. */
extern const struct mode_kind search_mode, journey_mode, practice_mode, quiz_mode, compare_mode,
    crowd_mode, race_mode, cbs_mode, solution_mode, arm_mode;
#define CORE_MODES                                                                                 \
    &search_mode, &journey_mode, &practice_mode, &quiz_mode, &compare_mode, &crowd_mode,           \
        &race_mode, &cbs_mode, &solution_mode, &arm_mode

/* `changes` is NULL for a room that never changes. Call modes_free even if this fails. */
bool modes_init(struct mode_context *modes, const struct room *room, const struct changes *changes,
                struct error *error);
/* Like modes_init, but the new modes replay the source's from the start, and borrow its room. */
bool modes_copy(struct mode_context *copy, const struct mode_context *source, struct error *error);
void modes_free(struct mode_context *modes);

/* The kind must be in the table. */
struct mode *modes_find(const struct mode_context *modes, const struct mode_kind *kind);

/* Starts the mode afresh, on top of any that were chosen before. */
void modes_choose(struct mode *mode);
/* Takes the mode off the stack. Returns false if it was not chosen. */
bool modes_leave(struct mode *mode);
/* Makes a mode of that kind the default, in every room. The argument must outlive the modes. */
void modes_set_home(struct mode_context *modes, const struct mode_kind *kind, const void *argument);

/* Returns the active mode, which may not have caught up with the latest edits yet. */
struct mode *modes_current(const struct mode_context *modes);

static inline bool mode_is_on(const struct mode *mode)
{
    return modes_current(mode->context) == mode;
}

/* Updates the active mode and returns it. Updating lazily lets a burst of edits be planned once. */
struct mode *modes_follow(struct mode_context *modes);
/* Like modes_follow, but also waits for all the work that the wanted frame needs. */
struct mode *modes_finish_work(struct mode_context *modes);

void modes_tell(struct mode_context *modes, enum mode_event event);

/* Hands a command that the user has given to the mode that has a handler of that name. */
bool modes_command(struct mode_context *modes, const char *name, const struct mode_call *call);
/* Asks that same mode whether the command could run now, without running it. */
bool modes_can_run(const struct mode_context *modes, const char *name,
                   const struct mode_call *call);
/* Whether the active mode is the one that the command belongs to. */
bool modes_command_is_on(const struct mode_context *modes, const char *name);

enum objection {
    OBJECTION_NONE,
    OBJECTION_NO_EFFECT, /* the setting may change, but this mode does not show it */
    OBJECTION_REFUSED,   /* the command needs another mode, which this one would hide */
};

/* Whether the mode lists that command or setting under `refuses`. If so, the error says that. */
bool mode_refuses(const struct mode *mode, const char *name, struct error *why);

/* Whether the command or setting of that name applies to the mode. If not, the error says why. */
enum objection mode_objection(const struct mode *mode, const char *name, struct error *why);

#endif
