#include "search/room_settings.h"

#include "base/scan.h"
#include "search/algorithm.h"

static const char *const move_words[] = {[MOVES_8] = "8", [MOVES_4] = "4", NULL};
static const char *const corner_words[] = {
    [CORNERS_CUT] = "cut", [CORNERS_SQUEEZE] = "squeeze", [CORNERS_AVOID] = "avoid", NULL};

static const char *const unknown_words[] = {
    [UNKNOWN_BLOCKS] = "block", [UNKNOWN_IS_FREE] = "free", NULL};

#define FIELD(name) offsetof(struct room, name)

const struct setting room_settings[] = {
    {"title", "The room's name", SETTING_TEXT, FIELD(title), .high = ROOM_TITLE_LIMIT,
     .synonyms = "name rename"},
    {"note", "What the room shows, for the side panel", SETTING_TEXT, FIELD(note),
     .high = ROOM_NOTE_LIMIT, .synonyms = "comment description"},
    {"algo", "Choose the algorithm; its key goes through the first five", SETTING_CHOICE,
     FIELD(rules.algorithm), .key = "N", .choice = algorithm_name, .choice_help = algorithm_help,
     .cycled = FIRST_ALGORITHMS, .synonyms = "algorithm planner search"},
    {"moves", "Move with diagonals (8) or without (4)", SETTING_CHOICE, FIELD(rules.moves),
     move_words, .key = "m", .synonyms = "diagonal neighbours neighbors connectivity"},
    {"corners", "A diagonal may pass one wall corner (cut), two (squeeze) or none (avoid)",
     SETTING_CHOICE, FIELD(rules.corners), corner_words, .key = "c", .synonyms = "diagonal"},
    {"border", "Surround the room with a frame of 1s", SETTING_SWITCH, FIELD(rules.border),
     .key = "B", .synonyms = "frame edge"},
    {"inflate", "Grow obstacles by a margin of N cells", SETTING_NUMBER, FIELD(rules.inflate),
     .high = GRID_MAX_SIDE, .key = "]", .back_key = "[", .synonyms = "margin clearance grow",
     .is_length = true},
    {"full", "Flood the whole room instead of stopping at A", SETTING_SWITCH, FIELD(rules.full),
     .key = "F", .synonyms = "everywhere"},
    {"smooth", "Straighten the path into few legs, at any angle", SETTING_SWITCH,
     .offset = FIELD(rules.smooth), .synonyms = "straighten shortcut"},
    {"unknown", "Cells that a robot has not seen block the way, or are free", SETTING_CHOICE,
     FIELD(rules.unknown), .choices = unknown_words, .synonyms = "unexplored"},
    {0},
};

static const char *const heuristic_words[] = {"auto",      "zero",      "manhattan", "octile",
                                              "euclidean", "chebyshev", NULL};
static const char *const tie_words[] = {"auto",   "low-h",   "high-h", "oldest",
                                        "newest", "reading", NULL};

static const char *heuristic_help(int index)
{
    static const char *const lines[] = {
        "Octile with diagonals, and Manhattan without: exact in an empty room",
        "No guess at all, which turns A* into Dijkstra's search",
        "Columns plus rows; with diagonals it guesses too high",
        "Diagonals of 1.41 as far as they go, and then straight on",
        "The straight line, which no robot on a grid can quite drive",
        "The greater of columns and rows, as if a diagonal cost 1",
    };
    return lines[index];
}

static const char *tie_help(int index)
{
    static const char *const lines[] = {
        "For A*, the lowest h; for the others, the oldest",
        "The lowest h, and of those the oldest",
        "The highest h, and of those the oldest",
        "The one that has waited longest with this value",
        "The one that was given this value last",
        "The highest on the screen, and of those the leftmost",
    };
    return lines[index];
}

const struct setting tuning_settings[] = {
    {"heuristic", "How A* and greedy search guess the cost to B", SETTING_CHOICE,
     FIELD(tuning.heuristic), heuristic_words, .choice_help = heuristic_help,
     .synonyms = "distance admissible estimate"},
    {"weight", "A* takes the lowest g + W h; above 1, its path may cost more", SETTING_REALS,
     FIELD(tuning.weight), .high = 1, .largest = 100, .placeholder = "W", .synonyms = "epsilon"},
    {"ties", "Which of the open cells with equal values is closed first", SETTING_CHOICE,
     FIELD(tuning.ties), tie_words, .choice_help = tie_help, .synonyms = "tie-break tiebreak tie"},
    {"attraction", "How hard B pulls in a potential field", SETTING_REALS, FIELD(tuning.attraction),
     .high = 1, .largest = 1000, .placeholder = "K"},
    {"repulsion", "How hard walls push in a potential field", SETTING_REALS,
     FIELD(tuning.repulsion), .high = 1, .largest = 1000, .placeholder = "K"},
    {"sight", "The explorer sees N cells far", SETTING_NUMBER, FIELD(tuning.sight), .low = 1,
     .high = 100, .is_length = true, .synonyms = "sensor range fog"},
    {0},
};

const struct setting world_settings[] = {
    {"resolution", "A cell is this wide; a ROS map has its own", SETTING_REALS,
     FIELD(world.resolution), .high = 1, .placeholder = "METRES",
     .synonyms = "scale metres meters"},
    {"origin", "The map's lower left corner lies here in the world, in metres and radians",
     SETTING_REALS, FIELD(world.origin), .low = -1, .high = 3, .placeholder = "X,Y,YAW",
     .synonyms = "world coordinates"},
    {0},
};

/*
 * This setting is used only in files. The radius option and command are separate, because they also
 * accept units, which need the map's scale.
 */
static const struct setting robot_settings[] = {
    {"radius", "", SETTING_REALS, FIELD(rules.radius), .high = 1}, {0}};

static const char *const mode_words[] = {
    [MODE_REDUCE_COLLISIONS] = "reduce-collisions", [MODE_REDUCE_WAITS] = "reduce-waits", NULL};

static bool check_order(const char *text, struct error *error)
{
    int numbers[sizeof((struct crowd_rules){0}).order];
    int count = 0;
    const char *at = text;
    if (text_equal(text, "random"))
        return true;
    do {
        if (!scan_number(&at, &numbers[count]) || numbers[count] < 1 || (*at && *at != ','))
            return FAIL(error, "expected random, or agents' numbers such as 3,1,2, not '%s'", text);
        for (int i = 0; i < count; i++)
            if (numbers[i] == numbers[count])
                return FAIL(error, "agent %d is named twice", numbers[i]);
        count++;
    } while (*at++ == ',');
    return true;
}

const struct setting crowd_settings[] = {
    {"cooperate", "Agents plan around each other; off, they collide", SETTING_SWITCH,
     FIELD(crowd.cooperate), .key = "O"},
    {"depth", "Agents reserve N ticks ahead; 8 to 50 is usual", SETTING_NUMBER, FIELD(crowd.depth),
     .low = 1, .high = DEEPEST_WINDOW, .key = ")", .back_key = "(", .synonyms = "window horizon"},
    {"mode", "Make every reservation hard, or those of waiting agents soft", SETTING_CHOICE,
     FIELD(crowd.mode), mode_words, .key = "M"},
    {"soft-penalty", "The cost of planning through a soft reservation; a move costs 1000",
     SETTING_NUMBER, FIELD(crowd.soft_penalty), .high = 1000 * MOVE_COST},
    {"right-hand", "Agents keep away from the wall on their left, so that lanes form",
     SETTING_SWITCH, .offset = FIELD(crowd.right_hand)},
    {"roam", "Hand an agent a new goal whenever it arrives", SETTING_SWITCH, FIELD(crowd.roam),
     .key = "~", .synonyms = "lifelong wander"},
    {"leave", "An agent leaves the room on arrival, so that all can share one exit", SETTING_SWITCH,
     FIELD(crowd.leave), .synonyms = "evacuate exit disappear"},
    {"order", "These agents plan first, and then the rest by number; or random", SETTING_TEXT,
     FIELD(crowd.order), .high = sizeof((struct crowd_rules){0}).order - 1, .placeholder = "N,N...",
     .check = check_order, .synonyms = "priority priorities"},
    {"agent-moves", "Agents move with diagonals (8) or without (4)", SETTING_CHOICE,
     FIELD(crowd.moves), .choices = move_words, .synonyms = "diagonal"},
    {0},
};

static const char *const goal_words[] = {"2", "1", "0", NULL};
static const char *const axis_words[] = {"down", "up", NULL};

const struct setting numbering_settings[] = {
    {"goal-value", "Give the goal this number", SETTING_CHOICE, FIELD(numbering.goal),
     .choices = goal_words, .synonyms = "numbering"},
    {"wall-mark", "The mark of a wall; auto is 1, or X if the wave needs a 1", SETTING_CHOICE,
     FIELD(numbering.wall), .choices = wall_mark_words},
    {"y-axis", "Count rows down from the top, or up from the bottom", SETTING_CHOICE,
     FIELD(numbering.y_axis), .choices = axis_words, .synonyms = "coordinates"},
    {0},
};

const struct setting drift_settings[] = {
    {"heading-error", "A drifting robot turns by about N degrees too many or few in each cell",
     SETTING_NUMBER, FIELD(drift.heading_degrees), .high = 90},
    {"distance-error", "It drives about N percent too far or short", SETTING_NUMBER,
     FIELD(drift.distance_percent), .high = 50},
    {0},
};

const struct setting seed_settings[] = {
    {"seed", "Start the random choices from N", SETTING_NUMBER, FIELD(seed), .high = 999999999,
     .key = "Y", .synonyms = "random shuffle"},
    {0},
};

const struct setting *const saved_settings[] = {room_settings,  tuning_settings,    world_settings,
                                                robot_settings, numbering_settings, drift_settings,
                                                seed_settings,  crowd_settings,     NULL};

const struct setting *room_find_setting(const char *name)
{
    return setting_find_among(saved_settings, name);
}

static bool agent_tasks_equal(const struct agent_task *a, const struct agent_task *b)
{
    return point_equal(a->start, b->start) && point_equal(a->goal, b->goal) && a->speed == b->speed;
}

bool room_details_equal(const struct room *a, const struct room *b)
{
    for (const struct setting *const *table = saved_settings; *table; table++)
        for (const struct setting *setting = *table; setting->name; setting++)
            if (!setting_equal(setting, a, b))
                return false;
    if (a->agents.count != b->agents.count || a->stop_count != b->stop_count)
        return false;
    for (int i = 0; i < a->stop_count; i++)
        if (!point_equal(a->stops[i], b->stops[i]))
            return false;
    for (int i = 0; i < a->agents.count; i++)
        if (!agent_tasks_equal(&a->agents.items[i], &b->agents.items[i]))
            return false;
    return point_equal(a->start, b->start) && point_equal(a->goal, b->goal);
}
