/* Changes that a pattern of tokens can say. To add one, add a row. */
#include "diagnose/repair/changes.h"

#define JS "javascript typescript"
#define NATIVE "c cpp"
#define TYPED "c cpp java csharp"

/* A pattern is tokens with spaces between them, where a/b is either. Two stand for more, and are
 * then $1, $2 and so on in the result: # is one token, and ... is as few as will do.
 * In a result, ~ is a space if the author puts spaces around operators. */
static const struct rewrite_rule {
    enum slip slip;
    enum cost cost;
    const char *languages; /* null for all */
    const char *pattern, *result;
    bool is_everywhere; /* all matches change together */
} RULES[] = {
    /* ---- Operators ---- */
    {WRONG_OPERATOR, USUAL, NULL, "<", "<="},
    {WRONG_OPERATOR, USUAL, NULL, "<=", "<"},
    {WRONG_OPERATOR, USUAL, NULL, ">", ">="},
    {WRONG_OPERATOR, USUAL, NULL, ">=", ">"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "<", ">"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, ">", "<"},
    {WRONG_OPERATOR, UNUSUAL, NULL, "<=", ">="},
    {WRONG_OPERATOR, UNUSUAL, NULL, ">=", "<="},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "==", "!="},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "!=", "=="},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "===", "!=="},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "!==", "==="},
    {WRONG_OPERATOR, UNUSUAL, NULL, "==/===", ">="},
    {WRONG_OPERATOR, UNUSUAL, NULL, "!=/!==", "<"},
    {WRONG_OPERATOR, USUAL, NULL, "&&", "||"},
    {WRONG_OPERATOR, USUAL, NULL, "||", "&&"},
    {WRONG_OPERATOR, USUAL, NULL, "and", "or"},
    {WRONG_OPERATOR, USUAL, NULL, "or", "and"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "+", "-"},
    {WRONG_OPERATOR, USUAL, NULL, "-", "+"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "+=/|=/&=/^=", "="},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "&=/^=", "|="},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "= + 1", "+= 1"},
    {ERASES_BITS, UNUSUAL, NULL, "] = # <<", "] |= $1 <<"},
    {ERASES_BITS, UNUSUAL, NULL, "] = ( # <<", "] |= ($1 <<"},
    {ERASES_BITS, UNUSUAL, NULL, "] = # ;", "] |= $1;"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "|", "&"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "|/&", "^"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "&/^", "|"},
    {WRONG_OPERATOR, USUAL, NULL, "&", "&&"},
    {WRONG_OPERATOR, USUAL, "python", "&", "and"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "|", "||"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "%", "/"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "/", "%"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "//", "%"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "<<", ">>"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, ">>", "<<"},
    {WRONG_OPERATOR, UNUSUAL, NULL, "*", "+"},
    {WRONG_OPERATOR, UNUSUAL, NULL, "++", "--"},
    {WRONG_OPERATOR, UNUSUAL, NULL, "--", "++"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "[ ++ # ]", "[$1++]"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "[ # ++ ]", "[++$1]"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, ", # ++", ", $1~+~1"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, ": # ++", ": $1~+~1"},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, ", ++ #", ", $1~+~1"},
    {WRONG_OPERATOR, USUAL, NULL, "..", "..="},
    {WRONG_OPERATOR, USUAL, NULL, "..=", ".."},
    {WRONG_OPERATOR, USUAL, "kotlin", "..", " until "},
    {WRONG_OPERATOR, USUAL, NULL, "until", ".."},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "max (", "min("},
    {WRONG_OPERATOR, FAIRLY_USUAL, NULL, "min (", "max("},
    {WRONG_OPERATOR, USUAL, NULL, "any (", "all("},
    {WRONG_OPERATOR, USUAL, NULL, "all (", "any("},
    {WRONG_OPERATOR, USUAL, NULL, "some (", "every("},
    {WRONG_OPERATOR, USUAL, NULL, "every (", "some("},
    {WRONG_SENSE, FAIRLY_USUAL, NULL, "!/not #", "$1"},
    {WRONG_SENSE, FAIRLY_USUAL, NULL, "!/not ( ... )", "($1)"},
    {WRONG_SENSE, UNUSUAL, "python", "in", "not in"},
    {WRONG_JUMP, USUAL, NULL, "break", "continue"},
    {WRONG_JUMP, FAIRLY_USUAL, NULL, "continue", "break"},
    {WRONG_JUMP, UNUSUAL, NULL, "return - 1", "continue"},
    {WRONG_JUMP, UNUSUAL, NULL, "return ;", "continue;"},
    {EXTRA_ELSE, USUAL, NULL, "elif", "if"},
    {WRONG_CONSTANT, USUAL, NULL, "true", "false"},
    {WRONG_CONSTANT, USUAL, NULL, "false", "true"},
    {WRONG_CONSTANT, USUAL, NULL, "True", "False"},
    {WRONG_CONSTANT, USUAL, NULL, "False", "True"},

    /* ---- The wrong end of a queue, or order of a heap ---- */
    {WRONG_END, USUAL, "python", "pop ( )", "popleft()"},
    {WRONG_END, USUAL, "python", "pop ( )", "pop(0)"},
    {WRONG_END, USUAL, "python", "appendleft", "append"},
    {WRONG_END, FAIRLY_USUAL, "python", "appendleft", "append", true},
    {WRONG_END, USUAL, "python", "LifoQueue", "Queue", true},
    {WRONG_END, USUAL, JS, "pop ( )", "shift()"},
    {WRONG_END, USUAL, JS, "unshift", "push"},
    {WRONG_END, USUAL, JS, "MaxPriorityQueue", "MinPriorityQueue", true},
    {WRONG_END, USUAL, "java kotlin", "pollLast/removeLast/pop ( )", "poll()"},
    {WRONG_END, USUAL, "java kotlin", "removeLast/pop ( )", "removeFirst()"},
    {WRONG_END, USUAL, "java kotlin", "push/addFirst/offerFirst (", "add("},
    {WRONG_END, FAIRLY_USUAL, "java kotlin", "push/addFirst/offerFirst (", "add(", true},
    {WRONG_END, USUAL, "cpp rust", "push_front", "push_back"},
    {WRONG_END, USUAL, "cpp", "emplace_front", "emplace_back"},
    {WRONG_END, USUAL, "cpp rust", "pop_back", "pop_front"},
    {WRONG_END, USUAL, "cpp", "back ( )", "front()"},
    {WRONG_END, USUAL, "cpp", "back ( ) ; # . pop_back", "front(); $1.pop_front"},
    {WRONG_END, USUAL, "cpp", "priority_queue < ... > # ;",
     "priority_queue<$1, vector<$1>, greater<>> $2;"},
    {WRONG_END, USUAL, "cpp", "priority_queue < ... >> # ;",
     "priority_queue<$1>, vector<$1>>, greater<>> $2;"},
    {WRONG_END, USUAL, "cpp", "less <", "greater<"},

    /* ---- What each language is known for ---- */
    {GROWING_BOUND, USUAL, NULL, "= 0 ; # < ... ; # ++ )", "= $2; $1~>~0; $3--)"},
    {GROWING_BOUND, USUAL, NULL, "= 0 ; # < ... ; ++ # )", "= $2; $1~>~0; --$3)"},
    {GROWING_BOUND, USUAL, "go", ":= 0 ; # < ... ; # ++", ":= $2; $1~>~0; $3--"},
    {SHARED_ROWS, USUAL, "python", "[ [ ... ] ] * #", "[[$1] for _ in range($2)]"},
    {SHARED_ROWS, USUAL, "python", "[ [ ... ] * ... ] * #", "[[$1]~*~$2 for _ in range($3)]"},
    {SHARED_ROWS, USUAL, "python", "[ [ ... ] * ... ] * ( ... )", "[[$1]~*~$2 for _ in range($3)]"},
    {SHARED_ROWS, USUAL, "python", "[ [ ... ] ] * ( ... )", "[[$1] for _ in range($2)]"},
    {SHARED_ROWS, USUAL, "python", "[ [ [ ... ] ] * # ] * #",
     "[[[$1] for _ in range($2)] for _ in range($3)]"},
    {SHARED_ROWS, USUAL, "python", "[ [ [ ... ] * # ] * # ] * #",
     "[[[$1]~*~$2 for _ in range($3)] for _ in range($4)]"},
    {SHARED_ROWS, USUAL, JS, "fill ( ... )", "fill(0).map(() => $1)"},
    {SHARED_ROWS, USUAL, JS, "fill ( ... . fill ( ... ) )",
     "fill(0).map(() => $1.fill(0).map(() => $2))"},
    {LASTING_STATE, FAIRLY_USUAL, NULL, "static #", "$1"},
    {OVERFLOW, FAIRLY_USUAL, TYPED, "char/byte/sbyte/short/int8_t/uint8_t/int16_t", "int"},
    {OVERFLOW, FAIRLY_USUAL, TYPED, "char/byte/sbyte/short/int8_t/uint8_t/int16_t", "int", true},
    {OVERFLOW, FAIRLY_USUAL, NATIVE, "unsigned char", "int", true},
    {OVERFLOW, FAIRLY_USUAL, NATIVE, "size_t", "int", true},
    {OVERFLOW, UNUSUAL, NATIVE, "bool", "int"},
    {OVERFLOW, USUAL, JS, "Int8Array/Uint8Array/Int16Array/Uint16Array/Uint32Array", "Int32Array"},
    {OVERFLOW, USUAL, NULL, "INT_MAX", "INT_MAX~/~2", true},
    {OVERFLOW, USUAL, NULL, "MAX_VALUE", "MAX_VALUE~/~2", true},
    {OVERFLOW, USUAL, NULL, "MaxValue", "MaxValue~/~2", true},
    {OVERFLOW, USUAL, NULL, "MaxInt", "MaxInt~/~2", true},
    {OVERFLOW, USUAL, "rust", ":: MAX", "::MAX / 2", true},
    {OVERFLOW, USUAL, NULL, "0x7fffffff/2147483647", "0x3f3f3f3f", true},
    {OVERFLOW, USUAL, NATIVE, ", 0x7f/0xff/127/INT_MAX , sizeof", ", 0x3f, sizeof", true},
    {NOT_SET, USUAL, NATIVE, "malloc (", "calloc(1, "},
    {NOT_SET, FAIRLY_USUAL, NATIVE, "] [ # ] ;", "][$1] = {0};"},
    {NOT_SET, FAIRLY_USUAL, NATIVE, "int # ;", "int $1 = 0;"},
    {NOT_SET, USUAL, NATIVE, "memset ( ... , # , ... )", "memset($1, $2, ($3)~*~sizeof(int))"},
    {NOT_SET, USUAL, NATIVE, "memset ( # , ... , ... )", "memset($1, $2, sizeof($1))"},
    {BY_IDENTITY, USUAL, "java", "boolean equals ( # # )", "boolean equals(Object $2)"},
    {BY_IDENTITY, FAIRLY_USUAL, "java", "boolean equals ( # # ) {",
     "boolean equals(Object object) { $1 $2 = ($1) object;"},
    {BY_IDENTITY, USUAL, "java", "int hashcode/HashCode/hash_code (", "int hashCode("},
    {TOO_SMALL, FAIRLY_USUAL, NATIVE, "sizeof ( int/char/bool )", "sizeof(int *)"},
    {DANGLING, USUAL, "cpp", "auto &/&& [", "auto ["},
    {DANGLING, USUAL, "cpp", "# & # =", "$1 $2 ="},
    {COPIED, FAIRLY_USUAL, "cpp", "( auto # :", "(auto &$1 :"},
    {COPIED, FAIRLY_USUAL, "cpp", "[ = ]", "[&]"},
    {NOT_COPIED, FAIRLY_USUAL, JS, "# = # ;", "$1 = [...$2];"},
    {NOT_COPIED, FAIRLY_USUAL, JS, "# = # ;", "$1 = { ...$2 };"},
    {NOT_COPIED, FAIRLY_USUAL, "python", "# = # ;", "$1 = $2.copy();"},
    {NOT_COPIED, FAIRLY_USUAL, "java", "[ ] # = # ;", "[] $1 = $2.clone();"},
    {WRONG_IDIOM, USUAL, NULL, "if ( ... ) ;", "if ($1)"},
    {WRONG_IDIOM, USUAL, NULL, "for ( ... ) ;", "for ($1)"},
    {WRONG_IDIOM, USUAL, "python", "is not", "!="},
    {WRONG_IDIOM, USUAL, "python", "is", "=="},
    {WRONG_IDIOM, USUAL, "python", "/", "//"},
    {WRONG_IDIOM, USUAL, "python", "deque ( ... )", "deque([$1])"},
    {WRONG_IDIOM, USUAL, "python", "set ( ... )", "{$1}"},
    {WRONG_IDIOM, USUAL, "python", "deque ( [ ... ] )", "deque([($1)])"},
    {WRONG_IDIOM, FAIRLY_USUAL, "python", "== [ ... ]", "== ($1)"},
    {WRONG_IDIOM, FAIRLY_USUAL, "python", "= [ ... ] ;", "= ($1);"},
    {WRONG_IDIOM, USUAL, "python", "extend (", "append("},
    {WRONG_IDIOM, FAIRLY_USUAL, "python", "append ( [", "extend(["},
    {WRONG_IDIOM, USUAL, "python", "push/add (", "append("},
    {WRONG_IDIOM, FAIRLY_USUAL, "python", "append (", "add("},
    {WRONG_IDIOM, USUAL, "python", "popleft ( )", "pop(0)"},
    {WRONG_IDIOM, USUAL, "python", "pop ( 0 )", "popleft()"},
    {WRONG_IDIOM, USUAL, "python", "not # . empty ( )", "$1"},
    {WRONG_IDIOM, FAIRLY_USUAL, "python", "while # :", "while not $1.empty():"},
    {WRONG_IDIOM, USUAL, "python", "~ #", "not $1"},
    {WRONG_IDIOM, USUAL, JS, "# / #", "Math.floor($1~/~$2)"},
    {WRONG_IDIOM, USUAL, JS, "! # [ ... ] [ ... ]", "$1[$2][$3] === 0"},
    {WRONG_IDIOM, USUAL, JS, "in #", "of $1"},
    {WRONG_IDIOM, FAIRLY_USUAL, JS, "var", "let"},
    {WRONG_IDIOM, USUAL, JS, "const", "let"},
    {WRONG_IDIOM, USUAL, JS, ". size", ".length"},
    {WRONG_IDIOM, FAIRLY_USUAL, JS, ". length", ".size"},
    {WRONG_IDIOM, USUAL, JS, ". includes/contains (", ".has("},
    {WRONG_IDIOM, USUAL, JS, "while ( # )", "while ($1.length)"},
    {WRONG_IDIOM, USUAL, JS, "Set ( ... )", "Set([$1])"},
    {WRONG_IDIOM, USUAL, JS, "split ( # )", "split($1).map(Number)"},
    {WRONG_IDIOM, USUAL, JS, "map ( parseInt )", "map(Number)"},
    {WRONG_IDIOM, USUAL, JS, "Array ( # ) . map", "Array($1).fill().map"},
    {MISSING_BOUND, UNUSUAL, JS, "] [", "]?.["},
    {WRONG_IDIOM, USUAL, JS, "||", "?\?"},
    {WRONG_NAME, USUAL, "python", "true", "True", true},
    {WRONG_NAME, USUAL, "python", "false", "False", true},
};

struct match {
    struct span whole, parts[9];
    size_t part_count;
};

static bool matches_item(const struct token *token, const char *item, size_t size) {
    if (size <= 2 && item[0] == '/')
        return (size_t)token->size == size && memcmp(token->text, item, size) == 0;
    for (size_t at = 0, length = 0; at < size; at += length + 1) {
        length = strcspn(item + at, "/ ");
        if ((size_t)token->size == length && memcmp(token->text, item + at, length) == 0)
            return true;
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool match_from(struct match *match, const struct token *token, const char *pattern) {
    size_t size = strcspn(pattern, " "), part = match->part_count;
    const char *rest = pattern + size + (pattern[size] == ' ');
    match->whole.end = token;
    if (size == 0 || !token->kind) return size == 0;
    if (!is_among(pattern, size, "# ..."))
        return matches_item(token, pattern, size) && match_from(match, token + 1, rest);
    if (size == 1 && token->kind == SYMBOL) return false;
    for (const struct token *end = token; end->kind && !is(end, "; ) ] }");) {
        end = next_sibling(end);
        match->parts[part] = (struct span){token, end};
        match->part_count = part + 1;
        if (match_from(match, end, rest)) return true;
        if (size == 1) break;
    }
    return false;
}

static void rewrite(const struct proposer *p, struct splices *splices, const struct match *match,
                    const char *result) {
    struct text text = {0};
    for (; *result; result++) {
        const struct span *part = *result == '$' ? &match->parts[*++result - '1'] : NULL;
        if (part && part->first)
            add_text(&text, "%.*s", SPELLING(*part));
        else
            add_text(&text, "%.1s", *result == '~' ? p->gap : result);
    }
    struct span whole = match->whole;
    bool is_ending_unwritten = whole.end[-1].start == whole.end[-1].end;
    if (is_ending_unwritten && text.data && text.data[text.size - 1] == ';')
        text.data[--text.size] = '\0';
    REPLACE(splices, whole, "%s", text.data);
    release_text(&text);
}

void propose_rewrites(struct proposer *p) {
    for (const struct rewrite_rule *rule = RULES; rule < RULES + COUNT_OF(RULES); rule++) {
        struct splices *splices = NULL;
        if (rule->languages && !is_in(p, rule->languages)) continue;
        for (const struct token *token = p->solution->tokens.first; token->kind; token++) {
            struct match match = {{token, token}, {{0}}, 0};
            bool is_type = token->kind == WORD && rule->slip == OVERFLOW; /* as within <> */
            if ((!is_open(p, token) && !is_type) || !match_from(&match, token, rule->pattern))
                continue;
            if (rule->slip == WRONG_JUMP && !enclosing(statement_at(&p->statements, token), LOOP))
                continue;
            /* Never marking a pose can give right answers, and is never what was meant. */
            if (is(token, "true True") && is(token - 1, "=") && is(token - 2, "]")) continue;
            if (!splices || !rule->is_everywhere)
                splices = propose(p, rule->slip, (int)rule->cost, token);
            rewrite(p, splices, &match, rule->result);
        }
    }
}
