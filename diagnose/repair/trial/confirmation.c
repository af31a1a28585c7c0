#include "diagnose/repair/trial/confirmation.h"
#include "diagnose/repair/trial/screen.h"
#include "judge/shapes.h"

enum { NEW_MAZES = 1000, FIRST_SEED = 2000000 };
enum { LEAST_SIDE = 5, SIDE_COUNT = 11, SCATTERED_ONE_IN = 4 };

/* They go round the sides, with two mazes of each. */
static snakemaze_maze *make_new_maze(int number) {
    int side = LEAST_SIDE + number / 2 % SIDE_COUNT;
    uint64_t seed = FIRST_SEED + (uint64_t)number;
    return seed % SCATTERED_ONE_IN == 0 ? scattered_maze(side, seed) : varied_maze(side, seed);
}

/* The limits stay those of the judge's last request. */
static void request_new_maze(struct confirmation *trial) {
    snakemaze_maze_free(trial->new_maze);
    trial->new_maze = make_new_maze(trial->new_count);
    trial->new_count++;
    trial->request.maze = trial->new_maze;
    trial->request.needs_new_process = false;
}

static void request_listed_maze(struct confirmation *trial) {
    bool has_more = judge_next(trial->judge, &trial->request);
    if (has_more) return;
    trial->has_failed = judge_report(trial->judge)->verdict != ACCEPTED;
    request_new_maze(trial);
}

void start_confirmation(struct confirmation *trial, struct judge_options options) {
    options.wants_score = false;
    options.wants_growth = false;
    *trial = (struct confirmation){.judge = judge_new(&options)};
}

bool next_in_confirmation(struct confirmation *trial, struct request *request) {
    if (trial->has_failed || trial->new_count == NEW_MAZES) return false;
    if (trial->new_maze)
        request_new_maze(trial);
    else
        request_listed_maze(trial);
    *request = trial->request;
    return !trial->has_failed;
}

void tell_in_confirmation(struct confirmation *trial, const struct outcome *outcome) {
    if (trial->new_maze) {
        trial->has_failed = !is_right_on(trial->new_maze, outcome);
    } else {
        judge_tell(trial->judge, outcome);
        trial->has_failed = !judge_is_passing(trial->judge);
    }
}

void end_confirmation(struct confirmation *trial) {
    judge_free(trial->judge);
    snakemaze_maze_free(trial->new_maze);
    *trial = (struct confirmation){0};
}
