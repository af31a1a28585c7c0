#include "source.h"
#include "base/text.h"
#include "support/messages.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static ptrdiff_t read_source(void *context, void *buffer, size_t size) {
    struct source *source = context;
    if (!source->is_terminal) {
        progress_begin("reading");
        progress_update(source->bytes_read, source->size);
    }
    /* Whoever feeds a pipe may be waiting for the answers so far. */
    if (source->size == 0) fflush(stdout);
    ssize_t count = 0;
    do count = read(source->descriptor, buffer, size);
    while (count < 0 && errno == EINTR);
    if (count < 0) source->read_errno = errno;
    if (count > 0) source->bytes_read += (uint64_t)count;
    return count;
}

static void note_skip(void *context, uint64_t line) {
    const struct source *source = context;
    print_error("%s:%" PRIu64 ": note: skipped text that could have been a maze", source->name,
                line);
}

void show_solving(const struct source *source) {
    if (!source->is_terminal) progress_begin("solving");
}

static size_t count_opening_brackets(const char *text) {
    static const char *const openers[] = {"[", "{", "(", "［", "｛", "（", "【"};
    size_t count = 0;
    for (; *text; text++)
        for (size_t i = 0; i < COUNT_OF(openers); i++)
            if (begins(text, openers[i])) count++;
    return count;
}

/* Whether an operand that names no file was meant as a maze. */
static bool looks_like_maze(const char *operand) {
    enum { MOST_BRACKETS_IN_NAME = 2 };
    bool has_list = operand[0] == '[' || strstr(operand, "[[") || strstr(operand, "[\"");
    bool has_lines = strchr(operand, '\n');
    return has_list || has_lines || count_opening_brackets(operand) > MOST_BRACKETS_IN_NAME;
}

/* Notes what kind of file it is. Returns false after reporting a folder. */
static bool inspect(struct source *source) {
    struct stat about;
    if (fstat(source->descriptor, &about) != 0) return true; /* the first read will say why */
    if (S_ISDIR(about.st_mode)) {
        print_error("%s: this is a folder; name the files in it", source->name);
        return false;
    }
    if (S_ISREG(about.st_mode)) source->size = (uint64_t)about.st_size;
    source->is_terminal = isatty(source->descriptor);
    if (source->is_terminal)
        print_error(
            "waiting for a maze, such as [[0,0],[0,0]]; paste it, then press Enter and Ctrl-D");
    return true;
}

bool open_source(struct source *source, const char *operand, unsigned reader_flags) {
    if (strcmp(operand, "-") == 0)
        *source = (struct source){.name = "<stdin>", .descriptor = STDIN_FILENO};
    else
        *source = (struct source){.name = operand, .descriptor = open(operand, O_RDONLY)};
    bool names_no_file = source->descriptor < 0 && (errno == ENOENT || errno == ENAMETOOLONG);
    snakemaze_status status = SNAKEMAZE_OK;
    if (names_no_file && looks_like_maze(operand)) {
        source->name = "<argument>";
        status =
            snakemaze_reader_from_memory(operand, strlen(operand), reader_flags, &source->reader);
    } else if (source->descriptor < 0) {
        print_error("%s: %s", operand, strerror(errno));
    } else if (inspect(source)) {
        status = snakemaze_reader_new(read_source, source, reader_flags, &source->reader);
    }
    if (!source->reader) {
        close_source(source, status);
        return false;
    }
    snakemaze_reader_on_skip(source->reader, note_skip, source);
    return true;
}

int close_source(struct source *source, snakemaze_status status) {
    const snakemaze_error *error = source->reader ? snakemaze_reader_error(source->reader) : NULL;
    int exit_status = EXIT_DONE;
    if (status == SNAKEMAZE_READ_FAILED)
        exit_status =
            print_error("%s: cannot read: %s", source->name, strerror(source->read_errno));
    else if (error)
        exit_status = report_input_error(source->name, error);
    else if (status != SNAKEMAZE_OK && status != SNAKEMAZE_END)
        exit_status = print_error("%s: %s", source->name, snakemaze_status_text(status));
    snakemaze_reader_free(source->reader);
    if (source->descriptor > STDIN_FILENO) close(source->descriptor);
    return exit_status;
}

snakemaze_maze *read_single_maze(const char *operand) {
    struct source source;
    if (!open_source(&source, operand, 0)) return NULL;
    snakemaze_maze *maze = NULL;
    int64_t moves = 0;
    snakemaze_status status = snakemaze_reader_next(source.reader, &maze);
    /* Solving is the way to read past a second maze without keeping it. */
    if (status == SNAKEMAZE_OK) status = snakemaze_reader_solve(source.reader, NULL, NULL, &moves);
    if (status == SNAKEMAZE_OK)
        print_error("%s: there are several mazes; give just one", source.name);
    close_source(&source, status);
    progress_begin("solving");
    if (status == SNAKEMAZE_END) return maze;
    snakemaze_maze_free(maze);
    return NULL;
}
