/* The driver's part of the probe, on which watch.h and ../cpp/probe.hpp are built. */
#ifndef SNAKEMAZE_PROBE_H
#define SNAKEMAZE_PROBE_H

#include <stddef.h>

extern int snakemaze_variant;
int snakemaze_tick(void);

/* A record is begun, given its fields, and ended, which returns its number. */
void snakemaze_begin(int site);
void snakemaze_add_word(const char *word);
void snakemaze_add_number(double number);
/* Neither language can list a struct's members, but those of a pose are mostly of one size. */
void snakemaze_add_members(const void *bytes, size_t size, size_t alignment);
int snakemaze_end(void);

int snakemaze_tested(int site, int outcome);
#define snakemaze_test(site, ...) snakemaze_tested(site, !!(__VA_ARGS__))

/* `size` is -1 if it is not known. */
void snakemaze_bad_index(int site, long long index, long long size);

enum { SNAKEMAZE_LAST_INDEX = 15 };

#if __has_builtin(__builtin_clear_padding)
#define snakemaze_clear_padding(pointer) __builtin_clear_padding(pointer)
#else
#define snakemaze_clear_padding(pointer) (void)(pointer)
#endif

#endif
