/* A subcommand, described once for both its parser and its help. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/memory.h"
#include "support/messages.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct command_option {
    const char *name;  /* without its dashes */
    const char *value; /* what the help calls its value, or null for a flag */
    const char *help;
};

enum { MAX_OPTIONS = 12 };

struct arguments {
    const char *program; /* as it was typed */
    const struct command *command;
    const char *values[MAX_OPTIONS]; /* by option: null if absent, and "" for a flag */
    char **operands;
    size_t operand_count;
};

struct command {
    const char *name;
    const char *operands; /* for the line of usage, with a space before them */
    const char *summary;
    const char *details; /* ends with examples */
    bool is_private;     /* and so left out of the help */
    struct command_option options[MAX_OPTIONS];
    int (*run)(const struct arguments *arguments);
};

extern const struct command solve_command, show_command, verify_command, gen_command, judge_command,
    grade_command, submission_command;

/* Parses `words`, which end with null, and runs the command or prints its help. */
int run_command(const char *program, const struct command *command, char **words);

/* Reports a mistake on the command line, and returns EXIT_ERROR. */
__attribute__((format(printf, 2, 3))) int usage_error(const struct arguments *arguments,
                                                      const char *format, ...);

/* Reports that an option's value is none of the `choices`. */
void refuse_choice(const struct arguments *arguments, size_t option, const char *const *choices,
                   size_t count);

/* These leave *result alone if the option is absent, and report a bad value. */
bool choice_option(const struct arguments *arguments, size_t option, const char *const *choices,
                   size_t count, size_t *result);
bool number_option(const struct arguments *arguments, size_t option, uint64_t low, uint64_t high,
                   uint64_t *result);
bool decimal_option(const struct arguments *arguments, size_t option, double low, double high,
                    double *result);

#endif
