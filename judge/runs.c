#include "judge/runs.h"

enum error_kind classify_error(const char *message) {
    static const struct {
        const char *words;
        enum error_kind kind;
    } signs[] = {
        {"RecursionError", DEEP_RECURSION},
        {"StackOverflow", DEEP_RECURSION},
        {"stack-overflow", DEEP_RECURSION},
        {"tack overflow", DEEP_RECURSION},
        {"call stack size", DEEP_RECURSION},
        {"overflowed its stack", DEEP_RECURSION},
        {"too much recursion", DEEP_RECURSION},
        {"use-after-", FREED_MEMORY},
        {"empty", NOTHING_TO_TAKE},
        {"NoSuchElement", NOTHING_TO_TAKE},
        {"out of bounds", BAD_INDEX},
        {"OutOfBounds", BAD_INDEX},
        {"out of range", BAD_INDEX},
        {"OutOfRange", BAD_INDEX},
        {"buffer-overflow", BAD_INDEX},
        {"buffer-underflow", BAD_INDEX},
        {"properties of undefined", BAD_INDEX},
        {"insufficient space", BAD_INDEX},
    };
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(message, signs[i].words)) return signs[i].kind;
    return OTHER_ERROR;
}
