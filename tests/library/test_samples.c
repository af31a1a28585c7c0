/* The files of tests/samples: whole, in pieces of every size, and cut off at every byte. */
#include "support.h"
#include "transcript.h"

struct sample {
    char name[64], expected[64], bytes[4096];
    size_t size;
};

static void for_each_sample(void (*check)(const struct sample *)) {
    FILE *list = fopen(SAMPLES "/expected.tsv", "r");
    assert_non_null(list);
    size_t count = 0;
    for (struct sample sample; fscanf(list, "%63s %62[^\n]", sample.name, sample.expected) == 2;
         count++) {
        char path[4096];
        snprintf(path, sizeof path, SAMPLES "/%s", sample.name);
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        sample.size = fread(sample.bytes, 1, sizeof sample.bytes, file);
        fclose(file);
        memcpy(strchr(sample.expected, '\0'), " ", 2);
        check(&sample);
    }
    fclose(list);
    assert_true(count > 40);
}

static void check_pieces(const struct sample *sample) {
    struct transcript whole = transcribe(sample->bytes, sample->size, SIZE_MAX, 0, true);
    char got[sizeof whole];
    snprintf(got, sizeof got, "%s%s", whole.mazes, whole.error[0] ? "error " : "");
    if (strcmp(got, sample->expected) != 0)
        fail_msg("%s gave '%s' and '%s'", sample->name, whole.mazes, whole.error);
    for (size_t piece = 1; piece <= sample->size; piece++) {
        struct transcript parts = transcribe(sample->bytes, sample->size, piece, 0, piece % 2);
        assert_string_equal(parts.mazes, whole.mazes);
        assert_string_equal(parts.error, whole.error);
        if (piece % 2) assert_int_equal(parts.cells, whole.cells);
    }
}

/* A cut never makes a maze of its own, except of plain rows with no size, which mark no end. */
static void check_cuts(const struct sample *sample) {
    bool marks_no_end = strstr(sample->name, "sheet") || strstr(sample->name, "csv") ||
                        strstr(sample->name, "table") ||
                        (strstr(sample->name, "row") && !strstr(sample->name, "size"));
    for (size_t size = 0; size < sample->size; size++) {
        struct transcript cut = transcribe(sample->bytes, size, SIZE_MAX, 0, false);
        assert_true(cut.mazes[0] || cut.error[0]);
        if (!marks_no_end && !strstr(sample->name, "repeated") &&
            strstr(sample->expected, cut.mazes) != sample->expected)
            fail_msg("%s cut at %zu gave '%s'", sample->name, size, cut.mazes);
    }
}

static void whole_and_in_pieces(void **state) {
    for_each_sample(check_pieces);
}

static void cut_off_at_every_byte(void **state) {
    for_each_sample(check_cuts);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(whole_and_in_pieces),
                                       cmocka_unit_test(cut_off_at_every_byte)};
    return RUN_TESTS(tests);
}
