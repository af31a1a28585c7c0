/* An edit to the rules, in the puzzle's words. Cells are named from the tail, at (r, c). */
#include "present/phrases.h"
#include "present/wording.h"

static void word_skipped_tests(struct text *text, const struct edit *edit, const char *move) {
    bool skips_only_head = edit->skipped_roles == 1 << HEAD;
    if (edit->skipped_roles == 1 << DIAGONAL)
        SAY(text, "%s ignores the diagonal cell", "%s时没有检查对角的格子", move);
    else if (edit->skipped_roles == 1 << TAIL)
        SAY(text, "%s checks the head's new cell but not the tail's",
            "%s时只检查了蛇头的新位置，没检查蛇尾的", move);
    else if (!skips_only_head || edit->moves == 1 << LENGTHWISE)
        SAY(text, "%s ignores walls", "%s时没有检查障碍", move);
    else if (edit->moves == 1 << ROTATION)
        SAY(text, "%s ignores the cell where the head lands", "%s时没有检查蛇头落下的格子", move);
    else
        SAY(text, "%s checks the tail's new cell but not the head's",
            "%s时只检查了蛇尾的新位置，没检查蛇头的", move);
}

static void word_extra_cell(struct text *text, enum need need, const char *move) {
    if (need == INSIDE)
        SAY(text, "%s is refused at an edge of the grid", "%s在网格边缘被拒绝", move);
    else if (need == BLOCKED)
        SAY(text, "%s is made only where another way is blocked", "%s只在别的方向走不通时才发生",
            move);
    else
        SAY(text, "%s needs a cell that is not in its way", "%s时多要求了一个不相干的格子", move);
}

static void word_move_edit(struct text *text, const struct edit *edit) {
    const char *move = move_words(text, edit->moves, edit->orientations);
    switch (edit->kind) {
    case SKIPS_TESTS: word_skipped_tests(text, edit, move); break;
    case NEEDS_JUST_ONE:
        SAY(text, "%s goes ahead if just one of its two cells is free",
            "%s时，两个格子只要有一个为空就放行", move);
        break;
    case TESTS_WRONG_CELL: SAY(text, "%s tests the wrong cell", "%s时检查错了格子", move); break;
    case TESTS_EXTRA_CELL: word_extra_cell(text, edit->need, move); break;
    case NEVER_MOVES: SAY(text, "%s is never made", "%s从未发生", move); break;
    case LANDS_WRONG:
        SAY(text, "%s puts the snake in the wrong place", "%s后蛇的位置不对", move);
        break;
    case WRONG_ORIENTATION:
        SAY(text, "%s also changes its orientation", "%s时方向也跟着变了", move);
        break;
    case WRONG_COST:
        if (edit->cost == 0)
            SAY(text, "%s is not counted", "%s没有计入步数", move);
        else
            SAY(text, "%s is counted twice", "%s被算成了两步", move);
        break;
    default: break;
    }
}

static void word_backward_slides(struct text *text, int directions) {
    if (directions == SLIDES_UP)
        say(text, "the snake moves up", "蛇会向上移动");
    else if (directions == SLIDES_LEFT)
        say(text, "the snake moves left", "蛇会向左移动");
    else
        say(text, "the snake moves up or left", "蛇会向上或向左移动");
}

static void word_reading(struct text *text, enum grid_reading reading) {
    if (reading == NO_WALLS)
        say(text, "no wall is ever seen", "所有障碍都被无视了");
    else if (reading == INVERTED)
        say(text, "0 is taken for a wall, and 1 for a free cell",
            "把 0 当成了障碍，把 1 当成了空格");
    else
        say(text, "the grid is read with rows and columns swapped", "读取网格时行列颠倒了");
}

static void word_count_offset(struct text *text, int offset) {
    if (offset == 1)
        say(text, "the count is one too high", "步数多了 1");
    else if (offset == -1)
        say(text, "the count is one too low", "步数少了 1");
    else if (offset > 0)
        SAY(text, "the count is %d too high", "步数多了 %d", offset);
    else
        SAY(text, "the count is %d too low", "步数少了 %d", -offset);
}

static void word_no_route_answer(struct text *text, const struct run *run) {
    const struct outcome *outcome = &run->outcome;
    if (outcome->ending != ANSWERED)
        SAY(text, "a maze with no route gives %s", "无解的迷宫返回了 %s",
            outcome->text[0] ? outcome->text : pick(text, "nothing", "空值"));
    else if (outcome->answer > 0 && !claims_route(run))
        say(text, "a maze with no route gives a huge number", "无解的迷宫返回了一个很大的数");
    else
        SAY(text, "a maze with no route gives %lld", "无解的迷宫返回了 %lld", outcome->answer);
}

static const struct bilingual GOALS[GOAL_COUNT] = {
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

static const struct bilingual STARTS[START_COUNT] = {
    [STARTS_VERTICAL] = {"the snake starts vertical", "蛇是竖直出发的"},
    [STARTS_EITHER_WAY] = {"the snake may also start vertical", "蛇也可以竖直出发"},
    [STARTS_ONE_RIGHT] = {"the snake starts on the wrong cell", "蛇的起点不对"}};

void word_edit(struct text *text, const struct finding *finding) {
    const struct edit *edit = &finding->edit;
    switch (edit->kind) {
    case SLIDES_BACK: word_backward_slides(text, edit->directions); break;
    case WRONG_GOAL: say_from(text, GOALS[edit->goal]); break;
    case GOAL_SKIPS_WALLS:
        say(text, "the goal is tested before the walls", "先判断了终点，后检查障碍");
        break;
    case WRONG_START: say_from(text, STARTS[edit->start]); break;
    case WRONG_READING: word_reading(text, edit->reading); break;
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
    case COUNT_OFFSET: word_count_offset(text, edit->count_offset); break;
    case NARROW_COUNT:
        say(text, "the count of moves overflows a narrow integer", "步数超出了整数类型的范围");
        break;
    case OWN_NO_ROUTE_ANSWER: word_no_route_answer(text, finding->example.run); break;
    case ANY_MOVE_EDIT: word_move_edit(text, edit);
    }
}

/* ---- The true rule ---- */

static void word_needed_cells(struct text *text, enum move move, bool vertical) {
    enum { EVERY_ROLE = 1 << TAIL | 1 << HEAD | 1 << DIAGONAL };
    const char *name = move_words(text, 1U << move, vertical ? AS_VERTICAL : AS_HORIZONTAL);
    SCOPED struct text cells = {0};
    size_t count =
        add_entered_cells(&cells, move, vertical, EVERY_ROLE, pick(text, " and ", " 和 "));
    size_t start = text->size;
    if (count > 1)
        SAY(text, "%s needs %s both free.\n", "%s需要 %s 都是空格。\n", name, string_of(&cells));
    else
        SAY(text, "%s needs %s free.\n", "%s需要 %s 是空格。\n", name, string_of(&cells));
    capitalize(text, start);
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
        if (edit->orientations & AS_HORIZONTAL) word_needed_cells(text, move_of(edit), false);
        if (edit->orientations & AS_VERTICAL) word_needed_cells(text, move_of(edit), true);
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
