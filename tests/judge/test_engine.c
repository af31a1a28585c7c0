/* The engine against pretend solutions. */
#include "judge/suite.h"
#include "present/wording.h"
#include "pretend.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define QUIRK(name)                                                              \
    static void name(const struct request *request, const struct memory *memory, \
                     struct outcome *outcome)

enum { STANDARD_MAZES = 4968 };

static const struct judge_options STANDARD = {.list = STANDARD_LIST};

static bool has_chinese(const struct text *text) {
    const char *lead_bytes = "\xE4\xE5\xE6\xE7\xE8\xE9"; /* of its characters, in UTF-8 */
    return strpbrk(string_of(text), lead_bytes) != NULL;
}

static void check_words(const struct finding *finding, const struct report *report,
                        bool in_chinese) {
    SCOPED struct text words = {.is_chinese = in_chinese};
    word_finding(&words, finding);
    assert_int_equal(has_chinese(&words), in_chinese);
    word_detail(&words, finding, report);
}

/* Checks the verdict and the findings' names, and that all of it can be put into words. */
static struct trial expect(struct judge_options options, unsigned slips, quirk *change,
                           enum verdict verdict, const char *names) {
    struct trial trial = judge_pretend(options, slips, change);
    const struct report *report = trial.report;
    SCOPED struct text found = {0};
    struct findings findings = choose_findings(report, NULL);
    FOR_EACH_FINDING(&findings, finding) {
        add_text(&found, "%s%s", found.size ? " " : "", finding_name(finding));
        const struct run *run = finding->example.run;
        if (run) {
            assert_int_equal(run->expected, slipping_answer(run->maze, 0));
            assert_false(has_passed(run));
        }
        check_words(finding, report, false);
        check_words(finding, report, true);
    }
    assert_string_equal(string_of(&found), names);
    assert_int_equal(report->verdict, verdict);
    return trial;
}

/* The same on the standard list, where there is nothing more to look at. */
static void check(unsigned slips, quirk *change, enum verdict verdict, const char *names) {
    struct trial trial = expect(STANDARD, slips, change, verdict, names);
    judge_free(trial.judge);
}

/* ---- Wrong answers ---- */

QUIRK(takes_10_ms) {
    outcome->seconds = 0.01;
}

static void a_right_solution_meets_one_list_however_slow(void **state) {
    struct trial quick = expect(STANDARD, 0, NULL, ACCEPTED, "");
    struct trial slow = expect(STANDARD, 0, takes_10_ms, ACCEPTED, "");
    struct trial thorough =
        expect((struct judge_options){.list = THOROUGH_LIST}, 0, takes_10_ms, ACCEPTED, "");
    struct trial brief = expect((struct judge_options){.list = SHORT_LIST}, 0, NULL, ACCEPTED, "");
    assert_in_range(quick.report->passed, 4500, 5000);
    assert_int_equal(quick.memory.mazes_hash, slow.memory.mazes_hash);
    assert_int_equal(quick.memory.processes, 1);
    assert_in_range(thorough.report->passed, 1 << 14, 21000);
    assert_in_range(brief.report->passed, 250, 330);
    judge_free(quick.judge);
    judge_free(slow.judge);
    judge_free(thorough.judge);
    judge_free(brief.judge);
}

static void a_failure_is_explained_the_same_however_slow(void **state) {
    struct trial quick = expect(STANDARD, SKIPS_DIAGONAL, NULL, WRONG_ANSWER, "diagonal");
    struct trial slow = expect(STANDARD, SKIPS_DIAGONAL, takes_10_ms, WRONG_ANSWER, "diagonal");
    assert_int_equal(quick.memory.mazes_hash, slow.memory.mazes_hash);
    judge_free(quick.judge);
    judge_free(slow.judge);
}

static void an_inference_has_a_small_maze_and_a_picture(void **state) {
    struct trial trial = expect(STANDARD, SKIPS_TAIL, NULL, WRONG_ANSWER, "head-only");
    const struct example *slide = &trial.report->inferences[0].example;
    assert_int_equal(slide->highlight, THROUGH_WALL);
    assert_true(snakemaze_maze_is_wall(slide->run->maze, slide->wall.row, slide->wall.col));
    assert_true(goal_is_free(slide->run->maze) && side_of(slide->run->maze) == 3);
    assert_int_equal(slide->run->outcome.answer, strlen(slide->route));
    assert_ptr_equal(trial.report->failure, slide->run);
    judge_free(trial.judge);
    trial = expect(STANDARD, ENDS_VERTICAL, NULL, WRONG_ANSWER, "vertical-finish");
    const struct example *finish = &trial.report->inferences[0].example;
    assert_true(finish->highlight == WRONG_FINISH && finish->pose.vertical);
    judge_free(trial.judge);
}

static void nothing_is_inferred_of_several_mistakes(void **state) {
    struct trial trial = expect(STANDARD, SKIPS_TAIL | ENDS_VERTICAL | SAYS_ZERO, NULL,
                                WRONG_ANSWER, "even-without-rotations never-minus-one");
    assert_int_equal(trial.report->inference_count, 0);
    judge_free(trial.judge);
}

static void causes_that_look_alike_are_not_told_apart(void **state) {
    struct trial trial = expect(STANDARD, NEVER_TURNS_BACK, NULL, WRONG_ANSWER, "missing-move");
    assert_int_equal(trial.report->inferences[0].edit.orientations, AS_EITHER);
    judge_free(trial.judge);
}

QUIRK(counts_in_a_byte) {
    outcome->answer %= 256;
}

static const snakemaze_maze *spared_maze;

QUIRK(counts_in_a_byte_but_for_one_maze) {
    if (!is_same_maze(request->maze, spared_maze)) counts_in_a_byte(request, memory, outcome);
}

static void a_theory_falls_if_its_example_passes(void **state) {
    struct trial fitting = expect(STANDARD, 0, counts_in_a_byte, WRONG_ANSWER, "narrow-integer");
    spared_maze = fitting.report->failure->maze;
    check(0, counts_in_a_byte_but_for_one_maze, WRONG_ANSWER, "only-large");
    judge_free(fitting.judge);
}

QUIRK(says_minus_one) {
    outcome->answer = -1;
}

QUIRK(says_five) {
    outcome->answer = 5;
}

QUIRK(adds_the_walls) {
    if (outcome->answer > 0) outcome->answer += wall_count(request->maze);
}

QUIRK(gives_up_at_30) {
    if (side_of(request->maze) >= 30) outcome->answer = -1;
}

QUIRK(gives_up_after_two_rotations) {
    if (outcome->answer > slides_of(request->maze) + 2) outcome->answer = -1;
}

static void where_no_theory_holds_it_states_facts(void **state) {
    check(0, says_minus_one, WRONG_ANSWER, "one-answer");
    check(0, adds_the_walls, WRONG_ANSWER, "only-miscounts");
    check(SKIPS_DIAGONAL, adds_the_walls, WRONG_ANSWER, "even-without-rotations");
    check(0, gives_up_after_two_rotations, WRONG_ANSWER, "only-with-rotations");
    struct trial trial = expect(STANDARD, 0, gives_up_at_30, WRONG_ANSWER, "only-large");
    assert_int_equal(side_of(trial.report->failure->maze), 30);
    assert_int_equal(wall_count(trial.report->failure->maze), 0);
    judge_free(trial.judge);
}

/* ---- Leftover state ---- */

QUIRK(fails_after_a_larger_maze) {
    if (memory->largest_side > side_of(request->maze)) outcome->answer = 0;
}

QUIRK(fails_on_call_30) {
    if (memory->calls == 30) outcome->answer = 0;
}

QUIRK(fails_just_once) {
    if (memory->calls_ever == 30) outcome->answer = 0;
}

QUIRK(fails_at_random) {
    if (memory->calls_ever > 2 && memory->mazes_hash % 1009 % 3 == 0) outcome->answer = 0;
}

static void state_is_blamed_only_where_the_failure_repeats(void **state) {
    struct trial trial =
        expect(STANDARD, 0, fails_after_a_larger_maze, WRONG_ANSWER, "leftover-state");
    assert_true(trial.report->passes_alone);
    assert_true(side_of(trial.report->earlier->maze) > side_of(trial.report->failure->maze));
    judge_free(trial.judge);
    trial = expect(STANDARD, 0, fails_on_call_30, WRONG_ANSWER, "leftover-state");
    assert_null(trial.report->earlier);
    judge_free(trial.judge);
    check(0, fails_just_once, WRONG_ANSWER, "unsteady");
    check(0, fails_at_random, WRONG_ANSWER, "unsteady");
}

/* ---- Crashes ---- */

QUIRK(crashes_with_no_route) {
    if (outcome->answer < 0)
        *outcome = (struct outcome){.ending = CRASHED, .error_kind = NOTHING_TO_TAKE};
}

QUIRK(has_another_error_with_no_route) {
    if (outcome->answer < 0) outcome->ending = CRASHED;
}

QUIRK(overruns_at_50) {
    if (side_of(request->maze) > 50)
        *outcome = (struct outcome){.ending = CRASHED, .error_kind = BAD_INDEX};
}

QUIRK(leaks) {
    if (memory->calls == 1000) outcome->ending = OUT_OF_MEMORY;
}

static void crashes_are_told_apart(void **state) {
    struct trial trial = expect(STANDARD, 0, crashes_with_no_route, RUNTIME_ERROR, "empty-queue");
    assert_in_range(trial.memory.processes, 2, 12);
    judge_free(trial.judge);
    check(0, has_another_error_with_no_route, RUNTIME_ERROR, "crash-with-no-route");
    check(0, overruns_at_50, RUNTIME_ERROR, "fixed-size");
    check(0, leaks, ACCEPTED, "");
}

/* ---- Time-outs ---- */

QUIRK(hangs_with_no_route) {
    if (outcome->answer < 0) outcome->seconds = INFINITY;
}

QUIRK(takes_n_to_the_fourth) {
    outcome->seconds = 1e-7 * pow(side_of(request->maze), 4);
}

QUIRK(takes_four_to_the_n) {
    outcome->seconds = 1e-6 * pow(4, side_of(request->maze));
}

QUIRK(takes_800_ms) {
    outcome->seconds = 0.8;
}

static void check_growth(quirk *change, const char *words) {
    struct trial trial = expect(STANDARD, 0, change, TIME_LIMIT, "slow-growth");
    SCOPED struct text text = {0};
    word_detail(&text, trial.report->facts, trial.report);
    assert_non_null(strstr(string_of(&text), words));
    judge_free(trial.judge);
}

static void time_outs_are_told_apart(void **state) {
    check(0, hangs_with_no_route, TIME_LIMIT, "endless-loop");
    check_growth(takes_n_to_the_fourth, "about as n^4");
    check_growth(takes_four_to_the_n, "by about 4.0");
}

static void the_whole_run_is_bounded(void **state) {
    struct trial right = expect(STANDARD, 0, takes_800_ms, TIME_LIMIT, "slow-in-all");
    struct trial wrong = judge_pretend(STANDARD, COUNTS_ONE_MORE, takes_800_ms);
    assert_true(right.memory.seconds <= 120 && wrong.memory.seconds <= 120);
    assert_true(wrong.report->verdict == WRONG_ANSWER && wrong.report->was_cut_short);
    judge_free(right.judge);
    judge_free(wrong.judge);
}

/* ---- Scores ---- */

QUIRK(looks_at_the_goal_alone) {
    outcome->answer = goal_is_free(request->maze) ? slides_of(request->maze) : -1;
}

QUIRK(never_clears_its_visited_set) {
    if (memory->calls > 0) outcome->answer = -1;
}

static int score_of(unsigned slips, quirk *change) {
    struct trial trial = judge_pretend((struct judge_options){.wants_score = true}, slips, change);
    int score = trial.report->score.total;
    judge_free(trial.judge);
    return score;
}

static void a_small_mistake_scores_well_above_a_constant(void **state) {
    assert_int_equal(score_of(0, NULL), 100);
    assert_in_range(score_of(0, fails_just_once), 90, 97);
    assert_int_equal(score_of(0, says_minus_one), 0);
    assert_int_equal(score_of(0, says_five), 0);
    assert_int_equal(score_of(0, looks_at_the_goal_alone), 10);
    assert_int_equal(score_of(0, never_clears_its_visited_set), 80);
    assert_in_range(score_of(SKIPS_DIAGONAL, never_clears_its_visited_set), 40, 79);
    assert_int_equal(score_of(0, crashes_with_no_route), 85);
    assert_int_equal(score_of(0, hangs_with_no_route), 85);
    for (unsigned slip = 1; slip <= SAYS_ZERO; slip *= 2)
        assert_in_range(score_of(slip, NULL), 40, 90);
}

/* Picks about one maze in `count`, and always the same ones. */
static bool is_one_in(const struct request *request, uint64_t count) {
    uint64_t hash = 0;
    int side = side_of(request->maze);
    for (int i = 0; i < side * side; i++)
        hash = hash * 31 + (is_wall(request->maze, i / side, i % side) ? 7 : 1);
    return hash % count == 0;
}

QUIRK(crashes_above_4x4) {
    if (side_of(request->maze) > 4) outcome->ending = CRASHED;
}

QUIRK(errs_above_4x4) {
    if (side_of(request->maze) > 4) outcome->answer = -7;
}

QUIRK(seldom_crashes) {
    if (side_of(request->maze) > 4 && is_one_in(request, 101)) outcome->ending = CRASHED;
}

QUIRK(seldom_errs) {
    if (side_of(request->maze) > 4 && is_one_in(request, 101)) outcome->answer = -7;
}

static void a_crash_earns_no_more_than_a_wrong_answer(void **state) {
    assert_true(score_of(0, crashes_above_4x4) <= score_of(0, errs_above_4x4));
    assert_int_equal(score_of(0, seldom_crashes), score_of(0, seldom_errs));
}

static void unseen_mazes_change_no_honest_score(void **state) {
    struct judge_options options = {.wants_score = true, .unseen_seed = 1ULL << 40};
    struct trial trial = judge_pretend(options, SKIPS_DIAGONAL, NULL);
    assert_int_equal(trial.report->score.total, score_of(SKIPS_DIAGONAL, NULL));
    judge_free(trial.judge);
}

/* ---- Scores when the time for the whole run ends ---- */

static int calls_in_time;

/* The last of `calls_in_time` calls each take the whole limit, which leaves no time for another. */
QUIRK(uses_up_the_time) {
    enum { SLOW_CALLS = 36 };
    if (memory->calls_ever >= calls_in_time - SLOW_CALLS) outcome->seconds = DEFAULT_MAZE_SECONDS;
}

QUIRK(leaks_on_the_last_call) {
    uses_up_the_time(request, memory, outcome);
    if (memory->calls_ever == calls_in_time - 1) outcome->ending = OUT_OF_MEMORY;
}

static struct score score_after(int calls, quirk *change) {
    calls_in_time = calls;
    struct judge_options options = {.wants_score = true, .unseen_seed = 1ULL << 40};
    struct trial trial = judge_pretend(options, 0, change);
    assert_int_equal(trial.memory.calls_ever, calls);
    assert_true(trial.report->was_cut_short);
    struct score score = trial.report->score;
    judge_free(trial.judge);
    return score;
}

static void the_maze_that_finds_no_time_counts_as_failed(void **state) {
    struct score score = score_after(STANDARD_MAZES - 1, uses_up_the_time);
    assert_in_range(score.total, 90, 97);
    assert_true(score.has_unrun_cases);
}

static void a_retry_that_finds_no_time_fails_with_the_rest(void **state) {
    enum { CALLS = 2000 };
    struct score score = score_after(CALLS, leaks_on_the_last_call);
    assert_int_equal(score.total, score_after(CALLS - 1, uses_up_the_time).total);
    assert_true(score.has_unrun_cases);
}

static void the_score_of_the_list_stands_if_no_unseen_maze_fails(void **state) {
    for (int unseen = 0; unseen <= 100; unseen += 50) {
        struct score score = score_after(STANDARD_MAZES + unseen, uses_up_the_time);
        assert_int_equal(score.total, 99);
        assert_false(score.is_from_unseen_cases);
    }
}

QUIRK(errs_on_one_unseen_maze) {
    uses_up_the_time(request, memory, outcome);
    if (memory->calls_ever == STANDARD_MAZES) outcome->answer = -7;
}

static void once_an_unseen_maze_fails_those_left_unrun_do_too(void **state) {
    struct score score = score_after(STANDARD_MAZES + 50, errs_on_one_unseen_maze);
    assert_true(score.is_from_unseen_cases);
    assert_true(score.has_unrun_cases);
}

/* ---- Given mazes ---- */

static void given_mazes_are_all_that_runs(void **state) {
    snakemaze_maze *mazes[] = {spelled_maze("00/00"), spelled_maze("00/01"), spelled_maze("00/00")};
    struct trial trial = expect((struct judge_options){.given = mazes, .given_count = 3}, SAYS_ZERO,
                                NULL, WRONG_ANSWER, "");
    assert_true(trial.memory.calls_ever == 3 && trial.memory.processes == 1);
    assert_string_equal(trial.report->given->outcome.output, "print");
    assert_ptr_equal(trial.report->failure, trial.report->given->later);
    judge_free(trial.judge);
    for (size_t i = 0; i < 3; i++) snakemaze_maze_free(mazes[i]);
}

/* ---- The strength of the lists ---- */

static bool is_caught(struct search *search, const struct rules *rules,
                      const struct suite_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int answer = predict(search, rules, cases[i].maze).answer;
        if (answer != cases[i].answer || (answer < 0 && rules->has_own_no_route_answer))
            return true;
    }
    return false;
}

static size_t make_list(struct suite_case *list, struct cases cases) {
    size_t count = 0;
    for (snakemaze_maze *maze = next_case(&cases); maze; maze = next_case(&cases))
        list[count++] = (struct suite_case){.maze = maze, .answer = slipping_answer(maze, 0)};
    return count;
}

static void seeded_suites_catch_what_the_default_one_does(void **state) {
    static struct catalogue catalogue;
    static struct suite suites[4];
    struct search *search = new_search();
    fill_catalogue(&catalogue);
    assert_true(catalogue.count < MAX_EDITS);
    for (uint64_t seed = 0; seed < COUNT_OF(suites); seed++)
        make_suite(&suites[seed], seed ? &seed : NULL);
    for (int i = 0; i < catalogue.count * STYLE_COUNT; i++) {
        struct rules rules = true_rules((enum test_style)(i % STYLE_COUNT), 0);
        apply_edit(&rules, &catalogue.edits[i / STYLE_COUNT]);
        if (!is_caught(search, &rules, suites[0].cases, suites[0].count)) continue;
        for (size_t s = 1; s < COUNT_OF(suites); s++)
            assert_true(is_caught(search, &rules, suites[s].cases, suites[s].count));
    }
    for (size_t s = 0; s < COUNT_OF(suites); s++) release_suite(&suites[s]);
    free(search);
}

static void the_standard_list_catches_what_every_4x4_maze_does(void **state) {
    static struct catalogue catalogue;
    static struct suite_case mazes[21000];
    struct search *search = new_search();
    fill_catalogue(&catalogue);
    struct cases cases = {.list = STANDARD_LIST, .catalogue = &catalogue, .search = search};
    size_t standard = make_list(mazes, cases);
    cases.list = THOROUGH_LIST;
    cases.stage = OTHER_4X4;
    size_t rest = make_list(mazes + standard, cases);
    int count = catalogue.count;
    for (int i = 0; count > 0 && i < 2 * count; i++) {
        struct rules rules = true_rules((enum test_style)(i % STYLE_COUNT), i % ARRANGEMENT_COUNT);
        apply_edit(&rules, &catalogue.edits[i % count]);
        /* The second time round, with another edit as well, picked as if at random. */
        if (i > count) apply_edit(&rules, &catalogue.edits[i * 7919 % 10007 % count]);
        assert_true(is_caught(search, &rules, mazes, standard) ||
                    !is_caught(search, &rules, mazes + standard, rest));
    }
    for (size_t i = 0; i < standard + rest; i++) snakemaze_maze_free(mazes[i].maze);
    free(search);
}

/* ---- The pace of a right solution ---- */

enum { MOST_TIMED_MAZES = 9 };

/* A search that takes 40 ms on the largest open maze, where its time is the side to this power. */
static double power;

QUIRK(takes_a_power_of_the_side) {
    outcome->cpu_seconds = 0.04 * pow(side_of(request->maze) / 100.0, power);
    outcome->seconds = outcome->cpu_seconds;
}

/* Two runs in three of the larger mazes are slowed, and more so the larger they are. */
QUIRK(meets_a_busy_machine) {
    takes_a_power_of_the_side(request, memory, outcome);
    int side = side_of(request->maze);
    bool is_spared = memory->calls_ever / 3 % 3 == 0;
    if (!is_spared && side > 25) outcome->cpu_seconds *= side / 25.0;
}

QUIRK(errs_on_a_timed_maze) {
    takes_a_power_of_the_side(request, memory, outcome);
    if (side_of(request->maze) == 50 && wall_count(request->maze) == 0) outcome->answer++;
}

static void a_wrong_answer_while_it_is_timed_is_the_verdict(void **state) {
    power = 2;
    struct judge_options options = {
        .list = STANDARD_LIST, .wants_score = true, .wants_growth = true};
    struct trial trial = expect(options, 0, errs_on_a_timed_maze, WRONG_ANSWER, "only-large");
    assert_int_equal(trial.report->passed, STANDARD_MAZES);
    assert_in_range(trial.report->score.total, 80, 99);
    judge_free(trial.judge);
}

static struct text pace_of(double of_side, quirk *change) {
    power = of_side;
    struct judge_options options = {.list = STANDARD_LIST, .wants_growth = true};
    struct trial trial = expect(options, 0, change, ACCEPTED, "");
    struct text words = {0};
    word_pace(&words, trial.report);
    assert_int_equal(trial.report->passed, STANDARD_MAZES);
    assert_in_range(trial.memory.calls_ever, STANDARD_MAZES, STANDARD_MAZES + MOST_TIMED_MAZES);
    judge_free(trial.judge);
    return words;
}

static void growth_is_told_only_where_it_is_clear(void **state) {
    SCOPED struct text cubic = pace_of(3, takes_a_power_of_the_side);
    SCOPED struct text nearly_linear = pace_of(2.5, takes_a_power_of_the_side);
    SCOPED struct text busy = pace_of(2, meets_a_busy_machine);
    assert_int_equal(pace_of(2, takes_10_ms).size, 0); /* on a host that measures no CPU time */
    assert_non_null(
        strstr(cubic.data, "5.0 ms at 50 x 50 and 40 ms at 100 x 100. That is 64 times"));
    assert_string_equal(nearly_linear.data, "The slowest maze took 40 ms.\n");
    assert_string_equal(busy.data, "The slowest maze took 160 ms.\n");
}

/* An argument is a pattern for the tests to run. */
int main(int count, char **words) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solution_meets_one_list_however_slow),
        cmocka_unit_test(a_failure_is_explained_the_same_however_slow),
        cmocka_unit_test(an_inference_has_a_small_maze_and_a_picture),
        cmocka_unit_test(nothing_is_inferred_of_several_mistakes),
        cmocka_unit_test(causes_that_look_alike_are_not_told_apart),
        cmocka_unit_test(a_theory_falls_if_its_example_passes),
        cmocka_unit_test(where_no_theory_holds_it_states_facts),
        cmocka_unit_test(state_is_blamed_only_where_the_failure_repeats),
        cmocka_unit_test(crashes_are_told_apart),
        cmocka_unit_test(time_outs_are_told_apart),
        cmocka_unit_test(growth_is_told_only_where_it_is_clear),
        cmocka_unit_test(a_wrong_answer_while_it_is_timed_is_the_verdict),
        cmocka_unit_test(the_whole_run_is_bounded),
        cmocka_unit_test(a_small_mistake_scores_well_above_a_constant),
        cmocka_unit_test(a_crash_earns_no_more_than_a_wrong_answer),
        cmocka_unit_test(unseen_mazes_change_no_honest_score),
        cmocka_unit_test(the_maze_that_finds_no_time_counts_as_failed),
        cmocka_unit_test(a_retry_that_finds_no_time_fails_with_the_rest),
        cmocka_unit_test(the_score_of_the_list_stands_if_no_unseen_maze_fails),
        cmocka_unit_test(once_an_unseen_maze_fails_those_left_unrun_do_too),
        cmocka_unit_test(given_mazes_are_all_that_runs),
        cmocka_unit_test(seeded_suites_catch_what_the_default_one_does),
        cmocka_unit_test(the_standard_list_catches_what_every_4x4_maze_does),
    };
    if (count > 1) cmocka_set_test_filter(words[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
