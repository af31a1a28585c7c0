/* Recursive functions, and the calls that lead to a move. */
#include "diagnose/watch/sites/finders.h"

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

static bool passes(const struct expression *call, const struct token *name) {
    for (const struct expression *part = call->first; part; part = part->next)
        if (part->kind == ATOM && is_same_token(part->mark, name)) return true;
    return false;
}

/* As `grid` is, if every recursive call passes it on. */
static bool is_handed_on(const struct outline *outline, const struct statement *function,
                         const struct token *parameter) {
    FOR_EACH_EXPRESSION(outline, call) {
        if (is_call_within(outline, call, function) && !passes(call, parameter)) return false;
    }
    return true;
}

struct parameters changing_parameters(const struct outline *outline,
                                      const struct statement *function) {
    struct parameters all = parameters_of(outline, function);
    struct parameters changing = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!is(all.at[i].first, "self") && !is_handed_on(outline, function, all.at[i].first))
            changing.at[changing.count++] = all.at[i];
    return changing;
}

static void find_recursions(struct sites *sites) {
    const struct outline *outline = &sites->outline;
    FOR_EACH_STATEMENT(outline, each) {
        bool has_block = each->body && is(each->body, "{");
        if (each->kind != DEFINITION || !has_block) continue;
        if (!is_recursive(outline, each) || changing_parameters(outline, each).count == 0) continue;
        add_site(sites, (struct site){.kind = ENTERS,
                                      .value = just(each->name),
                                      .subject = each->name,
                                      .statement = each});
    }
}

static void find_calls_of(struct sites *sites, const struct statement *function) {
    if (has_site(sites, CALLS, function->name)) return;
    FOR_EACH_EXPRESSION(&sites->outline, call) {
        if (callee_of(&sites->outline, call) != function) continue;
        add_site(sites, (struct site){.kind = CALLS,
                                      .value = call->whole,
                                      .subject = function->name,
                                      .expression = call});
    }
}

void find_call_sites(struct sites *sites) {
    find_recursions(sites);
    /* The list grows as it is gone through, so that a helper's helper is found too. */
    for (size_t i = 0; i < sites->count; i++) {
        enum site_kind kind = sites->at[i].kind;
        const struct statement *function = enclosing(sites->at[i].statement, DEFINITION);
        bool is_moving = kind == ADDS || kind == ENTERS || kind == CALLS || kind == STORES;
        if (function && is_moving) find_calls_of(sites, function);
    }
}
