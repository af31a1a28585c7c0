/* Writes JSON into a text, and puts in the commas. A value in an object has a key, which
 * must need no escapes. Anywhere else its key is null. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/text.h"

void open_object(struct text *json, const char *key);
void close_object(struct text *json);
void open_array(struct text *json, const char *key);
void close_array(struct text *json);

/* A null string is JSON's null. A byte that is not UTF-8 becomes U+FFFD. */
void put_string(struct text *json, const char *key, const char *string);
/* The same, but such a byte is kept, as U+DC00 plus its value. */
void put_bytes(struct text *json, const char *key, const char *bytes);
void put_integer(struct text *json, const char *key, long long number);
void put_bool(struct text *json, const char *key, bool is_true);
/* For any other value, which the caller adds next. */
void put_key(struct text *json, const char *key);

#endif
