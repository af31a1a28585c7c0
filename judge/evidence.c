#include "judge/evidence.h"

static void add_to_tally(struct tally *tally, const struct run *run) {
    bool has_route = run->expected >= 0;
    bool has_crashed = run->outcome.ending == CRASHED;
    tally->tried++;
    if (!has_route) tally->with_no_route++;
    if (has_crashed) tally->crashed++;
    if (has_crashed && !has_route) tally->crashed_with_no_route++;
    if (is_wrong_answer(run)) tally->failed++;
    if (!has_passed(run) && side_of(run->maze) < tally->smallest_failing_side)
        tally->smallest_failing_side = side_of(run->maze);
}

static const struct run *crash_to_show(const struct report *report, const struct run *runs) {
    if (report->has_maze && report->failure->outcome.ending == CRASHED) return report->failure;
    FOR_EACH_EVIDENCE(runs, run) {
        if (run->outcome.ending == CRASHED) return run;
    }
    return NULL;
}

void count_evidence(struct report *report, const struct run *runs) {
    report->tally.smallest_failing_side =
        report->has_maze ? side_of(report->failure->maze) : MAX_JUDGED_SIDE;
    FOR_EACH_EVIDENCE(runs, run) {
        add_to_tally(&report->tally, run);
    }
    report->crash = crash_to_show(report, runs);
}

bool gives_one_answer(const struct run *runs) {
    struct answers answers = {0};
    FOR_EACH_EVIDENCE(runs, run) {
        count_answer(&answers, run);
    }
    return are_all_one(&answers);
}
