/* What a watched copy did on one maze, and the search that one of its queues saw. */
#ifndef DIAGNOSE_WATCH_LOG_H
#define DIAGNOSE_WATCH_LOG_H

#include "diagnose/watch/sites.h"
#include "judge/rules.h"

enum { MOST_FIELDS = 12 };

/* The numbers in a queued value, in order. A word becomes a number that no maze has. */
struct value {
    int count;
    int fields[MOST_FIELDS];
};

struct record {
    const struct site *site;
    struct value value;
};

/* One item that the queue held. */
struct entry {
    const struct record *added; /* or taken, for a start that was not seen to be added */
    int parent;                 /* the entry that had been taken last when it was added, or -1 */
    int turn;                   /* it was taken as this one, from 1; or 0 */
    int added_by_next_turn;     /* how many entries there were when the next was taken, or 0 */
    bool went_on;               /* something was added in its turn */
    const struct record *taken;
    struct loose_pose pose; /* as it was last read */
    bool is_pose;
};

struct log {
    struct run run; /* its maze is borrowed */
    struct record *records;
    size_t record_count;
    struct entry *entries;
    int entry_count;
    unsigned counts; /* a bit for each field that rises with every step */
    int last_taken;  /* or -1 */
};

/* `text` is as a driver writes it: "SITE FIELD FIELD;" for each record. */
void read_log(struct log *log, const char *text, const struct sites *sites);

/* Sets the entries. Returns false if something was taken that was never added, as when a value is
 * changed in place, or the container is filled in a way that was not watched. */
bool follow_queue(struct log *log, const struct token *queue);

void release_log(struct log *log);

#endif
