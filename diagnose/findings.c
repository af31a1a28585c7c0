#include "diagnose/findings.h"

static void add_all(struct findings *findings, const struct finding *added, size_t count) {
    for (size_t i = 0; i < count && findings->count < MAX_FINDINGS; i++)
        findings->at[findings->count++] = added[i];
}

/* A crash or a time-out, with what the watch saw lead up to it. */
static struct finding with_details(struct finding fact, const struct report *report,
                                   const struct watched *watched) {
    if (watched->repeats.sight.run) {
        fact.sight = watched->repeats.sight;
        for (size_t i = 0; i < MOST_LINES; i++) add_line(&fact, watched->repeats.lines[i]);
    } else if (fact.example.run == report->crash) {
        fact.sight = watched->crash;
        add_line(&fact, fact.sight.line);
    }
    return fact;
}

static struct finding other_crash(const struct run *crash) {
    return (struct finding){.kind = CRASH, .lines = {crash->outcome.line}, .example.run = crash};
}

/* Answers can fit quite another slip, so they are asked only about what the watch could not see. */
static bool is_inference_wanted(const struct report *report, const struct watched *watched) {
    const struct edit *edit = &report->inferences[0].edit;
    bool is_about_moves = edit->moves != 0 && edit->kind != WRONG_COST;
    return report->inference_count > 0 && !(watched->source != NO_POSES && is_about_moves);
}

struct findings choose_findings(const struct report *report, const struct watched *watched) {
    static const struct watched NOTHING_WATCHED;
    if (!watched) watched = &NOTHING_WATCHED;
    struct findings findings = {0};
    bool is_wrong_answer = report->verdict == WRONG_ANSWER && !report->passes_alone &&
                           report->facts[0].kind != UNSTEADY;

    if (!is_wrong_answer && report->fact_count > 0)
        findings.at[findings.count++] = with_details(report->facts[0], report, watched);
    add_all(&findings, watched->faults, watched->fault_count);
    if (!is_wrong_answer) return findings;

    if (report->facts[0].kind == NOT_AN_INTEGER && watched->fault_count > 0)
        add_all(&findings, report->facts, 1);
    if (findings.count == 0 && is_inference_wanted(report, watched))
        add_all(&findings, report->inferences, report->inference_count);
    if (findings.count == 0) {
        add_all(&findings, report->facts, report->fact_count);
        if (watched->source == NO_POSES) findings.at[0].sight = watched->first_steps;
    }
    if (report->crash && !report->given) {
        struct finding crash = with_details(other_crash(report->crash), report, watched);
        add_all(&findings, &crash, 1);
    }
    return findings;
}
