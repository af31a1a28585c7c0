/* What a compiler prints. */
#include "solution/errors.h"
#include "solution/mentions.h"

#include <stdio.h>

/* What the judge adds around the code is, as far as the user can see, its first or last line. */
static int nearest_users_line(const struct copy *copy, int line) {
    if (line > copy->solution->line_count) return copy->solution->line_count;
    return line < 1 ? 1 : line;
}

/* With the user's path and line numbers in place of the copy's. */
static void add_line(struct text *out, const struct copy *copy, const char *line) {
    enum { LONGEST = 300 };
    size_t limit = out->size + LONGEST + strlen(copy->solution->path);
    const char *rest = line;
    for (struct mention mention = {.end = line}; next_mention(copy, &mention); rest = mention.end) {
        add_bytes(out, rest, (size_t)(mention.start - rest));
        add_text(out, "%s", copy->solution->path);
        add_bytes(out, mention.separator, (size_t)(mention.digits - mention.separator));
        if (mention.end > mention.digits)
            add_text(out, "%d", nearest_users_line(copy, mention.line));
    }
    size_t room = limit > out->size ? limit - out->size : 0;
    add_text(out, "%.*s%s\n", (int)room, rest, strlen(rest) > room ? "..." : "");
}

/* Whether a line of a compiler's quotes or names code that the judge added. */
static bool shows_our_code(const struct copy *copy, const char *line) {
    struct match match;
    if (find_pattern(line, "^ *(\\d+) [|]", &match)) /* a numbered line of source */
        return !is_users_line(copy, (int)strtol(match.capture, NULL, 10) - copy->lines_before);
    for (const char *const *path = copy->solution->language->copy->files; *path; path++)
        if (strstr(line, strchr(*path, '/') + 1)) return true;
    const char *folder = *copy->folder ? strstr(line, copy->folder) : NULL;
    return find_pattern(folder ? folder + strlen(copy->folder) : line, "[Ss]nakemaze", NULL);
}

/* Warnings before it would only bury it. */
static const char *from_first_error(const char *printed) {
    struct match match;
    const char *error = "^(.*: )?((fatal )?error[: []|undefined reference)";
    return find_pattern(printed, error, &match) ? match.start : printed;
}

int add_compiler_messages(struct text *out, const struct copy *copy, const char *printed) {
    enum { MOST_SHOWN = 16 };
    const char *noise = copy->solution->language->errors->noise;
    int count = 0;
    int first_line = 0;
    bool is_ours = false;
    const char *rest = from_first_error(printed);
    while (count <= MOST_SHOWN || !first_line) {
        rest += strspn(rest, "\r\n");
        if (!*rest) break;
        SCOPED struct text line = text_of("%.*s", (int)strcspn(rest, "\r\n"), rest);
        rest += line.size;

        bool continues_quote = find_pattern(line.data, "^ +(\\d* *[|]|[~^])", NULL);
        is_ours = shows_our_code(copy, line.data) || (is_ours && continues_quote);
        if (is_ours || find_pattern(line.data, noise, NULL)) continue;
        struct mention mention = {.end = line.data};
        if (!first_line && next_mention(copy, &mention)) first_line = mention.line;
        if (count < MOST_SHOWN) add_line(out, copy, line.data);
        if (count == MOST_SHOWN) add_text(out, "...\n");
        count++;
    }
    return is_users_line(copy, first_line) ? first_line : 0;
}

int next_mentioned_line(const struct copy *copy, const char **printed) {
    for (struct mention mention = {.end = *printed}; next_mention(copy, &mention);) {
        *printed = mention.end;
        if (is_users_line(copy, mention.line)) return mention.line;
    }
    return 0;
}

struct warnings take_warnings(const struct copy *copy, const char *printed) {
    struct warnings warnings = {0};
    while (warnings.count < COUNT_OF(warnings.at)) {
        int line = next_mentioned_line(copy, &printed);
        if (!line) break;
        if (warnings.count > 0 && warnings.at[0].line == line) continue;
        struct match match;
        if (!begins_with_pattern(printed, "^[:0-9]* warning: (.*)", &match)) continue;
        struct warning *warning = &warnings.at[warnings.count++];
        warning->line = line;
        snprintf(warning->message, sizeof warning->message, "%.*s", match.capture_size,
                 match.capture);
    }
    return warnings;
}

const struct missing_feature *next_suspect(const struct solution *solution, const char *printed,
                                           const struct missing_feature *last,
                                           struct match *match) {
    const char *code = string_of(&solution->uncommented);
    const struct missing_feature *feature =
        last ? last + 1 : solution->language->errors->missing_features;
    for (; feature->symptom; feature++) {
        if (!find_pattern(printed, feature->symptom, match)) continue;
        if (!feature->in_code || find_pattern(code, feature->in_code, NULL)) return feature;
    }
    return NULL;
}
