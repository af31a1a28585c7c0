#include "judge/suite.h"
#include "judge/cases.h"
#include "judge/report.h"
#include "judge/shapes.h"

/* `count` cases from a stage of the judge's list, or else one maze spelled out. */
static const struct part {
    const char *name;
    enum stage stage;
    int first, count;
    const char *rows;
} PARTS[] = {
    {"example", STATEMENT_EXAMPLES, 0, 2, NULL},
    {"tiny", ALL_2X2, 0, 1, NULL},
    {"goal-before-walls", .rows = "00/10"},
    {"tail-only", .rows = "00/01"},
    {"rotation-head", .rows = "000/010/000"},
    {"vertical-finish", .rows = "000/000/010"},
    {"rotation-head", .rows = "000/001/100"},
    {"diagonal", .rows = "0010/0100/0000/0000"},
    {"visited-orientation", .rows = "0000/0010/1000/0000"},
    {"head-only", .rows = "0000/0010/0100/0000"},
    {"up-or-left", .rows = "0000/1000/0010/0000"},
    {"diagonal-counterclockwise", .rows = "00000/00010/00101/10000/00100"},
    {"up-or-left", .rows = "0000000/0010000/0001110/0100000/0100000/0000100/0000100"},
    {"key-collision",
     .rows = "000000000100000/000000110100001/000010000111001/000010000000001/011110111000111/"
             "000010000110000/000010000110000/000010000100100/000000000000100/111111011111100/"
             "000000000100000/000010000100000/000010000100000/000010000000100/111111011111100"},
    {"small", SMALL, 0, 8, NULL},
    {"key-collision", FANS, 3, 1, NULL},
    {"key-collision", FANS, 9, 1, NULL},
    {"medium", MEDIUM, 0, 4, NULL},
    {"narrow-integer", MEDIUM, 10, 1, NULL},
    {"extreme", EXTREMES, 0, 9, NULL},
};

static void add_case(struct suite *suite, const char *name, snakemaze_maze *maze) {
    suite->cases[suite->count++] = (struct suite_case){name, maze, right_answer(maze)};
}

static bool is_caught(struct search *search, const struct rules *rules,
                      const struct suite_case *test) {
    struct prediction prediction = predict(search, rules, test->maze);
    return prediction.answer != test->answer ||
           (prediction.length < 0 && rules->has_own_no_route_answer);
}

/* Adds a seeded maze that catches these rules, unless the suite has one or none turns up. */
static void catch_rules(struct suite *suite, const struct cases *cases, const struct rules *rules,
                        const char *name) {
    enum { ATTEMPTS = 400 };
    for (size_t i = 0; i < suite->count; i++)
        if (is_caught(cases->search, rules, &suite->cases[i])) return;
    bool needs_two_digits = key_collides(rules->key);
    for (int attempt = 0; attempt < ATTEMPTS && suite->count < MAX_SUITE_CASES; attempt++) {
        uint64_t seed = cases->seed + 30000 + ATTEMPTS * suite->count + (uint64_t)attempt;
        int side = (needs_two_digits ? 12 : 5) + attempt / 2 % 6;
        add_case(suite, name, attempt % 2 ? varied_maze(side, seed) : scattered_maze(side, seed));
        if (is_caught(cases->search, rules, &suite->cases[suite->count - 1])) return;
        snakemaze_maze_free(suite->cases[--suite->count].maze);
    }
}

/* In place of the larger mazes that are spelled out, which anyone could look up. */
static void catch_every_edit(struct suite *suite, const struct cases *cases) {
    enum { ARRANGEMENT_STRIDE = 7 };
    for (int i = 0; i < cases->catalogue->suite_count; i++) {
        struct finding finding = {.kind = WRONG_RULE, .edit = cases->catalogue->edits[i]};
        const char *name = finding_name(&finding);
        int variants = depends_on_arrangement(&finding.edit) ? ARRANGEMENT_COUNT : 0;
        for (int k = 0; k < STYLE_COUNT + variants / ARRANGEMENT_STRIDE; k++) {
            struct rules rules = true_rules((enum test_style)(k % STYLE_COUNT),
                                            variants ? k * ARRANGEMENT_STRIDE % variants : 0);
            apply_edit(&rules, &finding.edit);
            catch_rules(suite, cases, &rules, name);
        }
    }
}

static void add_part(struct suite *suite, struct cases *cases, const struct part *part) {
    if (part->rows) add_case(suite, part->name, spelled_maze(part->rows));
    cases->stage = (int)part->stage;
    cases->index = part->first;
    for (int i = 0; i < part->count; i++) add_case(suite, part->name, next_case(cases));
}

static void sort_by_size(struct suite *suite, size_t first) {
    for (size_t i = first + 1; i < suite->count; i++) {
        struct suite_case moved = suite->cases[i];
        size_t at = i;
        for (; at > first && side_of(suite->cases[at - 1].maze) > side_of(moved.maze); at--)
            suite->cases[at] = suite->cases[at - 1];
        suite->cases[at] = moved;
    }
}

void make_suite(struct suite *suite, const uint64_t *seed) {
    suite->count = 0;
    struct catalogue *catalogue = allocate(1, sizeof *catalogue);
    struct cases cases = {
        .catalogue = catalogue, .search = new_search(), .keeps_open_extremes = true};
    /* Spread out, so that neighbouring seeds share no maze. */
    if (seed) cases.seed = (*seed + 1) * 0x9E3779B97F4A7C15 + 0x5EED;
    fill_catalogue(catalogue);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        if (!seed || !PARTS[i].rows || strcspn(PARTS[i].rows, "/") <= 3)
            add_part(suite, &cases, &PARTS[i]);
    if (seed) {
        add_part(suite, &cases, &(struct part){"small", SCATTERED, 0, 8, NULL});
        catch_every_edit(suite, &cases);
        sort_by_size(suite, (size_t)PARTS[0].count);
    }
    free(cases.search);
    free(catalogue);
}

void release_suite(struct suite *suite) {
    while (suite->count > 0) snakemaze_maze_free(suite->cases[--suite->count].maze);
}
