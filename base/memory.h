/* Above the library, a job is no use half done, so it ends when memory does. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Each host defines this: the command exits, and the page throws. */
_Noreturn void out_of_memory(void);

static inline void require_memory(bool granted) {
    if (!granted) out_of_memory();
}

/* Zeros, to be freed. */
static inline void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    require_memory(memory);
    return memory;
}

/* Makes room for one more item, in an array that only this function has allocated. */
static inline void *with_room(void *array, size_t count, size_t size) {
    bool is_full = (count & (count - 1)) == 0; /* its capacity is a power of two */
    if (is_full) array = realloc(array, (count ? 2 * count : 1) * size);
    require_memory(array);
    return array;
}

/* Past the last item. An empty array is null, to which even 0 may not be added. */
#define END_OF(array, count) ((count) ? (array) + (count) : (array))

/* NOLINTBEGIN(bugprone-sizeof-expression): an item may be a pointer */
#define APPEND(array, count, ...)                                  \
    ((array) = with_room((void *)(array), count, sizeof *(array)), \
     (array)[(count)++] = (__VA_ARGS__))
/* NOLINTEND(bugprone-sizeof-expression) */

#endif
