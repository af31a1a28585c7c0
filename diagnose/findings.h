/* The one list of what a report says. The terminal, the page, JSON and a teacher's files only lay
 * it out. */
#ifndef DIAGNOSE_FINDINGS_H
#define DIAGNOSE_FINDINGS_H

#include "diagnose/watch/watch.h"

/* They borrow from the report and the watch. */
struct findings {
    struct finding at[MAX_FINDINGS];
    size_t count;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_FINDING(findings, each)                                                         \
    for (const struct finding *each = (findings)->at; each < (findings)->at + (findings)->count; \
         each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `watched` may be null. */
struct findings choose_findings(const struct report *report, const struct watched *watched);

#endif
