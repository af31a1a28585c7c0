/* Which of a solution's tables may hold the distances, going by its code. */
#include "diagnose/watch/reading/layout.h"

/* Whether two "for" loops are around it, and no "while" but one such as "while changed". A search's
 * map of distances is within "while len(queue) > 0", and is never finished. */
static bool is_swept(const struct statement *store) {
    int for_loops = 0;
    for (const struct statement *loop = enclosing(store, LOOP); loop;
         loop = enclosing(loop->parent, LOOP)) {
        if (is(loop->whole.first, "for"))
            for_loops++;
        else if (loop->header.end - loop->header.first > 1)
            return false;
    }
    return for_loops >= 2;
}

static bool is_stored_through(const struct sites *sites, const struct expression *referent) {
    FOR_EACH_SITE(sites, site) {
        if (site->referent == referent) return true;
    }
    return false;
}

/* Whether this use of a part of a table lets something else set it, as in "f(&dp[r][c])". A part
 * that `is_object`, such as a row, is shared even with no "&". */
static bool gives_access(const struct sites *sites, const struct expression *use,
                         const struct expression *part, bool is_object) {
    const struct expression *parent = use->parent;
    if (parent->kind == UNARY) return is(parent->mark, "&");
    if (use == parent->first) return false;
    if (is(parent->mark, "=")) return is_object && !is_stored_through(sites, part);
    const struct statement *callee = callee_of(&sites->outline, parent);
    if (!callee) return false;
    bool takes_reference = callee->body && mentions((struct span){callee->name, callee->body}, "&");
    return is_object || takes_reference;
}

static bool may_be_set_unseen(const struct sites *sites, const struct site *store) {
    const struct token *table =
        name_of(store->referent ? store->referent : root_of(store->expression));
    int subscripts = subscripts_in(store->referent) + subscripts_in(store->expression);
    FOR_EACH_EXPRESSION(&sites->outline, use) {
        const struct expression *referent = referent_of(&sites->outline, use);
        const struct expression *part = referent ? referent : use;
        const struct token *name = part->kind == INDEX ? name_of(part) : NULL;
        if (!name || !use->parent || !is_same_token(name, table)) continue;
        bool is_object = subscripts_in(part) < subscripts || store->expression->kind == MEMBER;
        if (gives_access(sites, use, part, is_object)) return true;
    }
    return false;
}

static bool is_listed(const struct token *const *tables, size_t count, const struct token *table) {
    for (size_t i = 0; i < count; i++)
        if (is_same_token(tables[i], table)) return true;
    return false;
}

size_t list_tables(const struct sites *sites, const struct token *tables[MOST_TABLES]) {
    size_t count = 0;
    FOR_EACH_SITE(sites, site) {
        const struct statement *loop = enclosing(site->statement, LOOP);
        if (site->kind != STORES || !loop) continue;
        if (!is_swept(site->statement)) {
            bool is_in_search = enclosing(loop->parent, LOOP) != NULL;
            if (is_in_search) return 0;
            continue; /* one loop may set a first row */
        }
        if (count == MOST_TABLES || is_listed(tables, count, site->subject)) continue;
        if (may_be_set_unseen(sites, site)) return 0;
        tables[count++] = site->subject;
    }
    return count;
}
