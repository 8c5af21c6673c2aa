#include "search/room_settings.h"

#include "base/scan.h"
#include "map/tuning.h"
#include "search/algorithm.h"

static const char *const move_words[] = {[MOVES_8] = "8", [MOVES_4] = "4", NULL};
static const char *const corner_words[] = {
    [CORNERS_CUT] = "cut", [CORNERS_SQUEEZE] = "squeeze", [CORNERS_AVOID] = "avoid", NULL};

static const char *const unknown_words[] = {
    [UNKNOWN_BLOCKS] = "block", [UNKNOWN_IS_FREE] = "free", NULL};

#define FIELD(name) offsetof(struct room, name)

const struct setting room_settings[] = {
    {"title", "Give the room a title", SETTING_TEXT, FIELD(title), .high = ROOM_TITLE_LIMIT,
     .synonyms = "name rename", .label = "Title"},
    {"note", "Write a note about the room, which is shown when it opens", SETTING_TEXT, FIELD(note),
     .high = ROOM_NOTE_LIMIT, .synonyms = "comment description", .label = "Note"},
    {"algo", "Choose the algorithm that finds the path from A to B", SETTING_CHOICE,
     FIELD(rules.algorithm), .choice = algorithm_name, .choice_help = algorithm_help,
     .cycled = FIRST_ALGORITHMS, .synonyms = "algorithm planner search", .label = "Algorithm",
     .choice_label = algorithm_label},
    {"moves", "Let the robot move to 8 neighbours, with diagonals, or only to 4", SETTING_CHOICE,
     FIELD(rules.moves), move_words, .synonyms = "diagonal connectivity",
     .label = "Allow diagonal moves",
     .says = SENTENCES("The robot may now move diagonally",
                       "The robot now moves only up, down, left and right"),
     .is_toggle = true},
    {"corners", "Choose whether a diagonal move may pass the corners of walls", SETTING_CHOICE,
     FIELD(rules.corners), corner_words, .synonyms = "diagonal", .label = "Corners",
     .says = SENTENCES("Diagonal moves may pass one corner of a wall",
                       "Diagonal moves may squeeze between two walls",
                       "Diagonal moves may not touch any wall")},
    {"border", "Surround the room with a wall, which also gets a margin", SETTING_SWITCH,
     FIELD(rules.border), .synonyms = "frame edge", .label = "Wall around the room",
     .says =
         SENTENCES("The room no longer has a wall around it", "The room now has a wall around it")},
    {"inflate", "Keep the robot N cells away from every wall", SETTING_NUMBER, FIELD(rules.inflate),
     .high = GRID_MAX_SIDE, .synonyms = "margin clearance grow", .is_length = true,
     .label = "Margin", .unit = "cell"},
    {"full", "Keep searching after the path is found, until every cell is reached", SETTING_SWITCH,
     FIELD(rules.full), .synonyms = "everywhere", .label = "Flood the whole room",
     .says = SENTENCES("The search now stops when it has found the path",
                       "The search now goes on until it has reached every cell")},
    {"smooth", "Straighten the path into a few straight lines, at any angle", SETTING_SWITCH,
     .offset = FIELD(rules.smooth), .synonyms = "straighten shortcut", .label = "Smooth the path",
     .says = SENTENCES("The path now follows the grid",
                       "The path is now straightened into a few lines")},
    {"heading", "Say which way the robot faces at A: north, east and so on, or degrees from x",
     SETTING_TEXT, FIELD(tuning.heading), .high = sizeof((struct tuning){0}).heading - 1,
     .placeholder = "WAY", .check = tuning_check_heading, .synonyms = "facing orientation yaw",
     .label = "Heading at the start"},
    {"unknown", "Treat cells that the robot has not seen as walls, or as floor", SETTING_CHOICE,
     FIELD(rules.unknown), .choices = unknown_words, .synonyms = "unexplored",
     .label = "Unknown cells",
     .says = SENTENCES("Unknown cells block the robot, as walls do",
                       "The robot may drive through unknown cells")},
    {0},
};

static const char *const heuristic_words[] = {"auto",      "zero",      "manhattan", "octile",
                                              "euclidean", "chebyshev", NULL};
static const char *const tie_words[] = {"auto",   "low-h",   "high-h", "oldest",
                                        "newest", "reading", NULL};

static const char *const heuristic_sentences[] = {
    "h is octile with diagonal moves, and Manhattan without",
    "h is always 0, which turns A* into Dijkstra's algorithm",
    "h is the columns plus the rows to B; too high with diagonals",
    "h is the cost of the diagonal and straight moves to B, without walls",
    "h is the length of the straight line to B",
    "h is the larger of the columns and the rows to B",
};

static const char *const tie_sentences[] = {
    "Ties go to the lowest h in A*, and otherwise to the oldest cell",
    "Ties go to the lowest h, and then to the oldest cell",
    "Ties go to the highest h, and then to the oldest cell",
    "Ties go to the cell that has had its value the longest",
    "Ties go to the cell that got its value last",
    "Ties go to the top cell, and then to the leftmost",
};

const struct setting tuning_settings[] = {
    {"heuristic", "Choose how A* and greedy search estimate h, the cost from a cell to B",
     SETTING_CHOICE, FIELD(tuning.heuristic), heuristic_words,
     .synonyms = "distance admissible estimate", .label = "Heuristic", .says = heuristic_sentences},
    {"weight", "A* orders cells by g + W*h; above 1 it is quicker, but its path may cost more",
     SETTING_REALS, FIELD(tuning.weight), .high = 1, .largest = 100, .placeholder = "W",
     .synonyms = "epsilon", .label = "Weight of h"},
    {"ties", "Choose which open cell is closed first when several have the same value",
     SETTING_CHOICE, FIELD(tuning.ties), tie_words, .synonyms = "tie-break tiebreak tie",
     .label = "Ties", .says = tie_sentences},
    {"neighbours", "Try a cell's 4 or 8 neighbours in this order, such as up,left,right,down",
     SETTING_TEXT, FIELD(tuning.neighbours), .high = sizeof((struct tuning){0}).neighbours - 1,
     .placeholder = "ORDER", .check = tuning_check_neighbours, .synonyms = "neighbors successors",
     .label = "Order of neighbours"},
    {"step-costs", "Set the costs of a straight and of a diagonal step, such as 10,14",
     SETTING_TEXT, FIELD(tuning.step_costs), .high = sizeof((struct tuning){0}).step_costs - 1,
     .placeholder = "S,D", .check = tuning_check_step_costs, .synonyms = "costs",
     .label = "Cost of the steps"},
    {"attraction", "Set how strongly B pulls the robot in a potential field", SETTING_REALS,
     FIELD(tuning.attraction), .high = 1, .largest = 1000, .placeholder = "K",
     .label = "Pull of B"},
    {"repulsion", "Set how strongly the walls push the robot in a potential field", SETTING_REALS,
     FIELD(tuning.repulsion), .high = 1, .largest = 1000, .placeholder = "K",
     .label = "Push of the walls"},
    {"sight", "Let the explorer see N cells far", SETTING_NUMBER, FIELD(tuning.sight), .low = 1,
     .high = 100, .is_length = true, .synonyms = "sensor range fog", .label = "Explorer's sight",
     .unit = "cell"},
    {0},
};

const struct setting arm_settings[] = {
    {"arm", "Add an arm whose two links are this many cells long, such as 4,3; or none",
     SETTING_TEXT, FIELD(arm.links), .high = ARM_TEXT_LIMIT, .placeholder = "L1,L2",
     .check = arm_check_links, .synonyms = "links configuration c-space",
     .label = "Size of the arm"},
    {"angle-step", "Turn the arm's joints in steps of N degrees; 5 by default", SETTING_NUMBER,
     FIELD(arm.step), .low = 1, .high = FULL_TURN, .check = arm_check_step, .label = "Angle step",
     .unit = "degree"},
    {"joint-limits", "Limit the arm's two joints, as in 0..180,-150..150; write any for no limit",
     SETTING_TEXT, FIELD(arm.limits), .high = ARM_TEXT_LIMIT, .placeholder = "R1,R2",
     .check = arm_check_limits, .synonyms = "limits range", .label = "Range of the joints"},
    {0},
};

const struct setting world_settings[] = {
    {"resolution", "Give the width of a cell in metres, such as 0.05; a ROS map has its own",
     SETTING_REALS, FIELD(world.resolution), .high = 1, .placeholder = "METRES",
     .synonyms = "scale metres meters", .label = "Cell width in metres"},
    {"origin", "Say where the room's lower left corner is in the world, in metres and radians",
     SETTING_REALS, FIELD(world.origin), .low = -1, .high = 3, .placeholder = "X,Y,YAW",
     .synonyms = "world coordinates", .label = "Origin"},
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
    {"cooperate", "Let the agents plan around each other; otherwise they collide", SETTING_SWITCH,
     FIELD(crowd.cooperate), .label = "Cooperate",
     .says = SENTENCES("Each agent now plans as if it were alone",
                       "The agents now plan around each other")},
    {"depth", "Let each agent reserve its cells N ticks ahead; 8 to 50 is usual", SETTING_NUMBER,
     FIELD(crowd.depth), .low = 1, .high = DEEPEST_WINDOW, .synonyms = "window horizon",
     .label = "Planning depth", .unit = "tick"},
    {"mode", "Choose whether an agent may plan through one that is waiting", SETTING_CHOICE,
     FIELD(crowd.mode), mode_words, .label = "Reservations",
     .says = SENTENCES("Agents may not plan through any reserved cell",
                       "Agents may plan through waiting agents, whose reservations are soft")},
    {"soft-penalty", "Set the cost of planning through a soft reservation; a move costs 1000",
     SETTING_NUMBER, FIELD(crowd.soft_penalty), .high = 1000 * MOVE_COST,
     .label = "Cost of a soft reservation"},
    {"right-hand", "Let agents keep away from the wall on their left, so that lanes form",
     SETTING_SWITCH, .offset = FIELD(crowd.right_hand), .label = "Keep right",
     .says = SENTENCES("The agents now use both sides of a corridor",
                       "The agents now keep to the right")},
    {"roam", "Give an agent a new goal whenever it arrives", SETTING_SWITCH, FIELD(crowd.roam),
     .synonyms = "lifelong wander", .label = "Roam",
     .says = SENTENCES("Each agent now stops at its goal",
                       "Each agent now gets a new goal whenever it arrives")},
    {"leave", "Let an agent leave the room at its goal, so that all can share one exit",
     SETTING_SWITCH, FIELD(crowd.leave), .synonyms = "evacuate exit disappear",
     .label = "Leave on arrival",
     .says = SENTENCES("The agents now stay in the room",
                       "Each agent now leaves the room when it reaches its goal")},
    {"order", "List the agents that plan first, such as 3,1,2, or write random", SETTING_TEXT,
     FIELD(crowd.order), .high = sizeof((struct crowd_rules){0}).order - 1, .placeholder = "N,N...",
     .check = check_order, .synonyms = "priority priorities", .label = "Planning order"},
    {"agent-moves", "Let the agents move to 8 neighbours, with diagonals, or only to 4",
     SETTING_CHOICE, FIELD(crowd.moves), .choices = move_words, .synonyms = "diagonal",
     .label = "Let agents move diagonally",
     .says = SENTENCES("The agents may now move diagonally",
                       "The agents now move only up, down, left and right"),
     .is_toggle = true},
    {0},
};

static const char *const goal_words[] = {"2", "1", "0", NULL};
static const char *const first_words[] = {"0", "1", NULL};
static const char *const axis_words[] = {"down", "up", NULL};

const struct setting notation_settings[] = {
    {"goal-value", "Choose the number that the wave gives to B", SETTING_CHOICE,
     FIELD(notation.goal), .choices = goal_words, .synonyms = "numbering",
     .label = "Number of the goal"},
    {"wall-mark", "Choose how walls are marked; auto is 1, or X if the wave needs a 1",
     SETTING_CHOICE, FIELD(notation.wall), .choices = wall_mark_words, .label = "Mark of a wall"},
    {"y-axis", "Count the rows down from the top, or up from the bottom", SETTING_CHOICE,
     FIELD(notation.y_axis), .choices = axis_words, .synonyms = "coordinates",
     .label = "Rows count",
     .says = SENTENCES("Rows are counted from the top", "Rows are counted from the bottom")},
    {"row-first", "Write a cell as ROW,COLUMN, as in a matrix, and not as X,Y", SETTING_SWITCH,
     FIELD(notation.row_first), .synonyms = "coordinates transpose swap",
     .label = "Row before column",
     .says = SENTENCES("Cells are now written with the column first",
                       "Cells are now written with the row first")},
    {"count-from", "Count the rows and the columns from 0, or from 1", SETTING_CHOICE,
     FIELD(notation.count_from), .choices = first_words, .synonyms = "index origin matlab",
     .label = "Count from",
     .says =
         SENTENCES("Rows and columns are counted from 0", "Rows and columns are counted from 1")},
    {"ends", "Give the start and the goal other letters, such as S,G", SETTING_TEXT,
     FIELD(notation.ends), .high = 3, .placeholder = "S,G", .check = notation_check_ends,
     .synonyms = "letters names", .label = "Pair of letters for the ends"},
    {0},
};

const struct setting scheme_settings[] = {
    {"path-share", "Give N percent of a grade for a right path; 20 by default", SETTING_NUMBER,
     FIELD(scheme.path_share), .high = 100, .synonyms = "scheme grade",
     .label = "Path's share, in percent"},
    {"misunderstanding", "Let an answer to another question earn at most N percent; 50 by default",
     SETTING_NUMBER, FIELD(scheme.misunderstanding), .high = 100, .synonyms = "scheme grade",
     .label = "Misunderstanding's share, in percent"},
    {0},
};

const struct setting drift_settings[] = {
    {"heading-error",
     "Let a drifting robot turn about N degrees too much or too little in each cell",
     SETTING_NUMBER, FIELD(drift.heading_degrees), .high = 90, .label = "Error in heading",
     .unit = "degree"},
    {"distance-error", "Let a drifting robot drive about N percent too far or too short",
     SETTING_NUMBER, FIELD(drift.distance_percent), .high = 50,
     .label = "Error in distance, in percent"},
    {0},
};

const struct setting seed_settings[] = {
    {"seed", "Start the random choices from N; the same seed gives the same run", SETTING_NUMBER,
     FIELD(seed), .high = 999999999, .synonyms = "random shuffle", .label = "Random seed"},
    {0},
};

const struct setting *const saved_settings[] = {room_settings,
                                                tuning_settings,
                                                world_settings,
                                                robot_settings,
                                                notation_settings,
                                                drift_settings,
                                                seed_settings,
                                                crowd_settings,
                                                scheme_settings,
                                                arm_settings,
                                                NULL};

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
    return point_equal(a->start, b->start) && point_equal(a->goal, b->goal) &&
           point_equal(a->arm.base, b->arm.base) && point_equal(a->arm.start, b->arm.start) &&
           point_equal(a->arm.goal, b->arm.goal);
}
