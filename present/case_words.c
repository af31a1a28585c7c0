/* What the watch saw on one maze. Each sentence names that maze, so that it is not taken for a
 * claim about the code. */
#include "diagnose/watch/poses.h"
#include "present/phrases.h"
#include "present/wording.h"

/* Such as "line 9 returns 4". */
static struct text return_phrase(const struct text *text, const struct finding *finding) {
    const struct outcome *outcome = &finding->example.run->outcome;
    SCOPED struct text answer = outcome->ending == ANSWERED ? text_of("%lld", outcome->answer)
                                                            : text_of("%s", outcome->text);
    int line = finding->sight.line;
    if (line) return PHRASE(text, "line %d returns %s", "第 %d 行返回了 %s", line, answer.data);
    return PHRASE(text, "it returns %s", "它返回了 %s", answer.data);
}

static void word_return(struct text *text, const struct finding *finding) {
    SCOPED struct text returns = return_phrase(text, finding);
    add_text(text, "%s", returns.data);
}

/* Such as "line 9 gives (0, 2) horizontal the value 3". */
static struct text store_phrase(const struct text *text, const struct sight *sight) {
    int line = sight->storing_line ? sight->storing_line : sight->ways[sight->from.vertical].line;
    SCOPED struct text place = pose_phrase(text, sight->pose);
    int value = AT_POSE(sight->table->values, sight->pose);
    if (value == NO_VALUE)
        return PHRASE(text, "line %d gives %s no count", "第 %d 行使 %s没有步数", line, place.data);
    return PHRASE(text, "line %d gives %s the value %d", "第 %d 行使 %s的值是 %d", line, place.data,
                  value);
}

static void word_wrong_table_entry(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    int moves = true_distance(finding->example.run->maze, sight->pose);
    snakemaze_cell wall = finding->example.wall;
    SCOPED struct text store = store_phrase(text, sight);
    if (moves >= 0)
        SAY(text, "%s, where %d is right", "%s，而正确的值是 %d", store.data,
            moves + sight->table->start_value);
    else if (finding->example.highlight == SEEN_AT_WALL)
        SAY(text, "%s, but the wall at (%zu, %zu) makes it unreachable",
            "%s，但 (%zu, %zu) 的障碍使它无法到达", store.data, wall.row, wall.col);
    else
        SAY(text, "%s, but the snake cannot get there", "%s，但蛇到不了那里", store.data);
}

/* Such as "its table gives (0, 2) horizontal the value 3". */
static struct text table_entry_phrase(const struct text *text, const struct table *table,
                                      struct loose_pose pose) {
    SCOPED struct text place = pose_phrase(text, pose);
    int value = AT_POSE(table->values, pose);
    if (value == NO_VALUE)
        return PHRASE(text, "its table gives %s no count", "表里 %s没有步数", place.data);
    return PHRASE(text, "its table gives %s the value %d", "表里 %s的值是 %d", place.data, value);
}

static void word_left_out_step_in_table(struct text *text, const struct sight *sight) {
    SCOPED struct text from = table_entry_phrase(text, sight->table, sight->from);
    SCOPED struct text to = pose_phrase(text, sight->pose);
    int value = AT_POSE(sight->table->values, sight->pose);
    if (value == NO_VALUE)
        SAY(text, "%s, and %s no count, though that is one legal move on",
            "%s，而只差一步的 %s没有步数", from.data, to.data);
    else
        SAY(text, "%s, and %s the value %d, though that is one legal move on",
            "%s，而只差一步的 %s的值是 %d", from.data, to.data, value);
}

static void word_step_in_search(struct text *text, const struct finding *finding) {
    snakemaze_cell wall = finding->example.wall;
    SCOPED struct text from = pose_phrase(text, finding->sight.from);
    SCOPED struct text to = pose_phrase(text, finding->sight.pose);
    if (finding->example.highlight == SEEN_BEFORE_MOVE)
        SAY(text, "it reaches %s, and does not go from there to %s",
            "它到达了 %s，却没有从那里走到 %s", from.data, to.data);
    else if (finding->example.highlight == SEEN_AT_WALL)
        SAY(text, "it goes from %s to %s, through the wall at (%zu, %zu)",
            "它从 %s走到了 %s，穿过了 (%zu, %zu) 的障碍", from.data, to.data, wall.row, wall.col);
    else
        SAY(text, "it goes from %s to %s", "它从 %s走到了 %s", from.data, to.data);
}

static void word_step(struct text *text, const struct finding *finding) {
    if (!finding->sight.table)
        word_step_in_search(text, finding);
    else if (finding->example.highlight == SEEN_BEFORE_MOVE)
        word_left_out_step_in_table(text, &finding->sight);
    else
        word_wrong_table_entry(text, finding);
}

static void word_broken_step(struct text *text, const struct sight *sight) {
    SCOPED struct text from = pose_phrase(text, sight->pose);
    SAY(text, "it goes from %s to %s, in its own values", "它从 %s走到了 %s（它自己的写法）",
        from.data, sight->glimpses[0].values);
}

static void word_stop(struct text *text, const struct finding *finding) {
    SCOPED struct text returns = return_phrase(text, finding);
    SCOPED struct text place = pose_phrase(text, finding->sight.pose);
    SAY(text, "%s once it has reached %s", "%s，这时它到达的是 %s", returns.data, place.data);
}

static void word_arrival(struct text *text, const struct finding *finding) {
    int count = finding->sight.moves;
    SCOPED struct text moves = PHRASE(text, count == 1 ? "%d move" : "%d moves", "%d 步", count);
    if (finding->kind == WRONG_RULE && finding->edit.kind == USES_STACK) {
        SAY(text, "it reaches the goal in %s, where %d are enough",
            "它用 %s到达了终点，而 %d 步就够了", moves.data, finding->example.run->expected);
        return;
    }
    SCOPED struct text returns = return_phrase(text, finding);
    SAY(text, "it reaches the goal in %s, but %s", "它用 %s到达了终点，但%s", moves.data,
        returns.data);
}

static void word_early_return(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    if (sight->taken_count == 0) {
        word_return(text, finding);
        return;
    }
    SCOPED struct text returns = return_phrase(text, finding);
    SCOPED struct text waiting =
        PHRASE(text, sight->waiting_count == 1 ? "%d item still waits" : "%d items still wait",
               "还有 %d 项在等待", sight->waiting_count);
    if (sight->taken_count == 1)
        SAY(text, "%s after one pass, while %s", "%s，这时只取出过 1 项，%s", returns.data,
            waiting.data);
    else
        SAY(text, "%s after %d passes, while %s", "%s，这时取出过 %d 项，%s", returns.data,
            sight->taken_count, waiting.data);
}

static void word_rule_case(struct text *text, const struct finding *finding) {
    switch (finding->edit.kind) {
    case WRONG_GOAL:
    case GOAL_SKIPS_WALLS: word_stop(text, finding); break;
    case WRONG_COST:
        if (finding->sight.storing_line)
            word_wrong_table_entry(text, finding);
        else
            word_arrival(text, finding);
        break;
    case USES_STACK:
    case WRONG_COUNTER:
    case COUNT_OFFSET: word_arrival(text, finding); break;
    case OWN_NO_ROUTE_ANSWER: word_return(text, finding); break;
    case WRONG_START:
    case WRONG_KEY: break;
    default:
        if (shows_seen_pose(&finding->example)) word_step(text, finding);
    }
}

/* A phrase, or nothing. */
static void word_clause(struct text *text, const struct finding *finding) {
    const struct sight *sight = &finding->sight;
    switch (finding->kind) {
    case WRONG_RULE: word_rule_case(text, finding); break;
    case LEAVES_GRID:
    case EXTRA_STEP:
    case LEFT_OUT_MOVE:
    case DROPS_POSES:
    case TURNS_AWAY:
    case WRONG_TABLE_ENTRY: word_step(text, finding); break;
    case BROKEN_SNAKE: word_broken_step(text, sight); break;
    case NOT_POSES:
        SAY(text, "its first step is to %s, in its own values",
            "它的第一步走到了 %s（它自己的写法）", sight->glimpses[0].values);
        break;
    case STOPS_ELSEWHERE: word_stop(text, finding); break;
    case PASSES_GOAL:
    case WRONG_COUNT: word_arrival(text, finding); break;
    case EARLY_RETURN: word_early_return(text, finding); break;
    case NO_RETURN:
        SAY(text, "the answer is %d, and it gives %s", "正确答案是 %d，它给出的是 %s",
            finding->example.run->expected, finding->example.run->outcome.text);
        break;
    case WRITES_GRID:
        SAY(text, "it sets the cell (%d, %d) to %d", "它把格子 (%d, %d) 改成了 %d", sight->pose.row,
            sight->pose.col, sight->stored_value);
        break;
    default: break;
    }
}

bool word_sight_on_one_maze(struct text *text, const struct finding *finding,
                            const struct report *report) {
    SCOPED struct text clause = {.is_chinese = text->is_chinese};
    word_clause(&clause, finding);
    if (clause.size == 0) return false;
    word_on_maze(text, finding->example.run, report, clause.data);
    return true;
}

/* ---- In the solution's own values ---- */

static struct text index_phrase(const struct text *text, const struct sight *sight) {
    const char *subscript = sight->index.subscript;
    int value = sight->index.value;
    bool is_literal = strspn(subscript, "-0123456789") == strlen(subscript);
    if (is_literal) return PHRASE(text, "the index is %d", "下标是 %d", value);
    return PHRASE(text, "the index %s is %d", "下标 %s 的值是 %d", subscript, value);
}

static void word_bad_index(struct text *text, const struct sight *sight) {
    SCOPED struct text index = index_phrase(text, sight);
    if (sight->index.size < 0)
        SAY(text, "In %s on line %d, %s, which is outside that memory.\n",
            "在 %s（第 %d 行）中，%s，超出了那块内存的范围。\n", sight->index.code, sight->line,
            index.data);
    else
        SAY(text, "In %s on line %d, %s, and the size is %d.\n",
            "在 %s（第 %d 行）中，%s，而长度是 %d。\n", sight->index.code, sight->line, index.data,
            sight->index.size);
}

static void word_undone_rotation(struct text *text, const struct sight *sight) {
    const int *lines = sight->undoing_lines;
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

static void word_repeats(struct text *text, const struct finding *finding,
                         const struct report *report) {
    const struct sight *sight = &finding->sight;
    SCOPED struct text maze = maze_phrase(text, sight->repeating_run, report);
    SCOPED struct text pose = pose_phrase(text, sight->pose);
    const char *place = sight->source == NO_POSES ? sight->glimpses[0].values : pose.data;
    SAY(text, "On %s, it goes on from %s at least %d times, where once is enough.\n",
        "在%s上，它从 %s出发了至少 %d 次，而一次就够了。\n", maze.data, place, sight->repeat_count);
    if (finding->kind == ENDLESS_RECURSION && sight->undoing_lines[0])
        word_undone_rotation(text, sight);
}

static void word_glimpse(struct text *text, const struct glimpse *glimpse) {
    int line = glimpse->line;
    const char *values = glimpse->values;
    switch (glimpse->deed) {
    case TOOK: SAY(text, "- Line %d takes %s.\n", "- 第 %d 行取出 %s。\n", line, values); break;
    case QUEUED: SAY(text, "- Line %d queues %s.\n", "- 第 %d 行加入 %s。\n", line, values); break;
    case CALLED:
        SAY(text, "- Line %d calls with %s.\n", "- 第 %d 行调用，参数是 %s。\n", line, values);
        break;
    }
}

static void word_first_steps(struct text *text, const struct sight *sight) {
    say(text,
        "On the failing maze it begins like this, in its own values with any nesting left out:\n",
        "在出错的迷宫上，它是这样开始的（用它自己的值表示，嵌套已展开）：\n");
    for (size_t i = 0; i < sight->glimpse_count; i++) word_glimpse(text, &sight->glimpses[i]);
}

void word_glimpses(struct text *text, const struct finding *finding, const struct report *report) {
    const struct sight *sight = &finding->sight;
    const struct glimpse *item = sight->glimpses;
    if (sight->index.code[0]) word_bad_index(text, sight);
    if (sight->glimpse_count == 0) return;
    if (sight->repeat_count)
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
