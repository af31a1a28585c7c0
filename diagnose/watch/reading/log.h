/* What a watched copy did on one maze: its records, and the search that they show. */
#ifndef DIAGNOSE_WATCH_READING_LOG_H
#define DIAGNOSE_WATCH_READING_LOG_H

#include "diagnose/watch/poses.h"
#include "diagnose/watch/sites/sites.h"

/* A value is a list of fields: (3, 4, "H") has three. A number is kept below FIRST_WORD, and a word
 * is hashed to a number from there on. No difference of two fields overflows. */
enum { MOST_FIELDS = 12, FIRST_WORD = 1 << 30, LOWEST_FIELD = -FIRST_WORD / 4 };

struct value {
    int count;
    int fields[MOST_FIELDS];
};

struct record {
    const struct site *site;
    struct value value;
    struct value key; /* the subscripts of a store, or what is marked; or else empty */
    int row;          /* of a store: a number for the row's object, or 0 */
    const char *text; /* its fields as they were written, each after BETWEEN_FIELDS */
};

/* One that a queue held, one call of a recursion, or one entry of a table. */
struct item {
    struct value value;
    const struct record *added, *taken; /* the start may not have been seen to be added */
    struct item *parent; /* in whose turn it was added, which lasts until the next is taken */
    int depth;
    int slot;       /* its subscript, in an array that is filled piece by piece */
    int known_then; /* how many items there were when its turn ended; 0 if that never did */
    /* The code kept it. Right code may queue anything and turn it away later, so an illegal step
     * counts only if its item is accepted. That is so if:
     * - something was added in its turn (trail.c)
     * - no run takes a second item from the queue (trust_first_turn)
     * - it is the goal, taken last before a wrong count (but see accept_arrivals)
     * - in a table, it is legal, or is or leads to a wrong value at a free pose (link_items) */
    bool is_accepted;
    bool follows_neighbour; /* in a table: it is one more than some neighbour */
    bool is_pose;
    struct loose_pose pose;
};

/* What it did at a pose that lies free. */
struct place {
    const struct item *item; /* the first that it was done with, or null */
    unsigned made, skipped;  /* a bit for each move; one to a pose that it had is neither */
};

struct log {
    struct run run; /* it owns the maze */
    char *text;
    struct record *records;
    size_t record_count;
    bool is_cut;   /* it did more than was recorded */
    bool is_whole; /* all is there, up to its answer */

    struct item *items;
    int item_count;
    struct item *last_taken; /* or null */
    struct place places[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2];
    struct table table;
    bool has_start_entry; /* as opposed to one that is assumed */
};

/* `text` is as solution/probe.h describes it. */
void read_log(struct log *log, const char *text, const struct sites *sites, long fuel);
void release_log(struct log *log);

/* The length of the field that starts here. */
static inline size_t field_size(const char *text) {
    return strcspn(text, (const char[]){BETWEEN_FIELDS, AFTER_RECORD, 0});
}

/* The `return` that gave its answer, or null. */
const struct record *answering_record(const struct log *log);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_RECORD(log, each)                   \
    for (const struct record *each = (log)->records; \
         each < END_OF((log)->records, (log)->record_count); each++)
#define FOR_EACH_ITEM(log, each) \
    for (struct item *each = (log)->items; each < END_OF((log)->items, (log)->item_count); each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool includes_bit(unsigned bits, int index) {
    return (bits >> index & 1) != 0;
}

static inline bool is_same_value(const struct value *a, const struct value *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static inline bool holds(const struct item *item, struct loose_pose pose) {
    return item->is_pose && is_same_pose(item->pose, pose);
}

/* Whether it is the start, or came by one legal move. */
static inline bool is_legal(const struct log *log, const struct item *item) {
    if (!item->parent) return holds(item, (struct loose_pose){0});
    return item->is_pose && item->parent->is_pose &&
           is_legal_step(log->run.maze, item->parent->pose, item->pose);
}

/* For an item that came by a legal move. */
static inline void note_move_to(struct log *log, const struct item *item) {
    struct loose_pose from = item->parent->pose;
    AT_POSE(log->places, from).made |= 1U << move_between(from, item->pose);
}

#endif
