#include "judge/search.h"

enum {
    MAX_PLACES = 2 * (MAX_JUDGED_SIDE + 1) * (MAX_JUDGED_SIDE + 1),
    MAX_NODES = MOVE_COUNT * MAX_PLACES + 2,
    KEY_SLOTS = 65521 /* a prime, since joined digits come in strides */
};

struct node {
    struct step step;
    int parent, length, cost;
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
    int node_count, arrival; /* -1 until a node arrives */
    int waiting[MAX_NODES], first, end;
};

struct search *new_search(void) {
    return allocate(1, sizeof(struct search));
}

static uint32_t join_digits(uint32_t key, int number) {
    return key * (number < 10 ? 10 : 100) + (uint32_t)number;
}

static uint32_t key_of(enum visited_key key, int side, struct loose_pose place) {
    int head_row = place.row + place.vertical, head_col = place.col + !place.vertical;
    bool uses_head = key == HEAD_ALONE || key == HEAD_DIGITS || key == HEAD_BASE_TEN;
    int row = uses_head ? head_row : place.row, col = uses_head ? head_col : place.col;
    uint32_t cell = (uint32_t)((row + 1) * (side + 2) + col + 1);
    uint32_t digits = join_digits(join_digits(1, row), col);
    switch (key) {
    case TAIL_ALONE:
    case HEAD_ALONE: return cell;
    case TAIL_DIGITS:
    case HEAD_DIGITS: return 2 * digits + place.vertical;
    case BOTH_CELLS_DIGITS: return join_digits(join_digits(digits, head_row), head_col);
    case TAIL_BASE_TEN:
    case HEAD_BASE_TEN: return 2 * (uint32_t)(10 * row + col) + place.vertical;
    default: return 2 * cell + place.vertical;
    }
}

/* Marks a pose, and returns whether it was new. */
static bool mark(struct search *search, struct loose_pose place) {
    uint32_t key = key_of(search->rules->key, side_of(search->maze), place);
    size_t slot = key % KEY_SLOTS;
    for (; search->slots[slot].stamp == search->stamp; slot = (slot + 1) % KEY_SLOTS)
        if (search->slots[slot].key == key) return false;
    search->slots[slot].stamp = search->stamp;
    search->slots[slot].key = key;
    return true;
}

static void push(struct search *search, struct node node) {
    const struct arrangement *arrangement = &search->rules->arrangement;
    if (search->arrival >= 0 || (!arrangement->marks_on_pop && !mark(search, node.step.place)))
        return;
    if (arrangement->arrives_on_push && has_arrived(search->rules, search->maze, node.step.place))
        search->arrival = search->node_count;
    search->waiting[search->end++] = search->node_count;
    search->nodes[search->node_count++] = node;
}

static void push_starts(struct search *search) {
    const struct rules *rules = search->rules;
    struct node node = {{{0, (int8_t)(rules->start == STARTS_ONE_RIGHT), false}, 0}, -1, 0, 0};
    if (rules->reading == TRANSPOSED_WITH_START && is_wall(search->maze, 1, 0)) return;
    if (rules->start != STARTS_VERTICAL) push(search, node);
    node.step.place.vertical = true;
    bool fits = rules->style == TESTS_NEW_CELLS || !is_wall(search->maze, 1, 0);
    if (fits && (rules->start == STARTS_VERTICAL || rules->start == STARTS_EITHER_WAY))
        push(search, node);
}

static void push_moves(struct search *search, int index) {
    const struct rules *rules = search->rules;
    const struct node from = search->nodes[index];
    bool vertical = from.step.place.vertical;
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        enum move move = (enum move)MOVE_ORDERS[rules->arrangement.orders[vertical]][i];
        struct loose_pose to = from.step.place;
        if (!rules->moves[vertical][move].is_allowed || !try_move(rules, search->maze, &to, move))
            continue;
        int cost = from.cost + rules->moves[vertical][move].cost;
        push(search, (struct node){{to, letter_of(move, vertical)}, index, from.length + 1, cost});
    }
}

/* Searches until a pose arrives, and returns the solution's count at that moment. */
static int run_search(struct search *search) {
    const struct rules *rules = search->rules;
    int popped = 0, level = 0, level_size = search->end, done_in_level = 0;
    while (search->first < search->end && search->arrival < 0) {
        int waiting = search->end - search->first;
        if (done_in_level >= (rules->counter == PER_LIVE_LEVEL ? waiting : level_size)) {
            level++;
            level_size = waiting;
            done_in_level = 0;
        }
        done_in_level++;
        popped++;
        int index = search->waiting[rules->uses_stack ? --search->end : search->first++];
        struct loose_pose place = search->nodes[index].step.place;
        if (rules->arrangement.marks_on_pop && !mark(search, place)) continue;
        if (has_arrived(rules, search->maze, place))
            search->arrival = index;
        else
            push_moves(search, index);
    }
    if (search->arrival < 0) return 0;
    if (rules->counter == PER_ROUTE) return search->nodes[search->arrival].cost;
    return (rules->counter == PER_POSE ? popped - 1 : level) + rules->arrangement.arrives_on_push;
}

struct prediction predict(struct search *search, const struct rules *rules,
                          const snakemaze_maze *maze) {
    search->rules = rules;
    search->maze = maze;
    search->stamp++;
    search->node_count = search->first = search->end = 0;
    search->arrival = -1;
    push_starts(search);
    int count = run_search(search) + rules->count_offset;
    if (search->arrival < 0) return (struct prediction){-1, -1};
    if (rules->width == SIGNED_BYTE) count = (count + 128) % 256 - 128;
    if (rules->width == UNSIGNED_BYTE) count %= 256;
    return (struct prediction){count, search->nodes[search->arrival].length};
}

struct step step_of_route(const struct search *search, int index) {
    const struct node *node = &search->nodes[search->arrival];
    while (node->length > index) node = &search->nodes[node->parent];
    return node->step;
}
