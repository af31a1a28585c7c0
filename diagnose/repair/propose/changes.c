#include "diagnose/repair/propose/proposer.h"

/* Looking for like places takes time that grows with the square of this. */
enum { MOST_CHANGES = 1200 };

struct change *propose(struct proposer *p, int cost, struct span context) {
    APPEND(p->changes.at, p->changes.count, ((struct change){.cost = cost, .context = context}));
    return &p->changes.at[p->changes.count - 1];
}

void add_piece(struct change *change, struct span place, int start, int end, const char *format,
               ...) {
    struct text text = {0};
    va_list values;
    va_start(values, format);
    add_formatted(&text, format, values);
    va_end(values);
    APPEND(change->pieces, change->piece_count, ((struct piece){place, {start, end, text.data}}));
}

static void release_change(struct change *change) {
    FOR_EACH_PIECE(change, piece) free(piece->splice.text);
    free(change->pieces);
}

static bool is_same_change(const struct change *a, const struct change *b) {
    if (a->piece_count != b->piece_count) return false;
    for (size_t i = 0; i < a->piece_count; i++) {
        const struct splice *x = &a->pieces[i].splice, *y = &b->pieces[i].splice;
        if (x->start != y->start || x->end != y->end || strcmp(x->text, y->text) != 0) return false;
    }
    return true;
}

static bool is_among_changes(const struct change *change, const struct changes *changes) {
    FOR_EACH_CHANGE(changes, each) {
        if (is_same_change(each, change)) return true;
    }
    return false;
}

/* Changes of one rank stay in the order in which they were proposed. */
static void keep_cheapest(struct changes *changes) {
    struct changes kept = {0};
    for (int rank = 0; rank <= MOST_RANK; rank++) {
        FOR_EACH_CHANGE(changes, each) {
            if (rank_of(each) != rank || each->piece_count == 0) continue;
            if (kept.count == MOST_CHANGES || is_among_changes(each, &kept)) continue;
            APPEND(kept.at, kept.count, *each);
            *each = (struct change){0};
        }
    }
    release_changes(changes);
    *changes = kept;
}

static void add_distance(const struct proposer *p, struct change *change) {
    enum distance nearest = ELSEWHERE_IN_FILE;
    FOR_EACH_PIECE(change, piece) {
        if (distance_of(p, piece->place) < nearest) nearest = distance_of(p, piece->place);
    }
    change->is_at_blamed_line = nearest == BLAMED;
    change->cost += (int)nearest;
    if (change->cost < 0) change->cost = 0;
}

static void add_without_blanks(struct text *text, const char *code) {
    for (; *code; code++)
        if (!strchr(" \t\r\n", *code)) add_bytes(text, code, 1);
}

/* Whether the file has a piece's new text, with so many tokens before it and after. */
static bool is_familiar(const struct proposer *p, const struct change *change, const char *file, int before, int after) {
    const struct splice *own = &change->pieces->splice;
    const struct token *first = p->solution->tokens.first, *last = first;
    while (first->kind && first->end <= own->start) first++;
    while (last->kind && last->start < own->end) last++;
    struct splices splices = {0};
    struct text code = {0}, packed = {0};
    FOR_EACH_PIECE(change, piece) splice_piece(&splices, piece);
    int start = before ? first[-before].start : own->start, end = after ? last[after - 1].end : own->end;
    add_spliced(&code, p->solution->code, start, end > start ? end : start, &splices);
    add_without_blanks(&packed, code.data);
    bool is_found = strstr(file, string_of(&packed));
    release_splices(&splices);
    release_text(&code);
    release_text(&packed);
    return is_found;
}

static int novelty_of(const struct proposer *p, const struct change *change, const char *file) {
    enum { MOST = 3 };
    if (change->kind == DELETION || change->kind == BLUNTING || change->reason) return 0;
    if (change->kind == MOVE) return MOST; /* it brings no new tokens, but is no likelier for that */
    int novelty = 0;
    for (int before = 0; before < MOST; before++)
        if (!is_familiar(p, change, file, before, MOST - 1 - before)) novelty++;
    return novelty;
}

static void weigh(struct proposer *p) {
    struct text file = {0};
    add_without_blanks(&file, p->solution->code);
    FOR_EACH_CHANGE(&p->changes, each) {
        add_distance(p, each);
        if (each->piece_count > 0 && rank_of(each) <= MOST_RANK) each->novelty = novelty_of(p, each, file.data);
    }
    release_text(&file);
}

/* An edit to a move that should not be made at all passes only by making it harmless. */
static void keep_only_deletions(struct proposer *p) {
    FOR_EACH_FINDING(p->evidence->findings, finding) {
        if (finding->kind != WRONG_RULE || finding->edit.kind != SLIDES_BACK) return;
    }
    FOR_EACH_CHANGE(&p->changes, each) {
        bool is_fewer_moves = each->piece_count == 1 && is(each->pieces->place.first, "4");
        if (p->evidence->findings->count > 0 && each->kind != DELETION && !is_fewer_moves) each->cost = MOST_RANK;
    }
}

struct changes propose_changes(const struct outline *outline, const struct evidence *evidence) {
    static void (*const proposers[])(struct proposer *) = {
        propose_keys, propose_visits, propose_deletions, propose_additions, propose_moves, propose_values, propose_tests, propose_names};
    struct proposer p = {.outline = outline,
                         .solution = outline->solution,
                         .phrasing = &outline->solution->language->phrasing,
                         .evidence = evidence};
    survey(&p);
    propose_idioms(&p);
    /* Code that is right on each maze alone has no other slip. */
    for (size_t i = 0; i < COUNT_OF(proposers) && !(evidence->symptoms & KEEPS_STATE); i++)
        proposers[i](&p);
    keep_only_deletions(&p);
    weigh(&p);
    keep_cheapest(&p.changes);
    propose_like_places(&p);
    keep_tests_with_marks(&p);
    keep_cheapest(&p.changes);
    free(p.notes);
    return p.changes;
}

void release_changes(struct changes *changes) {
    FOR_EACH_CHANGE(changes, each) release_change(each);
    free(changes->at);
    *changes = (struct changes){0};
}
