/* From many sightings of a fault to one finding, with one maze to show it on. */
#include "diagnose/watch/faults/faults.h"

static bool has_legal_way(const struct log *log, const struct item *item) {
    while (item && is_legal(log, item)) item = item->parent;
    return !item;
}

void count_case(struct cases_seen *cases, const struct recording *recording, const struct log *log,
                const struct item *item) {
    const snakemaze_maze *maze = log->run.maze;
    int cost = 100 * side_of(maze) + wall_count(maze);
    if (!goal_is_free(maze)) cost += 150;
    if (log != recording->failing) cost += 1000;
    if (has_passed(&log->run)) cost += 2000;
    if (item && !has_legal_way(log, item->parent)) cost += 4000;
    cases->count++;
    if (!cases->log || cost < cases->cost)
        *cases = (struct cases_seen){cases->count, log, item, cost};
}

struct finding *add_fault(struct recording *recording, enum finding_kind kind,
                          const struct cases_seen *shown) {
    struct watched *watched = &recording->watched;
    struct finding *fault = &watched->faults[watched->fault_count];
    if (watched->fault_count < MAX_FINDINGS) watched->fault_count++;
    release_finding(fault);
    *fault =
        (struct finding){.kind = kind,
                         .example.run = shown && shown->log ? &shown->log->run : NULL,
                         .sight = {.source = watched->source, .maze_count = watched->maze_count}};
    return fault;
}

struct finding *add_wrong_rule(struct recording *recording, struct edit edit,
                               const struct cases_seen *shown) {
    struct finding *fault = add_fault(recording, WRONG_RULE, shown);
    fault->edit = edit;
    return fault;
}

bool has_fault(const struct recording *recording, enum finding_kind kind) {
    for (size_t i = 0; i < recording->watched.fault_count; i++)
        if (recording->watched.faults[i].kind == kind) return true;
    return false;
}

/* It is empty if some step was no move. To be freed. */
static char *route_to(const struct item *item) {
    size_t length = 0;
    for (const struct item *step = item; step->parent; step = step->parent) length++;
    char *route = allocate(length + 1, 1);
    for (; item->parent; item = item->parent) {
        bool are_poses = item->is_pose && item->parent->is_pose;
        enum move move = are_poses ? move_between(item->parent->pose, item->pose) : MOVE_COUNT;
        if (move == MOVE_COUNT) return route;
        route[--length] = letter_of(move, item->parent->pose.vertical);
    }
    if (!holds(item, (struct loose_pose){0})) route[0] = '\0';
    return route;
}

void blame_move(struct sight *sight, struct recording *recording, bool vertical, enum move move) {
    sight->blames_move[vertical][move] = true;
    recording->watched.is_right[vertical][move] = false;
}

void draw_item(struct finding *fault, const struct log *log, const struct item *item) {
    struct example *example = &fault->example;
    struct sight *sight = &fault->sight;
    sight->from = item->parent ? item->parent->pose : item->pose;
    sight->pose = item->pose;
    sight->item = item;
    sight->moves = item->depth;
    example->highlight = SEEN_POSE;
    example->route = route_to(item);
    example->move = strlen(example->route);
    example->landing = item->pose;
    example->pose =
        (snakemaze_pose){(size_t)item->pose.row, (size_t)item->pose.col, item->pose.vertical};
    bool is_about_entry =
        fault->kind == WRONG_ENTRY || fault->edit.moves != 0 || fault->edit.kind == WRONG_READING;
    if (sight->source == FROM_TABLE && is_about_entry) sight->table = &log->table;
}
