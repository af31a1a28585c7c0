#include "diagnose/repair/change.h"

static void add_formatted_piece(struct change *change, struct span place, int start, int end,
                                const char *format, va_list values) {
    struct text text = {0};
    add_formatted(&text, format, values);
    struct piece piece = {.place = place,
                          .splice = {.start = start, .end = end, .text = text.data}};
    APPEND(change->pieces, change->piece_count, piece);
}

void replace_span(struct change *change, struct span old, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted_piece(change, old, start_byte(old), end_byte(old), format, values);
    va_end(values);
}

void insert_before(struct change *change, struct span place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted_piece(change, place, start_byte(place), start_byte(place), format, values);
    va_end(values);
}

void insert_after(struct change *change, struct span place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted_piece(change, place, end_byte(place), end_byte(place), format, values);
    va_end(values);
}

void add_piece(struct change *change, struct span place, int start, int end, const char *format,
               ...) {
    va_list values;
    va_start(values, format);
    add_formatted_piece(change, place, start, end, format, values);
    va_end(values);
}

void remove_bytes(struct change *change, struct span place, int start, int end) {
    add_piece(change, place, start, end, "%s", "");
}

struct splices splices_of(const struct change *change) {
    struct splices splices = {0};
    FOR_EACH_PIECE(change, piece) splice_piece(&splices, piece);
    return splices;
}

void release_changes(struct changes *changes) {
    FOR_EACH_CHANGE(changes, each) {
        FOR_EACH_PIECE(each, piece) free(piece->splice.text);
        free(each->pieces);
    }
    free(changes->at);
    *changes = (struct changes){0};
}
