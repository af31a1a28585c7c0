/* An edit to the rules, in the puzzle's words. Cells are named from the tail, at (r, c). */
#include "present/wording.h"

#include <ctype.h>

void add_moves(struct text *text, unsigned moves, unsigned orientations) {
    static const char *const subjects[][AS_EITHER][2] = {
        [LENGTHWISE] = {{"a horizontal snake's slide right", "水平的蛇向右平移"},
                        {"a vertical snake's slide down", "竖直的蛇向下平移"},
                        {"a slide head first", "蛇朝蛇头方向平移"}},
        [SIDEWAYS] = {{"a horizontal snake's slide down", "水平的蛇向下平移"},
                      {"a vertical snake's slide right", "竖直的蛇向右平移"},
                      {"a sideways slide", "蛇侧向平移"}},
        [ROTATION] = {{"a clockwise rotation", "顺时针旋转"},
                      {"a counterclockwise rotation", "逆时针旋转"},
                      {"a rotation", "旋转"}},
    };
    if (moves == EVERY_MOVE) {
        say(text, "every move", "每一步移动");
        return;
    }
    const char *const *subject =
        subjects[move_of(&(struct edit){.moves = moves})][orientations - 1];
    say(text, subject[0], subject[1]);
}

void add_cell(struct text *text, struct offset at) {
    const int steps[] = {at.down, at.right};
    for (size_t i = 0; i < 2; i++) {
        add_text(text, i ? ", c" : "(r");
        if (steps[i]) add_text(text, "%+d", steps[i]);
    }
    add_text(text, ")");
}

static void word_skipped_tests(struct text *text, const struct edit *edit) {
    if (edit->skipped_roles == 1 << DIAGONAL)
        say(text, " ignores the diagonal cell", "时没有检查对角的格子");
    else if (edit->skipped_roles == 1 << TAIL)
        say(text, " checks the head's new cell but not the tail's",
            "时只检查了蛇头的新位置，没检查蛇尾的");
    else if (edit->skipped_roles != 1 << HEAD || edit->moves == 1 << LENGTHWISE)
        say(text, " ignores walls", "时没有检查障碍");
    else if (edit->moves == 1 << ROTATION)
        say(text, " ignores the cell where the head lands", "时没有检查蛇头落下的格子");
    else
        say(text, " checks the tail's new cell but not the head's",
            "时只检查了蛇尾的新位置，没检查蛇头的");
}

static void word_move_edit(struct text *text, const struct edit *edit) {
    add_moves(text, edit->moves, edit->orientations);
    switch (edit->kind) {
    case SKIPS_TESTS: word_skipped_tests(text, edit); break;
    case NEEDS_JUST_ONE:
        say(text, " goes ahead if just one of its two cells is free",
            "时，两个格子只要有一个为空就放行");
        break;
    case TESTS_WRONG_CELL: say(text, " tests the wrong cell", "时检查错了格子"); break;
    case TESTS_EXTRA_CELL:
        if (edit->need == INSIDE)
            say(text, " is refused at an edge of the grid", "在网格边缘被拒绝");
        else if (edit->need == BLOCKED)
            say(text, " is made only where another way is blocked", "只在别的方向走不通时才发生");
        else
            say(text, " needs a cell that is not in its way", "时多要求了一个不相干的格子");
        break;
    case NEVER_MOVES: say(text, " is never made", "从未发生"); break;
    case LANDS_WRONG: say(text, " puts the snake in the wrong place", "后蛇的位置不对"); break;
    case WRONG_ORIENTATION: say(text, " also changes its orientation", "时方向也跟着变了"); break;
    case WRONG_COST:
        if (edit->cost == 0)
            say(text, " is not counted", "没有计入步数");
        else
            say(text, " is counted twice", "被算成了两步");
        break;
    default: break;
    }
}

static void word_no_route_answer(struct text *text, const struct run *run) {
    say(text, "a maze with no route gives ", "无解的迷宫返回了");
    if (run->outcome.ending != ANSWERED)
        SAY(text, "%s", " %s",
            run->outcome.text[0] ? run->outcome.text : pick(text, "nothing", "空值"));
    else if (run->outcome.answer > 0 && !claims_route(run))
        say(text, "a huge number", "一个很大的数");
    else
        SAY(text, "%lld", " %lld", run->outcome.answer);
}

static const char *const GOALS[GOAL_COUNT][2] = {
    [HEAD_ON_CORNER] = {"a vertical finish is accepted", "竖直到达也被当作到达终点"},
    [VERTICAL_ON_CORNER] = {"only a vertical finish is accepted", "只有竖直到达才被当作到达终点"},
    [ONE_COLUMN_SHORT] = {"it stops one column short of the goal", "在终点左边一列就停下了"},
    [ONE_ROW_SHORT] = {"it stops one row above the goal", "在终点上面一行就停下了"},
    [HEAD_ON_GOAL_TAIL] = {"it stops when the head is where the tail should end",
                           "蛇头到达蛇尾的终点时就停下了"},
    [LAST_ROW] = {"it stops anywhere in the last row", "到达最后一行的任何位置就停下了"},
    [LAST_COLUMN] = {"it stops anywhere in the last column", "到达最后一列的任何位置就停下了"},
    [END_OF_FIRST_ROW] = {"the goal is in the top right corner", "终点在右上角"},
    [START_OF_LAST_ROW] = {"the goal is in the bottom left corner", "终点在左下角"}};

static const char *const STARTS[START_COUNT][2] = {
    [STARTS_VERTICAL] = {"the snake starts vertical", "蛇是竖直出发的"},
    [STARTS_EITHER_WAY] = {"the snake may also start vertical", "蛇也可以竖直出发"},
    [STARTS_ONE_RIGHT] = {"the snake starts on the wrong cell", "蛇的起点不对"}};

void word_edit(struct text *text, const struct finding *finding) {
    const struct edit *edit = &finding->edit;
    switch (edit->kind) {
    case SLIDES_BACK:
        SAY(text, "the snake moves %s", "蛇会%s移动",
            edit->directions == SLIDES_UP     ? pick(text, "up", "向上")
            : edit->directions == SLIDES_LEFT ? pick(text, "left", "向左")
                                              : pick(text, "up or left", "向上或向左"));
        break;
    case WRONG_GOAL: say(text, GOALS[edit->goal][0], GOALS[edit->goal][1]); break;
    case GOAL_SKIPS_WALLS:
        say(text, "the goal is tested before the walls", "先判断了终点，后检查障碍");
        break;
    case WRONG_START: say(text, STARTS[edit->start][0], STARTS[edit->start][1]); break;
    case WRONG_READING:
        if (edit->reading == NO_WALLS)
            say(text, "no wall is ever seen", "所有障碍都被无视了");
        else if (edit->reading == INVERTED)
            say(text, "0 is taken for a wall, and 1 for a free cell",
                "把 0 当成了障碍，把 1 当成了空格");
        else
            say(text, "the grid is read with rows and columns swapped", "读取网格时行列颠倒了");
        break;
    case WRONG_KEY:
        if (!key_collides(edit->key))
            say(text, "the visited set ignores orientation", "已访问集合没有记录方向");
        else
            say(text, "two poses share one key in the visited set",
                "已访问集合里，两个不同的状态用了同一个键");
        break;
    case USES_STACK:
        say(text, "poses are not taken nearest first", "状态不是按从近到远的顺序取出的");
        break;
    case WRONG_COUNTER:
        if (edit->counter == PER_POSE)
            say(text, "it counts the poses taken from the queue, not the moves",
                "统计的是出队的状态数，而不是步数");
        else
            say(text, "the loop over one level follows the queue's changing length",
                "按层遍历时用了不断变化的队列长度");
        break;
    case COUNT_OFFSET:
        if (edit->count_offset == 1)
            say(text, "the count is one too high", "步数多了 1");
        else if (edit->count_offset == -1)
            say(text, "the count is one too low", "步数少了 1");
        else if (edit->count_offset > 0)
            SAY(text, "the count is %d too high", "步数多了 %d", edit->count_offset);
        else
            SAY(text, "the count is %d too low", "步数少了 %d", -edit->count_offset);
        break;
    case NARROW_COUNT:
        say(text, "the count of moves overflows a narrow integer", "步数超出了整数类型的范围");
        break;
    case OWN_NO_ROUTE_ANSWER: word_no_route_answer(text, finding->example.run); break;
    case ANY_MOVE_EDIT: word_move_edit(text, edit);
    }
}

static void word_needed_cells(struct text *text, enum move move, bool vertical) {
    size_t start = text->size, count = 0;
    add_moves(text, 1U << move, 1U << vertical);
    text->data[start] = (char)toupper((unsigned char)text->data[start]);
    say(text, " needs ", "需要 ");
    for (enum role role = TAIL; role <= DIAGONAL; role++) {
        struct offset at;
        if (!enters_cell(move, vertical, role, &at)) continue;
        if (count++ > 0) say(text, " and ", " 和 ");
        add_cell(text, at);
    }
    say(text, count > 1 ? " both free.\n" : " free.\n",
        count > 1 ? " 都是空格。\n" : " 是空格。\n");
}

static void word_true_move(struct text *text, const struct edit *edit) {
    if (edit->moves == EVERY_MOVE) {
        say(text, "Both cells of the new pose, tail and head, must be free.\n",
            "新状态的两个格子（蛇尾和蛇头）都必须是空格。\n");
    } else if (edit->kind == WRONG_COST) {
        say(text, "A rotation is one move, like a slide.\n", "旋转和平移一样，都算一步。\n");
    } else if (edit->kind == LANDS_WRONG && edit->moves == 1 << ROTATION) {
        say(text, "A rotation leaves the tail where it is.\n", "旋转时蛇尾不动。\n");
    } else if (edit->kind == LANDS_WRONG || edit->kind == WRONG_ORIENTATION) {
        say(text, "A slide moves both cells one step right or down, and keeps the orientation.\n",
            "平移是两个格子一起向右或向下走一格，方向不变。\n");
    } else {
        for (unsigned vertical = 0; vertical < 2; vertical++)
            if (edit->orientations >> vertical & 1)
                word_needed_cells(text, move_of(edit), vertical);
    }
}

void word_true_rule(struct text *text, const struct edit *edit) {
    switch (edit->kind) {
    case SLIDES_BACK:
        say(text, "It may slide only right or down.\n", "蛇只能向右或向下平移。\n");
        break;
    case WRONG_GOAL:
        say(text,
            "The snake must end horizontal, with its tail at (n-1, n-2) and its head at (n-1, "
            "n-1).\n",
            "蛇必须水平地停下：蛇尾在 (n-1, n-2)，蛇头在 (n-1, n-1)。\n");
        break;
    case GOAL_SKIPS_WALLS:
        say(text, "The goal's cells can be walls, and then the answer is -1.\n",
            "终点的格子也可能是障碍，这时答案是 -1。\n");
        break;
    case WRONG_START:
        say(text, "It starts horizontal, with its tail at (0, 0) and its head at (0, 1).\n",
            "蛇水平地出发：蛇尾在 (0, 0)，蛇头在 (0, 1)。\n");
        break;
    case WRONG_READING:
        say(text,
            "The cell in row r and column c is grid[r][c]. It is the integer 1 for a wall, and 0 "
            "if free.\n",
            "第 r 行第 c 列的格子是 grid[r][c]：整数 1 表示障碍，0 表示空格。\n");
        break;
    case WRONG_KEY:
        if (key_collides(edit->key))
            say(text, "Without a separator, (1, 10) and (11, 0) give one key.\n",
                "没有分隔符时，(1, 10) 和 (11, 0) 会得到同一个键。\n");
        else
            say(text, "Horizontal and vertical at one cell are different poses.\n",
                "同一格上的水平和竖直是两个不同的状态。\n");
        break;
    case USES_STACK:
        say(text,
            "The first route found is the shortest only if the nearest pose is taken first.\n",
            "只有先取离起点最近的状态，最先找到的路线才是最短的。\n");
        break;
    case WRONG_COUNTER:
        say(text,
            "The count must rise once for each level: all the poses that are equally far from the "
            "start.\n",
            "步数应当每层加一次；一层是指离起点同样远的所有状态。\n");
        break;
    case NARROW_COUNT:
        say(text, "At 100 x 100 the answer can be 263, which does not fit in a byte.\n",
            "100 x 100 时答案可达 263，一个字节存不下。\n");
        break;
    case OWN_NO_ROUTE_ANSWER:
        say(text, "With no route, the answer must be -1.\n", "这时答案应当是 -1。\n");
        break;
    case COUNT_OFFSET: break;
    case ANY_MOVE_EDIT: word_true_move(text, edit);
    }
}
