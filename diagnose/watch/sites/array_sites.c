/* Where code uses an array as a queue. An item is stored whole, as in q[tail++] = item or by
 * memcpy; or piece by piece, as in q[tail][0] = r, q[tail].r = r or rows[tail] = r. */
#include "diagnose/watch/sites/sites.h"

struct store {
    const struct expression *assignment; /* or the call that copies */
    const struct expression *slot;       /* the q[tail] of its target */
    const struct token *array, *cursor;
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

static const struct token *array_of(const struct outline *outline, const struct expression *index) {
    bool is_first = index->kind == INDEX && index->first->kind != INDEX && index->first->next;
    const struct token *name = is_first ? name_of(index) : NULL;
    return name ? container_of(outline, name) : NULL;
}

/* The q[tail] of q[tail], q[tail][0] or q[tail].row; or null. */
static const struct expression *slot_in(const struct expression *target) {
    bool has_fixed_index = target->kind == INDEX && target->mark[1].kind == NUMBER;
    bool is_part = target->kind == MEMBER || has_fixed_index;
    if (is_part && target->first->kind == INDEX) target = target->first;
    return target->kind == INDEX && target->first->kind != INDEX ? target : NULL;
}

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

/* With a null cursor if its subscript is a number, as for the first item. */
static struct stores find_stores(const struct outline *outline) {
    struct stores stores = {0};
    FOR_EACH_EXPRESSION(outline, each) {
        const struct expression *target = target_of(each), *slot = target ? slot_in(target) : NULL;
        if (!slot || !array_of(outline, slot) || gives_size(outline, slot)) continue;
        const struct token *cursor = cursor_of(slot->first->next);
        if (how_it_advances(outline, cursor) & ELSEWHERE || slot->mark[1].kind == NUMBER)
            APPEND(stores.at, stores.count,
                   (struct store){each, slot, array_of(outline, slot), cursor,
                                  .is_piece = slot != target});
    }
    return stores;
}

/* The first store at a cursor into an array, or null. */
static const struct store *store_into(const struct stores *stores, const struct token *array) {
    FOR_EACH_STORE(stores, each) {
        if (each->array == array && each->cursor && each->slot->mark[1].kind != NUMBER) return each;
    }
    return NULL;
}

static bool is_same_piece(const struct store *a, const struct store *b) {
    const struct token *end_a = a->slot->whole.end, *end_b = b->slot->whole.end;
    return a->array == b->array && (is(end_a, "=") || is_same_token(end_a + 1, end_b + 1));
}

/* Stores that follow each other in one block, at one cursor, make an item until a piece recurs. */
static void group_pieces(struct stores *stores) {
    struct store *first = NULL;
    FOR_EACH_STORE(stores, each) {
        const struct store *model = store_into(stores, each->array);
        if (!model) continue;
        if (!each->cursor) each->cursor = model->cursor;
        each->starts_item = !first || each->assignment->kind == CALL ||
                            !is_same_token(first->cursor, each->cursor) ||
                            first->assignment->mark->within != each->assignment->mark->within;
        for (const struct store *other = first; !each->starts_item && other < each; other++)
            each->starts_item = is_same_piece(other, each);
        if (each->starts_item)
            first = each;
        else
            first->is_piece = each->is_piece = true;
    }
}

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
static const struct token *queue_of(const struct outline *outline, const struct store *model) {
    return model->is_piece ? container_of(outline, model->cursor) : model->array;
}

static void add_store(struct sites *sites, const struct stores *stores, const struct store *store) {
    const struct store *model = store_into(stores, store->array);
    if (!model) return;
    bool has_value = !sites->outline.solution->language->traits->assignment_has_no_value;
    const struct expression *value = has_value ? store->assignment : store->assignment->first->next;
    const struct token *queue = queue_of(&sites->outline, model);
    add_site(sites, (struct site){store->starts_item ? ADDS : ADDS_PIECE,
                                  value->kind == CALL && has_value ? COPIED_ROW : ONE_VALUE,
                                  value->whole, queue, .expression = store->slot,
                                  .position = model->is_piece ? position_of(stores, store) : 0});
    if (!store->starts_item)
        add_site(sites, (struct site){ADDS_AT, ONE_VALUE, store->slot->first->next->whole, queue});
}

static bool is_written(const struct expression *part) {
    while (part->parent && part == part->parent->first &&
           (part->parent->kind == INDEX || part->parent->kind == MEMBER))
        part = part->parent;
    const struct expression *copy =
        part->parent && is(part->parent->mark, "&") ? part->parent->parent : part->parent;
    return is_assigned(part) || (copy && target_of(copy) == part) ||
           (part->parent && is(part->parent->mark, "++ --"));
}

static void add_load(struct sites *sites, const struct stores *stores,
                     const struct expression *slot) {
    const struct outline *outline = &sites->outline;
    const struct token *array = array_of(outline, slot);
    if (!array || is_written(slot) || gives_size(outline, slot)) return;
    const struct expression *subscript = slot->first->next;
    const struct token *cursor = cursor_of(subscript);
    const struct store *model = store_into(stores, array);
    bool is_newest = model && cursor && is_same_token(cursor, model->cursor) &&
                     !mentions(subscript->whole, "--");
    if (is_newest || !(how_it_advances(outline, cursor) || is(subscript->mark, "0"))) return;
    /* C can give no address of what the probe returns. */
    bool is_pointed_to = slot->parent && slot->parent->kind == UNARY && is(slot->parent->mark, "&");
    if (model && model->is_piece)
        add_site(sites,
                 (struct site){PEEKS_AT, ONE_VALUE, subscript->whole, queue_of(outline, model)});
    else
        add_site(sites, (struct site){PEEKS, ONE_VALUE,
                                      is_pointed_to ? slot->parent->whole : slot->whole, array});
}

void find_array_sites(struct sites *sites) {
    struct stores stores = find_stores(&sites->outline);
    group_pieces(&stores);
    FOR_EACH_STORE(&stores, each) add_store(sites, &stores, each);
    FOR_EACH_EXPRESSION(&sites->outline, each) add_load(sites, &stores, each);
    free(stores.at);
}
