#include "command.h"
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

static int print_help(const struct command *command) {
    printf("Usage: snakemaze %s [OPTION...]%s\n\n%s.\n\nOptions:\n", command->name,
           command->operands, command->summary);
    for (size_t i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const struct command_option *option = &command->options[i];
        int width = printf("  --%s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", 22 - width, "", option->help);
    }
    printf("  --help              show this help\n\n%s", command->details);
    return EXIT_DONE;
}

/* Takes the option at **words, and its value. */
static bool take_option(struct arguments *arguments, char ***words) {
    const char *word = **words, *equals = strchr(word, '=');
    size_t length = equals ? (size_t)(equals - word) : strlen(word);
    for (size_t i = 0; i < MAX_OPTIONS && arguments->command->options[i].name; i++) {
        const struct command_option *option = &arguments->command->options[i];
        if (word[1] != '-' || strlen(option->name) + 2 != length ||
            strncmp(word + 2, option->name, length - 2) != 0)
            continue;
        if (!option->value)
            arguments->values[i] = equals ? NULL : "";
        else
            arguments->values[i] = equals ? equals + 1 : *++*words;
        if (!arguments->values[i])
            usage_error(arguments, "--%s %s value", option->name, equals ? "takes no" : "needs a");
        return arguments->values[i] != NULL;
    }
    usage_error(arguments, "unknown option '%s'", word);
    return false;
}

int run_command(const char *program, const struct command *command, char **words) {
    struct arguments arguments = {.program = program, .command = command, .operands = words};
    bool options_ended = false;
    for (; *words; words++) {
        const char *word = *words;
        /* An answer, such as -1, is no option. */
        if (options_ended || word[0] != '-' || !word[1] || isdigit((unsigned char)word[1]))
            arguments.operands[arguments.operand_count++] = *words;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            return print_help(command);
        else if (!take_option(&arguments, &words))
            return EXIT_ERROR;
    }
    return command->run(&arguments);
}

bool choice_option(const struct arguments *arguments, size_t option, const char *const *choices,
                   size_t count, size_t *result) {
    const char *value = arguments->values[option];
    if (!value) return true;
    char list[128] = "";
    for (size_t i = 0; i < count; i++) {
        if (strcmp(value, choices[i]) == 0) {
            *result = i;
            return true;
        }
        size_t used = strlen(list);
        const char *separator = i + 1 == count ? " or " : ", ";
        snprintf(list + used, sizeof list - used, "%s%s", i ? separator : "", choices[i]);
    }
    usage_error(arguments, "--%s must be %s, not '%s'", arguments->command->options[option].name,
                list, value);
    return false;
}

bool number_option(const struct arguments *arguments, size_t option, uint64_t low, uint64_t high,
                   uint64_t *result) {
    const char *value = arguments->values[option];
    if (!value) return true;
    const char *rest = parse_number(value, result);
    if (rest && !*rest && *result >= low && *result <= high) return true;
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
    if (rest > value && !*rest && *result >= low && *result <= high) return true;
    usage_error(arguments, "--%s must be a number from %g to %g, not '%s'",
                arguments->command->options[option].name, low, high, value);
    return false;
}
