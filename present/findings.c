/* Each finding in words. Only what was seen is stated, and an inference says how the solution
 * answers, not what its code does. */
#include "present/phrases.h"
#include "present/wording.h"

#define LARGEST_MAZE                                                               \
    {                                                                              \
        "A 100 x 100 maze has up to 19,800 poses, and its answer can be 263.\n",   \
            "100 x 100 的迷宫最多有 19800 个状态，答案可达 263。\n" \
    }
#define BEFORE_ANY_MAZE                                                   \
    {                                                                     \
        "Code outside the function runs once, before any maze.\n",        \
            "函数之外的代码会在解迷宫之前运行一次。\n" \
    }

/* Each row is a phrase, and then any detail. */
static const struct {
    struct bilingual phrase, detail;
} WORDS[FINDING_KIND_COUNT] = {
    [UNFINISHED_MEMO] =
        {{"it remembers results that are not finished", "记忆化保存了尚未算完的结果"},
         {"A recursion that rotates cannot rotate straight back. What it then remembers for the "
          "rotated pose leaves that move out, and is wrong when the pose is later reached by a "
          "slide. Put any \"just rotated\" flag in the key, or use a queue.\n",
          "递归在旋转之后不能立即转回，这时为旋转后的状态记下的结果就少了这一步；以后再经平移到达该"
          "状态，结果就是错的。请把“刚旋转过”的标记放进键里，或者改用队列。\n"}},
    [LEAVES_GRID] = {{"a move leaves the grid", "有的走法越出了网格"}},
    [EXTRA_STEP] = {{"it makes a step that is no move", "它走了一步不存在的走法"}},
    [LEFT_OUT_MOVE] = {{"it leaves out a legal move at times", "它有时漏掉合法的走法"}},
    [BROKEN_SNAKE] = {{"a move puts the head where it cannot be", "有的走法把蛇头放错了位置"},
                      {"The head is always one cell right of the tail, or one below it.\n",
                       "蛇头总是在蛇尾的右边一格或下面一格。\n"}},
    [NOT_POSES] =
        {{"it searches single cells, with no orientation", "它搜索的是单个格子，没有方向"},
         {"The snake covers two cells, and what it may do next depends on which way it "
          "lies. So the search must be over poses: the tail's cell, and horizontal or "
          "vertical. The playground's Search tab shows one, step by step.\n",
          "蛇占两个格子，下一步能怎么走取决于它的方向。所以要搜索的是状态：蛇尾的位置，加上水平或"
          "竖直。网页版的“搜索”标签页可以逐步演示。\n"}},
    [WRONG_MARK] = {{"it marks one pose as visited in place of another",
                     "它把别的状态标记成了已访问"},
                    {"A legal move to the pose that is marked is then left out.\n",
                     "于是通向那个状态的合法走法就被漏掉了。\n"}},
    [DROPS_POSES] =
        {{"it leaves out legal moves of several kinds, to poses that it has not visited",
          "它漏掉了好几种合法的走法，而它们通向的状态并没有访问过"}},
    [TURNS_AWAY] = {{"it takes a legal pose that is new, and goes no further from it",
                     "它取出了合法的新状态，却没有从那里继续"}},
    [WRONG_TABLE_ENTRY] = {{"an entry of its table is wrong", "表里有一项的值不对"}},
    [OVERFLOWS] = {{"a sum in its table is a huge negative number",
                    "表里的一个和成了绝对值很大的负数"},
                   {"One more than the largest integer wraps around to that, which then wins every "
                    "minimum.\n",
                    "最大的整数再加一就会溢出成这样的数，此后每次取最小值都会选中它。\n"}},
    [STOPS_ELSEWHERE] = {{"it answers at a pose that is not the goal",
                          "它在不是终点的状态就给出了答案"}},
    [PASSES_GOAL] = {{"it reaches the goal, and answers as if there were no route",
                      "它到达了终点，却按无解作答"}},
    [WRONG_COUNT] = {{"it finds a shortest route, but answers with another number",
                      "它找到了最短路线，返回的却是别的数"}},
    [EARLY_RETURN] = {{"it gives up while items still wait", "队列里还有内容，它就放弃了"}},
    [NO_RETURN] = {{"it reaches the end without returning an answer",
                    "它执行到最后也没有返回答案"}},
    [NEVER_TRUE] = {{"one of its tests is never true", "有一个条件从未成立"}},
    [WRITES_GRID] = {{"it changes the grid", "它改动了网格"}},
    [ONE_ROW_FOR_ALL] = {{"the rows of a table are one and the same", "表的各行其实是同一行"},
                         {"They are one object, so what is written to one shows in the other.\n",
                          "它们是同一个对象，所以写入一行的值也会出现在另一行里。\n"}},
    [ONE_ANSWER] = {{"it gives the same answer on every maze above 3 x 3",
                     "它对所有大于 3 x 3 的迷宫都给出同一个答案"}},
    [NEVER_MINUS_ONE] = {{"it never answers -1", "它从不返回 -1"}},
    [NOT_AN_INTEGER] = {{"its count is not an integer", "它返回的步数不是整数"}},
    [UNREAD_OUTPUT] =
        {{"its answer could not be told from what it prints", "无法从它的输出中认出答案"},
         {"Print the answer last, as an integer on a line of its own, and -1 for no route.\n",
          "请在最后单独用一行输出答案，答案须为整数，无解时输出 -1。\n"}},
    [ONLY_MISCOUNTS] = {{"it knows whether there is a route, but its counts are wrong",
                         "它能判断是否有解，但步数不对"}},
    [MISCOUNTS] = {{"its count is wrong even with no walls", "即使没有障碍，它的步数也不对"}},
    [ONLY_LARGE] = {{"it fails only on larger mazes", "它只在较大的迷宫上出错"}, LARGEST_MAZE},
    [ONLY_WALLED_GOAL] = {{"it fails only where a wall is on the goal", "它只在终点有障碍时出错"}},
    [ONLY_WITH_ROTATIONS] = {{"it fails only where slides alone do not reach the goal",
                              "它只在光靠平移到不了终点时出错"}},
    [EVEN_WITHOUT_ROTATIONS] = {{"it is wrong even about routes of slides alone",
                                 "即使是只有平移的路线，它也会判断错"}},
    [LEFTOVER_STATE] =
        {{"it fails only after an earlier case", "它只在运行过其他用例之后才出错"},
         {"Run alone, the maze passes. LeetCode runs every case in one process, so what one call "
          "leaves outside the function is still there for the next.\n",
          "单独运行时这个迷宫能通过。力扣在同一个进程里运行所有用例，所以一次调用留在函数之外的东西"
          "，下一次调用时还在。\n"}},
    [UNSTEADY] = {{"it does not act the same on every run", "它每次运行的表现不一致"},
                  {"One maze gave two different results.\n", "同一个迷宫得到了两种不同的结果。\n"}},
    [CRASH_WHILE_LOADING] = {{"it fails while it is being loaded", "它在加载时就出错了"},
                             BEFORE_ANY_MAZE},
    [CRASH_WITH_NO_ROUTE] = {{"it crashes only on mazes that have no route",
                              "它只在无解的迷宫上崩溃"}},
    [EMPTY_QUEUE] = {{"it crashes whenever there is no route", "只要迷宫无解，它就崩溃"},
                     {"The queue then runs empty, and the answer is -1.\n",
                      "这时队列会被取空，而答案是 -1。\n"}},
    [FIXED_SIZE] = {{"an index runs out of range, but only on large mazes",
                     "只在大迷宫上发生下标越界"},
                    LARGEST_MAZE},
    [ENDLESS_RECURSION] = {{"the recursion never ends", "递归没有尽头"}},
    [TOO_MUCH_MEMORY] = {{"it runs out of memory", "它耗尽了内存"}},
    [ENDLESS_LOOP] = {{"it does not finish even on a small maze",
                       "即使在很小的迷宫上它也无法结束"}},
    [SLOW_GROWTH] = {{"its time grows too fast with the size of the maze",
                      "它的用时随迷宫变大增长得太快"}},
    [SLOW_ON_THIS_MAZE] = {{"it takes too long on this maze", "它在这个迷宫上用时过长"},
                           {"The judge cannot tell whether it would ever end.\n",
                            "无法判断它最终能否结束。\n"}},
    [SLOW_IN_ALL] = {{"each call takes too long", "每次调用都太慢"},
                     {"A higher --time-limit also raises the limit for the whole run.\n",
                      "调高 --time-limit 也会放宽总时限。\n"}},
    [SLOW_TO_LOAD] = {{"it does not finish loading", "它一直没有加载完"}, BEFORE_ANY_MAZE},
};

static void word_kind_of_error(struct text *text, enum error_kind error) {
    if (error == BAD_INDEX)
        say(text, "an index is out of range", "下标越界");
    else if (error == FREED_MEMORY)
        say(text, "it uses memory that has been given up", "它使用了已经释放的内存");
    else if (error == NOTHING_TO_TAKE)
        say(text, "it takes from something that is empty", "它从空的容器里取了元素");
    else if (error == DEEP_RECURSION)
        say(text, "its recursion is too deep", "递归太深");
    else if (error == FULL_STACK)
        say(text, "its stack runs out with no recursion, as a huge local array can make it",
            "没有递归，栈空间却耗尽了，过大的局部数组会造成这种情况");
    else
        say(text, "it crashes", "它崩溃了");
}

static void word_mistake(struct text *text, const struct finding *finding) {
    if (finding->kind == CRASH)
        word_kind_of_error(text, finding->example.run->outcome.error_kind);
    else if (finding->kind == WRONG_RULE)
        word_edit(text, finding);
    else
        say_from(text, WORDS[finding->kind].phrase);
}

void word_finding(struct text *text, const struct finding *finding) {
    SCOPED struct text mistake = {.is_chinese = text->is_chinese};
    word_mistake(&mistake, finding);
    bool is_plain_to_see = finding->kind == WRONG_RULE && finding->edit.kind == OWN_NO_ROUTE_ANSWER;
    if (finding->is_inferred && !is_plain_to_see)
        SAY(text, "it answers as if %s", "从答案看，像是%s", string_of(&mistake));
    else
        add_text(text, "%s", string_of(&mistake));
}

static bool repeats_verdict(const struct finding *finding, const struct report *report) {
    return finding->kind == CRASH && finding->example.run == report->failure &&
           report->failure->outcome.error_kind == OTHER_ERROR;
}

/* Such as "It never answers -1." */
static void word_finding_as_sentence(struct text *text, const struct finding *finding) {
    size_t start = text->size;
    word_finding(text, finding);
    capitalize(text, start);
    say(text, ".\n", "。\n");
}

void word_heading(struct text *text, const struct finding *finding, const struct report *report) {
    bool has_heading = false;
    if (was_watched(finding)) has_heading = word_sight(text, finding);
    if (!has_heading && !repeats_verdict(finding, report)) word_finding_as_sentence(text, finding);
}

static void word_passed_sizes(struct text *text, const struct tally *tally) {
    SAY(text, "It passed every maze tried below %d x %d.\n",
        "试过的小于 %d x %d 的迷宫它都通过了。\n", tally->smallest_failing_side,
        tally->smallest_failing_side);
}

static void word_other_crash(struct text *text, const struct run *crash,
                             const struct report *report) {
    SCOPED struct text result = {.is_chinese = text->is_chinese};
    word_answer_and_ending(&result, crash, report);
    const char *error = crash->outcome.text;
    if (!error[0]) {
        word_on_maze(text, crash, report, result.data);
        return;
    }
    SCOPED struct text maze = maze_phrase(text, crash, report);
    SAY(text, "On %s, %s: %s\n", "在%s上，%s：%s\n", maze.data, result.data, error);
}

static void word_crash_detail(struct text *text, const struct run *crash,
                              const struct report *report) {
    const struct outcome *outcome = &crash->outcome;
    if (crash != report->failure)
        word_other_crash(text, crash, report);
    else if (!report->given && report->tally.smallest_failing_side > MAX_SMALL_SIDE)
        word_passed_sizes(text, &report->tally);
    if (outcome->text[0] == '\0' && outcome->exit_status == 0)
        say(text, "It ended the process. Return the answer, and do not exit.\n",
            "它结束了进程。应当返回答案，而不是退出。\n");
}

/* Where the sentence goes that tells what the watch saw on one maze. */
enum placement { NOT_WATCHED, IN_DETAIL, ABOVE_PICTURE };

/* The heading of a wrong move names its cells, as in "through a wall at (r+1, c+1)". One maze adds
 * little to that, so its sentence goes with the picture. */
static enum placement placement_of(const struct finding *finding) {
    if (!was_watched(finding)) return NOT_WATCHED;
    const struct edit *edit = &finding->edit;
    if (finding->kind == LEFT_OUT_MOVE || edit->kind == WRONG_COST) return IN_DETAIL;
    bool is_wrong_move =
        edit->moves != 0 || edit->kind == SLIDES_BACK || edit->kind == WRONG_READING;
    return is_wrong_move ? ABOVE_PICTURE : IN_DETAIL;
}

/* What would be right, or else what the kind of finding means. */
static void word_advice(struct text *text, const struct finding *finding,
                        const struct report *report) {
    enum finding_kind kind = finding->kind;
    /* Answers can show that a move is missing, but not that its test is to blame. */
    bool is_cause_unknown = finding->is_inferred && finding->edit.kind == NEVER_MOVES;
    /* A count of the repeats has then been given, which says more than the general detail. */
    bool saw_repeats = finding->sight.repeating_run != NULL;
    if (finding->sight.is_lost_after_test)
        say(text,
            "It offers as many moves as are legal, but none of them gets into the queue as this "
            "one.\n",
            "它尝试的走法和合法的一样多，但没有哪一个作为这一步进入了队列。\n");
    else if ((kind == WRONG_RULE && !is_cause_unknown) || kind == LEAVES_GRID)
        word_true_rule(text, &finding->edit);
    else if (kind == STOPS_ELSEWHERE || kind == PASSES_GOAL)
        word_true_rule(text, &(struct edit){.kind = WRONG_GOAL});
    else if (kind == SLOW_ON_THIS_MAZE && report->is_near_limit)
        say(text, "Run again, it only just passed, so its time is close to the limit.\n",
            "再次运行时它勉强通过，可见用时已接近上限。\n");
    else if (WORDS[kind].detail.english && !saw_repeats)
        say_from(text, WORDS[kind].detail);
}

void word_detail(struct text *text, const struct finding *finding, const struct report *report) {
    enum finding_kind kind = finding->kind;
    if (kind == ONLY_LARGE || kind == FIXED_SIZE) word_passed_sizes(text, &report->tally);
    if (kind == CRASH) word_crash_detail(text, finding->example.run, report);
    if (kind == SLOW_GROWTH) word_growth(text, report);
    word_idle_code(text, &finding->sight);
    enum placement placement = placement_of(finding);
    if (placement == NOT_WATCHED) word_glimpses(text, finding, report);
    if (placement == IN_DETAIL) word_sight_on_one_maze(text, finding, report);
    word_advice(text, finding, report);
}

/* Whether the picture is of a small maze that the report has not named yet. */
static bool shows_new_maze(const struct finding *finding, const struct report *report) {
    const struct example *example = &finding->example;
    if (example->highlight == NO_HIGHLIGHT) return false;
    if (was_watched(finding) && example->highlight != THE_RIGHT_ROUTE) return false;
    const snakemaze_maze *maze = example->run->maze;
    return !is_same_maze(maze, report->failure->maze) && side_of(maze) <= MAX_SMALL_SIDE;
}

void word_picture_lead_in(struct text *text, const struct finding *finding,
                          const struct report *report) {
    bool has_named_maze = false;
    if (placement_of(finding) == ABOVE_PICTURE)
        has_named_maze = word_sight_on_one_maze(text, finding, report);
    if (has_named_maze || !shows_new_maze(finding, report)) return;
    SCOPED struct text result = {.is_chinese = text->is_chinese};
    word_answer_in_picture(&result, finding->example.run, report);
    word_on_maze(text, finding->example.run, report, result.data);
}

void word_finding_in_full(struct text *text, const struct finding *finding,
                          const struct report *report) {
    enum placement placement = placement_of(finding);
    if (placement == NOT_WATCHED) {
        word_finding(text, finding);
        say(text, ".\n", "。\n");
    } else {
        word_heading(text, finding, report);
    }
    if (placement == ABOVE_PICTURE) word_sight_on_one_maze(text, finding, report);
    word_detail(text, finding, report);
}

void word_caveats(struct text *text, const struct report *report) {
    if (report->was_cut_short && report->failure)
        SAY(text,
            "The %g s for the whole run were used up, so the search for the cause was cut short.\n",
            "整次评测的 %g 秒已经用完，所以对原因的排查没有做完。\n", report->total_seconds);
}
