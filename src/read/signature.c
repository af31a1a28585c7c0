/* Files that people mistake for mazes, known by their first bytes. */
#include "read/input.h"

static const struct {
    const char *bytes, *what;
    enum cause cause;
} SIGNATURES[] = {
    {"\x89PNG", "a PNG image", IMAGE_FILE},
    {"\xFF\xD8\xFF", "a JPEG image", IMAGE_FILE},
    {"GIF87a", "a GIF image", IMAGE_FILE},
    {"GIF89a", "a GIF image", IMAGE_FILE},
    {"P2\n", "a PGM image", IMAGE_FILE},
    {"P5\n", "a PGM image", IMAGE_FILE},
    {"P3\n", "a PPM image", IMAGE_FILE},
    {"P6\n", "a PPM image", IMAGE_FILE},
    {"P7\n", "a PAM image", IMAGE_FILE},
    {"PK\x03\x04", "a workbook (xlsx, ods) or another ZIP archive", WORKBOOK_FILE},
    {"\xD0\xCF\x11\xE0", "an Excel workbook (xls) or another Office file", WORKBOOK_FILE},
    {"%PDF-", "a PDF document", PDF_FILE},
    {"\x93NUMPY", "a NumPy array file", NUMPY_FILE},
    {"\x1F\x8B", "a gzip archive", ARCHIVE_FILE},
    {"\xFD\x37zXZ", "an xz archive", ARCHIVE_FILE},
    {"\x28\xB5\x2F\xFD", "a Zstandard archive", ARCHIVE_FILE},
};

bool smz_check_signature(struct input *input) {
    for (size_t i = 0; i < sizeof SIGNATURES / sizeof *SIGNATURES; i++)
        if (smz_stream_starts_with(&input->stream, SIGNATURES[i].bytes))
            return smz_fail(input, SNAKEMAZE_BAD_INPUT, NO_SPOT, (int)SIGNATURES[i].cause,
                            SIGNATURES[i].what);
    return true;
}
