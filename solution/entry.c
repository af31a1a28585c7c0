/* The entry is the function that the site calls. This finds it, and any class that holds it. */
#include "solution/solution.h"

const struct token *body_of(const struct token *name) {
    const struct token *token = name;
    while (token->kind && !is(token, "{ ; ) }"))
        token = is(token, "(") && token->partner ? token->partner + 1 : token + 1;
    return token;
}

/* As in JavaScript's "minimumMoves = function" or "= grid =>", or Python's alias "= solve". */
static bool is_given_function(const struct token *name) {
    const struct token *value = name + 2;
    return is(value, "( function async lambda") || is(value + 1, "=> ;");
}

/* After "int minimumMoves(...)": whether no body follows, as in a prototype or an interface. */
static bool ends_declaration(const struct token *after) {
    return is(after, "override") || is(skip_optional(after, "const"), "; =");
}

/* It must also tell a definition from a call in code that does not compile. */
bool defines_entry(const struct solution *solution, const struct token *name) {
    if (!is(name, entry_name(solution))) return false;
    if (is(name + 1, "= :")) return is_given_function(name);
    if (is(name - 1, "def fun fn func function")) return true;
    bool is_used_as_value = is(name - 1, ". -> return = ( ,");
    if (!is(name + 1, "(") || is_used_as_value) return false;
    bool has_result_type = is(name - 1, "int long Integer auto");
    if (!name[1].partner) return has_result_type;
    const struct token *after = name[1].partner + 1;
    if (has_result_type) return !ends_declaration(after);
    bool is_compared = is(after, "== != < > <= >= && ||");
    return !is_compared && is(body_of(name), "{");
}

/* Only such a definition can be a method, and so have an owner. */
static bool has_parameters_and_body(const struct token *name) {
    if (!is(name + 1, "(") || !name[1].partner) return false;
    const struct token *after = name[1].partner + 1;
    if (is(name - 1, "def fun") || is(after, "=>")) return true;
    while (after->kind && !is(after, "; { ( ) =")) after++;
    return is(after, "{");
}

/* The name in the header of a class or its like, or null for any other block. */
static const struct token *name_of_block(const struct token *brace, const char *scope_words) {
    const struct token *word = brace - 1;
    while (word->kind && !is(word, "; { }") && !is(word, scope_words)) word--;
    if (!is(word, scope_words) || word[1].kind != WORD) return NULL;
    bool has_path = is(word + 1, "super crate"); /* as in Rust's "impl super::Solution" */
    return has_path ? word + 3 : word + 1;
}

/* Adds the names of the blocks around a token, outermost first. False if one has none. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool add_owner(struct text *path, const struct token *token, const char *scope_words) {
    const struct token *brace = token->within;
    if (!brace) return true;
    const struct token *name = is(brace, "{") ? name_of_block(brace, scope_words) : NULL;
    if (!name || !add_owner(path, brace, scope_words)) return false;
    const struct token *last = name;
    while (is(last + 1, ".") && last[2].kind == WORD) last += 2;
    add_text(path, "%s%.*s", path->size ? "::" : "", last->end - name->start, name->text);
    return true;
}

/* Whether a definition is known to be in another class than the site's. */
static bool has_other_owner(const struct token *name, const struct entry_form *form) {
    if (is(name - 1, "::")) return false;
    SCOPED struct text owner = {0};
    bool is_known = add_owner(&owner, name, form->scope_words);
    return is_known && strcmp(string_of(&owner), form->site_owner ? form->site_owner : "") != 0;
}

/* Of several definitions, one that the site would call counts, or else the first. Returns that
 * first one if the site would call none, and otherwise null. */
static const struct token *find_stray_definition(const struct solution *solution) {
    const struct token *first = NULL;
    for (const struct token *name = solution->tokens.first; name->kind; name++) {
        if (!is(name, entry_name(solution)) || !has_parameters_and_body(name)) continue;
        if (!has_other_owner(name, solution->language->entry)) return NULL;
        if (!first) first = name;
    }
    return first;
}

void find_owner(struct solution *solution) {
    const struct entry_form *form = solution->language->entry;
    const struct token *stray = find_stray_definition(solution);
    solution->is_in_site_form = !stray;
    if (stray)
        add_owner(&solution->owner, stray, form->scope_words);
    else if (form->site_owner)
        add_text(&solution->owner, "%s", form->site_owner);
}
