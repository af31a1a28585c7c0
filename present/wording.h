/* A judge's report in words. The name of a function says what kind of thing it makes:
 *
 *     word_...     adds words in the language of `text`: sentences, unless a phrase is stated
 *     add_...      adds what is laid out and not worded: a maze, a table, or quoted lines
 *     ..._phrase   returns a new text, to fill the %s of a sentence (see phrases.h)
 *     put_...      adds a value to JSON
 *
 * A phrase has no capital and no full stop; sentences have both, and each ends its line. What the
 * solution gave or said is copied in as it is, so whoever shows the text must show it as text. */
#ifndef PRESENT_WORDING_H
#define PRESENT_WORDING_H

#include "present/judgement.h"
#include "present/moves.h"
#include "present/scene.h"

/* verdict.c */
void word_verdict_name(struct text *text, enum verdict verdict);
void word_verdict(struct text *text, const struct report *report); /* one sentence */
/* A phrase to follow "the solution", such as "gave 7". */
void word_ending(struct text *text, const struct outcome *outcome, const struct report *report);
/* A phrase such as "the answer is 11, and the solution gave 7". */
void word_answer_and_ending(struct text *text, const struct run *run, const struct report *report);
/* The same for a picture's maze. It has only the true answer if the run did not return, since the
 * watch may have stopped a copy and not the solution. */
void word_answer_in_picture(struct text *text, const struct run *run, const struct report *report);

/* time_words.c: sentences, for a solution that is accepted and for one that ran out of time. */
void word_pace(struct text *text, const struct report *report);
void word_growth(struct text *text, const struct report *report);

/* findings.c: a phrase with no detail, the same for every solution with that mistake. */
void word_finding(struct text *text, const struct finding *finding);
/* Sentences, or nothing. The heading is left out if it would only repeat the verdict. */
void word_heading(struct text *text, const struct finding *finding, const struct report *report);
void word_detail(struct text *text, const struct finding *finding, const struct report *report);
/* A sentence that names the picture's maze, or nothing. */
void word_picture_lead_in(struct text *text, const struct finding *finding,
                          const struct report *report);
/* All that is said of a finding, for JSON, which has no blocks and no picture. */
void word_finding_in_full(struct text *text, const struct finding *finding,
                          const struct report *report);
/* Sentences on what the findings leave out. There may be none. */
void word_caveats(struct text *text, const struct report *report);

static inline bool was_watched(const struct finding *finding) {
    return finding->sight.maze_count > 0;
}

/* The picture is of a pose that the watch saw, and not of a route that was inferred. */
static inline bool shows_seen_pose(const struct example *example) {
    return example->highlight == SEEN_POSE || example->highlight == SEEN_AT_WALL ||
           example->highlight == SEEN_BEFORE_MOVE;
}

static inline bool shows_wall(const struct example *example) {
    return example->highlight == THROUGH_WALL || example->highlight == IGNORED_WALL ||
           example->highlight == SEEN_AT_WALL;
}

/* edit_words.c: a phrase for the finding's edit, and any sentences on the true rule. */
void word_edit(struct text *text, const struct finding *finding);
void word_true_rule(struct text *text, const struct edit *edit);

/* sight_words.c: sentences on what the watch saw over all its mazes. */
bool word_sight(struct text *text, const struct finding *finding); /* false if it has none */
void word_idle_code(struct text *text, const struct sight *sight);
void word_notation(struct text *text, const struct watched *watched);
void word_right_moves(struct text *text, const struct watched *watched);

/* case_words.c: a sentence on what it saw on one maze. Returns false if it has none. */
bool word_sight_on_one_maze(struct text *text, const struct finding *finding,
                            const struct report *report);
/* Any sentences on what it saw in the solution's own values, where it could name no fault. */
void word_glimpses(struct text *text, const struct finding *finding, const struct report *report);

/* table_text.c: the solution's table beside the true one, and its caption. */
void word_table_caption(struct text *text);
void add_table(struct text *text, const struct finding *finding);

/* repair_words.c */
void word_repair(struct text *text, const struct repair *repair, bool shows_change);
void word_repair_reason(struct text *text, enum reason reason);

/* example_scene.c: the picture, with a caption of sentences. */
struct scene example_scene(const struct example *example, bool in_chinese);

/* maze_text.c: the maze as LeetCode takes it, or as a contest gives it, with no ending after the
 * last line. */
void add_maze(struct text *text, const snakemaze_maze *maze);
void add_contest_maze(struct text *text, const snakemaze_maze *maze);
/* The first of those, as a value for base/json.h. */
void put_maze(struct text *json, const char *key, const snakemaze_maze *maze);

/* remarks.c: how the code was taken, where that is not as the site would take it. */
void word_remarks(struct text *text, const struct judgement *judgement);
void word_choice_of_tools(struct text *text, const struct versions *versions,
                          const struct language *language);

/* trimming_words.c and stream_words.c: sentences among those remarks. */
void word_trimming(struct text *text, const struct trimming *trimming);
void word_streams(struct text *text, const struct judgement *judgement);

/* sandbox_words.c: a phrase, and then sentences. Each adds nothing where it does not apply. */
void word_refusal(struct text *text, const struct refusal *refusal);
void word_refusal_in_full(struct text *text, const struct refusal *refusal, bool offers_flag);
void word_exposure(struct text *text, enum exposure exposure);
void word_unsafe_repair(struct text *text, const struct judgement *judgement);

/* remarks.c: sentences to follow a compiler's own messages. There may be none. */
void word_compile_error(struct text *text, const struct judgement *judgement);
void word_versions(struct text *text, const char *here, const struct language *language);

/* quotes.c: the first and last lines of `output`, `most` in all, with a mark for any left out. Each
 * starts with `indent`. With ALL_LINES, it is all there and no line is cut. */
enum { ALL_LINES = 0 };
void add_output(struct text *text, const char *output, size_t most, const char *indent);
/* The error's message, and the lines of the user's file that were running. There may be none. */
void add_trace(struct text *text, const struct outcome *outcome, const struct solution *solution);
/* Such as "a.py:7: return 0", on a line of its own; or "line 7: ..." if it has no path. */
void add_place(struct text *text, const struct solution *solution, int line);

#endif
