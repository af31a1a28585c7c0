#include "judge/suite.h"
#include "judge/cases.h"
#include "judge/report.h"
#include "judge/shapes.h"

/* `count` cases from a stage of the judge's list, or else one maze spelled out. */
struct part {
    const char *name;
    enum stage stage;
    int first, count;
    const char *rows;
};

static const struct part PARTS[] = {
    {.name = "example", .stage = STATEMENT_EXAMPLES, .count = 2},
    {.name = "tiny", .stage = ALL_2X2, .count = 1},
    {.name = "goal-before-walls", .rows = "00/10"},
    {.name = "tail-only", .rows = "00/01"},
    {.name = "rotation-head", .rows = "000/010/000"},
    {.name = "vertical-finish", .rows = "000/000/010"},
    {.name = "rotation-head", .rows = "000/001/100"},
    {.name = "diagonal", .rows = "0010/0100/0000/0000"},
    {.name = "visited-orientation", .rows = "0000/0010/1000/0000"},
    {.name = "head-only", .rows = "0000/0010/0100/0000"},
    {.name = "up-or-left", .rows = "0000/1000/0010/0000"},
    {.name = "diagonal-counterclockwise", .rows = "00000/00010/00101/10000/00100"},
    {.name = "up-or-left", .rows = "0000000/0010000/0001110/0100000/0100000/0000100/0000100"},
    {.name = "key-collision",
     .rows = "000000000100000/000000110100001/000010000111001/000010000000001/011110111000111/"
             "000010000110000/000010000110000/000010000100100/000000000000100/111111011111100/"
             "000000000100000/000010000100000/000010000100000/000010000000100/111111011111100"},
    {.name = "small", .stage = SMALL, .count = 8},
    {.name = "key-collision", .stage = FANS, .first = 3, .count = 1},
    {.name = "key-collision", .stage = FANS, .first = 9, .count = 1},
    {.name = "medium", .stage = MEDIUM, .count = 4},
    {.name = "narrow-integer", .stage = MEDIUM, .first = 10, .count = 1},
    {.name = "extreme", .stage = EXTREMES, .count = 9},
};

static struct suite_case case_of(const char *name, snakemaze_maze *maze) {
    return (struct suite_case){.name = name, .maze = maze, .answer = right_answer(maze)};
}

static void add_case(struct suite *suite, struct suite_case added) {
    suite->cases[suite->count++] = added;
}

static bool has_case_against(const struct suite *suite, struct search *search,
                             const struct rules *rules) {
    for (size_t i = 0; i < suite->count; i++)
        if (would_fail(search, rules, suite->cases[i].maze, suite->cases[i].answer)) return true;
    return false;
}

/* Adds a seeded maze that catches these rules, unless the suite has one or none turns up. */
static void catch_rules(struct suite *suite, const struct cases *cases, const struct rules *rules,
                        const char *name) {
    enum { ATTEMPTS = 400, FIRST_SEED = 30000 /* past those of the list */ };
    enum { SMALL_SIDE = 5, TWO_DIGIT_SIDE = 12, SIDE_COUNT = 6 };
    if (has_case_against(suite, cases->search, rules)) return;
    if (suite->count == MAX_SUITE_CASES) return;

    struct series series = {
        .least_side = key_collides(rules->key) ? TWO_DIGIT_SIDE : SMALL_SIDE,
        .side_count = SIDE_COUNT,
        .first_seed = cases->seed + FIRST_SEED + ATTEMPTS * suite->count,
    };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        struct suite_case candidate = case_of(name, maze_in_series(series, attempt));
        if (would_fail(cases->search, rules, candidate.maze, candidate.answer)) {
            add_case(suite, candidate);
            return;
        }
        snakemaze_maze_free(candidate.maze);
    }
}

/* In each style, and in a sample of the arrangements if they matter. */
static void catch_edit(struct suite *suite, const struct cases *cases, const struct edit *edit) {
    enum { ARRANGEMENT_STRIDE = 7 };
    const char *name = finding_name(&(struct finding){.kind = WRONG_RULE, .edit = *edit});
    int arrangements = depends_on_arrangement(edit) ? ARRANGEMENT_COUNT : 1;
    int count = STYLE_COUNT + arrangements / ARRANGEMENT_STRIDE;
    for (int i = 0; i < count; i++) {
        enum test_style style = (enum test_style)(i % STYLE_COUNT);
        struct rules rules = true_rules(style, i * ARRANGEMENT_STRIDE % arrangements);
        apply_edit(&rules, edit);
        catch_rules(suite, cases, &rules, name);
    }
}

static void add_part(struct suite *suite, struct cases *cases, const struct part *part) {
    if (part->rows) {
        add_case(suite, case_of(part->name, spelled_maze(part->rows)));
        return;
    }
    cases->stage = (int)part->stage;
    cases->index = part->first;
    for (int i = 0; i < part->count; i++) add_case(suite, case_of(part->name, next_case(cases)));
}

/* Mazes of one size keep their order, which qsort does not promise. */
static void sort_by_size(struct suite *suite, size_t first) {
    for (size_t i = first + 1; i < suite->count; i++) {
        struct suite_case moved = suite->cases[i];
        size_t at = i;
        for (; at > first && side_of(suite->cases[at - 1].maze) > side_of(moved.maze); at--)
            suite->cases[at] = suite->cases[at - 1];
        suite->cases[at] = moved;
    }
}

/* Whether a part is a spelled maze, of a size at which a seed could give another. */
static bool can_be_looked_up(const struct part *part) {
    return part->rows && strcspn(part->rows, "/") > MAX_TINY_SIDE;
}

/* Mazes that are searched for take the place of those that anyone could look up. */
static void add_seeded_cases(struct suite *suite, struct cases *cases) {
    static const struct part scattered = {.name = "small", .stage = SCATTERED, .count = 8};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        if (!can_be_looked_up(&PARTS[i])) add_part(suite, cases, &PARTS[i]);
    add_part(suite, cases, &scattered);
    for (int i = 0; i < cases->catalogue->suite_count; i++)
        catch_edit(suite, cases, &cases->catalogue->edits[i]);
    size_t example_count = (size_t)PARTS[0].count; /* which stay first */
    sort_by_size(suite, example_count);
}

void make_suite(struct suite *suite, const uint64_t *seed) {
    suite->count = 0;
    struct catalogue *catalogue = allocate(1, sizeof *catalogue);
    fill_catalogue(catalogue);
    struct cases cases = {
        .catalogue = catalogue, .search = new_search(), .keeps_open_extremes = true};
    if (seed) {
        /* Spread out, so that neighbouring seeds share no maze. */
        cases.seed = (*seed + 1) * 0x9E3779B97F4A7C15 + 0x5EED;
        add_seeded_cases(suite, &cases);
    } else {
        for (size_t i = 0; i < COUNT_OF(PARTS); i++) add_part(suite, &cases, &PARTS[i]);
    }
    free(cases.search);
    free(catalogue);
}

void release_suite(struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++) snakemaze_maze_free(suite->cases[i].maze);
    suite->count = 0;
}
