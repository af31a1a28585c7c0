/* Drives the sweep: bit layers while they suffice, then the wavefront. See docs/algorithm.md. */
#include "solve/sweep.h"

#include <stdlib.h>

void smz_sweep_init(struct sweep *sweep, const struct kernel *kernel, size_t cols) {
    sweep->kernel = kernel;
    sweep->cols = cols;
    sweep->storage = NULL;
    /* The snake enters the start as if from a row above the maze. */
    sweep->layers.origin = 0;
    sweep->layers.count = 1;
    sweep->layers.lowest = 0;
    sweep->layers.poses[0][HORIZONTAL] = 1;
    sweep->layers.poses[0][VERTICAL] = 0;
}

void smz_sweep_release(struct sweep *sweep) {
    free(sweep->storage);
    sweep->storage = NULL;
}

void smz_sweep_window(const struct sweep *sweep, size_t *first, size_t *end) {
    const struct layers *layers = &sweep->layers;
    *first = sweep->storage ? sweep->row.first : layers->origin;
    *end = sweep->storage ? sweep->row.end : min_size(layers->origin + LAYER_WIDTH, sweep->cols);
}

toll smz_sweep_toll(const struct sweep *sweep, size_t col, size_t orientation) {
    if (sweep->storage) return sweep->row.tolls[orientation][col];
    const struct layers *layers = &sweep->layers;
    size_t bit = col - layers->origin; /* left of the origin, this wraps round and is too large */
    for (size_t k = 0; bit < LAYER_WIDTH && k < layers->count; k++)
        if (layers->poses[k][orientation] >> bit & 1) return layers->lowest + (toll)k;
    return UNREACHED;
}

/* Spreads the layers out into a toll for each column. */
static snakemaze_status widen(struct sweep *sweep) {
    size_t length = sweep->cols + 2 * (size_t)TOLL_MARGIN;
    toll *storage = malloc(ORIENTATIONS * length * sizeof *storage);
    if (!storage) return SNAKEMAZE_NO_MEMORY;
    smz_sweep_window(sweep, &sweep->row.first, &sweep->row.end);
    const struct layers *layers = &sweep->layers;
    for (size_t o = 0; o < ORIENTATIONS; o++) {
        memset(storage + o * length, 0xFF, length * sizeof *storage); /* UNREACHED */
        toll *tolls = sweep->row.tolls[o] = storage + o * length + TOLL_MARGIN;
        for (size_t k = 0; k < layers->count; k++) {
            uint64_t poses = layers->poses[k][o] & ~(k ? layers->poses[k - 1][o] : 0);
            for (; poses; poses &= poses - 1)
                tolls[layers->origin + lowest_bit(poses)] = layers->lowest + (toll)k;
        }
    }
    sweep->storage = storage;
    return SNAKEMAZE_OK;
}

snakemaze_status smz_sweep_advance(struct sweep *sweep, const struct rows *rows, size_t *row,
                                   size_t end) {
    if (!sweep->storage) {
        if (sweep->layers.count > 0 && *row < end)
            *row = sweep->kernel->sweep_layers(&sweep->layers, rows, *row, end);
        if (sweep->layers.count == 0) *row = end;
        if (*row == end) return SNAKEMAZE_OK;
        snakemaze_status status = widen(sweep);
        if (status != SNAKEMAZE_OK) return status;
    }
    bool to_goal = rows->ends_maze && end == rows->count;
    while (*row + STRIP_ROWS <= end || (to_goal && *row < end)) {
        sweep->kernel->sweep_strip(&sweep->row, rows, *row);
        *row = min_size(*row + STRIP_ROWS, end);
    }
    return SNAKEMAZE_OK;
}
