/* Where code uses an array as a queue. An item is stored whole, as in q[tail++] = item or by
 * memcpy; or piece by piece, as in q[tail][0] = r, q[tail].r = r or rows[tail] = r.
 *
 * In `q[t][0] = r; q[t][1] = c; t++`, t is the cursor, q[t] is the slot, and each store is a piece,
 * whose position is its field in the item. The queue goes by the name t, and its sites are:
 *
 *   q[t][0] = r   ADDS, at position 0
 *   q[t][1] = c   ADDS_PIECE, at position 1; and ADDS_AT, which logs t
 *   r = q[h][0]   PEEKS_AT, which logs h, to be matched with that t */
#include "diagnose/watch/sites/finders.h"

struct store {
    const struct expression *assignment; /* or the call that copies */
    const struct expression *slot;       /* the q[tail] of its target */
    const struct token *array;
    const struct token *cursor; /* null if its subscript is a number, as for the first item */
    bool is_piece, starts_item;
};

struct stores {
    struct store *at;
    size_t count;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_STORE(stores, each) \
    for (struct store *each = (stores)->at; each < END_OF((stores)->at, (stores)->count); each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The q of q[tail], or null for any other expression. */
static const struct token *array_of(const struct outline *outline, const struct expression *index) {
    bool is_first = index->kind == INDEX && index->first->kind != INDEX && index->first->next;
    const struct token *name = is_first ? name_of(index) : NULL;
    return name ? container_of(outline, name) : NULL;
}

/* The q[tail] of q[tail], q[tail][0] or q[tail].row; or null. */
static const struct expression *slot_in(const struct expression *target) {
    bool is_part = target->kind == MEMBER || (target->kind == INDEX && has_fixed_subscript(target));
    if (is_part && target->first->kind == INDEX) target = target->first;
    return target->kind == INDEX && target->first->kind != INDEX ? target : NULL;
}

/* As in q[tail] = new int[3], whose pieces are stored later. */
static bool is_empty_item(const struct expression *value) {
    bool is_bare_array = is(value->mark, "new") && !mentions(value->whole, "{ (");
    return is_bare_array || mentions(value->whole, "malloc calloc");
}

/* What an assignment or a copy stores into, or null. */
static const struct expression *target_of(const struct expression *store) {
    if (!store->first || !store->first->next) return NULL;
    const struct expression *second = store->first->next;
    if (store->kind == ASSIGNMENT)
        return is(store->mark, "=") && !is_empty_item(second) ? store->first : NULL;
    if (store->kind != CALL || !is(store->whole.first, "memcpy memset")) return NULL;
    return second->kind == UNARY && is(second->mark, "&") ? second->first : second;
}

static struct stores find_stores(const struct outline *outline) {
    struct stores stores = {0};
    FOR_EACH_EXPRESSION(outline, each) {
        const struct expression *target = target_of(each);
        const struct expression *slot = target ? slot_in(target) : NULL;
        if (!slot || !array_of(outline, slot) || gives_size(outline, slot)) continue;
        struct store store = {.assignment = each,
                              .slot = slot,
                              .array = array_of(outline, slot),
                              .cursor = cursor_of(slot->first->next),
                              .is_piece = slot != target};
        /* A loop's own counter fills a table, and no queue. */
        bool is_at_tail = how_it_advances(outline, store.cursor) & ELSEWHERE;
        if (is_at_tail || has_fixed_subscript(slot)) APPEND(stores.at, stores.count, store);
    }
    return stores;
}

/* The first store at a cursor into an array, or null. */
static const struct store *cursor_store_of(const struct stores *stores, const struct token *array) {
    FOR_EACH_STORE(stores, each) {
        if (each->array == array && each->cursor && !has_fixed_subscript(each->slot)) return each;
    }
    return NULL;
}

/* As two stores to q[tail][1] are, or to q[tail].row, or to rows[tail]. */
static bool is_same_piece(const struct store *a, const struct store *b) {
    if (a->array != b->array) return false;
    const struct token *after_a = a->slot->whole.end;
    const struct token *after_b = b->slot->whole.end;
    return is(after_a, "=") || is_same_token(after_a + 1, after_b + 1);
}

/* Stores that follow each other in one block, at one cursor, make an item until a piece recurs. */
static bool continues_item(const struct store *first, const struct store *store) {
    if (store->assignment->kind == CALL || !is_same_token(first->cursor, store->cursor))
        return false;
    if (first->assignment->mark->within != store->assignment->mark->within) return false;
    for (const struct store *other = first; other < store; other++)
        if (is_same_piece(other, store)) return false;
    return true;
}

static void group_pieces(struct stores *stores) {
    struct store *first = NULL; /* of the item so far */
    FOR_EACH_STORE(stores, each) {
        const struct store *cursor_store = cursor_store_of(stores, each->array);
        if (!cursor_store) continue;
        if (!each->cursor) each->cursor = cursor_store->cursor;
        if (first && continues_item(first, each)) {
            first->is_piece = true;
            each->is_piece = true;
        } else {
            each->starts_item = true;
            first = each;
        }
    }
}

/* An item's pieces are numbered in the order that the code first stores them. */
static int position_of(const struct stores *stores, const struct store *piece) {
    int position = 0;
    FOR_EACH_STORE(stores, each) {
        if (!each->cursor || !is_same_token(each->cursor, piece->cursor)) continue;
        if (is_same_piece(each, piece)) break;
        const struct store *earliest = stores->at;
        while (!is_same_piece(earliest, each)) earliest++;
        if (earliest == each) position++;
    }
    return position;
}

/* Parallel arrays are one queue, which goes by the name of their cursor. */
static const struct token *queue_of(const struct outline *outline,
                                    const struct store *cursor_store) {
    return cursor_store->is_piece ? container_of(outline, cursor_store->cursor)
                                  : cursor_store->array;
}

static void add_store(struct sites *sites, const struct stores *stores, const struct store *store) {
    const struct store *cursor_store = cursor_store_of(stores, store->array);
    if (!cursor_store) return;
    struct site site = {.kind = store->starts_item ? ADDS : ADDS_PIECE,
                        .value = store->assignment->whole,
                        .subject = queue_of(&sites->outline, cursor_store),
                        .expression = store->slot};
    if (sites->outline.solution->language->traits->assignment_has_no_value)
        site.value = store->assignment->first->next->whole;
    else if (store->assignment->kind == CALL)
        site.form = COPIED_ROW;
    if (cursor_store->is_piece) site.position = position_of(stores, store);
    add_site(sites, site);
    if (store->starts_item) return;
    struct span subscript = store->slot->first->next->whole;
    add_site(sites, (struct site){.kind = ADDS_AT, .value = subscript, .subject = site.subject});
}

/* q[i][0].x, for its q[i]. */
static const struct expression *with_suffixes(const struct expression *part) {
    while (part->parent && part == part->parent->first &&
           (part->parent->kind == INDEX || part->parent->kind == MEMBER))
        part = part->parent;
    return part;
}

static bool is_written(const struct expression *slot) {
    const struct expression *part = with_suffixes(slot);
    const struct expression *parent = part->parent;
    if (!parent) return false;
    if (is_assigned(part) || is(parent->mark, "++ --")) return true;
    const struct expression *copy = is(parent->mark, "&") ? parent->parent : parent;
    return copy && target_of(copy) == part;
}

/* As q[head++], q[0] or a stack's q[--top] does. At the stores' own cursor, q[tail] does not. */
static bool reads_next_item(const struct outline *outline, const struct expression *subscript,
                            const struct store *cursor_store) {
    const struct token *cursor = cursor_of(subscript);
    bool is_at_tail = cursor_store && cursor && is_same_token(cursor, cursor_store->cursor);
    if (is_at_tail && !mentions(subscript->whole, "--")) return false;
    return how_it_advances(outline, cursor) || is(subscript->mark, "0");
}

static void add_load(struct sites *sites, const struct stores *stores,
                     const struct expression *slot) {
    const struct outline *outline = &sites->outline;
    const struct token *array = array_of(outline, slot);
    if (!array || is_written(slot) || gives_size(outline, slot)) return;
    const struct expression *subscript = slot->first->next;
    const struct store *cursor_store = cursor_store_of(stores, array);
    if (!reads_next_item(outline, subscript, cursor_store)) return;
    if (cursor_store && cursor_store->is_piece) {
        add_site(sites, (struct site){.kind = PEEKS_AT,
                                      .value = subscript->whole,
                                      .subject = queue_of(outline, cursor_store)});
        return;
    }
    /* C can give no address of what the probe returns, so the probe goes around &q[head]. */
    bool is_pointed_to = slot->parent && slot->parent->kind == UNARY && is(slot->parent->mark, "&");
    struct span value = is_pointed_to ? slot->parent->whole : slot->whole;
    add_site(sites, (struct site){.kind = PEEKS, .value = value, .subject = array});
}

void find_array_sites(struct sites *sites) {
    struct stores stores = find_stores(&sites->outline);
    group_pieces(&stores);
    FOR_EACH_STORE(&stores, each) add_store(sites, &stores, each);
    FOR_EACH_EXPRESSION(&sites->outline, each) add_load(sites, &stores, each);
    free(stores.at);
}
