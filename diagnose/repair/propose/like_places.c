/* One slip is often made twice, as in "r <= n && c <= n", or in a move and its mirror. So single
 * changes by one rule, in like places, are joined into one. */
#include "diagnose/repair/propose/ranking.h"

/* Of all changes, before they are ranked again. */
enum { MOST_PROPOSED = 3 * MOST_CHANGES };

static bool is_same_rule(struct rule a, struct rule b) {
    return a.kind == b.kind && a.idiom == b.idiom && a.new_name == b.new_name;
}

static void add_pieces(struct change *joined, const struct change *single) {
    FOR_EACH_PIECE(single, piece) {
        const struct splice *splice = &piece->splice;
        add_piece(joined, piece->place, splice->start, splice->end, "%s", splice->text);
    }
}

/* Starts a change with the pieces of `first`, and ranks it just behind that. */
static struct change *propose_joined(struct proposer *proposer, const struct change *first) {
    struct change *joined = propose(proposer, first->cost + 1, first->kind);
    joined->reason = first->reason;
    joined->novelty = first->novelty;
    joined->is_at_blamed_line = first->is_at_blamed_line;
    add_pieces(joined, first);
    return joined;
}

/* ---- Throughout a statement or the file ---- */

enum likeness { ANY_TEXT, SAME_TEXT };

/* Joins `first` with every other change by its rule within a span. */
static void propose_throughout(struct proposer *proposer, const struct changes *singles,
                               const struct change *first, struct span span,
                               enum likeness likeness) {
    struct change *joined = NULL;
    FOR_EACH_CHANGE(singles, other) {
        if (other == first || !is_same_rule(other->rule, first->rule)) continue;
        if (!holds_token(span, other->context.first)) continue;
        if (likeness == SAME_TEXT && !is_same_span(other->context, first->context)) continue;
        if (other < first) return; /* that one has had its turn */
        if (!joined) joined = propose_joined(proposer, first);
        add_pieces(joined, other);
    }
}

static void propose_groups(struct proposer *proposer, const struct changes *singles,
                           const struct change *first, const struct statement *home) {
    /* Each "+ 1" of "grid[r + 1][c + 1] + grid[r + 1][c]", and then only each "r + 1" */
    propose_throughout(proposer, singles, first, own_tokens(home), ANY_TEXT);
    propose_throughout(proposer, singles, first, own_tokens(home), SAME_TEXT);
    /* Each "c + 1" of "if (c + 1 < n) push(r, c + 1);" */
    if (home->kind == CONDITIONAL)
        propose_throughout(proposer, singles, first, home->whole, SAME_TEXT);

    /* A lone "<=" or "1" recurs all over a file by chance, so only a likely slip is joined. */
    bool recurs_by_chance = length_of(first->context) <= 1 && !is_prime_suspect(first);
    if (recurs_by_chance && first->cost > LIKELY) return;
    /* Each "n - 1" of the file; or each "<=", or each "[0] * n" and "[False] * m" alike */
    bool needs_same_text = !recurs_by_chance && first->reason == NO_REASON;
    enum likeness likeness = needs_same_text ? SAME_TEXT : ANY_TEXT;
    propose_throughout(proposer, singles, first, proposer->file, likeness);
}

/* ---- In a statement and its mirror: "if (grid[r + 1][c])" and "if (grid[r][c + 1])" ---- */

/* The same for every name. It is squared so that in a sum, "0" and "2" differ from "1" and "1". */
static unsigned hash_of_token(const struct token *token) {
    enum { SEED = 7, FACTOR = 31 };
    unsigned hash = SEED;
    if (!is_name(token))
        for (int i = 0; i < token->size; i++) hash = hash * FACTOR + (unsigned char)token->text[i];
    return hash * hash;
}

/* A sum, so it is equal for spans that differ only in their names and the order of their tokens. */
static unsigned shape_of(struct span span) {
    unsigned shape = 0;
    FOR_EACH_TOKEN(span, token) shape += hash_of_token(token);
    return shape;
}

static bool are_mirrored(const struct proposer *proposer, const struct change *first,
                         const struct statement *home, const struct change *other) {
    if (!is_same_rule(other->rule, first->rule)) return false;
    const struct statement *other_home = home_of(proposer, other->context.first);
    if (!other_home || (other_home == home && first->kind != DELETION)) return false;
    return shape_of(own_tokens(other_home)) == shape_of(own_tokens(home)) &&
           shape_of(other->context) == shape_of(first->context);
}

static void propose_pairs(struct proposer *proposer, const struct changes *singles,
                          const struct change *first, const struct statement *home) {
    for (const struct change *other = first + 1; other < singles->at + singles->count; other++) {
        if (!are_mirrored(proposer, first, home, other)) continue;
        struct change *pair = propose_joined(proposer, first);
        add_pieces(pair, other);
        pair->cost = other->cost + 1;                     /* just behind the later of the two */
        if (pair->cost < POSSIBLE) pair->cost = POSSIBLE; /* two slips are never likely */
    }
}

void propose_like_places(struct proposer *proposer) {
    struct changes singles = {0}; /* copies, since proposing moves the list */
    FOR_EACH_CHANGE(&proposer->changes, each) {
        if (each->rule.kind != NO_RULE) APPEND(singles.at, singles.count, *each);
    }
    FOR_EACH_CHANGE(&singles, each) {
        if (proposer->changes.count >= MOST_PROPOSED) break;
        const struct statement *home = home_of(proposer, each->context.first);
        if (!home) continue;
        if (each->kind != ADDITION) propose_groups(proposer, &singles, each, home);
        propose_pairs(proposer, &singles, each, home);
    }
    free(singles.at);
}
