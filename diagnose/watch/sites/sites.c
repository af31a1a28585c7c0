#include "diagnose/watch/sites/sites.h"

void add_site(struct sites *sites, struct site site) {
    if (site.value.first >= site.value.end) return;
    if (!site.statement)
        site.statement = statement_at(&sites->outline.statements, site.value.first);
    if (site.statement) APPEND(sites->at, sites->count, site);
}

/* ---- Which containers are queues ---- */

struct uses {
    bool is_added_to, is_taken_from, is_looked_up, is_table;
};

static bool is_lookup(const struct outline *outline, const struct expression *use) {
    const struct expression *parent = use->parent;
    if (parent && is(parent->mark, "in not") && use != parent->first)
        return !is(parent->whole.first - 1, "for");
    if (!parent || parent->kind != MEMBER) return false;
    const struct statement *statement = statement_of(outline, use);
    bool is_tested = statement && holds_token(statement->header, use->mark);
    return is(parent->mark + 1, "contains containsKey has count find includes") ||
           (is_tested && is(parent->mark + 1, "add emplace insert"));
}

/* As a table or a heap is, and a queue is not. */
static bool is_indexed_freely(const struct outline *outline, const struct expression *use) {
    const struct expression *index = use->parent;
    if (!index || index->kind != INDEX || use != index->first || gives_size(outline, index))
        return false;
    const struct token *cursor = cursor_of(use->next);
    const struct expression *second = index->parent;
    bool is_row =
        second && second->kind == INDEX && index == second->first && second->mark[1].kind != NUMBER;
    return is_row || (cursor && !how_it_advances(outline, cursor));
}

static struct uses uses_of(const struct sites *sites, const struct token *container) {
    const struct outline *outline = &sites->outline;
    struct uses uses = {0};
    FOR_EACH_SITE(sites, site) {
        uses.is_added_to |= site->subject == container && site->kind == ADDS;
        uses.is_taken_from |= site->subject == container && is_taking(site);
    }
    FOR_EACH_EXPRESSION(outline, each) {
        const struct token *name = each->kind == INDEX ? NULL : name_of(each);
        if (!name || container_of(outline, name) != container) continue;
        uses.is_looked_up |= is_lookup(outline, each);
        uses.is_table |= is_indexed_freely(outline, each);
    }
    return uses;
}

/* Lists of moves that are only added to are kept too, since they show where a pose is made. */
static void keep_queues(struct sites *sites) {
    struct sites kept = {sites->outline};
    FOR_EACH_SITE(sites, each) {
        struct site site = *each;
        struct uses uses = uses_of(sites, site.subject);
        if (site.kind == ADDS && uses.is_looked_up && !uses.is_taken_from) site.kind = MARKS;
        if (site.kind == MARKS || (uses.is_added_to && !uses.is_table)) add_site(&kept, site);
    }
    free(sites->at);
    *sites = kept;
}

/* ---- Tables ---- */

static bool is_queue_store(const struct sites *sites, const struct expression *assignment) {
    FOR_EACH_SITE(sites, site) {
        bool is_adding = site->kind == ADDS || site->kind == ADDS_PIECE;
        if (is_adding && site->value.end == assignment->whole.end) return true;
    }
    return false;
}

/* The probe evaluates a target's subscripts a second time. */
static bool has_effects(struct span span) {
    for (const struct token *token = span.first; token < span.end; token++)
        if (is(token, "++ -- = := :") || (is(token, "(") && token[-1].kind == WORD)) return true;
    return false;
}

/* With one subscript, it is a key; or else a row, which is of no interest. */
static bool is_key(const struct expression *entry, const struct expression *value) {
    bool is_row =
        !value || value->kind == LIST || mentions(value->whole, "new Array malloc calloc * for");
    return entry->kind == INDEX && entry->mark[1].kind != NUMBER && !is_row;
}

static void find_table_store(struct sites *sites, const struct expression *target) {
    const struct outline *outline = &sites->outline;
    if (!is_assigned(target) || has_effects(target->whole)) return;
    const struct expression *assignment = target->parent;
    if (assignment->kind != ASSIGNMENT) assignment = assignment->parent;
    const struct expression *referent = referent_of(outline, base_of(target));
    const struct token *table = name_of(referent ? referent : base_of(target));
    int subscripts = subscripts_in(referent) + subscripts_in(target);
    bool is_entry = subscripts > 1 || (!referent && is_key(target, assignment->first->next));
    if (!table || !is_entry || gives_size(outline, target) || is_queue_store(sites, assignment) ||
        (referent && has_effects(referent->whole)))
        return;
    /* Each member of an entry counts as a table. */
    add_site(sites, (struct site){STORES, ONE_VALUE, assignment->whole,
                                  target->kind == MEMBER ? name_of(target) : table,
                                  .expression = target, .referent = referent});
}

/* ---- Calls ---- */

static bool is_call_within(const struct outline *outline, const struct expression *call,
                           const struct statement *function) {
    return holds_token(function->whole, call->mark) && callee_of(outline, call) == function;
}

static bool is_recursive(const struct outline *outline, const struct statement *function) {
    FOR_EACH_EXPRESSION(outline, each) {
        if (is_call_within(outline, each, function)) return true;
    }
    return false;
}

static bool is_handed_on(const struct outline *outline, const struct statement *function,
                         const struct token *parameter) {
    FOR_EACH_EXPRESSION(outline, call) {
        if (!is_call_within(outline, call, function)) continue;
        const struct expression *part = call->first;
        while (part && !(part->kind == ATOM && is_same_token(part->mark, parameter)))
            part = part->next;
        if (!part) return false;
    }
    return true;
}

struct parameters changing_parameters(const struct outline *outline,
                                      const struct statement *function) {
    struct parameters all = parameters_of(outline, function), changing = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!is(all.at[i].first, "self") && !is_handed_on(outline, function, all.at[i].first))
            changing.at[changing.count++] = all.at[i];
    return changing;
}

static void find_recursions(struct sites *sites) {
    const struct outline *outline = &sites->outline;
    FOR_EACH_STATEMENT(outline, each) {
        if (each->kind != DEFINITION || !each->name || !each->body || !is(each->body, "{"))
            continue;
        if (is_recursive(outline, each) && changing_parameters(outline, each).count > 0)
            add_site(sites, (struct site){
                                ENTERS, ONE_VALUE, {each->name, each->name + 1}, each->name, each});
    }
}

static void find_calls_of(struct sites *sites, const struct statement *function) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == CALLS && site->subject == function->name) return;
    }
    FOR_EACH_EXPRESSION(&sites->outline, call) {
        if (callee_of(&sites->outline, call) == function)
            add_site(sites, (struct site){CALLS, ONE_VALUE, call->whole, function->name,
                                          .expression = call});
    }
}

/* The list grows as it is gone through, so that a helper's helper is found too. */
static void find_calls(struct sites *sites) {
    for (size_t i = 0; i < sites->count; i++) {
        enum site_kind kind = sites->at[i].kind;
        const struct statement *function = enclosing(sites->at[i].statement, DEFINITION);
        bool is_moving = kind == ADDS || kind == ENTERS || kind == CALLS || kind == STORES;
        if (function && function->name && is_moving) find_calls_of(sites, function);
    }
}

/* ---- Tests and returns ---- */

bool is_repeated(const struct sites *sites, const struct statement *statement) {
    const struct statement *function = enclosing(statement, DEFINITION);
    return enclosing(statement, LOOP) || (function && !is_entry(&sites->outline, function));
}

/* "vertical and free(...)" is never true if the snake never turns, which is no fault of that test.
 * So such operands are left out from its start; if one comes later, nothing is left. */
static struct span without_orientation(struct span condition) {
    if (find_in(condition, "|| or") < condition.end) return condition;
    for (const struct token *first = condition.first, *end = NULL; first < condition.end;
         first = end + 1) {
        end = find_in((struct span){first, condition.end}, "&& and");
        if (mentions((struct span){first, end}, "[ ( in < <= > >=")) continue;
        if (first > condition.first) return (struct span){0};
        condition.first = end + 1;
    }
    return condition;
}

static void add_test(struct sites *sites, enum site_kind kind, const struct statement *test) {
    FOR_EACH_SITE(sites, site) {
        if (site->statement == test && (site->kind == TESTS_MOVE || site->kind == TESTS_GOAL))
            return;
    }
    bool declares = find_in(test->header, "; = := instanceof") < test->header.end;
    /* Guards against odd input run once, and are never true in right code either. */
    struct span condition = kind == TESTS_MOVE ? without_orientation(test->header) : test->header;
    if (!declares && is_repeated(sites, test))
        add_site(sites, (struct site){kind, ONE_VALUE, condition, NULL, test});
}

static void find_move_tests(struct sites *sites) {
    for (size_t i = 0, count = sites->count; i < count; i++) {
        enum site_kind kind = sites->at[i].kind;
        if (kind != ADDS && kind != CALLS && kind != STORES) continue;
        for (const struct statement *test = sites->at[i].statement; (test = guard_of(test));)
            if (mentions(test->header, "[ ( in")) add_test(sites, TESTS_MOVE, test);
    }
}

/* The entry, or a function that it leaves its loop to. */
static bool may_answer(const struct sites *sites, const struct statement *function) {
    if (is_entry(&sites->outline, function)) return true;
    FOR_EACH_SITE(sites, site) {
        if (is_taking(site) && function_of(site->statement) == function &&
            enclosing(site->statement, LOOP))
            return mentions(function->whole, "while");
    }
    return false;
}

static bool has_site(const struct sites *sites, enum site_kind kind, const struct token *subject) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == kind && site->subject == subject) return true;
    }
    return false;
}

static void find_exit(struct sites *sites, const struct statement *exit) {
    const struct statement *function = function_of(exit), *test = guard_of(exit);
    struct span value = {exit->whole.first + 1, find_in(exit->whole, ";")};
    if (!function || !function->name) return;
    bool answers = may_answer(sites, function);
    if (answers && is(exit->whole.first, "return") && !is(value.first, "{"))
        add_site(sites, (struct site){RETURNS, ONE_VALUE, value, function->name});
    bool gives_up =
        is(value.first, "- false False") || mentions(value, "inf INF Infinity MAX_VALUE INT_MAX");
    bool is_searching = answers || has_site(sites, ENTERS, function->name);
    if (test && is_searching && !gives_up && mentions(test->header, "== === equals"))
        add_test(sites, TESTS_GOAL, test);
}

static void find_index(struct sites *sites, const struct expression *index) {
    const struct expression *subscript = index->first->next;
    if (subscript && !subscript->next && subscript->kind != OPAQUE && subscript->kind != LIST &&
        name_of(index) && !has_effects(index->first->whole) && !gives_size(&sites->outline, index))
        add_site(sites, (struct site){INDEXES, ONE_VALUE, subscript->whole, .expression = index});
}

struct sites find_sites(const struct solution *solution, int crash_line) {
    struct sites sites = {outline_of(solution)};
    find_queue_sites(&sites);
    find_array_sites(&sites);
    keep_queues(&sites);
    FOR_EACH_EXPRESSION(&sites.outline, each) find_table_store(&sites, each);
    find_recursions(&sites);
    find_calls(&sites);
    FOR_EACH_STATEMENT(&sites.outline, each) {
        if (is(each->whole.first, "return break")) find_exit(&sites, each);
    }
    find_move_tests(&sites);
    FOR_EACH_EXPRESSION(&sites.outline, each) {
        const struct statement *statement =
            each->kind == INDEX ? statement_of(&sites.outline, each) : NULL;
        if (!statement) continue;
        /* Runtimes differ in which of a statement's lines they give. */
        bool has_header = statement->header.first < statement->header.end;
        struct span own = has_header ? statement->header : statement->whole;
        if (own.first->line <= crash_line && crash_line <= own.end[-1].line)
            find_index(&sites, each);
    }
    return sites;
}

void release_sites(struct sites *sites) {
    release_outline(&sites->outline);
    free(sites->at);
}
