/* From many sightings of a mistake to one fault, with one maze to show it on. */
#ifndef DIAGNOSE_WATCH_FAULTS_SIGHTINGS_H
#define DIAGNOSE_WATCH_FAULTS_SIGHTINGS_H

#include "diagnose/watch/recording.h"

enum {
    FEWEST_SIGHTINGS = 3, /* fewer could be chance */
    FEWEST_ARRIVALS = 10, /* at the goal, before anything is said of what it does there */
};

/* How often something was seen, and the time that is clearest to show. It starts as zeros. */
struct sightings {
    int count;
    const struct log *log;
    const struct item *item; /* may be null */
    int obscurity;
};

void add_sighting(struct sightings *sightings, const struct recording *recording,
                  const struct log *log, const struct item *item);

/* Its example is the maze of `shown`, which may be null. Past MAX_FINDINGS, the fault that is
 * returned can be filled in but is not kept. */
struct finding *add_fault(struct recording *recording, enum finding_kind kind,
                          const struct sightings *shown);
struct finding *add_wrong_rule(struct recording *recording, struct edit edit,
                               const struct sightings *shown);
bool has_fault(const struct recording *recording, enum finding_kind kind);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_FAULT(recording, each)                      \
    for (struct finding *each = (recording)->watched.faults; \
         each < (recording)->watched.faults + (recording)->watched.fault_count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Draws the route by which the search came to an item, and the snake there. */
void draw_item(struct finding *fault, const struct log *log, const struct item *item);

static inline struct edit rotation_costing(int cost) {
    return (struct edit){
        .kind = WRONG_COST, .moves = 1U << ROTATION, .orientations = AS_EITHER, .cost = cost};
}

static inline unsigned orientation_bit(bool vertical) {
    return vertical ? AS_VERTICAL : AS_HORIZONTAL;
}

#endif
