#include "base/json.h"

#include <stdio.h>

/* add_text would take most of the time of `solve --json`. */
static void add_mark(struct text *json, char mark) {
    add_bytes(json, &mark, 1);
}

static void add_quoted(struct text *json, const char *string, bool keeps_stray_bytes) {
    add_mark(json, '"');
    for (struct character next; *string; string += next.size) {
        next = first_character(string);
        if (*string == '"' || *string == '\\') add_mark(json, '\\');
        if (next.is_printable)
            add_bytes(json, string, next.size);
        else if (*string == '\n')
            add_text(json, "\\n");
        else if (!next.is_valid && keeps_stray_bytes)
            add_text(json, "\\udc%02x", (unsigned char)*string);
        else
            add_text(json, "\\u%04x", next.code);
    }
    add_mark(json, '"');
}

void put_key(struct text *json, const char *key) {
    bool follows_value = json->size > 0 && !strchr("{[\n", json->data[json->size - 1]);
    if (follows_value) add_mark(json, ',');
    if (!key) return;
    add_mark(json, '"');
    add_bytes(json, key, strlen(key));
    add_mark(json, '"');
    add_mark(json, ':');
}

void open_object(struct text *json, const char *key) {
    put_key(json, key);
    add_mark(json, '{');
}

void close_object(struct text *json) {
    add_mark(json, '}');
}

void open_array(struct text *json, const char *key) {
    put_key(json, key);
    add_mark(json, '[');
}

void close_array(struct text *json) {
    add_mark(json, ']');
}

void put_string(struct text *json, const char *key, const char *string) {
    put_key(json, key);
    if (string)
        add_quoted(json, string, false);
    else
        add_text(json, "null");
}

void put_bytes(struct text *json, const char *key, const char *bytes) {
    put_key(json, key);
    add_quoted(json, bytes, true);
}

void put_integer(struct text *json, const char *key, long long number) {
    put_key(json, key);
    char digits[24];
    add_bytes(json, digits, (size_t)snprintf(digits, sizeof digits, "%lld", number));
}

void put_bool(struct text *json, const char *key, bool is_true) {
    put_key(json, key);
    add_text(json, "%s", is_true ? "true" : "false");
}
