/* A report for scripts. It is in English whatever the locale. */
#ifndef CLI_REPORT_JSON_H
#define CLI_REPORT_JSON_H

#include "run/session.h"

#include <stdio.h>

/* The members of the object, without its braces. */
void write_report_members(FILE *out, const struct session *session);

#endif
