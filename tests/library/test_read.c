/* Each rule of docs/input.md, by example. */
#include "support.h"
#include "transcript.h"

/* `expected` is the mazes, then the start of the error if there is one. */
struct example {
    const char *text;
    size_t size;
    const char *expected;
};

#define EXAMPLE(text, expected) \
    { text, sizeof(text) - 1, expected }

static void check_examples(const struct example *examples, size_t count, unsigned flags) {
    size_t failures = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        const struct example *example = &examples[i / 2];
        struct transcript read =
            transcribe(example->text, example->size, i % 2 ? 1 : SIZE_MAX, flags, false);
        char got[sizeof read];
        snprintf(got, sizeof got, "%s%s", read.mazes, read.error);
        bool expects_error = strchr(example->expected, ':');
        if (expects_error ? strstr(got, example->expected) == got
                          : strcmp(got, example->expected) == 0)
            continue;
        print_error("%s\n  gave '%s'\n  not  '%s'\n", example->text, got, example->expected);
        failures++;
    }
    assert_int_equal(failures, 0);
}

static void text_around_brackets_is_not_data(void **state) {
    static const struct example examples[] = {
        EXAMPLE("((0,0),(0,1))", "2x2=-1 "),
        EXAMPLE("[[[0,0],[0,0]], [[0,0,0],[0,0,0]]]", "2x2=1 2x3=2 "),
        EXAMPLE("[[0,0],[0,0]][[0,0],[1,0]]", "2x2=1 2x2=-1 "),
        EXAMPLE("{{1, {{0,0},{0,0}}}, {2, {{0,0,0},{0,0,0}}}}", "2x2=1 2x3=2 "),
        EXAMPLE("(from (0, 0) and (0, 1) to (5, 4)) [[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("{\"a\":[0,0],\"b\":[0,1],\"c\":[1,1,0],\"grid\":[[0,0],[0,0]],\"d\":[0,1]}",
                "2x2=1 "),
        EXAMPLE("f() { int dx[] = {0,0,1}; int dy[] = {1,0,0}; g = {{0,0},{0,0}}; a[b[0]]; }",
                "2x2=1 "),
        EXAMPLE("[\nrow 1: [0,0,0],\nRow [2]: [0,0,0] (0, 1)\n]", "2x3=2 "),
        EXAMPLE("{[0] = {0,0,0}, [1] = {0,0,0}}", "2x3=2 "),
        EXAMPLE("{\n // {1,1,1},\n {0,0,0}, -- [1]\n {0, /* 1, */ 0,0} }", "2x3=2 "),
        EXAMPLE("// [\n//  [0,0], // top\n//  [0,0]\n// ]\n", "2x2=1 "),
        EXAMPLE(">>> g = [[0,0],\n... [0,0],\n   ...: [0,0]]", "3x2=2 "),
        EXAMPLE("[[\"0\" /* start */, \"0\"],[\"0\",\"0\"]]", "2x2=1 "),
        EXAMPLE("grid = [list('000'), list('000'), list('000')]\n[[0,0],[0,0]]", "3x3=3 2x2=1 "),
        EXAMPLE("[list('000'), list('000'), list('0x0')]", "1:35: a cell must be 0 or 1"),
        EXAMPLE("print('000'); f('0', 1) [[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("in [0, 1), take [[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("# [[0,0],\n#  [0,0]]\n", "2x2=1 "),
        EXAMPLE("Case #1: [\n[0,0],\n[0,0]]\n", "2x2=1 "),
        EXAMPLE("> [[0,\n> 0],\n> [0,0]]\n", "2x2=1 "),
        EXAMPLE("1  [[0,0],\n2   [0,0],\n3   [0,0]]\n", "3x2=2 "),
        EXAMPLE("[[<b>0</b>,<i class=\"x\">0</i>],[0,0]] <!-- (1) -->", "2x2=1 "),
        EXAMPLE("array([[0, 0],\n       [0, 0]], dtype=int8)", "2x2=1 "),
        EXAMPLE("\xca\xe4\xc8\xeb\xa3\xba[[0,0],\xa0\x81\x5d\n[0,0]] \x81\x5b caf\xe9", "2x2=1 "),
        EXAMPLE("[[0,\u200B0],[0,0]]\n11\n11\n\n000\n000\n", "2x2=1 2x3=2 "),
        EXAMPLE("[\0[\0"
                "0\0,\0"
                "0\0]\0[\0"
                "0\0,\0"
                "0\0]\0]\0",
                "2x2=1 "),
        EXAMPLE("\xff\xfe\0\0"
                "0\0\0\0"
                "0\0\0\0\n\0\0\0"
                "0\0\0\0"
                "0\0\0\0",
                "2x2=1 "),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void code_that_changes_a_maze_is_refused(void **state) {
    static const struct example examples[] = {
        EXAMPLE("list(reversed([[0,0],[0,0]]))", "1:14: code makes"),
        EXAMPLE("np.rot90(np.array([[0,0],[0,0]]), 2)", "1:9: code makes"),
        EXAMPLE("zip(*[[0,0],[0,0]])", "1:4: code makes"),
        EXAMPLE("transpose(new int[][]{{0,0},{0,0}})", "1:10: code makes"),
        EXAMPLE("1 - np.array([[0,0],[0,0]])", "1:13: code makes"),
        EXAMPLE("g = [r[::-1] for r in [[0,0],[0,0]]]", "1:23: code makes"),
        EXAMPLE("t(rbind(c(0,0), c(0,0)))", "1:2: code makes"),
        EXAMPLE("np.array([[0,0],[0,0]]).T", "1:25: code makes"),
        EXAMPLE("np.array([[0,0],[0,0]], dtype=f(8)).copy().transpose()", "1:44: code makes"),
        EXAMPLE("g = np.array([[0,0],[0,0]])[1:]", "1:28: code makes"),
        EXAMPLE("g = [[0,0],[0,0]].map(r => r.reverse())", "1:22: code makes"),
        EXAMPLE("g = [[0,0],[0,0]].map(r => r.map(v => v ^ 1))", "1:22: code makes"),
        EXAMPLE("g = [[0,0],[0,0]].slice(1)", "1:19: code makes"),
        EXAMPLE("g = [[0,0],[0,0]]\n  .reverse()", "2x2=1 2:3: code makes"),
        EXAMPLE("g = (np.array([[0,0],[0,0]])\n  .T)", "2:4: code makes"),
        EXAMPLE("np.array([[0,0],[0,0]]) ^ 1", "1:25: code makes"),
        EXAMPLE("(np.array([[0,0],[0,0]]) == 0).astype(int)", "1:26: code makes"),
        EXAMPLE("np.array([[0,0],[0,0]])!=1", "1:24: code makes"),
        EXAMPLE("np.ones_like([[0,0],[0,0]])", "1:13: code makes"),
        EXAMPLE("np.array([[0,0],[0,0]]) == 1", "2x2=1 "),
        EXAMPLE("assert count_walls([[0,0],[0,0]]) == 0", "2x2=1 "),
        EXAMPLE("np.array([[0,0],[0,0]], dtype=x.T).tolist()", "2x2=1 "),
        EXAMPLE("g = [[0,0],[0,0]].map(r => r.slice())", "2x2=1 "),
        EXAMPLE("g = [r[:] for r in [[0,0],[0,0]]]", "2x2=1 "),
        EXAMPLE("names = sorted(names); g = f([[0,0],[0,0]])", "2x2=1 "),
        EXAMPLE("Nice :-) what is it in [[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("I sort() it for fun, and get 4 in [[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("Take [[0,0],[0,0]](1-indexed)", "2x2=1 "),
        EXAMPLE("timeit.repeat(lambda: minimumMoves([[0,0],[0,0]]))", "2x2=1 "),
        EXAMPLE("g = [[0,0],[0,0]].concat()", "2x2=1 "),
        EXAMPLE("g = np.array([[0,0],[0,0]])[0:]", "2x2=1 "),
        EXAMPLE("g = [[1-x for x in r] for r in [[0,0],[0,0]]]", "1:32: code makes"),
        EXAMPLE("test_rotate([[0,0],[0,0]])", "2x2=1 "),
        EXAMPLE("t([[0,0],[0,0]], 1)", "2x2=1 "),
        EXAMPLE("Take [[0,0],[0,0]]. Reverse nothing.", "2x2=1 "),
        EXAMPLE("Case 1 - solve([[0,0],[0,0]])", "2x2=1 "),
        EXAMPLE("g = np.array([[0,0],[0,0]])[:]", "2x2=1 "),
        EXAMPLE("sorted([[[0,0],[0,0]], [[0,0],[0,0]]])", "2x2=1 2x2=1 "),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void broken_brackets_are_errors(void **state) {
    static const struct example examples[] = {
        EXAMPLE("[[0,0],[0,2]]", "1:11: a cell must be 0 or 1\n[[0,0],[0,2]]"),
        EXAMPLE("输入：[[0,0],\r\n\u00A0[0,x]]", "2:5: a cell must"),
        EXAMPLE("[[2,3],[4,5]]", "1:3: a cell must"),
        EXAMPLE("[[0,1],[0,0]]", "1:5: the start is blocked"),
        EXAMPLE("[[0,0],[0,0,0]]", "1:14: ragged rows: row 2 has 3 cells, but the first has 2"),
        EXAMPLE("[[0,0],[0],[0,0]]", "1:10: a row needs at least 2"),
        EXAMPLE("[[0,0],[0,0],[]]", "1:15: a row needs at least 2"),
        EXAMPLE("[[0,0],[0,0]] [[0]]", "2x2=1 1:18: a row needs at least 2"),
        EXAMPLE("[[0,0],[0,0]] [[0,0]]", "2x2=1 1:21: a maze needs at least 2 rows"),
        EXAMPLE("[[0,0],[0,,0]]", "1:11: a cell is empty"),
        EXAMPLE("[[0,0,0],[0,0 0]]", "1:15: the cells of a row must"),
        EXAMPLE("[[0,0],null,[0,0]]", "1:8: expected a row"),
        EXAMPLE("[[0,0],[0,0],null]", "1:14: expected a row"),
        EXAMPLE("[null,[0,0],[0,0]]", "1:2: expected a row"),
        EXAMPLE("[[0,0],…,[0,0]]", "1:8: part of the maze is left out"),
        EXAMPLE("[[0,0]*2,[0,0]*2]", "1:7: part of the maze is left out"),
        EXAMPLE("[[x y]\n [0 0]\n [0 0]]", "1:3: a cell must"),
        EXAMPLE("[[0,0],[0,0],0,0],[0,0]]", "1:14: expected a row"),
        EXAMPLE("[[0 0]\n [0 0]\n 0 0]\n [0 0]]", "3:4: these cells are outside any row"),
        EXAMPLE("[[0,0],[0,0,[0,0]]", "1:13: the row before this bracket is never closed"),
        EXAMPLE("[[0,0,[0,0],[0,0]]", "1:3: expected a row"),
        EXAMPLE("[[0,0],[[0,0],[0,0]]", "1:9: this row has a bracket too many"),
        EXAMPLE("[[0,0,0],[0,0,0]],\n[0,0,0]]",
                "1:17: this bracket ends the maze, but a row follows"),
        EXAMPLE("[[0,0],[0,0]],[0,0]]", "1:13: this bracket ends the maze, but a row follows"),
        EXAMPLE("[[0,0],[0,0)]", "1:12: expected ']', not ')'"),
        EXAMPLE("[[0,0],[0,0]]\n[0,0,0],[0,0,0]]", "2x2=1 2:1: this row lies outside"),
        EXAMPLE("[[0,0],[0,0]]\n[[0,", "2x2=1 2:5: the input is cut off"),
        EXAMPLE("[[[0,0],[0,0]],", "2x2=1 1:16: the input is cut off"),
        EXAMPLE("[[0,0],[1,1],[0,0],[0,7]]", "1:23: a cell must"),
        EXAMPLE("/* [[0,0], */ [0,0]]", "1:12: the comment ends before the maze does"),
        EXAMPLE("[[0,0],\n... [0,0]]", "2:1: part of the maze is left out"),
        EXAMPLE("[[0,0],[0,0]] [[false,false]]", "2x2=1 1:17: a cell must"),
        EXAMPLE("[[0,0],[0,0]] [[\".\",\"#\"]]", "2x2=1 1:18: a cell must"),
        EXAMPLE("g = [\n0 0;\n0 0;\n0 0;\n0 0\n]", "3:1: the cells of a row must"),
        EXAMPLE("ab\0\1", "1:3: this is binary data"),
        EXAMPLE("[[0,0],[0,\033]]", "1:11: a cell must be 0 or 1\n[[0,0],[0,?]]"),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void rows_as_strings_and_tables(void **state) {
    static const struct example examples[] = {
        EXAMPLE("[\n\"000\",\n\"000\",\n\"000\"\n]", "3x3=3 "),
        EXAMPLE("{\"id\":\"10\",\"grid\":['0 0 0', '1 0 0']}", "2x3=2 "),
        EXAMPLE("g = {\"..#\", \"...\"};", "2x3=2 "),
        EXAMPLE("[[\"00\",\"00\"],[\"0,0,0\",\"0,0,0\"]]", "2x2=1 2x3=2 "),
        EXAMPLE("[[\"0\",\"0\"],[\"0\",\"0\"]]", "2x2=1 "),
        EXAMPLE("s = \"[[0,0],\" +\n\"[0,0],\"\n+ \"[0,0]]\" + t", "3x2=2 "),
        EXAMPLE("ids = [\"10\", \"11\"]\n[[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("[\"000\",\"0x0\",\"000\"]", "1:10: a cell must"),
        EXAMPLE("[\"000\",\"000\",\"abc\"]", "1:15: a cell must"),
        EXAMPLE("[\"SS..\",\"....\",\"....\"]", "1:3: a cell must"),
        EXAMPLE("[\"000\",\"00\"]", "1:11: ragged rows"),
        EXAMPLE("[\"100\",\"000\"]", "1:3: the start is blocked"),
        EXAMPLE("[\"000\",\"000\",\"0", "1:14: this row's quote is never closed"),
        EXAMPLE("| a | b | c |\n|:-:|:-:|:-:|\n| 0 | 0 | 0 |\n| 0 | 0 | 0 |\n", "2x3=2 "),
        EXAMPLE("| 0 | 1 | 2 |\n|---|---|---|\n| 0 | 0 | 0 |\n| 0 | 0 | 0 |\n", "2x3=2 "),
        EXAMPLE("| | |\n|-|-|\n|0|0|\n|0|0|\n\n0 | 0\n--|--\n0 | 1\n", "2x2=1 2x2=-1 "),
        EXAMPLE("|S|S|0|\n|-|-|-|\n|0|0|0|\n|0|0|0|\n", "1:2: a cell must"),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

#define ARTICLE "Input: grid = [[0,0],[0,0]]\nOutput: 1\n\n"

static void an_article_may_hold_code(void **state) {
    static const struct example examples[] = {
        EXAMPLE(ARTICLE "int d[2][2] =\n{\n {0,1},\n {1,0}\n};\nq = [[0,0,0,n-1]]", "2x2=1 "),
        EXAMPLE(ARTICLE "d = [\n [[0,1],[0,1]], # right\n [[1,0],[1,0]],\n]\n", "2x2=1 "),
        EXAMPLE(ARTICLE "d = [[0,1,0],\n [1,0,0],\n [0,0,1]]\n", "2x2=1 "),
        EXAMPLE(ARTICLE "q.extend([(0, 1), (1, 0)])\n", "2x2=1 "),
        EXAMPLE(ARTICLE "- `[(0,0),(0,1)]`\nd = {{0,0},{0,1},{1,0},{1,1}};", "2x2=1 "),
        EXAMPLE(ARTICLE "# Input: the grid\nd = new int[][]\n{\n {0,1},\n {1,0}\n};", "2x2=1 "),
        EXAMPLE(ARTICLE "d = [\n((0,1),(0,1)),\n((1,0),(1,0)),\n]", "2x2=1 "),
        EXAMPLE(ARTICLE "f([[0,0],[0,0]]); minimumMoves(new int[][]{{0,0},{0,1}})",
                "2x2=1 2x2=1 2x2=-1 "),
        EXAMPLE(ARTICLE "my_grid: list[list[int]] = [[0,0],[0,2]] gives 1",
                "2x2=1 4:38: a cell must"),
        EXAMPLE(ARTICLE "Input:\n0 0 0\n0 O 0\n0 0 0\n", "2x2=1 6:3: a cell must"),
        EXAMPLE(ARTICLE "((0,0),(0,1)) is the start.\n", "2x2=1 "),
        EXAMPLE(ARTICLE "grid = [[0] * n for _ in range(n)]\n", "2x2=1 "),
        EXAMPLE(ARTICLE "f([[0,0,0],[0,0,0]])\nminimumMoves([[0,0],[0,1]])", "2x2=1 2x3=2 2x2=-1 "),
        EXAMPLE(ARTICLE "Example 2: [[0,0],[0,1]]\n[[0,0],[1,0]]", "2x2=1 2x2=-1 2x2=-1 "),
        EXAMPLE("**输入：**\n```json\n[[0,0],[0,0]]\n```\n方向为 [[0,1],[1,0]]。", "2x2=1 "),
        EXAMPLE("Input:\n00\n00\nOutput: 1\nd = [(0, 1), (1, 0)]", "2x2=1 "),
        EXAMPLE(ARTICLE "Input: g = [[0,1],[1,0]]", "2x2=1 4:16: the start is blocked"),
        EXAMPLE(ARTICLE "[[0,0],[0,2]]\n", "2x2=1 4:11: a cell must"),
        EXAMPLE(ARTICLE "grid = [[0,0],[0,2]]\n", "2x2=1 4:18: a cell must"),
        EXAMPLE("[[0,0],[0,0]]\nd = [(0, 1), (1, 0)]", "2x2=1 2:10: the start is blocked"),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void nothing_like_a_maze_is_skipped(void **state) {
    static const struct example examples[] = {
        EXAMPLE("grid = [[F,F],[F,T]]\n[[0,0],[0,0]]", "1:10: a cell must"),
        EXAMPLE("[(a,b,c),(d,e,f)]\n[[0,0],[0,0]]", "1:1: these brackets hold no maze"),
        EXAMPLE("x x x\nx o x\no x x\n\n00\n00\n", "3:1: a cell must"),
        EXAMPLE("###\n###\n###\n\n..\n..\n", "3:1: the start is blocked"),
        EXAMPLE("grid = {\n0,0,\n0,0\n}\n[[0,0],[0,0]]", "1:8: each row needs its own"),
        EXAMPLE("[[0,0],[0,0]]*n", "1:14: code makes another maze"),
        EXAMPLE("3 * [[0,0],[0,0]]", "1:3: code makes another maze"),
        EXAMPLE("[[0,0],[0,0]] + [[0,0]]", "1:14: code makes another maze"),
        EXAMPLE("*[[0,0],[0,0]]* is **[[0,0],[0,0]]** 2", "2x2=1 2x2=1 "),
        EXAMPLE("[[0,0],\n+[0,0],\n [0,0]]", "2:1: this is a diff"),
        EXAMPLE("[[0,0],\n<<<<<<< a\n[0,0],\n=======\n[0,0]]", "2:1: this is a diff"),
        EXAMPLE("+[[0,0],\n+ [0,0]]", "2x2=1 "),
        EXAMPLE("[0,0,0],\n[[0,0,0],[0,0,0]]", "1:1: this row lies outside"),
        EXAMPLE("[[0,0,0],[0,0,0]]\n[0,0,0]", "2x3=2 2:1: this row lies outside"),
        EXAMPLE("[[0,0,0,[0,0,0]]\n[[0,0],[0,0]]", "1:9: the row before this bracket"),
        EXAMPLE("[[0,0],[0,0]]\nInput: grid = ", "2x2=1 2:15: the input is cut off"),
        EXAMPLE("{\"a\":[[0,0],[0,0]],\"b", "2x2=1 1:22: the input is cut off"),
        EXAMPLE("[[0,0],[0,0]]\n[", "2x2=1 2:2: the input is cut off"),
        EXAMPLE("2\n00\n00\n4\n", "2x2=1 5:1: the input is cut off"),
        EXAMPLE("2\n00\n00\n1\n", "2x2=1 "),
        EXAMPLE("3\n000\n000\n000\n0\n", "3x3=3 "),
        EXAMPLE("000\n000\n000\n\n0", "3x3=3 5:1: a maze needs at least 2 rows"),
        EXAMPLE("…\n0000\n0000\n", "1:1: part of the maze is left out"),
        EXAMPLE("0000\n0000\n... 2 more\n", "3:1: part of the maze is left out"),
        EXAMPLE("5 7 9 2\n0 0 0 0\n0 0 0 0\n", "1:1: a cell must"),
        EXAMPLE("0,0,0\n,0,0,0\n0,0,0\n", "2:2: this row begins in another column"),
        EXAMPLE(",0,1,2,3,4\n0,0,0,0,0,0\n1,0,0,0,0,0\n", "1:6: a cell must"),
        EXAMPLE("#\n# title\n#\n##########\n00\n00\n#\n", "2x2=1 "),
        EXAMPLE("Maze\n----\n0000\n0000\n", "2x4=3 "),
        EXAMPLE("[[0,0]+[0,0],[0,0]+[0,1]]", "1:7: code makes another maze"),
        EXAMPLE("known.add(todo[-1][:3])\nf({a: 0}, {b: 1})\n[[0,0],[0,0]]", "2x2=1 "),
        EXAMPLE("go(0, 0, 0)\n\n[[0,0,0],[0,0,0]]", "2x3=2 "),
        EXAMPLE("{\"note\":\"a { b\",\"v\":[\"1.0.1\",\"1.1.0\"],\"grid\":[[0,0],[0,0]]}",
                "2x2=1 "),
        EXAMPLE("[\"00\"*2,\"00\"*2]", "1:6: part of the maze is left out"),
        EXAMPLE("[\"00\".repeat(2),\"00\".repeat(2)]", "1:7: code makes another maze"),
        EXAMPLE("[[0,0],[0,0]] * N", "1:14: code makes another maze"),
        EXAMPLE("[[0,0],[0,0]] +\n[[0,0],[0,0]]", "1:14: code makes another maze"),
        EXAMPLE("[\"00\",\n- \"01\",\n\"00\"]", "2:1: this is a diff"),
        EXAMPLE("[[0,0],\n。。。\n[0,0]]", "2:2: part of the maze is left out"),
        EXAMPLE("[[0,0],[0,0],\n// ... 9 more\n]", "2:4: part of the maze is left out"),
        EXAMPLE("[[0,0],[0,0]]\ngrid = [\"SS#\",\"...\",\"#EE\"]", "2x2=1 2:10: expected a row"),
        EXAMPLE("=>.#\n....\n....\n", "1:1: a cell must be . or #"),
        EXAMPLE("tail head 0 0\n0 0 0 0\n0 0 0 0\n", "1:1: a cell must"),
        EXAMPLE("示例一\n000\n000\n000\n谢谢！\n", "3x3=3 "),
        EXAMPLE("## 1\n000\n000\n000\n", "3x3=3 "),
        EXAMPLE("[[0,0],[0,0]]\nRRD\nDDR\nprint(\"..\", \"..\")\nanother example:\n", "2x2=1 "),
        EXAMPLE("{\"start\":[\"0,0\",\"0,1\"],\"grid\":[[0,0],[0,0]]}", "2x2=1 "),
        EXAMPLE("Maze 1 :(\n00\n00\n", "2x2=1 "),
        EXAMPLE("`[[` opens it, [0, n) too\n[[0,0],[0,0]]", "2x2=1 "),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

#define MAZE "[[0,0],[0,0]]\n"

static void outside_words_nothing_is_skipped(void **state) {
    static const struct example examples[] = {
        EXAMPLE(MAZE "[0,1]\n", "2x2=1 2:1: this row lies outside"),
        EXAMPLE(MAZE "0 0 1\n", "2x2=1 2:1: a maze needs at least 2 rows"),
        EXAMPLE(MAZE "0 2 3\n", "2x2=1 2:3: a cell must"),
        EXAMPLE(MAZE "001SS\nS1S1S\n", "2x2=1 3:1: a cell must"),
        EXAMPLE(MAZE "]", "2x2=1 2:1: this bracket was never opened"),
        EXAMPLE("[[0,0],[0,0]]00\n00\n00\n", "2x2=1 1:14: these cells are outside"),
        EXAMPLE("00\n00\n00" MAZE, "3:3: a "),
        EXAMPLE("[[0,#,0],[0,0,0]]\n" MAZE, "1:5: a cell must"),
        EXAMPLE("[[0,0],\n#0,0],\n[0,0]]", "2:1: part of the maze is left out"),
        EXAMPLE("[b'000', b'000']\n" MAZE, "1:2: remove the prefix"),
        EXAMPLE("3 3\n2 2\n00\n00\n", "2:1: the input is cut off: a maze should begin"),
        EXAMPLE("00\n00\n\n3 3\n", "2x2=1 5:1: the input is cut off: a maze should begin"),
        EXAMPLE("P1 2 2 0000\nP 2 2 0000", "2x2=1 2:3: the next image must begin"),
        EXAMPLE("1) " MAZE "[-1]\n(2, 2)\n[2] " MAZE "[\"R\",\"D\"]\n0.01\n", "2x2=1 2x2=1 "),
        EXAMPLE("2026-01-01\n00\n00\n-1\n\nQ1\n00\n00\n", "2x2=1 2x2=1 "),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void among_words_what_could_be_a_maze_gets_one_note(void **state) {
    static const char *const examples[][2] = {
        {ARTICLE "d = [\n(0,1),\n(1,0)\n]\n\nstart = ((0,0),(0,1))", "4 9 "},
        {MAZE "g = [[F,F],[F,T]]", "2 "},
        {MAZE "g = [0,0],\n[0,0],\n[0,0]]", "3 "},
        {MAZE "g = [`00`, `00`]", "2 "},
        {MAZE "This sentence has more words than any title has.\n0000\n", "3 "},
        {"[[0,0],\n#[1,1],\n[0,0]]", "2 "},
        {MAZE "dx = [0,1,0]; q.add(new int[]{0,0,0}); a[-1][-1]; f(\"00\"); from (0, 0) to (0, 1)",
         ""},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct transcript read = transcribe(examples[i][0], strlen(examples[i][0]), 1, 0, false);
        assert_string_equal(read.error, "");
        assert_string_equal(read.mazes, "2x2=1 ");
        assert_string_equal(read.notes, examples[i][1]);
    }
}

static void plain_rows(void **state) {
    static const struct example examples[] = {
        EXAMPLE("2 x 3\n000\n\n000\n2 2\n00\n00\n", "2x3=2 2x2=1 "),
        EXAMPLE("00\n00\n\n00\n10\n", "2x2=1 2x2=-1 "),
        EXAMPLE("000\n000\n\n0000\n0000\n", "2x3=2 2x4=3 "),
        EXAMPLE("First\n0000\n0000\n\nNext one\n0000\n0000\n", "2x4=3 2x4=3 "),
        EXAMPLE("000\n000\n000\n3\n\n00\n00\nOutput: 1\n", "3x3=3 2x2=1 "),
        EXAMPLE("00\r\r\n00\r\r\n00\r\r\n", "3x2=2 "),
        EXAMPLE("sep=;\n;;0;0;;\n;;0;0;;\n;;;;;\n", "2x2=1 "),
        EXAMPLE("0,1,2,3,4,5\n0,0,0,0,0,0\n0,0,0,0,0,0\n", "2x6=5 "),
        EXAMPLE("0000\n0000\n\n0000\n0000\n", "4:1: this could be one maze or two"),
        EXAMPLE("000\n000\n000\n\n000\n000\n", "3x3=3 5:1: this could be one maze or two"),
        EXAMPLE("00\n\n00\n\n00\n\n00\n", "1:1: this could be one maze or two"),
        EXAMPLE("0000\n0000\nnote\n0000\n0000\n", "4:1: this could be one maze or two"),
        EXAMPLE("Case 101\n000\n000\n000\n", "3x3=3 "),
        EXAMPLE("The input: 0 0 0\n0 0 0\n0 0 0\n", "1:1: a row must have its line to itself"),
        EXAMPLE("....\n....\n#...</code></pre>", "3:5: a row must have its line to itself"),
        EXAMPLE("A B\n0 0\n0 0\nO O\n", "4:1: a cell must"),
        EXAMPLE("xxx\n000\n000\n", "1:1: a cell must"),
        EXAMPLE("000\n000\nxxx\n", "3:1: a cell must"),
        EXAMPLE("0000\n0000\n1021\n", "3:3: a cell must"),
        EXAMPLE("0000\n0000\n00[0\n", "3:3: a cell must"),
        EXAMPLE("000\n000\n00", "3:3: ragged rows"),
        EXAMPLE("000\n...\n000\n", "2:1: rows of digits and of . and # are mixed"),
        EXAMPLE("0,0;1,0\n0,0;0,0\n", "1:5: the cells of a row must"),
        EXAMPLE("0\t0\t\t0\n0\t0\t\t0\n", "1:5: a cell is empty"),
        EXAMPLE("100\n000\n000\n", "1:1: the start is blocked"),
        EXAMPLE("00\n00\n\n10\n11\n", "2x2=1 4:1: the start is blocked"),
        EXAMPLE("#..\n...\n", "1:1: the start is blocked"),
        EXAMPLE("2\n00\n00\n00\n",
                "4:1: line 1 gives the size as 2 rows of 2 cells, but there are more"),
        EXAMPLE("3 2\n000\n000\n", "2:4: line 1 gives the size as 3 rows of 2 cells, but this row"),
        EXAMPLE("000\n000\n000\n\n00", "3x3=3 5:1: a maze needs at least 2 rows"),
        EXAMPLE("0000\n", "1:1: a maze needs at least 2 rows"),
        EXAMPLE("0\n0\n", "1:1: a maze needs at least 2 columns"),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void bitmaps_and_other_files(void **state) {
    static const struct example examples[] = {
        EXAMPLE("P1 2 3 000\n001\nsome text P1#c\n2 2\n0 0 0 0", "3x2=-1 2x2=1 "),
        EXAMPLE("P4 2 2\n\x3f\x3fP4\n#c\n1#c\n0 2#c\n\n\n\0\0\0\n", "2x2=1 2x10=9 "),
        EXAMPLE("P1 4 2 0 0 0 0 0 0 0 0 text", "2x4=3 "),
        EXAMPLE("P4 8 2\r\n\0", "2x8=7 "),
        EXAMPLE("P4 2 2#c\n\0\0", "2x2=1 "),
        EXAMPLE("P1 2 2 0 0 0 0 0 0", "1:16: the bitmap has more cells"),
        EXAMPLE("P4 2 2\n\0\0\0", "2:3: the bitmap has more bytes"),
        EXAMPLE("P1 2 2 0 0 2 0", "1:12: a cell must"),
        EXAMPLE("P4 2 1048577\n", "1:6: the bitmap's height must be from 2 to 1048576"),
        EXAMPLE("P4 2", "1:5: the bitmap's height is missing"),
        EXAMPLE("P4 2 2\n\x40\0", "2:1: the start is blocked"),
        EXAMPLE("\x89PNG\r\n", "0:0: this is a PNG image"),
        EXAMPLE("PK\3\4", "0:0: this is a workbook"),
    };
    check_examples(examples, COUNT_OF(examples), 0);
}

static void strict_json(void **state) {
    static const struct example examples[] = {
        EXAMPLE(" [[0, 0],\r\n [0,0]]\n[[0,0],[0,1]]", "2x2=1 2x2=-1 "),
        EXAMPLE("[[0,0,0],[0,0,0]]", "1:17: LeetCode's mazes are square"),
        EXAMPLE("[[0,0],[0,0],[0,0]]", "1:19: LeetCode's mazes are square"),
        EXAMPLE("grid = [[0,0],[0,0]]", "1:1: strict JSON: expected '['"),
        EXAMPLE("[[0,0],[0,0],]", "1:14: strict JSON: expected '['"),
        EXAMPLE("[[0.0,0],[0,0]]", "1:4: strict JSON: expected ',' or ']'"),
        EXAMPLE("[[0,0],[0,0]", "1:13: the maze is cut off"),
        EXAMPLE("[[0]]", "1:5: a maze needs at least 2 rows"),
    };
    check_examples(examples, COUNT_OF(examples), SNAKEMAZE_STRICT);
}

/* Repeats its text for ever, and then fails: a limit must stop the reader long before. */
struct endless {
    const char *start, *unit;
    size_t given, most;
};

static ptrdiff_t read_endless(void *context, void *buffer, size_t size) {
    struct endless *source = context;
    size_t start = strlen(source->start), unit = strlen(source->unit), count = 0;
    for (char *to = buffer; count < size && source->given < source->most; count++, source->given++)
        to[count] = *(source->given < start ? &source->start[source->given]
                                            : &source->unit[(source->given - start) % unit]);
    return count ? (ptrdiff_t)count : -1;
}

static void limits_and_failed_reads(void **state) {
    static const struct {
        struct endless source;
        snakemaze_status status;
        uint64_t line, column;
    } cases[] = {
        {{"", "[", 0, 1 << 20}, SNAKEMAZE_BAD_INPUT, 1, 257},
        {{"[[", "0,", 0, 1 << 22}, SNAKEMAZE_BAD_SIZE, 1, 2 * SNAKEMAZE_MAX_SIDE + 3},
        {{"", "0", 0, 1 << 22}, SNAKEMAZE_BAD_SIZE, 1, SNAKEMAZE_MAX_SIDE + 1},
        {{"", "00\n", 0, 1 << 22}, SNAKEMAZE_BAD_SIZE, SNAKEMAZE_MAX_SIDE + 1, 1},
        {{"", "00\n", 0, 30}, SNAKEMAZE_READ_FAILED, 0, 0},
        {{"[", "[0,0],", 0, 30}, SNAKEMAZE_READ_FAILED, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct endless source = cases[i].source;
        snakemaze_reader *reader = NULL;
        snakemaze_maze *maze = NULL;
        assert_ok(snakemaze_reader_new(read_endless, &source, 0, &reader));
        for (int repeat = 0; repeat < 2; repeat++)
            assert_int_equal(snakemaze_reader_next(reader, &maze), cases[i].status);
        assert_int_equal(snakemaze_reader_error(reader)->line, cases[i].line);
        assert_int_equal(snakemaze_reader_error(reader)->column, cases[i].column);
        snakemaze_reader_free(reader);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_around_brackets_is_not_data),
        cmocka_unit_test(code_that_changes_a_maze_is_refused),
        cmocka_unit_test(broken_brackets_are_errors),
        cmocka_unit_test(rows_as_strings_and_tables),
        cmocka_unit_test(an_article_may_hold_code),
        cmocka_unit_test(nothing_like_a_maze_is_skipped),
        cmocka_unit_test(outside_words_nothing_is_skipped),
        cmocka_unit_test(among_words_what_could_be_a_maze_gets_one_note),
        cmocka_unit_test(plain_rows),
        cmocka_unit_test(bitmaps_and_other_files),
        cmocka_unit_test(strict_json),
        cmocka_unit_test(limits_and_failed_reads),
    };
    return RUN_TESTS(tests);
}
