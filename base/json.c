#include "base/json.h"

static void add_quoted(struct text *json, const char *string, bool keeps_stray_bytes) {
    add_text(json, "\"");
    for (struct character next; *string; string += next.size) {
        next = first_character(string);
        if (*string == '"' || *string == '\\') add_text(json, "\\");
        if (next.is_printable)
            add_bytes(json, string, next.size);
        else if (*string == '\n')
            add_text(json, "\\n");
        else if (!next.is_valid && keeps_stray_bytes)
            add_text(json, "\\udc%02x", (unsigned char)*string);
        else
            add_text(json, "\\u%04x", next.code);
    }
    add_text(json, "\"");
}

void put_key(struct text *json, const char *key) {
    bool follows_value = json->size > 0 && !strchr("{[\n", json->data[json->size - 1]);
    if (follows_value) add_text(json, ",");
    if (!key) return;
    add_quoted(json, key, false);
    add_text(json, ":");
}

void open_object(struct text *json, const char *key) {
    put_key(json, key);
    add_text(json, "{");
}

void close_object(struct text *json) {
    add_text(json, "}");
}

void open_array(struct text *json, const char *key) {
    put_key(json, key);
    add_text(json, "[");
}

void close_array(struct text *json) {
    add_text(json, "]");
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
    add_text(json, "%lld", number);
}

void put_bool(struct text *json, const char *key, bool is_true) {
    put_key(json, key);
    add_text(json, "%s", is_true ? "true" : "false");
}
