/* Each finding in words. Only what was seen is stated. A theory says how the solution answers, and
 * not what its code does; what usually causes a fact is offered as things to check. */
#include "present/wording.h"

#include <ctype.h>
#include <math.h>

static const char COUNT_CHECKS[] =
    "Things to check:\n"
    "- A search must take the oldest pose first. A stack, or a recursion with a visited set, finds "
    "a route but not the shortest.\n"
    "- Each neighbour's count is this pose's plus one. It does not rise with each pose taken, or "
    "with each neighbour.\n"
    "- In a table, the smaller count must win, and no two rows may be the same list.\n";
static const char CHINESE_COUNT_CHECKS[] =
    "请检查：\n"
    "- 搜索必须先取最早入队的状态。用栈，或者带已访问集合的递归，能找到路线，但不一定最短。\n"
    "- 每个相邻状态的步数都是当前状态加一，而不是每取出一个状态、每试一个方向就累加。\n"
    "- 如果用动态规划，要保留较小的步数，而且表的各行不能是同一个列表。\n";

/* English, then Chinese. */
static const struct {
    const char *phrase[2], *advice[2];
} WORDS[FINDING_KIND_COUNT] = {
    [NEVER_ROTATES] = {{"it never finds a route that needs a rotation",
                        "凡是需要旋转的路线，它都找不到"},
                       {"Several mistakes give just these answers, so check each:\n"
                        "- The visited set must tell horizontal from vertical at the same cell.\n"
                        "- Both rotations must be tried, and each must change the orientation.\n"
                        "- A vertical snake must slide down and right, and stay vertical.\n"
                        "- In a table, a cell's slides must be filled in before its rotations.\n",
                        "有好几种错误都会得到同样的答案，请逐一检查：\n"
                        "- 已访问集合必须区分同一格上的水平和竖直。\n"
                        "- 两种旋转都要尝试，并且旋转后方向要改变。\n"
                        "- 竖直的蛇也要能向下、向右平移，且保持竖直。\n"
                        "- 如果用动态规划，同一格要先算平移，再算旋转。\n"}},
    [UNFINISHED_MEMO] =
        {{"it answers as if it remembers results that are not finished",
          "从答案看，像是记忆化保存了尚未算完的结果"},
         {"A recursion that rotates cannot rotate straight back. What it then remembers for the "
          "rotated pose leaves that move out, and is wrong when the pose is later reached by a "
          "slide. Put any \"just rotated\" flag in the key, or use a queue.\n",
          "递归在旋转之后不能立即转回，这时为旋转后的状态记下的结果就少了这一步；以后再经平移到达该"
          "状态，结果就是错的。请把“刚旋转过”的标记放进键里，或者改用队列。\n"}},
    [ONE_ANSWER] =
        {{"it gives the same answer on every maze above 3 x 3",
          "它对所有大于 3 x 3 的迷宫都给出同一个答案"},
         {"Things to check:\n"
          "- The search gets past the start, runs to its end, and its result is returned.\n"
          "- The goal is the tail at (n-1, n-2) and the head at (n-1, n-1), horizontal. Its test "
          "compares values, not arrays or objects.\n"
          "- A horizontal snake can slide down.\n",
          "请检查：\n"
          "- 搜索能离开起点，能进行到底，并且返回了搜索的结果。\n"
          "- 终点是蛇尾在 (n-1, n-2)、蛇头在 (n-1, n-1) "
          "且水平。判断时要比较值，而不是比较数组或对象。\n"
          "- 水平的蛇能够向下平移。\n"}},
    [NEVER_MINUS_ONE] = {{"it never answers -1", "它从不返回 -1"},
                         {"Return -1 where the search ends without reaching the goal.\n",
                          "搜索结束仍未到达终点时，应当返回 -1。\n"}},
    [NOT_AN_INTEGER] = {{"its count is not an integer", "它返回的步数不是整数"},
                        {"Return one integer: not a float, a string, a list or a pose.\n",
                         "应当返回一个整数，而不是浮点数、字符串、列表或状态。\n"}},
    [ONLY_MISCOUNTS] = {{"it knows whether there is a route, but its counts are wrong",
                         "它能判断是否有解，但步数不对"},
                        {COUNT_CHECKS, CHINESE_COUNT_CHECKS}},
    [MISCOUNTS] = {{"its count is wrong even with no walls", "即使没有障碍，它的步数也不对"},
                   {COUNT_CHECKS, CHINESE_COUNT_CHECKS}},
    [ONLY_LARGE] =
        {{"it fails only on larger mazes", "它只在较大的迷宫上出错"},
         {"That usually comes from a limit in the code: a fixed array or queue, an array that is "
          "only partly filled, a narrow integer, an \"infinity\" that is too small, or keys that "
          "collide. A 100 x 100 maze has up to 19,800 poses, and its answer can be 263.\n",
          "这通常源于代码里的某个上限：定长的数组或队列、只初始化了一部分的数组、过窄的整数、不够大"
          "的“无穷大”，或者互相冲突的键。100 x 100 的迷宫最多有 19800 个状态，答案可达 263。\n"}},
    [ONLY_WALLED_GOAL] = {{"it fails only where a wall is on the goal", "它只在终点有障碍时出错"},
                          {"Both cells of the goal must be free, or the answer is -1.\n",
                           "终点的两个格子都必须是空格，否则答案是 -1。\n"}},
    [ONLY_WITH_ROTATIONS] =
        {{"it fails only where slides alone do not reach the goal",
          "它只在光靠平移到不了终点时出错"},
         {"So look at all that concerns a vertical snake: how it comes to lie that way, how it "
          "slides, and how it is told from a horizontal one.\n",
          "请检查与竖直的蛇有关的部分：它怎样变成竖直，怎样平移，又怎样与水平的蛇区分开。\n"}},
    [EVEN_WITHOUT_ROTATIONS] =
        {{"it is wrong even about routes of slides alone", "即使是只有平移的路线，它也会判断错"},
         {"With the tail at (r, c), a horizontal snake slides right if (r, c+2) is free, and down "
          "if (r+1, c) and (r+1, c+1) are. Check that both are tried from every pose.\n",
          "设蛇尾在 (r, c)：水平的蛇向右平移需要 (r, c+2) 为空，向下平移需要 (r+1, c) 和 (r+1, "
          "c+1) 为空。请检查每个状态是否都尝试了这两种走法。\n"}},
    [LEFTOVER_STATE] =
        {{"it fails only after an earlier case", "它只在运行过其他用例之后才出错"},
         {"Run alone, the maze passes. LeetCode runs every case in one process, so reset static, "
          "global and class variables, caches and default arguments in each call.\n",
          "单独运行时这个迷宫能通过。力扣在同一个进程里运行所有用例，所以每次调用都要重置静态变量、"
          "全局变量、类变量、缓存和默认参数。\n"}},
    [UNSTEADY] =
        {{"it does not act the same on every run", "它每次运行的表现不一致"},
         {"One maze gave two different results. Look for a variable or part of an array that is "
          "never set, state kept between calls, random numbers, or the order of a hash table.\n",
          "同一个迷宫得到了两种不同的结果。请检查未初始化的变量或数组、在多次调用之间保留的状态、随"
          "机数，或者对哈希表顺序的依赖。\n"}},
    [CRASH_WHILE_LOADING] = {{"it fails while it is being loaded", "它在加载时就出错了"},
                             {"Code outside the function runs once, before any maze.\n",
                              "函数之外的代码会在解迷宫之前运行一次。\n"}},
    [CRASH_WITH_NO_ROUTE] = {{"it crashes only on mazes that have no route",
                              "它只在无解的迷宫上崩溃"},
                             {"", ""}},
    [EMPTY_QUEUE] = {{"it crashes whenever there is no route", "只要迷宫无解，它就崩溃"},
                     {"Stop the search when the queue runs empty, and return -1.\n",
                      "队列为空时应停止搜索并返回 -1。\n"}},
    [FIXED_SIZE] =
        {{"an index runs out of range, but only on large mazes", "只在大迷宫上发生下标越界"},
         {"Look for a fixed array or a narrow integer. A 100 x 100 maze has up to "
          "19,800 poses, and its answer can be 263.\n",
          "请检查定长数组或过窄的整数。100 x 100 的迷宫最多有 19800 个状态，答案可达 263。\n"}},
    [ENDLESS_RECURSION] =
        {{"the recursion never ends", "递归没有尽头"},
         {"A maze this small needs only a few levels. The usual cause is that the snake rotates, "
          "rotates back, and so on: a cache does not stop that, since the first call has not yet "
          "returned. Allow no two rotations in a row, or use a queue.\n",
          "这么小的迷宫只需要很浅的递归。常见原因是蛇转过去又转回来，反复不止：缓存挡不住它，"
          "因为第一次调用还没有返回。可以禁止连续两次旋转，或者改用队列。\n"}},
    [TOO_MUCH_MEMORY] =
        {{"it runs out of memory", "它耗尽了内存"},
         {"Look for a table that is far too large, or a queue that grows without end because "
          "poses are never recognised as visited.\n",
          "请检查是否有过大的表，或者状态始终没被识别为已访问，导致队列无限增长。\n"}},
    [ENDLESS_LOOP] =
        {{"it does not finish even on a small maze", "即使在很小的迷宫上它也无法结束"},
         {"So this is not about speed, and a loop is probably endless. A snake can rotate back and "
          "forth for ever, so check:\n"
          "- Every pose is marked as visited, and the mark is tested before it is queued again.\n"
          "- The visited set compares by value. Arrays and most objects are compared by identity.\n"
          "- Each turn of the loop takes a pose out of the queue, and the loop ends when it is "
          "empty.\n",
          "所以问题不在速度，多半是死循环。蛇可以无休止地来回旋转，请检查：\n"
          "- 每个状态都要标记为已访问，再次入队之前要检查这个标记。\n"
          "- 已访问集合要按值比较。数组和大多数对象是按引用比较的。\n"
          "- 每轮循环都要从队列里取出一个状态，队列为空时循环要结束。\n"}},
    [SLOW_GROWTH] = {{"its time grows too fast with the size of the maze",
                      "它的用时随迷宫变大增长得太快"},
                     {"", ""}},
    [SLOW_ON_THIS_MAZE] = {{"it takes too long on this maze", "它在这个迷宫上用时过长"},
                           {"The judge cannot tell whether it would ever end. Check that no pose "
                            "is queued twice, and "
                            "that no counter is too narrow to reach its bound.\n",
                            "无法判断它最终能否结束。请检查状态是否会重复入队，以及循环变量是否因类"
                            "型太窄而到不了上界。\n"}},
    [SLOW_IN_ALL] =
        {{"each call takes too long", "每次调用都太慢"},
         {"Look for work that does not depend on the maze, such as a large table that is built in "
          "every call. A higher --time-limit also raises the limit for the whole run.\n",
          "请检查与迷宫无关的开销，比如每次调用都重建一张大表。调高 --time-limit "
          "也会放宽总时限。\n"}},
    [SLOW_TO_LOAD] = {{"it does not finish loading", "它一直没有加载完"},
                      {"Code outside the function runs once, before any maze. Remove any test of "
                       "your own from there.\n",
                       "函数之外的代码会在解迷宫之前运行一次。请去掉那里的自测代码。\n"}},
};

static void word_crash(struct text *text, enum error_kind error) {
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

void word_finding(struct text *text, const struct finding *finding, const struct report *report) {
    if (finding->kind == CRASH) {
        word_crash(text, report->failure->outcome.error_kind);
    } else if (finding->kind != EDITED_RULES) {
        say(text, WORDS[finding->kind].phrase[0], WORDS[finding->kind].phrase[1]);
    } else {
        bool is_seen = finding->edit_count == 1 && finding->edits[0]->kind == OWN_NO_ROUTE_ANSWER;
        if (!is_seen) say(text, "it answers as if ", "从答案看，像是");
        if (finding->edit_count == 1) word_edit(text, finding->edits[0], report);
        if (finding->edit_count > 1) word_rival_edits(text, finding->edits, finding->edit_count);
    }
}

void word_heading(struct text *text, const struct finding *finding, const struct report *report) {
    if (finding->kind == CRASH && report->failure->outcome.error_kind == OTHER_ERROR) return;
    size_t start = text->size;
    word_finding(text, finding, report);
    text->data[start] = (char)toupper((unsigned char)text->data[start]);
    say(text, ".\n", "。\n");
}

static void word_rivals(struct text *text, const struct finding *finding,
                        const struct report *report) {
    say(text, "Each of these would give just its answers:\n",
        "下面每一种情况都会得到同样的答案：\n");
    for (size_t i = 0; i < finding->edit_count; i++) {
        add_text(text, "- ");
        word_edit(text, finding->edits[i], report);
        word_edit_cell(text, finding->edits[i]);
        say(text, ".\n", "。\n");
    }
    if (finding->has_more_edits) say(text, "- others like them.\n", "- 其他类似的错误。\n");
}

static void add_size(struct text *text, const struct tally *tally) {
    SAY(text, "It passed every maze tried below %d x %d.\n",
        "试过的小于 %d x %d 的迷宫它都通过了。\n", tally->smallest_failing_side,
        tally->smallest_failing_side);
}

static void advise_on_crash(struct text *text, const struct report *report) {
    const struct outcome *outcome = &report->failure->outcome;
    if (!report->given && report->tally.smallest_failing_side > MAX_SMALL_SIDE)
        add_size(text, &report->tally);
    if (outcome->error_kind == FREED_MEMORY)
        say(text,
            "Look for a reference or pointer into a queue or vector that is kept across a pop or a "
            "push: copy the element.\n",
            "请检查是否在出队或入队之后还保留着指向其中元素的引用或指针：应当复制该元素。\n");
    if (outcome->text[0] == '\0' && outcome->exit_status == 0)
        say(text, "It ended the process. Return the answer, and do not exit.\n",
            "它结束了进程。应当返回答案，而不是退出。\n");
}

/* The rate comes from the two largest sizes that finished in a time long enough to measure. */
static void add_growth(struct text *text, const struct report *report) {
    static const double HIGHEST_POWER = 7;
    const double least_seconds = 0.001;
    const struct timing *first = report->timings, *last = first + report->timing_count - 1;
    say(text, "On mazes with no walls in the way, it took ", "在没有障碍挡路的迷宫上，它的用时：");
    for (const struct timing *at = last - first > 2 ? last - 2 : first; at <= last; at++) {
        add_text(text, "%s", at->is_stopped ? pick(text, "over ", "超过 ") : "");
        SAY(text, "%.2g s at n = %d", "%.2g 秒（n = %d）",
            at->is_stopped ? report->maze_seconds : at->seconds, at->side);
        add_text(text, "%s", at < last ? pick(text, ", ", "，") : pick(text, ".\n", "。\n"));
    }
    last -= last->is_stopped && last > first;
    if (last == first || last[-1].seconds < least_seconds) return;
    double ratio = last->seconds / last[-1].seconds;
    double power = log(ratio) / log((double)last->side / last[-1].side);
    if (power > HIGHEST_POWER)
        SAY(text,
            "Each extra row and column multiplies the time by about %.1f, as when a search "
            "follows every route. Mark a pose as visited when it is queued, not when it is taken; "
            "in a recursion, remember each pose's result.\n",
            "每多一行一列，用时就变为约 %.1f 倍，像是在枚举所有路线。应在入队时（而不是出队时）"
            "标记已访问；如果用递归，要记住每个状态的结果。\n",
            pow(ratio, 1.0 / (last->side - last[-1].side)));
    else if (power > 2.5)
        SAY(text,
            "That grows about as n^%.0f, where n^2 is enough. Look for a step that scans or "
            "copies everything: a list used as the visited set, or a copy made for each pose.\n",
            "用时大约按 n^%.0f 增长，而 n^2 就够了。请找找是否有一步在扫描或复制全部数据："
            "比如用列表当已访问集合，或者为每个状态复制一份。\n",
            power);
    else
        say(text, "That grows no faster than it should, so each pose costs too much.\n",
            "增长速度本身是正常的，问题在于处理每个状态的开销太大。\n");
}

void word_advice(struct text *text, const struct finding *finding, const struct report *report) {
    switch (finding->kind) {
    case EDITED_RULES:
        if (finding->edit_count == 1) word_edit_advice(text, finding->edits[0]);
        if (finding->edit_count > 1) word_rivals(text, finding, report);
        return;
    case ONLY_LARGE:
    case FIXED_SIZE: add_size(text, &report->tally); break;
    case CRASH: advise_on_crash(text, report); return;
    case SLOW_GROWTH: add_growth(text, report); break;
    case SLOW_ON_THIS_MAZE:
        if (!report->is_near_limit) break;
        say(text, "Run again, it only just passed, so its time is close to the limit.\n",
            "再次运行时它勉强通过，可见用时已接近上限。\n");
        return;
    default: break;
    }
    say(text, WORDS[finding->kind].advice[0], WORDS[finding->kind].advice[1]);
}

void word_caveats(struct text *text, const struct report *report) {
    if (report->verdict == WRONG_ANSWER && report->tally.crashed > 0)
        say(text, "It also crashed on some other mazes.\n", "它还在另一些迷宫上崩溃了。\n");
    if (report->was_cut_short && report->failure)
        SAY(text,
            "The %g s for the whole run were used up, so the search for the cause was cut short.\n",
            "整次评测的 %g 秒已经用完，所以对原因的排查没有做完。\n", report->total_seconds);
}
