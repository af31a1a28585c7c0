#include "support/content.h"
#include "support/files.h"

#include <iconv.h>

static bool decode_utf16(struct text *bytes) {
    iconv_t decoder = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)decoder == -1) return false;
    char *from = bytes->data;
    size_t left = bytes->size;
    size_t room = 2 * bytes->size;
    char *decoded = allocate(room, 1);
    char *to = decoded;
    bool is_decoded = iconv(decoder, &from, &left, &to, &room) != SIZE_MAX;
    iconv_close(decoder);
    clear_text(bytes);
    add_bytes(bytes, decoded, (size_t)(to - decoded));
    free(decoded);
    return is_decoded;
}

enum content decode_content(struct text *bytes, const char *name) {
    static const char *const documents[] = {"pdf",  "doc", "docx", "odt",  "rtf",  "pages", "ppt",
                                            "pptx", "png", "jpg",  "jpeg", "heic", NULL};
    static const char *const archives[] = {"rar", "7z", "tar", "gz", "tgz",
                                           "bz2", "xz", "zst", NULL};
    const char *start = string_of(bytes);
    if (has_extension(name, documents) || begins(start, "%PDF-") || begins(start, "{\\rtf"))
        return DOCUMENT;
    if (has_extension(name, archives)) return ARCHIVE;
    bool is_utf16 = begins(start, "\xFF\xFE") || begins(start, "\xFE\xFF");
    if (is_utf16 && !decode_utf16(bytes)) return BINARY_DATA;
    bool has_zero_byte = strlen(string_of(bytes)) < bytes->size;
    return has_zero_byte ? BINARY_DATA : PLAIN_TEXT;
}
