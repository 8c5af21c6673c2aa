#include "scene/legend.h"

/* The default entries, each with the label that it has on the board. Floor needs no explanation. */
static const struct legend_item usual[] = {
    {{ROLE_START, 0, 0}, "start", NULL},
    {{ROLE_GOAL, 0, 0}, "goal", NULL},
    {{ROLE_WALL, 0, 0}, "wall", NULL},
    {{ROLE_MARGIN, 0, 0}, "margin", NULL},
    {{ROLE_TERRAIN, 5, 0}, "terrain", NULL},
    {{ROLE_UNKNOWN, 0, 0}, "unknown", NULL},
    {{ROLE_WATER, 0, 0}, "water", NULL},
    {{ROLE_WAVE, 30, 0}, "wave", NULL},
    {{ROLE_QUEUED, 0, 0}, "queued", NULL},
    {{ROLE_FRONTIER, 0, 0}, "new ring", NULL},
    {{ROLE_PATH, 0, 0}, "path", NULL},
    {{ROLE_TRAIL, 0, 0}, "driven", NULL},
    {{ROLE_STOP, 0, 0}, "stop", NULL},
    {{ROLE_ROBOT, 0, 0}, "robot", "◆"},
    {{ROLE_AGENT, 0, 0}, "agent", "1"},
    {{ROLE_WAITING, 0, 0}, "waits", "1→"},
    {{ROLE_AGENT_GOAL, 0, 0}, "its goal", "(1)"},
    {{ROLE_PLAN, 0, 0}, "its plan", "───"},
    {{ROLE_TICK, 0, 0}, "reserved", "t5"},
    {{ROLE_EXIT, 0, 0}, "exit", "◎"},
    {{ROLE_HARD_CLAIM, 0, 0}, "reserved", "■"},
    {{ROLE_SOFT_CLAIM, 0, 0}, "soft", "□"},
    {{ROLE_CRASH, 0, 0}, "crash", NULL},
    {{ROLE_DOUBT, 0, 0}, "too high", NULL},
    {{ROLE_GUIDE, 0, 0}, "best", NULL},
    {{ROLE_FLOOR, 0, 0}, NULL, NULL},
};

static const struct legend_entry for_arm[] = {{{ROLE_ROBOT, 0, 0}, "arm"},
                                              {{ROLE_TRAIL, 0, 0}, "moved"},
                                              {{ROLE_CRASH, 0, 0}, "hit"},
                                              {{0}, NULL}};

static struct legend_item renamed(struct legend_item item, const struct legend_entry *own)
{
    for (; own && own->meaning; own++)
        if (own->ink.role == item.ink.role)
            item = (struct legend_item){own->ink, own->meaning, item.symbol};
    return item;
}

struct legend legend_of(const struct narration *narration, roles_t seen, bool has_labels)
{
    struct legend legend = {.count = 0};
    for (int i = 0; i < COUNT_OF(usual); i++) {
        struct legend_item item = renamed(usual[i], room_has_arm(narration->room) ? for_arm : NULL);
        item = renamed(item, narration->legend);
        if (item.ink.role == ROLE_START || item.ink.role == ROLE_GOAL)
            item.symbol = (item.ink.role == ROLE_START ? notation_start
                                                       : notation_goal)(narration->room->notation);
        if (item.ink.role == ROLE_TICK || item.ink.role == ROLE_HARD_CLAIM)
            item.ink.shade = narration->claim_shade;
        if (!has_labels && role_is_line(item.ink.role))
            item = (struct legend_item){ink_toned(item.ink, TONE_BARE), item.meaning, NULL};
        if (item.meaning && (seen & ROLE_BIT(item.ink.role)))
            legend.items[legend.count++] = item;
    }
    return legend;
}
