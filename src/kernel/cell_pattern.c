/* The tables by which a kernel packs evenly spelled cells. */
#include "kernel/kernel.h"

bool smz_learn_pattern(struct cell_pattern *pattern, const uint8_t *unit, size_t period) {
    bool is_art = unit[0] == '.' || unit[0] == '#';
    if (!is_art && unit[0] != '0' && unit[0] != '1') return false;
    uint8_t free = is_art ? '.' : '0';
    /* Most often the tables hold this pattern already. */
    if (pattern->period == period && pattern->text[0] == free &&
        !((load_word(pattern->text) ^ load_word(unit)) & low_bits(8 * period) & ~0xFFULL))
        return true;
    /* '.' and '0' are for the end of a cell such as 1.0. */
    for (size_t i = 1; i < period; i++)
        if (!unit[i] || !strchr(" \t,;|\"'.0", unit[i])) return false;
    pattern->period = period;
    pattern->wall_flip = is_art ? '.' ^ '#' : '0' ^ '1';
    memset(pattern->gather, 0x80, sizeof pattern->gather);
    memset(pattern->is_gap, 0xFF, sizeof pattern->is_gap);
    memset(pattern->ramp, 0xFF, TEXT_SLACK);
    memset(pattern->ramp + TEXT_SLACK, 0, TEXT_SLACK);
    for (size_t cell = 0, at = 0; cell < 16; cell++, at += period) {
        memcpy(pattern->text + at, unit, period);
        pattern->text[at] = free;
        pattern->is_gap[at] = 0;
        pattern->gather[at / 16 * 16 + cell] = (uint8_t)(at % 16);
    }
    return true;
}
