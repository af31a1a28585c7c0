/* One watched copy's runs on all the mazes, and the steps that draw conclusions from them. */
#ifndef DIAGNOSE_WATCH_RECORDING_H
#define DIAGNOSE_WATCH_RECORDING_H

#include "diagnose/watch/reading/trail.h"
#include "diagnose/watch/watch.h"

struct recording {
    const struct sites *sites;
    struct log *logs; /* of small mazes */
    size_t log_count;
    const struct log *failing; /* that of the report's maze, or null */
    int crash_line;            /* where the solution stops with an error, or 0 */

    enum pose_source item_source; /* even if they are no poses, unlike `watched.source` */
    const struct token *queue;    /* the first container that it takes from, or null */
    bool has_second_queue;        /* as a search from both ends has */
    unsigned counts;              /* a bit for each field that rises with every step */
    bool carries_number;          /* its items have more than a pose and flags */
    bool combines_moves;          /* some steps stand for several legal moves */
    int idle_line;                /* that stores into a table, and to no effect; or 0 */
    struct watched watched;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_LOG(recording, each)                                                             \
    for (struct log *each = (recording)->logs; each < (recording)->logs + (recording)->log_count; \
         each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* reading/contest.c: finds how the items spell poses, and sets them. */
enum spelled_by { UNREADABLE, BY_TAIL, BY_HEAD, BY_BOTH_CELLS, BY_ONE_CELL };
enum spelled_by read_poses(struct recording *recording);

/* reading/table.c: the same for a table, each of whose values becomes an item. */
enum spelled_by read_table(struct recording *recording);
bool is_wrong_table_entry(const struct log *log, const struct item *item);
const struct item *item_at(const struct log *log, struct loose_pose pose); /* or null */

/* Reads the logs, and fills in `watched` with each kind of fault in turn. */
void read_recording(struct recording *recording);

/* replay.c. `run` is on the log's maze, and `finding` may be null. */
struct replay replay_log(const struct recording *recording, const struct log *log,
                         const struct run *run, const struct finding *finding);

#endif
