/* Solves a maze of ints, then reads one from text and prints a route. */
#include <inttypes.h>
#include <snakemaze.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    int top[] = {0, 0, 0}, middle[] = {0, 0, 0}, bottom[] = {1, 0, 0};
    int *rows[] = {top, middle, bottom};
    int64_t moves = 0;
    snakemaze_status status = snakemaze_solve_rows(rows, 3, 3, &moves);
    if (status == SNAKEMAZE_OK) printf("%" PRId64 " moves\n", moves);

    const char *text = "[[0,0,0,0],[0,0,1,0],[1,0,0,0],[0,0,0,0]]";
    snakemaze_reader *reader = NULL;
    snakemaze_maze *maze = NULL;
    char *route = NULL;
    if (status == SNAKEMAZE_OK)
        status = snakemaze_reader_from_memory(text, strlen(text), 0, &reader);
    if (status == SNAKEMAZE_OK) status = snakemaze_reader_next(reader, &maze);
    if (status == SNAKEMAZE_OK) status = snakemaze_solve_route(maze, &route);
    if (status == SNAKEMAZE_OK)
        puts(route ? route : "no route");
    else
        fprintf(stderr, "%s\n", snakemaze_status_text(status));
    snakemaze_route_free(route);
    snakemaze_maze_free(maze);
    snakemaze_reader_free(reader);
    return status != SNAKEMAZE_OK;
}
