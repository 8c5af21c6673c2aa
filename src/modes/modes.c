#include "modes/modes.h"

#include "base/progress.h"

extern const struct mode_kind mouse_mode, watch_mode, watch_agents_mode, solution_mode, cbs_mode,
    race_mode, crowd_mode, compare_mode, practice_mode, quiz_mode, journey_mode, search_mode;

/* The first that is wanted hides the rest. Else the last is on. A base comes after its users. */
static const struct mode_kind *const kinds[] = {
    &mouse_mode, &watch_mode,   &watch_agents_mode, &solution_mode, &cbs_mode,     &race_mode,
    &crowd_mode, &compare_mode, &practice_mode,     &quiz_mode,     &journey_mode, &search_mode,
};

bool modes_init(struct mode_context *modes, const struct room *room, const struct changes *changes,
                struct error *error)
{
    static const struct changes none = {.revision = 1};
    *modes =
        (struct mode_context){room, changes ? changes : &none, .preferences = default_preferences,
                              .fleet_limits = default_fleet_limits};
    for (int i = COUNT_OF(kinds) - 1; i >= 0; i--) {
        struct mode *base = modes->first;
        while (base && base->kind != kinds[i]->base)
            base = base->next;
        struct mode *mode = calloc(1, kinds[i]->size);
        if (!mode)
            return FAIL_NO_MEMORY(error);
        *mode = (struct mode){kinds[i], modes, base, modes->first};
        modes->first = mode;
    }
    return true;
}

bool modes_copy(struct mode_context *copy, const struct mode_context *source, struct error *error)
{
    if (!modes_init(copy, source->room, NULL, error))
        return false;
    copy->preferences = source->preferences;
    copy->fleet_limits = source->fleet_limits;
    copy->selected_id = source->selected_id;
    copy->pointers = source->pointers;
    copy->watched = source->watched;
    for (struct mode *to = copy->first, *from = source->first; to; to = to->next, from = from->next)
        if (to->kind->copy && !to->kind->copy(to, from, error))
            return false;
    return true;
}

void modes_free(struct mode_context *modes)
{
    job_stop(&modes->reader);
    while (modes->first) {
        struct mode *mode = modes->first;
        modes->first = mode->next;
        if (mode->kind->free)
            mode->kind->free(mode);
        free(mode);
    }
}

struct mode *modes_current(const struct mode_context *modes)
{
    struct mode *mode = modes->first;
    while (mode->next && !mode->kind->is_wanted(mode))
        mode = mode->next;
    return mode;
}

struct mode *modes_follow(struct mode_context *modes)
{
    /* In catching up, a mode may find that it has ended, or let another begin. */
    struct mode *current = NULL;
    while (current != modes_current(modes)) {
        current = modes_current(modes);
        current->kind->follow(current);
    }
    for (struct mode *mode = modes->first; mode; mode = mode->next)
        if (mode != current && mode->kind->hear)
            mode->kind->hear(mode, MODE_HIDDEN);
    return current;
}

struct mode *modes_finish_work(struct mode_context *modes)
{
    struct mode *mode = modes_follow(modes);
    while (mode->kind->work(mode) &&
           progress_report(modes->reader.percent, job_is_running(&modes->reader) ? 100 : 0))
        continue;
    return modes_follow(modes);
}

void modes_tell(struct mode_context *modes, enum mode_event event)
{
    const struct mode *only = event >= MODE_GIVE_UP ? modes_current(modes) : NULL;
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT)
        modes->pointers.count = 0;
    for (struct mode *mode = modes->first; mode; mode = mode->next)
        if (mode->kind->hear && (!only || mode == only || mode == only->base))
            mode->kind->hear(mode, event);
}

static const struct mode_command *command_of(const struct mode *mode, const char *name)
{
    for (const struct mode_command *each = mode->kind->commands; each && each->name; each++)
        if (text_equal(each->name, name))
            return each;
    return NULL;
}

/* Where several have one of that name, the mode that is on gets it. */
static const struct mode_command *find_command(const struct mode_context *modes, const char *name,
                                               struct mode **owner)
{
    *owner = modes_current(modes);
    for (struct mode *next = modes->first; next && !command_of(*owner, name); next = next->next)
        *owner = next;
    return command_of(*owner, name);
}

bool modes_can_run(const struct mode_context *modes, const char *name, const struct mode_call *call)
{
    struct mode *mode;
    const struct mode_command *command = find_command(modes, name, &mode);
    if (!command)
        return FAIL(call->error, "no mode takes :%s", name);
    return !command->can_run || command->can_run(mode, call);
}

bool modes_command(struct mode_context *modes, const char *name, const struct mode_call *call)
{
    struct mode *mode;
    const struct mode_command *command = find_command(modes, name, &mode);
    return modes_can_run(modes, name, call) && command->run(mode, call);
}

enum objection mode_objection(const struct mode *mode, const char *name, struct error *why)
{
    static const struct {
        const char *name, *is_for;
        unsigned need;
        enum objection objection;
    } needs[] = {
        {"compare", "searches", TAKES_COMPARE, OBJECTION_REFUSED},
        {"practice", "the wave and A*", TAKES_PRACTICE, OBJECTION_REFUSED},
        {"crowd", "live agents", TAKES_CROWD, OBJECTION_REFUSED},
        {"fine", "the wave and live agents", TAKES_FINE, OBJECTION_NO_EFFECT},
        {"arrows", "numbered cells", TAKES_ARROWS, OBJECTION_NO_EFFECT},
        {"values", "weighted searches", TAKES_VALUES, OBJECTION_NO_EFFECT},
        {"drift", "a planned path", TAKES_DRIFT, OBJECTION_NO_EFFECT},
        {"table", "live agents", TAKES_RESERVATIONS, OBJECTION_NO_EFFECT},
        {"ahead", "live agents", TAKES_RESERVATIONS, OBJECTION_NO_EFFECT},
    };
    struct mode_outline outline = mode_outline(mode);
    for (int i = 0; i < COUNT_OF(needs); i++) {
        if (!text_equal(needs[i].name, name) || (outline.takes & needs[i].need))
            continue;
        bool refuses = needs[i].objection == OBJECTION_REFUSED;
        error_set(why, "%s is for %s, not for %s", refuses ? name : "that", needs[i].is_for,
                  outline.subject);
        if (refuses)
            TEXT_APPEND(why->text, "; %s", outline.way_out);
        return needs[i].objection;
    }
    return OBJECTION_NONE;
}
