#include "diagnose/repair/trial/batch.h"
#include "solution/errors.h"

/* In all the alternatives. This bounds the time of a build, and the size of a method in Java. */
enum { MOST_TOKENS = 7000 };

/* ---- Fuel ---- */

static bool is_recursive(const struct statement *function) {
    for (const struct token *token = function->body; token < function->whole.end; token++)
        if (is(token + 1, "(") && (is_same_token(token, function->name) || is(token, "self")))
            return true;
    return false;
}

/* Each is just after a header, where no change to the body can remove it. */
static void add_tick(struct splices *splices, const struct solution *solution,
                     const struct token *body) {
    const char *prefix = solution->language->probe->prefix;
    bool is_block =
        is(body, "{") && (!solution->language->traits->is_indented || body->start == body->end);
    int start = is_block ? body->end : body[-1].end;
    if (is_block && solution->language->traits->is_indented) {
        const char *line = body[1].text;
        while (line > solution->code && line[-1] != '\n') line--;
        splice(splices, start, start, "\n%.*s%stick()", (int)(body[1].text - line), line, prefix);
    } else if (is_block || solution->language->traits->is_indented) {
        splice(splices, start, start, " %stick();", prefix);
    } else {
        splice(splices, start, start, " if (!%stick()) {} else", prefix);
    }
}

static struct splices ticks_of(const struct outline *outline) {
    struct splices ticks = {0};
    FOR_EACH_STATEMENT(outline, each) {
        if (!each->body || !each->body->kind || is(each->body, ";")) continue;
        if (each->kind == LOOP || (each->kind == DEFINITION && is_recursive(each)))
            add_tick(&ticks, outline->solution, each->body);
    }
    return ticks;
}

static bool covers(struct span span, struct span inner) {
    return span.first && span.first <= inner.first && inner.end <= span.end;
}

/* Adds the code from `start` to `end` with its ticks, and with the pieces that are in `span`. */
static void add_variant(struct text *text, const struct outline *outline, struct span span,
                        const struct change *change) {
    struct splices splices = ticks_of(outline);
    int start = span.first->start, end = span.end[-1].end;
    for (struct splice *tick = splices.at; tick < END_OF(splices.at, splices.count); tick++)
        if (tick->start <= start || tick->start >= end) tick->text[0] = '\0';
    FOR_EACH_PIECE(change, piece) {
        if (!covers(span, piece->place)) continue;
        splice_piece(&splices, piece);
        if (piece->splice.start < start) start = piece->splice.start;
        if (piece->splice.end > end) end = piece->splice.end;
    }
    add_spliced(text, outline->solution->code, start, end, &splices);
    release_splices(&splices);
}

/* ---- For an interpreter ---- */

static void add_list_of_variants(struct text *text, const struct batch *batch,
                                 const struct outline *outline) {
    struct solution variant = *outline->solution;
    struct span all = {variant.tokens.first, variant.tokens.end};
    struct text list = {0};
    for (size_t i = 0; i <= batch->count; i++) {
        struct text code = {0};
        add_text(&code, "%.*s", all.first->start, outline->solution->code);
        add_variant(&code, outline, all, i ? batch->members[i - 1] : &(struct change){0});
        variant.code = code.data;
        struct text copy = make_copy(&(struct copy){&variant}, true);
        add_json_string(&list, copy.data);
        add_text(&list, ",\n");
        release_text(&copy);
        release_text(&code);
    }
    add_filled(text, variant.language->probe->loader, list.data, (int)list.size);
    release_text(&list);
}

/* ---- For a compiler ---- */

/* The least code around a place that can be one of several alternatives. */
struct choice {
    struct span span; /* empty if there is none */
    enum { OF_STATEMENTS, OF_VALUES, OF_ADDITIONS } kind;
    size_t member;
    const struct piece *piece;
};

static bool has_plain_condition(const struct statement *statement) {
    struct span header = statement->header;
    return header.first && !is(statement->whole.first, "for foreach switch") &&
           !is(header.first, "true") && find_in(header, "; := let instanceof") == header.end;
}

/* Of Rust's "match", Kotlin's "when", or a "case" with an arrow. It is no statement of its own. */
static bool is_arm(const struct statement *statement) {
    const struct statement *parent = statement->parent;
    return is(statement->whole.first - 1, "->") ||
           (parent && parent->body && find_in(own_tokens(parent), "match when") < parent->body);
}

/* The largest plain value around a piece of a declaration, or an empty span. */
static struct span value_around(const struct outline *outline, const struct statement *statement,
                                const struct piece *piece) {
    struct span found = {0};
    bool is_variable = outline->solution->language->traits->has_const_variables;
    if (mentions(own_tokens(statement), is_variable ? "static" : "static const constexpr") ||
        is(statement->whole.first + 1, "&"))
        return found;
    const struct token *start = find_in(statement->whole, "= :="); /* past the names */
    if (start == statement->whole.end) start = statement->whole.first;
    FOR_EACH_EXPRESSION(outline, each) {
        struct span span = each->whole;
        bool holds_piece = covers(span, piece->place) && span.first->start <= piece->splice.start &&
                           piece->splice.end <= span.end[-1].end;
        bool is_declarator = is(span.first - 1, ",") && span.first->within < statement->whole.first;
        bool is_whole = !is_declarator && is(span.first - 1, "= ( , { =>") &&
                        (is(span.end, ", ; ) }") || span.end == statement->whole.end);
        bool is_plain =
            each->kind != OPAQUE && each->kind != ASSIGNMENT && !mentions(span, "{ => ->");
        if (holds_piece && is_whole && is_plain && span.first > start) found = span;
    }
    return found;
}

static struct choice find_choice(const struct outline *outline, const struct piece *piece) {
    const struct language *language = outline->solution->language;
    struct span place = piece->place;
    const struct statement *each = statement_at(&outline->statements, place.first);
    while (each && !covers(each->whole, place)) each = each->parent;
    if (each && has_plain_condition(each) && covers(each->header, place))
        return (struct choice){each->header, OF_VALUES};
    while (each && (each->kind == BRANCH || each->kind == LABEL || is_arm(each)))
        each = each->parent;
    if (each && each->kind == DEFINITION && each->body && each->body->partner) {
        struct span body = {each->body + 1, each->body->partner};
        if (covers(body, place)) return (struct choice){body};
    }
    if (!each || !enclosing(each->parent, DEFINITION) || each->parent->kind == SCOPE ||
        is(each->whole.first, "#"))
        return (struct choice){{0}};
    if (each->kind != DEFINITION && each->kind != SCOPE && !is_declaration(each, language))
        return (struct choice){each->whole};
    struct span value = value_around(outline, each, piece);
    if (value.first && !language->probe->picking.is_only_for_conditions)
        return (struct choice){value, OF_VALUES};
    /* What it declares must be known to the end of its block. */
    const struct token *block = each->whole.first->within;
    return (struct choice){
        {each->whole.first, block && block->partner ? block->partner : each->whole.end}};
}

bool fits_in_batch(const struct outline *outline, const struct change *change) {
    FOR_EACH_PIECE(change, piece) {
        if (!outline->solution->language->probe->loader && !find_choice(outline, piece).span.first)
            return false;
    }
    return true;
}

/* Outer choices come first. */
static int by_place(const void *left, const void *right) {
    const struct choice *a = left, *b = right;
    if (a->span.first != b->span.first) return a->span.first < b->span.first ? -1 : 1;
    if (a->span.end != b->span.end) return a->span.end > b->span.end ? -1 : 1;
    if (a->kind != b->kind) return (int)a->kind - (int)b->kind;
    return (int)a->member - (int)b->member;
}

/* `choices` share one span. Each alternative starts a line, so that an error names it. */
static void offer(struct splices *splices, const struct choice *choices, size_t count,
                  const struct batch *batch, const struct outline *outline) {
    static const struct picking statements = {"", "if (", ") {", "\n} else ", "{", "}"};
    const struct probe *probe = outline->solution->language->probe;
    const struct picking *picking = choices->kind == OF_VALUES ? &probe->picking : &statements;
    struct text before = {0};
    add_text(&before, "%s", picking->open);
    for (const struct choice *each = choices; each < choices + count; each++) {
        if (each > choices && each->member == each[-1].member) continue;
        add_text(&before, "%s\n%s == %zu%s", picking->before, probe->variant, each->member + 1,
                 picking->between);
        add_variant(&before, outline, each->span, batch->members[each->member]);
        add_text(&before, "%s", picking->after);
    }
    /* Go would take the comment's new line for the end of an "else" or a "return". */
    bool is_block = *picking->before_last == '{';
    add_text(&before, "%s/*\n%s */ %s", is_block ? "{" : "", probe->variant,
             is_block ? "" : picking->before_last);
    surround(splices, choices->span, before.data, picking->close);
    release_text(&before);
}

/* A new statement needs no copy of the one that it stands beside. */
static void offer_addition(struct splices *splices, const struct choice *choice,
                           const struct outline *outline) {
    const char *variant = outline->solution->language->probe->variant;
    const struct splice *added = &choice->piece->splice;
    struct text code = {0};
    add_text(&code, "\nif (\n%s == %zu) {%s\n} /*\n%s */\n", variant, choice->member + 1,
             added->text, variant);
    bool is_above = added->start == choice->span.first->start;
    surround(splices, choice->span, is_above ? code.data : "", is_above ? "" : code.data);
    release_text(&code);
}

static void add_choices(struct text *text, struct batch *batch, const struct outline *outline) {
    struct splices splices = ticks_of(outline);
    struct choice *choices = NULL;
    size_t count = 0, member = 0;
    /* Go needs longer alternatives, and builds quickly. */
    int most = outline->solution->language->probe->picking.is_only_for_conditions ? 4 * MOST_TOKENS
                                                                                  : MOST_TOKENS;
    for (ptrdiff_t tokens = 0; member < batch->count && tokens < most; member++) {
        FOR_EACH_PIECE(batch->members[member], piece) {
            struct choice choice = find_choice(outline, piece);
            if (piece->is_new_statement) choice = (struct choice){piece->place, OF_ADDITIONS};
            choice.member = member;
            choice.piece = piece;
            APPEND(choices, count, choice);
            tokens += piece->is_new_statement ? (ptrdiff_t)strlen(piece->splice.text) / 2
                                              : choice.span.end - choice.span.first;
        }
    }
    batch->count = member;
    if (count > 0) qsort(choices, count, sizeof *choices, by_place);
    for (size_t first = 0, end = 0; first < count; first = end) {
        end = first + 1;
        if (choices[first].kind == OF_ADDITIONS) {
            offer_addition(&splices, &choices[first], outline);
            continue;
        }
        while (end < count && choices[end].kind == choices[first].kind &&
               covers(choices[end].span, choices[first].span))
            end++;
        offer(&splices, &choices[first], end - first, batch, outline);
    }
    const char *code = outline->solution->code;
    add_spliced(text, code, 0, (int)strlen(code), &splices);
    release_splices(&splices);
    free(choices);
}

static void write_batch(struct batch *batch, const struct outline *outline) {
    struct text text = {0};
    if (outline->solution->language->probe->loader)
        add_list_of_variants(&text, batch, outline);
    else
        add_choices(&text, batch, outline);
    take_probed_code(&batch->solution, outline->solution, text.data);
    release_text(&text);
}

bool fill_batch(struct batch *batch, const struct outline *outline, const struct changes *changes) {
    batch->count = 0;
    FOR_EACH_CHANGE(changes, each) {
        if (batch->count < MOST_IN_BATCH && each->state == UNTRIED && fits_in_batch(outline, each))
            batch->members[batch->count++] = each;
    }
    write_batch(batch, outline);
    return batch->count > 0;
}

/* The number of the variant whose alternative has the line, or 0 if all share it. */
static size_t variant_at(const struct solution *solution, int line) {
    const char *variant = solution->language->probe->variant;
    size_t number = 0;
    for (const char *at = solution->code; variant && --line > 0 && (at = strchr(at, '\n'));) {
        if (!begins(++at, variant)) continue;
        const char *rest = at + strlen(variant);
        number = begins(rest, " == ") ? strtoul(rest + strlen(" == "), NULL, 10) : 0;
    }
    return number;
}

bool drop_rejected(struct batch *batch, const struct outline *outline, const struct copy *copy,
                   const char *errors) {
    bool has_culprit = false;
    for (int line = 0; (line = next_mentioned_line(copy, &errors));) {
        size_t number = variant_at(&batch->solution, line);
        if (number == 0 || number > batch->count) continue;
        batch->members[number - 1]->state = FAILED;
        has_culprit = true;
    }
    /* A statement that goes or moves can cause an error far away, such as a missing return. */
    for (size_t i = 0; i < batch->count && !has_culprit; i++) {
        const struct change *change = batch->members[i];
        const struct piece *last = &change->pieces[change->piece_count - 1];
        if (!last->splice.text[0] && is(last->place.end - 1, "; }"))
            batch->members[i]->state = FAILED;
    }
    size_t kept = 0;
    for (size_t i = 0; i < batch->count; i++)
        if (batch->members[i]->state != FAILED) batch->members[kept++] = batch->members[i];
    /* With no culprit at all, the same text would fail again. */
    for (size_t i = 0; i < kept && kept == batch->count; i++) batch->members[i]->state = FAILED;
    batch->count = kept < batch->count ? kept : 0;
    write_batch(batch, outline);
    return batch->count > 0;
}
