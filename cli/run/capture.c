#include "run/capture.h"

#include <string.h>

static const char GAP[] = {'\n', '.', '.', '.', '\n'};

void clear_capture(struct capture *capture) {
    capture->size = 0;
    capture->text[0] = '\0';
}

void add_to_capture(struct capture *capture, const char *bytes, size_t count) {
    enum { FULL = 2 * CAPTURE_PART };
    while (count > 0) {
        size_t taken = count < CAPTURE_PART ? count : CAPTURE_PART;
        if (capture->size + taken > FULL) {
            size_t dropped = capture->size + taken - FULL;
            char *middle = capture->text + CAPTURE_PART;
            capture->size -= dropped;
            memmove(middle, middle + dropped, capture->size - CAPTURE_PART);
            memcpy(middle - sizeof GAP, GAP, sizeof GAP);
        }
        for (size_t i = 0; i < taken; i++)
            capture->text[capture->size++] = (char)(bytes[i] ? bytes[i] : '?');
        bytes += taken;
        count -= taken;
    }
    capture->text[capture->size] = '\0';
}
