/* A picture of what the solution did on a maze. */
#include "present/wording.h"

void add_pose(struct text *text, struct loose_pose pose) {
    snakemaze_pose way = {.vertical = pose.vertical};
    SAY(text, "(%d, %d) %s", "(%d, %d)（%s）", pose.row, pose.col,
        pick(text, orientation_name(way), chinese_orientation_name(way)));
}

static struct loose_pose loose(snakemaze_pose pose) {
    return (struct loose_pose){(int8_t)pose.row, (int8_t)pose.col, pose.vertical};
}

/* Such as "from (0, 2) horizontal, rotates clockwise". */
static void add_move(struct text *text, const struct example *example) {
    if (!example->route) return;
    char move = example->route[example->move];
    SAY(text, "Move %zu, from ", "第 %zu 步从 ", example->move + 1);
    add_pose(text, loose(example->pose));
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
        say(text, "Such a mistake would let this route through. ",
            "这样的错误会让图中的路线走通。");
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
        add_pose(text, example->landing);
        say(text, ".", "。");
        break;
    case WRONG_FINISH:
        say(text, "It ends at ", "它停在 ");
        add_pose(text, loose(example->pose));
        say(text, ", and the goal is ", "，而终点是 ");
        add_pose(text, loose(snakemaze_goal(example->run->maze)));
        say(text, ".", "。");
        break;
    case LONGER_ROUTE:
        SAY(text, "Such a search could find this route first. It is legal, but %d moves too long.",
            "这样的搜索可能先找到图中的路线。它合法，但多走了 %d 步。",
            (int)example->move - example->run->expected);
        break;
    case MISSED_MOVE:
        add_move(text, example);
        say(text, ". That is legal, and such a mistake would rule it out.",
            "，这一步合法，而这样的错误会漏掉它。");
        break;
    case NO_HIGHLIGHT:
    case SEEN_POSE:
    case SEEN_AT_WALL:
    case SEEN_BEFORE_MOVE:
    case THE_RIGHT_ROUTE: break;
    case IGNORED_WALL:
        SAY(text, "Its answer would be right if the wall at (%zu, %zu) were not there.",
            "假如 (%zu, %zu) 没有障碍，它的答案就是对的。", wall.row, wall.col);
    }
}

struct scene example_scene(const struct example *example, bool in_chinese) {
    const snakemaze_maze *maze = example->run->maze;
    if (example->highlight == THE_RIGHT_ROUTE) {
        struct scene scene = solved_scene(maze, in_chinese ? IN_CHINESE : 0);
        if (!scene.is_stuck) say(&scene.caption, " on this shortest route", "，即图中的最短路线");
        say(&scene.caption, ".", "。");
        return scene;
    }
    bool has_wall = example->highlight == THROUGH_WALL || example->highlight == IGNORED_WALL ||
                    example->highlight == SEEN_AT_WALL;
    struct scene scene = {maze,          copy_of(example->route ? example->route : ""),
                          example->pose, {example->wall},
                          has_wall,      .caption.is_chinese = in_chinese};
    if (example->highlight != NO_HIGHLIGHT && example->highlight < SEEN_POSE)
        add_caption(&scene.caption, example);
    if (example->highlight == SEEN_BEFORE_MOVE)
        say(&scene.caption, "The snake is drawn before the move that is left out.",
            "图中的蛇处于漏掉的那一步之前。");
    return scene;
}
