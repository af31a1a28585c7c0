/* The page around a board, in pixels: its size, caption and legend. No text of the user's is ever
 * written, so nothing needs escaping. */
#include "draw/svg.h"
#include "base/memory.h"
#include "draw/svg_board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PATCHES = 200 };
enum { MARGIN = 32, LINE_HEIGHT = 28, SMALL_FONT = 13, LARGE_FONT = 17 };

/* Each picture shows the first so many: a puzzle, then an answer, then a snake that is stuck. */
enum { PUZZLE_KEYS = 3, ANSWER_KEYS = 6, STUCK_KEYS = 8 };

static const struct key {
    const char *shape, *meaning;
    bool is_wide;
} KEYS[STUCK_KEYS] = {
    {"snake", "snake, with its head", true},
    {"start", "start", true},
    {"goal", "goal", true},
    {"route", "tail's path", true},
    {"C", "clockwise", false},
    {"A", "counterclockwise", false},
    {"reached", "reachable", false},
    {"obstacle", "wall in the way", false},
};

struct page {
    size_t width, height;
    size_t left, top, bottom; /* of the board, or of the pair of boards */
    size_t second_left;       /* of the second of a pair */
};

static size_t count_keys(const struct scene *scene, enum svg_style style) {
    if (scene->is_stuck) return STUCK_KEYS;
    return style == SVG_PUZZLE ? PUZZLE_KEYS : ANSWER_KEYS;
}

static void draw_key(const struct key *key, size_t x, size_t y) {
    enum { TEXT_LEFT = 44, BASELINE = 5 };
    size_t shape_left = key->is_wide ? 9 : 18;
    int shape_pixels = key->is_wide ? 18 : 24;
    printf("<use href='#%s' transform='translate(%zu %zu) scale(%d)'/>", key->shape, x + shape_left,
           y, shape_pixels);
    printf("<text x='%zu' y='%zu' font-size='%d'>%s</text>\n", x + TEXT_LEFT, y + BASELINE,
           SMALL_FONT, key->meaning);
}

static void draw_legend(size_t key_count, size_t top) {
    static const size_t lefts[] = {0, 195, 315};
    for (size_t i = 0; i < key_count; i++) {
        size_t row = i / COUNT_OF(lefts), col = i % COUNT_OF(lefts);
        draw_key(&KEYS[i], MARGIN + lefts[col], top + row * LINE_HEIGHT);
    }
}

static void draw_note(size_t y, const char *note) {
    printf("<text x='%d' y='%zu' font-size='%d'>%s</text>\n", MARGIN, y, SMALL_FONT, note);
}

static void draw_heading(size_t x, const char *heading) {
    printf("<text x='%zu' y='%d' font-size='15' font-weight='600'>%s</text>\n", x, MARGIN - 6,
           heading);
}

/* Each orientation has a board of its own, side by side. */
static void draw_distance_boards(const struct canvas *canvas, const struct page *page) {
    enum { NOTE_HEIGHT = 20 };
    draw_heading(page->left, "Horizontal");
    draw_distance_board(canvas, page->left, page->top, false);
    draw_heading(page->second_left, "Vertical");
    draw_distance_board(canvas, page->second_left, page->top, true);
    size_t y = page->bottom + 2 * (size_t)LINE_HEIGHT;
    draw_note(y, "Each number is the fewest moves to lie that way, with the tail on that cell.");
    SCOPED struct text note = text_of("An empty cell cannot be reached that way.");
    if (!canvas->scene->is_stuck) add_text(&note, " Blue cells are a shortest route.");
    draw_note(y + NOTE_HEIGHT, note.data);
}

/* The lines below the board, for the caption, the legend, any notes and a margin. */
static size_t count_lines(const struct canvas *canvas, enum svg_style style) {
    size_t lines = 4;
    if (style == SVG_PUZZLE)
        lines = 3;
    else if (canvas->scene->is_stuck && style != SVG_DISTANCES)
        lines = 5;
    return is_scaled(canvas->plot) ? lines + 1 : lines;
}

static struct page lay_out(const struct canvas *canvas, enum svg_style style) {
    enum { NARROWEST = 470, PAIR_GAP = MARGIN + 12, HEADING_HEIGHT = 20 };
    bool is_pair = style == SVG_DISTANCES;
    size_t board = canvas->plot->cols * canvas->pixels;
    size_t across = is_pair ? board + PAIR_GAP + board : board;
    struct page page = {.width = (across > NARROWEST ? across : NARROWEST) + 2 * (size_t)MARGIN,
                        .top = is_pair ? MARGIN + HEADING_HEIGHT : MARGIN};
    page.left = (page.width - across) / 2;
    page.second_left = page.left + board + PAIR_GAP;
    page.bottom = page.top + canvas->plot->rows * canvas->pixels;
    page.height = page.bottom + count_lines(canvas, style) * LINE_HEIGHT;
    return page;
}

static void draw_page(const struct canvas *canvas, enum svg_style style) {
    enum { LAST_NOTE_MARGIN = 20 };
    const struct scene *scene = canvas->scene;
    const struct plot *plot = canvas->plot;
    struct page page = lay_out(canvas, style);
    size_t caption_y = page.bottom + LINE_HEIGHT + 2;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%zu' height='%zu' viewBox='0 0 %zu %zu' "
           "role='img'>\n<title>%s</title>\n%s<rect width='100%%' height='100%%' fill='#fff'/>\n",
           page.width, page.height, page.width, page.height, scene->caption.data, SVG_DEFINITIONS);
    if (style == SVG_DISTANCES) {
        draw_distance_boards(canvas, &page);
    } else {
        draw_board(canvas, page.left, page.top, style);
        draw_legend(count_keys(scene, style), caption_y + LINE_HEIGHT);
    }
    printf("<text x='%d' y='%zu' font-size='%d' font-weight='600'>%s</text>\n", MARGIN, caption_y,
           scene->is_stuck ? SMALL_FONT : LARGE_FONT, scene->caption.data);
    if (is_scaled(plot)) {
        SCOPED struct text note =
            text_of("Scaled down: each square is %zu x %zu cells, darker for more walls.",
                    plot->row_scale, plot->col_scale);
        draw_note(page.height - LAST_NOTE_MARGIN, note.data);
    }
    puts("</svg>");
}

/* To be freed. */
static struct plot *plot_scene(const struct scene *scene) {
    struct plot *plot = plot_maze(scene, MOST_PATCHES, MOST_PATCHES, 1);
    plot_route(plot, scene, strlen(scene->route), scene->snake);
    return plot;
}

static double zoom_for(size_t pixels, size_t smallest_shape) {
    return pixels < smallest_shape ? (double)smallest_shape / (double)pixels : 1;
}

void draw_as_svg(const struct scene *scene, enum svg_style style) {
    enum { LARGEST_PATCH = 56, LARGEST_SIDE = 1000, SMALLEST_SHAPE = 24 };
    struct plot *plot = plot_scene(scene);
    size_t pixels = LARGEST_SIDE / (plot->rows > plot->cols ? plot->rows : plot->cols);
    if (pixels > LARGEST_PATCH) pixels = LARGEST_PATCH;
    if (pixels < SMALLEST_SHAPE && style == SVG_DISTANCES) pixels = SMALLEST_SHAPE;
    struct canvas canvas = {.out = stdout,
                            .scene = scene,
                            .plot = plot,
                            .pixels = pixels,
                            .zoom = zoom_for(pixels, SMALLEST_SHAPE)};
    draw_page(&canvas, style);
    free(plot);
}

void draw_svg_shapes(FILE *out) {
    fprintf(out, "<svg width='0' height='0' aria-hidden='true'>%s</svg>\n", SVG_DEFINITIONS);
}

void draw_svg_board(FILE *out, const struct scene *scene) {
    enum { BOARD = 240, NUMBERS = 24, BORDER = 2, SMALLEST_SHAPE = 10 };
    struct plot *plot = plot_scene(scene);
    size_t pixels = BOARD / plot->cols;
    struct canvas canvas = {.out = out,
                            .scene = scene,
                            .plot = plot,
                            .pixels = pixels,
                            .zoom = zoom_for(pixels, SMALLEST_SHAPE)};
    size_t side = NUMBERS + pixels * plot->cols + BORDER;
    fprintf(out, "<svg viewBox='0 0 %zu %zu' aria-hidden='true'>\n", side, side);
    draw_board(&canvas, NUMBERS, NUMBERS, SVG_STILL);
    fputs("</svg>\n", out);
    free(plot);
}
