#include "families.h"

#include <string.h>

struct canvas {
    int **cells, side;
    uint64_t random;
};

static int roll(struct canvas *canvas, int limit) {
    canvas->random = canvas->random * 2862933555777941757U + 3037000493U;
    return (int)((canvas->random >> 35) % (uint64_t)limit);
}

static void paint(struct canvas *canvas, int top, int left, int height, int width, int cell) {
    for (int r = top; r < top + height && r < canvas->side; r++)
        for (int c = left; c < left + width && c < canvas->side; c++) canvas->cells[r][c] = cell;
}

static void sprinkle(struct canvas *canvas, int percent) {
    int side = canvas->side;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) canvas->cells[r][c] = roll(canvas, 100) < percent;
    paint(canvas, 0, 0, 4, 4, 0);
    paint(canvas, side - 4, side - 4, 4, 4, 0);
}

/* A corridor one cell wide, with a 2x2 block at every bend. */
static void carve_stairs(struct canvas *canvas, int shortest, int longest) {
    int last = canvas->side - 2;
    for (int r = 0, c = 0, down = 0; r < last || c < last; down = !down) {
        int run = shortest + roll(canvas, longest - shortest + 1), left = last - (down ? r : c);
        if (run > left) run = left;
        paint(canvas, r, c, 2, 2, 0);
        paint(canvas, r, c, down ? run : 1, down ? 1 : run, 0);
        *(down ? &r : &c) += run;
    }
    paint(canvas, last, last, 2, 2, 0);
}

/* 7x7 rooms. Three doors in four are open, and so are all on one way to the goal. */
static void build_rooms(struct canvas *canvas) {
    int last = (canvas->side + 1) / 8 - 1;
    for (int i = 0; i < last; i++) {
        paint(canvas, 8 * i + 7, 0, 1, canvas->side, 1);
        paint(canvas, 0, 8 * i + 7, canvas->side, 1, 1);
    }
    for (int i = 0; i <= last; i++) {
        for (int j = 0; j < last; j++) {
            canvas->cells[8 * i + 3][8 * j + 7] = roll(canvas, 4) == 0;
            canvas->cells[8 * j + 7][8 * i + 3] = roll(canvas, 4) == 0;
        }
    }
    for (int i = 0, j = 0; i < last || j < last;) {
        bool down = roll(canvas, 2 * last - i - j) < last - i;
        canvas->cells[8 * i + (down ? 7 : 3)][8 * j + (down ? 3 : 7)] = 0;
        *(down ? &i : &j) += 1;
    }
}

static bool draw(struct canvas *canvas, const char *family) {
    int side = canvas->side;
    if (strcmp(family, "scatter") == 0) {
        sprinkle(canvas, 10);
    } else if (strcmp(family, "rooms") == 0) {
        build_rooms(canvas);
    } else if (strcmp(family, "stairs") == 0 || strcmp(family, "dense") == 0) {
        sprinkle(canvas, family[0] == 's' ? 100 : 30);
        carve_stairs(canvas, 3, 5);
    } else if (strcmp(family, "halls") == 0) {
        paint(canvas, 0, 0, side, side, 1);
        carve_stairs(canvas, 20, 90);
    } else if (strcmp(family, "sealed") == 0) {
        int edge = side > 30 ? 20 : side / 2;
        sprinkle(canvas, 10);
        paint(canvas, edge, 0, 1, edge + 1, 1);
        paint(canvas, 0, edge, edge + 1, 1, 1);
    } else if (strcmp(family, "late") == 0 || strcmp(family, "no-route") == 0) {
        sprinkle(canvas, 5);
        paint(canvas, side - 7, 0, 7, side, 0);
        paint(canvas, side - 4, 0, 1, side, 1);
        canvas->cells[side - 4][side - (family[0] == 'l' ? 3 : 1)] = 0;
    } else {
        return strcmp(family, "blank") == 0;
    }
    return true;
}

bool draw_maze(int **cells, int side, const char *family, uint64_t seed) {
    struct canvas canvas = {cells, side, seed};
    paint(&canvas, 0, 0, side, side, 0);
    return draw(&canvas, family);
}
