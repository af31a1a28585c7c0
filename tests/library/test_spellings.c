/* Random mazes in random spellings read back whole, and a spoiled one never passes for another. */
#include "support.h"
#include "transcript.h"

#define PICK(seed, options) (options)[dice(seed, COUNT_OF(options))]

struct spelling {
    const char *before, *open, *row_open, *gap, *row_close, *between, *close, *after;
    const char *const *cells;
    const char *line_end;
};

static const char *const DIGITS[][2] = {{"0", "1"},
                                        {"0", "1"},
                                        {"0.0", "1.0"},
                                        {"0.", "1."},
                                        {"\"0\"", "\"1\""},
                                        {"０", "１"},
                                        {"0.000e+00", "1.000e+00"}};
static const char *const ART[] = {".", "#"};

static struct spelling bracketed(uint64_t *seed) {
    static const char *const shapes[][4] = {
        {"[", "[", "]", "]"},
        {"{", "{", "}", "}"},
        {"(", "(", ")", ")"},
        {"[\n  ", "(", ")", "\n]"},
        {"［", "［", "］", "］"},
        {"\\[", "\\[", "\\]", "\\]"},
        {"vec![", "vec![", "]", "]"},
        {"new int[][] { // the top [1]\n", "new int[]{", "}", "}"},
        {"listOf(", "listOf(", ",)", ")"},
        {"[][]int{", "[]int{", "}", ",\n}"},
    };
    static const char *const gaps[] = {",",  ",",       ", ",      " ", " , ",
                                       "，", ",\u00A0", ",\n    ", ";", "\t"};
    static const char *const betweens[] = {",",
                                           ", ",
                                           ",\n ",
                                           "\n ",
                                           ", // row [1], from (0, 1)\n",
                                           ",  # {1,1,1}\n",
                                           ", /* [0,0,0], */ ",
                                           ",<br>\n&nbsp;&#160;",
                                           ",\n * ",
                                           ",\n\n",
                                           ",\\n"};
    static const char *const befores[] = {"",
                                          "",
                                          "Input: grid = ",
                                          "int maze2[10][10] = ",
                                          "Case 11 (n = 10):\n",
                                          "10\n",
                                          "\"start\": [0, 0], \"url\": \"http://x\", \"grid\": ",
                                          "从（(0, 0) 和 (0, 1)）出发：",
                                          "1) "};
    static const char *const afters[] = {"\n",          ";\n",        "\nOutput: 101\n", "\n1\n",
                                         ", eleven)\n", "} // end\n", "\n-1\n\n"};
    const char *const *shape = PICK(seed, shapes);
    struct spelling s = {
        .open = shape[0], .row_open = shape[1], .row_close = shape[2], .close = shape[3]};
    s.before = PICK(seed, befores);
    s.gap = PICK(seed, gaps);
    s.between = PICK(seed, betweens);
    s.after = PICK(seed, afters);
    s.cells = PICK(seed, DIGITS);
    return s;
}

static struct spelling quoted(uint64_t *seed) {
    static const char *const gaps[] = {"", "", " ", ","}, *const betweens[] = {",", ",\n  ",
                                                                               ", // next\n"};
    static const char *const befores[] = {"", "grid = ", "Input: "};
    struct spelling s = {
        .open = "[", .row_open = "\"", .row_close = "\"", .close = "]", .after = "\n"};
    s.before = PICK(seed, befores);
    s.gap = PICK(seed, gaps);
    s.between = PICK(seed, betweens);
    s.cells = dice(seed, 3) ? DIGITS[0] : ART;
    return s;
}

static struct spelling plain(uint64_t *seed) {
    static const char *const gaps[] = {"", "", " ", ",", ";", "\t", ", ", "  ", "\u3000"};
    static const char *const befores[] = {"", "", "\n", "The first maze\n", "# my maze;;;\n;;;\n"};
    struct spelling s = {.open = "", .close = "\n", .after = "\n", .between = "\n"};
    s.before = PICK(seed, befores);
    s.gap = PICK(seed, gaps);
    s.row_open = dice(seed, 4) ? "" : "  ";
    s.row_close = dice(seed, 4) ? "" : s.gap;
    s.cells = dice(seed, 4) == 0 ? ART : *s.gap ? PICK(seed, DIGITS) : DIGITS[0];
    return s;
}

struct page {
    char bytes[1 << 21];
    size_t size;
};

static void put(struct page *page, const struct spelling *s, const char *text) {
    for (; *text; text++) {
        const char *from = *text == '\n' ? s->line_end : text;
        size_t length = *text == '\n' ? strlen(from) : 1;
        assert_true(page->size + length < sizeof page->bytes / 2);
        memcpy(page->bytes + page->size, from, length);
        page->size += length;
    }
}

/* The cell at index `spoiled` is written as `junk`. */
static void spell(struct page *page, const struct spelling *s, struct board board, size_t spoiled,
                  const char *junk) {
    put(page, s, s->before);
    put(page, s, s->open);
    for (size_t r = 0; r < board.rows; r++) {
        put(page, s, r ? s->between : "");
        put(page, s, s->row_open);
        for (size_t c = 0; c < board.cols; c++) {
            put(page, s, c ? s->gap : "");
            put(page, s, r * board.cols + c == spoiled ? junk : s->cells[board.cells[r][c]]);
        }
        put(page, s, s->row_close);
    }
    put(page, s, s->close);
    put(page, s, s->after);
}

static void recode_as_utf16(struct page *page, bool big_endian) {
    static struct page wide;
    wide.size = 0;
    for (size_t at = 0; at < page->size; wide.size += 2) {
        unsigned code = (uint8_t)page->bytes[at++], more = code < 0x80 ? 0 : code < 0xE0 ? 1 : 2;
        for (code &= more ? 0x3FU >> more : 0x7F; more > 0; more--)
            code = code << 6 | ((uint8_t)page->bytes[at++] & 0x3F);
        wide.bytes[wide.size + big_endian] = (char)(code & 0xFF);
        wide.bytes[wide.size + !big_endian] = (char)(code >> 8);
    }
    memcpy(page->bytes, wide.bytes, page->size = wide.size);
}

static struct spelling random_spelling(uint64_t *seed) {
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r", "\u2028"};
    struct spelling s = dice(seed, 3) == 0 ? plain(seed)
                        : dice(seed, 6)    ? bracketed(seed)
                                           : quoted(seed);
    s.line_end = PICK(seed, line_ends);
    return s;
}

static struct page page;

static void mazes_read_back(void **state) {
    for (uint64_t round = 0; round < 3000; round++) {
        uint64_t seed = round, cells = 0;
        struct spelling s = random_spelling(&seed);
        size_t encoding = dice(&seed, 6), count = 1 + dice(&seed, 3), limit = round % 20 ? 12 : 120;
        page.size = 0;
        put(&page, &s, encoding < 3 ? "\uFEFF" : "");
        for (size_t i = 0; i < count; i++) {
            size_t cols = 3 + dice(&seed, limit);
            size_t rows = count > 1 && !*s.open ? cols : 2 + dice(&seed, limit);
            struct board board = board_scattered(&seed, rows, cols, 40);
            spell(&page, &s, board, SIZE_MAX, "");
            for (size_t j = 0; j < rows * cols; j++)
                cells = hash_cell(cells, board.cells[j / cols][j % cols]);
            board_free(board);
        }
        if (encoding < 2) recode_as_utf16(&page, encoding);
        struct transcript read =
            transcribe(page.bytes, page.size, round % 2 ? SIZE_MAX : 1 + round % 97, 0, true);
        if (read.status != SNAKEMAZE_END || read.cells != cells)
            fail_msg("'%s' and '%s' from:\n%.*s", read.mazes, read.error, (int)page.size,
                     page.bytes);
    }
}

static void a_spoiled_maze_gives_an_error_and_no_answer(void **state) {
    static const char *const junk[] = {"2", "O", "x", "", "-1", "0.5", "10", "?"};
    for (uint64_t round = 0; round < 6000; round++) {
        uint64_t seed = round;
        struct spelling s = random_spelling(&seed);
        size_t rows = 3 + dice(&seed, 5), cols = 4 + dice(&seed, round % 10 ? 5 : 90);
        struct board board = board_scattered(&seed, rows, cols, 40);
        page.size = 0;
        size_t spoiled = dice(&seed, rows * cols);
        spell(&page, &s, board, spoiled, PICK(&seed, junk));
        struct transcript read = transcribe(page.bytes, page.size, SIZE_MAX, 0, false);
        if (read.mazes[0] || !read.error[0])
            fail_msg("'%s' from:\n%.*s", read.mazes, (int)page.size, page.bytes);
        board_free(board);
    }
}

/* Whole, a text is read in bulk. Byte by byte it cannot be, and nothing may differ. */
static void bulk_reading_changes_nothing(void **state) {
    static const char strays[] = "01201 ,;[]\n\r\"#.*x";
    size_t errors = 0;
    for (uint64_t round = 0; round < 6000; round++) {
        uint64_t seed = round;
        struct spelling s = random_spelling(&seed);
        if (round % 3 == 0)
            s = (struct spelling){
                "",   "[",       "[", round % 2 ? "," : ", ", "]", round % 2 ? "," : ", ", "]",
                "\n", DIGITS[0], "\n"};
        page.size = 0;
        for (size_t i = 0; i < 2; i++) {
            struct board board = board_scattered(&seed, 2 + dice(&seed, 12),
                                                 2 + dice(&seed, round % 4 ? 9 : 100), 20);
            spell(&page, &s, board, SIZE_MAX, "");
            board_free(board);
        }
        if (round % 5) page.bytes[dice(&seed, page.size)] = strays[dice(&seed, sizeof strays - 1)];
        struct transcript whole = transcribe(page.bytes, page.size, SIZE_MAX, 0, true);
        struct transcript bytes = transcribe(page.bytes, page.size, 1, 0, true);
        assert_string_equal(whole.error, bytes.error);
        assert_string_equal(whole.mazes, bytes.mazes);
        assert_int_equal(whole.cells, bytes.cells);
        errors += whole.error[0] != 0;
    }
    assert_in_range(errors, 2000, 5000);
}

/* Mazes of one batch, of a row more, and of several. */
static void large_mazes_read_back(void **state) {
    static const size_t heights[] = {1024, 1025, 1026, 2500};
    for (size_t i = 0; i < 2 * COUNT_OF(heights); i++) {
        uint64_t seed = i, cells = 0;
        struct board board = board_scattered(&seed, heights[i / 2], 1024, 30);
        board_carve(&seed, board, 8);
        size_t size = 0;
        char *text = malloc(board.rows * (2 * board.cols + 3)), answer[64];
        for (size_t r = 0; r < board.rows; r++) {
            if (i % 2) size += (size_t)sprintf(text + size, r ? ",[" : "[[");
            for (size_t c = 0; c < board.cols; c++) {
                cells = hash_cell(cells, board.cells[r][c]);
                text[size++] = (char)('0' + board.cells[r][c]);
                text[size++] = (char)(c + 1 < board.cols ? ',' : i % 2 ? ']' : '\n');
            }
        }
        if (i % 2) text[size++] = ']';
        int32_t *distances = oracle_distances(board);
        sprintf(answer, "%zux1024=%d ", board.rows, distances[(board.rows * board.cols - 2) * 2]);
        assert_string_equal(transcribe(text, size, SIZE_MAX, 0, false).mazes, answer);
        assert_int_equal(transcribe(text, size, SIZE_MAX, 0, true).cells, cells);
        free(distances);
        free(text);
        board_free(board);
    }
}

enum damage { MARKED, OTHER_VALUES, ELIDED, SHIFTED, REPEATED, DIFFERED, CUT, DAMAGES };

/* Writes the board with one row damaged. Returns false if the spelling cannot show that damage. */
static bool spell_damaged(const struct spelling *s, struct board board, uint64_t *seed) {
    static const char *const values[] = {"-1", "2", "x", "no", "?", "nan"};
    static const char *const elisions[] = {"…", "...", "⋮", "... 3 more"};
    enum damage damage = (enum damage)dice(seed, DAMAGES);
    size_t ends[] = {0, board.rows - 1, dice(seed, board.rows)}, damaged = PICK(seed, ends);
    const char *value = PICK(seed, values);
    bool is_plain = !*s->open, has_separator = s->gap[strcspn(s->gap, ",;\t")];
    if (is_plain ? damage == REPEATED || damage == CUT || (damage == SHIFTED && !has_separator) ||
                       (damage == OTHER_VALUES && !*s->gap && value[1])
                 : damage == SHIFTED && !strchr(s->gap, ','))
        return false;
    put(&page, s, s->before);
    put(&page, s, s->open);
    for (size_t r = 0; r < board.rows; r++) {
        bool is_hit = r == damaged;
        put(&page, s, r ? s->between : "");
        if (is_hit && damage == ELIDED) {
            put(&page, s, PICK(seed, elisions));
            continue;
        }
        if (is_hit && damage == DIFFERED) put(&page, s, is_plain ? "+" : "\n+");
        put(&page, s, s->row_open);
        if (is_hit && damage == SHIFTED) put(&page, s, s->gap);
        for (size_t c = 0; c < board.cols; c++) {
            put(&page, s, c ? s->gap : "");
            bool is_changed = is_hit && (damage == OTHER_VALUES || (damage == MARKED && c < 2));
            put(&page, s,
                !is_changed        ? s->cells[board.cells[r][c]]
                : damage == MARKED ? "S"
                                   : value);
        }
        if (is_hit && damage == CUT) return true;
        put(&page, s, s->row_close);
        if (is_hit && damage == REPEATED) put(&page, s, " * 2");
    }
    put(&page, s, s->close);
    put(&page, s, s->after);
    return true;
}

/* A good maze may come first or follow, and the damaged one must not vanish beside it. */
static void a_damaged_row_gives_an_error_or_the_true_maze(void **state) {
    size_t tried = 0;
    for (uint64_t round = 0; round < 30000; round++) {
        uint64_t seed = round, cells = 0;
        struct spelling s = random_spelling(&seed);
        size_t cols = 4 + dice(&seed, round % 10 ? 5 : 90), company = dice(&seed, 3);
        struct board board =
            board_scattered(&seed, round % 2 ? cols : 3 + dice(&seed, 5), cols, 40);
        page.size = 0;
        put(&page, &s, company == 1 ? "[[0,0],[0,0]]\n\n" : "");
        bool is_damaged = spell_damaged(&s, board, &seed);
        put(&page, &s, company == 2 ? "\n\n[[0,0],[0,0]]\n" : "");
        for (size_t i = 0; i < 4 && company == 1; i++) cells = hash_cell(cells, false);
        for (size_t i = 0; i < board.rows * cols; i++)
            cells = hash_cell(cells, board.cells[i / cols][i % cols]);
        for (size_t i = 0; i < 4 && company == 2; i++) cells = hash_cell(cells, false);
        board_free(board);
        if (!is_damaged) continue;
        tried++;
        struct transcript read = transcribe(page.bytes, page.size, SIZE_MAX, 0, true);
        if (read.error[0] ? strcmp(read.mazes, company == 1 ? "2x2=1 " : "") != 0
                          : read.cells != cells)
            fail_msg("'%s' and '%s' from:\n%.*s", read.mazes, read.error, (int)page.size,
                     page.bytes);
    }
    assert_true(tried > 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_read_back), cmocka_unit_test(large_mazes_read_back),
        cmocka_unit_test(bulk_reading_changes_nothing),
        cmocka_unit_test(a_damaged_row_gives_an_error_or_the_true_maze),
        cmocka_unit_test(a_spoiled_maze_gives_an_error_and_no_answer)};
    return RUN_TESTS(tests);
}
