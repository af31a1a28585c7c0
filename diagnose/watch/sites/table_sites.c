/* Where code stores into a table, and the subscripts on a line that crashed. */
#include "diagnose/watch/sites/finders.h"

static bool is_queue_store(const struct sites *sites, const struct expression *assignment) {
    FOR_EACH_SITE(sites, site) {
        bool is_adding = site->kind == ADDS || site->kind == ADDS_PIECE;
        if (is_adding && site->value.end == assignment->whole.end) return true;
    }
    return false;
}

/* Such code is not watched, since the probe would work it out a second time. */
static bool has_effects(struct span span) {
    for (const struct token *token = span.first; token < span.end; token++)
        if (is(token, "++ -- = := :") || (is(token, "(") && token[-1].kind == WORD)) return true;
    return false;
}

/* For one subscript: dist[key] = 1 sets a table entry, but dp[0] = ... and dp[i] = [...] set rows.
 */
static bool is_keyed_store(const struct expression *target, const struct expression *value) {
    if (target->kind != INDEX || has_fixed_subscript(target) || !value) return false;
    bool makes_row = value->kind == LIST || mentions(value->whole, "new Array malloc calloc * for");
    return !makes_row;
}

static void find_store(struct sites *sites, const struct expression *target) {
    const struct outline *outline = &sites->outline;
    if (!is_assigned(target) || has_effects(target->whole) || gives_size(outline, target)) return;
    const struct expression *assignment = target->parent;
    if (assignment->kind != ASSIGNMENT) assignment = assignment->parent; /* a[0], b[0] = ... */
    if (is_queue_store(sites, assignment)) return;

    const struct expression *referent = referent_of(outline, root_of(target));
    if (referent && has_effects(referent->whole)) return;
    const struct token *table = name_of(referent ? referent : root_of(target));
    bool has_several_subscripts = subscripts_in(referent) + subscripts_in(target) > 1;
    bool has_key = !referent && is_keyed_store(target, assignment->first->next);
    if (!table || !(has_several_subscripts || has_key)) return;
    /* dp[i][j].flat and dp[i][j].upright count as two tables. */
    add_site(sites, (struct site){.kind = STORES,
                                  .value = assignment->whole,
                                  .subject = target->kind == MEMBER ? name_of(target) : table,
                                  .expression = target,
                                  .referent = referent});
}

void find_table_sites(struct sites *sites) {
    FOR_EACH_EXPRESSION(&sites->outline, each) find_store(sites, each);
}

/* Runtimes differ in which of a statement's lines they give, so any will do. */
static bool is_at_line(const struct statement *statement, int line) {
    bool has_header = statement->header.first < statement->header.end;
    struct span own = has_header ? statement->header : statement->whole;
    return own.first->line <= line && line <= own.end[-1].line;
}

/* Not a slice such as a[1:], nor a[r, c]. */
static bool is_plain_subscript(const struct expression *subscript) {
    return subscript && !subscript->next && subscript->kind != OPAQUE && subscript->kind != LIST;
}

void find_index_sites(struct sites *sites, int crash_line) {
    const struct outline *outline = &sites->outline;
    FOR_EACH_EXPRESSION(outline, index) {
        if (index->kind != INDEX) continue;
        const struct statement *statement = statement_of(outline, index);
        if (!statement || !is_at_line(statement, crash_line)) continue;
        const struct expression *subscript = index->first->next;
        if (!is_plain_subscript(subscript) || !name_of(index)) continue;
        if (has_effects(index->first->whole) || gives_size(outline, index)) continue;
        add_site(sites,
                 (struct site){.kind = INDEXES, .value = subscript->whole, .expression = index});
    }
}
