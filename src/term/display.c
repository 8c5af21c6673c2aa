#include "term/display.h"

#include <curses.h>
#include <langinfo.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "base/geometry.h"
#include "base/text.h"

/*
 * Curses draws with numbered pairs of foreground and background colours. There are too few numbers
 * for every combination, so pairs are allocated on first use.
 */

enum {
    PAIR_SLOTS = 1 << 16
};

/* A hash table, with linear probing, from two colours to a pair number. A zeroed one is empty. */
struct pairs {
    struct pair {
        int foreground, background;
        int number; /* 0 in a slot that is free */
    } slots[PAIR_SLOTS];
    int count;
};

/*
 * Finds or allocates the pair's number, or returns 0 if the limit `most` has been reached. Sets
 * `*is_new` if the caller must still define the pair in curses.
 */
static int pairs_number(struct pairs *pairs, int foreground, int background, int most, bool *is_new)
{
    uint32_t slot = ((uint32_t)foreground * 0x9E3779B1U + (uint32_t)background * 0x85EBCA6BU) >> 16;
    struct pair *pair = &pairs->slots[slot];
    while (pair->number && (pair->foreground != foreground || pair->background != background))
        pair = &pairs->slots[++slot % PAIR_SLOTS];
    *is_new = !pair->number && pairs->count + 1 < min(most, PAIR_SLOTS * 3 / 4);
    if (*is_new)
        *pair = (struct pair){foreground, background, ++pairs->count};
    return pair->number;
}

/* Mouse drags (1002) in SGR form (1006), and bracketed paste (2004). */
#define EXTRAS_ON "\033[?1002h\033[?1006h\033[?2004h"
#define EXTRAS_OFF "\033[?2004l\033[?1006l\033[?1002l"

#define USE_SOLVE "; without a terminal, use 'wavefront solve MAP'"
#define SET_TERM "; run 'export TERM=xterm-256color', which suits most terminals, and try again"

enum {
    PAIRS_BEFORE_RESET = 1 << 13, /* this leaves enough free pairs for any one frame */
};

/* Curses ignores COLORTERM, and few systems have a 24-bit terminfo entry, so we embed our own. */
#define RGB_TERM "wavefront-rgb"
static const char rgb_terminfo[] =
#include "term/rgb_terminfo.inc"
    ;

struct display {
    FILE *input;
    SCREEN *screen;
    bool has_default_colours;
    bool has_own_terminfo;
    struct pairs pairs;
    struct canvas shown; /* what curses was last given, in `shown_theme` */
    struct theme shown_theme;
};

static bool has_capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1;
}

/* Terminals that are not of the ANSI family would print private modes as text. */
static bool takes_private_modes(void)
{
    return has_capability("cup") && text_starts_with(tigetstr("cup"), "\033[");
}

static void send_private(const char *sequence)
{
    if (takes_private_modes()) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

/* Checks TERM before curses starts, because a newterm that fails does not clean up after itself. */
static bool check_terminal_type(const char *term, bool *is_ansi, struct error *error)
{
    int found;
    if (!term || !*term)
        return FAIL(error, "TERM is not set" SET_TERM);
    if (setupterm(term, STDOUT_FILENO, &found) != OK)
        return FAIL(error, "this system does not know the terminal type '%s'" SET_TERM, term);
    bool can_move = has_capability("cup");
    *is_ansi = takes_private_modes() && tigetnum("colors") >= 8;
    del_curterm(cur_term);
    return can_move ||
           FAIL(error, "a terminal of type '%s' cannot move its cursor" USE_SOLVE, term);
}

/* Prepares what endwin would send, for the crash handler. Padding, as in "$<2>", is left out. */
static void guard_against_crash(const struct display *display, const struct termios *modes)
{
    static const char *const endings[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    char farewell[512];
    TEXT_FORMAT(farewell, "%s", takes_private_modes() ? EXTRAS_OFF : "");
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (has_capability(endings[i]))
            TEXT_APPEND(farewell, "%.*s", (int)strcspn(tigetstr(endings[i]), "$"),
                        tigetstr(endings[i]));
    TEXT_APPEND(
        farewell,
        "\r\nwavefront has crashed. It will offer any unsaved work when it next starts.\r\n");
    crash_guard(fileno(display->input), modes, farewell);
}

static SCREEN *open_rgb_screen(FILE *input)
{
    char before[TEXT_PATH_SIZE];
    const char *set = getenv("TERMINFO");
    TEXT_FORMAT(before, "%s", set ? set : "");
    SCREEN *screen =
        setenv("TERMINFO", rgb_terminfo, true) == 0 ? newterm(RGB_TERM, stdout, input) : NULL;
    (void)(before[0] ? setenv("TERMINFO", before, true) : unsetenv("TERMINFO"));
    return screen;
}

static bool environment_says_rgb(void)
{
    const char *kind = getenv("COLORTERM");
    return kind && (text_equal(kind, "truecolor") || text_equal(kind, "24bit"));
}

static bool start_curses(struct display *display, bool wants_rgb, struct error *error)
{
    const char *term = getenv("TERM");
    bool is_ansi;
    if (!check_terminal_type(term, &is_ansi, error))
        return false;
    struct termios modes;
    bool has_modes = tcgetattr(fileno(display->input), &modes) == 0;
    /* GNU screen passes COLORTERM on from the terminal around it, but not the colours. */
    if (has_modes && is_ansi && (wants_rgb || (environment_says_rgb() && !getenv("STY"))))
        display->screen = open_rgb_screen(display->input);
    display->has_own_terminfo = display->screen != NULL;
    if (has_modes && !display->screen)
        display->screen = newterm(term, stdout, display->input);
    if (!display->screen)
        return FAIL(error, "cannot start the terminal" USE_SOLVE);

    guard_against_crash(display, &modes);
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    typeahead(-1);
    if (has_colors() && start_color() == OK)
        display->has_default_colours = use_default_colors() == OK;
    refresh();
    send_private(EXTRAS_ON);
    return true;
}

static void release(struct display *display)
{
    if (display->screen) {
        endwin();
        crash_unguard();
        delscreen(display->screen);
    }
    if (display->input && display->input != stdin)
        fclose(display->input);
    canvas_free(&display->shown);
    free(display);
}

struct display *display_open(bool wants_rgb, struct error *error)
{
    struct display *display = calloc(1, sizeof *display);
    if (!display) {
        error_no_memory(error);
        return NULL;
    }
    /* Standard input may have been the map. */
    display->input = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r+");
    if (!display->input || !isatty(STDOUT_FILENO))
        error_set(error, "the editor needs a terminal" USE_SOLVE);
    else if (start_curses(display, wants_rgb, error))
        return display;
    release(display);
    return NULL;
}

void display_close(struct display *display)
{
    send_private(EXTRAS_OFF);
    release(display);
}

void display_leave(void)
{
    send_private(EXTRAS_OFF);
    endwin();
}

void display_return(struct display *display)
{
    refresh();
    send_private(EXTRAS_ON);
    display_invalidate(display);
}

int display_input(const struct display *display)
{
    return fileno(display->input);
}

/* Some terminals export COLORFGBG as "foreground;background". */
static bool environment_says_light(void)
{
    const char *colours = getenv("COLORFGBG");
    return colours && (text_ends_with(colours, ";7") || text_ends_with(colours, ";15"));
}

struct theme display_abilities(const struct display *display)
{
    int colours = COLORS >= ALL_COLOURS ? ALL_COLOURS
                  : COLORS >= 256       ? 256
                  : COLORS >= 16        ? 16
                  : COLORS >= 8         ? 8
                                        : 0;
    return (struct theme){
        .colours = display->has_default_colours ? colours : 0,
        .light = environment_says_light(),
        .unicode = text_equal(nl_langinfo(CODESET), "UTF-8"),
    };
}

struct point display_measure(struct display *display)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        display_invalidate(display);
    }
    return (struct point){COLS, LINES};
}

/* A direct-colour terminal treats the lowest numbers as palette indexes, and the rest as RGB. */
static int curses_colour(const struct display *display, int colour)
{
    int palette_size = display->has_own_terminfo ? 256 : 8;
    if (COLORS < ALL_COLOURS || colour < palette_size)
        return colour;
    int rgb = (int)colour_rgb(colour);
    return rgb < palette_size ? rgb + palette_size : rgb;
}

static int colour_pair(struct display *display, int foreground, int background)
{
    bool is_new;
    if (foreground == COLOUR_DEFAULT && background == COLOUR_DEFAULT)
        return 0;
    int pair = pairs_number(&display->pairs, foreground, background, COLOR_PAIRS, &is_new);
    if (is_new)
        init_extended_pair(pair, curses_colour(display, foreground),
                           curses_colour(display, background));
    return pair;
}

/* Frees all pairs when many are in use. Curses never does, so 24-bit colours would exhaust them. */
static void recycle_pairs(struct display *display)
{
    if (display->pairs.count < PAIRS_BEFORE_RESET)
        return;
    memset(&display->pairs, 0, sizeof display->pairs);
    reset_color_pairs();
    assume_default_colors(COLOUR_DEFAULT, COLOUR_DEFAULT);
    display_invalidate(display);
}

static cchar_t character_of(struct display *display, struct paint paint)
{
    wchar_t text[1 + MOST_MARKS + 1] = {(wchar_t)paint.glyph};
    for (int i = 0; i < MOST_MARKS; i++)
        text[1 + i] = paint.marks[i];
    attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                        (paint.reverse ? A_REVERSE : 0) | (paint.underline ? A_UNDERLINE : 0);
    int pair = colour_pair(display, paint.foreground, paint.background);
    cchar_t character;
    /* The short argument cannot hold a large pair; the pointer can. */
    setcchar(&character, text, attributes, 0, &pair);
    return character;
}

static bool theme_equal(const struct theme *one, const struct theme *other)
{
    return one->colours == other->colours && one->light == other->light &&
           one->unicode == other->unicode && one->print == other->print &&
           one->opaque == other->opaque;
}

/* Passes a row to curses in large pieces. A run of identical cells is converted only once. */
static void put_row(struct display *display, const struct canvas *canvas, int y)
{
    enum {
        PIECE = 256
    };
    const struct canvas_cell *cells = canvas_at(canvas, (struct point){0, y});
    cchar_t row[PIECE + 1];
    for (int x = 0, first = 0, count = 0; x < canvas->width; x++) {
        if (count > 0 && canvas_cells_equal(&cells[x], &cells[x - 1]))
            row[count] = row[count - 1];
        else
            row[count] = character_of(display, theme_paint(&display->shown_theme, &cells[x]));
        count += cells[x].glyph != GLYPH_CONTINUED || !display->shown_theme.unicode;
        if ((count >= PIECE - 1 && x + 1 < canvas->width &&
             cells[x + 1].glyph != GLYPH_CONTINUED) ||
            x + 1 == canvas->width || cells[x].glyph == GLYPH_CONTINUED) {
            mvadd_wchnstr(y, first, row, count);
            first = x + 1;
            count = 0;
        }
    }
}

bool display_show(struct display *display, const struct canvas *canvas, const struct theme *theme)
{
    /* Curses sends only what differs, but compares slowly, so unchanged rows are skipped here. */
    if (!theme_equal(theme, &display->shown_theme))
        display_invalidate(display);
    display->shown_theme = *theme;
    recycle_pairs(display);
    for (int y = 0; y < canvas->height; y++)
        if (!canvas_rows_equal(canvas, &display->shown, y))
            put_row(display, canvas, y);
    canvas_copy(&display->shown, canvas);

    bool typing = point_is_placed(canvas->caret);
    /* A visible cursor erases sixel pixels under it, so it is shown only after it has moved. */
    if (!typing)
        curs_set(0);
    struct point cursor = display_cursor(canvas);
    move(cursor.y, cursor.x);
    bool clears = is_cleared(curscr);
    refresh();
    curs_set(typing);
    return clears;
}

void display_invalidate(struct display *display)
{
    canvas_free(&display->shown);
    clearok(curscr, TRUE);
}

struct point display_cursor(const struct canvas *canvas)
{
    return point_is_placed(canvas->caret) ? canvas->caret : (struct point){0, 0};
}
