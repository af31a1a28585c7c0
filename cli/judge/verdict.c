#include "judge/verdict.h"
#include "draw/terminal.h"
#include "report.h"

#include <string.h>

static const struct {
    const char *key, *title;
} NAMES[] = {[ACCEPTED] = {"accepted", "Accepted"},
             [WRONG_ANSWER] = {"wrong_answer", "Wrong answer"},
             [RUNTIME_ERROR] = {"runtime_error", "Runtime error"},
             [TIME_LIMIT] = {"time_limit", "Time limit exceeded"},
             [COMPILE_ERROR] = {"compile_error", "Compile error"}};

static void print_maze(const struct trial *trial) {
    snakemaze_maze *maze = maze_of(&trial->maze);
    struct scene scene;
    putchar('\n');
    require_memory(solve_scene(&scene, maze, false) == SNAKEMAZE_OK && draw_on_terminal(&scene));
    release_scene(&scene);
    snakemaze_maze_free(maze);
    puts(trial->has_earlier ? "\nPaste these into LeetCode as two cases, in this order:"
                            : "\nPaste this into LeetCode:");
    if (trial->has_earlier) {
        write_grid(stdout, &trial->earlier);
        putchar('\n');
    }
    write_grid(stdout, &trial->maze);
    putchar('\n');
}

static void print_cause(const struct trial *trial) {
    const struct mistake *mistake = trial->diagnosis.mistake;
    if (trial->passes_alone)
        printf("\nRun alone, this maze passes. %s\n",
               mistake ? "It fails only after an earlier one."
                       : "The solution does not act the same on every run.");
    if (!mistake) return;
    printf("%sLikely cause: %s.\n%s\n", trial->passes_alone ? "" : "\n", mistake->name,
           mistake->advice);
    if (trial->diagnosis.evidence)
        printf("The solution acted as this mistake predicts on all %d mazes tried.\n",
               trial->diagnosis.evidence);
}

void print_verdict(const struct trial *trial, const char *output) {
    const struct result *result = &trial->result;
    fputs(NAMES[result->verdict].title, stdout);
    if (result->verdict == ACCEPTED) {
        printf(": right on all %d mazes, from 2 x 2 to 100 x 100.\n", trial->passed);
        if (trial->skipped)
            printf("%d further mazes were left out to save time.\n", trial->skipped);
        return;
    }
    if (trial->has_maze)
        printf(" on this %d x %d maze: the answer is %d, and the solution ", trial->maze.side,
               trial->maze.side, result->expected);
    else if (result->verdict != COMPILE_ERROR || !*output)
        fputs(result->verdict == COMPILE_ERROR ? ": the compiler " : ": the solution ", stdout);
    if (result->verdict != COMPILE_ERROR || !*output) write_harmless(stdout, result->detail);
    puts(".");
    if (trial->has_maze) print_maze(trial);
    if (*output) {
        puts(result->verdict == COMPILE_ERROR ? "" : "\nThe solution printed:");
        write_harmless(stdout, output);
    }
    print_cause(trial);
}

static void print_text_field(const char *key, const char *text) {
    printf(",\"%s\":", key);
    write_json_string(stdout, text);
}

void print_verdict_json(const struct trial *trial, const char *output) {
    const struct result *result = &trial->result;
    printf("{\"verdict\":\"%s\",\"passed\":%d,\"skipped\":%d", NAMES[result->verdict].key,
           trial->passed, trial->skipped);
    if (trial->has_maze) {
        fputs(",\"maze\":", stdout);
        write_grid(stdout, &trial->maze);
        printf(",\"expected\":%d", result->expected);
        if (result->has_number) printf(",\"got\":%lld", result->got);
        printf(",\"passes_alone\":%s", trial->passes_alone ? "true" : "false");
    }
    if (trial->has_earlier) {
        fputs(",\"earlier_maze\":", stdout);
        write_grid(stdout, &trial->earlier);
    }
    if (trial->diagnosis.mistake) {
        print_text_field("mistake", trial->diagnosis.mistake->id);
        print_text_field("cause", trial->diagnosis.mistake->name);
    }
    if (result->verdict != ACCEPTED) {
        print_text_field("detail", result->detail);
        print_text_field("output", output);
    }
    puts("}");
}
