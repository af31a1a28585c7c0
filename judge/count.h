/* The length of an array, for the judge and all that is built on it. */
#ifndef JUDGE_COUNT_H
#define JUDGE_COUNT_H

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
