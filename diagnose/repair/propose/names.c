/* Slips with names, and above all one name for another that is much like it. Any name at all would
 * often pass, by making a wrong move harmless. */
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/scope.h"
#include "diagnose/repair/propose/syntax.h"

enum { MOST_NAMES = 80 };     /* each is compared with every other */
enum { TELLING_LETTERS = 3 }; /* names that share so many are alike, whatever else they have */

/* ---- Which names are alike ---- */

/* At their starts and their ends together. */
static int count_shared_letters(const struct token *a, const struct token *b) {
    int shorter = a->size < b->size ? a->size : b->size;
    int at_start = 0;
    while (at_start < shorter && a->text[at_start] == b->text[at_start]) at_start++;
    int at_end = 0;
    while (at_start + at_end < shorter &&
           a->text[a->size - 1 - at_end] == b->text[b->size - 1 - at_end])
        at_end++;
    return at_start + at_end;
}

/* As "nr" and "r" are, or "r1" and "r2", or "roomBelow" and "roomRight". */
static bool are_spelled_alike(const struct token *a, const struct token *b) {
    int shared = count_shared_letters(a, b);
    if (shared == 0) return false;
    int unshared = a->size + b->size - 2 * shared;
    int most_unshared = a->size == 1 || b->size == 1 ? 1 : 2;
    return shared >= TELLING_LETTERS || unshared <= most_unshared;
}

/* As in "a.size" and "b.size", or else in "[a +" and "[b +". */
static bool have_same_neighbours(const struct token *a, const struct token *b) {
    if (!is_same_token(a + 1, b + 1)) return false;
    bool has_member = is(a + 1, ". ->");
    return has_member ? is_same_token(a + 2, b + 2) : is_same_token(a - 1, b - 1);
}

/* Whether the two names have the same neighbours somewhere, from these tokens on. */
static bool are_used_alike(const struct proposer *proposer, const struct token *a,
                           const struct token *b) {
    for (const struct token *use = a; use < proposer->file.end; use++) {
        if (!is_same_token(use, a) || !is(use + 1, "] + - . -> < ==")) continue;
        for (const struct token *other = b; other < proposer->file.end; other++)
            if (is_same_token(other, b) && have_same_neighbours(use, other))
                return is_open(proposer, other);
    }
    return false;
}

static bool is_parameter_of_entry(const struct proposer *proposer, const struct token *name) {
    return mentions_name(own_tokens(proposer->entry), name);
}

static bool agree_on(unsigned usage, unsigned other, unsigned bits) {
    return (usage & bits) == (other & bits);
}

/* Whether both are tables of one depth, or functions, or objects, or none of those. */
static bool have_same_structure(unsigned usage, unsigned other) {
    if (!agree_on(usage, other, AS_TABLE | AS_ROWS)) return false;
    /* C++ may build a table as if by a call: vector<int> dist(n). */
    return (usage & AS_TABLE) || agree_on(usage, other, AS_FUNCTION | AS_OWNER);
}

static bool are_tables_of_one_kind(unsigned usage, unsigned other) {
    if (!(usage & AS_TABLE)) return false;
    if (usage & AS_ROWS) return agree_on(usage, other, AS_FLAG);
    return (usage & AS_NUMBER) && (other & AS_NUMBER);
}

bool are_alike(const struct proposer *proposer, const struct token *a, const struct token *b) {
    unsigned usage = notes_on(proposer, a)->usage;
    unsigned other = notes_on(proposer, b)->usage;
    if (is_same_token(a, b) || !have_same_structure(usage, other)) return false;
    /* Any two will do, however they are spelled, but the grid is like no other. */
    if (are_tables_of_one_kind(usage, other))
        return !is_parameter_of_entry(proposer, a) && !is_parameter_of_entry(proposer, b);

    bool have_nothing_in_common = usage && other && !(usage & other);
    if (have_nothing_in_common) return false;
    if (are_spelled_alike(a, b)) return true;
    return agree_on(usage, other, AS_PLACE) && are_used_alike(proposer, a, b);
}

/* ---- One name for another ---- */

/* Whether the file defines a function of that name, other than the entry. */
static bool names_helper(const struct proposer *proposer, const struct token *name) {
    FOR_EACH_TOKEN(proposer->file, token) {
        if (!is_same_token(token, name)) continue;
        const struct statement *home = home_of(proposer, token);
        if (home && home->name == token && home != proposer->entry) return true;
    }
    return false;
}

static bool names_member(const struct proposer *proposer, const struct token *name) {
    FOR_EACH_TOKEN(proposer->file, token) {
        if (is_same_token(token, name) && is_member(token)) return true;
    }
    return false;
}

static bool is_replaceable(const struct proposer *proposer, const struct token *use) {
    /* As in "Pose next", "Queue<Pose>" and "new Pose". */
    bool is_type = is_name(use + 1) || !is_open(proposer, use + 1) || is(use - 1, "new");
    bool is_set_or_declared = is(use + 1, "= := ++ --") || is_name(use - 1);
    bool is_built_in = is_called(use) && !names_helper(proposer, use);
    return is_open(proposer, use) && !is_type && !is_set_or_declared && !is_built_in;
}

/* A function stands only for a function, a member for a member, and a variable for a variable. */
static bool can_stand_for(const struct proposer *proposer, const struct token *name,
                          const struct token *use) {
    if (is_called(use)) return names_helper(proposer, name);
    if (names_helper(proposer, name)) return false;
    return is_member(use) ? names_member(proposer, name) : is_name_known_at(proposer, name, use);
}

/* One change for each use of the `old` name. */
static void propose_other_name(struct proposer *proposer, const struct token *old,
                               const struct token *better) {
    for (const struct token *use = old; use < proposer->file.end; use++) {
        if (!is_same_token(use, old) || !is_replaceable(proposer, use) ||
            !can_stand_for(proposer, better, use))
            continue;
        bool is_function_or_table = is(use + 1, "( [");
        struct change *change = propose(proposer, is_function_or_table ? POSSIBLE : UNLIKELY, EDIT);
        change->rule = (struct rule){.kind = REPLACES_NAME, .new_name = better};
        change->context = just(use);
        replace_span(change, just(use), "%.*s", WORD_OF(better));
    }
}

static void propose_like_names(struct proposer *proposer) {
    const struct token *names[MOST_NAMES];
    size_t count = 0;
    FOR_EACH_TOKEN(proposer->file, token) {
        bool is_new_name = first_spelled_like(proposer, token) == token && is_variable(token);
        if (is_new_name && count < MOST_NAMES) names[count++] = token;
    }
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            if (are_alike(proposer, names[i], names[k]))
                propose_other_name(proposer, names[i], names[k]);
}

/* ---- Other slips with names ---- */

/* A function that is tested and not called: "if (canRotate)" becomes "if (canRotate())". */
static void propose_calls(struct proposer *proposer) {
    FOR_EACH_TOKEN(proposer->file, token) {
        bool is_tested =
            is(token + 1, ") : " JOINS) && (notes_on(proposer, token)->usage & AS_FLAG);
        if (is_tested && names_helper(proposer, token))
            insert_after(propose(proposer, LIKELIEST, EDIT), just(token), "()");
    }
}

/* A declaration that hides a variable from further out: "int n = ..." becomes "n = ...". */
static void propose_assignment(struct proposer *proposer, const struct statement *declaration) {
    const struct token *first = declaration->whole.first;
    const struct token *equals = find_in(declaration->whole, "= :=");
    if (equals == declaration->whole.end) return;
    const struct token *name = equals - 1;
    /* Not the "c" of "r, c := ...", nor the type in "let n: number = ...". */
    bool is_only_name = is_variable(name) && !is(name - 1, ", :");
    if (!is_only_name || !is_name_known_at(proposer, name, first)) return;

    struct change *change = propose(proposer, LIKELIEST, EDIT);
    change->reason = SHADOWED;
    replace_span(change, (struct span){first, equals + 1}, "%.*s =", WORD_OF(name));
}

void propose_names(struct proposer *proposer) {
    propose_calls(proposer);
    propose_like_names(proposer);
    FOR_EACH_STATEMENT(proposer->outline, each) {
        if (is_declaration(each, proposer->solution->language) && enclosing(each, DEFINITION))
            propose_assignment(proposer, each);
    }
}
