#include "command.h"
#include "base/text.h"
#include "support/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

int usage_error(const struct arguments *arguments, const char *format, ...) {
    char message[512];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    return print_error("%s (see 'snakemaze %s --help')", message, arguments->command->name);
}

static size_t count_options(const struct command *command) {
    size_t count = 0;
    while (count < MAX_OPTIONS && command->options[count].name) count++;
    return count;
}

static int print_help(const struct command *command) {
    enum { HELP_COLUMN = 22 };
    printf("Usage: snakemaze %s [OPTION...]%s\n\n%s.\n\nOptions:\n", command->name,
           command->operands, command->summary);
    for (size_t i = 0; i < count_options(command); i++) {
        const struct command_option *option = &command->options[i];
        int width = printf("  --%s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    }
    printf("  --help              show this help\n\n%s", command->details);
    return EXIT_DONE;
}

/* The option that "--name" or "--name=value" means, or null. */
static const struct command_option *find_option(const struct command *command, const char *word) {
    if (!begins(word, "--")) return NULL;
    const char *name = word + strlen("--");
    size_t length = strcspn(name, "=");
    for (size_t i = 0; i < count_options(command); i++) {
        const struct command_option *option = &command->options[i];
        if (strlen(option->name) == length && begins(name, option->name)) return option;
    }
    return NULL;
}

/* Takes the option at words[0], and its value. Returns how many words that was, or 0 after
 * reporting a mistake. */
static size_t take_option(struct arguments *arguments, char *const *words) {
    const struct command_option *option = find_option(arguments->command, words[0]);
    if (!option) {
        usage_error(arguments, "unknown option '%s'", words[0]);
        return 0;
    }
    const char **value = &arguments->values[option - arguments->command->options];
    const char *equals = strchr(words[0], '=');
    bool is_flag = !option->value;
    if (is_flag && equals) {
        usage_error(arguments, "--%s takes no value", option->name);
        return 0;
    }
    if (is_flag || equals) {
        *value = is_flag ? "" : equals + 1;
        return 1;
    }
    if (!words[1]) {
        usage_error(arguments, "--%s needs a value", option->name);
        return 0;
    }
    *value = words[1];
    return 2;
}

/* "-" is standard input, and "-1" is an answer. */
static bool looks_like_option(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

int run_command(const char *program, const struct command *command, char **words) {
    /* The operands are gathered at the front of `words`, over what has been read. */
    struct arguments arguments = {.program = program, .command = command, .operands = words};
    bool options_ended = false;
    while (*words) {
        char *word = *words;
        size_t taken = 1;
        if (options_ended || !looks_like_option(word))
            arguments.operands[arguments.operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            return print_help(command);
        else
            taken = take_option(&arguments, words);
        if (taken == 0) return EXIT_ERROR;
        words += taken;
    }
    return command->run(&arguments);
}

/* As in "a, b or c". */
static void add_choices(struct text *text, const char *const *choices, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0) add_text(text, i + 1 == count ? " or " : ", ");
        add_text(text, "%s", choices[i]);
    }
}

void refuse_choice(const struct arguments *arguments, size_t option, const char *const *choices,
                   size_t count) {
    SCOPED struct text list = {0};
    add_choices(&list, choices, count);
    usage_error(arguments, "--%s must be %s, not '%s'", arguments->command->options[option].name,
                string_of(&list), arguments->values[option]);
}

bool choice_option(const struct arguments *arguments, size_t option, const char *const *choices,
                   size_t count, size_t *result) {
    const char *value = arguments->values[option];
    if (!value) return true;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(value, choices[i]) == 0) {
            *result = i;
            return true;
        }
    }
    refuse_choice(arguments, option, choices, count);
    return false;
}

bool number_option(const struct arguments *arguments, size_t option, uint64_t low, uint64_t high,
                   uint64_t *result) {
    const char *value = arguments->values[option];
    if (!value) return true;
    const char *rest = parse_number(value, result);
    bool is_number = rest && !*rest;
    if (is_number && *result >= low && *result <= high) return true;
    usage_error(arguments, "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                arguments->command->options[option].name, low, high, value);
    return false;
}

bool decimal_option(const struct arguments *arguments, size_t option, double low, double high,
                    double *result) {
    const char *value = arguments->values[option];
    if (!value) return true;
    char *rest = NULL;
    *result = strtod(value, &rest);
    bool is_number = rest > value && !*rest;
    if (is_number && *result >= low && *result <= high) return true;
    usage_error(arguments, "--%s must be a number from %g to %g, not '%s'",
                arguments->command->options[option].name, low, high, value);
    return false;
}
