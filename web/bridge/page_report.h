/* A report as the page takes it. */
#ifndef WEB_PAGE_REPORT_H
#define WEB_PAGE_REPORT_H

#include "present/judgement.h"

/* page_report.c: JSON, to be freed. */
char *report_for_page(const struct judgement *judgement, const struct watch *watch);

/* page_example.c: a member "example", with what the board shows of a run and of any finding. */
void put_example(struct text *json, const struct watch *watch, const struct run *run,
                 const struct finding *finding);

#endif
