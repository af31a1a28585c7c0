/* The maze is drawn in units of one patch, and the legend in pixels. No text of the user's is ever
 * written, so nothing needs escaping. */
#include "draw/svg.h"
#include "command.h"
#include "draw/plot.h"
#include "present/moves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PATCHES = 200, MARGIN = 24, NARROWEST = 470, LINE_HEIGHT = 28, LEGEND_COLUMNS = 3 };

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

static void draw_ground(const struct canvas *canvas) {
    static const char *const shades[] = {NULL, "#dde3ea", "#a8b4c4", "#6b7a90", "#334155"};
    const struct plot *plot = canvas->plot;
    bool scaled = is_scaled(plot);
    for (unsigned shade = scaled ? 1 : SOLID; shade <= SOLID; shade++)
        fill_patches(plot, shade, 0, shades[shade]);
    fill_patches(plot, 0, MARK_REACHED, "url(#dots)");
    if (!scaled && !canvas->scene->is_stuck)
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
        snakemaze_apply_move(canvas->scene->maze, &pose, *move, NULL);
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

static void draw_legend(const struct scene *scene, size_t top) {
    static const struct {
        const char *shape, *meaning;
        bool is_wide;
    } entries[] = {{"snake", "snake, with its head", true},
                   {"start", "start", true},
                   {"goal", "goal", true},
                   {"route", "tail's path", true},
                   {"C", "clockwise", false},
                   {"A", "counterclockwise", false},
                   {"reached", "reachable", false},
                   {"obstacle", "wall in the way", false}};
    static const size_t lefts[LEGEND_COLUMNS] = {0, 195, 315};
    for (size_t i = 0; i < COUNT_OF(entries) - (scene->is_stuck ? 0 : 2); i++) {
        size_t x = MARGIN + lefts[i % LEGEND_COLUMNS], y = top + i / LEGEND_COLUMNS * LINE_HEIGHT;
        printf("<use href='#%s' transform='translate(%zu %zu) scale(%d)'/>"
               "<text x='%zu' y='%zu' font-size='13'>%s</text>\n",
               entries[i].shape, x + (entries[i].is_wide ? 9 : 18), y, entries[i].is_wide ? 18 : 24,
               x + 44, y + 5, entries[i].meaning);
    }
}

static void draw_page(const struct canvas *canvas, bool animated) {
    const struct scene *scene = canvas->scene;
    const struct plot *plot = canvas->plot;
    size_t across = plot->cols * canvas->pixels, bottom = MARGIN + plot->rows * canvas->pixels;
    size_t width = (across > NARROWEST ? across : NARROWEST) + 2 * (size_t)MARGIN;
    size_t height = bottom + (size_t)(4 + scene->is_stuck + is_scaled(plot)) * LINE_HEIGHT;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%zu' height='%zu' viewBox='0 0 %zu %zu' "
           "role='img'>\n<title>%s</title>\n%s<rect width='100%%' height='100%%' fill='#fff'/>\n"
           "<g transform='translate(%zu %d) scale(%zu) translate(.5 .5)'>\n",
           width, height, width, height, scene->caption.data, DEFINITIONS, (width - across) / 2,
           MARGIN, canvas->pixels);
    draw_ground(canvas);
    place("start", (struct point){0, 0}, canvas->zoom, false);
    printf("<use href='#goal' transform='translate(%zu %zu) scale(%.2f) translate(-1 0)'/>\n",
           plot->cols - 1, plot->rows - 1, canvas->zoom);
    draw_route(canvas);
    draw_snake(canvas, animated);
    draw_marks(canvas);
    printf("</g>\n<text x='%d' y='%zu' font-size='%d' font-weight='600'>%s</text>\n", MARGIN,
           bottom + LINE_HEIGHT + 2, scene->is_stuck ? 13 : 17, scene->caption.data);
    draw_legend(scene, bottom + 2 * (size_t)LINE_HEIGHT + 2);
    if (is_scaled(plot))
        printf("<text x='%d' y='%zu' font-size='13'>Scaled down: each square is %zu x %zu cells, "
               "darker for more walls.</text>\n",
               MARGIN, height - 20, plot->row_scale, plot->col_scale);
    puts("</svg>");
}

bool draw_as_svg(const struct scene *scene, bool animated) {
    enum { LARGEST_PATCH = 56, LARGEST_SIDE = 1000, SMALLEST_SHAPE = 24 };
    struct plot *plot = plot_maze(scene, MOST_PATCHES, MOST_PATCHES, 1);
    if (!plot) return false;
    plot_route(plot, scene, strlen(scene->route), scene->snake);
    size_t pixels = LARGEST_SIDE / (plot->rows > plot->cols ? plot->rows : plot->cols);
    if (pixels > LARGEST_PATCH) pixels = LARGEST_PATCH;
    double zoom = pixels < SMALLEST_SHAPE ? (double)SMALLEST_SHAPE / (double)pixels : 1;
    draw_page(&(struct canvas){scene, plot, pixels, zoom}, animated);
    free(plot);
    return true;
}
