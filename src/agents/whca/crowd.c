#include "agents/whca/crowd.h"

#include "base/text.h"

int crowd_count_home(const struct crowd *crowd)
{
    int home = 0;
    for (int i = 0; i < crowd_size(crowd); i++)
        home += agent_is_home(crowd_agent(crowd, i));
    return home;
}

long crowd_sum_of_costs(const struct crowd *crowd)
{
    long sum = 0;
    for (int i = 0; i < crowd_size(crowd); i++)
        sum += crowd_agent(crowd, i)->settled_tick;
    return sum;
}

enum crowd_status crowd_status(const struct crowd *crowd)
{
    bool travelling = crowd->rules.roam;
    for (int i = 0; i < crowd_size(crowd); i++)
        travelling |= crowd_agent(crowd, i)->distance > 0 || crowd_agent(crowd, i)->pose.progress;
    if (!travelling)
        return crowd_count_home(crowd) == crowd_size(crowd) ? CROWD_SOLVED : CROWD_STRANDED;
    return crowd_state_is_deadlocked(&crowd->state) ? CROWD_DEADLOCK : CROWD_RUNNING;
}

void crowd_name_stragglers(const struct crowd *crowd, char *text, size_t size)
{
    enum {
        MOST_NAMED = 5
    };
    int count = crowd_size(crowd) - crowd_count_home(crowd);
    int named = 0;
    text_format(text, size, "agent%s", text_plural(count));
    for (int i = 0; i < crowd_size(crowd) && named < MOST_NAMED; i++) {
        if (agent_is_home(crowd_agent(crowd, i)))
            continue;
        named++;
        text_append(text, size, "%s %d", named == 1 ? "" : named == count ? " and" : ",", i + 1);
    }
    if (named < count)
        text_append(text, size, " and %d more", count - named);
}
