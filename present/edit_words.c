/* An edit to the rules, in the puzzle's words. Cells are named from the tail, at (r, c). */
#include "present/wording.h"

static void add_subject(struct text *text, const struct edit *edit) {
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
    if (edit->moves == EVERY_MOVE) {
        say(text, "every move", "每一步移动");
        return;
    }
    const char *const *subject = subjects[move_of(edit)][edit->orientations - 1];
    say(text, subject[0], subject[1]);
}

static void add_cell(struct text *text, struct offset at, bool vertical) {
    const int steps[] = {vertical ? at.right : at.down, vertical ? at.down : at.right};
    for (size_t i = 0; i < 2; i++) {
        add_text(text, i ? ", c" : "(r");
        if (steps[i]) add_text(text, "%+d", steps[i]);
    }
    add_text(text, ")");
}

/* Ends a sentence that the callback starts, once for each orientation of the edit. */
typedef void clause(struct text *text, const struct edit *edit, bool vertical);

static void add_for_each_way(struct text *text, const struct edit *edit, clause *add_clause) {
    for (unsigned vertical = 0; vertical < 2; vertical++) {
        if (!(edit->orientations >> vertical & 1)) continue;
        if (vertical)
            say(text, "Vertical, with the tail at (r, c): ", "蛇竖直、蛇尾在 (r, c) 时：");
        else
            say(text, "Horizontal, with the tail at (r, c): ", "蛇水平、蛇尾在 (r, c) 时：");
        add_clause(text, edit, vertical);
        say(text, ".\n", "。\n");
    }
}

static struct move_rule true_move(const struct edit *edit) {
    return true_rules(TESTS_NEW_CELLS, 0).moves[0][move_of(edit)];
}

static void add_needed_cells(struct text *text, const struct edit *edit, bool vertical) {
    struct move_rule rule = true_move(edit);
    size_t count = 0;
    say(text, "the move needs ", "这一步需要 ");
    for (size_t role = TAIL; role <= DIAGONAL; role++) {
        if (!rule.tests[role].need) continue;
        if (count++ > 0) say(text, " and ", " 和 ");
        add_cell(text, rule.tests[role].at, vertical);
    }
    if (count > 1)
        say(text, " both free", " 都是空格");
    else
        say(text, " free", " 是空格");
}

static void add_skipped_cell(struct text *text, const struct edit *edit, bool vertical) {
    add_needed_cells(text, edit, vertical);
    for (size_t role = TAIL; role <= DIAGONAL && edit->moves != 1 << LENGTHWISE; role++) {
        if (edit->skipped_roles != 1 << role) continue;
        say(text, ". Check the test of ", "。请检查对 ");
        add_cell(text, true_move(edit).tests[role].at, vertical);
        say(text, "", " 的判断");
    }
}

static void add_wrong_cell(struct text *text, const struct edit *edit, bool vertical) {
    say(text, "it seems to test ", "它似乎检查了 ");
    add_cell(text, edit->at, vertical);
    say(text, " where it should test ", "，应当检查 ");
    add_cell(text, true_move(edit).tests[edit->role].at, vertical);
}

static void add_extra_cell(struct text *text, const struct edit *edit, bool vertical) {
    add_needed_cells(text, edit, vertical);
    say(text, ", but it seems to be made only if ", "，但它似乎还要求 ");
    add_cell(text, edit->at, vertical);
    if (edit->need == INSIDE)
        say(text, " is inside the grid", " 在网格之内");
    else if (edit->need == BLOCKED)
        say(text, " is blocked", " 走不通");
    else
        say(text, " is free too", " 也是空格");
}

static void add_landing(struct text *text, const struct edit *edit, bool vertical) {
    struct move_rule rule = true_move(edit);
    const struct offset cells[] = {rule.step, rule.tests[HEAD].at};
    for (int i = 0; i < 4; i++) {
        static const char *const joints[][2] = {{"the snake should end on ", "蛇应当落在 "},
                                                {" and ", " 和 "},
                                                {", but seems to end on ", "，却似乎落在了 "},
                                                {" and ", " 和 "}};
        struct offset at = cells[i % 2];
        say(text, joints[i][0], joints[i][1]);
        add_cell(text,
                 (struct offset){(int8_t)(at.down + i / 2 * edit->at.down),
                                 (int8_t)(at.right + i / 2 * edit->at.right)},
                 vertical);
    }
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
    add_subject(text, edit);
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
            say(text, " is tried only where the snake cannot slide head first",
                "只在蛇无法朝前平移时才被尝试");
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

static void word_no_route_answer(struct text *text, const struct report *report) {
    const struct run *run = report->tally.no_route_answer;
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
    [STARTS_ONE_RIGHT] = {"the snake starts one column too far right", "蛇的起点偏右了一列"}};

void word_edit(struct text *text, const struct edit *edit, const struct report *report) {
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
        SAY(text, "the count is %s too %s", "步数差了 %s，偏%s",
            edit->count_offset % 2 ? pick(text, "one", "1") : pick(text, "two", "2"),
            edit->count_offset > 0 ? pick(text, "high", "大") : pick(text, "low", "小"));
        break;
    case NARROW_COUNT:
        say(text, "the count of moves overflows a narrow integer", "步数超出了整数类型的范围");
        break;
    case OWN_NO_ROUTE_ANSWER: word_no_route_answer(text, report); break;
    case ANY_MOVE_EDIT: word_move_edit(text, edit);
    }
}

void word_rival_edits(struct text *text, const struct edit *const *edits, size_t count) {
    struct edit shared = *edits[0];
    for (size_t i = 1; i < count; i++) {
        if (edits[i]->moves != shared.moves) shared.moves = 0;
        shared.orientations |= edits[i]->orientations;
    }
    if (shared.moves == 0) {
        say(text, "it has one of several mistakes", "有几种错误之一");
        return;
    }
    add_subject(text, &shared);
    say(text, " follows a wrong rule", "的规则不对");
}

void word_edit_cell(struct text *text, const struct edit *edit) {
    if (edit->kind != TESTS_WRONG_CELL && edit->kind != TESTS_EXTRA_CELL) return;
    say(text, ": ", "：");
    add_cell(text, edit->at, edit->orientations == AS_VERTICAL);
}

static void advise_on_move(struct text *text, const struct edit *edit) {
    if (edit->moves == EVERY_MOVE) {
        say(text, "Both cells of the new pose, tail and head, must be free.\n",
            "新状态的两个格子（蛇尾和蛇头）都必须是空格。\n");
        return;
    }
    switch (edit->kind) {
    case SKIPS_TESTS: add_for_each_way(text, edit, add_skipped_cell); break;
    case NEEDS_JUST_ONE:
        add_for_each_way(text, edit, add_needed_cells);
        say(text, "Look for \"or\" in place of \"and\", or the reverse in a test for walls.\n",
            "看看条件里是否把“且”和“或”写反了。\n");
        break;
    case TESTS_WRONG_CELL: add_for_each_way(text, edit, add_wrong_cell); break;
    case TESTS_EXTRA_CELL:
        add_for_each_way(text, edit, add_extra_cell);
        if (edit->need == INSIDE)
            say(text, "Look for a bound that is off by one.\n", "看看边界条件是否差了 1。\n");
        if (edit->need == BLOCKED)
            say(text, "Try all three moves from every pose: look for an \"else if\".\n",
                "每个状态的三种走法都要尝试：看看是否用了“else if”。\n");
        break;
    case NEVER_MOVES: add_for_each_way(text, edit, add_needed_cells); break;
    case LANDS_WRONG: add_for_each_way(text, edit, add_landing); break;
    case WRONG_ORIENTATION:
        say(text, "A slide keeps the orientation.\n", "平移不改变方向。\n");
        break;
    case WRONG_COST:
        say(text, "A rotation is one move, like a slide.\n", "旋转和平移一样，都算一步。\n");
        break;
    default: break;
    }
}

void word_edit_advice(struct text *text, const struct edit *edit) {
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
        if (edit->reading == NO_WALLS)
            say(text,
                "Look for a comparison with a character or string, or a test that is always "
                "true.\n",
                "看看是否拿它和字符或字符串比较，或者某个条件恒为真。\n");
        break;
    case WRONG_KEY:
        if (!key_collides(edit->key))
            say(text,
                "Horizontal and vertical at one cell are different poses, so the key needs the "
                "orientation too.\n",
                "同一格上的水平和竖直是两个状态，所以键里还要有方向。\n");
        else
            say(text,
                "Once a row or column has two digits, keys such as those of (1, 10) and (11, 0) "
                "can collide. Use a tuple, or a separator.\n",
                "行号或列号达到两位数后，像 (1, 10) 和 (11, 0) "
                "这样的键可能冲突。请改用元组或加上分隔符。\n");
        break;
    case USES_STACK:
        say(text,
            "Take the pose with the fewest moves first: from the front of a queue, or the least of "
            "a heap.\n",
            "应当先取步数最少的状态：从队首取，或者取堆里最小的。\n");
        break;
    case WRONG_COUNTER:
        say(text,
            "Keep the count of moves with each pose, or save the queue's length before each level "
            "and add one after it.\n",
            "可以把步数和状态存在一起；或者在每层开始前记下队列长度，处理完整层再加一。\n");
        break;
    case COUNT_OFFSET:
        say(text,
            "Check the first count, which is 0, and the one "
            "that is returned. Check the start too: the tail is at (0, 0), and the head at (0, "
            "1).\n",
            "请检查计数的初始值（应为 0）和返回值；也请检查起点：蛇尾在 (0, "
            "0)，蛇头在 (0, 1)。\n");
        break;
    case NARROW_COUNT:
        say(text, "At 100 x 100 the answer can be 263, which does not fit in a byte.\n",
            "100 x 100 时答案可达 263，一个字节存不下。\n");
        break;
    case OWN_NO_ROUTE_ANSWER:
        say(text, "Return -1 where the search ends without reaching the goal.\n",
            "搜索结束仍未到达终点时，应当返回 -1。\n");
        break;
    case ANY_MOVE_EDIT: advise_on_move(text, edit);
    }
}
