#include "diagnose/repair/trial/confirmation.h"
#include "judge/shapes.h"

enum { NEW_MAZES = 1000, FIRST_SEED = 2000000 };

void start_confirmation(struct confirmation *trial, struct judge_options options) {
    options.wants_score = options.wants_growth = false;
    *trial = (struct confirmation){judge_new(&options)};
}

bool next_in_confirmation(struct confirmation *trial, struct request *request) {
    if (trial->has_failed || trial->new_count == NEW_MAZES) return false;
    if (trial->new_count > 0 || !judge_next(trial->judge, &trial->request)) {
        trial->has_failed = judge_report(trial->judge)->verdict != ACCEPTED;
        int side = 5 + trial->new_count / 2 % 11;
        uint64_t seed = FIRST_SEED + (uint64_t)trial->new_count++;
        snakemaze_maze_free(trial->new_maze);
        trial->request.maze = trial->new_maze =
            seed % 4 ? varied_maze(side, seed) : scattered_maze(side, seed);
        trial->request.needs_new_process = false;
    }
    *request = trial->request;
    return !trial->has_failed;
}

void tell_in_confirmation(struct confirmation *trial, const struct outcome *outcome) {
    if (!trial->new_maze) judge_tell(trial->judge, outcome);
    trial->has_failed = trial->new_maze ? outcome->ending != ANSWERED ||
                                              outcome->answer != right_answer(trial->new_maze)
                                        : !judge_is_passing(trial->judge);
}

void end_confirmation(struct confirmation *trial) {
    judge_free(trial->judge);
    snakemaze_maze_free(trial->new_maze);
    *trial = (struct confirmation){0};
}
