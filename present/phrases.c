#include "present/phrases.h"
#include "present/wording.h"

#include <ctype.h>

void capitalize(struct text *text, size_t start) {
    text->data[start] = (char)toupper((unsigned char)text->data[start]);
}

const char *list_separator(const struct text *text, size_t index, size_t count) {
    if (index == 0) return "";
    return pick(text, index + 1 < count ? ", " : " and ", "、");
}

const char *orientation_word(const struct text *text, bool vertical) {
    snakemaze_pose pose = {.vertical = vertical};
    return pick(text, orientation_name(pose), vertical ? "竖直" : "水平");
}

struct text pose_phrase(const struct text *text, struct loose_pose pose) {
    return PHRASE(text, "(%d, %d) %s", "(%d, %d)（%s）", pose.row, pose.col,
                  orientation_word(text, pose.vertical));
}

const char *move_words(const struct text *text, unsigned moves, unsigned orientations) {
    static const struct bilingual names[][AS_EITHER + 1] = {
        [LENGTHWISE][AS_HORIZONTAL] = {"a horizontal snake's slide right", "水平的蛇向右平移"},
        [LENGTHWISE][AS_VERTICAL] = {"a vertical snake's slide down", "竖直的蛇向下平移"},
        [LENGTHWISE][AS_EITHER] = {"a slide head first", "蛇朝蛇头方向平移"},
        [SIDEWAYS][AS_HORIZONTAL] = {"a horizontal snake's slide down", "水平的蛇向下平移"},
        [SIDEWAYS][AS_VERTICAL] = {"a vertical snake's slide right", "竖直的蛇向右平移"},
        [SIDEWAYS][AS_EITHER] = {"a sideways slide", "蛇侧向平移"},
        [ROTATION][AS_HORIZONTAL] = {"a clockwise rotation", "顺时针旋转"},
        [ROTATION][AS_VERTICAL] = {"a counterclockwise rotation", "逆时针旋转"},
        [ROTATION][AS_EITHER] = {"a rotation", "旋转"},
    };
    if (moves == EVERY_MOVE) return pick(text, "every move", "每一步移动");
    enum move move = move_of(&(struct edit){.moves = moves});
    return pick_from(text, names[move][orientations]);
}

struct text cell_phrase(struct offset at) {
    struct text cell = text_of("(r");
    if (at.down) add_text(&cell, "%+d", at.down);
    add_text(&cell, ", c");
    if (at.right) add_text(&cell, "%+d", at.right);
    add_text(&cell, ")");
    return cell;
}

size_t add_entered_cells(struct text *list, enum move move, bool vertical, unsigned roles,
                         const char *separator) {
    size_t count = 0;
    for (enum role role = TAIL; role <= DIAGONAL; role++) {
        if (!(roles >> role & 1)) continue;
        struct offset at;
        if (!enters_cell(move, vertical, role, &at)) continue;
        SCOPED struct text cell = cell_phrase(at);
        add_text(list, "%s%s", count > 0 ? separator : "", cell.data);
        count++;
    }
    return count;
}

struct text maze_phrase(const struct text *text, const struct run *run,
                        const struct report *report) {
    int side = side_of(run->maze);
    if (is_same_maze(run->maze, report->failure->maze))
        return text_of("%s", pick(text, "the failing maze", "出错的迷宫"));
    if (wall_count(run->maze) == 0)
        return PHRASE(text, "a %d x %d maze with no walls", "没有障碍的 %d x %d 迷宫", side, side);
    if (side > MAX_SMALL_SIDE)
        return PHRASE(text, "a %d x %d maze", "一个 %d x %d 的迷宫", side, side);
    SCOPED struct text grid = {0};
    add_maze(&grid, run->maze);
    return PHRASE(text, "%s", " %s ", grid.data); /* Chinese has spaces around other scripts */
}

void word_on_maze(struct text *text, const struct run *run, const struct report *report,
                  const char *clause) {
    SCOPED struct text maze = maze_phrase(text, run, report);
    SAY(text, "On %s, %s.\n", "在%s上，%s。\n", maze.data, clause);
}
