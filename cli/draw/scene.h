/* What a picture shows, whatever it is drawn with. */
#ifndef CLI_DRAW_SCENE_H
#define CLI_DRAW_SCENE_H

#include <snakemaze.h>

struct scene {
    const snakemaze_maze *maze;
    char *route; /* legal moves from the start; they need not arrive */
    snakemaze_pose snake;
    snakemaze_cell obstacles[2]; /* walls that stop the snake */
    size_t obstacle_count;
    snakemaze_distances *distances; /* may be null */
    bool is_stuck;                  /* the maze has no route, and `distances` shows why */
    char caption[160];              /* may be empty */
};

/* A shortest route, or else one to where the snake gets nearest the goal. The scene must be
 * released even after a failure. */
snakemaze_status solve_scene(struct scene *scene, const snakemaze_maze *maze, bool with_distances);
void release_scene(struct scene *scene);

#endif
