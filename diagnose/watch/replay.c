/* From one log to the steps of its replay, which ends where a finding's fault shows. */
#include "diagnose/watch/faults/blame.h"

enum { NO_STEP = -1 };

struct replayer {
    const struct recording *recording;
    const struct log *log;
    const struct finding *finding; /* or null */
    struct replay replay;
    int *steps_by_item; /* the index of each item's step, or NO_STEP */
};

static void add_step(struct replayer *replayer, struct replay_step step) {
    APPEND(replayer->replay.steps, replayer->replay.count, step);
}

/* `item` may be null. */
static int step_of(const struct replayer *replayer, const struct item *item) {
    return item ? replayer->steps_by_item[item - replayer->log->items] : NO_STEP;
}

/* Of the first `count` items, those that are poses and come of poses. */
static void add_items(struct replayer *replayer, int count) {
    for (int i = 0; i < count; i++) {
        const struct item *item = &replayer->log->items[i];
        int parent = step_of(replayer, item->parent);
        if (!item->is_pose || (item->parent && parent == NO_STEP)) continue;
        struct replay_step step = {.kind = SETS_OUT, .pose = item->pose, .parent = parent};
        if (item->parent) {
            step.kind = REACHES;
            step.line = origin_line(replayer->recording, item);
        }
        replayer->steps_by_item[i] = (int)replayer->replay.count;
        add_step(replayer, step);
    }
}

static void add_items_through(struct replayer *replayer, const struct item *last) {
    add_items(replayer, (int)(last - replayer->log->items) + 1);
}

/* A last step that leaves the snake at an item, or else where it is. */
static void end_at(struct replayer *replayer, const struct item *item, enum step_kind kind,
                   int line) {
    if (replayer->replay.count == 0) return;
    int index = step_of(replayer, item);
    if (index == NO_STEP) index = (int)replayer->replay.count - 1;
    struct replay_step step = replayer->replay.steps[index];
    step.kind = kind;
    step.line = line;
    add_step(replayer, step);
}

/* ---- To the end of the run ---- */

static bool points_to(const struct finding *finding, int line) {
    for (size_t i = 0; i < MOST_LINES; i++)
        if (finding->lines[i] == line) return true;
    return false;
}

static void replay_to_answer(struct replayer *replayer) {
    const struct log *log = replayer->log;
    const struct finding *finding = replayer->finding;
    const struct record *answer = answering_record(log);
    int line = answer ? line_of(answer->site) : 0;
    if (finding && !points_to(finding, line)) line = 0;
    const struct item *last =
        finding && finding->sight.item ? finding->sight.item : log->last_taken;
    add_items(replayer, log->item_count);
    end_at(replayer, last, ANSWERS, line);
}

/* How many items of an endless run are worth showing: those until it first repeats itself. */
static int endless_length(const struct log *log, const struct finding *finding) {
    enum { MOST_SHOWN = 200 };
    bool has_repeats = finding && finding->sight.repeat_count > 0;
    int count = 0;
    int visits = 0;
    while (count < log->item_count && count < MOST_SHOWN && visits < 2) {
        const struct item *item = &log->items[count++];
        if (has_repeats && item->is_accepted && holds(item, finding->sight.pose)) visits++;
    }
    return count;
}

static void replay_whole_run(struct replayer *replayer, const struct run *run) {
    const struct log *log = replayer->log;
    bool ends_in_crash = run->outcome.ending == CRASHED && !is_slow(run) && !log->is_cut;
    if (log->is_whole) {
        replay_to_answer(replayer);
    } else if (ends_in_crash) {
        add_items(replayer, log->item_count);
        end_at(replayer, log->last_taken, STOPS_WITH_ERROR, run->outcome.line);
    } else {
        add_items(replayer, endless_length(log, replayer->finding));
        end_at(replayer, NULL, GOES_ON, 0);
    }
}

/* ---- To the fault ---- */

static void replay_to_missed_move(struct replayer *replayer, const struct sight *sight) {
    add_items(replayer, sight->item->known_then);
    int from = step_of(replayer, sight->item);
    if (from == NO_STEP) return;
    add_step(replayer,
             (struct replay_step){.kind = LEAVES_OUT, .pose = sight->pose, .parent = from});
}

static void replay_to_illegal_step(struct replayer *replayer, const struct item *item) {
    add_items_through(replayer, item);
    struct replay_step *steps = replayer->replay.steps;
    int index = step_of(replayer, item);
    if (steps && index != NO_STEP) steps[index].kind = REACHES_ILLEGALLY;
}

/* As opposed to the start, the goal or the count. */
static bool is_about_steps(const struct edit *edit) {
    if (edit->kind == SLIDES_BACK || edit->kind == WRONG_READING) return true;
    return edit->moves != 0 && edit->kind != WRONG_COST;
}

static void replay_search(struct replayer *replayer, const struct run *run) {
    const struct finding *finding = replayer->finding;
    if (!finding || !finding->sight.item) {
        replay_whole_run(replayer, run);
        return;
    }
    const struct item *item = finding->sight.item;
    if (finding->example.highlight == SEEN_BEFORE_MOVE) {
        replay_to_missed_move(replayer, &finding->sight);
    } else if (finding->kind == BROKEN_SNAKE) {
        add_items_through(replayer, item);
        end_at(replayer, item, BREAKS_SNAKE, finding->sight.line);
    } else if (finding->kind == WRONG_RULE && finding->edit.kind == WRONG_START) {
        add_items(replayer, 1);
    } else if (is_about_steps(&finding->edit) && !is_legal(replayer->log, item)) {
        replay_to_illegal_step(replayer, item);
    } else {
        replay_whole_run(replayer, run);
    }
}

/* A table is shown as it was in the end. Its only step is to a wrong table entry. */
static void replay_table(struct replayer *replayer) {
    const struct finding *finding = replayer->finding;
    bool has_wrong_value = finding && finding->sight.table;
    if (replayer->log->is_whole || has_wrong_value) replayer->replay.table = &replayer->log->table;
    if (!has_wrong_value) return;
    bool is_left_out = finding->example.highlight == SEEN_BEFORE_MOVE;
    int line = is_left_out ? 0 : line_of(finding->sight.item->added->site);
    add_step(replayer, (struct replay_step){.kind = STORES_WRONGLY,
                                            .pose = finding->sight.pose,
                                            .parent = NO_STEP,
                                            .line = line});
}

struct replay replay_log(const struct recording *recording, const struct log *log,
                         const struct run *run, const struct finding *finding) {
    enum pose_source source = recording->watched.source;
    if (source == NO_POSES || recording->watched.departure == SINGLE_CELLS)
        return (struct replay){0};
    int *steps_by_item = allocate((size_t)log->item_count + 1, sizeof *steps_by_item);
    for (int i = 0; i < log->item_count; i++) steps_by_item[i] = NO_STEP;
    struct replayer replayer = {.recording = recording,
                                .log = log,
                                .finding = finding,
                                .replay = {.source = source},
                                .steps_by_item = steps_by_item};
    if (source == FROM_TABLE)
        replay_table(&replayer);
    else
        replay_search(&replayer, run);
    free(steps_by_item);
    return replayer.replay;
}
