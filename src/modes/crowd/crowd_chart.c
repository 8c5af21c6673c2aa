/* The reservation table as a chart. */
#include "modes/crowd/crowd_player.h"

#include "scene/agents.h"

enum {
    NEIGHBOURHOOD = 12 /* how far from the cursor reserved cells are looked for */
};

static void add_row(struct chart *chart, struct point cell)
{
    for (int i = 0; i < chart->rows; i++)
        if (point_equal(chart->cells[i], cell))
            return;
    if (chart->rows < chart->most_rows)
        chart->cells[chart->rows++] = cell;
}

static void add_planned_cells(struct chart *chart, const struct crowd *crowd, int agent)
{
    const struct pose *plan = crowd_plan(crowd, agent);
    add_row(chart, space_point(&crowd->space, pose_cell(&plan[0])));
    for (int i = 1; i < crowd_agent(crowd, agent)->planned; i++)
        for (int j = 0; j < plan[i].count; j++)
            add_row(chart, space_point(&crowd->space, plan[i].cells[j]));
}

static bool is_reserved(const struct crowd *crowd, int cell)
{
    for (int i = 0; i <= crowd->window; i++)
        if (reservations_query(&crowd->table, cell, crowd->state.tick + i).agent != NOBODY)
            return true;
    return false;
}

static int in_reading_order(const void *a, const void *b)
{
    const struct point *one = a;
    const struct point *other = b;
    return one->y != other->y ? one->y - other->y : one->x - other->x;
}

/* Adds the reserved cells nearest to `middle`, sorted so that a drive along a row is a diagonal. */
static void add_cells_near(struct chart *chart, const struct crowd *crowd, struct point middle)
{
    for (int reach = 0; reach <= NEIGHBOURHOOD; reach++) {
        for (int i = 0; i < 2 * (2 * reach + 1); i++) {
            int dx = i / 2 - reach;
            struct point at = {middle.x + dx, middle.y + (i % 2 ? 1 : -1) * (reach - abs(dx))};
            if (space_can_stand(&crowd->space, at) &&
                (reach == 0 || is_reserved(crowd, space_index(&crowd->space, at))))
                add_row(chart, at);
        }
    }
    qsort(chart->cells, (size_t)chart->rows, sizeof *chart->cells, in_reading_order);
}

/* A hard claim is a solid block, and a soft one a number after an open square. */
static struct chart_entry entry_at(const struct chart *chart, struct point at, int tick)
{
    const struct crowd *crowd = chart->context;
    int cell = space_index(&crowd->space, at);
    struct claim claim = reservations_query(&crowd->table, cell, tick);
    struct chart_entry entry = {.pen = PEN(ROLE_QUIET)};
    if (claim.agent == NOBODY) {
        TEXT_FORMAT(entry.text, "%s", tick == chart->marked_tick ? "│" : "·");
    } else if (claim.strength == CLAIM_SOFT) {
        entry.pen = agent_pen(claim.agent);
        TEXT_FORMAT(entry.text, "□%d", claim.agent + 1);
    } else {
        int soft = reservations_holder(&crowd->table, cell, tick, CLAIM_SOFT);
        entry.fill = agent_ink(ROLE_AGENT, claim.agent);
        entry.pen = BOLD_PEN(ROLE_PLAIN);
        TEXT_FORMAT(entry.text, "%*d%s", chart->digits, claim.agent + 1,
                    soft == NOBODY || soft == claim.agent ? "" : "□");
    }
    return entry;
}

void crowd_give_chart(const struct mode *mode, struct chart *chart, struct point cursor)
{
    const struct crowd *crowd = &crowd_player_of(mode)->crowd;
    int focus = crowd_player_focus(crowd_player_of(mode));
    int ahead = mode->context->preferences.ahead;
    chart->key = "solid: hard  □: soft";
    chart->first_tick = crowd->state.tick;
    chart->last_tick = crowd->state.tick + crowd->rules.depth;
    chart->marked_tick = ahead > 0 ? crowd->state.tick + ahead : -1;
    chart->digits = max(2, text_digit_count(crowd_size(crowd)));
    chart->entry = entry_at;
    chart->context = crowd;
    if (focus == NOBODY) {
        TEXT_FORMAT(chart->heading, "Reservations near the cursor");
        add_cells_near(chart, crowd, cursor);
    } else {
        TEXT_FORMAT(chart->heading, "Reservations on agent %d's way", focus + 1);
        add_planned_cells(chart, crowd, focus);
    }
}
