/* Users' text as one word for a shell, or one string for JSON. */
#ifndef CLI_SUPPORT_QUOTING_H
#define CLI_SUPPORT_QUOTING_H

#include "present/text.h"

#include <stdio.h>

void write_json_string(FILE *out, const char *text);
void add_shell_word(struct text *text, const char *word);

#endif
