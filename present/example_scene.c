/* A picture of what the solution did on a maze. */
#include "present/moves.h"
#include "present/wording.h"

#include <stdlib.h>

static void add_pose(struct text *text, long row, long col, bool vertical) {
    snakemaze_pose pose = {.vertical = vertical};
    SAY(text, "(%ld, %ld) %s", "(%ld, %ld)（%s）", row, col,
        pick(text, orientation_name(pose), chinese_orientation_name(pose)));
}

/* Such as "from (0, 2) horizontal, rotates clockwise". */
static void add_move(struct text *text, const struct example *example) {
    if (!example->route) return;
    char move = example->route[example->move];
    SAY(text, "Move %zu, from ", "第 %zu 步从 ", example->move + 1);
    add_pose(text, (long)example->pose.row, (long)example->pose.col, example->pose.vertical);
    if (text->is_chinese)
        add_text(text, "%s", chinese_move_name(move));
    else
        add_text(text, ", %s %s", is_rotation(move) ? "rotates" : "slides", move_name(move));
}

static void add_caption(struct text *text, const struct example *example) {
    snakemaze_cell wall = example->wall;
    if (example->highlight == MISSED_MOVE)
        say(text, "This is a shortest route. ", "图中是一条最短路线。");
    else if (example->highlight != IGNORED_WALL && example->highlight != LONGER_ROUTE)
        say(text, "The mistake lets a route through. ", "这个错误让一条路线走通了。");
    switch (example->highlight) {
    case THROUGH_WALL:
        add_move(text, example);
        SAY(text, " through the wall at (%zu, %zu).", "，穿过了 (%zu, %zu) 的障碍。", wall.row,
            wall.col);
        break;
    case BACKWARDS:
        add_move(text, example);
        say(text, ", which the snake may never do.", "，这是不允许的。");
        break;
    case WRONG_LANDING:
        add_move(text, example);
        say(text, ", but puts the snake at ", "，却把蛇放到了 ");
        add_pose(text, example->landing.row, example->landing.col, example->landing.vertical);
        say(text, ".", "。");
        break;
    case WRONG_FINISH:
        say(text, "It ends at ", "它停在 ");
        add_pose(text, (long)example->pose.row, (long)example->pose.col, example->pose.vertical);
        say(text, ", and the goal is ", "，而终点是 ");
        add_pose(text, side_of(example->run->maze) - 1, side_of(example->run->maze) - 2, false);
        say(text, ".", "。");
        break;
    case LONGER_ROUTE:
        SAY(text, "Such a search finds this route first. It is legal, but %d moves too long.",
            "这样的搜索会先找到图中的路线。它合法，但多走了 %d 步。",
            (int)example->move - example->run->expected);
        break;
    case MISSED_MOVE:
        add_move(text, example);
        say(text, ". It is legal, and the solution misses it.", "，这一步合法，题解却漏掉了。");
        break;
    case NO_HIGHLIGHT:
    case THE_RIGHT_ROUTE: break;
    case IGNORED_WALL:
        SAY(text, "Its answer would be right if the wall at (%zu, %zu) were not there.",
            "假如 (%zu, %zu) 没有障碍，它的答案就是对的。", wall.row, wall.col);
    }
}

snakemaze_status example_scene(struct scene *scene, const struct example *example,
                               bool in_chinese) {
    const snakemaze_maze *maze = example->run->maze;
    if (example->highlight == THE_RIGHT_ROUTE) {
        snakemaze_status status = solve_scene(scene, maze, in_chinese ? IN_CHINESE : 0);
        if (scene->is_stuck)
            say(&scene->caption, ".", "。");
        else
            say(&scene->caption, " on this shortest route.", "，即图中的最短路线。");
        return status;
    }
    const char *route = example->route ? example->route : "";
    *scene = (struct scene){.maze = maze,
                            .route = malloc(strlen(route) + 1),
                            .snake = example->pose,
                            .obstacles = {example->wall},
                            .obstacle_count = example->highlight == THROUGH_WALL ||
                                              example->highlight == IGNORED_WALL,
                            .caption.is_chinese = in_chinese};
    if (scene->route) memcpy(scene->route, route, strlen(route) + 1);
    if (example->highlight != NO_HIGHLIGHT) add_caption(&scene->caption, example);
    return scene->route && !scene->caption.has_failed ? SNAKEMAZE_OK : SNAKEMAZE_NO_MEMORY;
}
