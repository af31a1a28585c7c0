/* The lines to blame for an item. */
#include "diagnose/watch/faults/faults.h"

/* The same value, or the same with a count and perhaps more before or after it. */
static bool is_part_of(const struct value *part, const struct value *whole, unsigned counts) {
    size_t size = (size_t)part->count * sizeof *part->fields;
    int extra = whole->count - part->count;
    if (extra <= 0 || part->count == 0) return is_same_value(part, whole);
    bool counts_after = counts >> part->count, counts_before = counts & ((1U << extra) - 1);
    return (counts_after && memcmp(part->fields, whole->fields, size) == 0) ||
           (counts_before && memcmp(part->fields, whole->fields + extra, size) == 0);
}

/* The first time in its parent's turn that the value was added to anything, if only one line did.
 */
static const struct record *first_mention(const struct recording *recording,
                                          const struct item *item) {
    const struct record *first = item->added;
    for (const struct record *record = item->parent->taken; record < item->added; record++) {
        const struct site *site = record->site;
        if (site->kind != ADDS || site->subject == recording->queue ||
            !is_part_of(&record->value, &item->value, recording->counts))
            continue;
        if (first == item->added) first = record;
        if (first->site != site && first->site->subject == site->subject) return item->added;
    }
    return first;
}

/* The latest call of the function that a record is in, since `since`; or null. */
static const struct record *caller_of(const struct record *record, const struct record *since) {
    const struct statement *function = enclosing(record->site->statement, DEFINITION);
    while (function && --record > since)
        if (record->site->kind == CALLS && record->site->subject == function->name) return record;
    return NULL;
}

const struct site *origin_of(const struct recording *recording, const struct item *item,
                             int chain[MOST_LINES]) {
    bool is_queued = recording->trail == FROM_QUEUE && item->parent;
    const struct record *record = is_queued ? first_mention(recording, item) : item->added;
    const struct site *telling = record->site;
    /* Of a helper's line and its caller's, the one that is not shared by every move. */
    bool is_shared = record == item->added || !guard_of(record->site->statement);
    for (size_t i = 0; record && i < MOST_LINES; i++) {
        if (chain) chain[i] = line_of(record->site);
        if (is_shared && i == 1) telling = record->site;
        record = is_queued ? caller_of(record, item->parent->taken) : NULL;
    }
    return telling;
}

static bool is_visited_set(const struct sites *sites, const struct token *name) {
    const struct token *container = container_of(&sites->outline, name);
    FOR_EACH_SITE(sites, site) {
        bool is_mark = site->kind == MARKS || site->kind == STORES;
        if (is_mark && container_of(&sites->outline, site->subject) == container)
            return !is_grid(&sites->outline, name);
    }
    return false;
}

/* It looks something up or calls something, other than to see whether a pose was visited. */
static bool may_test_walls(const struct sites *sites, const struct statement *test) {
    for (const struct token *token = test->header.first; token < test->header.end; token++) {
        bool is_method = is(token + 1, "(") && is(token - 1, ".") && !is(token - 2, "self this");
        bool is_asked = is(token + 1, "[ (") || is(token - 1, "in");
        if (is_name(token) && is_asked && !is_method && !is_visited_set(sites, token)) return true;
    }
    return false;
}

/* The line that sets a flag which a test reads, as in "if (can_turn)", from the grid; or 0. Of
 * several flags none is singled out, and the line is the test's own. */
static int line_of_flag(const struct outline *outline, const struct statement *test) {
    const struct token *flag = NULL;
    FOR_EACH_EXPRESSION(outline, each) {
        if (!is(each->mark, "=") || each->mark > test->header.first ||
            !mentions(each->whole, "&& and || or"))
            continue;
        for (const struct token *token = test->header.first; token < test->header.end; token++) {
            if (!is_same_token(token, each->mark - 1) || is(token + 1, "( [")) continue;
            if (flag && !is_same_token(flag, token)) return test->header.first->line;
            flag = each->mark - 1;
        }
    }
    return flag ? flag->line : 0;
}

static bool is_goal_test(const struct sites *sites, const struct statement *test) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == TESTS_GOAL && site->statement == test && !mentions(test->header, "["))
            return true;
    }
    return false;
}

/* The nearest test before the statement, in its own block, that leaves on account of walls. */
static const struct statement *earlier_exit(const struct sites *sites,
                                            const struct statement *statement) {
    const struct statement *found = NULL;
    FOR_EACH_STATEMENT(&sites->outline, each) {
        bool is_before =
            each->parent == statement->parent && each < statement && each->kind == CONDITIONAL;
        if (is_before && mentions(each->whole, "continue return") && !is_goal_test(sites, each) &&
            may_test_walls(sites, each))
            found = each;
    }
    return found;
}

int wall_test_line(const struct recording *recording, const struct item *item) {
    const struct sites *sites = recording->sites;
    const struct statement *statement = origin_of(recording, item, NULL)->statement;
    for (const struct statement *test = statement; (test = guard_of(test));) {
        int line = may_test_walls(sites, test) ? test->header.first->line
                                               : line_of_flag(&sites->outline, test);
        if (line) return line;
    }
    for (; statement && statement->kind != LOOP && statement->kind != DEFINITION;
         statement = statement->parent) {
        const struct statement *exit = earlier_exit(sites, statement);
        if (exit) return exit->header.first->line;
    }
    return 0;
}

int blame_origin(struct finding *fault, const struct recording *recording,
                 const struct item *item) {
    const struct site *site = origin_of(recording, item, NULL);
    add_line(fault, wall_test_line(recording, item));
    add_line(fault, line_of(site));
    return line_of(site);
}

void blame_return(struct finding *fault, const struct log *log) {
    const struct record *record = answering_record(log);
    fault->sight.line = record ? line_of(record->site) : 0;
    add_line(fault, fault->sight.line);
}

void blame_idle_offer(struct finding *fault, const struct recording *recording) {
    const struct solution *solution = recording->sites->outline.solution;
    bool *is_origin = allocate((size_t)solution->tokens.end->line + 1, sizeof *is_origin);
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        int chain[MOST_LINES] = {0};
        origin_of(recording, item, chain);
        for (size_t i = 0; i < MOST_LINES; i++) is_origin[chain[i]] = true;
    }
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        const struct site *site = record->site;
        bool is_offer =
            site->kind == CALLS || (site->kind == ADDS && site->subject != recording->queue);
        if (is_offer && !is_origin[line_of(site)] && is_repeated(recording->sites, site->statement))
            add_line(fault, line_of(site));
    }
    free(is_origin);
}

void blame_marks(struct finding *fault, const struct recording *recording) {
    FOR_EACH_SITE(recording->sites, site) {
        bool is_mark = site->kind == MARKS || site->kind == STORES;
        if (is_mark && is_repeated(recording->sites, site->statement))
            add_line(fault, line_of(site));
    }
}

bool is_grid(const struct outline *outline, const struct token *name) {
    const struct token *grid = grid_of(outline);
    return grid && container_of(outline, name) == container_of(outline, grid);
}

const struct token *grid_of(const struct outline *outline) {
    FOR_EACH_STATEMENT(outline, each) {
        struct parameters parameters = {0};
        if (is_entry(outline, each)) parameters = parameters_of(outline, each);
        for (size_t i = 0; i < parameters.count; i++)
            if (!is(parameters.at[i].first, "self")) return parameters.at[i].first;
    }
    return NULL;
}
