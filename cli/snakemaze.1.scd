snakemaze(1)

# NAME

snakemaze - solve, draw and test the snake-in-a-maze puzzle

# SYNOPSIS

*snakemaze* _COMMAND_ [_OPTION_...] [_FILE_...]

# DESCRIPTION

A maze is a grid of free cells (0) and walls (1). A snake two cells long starts
horizontal in the top left corner, and must end horizontal in the bottom right.
It slides right (R) or down (D), or rotates about its tail, clockwise (C) or
counterclockwise (A), where the whole 2 x 2 block is free. The answer is the
fewest moves, or -1. This is LeetCode's problem 1210.

A _FILE_ holds mazes in brackets, as plain rows, CSV or Markdown tables, or as PBM bitmaps. No
_FILE_, or *-*, means standard input. An argument such as [[0,0],[0,0]] that
names no file is the maze itself. In an article or source code, text that is
skipped but could have been a maze gets a note on standard error.

# OPTIONS

*--kernels*
	List the kernels that this CPU can run, the default first.

*--version*
	Print the version.

*--help*
	Show help. After a command, show its own, with examples.

# COMMANDS

## solve [FILE...]

Print the answer for each maze. The first error ends the run.

*--route*
	Also print a shortest route, as letters on the next line. There is no such
	line for -1.

*--json*
	Print a JSON object for each maze.

*--method* _NAME_
	Use *sweep*, the default, or *bfs*.

*--strict*
	Accept only square JSON grids of 2 to 100 cells a side.

## show [FILE]

Draw the maze and a shortest route, or where the snake gets stuck.

*--steps*
	Also list each move with its pose.

*--distances*
	Also give the fewest moves to each pose, as far as they fit. In an SVG, draw just those.

*--play*
	Animate the route.

*--svg*
	Write an SVG picture to standard output.

*--puzzle*
	Draw the maze without its answer.

## verify FILE ROUTE

Check that a route is legal, arrives and is shortest. _ROUTE_ is letters,
English or Chinese words, or what *solve* prints; or a file that holds them.
An answer that comes with it is checked too.

## gen

Make mazes, or a test suite.

*--size* _N_|_R_x_C_
	Rows and columns, from 2 to 1048576.

*--seed* _S_
	One seed gives one maze, on every platform and in every release. The default is 1.

*--count* _K_
	Make _K_ mazes, from consecutive seeds.

*--kind* _KIND_
	*scatter*, the default, *rooms*, *corridor*, *decoy* or *unsolvable*.

*--rotations* _K_
	The best route has exactly _K_ rotations.

*--format* _NAME_
	*json*, the default, *rows*, *contest* or *pbm*.

*--suite* _DIR_
	Write cases and answers as NAME.in and NAME.out, and as testcases.txt.
	With *--seed*, they are other mazes of the same strength.

*--layout* _NAME_
	Write the suite for just one of *oj*, *contest* and *leetgo*.

*--force*
	Let the suite overwrite files.

## judge SOLUTION...

Test a LeetCode solution, and explain its failure on a small maze. _SOLUTION_ is
a file as you submit it, Markdown, a contest program, or *-*. Several files, or a
folder, get a table of scores. C, C++, Java, JavaScript, Python and TypeScript are
also watched as they run, so that each fault that is seen comes with its line.

The build and the run are contained. The code reads only the system, its toolchain,
its packages and a folder of its own, writes only there, has no network, and signals
nobody else. This needs Linux 5.13 or later, with Landlock. Elsewhere one file runs
with your rights, and several need *--no-sandbox*.

The code has 3 s of CPU time a maze and 1 GiB of memory. Its runs share a budget of about
120 s, which leaves out building, and waiting for a core.

*--lang* _NAME_
	The language, where the file does not show it.

*--languages*
	List the names that *--lang* takes.

*--maze* _MAZE_
	Run only the mazes in this file or literal, and show what the solution prints.

*--thorough*
	Add every 4 x 4 maze to the cases.

*--time-limit* _SECONDS_
	The CPU time for one maze.

*--repair* _HOW_
	After the report, look for one small change that makes the code right.
	*fix* shows it, and is the default for one solution; *line* shows only its
	lines; *off* does not look. The file is never changed.

*--sandbox*
	Exit with status 2 if the code cannot be contained. This also contains a
	*--command*, which otherwise has your rights.

*--no-sandbox*
	Run the code with your rights.

*--command* _CMD_
	Judge a shell command that reads one maze and prints its answer.

*--format* _NAME_
	What the command reads: *json*, the default, or *contest*.

*--json*
	Print a JSON object for each solution.

*--csv*
	Print the scores for a spreadsheet.

## grade DOWNLOAD

Grade a class. _DOWNLOAD_ is a zip or a folder: from Canvas, Moodle, Blackboard,
Brightspace or Gradescope, or with one file or folder for each student. The code
runs in the sandbox. The grade is the judge's score, raised to 85% if one small
change repairs the code. A flagged grade waits until you type yours in
_DIR/decisions.csv_ and run the same command again, which judges only what is new
or changed. Work that cannot be read gets no grade and a reason, and makes the
exit status 2. It needs *python3*.

*--out* _DIR_
	Where to write _overview.html_, _decisions.csv_, _grades.csv_, _students/_,
	_feedback/_, _code/_, and the files that Canvas or Moodle imports. It is required.

*--points* _N_
	The top grade. The default is 100.

*--title* _TEXT_
	The assignment's name, as the gradebook has it.

*--late-penalty* _PERCENT_
	Take that share off late work, unless you have set its grade.

*--include-flagged*
	Put flagged grades into the import files and the feedback without a decision.

*--worksheet* _FILE_
	Moodle's grading worksheet. A copy gets the grades, out of its own maximum.

*--json*
	Print a JSON object for each student.

*--no-sandbox*
	Run the students' code with your rights.

*--force*
	Judge everyone again. Decisions stay.

# EXIT STATUS

*0*
	Done. An answer of -1 is an answer.

*1*
	The solution or the route is wrong.

*2*
	The job could not be done.

# ENVIRONMENT

*SNAKEMAZE_KERNEL*
	Forces a kernel.

*NO_COLOR*
	Turns colour off.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Pictures are ASCII unless the locale is UTF-8.

*LC_ALL*, *LC_MESSAGES*, *LANG*
	In a Chinese UTF-8 locale, *judge* and *grade* report in Chinese.

*COLUMNS*
	The width of pictures that go to a file or a pipe.

*TMPDIR*
	Where *judge* and *grade* build solutions.

*XDG_CACHE_HOME*
	Where *judge* keeps precompiled headers and Go's packages, in _snakemaze_. The default is
	_~/.cache_. They may be deleted.

*SNAKEMAZE_USER*
	For root: the user who runs code that is not contained.

*SNAKEMAZE_LANDLOCK*
	The latest version of Landlock that the sandbox may use, for testing.

# EXAMPLES

```
snakemaze solve --route '[[0,0,0],[0,0,0],[1,0,0]]'
snakemaze gen --size 12 --kind decoy | snakemaze show
snakemaze judge solution.py
snakemaze grade submissions.zip --out grades
```
