#include "sketch.h"

enum { HEADER = 4, BRANCHES = 8 };
enum stroke { STAIRS, LANE_RIGHT, LANE_DOWN, NECK_RIGHT, NECK_DOWN, BRANCH, WALL };

struct pen {
    size_t row, col; /* of a free 2x2 block */
};

static void clear(struct board board, size_t row, size_t col, size_t height, size_t width) {
    for (size_t r = row; r < row + height && r < board.rows; r++)
        for (size_t c = col; c < col + width && c < board.cols; c++) board.cells[r][c] = 0;
}

/* Cuts a way `width` cells wide to another block, stopping at the edge. */
static void cut(struct board board, struct pen *pen, bool down, size_t length, size_t width) {
    size_t room = down ? board.rows - 2 - pen->row : board.cols - 2 - pen->col;
    if (length > room) length = room;
    clear(board, pen->row, pen->col, down ? length : width, down ? width : length);
    *(down ? &pen->row : &pen->col) += length;
    clear(board, pen->row, pen->col, 2, 2);
}

static size_t side_from(uint8_t byte, bool is_large, size_t largest) {
    return 2 + (is_large ? byte * (largest - 2) / 255 : byte % (largest < 140 ? largest - 1 : 139));
}

struct board board_from_sketch(const uint8_t *bytes, size_t size, size_t largest_side) {
    static const size_t percents[] = {100, 100, 100, 60, 42, 33, 25, 10};
    if (size < HEADER) return board_filled(2, 2, 0);
    uint64_t seed = bytes[3];
    bool is_large = bytes[2] >= 224;
    struct board board =
        board_scattered(&seed, side_from(bytes[0], is_large, largest_side),
                        side_from(bytes[1], is_large, largest_side), percents[bytes[2] % 8]);
    struct pen pen = {0, 0}, past[BRANCHES] = {{0, 0}};
    for (size_t at = HEADER; at + 1 < size; at += 2) {
        enum stroke stroke = (enum stroke)(bytes[at] % 8 % (WALL + 1));
        size_t length = 1 + (size_t)(bytes[at + 1] >> bytes[at] / 8 % 8);
        switch (stroke) {
        case STAIRS:
            for (size_t i = 0; i < 2 * length; i++) cut(board, &pen, i % 2 == 0, 3, 1);
            break;
        case LANE_RIGHT:
        case LANE_DOWN: cut(board, &pen, stroke == LANE_DOWN, length << 2 * is_large, 2); break;
        case NECK_RIGHT:
        case NECK_DOWN: cut(board, &pen, stroke == NECK_DOWN, 2 + length, 1); break;
        case BRANCH: pen = past[bytes[at + 1] % BRANCHES]; break;
        case WALL:
            board.cells[pen.row + length % 2][pen.col + length / 2 % 2] = length % 8 < 2;
            break;
        }
        past[1 + at / 2 % (BRANCHES - 1)] = pen;
    }
    cut(board, &pen, bytes[3] % 2, SIZE_MAX, 2); /* on to the goal */
    cut(board, &pen, bytes[3] % 2 == 0, SIZE_MAX, 2);
    board.cells[0][0] = board.cells[0][1] = 0;
    return board;
}
