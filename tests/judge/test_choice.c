/* Which of two changes is taken, when both have passed the screen. */
#include "diagnose/repair/trial/choice.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* They are of one rank. */
static void expect_winner(struct change winner, struct change loser) {
    winner.state = PASSED_SCREEN;
    loser.state = PASSED_SCREEN;
    struct change both[] = {loser, winner};
    struct changes changes = {.at = both, .count = COUNT_OF(both)};
    assert_ptr_equal(best_screened(&changes), &both[1]);
}

static void the_more_direct_wins_where_work_is_about_equal(void **state) {
    expect_winner((struct change){.kind = EDIT, .work = 1000},
                  (struct change){.kind = ADDITION, .work = 990});
}

static void less_work_wins_over_directness(void **state) {
    expect_winner((struct change){.kind = ADDITION, .work = 900},
                  (struct change){.kind = EDIT, .work = 1000});
    expect_winner((struct change){.kind = MOVE, .work = 900},
                  (struct change){.kind = ADDITION, .work = 1000});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_more_direct_wins_where_work_is_about_equal),
        cmocka_unit_test(less_work_wins_over_directness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
