/* Writes the forks. So that a compiler's error can be traced to its variant, each alternative
 * starts a line with "variant == 3". Where the shared code goes on, a comment starts a line with
 * "variant" alone. */
#include "diagnose/repair/trial/forks.h"
#include "diagnose/repair/trial/variant.h"

/* In all the alternatives. This bounds the time of a build, and the size of a method in Java. A
 * language that cannot fork a value, such as Go, needs longer alternatives, and builds quickly. */
enum { MOST_TOKENS = 7000, MOST_TOKENS_WITH_NO_FORKED_VALUES = 4 * MOST_TOKENS };
enum { BYTES_PER_TOKEN = 2 }; /* at a guess, for new code */

#define EQUALS " == "

/* if (test) {a} else {b} */
static const struct picking PICKS_STATEMENTS = {.open = "",
                                                .before = "if (",
                                                .between = ") {",
                                                .after = "\n} else ",
                                                .before_last = "{",
                                                .close = "}"};

/* One piece of one variant, with the fork that it needs. */
struct alternative {
    struct fork fork;
    size_t variant;
    const struct change *change;
    const struct piece *piece;
};

struct alternatives {
    struct alternative *at;
    size_t count;
};

/* ---- Gathering the alternatives ---- */

/* Returns about how many tokens they add to the code. */
static ptrdiff_t add_alternatives(struct alternatives *alternatives, const struct outline *outline,
                                  const struct change *change, size_t variant) {
    ptrdiff_t tokens = 0;
    FOR_EACH_PIECE(change, piece) {
        struct alternative added = {.variant = variant, .change = change, .piece = piece};
        if (piece->is_new_statement) {
            added.fork = (struct fork){.kind = OF_ADDITION, .span = piece->place};
            tokens += (ptrdiff_t)strlen(piece->splice.text) / BYTES_PER_TOKEN;
        } else {
            added.fork = fork_around(outline, piece);
            tokens += length_of(added.fork.span);
        }
        APPEND(alternatives->at, alternatives->count, added);
    }
    return tokens;
}

/* Those of one fork come together, and outer forks come first. */
static int by_fork(const void *left, const void *right) {
    const struct alternative *a = left;
    const struct alternative *b = right;
    struct span first = a->fork.span;
    struct span second = b->fork.span;
    if (first.first != second.first) return first.first < second.first ? -1 : 1;
    if (first.end != second.end) return first.end > second.end ? -1 : 1;
    if (a->fork.kind != b->fork.kind) return (int)a->fork.kind - (int)b->fork.kind;
    return (int)a->variant - (int)b->variant;
}

/* Of the sorted alternatives, those from `first` on that share its fork. */
static struct alternatives sharing_fork(const struct alternatives *all, size_t first) {
    struct fork fork = all->at[first].fork;
    struct alternatives shared = {.at = &all->at[first], .count = 1};
    if (fork.kind == OF_ADDITION) return shared;
    while (first + shared.count < all->count) {
        struct fork next = shared.at[shared.count].fork;
        if (next.kind != fork.kind || !is_same_place(next.span, fork.span)) break;
        shared.count++;
    }
    return shared;
}

/* ---- Writing them ---- */

/* Leads to the last alternative, which is the code as it was. */
static void add_way_to_original(struct text *text, const struct picking *picking,
                                const char *variant) {
    /* Go would take the comment's new line for the end of an "else", so a brace goes before it. */
    if (begins(picking->before_last, "{"))
        add_text(text, "{/*\n%s */ ", variant);
    else
        add_text(text, "/*\n%s */ %s", variant, picking->before_last);
}

static void splice_fork(struct splices *splices, const struct outline *outline,
                        struct alternatives alternatives) {
    const struct probe *probe = outline->solution->language->probe;
    struct fork fork = alternatives.at[0].fork;
    const struct picking *picking = fork.kind == OF_VALUES ? &probe->picking : &PICKS_STATEMENTS;
    SCOPED struct text before = text_of("%s", picking->open);
    for (size_t i = 0; i < alternatives.count; i++) {
        const struct alternative *each = &alternatives.at[i];
        bool is_written = i > 0 && each->variant == each[-1].variant; /* with its earlier piece */
        if (is_written) continue;
        add_text(&before, "%s\n%s" EQUALS "%zu%s", picking->before, probe->variant, each->variant,
                 picking->between);
        add_variant(&before, outline, fork.span, each->change);
        add_text(&before, "%s", picking->after);
    }
    add_way_to_original(&before, picking, probe->variant);
    surround(splices, fork.span, before.data, picking->close);
}

/* A new statement needs no copy of the one that it stands beside. */
static void splice_addition(struct splices *splices, const struct outline *outline,
                            const struct alternative *addition) {
    const char *variant = outline->solution->language->probe->variant;
    const struct splice *added = &addition->piece->splice;
    struct span beside = addition->fork.span;
    SCOPED struct text code = text_of("\nif (\n%s" EQUALS "%zu) {%s\n} /*\n%s */\n", variant,
                                      addition->variant, added->text, variant);
    if (added->start == start_byte(beside))
        surround(splices, beside, code.data, "");
    else
        surround(splices, beside, "", code.data);
}

static void splice_forks(struct splices *splices, const struct outline *outline,
                         struct alternatives *all) {
    if (all->count == 0) return;
    qsort(all->at, all->count, sizeof *all->at, by_fork);
    size_t done = 0;
    while (done < all->count) {
        struct alternatives shared = sharing_fork(all, done);
        if (shared.at[0].fork.kind == OF_ADDITION)
            splice_addition(splices, outline, &shared.at[0]);
        else
            splice_fork(splices, outline, shared);
        done += shared.count;
    }
}

size_t add_forked_code(struct text *text, const struct outline *outline,
                       struct change *const changes[], size_t count) {
    const struct solution *solution = outline->solution;
    bool forks_values = !solution->language->probe->picking.is_only_for_conditions;
    ptrdiff_t room = forks_values ? MOST_TOKENS : MOST_TOKENS_WITH_NO_FORKED_VALUES;
    struct alternatives alternatives = {0};
    size_t taken = 0;
    for (; taken < count && room > 0; taken++)
        room -= add_alternatives(&alternatives, outline, changes[taken], taken + 1);

    struct splices splices = ticks_of(outline);
    splice_forks(&splices, outline, &alternatives);
    add_spliced(text, solution->code, 0, (int)strlen(solution->code), &splices);
    release_splices(&splices);
    free(alternatives.at);
    return taken;
}

/* ---- Reading them back ---- */

size_t variant_at(const struct solution *forked, int line) {
    const char *variant = forked->language->probe->variant;
    if (!variant) return 0;
    size_t number = 0;
    const char *at = forked->code;
    for (int passed = 1; passed < line; passed++) {
        const char *ending = strchr(at, '\n');
        if (!ending) break;
        at = ending + 1;
        if (!begins(at, variant)) continue;
        const char *rest = at + strlen(variant);
        number = begins(rest, EQUALS) ? strtoul(rest + strlen(EQUALS), NULL, 10) : 0;
    }
    return number;
}
