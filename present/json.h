/* A report for scripts. It is in English whatever the locale. */
#ifndef PRESENT_JSON_H
#define PRESENT_JSON_H

#include "present/judgement.h"

/* The members of the object, without its braces. */
void add_report_members(struct text *json, const struct judgement *judgement);

/* `score` and `points`, with a comma after each. */
void add_score_members(struct text *json, const struct score *score);

#endif
