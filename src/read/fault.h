/* What went wrong in the input, and where. */
#ifndef SMZ_FAULT_H
#define SMZ_FAULT_H

#include "read/causes.h"
#include "read/text.h"

/* A fault that counts only if the text around it turns out to be a maze. */
struct fault {
    enum cause cause;
    struct spot spot;
};

/* Keeps the first. */
static inline void note_fault(struct fault *fault, struct spot spot, enum cause cause) {
    if (!fault->cause) *fault = (struct fault){cause, spot};
}

enum { EXCERPT_REACH = 36 }; /* bytes on each side of the place */

/* The fault that ended the reading. */
struct failure {
    snakemaze_status status;
    snakemaze_error error;
    char cause[200];
    char excerpt[2 * EXCERPT_REACH + 16];
};

#endif
