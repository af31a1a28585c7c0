/* The entry is the function that the site calls. This finds it, and any class that holds it. */
#include "solution/solution.h"

const struct token *body_of(const struct token *name) {
    const struct token *token = name;
    while (token->kind && !is(token, "{ ; ) }"))
        token = is(token, "(") && token->partner ? token->partner + 1 : token + 1;
    return token;
}

/* It must also tell a definition from a call in code that does not compile. */
bool defines_entry(const struct solution *solution, const struct token *name) {
    if (!is(name, entry_name(solution))) return false;
    if (is(name + 1, "= :")) /* as a function is named in JavaScript, or an alias in Python */
        return is(name + 2, "( function async lambda") || is(name + 3, "=> ;");
    if (is(name - 1, "def fun fn func function")) return true;
    if (!is(name + 1, "(") || is(name - 1, ". -> return = ( ,")) return false;
    const struct token *after = name[1].partner ? name[1].partner + 1 : name;
    if (is(name - 1, "int long Integer auto"))
        return !is(after, "; = override") && !(is(after, "const") && is(after + 1, "; ="));
    return name[1].partner && !is(after, "== != < > <= >= && ||") && is(body_of(name), "{");
}

/* With its own body, and not as a variable. */
static bool is_definition(const struct token *name) {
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
    return is(word + 1, "super crate") ? word + 3 : word + 1;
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

void find_owner(struct solution *solution) {
    const struct language *language = solution->language;
    const char *site_owner = language->entry->site_owner ? language->entry->site_owner : "";
    solution->is_in_site_form = true;
    /* Of several definitions, the one that the site would call counts, or else the first. */
    for (const struct token *name = solution->tokens.first; name->kind; name++) {
        if (!is(name, entry_name(solution)) || !is_definition(name)) continue;
        struct text path = {0};
        bool is_known = !is(name - 1, "::") && add_owner(&path, name, language->entry->scope_words);
        bool is_sites = !is_known || strcmp(string_of(&path), site_owner) == 0;
        if (solution->is_in_site_form) add_text(&solution->owner, "%s", string_of(&path));
        release_text(&path);
        solution->is_in_site_form = is_sites;
        if (is_sites) break;
    }
    if (!solution->is_in_site_form) return;
    release_text(&solution->owner);
    add_text(&solution->owner, "%s", site_owner);
}
