/* A test that guards a move is never true, as `grid[r][c] == "0"` is in a grid of numbers. */
#include "diagnose/watch/faults/faults.h"

static bool is_never_true(const struct recording *recording, const struct site *test) {
    enum { FEWEST_TRIES = 30 };
    int tries = 0;
    /* A right test is never true either, if it is reached only once the way is known to be shut. */
    bool is_tried_without_walls = false;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (record->site != test) continue;
        if (record->value.fields[0]) return false;
        tries++;
        const snakemaze_maze *maze = log->run.maze;
        if (wall_count(maze) == 0 && side_of(maze) > MAX_TINY_SIDE) is_tried_without_walls = true;
    }
    return tries >= FEWEST_TRIES && is_tried_without_walls;
}

int never_true_line(const struct recording *recording, enum site_kind kind) {
    FOR_EACH_SITE(recording->sites, site) {
        if (site->kind == kind && is_never_true(recording, site)) return line_of(site);
    }
    return 0;
}

/* The first fault that says that a move is never made, or null. */
static struct finding *fault_of_missing_move(struct recording *recording) {
    FOR_EACH_FAULT(recording, fault) {
        if (fault->kind == WRONG_RULE && fault->edit.kind == NEVER_MOVES) return fault;
    }
    return NULL;
}

static bool ever_answers_wrongly(const struct recording *recording) {
    FOR_EACH_LOG(recording, log) {
        if (log->is_whole && !has_passed(&log->run)) return true;
    }
    return false;
}

void find_dead_tests(struct recording *recording) {
    int line = never_true_line(recording, TESTS_MOVE);

    /* Where the moves were read, such a test matters only as the reason why one is missing. */
    struct finding *missing = fault_of_missing_move(recording);
    if (missing) {
        missing->sight.never_true_line = line;
        missing->sight.idle_line = line ? 0 : recording->idle_line;
        add_line(missing, line ? line : recording->idle_line);
        return;
    }
    bool is_only_clue =
        recording->watched.source == NO_POSES && !has_fault(recording, EARLY_RETURN);
    if (line && is_only_clue && ever_answers_wrongly(recording))
        blame_main_line(add_fault(recording, NEVER_TRUE, NULL), line);
}
