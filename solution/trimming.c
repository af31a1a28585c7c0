#include "solution/trimming.h"
#include "solution/errors.h"
#include "solution/extract.h"
#include "solution/outside.h"
#include "solution/parts.h"

enum { MOST_ROUNDS = 100 };
static const double MOST_SECONDS = 30; /* of running, so that few parts that hang are waited for */

/* One round's work on the code that has just failed. */
struct round {
    struct trimming *trimming;
    struct parts parts;
    char *code; /* what is left of it */
};

static struct round begin_round(struct trimming *trimming, const struct solution *solution) {
    return (struct round){
        .trimming = trimming, .parts = find_parts(solution), .code = copy_of(solution->code)};
}

static void end_round(struct round *round) {
    free(round->parts.at);
    free(round->code);
}

/* Returns false if the entry cannot do without the part on that line. */
static bool leave_out(struct round *round, int line) {
    struct trimming *trimming = round->trimming;
    const struct part *part = part_at(&round->parts, line);
    if (!part) return false;
    int start = part->span.first->start;
    int end = part->span.end[-1].end;
    if (round->code[start] == DROPPED) return true;
    enum necessity need = need_for(&round->parts, part);
    if (need == NEEDED) return false;
    if (need == PERHAPS_NEEDED || trimming->whole->kind == PROGRAM) trimming->must_be_right = true;
    if (!trimming->failing_line) trimming->failing_line = line;
    drop(round->code + start, (size_t)(end - start));
    return true;
}

static bool leave_out_failing(struct round *round, const struct copy *copy,
                              const struct outcome *outcome, const char *printed) {
    if (outcome->ending != DID_NOT_COMPILE) {
        const struct part *outermost = part_at(&round->parts, outcome->outermost_line);
        bool is_in_class = outermost && outermost->kind == HEADER_PART;
        return leave_out(round, is_in_class ? outcome->line : outcome->outermost_line);
    }
    if (!leave_out(round, outcome->line)) return false;
    /* Taking the later errors too saves builds. One in the entry may be a mere consequence. */
    const char *error = "^[:,0-9)]* ((fatal )?error|undefined reference)";
    for (int line = 0; (line = next_mentioned_line(copy, &printed));)
        if (begins_with_pattern(printed, error, NULL)) leave_out(round, line);
    return true;
}

static void take_trimmed(struct trimming *trimming, const char *code) {
    release_solution(&trimming->trimmed);
    trimming->trimmed = with_less_code(trimming->whole, code);
    if (trimming->whole->kind == FUNCTION) trimming->trimmed.kind = FUNCTION;
}

/* A failing line may have been all that kept, say, a deletion of files from running. */
static bool leave_out_outside(struct trimming *trimming) {
    while (true) {
        int line = find_outside_line(&trimming->trimmed, NULL);
        if (!line) return true;
        struct round round = begin_round(trimming, &trimming->trimmed);
        bool could_go = leave_out(&round, line);
        trimming->has_left_out_outside = true;
        take_trimmed(trimming, round.code);
        end_round(&round);
        if (!could_go) return false;
    }
}

/* Returns whether there is now less code. */
static bool trim(struct trimming *trimming, const struct copy *copy, const struct outcome *outcome,
                 const char *printed) {
    const struct solution *failed = code_to_judge(trimming);
    trimming->rounds++;
    if (trimming->rounds == 1) {
        trimming->failure = *outcome;
        trimming->failure.output = NULL;
        trimming->may_be_machines_fault = next_suspect(failed, printed, NULL, &(struct match){0});
    }
    trimming->seconds += outcome->seconds;
    if (trimming->rounds > MOST_ROUNDS || trimming->seconds > MOST_SECONDS) return false;
    struct round round = begin_round(trimming, failed);
    bool is_trimmed = leave_out_failing(&round, copy, outcome, printed);
    if (is_trimmed) take_trimmed(trimming, round.code);
    end_round(&round);
    return is_trimmed;
}

bool is_left_out(const struct trimming *trimming, const struct token *token) {
    return trimming->trimmed.is_trimmed && trimming->trimmed.code[token->start] == DROPPED;
}

/* Whether the error is about a name that has gone with a part. */
static bool misses_name(const struct trimming *trimming, const struct outcome *outcome) {
    const struct solution *whole = trimming->whole;
    struct match match;
    if (outcome->ending != CRASHED ||
        !find_pattern(outcome->text, whole->language->errors->missing_name, &match))
        return false;
    const struct token name = {.kind = WORD, .text = match.capture, .size = match.capture_size};
    for (const struct token *token = whole->tokens.first; token->kind; token++)
        if (is_left_out(trimming, token) && is_same_token(token, &name)) return true;
    return false;
}

static bool may_be_harmed(const struct trimming *trimming, const struct request *request,
                          const struct outcome *outcome) {
    if (!trimming->must_be_right) return misses_name(trimming, outcome);
    return outcome->ending != ANSWERED || outcome->answer != right_answer(request->maze);
}

static bool has_loaded(const struct outcome *outcome) {
    return !outcome->while_loading && outcome->ending != DID_NOT_COMPILE;
}

/* Whether a verdict on the trimmed code could stand. */
static bool is_worth_trial(const struct trimming *trimming) {
    bool cannot_be_shown_right = trimming->must_be_right && trimming->has_given_mazes;
    return trimming->trimmed.kind != NO_ENTRY && !cannot_be_shown_right;
}

/* The stage that follows a run in which the code was yet to start. */
static enum trimming_stage after_first_run(struct trimming *trimming, const struct copy *copy,
                                           const struct outcome *outcome, const char *printed) {
    /* A field's first value, or the whole of a program, is worked out only with the first maze. */
    bool may_fail_outside_entry = !has_loaded(outcome) || outcome->ending == CRASHED;
    bool has_less_code = false;
    if (may_fail_outside_entry) has_less_code = trim(trimming, copy, outcome, printed);
    if (!has_less_code) {
        bool runs_trimmed = trimming->trimmed.is_trimmed && has_loaded(outcome);
        return runs_trimmed ? JUDGING_TRIMMED : JUDGING_WHOLE;
    }
    bool is_safe = true;
    if (trimming->has_users_rights) is_safe = leave_out_outside(trimming);
    return is_safe && is_worth_trial(trimming) ? YET_TO_START : JUDGING_WHOLE;
}

bool must_start_again(struct trimming *trimming, const struct copy *copy,
                      const struct request *request, const struct outcome *outcome,
                      const char *printed) {
    if (trimming->stage == JUDGING_WHOLE || !trimming->whole->file) return false;
    bool was_trimmed = trimming->trimmed.is_trimmed;
    if (trimming->stage == YET_TO_START)
        trimming->stage = after_first_run(trimming, copy, outcome, printed);
    if (trimming->stage == YET_TO_START) return true; /* with less code */
    if (trimming->stage == JUDGING_TRIMMED && !may_be_harmed(trimming, request, outcome))
        return false;
    trimming->stage = JUDGING_WHOLE;
    release_solution(&trimming->trimmed);
    return was_trimmed;
}
