/* Keys of a visited set that run together, leave something out, or are compared by identity. Every
 * use of the set must change alike, so each of these is one change in several places. */
#include "diagnose/repair/changes.h"

/* As in f"{r}{c}", `${r}${c}`, "%d%d", and "" + r + c. */
static void propose_separators(struct proposer *p) {
    const struct token *first = NULL;
    struct splices splices = {0};
    FOR_EACH_OPEN_STATEMENT(p, each) {
        bool has_text = false;
        for (const struct token *token = each->whole.first;
             token < (each->body ? each->body : each->whole.end); token++)
            has_text |= token->kind == STRING || is(token, "str to_string String");
        for (const struct token *token = each->whole.first;
             has_text && token < (each->body ? each->body : each->whole.end); token++) {
            size_t count = splices.count;
            for (int i = 1; token->kind == STRING && i + 2 < token->size; i++)
                if (begins(token->text + i, "}{") || begins(token->text + i, "}${") ||
                    begins(token->text + i, "d%d"))
                    splice(&splices, token->start + i + 1, token->start + i + 1, ",");
            bool is_offset = token[1].kind == NUMBER,
                 is_parted = (token[-1].kind == STRING && token[-1].size > 2) ||
                             (token[1].kind == STRING && token[1].size > 2);
            if (is(token, "+") && !is_offset && !is_parted && token[-1].kind != STRING) {
                if (token[1].kind == STRING)
                    REPLACE(&splices, just(token + 1), "\",\"");
                else
                    AFTER(&splices, token, "%s\",\"%s+", p->gap, p->gap);
            }
            if (is(token, "join") && (is(token + 2, "'' \"\"") || is(token - 2, "'' \"\"")))
                REPLACE(&splices, just(token + (token[2].kind == STRING ? 2 : -2)), "\",\"");
            if (!first && splices.count > count) first = token;
        }
    }
    if (first) *propose(p, KEYS_COLLIDE, USUAL, first) = splices;
}

/* The key that follows a set's name, as in seen.has(KEY); or an empty span. */
static struct span key_after(const struct token *name) {
    if (!is(name + 1, ".") ||
        !is(name + 2, "add has contains containsKey get set put count find insert") ||
        !is(name + 3, "(") || !name[3].partner)
        return (struct span){name, name};
    return (struct span){name + 4, find_in((struct span){name + 4, name[3].partner}, ",")};
}

static void propose_keys_as_text(struct proposer *p, const struct token *set) {
    struct splices *splices = propose(p, BY_IDENTITY, USUAL, set);
    bool is_java = is_in(p, "java");
    for (const struct token *token = p->solution->tokens.first; token->kind; token++) {
        if (is_java && is(token, "Set HashSet Map HashMap") && is(token + 2, "int") &&
            is(token + 3, "["))
            REPLACE(splices, ((struct span){token + 2, token + 5}), "String");
        struct span key = key_after(token);
        if (is_same_token(token, set) && key.first < key.end)
            surround(splices, key, is_java ? "Arrays.toString(" : "String(", ")");
    }
}

/* Java compares objects by identity, until their class has both of these methods. */
static void propose_equality(struct proposer *p, const struct statement *class) {
    const struct token *name = find_in(class->whole, "class") + 1;
    const struct statement *last = last_in(p, class);
    struct text fields = {0}, tests = {0}, code = {0};
    bool has_equals = false;
    for (const struct statement *each = first_in(p, class); each; each = next_beside(p, each)) {
        has_equals |= each->name && is(each->name, "equals");
        for (const struct token *token = each->whole.first;
             each->kind == SIMPLE && token < each->whole.end; token++) {
            bool is_count =
                is(token, "step steps moves move dist distance cost count cnt depth level");
            if (!is_name(token) || !is(token + 1, ", ;") || is_count) continue;
            add_text(&fields, "%s%.*s", fields.size ? ", " : "", WORD_OF(token));
            add_text(&tests, " && that.%.*s == %.*s", WORD_OF(token), WORD_OF(token));
        }
    }
    if (!has_equals)
        add_text(&code,
                 "@Override\npublic boolean equals(Object o) {\n%.*sreturn o instanceof %.*s "
                 "that%s;\n}\n",
                 INDENT(one_level(p)), WORD_OF(name), string_of(&tests));
    add_text(&code, "@Override\npublic int hashCode() { return Objects.hash(%s); }",
             string_of(&fields));
    if (fields.size && last) insert_after(p, propose(p, BY_IDENTITY, USUAL, name), last, code.data);
    release_text(&fields);
    release_text(&tests);
    release_text(&code);
}

/* The third item of some list that starts with the same two as `pair`, or an empty span. */
static struct span third_item(const struct proposer *p, struct span pair) {
    ptrdiff_t size = pair.end - pair.first;
    for (const struct token *token = p->solution->tokens.first;
         token + size < p->solution->tokens.end; token++) {
        if (!is(token + size, ",") || !is_same_span(pair, (struct span){token, token + size}) ||
            !is(token - 1, "( [ { ; for"))
            continue;
        const struct token *end = token->within && token->within->partner ? token->within->partner
                                                                          : p->solution->tokens.end;
        return (struct span){token + size + 1,
                             find_in((struct span){token + size + 1, end}, ", = in ;")};
    }
    return (struct span){pair.end, pair.end};
}

/* As in (r, c), where the pose is (r, c, vertical). */
static void propose_third_items(struct proposer *p, const struct token *set) {
    struct splices *splices = propose(p, KEYS_COLLIDE, FAIRLY_USUAL, set);
    FOR_EACH_OPEN_STATEMENT(p, each) {
        struct span own = {each->whole.first, each->body ? each->body : each->whole.end};
        bool uses_set = false;
        for (const struct token *token = own.first; token < own.end; token++)
            uses_set |= is_same_token(token, set);
        for (const struct token *open = own.first; uses_set && open < own.end; open++) {
            if (!is(open, "( [ {") || !open->partner || is_name(open - 1)) continue;
            struct span pair = {open + 1, open->partner};
            const struct token *comma = find_in(pair, ",");
            if (comma == pair.end || find_in((struct span){comma + 1, pair.end}, ",") < pair.end)
                continue;
            struct span third = third_item(p, pair);
            if (third.first < third.end)
                AFTER(splices, pair.end - 1, ",%s%.*s", comma[1].start > comma->end ? " " : "",
                      SPELLING(third));
        }
    }
}

/* A key that is made in one place, as text or as a tuple, gains each name that is near. */
static void propose_longer_key(struct proposer *p, const struct statement *each) {
    const struct token *last = each->whole.end - 1 - is(each->whole.end - 1, ";"),
                       *first = each->whole.first;
    bool is_template = last->kind == STRING && memchr(last->text, '{', (size_t)last->size);
    bool is_joined = is(last - 1, "+") || is(start_of_operand(p, last) - 1, "+");
    bool is_pair = is(last, ")") && last->partner && !is_name(last->partner - 1) &&
                   last - last->partner == 4 && is(last - 2, ",");
    for (const struct token *token = first; token < last && is_joined; token++)
        if (token->kind == STRING) first = NULL, token = last;
    if (!is_template && !is_pair && first) return;
    const struct statement *function = enclosing(each, DEFINITION);
    for (const struct token *name = function ? function->whole.first : last;
         name < each->whole.first; name++) {
        if (!is_name(name) || !is(name - 1, ", int boolean bool") || !is(name + 1, ", ) ] = :"))
            continue;
        struct splices *splices = propose(p, KEYS_COLLIDE, UNUSUAL, last);
        if (is_template)
            splice(splices, last->end - 1, last->end - 1, ",%s{%.*s}",
                   last->text[0] == '`' ? "$" : "", WORD_OF(name));
        else if (is_pair)
            BEFORE(splices, last, ", %.*s", WORD_OF(name));
        else
            AFTER(splices, last, is_in(p, "cpp") ? " + \",\" + to_string(%.*s)" : " + \",\" + %.*s",
                  WORD_OF(name));
    }
}

void propose_keys(struct proposer *p) {
    propose_separators(p);
    FOR_EACH_OPEN_TOKEN(p, token) {
        bool is_set = is_name(token) &&
                      (key_after(token).end > token || is(start_of_operand(p, token) - 1, "in"));
        if (is_set && is_in(p, "java javascript typescript")) propose_keys_as_text(p, token);
        if (is_set) propose_third_items(p, token);
    }
    FOR_EACH_OPEN_STATEMENT(p, each) {
        if (each->kind == SCOPE && is_in(p, "java") && find_in(each->whole, "class") < each->body)
            propose_equality(p, each);
        if (each->kind == SIMPLE || (each->kind == DEFINITION && !each->body))
            propose_longer_key(p, each);
    }
}
