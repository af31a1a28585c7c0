#include "class/download.h"
#include "support/files.h"
#include "support/progress.h"

/* The script's word for each, and why it was not read. */
static const struct {
    const char *word, *english, *chinese;
} CONTENTS[] = {
    [PLAIN_TEXT] = {"text"},
    [NOTEBOOK] = {"notebook"},
    [PAGE] = {"page"},
    [FOLDER] = {"folder"},
    [BINARY] = {"binary", "is not text", "不是文本"},
    [DOCUMENT] = {"document", "is a document or a picture, not source code",
                  "是文档或图片，不是源代码"},
    [OTHER_ARCHIVE] = {"archive", "is an archive other than a zip", "不是 zip 格式的压缩包"},
    [OTHER_COMPRESSION] = {"compression", "is zipped by a method other than Deflate",
                           "的压缩方式不是 Deflate"},
    [ENCRYPTED] = {"encrypted", "needs a password", "需要密码"},
    [DAMAGED] = {"damaged", "is damaged or cannot be opened", "已损坏或无法打开"},
    [LINK] = {"link", "is a link or a special file", "是链接或特殊文件"},
    [TOO_LARGE] = {"too-large", "is too large", "太大"},
    [TOO_MANY] = {"too-many", "holds too many files", "包含的文件太多"},
    [TOO_DEEP] = {"too-deep", "is nested too deeply", "嵌套太深"},
};

void word_why_unread(struct text *text, enum content content) {
    say(text, CONTENTS[content].english, CONTENTS[content].chinese);
}

static enum content content_named(const char *word) {
    for (size_t i = 0; i < COUNT_OF(CONTENTS); i++)
        if (strcmp(word, CONTENTS[i].word) == 0) return (enum content)i;
    return DAMAGED;
}

/* A slash comes before any other character, so that nothing parts a folder from its files. */
static int compare_items(const void *first, const void *second) {
    const char *a = ((const struct item *)first)->path, *b = ((const struct item *)second)->path;
    while (*a && *a == *b) a++, b++;
    return (*a == '/' ? 1 : (unsigned char)*a) - (*b == '/' ? 1 : (unsigned char)*b);
}

bool unpack_download(struct download *download, const char *path) {
    *download = (struct download){.is_zip = !is_folder(path)};
    progress_begin("unpacking");
    if (!call_formats(&download->reply, "unpack", path, &(struct text){0})) return false;
    const struct text *list = &download->reply.bytes;
    for (const char *at = list->data; at && at < list->data + list->size;) {
        struct item item = {.path = take_from_list(&at)};
        struct text copy = {0};
        item.content = content_named(take_from_list(&at));
        if (item.content < FOLDER)
            add_text(&copy, "%s/%zu", download->reply.folder, download->count);
        item.copy = copy.data;
        APPEND(download->items, download->count, item);
    }
    if (download->items)
        qsort(download->items, download->count, sizeof *download->items, compare_items);
    return true;
}

void release_download(struct download *download) {
    for (size_t i = 0; i < download->count; i++) free(download->items[i].copy);
    free(download->items);
    release_text(&download->reply.bytes);
}
