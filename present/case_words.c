/* What the watch saw on one maze. Each sentence names that maze, so that it is not taken for a
 * claim about the code. */
#include "diagnose/watch/poses.h"
#include "present/wording.h"

void add_where(struct text *text, const struct run *run, const struct report *report) {
    int side = side_of(run->maze);
    if (is_same_maze(run->maze, report->failure->maze)) {
        say(text, "On the failing maze, ", "在出错的迷宫上，");
    } else if (wall_count(run->maze) == 0) {
        SAY(text, "On a %d x %d maze with no walls, ", "在没有障碍的 %d x %d 迷宫上，", side, side);
    } else if (side > MAX_SMALL_SIDE) {
        SAY(text, "On a %d x %d maze, ", "在一个 %d x %d 的迷宫上，", side, side);
    } else {
        say(text, "On ", "在 ");
        add_maze(text, run->maze);
        say(text, ", ", " 上，");
    }
}

/* Such as "line 9 returns 4". */
static void add_return(struct text *text, const struct finding *finding) {
    const struct outcome *outcome = &finding->example.run->outcome;
    if (finding->sight.line)
        SAY(text, "line %d returns ", "第 %d 行返回了 ", finding->sight.line);
    else
        say(text, "it returns ", "它返回了 ");
    if (outcome->ending == ANSWERED)
        add_text(text, "%lld", outcome->answer);
    else
        add_text(text, "%s", outcome->text);
}

static void add_entry(struct text *text, const struct table *table, struct loose_pose pose) {
    add_pose(text, pose);
    if (AT_POSE(table->values, pose) == NO_VALUE)
        say(text, " no count", "没有步数");
    else
        SAY(text, " the value %d", "的值是 %d", AT_POSE(table->values, pose));
}

static void add_wrong_entry(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    int moves = true_distance(finding->example.run->maze, sight->pose);
    snakemaze_cell wall = finding->example.wall;
    SAY(text, "line %d gives ", "第 %d 行使 ",
        sight->storing_line ? sight->storing_line : sight->ways[sight->from.vertical].line);
    add_entry(text, sight->table, sight->pose);
    if (moves >= 0)
        SAY(text, ", where %d is right", "，而正确的值是 %d", moves + sight->table->start_value);
    else if (finding->example.highlight == SEEN_AT_WALL)
        SAY(text, ", but the wall at (%zu, %zu) makes it unreachable",
            "，但 (%zu, %zu) 的障碍使它无法到达", wall.row, wall.col);
    else
        say(text, ", but the snake cannot get there", "，但蛇到不了那里");
}

static void add_missed_step(struct text *text, const struct sight *sight) {
    if (sight->table) {
        say(text, "its table gives ", "表里 ");
        add_entry(text, sight->table, sight->from);
        say(text, ", and ", "，而只差一步的 ");
        add_entry(text, sight->table, sight->pose);
        say(text, ", though that is one legal move on", "");
        return;
    }
    say(text, "it reaches ", "它到达了 ");
    add_pose(text, sight->from);
    say(text, ", and does not go from there to ", "，却没有从那里走到 ");
    add_pose(text, sight->pose);
}

static void add_step(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    snakemaze_cell wall = finding->example.wall;
    if (finding->example.highlight == SEEN_BEFORE_MOVE) {
        add_missed_step(text, sight);
    } else if (sight->table) {
        add_wrong_entry(text, finding);
    } else {
        say(text, "it goes from ", "它从 ");
        add_pose(text, sight->from);
        say(text, " to ", "走到了 ");
        add_pose(text, sight->pose);
        if (finding->example.highlight == SEEN_AT_WALL)
            SAY(text, ", through the wall at (%zu, %zu)", "，穿过了 (%zu, %zu) 的障碍", wall.row,
                wall.col);
    }
}

static void add_stop(struct text *text, const struct finding *finding) {
    add_return(text, finding);
    say(text, " once it has reached ", "，这时它到达的是 ");
    add_pose(text, finding->sight.pose);
}

static void add_arrival(struct text *text, const struct finding *finding) {
    int moves = finding->sight.moves;
    if (moves == 1)
        say(text, "it reaches the goal in 1 move, ", "它用 1 步到达了终点，");
    else
        SAY(text, "it reaches the goal in %d moves, ", "它用 %d 步到达了终点，", moves);
    if (finding->kind == WRONG_RULE && finding->edit.kind == USES_STACK) {
        SAY(text, "where %d are enough", "而 %d 步就够了", finding->example.run->expected);
    } else {
        say(text, "but ", "但");
        add_return(text, finding);
    }
}

static void add_early_return(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    add_return(text, finding);
    if (sight->passes == 0) return;
    if (sight->passes == 1)
        say(text, " after one pass", "，这时只取出过 1 项");
    else
        SAY(text, " after %d passes", "，这时取出过 %d 项", sight->passes);
    if (sight->left == 1)
        say(text, ", while 1 item still waits", "，还有 1 项在等待");
    else
        SAY(text, ", while %d items still wait", "，还有 %d 项在等待", sight->left);
}

static void add_rule_case(struct text *text, const struct finding *finding) {
    switch (finding->edit.kind) {
    case WRONG_GOAL:
    case GOAL_SKIPS_WALLS: add_stop(text, finding); break;
    case WRONG_COST:
        if (finding->sight.storing_line)
            add_wrong_entry(text, finding);
        else
            add_arrival(text, finding);
        break;
    case USES_STACK:
    case WRONG_COUNTER:
    case COUNT_OFFSET: add_arrival(text, finding); break;
    case OWN_NO_ROUTE_ANSWER: add_return(text, finding); break;
    case WRONG_START:
    case WRONG_KEY: break;
    default:
        if (finding->example.highlight >= SEEN_POSE) add_step(text, finding);
    }
}

static void add_case(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    switch (finding->kind) {
    case WRONG_RULE: add_rule_case(text, finding); break;
    case LEAVES_GRID:
    case EXTRA_STEP:
    case LEFT_OUT_MOVE:
    case DROPS_POSES:
    case TURNS_AWAY:
    case WRONG_ENTRY: add_step(text, finding); break;
    case BROKEN_SNAKE:
        say(text, "it goes from ", "它从 ");
        add_pose(text, sight->pose);
        SAY(text, " to %s, in its own values", "走到了 %s（它自己的写法）",
            sight->glimpses[0].values);
        break;
    case NOT_POSES:
        SAY(text, "its first step is to %s, in its own values",
            "它的第一步走到了 %s（它自己的写法）", sight->glimpses[0].values);
        break;
    case STOPS_ELSEWHERE: add_stop(text, finding); break;
    case PASSES_GOAL:
    case WRONG_COUNT: add_arrival(text, finding); break;
    case EARLY_RETURN: add_early_return(text, finding); break;
    case NO_RETURN:
        SAY(text, "the answer is %d, and it gives %s", "正确答案是 %d，它给出的是 %s",
            finding->example.run->expected, finding->example.run->outcome.text);
        break;
    case WRITES_GRID:
        SAY(text, "it sets the cell (%d, %d) to %d", "它把格子 (%d, %d) 改成了 %d", sight->pose.row,
            sight->pose.col, sight->value);
        break;
    default: break;
    }
}

void word_case(struct text *text, const struct finding *finding, const struct report *report) {
    struct text clause = {.is_chinese = text->is_chinese};
    add_case(&clause, finding);
    if (clause.size == 0) return;
    add_where(text, finding->example.run, report);
    SAY(text, "%s.\n", "%s。\n", clause.data);
    release_text(&clause);
}

/* ---- In its own values ---- */

static void word_bad_index(struct text *text, const struct sight *sight) {
    SAY(text, "In %s on line %d, ", "在 %s（第 %d 行）中，", sight->index.code, sight->line);
    if (strspn(sight->index.subscript, "-0123456789") < strlen(sight->index.subscript))
        SAY(text, "the index %s is %d", "下标 %s 的值是 %d", sight->index.subscript,
            sight->index.value);
    else
        SAY(text, "the index is %d", "下标是 %d", sight->index.value);
    if (sight->index.size < 0)
        say(text, ", which is outside that memory.\n", "，超出了那块内存的范围。\n");
    else
        SAY(text, ", and the size is %d.\n", "，而长度是 %d。\n", sight->index.size);
}

static void word_repeats(struct text *text, const struct finding *finding,
                         const struct report *report) {
    const struct sight *sight = &finding->sight;
    add_where(text, sight->run, report);
    say(text, "it goes on from ", "它从 ");
    if (sight->source == NO_POSES)
        add_text(text, "%s", sight->glimpses[0].values);
    else
        add_pose(text, sight->pose);
    SAY(text, " at least %d times, where once is enough.\n", "出发了至少 %d 次，而一次就够了。\n",
        sight->times);
    const int *lines = sight->undoing_lines;
    if (finding->kind != ENDLESS_RECURSION || !lines[0]) return;
    if (lines[0] == lines[1])
        SAY(text, "Line %d rotates the snake, and within that call rotates it straight back.\n",
            "第 %d 行让蛇旋转，在这次调用里又立即把它转了回去。\n", lines[0]);
    else
        SAY(text,
            "Line %d rotates the snake, and within that call line %d rotates it straight back.\n",
            "第 %d 行让蛇旋转，在这次调用里第 %d 行又立即把它转了回去。\n", lines[0], lines[1]);
    say(text,
        "No shortest route rotates twice in a row, so skip a rotation that directly follows one.\n",
        "最短路线不会连续旋转两次，所以刚旋转过就不必再旋转。\n");
}

static void word_first_steps(struct text *text, const struct sight *sight) {
    static const char *const deeds[][2] = {[TOOK] = {"takes", "取出"},
                                           [QUEUED] = {"queues", "加入"},
                                           [CALLED] = {"calls with", "调用，参数是"}};
    say(text,
        "On the failing maze it begins like this, in its own values with any nesting left out:\n",
        "在出错的迷宫上，它是这样开始的（用它自己的值表示，嵌套已展开）：\n");
    for (const struct glimpse *each = sight->glimpses;
         each < sight->glimpses + sight->glimpse_count; each++)
        SAY(text, "- Line %d %s %s.\n", "- 第 %d 行%s %s。\n", each->line,
            pick(text, deeds[each->deed][0], deeds[each->deed][1]), each->values);
}

void word_glimpses(struct text *text, const struct finding *finding, const struct report *report) {
    const struct sight *sight = &finding->sight;
    const struct glimpse *item = sight->glimpses;
    if (sight->index.code[0]) word_bad_index(text, sight);
    if (sight->glimpse_count == 0) return;
    if (sight->times)
        word_repeats(text, finding, report);
    else if (has_returned(finding->example.run))
        word_first_steps(text, sight);
    else if (item->line)
        SAY(text, "It had just taken %s, which line %d queued.\n",
            "这时它刚取出 %s，那是第 %d 行加入的。\n", item->values, item->line);
    else
        SAY(text, "It had just taken its first item, %s.\n", "这时它刚取出第一项 %s。\n",
            item->values);
}
