/* Where mazes come from: a file, standard input, or the argument itself. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include <snakemaze.h>

struct source {
    snakemaze_reader *reader;
    const char *name; /* for messages */
    int descriptor;   /* -1 for an argument */
    int read_errno;
    bool is_terminal;
    uint64_t bytes_read;
    uint64_t size; /* 0 unless it is a regular file */
};

/* The source must not move while it is open. Reports any failure. */
bool open_source(struct source *source, const char *operand, unsigned reader_flags);

/* Closes the source, reports `status` unless it is success or the end, and gives an exit status. */
int close_source(struct source *source, snakemaze_status status);

/* The maze of an operand that must hold just one, or null after printing an error. */
snakemaze_maze *read_single_maze(const char *operand);

/* Shows that a maze from this source is being worked on. */
void show_solving(const struct source *source);

#endif
