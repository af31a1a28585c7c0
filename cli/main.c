/* Picks the subcommand, and sees that its output was written. */
#include "command.h"
#include "support/messages.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <snakemaze.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct command *const COMMANDS[] = {
    &solve_command, &show_command,  &verify_command,     &gen_command,
    &judge_command, &grade_command, &submission_command, NULL};

static void print_help(FILE *out) {
    fputs("Usage: snakemaze COMMAND [OPTION...] [FILE...]\n\n"
          "A two-cell snake slides right or down, or rotates, and must reach the far\n"
          "corner of a maze in the fewest moves (LeetCode 1210).\n\nCommands:\n",
          out);
    for (size_t i = 0; COMMANDS[i]; i++)
        if (!COMMANDS[i]->is_private)
            fprintf(out, "  %-10s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nOptions:\n"
          "  --kernels  List the kernels that this CPU can run, the default first\n"
          "  --version  Print the version\n"
          "  --help     Show this help; after a command, show its own\n\n"
          "Examples:\n"
          "  snakemaze solve --route '[[0,0,0],[0,0,0],[1,0,0]]'\n"
          "  snakemaze gen --size 12 --kind decoy | snakemaze show\n"
          "  snakemaze judge solution.py\n"
          "  snakemaze grade submissions.zip --out grades\n",
          out);
}

static bool forced_kernel_is_usable(void) {
    const char *forced = getenv("SNAKEMAZE_KERNEL");
    if (!forced || !*forced) return true;
    for (size_t i = 0; snakemaze_kernel_name(i); i++)
        if (strcmp(forced, snakemaze_kernel_name(i)) == 0) return true;
    print_error(
        "SNAKEMAZE_KERNEL is '%s', which is no kernel that this CPU can run (see 'snakemaze "
        "--kernels')",
        forced);
    return false;
}

static const struct command *command_named(const char *name) {
    for (size_t i = 0; COMMANDS[i]; i++)
        if (strcmp(name, COMMANDS[i]->name) == 0) return COMMANDS[i];
    return NULL;
}

static int dispatch(const char *program, char **words) {
    const char *first = words[0];
    const struct command *command = command_named(first);
    if (command) {
        if (!forced_kernel_is_usable()) return EXIT_ERROR;
        return run_command(program, command, words + 1);
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        print_help(stdout);
    else if (strcmp(first, "--version") == 0)
        printf("snakemaze %s\n", snakemaze_version());
    else if (strcmp(first, "--kernels") == 0)
        for (size_t i = 0; snakemaze_kernel_name(i); i++) puts(snakemaze_kernel_name(i));
    else
        return print_error("unknown %s '%.60s' (see 'snakemaze --help')",
                           first[0] == '-' ? "option" : "command", first);
    return EXIT_DONE;
}

/* A file or pipe that we opened would take the number of a closed stream, and be mistaken for it.
 * Opened the wrong way round, /dev/null holds the number, and still fails when it is used. */
static void reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    if (argc < 2) {
        print_help(stderr);
        return EXIT_ERROR;
    }
    /* A closed pipe or a full quota is a failed write like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it came to us ignored, no child could be waited for */
    int status = dispatch(argv[0], argv + 1);
    progress_end();
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    /* A reader that has seen enough, as `head` does, needs no message. */
    if (errno == EPIPE) return EXIT_ERROR;
    return print_error("cannot write the output: %s", strerror(errno));
}
