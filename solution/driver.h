/* A driver is our program that calls the solution. Each language has one, with its own copies of
 * the constants here.
 *
 * It opens the FIFOs "mazes" and "answers", loads the solution, and writes the line "ready". For
 * each line of "mazes", which is n * n digits, it calls the solution, flushes standard output, and
 * writes a line with the result. With no entry to call, it prints nothing and exits with
 * DRIVER_CANNOT_LOAD. probe.h has what an altered copy adds to these lines.
 *
 * It starts in the folder with the FIFOs, with these variables:
 *
 *     TMPDIR              that folder
 *     SNAKEMAZE_SOLUTION  the user's file, for finding the packages beside it
 *     SNAKEMAZE_FOLDER    the folder that the judge was run in, for the same
 *     SNAKEMAZE_TRACE     not empty if the judge may ask where the solution is
 *
 * It sets SNAKEMAZE_DRIVER for any program that it starts, so that the solution is not blamed. */
#ifndef SOLUTION_DRIVER_H
#define SOLUTION_DRIVER_H

/* The exit status when the solution does not parse or lacks its entry. */
enum { DRIVER_CANNOT_LOAD = 65 };

/* The line that a driver prints before an error: its message, then frames, innermost first. */
#define TRACE_MARK "snakemaze-trace\n"

/* A driver that no signal can interrupt prints a trace and exits when this file appears. */
#define STOP_FILE "stop"

/* The folder of the build that holds a solution's helper files, if it has any. */
#define HELPER_FOLDER "your_files"
/* Those that are included, and not compiled alone, are in this folder within it. */
#define INCLUDED_FOLDER "include"
/* A pattern for the steps up in #include "../a.h", which are cut so that the path fits there. */
#define INCLUDE_FROM_ABOVE "(#[ \t]*include[ \t]*\")(\\.\\./)+"

#endif
