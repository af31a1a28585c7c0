/* Where code adds to a container or takes from one by a method, or goes through one in a loop. */
#include "diagnose/watch/sites/finders.h"

static const char ADDING[] =
    "append appendleft add addLast addFirst offer offerLast offerFirst push "
    "push_back push_front unshift enqueue put put_nowait insert emplace "
    "emplace_back emplace_front extend set heappush";
static const char TAKING[] = "pop popleft poll pollFirst pollLast remove removeFirst removeLast "
                             "shift dequeue get get_nowait take heappop";
static const char PEEKING[] = "front back top peek peekFirst getFirst element";

static const struct containers *containers_of(const struct sites *sites) {
    return &sites->outline.solution->language->probe->containers;
}

/* As in "queue.pop();", which only drops an item that the code has already looked at. */
static bool is_result_unused(const struct outline *outline, const struct expression *call) {
    const struct statement *statement = statement_of(outline, call);
    if (!statement || statement->whole.first != call->whole.first) return false;
    return statement->whole.end == call->whole.end || is(call->whole.end, ";");
}

static void add_argument(struct sites *sites, struct site site, const struct expression *argument) {
    bool is_spread = is(argument->mark, "...");
    site.form = is_spread ? EACH_VALUE : ARGUMENT;
    site.value = is_spread && argument->first ? argument->first->whole : argument->whole;
    add_site(sites, site);
}

static void find_added_items(struct sites *sites, struct site site, const struct token *method) {
    const struct expression *call = site.expression;
    const struct expression *argument = call->first->next;
    if (!argument) return;
    site.kind = ADDS;
    if (is(method, "emplace emplace_back emplace_front extend")) {
        site.form = is(method, "extend") ? EACH_VALUE : ARGUMENTS;
        site.value = (struct span){call->mark + 1, call->mark->partner};
        add_site(sites, site);
    } else if (is(method, "push unshift")) { /* which may take several items */
        for (; argument; argument = argument->next) add_argument(sites, site, argument);
    } else if (!argument->next || is(method, "enqueue")) { /* enqueue(item, priority) */
        add_argument(sites, site, argument);
    } else if (is(method, containers_of(sites)->item_is_second)) {
        add_argument(sites, site, argument->next);
    } else if (is(method, "put set")) { /* put(key, value) */
        site.kind = MARKS;
        add_argument(sites, site, argument);
    }
}

/* The q of q.pop() or heappop(q), or null. */
static const struct token *container_in(const struct sites *sites, const struct expression *call,
                                        const struct token *method) {
    if (is(method, containers_of(sites)->free_functions)) return name_of(call->first->next);
    return call->first->kind == MEMBER ? name_of(call->first->first) : NULL;
}

/* back() is the next item only of a stack. */
static bool peeks_at_next(const struct solution *solution, const struct token *method) {
    struct span code = {solution->tokens.first, solution->tokens.end};
    return is(method, PEEKING) && (!is(method, "back") || mentions(code, "pop_back"));
}

static void find_in_call(struct sites *sites, const struct expression *call) {
    const struct outline *outline = &sites->outline;
    const struct token *method = name_of(call->first);
    if (!method || !is(call->mark, "(") || callee_of(outline, call)) return;
    const struct token *name = container_in(sites, call, method);
    if (!name) return;
    struct site site = {
        .value = call->whole, .subject = container_of(outline, name), .expression = call};
    bool has_arguments = call->first->next != NULL;
    bool takes = is(method, TAKING) && !containers_of(sites)->pop_gives_nothing;
    if (is(method, ADDING) && !is(method, containers_of(sites)->not_adding)) {
        find_added_items(sites, site, method);
    } else if (peeks_at_next(outline->solution, method) && !has_arguments) {
        site.kind = PEEKS;
        add_site(sites, site);
    } else if (takes && !is_result_unused(outline, call)) {
        site.kind = is(method, "get") && has_arguments ? PEEKS : TAKES; /* list.get(i) leaves it */
        add_site(sites, site);
    }
}

/* The item of "for (auto item : q)", or the r, c of "for (auto [r, c] : q)". */
static struct span variables_before(const struct token *colon) {
    const struct token *last = colon - 1;
    if (is(last, "]") && last->partner) return (struct span){last->partner + 1, last};
    return just(last);
}

/* As in "for item in level". */
static void find_in_loop(struct sites *sites, const struct statement *loop) {
    struct span header = loop->header;
    if (!is(loop->whole.first, "for") || !header.first || has_outside_brackets(header, ";")) return;
    const struct token *in = find_in(header, "in of :");
    if (is(in, "in") && !containers_of(sites)->has_for_in) return;
    const struct token *last = header.end - 1;
    struct span container = operand_ending_at(&sites->outline.expressions, last);
    if (in + 1 != container.first || !is_name(last)) return;
    struct site site = {.kind = TAKES,
                        .form = EACH_VALUE,
                        .value = container,
                        .subject = container_of(&sites->outline, last)};
    if (is(in, ":")) {
        site.form = LOOP_VARIABLE;
        site.value = variables_before(in);
    }
    add_site(sites, site);
}

/* All that the code yields counts as one list, which goes by that keyword. */
static void find_in_yield(struct sites *sites, const struct statement *statement) {
    const struct token *keyword = statement->whole.first;
    if (!is(keyword, "yield") || is(keyword + 1, "from *")) return;
    struct span value = {keyword + 1, find_in(statement->whole, ";")};
    add_site(sites, (struct site){.kind = ADDS,
                                  .value = value,
                                  .subject = container_of(&sites->outline, keyword)});
}

/* As in "moves += [a, b]" or "moves += a,". */
static void find_in_assignment(struct sites *sites, const struct expression *assignment) {
    const struct token *name = name_of(assignment->first);
    const struct expression *items = assignment->first->next;
    bool is_list = items && items->kind == LIST && is(items->mark, "[ ,");
    if (!is(assignment->mark, "+=") || !name || !is_list) return;
    add_site(sites, (struct site){.kind = ADDS,
                                  .form = EACH_VALUE,
                                  .value = items->whole,
                                  .subject = container_of(&sites->outline, name)});
}

void find_queue_sites(struct sites *sites) {
    const struct containers *containers = containers_of(sites);
    FOR_EACH_STATEMENT(&sites->outline, each) {
        if (each->kind == LOOP) find_in_loop(sites, each);
        if (containers->has_generators) find_in_yield(sites, each);
    }
    FOR_EACH_EXPRESSION(&sites->outline, each) {
        if (each->kind == CALL) find_in_call(sites, each);
        if (each->kind == ASSIGNMENT && containers->extends_by_plus)
            find_in_assignment(sites, each);
    }
}
