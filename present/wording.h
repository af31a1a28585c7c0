/* A judge's report in words. A phrase has no capital and no full stop; sentences have both, and
 * each ends its line. What the solution gave or said is copied in as it is, so whoever shows the
 * text must show it as text. */
#ifndef PRESENT_WORDING_H
#define PRESENT_WORDING_H

#include "present/judgement.h"
#include "present/moves.h"
#include "present/scene.h"

/* verdict.c */
void word_verdict_name(struct text *text, enum verdict verdict);
void word_verdict(struct text *text, const struct report *report); /* one sentence */
/* A phrase to follow "the solution", such as "gave 7". */
void word_outcome(struct text *text, const struct outcome *outcome, const struct report *report);
void word_run(struct text *text, const struct run *run, const struct report *report); /* a phrase */

/* findings.c: a phrase with no detail, the same for every solution with that mistake; and then
 * sentences that give the detail and say what to check. */
void word_finding(struct text *text, const struct finding *finding, const struct report *report);
void word_advice(struct text *text, const struct finding *finding, const struct report *report);
/* The phrase as a sentence. Nothing, if it would only repeat the verdict. */
void word_heading(struct text *text, const struct finding *finding, const struct report *report);
/* Sentences on what the findings leave out. There may be none. */
void word_caveats(struct text *text, const struct report *report);

/* edit_words.c: the same two for one edit. */
void word_edit(struct text *text, const struct edit *edit, const struct report *report);
void word_edit_advice(struct text *text, const struct edit *edit);

/* For a list of edits that give the same answers: a phrase for them all, and the end of one edit's
 * phrase that tells it from the others. */
void word_rival_edits(struct text *text, const struct edit *const *edits, size_t count);
void word_edit_cell(struct text *text, const struct edit *edit);

/* departure_words.c: what was seen of its search, and then any sentences on what to look at. */
void word_departure(struct text *text, const struct departure *seen);
void word_departure_detail(struct text *text, const struct departure *seen);

/* mend_words.c: where a repair is, or that there is none; and then what kind of slip it mends. */
void word_mend(struct text *text, const struct mend *mend, bool shows_change);
void word_slips(struct text *text, const struct mend *mend);

/* Such as "(0, 2) horizontal". */
void add_pose(struct text *text, struct loose_pose pose);

/* example_scene.c: the picture, with a caption of sentences. */
struct scene example_scene(const struct example *example, bool in_chinese);

/* maze_text.c: the maze as LeetCode takes it, or as a contest gives it, with no ending after the
 * last line. */
void add_maze(struct text *text, const snakemaze_maze *maze);
void add_contest_maze(struct text *text, const snakemaze_maze *maze);

/* remarks.c: how the code was taken, where that is not as the site would take it. */
void word_remarks(struct text *text, const struct judgement *judgement);

/* sandbox_words.c: a phrase, and then sentences. Each adds nothing where it does not apply. */
void word_refusal(struct text *text, const struct refusal *refusal);
void word_refusal_in_full(struct text *text, const struct refusal *refusal, bool offers_flag);
void word_exposure(struct text *text, enum exposure exposure);
void word_unsafe_repair(struct text *text, const struct judgement *judgement);

/* remarks.c: sentences to follow a compiler's own messages. There may be none. */
void word_compile_error(struct text *text, const struct judgement *judgement);
void word_versions(struct text *text, const char *here, const struct language *language);

/* quotes.c: the first and last lines of `output`, `most` in all, with a mark for any left out. Each
 * starts with `indent`. With `most` at 0, it is all there and no line is cut. */
void add_output(struct text *text, const char *output, size_t most, const char *indent);
/* The error's message, and the lines of the user's file that were running. There may be none. */
void add_trace(struct text *text, const struct outcome *outcome, const struct solution *solution);
/* Such as "a.py:7: return 0", on a line of its own. */
void add_place(struct text *text, const struct solution *solution, int line);

#endif
