/* Runs a command, and prints its milliseconds and its peak memory in KiB on standard error.
 * A child's peak starts at its parent's, so the parent must be as small as this. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct timespec start, end;
    struct rusage usage;
    int status = 1;
    if (argc < 2) return 1;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (fork() == 0) _exit(execvp(argv[1], argv + 1));
    wait(&status);
    clock_gettime(CLOCK_MONOTONIC, &end);
    getrusage(RUSAGE_CHILDREN, &usage);
    fprintf(stderr, "%f %ld\n",
            (double)(end.tv_sec - start.tv_sec) * 1e3 + (double)(end.tv_nsec - start.tv_nsec) / 1e6,
            usage.ru_maxrss);
    return status != 0;
}
