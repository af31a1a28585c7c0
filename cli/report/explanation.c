#include "report/explanation.h"
#include "draw/terminal.h"
#include "present/blocks.h"
#include "present/wording.h"
#include "report/wrap.h"

#include <stdio.h>

/* The page has a board to fill. Here a picture must have something to point out, and room. */
static bool is_drawn(const struct example *example) {
    const snakemaze_maze *maze = example->run->maze;
    enum highlight highlight = example->highlight;
    return side_of(maze) <= MAX_SMALL_SIDE && highlight != NO_HIGHLIGHT &&
           (highlight != THE_RIGHT_ROUTE || wall_count(maze) > 0);
}

static void print_picture(const struct example *example, const struct screen *screen) {
    struct legend legend = {.is_chinese = screen->wants_chinese};
    struct scene scene = example_scene(example, legend.is_chinese);
    print_scene(&scene, screen, &legend);
    if (scene.caption.size > 0) add_text(&scene.caption, "\n");
    print_wrapped(&scene.caption, "");
    print_legend(&legend, screen);
    release_scene(&scene);
}

void print_blocks(const struct blocks *blocks, const struct screen *screen) {
    bool has_picture = false;
    for (size_t i = 0; i < blocks->count; i++) {
        struct block *block = &blocks->at[i];
        if (block->kind == PICTURE && (has_picture || !is_drawn(&block->finding->example)))
            continue;
        has_picture |= block->kind == PICTURE;
        if (block->starts_paragraph) putchar('\n');
        if (block->kind == CODE || block->kind == DIFF)
            print_verbatim(&block->text);
        else
            print_wrapped(&block->text, block->kind == DETAIL ? "  " : "");
        if (block->kind == PICTURE) print_picture(&block->finding->example, screen);
    }
}

struct explanation begin_explanation(const struct report *report, const char *command) {
    struct explanation explanation = {inspect_screen()};
    explanation.audience = (struct audience){explanation.screen.wants_chinese,
                                             .most_printed_lines = 6, .command = command};
    struct text mazes = {0};
    if (add_failing_mazes(&mazes, report) &&
        save_mazes(&explanation.maze_file, mazes.data, side_of(report->failure->maze)))
        explanation.audience.maze_file = explanation.maze_file.data;
    release_text(&mazes);
    return explanation;
}

void print_part(const struct explanation *explanation, report_part *part,
                const struct judgement *judgement) {
    struct blocks blocks = part(judgement, &explanation->audience);
    print_blocks(&blocks, &explanation->screen);
    release_blocks(&blocks);
    fflush(stdout);
}
