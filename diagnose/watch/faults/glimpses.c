/* A glimpse quotes the solution's own values, as in "line 12 queued (0, 1, True)". That claims
 * nothing, so it holds even where no pose was read. */
#include "diagnose/watch/faults/faults.h"

#include <stdio.h>

static void add_fields(struct text *values, const struct record *record) {
    const char *at = record->text;
    while (*at == BETWEEN_FIELDS) {
        const char *field = at + 1;
        int size = (int)field_size(field);
        add_text(values, "%s%.*s", values->size > 0 ? ", " : "", size, field);
        at = field + size;
    }
}

/* The rest of an item that is stored piece by piece, as in `q[t][0] = r; q[t][1] = c;`. */
static void add_later_pieces(struct text *values, const struct log *log,
                             const struct record *first) {
    const struct record *end = log->records + log->record_count;
    for (const struct record *record = first + 1; record < end; record++) {
        const struct site *site = record->site;
        if (site->subject != first->site->subject || site->kind == ADDS_AT) continue;
        if (site->kind != ADDS_PIECE) break;
        add_fields(values, record);
    }
}

/* In brackets, and cut short at a comma if they do not fit. */
static void set_values(struct glimpse *glimpse, const struct text *values) {
    size_t room = sizeof glimpse->values - sizeof "(, ...)";
    if (values->size <= room) {
        snprintf(glimpse->values, sizeof glimpse->values, "(%s)", string_of(values));
        return;
    }
    size_t kept = room;
    for (size_t i = 0; i < room; i++)
        if (values->data[i] == ',') kept = i;
    snprintf(glimpse->values, sizeof glimpse->values, "(%.*s, ...)", (int)kept, values->data);
}

static struct glimpse glimpse_of(const struct log *log, const struct record *record) {
    const struct site *site = record->site;
    struct glimpse glimpse = {.deed = TOOK, .line = line_of(site)};
    if (site->kind == ENTERS) glimpse.deed = CALLED;
    if (site->kind == ADDS) glimpse.deed = QUEUED;
    SCOPED struct text values = {0};
    add_fields(&values, record);
    if (site->kind == ADDS) add_later_pieces(&values, log, record);
    set_values(&glimpse, &values);
    return glimpse;
}

void add_glimpse(struct sight *sight, const struct log *log, const struct item *item) {
    bool is_call = item->taken && item->taken->site->kind == ENTERS;
    sight->glimpses[sight->glimpse_count++] = glimpse_of(log, is_call ? item->taken : item->added);
}

/* ---- At a crash: the index that was out of range, and the item in hand ---- */

static void describe_bad_index(struct sight *sight, const struct record *record) {
    const struct site *site = record->site;
    sight->line = line_of(site);
    sight->index.value = record->value.fields[0];
    sight->index.size = record->value.fields[1];

    const struct expression *index = site->expression;
    const struct token *first = index->first->whole.first;
    const struct token *last = index->whole.end - 1;
    bool is_short = last->end - first->start < (int)sizeof sight->index.subscript;
    if (!is_short || last->line != first->line) return;
    snprintf(sight->index.code, sizeof sight->index.code, "%.*s", SPELLING(index->whole));
    snprintf(sight->index.subscript, sizeof sight->index.subscript, "%.*s", SPELLING(site->value));
}

void describe_crash(struct recording *recording, const struct log *log) {
    struct sight *sight = &recording->watched.crash;
    const struct record *last = log->record_count ? &log->records[log->record_count - 1] : NULL;
    if (last && last->site->kind == INDEXES) describe_bad_index(sight, last);

    /* Only a queue's last item is sure to be in hand: a recursion may have returned from its own.
     */
    const struct item *item = log->last_taken;
    if (!item || log->is_cut || recording->item_source != FROM_QUEUE) return;
    add_glimpse(sight, log, item);
    sight->glimpses[0].line = item->parent ? origin_line(recording, item) : 0;
}

/* ---- Where nothing else can be said: the first things that it took, queued or called ---- */

static bool is_step(const struct recording *recording, const struct site *site) {
    if (!recording->queue || recording->item_source == FROM_CALLS) return site->kind == ENTERS;
    bool moves_item = site->kind == ADDS || site->kind == TAKES || site->kind == PEEKS;
    return moves_item && site->subject == recording->queue;
}

void describe_first_steps(struct recording *recording, const struct log *log) {
    struct sight *sight = &recording->watched.first_steps;
    const struct record *taken = NULL;
    int call_line = 0;
    FOR_EACH_RECORD(log, record) {
        if (sight->glimpse_count == MOST_GLIMPSES) return;
        const struct site *site = record->site;
        if (site->kind == CALLS) call_line = line_of(site);
        bool peeks_again =
            site->kind == PEEKS && taken && is_same_value(&taken->value, &record->value);
        if (!is_step(recording, site) || peeks_again) continue;
        if (is_taking(site)) taken = record;
        struct glimpse glimpse = glimpse_of(log, record);
        if (glimpse.deed == CALLED && call_line) glimpse.line = call_line;
        sight->glimpses[sight->glimpse_count++] = glimpse;
    }
}
