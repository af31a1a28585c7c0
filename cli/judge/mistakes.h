/* The mistakes that solutions are known to make. */
#ifndef CLI_JUDGE_MISTAKES_H
#define CLI_JUDGE_MISTAKES_H

#include "judge/flaws.h"

struct mistake {
    const char *id; /* stable, for JSON and file names */
    const char *name, *advice;
    unsigned forms[6]; /* the flaws of each way to make it, ending with 0 */
};

/* Those that the flawed search can imitate. */
extern const struct mistake MISTAKES[];
extern const size_t MISTAKE_COUNT;

/* Those that show in how a solution fails. */
extern const struct mistake EMPTY_QUEUE, FIXED_SIZE, LEFTOVER_STATE;

/* Every form of every mistake, in every order of moves that matters. */
enum { MAX_SUSPECTS = 128 };
struct suspect {
    const struct mistake *mistake;
    struct model model;
};
size_t list_suspects(struct suspect suspects[MAX_SUSPECTS]);

#endif
