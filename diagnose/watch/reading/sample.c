#include "diagnose/watch/reading/sample.h"

enum { MOST_STEPS = 4000, STEPS_OF_ONE_MAZE = 24 };

static void classify_fields(struct sample *sample) {
    unsigned rising = ~0U;
    unsigned rising_by_one = ~0U;
    unsigned changing = 0;
    sample->width = MOST_FIELDS;
    FOR_EACH_LOG(sample->recording, log) FOR_EACH_ITEM(log, item) {
        if (!item->parent) continue;
        if (item->value.count < sample->width) sample->width = item->value.count;
        for (int i = 0; i < item->value.count; i++) {
            int rise = item->value.fields[i] - item->parent->value.fields[i];
            if (rise <= 0) rising &= ~(1U << i);
            if (rise != 1) rising_by_one &= ~(1U << i);
            if (rise != 0) changing |= 1U << i;
        }
    }
    unsigned all = (1U << sample->width) - 1;
    /* A packed pose rises too, if it never turns back. Then no other field could be the pose. */
    bool has_other_field = (changing & ~rising & all) != 0;
    sample->counts = (has_other_field ? rising : rising_by_one) & all;
    sample->varying = changing & ~sample->counts & all;
    bool has_one_function =
        sample->recording->item_source == FROM_CALLS && !includes_bit(sample->varying, 0);
    sample->first_field = has_one_function ? 1 : 0;
}

static bool is_alike(const struct sample *sample, const struct item *a, const struct item *b) {
    for (int i = 0; i < sample->width; i++)
        if (includes_bit(sample->varying, i) && a->value.fields[i] != b->value.fields[i])
            return false;
    return true;
}

static bool has_step_like(const struct sample *sample, size_t from, const struct item *item) {
    for (size_t i = from; i < sample->step_count; i++) {
        const struct item *other = sample->steps[i].item;
        if (is_alike(sample, other, item) && is_alike(sample, other->parent, item->parent))
            return true;
    }
    return false;
}

/* Each step of a maze once, or an endless rotation would be all that counted. */
static void add_steps(struct sample *sample, const struct log *log) {
    size_t first = sample->step_count;
    int stride = log->item_count / STEPS_OF_ONE_MAZE + 1;
    for (int at = 1; at < log->item_count && sample->step_count < MOST_STEPS; at += stride) {
        const struct item *item = &log->items[at];
        if (!item->is_accepted || has_step_like(sample, first, item)) continue;
        sample->steps[sample->step_count++] = (struct sampled_step){.log = log, .item = item};
    }
}

struct sample take_sample(const struct recording *recording) {
    struct sample sample = {.recording = recording,
                            .steps = allocate(MOST_STEPS, sizeof(struct sampled_step))};
    classify_fields(&sample);
    FOR_EACH_LOG(recording, log) add_steps(&sample, log);
    return sample;
}

/* A start that is one cell off may win too, in case that is the slip. */
bool read_start(const struct sample *sample, const struct spelling *spelling,
                struct loose_pose *start) {
    const struct log *first = sample->steps[0].log;
    if (!read_pose(spelling, first, first->items, start)) return false;
    int farthest = spelling->base_count == 0 ? 1 : 0;
    if (abs(start->row) + abs(start->col) > farthest) return false;
    const struct log *last = sample->steps[sample->step_count - 1].log;
    struct loose_pose last_start;
    return read_pose(spelling, last, last->items, &last_start) && is_same_pose(*start, last_start);
}

static bool may_hold(const struct sample *sample, const struct spelling *spelling, int part,
                     int field) {
    int number = field / digits_of(spelling);
    if (number < sample->first_field) return false;
    /* A snake that never turns has a constant orientation. */
    bool may_be_constant = part >= ORIENTATION && spelling->base_count == 0;
    return may_be_constant ? !includes_bit(sample->counts, number)
                           : includes_bit(sample->varying, number);
}

bool choose_fields(const struct sample *sample, struct spelling *spelling, int count, int choice) {
    int field_count = sample->width * digits_of(spelling);
    unsigned used = 0;
    for (int part = 0; part < count; part++) {
        int field = choice % field_count;
        choice /= field_count;
        if (includes_bit(used, field) || !may_hold(sample, spelling, part, field)) return false;
        used |= 1U << field;
        spelling->at[part] = field;
    }
    for (int part = count; part < MOST_PARTS; part++) spelling->at[part] = NO_FIELD;
    return true;
}

bool has_two_orientations(const struct sample *sample, const struct spelling *spelling) {
    const struct log *log = sample->steps[0].log;
    int first = part_of(spelling, log, log->items, ORIENTATION);
    int second = first;
    FOR_EACH_STEP(sample, step) {
        int value = part_of(spelling, step->log, step->item, ORIENTATION);
        if (second == first) second = value;
        if (value != first && value != second) return false;
    }
    return true;
}

bool has_two_values(const struct sample *sample, int field) {
    return has_two_orientations(sample, &(struct spelling){.at = {[ORIENTATION] = field}});
}
