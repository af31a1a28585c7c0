/* What a picture shows, whatever it is drawn with. */
#ifndef PRESENT_SCENE_H
#define PRESENT_SCENE_H

#include "base/text.h"

#include <snakemaze.h>

struct scene {
    const snakemaze_maze *maze;
    char *route; /* moves from the start; they need not arrive, nor be legal */
    snakemaze_pose snake;
    snakemaze_cell obstacles[2]; /* walls that stop the snake */
    size_t obstacle_count;
    snakemaze_distances *distances; /* may be null */
    bool is_stuck;                  /* the maze has no route, and `distances` shows why */
    struct text caption;            /* may be empty */
};

enum { WITH_DISTANCES = 1, IN_CHINESE = 2 };

/* A shortest route, or else one to where the snake gets nearest the goal. */
struct scene solved_scene(const snakemaze_maze *maze, unsigned flags);
/* The maze alone, as a question. */
struct scene puzzle_scene(const snakemaze_maze *maze);
void release_scene(struct scene *scene);

/* A phrase, for a scene that is stuck. */
void word_why_stuck(struct text *text, const struct scene *scene);

/* Such as "11 moves = 9 slides + 2 rotations", for a solved scene that is not stuck. */
void word_move_count(struct text *text, const struct scene *scene);

#endif
