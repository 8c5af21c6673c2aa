#include "editor/settings.h"

#include "search/room_settings.h"

static const char *const symmetry_words[] = {"off", "horizontal", "vertical", "both", NULL};

#define FIELD(name) offsetof(struct drawing_options, name)

static const struct setting drawing_settings[] = {
    {"pen", "Draw and erase N cells wide", SETTING_NUMBER, FIELD(pen), .low = 1,
     .high = LARGEST_PEN, .is_length = true, .synonyms = "size width thickness brush eraser",
     .label = "Pen width", .unit = "cell"},
    {"symmetry", "Mirror what you draw: left to right, top to bottom, or both", SETTING_CHOICE,
     FIELD(symmetry), symmetry_words, .synonyms = "mirror", .label = "Mirror what I draw",
     .says = SENTENCES("What you draw is not mirrored", "What you draw is mirrored left to right",
                       "What you draw is mirrored top to bottom",
                       "What you draw is mirrored both ways")},
    {"transparent", "Paste only the walls, so that copied floor erases nothing", SETTING_SWITCH,
     FIELD(transparent), .synonyms = "overlay merge opaque", .label = "Paste walls only",
     .says = SENTENCES("Pasting now copies the floor too", "Pasting now copies only the walls")},
    {0},
};

#define OWNER(member) offsetof(struct editor, member)

const struct setting_group setting_groups[] = {
    {"Settings for drawing", drawing_settings, OWNER(tool.options)},
    {"Settings saved with the room", room_settings, OWNER(document.room)},
    {NULL, tuning_settings, OWNER(document.room)},
    {NULL, arm_settings, OWNER(document.room)},
    {NULL, world_settings, OWNER(document.room)},
    {NULL, notation_settings, OWNER(document.room)},
    {NULL, scheme_settings, OWNER(document.room)},
    {NULL, drift_settings, OWNER(document.room)},
    {NULL, seed_settings, OWNER(document.room)},
    {"Settings for agents, saved too", crowd_settings, OWNER(document.room)},
    {"Settings of the solver of whole plans", fleet_settings, OWNER(modes.fleet_limits)},
    {"Settings of the display", preference_settings, OWNER(modes.preferences)},
    {0},
};

static const struct setting_group *group_with(const char *name)
{
    const struct setting_group *group = setting_groups;
    while (group->settings && !setting_find(group->settings, name))
        group++;
    return group;
}

const struct setting *editor_find_setting(const char *name)
{
    const struct setting_group *group = group_with(name);
    return group->settings ? setting_find(group->settings, name) : NULL;
}

void *editor_owner_of(struct editor *editor, const struct setting *setting)
{
    return (char *)editor + group_with(setting->name)->owner;
}
