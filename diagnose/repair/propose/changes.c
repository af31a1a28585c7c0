#include "diagnose/repair/propose/proposer.h"

enum { MOST_NOVELTY = 3 };

struct change *propose(struct proposer *p, int cost, enum change_kind kind) {
    APPEND(p->changes.at, p->changes.count, ((struct change){.cost = cost, .kind = kind}));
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

/* The code from `start` to `end` with a change, and with no blanks. To be released. */
static struct text packed(const struct proposer *p, const struct change *change, int start,
                          int end) {
    struct splices splices = {0};
    struct text code = {0}, text = {0};
    FOR_EACH_PIECE(change, piece) splice_piece(&splices, piece);
    add_spliced(&code, p->solution->code, start, end > start ? end : start, &splices);
    for (const char *at = code.data; *at; at++)
        add_bytes(&text, at, strchr(" \t\r\n", *at) ? 0 : 1);
    release_splices(&splices);
    release_text(&code);
    return text;
}

/* In how many of three ways the file lacks the new text, with two of the tokens around it. */
static int novelty_of(const struct proposer *p, const struct change *change, const char *file) {
    if (change->kind == DELETION || change->reason) return 0;
    if (change->kind == MOVE) return 1;
    const struct splice *own = &change->pieces->splice;
    struct span old = {p->solution->tokens.first, p->solution->tokens.first};
    while (old.first->kind && old.first->end <= own->start) old.first++;
    while (old.end->kind && old.end->start < own->end) old.end++;
    const int windows[MOST_NOVELTY][2] = {{old.first[-2].start, own->end},
                                          {old.first[-1].start, old.end->end},
                                          {own->start, old.end[1].end}};
    int novelty = 0;
    for (int i = 0; i < MOST_NOVELTY; i++) {
        struct text window = packed(p, change, windows[i][0], windows[i][1]);
        if (!strstr(file, string_of(&window))) novelty++;
        release_text(&window);
    }
    return novelty;
}

/* Whether it could mend what the judge saw, and not just hide it. */
static bool suits_symptoms(const struct proposer *p, const struct change *change) {
    if (p->symptoms & GOES_BACK) return change->kind == DELETION;
    return (change->reason == LASTING_STATE) == (p->symptoms == KEEPS_STATE);
}

static void weigh(struct proposer *p) {
    struct text file = packed(p, &(struct change){0}, 0, (int)strlen(p->solution->code));
    FOR_EACH_CHANGE(&p->changes, each) {
        enum distance nearest = ELSEWHERE_IN_FILE;
        FOR_EACH_PIECE(each, piece) {
            if (distance_of(p, piece->place) < nearest) nearest = distance_of(p, piece->place);
        }
        each->is_at_blamed_line = nearest == BLAMED;
        each->cost = each->cost + (int)nearest < 0 ? 0 : each->cost + (int)nearest;
        if (each->piece_count == 0 || !suits_symptoms(p, each)) each->cost = MOST_RANK;
        if (rank_of(each) <= MOST_RANK) each->novelty = novelty_of(p, each, string_of(&file));
    }
    release_text(&file);
}

static bool is_among_changes(const struct change *change, const struct changes *changes) {
    FOR_EACH_CHANGE(changes, other) {
        bool is_same = other->piece_count == change->piece_count;
        for (size_t i = 0; i < change->piece_count && is_same; i++) {
            const struct splice *a = &change->pieces[i].splice, *b = &other->pieces[i].splice;
            is_same = a->start == b->start && a->end == b->end && strcmp(a->text, b->text) == 0;
        }
        if (is_same) return true;
    }
    return false;
}

/* Changes of one rank stay in the order in which they were proposed. */
static void keep_likeliest(struct changes *changes) {
    struct changes kept = {0};
    for (int rank = 0; rank <= MOST_RANK; rank++) {
        FOR_EACH_CHANGE(changes, each) {
            if (rank_of(each) != rank || kept.count == MOST_CHANGES ||
                is_among_changes(each, &kept))
                continue;
            APPEND(kept.at, kept.count, *each);
            *each = (struct change){.cost = MOST_RANK};
        }
    }
    release_changes(changes);
    *changes = kept;
}

static unsigned symptoms_of(const struct evidence *evidence) {
    const struct report *report = evidence->report;
    if (report->passes_alone && !report->is_near_limit) return KEEPS_STATE;
    if (is_slow(report->failure)) return DOES_NOT_END;
    unsigned symptoms = report->crash ? CRASHES : 0;
    if (side_of(report->failure->maze) > MAX_SMALL_SIDE) symptoms |= FAILS_ONLY_LARGE;
    FOR_EACH_FINDING(evidence->findings, each) {
        if (each->kind != WRONG_RULE) continue;
        if (each->edit.kind == WRONG_COST) symptoms |= MISPRICES;
        if (each->edit.kind == SLIDES_BACK && evidence->findings->count == 1) symptoms |= GOES_BACK;
    }
    return symptoms;
}

struct changes propose_changes(const struct outline *outline, const struct evidence *evidence) {
    const struct solution *solution = outline->solution;
    struct proposer p = {outline, solution, solution->language->phrasing, evidence,
                         symptoms_of(evidence)};
    survey(&p);
    if (p.entry) {
        propose_keys(&p);
        propose_visits(&p);
        propose_slips(&p);
        propose_statements(&p);
        propose_tests(&p);
        propose_names(&p);
    }
    weigh(&p);
    keep_likeliest(&p.changes);
    propose_like_places(&p);
    keep_tests_with_marks(&p);
    keep_likeliest(&p.changes);
    free(p.notes);
    return p.changes;
}

void release_changes(struct changes *changes) {
    FOR_EACH_CHANGE(changes, each) {
        FOR_EACH_PIECE(each, piece) free(piece->splice.text);
        free(each->pieces);
    }
    free(changes->at);
    *changes = (struct changes){0};
}
