#include "diagnose/findings.h"

static void add_finding(struct findings *findings, struct finding finding) {
    if (findings->count < MAX_FINDINGS) findings->at[findings->count++] = finding;
}

static void add_all(struct findings *findings, const struct finding *added, size_t count) {
    for (size_t i = 0; i < count; i++) add_finding(findings, added[i]);
}

/* A crash or a time-out, with what the watch saw lead up to it. */
static struct finding with_details(struct finding fact, const struct report *report,
                                   const struct watched *watched) {
    if (watched->repeats.sight.repeating_run) {
        fact.sight = watched->repeats.sight;
        for (size_t i = 0; i < MOST_LINES; i++) add_line(&fact, watched->repeats.lines[i]);
    } else if (fact.example.run == report->crash) {
        fact.sight = watched->crash;
        add_line(&fact, fact.sight.line);
    }
    return fact;
}

/* Answers can fit quite another slip, so they are asked only about what the watch could not see. */
static bool is_inference_wanted(const struct report *report, const struct watched *watched) {
    const struct edit *edit = &report->inferences[0].edit;
    bool is_about_moves = edit->moves != 0 && edit->kind != WRONG_COST;
    bool has_seen_moves = watched->source != NO_POSES;
    return report->inference_count > 0 && !(is_about_moves && has_seen_moves);
}

/* The best that there is: what the watch saw, an inference, or what the answers plainly show. */
static void explain_wrong_answer(struct findings *findings, const struct report *report,
                                 const struct watched *watched) {
    if (watched->fault_count > 0) {
        add_all(findings, watched->faults, watched->fault_count);
        if (report->facts[0].kind == NOT_AN_INTEGER) add_finding(findings, report->facts[0]);
    } else if (is_inference_wanted(report, watched)) {
        add_all(findings, report->inferences, report->inference_count);
    } else {
        add_all(findings, report->facts, report->fact_count);
        if (watched->source == NO_POSES) findings->at[0].sight = watched->first_steps;
    }
}

/* For a solution that answers wrongly on the report's maze, and crashes on another. */
static void add_other_crash(struct findings *findings, const struct report *report,
                            const struct watched *watched) {
    struct finding crash = {
        .kind = CRASH, .lines = {report->crash->outcome.line}, .example.run = report->crash};
    add_finding(findings, with_details(crash, report, watched));
}

struct findings choose_findings(const struct report *report, const struct watched *watched) {
    static const struct watched NOTHING_WATCHED;
    if (!watched) watched = &NOTHING_WATCHED;
    struct findings findings = {0};
    if (report->verdict == WRONG_ANSWER && depends_on_maze_alone(report)) {
        explain_wrong_answer(&findings, report, watched);
        if (report->crash && !report->given) add_other_crash(&findings, report, watched);
    } else {
        if (report->fact_count > 0)
            add_finding(&findings, with_details(report->facts[0], report, watched));
        add_all(&findings, watched->faults, watched->fault_count);
    }
    return findings;
}
