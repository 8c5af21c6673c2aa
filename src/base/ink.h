/*
 * Drawing code never picks a colour. It gives an ink: a role (what the thing is, such as a wall), a
 * shade (a variant of the role) and a tone (how it is used). A theme turns inks into colours, so
 * the same code serves dark, light, printed and colourless output. A pen does the same for text.
 */
#ifndef BASE_INK_H
#define BASE_INK_H

#include <stdbool.h>
#include <stdint.h>

/* Where two roles must share one character, the later one wins. */
enum role {
    ROLE_PLAIN, /* the terminal's own colours */
    ROLE_QUIET,
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_WARNING,
    ROLE_BAR,
    ROLE_LIT,
    ROLE_PICTURE, /* an area that the terminal shows as pixels; the shade is the row */

    ROLE_FLOOR,   /* shades 0 and 1 make a chequerboard; and see SHADE_CLUTTERED */
    ROLE_WAVE,    /* see wave_ink */
    ROLE_TERRAIN, /* the shade is its cost */
    ROLE_PAINT,   /* a colour chosen by a user's program; the shade is its index in PAINTS */
    ROLE_DOUBT,   /* a trouble spot, such as a heuristic that is too high */
    ROLE_UNKNOWN,
    ROLE_WATER,
    ROLE_MARGIN,
    ROLE_SOFT_CLAIM, /* for these five, ROLE_AGENT and ROLE_WAITING, the shade is the agent */
    ROLE_HARD_CLAIM,
    ROLE_PLAN,
    ROLE_TICK, /* the tick for which a cell of a plan is reserved */
    ROLE_AGENT_GOAL,
    ROLE_QUEUED,
    ROLE_FRONTIER,
    ROLE_WALL, /* a shade from 1 to WALL_SHADES tells it from other walls */
    ROLE_SELECTION,
    ROLE_WALL_PREVIEW,
    ROLE_FLOOR_PREVIEW,
    ROLE_GUIDE, /* a reference path to compare with or to follow */
    ROLE_TRAIL,
    ROLE_PATH,
    ROLE_STOP,
    ROLE_START,
    ROLE_GOAL,
    ROLE_EXIT,
    ROLE_AGENT,
    ROLE_WAITING,
    ROLE_CRASH,
    ROLE_ROBOT,
    ROLE_CURSOR,
    ROLE_COUNT,
};

/* These are drawn as lines or text on the floor, and fill a cell only if it is too small for that.
 */
static inline bool role_is_line(enum role role)
{
    return role >= ROLE_PLAN && role <= ROLE_AGENT_GOAL;
}

/* The colour letters of the micromouse simulator mms. Capitals are the dark colours. */
#define PAINTS "kbacgorwyBCAGROYV"

/* Floor shades for zoomed-out views where walls are too thin to draw. More walls, higher shade. */
enum {
    SHADE_CLUTTERED = 2,
    SHADE_MOST_CLUTTERED = 5,
};

enum {
    WALL_SHADES = 5
};

/* A set of roles, with a bit for each. */
typedef uint64_t roles_t;

#define ROLE_BIT(role) ((roles_t)1 << (role))

enum tone {
    TONE_FILL,   /* the role's own colour */
    TONE_BARE,   /* the same colour, unlabelled, so a colourless theme must use a texture */
    TONE_STRONG, /* high-contrast text on that colour */
    TONE_FAINT,  /* subdued text on that colour */
    TONE_LINE,   /* the role's colour for a thin line on the floor */
};

struct ink {
    uint8_t role, shade, tone;
};

#define INK(role) ((struct ink){(role), 0, TONE_FILL})
#define SHADED_INK(role, shade) ((struct ink){(role), (uint8_t)(shade), TONE_FILL})

/* A text style. On a filled background, ROLE_PLAIN and ROLE_QUIET pick a readable colour. */
struct pen {
    uint8_t role;
    bool bold;
    uint8_t shade;
};

#define PEN(role) ((struct pen){(role), false, 0})
#define BOLD_PEN(role) ((struct pen){(role), true, 0})

#define PEN_IF(role, bold) ((struct pen){(role), (bold), 0})

enum {
    NO_NUMBER = -1,
    MOST_VALUES = 3,
};

/* One of several numbers that a cell has, such as A*'s g. */
struct cell_value {
    char letter;
    double value;
};

/* `distance` runs from 0 at the goal to 255 at the far end. Every other band is a little darker. */
static inline struct ink wave_ink(long long distance, int band)
{
    return SHADED_INK(ROLE_WAVE, (distance & ~1) | (band & 1));
}

static inline struct ink ink_toned(struct ink ink, enum tone tone)
{
    return (struct ink){ink.role, ink.shade, (uint8_t)tone};
}

#endif
