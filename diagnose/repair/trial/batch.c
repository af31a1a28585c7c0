#include "diagnose/repair/trial/batch.h"
#include "base/json.h"
#include "diagnose/repair/trial/forks.h"
#include "diagnose/repair/trial/variant.h"
#include "solution/errors.h"

/* ---- Writing a batch ---- */

static bool is_interpreted(const struct outline *outline) {
    return outline->solution->language->probe->loader != NULL;
}

/* Adds a line of the loader's list: the whole copy, as a string. Python and JavaScript both read
 * JSON's strings. */
static void add_listed_variant(struct text *list, const struct outline *outline,
                               const struct change *change) {
    struct solution variant = *outline->solution;
    struct span all = all_tokens(&variant);
    SCOPED struct text code = text_of("%.*s", start_byte(all), variant.code);
    add_variant(&code, outline, all, change);
    variant.code = code.data;

    SCOPED struct text copy = make_copy(&(struct copy){.solution = &variant}, true);
    put_string(list, NULL, copy.data);
    add_text(list, ",\n");
}

static void add_loader(struct text *text, const struct batch *batch,
                       const struct outline *outline) {
    const struct change no_change = {0};
    SCOPED struct text list = {0};
    add_listed_variant(&list, outline, &no_change);
    for (size_t i = 0; i < batch->count; i++) add_listed_variant(&list, outline, batch->members[i]);
    add_filled(text, outline->solution->language->probe->loader, list.data, (int)list.size);
}

/* Members for which there is no room stay untried, and wait for a later batch. */
static void write_batch(struct batch *batch, const struct outline *outline) {
    SCOPED struct text code = {0};
    if (is_interpreted(outline))
        add_loader(&code, batch, outline);
    else
        batch->count = add_forked_code(&code, outline, batch->members, batch->count);
    take_probed_code(&batch->solution, outline->solution, code.data);
}

bool fits_in_batch(const struct outline *outline, const struct change *change) {
    if (is_interpreted(outline)) return true;
    FOR_EACH_PIECE(change, piece) {
        if (!fork_around(outline, piece).span.first) return false;
    }
    return true;
}

void fill_batch(struct batch *batch, const struct outline *outline, const struct changes *changes) {
    batch->count = 0;
    FOR_EACH_CHANGE(changes, each) {
        if (batch->count == MOST_IN_BATCH) break;
        if (each->state == UNTRIED && fits_in_batch(outline, each))
            batch->members[batch->count++] = each;
    }
    write_batch(batch, outline);
}

/* ---- When it does not compile ---- */

static void fail_those_with_errors(struct batch *batch, const struct copy *copy,
                                   const char *errors) {
    for (int line = next_mentioned_line(copy, &errors); line != 0;
         line = next_mentioned_line(copy, &errors)) {
        size_t variant = variant_at(&batch->solution, line);
        if (variant > 0 && variant <= batch->count) batch->members[variant - 1]->state = FAILED;
    }
}

/* A statement that goes or moves can cause an error far away, such as a missing return. */
static void fail_those_that_remove_statements(struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        const struct piece *last = last_piece(batch->members[i]);
        bool is_removal = last->splice.text[0] == '\0';
        if (is_removal && is(last_of(last->place), "; }")) batch->members[i]->state = FAILED;
    }
}

static void fail_all(struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++) batch->members[i]->state = FAILED;
}

static bool has_failed_member(const struct batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        if (batch->members[i]->state == FAILED) return true;
    return false;
}

void drop_rejected(struct batch *batch, const struct outline *outline, const struct copy *copy,
                   const char *errors) {
    fail_those_with_errors(batch, copy, errors);
    if (!has_failed_member(batch)) fail_those_that_remove_statements(batch);
    if (!has_failed_member(batch)) fail_all(batch); /* the same text would fail again */

    size_t kept = 0;
    for (size_t i = 0; i < batch->count; i++)
        if (batch->members[i]->state != FAILED) batch->members[kept++] = batch->members[i];
    batch->count = kept;
    write_batch(batch, outline);
}
