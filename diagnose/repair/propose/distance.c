/* How far each token is from the lines that the evidence blames. */
#include "diagnose/repair/propose/notes.h"

enum distance distance_of(const struct proposer *proposer, struct span span) {
    enum distance nearest = ELSEWHERE_IN_FILE;
    FOR_EACH_TOKEN(span, token) {
        if (notes_on(proposer, token)->distance < nearest)
            nearest = notes_on(proposer, token)->distance;
    }
    return nearest;
}

static void bring_near(const struct proposer *proposer, struct span span, enum distance distance) {
    FOR_EACH_TOKEN(span, token) {
        if (notes_on(proposer, token)->distance > distance)
            notes_on(proposer, token)->distance = distance;
    }
}

static bool is_blamed_line(const struct evidence *evidence, int line) {
    FOR_EACH_FINDING(evidence->findings, finding) {
        for (size_t i = 0; i < MOST_LINES; i++)
            if (finding->lines[i] == line) return true;
    }
    const struct warning *warnings = evidence->warnings->at;
    const struct outcome *failure = &evidence->report->failure->outcome;
    bool has_warning = line == warnings[0].line || line == warnings[1].line;
    bool led_to_crash = line == failure->memory_line || line == failure->callers[0];
    return has_warning || led_to_crash;
}

/* Whether it is a name that a blamed line has too. It may be null. */
static bool is_blamed_name(const struct proposer *proposer, const struct token *name) {
    if (!name || !is_name(name)) return false;
    FOR_EACH_TOKEN(proposer->file, token) {
        if (notes_on(proposer, token)->distance == BLAMED && is_same_token(token, name))
            return true;
    }
    return false;
}

/* As "nr = r + 1" and "moves.add(step)" do, if a blamed line has "nr" or "moves". */
static bool sets_blamed_name(const struct proposer *proposer, const struct statement *statement) {
    struct span own = own_tokens(statement);
    struct span targets = {own.first, find_in(own, "= := += |= ++ (")};
    FOR_EACH_TOKEN(targets, name) {
        if (is_blamed_name(proposer, name)) return true;
    }
    return false;
}

/* Whether it decides that a blamed line runs, or sets or defines a name that is there. */
static bool feeds_blamed(const struct proposer *proposer, const struct statement *statement) {
    if (statement->kind == DEFINITION)
        return statement != proposer->entry && is_blamed_name(proposer, statement->name);
    if (is_blamed(proposer, statement->whole)) return statement->kind != SCOPE;
    /* An "if (...) continue" decides for the rest of its block. */
    if (turns_away(proposer->outline, statement))
        return statement->parent && is_blamed(proposer, statement->parent->whole);
    return statement->kind == SIMPLE && sets_blamed_name(proposer, statement);
}

void note_distances(const struct proposer *proposer) {
    FOR_EACH_TOKEN(proposer->file, token) {
        bool is_on_blamed_line =
            !is_implied(token) && is_blamed_line(proposer->evidence, token->line);
        notes_on(proposer, token)->distance = is_on_blamed_line ? BLAMED : ELSEWHERE_IN_FILE;
    }
    if (!is_blamed(proposer, proposer->file)) bring_near(proposer, proposer->file, NOTHING_BLAMED);
    FOR_EACH_STATEMENT(proposer->outline, each) {
        if (!feeds_blamed(proposer, each)) continue;
        bring_near(proposer, each->kind == DEFINITION ? each->whole : own_tokens(each),
                   FEEDS_BLAMED);
    }
}
