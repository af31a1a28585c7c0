/* What the records show of any code, whether or not its values can be read as poses. */
#include "diagnose/watch/faults/faults.h"

enum { FEWEST_TESTED_MAZES = 30 };

/* ---- Stores ---- */

/* Where a table is made: the first line that assigns to its name. */
static int line_that_makes(const struct outline *outline, const struct token *table) {
    FOR_EACH_EXPRESSION(outline, each) {
        const struct token *name = each->kind == INDEX ? NULL : name_of(each);
        if (name && is_same_token(name, table) && is_assigned(each)) return name->line;
    }
    return 0;
}

static bool is_other_path_to_row(const struct record *a, const struct record *b) {
    if (a->key.count != b->key.count || a->row != b->row) return false;
    /* Two names may be one table at different times, but hardly within one loop. */
    const struct statement *loop = enclosing(a->site->statement, LOOP);
    if (!is_same_token(a->site->subject, b->site->subject))
        return loop && loop == enclosing(b->site->statement, LOOP);
    return memcmp(a->key.fields, b->key.fields, (size_t)(a->key.count - 1) * sizeof(int)) != 0;
}

/* In Python, -1 is another path to the last row. */
static bool has_rows(const struct record *record) {
    const struct site *site = record->site;
    if (site->kind != STORES || record->row == 0 || site->expression->kind != INDEX) return false;
    for (int i = 0; i < record->key.count; i++)
        if (record->key.fields[i] < 0) return false;
    return record->key.count > 1 &&
           record->key.count == subscripts_in(site->expression) + subscripts_in(site->referent);
}

static const struct record *find_shared_row(const struct log *log) {
    enum { MOST_COMPARED = 200 };
    for (size_t i = 0; i < log->record_count && i < MOST_COMPARED; i++) {
        if (!has_rows(&log->records[i])) continue;
        FOR_EACH_RECORD(log, other) {
            if (has_rows(other) && is_other_path_to_row(&log->records[i], other)) return other;
        }
    }
    return NULL;
}

/* Right code may keep marks in the grid's higher bits. This makes a wall of a free cell, or the
 * reverse. */
static const struct record *find_changed_cell(const struct log *log, const struct token *grid) {
    FOR_EACH_RECORD(log, record) {
        if (record->site->kind != STORES || record->key.count != 2 || record->value.count != 1)
            continue;
        int row = record->key.fields[0], col = record->key.fields[1];
        if (grid && is_same_token(record->site->subject, grid) &&
            is_inside(log->run.maze, row, col) &&
            record->value.fields[0] == !is_wall(log->run.maze, row, col))
            return record;
    }
    return NULL;
}

static const struct record *find_overflow(const struct log *log) {
    FOR_EACH_RECORD(log, record) {
        if (record->site->kind == STORES && record->value.fields[0] == LOWEST_FIELD &&
            mentions(record->site->value, "+"))
            return record;
    }
    return NULL;
}

void find_wrong_stores(struct recording *recording) {
    const struct outline *outline = &recording->sites->outline;
    const struct token *grid = grid_of(outline);
    struct cases_seen shared = {0}, changed = {0}, overflows = {0};
    FOR_EACH_LOG(recording, log) {
        if (has_passed(&log->run)) continue;
        if (find_shared_row(log)) count_case(&shared, recording, log, NULL);
        if (find_changed_cell(log, grid)) count_case(&changed, recording, log, NULL);
        bool may_wrap = !outline->solution->language->traits->has_unbounded_integers &&
                        log->run.outcome.answer < -1;
        if (may_wrap && find_overflow(log)) count_case(&overflows, recording, log, NULL);
    }
    if (overflows.count > 0) {
        struct finding *fault = add_fault(recording, OVERFLOWS, &overflows);
        fault->sight.line = line_of(find_overflow(overflows.log)->site);
        add_line(fault, fault->sight.line);
    }
    if (shared.count > 0) {
        const struct site *site = find_shared_row(shared.log)->site;
        struct finding *fault = add_fault(recording, ONE_ROW_FOR_ALL, &shared);
        fault->sight.line = line_of(site);
        add_line(fault, line_that_makes(outline, site->subject));
        add_line(fault, fault->sight.line);
    }
    if (changed.count > 0) {
        const struct record *record = find_changed_cell(changed.log, grid);
        struct finding *fault = add_fault(recording, WRITES_GRID, &changed);
        fault->sight.pose = pose_at(record->key.fields[0], record->key.fields[1], false);
        fault->sight.value = record->value.fields[0];
        fault->sight.line = line_of(record->site);
        add_line(fault, fault->sight.line);
    }
}

/* ---- Exits ---- */

static bool has_taken_goal(const struct log *log) {
    FOR_EACH_ITEM(log, item) {
        if (item->taken && holds(item, goal_of(log->run.maze))) return true;
    }
    return false;
}

/* It says that there is no route, before it has looked. */
static bool gives_up_early(const struct recording *recording, const struct log *log) {
    const struct run *run = &log->run;
    if (recording->trail != FROM_QUEUE || recording->has_second_queue || !log->is_whole)
        return false;
    bool says_none = run->outcome.ending != ANSWERED || run->outcome.answer < 0;
    return run->expected >= 0 && says_none && log->last_taken && waiting_count(log) > 0 &&
           !has_taken_goal(log);
}

void find_early_return(struct recording *recording) {
    struct cases_seen cases = {0};
    FOR_EACH_LOG(recording, log) {
        if (gives_up_early(recording, log) && answering_record(log))
            count_case(&cases, recording, log, NULL);
    }
    if (cases.count < FEWEST_CASES) return;
    struct finding *fault = add_fault(recording, EARLY_RETURN, &cases);
    /* Of items that are alike, it is not known which were taken. */
    if (taken_count(cases.log) + waiting_count(cases.log) == cases.log->item_count) {
        fault->sight.passes = taken_count(cases.log);
        fault->sight.left = waiting_count(cases.log);
    }
    const struct statement *loop = enclosing(cases.log->last_taken->taken->site->statement, LOOP);
    FOR_EACH_STATEMENT(&recording->sites->outline, each) {
        bool leaves_loop = loop && is(each->whole.first, "break") && enclosing(each, LOOP) == loop;
        if (leaves_loop) add_line(fault, each->whole.first->line);
    }
    blame_return(fault, cases.log);
}

static bool returns_nothing(const struct log *log) {
    const char *text = log->run.outcome.text;
    return log->is_whole && !answering_record(log) &&
           is_among(text, strlen(text), "None undefined");
}

static void find_no_return(struct recording *recording) {
    const struct outline *outline = &recording->sites->outline;
    struct cases_seen cases = {0};
    FOR_EACH_LOG(recording, log) {
        if (returns_nothing(log)) count_case(&cases, recording, log, NULL);
    }
    FOR_EACH_STATEMENT(outline, entry) {
        if (cases.count == 0 || !is_entry(outline, entry) || !entry->body) continue;
        add_line(add_fault(recording, NO_RETURN, &cases), entry->whole.end[-1].line);
        return;
    }
}

static bool ever_returns_minus_one(const struct recording *recording, const struct site *site) {
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (record->site == site && record->value.fields[0] == -1) return true;
    }
    return false;
}

static void find_no_route_answer(struct recording *recording) {
    struct cases_seen cases = {0};
    FOR_EACH_LOG(recording, log) {
        const struct record *record = answering_record(log);
        if (!record || log->run.expected >= 0 || has_passed(&log->run)) continue;
        bool has_given_up = !claims_route(&log->run) || has_run_dry(recording, log);
        if (has_given_up && !ever_returns_minus_one(recording, record->site))
            count_case(&cases, recording, log, NULL);
    }
    if (cases.count < FEWEST_CASES) return;
    struct finding *fault = add_wrong_rule(recording, (struct edit){OWN_NO_ROUTE_ANSWER}, &cases);
    blame_return(fault, cases.log);
}

void find_wrong_returns(struct recording *recording) {
    find_no_return(recording);
    if (!has_fault(recording, OVERFLOWS)) find_no_route_answer(recording);
}

/* ---- Tests ---- */

static bool is_never_true(const struct recording *recording, const struct site *test) {
    int mazes = 0;
    /* It may be reached only once the way is known to be blocked. */
    bool is_tried_without_walls = false;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (record->site != test) continue;
        if (record->value.fields[0]) return false;
        mazes++;
        is_tried_without_walls |= wall_count(log->run.maze) == 0 && side_of(log->run.maze) > 3;
    }
    return mazes >= FEWEST_TESTED_MAZES && is_tried_without_walls;
}

int never_true_line(const struct recording *recording, enum site_kind kind) {
    FOR_EACH_SITE(recording->sites, site) {
        if (site->kind == kind && is_never_true(recording, site)) return line_of(site);
    }
    return 0;
}

void find_dead_tests(struct recording *recording) {
    struct watched *watched = &recording->watched;
    int line = never_true_line(recording, TESTS_MOVE);
    /* Where the moves were read, such a test matters only if one of them is missing. */
    for (struct finding *fault = watched->faults; fault < watched->faults + watched->fault_count;
         fault++) {
        if (fault->kind != WRONG_RULE || fault->edit.kind != NEVER_MOVES) continue;
        fault->sight.never_true_line = line;
        fault->sight.idle_line = line ? 0 : recording->idle_line;
        add_line(fault, line ? line : recording->idle_line);
        return;
    }
    bool is_ever_wrong = false;
    FOR_EACH_LOG(recording, log) is_ever_wrong |= log->is_whole && !has_passed(&log->run);
    if (!line || watched->source != NO_POSES || !is_ever_wrong ||
        has_fault(recording, EARLY_RETURN))
        return;
    struct finding *fault = add_fault(recording, NEVER_TRUE, NULL);
    fault->sight.line = line;
    add_line(fault, line);
}
