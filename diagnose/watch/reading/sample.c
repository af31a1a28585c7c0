/* What the fields of the items are like, and a sample of the steps between them. */
#include "diagnose/watch/reading/contest.h"

static void survey_fields(struct contest *contest) {
    const struct recording *recording = contest->recording;
    contest->width = MOST_FIELDS;
    contest->counts = ~0U;
    unsigned steady = ~0U; /* they rise by one */
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        if (!item->parent) continue;
        if (item->value.count < contest->width) contest->width = item->value.count;
        for (int i = 0; i < item->value.count; i++) {
            int now = item->value.fields[i], before = item->parent->value.fields[i];
            if (now <= before) contest->counts &= ~(1U << i);
            if (now != before + 1) steady &= ~(1U << i);
            if (now != before) contest->varying |= 1U << i;
        }
    }
    /* A packed pose rises too, if it never turns back. */
    if (!(contest->varying & ~contest->counts & ((1U << contest->width) - 1)))
        contest->counts &= steady;
    contest->counts &= (1U << contest->width) - 1;
    contest->varying &= ((1U << contest->width) - 1) & ~contest->counts;
    if (recording->trail == FROM_CALLS && !(contest->varying & 1)) contest->first_field = 1;
}

static bool is_alike(const struct contest *contest, const struct item *a, const struct item *b) {
    for (int i = 0; i < contest->width; i++)
        if (contest->varying >> i & 1 && a->value.fields[i] != b->value.fields[i]) return false;
    return true;
}

/* Each step of a maze once, or an endless rotation would be all that counted. */
static size_t sample_steps(struct sample *steps, const struct contest *contest) {
    size_t count = 0;
    FOR_EACH_LOG(contest->recording, log) {
        size_t first = count;
        int stride = log->item_count / (2 * STEPS_OF_ONE_MAZE) + 1;
        for (int at = 1; at < log->item_count && count < MOST_STEPS; at += stride) {
            const struct item *item = &log->items[at];
            bool is_new = item->went_on;
            for (size_t i = first; is_new && i < count; i++)
                is_new = !is_alike(contest, steps[i].item, item) ||
                         !is_alike(contest, steps[i].item->parent, item->parent);
            if (is_new) steps[count++] = (struct sample){log, item};
        }
    }
    return count;
}

struct contest start_contest(const struct recording *recording) {
    struct sample *steps = allocate(MOST_STEPS, sizeof *steps);
    struct contest contest = {.recording = recording, .steps = steps};
    survey_fields(&contest);
    contest.step_count = sample_steps(steps, &contest);
    return contest;
}
