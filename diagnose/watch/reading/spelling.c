/* How a solution's values spell a pose. Every way is tried, and the one that best fits the walls
 * and the moves wins, if it does so clearly. A wrong reading would lead to false claims, so in
 * doubt there is none. */
#include "diagnose/watch/reading/contest.h"

/* A packed number is taken apart by a base or two. Those below 1 are added to the maze's side. */
static const int BASES[] = {0,   -1,  -2,  2,   4,    10,   100,   101,  105,
                            110, 128, 200, 256, 1000, 1024, 10000, 65536};

static int digits_of(const struct spelling *spelling) {
    return (int)spelling->base_count + 1;
}

/* A field of the value, once each of its numbers has been split into digits by the bases. */
static int field_of(const struct spelling *spelling, const struct value *value, int index,
                    int side) {
    if (index == NO_FIELD) return 0;
    int digits = digits_of(spelling), number = value->fields[index / digits];
    for (int i = 0; i < digits - 1; i++) {
        int base = spelling->bases[i] > 0 ? spelling->bases[i] : side - spelling->bases[i];
        if (i == index % digits) return number % base;
        number /= base;
    }
    return number;
}

bool read_pose(const struct spelling *spelling, const struct log *log, const struct item *item,
               struct loose_pose *pose) {
    int side = side_of(log->run.maze), fields[4];
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = field_of(spelling, &item->value, spelling->at[i], side);
    if (abs(fields[0]) > MAX_JUDGED_SIDE || abs(fields[1]) > MAX_JUDGED_SIDE) return false;
    int row = fields[0] - spelling->first_index, col = fields[1] - spelling->first_index;
    bool vertical = false;
    if (spelling->by == BY_BOTH_CELLS) {
        vertical = fields[2] != fields[0];
        if (fields[2] != fields[0] + vertical || fields[3] != fields[1] + !vertical) return false;
    } else if (spelling->by != BY_ONE_CELL) {
        int first = field_of(spelling, &log->items[0].value, spelling->at[2], side);
        vertical = (fields[2] != first) != spelling->starts_vertical;
    }
    *pose = spelling->by == BY_HEAD ? pose_at(row - vertical, col - !vertical, vertical)
                                    : pose_at(row, col, vertical);
    return true;
}

/* ---- Scores ---- */

struct tallies {
    bool kinds[2][2][7][7];
    int slides[2][2], legal_slides[2][2];
};

static void score_step(struct merit *merit, struct tallies *tallies, const snakemaze_maze *maze,
                       struct loose_pose from, struct loose_pose to) {
    int down = to.row - from.row, right = to.col - from.col;
    enum move move = move_between(from, to);
    bool is_legal = is_legal_step(maze, from, to), is_near = abs(down) <= 3 && abs(right) <= 3;
    *(is_legal ? &merit->legal : &merit->illegal) += 1;
    if (move > ROTATION) merit->unlike_moves++;
    if (is_same_pose(from, to)) merit->in_place++;
    if (from.vertical != to.vertical) merit->rotations++;
    if (move < ROTATION) tallies->slides[from.vertical][move]++;
    if (move < ROTATION && is_legal) tallies->legal_slides[from.vertical][move]++;
    bool *is_known =
        is_near ? &tallies->kinds[from.vertical][to.vertical][down + 3][right + 3] : NULL;
    if (!is_known || !*is_known) merit->kinds++;
    if (is_known) *is_known = true;
}

/* Where walls stop nothing, only the edges tell a row from a column. The last items of a search are
 * the ones at the edges, and it need not go on from them. */
static int count_outside(const struct contest *contest, const struct spelling *spelling) {
    enum { LAST_ITEMS = 6 };
    int count = 0;
    FOR_EACH_LOG(contest->recording, log) {
        const snakemaze_maze *maze = log->run.maze;
        for (int i = log->item_count - 1; i >= 0 && i >= log->item_count - LAST_ITEMS; i--) {
            struct loose_pose pose;
            if (read_pose(spelling, log, &log->items[i], &pose) &&
                !(is_inside(maze, pose.row, pose.col) &&
                  is_inside(maze, pose.row + pose.vertical, pose.col + !pose.vertical)))
                count++;
        }
    }
    return count;
}

/* No step counts once the snake is in a wall, since one slip then leads to many. */
static struct merit score_of(const struct contest *contest, const struct spelling *spelling) {
    struct merit merit = {0};
    struct tallies tallies = {0};
    FOR_EACH_SAMPLE(contest, step) {
        const snakemaze_maze *maze = step->log->run.maze;
        struct loose_pose from = {0}, to = {0};
        bool is_pose = read_pose(spelling, step->log, step->item, &to);
        if (is_pose && lies_free(maze, to)) merit.lying_free++;
        merit.hash = merit.hash * 31 + (uint32_t)(to.row * 512 + to.col * 2 + to.vertical);
        if (!read_pose(spelling, step->log, step->item->parent, &from) || !lies_free(maze, from))
            continue;
        score_step(&merit, &tallies, maze, from,
                   is_pose ? to : pose_at(from.row - 3, from.col - 3, false));
        if (merit.kinds > MOST_KINDS_OF_STEP) return (struct merit){0};
    }
    merit.outside = count_outside(contest, spelling);
    for (int i = 0; i < 4; i++) {
        int count = tallies.slides[i / 2][i % 2];
        merit.has_flawless_slide |= count >= 10 && count == tallies.legal_slides[i / 2][i % 2];
    }
    return merit;
}

static int merit_of(struct merit merit) {
    return merit.legal + merit.lying_free - 2 * merit.outside;
}

/* The fields that vary, and that it makes no use of. */
static unsigned spare_fields(const struct contest *contest, const struct spelling *spelling) {
    unsigned spare = contest->varying;
    for (size_t i = 0; i < COUNT_OF(spelling->at); i++)
        if (spelling->at[i] != NO_FIELD) spare &= ~(1U << spelling->at[i] / digits_of(spelling));
    return spare;
}

/* A third value shows a heading, or a field that is something else. */
static bool has_two_orientations(const struct contest *contest, const struct spelling *spelling) {
    const struct sample *steps = contest->steps;
    int first = field_of(spelling, &steps->log->items[0].value, spelling->at[2],
                         side_of(steps->log->run.maze));
    int second = first;
    FOR_EACH_SAMPLE(contest, step) {
        int field =
            field_of(spelling, &step->item->value, spelling->at[2], side_of(step->log->run.maze));
        if (second == first) second = field;
        if (field != first && field != second) return false;
    }
    return true;
}

bool has_two_values(const struct contest *contest, int field) {
    return has_two_orientations(contest, &(struct spelling){.at = {[2] = field}});
}

/* A start that is a little wrong may win too, in case that is the slip. */
bool read_start(const struct contest *contest, const struct spelling *spelling,
                struct loose_pose *start) {
    const struct log *first = contest->steps[0].log,
                     *last = contest->steps[contest->step_count - 1].log;
    struct loose_pose other;
    int farthest = spelling->base_count == 0 ? 1 : 0;
    return read_pose(spelling, first, first->items, start) &&
           abs(start->row) + abs(start->col) <= farthest &&
           read_pose(spelling, last, last->items, &other) && is_same_pose(*start, other);
}

/* The odder its start, the more of its steps must be legal. */
static bool fits_its_start(struct merit merit) {
    int least_percent = merit.start.row || merit.start.col ? 99 : merit.start.vertical ? 85 : 0;
    return 100 * merit.legal >= least_percent * (merit.legal + merit.illegal);
}

static void enter(struct contest *contest, struct spelling spelling) {
    struct loose_pose start;
    if (!read_start(contest, &spelling, &start)) return;
    if (spelling.by != BY_BOTH_CELLS && !has_two_orientations(contest, &spelling)) return;
    struct merit merit = score_of(contest, &spelling);
    merit.start = start;
    /* If it never turns, the orientation may be hidden in what was not used, or kept elsewhere. */
    if (merit.rotations == 0 && (merit.in_place > 0 || spare_fields(contest, &spelling))) return;
    if (spelling.at[2] == NO_FIELD && merit.illegal > 0) return;
    /* One that maps many values to one pose would lie free too easily. */
    if (10 * merit.in_place > merit.legal + merit.illegal) return;
    if (merit.hash == contest->top.hash) return;
    if (merit_of(merit) > merit_of(contest->top)) {
        struct merit beaten = contest->top;
        contest->top = merit;
        contest->best = spelling;
        merit = beaten;
    }
    if (fits_its_start(merit) && merit_of(merit) > merit_of(contest->runner_up))
        contest->runner_up = merit;
}

/* ---- All the ways ---- */

bool choose_fields(const struct contest *contest, struct spelling *spelling, int count,
                   int choice) {
    int field_count = contest->width * digits_of(spelling);
    unsigned used = 0;
    for (int i = 0; i < 4; i++, choice /= field_count) {
        int field = spelling->at[i] = i < count ? choice % field_count : NO_FIELD;
        if (field == NO_FIELD) continue;
        int number = field / digits_of(spelling);
        bool may_be_constant = i >= 2 && spelling->base_count == 0;
        bool is_usable =
            may_be_constant ? !(contest->counts >> number & 1) : contest->varying >> number & 1;
        if (used >> field & 1 || !is_usable || number < contest->first_field) return false;
        used |= 1U << field;
    }
    return true;
}

static void enter_all(struct contest *contest, struct spelling spelling, int count) {
    int choices = 1;
    for (int i = 0; i < count; i++) choices *= contest->width * digits_of(&spelling);
    for (int choice = 0; choice < choices; choice++) {
        if (!choose_fields(contest, &spelling, count, choice)) continue;
        for (int variant = 0; variant < (count == 3 ? 4 : 2); variant++) {
            spelling.first_index = variant % 2;
            spelling.starts_vertical = variant / 2;
            enter(contest, spelling);
        }
    }
}

static void enter_poses(struct contest *contest, struct spelling spelling) {
    for (spelling.by = BY_TAIL; spelling.by <= BY_HEAD; spelling.by++) {
        enter_all(contest, spelling, 3);
        if (spelling.base_count == 0) enter_all(contest, spelling, 2);
    }
    spelling.by = BY_BOTH_CELLS;
    if (spelling.base_count < 2) enter_all(contest, spelling, 4);
}

static void enter_packed(struct contest *contest) {
    int numbers = 0;
    for (int i = 0; i < contest->width; i++) numbers += (int)(contest->varying >> i & 1);
    for (size_t i = 0; i < COUNT_OF(BASES) && numbers <= 2; i++) {
        enter_poses(contest, (struct spelling){.base_count = 1, .bases = {BASES[i]}});
        for (size_t k = 0; k < COUNT_OF(BASES) && numbers == 1; k++)
            enter_poses(contest, (struct spelling){.base_count = 2, .bases = {BASES[i], BASES[k]}});
    }
}

static bool has_clear_winner(const struct contest *contest) {
    struct merit top = contest->top;
    struct merit rival = contest->runner_up;
    bool is_ahead = 100 * merit_of(rival) <= 97 * merit_of(top);
    /* If no slide is right, the walls have borne nothing out, so it must win by more or by edges.
     */
    bool is_far_ahead = 100 * merit_of(rival) <= 92 * merit_of(top) ||
                        (top.outside == 0 && rival.outside >= FEWEST_LEGAL_STEPS);
    bool is_clear = top.has_flawless_slide ? is_ahead : is_far_ahead && top.unlike_moves == 0;
    if (!is_clear || top.legal < FEWEST_LEGAL_STEPS) return false;
    return top.legal >= top.illegal && fits_its_start(top);
}

static bool find_spelling(struct contest *contest) {
    if (contest->step_count < FEWEST_LEGAL_STEPS) return false;
    if (find_cells(contest)) return true;
    enter_poses(contest, (struct spelling){0});
    if (!has_clear_winner(contest) && contest->width <= MOST_PACKED_FIELDS) enter_packed(contest);
    return has_clear_winner(contest);
}

enum spelled_by read_poses(struct recording *recording) {
    struct contest contest = start_contest(recording);
    recording->counts = contest.counts;
    bool is_read = find_spelling(&contest);
    for (int field = 0; is_read && field < contest.width; field++) {
        bool is_spare = (spare_fields(&contest, &contest.best) | contest.counts) >> field & 1;
        recording->carries_number |= is_spare && !has_two_values(&contest, field);
    }
    free((void *)contest.steps);
    if (!is_read) return UNREADABLE;
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        item->is_pose = read_pose(&contest.best, log, item, &item->pose);
    }
    return contest.best.by;
}
