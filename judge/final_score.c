/* Chooses between the score from the list and that from the unseen mazes. */
#include "judge/conclusions.h"

static bool is_scored_by_unseen(const struct judge *judge) {
    /* Then `points` are from a sample, with a process for each maze. */
    if (judge->repeatability == NEEDS_STATE) return false;
    if (judge->unseen == UNSEEN_NOT_RUN) return false;
    /* With no failure, it is only that the time ended, which casts no doubt on the list. */
    if (judge->unseen == UNSEEN_AFTER_PASSING) return judge->report.failure != NULL;
    int gap = score_from(&judge->points).total - score_from(&judge->unseen_points).total;
    return !judge->report.was_cut_short && gap >= TELLING_SCORE_GAP;
}

struct score choose_score(const struct judge *judge) {
    if (judge->report.verdict == ACCEPTED) return full_score();
    if (!is_scored_by_unseen(judge)) return score_from(&judge->points);
    struct score score = score_from(&judge->unseen_points);
    score.is_from_unseen_cases = true;
    return score;
}
