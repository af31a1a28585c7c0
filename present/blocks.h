/* A report for a person, as a list of blocks. What it says, and in which order, is settled here.
 * The terminal and the page only lay it out, and must show every text as text. */
#ifndef PRESENT_BLOCKS_H
#define PRESENT_BLOCKS_H

#include "present/diff.h"
#include "present/judgement.h"

enum block_kind {
    HEADLINE,
    HEADING,
    DETAIL,    /* sentences under a heading */
    SENTENCES, /* each ends its line, and one that starts with "- " is an item of a list */
    CODE,      /* lines to show just as they are */
    DIFF,      /* the same, as diff.h's add_numbered_diff writes them */
    PICTURE,   /* of the finding's example, after any sentences; its scene has the caption */
};

/* As the page and the teacher's pages know it. They lay out some kinds alike. */
const char *block_kind_name(enum block_kind kind);

struct block {
    enum block_kind kind;
    bool starts_paragraph;
    struct text text;
    const struct finding *finding; /* that it belongs to, or null */
};

struct blocks {
    struct block *at;
    size_t count;
};

/* What differs from one host to another. */
struct audience {
    bool reads_chinese;
    size_t most_printed_lines;
    bool draws_tables;       /* on a board of its own, so that they need no text */
    bool draws_failing_maze; /* so that one alone needs no text; two still do */
    bool offers_no_sandbox;  /* the flag --no-sandbox, which a report may then suggest */
    width_measure *width_of; /* to line up a diff's carets; null if the host parses them */
    const char *command;     /* judges the same solution again, ready for a shell; or null */
    const char *maze_file;   /* holds the failing mazes; or null */
};

/* A report has three parts, in the order in which they become known. None takes back what an
 * earlier one said, and the last two may be empty. */
typedef struct blocks report_part(const struct judgement *judgement,
                                  const struct audience *audience);
report_part verdict_blocks, finding_blocks, repair_blocks;
void release_blocks(struct blocks *blocks);

/* Adds the maze or two that show the failure, a line each, if the report offers any. */
void add_failing_mazes(struct text *text, const struct report *report);
/* Whether there are such mazes, and they are too large for a screen. */
bool are_failing_mazes_large(const struct report *report);

#endif
