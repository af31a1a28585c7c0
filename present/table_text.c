/* A solution's table of distances beside the true one, as lines of text. */
#include "diagnose/watch/poses.h"
#include "present/phrases.h"
#include "present/wording.h"

void word_table_caption(struct text *text) {
    say(text,
        "Its table is on the left and the true one on the right, by the tail's cell. A dot is no "
        "count, and * marks that entry.\n",
        "左边是它的表，右边是正确的表，都按蛇尾的位置排列。点表示没有步数，* 标出的就是那一项。\n");
}

static void add_value(struct text *text, int value, bool is_marked) {
    char mark = is_marked ? '*' : ' ';
    if (value == NO_VALUE)
        add_text(text, "  .%c", mark);
    else
        add_text(text, "%3d%c", value, mark);
}

static void add_row(struct text *text, const struct finding *finding, int row, bool vertical) {
    const snakemaze_maze *maze = finding->example.run->maze;
    const struct table *table = finding->sight.table;
    add_text(text, "  ");
    for (int col = 0; col < side_of(maze); col++) {
        struct loose_pose pose = pose_at(row, col, vertical);
        add_value(text, AT_POSE(table->values, pose), is_same_pose(pose, finding->sight.pose));
    }
    add_text(text, " |");
    for (int col = 0; col < side_of(maze); col++) {
        struct loose_pose pose = pose_at(row, col, vertical);
        int moves = true_distance(maze, pose);
        add_value(text, moves < 0 ? NO_VALUE : moves + table->start_value,
                  is_same_pose(pose, finding->sight.pose));
    }
    if (text->data[text->size - 1] == ' ') text->size--; /* no line ends with a space */
    add_text(text, "\n");
}

static void add_rows(struct text *text, const struct finding *finding, bool vertical) {
    add_text(text, "  %s\n", orientation_word(text, vertical));
    for (int row = 0; row < side_of(finding->example.run->maze); row++)
        add_row(text, finding, row, vertical);
}

void add_table(struct text *text, const struct finding *finding) {
    add_rows(text, finding, false);
    add_rows(text, finding, true);
}
