#include "diagnose/repair/proof.h"
#include "judge/shapes.h"

enum { NEW_MAZES = 1000, FIRST_SEED = 2000000 };

void start_proof(struct proof *proof, struct judge_options options) {
    options.wants_score = false;
    *proof = (struct proof){judge_new(&options)};
}

bool next_in_proof(struct proof *proof, struct request *request) {
    if (proof->has_failed || proof->new_count == NEW_MAZES) return false;
    if (proof->new_count > 0 || !judge_next(proof->judge, &proof->request)) {
        proof->has_failed = judge_report(proof->judge)->verdict != ACCEPTED;
        int side = 5 + proof->new_count / 2 % 11;
        uint64_t seed = FIRST_SEED + (uint64_t)proof->new_count++;
        snakemaze_maze_free(proof->new_maze);
        proof->request.maze = proof->new_maze =
            seed % 4 ? varied_maze(side, seed) : scattered_maze(side, seed);
        proof->request.needs_new_process = false;
    }
    *request = proof->request;
    return !proof->has_failed;
}

void tell_in_proof(struct proof *proof, const struct outcome *outcome) {
    if (!proof->new_maze) judge_tell(proof->judge, outcome);
    proof->has_failed = proof->new_maze ? outcome->ending != ANSWERED ||
                                              outcome->answer != right_answer(proof->new_maze)
                                        : !judge_is_passing(proof->judge);
}

void end_proof(struct proof *proof) {
    judge_free(proof->judge);
    snakemaze_maze_free(proof->new_maze);
    *proof = (struct proof){0};
}
