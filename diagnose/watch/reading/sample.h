/* A sample of a search's steps, on which the spellings of a pose compete. */
#ifndef DIAGNOSE_WATCH_READING_SAMPLE_H
#define DIAGNOSE_WATCH_READING_SAMPLE_H

#include "diagnose/watch/reading/spelling.h"

/* From the item's parent to an accepted item. */
struct sampled_step {
    const struct log *log;
    const struct item *item;
};

struct sample {
    const struct recording *recording;
    struct sampled_step *steps; /* to be freed */
    size_t step_count;
    int width;       /* the fields that every item has */
    int first_field; /* of the code's own; before it is the function, if there is just one */
    /* A bit for each field. */
    unsigned counts;  /* it rises with every step, as the number of moves does */
    unsigned varying; /* it changes, and is no count */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_STEP(sample, each)                         \
    for (const struct sampled_step *each = (sample)->steps; \
         each < (sample)->steps + (sample)->step_count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

struct sample take_sample(const struct recording *recording);

/* Whether every search starts on one pose, at the start or close to it. */
bool read_start(const struct sample *sample, const struct spelling *spelling,
                struct loose_pose *start);

/* Sets where the first `count` parts are, from a `choice` below the number of ways to. Returns
 * whether those fields could be the parts of a pose. */
bool choose_fields(const struct sample *sample, struct spelling *spelling, int count, int choice);

/* A third value shows a heading, or a field that is something else. */
bool has_two_orientations(const struct sample *sample, const struct spelling *spelling);
bool has_two_values(const struct sample *sample, int field);

/* cells.c: whether the values are single cells. It then sets `cells`. */
bool find_cells(const struct sample *sample, struct spelling *cells);

#endif
