#include "command.h"
#include "interrupt.h"
#include "judge/offspring.h"
#include "judge/verdict.h"
#include "judge/workspace.h"
#include "progress.h"
#include "report.h"

#include <stdlib.h>

enum { COMMAND, JSON };

static int judge(struct runner *runner, bool wants_json) {
    static struct trial trial; /* too large for the stack */
    const struct language *language = runner->language;
    char *output = NULL;
    defer_interrupts();
    adopt_orphans();
    if (open_workspace()) {
        hold_trial(runner, &trial);
        restart(runner);
        if (!runner->is_abandoned)
            output = tidy_capture(&trial.result.printed, language ? language->copy_name : NULL,
                                  runner->solution, language ? language->prefix : NULL);
    }
    close_workspace();
    honour_interrupts();
    progress_end();
    if (!output) return EXIT_TROUBLE;
    (wants_json ? print_verdict_json : print_verdict)(&trial, output);
    free(output);
    return trial.result.verdict == ACCEPTED ? EXIT_DONE : EXIT_WRONG;
}

static int run(const struct arguments *arguments) {
    const char *command = arguments->values[COMMAND];
    if (arguments->operand_count != (command ? 0 : 1))
        return usage_error(arguments, "give one solution file, or --command with quotes around it");
    struct runner runner = {.solution = command, .seconds = CASE_SECONDS};
    if (!command) {
        runner.solution = arguments->operands[0];
        runner.language = language_of(runner.solution);
        if (!runner.language)
            return usage_error(arguments,
                               "%s: the extension names no language that the judge knows",
                               runner.solution);
    }
    return judge(&runner, arguments->values[JSON]);
}

const struct command judge_command = {
    .name = "judge",
    .operands = " SOLUTION",
    .summary = "Test a LeetCode solution, and show the smallest maze it fails",
    .options = {[COMMAND] = {"command", "CMD", "judge a program that reads a JSON maze instead"},
                [JSON] = {"json", NULL, "print the verdict as a JSON object"}},
    .details = "SOLUTION is a file as you submit it: .c, .cpp, .py, .java, .js, .ts, .go or\n"
               ".rs. It runs with your rights, in no sandbox, so judge only code you trust.\n"
               "Limits: 3 s a maze, 120 s in all, and 1 GiB of memory.\n"
               "The exit status is 0 if it is accepted, and 1 if not.\n\n"
               "Examples:\n"
               "  snakemaze judge solution.py\n"
               "  snakemaze judge --json --command 'ruby snake.rb'\n",
    .run = run,
};
