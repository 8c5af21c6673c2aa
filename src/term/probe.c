#include "term/probe.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/scan.h"
#include "base/text.h"
#include "host/clock.h"

#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_SIXEL_COLOURS "\033[?1;1;0S"
#define ASK_ATTRIBUTES "\033[c"
#define ASK_CHARACTER "\033[16t"
#define ASK_STATUS "\033[5n"

enum {
    FEWEST_SIXEL_COLOURS = 256,
    SMALLEST_CHARACTER = 3,
    LARGEST_CHARACTER = 128,
};

static const double longest_wait = 2;

/* A multiplexer such as tmux answers in place of the terminal, and loses pictures on a redraw. */
bool probe_is_worth_it(enum graphics wanted)
{
    const char *term = getenv("TERM");
    if (wanted != GRAPHICS_AUTO)
        return wanted != GRAPHICS_OFF;
    return term && !getenv("TMUX") && !getenv("STY") && !getenv("ZELLIJ") &&
           !text_starts_with(term, "screen") && !text_starts_with(term, "tmux");
}

void probe_await(struct probe *probe)
{
    fputs(ASK_STATUS, stdout);
    fflush(stdout);
    probe->unanswered = probe_patience(probe) > 0 ? probe->unanswered + 1 : 1;
    probe->awaited_since = clock_seconds();
}

void probe_ask_background(struct probe *probe)
{
    fputs(ASK_BACKGROUND, stdout);
    probe_await(probe);
}

void probe_ask(struct probe *probe, enum graphics wanted)
{
    /* Ask for the colour count before the attributes, whose reply can select sixel at once. */
    fputs(wanted == GRAPHICS_AUTO ? ASK_CHARACTER ASK_KITTY ASK_SIXEL_COLOURS ASK_ATTRIBUTES
                                  : ASK_CHARACTER,
          stdout);
    probe->has_asked = true;
    probe_await(probe);
}

double probe_patience(const struct probe *probe)
{
    return probe->awaited_since > 0 ? fmax(0, probe->awaited_since + longest_wait - clock_seconds())
                                    : 0;
}

void probe_renew_patience(struct probe *probe)
{
    if (probe->acknowledges && probe->unanswered > 0)
        probe->awaited_since = clock_seconds();
}

void probe_ask_size(struct probe *probe)
{
    if (probe->character.x == 0)
        return;
    fputs(ASK_CHARACTER, stdout);
    probe_await(probe);
}

/* Reads numbers between semicolons, and returns how many. */
static int read_numbers(const char *text, int *numbers, int most)
{
    int count = 0;
    for (text += strspn(text, "[?"); count < most && scan_number(&text, &numbers[count]);
         text += *text == ';')
        count++;
    return count;
}

void probe_hear(struct probe *probe, const char *report)
{
    enum {
        SIXEL_ATTRIBUTE = 4,
        CHARACTER_REPORT = 6,
    };
    int numbers[32] = {0};
    int count = read_numbers(report, numbers, COUNT_OF(numbers));
    probe->has_kitty |= text_equal(report, "_Gi=31;OK");
    for (int i = 1; text_ends_with(report, "c") && i < count; i++)
        probe->has_sixel |= numbers[i] == SIXEL_ATTRIBUTE;
    if (text_starts_with(report, "[?1;0;") && text_ends_with(report, "S"))
        probe->sixel_colours = numbers[2];
    if (text_ends_with(report, "t") && count == 3 && numbers[0] == CHARACTER_REPORT)
        probe->character = (struct point){numbers[2], numbers[1]};
    if (text_equal(report, "[0n") && probe->unanswered > 0 && --probe->unanswered == 0) {
        probe->last_delay = clock_seconds() - probe->awaited_since;
        probe->least_delay =
            probe->acknowledges ? fmin(probe->least_delay, probe->last_delay) : probe->last_delay;
        probe->acknowledges = true;
        probe->awaited_since = 0;
    }
}

struct point probe_character(const struct probe *probe)
{
    struct point size = probe->character;
    struct winsize window;
    if (size.x == 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 &&
        window.ws_row > 0)
        size = (struct point){window.ws_xpixel / window.ws_col, window.ws_ypixel / window.ws_row};
    bool is_plausible =
        min(size.x, size.y) >= SMALLEST_CHARACTER && max(size.x, size.y) <= LARGEST_CHARACTER;
    return is_plausible ? size : (struct point){0, 0};
}

enum graphics probe_choose(const struct probe *probe, enum graphics wanted)
{
    bool has_colours = probe->sixel_colours == 0 || probe->sixel_colours >= FEWEST_SIXEL_COLOURS;
    if (wanted == GRAPHICS_AUTO)
        wanted = probe->has_kitty                  ? GRAPHICS_KITTY
                 : probe->has_sixel && has_colours ? GRAPHICS_SIXEL
                                                   : GRAPHICS_OFF;
    return wanted != GRAPHICS_OFF && probe->has_asked && probe_character(probe).x > 0
               ? wanted
               : GRAPHICS_OFF;
}
