#include "pretend.h"

void out_of_memory(void) {
    abort();
}

static bool is_open(const snakemaze_maze *maze, int row, int col) {
    return !snakemaze_maze_is_wall(maze, (size_t)row, (size_t)col);
}

int slipping_answer(const snakemaze_maze *maze, unsigned slips) {
    static int queue[2 * 100 * 100][4];
    static bool seen[100][100][2];
    int last = (int)snakemaze_maze_rows(maze) - 1, count = 1;
    memset(seen, 0, (size_t)(last + 1) * sizeof *seen);
    seen[0][0][0] = true;
    for (int next = 0; next < count; next++) {
        int r = queue[next][0], c = queue[next][1], v = queue[next][2], moves = queue[next][3];
        if (r + v == last && c + !v == last && (!v || slips & ENDS_VERTICAL))
            return moves + ((slips & COUNTS_ONE_MORE) != 0);
        for (int k = 0; k < 3; k++) {
            int y = r + (k == 0), x = c + (k == 1), w = v ^ (k == 2);
            if (!is_open(maze, y + w, x + !w) || seen[y][x][w]) continue;
            if (k == v && !(slips & SKIPS_TAIL) && !is_open(maze, y, x)) continue;
            if (k == 2 && !(slips & SKIPS_DIAGONAL) && !is_open(maze, r + 1, c + 1)) continue;
            if (k == 2 && v && slips & NEVER_TURNS_BACK) continue;
            seen[y][x][w] = true;
            memcpy(queue[count++], (int[]){y, x, w, moves + 1}, sizeof *queue);
        }
    }
    return slips & SAYS_ZERO ? 0 : -1;
}

struct trial judge_pretend(struct judge_options options, unsigned slips, quirk *change) {
    if (options.maze_seconds == 0) options.maze_seconds = DEFAULT_MAZE_SECONDS;
    struct trial trial = {.judge = judge_new(&options)};
    struct memory *memory = &trial.memory;
    for (struct request request; judge_next(trial.judge, &request);) {
        int side = side_of(request.maze);
        if (request.needs_new_process) memory->calls = memory->largest_side = 0;
        memory->processes += request.needs_new_process;
        for (int i = 0; i < side * side; i++)
            memory->mazes_hash =
                memory->mazes_hash * 31 + 1 + is_wall(request.maze, i / side, i % side);
        struct outcome outcome = {ANSWERED, slipping_answer(request.maze, slips),
                                  .output = "print"};
        if (change) change(&request, memory, &outcome);
        if (outcome.seconds > request.cpu_seconds)
            outcome = (struct outcome){OUT_OF_TIME, .seconds = request.cpu_seconds};
        memory->calls++;
        memory->calls_ever++;
        memory->seconds += outcome.seconds;
        if (side > memory->largest_side) memory->largest_side = side;
        judge_tell(trial.judge, &outcome);
    }
    trial.report = judge_report(trial.judge);
    return trial;
}
