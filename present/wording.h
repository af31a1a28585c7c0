/* A judge's report in words. A phrase has no capital and no full stop; sentences have both, and
 * each ends its line. What the solution gave or said is copied in as it is, so whoever shows the
 * text must show it as text. */
#ifndef PRESENT_WORDING_H
#define PRESENT_WORDING_H

#include "judge/report.h"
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
/* The phrase as a sentence, which says whether it is a cause or only what was seen. */
void word_heading(struct text *text, const struct finding *finding, const struct report *report);
/* Sentences on how far the findings can be trusted. There may be none. */
void word_evidence(struct text *text, const struct report *report);

/* edit_words.c: the same two for one edit. */
void word_edit(struct text *text, const struct edit *edit, const struct report *report);
void word_edit_advice(struct text *text, const struct edit *edit);

/* For a list of edits that give the same answers: a phrase for them all, and the end of one edit's
 * phrase that tells it from the others. */
void word_rival_edits(struct text *text, const struct edit *const *edits, size_t count);
void word_edit_cell(struct text *text, const struct edit *edit);

/* example_scene.c: the picture, with a caption of sentences. The scene must be released even after
 * a failure. */
snakemaze_status example_scene(struct scene *scene, const struct example *example, bool in_chinese);

/* maze_text.c: the maze as LeetCode takes it, or as a contest gives it, with no ending after the
 * last line. */
void add_maze(struct text *text, const snakemaze_maze *maze);
void add_contest_maze(struct text *text, const snakemaze_maze *maze);

/* remarks.c: how the code was taken, where that is not as the site would take it. */
struct remarks {
    const char *site_declaration; /* how the site declares the entry, if the code differs */
    const char *owner;            /* the class that the code has it in, or "" for none */
    const char *other_name;       /* what the code calls it, or "" */
    bool is_program;
    enum { NOT_FED, FED_JSON, FED_ROWS } fed; /* on standard input */
    const char *load_error;                   /* null, or an error after which the judge went on */
    int load_error_line;
};
void word_remarks(struct text *text, const struct remarks *remarks);

#endif
