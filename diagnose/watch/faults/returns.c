/* Mistakes in when and what the entry returns. */
#include "diagnose/watch/faults/search.h"

/* ---- It gives up while items wait, as when `return -1` is indented into the loop ---- */

static bool has_taken_goal(const struct log *log) {
    FOR_EACH_ITEM(log, item) {
        if (item->taken && holds(item, goal_of(log->run.maze))) return true;
    }
    return false;
}

static bool gives_up_early(const struct log *log) {
    const struct run *run = &log->run;
    bool says_no_route = run->outcome.ending != ANSWERED || run->outcome.answer < 0;
    if (!log->is_whole || run->expected < 0 || !says_no_route) return false;
    bool is_mid_search = log->last_taken && waiting_count(log) > 0;
    return is_mid_search && !has_taken_goal(log) && answering_record(log);
}

/* Adds each `break` that leaves the loop which takes items. */
static void blame_breaks(struct finding *fault, const struct outline *outline,
                         const struct log *log) {
    const struct statement *loop = enclosing(log->last_taken->taken->site->statement, LOOP);
    if (!loop) return;
    FOR_EACH_STATEMENT(outline, each) {
        if (is(each->whole.first, "break") && enclosing(each, LOOP) == loop)
            add_line(fault, each->whole.first->line);
    }
}

void find_early_return(struct recording *recording) {
    if (recording->item_source != FROM_QUEUE || recording->has_second_queue) return;
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) {
        if (gives_up_early(log)) add_sighting(&seen, recording, log, NULL);
    }
    if (seen.count < FEWEST_SIGHTINGS) return;

    struct finding *fault = add_fault(recording, EARLY_RETURN, &seen);
    int taken = taken_count(seen.log);
    int waiting = waiting_count(seen.log);
    /* These fall short where items are alike, since it is not known which of those were taken. */
    if (taken + waiting == seen.log->item_count) {
        fault->sight.taken_count = taken;
        fault->sight.waiting_count = waiting;
    }
    blame_breaks(fault, &recording->sites->outline, seen.log);
    blame_return(fault, seen.log);
}

/* ---- It runs off the end of the function, with no `return -1` after the loop ---- */

static bool returns_nothing(const struct log *log) {
    if (!log->is_whole || answering_record(log)) return false;
    const char *answer = log->run.outcome.text;
    return is_among(answer, strlen(answer), "None undefined");
}

static const struct statement *entry_definition(const struct outline *outline) {
    FOR_EACH_STATEMENT(outline, each) {
        if (is_entry(outline, each) && each->body) return each;
    }
    return NULL;
}

static void find_no_return(struct recording *recording) {
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) {
        if (returns_nothing(log)) add_sighting(&seen, recording, log, NULL);
    }
    if (seen.count == 0) return;
    const struct statement *entry = entry_definition(&recording->sites->outline);
    if (entry) add_line(add_fault(recording, NO_RETURN, &seen), entry->whole.end[-1].line);
}

/* ---- With no route, it answers something other than -1: `return moves` after the loop ---- */

static bool ever_returns_minus_one(const struct recording *recording, const struct site *site) {
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (record->site == site && record->value.fields[0] == -1) return true;
    }
    return false;
}

static void find_no_route_answer(struct recording *recording) {
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) {
        const struct record *answer = answering_record(log);
        bool fails_with_no_route = log->run.expected < 0 && !has_passed(&log->run);
        if (!answer || !fails_with_no_route) continue;
        bool has_given_up = !claims_route(&log->run) || has_run_dry(recording, log);
        if (has_given_up && !ever_returns_minus_one(recording, answer->site))
            add_sighting(&seen, recording, log, NULL);
    }
    if (seen.count < FEWEST_SIGHTINGS) return;
    struct edit edit = {.kind = OWN_NO_ROUTE_ANSWER};
    blame_return(add_wrong_rule(recording, edit, &seen), seen.log);
}

void find_wrong_returns(struct recording *recording) {
    find_no_return(recording);
    if (!has_fault(recording, OVERFLOWS)) find_no_route_answer(recording);
}
