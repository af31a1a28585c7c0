#include "diagnose/watch/sites.h"

static const char ADDING[] =
    "append appendleft add addLast addFirst offer offerLast offerFirst push "
    "push_back push_front unshift enqueue put put_nowait insert emplace "
    "emplace_back emplace_front extend";
static const char TAKING[] = "pop popleft poll pollFirst pollLast remove removeFirst removeLast "
                             "shift dequeue get get_nowait take";
static const char PEEKING[] = "front back top peek peekFirst getFirst element";

/* What is known of all the tokens with one spelling. */
struct name {
    const struct token *const *uses; /* in their order */
    size_t use_count;
    const struct token *alias; /* the name that its container goes by, if that is another */
    bool is_added_to, is_taken_from, is_table, is_looked_up, has_calls_found;
};

struct finder {
    const struct solution *solution;
    struct statements statements;
    struct sites sites;
    const struct token **by_spelling;
    struct name *names;
    size_t *name_of_token;
};

static int compare_spellings(const void *first, const void *second) {
    const struct token *a = *(const struct token *const *)first;
    const struct token *b = *(const struct token *const *)second;
    int order = a->size != b->size ? a->size - b->size : memcmp(a->text, b->text, (size_t)a->size);
    return order ? order : (int)(a - b);
}

/* So that no question about a name needs a pass over the code. Name 0 is for the margins. */
static void index_names(struct finder *f) {
    const struct token *first = f->solution->tokens.first;
    size_t count = (size_t)(f->solution->tokens.end - first), name = 0;
    f->by_spelling = allocate(count, sizeof(const struct token *));
    f->names = allocate(count + 1, sizeof *f->names);
    f->name_of_token = allocate(count, sizeof *f->name_of_token);
    for (size_t i = 0; i < count; i++) f->by_spelling[i] = first + i;
    qsort((void *)f->by_spelling, count, sizeof(const struct token *), compare_spellings);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !is_same_token(f->by_spelling[i - 1], f->by_spelling[i]))
            f->names[++name].uses = &f->by_spelling[i];
        f->names[name].use_count++;
        f->name_of_token[f->by_spelling[i] - first] = name;
    }
}

static struct name *name_of(const struct finder *f, const struct token *token) {
    return &f->names[token->kind ? f->name_of_token[token - f->solution->tokens.first] : 0];
}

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
    names[1] = mark + 1 + 2 * is(mark + 1, "std");
    names[1] += 2 * is(names[1], "move");
    bool is_whole_value = is(names[1] + 1, "; , )") || names[1] + 1 == statement->whole.end;
    if (!is_name(names[1]) || !is_whole_value) return false;
    struct span left = {statement->whole.first, mark};
    names[0] = f->solution->language->is_indented ? find_in(left, ",") - 1 : mark - 1;
    return true;
}

/* Backwards, so that a name learns at once what a later line will call its container. */
static void join_aliases(struct finder *f) {
    const struct token *names[2];
    for (const struct token *mark = f->solution->tokens.end - 1; mark->kind; mark--) {
        if (!is_alias(f, mark, names)) continue;
        const struct token *later = name_of(f, names[0])->alias;
        name_of(f, names[1])->alias = later ? later : names[0];
    }
    for (size_t i = 0; i < f->sites.count; i++) {
        const struct token *alias = name_of(f, f->sites.at[i].subject)->alias;
        if (alias) f->sites.at[i].subject = alias;
    }
}

/* As in a visited set or a table, which would only fill the log. */
static bool is_looked_up(const struct finder *f, const struct token *name) {
    const struct statement *statement = statement_at(&f->statements, name);
    bool is_in_condition =
        statement && statement->kind == CONDITIONAL && is(name + 2, "add emplace");
    return is(name + 2, "contains has count find includes") || is_in_condition ||
           is(start_of_operand(name) - 1, "in");
}

static bool is_set_as_table(const struct token *name) {
    const struct token *second = is(name + 1, "[") ? next_sibling(name + 1) : name;
    if (!is(second, "[")) return false;
    while (is(second, "[") && second->partner) second = next_sibling(second);
    return is(second, "=");
}

static void survey_subjects(struct finder *f) {
    for (size_t i = 0; i < f->sites.count; i++) {
        struct name *name = name_of(f, f->sites.at[i].subject);
        bool is_new = !name->is_added_to && !name->is_taken_from;
        name->is_added_to |= f->sites.at[i].kind == ADDS;
        name->is_taken_from |= f->sites.at[i].kind != ADDS;
        for (size_t k = 0; is_new && k < name->use_count; k++) {
            name->is_looked_up |= is_looked_up(f, name->uses[k]);
            name->is_table |= is_set_as_table(name->uses[k]);
        }
    }
}

/* Keeps queues, and lists of moves that are only added to, since those show where a pose is made.
 */
static void keep_queues(struct finder *f) {
    size_t kept = 0;
    for (size_t i = 0; i < f->sites.count; i++) {
        const struct name *name = name_of(f, f->sites.at[i].subject);
        if (name->is_added_to && !name->is_table && (name->is_taken_from || !name->is_looked_up))
            f->sites.at[kept++] = f->sites.at[i];
    }
    f->sites.count = kept;
}

static void find_helper_call(struct finder *f, const struct token *call,
                             const struct token *helper) {
    const struct statement *statement = statement_at(&f->statements, call);
    if (!is(call + 1, "(") || !call[1].partner || !enclosing(statement, DEFINITION) ||
        statement->name == call || (is(call - 1, ".") && !is(call - 2, "self this")))
        return;
    struct span first = {call + 2, find_in(inside(call + 1), ",")};
    if (f->solution->language->probe.needs_types)
        add_site(f, CALLS, call, helper,
                 (struct span){start_of_operand(call), next_sibling(call + 1)}, ONE_VALUE);
    else if (!is(first.first, "* ...") && !is(first.first + 1, "="))
        add_site(f, CALLS, call, helper, first, ONE_VALUE);
}

/* The list grows as it is gone through, so that a helper's helper is found too. */
static void find_helper_calls(struct finder *f) {
    for (size_t i = 0; i < f->sites.count; i++) {
        const struct token *helper = f->sites.at[i].function;
        if (!helper || (f->sites.at[i].kind != ADDS && f->sites.at[i].kind != CALLS)) continue;
        struct name *name = name_of(f, helper);
        if (name->has_calls_found) continue;
        name->has_calls_found = true;
        for (size_t k = 0; k < name->use_count; k++) find_helper_call(f, name->uses[k], helper);
    }
}

struct sites find_sites(const struct solution *solution) {
    struct finder f = {solution, find_statements(solution)};
    for (size_t i = 0; i < f.statements.count; i++) find_in_statement(&f, &f.statements.at[i]);
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        if (!is_name(token) || !token[1].partner || !statement_at(&f.statements, token)) continue;
        if (is(token + 1, "(")) find_in_call(&f, token);
        if (is(token + 1, "[")) find_in_subscript(&f, token);
    }
    index_names(&f);
    join_aliases(&f);
    survey_subjects(&f);
    keep_queues(&f);
    find_helper_calls(&f);
    free(f.statements.at);
    free((void *)f.by_spelling);
    free(f.names);
    free(f.name_of_token);
    return f.sites;
}
