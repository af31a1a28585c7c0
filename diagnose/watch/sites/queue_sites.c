/* Where code adds to a container or takes from one by a method, or goes through one in a loop. */
#include "diagnose/watch/sites/sites.h"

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

static bool is_unused(const struct outline *outline, const struct expression *call) {
    const struct statement *statement = statement_of(outline, call);
    return statement && statement->whole.first == call->whole.first &&
           (statement->whole.end == call->whole.end || is(call->whole.end, ";"));
}

static void find_added_items(struct sites *sites, struct site site, const struct token *method) {
    const struct expression *call = site.expression, *argument = call->first->next;
    if (!argument) return;
    if (is(method, "emplace emplace_back emplace_front extend")) {
        site.form = is(method, "extend") ? EACH_VALUE : ARGUMENTS;
        site.value = (struct span){call->mark + 1, call->mark->partner};
        add_site(sites, site);
        return;
    }
    /* JavaScript's push takes several. Where others take two, one at most is the item. */
    bool takes_several = is(method, "push unshift");
    if (argument->next && is(method, containers_of(sites)->item_is_second))
        argument = argument->next;
    else if (argument->next && is(method, "put set"))
        site.kind = MARKS;
    else if (argument->next && !takes_several && !is(method, "enqueue"))
        return;
    for (; argument; argument = takes_several ? argument->next : NULL) {
        bool is_spread = is(argument->mark, "...");
        site.form = is_spread ? EACH_VALUE : ARGUMENT;
        site.value = is_spread && argument->first ? argument->first->whole : argument->whole;
        add_site(sites, site);
    }
}

static void find_in_call(struct sites *sites, const struct expression *call) {
    const struct outline *outline = &sites->outline;
    const struct solution *solution = outline->solution;
    const struct token *method = name_of(call->first);
    if (!method || !is(call->mark, "(") || callee_of(outline, call)) return;
    bool is_free = is(method, containers_of(sites)->free_functions);
    if (!is_free && call->first->kind != MEMBER) return;
    const struct token *name = name_of(is_free ? call->first->next : call->first->first);
    if (!name) return;
    struct site site = {
        .value = call->whole, .subject = container_of(outline, name), .expression = call};
    /* Unless it is a stack, its last item is not its next. */
    struct span code = {solution->tokens.first, solution->tokens.end};
    bool is_next = !is(method, "back") || mentions(code, "pop_back");
    if (is(method, ADDING) && !is(method, containers_of(sites)->not_adding)) {
        find_added_items(sites, site, method);
    } else if (is(method, PEEKING) && is_next && !call->first->next) {
        site.kind = PEEKS;
        add_site(sites, site);
    } else if (is(method, TAKING) && !containers_of(sites)->pop_gives_nothing &&
               !is_unused(outline, call)) {
        site.kind = is(method, "get") && call->first->next ? PEEKS : TAKES;
        add_site(sites, site);
    }
}

static void find_in_loop(struct sites *sites, const struct statement *loop) {
    struct span header = loop->header;
    if (!is(loop->whole.first, "for") || !header.first || find_in(header, ";") < header.end) return;
    const struct token *in = find_in(header, "in of :"), *last = header.end - 1;
    struct span container = operand_ending_at(&sites->outline.expressions, last);
    if (in + 1 != container.first || !is_name(last)) return;
    struct site site = {TAKES, EACH_VALUE, container, container_of(&sites->outline, last)};
    if (is(in, ":")) {
        site.form = LOOP_VARIABLE;
        site.value = is(in - 1, "]") && in[-1].partner ? (struct span){in[-1].partner + 1, in - 1}
                                                       : (struct span){in - 1, in};
    }
    if (!is(in, "in") || containers_of(sites)->has_for_in) add_site(sites, site);
}

/* Python's moves += [a, b], or moves += a, */
static void find_in_assignment(struct sites *sites, const struct expression *assignment) {
    const struct expression *items = assignment->first->next;
    const struct token *name = name_of(assignment->first);
    if (is(assignment->mark, "+=") && name && items && items->kind == LIST &&
        is(items->mark, "[ ,"))
        add_site(sites, (struct site){ADDS, EACH_VALUE, items->whole,
                                      container_of(&sites->outline, name)});
}

void find_queue_sites(struct sites *sites) {
    const struct outline *outline = &sites->outline;
    FOR_EACH_STATEMENT(outline, each) {
        const struct token *first = each->whole.first;
        if (each->kind == LOOP) find_in_loop(sites, each);
        if (is(first, "yield") && !is(first + 1, "from *") && containers_of(sites)->has_generators)
            add_site(sites, (struct site){ADDS,
                                          ONE_VALUE,
                                          {first + 1, find_in(each->whole, ";")},
                                          container_of(outline, first)});
    }
    FOR_EACH_EXPRESSION(outline, each) {
        if (each->kind == CALL) find_in_call(sites, each);
        if (each->kind == ASSIGNMENT && containers_of(sites)->extends_by_plus)
            find_in_assignment(sites, each);
    }
}
