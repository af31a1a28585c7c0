/* The steps of find_sites, in their order. */
#ifndef DIAGNOSE_WATCH_SITES_FINDERS_H
#define DIAGNOSE_WATCH_SITES_FINDERS_H

#include "diagnose/watch/sites/sites.h"

void find_queue_sites(struct sites *sites); /* containers with methods, and loops over them */
void find_array_sites(struct sites *sites); /* arrays with cursors */
void keep_queues(struct sites *sites);      /* of those two, and not sets or tables */
void find_table_sites(struct sites *sites);
void find_call_sites(struct sites *sites);
void find_exit_sites(struct sites *sites);  /* returns, and the tests for the goal */
void find_guard_sites(struct sites *sites); /* the tests that guard moves */
void find_index_sites(struct sites *sites, int crash_line);

/* It fills in the statement, and passes over a site that has none, or no value. */
static inline void add_site(struct sites *sites, struct site site) {
    if (site.value.first >= site.value.end) return;
    if (!site.statement)
        site.statement = statement_at(&sites->outline.statements, site.value.first);
    if (site.statement) APPEND(sites->at, sites->count, site);
}

/* For an INDEX, such as q[0]. */
static inline bool has_fixed_subscript(const struct expression *index) {
    return index->mark[1].kind == NUMBER;
}

static inline bool has_site(const struct sites *sites, enum site_kind kind,
                            const struct token *subject) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == kind && site->subject == subject) return true;
    }
    return false;
}

#endif
