#include "modes/preferences.h"

#include "map/rules.h"

const struct preferences default_preferences = {
    .speed = 4, .tick_length = 1000, .panel = true, .minimap = true, .crowd = true, .hints = true};

static const char *const background_words[] = {"auto", "dark", "light", "print", NULL};
static const char *const unit_words[] = {"cells", "metres", NULL};
static const char *const graphics_words[] = {"auto", "kitty", "sixel", "off", NULL};
static const char *const colour_words[] = {"auto", "rgb", "256", "16", "8", "none", NULL};

#define FIELD(name) offsetof(struct preferences, name)

const struct setting preference_settings[] = {
    {"fine", "Let each step number one cell, or show one agent's plan", SETTING_SWITCH, FIELD(fine),
     .synonyms = "queue detail", .label = "Step one cell at a time",
     .says = SENTENCES("Each step now shows a whole ring, or a whole tick",
                       "Each step now numbers one cell, or shows one agent's plan")},
    {"practice", "Hide the next step, so that you can work it out and have it checked",
     SETTING_SWITCH, FIELD(practice), .label = "Practise",
     .says = SENTENCES("Practice is over", "The next step is now hidden, for you to work out"),
     .synonyms = "quiz exercise homework"},
    {"arrows", "Draw an arrow in each cell, towards the cell that it was reached from",
     SETTING_SWITCH, FIELD(arrows), .synonyms = "gradient direction", .label = "Show arrows",
     .says = SENTENCES("The cells now show their numbers",
                       "Each cell now points to the cell that it was reached from")},
    {"values", "Choose whether the cells of A* and the like show g, h, f or their order",
     SETTING_CHOICE, FIELD(values), value_words, .synonyms = "cost heuristic",
     .label = "Numbers in the cells",
     .says = SENTENCES(
         "The cells show the value that orders the search", "The cells show g, the cost from A",
         "The cells show h, the estimated cost to B", "The cells show f, which is g + h",
         "The cells show the order in which they are closed")},
    {"hints", "Mark the cell that A* and the like close next, and shade where h is too high",
     SETTING_SWITCH, FIELD(hints), .synonyms = "next spoilers overestimates", .label = "Show hints",
     .says = SENTENCES("The next cell and the overestimates are now hidden",
                       "The next cell and the overestimates are now shown")},
    {"drift", "Let the robot drive with small errors, and show where it really goes",
     SETTING_SWITCH, FIELD(drift), .synonyms = "odometry noise", .label = "Let the robot drift",
     .says = SENTENCES("The robot now follows the path exactly",
                       "The robot now drives with small errors, and may crash")},
    {"panel", "Show the pseudocode and the explanations, even if the room must shrink",
     SETTING_SWITCH, FIELD(panel), .synonyms = "sidebar pseudocode", .label = "Side panel",
     .says = SENTENCES("The side panel is now hidden", "The side panel is now shown")},
    {"minimap", "Show a small copy of the whole room when only a part of it is in view",
     SETTING_SWITCH, .offset = FIELD(minimap), .synonyms = "overview", .label = "Minimap",
     .says = SENTENCES("The minimap is now hidden", "The minimap now appears when you zoom in")},
    {"rulers", "Mark the rulers in cells, or in metres if the room has a scale", SETTING_CHOICE,
     FIELD(rulers), unit_words, .synonyms = "meters units measure axes", .label = "Rulers",
     .says = SENTENCES("The rulers count cells", "The rulers are marked in metres")},
    {"speed", "Play N steps a second", SETTING_NUMBER, FIELD(speed), .low = 1,
     .high = FASTEST_SPEED, .synonyms = "rate", .label = "Speed in steps a second"},
    {"crowd", "Show the agents, or else the robot that drives from A to B", SETTING_SWITCH,
     FIELD(crowd), .label = "Show the agents",
     .says = SENTENCES("The room now shows A and B, and hides the agents",
                       "The room now shows the agents, and hides A and B")},
    {"table", "Show a table of which agent has reserved which cell at each tick", SETTING_SWITCH,
     FIELD(table), .label = "Reservation table",
     .says = SENTENCES("The reservation table is now hidden",
                       "The table shows which agent has reserved each cell at each tick")},
    {"ahead", "Show in the room what is reserved N ticks from now; 0 shows the present",
     SETTING_NUMBER, FIELD(ahead), .high = DEEPEST_WINDOW, .label = "Look-ahead", .unit = "tick"},
    {"tick-length", "Let each tick of the agents last N milliseconds", SETTING_NUMBER,
     FIELD(tick_length), .low = 1, .high = LONGEST_TICK, .label = "Length of a tick",
     .unit = "millisecond"},
    {"theme", "Choose colours for a dark or a light background, or for a printer", SETTING_CHOICE,
     FIELD(background), .choices = background_words, .synonyms = "dark light", .label = "Theme"},
    {"colors", "Use at most this many colours", SETTING_CHOICE, FIELD(colours),
     .choices = colour_words, .synonyms = "colours palette", .label = "Number of colours"},
    {"graphics", "Draw the room in pixels, if the terminal can; auto asks the terminal",
     SETTING_CHOICE, FIELD(graphics), .choices = graphics_words, .synonyms = "kitty sixel",
     .label = "Pixel graphics",
     .says = SENTENCES("The room is drawn in pixels if the terminal says that it can show them",
                       "The room is drawn with kitty's graphics",
                       "The room is drawn with sixel graphics", "The room is drawn in characters")},
    {"ascii", "Draw with ASCII characters only", SETTING_SWITCH, .offset = FIELD(ascii),
     .synonyms = "plain unicode", .label = "ASCII characters only",
     .says = SENTENCES("The screen now uses Unicode characters",
                       "The screen now uses only ASCII characters")},
    {"clicker", "Let the b that a presentation remote sends blank the screen", SETTING_SWITCH,
     .offset = FIELD(clicker), .synonyms = "presenter remote", .label = "Presentation remote",
     .says = SENTENCES("The b key now places B", "The b key now blanks the screen")},
    {0},
};

struct theme preferences_theme(const struct preferences *preferences, struct theme abilities)
{
    static const int most_colours[] = {[COLOURS_AUTO] = ALL_COLOURS,
                                       [COLOURS_RGB] = ALL_COLOURS,
                                       [COLOURS_256] = 256,
                                       [COLOURS_16] = 16,
                                       [COLOURS_8] = 8,
                                       [COLOURS_NONE] = 0};
    return (struct theme){
        .colours = min(abilities.colours, most_colours[preferences->colours]),
        .light = preferences->background == BACKGROUND_AUTO
                     ? abilities.light
                     : preferences->background != BACKGROUND_DARK,
        .print = preferences->background == BACKGROUND_PRINT,
        .unicode = abilities.unicode && !preferences->ascii,
        .graphics =
            abilities.graphics && !preferences->ascii && preferences->colours <= COLOURS_RGB,
    };
}
