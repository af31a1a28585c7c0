/* `snakemaze show`: a maze and its route, as characters or as SVG. */
#include "command.h"
#include "draw/svg.h"
#include "draw/terminal.h"
#include "source.h"
#include "support/messages.h"
#include "support/progress.h"

enum { STEPS, DISTANCES, PLAY, SVG, PUZZLE };

static enum svg_style style_of(const char *const *wants) {
    if (wants[PUZZLE]) return SVG_PUZZLE;
    if (wants[DISTANCES]) return SVG_DISTANCES;
    return wants[PLAY] ? SVG_ANIMATED : SVG_STILL;
}

static void draw_in_text(const char *const *wants, const struct scene *scene) {
    bool plays = wants[PLAY] && inspect_screen().has_cursor;
    bool cannot_play = wants[PLAY] && !plays;
    if (cannot_play) print_error("--play needs a terminal, so here are the steps instead");
    if (plays) play_on_terminal(scene);
    draw_on_terminal(scene);
    if (wants[STEPS] || cannot_play) list_steps(scene);
    if (wants[DISTANCES]) list_distances(scene);
}

static void show(const char *const *wants, const snakemaze_maze *maze) {
    unsigned flags = wants[DISTANCES] ? WITH_DISTANCES : 0;
    struct scene scene = wants[PUZZLE] ? puzzle_scene(maze) : solved_scene(maze, flags);
    progress_end();
    if (wants[SVG])
        draw_as_svg(&scene, style_of(wants));
    else
        draw_in_text(wants, &scene);
    release_scene(&scene);
}

static int show_each(const char *const *wants, const char *operand) {
    struct source source;
    if (!open_source(&source, operand, 0)) return EXIT_ERROR;
    snakemaze_status status = SNAKEMAZE_OK;
    for (size_t shown = 0; !ferror(stdout); shown++) {
        snakemaze_maze *maze = NULL;
        status = snakemaze_reader_next(source.reader, &maze);
        if (status != SNAKEMAZE_OK) break;
        if (shown > 0) putchar('\n');
        show_solving(&source);
        show(wants, maze);
        snakemaze_maze_free(maze);
    }
    return close_source(&source, status);
}

static bool has_room_for_distances(const snakemaze_maze *maze) {
    return snakemaze_maze_rows(maze) <= MOST_NUMBERED_SIDE &&
           snakemaze_maze_cols(maze) <= MOST_NUMBERED_SIDE;
}

static int show_as_svg(const char *const *wants, const char *operand) {
    snakemaze_maze *maze = read_single_maze(operand);
    if (!maze) return EXIT_ERROR;
    int status = EXIT_DONE;
    if (wants[DISTANCES] && !has_room_for_distances(maze))
        status = print_error("an SVG has room for distances only up to %d cells a side",
                             MOST_NUMBERED_SIDE);
    else
        show(wants, maze);
    snakemaze_maze_free(maze);
    return status;
}

static int run(const struct arguments *arguments) {
    const char *const *wants = arguments->values;
    if (arguments->operand_count > 1) return usage_error(arguments, "give one file at most");
    const char *operand = arguments->operand_count ? arguments->operands[0] : "-";
    bool shows_answer = wants[STEPS] || wants[DISTANCES] || wants[PLAY];
    if (wants[PUZZLE] && shows_answer)
        return usage_error(arguments, "--puzzle hides the answer, and the other options show it");
    if (!wants[SVG]) return show_each(wants, operand);
    if (wants[STEPS]) return usage_error(arguments, "--steps is text, so it cannot go in --svg");
    if (wants[DISTANCES] && wants[PLAY])
        return usage_error(arguments, "an SVG takes --distances or --play, not both");
    return show_as_svg(wants, operand);
}

const struct command show_command = {
    .name = "show",
    .operands = " [FILE]",
    .summary = "Draw a maze and a shortest route",
    .options = {[STEPS] = {"steps", NULL, "also list each move with its pose"},
                [DISTANCES] = {"distances", NULL, "also give the fewest moves to every pose"},
                [PLAY] = {"play", NULL, "animate the route"},
                [SVG] = {"svg", NULL, "write an SVG picture to standard output"},
                [PUZZLE] = {"puzzle", NULL, "draw the maze without its answer"}},
    .details = "Where there is no route, it draws what the snake reaches and where it is stuck.\n"
               "A large maze is scaled down. NO_COLOR turns colour off.\n\n"
               "Examples:\n"
               "  snakemaze show --steps '[[0,0,0],[0,0,0],[1,0,0]]'\n"
               "  snakemaze show --svg --play maze.json > maze.svg\n",
    .run = run,
};
