#include "judge/search.h"

enum {
    MAX_POSES = 2 * (MAX_JUDGED_SIDE + 1) * (MAX_JUDGED_SIDE + 1),
    MAX_NODES = MOVE_COUNT * MAX_POSES + 2,
    KEY_SLOTS = 65521 /* a prime, since joined digits come in strides */
};

enum { NO_NODE = -1 };

struct node {
    struct step step;
    int parent;       /* its index, or NO_NODE */
    int length, cost; /* of the route to here */
};

struct search {
    const struct rules *rules;
    const snakemaze_maze *maze;

    /* The visited set. A slot is in use if it has the stamp, so a new search clears nothing. */
    uint32_t stamp;
    struct {
        uint32_t stamp, key;
    } slots[KEY_SLOTS];

    struct node nodes[MAX_NODES];
    int node_count;
    int arrival; /* the node that has reached the goal, or NO_NODE */

    /* The queue or stack, of nodes. */
    int waiting[MAX_NODES];
    int first, end;
};

struct search *new_search(void) {
    return allocate(1, sizeof(struct search));
}

/* ---- The visited set ---- */

static uint32_t join_digits(uint32_t key, int number) {
    return key * (number < 10 ? 10 : 100) + (uint32_t)number;
}

static uint32_t with_orientation(uint32_t key, bool vertical) {
    return vertical ? 2 * key + 1 : 2 * key;
}

static uint32_t key_of(enum visited_key key, int side, struct loose_pose pose) {
    int head_row = pose.vertical ? pose.row + 1 : pose.row;
    int head_col = pose.vertical ? pose.col : pose.col + 1;
    bool uses_head = key == HEAD_ALONE || key == HEAD_DIGITS || key == HEAD_BASE_TEN;
    int row = uses_head ? head_row : pose.row;
    int col = uses_head ? head_col : pose.col;
    uint32_t cell = (uint32_t)((row + 1) * (side + 2) + col + 1); /* with a border all round */
    uint32_t digits = join_digits(join_digits(1, row), col);      /* the 1 keeps leading zeros */
    switch (key) {
    case TAIL_ALONE:
    case HEAD_ALONE: return cell;
    case TAIL_DIGITS:
    case HEAD_DIGITS: return with_orientation(digits, pose.vertical);
    case BOTH_CELLS_DIGITS: return join_digits(join_digits(digits, head_row), head_col);
    case TAIL_BASE_TEN:
    case HEAD_BASE_TEN: return with_orientation((uint32_t)(10 * row + col), pose.vertical);
    default: return with_orientation(cell, pose.vertical);
    }
}

/* Marks a pose, and returns whether it was new. */
static bool mark(struct search *search, struct loose_pose pose) {
    uint32_t key = key_of(search->rules->key, side_of(search->maze), pose);
    size_t slot = key % KEY_SLOTS;
    for (; search->slots[slot].stamp == search->stamp; slot = (slot + 1) % KEY_SLOTS)
        if (search->slots[slot].key == key) return false;
    search->slots[slot].stamp = search->stamp;
    search->slots[slot].key = key;
    return true;
}

/* ---- The search ---- */

static void push(struct search *search, struct node node) {
    const struct arrangement *arrangement = &search->rules->arrangement;
    if (search->arrival != NO_NODE) return;
    if (!arrangement->marks_on_pop) {
        bool is_new = mark(search, node.step.pose);
        if (!is_new) return;
    }
    if (arrangement->arrives_on_push && has_arrived(search->rules, search->maze, node.step.pose))
        search->arrival = search->node_count;
    search->waiting[search->end++] = search->node_count;
    search->nodes[search->node_count++] = node;
}

static void push_starts(struct search *search) {
    const struct rules *rules = search->rules;
    bool is_wall_below = is_wall(search->maze, 1, 0);
    if (rules->reading == TRANSPOSED_WITH_START && is_wall_below) return;
    struct node node = {.parent = NO_NODE};
    if (rules->start == STARTS_ONE_RIGHT) node.step.pose.col = 1;
    if (rules->start != STARTS_VERTICAL) push(search, node);

    bool starts_vertical = rules->start == STARTS_VERTICAL || rules->start == STARTS_EITHER_WAY;
    bool notices_wall = is_wall_below && rules->style != TESTS_NEW_CELLS;
    node.step.pose.vertical = true;
    if (starts_vertical && !notices_wall) push(search, node);
}

static void push_moves(struct search *search, int index) {
    const struct rules *rules = search->rules;
    const struct node from = search->nodes[index];
    bool vertical = from.step.pose.vertical;
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        enum move move = (enum move)MOVE_ORDERS[rules->arrangement.orders[vertical]][i];
        const struct move_rule *rule = &rules->moves[vertical][move];
        if (!rule->is_allowed) continue; /* quicker than to try it */
        struct loose_pose to = from.step.pose;
        bool has_moved = try_move(rules, search->maze, &to, move);
        if (!has_moved) continue;
        struct node node = {
            .step = {.pose = to, .letter = letter_of(move, vertical)},
            .parent = index,
            .length = from.length + 1,
            .cost = from.cost + rule->cost,
        };
        push(search, node);
    }
}

static void take_node(struct search *search) {
    const struct rules *rules = search->rules;
    int index =
        rules->uses_stack ? search->waiting[--search->end] : search->waiting[search->first++];
    struct loose_pose pose = search->nodes[index].step.pose;
    if (rules->arrangement.marks_on_pop) {
        bool is_new = mark(search, pose);
        if (!is_new) return;
    }
    if (has_arrived(rules, search->maze, pose))
        search->arrival = index;
    else
        push_moves(search, index);
}

/* What a solution's own counter could hold, when it takes a node. */
struct counters {
    int taken; /* nodes, with this one */
    int level;
};

/* Takes nodes until one arrives or none is left. */
static struct counters run_search(struct search *search) {
    struct counters counters = {0};
    int level_size = search->end;
    int taken_in_level = 0;
    while (search->first < search->end && search->arrival == NO_NODE) {
        int waiting = search->end - search->first;
        if (search->rules->counter == PER_LIVE_LEVEL) level_size = waiting;
        if (taken_in_level >= level_size) {
            counters.level++;
            level_size = waiting;
            taken_in_level = 0;
        }
        taken_in_level++;
        counters.taken++;
        take_node(search);
    }
    return counters;
}

static int count_at_arrival(const struct search *search, struct counters counters) {
    const struct rules *rules = search->rules;
    if (rules->counter == PER_ROUTE) return search->nodes[search->arrival].cost;
    int count = rules->counter == PER_POSE ? counters.taken - 1 : counters.level;
    /* A goal that is seen as it is queued is one move further on. */
    return rules->arrangement.arrives_on_push ? count + 1 : count;
}

static int narrowed(int count, enum counter_width width) {
    switch (width) {
    case SIGNED_BYTE: return (count + 128) % 256 - 128;
    case UNSIGNED_BYTE: return count % 256;
    default: return count;
    }
}

struct prediction predict(struct search *search, const struct rules *rules,
                          const snakemaze_maze *maze) {
    search->rules = rules;
    search->maze = maze;
    search->stamp++;
    search->node_count = 0;
    search->arrival = NO_NODE;
    search->first = 0;
    search->end = 0;

    push_starts(search);
    struct counters counters = run_search(search);
    if (search->arrival == NO_NODE) return (struct prediction){.answer = -1, .length = -1};
    int count = count_at_arrival(search, counters) + rules->count_offset;
    return (struct prediction){.answer = narrowed(count, rules->width),
                               .length = search->nodes[search->arrival].length};
}

bool would_fail(struct search *search, const struct rules *rules, const snakemaze_maze *maze,
                int expected) {
    struct prediction prediction = predict(search, rules, maze);
    if (prediction.length < 0 && rules->has_own_no_route_answer) return true;
    return prediction.answer != expected;
}

struct step step_of_route(const struct search *search, int index) {
    const struct node *node = &search->nodes[search->arrival];
    while (node->length > index) node = &search->nodes[node->parent];
    return node->step;
}
