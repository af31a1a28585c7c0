#include "command.h"
#include "draw/svg.h"
#include "draw/terminal.h"
#include "source.h"
#include "support/messages.h"
#include "support/progress.h"

enum { STEPS, DISTANCES, PLAY, SVG, PUZZLE };

static enum svg_style style_of(const char *const *wants) {
    return wants[PUZZLE]      ? SVG_PUZZLE
           : wants[DISTANCES] ? SVG_DISTANCES
           : wants[PLAY]      ? SVG_ANIMATED
                              : SVG_STILL;
}

static void draw_in_text(const char *const *wants, const struct scene *scene) {
    bool plays = wants[PLAY] && inspect_screen().has_cursor;
    if (wants[PLAY] && !plays)
        print_error("--play needs a terminal, so here are the steps instead");
    if (plays) play_on_terminal(scene);
    draw_on_terminal(scene);
    if (wants[STEPS] || (wants[PLAY] && !plays)) list_steps(scene);
    if (wants[DISTANCES]) list_distances(scene);
}

/* Frees the maze. */
static void show(const char *const *wants, snakemaze_maze *maze) {
    struct scene scene = wants[PUZZLE] ? puzzle_scene(maze)
                                       : solved_scene(maze, wants[DISTANCES] ? WITH_DISTANCES : 0);
    progress_end();
    if (wants[SVG]) draw_as_svg(&scene, style_of(wants));
    if (!wants[SVG]) draw_in_text(wants, &scene);
    release_scene(&scene);
    snakemaze_maze_free(maze);
}

static int show_each(const struct arguments *arguments, const char *operand) {
    struct source source;
    if (!open_source(&source, operand, 0)) return EXIT_ERROR;
    snakemaze_status status = SNAKEMAZE_OK;
    for (size_t shown = 0; status == SNAKEMAZE_OK && !ferror(stdout); shown++) {
        snakemaze_maze *maze = NULL;
        status = snakemaze_reader_next(source.reader, &maze);
        if (status != SNAKEMAZE_OK) break;
        if (shown > 0) putchar('\n');
        show_solving(&source);
        show(arguments->values, maze);
    }
    return close_source(&source, status);
}

static int run(const struct arguments *arguments) {
    const char *const *wants = arguments->values;
    if (arguments->operand_count > 1) return usage_error(arguments, "give one file at most");
    const char *operand = arguments->operand_count ? arguments->operands[0] : "-";
    if (wants[PUZZLE] && (wants[STEPS] || wants[DISTANCES] || wants[PLAY]))
        return usage_error(arguments, "--puzzle hides the answer, and the other options show it");
    if (!wants[SVG]) return show_each(arguments, operand);
    if (wants[STEPS]) return usage_error(arguments, "--steps is text, so it cannot go in --svg");
    if (wants[DISTANCES] && wants[PLAY])
        return usage_error(arguments, "an SVG takes --distances or --play, not both");
    snakemaze_maze *maze = read_single_maze(operand);
    if (!maze) return EXIT_ERROR;
    if (wants[DISTANCES] && (snakemaze_maze_rows(maze) > MOST_NUMBERED_SIDE ||
                             snakemaze_maze_cols(maze) > MOST_NUMBERED_SIDE)) {
        snakemaze_maze_free(maze);
        return print_error("an SVG has room for distances only up to %d cells a side",
                           MOST_NUMBERED_SIDE);
    }
    show(wants, maze);
    return EXIT_DONE;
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
