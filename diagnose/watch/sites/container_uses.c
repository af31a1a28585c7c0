/* Tells a queue from a visited set or a table, by all that the code does with it. */
#include "diagnose/watch/sites/finders.h"

struct uses {
    bool is_added_to, is_taken_from, is_looked_up, is_table;
};

/* As in "pose in seen", "seen.has(pose)" or "if (seen.add(pose))". */
static bool is_lookup(const struct outline *outline, const struct expression *use) {
    const struct expression *parent = use->parent;
    if (!parent) return false;
    if (is(parent->mark, "in not") && use != parent->first)
        return !is(parent->whole.first - 1, "for");
    if (parent->kind != MEMBER) return false;
    const struct token *method = parent->mark + 1;
    if (is(method, "contains containsKey has count find includes")) return true;
    const struct statement *statement = statement_of(outline, use);
    bool is_tested = statement && holds_token(statement->header, use->mark);
    return is_tested && is(method, "add emplace insert");
}

/* As in a[r][c], or a[key] where key does not count up. A queue has only q[head] or q[head][0]. */
static bool is_indexed_freely(const struct outline *outline, const struct expression *use) {
    const struct expression *index = use->parent;
    if (!index || index->kind != INDEX || use != index->first || gives_size(outline, index))
        return false;
    const struct expression *second = index->parent;
    bool has_second = second && second->kind == INDEX && index == second->first;
    if (has_second && !has_fixed_subscript(second)) return true;
    const struct token *cursor = cursor_of(use->next);
    return cursor && !how_it_advances(outline, cursor);
}

static struct uses uses_of(const struct sites *sites, const struct token *container) {
    const struct outline *outline = &sites->outline;
    struct uses uses = {.is_added_to = has_site(sites, ADDS, container)};
    FOR_EACH_SITE(sites, site) {
        if (site->subject == container && is_taking(site)) uses.is_taken_from = true;
    }
    FOR_EACH_EXPRESSION(outline, each) {
        const struct token *name = each->kind == INDEX ? NULL : name_of(each);
        if (!name || container_of(outline, name) != container) continue;
        if (is_lookup(outline, each)) uses.is_looked_up = true;
        if (is_indexed_freely(outline, each)) uses.is_table = true;
    }
    return uses;
}

/* Lists of moves that are only added to are kept too, since they show where a pose is made. */
void keep_queues(struct sites *sites) {
    struct sites kept = {.outline = sites->outline};
    FOR_EACH_SITE(sites, each) {
        struct site site = *each;
        struct uses uses = uses_of(sites, site.subject);
        if (site.kind == ADDS && uses.is_looked_up && !uses.is_taken_from) site.kind = MARKS;
        if (site.kind == MARKS || (uses.is_added_to && !uses.is_table)) add_site(&kept, site);
    }
    free(sites->at);
    *sites = kept;
}
