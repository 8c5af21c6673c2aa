/*
 * The wave runs through blues and the path is amber, a pair that all common kinds of colour
 * blindness can tell apart. Roles that lie side by side also differ in brightness. A role has the
 * same hue in the dark and the light theme. The floor and the wave stay close to the background,
 * and the walls are far from it, so that the room can be read first and the wave's digits are all
 * alike.
 */
#include "scene/theme.h"

#include "base/attributes.h"
#include "base/geometry.h"

enum basic_colour {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    BRIGHT,
    NONE = COLOUR_DEFAULT,
};

enum {
    INK_BLACK = 16,
    INK_WHITE = 231,
};

/* The minimum contrast: WCAG's 4.5, plus a little for the approximation in colour_contrast. */
static const float readable = 4.7F;

/* A colour in 24 bits and in the palette of 256, for a dark background and for a light one. */
struct shade {
    int dark, light;
    short dark_256, light_256;
};

/*
 * Each role's colours. Terminals with 16 or 8 colours can seldom report their background, so on
 * those the board always has a black floor.
 */
static const struct {
    struct shade shade;
    short sixteen, eight, print;
} roles[ROLE_COUNT] = {
    [ROLE_QUIET] = {{0x8F97A8, 0x646B7A, 246, 242}, NONE, NONE, 240},
    [ROLE_ACCENT] = {{0x74C7FF, 0x1560BD, 75, 25}, CYAN, CYAN, INK_BLACK},
    [ROLE_GOOD] = {{0x6EDE82, 0x15753A, 78, 22}, GREEN, GREEN, INK_BLACK},
    [ROLE_WARNING] = {{0xFF8F70, 0xC22B2B, 209, 160}, BRIGHT + RED, RED, INK_BLACK},
    [ROLE_BAR] = {{0x2B303E, 0xE0E4EC, 236, 253}, BLUE, BLUE, 254},
    [ROLE_LIT] = {{0x1D4A73, 0xCFE5FF, 24, 153}, CYAN, CYAN, 252},
    [ROLE_DOUBT] = {{0x552A36, 0xFADADD, 52, 224}, RED, RED, 250},
    [ROLE_GUIDE] = {{0x2F7D4F, 0x7FD39A, 29, 114}, GREEN, GREEN, 251},
    [ROLE_UNKNOWN] = {{0x4B4359, 0xBDB7C9, 60, 146}, MAGENTA, MAGENTA, 247},
    [ROLE_WATER] = {{0x14535E, 0x7FB8C4, 23, 109}, CYAN, CYAN, 247},
    [ROLE_MARGIN] = {{0x3D424F, 0xB9BEC9, 238, 250}, BLACK, BLACK, 251},
    [ROLE_QUEUED] = {{0x2BAFA4, 0x5CD6C8, 37, 80}, CYAN, CYAN, 250},
    [ROLE_FRONTIER] = {{0x4FE3F5, 0x1C6FE6, 87, 33}, BRIGHT + CYAN, CYAN, 246},
    [ROLE_WALL] = {{0xC4C9D4, 0x2E323C, 252, 236}, WHITE, WHITE, 237},
    [ROLE_SELECTION] = {{0x7D4F86, 0xF8D3F5, 96, 225}, MAGENTA, MAGENTA, 250},
    [ROLE_WALL_PREVIEW] = {{0xFFAFD7, 0xAF005F, 218, 125}, BRIGHT + MAGENTA, MAGENTA, INK_BLACK},
    [ROLE_FLOOR_PREVIEW] = {{0x5F1F2A, 0xFFD7D7, 52, 224}, RED, RED, 253},
    [ROLE_TRAIL] = {{0xFF8A3D, 0xFF8A3D, 208, 208}, YELLOW, GREEN, 240},
    [ROLE_PATH] = {{0xFFC857, 0xFFC857, 221, 221}, BRIGHT + YELLOW, YELLOW, 249},
    [ROLE_STOP] = {{0xE592F0, 0xA8229E, 177, 127}, BRIGHT + MAGENTA, MAGENTA, INK_BLACK},
    [ROLE_START] = {{0x6EDE82, 0x12803E, 78, 28}, BRIGHT + GREEN, GREEN, INK_BLACK},
    [ROLE_GOAL] = {{0xF46C6C, 0xCE2F35, 203, 160}, RED, RED, INK_BLACK},
    [ROLE_EXIT] = {{0xF46C6C, 0xCE2F35, 203, 160}, RED, RED, INK_BLACK},
    [ROLE_CRASH] = {{0xFF3B4E, 0xE0102B, 196, 196}, BRIGHT + RED, RED, INK_BLACK},
    [ROLE_ROBOT] = {{0xFFFFFF, 0x171A21, 231, 16}, BRIGHT + WHITE, WHITE, INK_BLACK},
    [ROLE_CURSOR] = {{0xFF6EC7, 0xD6128F, 205, 162}, BRIGHT + MAGENTA, MAGENTA, INK_BLACK},
};

static const struct shade paper = {0x12141A, 0xFFFFFF, INK_BLACK, INK_WHITE};
static const struct shade pencil = {0xE6E9F0, 0x171A21, 254, INK_BLACK};

static const struct shade floors[SHADE_MOST_CLUTTERED + 1] = {
    {0x1A1D26, 0xF6F7FA, 233, 255}, {0x20242E, 0xEBEDF2, 234, 254}, {0x2C313D, 0xD9DCE3, 236, 253},
    {0x373D4A, 0xBCC0CA, 237, 250}, {0x444B5A, 0x9A9FAC, 239, 247}, {0x525968, 0x858B98, 240, 245}};

/* The wave's gradient, from the goal to the far end. In 24-bit colour it is interpolated. */
static const struct shade ramp[] = {{0x0B6E72, 0x8FE6CF, 25, 159},
                                    {0x14608F, 0x9CD3F2, 25, 153},
                                    {0x1F56A6, 0xABC4F7, 26, 153},
                                    {0x3A479E, 0xC0BDF7, 62, 189},
                                    {0x4F3893, 0xDCC4F2, 62, 189}};
static const short darker_ramp[COUNT_OF(ramp)][2] = {
    {23, 116}, {24, 117}, {24, 111}, {61, 147}, {61, 146}};

static const struct shade terrain[] = {{0x4F4C2E, 0xE8DDB0, 58, 187},
                                       {0x6B5427, 0xD9BD85, 94, 180},
                                       {0x7A5026, 0xBF955E, 95, 137},
                                       {0x8F5424, 0x8F5F36, 137, 94}};

/* Walls that must be told apart. They are about as light, or as dark, as a plain wall. */
static const struct {
    struct shade shade;
    short print;
} walls[WALL_SHADES] = {{{0xF7B2CF, 0xAD1F58, 218, 89}, 240},
                        {{0xB4DCDC, 0x0B6470, 152, 23}, 234},
                        {{0xD2BBFA, 0x6A35C2, 189, 54}, 241},
                        {{0xEBDDA4, 0x6B5700, 186, 58}, 239},
                        {{0xFFC0A3, 0xA3360E, 223, 88}, INK_BLACK}};

/* Each agent's colour and, for 256 colours, a muted version for the cells it has reserved. */
static const struct {
    struct shade own;
    short dark_claim, light_claim, basic;
} agents[] = {
    {{0x4DB8FF, 0x0B6BCB, 39, 26}, 24, 153, CYAN},
    {{0xFFA94D, 0xB34B00, 214, 166}, 94, 223, YELLOW},
    {{0x5FD68A, 0x14803C, 78, 28}, 22, 157, GREEN},
    {{0xB79CFF, 0x7A3FD1, 141, 92}, 54, 183, MAGENTA},
    {{0xF5E663, 0x8A7000, 227, 136}, 58, 229, YELLOW},
    {{0x6FF0EA, 0x007F85, 87, 30}, 23, 159, CYAN},
    {{0xFF8C94, 0xB8203A, 210, 124}, 88, 217, RED},
    {{0xB5D98A, 0x587A12, 150, 64}, 65, 193, GREEN},
    {{0x93A9FF, 0x4553B8, 111, 61}, 60, 189, MAGENTA},
    {{0xF0D0AE, 0x8A5A2B, 223, 94}, 95, 230, YELLOW},
    {{0x2DB8A8, 0x0A5C5C, 37, 23}, 29, 152, CYAN},
    {{0xE592F0, 0xA8229E, 177, 127}, 89, 225, RED},
};

static int pick(const struct theme *theme, struct shade shade)
{
    if (theme->colours == ALL_COLOURS)
        return RGB(theme->light ? shade.light : shade.dark);
    return theme->light ? shade.light_256 : shade.dark_256;
}

static int agent_colour(const struct theme *theme, struct ink ink)
{
    enum {
        HARD_SHARE = 100,
        SOFT_SHARE = 50,
    };
    int agent = ink.shade % COUNT_OF(agents);
    bool is_bright = role_is_line(ink.role) ? ink.tone != TONE_BARE : ink.role >= ROLE_AGENT;
    if (theme->colours < 256)
        return is_bright ? agents[agent].basic : BLUE;
    if (theme->print)
        return is_bright ? INK_BLACK : ink.role == ROLE_SOFT_CLAIM ? 253 : 251;
    if (is_bright)
        return pick(theme, agents[agent].own);
    if (theme->colours == 256)
        return theme->light ? agents[agent].light_claim : agents[agent].dark_claim;
    return colour_mix(pick(theme, floors[0]), pick(theme, agents[agent].own),
                      ink.role == ROLE_SOFT_CLAIM ? SOFT_SHARE : HARD_SHARE);
}

static int wave_colour(const struct theme *theme, int shade)
{
    enum {
        LEGS = COUNT_OF(ramp) - 1,
        DIMMING = 56, /* of 256 */
        LIGHT_DIMMING = 26,
    };
    bool is_odd = shade % 2;
    if (theme->colours < 256)
        return theme->colours == 16 && is_odd ? BRIGHT + BLUE : BLUE;
    if (theme->print)
        return is_odd ? 253 : 255;
    if (theme->colours == 256) {
        int stop = shade * COUNT_OF(ramp) / 256;
        return is_odd ? darker_ramp[stop][theme->light] : pick(theme, ramp[stop]);
    }
    int along = shade * LEGS;
    int colour =
        colour_mix(pick(theme, ramp[along / 256]), pick(theme, ramp[along / 256 + 1]), along % 256);
    return is_odd ? colour_mix(colour, RGB(0x101840), theme->light ? LIGHT_DIMMING : DIMMING)
                  : colour;
}

static int ground_colour(const struct theme *theme, struct ink ink)
{
    int cost = clamp(ink.shade - 2, 0, 7) / 2;
    int floor = min(ink.shade, SHADE_MOST_CLUTTERED);
    if (theme->colours < 256)
        return ink.role == ROLE_FLOOR ? BLACK : RED;
    if (theme->print && ink.role == ROLE_TERRAIN)
        return cost < 2 ? 254 - 2 * cost : 251 - 2 * cost; /* never the grey of an open cell */
    if (theme->print)
        return floor == 0 ? INK_WHITE : floors[floor - 1].light_256;
    return pick(theme, ink.role == ROLE_FLOOR ? floors[floor] : terrain[cost]);
}

/* The colours of PAINTS. They are blended with the floor, so that walls and the mouse stand out. */
static int paint_colour(const struct theme *theme, int shade)
{
    static const struct {
        int colour;
        short basic;
    } paints[sizeof PAINTS - 1] = {{0x000000, BLACK},  {0x2F6BFF, BLUE},   {0xA0A4AC, WHITE},
                                   {0x22D3E6, CYAN},   {0x2FD05A, GREEN},  {0xFF9422, YELLOW},
                                   {0xFF3B3B, RED},    {0xFFFFFF, WHITE},  {0xFFE433, YELLOW},
                                   {0x12308F, BLUE},   {0x0B6F7A, CYAN},   {0x50545C, BLACK},
                                   {0x0E6B29, GREEN},  {0x8A1414, RED},    {0x9A500A, YELLOW},
                                   {0x857510, YELLOW}, {0x5C1F99, MAGENTA}};
    enum {
        SHARE = 140 /* of 256 */
    };
    int paint = shade % COUNT_OF(paints);
    if (theme->colours < 256)
        return paints[paint].basic;
    if (theme->print)
        return 254 - paint % 4;
    int colour = colour_mix(RGB(theme->light ? floors[0].light : floors[0].dark),
                            RGB(paints[paint].colour), SHARE);
    return theme->colours == ALL_COLOURS ? colour : colour_nearest_in_palette(colour);
}

static int fill_colour(const struct theme *theme, struct ink ink)
{
    if (ink.role == ROLE_WALL && ink.shade > 0 && theme->colours >= 256)
        return theme->print ? walls[ink.shade % WALL_SHADES].print
                            : pick(theme, walls[ink.shade % WALL_SHADES].shade);
    switch (ink.role) {
    case ROLE_PLAIN:
    case ROLE_PICTURE:
        return COLOUR_DEFAULT;
    case ROLE_WAVE:
        return wave_colour(theme, ink.shade);
    case ROLE_FLOOR:
    case ROLE_TERRAIN:
        return ground_colour(theme, ink);
    case ROLE_PAINT:
        return paint_colour(theme, ink.shade);
    case ROLE_AGENT:
    case ROLE_WAITING:
    case ROLE_PLAN:
    case ROLE_TICK:
    case ROLE_AGENT_GOAL:
    case ROLE_HARD_CLAIM:
    case ROLE_SOFT_CLAIM:
        return agent_colour(theme, ink);
    default:
        if (theme->colours < 256)
            return theme->colours == 16 ? roles[ink.role].sixteen : roles[ink.role].eight;
        return theme->print ? roles[ink.role].print : pick(theme, roles[ink.role].shade);
    }
}

static int strong_colour(const struct theme *theme, int fill)
{
    if (theme->colours >= 256)
        return colour_is_bright(fill) ? INK_BLACK : INK_WHITE;
    int white = theme->colours == 16 ? BRIGHT + WHITE : WHITE;
    return colour_contrast(BLACK, fill) > colour_contrast(white, fill) ? BLACK : white;
}

/* Moves the colour towards black or white just far enough to be readable on the fill. */
static int make_readable(const struct theme *theme, int colour, int fill)
{
    enum {
        STEP = 32 /* of 256 */
    };
    int strong = strong_colour(theme, fill);
    for (int share = 0; share < 256; share += STEP) {
        int tried = share == 0 ? colour : colour_mix(colour, strong, share);
        if (share > 0 && theme->colours < ALL_COLOURS)
            tried = colour_nearest_in_palette(tried);
        if (colour_contrast(tried, fill) >= readable)
            return tried;
    }
    return strong;
}

static int faint_colour(const struct theme *theme, int fill)
{
    if (theme->colours >= 256)
        return make_readable(theme, fill, fill);
    return theme->colours == 16 && fill == BLACK ? BRIGHT + BLACK : strong_colour(theme, fill);
}

int palette_colour(const struct theme *theme, struct ink ink)
{
    enum {
        DEEPENING = 90 /* of 256 */
    };
    int fill = fill_colour(theme, ink);
    if (fill == COLOUR_DEFAULT || ink.tone == TONE_FILL || ink.tone == TONE_BARE)
        return fill;
    if (ink.tone != TONE_LINE)
        return ink.tone == TONE_STRONG ? strong_colour(theme, fill) : faint_colour(theme, fill);
    /* A pale fill colour would be invisible as a thin line on a light background, so darken it. */
    if (!theme->light || theme->colours < ALL_COLOURS || !colour_is_bright(fill))
        return fill;
    return theme->print ? colour_mix(fill, INK_BLACK, 2 * DEEPENING)
                        : colour_mix(fill, RGB(0xC03000), DEEPENING);
}

int palette_writing(const struct theme *theme, struct pen pen, struct ink fill)
{
    int background = fill_colour(theme, fill);
    /* With few colours, coloured text is readable only on the black floor. */
    bool needs_plain = theme->colours < 256 && !(role_is_line(pen.role) && background == BLACK);
    if (background != COLOUR_DEFAULT && (pen.role <= ROLE_QUIET || needs_plain))
        return pen.role == ROLE_QUIET ? faint_colour(theme, background)
                                      : strong_colour(theme, background);
    int own = fill_colour(theme, SHADED_INK(pen.role, pen.shade));
    if (own == COLOUR_DEFAULT || theme->colours < 256)
        return background == BLACK && colour_contrast(own, BLACK) < readable ? WHITE : own;
    return make_readable(theme, own,
                         background == COLOUR_DEFAULT ? palette_paper(theme) : background);
}

int palette_paper(const struct theme *theme)
{
    return theme->print ? INK_WHITE : pick(theme, paper);
}

int palette_pencil(const struct theme *theme)
{
    return theme->print ? INK_BLACK : pick(theme, pencil);
}
