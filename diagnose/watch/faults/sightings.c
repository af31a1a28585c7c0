#include "diagnose/watch/faults/sightings.h"

static bool came_legally(const struct log *log, const struct item *item) {
    for (; item; item = item->parent)
        if (!is_legal(log, item)) return false;
    return true;
}

/* How poor an example a sighting makes. The best is on the report's own maze, or a small one. */
static int obscurity_of(const struct recording *recording, const struct log *log,
                        const struct item *item) {
    enum {
        PER_ROW = 100,
        WALLED_GOAL = 150,
        OTHER_MAZE = 1000,
        RIGHT_ANSWER = 2000,
        EARLIER_ILLEGAL_STEP = 4000
    };
    const snakemaze_maze *maze = log->run.maze;
    int obscurity = PER_ROW * side_of(maze) + wall_count(maze);
    if (!goal_is_free(maze)) obscurity += WALLED_GOAL;
    if (log != recording->failing) obscurity += OTHER_MAZE;
    if (has_passed(&log->run)) obscurity += RIGHT_ANSWER;
    if (item && !came_legally(log, item->parent)) obscurity += EARLIER_ILLEGAL_STEP;
    return obscurity;
}

void add_sighting(struct sightings *sightings, const struct recording *recording,
                  const struct log *log, const struct item *item) {
    int obscurity = obscurity_of(recording, log, item);
    if (sightings->count == 0 || obscurity < sightings->obscurity) {
        sightings->log = log;
        sightings->item = item;
        sightings->obscurity = obscurity;
    }
    sightings->count++;
}

struct finding *add_fault(struct recording *recording, enum finding_kind kind,
                          const struct sightings *shown) {
    struct watched *watched = &recording->watched;
    struct finding *fault = &watched->faults[watched->fault_count];
    if (watched->fault_count < MAX_FINDINGS) watched->fault_count++;
    release_finding(fault); /* the spare one may have been used before */
    *fault = (struct finding){
        .kind = kind, .sight = {.source = watched->source, .maze_count = watched->maze_count}};
    if (shown && shown->log) fault->example.run = &shown->log->run;
    return fault;
}

struct finding *add_wrong_rule(struct recording *recording, struct edit edit,
                               const struct sightings *shown) {
    struct finding *fault = add_fault(recording, WRONG_RULE, shown);
    fault->edit = edit;
    return fault;
}

bool has_fault(const struct recording *recording, enum finding_kind kind) {
    for (size_t i = 0; i < recording->watched.fault_count; i++)
        if (recording->watched.faults[i].kind == kind) return true;
    return false;
}

/* It is empty if some step was no move, or the first item is not the start. To be freed. */
static char *route_to(const struct item *item) {
    size_t length = 0;
    for (const struct item *step = item; step->parent; step = step->parent) length++;
    char *route = allocate(length + 1, 1);
    /* It is filled from the end, so it reads as empty until the first letter is written. */
    for (; item->parent; item = item->parent) {
        if (!item->is_pose || !item->parent->is_pose) return route;
        enum move move = move_between(item->parent->pose, item->pose);
        if (move == MOVE_COUNT) return route;
        route[--length] = letter_of(move, item->parent->pose.vertical);
    }
    if (!holds(item, START_POSE)) route[0] = '\0';
    return route;
}

void draw_item(struct finding *fault, const struct log *log, const struct item *item) {
    struct example *example = &fault->example;
    example->highlight = SEEN_POSE;
    example->route = route_to(item);
    example->move = strlen(example->route);
    example->landing = item->pose;
    example->pose = as_library_pose(item->pose);

    struct sight *sight = &fault->sight;
    sight->from = item->parent ? item->parent->pose : item->pose;
    sight->pose = item->pose;
    sight->item = item;
    sight->moves = item->depth;
    bool shows_in_table = fault->kind == WRONG_TABLE_ENTRY || fault->edit.moves != 0 ||
                          fault->edit.kind == WRONG_READING;
    if (sight->source == FROM_TABLE && shows_in_table) sight->table = &log->table;
}
