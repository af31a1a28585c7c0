/* Finds how a solution's values spell a pose. Every way is tried, and the one that best fits the
 * walls and the moves wins, if it does so clearly. A wrong reading would lead to false claims, so
 * in doubt there is none. */
#include "diagnose/watch/reading/merit.h"

enum { FEWEST_LEGAL_STEPS = 30, MOST_PACKED_FIELDS = 4 };

/* By which people pack a pose into one number. The first three are n, n + 1 and n + 2. */
static const int BASES[] = {0,   -1,  -2,  2,   4,    10,   100,   101,  105,
                            110, 128, 200, 256, 1000, 1024, 10000, 65536};

struct contest {
    const struct sample *sample;
    struct spelling best;
    struct merit top, runner_up;
};

/* ---- One spelling ---- */

/* The fields that vary, and that it makes no use of. */
static unsigned spare_fields(const struct sample *sample, const struct spelling *spelling) {
    unsigned spare = sample->varying;
    for (int part = 0; part < MOST_PARTS; part++)
        if (spelling->at[part] != NO_FIELD)
            spare &= ~(1U << spelling->at[part] / digits_of(spelling));
    return spare;
}

static bool is_credible(const struct sample *sample, const struct spelling *spelling,
                        struct merit merit) {
    /* If it never turns, the orientation may be hidden in what was not used, or kept elsewhere. */
    bool may_hide_orientation = merit.in_place > 0 || spare_fields(sample, spelling);
    if (merit.rotations == 0 && may_hide_orientation) return false;
    if (spelling->at[ORIENTATION] == NO_FIELD && merit.illegal > 0) return false;
    /* One that maps many values to one pose would lie free too easily. */
    enum { MOST_PERCENT_IN_PLACE = 10 };
    return 100 * merit.in_place <= MOST_PERCENT_IN_PLACE * (merit.legal + merit.illegal);
}

/* The odder its start, the more of its steps must be legal. */
static bool fits_its_start(struct merit merit) {
    enum { PERCENT_IF_VERTICAL = 85, PERCENT_IF_OFF_CORNER = 99 };
    int least_percent = 0;
    if (merit.start.vertical) least_percent = PERCENT_IF_VERTICAL;
    if (merit.start.row || merit.start.col) least_percent = PERCENT_IF_OFF_CORNER;
    return 100 * merit.legal >= least_percent * (merit.legal + merit.illegal);
}

static void enter(struct contest *contest, struct spelling spelling) {
    const struct sample *sample = contest->sample;
    struct loose_pose start;
    if (!read_start(sample, &spelling, &start)) return;
    if (spelling.by != BY_BOTH_CELLS && !has_two_orientations(sample, &spelling)) return;
    struct merit merit = merit_of(sample, &spelling);
    merit.start = start;
    /* One that gives the very same poses as the leader would tie with it, and is no rival. */
    bool repeats_leader = merit.hash == contest->top.hash;
    if (repeats_leader || !is_credible(sample, &spelling, merit)) return;
    struct merit loser = merit;
    if (worth(merit) > worth(contest->top)) {
        loser = contest->top;
        contest->top = merit;
        contest->best = spelling;
    }
    if (fits_its_start(loser) && worth(loser) > worth(contest->runner_up))
        contest->runner_up = loser;
}

/* ---- All the spellings ---- */

static void enter_with_any_border(struct contest *contest, struct spelling spelling) {
    for (spelling.first_index = 0; spelling.first_index <= 1; spelling.first_index++)
        enter(contest, spelling);
}

enum { CELL_ALONE = 2, CELL_AND_ORIENTATION = 3, TWO_CELLS = 4 };

static void enter_with_any_fields(struct contest *contest, struct spelling spelling,
                                  int part_count) {
    int choices = 1;
    for (int i = 0; i < part_count; i++) choices *= contest->sample->width * digits_of(&spelling);
    for (int choice = 0; choice < choices; choice++) {
        if (!choose_fields(contest->sample, &spelling, part_count, choice)) continue;
        spelling.starts_vertical = false;
        enter_with_any_border(contest, spelling);
        if (part_count != CELL_AND_ORIENTATION) continue;
        spelling.starts_vertical = true;
        enter_with_any_border(contest, spelling);
    }
}

static void enter_poses(struct contest *contest, struct spelling spelling) {
    for (spelling.by = BY_TAIL; spelling.by <= BY_HEAD; spelling.by++) {
        enter_with_any_fields(contest, spelling, CELL_AND_ORIENTATION);
        if (spelling.base_count == 0) enter_with_any_fields(contest, spelling, CELL_ALONE);
    }
    spelling.by = BY_BOTH_CELLS;
    if (spelling.base_count < 2) enter_with_any_fields(contest, spelling, TWO_CELLS);
}

static void enter_packed(struct contest *contest) {
    int numbers = 0;
    for (int i = 0; i < contest->sample->width; i++)
        if (includes_bit(contest->sample->varying, i)) numbers++;
    if (numbers > 2) return;
    for (size_t i = 0; i < COUNT_OF(BASES); i++) {
        enter_poses(contest, (struct spelling){.base_count = 1, .bases = {BASES[i]}});
        if (numbers != 1) continue;
        for (size_t k = 0; k < COUNT_OF(BASES); k++)
            enter_poses(contest, (struct spelling){.base_count = 2, .bases = {BASES[i], BASES[k]}});
    }
}

/* ---- The winner ---- */

static bool is_well_ahead(struct merit top, struct merit rival) {
    enum { NARROW_LEAD = 97, WIDE_LEAD = 92 }; /* the most that the rival is worth, in percent */
    if (top.has_flawless_slide) return 100 * worth(rival) <= NARROW_LEAD * worth(top);
    /* The walls have borne nothing out, so it must win by more, or by keeping within the edges. */
    bool wins_by_more = 100 * worth(rival) <= WIDE_LEAD * worth(top);
    bool wins_by_edges = top.outside == 0 && rival.outside >= FEWEST_LEGAL_STEPS;
    return top.unlike_moves == 0 && (wins_by_more || wins_by_edges);
}

static bool has_clear_winner(const struct contest *contest) {
    struct merit top = contest->top;
    bool is_mostly_legal = top.legal >= FEWEST_LEGAL_STEPS && top.legal >= top.illegal;
    return is_mostly_legal && fits_its_start(top) && is_well_ahead(top, contest->runner_up);
}

static bool find_spelling(const struct sample *sample, struct spelling *spelling) {
    if (sample->step_count < FEWEST_LEGAL_STEPS) return false;
    if (find_cells(sample, spelling)) return true;
    struct contest contest = {.sample = sample};
    enter_poses(&contest, (struct spelling){0});
    if (!has_clear_winner(&contest) && sample->width <= MOST_PACKED_FIELDS) enter_packed(&contest);
    *spelling = contest.best;
    return has_clear_winner(&contest);
}

/* Such as the number of moves, as opposed to a flag. */
static bool has_other_number(const struct sample *sample, const struct spelling *spelling) {
    unsigned others = spare_fields(sample, spelling) | sample->counts;
    for (int field = 0; field < sample->width; field++)
        if (includes_bit(others, field) && !has_two_values(sample, field)) return true;
    return false;
}

enum spelled_by read_poses(struct recording *recording) {
    struct sample sample = take_sample(recording);
    recording->counts = sample.counts;
    struct spelling spelling;
    bool is_read = find_spelling(&sample, &spelling);
    if (is_read && has_other_number(&sample, &spelling)) recording->carries_number = true;
    free(sample.steps);
    if (!is_read) return UNREADABLE;
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        item->is_pose = read_pose(&spelling, log, item, &item->pose);
    }
    return spelling.by;
}
