#include "pretend.h"

void out_of_memory(void) {
    abort();
}

static bool is_open(const snakemaze_maze *maze, int row, int col) {
    return !snakemaze_maze_is_wall(maze, (size_t)row, (size_t)col);
}

struct item {
    int row, col; /* of the tail */
    bool vertical;
    int moves;
};

enum direction { DOWN, RIGHT, TURN, DIRECTION_COUNT };

static int head_row(struct item item) {
    return item.vertical ? item.row + 1 : item.row;
}

static int head_col(struct item item) {
    return item.vertical ? item.col : item.col + 1;
}

static struct item moved(struct item item, enum direction direction) {
    if (direction == DOWN) item.row++;
    if (direction == RIGHT) item.col++;
    if (direction == TURN) item.vertical = !item.vertical;
    item.moves++;
    return item;
}

static bool may_move(const snakemaze_maze *maze, struct item from, enum direction direction,
                     unsigned slips) {
    struct item to = moved(from, direction);
    if (!is_open(maze, head_row(to), head_col(to))) return false;
    if (direction == TURN) {
        if (from.vertical && (slips & NEVER_TURNS_BACK)) return false;
        return (slips & SKIPS_DIAGONAL) || is_open(maze, from.row + 1, from.col + 1);
    }
    enum direction sideways = from.vertical ? RIGHT : DOWN;
    return direction != sideways || (slips & SKIPS_TAIL) || is_open(maze, to.row, to.col);
}

int slipping_answer(const snakemaze_maze *maze, unsigned slips) {
    static struct item queue[2 * MAX_JUDGED_SIDE * MAX_JUDGED_SIDE]; /* the first is the start */
    static bool seen[MAX_JUDGED_SIDE][MAX_JUDGED_SIDE][2];
    int last = (int)snakemaze_maze_rows(maze) - 1;
    memset(seen, 0, (size_t)(last + 1) * sizeof *seen);
    seen[0][0][0] = true;
    int count = 1;
    for (int next = 0; next < count; next++) {
        struct item from = queue[next];
        bool is_on_corner = head_row(from) == last && head_col(from) == last;
        bool may_end = !from.vertical || (slips & ENDS_VERTICAL);
        if (is_on_corner && may_end) return slips & COUNTS_ONE_MORE ? from.moves + 1 : from.moves;
        for (enum direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
            struct item to = moved(from, direction);
            if (!may_move(maze, from, direction, slips) || seen[to.row][to.col][to.vertical])
                continue;
            seen[to.row][to.col][to.vertical] = true;
            queue[count++] = to;
        }
    }
    return slips & SAYS_ZERO ? 0 : -1;
}

static void note_request(struct memory *memory, const struct request *request) {
    if (request->needs_new_process) {
        memory->calls = 0;
        memory->largest_side = 0;
        memory->processes++;
    }
    int side = side_of(request->maze);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            memory->mazes_hash =
                memory->mazes_hash * 31 + (is_wall(request->maze, row, col) ? 2 : 1);
}

static void note_call(struct memory *memory, int side, double seconds) {
    memory->calls++;
    memory->calls_ever++;
    memory->seconds += seconds;
    if (side > memory->largest_side) memory->largest_side = side;
}

struct trial judge_pretend(struct judge_options options, unsigned slips, quirk *change) {
    if (options.maze_seconds == 0) options.maze_seconds = DEFAULT_MAZE_SECONDS;
    struct trial trial = {.judge = judge_new(&options)};
    struct request request;
    while (judge_next(trial.judge, &request)) {
        note_request(&trial.memory, &request);
        struct outcome outcome = {
            .ending = ANSWERED, .answer = slipping_answer(request.maze, slips), .output = "print"};
        if (change) change(&request, &trial.memory, &outcome);
        if (outcome.seconds > request.cpu_seconds)
            outcome = (struct outcome){.ending = OUT_OF_TIME, .seconds = request.cpu_seconds};
        note_call(&trial.memory, side_of(request.maze), outcome.seconds);
        judge_tell(trial.judge, &outcome);
    }
    trial.report = judge_report(trial.judge);
    return trial;
}
