/*
 * Where each command and setting is in the menus. A menu has at most 18 rows, to fit 80x24.
 * Commands that a front end lacks, such as the page's in a terminal, are left out.
 */
#include "editor/commands/menu_table.h"

#include <stddef.h>

/* clang-format off */
#define ITEM(its_line) {.line = (its_line)}
#define NAMED(its_line, its_label) {.line = (its_line), .label = (its_label)}
#define SEPARATOR ITEM("-")
#define SUBMENU(entries, its_label, its_help) {NULL, its_label, its_help, .submenu = (entries)}

static const struct menu_entry random_rooms[] = {
    NAMED("generate random", "Scattered walls"),
    NAMED("generate maze", "Maze"),
    NAMED("generate rooms", "Rooms and doors"),
    NAMED("generate caves", "Caves"),
    NAMED("generate warehouse", "Warehouse"),
    NAMED("generate micromouse", "Micromouse maze"),
    NAMED("generate challenge", "Challenge room"),
    SEPARATOR,
    ITEM("challenge"),
    {0},
};

static const struct menu_entry reshaping[] = {
    ITEM("resize"),
    ITEM("crop"),
    ITEM("shift"),
    SEPARATOR,
    NAMED("insert column", "Insert a column"),
    NAMED("insert row", "Insert a row"),
    NAMED("delete column", "Delete the column"),
    NAMED("delete row", "Delete the row"),
    SEPARATOR,
    NAMED("flip horizontal", "Flip left to right"),
    NAMED("flip vertical", "Flip top to bottom"),
    NAMED("rotate right", "Rotate right"),
    NAMED("rotate left", "Rotate left"),
    ITEM("invert"),
    {0},
};

static const struct menu_entry real_maps[] = {
    ITEM("set resolution"),
    ITEM("set origin"),
    ITEM("resample"),
    {"despeckle", .suggestion = "1"},
    {"close-gaps", .suggestion = "1"},
    SEPARATOR,
    ITEM("set heading"),
    ITEM("route"),
    ITEM("waypoints"),
    {0},
};

static const struct menu_entry other_files[] = {
    ITEM("next"),
    ITEM("previous"),
    ITEM("recover"),
    {0},
};

static const struct menu_entry room_menu[] = {
    {"new", .help = "Start an empty room of 16x9 cells"},
    {"new", "New room of another size", "Give the width and the height in cells", .suggestion = "24x12"},
    ITEM("open"),
    ITEM("browse"),
    ITEM("restart"),
    SUBMENU(random_rooms, "Generate a room", "Replace the room with a maze or another random room"),
    SUBMENU(other_files, "Other files", "Go through the rooms of a folder, or recover unsaved work"),
    SEPARATOR,
    ITEM("save"),
    NAMED("saveas", "Save as…"),
    ITEM("picture"),
    ITEM("movie"),
    ITEM("link"),
    SEPARATOR,
    ITEM("set title"),
    ITEM("set note"),
    SUBMENU(reshaping, "Reshape", "Resize, crop, flip or rotate the room"),
    SUBMENU(real_maps, "Real maps", "Give the room a scale, clean a scanned map, or export a route"),
    SEPARATOR,
    ITEM("quit"),
    {0},
};

static const struct menu_entry brushes[] = {
    {"brush wall", "Walls", .help = "Let the pen and the shapes draw walls"},
    {"brush 2", "Terrain of cost 2", .help = "Draw slow ground, which costs 2 to enter"},
    {"brush 5", "Terrain of cost 5", .help = "Draw slow ground, which costs 5 to enter"},
    {"brush 9", "Terrain of cost 9", .help = "Draw slow ground, which costs 9 to enter"},
    {"brush", "Terrain of another cost", "Give a cost from 2 to 9", .suggestion = "3"},
    {"brush unknown", "Unknown cells", .help = "Draw cells that the robot has not seen"},
    SEPARATOR,
    ITEM("set pen"),
    ITEM("set symmetry"),
    {0},
};

static const struct menu_entry selecting[] = {
    ITEM("select"),
    {"select all", "Select all", .help = "Select the whole room"},
    SEPARATOR,
    ITEM("cut"),
    ITEM("copy"),
    ITEM("paste"),
    ITEM("stamp"),
    ITEM("grab"),
    ITEM("tile"),
    ITEM("repeat"),
    SEPARATOR,
    ITEM("set transparent"),
    {0},
};

static const struct menu_entry draw_menu[] = {
    ITEM("start"),
    ITEM("goal"),
    SEPARATOR,
    ITEM("wall"),
    ITEM("draw"),
    ITEM("erase"),
    ITEM("line"),
    ITEM("rectangle"),
    ITEM("block"),
    ITEM("fill"),
    SUBMENU(brushes, "Brush", "Draw slow terrain in place of walls, or widen the pen"),
    SEPARATOR,
    SUBMENU(selecting, "Select and copy", "Select cells, and copy, move or repeat them"),
    ITEM("clear"),
    SEPARATOR,
    ITEM("undo"),
    ITEM("redo"),
    {0},
};

static const struct menu_entry comparisons[] = {
    {"compare wave astar", "Wavefront and A*", .help = "See how many fewer cells A* visits"},
    {"compare dijkstra astar greedy", "Dijkstra, A* and Greedy", .help = "See what aiming at B saves, and what it can cost"},
    {"compare walker wave dijkstra astar", "Four algorithms", .help = "Compare Walker, Wavefront, Dijkstra and A*"},
    {"compare moves=8 moves=4", "With and without diagonals", .help = "See how diagonal moves change the search"},
    {"compare inflate=0 inflate=1", "With and without a margin", .help = "See how a margin changes the path"},
    {"compare", .suggestion = "dijkstra dfs"},
    SEPARATOR,
    {"compare off", "Stop comparing", .help = "Go back to one room"},
    {0},
};

static const struct menu_entry playback[] = {
    ITEM("first"),
    ITEM("last"),
    ITEM("seek"),
    ITEM("set fine"),
    SEPARATOR,
    ITEM("faster"),
    ITEM("slower"),
    ITEM("set speed"),
    ITEM("set tick-length"),
    SEPARATOR,
    ITEM("rescue"),
    {0},
};

static const struct menu_entry more_rules[] = {
    ITEM("set border"),
    ITEM("set unknown"),
    ITEM("radius"),
    ITEM("set smooth"),
    SEPARATOR,
    ITEM("via"),
    {"via none", "Remove all stops", .help = "Let the robot go straight from A to B again"},
    SEPARATOR,
    ITEM("set drift"),
    ITEM("set heading-error"),
    ITEM("set distance-error"),
    ITEM("set seed"),
    {0},
};

static const struct menu_entry tuning[] = {
    ITEM("set heuristic"),
    ITEM("set weight"),
    ITEM("set ties"),
    ITEM("set neighbours"),
    ITEM("set step-costs"),
    SEPARATOR,
    ITEM("set attraction"),
    ITEM("set repulsion"),
    ITEM("set sight"),
    {0},
};

static const struct menu_entry arm[] = {
    {"example arm", "Open an example", .help = "Open a room with an arm and a few walls"},
    {"set arm 4,3", "Add an arm", .help = "Put an arm with two links in this room, in place of the robot"},
    {"set arm none", "Remove the arm", .help = "Go back to a robot that drives"},
    SEPARATOR,
    ITEM("set arm"),
    ITEM("base"),
    ITEM("set angle-step"),
    ITEM("set joint-limits"),
    {0},
};

const struct menu_entry notation_dialog[] = {
    ITEM("set goal-value"),
    ITEM("set wall-mark"),
    ITEM("set ends"),
    SEPARATOR,
    ITEM("set row-first"),
    ITEM("set count-from"),
    ITEM("set y-axis"),
    {0},
};

static const struct menu_entry algorithm_menu[] = {
    ITEM("set algo"),
    SUBMENU(tuning, "Tune the algorithm", "Choose the heuristic of A*, how ties are broken, and more"),
    SUBMENU(comparisons, "Compare side by side", "Watch several algorithms or rules in the same room"),
    SEPARATOR,
    ITEM("play"),
    ITEM("step"),
    ITEM("back"),
    SUBMENU(playback, "Playback", "Go to the start or the end, or change the speed"),
    SEPARATOR,
    ITEM("set moves"),
    ITEM("set corners"),
    ITEM("set inflate"),
    ITEM("set full"),
    SUBMENU(more_rules, "More rules", "Add stops, smooth the path, or let the robot drift"),
    SEPARATOR,
    SUBMENU(arm, "Robot arm", "Plan for an arm with two links, in the grid of its angles"),
    SUBMENU(notation_dialog, "My course's notation", "Choose how cells, the ends, walls and the wave are written"),
    {0},
};

static const struct menu_entry agent_rules[] = {
    ITEM("set agent-moves"),
    ITEM("set depth"),
    ITEM("set order"),
    ITEM("set mode"),
    ITEM("set soft-penalty"),
    ITEM("set right-hand"),
    ITEM("set roam"),
    ITEM("set leave"),
    {0},
};

static const struct menu_entry whole_plans[] = {
    ITEM("prioritised"),
    ITEM("best"),
    ITEM("cbs"),
    {"compare", "Compare side by side", "Compare two to four settings or solvers", .suggestion = "depth=4 depth=30 solver=cbs"},
    SEPARATOR,
    ITEM("plan"),
    ITEM("replay"),
    ITEM("conflict next"),
    SEPARATOR,
    ITEM("set time"),
    ITEM("set work"),
    ITEM("set threads"),
    ITEM("set memory"),
    {0},
};

static const struct menu_entry agents_menu[] = {
    ITEM("agent"),
    {"scatter", .suggestion = "5"},
    ITEM("remove"),
    {"remove all", "Remove all agents", .help = "Remove every agent, and go back to A and B"},
    SEPARATOR,
    NAMED("pick next", "Select the next agent"),
    {"pace", .suggestion = "2"},
    SEPARATOR,
    ITEM("set crowd"),
    ITEM("set table"),
    ITEM("set ahead"),
    SEPARATOR,
    ITEM("set cooperate"),
    SUBMENU(agent_rules, "More rules", "Choose how far ahead the agents plan, in what order, and more"),
    SUBMENU(whole_plans, "Whole plans", "Plan all agents to the end with a solver, or replay a plan"),
    {0},
};

static const struct menu_entry terminal[] = {
    ITEM("set colors"),
    ITEM("set graphics"),
    ITEM("set ascii"),
    ITEM("redraw"),
    {0},
};

static const struct menu_entry view_menu[] = {
    {"zoom in", "Zoom in", .help = "Make the cells larger"},
    {"zoom out", "Zoom out", .help = "Make the cells smaller"},
    {"zoom fit", "Show the whole room", .help = "Fit the whole room into the window"},
    ITEM("goto"),
    SEPARATOR,
    ITEM("set panel"),
    ITEM("set arrows"),
    ITEM("set values"),
    ITEM("set minimap"),
    ITEM("set rulers"),
    SEPARATOR,
    ITEM("set theme"),
    SUBMENU(terminal, "Terminal", "Change the colours and characters that the screen uses"),
    {0},
};

static const struct menu_entry scheme[] = {
    ITEM("set path-share"),
    ITEM("set misunderstanding"),
    {0},
};

static const struct menu_entry lessons[] = {
    {"lesson wave", "The wave", .help = "Learn how the wave numbers a room, and why its path is shortest"},
    {"lesson walker", "The walker gets stuck", .help = "Learn why heading for the goal is not enough"},
    {"lesson diagonals", "Diagonals and corners", .help = "Learn how the allowed moves change the path"},
    {"lesson margins", "Margins and drift", .help = "Learn why a real robot keeps away from walls"},
    {"lesson arm", "The wave moves an arm", .help = "Learn how any robot is a point in its configuration space"},
    {"lesson astar", "From the wave to A*", .help = "Learn how costs and a heuristic lead to A*"},
    {"lesson guesses", "How good must a guess be?", .help = "Learn what a heuristic must not do"},
    {"lesson bugs", "By touch alone", .help = "Learn how Bug1 and Bug2 find B without a map"},
    {"lesson fields", "Landscapes and ridges", .help = "Learn about potential fields and brushfire"},
    {"lesson explorer", "Without a map", .help = "Learn how a robot plans again as it sees more"},
    {"lesson agents", "Agents and reservations", .help = "Learn how many agents share a room"},
    {"lesson conflicts", "Who gives way?", .help = "Learn how conflict-based search works"},
    {0},
};

static const struct menu_entry learn_menu[] = {
    {"lesson tour", "Take the tour", .help = "Draw, solve and save a room of your own, in six short steps"},
    SUBMENU(lessons, "Lessons", "Play a lesson of a few minutes about one idea"),
    ITEM("set practice"),
    ITEM("set hints"),
    SUBMENU(scheme, "Marking scheme", "Choose how a worksheet of this room is graded"),
    SEPARATOR,
    NAMED("slide next", "Next slide"),
    NAMED("slide previous", "Previous slide"),
    {"lesson off", "Leave the lesson", .help = "End the lesson, and keep its room"},
    SEPARATOR,
    ITEM("point"),
    {"point off", "Stop pointing", .help = "Remove the highlights from all cells"},
    ITEM("blank"),
    ITEM("set clicker"),
    {0},
};

static const struct menu_entry help_menu[] = {
    {"help", .help = "Show all the keys on one screen"},
    ITEM("prompt"),
    ITEM("bind"),
    {0},
};

const struct menu_entry menu_bar[] = {
    SUBMENU(room_menu, "Room", NULL),
    SUBMENU(draw_menu, "Draw", NULL),
    SUBMENU(algorithm_menu, "Algorithm", NULL),
    SUBMENU(agents_menu, "Agents", NULL),
    SUBMENU(view_menu, "View", NULL),
    SUBMENU(learn_menu, "Learn", NULL),
    SUBMENU(help_menu, "Help", NULL),
    {0},
};
/* clang-format on */
