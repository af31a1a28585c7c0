#include "diagnose/repair/batch.h"
#include "solution/errors.h"

#include <limits.h>

/* Java's limit on the size of a method sets this. */
enum { MOST_BYTES = 44000 };

/* ---- Fuel ---- */

static bool is_recursive(const struct statement *function) {
    for (const struct token *token = function->body; token && token < function->whole.end; token++)
        if (is(token + 1, "(") && (is_same_token(token, function->name) || is(token, "self")))
            return true;
    return false;
}

static void add_ticks(struct splices *splices, const struct statements *statements,
                      const struct language *language) {
    const char *prefix = language->probe.prefix;
    for (const struct statement *each = statements->at; each < statements->at + statements->count;
         each++) {
        const struct token *body = each->body;
        if (!body || !body->kind || is(body, ";") ||
            (each->kind != LOOP && (each->kind != DEFINITION || !is_recursive(each))))
            continue;
        if (!language->is_indented && is(body, "{"))
            AFTER(splices, body, " %stick();", prefix);
        else if (!language->is_indented)
            BEFORE(splices, body, "if (!%stick()) {} else ", prefix);
        else if (!is(body, "{"))
            BEFORE(splices, body, "%stick(); ", prefix);
        else {
            const char *line = body[1].text;
            while (line[-1] != '\n') line--;
            BEFORE(splices, body + 1, "%stick()\n%.*s", prefix, (int)(body[1].text - line), line);
        }
    }
}

/* Adds the whole code with a change, or none, and with its ticks. */
static void add_variant(struct text *text, const struct solution *base,
                        const struct change *change) {
    struct text code = {0};
    struct splices ticks = {0};
    add_spliced(&code, base->code, 0, (int)strlen(base->code), change ? &change->splices : &ticks);
    struct solution variant = {.language = base->language,
                               .tokens = read_tokens(code.data, base->language->is_indented)};
    struct statements statements = find_statements(&variant);
    add_ticks(&ticks, &statements, base->language);
    add_spliced(text, code.data, 0, (int)code.size, &ticks);
    release_splices(&ticks);
    free(statements.at);
    release_tokens(&variant.tokens);
    release_text(&code);
}

/* ---- For an interpreter ---- */

static void add_list_of_variants(struct text *text, const struct batch *batch,
                                 const struct solution *base) {
    struct text list = {0};
    for (size_t i = 0; i <= batch->count; i++) {
        struct text code = {0};
        add_variant(&code, base, i ? batch->members[i - 1].change : NULL);
        struct solution variant = *base;
        variant.code = code.data;
        struct text copy = make_copy(&(struct copy){&variant}, true);
        add_json_string(&list, copy.data);
        add_text(&list, ",\n");
        release_text(&copy);
        release_text(&code);
    }
    add_filled(text, base->language->probe.loader, list.data, (int)list.size);
    release_text(&list);
}

/* ---- For a compiler ---- */

/* The least code around a change that can be one of several alternatives. */
struct choice {
    struct span span; /* empty if there is none */
    bool is_condition;
    size_t member;
};

static bool covers(struct span span, struct span inner) {
    return span.first && span.first <= inner.first && inner.end <= span.end;
}

/* Those that it replaces, and those that it adds to. */
static struct span tokens_of(const struct solution *base, const struct splices *splices) {
    const struct splice *last = &splices->at[splices->count - 1];
    const char *code = base->code;
    struct span span = {base->tokens.first, base->tokens.end};
    int start = splices->at[0].start, end = last->end;
    while (span.first->kind && span.first->end <= start) span.first++;
    bool starts_at_token = span.first->start <= start;
    if (!starts_at_token &&
        (splices->at[0].end == start || splices->at[0].end <= span.first->start))
        span.first--;
    /* Text between two tokens that touch belongs with the one that is no bracket or mark. */
    if (starts_at_token && splices->at[0].end == start && span.first[-1].end == start &&
        strchr(")];,{", code[start]))
        span.first--;
    while (span.end > span.first + 1 && span.end[-1].start >= end) span.end--;
    if (last->start == end && span.end->start == end && splices->count > 1 &&
        !strchr(")];,", code[end]))
        span.end++;
    return span;
}

static bool is_plain_condition(const struct statement *statement) {
    struct span header = statement->header;
    return header.first && !is(statement->whole.first, "for foreach switch") &&
           !is(header.first, "true") && find_in(header, "; := let instanceof") == header.end;
}

/* Of Rust's "match", Kotlin's "when", or a "case" with an arrow. It is no statement of its own. */
static bool is_arm(const struct statement *statement) {
    const struct statement *parent = statement->parent;
    return is(statement->whole.first - 1, "->") ||
           (parent && parent->body &&
            find_in((struct span){parent->whole.first, parent->body}, "match when") < parent->body);
}

static struct choice find_choice(const struct solution *base, const struct statements *statements,
                                 const struct change *change) {
    struct span changed = tokens_of(base, &change->splices);
    const struct statement *each =
        changed.first->kind ? statement_at(statements, changed.first) : NULL;
    while (each && !covers(each->whole, changed)) each = each->parent;
    if (each && is_plain_condition(each) && covers(each->header, changed))
        return (struct choice){each->header, true};
    /* What is put after a body with no braces is not part of that body. */
    while (each && (each->kind == BRANCH || each->kind == LABEL || is_arm(each) ||
                    (each->parent && each->parent->body == each->whole.first &&
                     each->whole.end == changed.end)))
        each = each->parent;
    if (each && each->kind == DEFINITION && each->body && each->body->partner &&
        covers((struct span){each->body + 1, each->body->partner}, changed))
        return (struct choice){{each->body + 1, each->body->partner}};
    if (!each || !each->parent || each->parent->kind == SCOPE ||
        !enclosing(each->parent, DEFINITION) || is(each->whole.first, "#"))
        return (struct choice){{0}};
    bool declares =
        each->kind == DEFINITION || each->kind == SCOPE || is_declaration(each, base->language);
    const struct token *block = each->whole.first->within;
    return (struct choice){{each->whole.first, declares && block && block->partner
                                                   ? block->partner
                                                   : each->whole.end}};
}

bool needs_own_batch(const struct solution *base, const struct statements *statements,
                     const struct change *change) {
    return !base->language->probe.loader && !find_choice(base, statements, change).span.first;
}

/* Outer choices come first. */
static int by_place(const void *left, const void *right) {
    const struct choice *a = left, *b = right;
    if (a->span.first != b->span.first) return a->span.first < b->span.first ? -1 : 1;
    if (a->span.end != b->span.end) return a->span.end > b->span.end ? -1 : 1;
    return a->member < b->member ? -1 : 1;
}

static void add_alternative(struct text *text, const struct solution *base, struct span span,
                            const struct change *change, const struct splices *ticks) {
    struct splices all = {0};
    int start = span.first->start, end = span.end[-1].end;
    for (size_t i = 0; i < ticks->count; i++)
        if (start < ticks->at[i].start && ticks->at[i].start < end)
            splice(&all, ticks->at[i].start, ticks->at[i].end, "%s", ticks->at[i].text);
    for (const struct splice *each = change->splices.at;
         each < change->splices.at + change->splices.count; each++) {
        splice(&all, each->start, each->end, "%s", each->text);
        start = each->start < start ? each->start : start;
        end = each->end > end ? each->end : end;
    }
    add_spliced(text, base->code, start, end, &all);
    release_splices(&all);
}

/* `choices` share one span. Each alternative is on lines of its own, so that an error names it. */
static void offer(struct splices *splices, const struct choice *choices, size_t count,
                  const struct batch *batch, const struct solution *base,
                  const struct splices *ticks) {
    const char *variant = base->language->probe.variant;
    struct text before = {0}, others = {0};
    add_text(&before, choices->is_condition ? "(" : "");
    for (const struct choice *each = choices; each < choices + count; each++) {
        add_text(&before, each->is_condition ? "\n%s == %zu && (" : "if (\n%s == %zu) {", variant,
                 each->member + 1);
        add_alternative(&before, base, each->span, batch->members[each->member].change, ticks);
        add_text(&before, each->is_condition ? ") ||" : "\n} else ");
        if (each->is_condition) add_text(&others, "%s != %zu && ", variant, each->member + 1);
    }
    add_text(&before, choices->is_condition ? "\n%s(" : "{ /*\n%s */ ",
             choices->is_condition ? others.data : variant);
    surround(splices, choices->span, before.data, choices->is_condition ? "))" : "}");
    release_text(&before);
    release_text(&others);
}

/* An alternative ends at the next line that starts with the probe's variable. */
static void find_lines(struct batch *batch, const char *text, const char *variant) {
    struct member *member = NULL;
    size_t size = strlen(variant);
    for (int line = 1, choice_line = 0; *text; text++) {
        line += *text == '\n';
        if (*text != '\n' || !begins(text + 1, variant)) continue;
        if (member) member->last_line = line - 1;
        if (!member) choice_line = line - 1;
        member = begins(text + 1 + size, " == ")
                     ? &batch->members[strtol(text + size + 4, NULL, 10) - 1]
                     : NULL;
        if (member) *member = (struct member){member->change, line, line, choice_line};
    }
}

static void add_choices(struct text *text, struct batch *batch, const struct solution *base,
                        const struct statements *statements) {
    struct choice choices[MOST_IN_BATCH];
    struct splices ticks = {0}, splices = {0};
    size_t count = 0;
    for (int bytes = 0; count < batch->count && bytes < MOST_BYTES; count++) {
        choices[count] = find_choice(base, statements, batch->members[count].change);
        choices[count].member = count;
        bytes += 5 * (int)(choices[count].span.end - choices[count].span.first) / 2 + 12;
    }
    batch->count = count;
    qsort(choices, count, sizeof *choices, by_place);
    add_ticks(&ticks, statements, base->language);
    add_ticks(&splices, statements, base->language);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count &&
               memcmp(&choices[end].span, &choices[first].span, sizeof(struct span)) == 0)
            end++;
        offer(&splices, &choices[first], end - first, batch, base, &ticks);
    }
    add_spliced(text, base->code, 0, (int)strlen(base->code), &splices);
    find_lines(batch, text->data, base->language->probe.variant);
    release_splices(&ticks);
    release_splices(&splices);
}

void compose_batch(struct batch *batch, const struct solution *base,
                   const struct statements *statements) {
    struct text text = {0};
    if (batch->is_lone)
        add_variant(&text, base, batch->members[0].change);
    else if (base->language->probe.loader)
        add_list_of_variants(&text, batch, base);
    else
        add_choices(&text, batch, base, statements);
    take_probed_code(&batch->solution, base, text.data);
    release_text(&text);
}

static bool holds_line(const struct member *member, int line) {
    return line == member->choice_line || (member->first_line <= line && line <= member->last_line);
}

/* Whether the compiler has lost its way in a variant, and finds errors in the shared code after it.
 * An error before any variant is only that of a macro. */
static bool blames_shared_code(const struct batch *batch, const struct copy *copy,
                               const char *errors) {
    for (int line = 0, variant_line = 0; (line = next_mentioned_line(copy, &errors));) {
        bool is_shared = true;
        for (size_t i = 0; i < batch->count; i++)
            is_shared &= !holds_line(&batch->members[i], line);
        if (!is_shared && !variant_line) variant_line = line;
        if (is_shared && variant_line && line > variant_line &&
            begins(errors + strspn(errors, ":,)0123456789 "), "error"))
            return true;
    }
    return false;
}

/* These are the likeliest to cause an error far away, such as a missing return. */
static bool changes_flow(const struct change *change) {
    return change->slip == MISPLACED || change->slip == EXTRA_STATEMENT ||
           change->slip == MISSING_ELSE;
}

/* Those that cost at least so much; with line 0, those that change the flow. */
static void drop_at(struct batch *batch, int line, int least_cost) {
    size_t kept = 0;
    for (struct member *each = batch->members; each < batch->members + batch->count; each++)
        if (each->change->cost < least_cost ||
            (line ? !holds_line(each, line) : !changes_flow(each->change)))
            batch->members[kept++] = *each;
    batch->count = kept;
}

void drop_rejected(struct batch *batch, const struct copy *copy, const char *errors) {
    size_t count = batch->count;
    bool is_lost = blames_shared_code(batch, copy, errors);
    /* The later errors may then be an earlier variant's, so likely ones get another chance. */
    for (int line = 0; (line = next_mentioned_line(copy, &errors));)
        drop_at(batch, line, is_lost && batch->count < count ? USUAL + 1 : INT_MIN);
    if (batch->count == count) drop_at(batch, 0, INT_MIN);
    if (batch->count == count) batch->count /= 2;
}
