/* What was seen of a solution's own search. */
#include "present/wording.h"

void add_pose(struct text *text, struct loose_pose pose) {
    snakemaze_pose way = {.vertical = pose.vertical};
    SAY(text, "(%d, %d) %s", "(%d, %d)（%s）", pose.row, pose.col,
        pick(text, orientation_name(way), chinese_orientation_name(way)));
}

static void add_move(struct text *text, char letter) {
    if (text->is_chinese)
        add_text(text, "%s", chinese_move_name(letter));
    else
        add_text(text, is_rotation(letter) ? "%s rotation" : "slide %s", move_name(letter));
}

static void word_illegal_step(struct text *text, const struct departure *seen) {
    snakemaze_cell wall = seen->example.wall;
    SAY(text, "Line %d queues ", "第 %d 行把 ", seen->line);
    add_pose(text, seen->pose);
    say(text, " from ", "加入了队列，它来自 ");
    add_pose(text, seen->from);
    if (!seen->letter) {
        say(text, ". No one move leads there", "。没有哪一步能这样走");
    } else if (seen->obstacle == SNAKEMAZE_UNKNOWN_MOVE) {
        say(text, ". The snake may slide only right or down", "。蛇只能向右或向下平移");
    } else {
        say(text, ". That ", "。这一步");
        add_move(text, seen->letter);
        if (seen->obstacle == SNAKEMAZE_HIT_WALL)
            SAY(text, " passes through the wall at (%zu, %zu)", "穿过了 (%zu, %zu) 的障碍",
                wall.row, wall.col);
        else
            say(text, " leaves the grid", "越出了网格");
    }
}

void word_departure(struct text *text, const struct departure *seen) {
    if (seen->kind == ILLEGAL_STEP) {
        word_illegal_step(text, seen);
    } else if (seen->kind == MISSED_STEP) {
        say(text, "From ", "在 ");
        add_pose(text, seen->from);
        say(text, " it never queues the ", "处，它从未把");
        add_move(text, seen->letter);
        say(text, ", which is legal", "加入队列，而这一步是合法的");
    } else if (seen->kind == NOT_POSES) {
        say(text, "It queues single cells, with no orientation",
            "它加入队列的是单个格子，没有方向");
    } else if (seen->kind == REPEATS_POSE) {
        say(text, "It queues ", "它把 ");
        add_pose(text, seen->pose);
        SAY(text, " %d times, so no visited test keeps that pose out",
            "加入队列达 %d 次，可见已访问的判断没有拦住它", seen->count);
    } else if (seen->is_exact) {
        say(text,
            "On this maze its search finds only right poses. The fault is in what it does with "
            "them",
            "在这个迷宫上，它搜索到的状态都是对的，问题出在对它们的使用上");
    } else {
        say(text,
            "On this maze its search goes on only from legal poses, and misses no move that "
            "matters",
            "在这个迷宫上，它只从合法的状态继续搜索，也没有漏掉要紧的走法");
    }
    say(text, ".\n", "。\n");
}

static void word_taken(struct text *text, const struct departure *seen) {
    SAY(text, "Line %d takes ", "第 %d 行取出了 ", seen->line);
    add_pose(text, seen->pose);
}

static void word_use_of_poses(struct text *text, const struct departure *seen) {
    switch (seen->kind) {
    case WRONG_ORDER:
        word_taken(text, seen);
        say(text, " while ", "，而离起点更近的 ");
        add_pose(text, seen->from);
        SAY(text,
            ", which is nearer the start, still waits. So it reaches the goal in %d moves. Look at "
            "the order: the nearest pose must come first.\n",
            "还在等待，结果它用了 %d 步才到终点。请检查顺序：应当先取最近的状态。\n", seen->count);
        break;
    case WRONG_COUNT:
        SAY(text,
            "Line %d takes the goal, %d move%s from the start, and that is right. Look at how it "
            "counts, and at what it returns.\n",
            "第 %d 行取出了终点，离起点 %d 步%.0s，这是对的。请检查计数的方法和返回值。\n",
            seen->line, seen->count, plural((uint64_t)seen->count));
        break;
    case PASSES_GOAL:
        word_taken(text, seen);
        say(text, ", which is the goal. Look at the test for the goal, and at what it returns.\n",
            "，这就是终点。请检查终点的判断和返回值。\n");
        break;
    case STOPS_EARLY:
        word_taken(text, seen);
        say(text,
            ", which is not the goal, and the search ends there. Look at the test for the goal, "
            "and at what ends the loop.\n",
            "，这不是终点，搜索却到此为止。请检查终点的判断和循环的结束条件。\n");
        break;
    case RUNS_DRY:
        say(text,
            "It takes every pose that the snake can reach, and none is the goal. Look at what it "
            "returns then.\n",
            "它取遍了蛇能到达的状态，其中没有终点。请检查这时的返回值。\n");
        break;
    default:
        say(text, "Look at the test for the goal, the count, and what it returns.\n",
            "请检查终点的判断、计数和返回值。\n");
    }
}

void word_departure_detail(struct text *text, const struct departure *seen) {
    if (seen->kind == MISSED_STEP) {
        say(text,
            "Every shortest route needs a move that it leaves out. Look at that move's condition, "
            "and at the visited test.\n",
            "每条最短路线都要用到它漏掉的走法。请检查这一步的条件，以及已访问的判断。\n");
    } else if (seen->kind == NOT_POSES) {
        say(text,
            "The snake covers two cells, and what it may do next depends on which way it lies. So "
            "the search must be over poses: the tail's cell, and horizontal or vertical. ",
            "蛇占两个格子，下一步能怎么走取决于它的方向。所以要搜索的是状态：蛇尾的位置，加上水平或"
            "竖直。");
        say(text, "The playground's Search tab shows one, step by step.\n",
            "网页版的“搜索”标签页可以逐步演示。\n");
    } else if (seen->kind == REPEATS_POSE) {
        say(text, "Check that each pose gets marked, and that marks are compared by value.\n",
            "请检查是否标记了每个状态，以及标记是否按值比较。\n");
    } else if (seen->kind != ILLEGAL_STEP) {
        word_use_of_poses(text, seen);
    }
    if (seen->is_by_head && seen->kind != WRONG_COUNT && seen->kind != RUNS_DRY &&
        seen->kind != OTHER_USE)
        say(text, "Here a pose is named by its tail. The code names it by its head.\n",
            "这里用蛇尾的位置表示状态，而代码里用的是蛇头。\n");
}
