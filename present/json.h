/* A report for scripts. It is in English whatever the locale. */
#ifndef PRESENT_JSON_H
#define PRESENT_JSON_H

#include "base/json.h"
#include "present/judgement.h"

/* These add members to an object that the caller opens and closes. The second adds `score` and
 * `points`. */
void put_report_members(struct text *json, const struct judgement *judgement);
void put_score_members(struct text *json, const struct score *score);

/* The member `lines`. It ends early at a 0. */
void put_lines(struct text *json, const int *lines, size_t count);

#endif
