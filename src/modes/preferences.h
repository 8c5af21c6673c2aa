/* The settings that belong to the viewer, and are not saved with a room. */
#ifndef MODES_PREFERENCES_H
#define MODES_PREFERENCES_H

#include "base/setting.h"
#include "scene/theme.h"
#include "search/algorithm.h"

enum background {
    BACKGROUND_AUTO,
    BACKGROUND_DARK,
    BACKGROUND_LIGHT,
    BACKGROUND_PRINT,
};

enum colours {
    COLOURS_AUTO,
    COLOURS_RGB,
    COLOURS_256,
    COLOURS_16,
    COLOURS_8,
    COLOURS_NONE,
};

enum graphics {
    GRAPHICS_AUTO,
    GRAPHICS_KITTY,
    GRAPHICS_SIXEL,
    GRAPHICS_OFF,
};

enum ruler_unit {
    RULERS_IN_CELLS,
    RULERS_IN_METRES,
};

enum {
    FASTEST_SPEED = 10000,
    LONGEST_TICK = 60000,
};

struct preferences {
    int speed;       /* steps a second */
    int tick_length; /* in milliseconds */
    int ahead;       /* the map shows the reservations for this many ticks from now */
    enum values values;
    bool hints; /* mark the cell that is closed next, and where h is too high */
    enum ruler_unit rulers;
    bool fine, practice, arrows, drift, panel, minimap, crowd, table, ascii, clicker;
    bool insists_on_panel; /* the user asked for the panel, so show it even if the room shrinks */
    enum graphics graphics;
    enum background background;
    enum colours colours;
};

extern const struct preferences default_preferences;

/* The settings that describe the members of a struct preferences. */
extern const struct setting preference_settings[];

/* Returns the theme that the user asked for, limited to what the terminal can show. */
struct theme preferences_theme(const struct preferences *preferences, struct theme abilities);

#endif
