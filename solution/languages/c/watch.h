/* What a watched copy of a solution in C calls. ../../probe.h describes each of them. C has no
 * templates, so they are macros in the GNU dialect. */
#include "probe.h"

#include <sanitizer/asan_interface.h>

/* Every branch must compile for every type, so each gets the value only if it is of its kind. */
#define SNAKEMAZE_IS_POINTER(value) (__builtin_classify_type(value) == __builtin_classify_type(""))
#define SNAKEMAZE_IS_STRUCT(value) \
    (__builtin_classify_type(value) == __builtin_classify_type((struct snakemaze_none){}))
#define SNAKEMAZE_IS_NUMBER(value) (!SNAKEMAZE_IS_POINTER(value) && !SNAKEMAZE_IS_STRUCT(value))
struct snakemaze_none {};

/* A row from malloc is logged whole. Any other pointer is taken for one to a single item. */
static inline void snakemaze_add_target(const void *pointer, size_t size, size_t alignment) {
    if (!pointer || __asan_region_is_poisoned((void *)pointer, size)) return;
    void *start = NULL;
    size_t whole = 0;
    if (size == sizeof(int)) __asan_locate_address((void *)pointer, NULL, 0, &start, &whole);
    snakemaze_add_members(pointer, start == pointer && whole <= 8 * size ? whole : size, alignment);
}

#define SNAKEMAZE_ADD(value)                                                                     \
    ({                                                                                           \
        __auto_type field_ = (value);                                                            \
        __auto_type pointer_ = __builtin_choose_expr(SNAKEMAZE_IS_POINTER(field_), field_, "");  \
        snakemaze_clear_padding(&field_);                                                        \
        if (SNAKEMAZE_IS_POINTER(field_))                                                        \
            snakemaze_add_target(pointer_, sizeof *pointer_, __alignof__(*pointer_));            \
        else if (SNAKEMAZE_IS_STRUCT(field_))                                                    \
            snakemaze_add_members(&field_, sizeof field_, __alignof__(field_));                  \
        else                                                                                     \
            snakemaze_add_number(__builtin_choose_expr(SNAKEMAZE_IS_NUMBER(field_), field_, 0)); \
    })

#define SNAKEMAZE_ADD_EIGHT(a, b, c, d, e, f, g, h, ...)                                      \
    SNAKEMAZE_ADD(a), SNAKEMAZE_ADD(b), SNAKEMAZE_ADD(c), SNAKEMAZE_ADD(d), SNAKEMAZE_ADD(e), \
        SNAKEMAZE_ADD(f), SNAKEMAZE_ADD(g), SNAKEMAZE_ADD(h)
#define SNAKEMAZE_PADDED(none, ...) \
    SNAKEMAZE_ADD_EIGHT(__VA_ARGS__, none, none, none, none, none, none, none, none)

#define snakemaze_note(site, ...)                                                     \
    (snakemaze_begin(site), SNAKEMAZE_PADDED((struct snakemaze_none){}, __VA_ARGS__), \
     snakemaze_end())

/* A row of an array is logged whole, though it is passed on as a pointer. */
#define snakemaze_see(site, ...)                                                          \
    ({                                                                                    \
        __auto_type seen_ = (__VA_ARGS__);                                                \
        __auto_type row_ = __builtin_choose_expr(SNAKEMAZE_IS_POINTER(seen_), seen_, ""); \
        snakemaze_begin(site);                                                            \
        if (__builtin_types_compatible_p(__typeof__(seen_), __typeof__(__VA_ARGS__)))     \
            SNAKEMAZE_ADD(seen_);                                                         \
        else                                                                              \
            snakemaze_add_members(row_, sizeof(__VA_ARGS__), __alignof__(*row_));         \
        snakemaze_end();                                                                  \
        seen_;                                                                            \
    })

#define snakemaze_stored(site, value, ...)                                               \
    ({                                                                                   \
        __auto_type stored_ = (value);                                                   \
        const long long indices_[] = {__VA_ARGS__};                                      \
        int is_small_ = 1;                                                               \
        snakemaze_begin(site);                                                           \
        snakemaze_add_number(0);                                                         \
        for (size_t i_ = 0; i_ < sizeof indices_ / sizeof *indices_; i_++) {             \
            snakemaze_add_number((double)indices_[i_]);                                  \
            if (indices_[i_] > SNAKEMAZE_LAST_INDEX) is_small_ = 0;                      \
        }                                                                                \
        if (is_small_) snakemaze_add_word("="), SNAKEMAZE_ADD(stored_), snakemaze_end(); \
        stored_;                                                                         \
    })

/* An array has its size. Of a pointer, the sanitizer knows where its memory ends. */
#define snakemaze_at(site, items, index)                                              \
    ({                                                                                \
        long long index_ = (index), size_ = sizeof(items) / sizeof *(items);          \
        if (__builtin_types_compatible_p(__typeof__(items), __typeof__(&*(items)))) { \
            if (__asan_address_is_poisoned((items) + index_))                         \
                snakemaze_bad_index(site, index_, -1);                                \
        } else if (index_ < 0 || index_ >= size_) {                                   \
            snakemaze_bad_index(site, index_, size_);                                 \
        }                                                                             \
        index_;                                                                       \
    })
