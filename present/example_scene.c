/* A picture of what the solution did on a maze. */
#include "diagnose/watch/poses.h"
#include "present/phrases.h"
#include "present/wording.h"

static struct loose_pose loose(snakemaze_pose pose) {
    return pose_at((int)pose.row, (int)pose.col, pose.vertical);
}

static const char *move_as_predicate(const struct text *text, char move) {
    switch (move) {
    case SNAKEMAZE_RIGHT: return pick(text, "slides right", "向右平移");
    case SNAKEMAZE_DOWN: return pick(text, "slides down", "向下平移");
    case SNAKEMAZE_CLOCKWISE: return pick(text, "rotates clockwise", "顺时针旋转");
    case SNAKEMAZE_COUNTERCLOCKWISE: return pick(text, "rotates counterclockwise", "逆时针旋转");
    case MOVE_UP: return pick(text, "slides up", "向上平移");
    default: return pick(text, "slides left", "向左平移");
    }
}

/* Such as "Move 3, from (0, 2) horizontal, rotates clockwise". */
static struct text move_phrase(const struct text *text, const struct example *example) {
    SCOPED struct text from = pose_phrase(text, loose(example->pose));
    return PHRASE(text, "Move %zu, from %s, %s", "第 %zu 步从 %s%s", example->move + 1, from.data,
                  move_as_predicate(text, example->route[example->move]));
}

static void word_wrong_move(struct text *text, const struct example *example) {
    SCOPED struct text move = move_phrase(text, example);
    SCOPED struct text landing = pose_phrase(text, example->landing);
    if (example->highlight == THROUGH_WALL)
        SAY(text, "%s through the wall at (%zu, %zu).", "%s，穿过了 (%zu, %zu) 的障碍。", move.data,
            example->wall.row, example->wall.col);
    else if (example->highlight == BACKWARDS)
        SAY(text, "%s, which the snake may never do.", "%s，这是不允许的。", move.data);
    else
        SAY(text, "%s, but puts the snake at %s.", "%s，却把蛇放到了 %s。", move.data,
            landing.data);
}

static void word_wrong_finish(struct text *text, const struct example *example) {
    SCOPED struct text end = pose_phrase(text, loose(example->pose));
    SCOPED struct text goal = pose_phrase(text, goal_of(example->run->maze));
    SAY(text, "It ends at %s, and the goal is %s.", "它停在 %s，而终点是 %s。", end.data,
        goal.data);
}

static void word_wrong_route(struct text *text, const struct example *example) {
    say(text, "Such a mistake would let this route through. ", "这样的错误会让图中的路线走通。");
    if (example->highlight == WRONG_FINISH)
        word_wrong_finish(text, example);
    else
        word_wrong_move(text, example);
}

static void word_missed_move(struct text *text, const struct example *example) {
    SCOPED struct text move = move_phrase(text, example);
    say(text, "This is a shortest route. ", "图中是一条最短路线。");
    SAY(text, "%s. That is legal, and such a mistake would rule it out.",
        "%s，这一步合法，而这样的错误会漏掉它。", move.data);
}

static void word_caption(struct text *text, const struct example *example) {
    switch (example->highlight) {
    case THROUGH_WALL:
    case BACKWARDS:
    case WRONG_LANDING:
    case WRONG_FINISH: word_wrong_route(text, example); break;
    case LONGER_ROUTE:
        SAY(text, "Such a search could find this route first. It is legal, but %d moves too long.",
            "这样的搜索可能先找到图中的路线。它合法，但多走了 %d 步。",
            (int)example->move - example->run->expected);
        break;
    case MISSED_MOVE: word_missed_move(text, example); break;
    case IGNORED_WALL:
        SAY(text, "Its answer would be right if the wall at (%zu, %zu) were not there.",
            "假如 (%zu, %zu) 没有障碍，它的答案就是对的。", example->wall.row, example->wall.col);
        break;
    case SEEN_BEFORE_MOVE:
        say(text, "The snake is drawn before the move that is left out.",
            "图中的蛇处于漏掉的那一步之前。");
        break;
    case NO_HIGHLIGHT:
    case THE_RIGHT_ROUTE:
    case SEEN_POSE:
    case SEEN_AT_WALL: break;
    }
}

static void word_right_route(struct text *text, const struct scene *scene) {
    SCOPED struct text phrase = {.is_chinese = text->is_chinese};
    if (scene->is_stuck) {
        word_why_stuck(&phrase, scene);
        SAY(text, "No route (-1): %s.", "无解（-1）：%s。", phrase.data);
    } else {
        word_move_count(&phrase, scene);
        SAY(text, "%s on this shortest route.", "%s，即图中的最短路线。", phrase.data);
    }
}

/* The solved scene, with a sentence in place of its own caption. */
static struct scene right_route_scene(const snakemaze_maze *maze, bool in_chinese) {
    struct scene scene = solved_scene(maze, in_chinese ? IN_CHINESE : 0);
    clear_text(&scene.caption);
    word_right_route(&scene.caption, &scene);
    return scene;
}

struct scene example_scene(const struct example *example, bool in_chinese) {
    const snakemaze_maze *maze = example->run->maze;
    if (example->highlight == THE_RIGHT_ROUTE) return right_route_scene(maze, in_chinese);
    struct text caption = {.is_chinese = in_chinese};
    word_caption(&caption, example);
    return (struct scene){
        .maze = maze,
        .route = copy_of(example->route ? example->route : ""),
        .snake = example->pose,
        .obstacles = {example->wall},
        .obstacle_count = shows_wall(example) ? 1 : 0,
        .caption = caption,
    };
}
