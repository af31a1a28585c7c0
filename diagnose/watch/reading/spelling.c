#include "diagnose/watch/reading/spelling.h"

static int base_of_digit(const struct spelling *spelling, int digit, const snakemaze_maze *maze) {
    int base = spelling->bases[digit];
    return base > 0 ? base : side_of(maze) - base;
}

int part_of(const struct spelling *spelling, const struct log *log, const struct item *item,
            int part) {
    int field = spelling->at[part];
    if (field == NO_FIELD) return 0;
    int digits = digits_of(spelling);
    int digit = field % digits;
    int number = item->value.fields[field / digits];
    for (int i = 0; i < digit; i++) number /= base_of_digit(spelling, i, log->run.maze);
    bool is_highest = digit == digits - 1;
    return is_highest ? number : number % base_of_digit(spelling, digit, log->run.maze);
}

/* Only a change from the start's own value shows the orientation, since code may use any two. */
static bool is_vertical(const struct spelling *spelling, const struct log *log,
                        const struct item *item) {
    bool has_turned = part_of(spelling, log, item, ORIENTATION) !=
                      part_of(spelling, log, log->items, ORIENTATION);
    return has_turned != spelling->starts_vertical;
}

bool read_pose(const struct spelling *spelling, const struct log *log, const struct item *item,
               struct loose_pose *pose) {
    int row = part_of(spelling, log, item, ROW);
    int col = part_of(spelling, log, item, COL);
    if (abs(row) > MAX_JUDGED_SIDE || abs(col) > MAX_JUDGED_SIDE) return false;
    bool vertical = false;
    if (spelling->by == BY_BOTH_CELLS) {
        int down = part_of(spelling, log, item, SECOND_ROW) - row;
        int right = part_of(spelling, log, item, SECOND_COL) - col;
        vertical = down == 1 && right == 0;
        bool horizontal = down == 0 && right == 1;
        if (!vertical && !horizontal) return false;
    } else if (spelling->by != BY_ONE_CELL) {
        vertical = is_vertical(spelling, log, item);
    }
    row -= spelling->first_index;
    col -= spelling->first_index;
    *pose = spelling->by == BY_HEAD ? pose_with_head_at(row, col, vertical)
                                    : pose_at(row, col, vertical);
    return true;
}
