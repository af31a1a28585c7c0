/* Faults that make many moves wrong at once, and so are told once in their place. */
#include "diagnose/watch/faults/faults.h"

struct finding *add_misreading(struct recording *recording, enum grid_reading reading,
                               const struct cases_seen *shown) {
    const struct outline *outline = &recording->sites->outline;
    struct finding *fault =
        add_wrong_rule(recording, (struct edit){WRONG_READING, .reading = reading}, shown);
    FOR_EACH_EXPRESSION(outline, each) {
        const struct token *name =
            each->kind == INDEX && each->first->kind == INDEX ? name_of(each) : NULL;
        bool is_cell = name && is_grid(outline, name) && !gives_size(outline, each);
        if (is_cell) add_line(fault, name->line);
    }
    return fault;
}

static bool ever_stops_at_goal(const struct recording *recording) {
    FOR_EACH_LOG(recording, log) {
        if (claims_route(&log->run) && log->last_taken &&
            holds(log->last_taken, goal_of(log->run.maze)))
            return true;
    }
    return false;
}

/* With rows and columns swapped, right moves are those of a snake that starts and ends vertical. */
bool find_wrong_start(struct recording *recording) {
    struct cases_seen cases = {0};
    FOR_EACH_LOG(recording, log) {
        if (log->item_count > 0 && log->items->is_pose && !is_legal(log, log->items))
            count_case(&cases, recording, log, log->items);
    }
    if (cases.count == 0) return false;
    recording->watched.departure = ILLEGAL_STEP;
    if (holds(cases.item, pose_at(0, 0, true)) && !ever_stops_at_goal(recording)) {
        add_misreading(recording, TRANSPOSED, &cases);
        return true;
    }
    enum start start = cases.item->pose.vertical ? STARTS_VERTICAL : STARTS_ONE_RIGHT;
    struct finding *fault =
        add_wrong_rule(recording, (struct edit){WRONG_START, .start = start}, &cases);
    draw_item(fault, cases.log, cases.item);
    if (cases.item->added != cases.item->taken) add_line(fault, line_of(cases.item->added->site));
    return true;
}

void find_single_cells(struct recording *recording) {
    struct cases_seen cases = {0};
    FOR_EACH_LOG(recording, log) {
        if (log->item_count > 1) count_case(&cases, recording, log, &log->items[1]);
    }
    struct finding *fault = add_fault(recording, NOT_POSES, &cases);
    fault->example.highlight = THE_RIGHT_ROUTE;
    fault->sight.line = line_of(origin_of(recording, cases.item, recording->watched.lines));
    add_line(fault, fault->sight.line);
    add_glimpse(&fault->sight, cases.log, cases.item);
    recording->watched.departure = SINGLE_CELLS;
}

/* ---- The visited set ---- */

static bool has_field(const struct item *item, int number) {
    for (int i = 0; i < item->value.count; i++)
        if (item->value.fields[i] == number) return true;
    return false;
}

/* With no second table, and no bit of a mark that could hold the orientation. */
static bool is_only_visited_set(const struct sites *sites, const struct site *mark) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind != MARKS && site->kind != STORES) continue;
        if (!is_same_token(site->subject, mark->subject) || mentions(site->value, "|= | +="))
            return false;
    }
    return true;
}

/* The one place that marks with a row and a column alone. */
static const struct site *find_mark_of_cells(const struct recording *recording) {
    const struct site *found = NULL;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        struct value key = record->key;
        if (key.count == 0) continue;
        if (key.count != 2) return NULL;
        bool is_of_item = false;
        FOR_EACH_ITEM(log, item)
        is_of_item |= has_field(item, key.fields[0]) && has_field(item, key.fields[1]);
        if (is_of_item && (!found || !enclosing(found->statement, LOOP))) found = record->site;
    }
    return found;
}

static struct loose_pose twin_of(struct loose_pose pose, bool is_by_head) {
    int shift = !is_by_head ? 0 : pose.vertical ? 1 : -1;
    return pose_at(pose.row + shift, pose.col - shift, !pose.vertical);
}

static bool goes_on_from(const struct log *log, struct loose_pose pose) {
    if (!is_inside(log->run.maze, pose.row, pose.col)) return false;
    const struct item *item = AT_POSE(log->places, pose).item;
    return item && item->went_on;
}

static bool find_key_of_cells(struct recording *recording) {
    const struct site *mark = find_mark_of_cells(recording);
    if (!mark || !is_only_visited_set(recording->sites, mark)) return false;
    struct cases_seen cases = {0};
    FOR_EACH_LOG(recording, log) FOR_EACH_POSE(log->run.maze, pose) {
        if (!goes_on_from(log, pose)) continue;
        struct loose_pose twin = twin_of(pose, recording->watched.is_by_head);
        if (goes_on_from(log, twin) && !is_same_pose(pose, (struct loose_pose){0}) &&
            !is_same_pose(twin, (struct loose_pose){0}))
            return false;
        count_case(&cases, recording, log, NULL);
    }
    struct finding *fault =
        add_wrong_rule(recording, (struct edit){WRONG_KEY, .key = TAIL_ALONE}, &cases);
    fault->sight.line = line_of(mark);
    add_line(fault, fault->sight.line);
    return true;
}

static bool is_key_of_item(const struct log *log, const struct value *key) {
    FOR_EACH_ITEM(log, item) {
        if (memcmp(item->value.fields, key->fields, (size_t)key->count * sizeof *key->fields) == 0)
            return true;
    }
    return false;
}

/* The first mark that a site makes for what is never queued, or null. `marks` counts them all. */
static const struct record *find_stray_mark(const struct log *log, const struct site *site,
                                            int *marks) {
    FOR_EACH_RECORD(log, record) {
        struct value key = record->key;
        if (record->site != site || key.count == 0 || !log->is_whole) continue;
        ++*marks;
        if (!is_key_of_item(log, &key)) return record;
    }
    return NULL;
}

static void report_mark(struct recording *recording, const struct site *mark,
                        const struct cases_seen *shown) {
    struct finding *fault = add_fault(recording, WRONG_MARK, shown);
    fault->sight.line = line_of(mark);
    add_line(fault, fault->sight.line);
}

/* One line marks other poses than it queues, where the rest show how keys are meant to be made. */
static bool find_slipped_mark(struct recording *recording) {
    enum { FEWEST_MARKS = 20 };
    struct cases_seen strays = {0};
    const struct site *culprit = NULL, *model = NULL;
    FOR_EACH_SITE(recording->sites, site) {
        struct cases_seen cases = {0};
        int marks = 0;
        FOR_EACH_LOG(recording, log) {
            if (find_stray_mark(log, site, &marks)) count_case(&cases, recording, log, NULL);
        }
        if (cases.count > 0 && culprit) return false;
        if (cases.count > 0) {
            culprit = site;
            strays = cases;
        } else if (marks >= FEWEST_MARKS && guard_of(site->statement)) {
            model = site;
        }
    }
    if (!culprit || !model || !is_same_token(culprit->subject, model->subject)) return false;
    report_mark(recording, culprit, &strays);
    return true;
}

/* The orientations of the poses that are queued in the same block as a mark of a cell, just before
 * or after it. */
static unsigned orientations_marked_by(const struct recording *recording, const struct site *mark) {
    unsigned orientations = 0;
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        if (!item->is_pose || item->added->site->statement->parent != mark->statement->parent)
            continue;
        size_t at = (size_t)(item->added - log->records);
        for (size_t i = at > 0 ? at - 1 : 0; i <= at + 1 && i < log->record_count; i++)
            if (log->records[i].site == mark && log->records[i].key.count == 2)
                orientations |= item->pose.vertical ? AS_VERTICAL : AS_HORIZONTAL;
    }
    return orientations;
}

/* With a table for each orientation, one line marks the table that all others keep for the other.
 */
static bool find_other_table(struct recording *recording) {
    const struct sites *sites = recording->sites;
    unsigned *marked = allocate(sites->count, sizeof *marked);
    FOR_EACH_SITE(sites, site) {
        if (site->kind == MARKS || site->kind == STORES)
            marked[site - sites->at] = orientations_marked_by(recording, site);
    }
    const struct site *culprit = NULL;
    FOR_EACH_SITE(sites, site) {
        unsigned own = marked[site - sites->at];
        int alike = 0, opposite = 0;
        FOR_EACH_SITE(sites, other) {
            unsigned theirs = marked[other - sites->at];
            if (other == site || !own || !theirs || !is_same_token(other->subject, site->subject))
                continue;
            *(theirs & own ? &alike : &opposite) += 1;
        }
        if (alike == 0 && opposite >= 2) culprit = site;
    }
    free(marked);
    if (culprit) report_mark(recording, culprit, NULL);
    return culprit;
}

bool find_wrong_marks(struct recording *recording) {
    if (recording->trail == FROM_TABLE) return false;
    bool is_found =
        find_key_of_cells(recording) || find_slipped_mark(recording) || find_other_table(recording);
    if (is_found && recording->watched.departure == NO_DEPARTURE)
        recording->watched.departure = MISSED_STEP;
    return is_found;
}
