/* What the grammars find, and the rules that tell it from prose. */
#ifndef SMZ_PROSE_RULES_H
#define SMZ_PROSE_RULES_H

#include "read/input.h"

/* A pair of brackets that holds no other, or a string. Its cells are in the input's row. */
struct list {
    struct token before, opener, end; /* the end is its closer, or whatever stopped it */
    int closer, next;                 /* characters: the one it needs, and the one after that */
    size_t items, cells, numbers;     /* numbers are cells, and whatever else a grid might hold */
    int gap;                          /* between its first two cells: ',', ';' or 0 */
    bool is_doubled;                  /* first within a bracket like its own, square or curly */
    bool starts_free, starts_alike;   /* with 0; with two like items */
    bool has_symbols;                 /* as code has */
    struct fault fault;               /* why it is no row */
};

/* What the prose before an opening bracket says about it. */
struct standing {
    enum place place; /* a label such as "Input:" makes it PLACE_NAMED, and in no article */
    bool in_article, is_nested;
    bool follows_other_maze; /* one whose rows were not strings */
    bool is_computed;        /* after an operator, as in "3 *" */
    int line_sign;           /* the line's first character, in case it is a diff's */
};

/* A pair of brackets that holds lists. */
struct literal {
    struct standing standing;
    struct token opener;
    struct list first;
    size_t lists, rows, good_rows; /* meant as rows; mostly cells; with no fault */
    int row_closer;                /* of the last of them */
    struct spot after_row;         /* where it ended */
    bool may_be_table, is_table;   /* its first two items are lists of plain items, and alike */
    bool is_maze, is_cut_off;
    bool is_over, is_bad; /* known only once a maze has been read */
    unsigned starts;      /* a bit for each way in which a good row's first two cells have been */
    bool repeats_start;
    bool has_commas, item_has_row;
    struct fault fault;
    struct fault stray; /* the item's first token: a fault unless the item holds a row */
    struct fault odd;   /* in round lists before any row: a fault if the rows are round too */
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
    size_t marks, width;   /* characters but gaps; and the fields between gaps, if it has any */
    size_t longest_run[2]; /* of cells among other text, by is_art */
    size_t size[2];        /* for numbers: rows and columns */
    size_t indent;         /* the separators before the first cell */
    bool has_gaps, is_art; /* art is '.' and '#' */
    bool is_mostly_cells, counts, elides;
    bool is_like_row; /* half cells, or numbers, or one or two things repeated */
};

/* Plain rows that follow one another. The line above is their size if it is numbers. */
struct block {
    struct line above, first;
    size_t rows, spacing; /* the second is the blank lines after the first row */
};

/* Data is read or refused. Only prose is skipped. */
bool smz_list_is_data(const struct list *list, const struct literal *literal);
/* Asked after each token, until it is data. Asked again once it is over, when it may be excused. */
bool smz_literal_is_data(const struct literal *literal);
/* `width_beside` is that of the row or the maze just before the list. */
bool smz_loose_list_is_data(const struct list *list, struct standing standing, size_t width_beside);
/* `touches` says that the line lies where a row of the block would. */
bool smz_line_is_data(const struct line *line, const struct block *block, bool touches);
/* For lines like rows that are in no block, and end a stack of `alike` such lines of one width. */
bool smz_two_lines_are_data(const struct line *first, const struct line *second, size_t alike);

static inline bool is_position(const struct list *list) {
    return list->closer == ')' && list->items == 2;
}

static inline bool is_mostly_cells(const struct list *list) {
    return list->items >= 2 && 2 * list->cells >= list->items;
}

/* Whether it has a row's worth of cells among other text, and not by chance as "Case 101" does. */
static inline bool holds_row(const struct line *line, const struct block *block) {
    size_t run = line->longest_run[block->first.is_art], cols = block->first.width;
    return run >= min_size(cols, 256) && (run > 3 || block->rows != cols);
}

#endif
