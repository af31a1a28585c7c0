#include "diagnose/watch/faults/faults.h"

struct replayer {
    const struct recording *recording;
    const struct log *log;
    struct replay replay;
    int *step_of; /* by item: the index of its step, or -1 */
};

static void add_step(struct replayer *r, struct replay_step step) {
    APPEND(r->replay.steps, r->replay.count, step);
}

/* Of the first `count` items, those that are poses and come of poses. */
static void add_items(struct replayer *r, int count) {
    const struct item *items = r->log->items;
    for (const struct item *item = items; item < items + count; item++) {
        int parent = item->parent ? r->step_of[item->parent - items] : -1;
        if (!item->is_pose || (item->parent && parent < 0)) continue;
        r->step_of[item - items] = (int)r->replay.count;
        if (item->parent)
            add_step(r, (struct replay_step){REACHES, item->pose, parent,
                                             line_of(origin_of(r->recording, item, NULL))});
        else
            add_step(r, (struct replay_step){SETS_OUT, item->pose, -1});
    }
}

/* A last step that leaves the snake at an item, or else where it is. */
static void end_at(struct replayer *r, const struct item *item, enum step_kind kind, int line) {
    if (r->replay.count == 0) return;
    int index = item ? r->step_of[item - r->log->items] : -1;
    struct replay_step step = r->replay.steps[index < 0 ? r->replay.count - 1 : (size_t)index];
    add_step(r, (struct replay_step){kind, step.pose, step.parent, line});
}

static bool points_to(const struct finding *finding, int line) {
    for (size_t i = 0; i < MOST_LINES; i++)
        if (finding->lines[i] == line) return true;
    return false;
}

/* How many items of an endless run are worth showing: those until it first repeats itself. */
static int endless_length(const struct log *log, const struct finding *finding) {
    enum { MOST_SHOWN = 200 };
    bool has_repeats = finding && finding->sight.times > 0;
    int count = 0, times = 0;
    while (count < log->item_count && count < MOST_SHOWN && times < 2) {
        const struct item *item = &log->items[count++];
        if (has_repeats && item->went_on && holds(item, finding->sight.pose)) times++;
    }
    return count;
}

static void add_whole_run(struct replayer *r, const struct run *run,
                          const struct finding *finding) {
    const struct log *log = r->log;
    bool crashes = run->outcome.ending == CRASHED && !is_slow(run) && !log->is_cut;
    add_items(r, log->is_whole || crashes ? log->item_count : endless_length(log, finding));
    if (log->is_whole) {
        const struct record *answer = answering_record(log);
        int line = answer ? line_of(answer->site) : 0;
        const struct item *item = finding ? finding->sight.item : NULL;
        end_at(r, item ? item : log->last_taken, ANSWERS,
               !finding || points_to(finding, line) ? line : 0);
    } else if (crashes) {
        end_at(r, log->last_taken, STOPS_WITH_ERROR, run->outcome.line);
    } else {
        end_at(r, NULL, GOES_ON, 0);
    }
}

static bool is_about_illegal_step(const struct log *log, const struct finding *finding) {
    const struct edit *edit = &finding->edit;
    bool is_about_move = (edit->moves != 0 && edit->kind != WRONG_COST) ||
                         edit->kind == SLIDES_BACK || edit->kind == WRONG_READING;
    return is_about_move && !is_legal(log, finding->sight.item);
}

static void add_search(struct replayer *r, const struct run *run, const struct finding *finding) {
    const struct item *item = finding ? finding->sight.item : NULL;
    int index = item ? (int)(item - r->log->items) : -1;
    if (item && finding->example.highlight == SEEN_BEFORE_MOVE) {
        add_items(r, item->known_then);
        if (r->step_of[index] >= 0)
            add_step(r, (struct replay_step){LEAVES_OUT, finding->sight.pose, r->step_of[index]});
    } else if (item && finding->kind == BROKEN_SNAKE) {
        add_items(r, index + 1);
        end_at(r, item, BREAKS_SNAKE, finding->sight.line);
    } else if (item && finding->kind == WRONG_RULE && finding->edit.kind == WRONG_START) {
        add_items(r, 1);
    } else if (item && is_about_illegal_step(r->log, finding)) {
        add_items(r, index + 1);
        struct replay_step *steps = r->replay.steps;
        if (steps && r->step_of[index] >= 0) steps[r->step_of[index]].kind = REACHES_ILLEGALLY;
    } else {
        add_whole_run(r, run, finding);
    }
}

static void add_table(struct replayer *r, const struct finding *finding) {
    const struct sight *sight = finding ? &finding->sight : NULL;
    bool has_wrong_entry = sight && sight->table;
    if (r->log->is_whole || has_wrong_entry) r->replay.table = &r->log->table;
    if (!has_wrong_entry) return;
    bool is_left_out = finding->example.highlight == SEEN_BEFORE_MOVE;
    int line = is_left_out ? 0 : line_of(sight->item->added->site);
    add_step(r, (struct replay_step){STORES_WRONGLY, sight->pose, -1, line});
}

struct replay replay_log(const struct recording *recording, const struct log *log,
                         const struct run *run, const struct finding *finding) {
    enum pose_source source = recording->watched.source;
    if (source == NO_POSES || recording->watched.departure == SINGLE_CELLS)
        return (struct replay){0};
    struct replayer r = {
        recording, log, {source}, allocate((size_t)log->item_count + 1, sizeof *r.step_of)};
    for (int i = 0; i < log->item_count; i++) r.step_of[i] = -1;
    if (source == FROM_TABLE)
        add_table(&r, finding);
    else
        add_search(&r, run, finding);
    free(r.step_of);
    return r.replay;
}
