/* The maze is drawn in units of one patch, and the legend in pixels. No text of the user's is ever
 * written, so nothing needs escaping. */
#include "draw/svg.h"
#include "base/memory.h"
#include "draw/plot.h"
#include "present/moves.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PATCHES = 200, MARGIN = 32, NARROWEST = 470, LINE_HEIGHT = 28, LEGEND_COLUMNS = 3 };

/* Each shape has the centre of its tail's cell at the origin. */
static const char DEFINITIONS[] =
    "<style>text{font-family:system-ui,Helvetica,Arial,sans-serif;fill:#1f2937}"
    ".line{fill:none;stroke-linecap:round;stroke-linejoin:round}</style>\n<defs>\n"
    "<g id='snake'><path class='line' d='M0 0H1' stroke='#15803d' stroke-width='.5'/>"
    "<circle cx='1' r='.37' fill='#14532d'/><circle cx='1.1' cy='-.14' r='.085' fill='#fff'/>"
    "<circle cx='1.1' cy='.14' r='.085' fill='#fff'/></g>\n"
    "<rect id='start' x='-.45' y='-.45' width='1.9' height='.9' rx='.45' fill='#dcfce7' "
    "stroke='#15803d' stroke-width='.05'/>\n"
    "<g id='goal'><rect x='-.43' y='-.43' width='1.86' height='.86' rx='.43' fill='#fbbf24' "
    "fill-opacity='.25' "
    "stroke='#b45309' stroke-width='.06' stroke-dasharray='.16 .1'/><path fill='#b45309' "
    "d='M1-.3l.09.2.21.02-.16.14.05.22L1 .17l-.19.11.05-.22-.16-.14.21-.02z'/></g>\n"
    "<g id='C'><circle r='.36' fill='#fff' stroke='#be123c' stroke-width='.04'/>"
    "<path class='line' d='M.1.17A.2.2 0 1 1 .19-.05' stroke='#be123c' stroke-width='.07'/>"
    "<path d='M.06-.07l.25-.06L.23.1z' fill='#be123c'/></g>\n"
    "<use id='A' href='#C' transform='scale(-1 1)'/>\n"
    "<path id='obstacle' class='line' d='M-.25-.25l.5.5m0-.5l-.5.5' stroke='#fb7185' "
    "stroke-width='.14'/>\n"
    "<path id='route' class='line' d='M-.3 0H1.3' stroke='#2563eb' stroke-width='.14'/>\n"
    "<rect id='taken' x='-.5' y='-.5' width='1' height='1' fill='#bfdbfe'/>\n"
    "<g id='reached'><rect x='-.5' y='-.5' width='1' height='1' fill='#dbeafe'/>"
    "<circle r='.07' fill='#60a5fa'/></g>\n"
    "<pattern id='dots' x='-.5' y='-.5' width='1' height='1' patternUnits='userSpaceOnUse'>"
    "<use href='#reached' x='.5' y='.5'/></pattern>\n"
    "<pattern id='grid' x='-.5' y='-.5' width='1' height='1' patternUnits='userSpaceOnUse'>"
    "<path d='M0 0H1V1H0z' fill='none' stroke='#cbd5e1' stroke-width='.03'/></pattern>\n"
    "</defs>\n";

struct canvas {
    const struct scene *scene;
    const struct plot *plot;
    size_t pixels; /* to a patch */
    double zoom;   /* of the shapes, which must stay visible where patches are tiny */
};

struct point {
    size_t x, y;
};

static struct point point_of(const struct canvas *canvas, size_t row, size_t col) {
    return (struct point){col / canvas->plot->col_scale, row / canvas->plot->row_scale};
}

/* Fills the patches that have `shade`, or else one of `marks`, merging runs along each row. */
static void fill_patches(const struct plot *plot, unsigned shade, unsigned marks,
                         const char *paint) {
    printf("<path shape-rendering='crispEdges' fill='%s' d='M0 0", paint);
    for (size_t row = 0; row < plot->rows; row++) {
        const struct patch *patches = &plot->patches[row * plot->cols];
        for (size_t col = 0, run = 0; col <= plot->cols; col++) {
            if (col < plot->cols &&
                (marks ? patches[col].marks & marks : patches[col].shade == shade)) {
                run++;
            } else if (run > 0) {
                printf("M%.1f %.1fh%zuv1h-%zuz", (double)(col - run) - .5, (double)row - .5, run,
                       run);
                run = 0;
            }
        }
    }
    puts("'/>");
}

static void draw_ground(const struct canvas *canvas, bool with_marks) {
    static const char *const shades[] = {NULL, "#dde3ea", "#a8b4c4", "#6b7a90", "#334155"};
    const struct plot *plot = canvas->plot;
    bool scaled = is_scaled(plot);
    for (unsigned shade = scaled ? 1 : SOLID; shade <= SOLID; shade++)
        fill_patches(plot, shade, 0, shades[shade]);
    if (with_marks) fill_patches(plot, 0, MARK_REACHED, "url(#dots)");
    if (with_marks && !scaled && !canvas->scene->is_stuck)
        fill_patches(plot, 0, MARK_SWEPT | MARK_RIGHT | MARK_DOWN, "#dbeafe");
    printf("<rect x='-.5' y='-.5' width='%zu' height='%zu' fill='%s' stroke='#334155' "
           "stroke-width='%.3f'/>\n",
           plot->cols, plot->rows, canvas->pixels >= 12 ? "url(#grid)" : "none",
           2.0 / (double)canvas->pixels);
}

static void place(const char *shape, struct point at, double zoom, bool vertical) {
    printf("<use href='#%s' transform='translate(%zu %zu) scale(%.2f)%s'/>\n", shape, at.x, at.y,
           zoom, vertical ? " rotate(90)" : "");
}

static void draw_route(const struct canvas *canvas) {
    snakemaze_pose pose = {0};
    struct point last = {0, 0};
    printf("<path class='line' stroke='#2563eb' stroke-width='%.2f' d='M0 0", .14 * canvas->zoom);
    for (const char *move = canvas->scene->route; *move; move++) {
        pose = pose_after(pose, *move);
        struct point at = point_of(canvas, pose.row, pose.col);
        if (at.x != last.x) printf("H%zu", at.x);
        if (at.y != last.y) printf("V%zu", at.y);
        last = at;
    }
    puts("'/>");
}

static void draw_marks(const struct canvas *canvas) {
    const struct plot *plot = canvas->plot;
    double zoom = canvas->zoom;
    for (size_t i = 0; i < plot->rows * plot->cols; i++) {
        struct point at = {i % plot->cols, i / plot->cols};
        if (plot->patches[i].marks & MARK_CLOCKWISE) place("C", at, zoom, false);
        if (plot->patches[i].marks & MARK_COUNTERCLOCKWISE) place("A", at, zoom, false);
        if (plot->patches[i].marks & MARK_OBSTACLE) place("obstacle", at, zoom, false);
    }
}

/* One value for each frame, with a rest at both ends. */
static void animate(const struct canvas *canvas, bool angles) {
    enum { MOST_FRAMES = 1000, RESTING_FRAMES = 2 };
    const struct scene *scene = canvas->scene;
    size_t length = strlen(scene->route), stride = length / MOST_FRAMES + 1, frames = 0;
    snakemaze_pose pose = {0};
    printf(
        "<animateTransform attributeName='transform' type='%s' repeatCount='indefinite' values='",
        angles ? "rotate" : "translate");
    for (size_t done = 0; done <= length; done++) {
        if (done > 0) snakemaze_apply_move(scene->maze, &pose, scene->route[done - 1], NULL);
        size_t copies = done == 0 || done == length ? 1 + RESTING_FRAMES : done % stride == 0;
        for (struct point at = point_of(canvas, pose.row, pose.col); copies > 0; copies--) {
            if (frames++ > 0) putchar(';');
            if (angles)
                printf("%d", pose.vertical ? 90 : 0);
            else
                printf("%zu %zu", at.x, at.y);
        }
    }
    printf("' dur='%.1fs'/>\n", frames < 50 ? .4 * (double)frames : 20.0);
}

static void draw_snake(const struct canvas *canvas, bool animated) {
    snakemaze_pose snake = canvas->scene->snake;
    if (!animated) {
        place("snake", point_of(canvas, snake.row, snake.col), canvas->zoom, snake.vertical);
        return;
    }
    puts("<g>");
    animate(canvas, false);
    puts("<g>");
    animate(canvas, true);
    place("snake", (struct point){0, 0}, canvas->zoom, false);
    puts("</g></g>");
}

/* Where they would be too crowded to read, every second, fifth or tenth. */
static void draw_numbers(const struct canvas *canvas) {
    enum { FONT_PIXELS = 12, ROOM_PIXELS = 24 };
    const struct plot *plot = canvas->plot;
    double pixel = 1 / (double)canvas->pixels;
    size_t step = 1;
    while (step * canvas->pixels < ROOM_PIXELS) step = step == 2 ? 5 : 2 * step;
    /* In pixels, since browsers round a font that is a fraction of a unit. */
    printf("<g class='numbers' font-size='%d' transform='scale(%.5f)'>\n", FONT_PIXELS, pixel);
    long edge = -(long)canvas->pixels / 2 - 7;
    for (size_t col = 0; col < plot->cols; col += step)
        printf("<text x='%zu' y='%ld' text-anchor='middle'>%zu</text>", col * canvas->pixels, edge,
               col);
    for (size_t row = 0; row < plot->rows; row += step)
        printf("<text x='%ld' y='%zu' text-anchor='end'>%zu</text>", edge, row * canvas->pixels + 4,
               row);
    puts("\n</g>");
}

/* The fewest moves to each pose of one orientation, on the tail's cell. */
static void draw_distances(const struct canvas *canvas, bool vertical) {
    size_t pixels = canvas->pixels;
    printf("<g class='distances' font-size='%zu' font-weight='600' text-anchor='middle' "
           "transform='scale(%.5f)'>\n",
           pixels * 2 / 5, 1 / (double)pixels);
    for (size_t i = 0; i < canvas->plot->rows * canvas->plot->cols; i++) {
        snakemaze_pose pose = {i / canvas->plot->cols, i % canvas->plot->cols, vertical};
        int64_t distance = snakemaze_distances_at(canvas->scene->distances, pose);
        if (distance >= 0)
            printf("<text x='%zu' y='%zu'>%" PRId64 "</text>", pose.col * pixels,
                   pose.row * pixels + pixels / 7, distance);
    }
    puts("\n</g>");
}

/* Shades the poses of one orientation that the route takes, where it arrives. */
static void shade_route(const struct canvas *canvas, bool vertical) {
    snakemaze_pose pose = {0};
    for (const char *move = canvas->scene->route; !canvas->scene->is_stuck;
         pose = pose_after(pose, *move++)) {
        if (pose.vertical == vertical)
            printf("<use href='#taken' x='%zu' y='%zu'/>", pose.col, pose.row);
        if (!*move) break;
    }
}

static void draw_legend(const struct scene *scene, enum svg_style style, size_t top) {
    enum { PUZZLE = 1 << SVG_PUZZLE, ANSWER = 1 << SVG_STILL | 1 << SVG_ANIMATED, STUCK = 1 << 8 };
    static const struct {
        const char *shape, *meaning;
        bool is_wide;
        unsigned styles;
    } entries[] = {{"snake", "snake, with its head", true, PUZZLE | ANSWER},
                   {"start", "start", true, PUZZLE | ANSWER},
                   {"goal", "goal", true, PUZZLE | ANSWER},
                   {"route", "tail's path", true, ANSWER},
                   {"C", "clockwise", false, ANSWER},
                   {"A", "counterclockwise", false, ANSWER},
                   {"reached", "reachable", false, STUCK},
                   {"obstacle", "wall in the way", false, STUCK}};
    static const size_t lefts[LEGEND_COLUMNS] = {0, 195, 315};
    unsigned shown = 1U << style | (scene->is_stuck ? STUCK : 0);
    /* This stops at the first that is not shown, so the table runs from most to least shown. */
    for (size_t i = 0; i < COUNT_OF(entries) && entries[i].styles & shown; i++) {
        size_t x = MARGIN + lefts[i % LEGEND_COLUMNS], y = top + i / LEGEND_COLUMNS * LINE_HEIGHT;
        printf("<use href='#%s' transform='translate(%zu %zu) scale(%d)'/>"
               "<text x='%zu' y='%zu' font-size='13'>%s</text>\n",
               entries[i].shape, x + (entries[i].is_wide ? 9 : 18), y, entries[i].is_wide ? 18 : 24,
               x + 44, y + 5, entries[i].meaning);
    }
}

static void open_board(const struct canvas *canvas, size_t left, size_t top) {
    printf("<g transform='translate(%zu %zu) scale(%zu) translate(.5 .5)'>\n", left, top,
           canvas->pixels);
}

static void draw_board(const struct canvas *canvas, enum svg_style style) {
    const struct plot *plot = canvas->plot;
    draw_ground(canvas, true);
    place("start", (struct point){0, 0}, canvas->zoom, false);
    printf("<use href='#goal' transform='translate(%zu %zu) scale(%.2f) translate(-1 0)'/>\n",
           plot->cols - 1, plot->rows - 1, canvas->zoom);
    if (style != SVG_PUZZLE) draw_route(canvas);
    draw_snake(canvas, style == SVG_ANIMATED);
    draw_marks(canvas);
    if (!is_scaled(plot)) draw_numbers(canvas);
}

/* Each orientation has a board of its own, side by side. */
static void draw_distance_boards(const struct canvas *canvas, size_t left, size_t top,
                                 size_t stride) {
    for (size_t vertical = 0; vertical < 2; vertical++, left += stride) {
        printf("<text x='%zu' y='%d' font-size='15' font-weight='600'>%s</text>\n", left,
               MARGIN - 6, vertical ? "Vertical" : "Horizontal");
        open_board(canvas, left, top);
        shade_route(canvas, vertical);
        draw_ground(canvas, false);
        draw_distances(canvas, vertical);
        draw_numbers(canvas);
        puts("</g>");
    }
}

static void draw_page(const struct canvas *canvas, enum svg_style style) {
    const struct scene *scene = canvas->scene;
    const struct plot *plot = canvas->plot;
    bool is_pair = style == SVG_DISTANCES;
    size_t board = plot->cols * canvas->pixels, across = is_pair ? 2 * board + MARGIN + 12 : board;
    size_t top = MARGIN + (is_pair ? 20 : 0), bottom = top + plot->rows * canvas->pixels;
    size_t width = (across > NARROWEST ? across : NARROWEST) + 2 * (size_t)MARGIN;
    size_t lines = style == SVG_PUZZLE ? 3 : 4 + (size_t)(scene->is_stuck && !is_pair);
    size_t height = bottom + (lines + is_scaled(plot)) * LINE_HEIGHT;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%zu' height='%zu' viewBox='0 0 %zu %zu' "
           "role='img'>\n<title>%s</title>\n%s<rect width='100%%' height='100%%' fill='#fff'/>\n",
           width, height, width, height, scene->caption.data, DEFINITIONS);
    if (is_pair) {
        draw_distance_boards(canvas, (width - across) / 2, top, across - board);
        printf(
            "<text x='%d' y='%zu' font-size='13'>Each number is the fewest moves to lie that way, "
            "with the tail on that cell.</text>\n<text x='%d' y='%zu' font-size='13'>An empty cell "
            "cannot be reached that way.%s</text>\n",
            MARGIN, bottom + 2 * (size_t)LINE_HEIGHT, MARGIN, bottom + 2 * (size_t)LINE_HEIGHT + 20,
            scene->is_stuck ? "" : " Blue cells are a shortest route.");
    } else {
        open_board(canvas, (width - across) / 2, top);
        draw_board(canvas, style);
        puts("</g>");
        draw_legend(scene, style, bottom + 2 * (size_t)LINE_HEIGHT + 2);
    }
    printf("<text x='%d' y='%zu' font-size='%d' font-weight='600'>%s</text>\n", MARGIN,
           bottom + LINE_HEIGHT + 2, scene->is_stuck ? 13 : 17, scene->caption.data);
    if (is_scaled(plot))
        printf("<text x='%d' y='%zu' font-size='13'>Scaled down: each square is %zu x %zu cells, "
               "darker for more walls.</text>\n",
               MARGIN, height - 20, plot->row_scale, plot->col_scale);
    puts("</svg>");
}

void draw_as_svg(const struct scene *scene, enum svg_style style) {
    enum { LARGEST_PATCH = 56, LARGEST_SIDE = 1000, SMALLEST_SHAPE = 24 };
    struct plot *plot = plot_maze(scene, MOST_PATCHES, MOST_PATCHES, 1);
    plot_route(plot, scene, strlen(scene->route), scene->snake);
    size_t pixels = LARGEST_SIDE / (plot->rows > plot->cols ? plot->rows : plot->cols);
    if (pixels > LARGEST_PATCH) pixels = LARGEST_PATCH;
    if (pixels < SMALLEST_SHAPE && style == SVG_DISTANCES) pixels = SMALLEST_SHAPE;
    double zoom = pixels < SMALLEST_SHAPE ? (double)SMALLEST_SHAPE / (double)pixels : 1;
    draw_page(&(struct canvas){scene, plot, pixels, zoom}, style);
    free(plot);
}

void draw_svg_shapes(void) {
    printf("<svg width='0' height='0' aria-hidden='true'>%s</svg>\n", DEFINITIONS);
}

void draw_svg_board(const struct scene *scene) {
    enum { BOARD = 240, NUMBERS = 24, BORDER = 2, SMALLEST_SHAPE = 10 };
    struct plot *plot = plot_maze(scene, MOST_PATCHES, MOST_PATCHES, 1);
    plot_route(plot, scene, strlen(scene->route), scene->snake);
    size_t pixels = BOARD / plot->cols;
    struct canvas canvas = {scene, plot, pixels,
                            pixels < SMALLEST_SHAPE ? (double)SMALLEST_SHAPE / (double)pixels : 1};
    size_t side = NUMBERS + pixels * plot->cols + BORDER;
    printf("<svg viewBox='0 0 %zu %zu' aria-hidden='true'>\n", side, side);
    open_board(&canvas, NUMBERS, NUMBERS);
    draw_board(&canvas, SVG_STILL);
    puts("</g></svg>");
    free(plot);
}
