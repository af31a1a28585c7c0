#include "report/explanation.h"
#include "draw/terminal.h"
#include "present/blocks.h"
#include "present/wording.h"
#include "report/saved_maze.h"
#include "report/wrap.h"
#include "support/messages.h"
#include "support/width.h"

#include <stdio.h>

/* The page has a board to fill. Here a picture must have something to point out, and room. */
static bool is_drawn(const struct example *example) {
    const snakemaze_maze *maze = example->run->maze;
    if (side_of(maze) > MAX_SMALL_SIDE) return false;
    if (example->highlight == THE_RIGHT_ROUTE) return wall_count(maze) > 0;
    return example->highlight != NO_HIGHLIGHT;
}

static void print_picture(const struct example *example, const struct screen *screen) {
    struct legend legend = {.is_chinese = screen->wants_chinese};
    struct scene scene = example_scene(example, legend.is_chinese);
    print_scene(&scene, screen, &legend);
    if (scene.caption.size > 0) add_text(&scene.caption, "\n");
    print_wrapped(string_of(&scene.caption), "", screen);
    print_legend(&legend, screen);
    release_scene(&scene);
}

static void print_block(const struct block *block, const struct screen *screen) {
    const char *text = string_of(&block->text);
    if (block->starts_paragraph) fputc('\n', screen->out);
    if (block->kind == CODE || block->kind == DIFF)
        write_printable(screen->out, text);
    else
        print_wrapped(text, block->kind == DETAIL ? "  " : "", screen);
    if (block->kind == PICTURE) print_picture(&block->finding->example, screen);
}

void print_blocks(const struct blocks *blocks, const struct screen *screen) {
    bool has_picture = false;
    for (size_t i = 0; i < blocks->count; i++) {
        const struct block *block = &blocks->at[i];
        if (block->kind == PICTURE) {
            if (has_picture || !is_drawn(&block->finding->example)) continue;
            has_picture = true;
        }
        print_block(block, screen);
    }
}

struct explanation begin_explanation(const struct report *report, const char *command) {
    struct screen screen = inspect_screen();
    struct explanation explanation = {.screen = screen,
                                      .audience = {.reads_chinese = screen.wants_chinese,
                                                   .most_printed_lines = MOST_PRINTED_LINES,
                                                   .offers_no_sandbox = true,
                                                   .width_of = display_width,
                                                   .command = command}};
    if (!are_failing_mazes_large(report)) return explanation;
    SCOPED struct text mazes = {0};
    add_failing_mazes(&mazes, report);
    bool is_saved = save_mazes(&explanation.maze_file, mazes.data, side_of(report->failure->maze));
    if (is_saved) explanation.audience.maze_file = explanation.maze_file.data;
    return explanation;
}

void print_part(const struct explanation *explanation, report_part *part,
                const struct judgement *judgement) {
    struct blocks blocks = part(judgement, &explanation->audience);
    print_blocks(&blocks, &explanation->screen);
    release_blocks(&blocks);
    fflush(explanation->screen.out);
}

void end_explanation(struct explanation *explanation) {
    release_text(&explanation->maze_file);
}
