/* A user's file as tokens, each in its place, and as expressions. */
#include "diagnose/watch/sites/sites.h"
#include "solution/copy.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void expect_tokens(const char *code, const char *language, const char *expected) {
    struct tokens tokens = read_tokens(code, language_named(language)->traits);
    SCOPED struct text spelled = {0};
    for (const struct token *token = tokens.first; token->kind; token++)
        add_text(&spelled, "%s%.*s", spelled.size ? " " : "", token->size, token->text);
    assert_string_equal(string_of(&spelled), expected);
    release_tokens(&tokens);
}

static void comments_go_and_strings_stay_whole(void **state) {
    expect_tokens("a/*{*/<<=1'000L;//}\nb=\"\\\"//\"+'}'", "cpp",
                  "a <<= 1'000L ; b = \"\\\"//\" + '}'");
    expect_tokens("f<'a>(x:&'a T){0..n}c&'0'", "rust",
                  "f < ' a > ( x : & ' a T ) { 0 .. n } c & '0'");
    expect_tokens("`a\n}`?.b!==1.5e9", "js", "`a\n}` ?. b !== 1.5e9");
    expect_tokens("ok&&'yes'", "js", "ok && 'yes'");
}

static void indentation_becomes_braces(void **state) {
    expect_tokens("if a:#b\r\n\r\n  x=[1,\r\n2]//3\r\n  if c: d\r\n #e\r\nelse:\n\ty=\\\n4", "py",
                  "if a : { x = [ 1 , 2 ] // 3 ; if c : d ; } else : { y = 4 ; }");
    expect_tokens("def f():\n '''a\n#'''\n", "py", "def f ( ) : { '''a\n#''' ; }");
}

static void another_languages_keyword_is_a_name_in_python(void **state) {
    struct solution solution = {0};
    take_code(&solution, "do = 1\nswitch = 2\nif do: pass\n", language_named("py"));
    struct statements statements = find_statements(&solution);
    assert_int_equal(statements.at[0].kind, SIMPLE);
    assert_int_equal(statements.at[1].kind, SIMPLE);
    assert_int_equal(statements.at[2].kind, CONDITIONAL);
    free(statements.at);
    release_solution(&solution);
}

static const char FILE_TEXT[] = "\uFEFF1. Mine:\r\n"
                                "   ```py\r\n"
                                "   oops(\r\n"
                                "   # @lc code=start\r\n"
                                "   class Mine:\r\n"
                                "     def minimumMoves(self, g): return g[0]\r\n"
                                "   # @lc code=end\r\n"
                                "   ```\r\n";

static void places_are_those_of_the_users_file(void **state) {
    struct solution solution = {0};
    assert_int_equal(find_solution(&solution, FILE_TEXT, "md", NULL, NULL), FOUND);
    const struct token *first = solution.tokens.first;
    const struct token *bracket = first;
    while (!is(bracket, "[")) bracket++;
    assert_true(first->line == 5 && first->start == strstr(FILE_TEXT, "class") - FILE_TEXT);
    assert_true(bracket->line == 6 && bracket->start == strchr(FILE_TEXT, '[') - FILE_TEXT);
    assert_ptr_equal(bracket->partner, bracket + 2);
    assert_ptr_equal(bracket->within, first + 3);
    assert_string_equal(solution.owner.data, "Mine");
    SCOPED struct text copy = make_copy(&(struct copy){.solution = &solution}, true);
    assert_true(begins(copy.data, "\n\n\n\nclass Mine:\r\n  def minimumMoves(self"));
    release_solution(&solution);
}

static void check_every_cut(const char *language, const char *code) {
    for (size_t size = 0; size <= strlen(code); size++) {
        char *cut = memcpy(allocate(size + 1, 1), code, size);
        struct solution solution = {0};
        take_code(&solution, cut, language_named(language));
        for (const struct token *token = solution.tokens.first; token->kind; token++)
            assert_true(token[-1].end <= token->start && token->end <= (int)size);
        release_solution(&solution);
        free(cut);
    }
}

static void a_file_cut_anywhere_has_tokens_within_it(void **state) {
    check_every_cut("python", FILE_TEXT);
    check_every_cut("cpp", "struct A{int minimumMoves(a){\"\\\\\"/**/'\\''}}");
}

/* An operation is in brackets, and an opaque span in angles. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_tree(struct text *text, const struct expression *expression) {
    bool is_opaque = expression->kind == OPAQUE;
    bool is_operation = expression->kind >= UNARY;
    if (is_operation) add_text(text, "%s", is_opaque ? "<" : "(");
    const struct expression *part = expression->first;
    const struct token *token = expression->whole.first;
    while (token < expression->whole.end) {
        if (part && token == part->whole.first) {
            add_tree(text, part);
            token = part->whole.end;
            part = part->next;
        } else {
            bool needs_spaces = is_operation && token->kind == WORD;
            add_text(text, needs_spaces ? " %.*s " : "%.*s", WORD_OF(token));
            token++;
        }
    }
    if (is_operation) add_text(text, "%s", is_opaque ? ">" : ")");
}

static void expect_trees(const char *language, const char *code, const char *expected) {
    struct solution solution = {0};
    take_code(&solution, code, language_named(language));
    struct statements statements = find_statements(&solution);
    struct expressions expressions = find_expressions(&solution, &statements);
    SCOPED struct text trees = {0};
    for (const struct expression *each = expressions.at; each < expressions.at + expressions.count;
         each++) {
        if (each->parent) continue;
        add_text(&trees, "%s", trees.size ? " ; " : "");
        add_tree(&trees, each);
    }
    assert_string_equal(string_of(&trees), expected);
    release_expressions(&expressions);
    free(statements.at);
    release_solution(&solution);
}

static void operators_bind_as_in_their_language(void **state) {
    expect_trees("c", "x = y = a & 1 == b - c - d * -e[i++]->f;",
                 "(x=(y=(a&(1==((b-c)-(d*(-e[(i++)]->f)))))))");
    expect_trees("python", "a & 1 == b", "((a&1)==b)");
    expect_trees("python", "a, b = not x in s or y, p if q else r",
                 "(a,b=(( not (x in s)) or y),(p if q else r))");
    expect_trees("c", "a || b ? c : d ? e : f;", "((a||b)?c:(d?e:f))");
}

static void types_and_statements_do_not_break_operands(void **state) {
    expect_trees("cpp", "q.push(array<int, 3>{r, (int)c + 1});",
                 "q.push(array<int,3>{r,(((int)c)+1)})");
    expect_trees("c", "if (a) (b).c = (Node){1};", "< if (a)> ; ((b).c=(Node){1})");
    expect_trees("js", "a = b\nc(d)", "(a=b) ; c(d)");
    expect_trees("python", "[f(x) for x in s]", "[<f(x) for (x in s)>]");
}

/* Under a sanitizer, this shows that no odd code leads outside the tokens. */
static void any_jumble_of_tokens_can_be_watched(void **state) {
    static const char *const words[] = {
        "q",      "f",       "minimumMoves", "(",  ")", "[",  "]",   "{",  "}",   ".",   "push",
        "pop",    "=",       "+=",           "++", ",", ";",  ":",   "\n", "\n ", "if",  "for",
        "in",     "return",  "def",          "0",  "&", "=>", "...", "<",  ">",   "new", "f(q)",
        "q[t++]", "q.push(", "int f(int a){"};
    static const char *const languages[] = {"python", "js", "cpp", "java"};
    enum { JUMBLES = 6000, WORDS_IN_JUMBLE = 40 };
    uint32_t dice = 1;
    size_t site_count = 0;
    for (size_t i = 0; i < JUMBLES; i++) {
        SCOPED struct text code = {0};
        SCOPED struct text watched = {0};
        for (int k = 0; k < WORDS_IN_JUMBLE; k++) {
            dice = dice * 1664525 + 1013904223;
            add_text(&code, "%s ", words[(dice >> 16) % COUNT_OF(words)]);
        }
        struct solution solution = {0};
        take_code(&solution, code.data, language_named(languages[i % COUNT_OF(languages)]));
        struct sites sites = find_sites(&solution, 1);
        add_watched_code(&watched, &sites);
        assert_true(watched.size >= code.size);
        site_count += sites.count;
        release_sites(&sites);
        release_solution(&solution);
    }
    assert_true(site_count > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_go_and_strings_stay_whole),
        cmocka_unit_test(indentation_becomes_braces),
        cmocka_unit_test(another_languages_keyword_is_a_name_in_python),
        cmocka_unit_test(places_are_those_of_the_users_file),
        cmocka_unit_test(a_file_cut_anywhere_has_tokens_within_it),
        cmocka_unit_test(operators_bind_as_in_their_language),
        cmocka_unit_test(types_and_statements_do_not_break_operands),
        cmocka_unit_test(any_jumble_of_tokens_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
