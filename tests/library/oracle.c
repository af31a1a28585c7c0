#include "oracle.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) abort();
    return memory;
}

struct board board_filled(size_t rows, size_t cols, int cell) {
    struct board board = {rows, cols, allocate(rows, sizeof(int *))};
    for (size_t r = 0; r < rows; r++) {
        board.cells[r] = allocate(cols, sizeof(int));
        for (size_t c = 0; c < cols; c++) board.cells[r][c] = cell;
    }
    return board;
}

struct board board_from_text(const char *rows) {
    size_t cols = strcspn(rows, "/");
    struct board board = board_filled((strlen(rows) + 1) / (cols + 1), cols, 0);
    for (size_t i = 0; i < board.rows * cols; i++)
        board.cells[i / cols][i % cols] = rows[i + i / cols] - '0';
    return board;
}

void board_free(struct board board) {
    for (size_t r = 0; r < board.rows; r++) free(board.cells[r]);
    free(board.cells);
}

/* The snake as the statement has it: two cells. */
struct snake {
    size_t tail_row, tail_col, head_row, head_col;
};

static bool is_open(struct board board, size_t row, size_t col) {
    return row < board.rows && col < board.cols && board.cells[row][col] == 0;
}

static bool move_snake(struct board board, struct snake *snake, char move) {
    struct snake s = *snake;
    bool is_flat = s.tail_row == s.head_row;
    if (move == 'R')
        *snake = (struct snake){s.tail_row, s.tail_col + 1, s.head_row, s.head_col + 1};
    else if (move == 'D')
        *snake = (struct snake){s.tail_row + 1, s.tail_col, s.head_row + 1, s.head_col};
    else if (move == 'C' && is_flat && is_open(board, s.head_row + 1, s.head_col))
        *snake = (struct snake){s.tail_row, s.tail_col, s.tail_row + 1, s.tail_col};
    else if (move == 'A' && !is_flat && is_open(board, s.head_row, s.head_col + 1))
        *snake = (struct snake){s.tail_row, s.tail_col, s.tail_row, s.tail_col + 1};
    else
        return false;
    return is_open(board, snake->tail_row, snake->tail_col) &&
           is_open(board, snake->head_row, snake->head_col);
}

int32_t *oracle_distances(struct board board) {
    size_t count = board.rows * board.cols * 2, queued = 1;
    int32_t *distances = allocate(count, sizeof *distances);
    size_t *queue = allocate(count, sizeof *queue);
    memset(distances + 1, 0xFF, (count - 1) * sizeof *distances);
    for (size_t next = 0; next < queued; next++) {
        size_t from = queue[next], row = from / 2 / board.cols, col = from / 2 % board.cols;
        for (const char *move = "RDCA"; *move; move++) {
            struct snake s = {row, col, row + from % 2, col + 1 - from % 2};
            if (!move_snake(board, &s, *move)) continue;
            size_t to = (s.tail_row * board.cols + s.tail_col) * 2 + s.head_row - s.tail_row;
            if (distances[to] >= 0) continue;
            distances[to] = distances[from] + 1;
            queue[queued++] = to;
        }
    }
    free(queue);
    return distances;
}

int64_t oracle_answer(struct board board) {
    int32_t *distances = oracle_distances(board);
    int64_t answer = distances[(board.rows * board.cols - 2) * 2];
    free(distances);
    return answer;
}

bool oracle_accepts_route(struct board board, const char *route) {
    struct snake snake = {0, 0, 0, 1};
    for (; *route; route++)
        if (!move_snake(board, &snake, *route)) return false;
    return snake.tail_row == board.rows - 1 && snake.head_col == board.cols - 1;
}

size_t dice(uint64_t *state, size_t limit) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*state >> 33) % limit;
}

struct board board_scattered(uint64_t *state, size_t rows, size_t cols, size_t percent) {
    struct board board = board_filled(rows, cols, 0);
    for (size_t i = 2; i < rows * cols; i++)
        board.cells[i / cols][i % cols] = dice(state, 100) < percent;
    return board;
}

void board_carve(uint64_t *state, struct board board, size_t longest) {
    for (size_t row = 0, col = 0;;) {
        for (size_t i = 0; i < 4; i++) board.cells[row + i / 2][col + i % 2] = 0;
        size_t downs = board.rows - 2 - row, rights = board.cols - 2 - col;
        if (downs + rights == 0) return;
        bool down = dice(state, downs + rights) < downs;
        for (size_t run = 1 + dice(state, longest); run > 0; run--) {
            row += down && row + 2 < board.rows;
            col += !down && col + 2 < board.cols;
            board.cells[row][col] = 0;
        }
    }
}
