/* What the grammars find, and the rules that tell it from prose. */
#ifndef SMZ_RULES_H
#define SMZ_RULES_H

#include "read/input.h"

/* A pair of brackets that holds no other, or a string. Its cells are in the input's row. */
struct list {
    struct token before, opener, end; /* the end is its closer, or whatever stopped it */
    int closer, next;                 /* characters: the one it needs, and the one after that */
    size_t items, cells, numbers;     /* numbers are cells, and whatever else a grid might hold */
    int gap;                          /* between its first two cells: ',', ';' or 0 */
    bool is_doubled;                  /* first within a bracket like its own, square or curly */
    bool has_quotes;
    bool starts_free;   /* with 0 */
    struct fault fault; /* why it is no row */
};

/* What the prose before an opening bracket says about it. */
struct surroundings {
    enum place place; /* a label such as "Input:" makes it PLACE_NAMED, and in no article */
    bool has_words, in_article, is_nested;
    bool follows_other_maze;   /* one whose rows were not strings */
    bool is_computed;          /* after an operator, as in "3 *" */
    struct spot changing_call; /* around it, as in reversed(...); its line is 0 if there is none */
    size_t open_calls;         /* the round brackets that are next around it */
    bool is_array;             /* one of those is such as np.array(...) */
    int line_sign;             /* the line's first character, in case it is a diff's */
};

/* What a bracket is known to belong to. */
enum call { NO_KNOWN_CALL, ARRAY_CALL, CHANGING_CALL, CHANGING_LOOP, SOLVING_CALL };

/* What the code so far would do to a maze. */
struct changes {
    enum call next; /* for a bracket, if the next token is one */
    enum { BEFORE_CHANGE, AFTER_CHANGE, AFTER_FOR } comprehension; /* in "row[::-1] for row in" */
    bool is_subtracted;                                            /* after "1 -" or "~" */
};

/* A pair of brackets that holds lists. */
struct literal {
    struct surroundings surroundings;
    struct token opener;
    struct list first;
    size_t lists, rows, good_rows; /* meant as rows; mostly cells; with no fault */
    int row_closer;                /* of the last of them */
    struct spot after_row;         /* where it ended */
    bool is_maze, is_cut_off;
    /* A list of positions, such as [(0,0), (0,1)], does not give one twice, but a maze may
     * have the same row twice. So note how each good row starts: a bit for 00, 01, 10 and 11. */
    unsigned starts_seen;
    bool has_repeated_start;
    bool has_commas, item_has_row;
    struct fault fault;
    /* These two count only if what follows bears them out. */
    struct fault item_fault;  /* at the item's first token, if the item turns out to hold no row */
    struct fault aside_fault; /* in a list like (a, b) before any row, if the rows are round too */
};

enum line_kind {
    NO_LINE,
    END_OF_INPUT,
    BLANK_LINE,   /* spaces and separators at most */
    ROW_LINE,     /* cells alone, which are in the input's row */
    NUMBERS_LINE, /* one or two: a size, or an answer */
    TABLE_RULE,   /* Markdown's |---|---| */
    TITLE_LINE,   /* other text */
    PROSE_LINE    /* text with brackets, or too long to tell */
};

struct line {
    enum line_kind kind;
    struct spot start, end;
    struct fault fault;    /* why it is no row */
    size_t words;          /* of two letters or more */
    size_t marks, width;   /* characters but gaps; and the fields between gaps, if it has any */
    size_t longest_run[2]; /* of cells among other text, by is_art */
    size_t size[2];        /* for numbers: rows and columns */
    size_t indent;         /* the separators before the first cell */
    bool has_gaps, is_art; /* art is '.' and '#' */
    bool is_mostly_cells, counts, elides, is_pair;
    bool starts_free; /* with 00 or .. */
    bool is_one_off;  /* cells, but for one character at most */
    bool has_zero;    /* a 0 or a . that follows no digit, as no size, answer or label has */
    bool is_like_row; /* half cells, or numbers, or one or two things repeated */
};

/* Plain rows that follow one another. The line above is their size if it is numbers. */
struct block {
    struct line above, first;
    size_t rows, spacing; /* the second is the blank lines after the first row */
};

bool smz_list_is_data(const struct list *list, const struct literal *literal);
/* Asked after each token, until it is one. Once it is over, it may yet be excused as prose. */
bool smz_literal_is_maze(const struct literal *literal);
bool smz_maze_is_excused(const struct literal *literal, bool has_error);
/* Whether one that is skipped among words deserves a note. */
bool smz_could_be_maze(const struct literal *literal);
/* For a line that lies where a row of the block would. */
bool smz_line_is_data(const struct line *line, const struct block *block);
/* For a line in no maze, which ends a stack of `alike` lines like rows, of one width. */
bool smz_title_is_data(const struct line *line, const struct line *above, size_t alike);
/* survey.c. Tells what a line that is no row is, by a look at its characters up to `end`. */
enum line_kind smz_survey(struct stream *stream, struct line *line, int end);
/* changes.c. The first takes account of the token just read, unless that is an opening bracket. The
 * second looks on from the end of a maze, and the line of its result is 0 if there is none. */
void smz_follow_changes(struct changes *changes, struct stream *stream,
                        const struct scanner *scanner);
struct spot smz_find_changing_suffix(struct input *input, size_t open_calls, bool is_array);

static inline bool is_position(const struct list *list) {
    return list->closer == ')' && list->items == 2;
}

static inline bool is_mostly_cells(const struct list *list) {
    return list->items >= 2 && 2 * list->cells >= list->items;
}

/* Whether it has a row's worth of cells among other text, and not by chance as "Case 101" does. */
static inline bool holds_row(const struct line *line, const struct block *block) {
    size_t run = line->longest_run[block->first.is_art], cols = block->first.width;
    return run >= min_size(cols, 256) &&
           (run > 3 || block->rows != cols || (!line->words && line->marks <= cols + 4));
}

#endif
