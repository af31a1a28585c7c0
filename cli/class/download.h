/* What a teacher downloaded, as one list of all that is in it and in its zips. */
#ifndef CLI_CLASS_DOWNLOAD_H
#define CLI_CLASS_DOWNLOAD_H

#include "class/formats.h"

enum content {
    PLAIN_TEXT,
    NOTEBOOK, /* its text is the Python in its cells */
    PAGE,     /* its text is the code that it shows */
    FOLDER,   /* or a zip that was read */
    /* The rest were not read. */
    BINARY,
    DOCUMENT,
    OTHER_ARCHIVE,
    OTHER_COMPRESSION,
    ENCRYPTED,
    DAMAGED,
    LINK,
    TOO_LARGE,
    TOO_MANY,
    TOO_DEEP
};

struct item {
    const char *path; /* within the download; it is never used to open anything */
    enum content content;
    char *copy; /* the path of its text in the workspace, or null */
};

struct download {
    struct item *items; /* by path, each folder just before what it holds */
    size_t count;
    bool is_zip;
    struct reply reply;
};

/* Needs the workspace. Reports any failure. The download must be released in any case. */
bool unpack_download(struct download *download, const char *path);
void release_download(struct download *download);

/* A phrase to follow the name of something that was not read. */
void word_why_unread(struct text *text, enum content content);

#endif
