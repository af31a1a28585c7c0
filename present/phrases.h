/* The phrases that fill the %s of a whole sentence. Each function that returns one makes it in the
 * language of `text`, and the caller owns it:
 *
 *     SCOPED struct text place = pose_phrase(text, pose);
 *     SAY(text, "It ends at %s.", "它停在 %s。", place.data); */
#ifndef PRESENT_PHRASES_H
#define PRESENT_PHRASES_H

#include "base/text.h"
#include "judge/report.h"

/* For tables of words. */
struct bilingual {
    const char *english, *chinese;
};

static inline const char *pick_from(const struct text *text, struct bilingual words) {
    return pick(text, words.english, words.chinese);
}

static inline void say_from(struct text *text, struct bilingual words) {
    say(text, words.english, words.chinese);
}

/* As SAY, but it returns the phrase and leaves `text` alone. */
#define PHRASE(text, english, chinese, ...) \
    text_of((text)->is_chinese ? (chinese) : (english), __VA_ARGS__)

/* Makes a capital of the letter at `start`, where a phrase has begun a sentence. */
void capitalize(struct text *text, size_t start);

/* What goes before the item at `index` of a list such as "1, 2 and 3". */
const char *list_separator(const struct text *text, size_t index, size_t count);

const char *orientation_word(const struct text *text, bool vertical);

/* Such as "(0, 2) horizontal". */
struct text pose_phrase(const struct text *text, struct loose_pose pose);

/* Such as "a clockwise rotation". The arguments are sets of bits, as in struct edit. */
const char *move_words(const struct text *text, unsigned moves, unsigned orientations);

/* Such as "(r+1, c)", for a snake whose tail is at (r, c). */
struct text cell_phrase(struct offset at);

/* Lists the cells that a move enters in any of the `roles`, a bit for each. Returns how many. */
size_t add_entered_cells(struct text *list, enum move move, bool vertical, unsigned roles,
                         const char *separator);

/* Such as "the failing maze", or a small maze itself. It fits "On %s," and "在%s上，". */
struct text maze_phrase(const struct text *text, const struct run *run,
                        const struct report *report);

/* Adds a sentence such as "On the failing maze, it returns 4.", for the clause "it returns 4". */
void word_on_maze(struct text *text, const struct run *run, const struct report *report,
                  const char *clause);

#endif
