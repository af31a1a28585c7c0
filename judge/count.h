/* For everything outside the library. */
#ifndef JUDGE_COUNT_H
#define JUDGE_COUNT_H

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
