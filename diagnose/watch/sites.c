#include "diagnose/watch/sites.h"

static const char ADDING[] =
    "append appendleft add addLast addFirst offer offerLast offerFirst push "
    "push_back push_front unshift enqueue put put_nowait insert emplace "
    "emplace_back emplace_front extend";
static const char TAKING[] = "pop popleft poll pollFirst pollLast remove removeFirst removeLast "
                             "shift dequeue get get_nowait take";
static const char PEEKING[] = "front back top peek peekFirst getFirst element";

struct finder {
    const struct solution *solution;
    struct statements statements;
    struct sites sites;
};

static struct span inside(const struct token *bracket) {
    return (struct span){bracket + 1, bracket->partner};
}

/* The last name of an operand, such as the "buckets" of this.buckets[k]. */
static const struct token *name_before(const struct token *end) {
    while (is(end - 1, "]") && end[-1].partner) end = end[-1].partner;
    return end - 1;
}

static int guard_of(const struct statement *statement) {
    for (; statement && statement->kind != DEFINITION; statement = statement->parent) {
        bool has_condition = statement->header.first < statement->header.end;
        if (statement->kind == CONDITIONAL || statement->kind == BRANCH)
            return has_condition ? statement->whole.first->line : 0;
    }
    return 0;
}

static void add_site(struct finder *f, enum site_kind kind, const struct token *token,
                     const struct token *subject, struct span value, enum site_form form) {
    const struct statement *statement = statement_at(&f->statements, token);
    const struct statement *function = enclosing(statement, DEFINITION);
    if (value.first >= value.end || subject->kind != WORD) return;
    APPEND(f->sites.at, f->sites.count,
           (struct site){kind, token, subject, function ? function->name : NULL,
                         guard_of(statement), value, form});
}

static void find_added_arguments(struct finder *f, const struct token *method,
                                 const struct token *subject) {
    const struct language *language = f->solution->language;
    struct span rest = inside(method + 1);
    bool is_emplace = is(method, "emplace emplace_back emplace_front");
    if (is_emplace || is(method, "extend")) {
        add_site(f, ADDS, method, subject, rest, is_emplace ? ARGUMENTS : EACH_VALUE);
        return;
    }
    /* JavaScript's push takes several. Where others take two, only one is the item. */
    for (const struct token *comma = NULL; rest.first < rest.end; rest.first = comma + 1) {
        comma = find_in(rest, ",");
        bool is_first = rest.first == method + 2, is_only = is_first && comma + 1 >= rest.end;
        bool is_item = is_only || is(method, "push unshift") ||
                       (is(method, "enqueue") && is_first) ||
                       (language->is_indented && is(method, "insert heappush") && !is_first);
        bool is_spread = is(rest.first, "...");
        if (is_item)
            add_site(f, ADDS, method, subject, (struct span){rest.first + is_spread, comma},
                     is_spread ? EACH_VALUE : ONE_VALUE);
    }
}

static void find_in_call(struct finder *f, const struct token *method) {
    const struct token *closer = method[1].partner;
    struct span call = {start_of_operand(closer), closer + 1};
    bool is_heaps = is(method, "heappush heappop"),
         has_type = f->solution->language->probe.needs_types;
    if (!is_heaps && !is(method - 1, ". ->")) return;
    const struct token *subject =
        name_before(is_heaps ? find_in(inside(method + 1), ",") : method - 1);
    if (is(method, "heappush") ||
        (is(method, ADDING) && !(has_type && is(method, "insert add append put"))))
        find_added_arguments(f, method, subject);
    else if (is(method, PEEKING) && closer == method + 2)
        add_site(f, PEEKS, method, subject, call, ONE_VALUE);
    else if (is(method, "heappop") ||
             (is(method, TAKING) && !has_type)) /* C++'s pop gives nothing */
        add_site(f, TAKES, method, subject, call, ONE_VALUE);
}

/* An array as a queue: q[head], q[head++], and q[tail++] = item. */
static void find_in_subscript(struct finder *f, const struct token *name) {
    const struct token *closer = name[1].partner;
    const struct token *index = name + 2 + is(name + 2, "++");
    bool moves_on = closer == name + 4 && (index > name + 2 || is(index + 1, "++"));
    if (!(is_name(index) || is(index, "0")) || (closer != name + 3 && !moves_on)) return;
    const struct token *end = statement_at(&f->statements, name)->whole.end;
    if (!is(closer + 1, "="))
        add_site(f, PEEKS, name, name, (struct span){start_of_operand(closer), closer + 1},
                 ONE_VALUE);
    else if (moves_on)
        add_site(f, ADDS, name, name,
                 (struct span){closer + 2, find_in((struct span){closer + 2, end}, "; ,")},
                 ONE_VALUE);
}

static void find_in_statement(struct finder *f, const struct statement *statement) {
    struct span whole = statement->whole, header = statement->header;
    const struct token *end = whole.end - is(whole.end - 1, ";");
    if (is(whole.first, "yield") && !is(whole.first + 1, "from *"))
        add_site(f, ADDS, whole.first, whole.first, (struct span){whole.first + 1, end}, ONE_VALUE);
    if (is(whole.first + 1, "+=") && is(whole.first + 2, "[ (") &&
        (is(end - 1, ",") || is(whole.first + 2, "[")))
        add_site(f, ADDS, whole.first, whole.first, (struct span){whole.first + 2, end},
                 EACH_VALUE);
    if (statement->kind != LOOP || !header.first || find_in(header, ";") < header.end) return;
    const struct token *in = find_in(header, "in of :"), *last = header.end - 1;
    if (!is(whole.first, "for") || in + 1 != start_of_operand(last) || last->kind != WORD) return;
    if (!is(in, ":"))
        add_site(f, TAKES, in, last, (struct span){in + 1, header.end}, EACH_VALUE);
    else
        add_site(f, TAKES, statement->body, last,
                 is(in - 1, "]") ? inside(in[-1].partner) : (struct span){in - 1, in},
                 LOOP_VARIABLE);
}

/* ---- Which of them are worth watching ---- */

/* Finds the two names around the mark of "a = b", "a, b = b, []", "a = move(b)", "swap(a, b)",
 * "a.swap(b)" or "a.addAll(b)". */
static bool is_alias(const struct finder *f, const struct token *mark,
                     const struct token *names[2]) {
    const struct statement *statement =
        is(mark, "= swap addAll") ? statement_at(&f->statements, mark) : NULL;
    if (!statement) return false;
    if (!is(mark, "=")) {
        names[0] = is(mark - 1, ".") ? mark - 2 : mark + 4;
        names[1] = mark + 2;
        return true;
    }
    struct span left = {statement->whole.first, mark};
    names[0] = f->solution->language->is_indented ? find_in(left, ",") - 1 : mark - 1;
    names[1] = mark + 1 + 2 * is(mark + 1, "std");
    names[1] += 2 * is(names[1], "move");
    return is_name(names[1]) && (is(names[1] + 1, "; , )") || names[1] + 1 == statement->whole.end);
}

static void join_aliases(struct finder *f) {
    const struct token *names[2];
    for (const struct token *mark = f->solution->tokens.first; mark->kind; mark++) {
        if (!is_alias(f, mark, names)) continue;
        for (size_t k = 0; k < f->sites.count; k++)
            if (is_same_token(f->sites.at[k].subject, names[1])) f->sites.at[k].subject = names[0];
    }
}

static bool has_site(const struct sites *sites, const struct token *subject, bool that_adds) {
    for (size_t i = 0; i < sites->count; i++)
        if ((sites->at[i].kind == ADDS) == that_adds &&
            is_same_token(sites->at[i].subject, subject))
            return true;
    return false;
}

/* A visited set or a table, which would only fill the log. */
static bool is_looked_up(const struct finder *f, const struct token *name) {
    for (const struct token *token = f->solution->tokens.first; token->kind; token++) {
        if (!is_same_token(token, name)) continue;
        const struct statement *statement = statement_at(&f->statements, token);
        bool is_in_condition =
            statement && statement->kind == CONDITIONAL && is(token + 2, "add emplace");
        if (is(token + 2, "contains has count find includes") || is_in_condition ||
            is(start_of_operand(token) - 1, "in"))
            return true;
    }
    return false;
}

static bool is_table(const struct finder *f, const struct token *name) {
    for (const struct token *token = f->solution->tokens.first; token->kind; token++) {
        const struct token *second = is(token + 1, "[") ? next_sibling(token + 1) : token;
        if (!is_same_token(token, name) || !is(second, "[")) continue;
        while (is(second, "[") && second->partner) second = next_sibling(second);
        if (is(second, "=")) return true;
    }
    return false;
}

/* Keeps queues, and lists of moves that are only added to, since those show where a pose is made.
 */
static void keep_queues(struct finder *f) {
    struct sites kept = {0};
    for (size_t i = 0; i < f->sites.count; i++) {
        struct site site = f->sites.at[i];
        bool is_queue = has_site(&f->sites, site.subject, site.kind != ADDS);
        if (!is_table(f, site.subject) &&
            (is_queue || (site.kind == ADDS && !is_looked_up(f, site.subject))))
            APPEND(kept.at, kept.count, site);
    }
    free(f->sites.at);
    f->sites = kept;
}

/* The list grows as it is gone through, so that a helper's helper is found too. */
static void find_helper_calls(struct finder *f) {
    for (size_t i = 0; i < f->sites.count; i++) {
        const struct token *helper = f->sites.at[i].function;
        bool is_new = helper && (f->sites.at[i].kind == ADDS || f->sites.at[i].kind == CALLS);
        for (size_t k = 0; is_new && k < f->sites.count; k++)
            is_new = f->sites.at[k].kind != CALLS || f->sites.at[k].subject != helper;
        for (const struct token *call = f->solution->tokens.first; is_new && call->kind; call++) {
            const struct statement *statement = statement_at(&f->statements, call);
            if (!is_same_token(call, helper) || !is(call + 1, "(") || !call[1].partner ||
                !enclosing(statement, DEFINITION) || statement->name == call ||
                (is(call - 1, ".") && !is(call - 2, "self this")))
                continue;
            struct span first = {call + 2, find_in(inside(call + 1), ",")};
            if (f->solution->language->probe.needs_types)
                add_site(f, CALLS, call, helper,
                         (struct span){start_of_operand(call), next_sibling(call + 1)}, ONE_VALUE);
            else if (!is(first.first, "* ...") && !is(first.first + 1, "="))
                add_site(f, CALLS, call, helper, first, ONE_VALUE);
        }
    }
}

struct sites find_sites(const struct solution *solution) {
    struct finder f = {solution, find_statements(solution), {0}};
    for (size_t i = 0; i < f.statements.count; i++) find_in_statement(&f, &f.statements.at[i]);
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        if (!is_name(token) || !token[1].partner || !statement_at(&f.statements, token)) continue;
        if (is(token + 1, "(")) find_in_call(&f, token);
        if (is(token + 1, "[")) find_in_subscript(&f, token);
    }
    join_aliases(&f);
    keep_queues(&f);
    find_helper_calls(&f);
    free(f.statements.at);
    return f.sites;
}
