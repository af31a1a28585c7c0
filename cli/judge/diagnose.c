#include "judge/diagnose.h"
#include "command.h"
#include "judge/cases.h"

#include <string.h>

enum { STAGE_MILLISECONDS = 250, FEWEST_FAILURES = 3 };

static size_t keep_fitting(struct suspect *suspects, size_t count, const struct grid *grid,
                           const struct result *result) {
    size_t kept = 0;
    for (size_t i = 0; i < count && result->has_number; i++)
        if (flawed_answer(grid, suspects[i].model) == result->got) suspects[kept++] = suspects[i];
    return kept;
}

/* A mistake fits only if it predicts every answer, the wrong ones as well as the right. */
static struct diagnosis match_answers(struct runner *runner, const struct grid *failing,
                                      const struct result *failure) {
    struct suspect suspects[MAX_SUSPECTS];
    size_t count = keep_fitting(suspects, list_suspects(suspects), failing, failure);
    int tried = 1, failures = 1;
    struct grid grid;
    struct result result;
    for (struct case_id id = {0, 0}; id.stage < STAGE_COUNT; id.stage++) {
        const struct stage *stage = &STAGES[id.stage];
        double deadline = seconds_now() + STAGE_MILLISECONDS / 1e3;
        for (id.index = 0; id.index < stage->count && count > 0; id.index++) {
            if (id.index >= stage->core && seconds_now() > deadline) break;
            /* Large mazes take long, so they run only until there is enough evidence. */
            if (id.stage >= MEDIUM && failures >= FEWEST_FAILURES && seconds_now() > deadline)
                break;
            make_case(&grid, id);
            run_next(runner, &grid, &result);
            count = keep_fitting(suspects, count, &grid, &result);
            tried++;
            failures += result.verdict != ACCEPTED;
        }
    }
    return (struct diagnosis){count > 0 && failures >= FEWEST_FAILURES ? suspects[0].mistake : NULL,
                              tried};
}

/* Each failure costs a new process, so this tries few mazes with no route. */
static struct diagnosis match_no_route(struct runner *runner, enum verdict verdict) {
    enum { MAZES = 40, EVERY = 10 };
    struct grid grid;
    struct result result;
    for (int i = 0; i < MAZES; i++) {
        bool has_route = i % EVERY != 0;
        generate_grid(&grid, has_route ? SNAKEMAZE_DECOY : SNAKEMAZE_UNSOLVABLE, 4 + i % 7,
                      (uint64_t)i, SNAKEMAZE_ANY_ROTATIONS);
        run_next(runner, &grid, &result);
        if (result.verdict != (has_route ? ACCEPTED : verdict)) return (struct diagnosis){0};
    }
    return (struct diagnosis){&EMPTY_QUEUE, MAZES};
}

static bool reports_overrun(const struct result *result) {
    static const char *const signs[] = {"out of bounds", "OutOfBounds",  "out of range",
                                        "overflow",      "of undefined", "insufficient space"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(result->printed.text, signs[i])) return true;
    return false;
}

struct diagnosis diagnose(struct runner *runner, const struct grid *grid,
                          const struct result *result) {
    enum { LARGE_SIDE = 20 };
    if (result->has_number) return match_answers(runner, grid, result);
    if (result->verdict != RUNTIME_ERROR) return (struct diagnosis){0};
    /* Every smaller stage has passed, and the maze would shrink no further. */
    if (grid->side > LARGE_SIDE)
        return (struct diagnosis){reports_overrun(result) ? &FIXED_SIZE : NULL, 0};
    return result->expected < 0 ? match_no_route(runner, result->verdict) : (struct diagnosis){0};
}
