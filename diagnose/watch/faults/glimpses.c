/* What it did, in its own values. That claims nothing, so it holds even where no pose was read. */
#include "diagnose/watch/faults/faults.h"

#include <stdio.h>

static void add_fields(struct text *text, const struct record *record) {
    for (const char *at = record->text; *at == BETWEEN_FIELDS;) {
        int size = (int)field_size(++at);
        add_text(text, "%s%.*s", text->size ? ", " : "", size, at);
        at += size;
    }
}

/* With the pieces that follow it, if it starts an item. */
static struct glimpse glimpse_of(const struct log *log, const struct record *record) {
    const struct site *site = record->site;
    struct glimpse glimpse = {site->kind == ENTERS ? CALLED
                              : site->kind == ADDS ? QUEUED
                                                   : TOOK,
                              line_of(site)};
    struct text values = {0};
    add_fields(&values, record);
    for (record++; site->kind == ADDS && record < log->records + log->record_count; record++) {
        if (record->site->subject != site->subject || record->site->kind == ADDS_AT) continue;
        if (record->site->kind != ADDS_PIECE) break;
        add_fields(&values, record);
    }
    size_t room = sizeof glimpse.values - sizeof "(, ...)";
    bool is_cut = values.size > room;
    if (is_cut) values.data[room] = '\0';
    if (is_cut && strrchr(values.data, ',')) *strrchr(values.data, ',') = '\0';
    snprintf(glimpse.values, sizeof glimpse.values, "(%s%s)", string_of(&values),
             is_cut ? ", ..." : "");
    release_text(&values);
    return glimpse;
}

void add_glimpse(struct sight *sight, const struct log *log, const struct item *item) {
    bool is_call = item->taken && item->taken->site->kind == ENTERS;
    sight->glimpses[sight->glimpse_count++] = glimpse_of(log, is_call ? item->taken : item->added);
}

void describe_crash(struct recording *recording, const struct log *log) {
    struct sight *sight = &recording->watched.crash;
    const struct record *last = log->record_count ? &log->records[log->record_count - 1] : NULL;
    if (last && last->site->kind == INDEXES) {
        const struct expression *index = last->site->expression;
        struct span items = index->first->whole, subscript = last->site->value;
        bool fits =
            index->whole.end[-1].end - items.first->start < (int)sizeof sight->index.subscript &&
            index->whole.end[-1].line == items.first->line;
        if (fits) {
            snprintf(sight->index.code, sizeof sight->index.code, "%.*s", SPELLING(index->whole));
            snprintf(sight->index.subscript, sizeof sight->index.subscript, "%.*s",
                     SPELLING(subscript));
        }
        sight->line = line_of(last->site);
        sight->index.value = last->value.fields[0];
        sight->index.size = last->value.fields[1];
    }
    /* A recursion may have returned from its last call. */
    const struct item *item = log->last_taken;
    if (!item || log->is_cut || recording->trail != FROM_QUEUE) return;
    add_glimpse(sight, log, item);
    sight->glimpses[0].line = item->parent ? line_of(origin_of(recording, item, NULL)) : 0;
}

static bool is_alike(const struct recording *recording, const struct item *a,
                     const struct item *b) {
    if (a->is_pose) return holds(b, a->pose);
    for (int i = 0; i < a->value.count; i++)
        if (!(recording->counts >> i & 1) && a->value.fields[i] != b->value.fields[i]) return false;
    return true;
}

/* The commonest endless recursion: a call that rotates, within which another rotates back. */
static void find_undone_rotation(struct finding *repeats, const struct log *log) {
    FOR_EACH_ITEM(log, item) {
        const struct item *turned = item->parent;
        if (!holds(item, repeats->sight.pose) || !item->went_on || !turned || !turned->parent)
            continue;
        if (!holds(turned, after_move(item->pose, ROTATION)) || !holds(turned->parent, item->pose))
            continue;
        int *lines = repeats->sight.undoing_lines;
        lines[0] = line_of(turned->added->site);
        lines[1] = line_of(item->added->site);
        add_line(repeats, lines[0]);
        add_line(repeats, lines[1]);
        return;
    }
}

void describe_repeats(struct recording *recording, const struct log *log) {
    enum { MANY_TIMES = 8, ENOUGH_TIMES = 100, MOST_COMPARED = 300 };
    struct finding *repeats = &recording->watched.repeats;
    const struct item *most = NULL;
    for (int i = 0; i < log->item_count && i < MOST_COMPARED; i++) {
        const struct item *item = &log->items[i];
        int times = 0;
        FOR_EACH_ITEM(log, other) {
            if (other->went_on && times < ENOUGH_TIMES && is_alike(recording, item, other)) times++;
        }
        if (!item->parent || times < MANY_TIMES || times <= repeats->sight.times) continue;
        repeats->sight.times = times;
        most = item;
    }
    if (!most) return;
    repeats->sight.run = &log->run;
    repeats->sight.source = recording->watched.source;
    repeats->sight.pose = most->pose;
    if (recording->trail == FROM_CALLS) find_undone_rotation(repeats, log);
    if (!repeats->sight.undoing_lines[0]) blame_marks(repeats, recording);
    if (recording->trail == FROM_CALLS)
        add_line(repeats, line_of(origin_of(recording, most, NULL)));
    add_glimpse(&repeats->sight, log, most);
}

static bool is_step(const struct recording *recording, const struct site *site) {
    if (!recording->queue || recording->trail == FROM_CALLS) return site->kind == ENTERS;
    return site->subject == recording->queue &&
           (site->kind == ADDS || site->kind == TAKES || site->kind == PEEKS);
}

void describe_first_steps(struct recording *recording, const struct log *log) {
    struct sight *sight = &recording->watched.first_steps;
    const struct record *taken = NULL;
    int call_line = 0;
    FOR_EACH_RECORD(log, record) {
        if (record->site->kind == CALLS) call_line = line_of(record->site);
        if (!is_step(recording, record->site) || sight->glimpse_count == MOST_GLIMPSES) continue;
        if (record->site->kind == PEEKS && taken && is_same_value(&taken->value, &record->value))
            continue;
        if (is_taking(record->site)) taken = record;
        struct glimpse *glimpse = &sight->glimpses[sight->glimpse_count++];
        *glimpse = glimpse_of(log, record);
        if (glimpse->deed == CALLED && call_line) glimpse->line = call_line;
    }
}
