/* A report as the page shows it, in both languages. web/src/judge/protocol.ts has its shape. */
#ifndef WEB_PAGE_REPORT_H
#define WEB_PAGE_REPORT_H

#include "run/session.h"

/* JSON, to be freed, or null if memory ran out. */
char *report_for_page(const struct session *session);

#endif
