#include "draw/svg_board.h"
#include "present/moves.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Each shape has the centre of its tail's cell at the origin. */
const char SVG_DEFINITIONS[] =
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

struct point {
    size_t x, y;
};

static const struct point ORIGIN = {0};

static struct point point_of(const struct canvas *canvas, size_t row, size_t col) {
    return (struct point){.x = col / canvas->plot->col_scale, .y = row / canvas->plot->row_scale};
}

/* The patches that have one of `marks`; or with none, those that have `shade`. */
struct selection {
    unsigned marks;
    unsigned shade;
};

static bool is_selected(struct patch patch, struct selection selection) {
    if (selection.marks) return patch.marks & selection.marks;
    return patch.shade == selection.shade;
}

/* One rectangle for each run along a row, to keep the file small. */
static void fill_patches(const struct canvas *canvas, struct selection selection,
                         const char *paint) {
    const struct plot *plot = canvas->plot;
    fprintf(canvas->out, "<path shape-rendering='crispEdges' fill='%s' d='M0 0", paint);
    for (size_t row = 0; row < plot->rows; row++) {
        const struct patch *patches = &plot->patches[row * plot->cols];
        for (size_t col = 0; col < plot->cols; col++) {
            size_t first = col;
            while (col < plot->cols && is_selected(patches[col], selection)) col++;
            size_t run = col - first;
            if (run > 0)
                fprintf(canvas->out, "M%.1f %.1fh%zuv1h-%zuz", (double)first - .5, (double)row - .5,
                        run, run);
        }
    }
    fputs("'/>\n", canvas->out);
}

static void draw_walls(const struct canvas *canvas) {
    static const char *const paints[SOLID + 1] = {NULL, "#dde3ea", "#a8b4c4", "#6b7a90", "#334155"};
    unsigned lightest = is_scaled(canvas->plot) ? 1 : SOLID;
    for (unsigned shade = lightest; shade <= SOLID; shade++)
        fill_patches(canvas, (struct selection){.shade = shade}, paints[shade]);
}

/* The cells that the snake can reach, or that its route covers. */
static void tint_floor(const struct canvas *canvas) {
    fill_patches(canvas, (struct selection){.marks = MARK_REACHED}, "url(#dots)");
    if (is_scaled(canvas->plot) || canvas->scene->is_stuck) return;
    fill_patches(canvas, (struct selection){.marks = MARK_SWEPT | MARK_RIGHT | MARK_DOWN},
                 "#dbeafe");
}

/* The frame, and where there is room, the lines between patches. */
static void draw_grid(const struct canvas *canvas) {
    enum { SMALLEST_RULED_PATCH = 12 };
    const double frame_pixels = 2;
    const char *fill = canvas->pixels >= SMALLEST_RULED_PATCH ? "url(#grid)" : "none";
    fprintf(canvas->out,
            "<rect x='-.5' y='-.5' width='%zu' height='%zu' fill='%s' stroke='#334155' "
            "stroke-width='%.3f'/>\n",
            canvas->plot->cols, canvas->plot->rows, fill, frame_pixels / (double)canvas->pixels);
}

static void place(const struct canvas *canvas, const char *shape, struct point at, double zoom,
                  bool vertical) {
    fprintf(canvas->out, "<use href='#%s' transform='translate(%zu %zu) scale(%.2f)%s'/>\n", shape,
            at.x, at.y, zoom, vertical ? " rotate(90)" : "");
}

static void draw_route(const struct canvas *canvas) {
    snakemaze_pose pose = {0};
    struct point last = ORIGIN;
    fprintf(canvas->out, "<path class='line' stroke='#2563eb' stroke-width='%.2f' d='M0 0",
            .14 * canvas->zoom);
    for (const char *move = canvas->scene->route; *move; move++) {
        pose = pose_after(pose, *move);
        struct point at = point_of(canvas, pose.row, pose.col);
        if (at.x != last.x) fprintf(canvas->out, "H%zu", at.x);
        if (at.y != last.y) fprintf(canvas->out, "V%zu", at.y);
        last = at;
    }
    fputs("'/>\n", canvas->out);
}

static void draw_marks(const struct canvas *canvas) {
    const struct plot *plot = canvas->plot;
    double zoom = canvas->zoom;
    for (size_t i = 0; i < plot->rows * plot->cols; i++) {
        struct point at = {.x = i % plot->cols, .y = i / plot->cols};
        if (plot->patches[i].marks & MARK_CLOCKWISE) place(canvas, "C", at, zoom, false);
        if (plot->patches[i].marks & MARK_COUNTERCLOCKWISE) place(canvas, "A", at, zoom, false);
        if (plot->patches[i].marks & MARK_OBSTACLE) place(canvas, "obstacle", at, zoom, false);
    }
}

enum motion { SLIDING, ROTATING };

static void print_frame(const struct canvas *canvas, enum motion motion, snakemaze_pose pose) {
    struct point at = point_of(canvas, pose.row, pose.col);
    if (motion == ROTATING)
        fprintf(canvas->out, "%d", pose.vertical ? 90 : 0);
    else
        fprintf(canvas->out, "%zu %zu", at.x, at.y);
}

/* How many frames show the pose after `done` moves. The snake rests at both ends, and a long route
 * skips poses. */
static size_t frames_at(size_t done, size_t length) {
    enum { MOST_FRAMES = 1000, RESTING_FRAMES = 3 };
    if (done == 0 || done == length) return RESTING_FRAMES;
    size_t moves_per_frame = length / MOST_FRAMES + 1;
    return done % moves_per_frame == 0 ? 1 : 0;
}

static void animate(const struct canvas *canvas, enum motion motion) {
    const double frame_seconds = .4, most_seconds = 20;
    const struct scene *scene = canvas->scene;
    size_t length = strlen(scene->route);
    size_t frames = 0;
    snakemaze_pose pose = {0};
    fprintf(
        canvas->out,
        "<animateTransform attributeName='transform' type='%s' repeatCount='indefinite' values='",
        motion == ROTATING ? "rotate" : "translate");
    for (size_t done = 0; done <= length; done++) {
        if (done > 0) snakemaze_apply_move(scene->maze, &pose, scene->route[done - 1], NULL);
        for (size_t i = 0; i < frames_at(done, length); i++) {
            if (frames > 0) fputc(';', canvas->out);
            print_frame(canvas, motion, pose);
            frames++;
        }
    }
    double seconds = frame_seconds * (double)frames;
    fprintf(canvas->out, "' dur='%.1fs'/>\n", seconds < most_seconds ? seconds : most_seconds);
}

static void draw_snake(const struct canvas *canvas, bool animated) {
    snakemaze_pose snake = canvas->scene->snake;
    if (!animated) {
        place(canvas, "snake", point_of(canvas, snake.row, snake.col), canvas->zoom,
              snake.vertical);
        return;
    }
    fputs("<g>\n", canvas->out);
    animate(canvas, SLIDING);
    fputs("<g>\n", canvas->out);
    animate(canvas, ROTATING);
    place(canvas, "snake", ORIGIN, canvas->zoom, false);
    fputs("</g></g>\n", canvas->out);
}

/* Numbers the rows and columns: where they would be crowded, every second, fifth or tenth. */
static void draw_numbers(const struct canvas *canvas) {
    enum { FONT_PIXELS = 12, ROOM_PIXELS = 24, GAP_PIXELS = 7 };
    const struct plot *plot = canvas->plot;
    double pixel = 1 / (double)canvas->pixels;
    size_t step = 1;
    while (step * canvas->pixels < ROOM_PIXELS) step = step == 2 ? 5 : 2 * step;
    /* In pixels, since browsers round a font that is a fraction of a unit. */
    fprintf(canvas->out, "<g class='numbers' font-size='%d' transform='scale(%.5f)'>\n",
            FONT_PIXELS, pixel);
    long edge = -(long)canvas->pixels / 2 - GAP_PIXELS;
    for (size_t col = 0; col < plot->cols; col += step)
        fprintf(canvas->out, "<text x='%zu' y='%ld' text-anchor='middle'>%zu</text>",
                col * canvas->pixels, edge, col);
    for (size_t row = 0; row < plot->rows; row += step)
        fprintf(canvas->out, "<text x='%ld' y='%zu' text-anchor='end'>%zu</text>", edge,
                row * canvas->pixels + FONT_PIXELS / 3, row);
    fputs("\n</g>\n", canvas->out);
}

/* The fewest moves to each pose of one orientation, on the tail's cell. */
static void draw_distances(const struct canvas *canvas, bool vertical) {
    size_t pixels = canvas->pixels;
    fprintf(canvas->out,
            "<g class='distances' font-size='%zu' font-weight='600' text-anchor='middle' "
            "transform='scale(%.5f)'>\n",
            pixels * 2 / 5, 1 / (double)pixels);
    for (size_t i = 0; i < canvas->plot->rows * canvas->plot->cols; i++) {
        snakemaze_pose pose = {
            .row = i / canvas->plot->cols, .col = i % canvas->plot->cols, .vertical = vertical};
        int64_t distance = snakemaze_distances_at(canvas->scene->distances, pose);
        if (distance >= 0)
            fprintf(canvas->out, "<text x='%zu' y='%zu'>%" PRId64 "</text>", pose.col * pixels,
                    pose.row * pixels + pixels / 7, distance);
    }
    fputs("\n</g>\n", canvas->out);
}

/* Shades the poses of one orientation that the route takes. */
static void shade_route(const struct canvas *canvas, bool vertical) {
    snakemaze_pose pose = {0};
    for (const char *move = canvas->scene->route;; move++) {
        if (pose.vertical == vertical)
            fprintf(canvas->out, "<use href='#taken' x='%zu' y='%zu'/>", pose.col, pose.row);
        if (!*move) break;
        pose = pose_after(pose, *move);
    }
}

static void open_board(const struct canvas *canvas, size_t left, size_t top) {
    fprintf(canvas->out, "<g transform='translate(%zu %zu) scale(%zu) translate(.5 .5)'>\n", left,
            top, canvas->pixels);
}

void draw_board(const struct canvas *canvas, size_t left, size_t top, enum svg_style style) {
    const struct plot *plot = canvas->plot;
    open_board(canvas, left, top);
    draw_walls(canvas);
    tint_floor(canvas);
    draw_grid(canvas);
    place(canvas, "start", ORIGIN, canvas->zoom, false);
    fprintf(canvas->out,
            "<use href='#goal' transform='translate(%zu %zu) scale(%.2f) translate(-1 0)'/>\n",
            plot->cols - 1, plot->rows - 1, canvas->zoom);
    if (style != SVG_PUZZLE) draw_route(canvas);
    draw_snake(canvas, style == SVG_ANIMATED);
    draw_marks(canvas);
    if (!is_scaled(plot)) draw_numbers(canvas);
    fputs("</g>\n", canvas->out);
}

void draw_distance_board(const struct canvas *canvas, size_t left, size_t top, bool vertical) {
    open_board(canvas, left, top);
    if (!canvas->scene->is_stuck) shade_route(canvas, vertical);
    draw_walls(canvas);
    draw_grid(canvas);
    draw_distances(canvas, vertical);
    draw_numbers(canvas);
    fputs("</g>\n", canvas->out);
}
