#include "read/signature.h"

#define TO_PBM "; convert it to PBM, with one pixel for each cell"
#define TO_CSV "; save the sheet as CSV"
#define UNPACK "; unpack it first"

static const struct {
    const char *bytes, *what;
} SIGNATURES[] = {
    {"\x89PNG", "a PNG image" TO_PBM},
    {"\xFF\xD8\xFF", "a JPEG image" TO_PBM},
    {"GIF87a", "a GIF image" TO_PBM},
    {"GIF89a", "a GIF image" TO_PBM},
    {"P2\n", "a PGM image" TO_PBM},
    {"P5\n", "a PGM image" TO_PBM},
    {"P3\n", "a PPM image" TO_PBM},
    {"P6\n", "a PPM image" TO_PBM},
    {"P7\n", "a PAM image" TO_PBM},
    {"PK\x03\x04", "a workbook (xlsx, ods) or another ZIP archive" TO_CSV},
    {"\xD0\xCF\x11\xE0", "an Excel workbook (xls) or another Office file" TO_CSV},
    {"%PDF-", "a PDF document; copy the maze out of it as text"},
    {"\x93NUMPY", "a NumPy array file; write it with numpy.savetxt"},
    {"\x1F\x8B", "a gzip archive" UNPACK},
    {"\xFD\x37zXZ", "an xz archive" UNPACK},
    {"\x28\xB5\x2F\xFD", "a Zstandard archive" UNPACK},
};

bool smz_check_signature(struct input *input) {
    for (size_t i = 0; i < sizeof SIGNATURES / sizeof *SIGNATURES; i++)
        if (smz_text_starts_with(&input->text, SIGNATURES[i].bytes))
            return smz_fail(input, SNAKEMAZE_BAD_INPUT, NO_SPOT, "this is %s", SIGNATURES[i].what);
    return true;
}
