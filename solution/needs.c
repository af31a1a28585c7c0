/* Whether the entry can do without a part. It needs the parts that define the names which it uses,
 * and those that they use in turn. */
#include "solution/parts.h"

/* ---- What a part is ---- */

static bool defines_function_or_class(struct span span) {
    const struct token *mark = find_in(span, "{ => def class function lambda");
    if (mark == span.end || is(span.first, "if for while try with import")) return false;
    if (!is(mark, "{")) return true;
    bool is_bare_block = mark == span.first || is(mark - 1, "static");
    bool is_value_or_pattern = is(mark - 1, "= ] const let var"); /* "a = {", "const {a} = b" */
    return !is_bare_block && !is_value_or_pattern;
}

static bool is_import(struct span span) {
    return is(span.first, "import from using use #") || mentions(span, "require");
}

/* Its tokens after any decorators or annotations, up to the first "=", "(" or "{". */
static struct span head_of(struct span span) {
    while (is(span.first, "@")) {
        const struct token *next = after_decorator(span.first);
        if (!next || next >= span.end) break;
        span.first = next;
    }
    return (struct span){span.first, find_in(span, "= := ( {")};
}

/* Whether the part defines or sets a name: ROWS in "ROWS, COLS = 3, 4", T in "T[0] = 1", or fill in
 * "def fill(n):". */
static bool introduces(struct span span, const struct token *name) {
    struct span head = head_of(span);
    bool is_call =
        is(head.end, "(") && !defines_function_or_class(span) && !is(head.end - 1, "import");
    if (is_call) return false;
    /* As in "const { a, b } =", or "from m import (a, b)". */
    if (is(head.end, "( {") && is(head.end - 1, "const let var import"))
        return mentions_name((struct span){head.end, head.end->partner}, name);
    for (const struct token *token = head.first; token < head.end; token = next_sibling(token)) {
        if (!is_same_token(token, name)) continue;
        bool is_in_go_group = token == span.first && token->within && is(token->within, "(");
        return is_in_go_group || is(token - 1, "var") ||
               is(token + 1, "= := , ; : ( [ { extends implements");
    }
    return false;
}

/* As each of a and b is in "def f(a, b: int)", and in the call "f(a, b)" too. */
static bool may_be_parameter(struct span function, const struct token *name) {
    const struct token *list = name->within;
    return list && is(list, "(") && list->within == function.first->within && is(name + 1, ", ) :");
}

/* Whether the part is a function with a parameter or a variable of that name. Its first use tells.
 */
static bool is_local(const struct language *language, struct span span, const struct token *name) {
    if (!defines_function_or_class(span) || is(name - 1, ".")) return false;
    const struct token *first_use = find_name_in(span, name);
    if (may_be_parameter(span, first_use)) {
        const struct token *list = first_use->within;
        return is(list - 1, "function") || is(list->partner + 1, "{ : -> =>");
    }
    bool may_declare = language->traits->has_function_scope || first_use[-1].kind == WORD;
    return is(first_use + 1, ":=") || (may_declare && is(first_use + 1, "="));
}

/* ---- Which parts use which ---- */

/* Whether the token may name another part, as a member of some other object cannot. */
static bool may_name_part(const struct token *token) {
    return is_name(token) && (!is(token - 1, ".") || is(token - 2, "self this cls Solution"));
}

/* Adds to `is_reached` the parts that those in it use, and so on, but never by way of the entry. */
static void follow_names(const struct parts *parts, bool *is_reached) {
    size_t *queue = allocate(parts->count, sizeof *queue);
    size_t count = 0;
    for (size_t i = 0; i < parts->count; i++)
        if (is_reached[i]) queue[count++] = i;
    for (size_t next = 0; next < count; next++) {
        struct span user = parts->at[queue[next]].span;
        for (const struct token *name = user.first; name < user.end; name++) {
            if (!may_name_part(name)) continue;
            for (size_t i = 0; i < parts->count; i++) {
                const struct part *used = &parts->at[i];
                if (is_reached[i] || used->kind != OTHER_PART) continue;
                if (!introduces(used->span, name)) continue;
                if (is_local(parts->solution->language, user, name)) break;
                is_reached[i] = true;
                queue[count++] = i;
            }
        }
    }
    free(queue);
}

/* Whether a part gets at something of the entry's, as a call of fill_table() does. */
static bool may_prepare(const struct parts *parts, size_t index, const bool *is_needed) {
    bool *is_reached = allocate(parts->count, sizeof *is_reached);
    is_reached[index] = true;
    follow_names(parts, is_reached);
    bool is_shared = false;
    for (size_t i = 0; i < parts->count; i++)
        if (is_reached[i] && is_needed[i] && !is_import(parts->at[i].span)) is_shared = true;
    free(is_reached);
    return is_shared;
}

/* ---- What is needed though no name shows it ---- */

static bool is_constructor(const struct solution *solution, struct span span) {
    const struct token *name = head_of(span).end - 1;
    return span.first->within && defines_function_or_class(span) &&
           (is(name, "__init__ constructor") || is(name, string_of(&solution->owner)));
}

/* A "return" in no function is the end of one, which has lost its indentation. */
static bool returns_from_nothing(struct span span) {
    return mentions(span, "return") && !defines_function_or_class(span) &&
           !mentions(span, "def function =>");
}

/* Within a class, any statement may be such an end, if it is on the very next line. */
static bool may_end_function(const struct parts *parts, size_t index, const bool *is_needed) {
    if (!parts->solution->language->traits->is_indented || !parts->at[index].span.first->within)
        return false;
    struct span span = parts->at[index].span;
    const struct token *last_above = parts->at[index - 1].span.end - 1;
    bool follows_needed_block = is_needed[index - 1] && is(last_above, "}");
    bool is_on_next_line = span.first->line == last_above->line + 1;
    return follows_needed_block && is_on_next_line && !defines_function_or_class(span);
}

/* As in "require('./polyfill')", or a notebook's "%run a.py", which an export spells with 'run'. */
static bool runs_other_file(struct span span) {
    const struct token *second = span.first + 1;
    if (is(span.first, "import")) return second->kind == STRING && second->text[1] == '.';
    if (is(span.first, "%")) return is(second, "run");
    return is(span.first, "require eval exec") || mentions(span, "'run'");
}

/* "from a import *", or an #include that an #ifndef may depend on. Leaving either out need not give
 * an error at once. */
static bool may_supply_any_name(const struct solution *solution, struct span span) {
    struct span file = {solution->tokens.first, solution->tokens.end};
    if (is(span.first, "#")) return span.end[-1].kind == STRING && mentions(file, "ifndef");
    return is(span.first, "from") && is(find_in(span, "import") + 1, "*");
}

static enum necessity weigh(const struct parts *parts, size_t index, const bool *is_needed) {
    const struct solution *solution = parts->solution;
    struct span span = parts->at[index].span;
    if (is_constructor(solution, span) || returns_from_nothing(span)) return NEEDED;
    if (is_needed[index]) {
        /* A function, a class or "from a import b" can only be meant for that name's user. But the
         * site may supply an "import a", and "grid = ..." may merely share a name. */
        bool surely_gives_name = defines_function_or_class(span) || is(span.first, "from");
        return surely_gives_name ? NEEDED : PERHAPS_NEEDED;
    }
    bool is_test = mentions(span, entry_name(solution)); /* which comes after any preparing */
    if (is_test) return NOT_NEEDED;
    bool is_in_doubt = runs_other_file(span) || may_supply_any_name(solution, span) ||
                       may_end_function(parts, index, is_needed) ||
                       may_prepare(parts, index, is_needed);
    return is_in_doubt ? PERHAPS_NEEDED : NOT_NEEDED;
}

enum necessity need_for(const struct parts *parts, const struct part *part) {
    if (part->kind == DECORATOR_PART) return PERHAPS_NEEDED;
    if (part->kind != OTHER_PART) return NEEDED;
    bool *is_needed = allocate(parts->count, sizeof *is_needed);
    bool has_entry = false;
    for (size_t i = 0; i < parts->count; i++) {
        is_needed[i] = parts->at[i].kind != OTHER_PART;
        if (parts->at[i].kind == ENTRY_PART) has_entry = true;
    }
    follow_names(parts, is_needed);
    enum necessity need = weigh(parts, (size_t)(part - parts->at), is_needed);
    free(is_needed);
    return need == NOT_NEEDED && !has_entry ? PERHAPS_NEEDED : need;
}
