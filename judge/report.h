/* What the judge concluded, as data. present/ puts it into words. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "judge/edits.h"
#include "judge/points.h"
#include "judge/sight.h"

enum verdict { ACCEPTED, WRONG_ANSWER, RUNTIME_ERROR, TIME_LIMIT, COMPILE_ERROR };

enum finding_kind {
    WRONG_RULE,      /* its `edit`, which was seen or else inferred */
    UNFINISHED_MEMO, /* see memo.h */

    /* What only the watch sees. The first three have the move in `edit`. */
    LEAVES_GRID,
    EXTRA_STEP,
    LEFT_OUT_MOVE, /* at times, by no rule that was found */
    BROKEN_SNAKE,
    NOT_POSES,
    WRONG_MARK,
    DROPS_POSES, /* by moves of several kinds */
    TURNS_AWAY,
    WRONG_TABLE_ENTRY,
    OVERFLOWS,
    STOPS_ELSEWHERE,
    PASSES_GOAL,
    WRONG_COUNT,
    EARLY_RETURN,
    NO_RETURN,
    NEVER_TRUE,
    WRITES_GRID,
    ONE_ROW_FOR_ALL,

    /* What wrong answers show by themselves. */
    ONE_ANSWER, /* but perhaps for the tiniest mazes */
    NEVER_MINUS_ONE,
    NOT_AN_INTEGER,
    UNREAD_OUTPUT,  /* of a program */
    ONLY_MISCOUNTS, /* it is right about whether there is a route */
    MISCOUNTS,
    ONLY_LARGE, /* no small maze fails */
    ONLY_WALLED_GOAL,
    ONLY_WITH_ROTATIONS,
    EVEN_WITHOUT_ROTATIONS,

    /* The outcome depends on more than the maze. */
    LEFTOVER_STATE, /* from the mazes before */
    UNSTEADY,       /* one maze has had two outcomes */

    /* Crashes. */
    CRASH,
    CRASH_WHILE_LOADING,
    CRASH_WITH_NO_ROUTE, /* on some such mazes, and on no other */
    EMPTY_QUEUE,         /* on every such maze and no other, by taking from something empty */
    FIXED_SIZE,          /* a bad index, only on large mazes */
    ENDLESS_RECURSION,
    TOO_MUCH_MEMORY,

    /* Time-outs. */
    ENDLESS_LOOP,
    SLOW_GROWTH,
    SLOW_ON_THIS_MAZE,
    SLOW_IN_ALL, /* no maze failed, but the time for the whole run ended */
    SLOW_TO_LOAD,

    FINDING_KIND_COUNT
};

/* What a picture of the maze can point out. */
enum highlight {
    NO_HIGHLIGHT,    /* the maze alone */
    THE_RIGHT_ROUTE, /* or where the snake gets stuck */
    THROUGH_WALL,
    BACKWARDS,
    WRONG_LANDING,
    WRONG_FINISH,
    LONGER_ROUTE,     /* legal, but not the shortest */
    MISSED_MOVE,      /* on the right route */
    IGNORED_WALL,     /* without it, the solution's answer would be right */
    SEEN_POSE,        /* in the solution's own search, at the end of the route */
    SEEN_AT_WALL,     /* the same, with the wall that is in its way */
    SEEN_BEFORE_MOVE, /* the same, where it leaves a move out */
};

/* A maze that shows a finding. The answer there may be right, if the watch saw the fault. */
struct example {
    const struct run *run; /* null if there is none */
    enum highlight highlight;
    char *route;               /* null, or the moves to draw, which need not be legal */
    size_t move;               /* the index of the one to point out */
    snakemaze_pose pose;       /* before that move, or at a wrong finish */
    struct loose_pose landing; /* where the solution has the snake after that move */
    snakemaze_cell wall;       /* the one to point out */
};

enum { MAX_FINDINGS = 8, MAX_FACTS = 3, MAX_THEORY_EDITS = 2, MOST_LINES = 4, MAX_TIMINGS = 16 };

/* One thing that a report says. */
struct finding {
    enum finding_kind kind;
    struct edit edit;
    bool is_inferred;      /* from its answers; all others were seen */
    int lines[MOST_LINES]; /* of the user's file, the likeliest first; then zeros */
    struct example example;
    struct sight sight;
};

/* Adds to `lines`, unless the line is 0 or is there already, or they are full. */
void add_line(struct finding *finding, int line);
void release_finding(struct finding *finding);

/* What the solution did on the mazes that serve as evidence. */
struct tally {
    int tried;
    int failed; /* by a wrong answer */
    int with_no_route;
    int crashed, crashed_with_no_route;
    int smallest_failing_side;
};

/* How long an open maze took. */
struct timing {
    int side;
    double seconds;
    bool is_stopped; /* at the limit */
};

struct report {
    enum verdict verdict;
    int passed;                         /* before the first failure */
    struct score score;                 /* if one was wanted */
    double maze_seconds, total_seconds; /* the limits */
    bool was_cut_short;                 /* `total_seconds` left no time for some maze */

    const struct run *slowest; /* of those that it passed; null if the host measured no time */
    bool has_picked_answer;    /* out of other text that a program printed */

    const struct run *failure; /* null if accepted, or if it was too slow only in all */
    bool has_maze;             /* false for a failure that came before any maze */

    /* What a reader needs of the engine's `enum repeatability`. The last two imply the first. */
    bool passes_alone;         /* on that maze, in a process of its own */
    bool is_near_limit;        /* it ran out of time, and alone it only just passed */
    const struct run *earlier; /* the maze that leaves the state which makes it fail, or null */

    const struct run *crash; /* the failure if that is one, or else the first; or null */

    /* diagnose/findings.h chooses among these, and what the watch saw. */
    struct finding facts[MAX_FACTS];             /* what the runs show by themselves */
    struct finding inferences[MAX_THEORY_EDITS]; /* from a theory that predicts them */
    size_t fact_count, inference_count;
    struct tally tally;

    /* On open mazes: after a time-out, or if it is accepted and they grow faster than the cells. */
    struct timing timings[MAX_TIMINGS];
    size_t timing_count;

    const struct run *given; /* the first of the runs, if the mazes were given */
};

static inline double longest_time(const struct report *report) {
    return report->slowest ? report->slowest->outcome.cpu_seconds : 0;
}

/* The names that scripts match. */
const char *verdict_name(enum verdict verdict);
const char *finding_topic(const struct finding *finding);
const char *finding_name(const struct finding *finding);

#endif
