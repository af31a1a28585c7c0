/* Cells into a packed row: singly, or in bulk where their spelling repeats. */
#include "read/input.h"

bool smz_step_over_digit(struct text *text) {
    int c = text_step(text, text_peek(text));
    if (c == '.') {
        do c = text_step(text, c);
        while (c == '0');
    }
    if (c == 'e' || c == 'E') {
        c = text_step(text, c);
        if (c == '+' || c == '-') c = text_step(text, c);
        if (c != '0') return false;
        while (c == '0') c = text_step(text, c);
    }
    return true;
}

bool smz_add_cell(struct input *input, struct spot spot, bool wall) {
    struct row *row = &input->row;
    if (row->count == SNAKEMAZE_MAX_SIDE)
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, spot, TOO_MANY_COLUMNS, SNAKEMAZE_MAX_SIDE);
    if (row->count < 2) row->spots[row->count] = spot;
    row->previous = spot;
    if (row->count % 8 == 0) row->packed[row->count / 8] = 0;
    row->packed[row->count / 8] |= (uint8_t)(wall << row->count % 8);
    row->count++;
    return true;
}

/* Makes the pattern repeat `unit`, which is one cell and its gap. Refuses a unit whose meaning
 * could change with its cell or its neighbours, or that would upset the count of columns. */
static bool learn(struct pattern *pattern, const uint8_t *unit, size_t period) {
    bool is_art = unit[0] == '.' || unit[0] == '#';
    if (!is_art && unit[0] != '0' && unit[0] != '1') return false;
    uint8_t free = is_art ? '.' : '0';
    if (pattern->period == period && pattern->text[0] == free &&
        !((load_word(pattern->text) ^ load_word(unit)) & low_bits(8 * period) & ~0xFFULL))
        return true;
    for (size_t i = 1; i < period; i++)
        if (!unit[i] || !strchr(" \t,;|\"'.0", unit[i])) return false;
    pattern->period = period;
    pattern->wall_flip = is_art ? '.' ^ '#' : '0' ^ '1';
    memset(pattern->gather, 0x80, sizeof pattern->gather);
    memset(pattern->is_gap, 0xFF, sizeof pattern->is_gap);
    for (size_t cell = 0, at = 0; cell < 16; cell++, at += period) {
        memcpy(pattern->text + at, unit, period);
        pattern->text[at] = free;
        pattern->is_gap[at] = 0;
        pattern->gather[at / 16 * 16 + cell] = (uint8_t)(at % 16);
    }
    return true;
}

/* Packs matching cells one by one, until the row has `end`. Returns how many it has. */
static size_t pack_singly(const struct pattern *pattern, const uint8_t *text, uint8_t *packed,
                          size_t count, size_t end) {
    size_t period = pattern->period;
    uint64_t mask = low_bits(8 * period), unit = load_word(pattern->text),
             flip = pattern->wall_flip;
    unsigned byte = count % 8 ? packed[count / 8] : 0;
    for (; count < end; count++, text += period) {
        uint64_t change = (load_word(text) ^ unit) & mask;
        if (change != (flip & (0 - (change & 1)))) break; /* both flips are odd */
        byte = (count % 8 ? byte : 0) | (unsigned)(change & 1) << count % 8;
        packed[count / 8] = (uint8_t)byte;
    }
    return count;
}

bool smz_add_run(struct input *input, size_t limit) {
    struct text *text = &input->text;
    struct row *row = &input->row;
    const struct pattern *pattern = &input->pattern;
    uint64_t span = text_offset(text) - row->previous.offset;
    if (row->count == 0 || span > MAX_PERIOD) return false;
    size_t period = (size_t)span, first = row->count;
    const uint8_t *start = text->buffer + text->at;
    if (!learn(&input->pattern, start - period, period)) return false;
    if (first == 1) row->spots[1] = text_spot(text);

    size_t end = min_size(limit, first + (text->end - text->at) / period);
    size_t aligned = min_size(end, packed_size(first) * 8);
    size_t count = pack_singly(pattern, start, row->packed, first, aligned);
    if (count == aligned) {
        count += input->kernel->pack_text(pattern, start + (count - first) * period, end - count,
                                          row->packed + count / 8);
        count = pack_singly(pattern, start + (count - first) * period, row->packed, count, end);
    }
    if (count == first) return false;
    row->count = count;
    text->at += (count - first - 1) * period;
    row->previous = text_spot(text);
    text->at += period;
    return true;
}
