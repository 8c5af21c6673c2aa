/*
 * LaCAM, lazy constraints addition search (Keisuke Okumura, "LaCAM: Search-Based Algorithm for
 * Quick Multi-Agent Pathfinding", 2023). Start at search_high_level.
 *
 * A configuration is a vertex for every agent. The high level is a depth-first search over
 * configurations. Each has far too many successors to list, so a generator, PIBT, makes one at a
 * time. Usually the first successor is good enough. Whenever the search comes back to a node, the
 * low level gives the generator other constraints, until every successor has been made. So LaCAM
 * finds a plan if there is one, and otherwise proves that there is none.
 */
#include "agents/lacam/strategy.h"

/*
 * A constraint fixes one agent's next vertex. Depth d of a node's constraint tree constrains the
 * d-th agent in the node's order. The low level visits the tree breadth first, so it need not be
 * stored: a path from the root is a mixed-radix number with one digit for each agent's move.
 */
struct constraint_tree {
    int depth;
    uint64_t path;
};

struct node {
    struct node *parent;
    uint64_t hash;
    long g; /* ticks that agents have spent off their goals; a lower bound on the cost so far */
    struct constraint_tree tree;
    int *order; /* agents by priority: the one longest away from its goal comes first */
    int configuration[];
};

struct search {
    struct pibt *pibt;
    const struct problem *problem;
    struct budget *budget;
    struct attempt attempt;
    double spent_before;
    int *scratch;              /* two numbers for each agent */
    ARRAY(struct node *) open; /* a stack */
    struct node **explored;    /* a hash table, at most half full */
    size_t slots, nodes;
};

static size_t configuration_size(const struct search *search)
{
    return (size_t)search->problem->agents * sizeof(int);
}

/* Returns the hash table slot that holds the configuration, or the empty slot where it belongs. */
static struct node **find_slot(const struct search *search, uint64_t hash, const int *configuration)
{
    for (size_t at = hash;; at++) {
        struct node **slot = &search->explored[at & (search->slots - 1)];
        if (!*slot || ((*slot)->hash == hash && memcmp((*slot)->configuration, configuration,
                                                       configuration_size(search)) == 0))
            return slot;
    }
}

/* Makes room for one more node in `explored` and `open`. Returns false if out of memory. */
static bool make_room(struct search *search)
{
    if (2 * search->nodes == search->slots) {
        struct node **old = search->explored;
        size_t slots = old ? 2 * search->slots : 64;
        struct node **grown = calloc(slots, sizeof *grown);
        if (!grown)
            return false;
        search->explored = grown;
        search->slots = slots;
        for (size_t i = 0; old && i < slots / 2; i++)
            if (old[i])
                *find_slot(search, old[i]->hash, old[i]->configuration) = old[i];
        free(old);
    }
    return ARRAY_RESERVE(&search->open, search->open.count + 1);
}

/* Finds the configuration's node in `explored`, or adds one. NULL when memory runs out. */
static struct node *explore(struct search *search, const int *configuration, const int *order)
{
    enum {
        OVERHEAD = 72 /* bytes per node for malloc, `open` and `explored` */
    };
    const struct problem *problem = search->problem;
    size_t size = configuration_size(search);
    if (!budget_got_memory(search->budget, make_room(search)))
        return NULL;
    struct rng mixer = {0};
    for (int agent = 0; agent < problem->agents; agent++)
        mixer.state = mixer.state * 0x100000001B3U + (uint64_t)configuration[agent];
    uint64_t hash = rng_next(&mixer);
    struct node **slot = find_slot(search, hash, configuration);
    if (*slot)
        return *slot;

    if (!budget_charge(search->budget, sizeof(struct node) + 2 * size + OVERHEAD))
        return NULL;
    struct node *node = malloc(sizeof(struct node) + 2 * size);
    if (!budget_got_memory(search->budget, node != NULL))
        return NULL;
    *node =
        (struct node){.hash = hash, .g = LONG_MAX, .order = node->configuration + problem->agents};
    memcpy(node->configuration, configuration, size);
    /* Agents on their goals go to the back, and all others keep their order. */
    for (int home = 0, count = 0; home < 2; home++)
        for (int i = 0; i < problem->agents; i++)
            if ((configuration[order[i]] == problem->goals[order[i]]) == home)
                node->order[count++] = order[i];
    *slot = node;
    search->nodes++;
    return node;
}

static int descending(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

/* The agent furthest from its goal starts with the highest priority. NULL if out of memory. */
static struct node *make_root(struct search *search)
{
    const struct problem *problem = search->problem;
    const struct vertex_paths *incumbent = search->attempt.incumbent;
    int shared = search->attempt.shared_ticks;
    int *start = search->scratch;
    int *order = start + problem->agents;
    long g = 0;
    _Static_assert(ROOM_MOST_AGENTS < INT_MAX / (FAR + 1), "an agent must fit beside its distance");
    for (int agent = 0; agent < problem->agents; agent++) {
        start[agent] =
            incumbent ? vertex_paths_at(incumbent, agent, shared) : problem->starts[agent];
        order[agent] = problem_distances(problem, agent)[start[agent]] * ROOM_MOST_AGENTS + agent;
        g += incumbent ? min(shared, vertex_path_cost(&incumbent->paths[agent])) : 0;
    }
    qsort(order, (size_t)problem->agents, sizeof *order, descending);
    for (int i = 0; i < problem->agents; i++)
        order[i] %= ROOM_MOST_AGENTS;
    if (search->attempt.random_percent > 0)
        rng_shuffle(&search->budget->rng, order, problem->agents);
    struct node *root = explore(search, start, order);
    if (root)
        root->g = g;
    return root;
}

/* Gives the generator the next constraints of the node's tree. False if they collide. */
static bool search_low_level(struct search *search, struct node *node)
{
    const struct vertex *vertices = search->problem->vertices;
    struct constraint_tree *tree = &node->tree;
    uint64_t paths = 1; /* the number of paths down to this depth */
    for (int i = 0; i < tree->depth; i++)
        paths *= (uint64_t)vertices[node->configuration[node->order[i]]].degree + 1;

    uint64_t subtree = paths;
    bool fits = true;
    for (int i = 0; fits && i < tree->depth; i++) {
        int who = node->order[i];
        const struct vertex *from = &vertices[node->configuration[who]];
        uint64_t moves = (uint64_t)from->degree + 1;
        uint64_t first = (node->hash >> i % 32) % moves; /* a pseudo-random first move */
        subtree /= moves;
        int where = from->near[(first + tree->path / subtree) % moves];
        fits = pibt_constrain(search->pibt, who, where);
    }

    /* A collision rules out its whole subtree. After the last path, the search goes deeper. */
    tree->path = (tree->path / subtree + 1) * subtree;
    if (tree->path >= paths)
        *tree = (struct constraint_tree){tree->depth + 1, 0};
    return fits;
}

static bool is_exhausted(const struct search *search, const struct node *node)
{
    return node->tree.depth > search->problem->agents;
}

/* The vertex that each agent should try first; NULL to go by distance alone. */
static const int *preferences(struct search *search, const struct node *node)
{
    const struct attempt *attempt = &search->attempt;
    struct rng *rng = &search->budget->rng;
    if (attempt->guidance && node->tree.depth == 0)
        return guidance_advise(attempt->guidance, node->configuration);
    if (attempt->random_percent == 0)
        return NULL;
    for (int agent = 0; agent < search->problem->agents; agent++) {
        const struct vertex *from = &search->problem->vertices[node->configuration[agent]];
        search->scratch[agent] = NO_VERTEX;
        if (rng_percent(rng, attempt->random_percent))
            search->scratch[agent] = from->near[rng_below(rng, from->degree + 1)];
    }
    return search->scratch;
}

/* The configuration generator, under the node's next constraints. NULL if they allow none. */
static const int *generate(struct search *search, struct node *node)
{
    const int *preferred = preferences(search, node);
    if (budget_is_over(search->budget))
        return NULL;
    pibt_begin(search->pibt, node->configuration, preferred);
    bool made = search_low_level(search, node);
    if (made)
        made = pibt_step(search->pibt, node->order);
    pibt_end(search->pibt);
    return made ? search->pibt->next : NULL;
}

/* Makes `from` the node's parent, if that is the cheapest way to it so far. */
static void relax(const struct problem *problem, struct node *from, struct node *node)
{
    long g = from->g;
    for (int agent = 0; agent < problem->agents; agent++)
        g += node->configuration[agent] != problem->goals[agent] ||
             from->configuration[agent] != problem->goals[agent];
    if (g < node->g) {
        node->parent = from;
        node->g = g;
    }
}

static long sum_of_distances(const struct problem *problem, const int *configuration)
{
    long sum = 0;
    for (int agent = 0; agent < problem->agents; agent++)
        sum += problem_distances(problem, agent)[configuration[agent]];
    return sum;
}

/* Builds the plan from the parent links and the incumbent's prefix. False if out of memory. */
static bool backtrack(struct search *search, const struct node *last, struct vertex_paths *found)
{
    int ticks = search->attempt.shared_ticks;
    for (const struct node *node = last; node->parent; node = node->parent)
        ticks++;
    if (!budget_charge(search->budget, (size_t)ticks * configuration_size(search)))
        return false;

    found->cost = 0;
    for (int agent = 0; agent < found->agents; agent++) {
        vertex_path_t *path = &found->paths[agent];
        if (!budget_got_memory(search->budget, ARRAY_RESERVE(path, ticks + 1)))
            return false;
        int tick = ticks;
        for (const struct node *node = last; node; node = node->parent)
            path->items[tick--] = node->configuration[agent];
        for (; tick >= 0; tick--)
            path->items[tick] = vertex_paths_at(search->attempt.incumbent, agent, tick);
        path->count = ticks + 1;
        while (path->count > 1 && path->items[path->count - 2] == search->problem->goals[agent])
            path->count--;
        found->cost += vertex_path_cost(path);
    }
    return true;
}

/*
 * True at a limit, or if the attempt is too slow: it may use `most_share` of the budget in
 * proportion to the distance covered, and always at least a tenth of that share.
 */
static bool must_give_up(const struct search *search, int step, long h)
{
    static const double trial = 0.1;
    const struct attempt *attempt = &search->attempt;
    double done = 1 - (double)h / (double)search->problem->lower_bound;
    double due = attempt->most_share * (done > trial ? done : trial);
    return budget_is_over(search->budget) || step == attempt->most_steps ||
           (due > 0 && search->budget->spent - search->spent_before > due);
}

static enum lacam_end search_high_level(struct search *search, struct vertex_paths *found)
{
    enum {
        WORK_PER_AGENT = 3
    };
    const struct problem *problem = search->problem;
    const struct vertex_paths *incumbent = search->attempt.incumbent;
    struct node *root = make_root(search);
    if (!root)
        return LACAM_GAVE_UP;
    search->open.items[search->open.count++] = root;

    for (int step = 1; search->open.count > 0; step++) {
        struct node *node = ARRAY_LAST(&search->open);
        long h = sum_of_distances(problem, node->configuration);
        if (h == 0)
            return backtrack(search, node, found) ? LACAM_FOUND : LACAM_GAVE_UP;
        budget_spend(search->budget, WORK_PER_AGENT * problem->agents);
        if (must_give_up(search, step, h))
            return LACAM_GAVE_UP;
        if (is_exhausted(search, node) || (incumbent && node->g + h > incumbent->cost)) {
            search->open.count--;
            continue;
        }

        const int *configuration = generate(search, node);
        if (!configuration)
            continue;
        struct node *successor = explore(search, configuration, node->order);
        if (!successor)
            return LACAM_GAVE_UP;
        relax(problem, node, successor);
        if (successor != node && !is_exhausted(search, successor))
            search->open.items[search->open.count++] = successor;
    }
    return LACAM_EXHAUSTED;
}

enum lacam_end lacam_search(struct pibt *pibt, struct attempt attempt, struct vertex_paths *found)
{
    struct budget *budget = pibt->budget;
    struct search search = {pibt, pibt->problem, budget, attempt, .spent_before = budget->spent};
    size_t bytes_left = budget->bytes_left;
    enum lacam_end end = LACAM_GAVE_UP;
    search.scratch = calloc(2, configuration_size(&search));
    if (budget_got_memory(budget, search.scratch != NULL))
        end = search_high_level(&search, found);
    for (size_t i = 0; i < search.slots; i++)
        free(search.explored[i]);
    free(search.explored);
    free(search.scratch);
    ARRAY_FREE(&search.open);
    budget->bytes_left = bytes_left;
    return end;
}
