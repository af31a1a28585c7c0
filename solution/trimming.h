/* A fair trial for a file that fails as it is, because of its tests, a stray import or the like.
 * The part that fails is left out, and the judging starts again, until the code gets to a maze.
 *
 * Leaving out could itself cause a failure, which would be a false verdict. So wherever the entry
 * may have needed a part, the trimmed code must be right on every maze. If it is not, or cannot be
 * made to start, the whole file is judged after all. */
#ifndef SOLUTION_TRIMMING_H
#define SOLUTION_TRIMMING_H

#include "judge/judge.h"
#include "solution/copy.h"

enum trimming_stage {
    YET_TO_START,    /* no code so far has got to a maze */
    JUDGING_TRIMMED, /* for as long as nothing shows that the trimming did harm */
    JUDGING_WHOLE    /* for good: it needed no trimming, or that was given up */
};

struct trimming {
    /* The host sets these, and the rest starts as zeros. */
    const struct solution *whole;
    bool has_given_mazes;  /* which are too few to show that the code is right */
    bool has_users_rights; /* the code runs with no sandbox */

    struct solution trimmed; /* zeros, unless it stands in for the whole */
    struct outcome failure;  /* of the whole, without its output */
    int failing_line;        /* the first that was left out for it */
    bool may_be_machines_fault;
    bool has_left_out_outside; /* code that reaches outside its process, for safety */

    int rounds;
    double seconds;
    enum trimming_stage stage;
    bool must_be_right; /* since the entry may have needed a part that is gone */
};

static inline const struct solution *code_to_judge(const struct trimming *trimming) {
    return trimming->trimmed.is_trimmed ? &trimming->trimmed : trimming->whole;
}

/* For each outcome of that code, before the judge is told. `printed` is all that the compiler or
 * the run printed. If it returns true, build the code anew, and start again with a new judge. */
bool must_start_again(struct trimming *trimming, const struct copy *copy,
                      const struct request *request, const struct outcome *outcome,
                      const char *printed);

/* For a token of the whole. */
bool is_left_out(const struct trimming *trimming, const struct token *token);

#endif
