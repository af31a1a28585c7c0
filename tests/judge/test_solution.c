/* A user's file as tokens, each in its place. */
#include "solution/copy.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void expect_tokens(const char *code, bool is_indented, const char *expected) {
    struct tokens tokens = read_tokens(code, is_indented);
    struct text spelled = {0};
    for (const struct token *token = tokens.first; token->kind; token++)
        add_text(&spelled, "%s%.*s", spelled.size ? " " : "", token->size, token->text);
    assert_string_equal(string_of(&spelled), expected);
    release_text(&spelled);
    release_tokens(&tokens);
}

static void comments_go_and_strings_stay_whole(void **state) {
    expect_tokens("a/*{*/<<=1'000L;//}\nb=\"\\\"//\"+'}'", false,
                  "a <<= 1'000L ; b = \"\\\"//\" + '}'");
    expect_tokens("f<'a>(x:&'a T){0..n}c&'0'", false,
                  "f < ' a > ( x : & ' a T ) { 0 .. n } c & '0'");
    expect_tokens("`a\n}`?.b!==1.5e9", false, "`a\n}` ?. b !== 1.5e9");
}

static void indentation_becomes_braces(void **state) {
    expect_tokens("if a:#b\r\n\r\n  x=[1,\r\n2]//3\r\n  if c: d\r\n #e\r\nelse:\n\ty=\\\n4", true,
                  "if a : { x = [ 1 , 2 ] // 3 ; if c : d ; } else : { y = 4 ; }");
    expect_tokens("def f():\n '''a\n#'''\n", true, "def f ( ) : { '''a\n#''' ; }");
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
    const struct token *first = solution.tokens.first, *bracket = first;
    while (!is(bracket, "[")) bracket++;
    assert_true(first->line == 5 && first->start == strstr(FILE_TEXT, "class") - FILE_TEXT);
    assert_true(bracket->line == 6 && bracket->start == strchr(FILE_TEXT, '[') - FILE_TEXT);
    assert_ptr_equal(bracket->partner, bracket + 2);
    assert_ptr_equal(bracket->within, first + 3);
    assert_string_equal(solution.owner.data, "Mine");
    struct text copy = make_copy(&(struct copy){&solution}, true);
    assert_true(begins(copy.data, "\n\n\n\nclass Mine:\r\n  def minimumMoves(self"));
    release_text(&copy);
    release_solution(&solution);
}

static void a_file_cut_anywhere_has_tokens_within_it(void **state) {
    static const char *const files[] = {FILE_TEXT,
                                        "struct A{int minimumMoves(a){\"\\\\\"/**/'\\''}}"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 0; size <= strlen(files[i]); size++) {
            char *cut = memcpy(allocate(size + 1, 1), files[i], size);
            struct solution solution = {0};
            take_code(&solution, cut, language_named(i ? "cpp" : "python"));
            for (const struct token *token = solution.tokens.first; token->kind; token++)
                assert_true(token[-1].end <= token->start && token->end <= (int)size);
            release_solution(&solution);
            free(cut);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_go_and_strings_stay_whole),
        cmocka_unit_test(indentation_becomes_braces),
        cmocka_unit_test(places_are_those_of_the_users_file),
        cmocka_unit_test(a_file_cut_anywhere_has_tokens_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
