/* The ways in which values might spell a pose, and the sample of steps on which they compete. */
#ifndef DIAGNOSE_WATCH_READING_CONTEST_H
#define DIAGNOSE_WATCH_READING_CONTEST_H

#include "diagnose/watch/recording.h"

enum {
    MOST_STEPS = 4000,
    STEPS_OF_ONE_MAZE = 12,
    MOST_PACKED_FIELDS = 4,
    FEWEST_LEGAL_STEPS = 30,
    MOST_KINDS_OF_STEP = 12,
    NO_FIELD = -1
};

struct spelling {
    enum spelled_by by;
    size_t base_count;
    int bases[2];
    int at[4];       /* the fields of row, column and orientation; or of two rows and columns */
    int first_index; /* of a row or column: 0, or 1 in a grid with a border */
    bool starts_vertical;
};

/* A sample of those that it went on from. */
struct sample {
    const struct log *log;
    const struct item *item;
};

struct merit {
    int lying_free, outside, legal, illegal;
    int unlike_moves; /* of the illegal */
    int in_place, rotations;
    int kinds; /* of step, by how they change the pose */
    bool has_flawless_slide;
    uint32_t hash; /* of the poses, which is equal for spellings that differ only in name */
    struct loose_pose start;
};

struct contest {
    const struct recording *recording;
    const struct sample *steps;
    size_t step_count;
    int width;       /* the fields that every item has */
    int first_field; /* of the code's own; before it is the function, if there is just one */
    unsigned counts, varying; /* a bit for each of those; the second leaves out the first */
    struct spelling best;
    struct merit top, runner_up;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_SAMPLE(contest, each)                 \
    for (const struct sample *each = (contest)->steps; \
         each < (contest)->steps + (contest)->step_count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* sample.c. Its steps are to be freed. */
struct contest start_contest(const struct recording *recording);

/* spelling.c */
bool read_pose(const struct spelling *spelling, const struct log *log, const struct item *item,
               struct loose_pose *pose);
/* Whether every search starts on one pose, at the start or close to it. */
bool read_start(const struct contest *contest, const struct spelling *spelling,
                struct loose_pose *start);
/* Sets the first `count` fields from a number below the count of all choices. Returns whether those
 * could be the fields of a pose. */
bool choose_fields(const struct contest *contest, struct spelling *spelling, int count, int choice);
bool has_two_values(const struct contest *contest, int field);

/* cells.c: whether the values are single cells. It then sets `best`. */
bool find_cells(struct contest *contest);

#endif
