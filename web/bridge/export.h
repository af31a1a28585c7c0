/* EXPORT(name) lets JavaScript call a function, with numbers and addresses only. */
#ifndef WEB_EXPORT_H
#define WEB_EXPORT_H

#define EXPORT(name) __attribute__((export_name(#name))) name

#include <snakemaze.h>

/* maze.c: the one maze that the bridge holds. */
snakemaze_maze *current_maze(void);

#endif
