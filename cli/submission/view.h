/* What a grade needs beyond the judge's own JSON. grade/judge.py has the other side. */
#ifndef CLI_SUBMISSION_VIEW_H
#define CLI_SUBMISSION_VIEW_H

#include "run/session.h"

/* Puts the member `view`. */
void put_view(struct text *json, const struct session *session, bool in_chinese);

#endif
