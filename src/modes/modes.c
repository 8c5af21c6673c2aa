#include "modes/modes.h"

#include <assert.h>

#include "base/progress.h"
#include "base/scan.h"
#include "search/journey.h"

struct mode *modes_find(const struct mode_context *modes, const struct mode_kind *kind)
{
    struct mode *mode = modes->first;
    while (mode && mode->kind != kind)
        mode = mode->next;
    return mode;
}

static void tell(struct mode *mode, enum mode_event event)
{
    if (mode->kind->hear)
        mode->kind->hear(mode, event);
}

bool modes_init(struct mode_context *modes, const struct room *room, const struct changes *changes,
                struct error *error)
{
    static const struct changes none = {.revision = 1};
    *modes =
        (struct mode_context){room, changes ? changes : &none, .preferences = default_preferences,
                              .fleet_limits = default_fleet_limits};
    struct mode **end = &modes->first;
    for (const struct mode_kind *const *kind = mode_kinds; *kind; kind++) {
        struct mode *mode = calloc(1, (*kind)->size);
        if (!mode)
            return FAIL_NO_MEMORY(error);
        *mode = (struct mode){*kind, modes, .base = modes_find(modes, (*kind)->base)};
        *end = mode;
        end = &mode->next;
    }
    return true;
}

void modes_free(struct mode_context *modes)
{
    job_stop(&modes->reader);
    ARRAY_FREE(&modes->keymap);
    while (modes->first) {
        struct mode *mode = modes->first;
        modes->first = mode->next;
        tell(mode, MODE_CLOSED);
        free(mode);
    }
}

void modes_choose(struct mode *mode)
{
    modes_leave(mode);
    mode->covered = mode->context->chosen;
    mode->context->chosen = mode;
}

bool modes_leave(struct mode *mode)
{
    struct mode **link = &mode->context->chosen;
    while (*link && *link != mode)
        link = &(*link)->covered;
    if (!*link)
        return false;
    *link = mode->covered;
    tell(mode, MODE_LEFT);
    return true;
}

void modes_set_home(struct mode_context *modes, const struct mode_kind *kind, const void *argument)
{
    modes->home = modes_find(modes, kind);
    modes->home->argument = argument;
}

static bool shows_crowd(const struct mode_context *modes)
{
    return modes->room->agents.count > 0 && modes->preferences.crowd;
}

/* The mode in which the room's search can be practised; NULL if there is none. */
static const struct mode_kind *practice_kind(const struct mode_context *modes)
{
    const struct search *search = mode_outline(modes_find(modes, &search_mode)).search;
    if (!search || search->is_rescue)
        return NULL;
    if (search->rules.algorithm == ALGORITHM_WAVE)
        return search->visited > 0 ? &practice_mode : NULL;
    return search->algorithm->examination && search->has_spread ? &quiz_mode : NULL;
}

static const struct mode_kind *default_kind(const struct mode_context *modes)
{
    if (room_has_arm(modes->room))
        return &arm_mode;
    if (shows_crowd(modes))
        return &crowd_mode;
    if (modes->preferences.practice && practice_kind(modes))
        return practice_kind(modes);
    return room_has_journey(modes->room) ? &journey_mode : &search_mode;
}

/* A mode for agents needs a room with agents. One for A and B yields to a crowd or an arm. */
static bool suits_room(const struct mode *mode)
{
    if (room_has_arm(mode->context->room))
        return false;
    if (mode->kind->suits_any_room)
        return true;
    return mode->kind->shows_agents ? mode->context->room->agents.count > 0
                                    : !shows_crowd(mode->context);
}

static struct mode *chosen_mode(const struct mode_context *modes)
{
    struct mode *mode = modes->chosen;
    while (mode && !suits_room(mode))
        mode = mode->covered;
    return mode;
}

struct mode *modes_current(const struct mode_context *modes)
{
    struct mode *chosen = chosen_mode(modes);
    if (chosen || modes->home)
        return chosen ? chosen : modes->home;
    struct mode *mode = modes_find(modes, default_kind(modes));
    assert(mode); /* every table has the core's modes */
    return mode;
}

bool modes_copy(struct mode_context *copy, const struct mode_context *source, struct error *error)
{
    if (!modes_init(copy, source->room, NULL, error))
        return false;
    copy->preferences = source->preferences;
    copy->fleet_limits = source->fleet_limits;
    copy->selected_id = source->selected_id;
    copy->pointers = source->pointers;
    if (source->home)
        modes_set_home(copy, source->home->kind, source->home->argument);
    for (struct mode *to = copy->first, *from = source->first; to; to = to->next, from = from->next)
        if (to->kind->copy && !to->kind->copy(to, from, error))
            return false;
    /* A movie never leaves its mode, so the copy needs only the top of the stack. */
    copy->chosen = chosen_mode(source) ? modes_find(copy, chosen_mode(source)->kind) : NULL;
    return true;
}

struct mode *modes_follow(struct mode_context *modes)
{
    struct mode *current = NULL;
    struct progress unwatched; /* as in mode_work */
    progress_begin(&unwatched, (struct watcher){0});
    /* Following can change which mode is active: a mode may end, or practice may begin. */
    while (current != modes_current(modes)) {
        current = modes_current(modes);
        current->kind->follow(current);
    }
    progress_end(&unwatched);
    for (struct mode *mode = modes->first; mode; mode = mode->next)
        if (mode != current)
            tell(mode, MODE_HIDDEN);
    return current;
}

struct mode *modes_finish_work(struct mode_context *modes)
{
    struct mode *mode = modes_follow(modes);
    while (mode_work(mode) && progress_report(mode_status(mode).percent,
                                              mode_status(mode).work == WORK_IN_PIECES ? 0 : 100))
        continue;
    return modes_follow(modes);
}

void modes_tell(struct mode_context *modes, enum mode_event event)
{
    const struct mode *only = event >= MODE_GIVE_UP ? modes_current(modes) : NULL;
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT) {
        modes->pointers.count = 0;
        modes->selected_id = NO_SELECTION;
    }
    for (struct mode *mode = modes->first; mode; mode = mode->next)
        if (!only || mode == only || mode == only->base)
            tell(mode, event);
}

static const struct mode_command *command_of(const struct mode *mode, const char *name)
{
    for (const struct mode_command *each = mode->kind->commands; each && each->name; each++)
        if (text_equal(each->name, name))
            return each;
    return NULL;
}

/* Finds a command's handler and its mode. If several modes have one, the active mode wins. */
static const struct mode_command *find_command(const struct mode_context *modes, const char *name,
                                               struct mode **owner)
{
    *owner = modes_current(modes);
    const struct mode_command *command = command_of(*owner, name);
    for (struct mode *mode = modes->first; mode && !command; mode = mode->next) {
        *owner = mode;
        command = command_of(mode, name);
    }
    return command;
}

bool modes_can_run(const struct mode_context *modes, const char *name, const struct mode_call *call)
{
    struct mode *mode;
    const struct mode_command *command = find_command(modes, name, &mode);
    if (mode_refuses(modes_current(modes), name, call->error))
        return false;
    if (!command)
        return FAIL(call->error, "no mode takes :%s", name);
    return !command->can_run || command->can_run(mode, call);
}

bool modes_command_is_on(const struct mode_context *modes, const char *name)
{
    return command_of(modes_current(modes), name) != NULL;
}

bool modes_command(struct mode_context *modes, const char *name, const struct mode_call *call)
{
    struct mode *mode;
    const struct mode_command *command = find_command(modes, name, &mode);
    return modes_can_run(modes, name, call) && command->run(mode, call);
}

/* Whether the setting would make a difference to the one algorithm that the mode shows. */
static bool suits_algorithm(const struct mode *mode, const char *name)
{
    struct mode_outline outline = mode_outline(mode);
    const struct algorithm *algorithm = outline.algorithm;
    const struct algorithm *chosen = algorithm_at(mode->context->room->rules.algorithm);
    if (!algorithm)
        return true;
    if (text_equal(name, "practice") && chosen == algorithm_at(ALGORITHM_WAVE))
        return !outline.search || outline.search->visited > 0;
    return text_equal(name, "practice") ? chosen->examination != NULL
           : text_equal(name, "fine")   ? algorithm->convert_step != NULL
           : text_equal(name, "arrows") ? algorithm->number != NULL
           : text_equal(name, "drift")
               ? algorithm->narrator.promise != NULL
               : !text_equal(name, "values") || algorithm->numbers == NUMBERS_COSTS;
}

bool mode_refuses(const struct mode *mode, const char *name, struct error *why)
{
    char word[32];
    for (const char *rest = mode->kind->refuses; rest && scan_word(&rest, word, sizeof word);)
        if (text_equal(word, name))
            return !FAIL(why, "that makes no sense for %s", mode_outline(mode).subject);
    return false;
}

enum objection mode_objection(const struct mode *mode, const char *name, struct error *why)
{
    /* The commands and settings that apply only to the modes that list them in `accepts`. */
    static const struct {
        const char *name, *is_for;
        enum objection objection;
    } limited[] = {
        {"compare", "algorithms and agents", OBJECTION_REFUSED},
        {"practice", "the wave and A*", OBJECTION_REFUSED},
        {"crowd", "agents that plan as they go", OBJECTION_REFUSED},
        {"fine", "the wave and the agents", OBJECTION_NO_EFFECT},
        {"arrows", "numbered cells", OBJECTION_NO_EFFECT},
        {"values", "A*, Dijkstra and the like", OBJECTION_NO_EFFECT},
        {"drift", "a planned path", OBJECTION_NO_EFFECT},
        {"table", "agents that plan as they go", OBJECTION_NO_EFFECT},
        {"ahead", "agents that plan as they go", OBJECTION_NO_EFFECT},
    };
    if (mode_refuses(mode, name, why))
        return OBJECTION_REFUSED;
    for (int i = 0; i < COUNT_OF(limited); i++) {
        if (!text_equal(limited[i].name, name) ||
            (words_have_prefix(mode->kind->accepts, name) && suits_algorithm(mode, name)))
            continue;
        error_set(why, "that is for %s, not for %s", limited[i].is_for, mode_outline(mode).subject);
        return limited[i].objection;
    }
    return OBJECTION_NONE;
}
