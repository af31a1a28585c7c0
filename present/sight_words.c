/* What the watch saw over all its mazes, with the lines that did it. Cells are named from the tail,
 * at (r, c). */
#include "present/wording.h"

#include <ctype.h>

/* A phrase to follow "Line 7". */
static void add_deed(struct text *text, enum move move, bool vertical) {
    static const char *const deeds[][2][2] = {
        [LENGTHWISE] = {{"slides a horizontal snake right", "让水平的蛇向右平移"},
                        {"slides a vertical snake down", "让竖直的蛇向下平移"}},
        [SIDEWAYS] = {{"slides a horizontal snake down", "让水平的蛇向下平移"},
                      {"slides a vertical snake right", "让竖直的蛇向右平移"}},
        [ROTATION] = {{"rotates clockwise", "让蛇顺时针旋转"},
                      {"rotates counterclockwise", "让蛇逆时针旋转"}}};
    say(text, deeds[move][vertical][0], deeds[move][vertical][1]);
}

/* Starts a sentence. */
static void add_capital_moves(struct text *text, unsigned moves, unsigned orientations) {
    size_t start = text->size;
    add_moves(text, moves, orientations);
    text->data[start] = (char)toupper((unsigned char)text->data[start]);
}

static void word_extra_test(struct text *text, enum move move, bool vertical, struct test test) {
    static const char *const failings[][2] = {[INSIDE] = {" is outside the grid", " 在网格之外"},
                                              [FREE] = {" is not free", " 不是空格"},
                                              [FREE_OR_OUTSIDE] = {" is a wall", " 是障碍"},
                                              [BLOCKED] = {" is free", " 是空格"}};
    add_capital_moves(text, 1U << move, 1U << vertical);
    say(text, ", though legal, is left out where ", "虽然合法，但只要 ");
    add_cell(text, test.at);
    say(text, failings[test.need][0], failings[test.need][1]);
    say(text, ".\n", "，就会被漏掉。\n");
}

static void word_blocked(struct text *text, const struct way *way, enum move move, bool vertical) {
    SAY(text, "Line %d ", "第 %d 行", way->line);
    add_deed(text, move, vertical);
    if (way->blocked_roles == 0) {
        say(text, " out of the grid.\n", "，越出了网格。\n");
        return;
    }
    say(text, move == ROTATION ? " through a wall at " : " into a wall at ", "，撞上了 ");
    size_t count = 0;
    for (enum role role = TAIL; role <= DIAGONAL; role++) {
        struct offset at;
        if (!(way->blocked_roles >> role & 1) || !enters_cell(move, vertical, role, &at)) continue;
        if (count++ > 0) say(text, " or ", " 或 ");
        add_cell(text, at);
    }
    say(text, ".\n", " 的障碍。\n");
}

static void word_stray(struct text *text, const struct way *way, bool vertical) {
    const snakemaze_pose from = {.vertical = vertical}, to = {.vertical = way->landing.vertical};
    SAY(text, "Line %d takes the snake from (r, c) %s to ", "第 %d 行把蛇从 (r, c)（%s）移到了 ",
        way->line, pick(text, orientation_name(from), chinese_orientation_name(from)));
    add_cell(text, (struct offset){way->landing.row, way->landing.col});
    SAY(text, " %s. No one move does that.\n", "（%s），没有哪一步能这样走。\n",
        pick(text, orientation_name(to), chinese_orientation_name(to)));
}

static void word_never_made(struct text *text, const struct edit *edit) {
    if (edit->orientations != AS_EITHER) {
        add_capital_moves(text, edit->moves, edit->orientations);
        say(text, " is never made.\n", "从未发生。\n");
    } else if (move_of(edit) == LENGTHWISE) {
        say(text, "Neither slide head first is ever made.\n", "两种朝蛇头方向的平移都从未发生。\n");
    } else if (move_of(edit) == SIDEWAYS) {
        say(text, "Neither sideways slide is ever made.\n", "两种侧向平移都从未发生。\n");
    } else {
        say(text, "Neither rotation is ever made.\n", "两种旋转都从未发生。\n");
    }
}

static void word_way(struct text *text, const struct finding *finding, bool vertical) {
    const struct edit *edit = &finding->edit;
    const struct way *way = &finding->sight.ways[vertical];
    if (finding->kind == LEFT_OUT_MOVE) {
        add_capital_moves(text, edit->moves, 1U << vertical);
        say(text, " is left out at times where it is legal.\n", "有时虽然合法，却被漏掉了。\n");
        if (way->line)
            SAY(text, "At other times line %d makes it.\n", "其他时候它由第 %d 行完成。\n",
                way->line);
    } else if (edit->kind == LANDS_WRONG || edit->kind == WRONG_ORIENTATION) {
        word_stray(text, way, vertical);
    } else if (edit->kind != TESTS_EXTRA_CELL) {
        word_blocked(text, way, move_of(edit), vertical);
    }
    if (way->extra_test.need) word_extra_test(text, move_of(edit), vertical, way->extra_test);
}

static void word_rule(struct text *text, const struct finding *finding) {
    const struct edit *edit = &finding->edit;
    const struct sight *sight = &finding->sight;
    if (edit->kind == NEVER_MOVES && finding->kind == WRONG_RULE) {
        word_never_made(text, edit);
    } else if (edit->moves != 0 && edit->kind != WRONG_COST) {
        for (unsigned vertical = 0; vertical < 2; vertical++)
            if (edit->orientations >> vertical & 1) word_way(text, finding, vertical);
    } else if (edit->kind == SLIDES_BACK) {
        if (sight->ways[0].line)
            SAY(text, "Line %d slides the snake up.\n", "第 %d 行让蛇向上平移。\n",
                sight->ways[0].line);
        if (sight->ways[1].line)
            SAY(text, "Line %d slides the snake left.\n", "第 %d 行让蛇向左平移。\n",
                sight->ways[1].line);
    } else if (edit->kind == WRONG_KEY) {
        SAY(text,
            "Line %d marks a cell as visited with no orientation, so needed poses are dropped.\n",
            "第 %d 行标记已访问时只记了格子，没有方向，因此丢掉了需要的状态。\n", sight->line);
    } else if (edit->kind == WRONG_READING && edit->reading == TRANSPOSED) {
        say(text, "Its moves fit the walls only with rows and columns swapped.\n",
            "只有把行和列对调，它的走法才与障碍相符。\n");
    } else if (edit->kind == WRONG_READING) {
        say(text, "Walls stop none of its moves.\n", "障碍挡不住它的任何一种走法。\n");
    } else if (edit->kind == GOAL_SKIPS_WALLS) {
        say(text, "It accepts the goal even where a wall is on it.\n",
            "即使终点有障碍，它也当作到达了。\n");
    } else if (edit->kind == WRONG_START) {
        say(text, "Its moves are those of a snake that starts at ", "从它的走法看，蛇的起点是 ");
        add_pose(text, sight->pose);
        say(text, ".\n", "。\n");
    } else if (edit->kind == OWN_NO_ROUTE_ANSWER) {
        SAY(text, "Where there is no route, line %d gives a wrong answer.\n",
            "无解时，第 %d 行给出的答案不对。\n", sight->line);
    }
}

static void word_never_true(struct text *text, int line) {
    SAY(text, "The test on line %d was never true while it was watched.\n",
        "在观察期间，第 %d 行的条件从未成立。\n", line);
}

/* Where it adds nothing, the finding's phrase is the heading. */
void word_sight(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    switch (finding->kind) {
    case WRONG_RULE:
    case LEAVES_GRID:
    case EXTRA_STEP:
    case LEFT_OUT_MOVE: word_rule(text, finding); break;
    case BROKEN_SNAKE:
        SAY(text, "Line %d puts the head where it cannot be.\n", "第 %d 行把蛇头放错了位置。\n",
            sight->line);
        break;
    case WRONG_MARK:
        SAY(text, "Line %d marks poses as visited that it has not reached.\n",
            "第 %d 行把还没到达的状态标记成了已访问。\n", sight->line);
        break;
    case WRONG_ENTRY:
        SAY(text, "Line %d stores a value that no move explains.\n",
            "第 %d 行存入的值无法用任何一步来解释。\n", sight->storing_line);
        break;
    case OVERFLOWS:
        SAY(text, "Line %d stores a huge negative number.\n",
            "第 %d 行存入了一个绝对值很大的负数。\n", sight->line);
        break;
    case EARLY_RETURN:
        SAY(text, "Line %d gives up while items still wait.\n",
            "队列里还有内容，第 %d 行就放弃了。\n", sight->line);
        break;
    case NEVER_TRUE: word_never_true(text, sight->line); break;
    case WRITES_GRID:
        SAY(text, "Line %d changes the grid.\n", "第 %d 行改动了网格。\n", sight->line);
        break;
    case ONE_ROW_FOR_ALL:
        SAY(text, "The row that line %d writes to is also another row.\n",
            "第 %d 行写入的那一行，同时也是另一行。\n", sight->line);
        break;
    default: break;
    }
}

void word_idle_code(struct text *text, const struct sight *sight) {
    if (sight->never_true_line) word_never_true(text, sight->never_true_line);
    if (sight->idle_line)
        SAY(text, "On %d small mazes, a store on line %d never gave an entry its count.\n",
            "在 %d 个小迷宫上，第 %d 行的一处赋值从未决定过任何一项的步数。\n", sight->maze_count,
            sight->idle_line);
}

void word_notation(struct text *text, const struct watched *watched) {
    say(text, "A pose is named by the row and column of its tail, such as (r, c).",
        "状态用蛇尾的行和列表示，如 (r, c)。");
    if (watched->is_by_head) say(text, " The code names it by its head.", "代码里用的则是蛇头。");
    add_text(text, "\n");
}

void word_right_moves(struct text *text, const struct watched *watched) {
    static const char *const pairs[][2] = {
        [LENGTHWISE] = {"both slides head first", "两种朝蛇头方向的平移"},
        [SIDEWAYS] = {"both sideways slides", "两种侧向平移"},
        [ROTATION] = {"both rotations", "两种旋转"}};
    struct text list = {.is_chinese = text->is_chinese};
    for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
        bool horizontal = watched->is_right[0][move], vertical = watched->is_right[1][move];
        if ((horizontal || vertical) && list.size > 0) say(&list, ", ", "、");
        if (horizontal && vertical)
            say(&list, pairs[move][0], pairs[move][1]);
        else if (horizontal || vertical)
            add_moves(&list, 1U << move, vertical ? AS_VERTICAL : AS_HORIZONTAL);
    }
    if (list.size > 0)
        SAY(text, "On %d small mazes, no fault was seen in these moves: %s.\n",
            "在 %d 个小迷宫上，这些走法没有发现问题：%s。\n", watched->maze_count, list.data);
    release_text(&list);
}
