/* Why the reader refuses input: each cause's code, which never changes, and its words, as a format.
 * The playground's build fails unless it has a translation for every code here. */
#ifndef SMZ_CAUSES_H
#define SMZ_CAUSES_H

/* clang-format off */
#define FOR_EACH_CAUSE(X) \
    X(NOT_A_CELL, "not-a-cell", "a cell must be 0 or 1") \
    X(NOT_AN_ART_CELL, "not-an-art-cell", "a cell must be . or #") \
    X(EMPTY_CELL, "empty-cell", "a cell is empty") \
    X(MIXED_GAPS, "mixed-gaps", "the cells of a row must all be separated alike") \
    X(MIXED_ROWS, "mixed-rows", "rows of digits and of . and # are mixed") \
    X(BLOCKED_START, "blocked-start", "the start is blocked: the first two cells must be free") \
    X(RAGGED_ROWS, "ragged-rows", "ragged rows: row %zu has %zu cell%s, but the first has %zu") \
    X(SHORT_ROW, "short-row", "a row needs at least 2 cells") \
    X(TOO_FEW_COLUMNS, "too-few-columns", "a maze needs at least 2 columns") \
    X(TOO_FEW_ROWS, "too-few-rows", "a maze needs at least 2 rows") \
    X(TOO_MANY_COLUMNS, "too-many-columns", "a row may have at most %d cells") \
    X(TOO_MANY_ROWS, "too-many-rows", "a maze may have at most %d rows") \
    X(NOT_A_ROW, "not-a-row", "expected a row here") \
    X(CELLS_OUTSIDE_ROW, "cells-outside-row", "these cells are outside any row") \
    X(ROW_OUTSIDE_MAZE, "row-outside-maze", "this row lies outside any maze: all its rows need one more pair of brackets") \
    X(ROW_SHARES_LINE, "row-shares-line", "a row must have its line to itself") \
    X(NOT_A_MAZE, "not-a-maze", "these brackets hold no maze") \
    X(ROW_AFTER_MAZE, "row-after-maze", "this bracket ends the maze, but a row follows") \
    X(ROW_NEVER_CLOSED, "row-never-closed", "the row before this bracket is never closed") \
    X(QUOTE_NEVER_CLOSED, "quote-never-closed", "this row's quote is never closed") \
    X(STRING_PREFIX, "string-prefix", "remove the prefix before this row's quote") \
    X(ROW_TOO_DEEP, "row-too-deep", "this row has a bracket too many") \
    X(TOO_DEEP, "too-deep", "brackets may nest at most %d deep") \
    X(WRONG_BRACKET, "wrong-bracket", "expected '%c', not '%c'") \
    X(NEVER_OPENED, "never-opened", "this bracket was never opened") \
    X(CUT_OFF, "cut-off", "the input is cut off: the bracket at %llu:%llu is never closed") \
    X(COMMENT_ENDS_EARLY, "comment-ends-early", "the comment ends before the maze does") \
    X(ELIDED, "elided", "part of the maze is left out here") \
    X(COMPUTED, "computed", "code makes another maze of this one: write out all its rows") \
    X(DIFF, "diff", "this is a diff or a merge conflict: keep one version of the maze") \
    X(MAZE_MISSING, "maze-missing", "the input is cut off: a maze should begin here") \
    X(ROWS_IN_ONE_PAIR, "rows-in-one-pair", "each row needs its own pair of brackets") \
    X(SHIFTED_ROW, "shifted-row", "this row begins in another column than the first") \
    X(ONE_OR_TWO, "one-or-two", "this could be one maze or two: remove the break, or give each maze a size line") \
    X(FEWER_ROWS_THAN_SIZE, "fewer-rows-than-size", "line %llu gives the size as %zu rows of %zu cells, but there are fewer rows") \
    X(MORE_ROWS_THAN_SIZE, "more-rows-than-size", "line %llu gives the size as %zu rows of %zu cells, but there are more rows") \
    X(OTHER_LENGTH_THAN_SIZE, "other-length-than-size", "line %llu gives the size as %zu rows of %zu cells, but this row has another length") \
    X(EMPTY_INPUT, "empty-input", "no maze found: the input is empty") \
    X(NO_MAZE, "no-maze", "no maze found: expected rows in brackets, such as [[0,0],[0,0]], or lines of 0 and 1") \
    X(BINARY_DATA, "binary-data", "this is binary data, not text") \
    X(NO_DECODER, "no-decoder", "this system's iconv cannot decode %s; save the file as UTF-8") \
    X(IMAGE_FILE, "image-file", "this is %s; convert it to PBM, with one pixel for each cell") \
    X(WORKBOOK_FILE, "workbook-file", "this is %s; save the sheet as CSV") \
    X(PDF_FILE, "pdf-file", "this is %s; copy the maze out of it as text") \
    X(NUMPY_FILE, "numpy-file", "this is %s; write it with numpy.savetxt") \
    X(ARCHIVE_FILE, "archive-file", "this is %s; unpack it first") \
    X(BITMAP_SIZE_MISSING, "bitmap-size-missing", "the bitmap's %s is missing") \
    X(BITMAP_SIZE, "bitmap-size", "the bitmap's %s must be from 2 to %d") \
    X(BITMAP_HEADER, "bitmap-header", "the bitmap's height must be followed by a space") \
    X(BITMAP_CUT_OFF, "bitmap-cut-off", "the bitmap is cut off in row %zu of %zu") \
    X(BITMAP_EXTRA_CELLS, "bitmap-extra-cells", "the bitmap has more cells than its size") \
    X(BITMAP_EXTRA_BYTES, "bitmap-extra-bytes", "the bitmap has more bytes than its size") \
    X(NOT_A_BITMAP, "not-a-bitmap", "the next image must begin with P1 or P4") \
    X(STRICT_SYNTAX, "strict-syntax", "%s: expected %s") \
    X(STRICT_TOO_LARGE, "strict-too-large", "LeetCode's mazes have at most %d cells a side") \
    X(STRICT_NOT_SQUARE, "strict-not-square", "LeetCode's mazes are square, but this one is %zu wide and %s") \
    X(READ_FAILED, "read-failed", "the input could not be read") \
    X(NO_MEMORY, "no-memory", "out of memory")
/* clang-format on */

#define CAUSE_NAME(name, code, words) name,
enum cause { NO_CAUSE, FOR_EACH_CAUSE(CAUSE_NAME) };

#endif
