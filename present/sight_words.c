/* What the watch saw over all its mazes, with the lines that did it. Cells are named from the tail,
 * at (r, c). */
#include "present/phrases.h"
#include "present/wording.h"

/* Such as "rotates clockwise", to follow "Line 7". */
static const char *move_as_predicate(const struct text *text, enum move move, bool vertical) {
    static const struct bilingual of_horizontal[] = {
        [LENGTHWISE] = {"slides a horizontal snake right", "让水平的蛇向右平移"},
        [SIDEWAYS] = {"slides a horizontal snake down", "让水平的蛇向下平移"},
        [ROTATION] = {"rotates clockwise", "让蛇顺时针旋转"}};
    static const struct bilingual of_vertical[] = {
        [LENGTHWISE] = {"slides a vertical snake down", "让竖直的蛇向下平移"},
        [SIDEWAYS] = {"slides a vertical snake right", "让竖直的蛇向右平移"},
        [ROTATION] = {"rotates counterclockwise", "让蛇逆时针旋转"}};
    return pick_from(text, vertical ? of_vertical[move] : of_horizontal[move]);
}

/* Such as "A clockwise rotation", to start a sentence. */
static struct text move_as_subject(const struct text *text, unsigned moves, bool vertical) {
    struct text name =
        text_of("%s", move_words(text, moves, vertical ? AS_VERTICAL : AS_HORIZONTAL));
    capitalize(&name, 0);
    return name;
}

static void word_extra_test(struct text *text, enum move move, bool vertical, struct test test) {
    static const struct bilingual failings[] = {[INSIDE] = {"is outside the grid", "在网格之外"},
                                                [FREE] = {"is not free", "不是空格"},
                                                [FREE_OR_OUTSIDE] = {"is a wall", "是障碍"},
                                                [BLOCKED] = {"is free", "是空格"}};
    SCOPED struct text name = move_as_subject(text, 1U << move, vertical);
    SCOPED struct text cell = cell_phrase(test.at);
    SAY(text, "%s, though legal, is left out where %s %s.\n",
        "%s虽然合法，但只要 %s %s，就会被漏掉。\n", name.data, cell.data,
        pick_from(text, failings[test.need]));
}

static void word_blocked(struct text *text, const struct way *way, enum move move, bool vertical) {
    const char *makes_move = move_as_predicate(text, move, vertical);
    SCOPED struct text cells = {0};
    add_entered_cells(&cells, move, vertical, way->blocked_roles, pick(text, " or ", " 或 "));
    if (way->blocked_roles == 0)
        SAY(text, "Line %d %s out of the grid.\n", "第 %d 行%s，越出了网格。\n", way->line,
            makes_move);
    else if (move == ROTATION)
        SAY(text, "Line %d %s through a wall at %s.\n", "第 %d 行%s，撞上了 %s 的障碍。\n",
            way->line, makes_move, string_of(&cells));
    else
        SAY(text, "Line %d %s into a wall at %s.\n", "第 %d 行%s，撞上了 %s 的障碍。\n", way->line,
            makes_move, string_of(&cells));
}

static void word_stray(struct text *text, const struct way *way, bool vertical) {
    SCOPED struct text cell = cell_phrase((struct offset){way->landing.row, way->landing.col});
    SAY(text, "Line %d takes the snake from (r, c) %s to %s %s. No one move does that.\n",
        "第 %d 行把蛇从 (r, c)（%s）移到了 %s（%s），没有哪一步能这样走。\n", way->line,
        orientation_word(text, vertical), cell.data, orientation_word(text, way->landing.vertical));
}

static void word_left_out(struct text *text, const struct way *way, unsigned moves, bool vertical) {
    SCOPED struct text name = move_as_subject(text, moves, vertical);
    SAY(text, "%s is left out at times where it is legal.\n", "%s有时虽然合法，却被漏掉了。\n",
        name.data);
    if (way->line)
        SAY(text, "At other times line %d makes it.\n", "其他时候它由第 %d 行完成。\n", way->line);
}

static void word_never_made(struct text *text, const struct edit *edit) {
    if (edit->orientations != AS_EITHER) {
        SCOPED struct text name =
            move_as_subject(text, edit->moves, edit->orientations == AS_VERTICAL);
        SAY(text, "%s is never made.\n", "%s从未发生。\n", name.data);
    } else if (move_of(edit) == LENGTHWISE) {
        say(text, "Neither slide head first is ever made.\n", "两种朝蛇头方向的平移都从未发生。\n");
    } else if (move_of(edit) == SIDEWAYS) {
        say(text, "Neither sideways slide is ever made.\n", "两种侧向平移都从未发生。\n");
    } else {
        say(text, "Neither rotation is ever made.\n", "两种旋转都从未发生。\n");
    }
}

/* How the move goes wrong from one orientation. */
static void word_way(struct text *text, const struct finding *finding, bool vertical) {
    const struct edit *edit = &finding->edit;
    const struct way *way = &finding->sight.ways[vertical];
    bool lands_astray = edit->kind == LANDS_WRONG || edit->kind == WRONG_ORIENTATION;
    bool hits_wall_or_edge =
        edit->kind == SKIPS_TESTS || edit->kind == NEEDS_JUST_ONE || edit->kind == TESTS_WRONG_CELL;
    if (finding->kind == LEFT_OUT_MOVE)
        word_left_out(text, way, edit->moves, vertical);
    else if (lands_astray)
        word_stray(text, way, vertical);
    else if (hits_wall_or_edge)
        word_blocked(text, way, move_of(edit), vertical);
    if (way->extra_test.need) word_extra_test(text, move_of(edit), vertical, way->extra_test);
}

static void word_ways(struct text *text, const struct finding *finding) {
    if (finding->edit.orientations & AS_HORIZONTAL) word_way(text, finding, false);
    if (finding->edit.orientations & AS_VERTICAL) word_way(text, finding, true);
}

static void word_backward_slides(struct text *text, const struct sight *sight) {
    if (sight->up_line)
        SAY(text, "Line %d slides the snake up.\n", "第 %d 行让蛇向上平移。\n", sight->up_line);
    if (sight->left_line)
        SAY(text, "Line %d slides the snake left.\n", "第 %d 行让蛇向左平移。\n", sight->left_line);
}

static void word_wrong_reading(struct text *text, const struct edit *edit) {
    if (edit->reading == TRANSPOSED)
        say(text, "Its moves fit the walls only with rows and columns swapped.\n",
            "只有把行和列对调，它的走法才与障碍相符。\n");
    else
        say(text, "Walls stop none of its moves.\n", "障碍挡不住它的任何一种走法。\n");
}

static void word_wrong_start(struct text *text, const struct sight *sight) {
    SCOPED struct text start = pose_phrase(text, sight->pose);
    SAY(text, "Its moves are those of a snake that starts at %s.\n",
        "从它的走法看，蛇的起点是 %s。\n", start.data);
}

static void word_wrong_rule(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    switch (finding->edit.kind) {
    case SKIPS_TESTS:
    case NEEDS_JUST_ONE:
    case TESTS_WRONG_CELL:
    case TESTS_EXTRA_CELL:
    case LANDS_WRONG:
    case WRONG_ORIENTATION: word_ways(text, finding); break;
    case NEVER_MOVES: word_never_made(text, &finding->edit); break;
    case SLIDES_BACK: word_backward_slides(text, sight); break;
    case WRONG_READING: word_wrong_reading(text, &finding->edit); break;
    case WRONG_START: word_wrong_start(text, sight); break;
    case WRONG_KEY:
        SAY(text,
            "Line %d marks a cell as visited with no orientation, so needed poses are dropped.\n",
            "第 %d 行标记已访问时只记了格子，没有方向，因此丢掉了需要的状态。\n", sight->line);
        break;
    case GOAL_SKIPS_WALLS:
        say(text, "It accepts the goal even where a wall is on it.\n",
            "即使终点有障碍，它也当作到达了。\n");
        break;
    case OWN_NO_ROUTE_ANSWER:
        SAY(text, "Where there is no route, line %d gives a wrong answer.\n",
            "无解时，第 %d 行给出的答案不对。\n", sight->line);
        break;
    default: break;
    }
}

static void word_never_true(struct text *text, int line) {
    SAY(text, "The test on line %d was never true while it was watched.\n",
        "在观察期间，第 %d 行的条件从未成立。\n", line);
}

bool word_sight(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    size_t size_before = text->size;
    switch (finding->kind) {
    case WRONG_RULE: word_wrong_rule(text, finding); break;
    case LEAVES_GRID:
    case EXTRA_STEP:
    case LEFT_OUT_MOVE: word_ways(text, finding); break;
    case BROKEN_SNAKE:
        SAY(text, "Line %d puts the head where it cannot be.\n", "第 %d 行把蛇头放错了位置。\n",
            sight->line);
        break;
    case WRONG_MARK:
        SAY(text, "Line %d marks poses as visited that it has not reached.\n",
            "第 %d 行把还没到达的状态标记成了已访问。\n", sight->line);
        break;
    case WRONG_TABLE_ENTRY:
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
    return text->size > size_before;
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

/* Names the move in the orientations in which no fault was seen, or is null. */
static const char *right_move_words(const struct text *text, const struct watched *watched,
                                    enum move move) {
    static const struct bilingual pairs[] = {
        [LENGTHWISE] = {"both slides head first", "两种朝蛇头方向的平移"},
        [SIDEWAYS] = {"both sideways slides", "两种侧向平移"},
        [ROTATION] = {"both rotations", "两种旋转"}};
    bool as_horizontal = watched->is_right[0][move];
    bool as_vertical = watched->is_right[1][move];
    if (as_horizontal && as_vertical) return pick_from(text, pairs[move]);
    if (as_horizontal) return move_words(text, 1U << move, AS_HORIZONTAL);
    if (as_vertical) return move_words(text, 1U << move, AS_VERTICAL);
    return NULL;
}

void word_right_moves(struct text *text, const struct watched *watched) {
    SCOPED struct text list = {0};
    for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
        const char *name = right_move_words(text, watched, move);
        if (name) add_text(&list, "%s%s", list.size > 0 ? pick(text, ", ", "、") : "", name);
    }
    if (list.size > 0)
        SAY(text, "On %d small mazes, no fault was seen in these moves: %s.\n",
            "在 %d 个小迷宫上，这些走法没有发现问题：%s。\n", watched->maze_count, list.data);
}
