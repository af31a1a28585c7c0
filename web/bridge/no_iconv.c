/* The page gives the reader only UTF-8, so these keep libc's 130 KB of tables out of it. */
#include <iconv.h>
#include <stdint.h>

iconv_t iconv_open(const char *to, const char *from) {
    (void)to, (void)from;
    return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): POSIX's value for failure */
}

/* NOLINTBEGIN(misc-unused-parameters): with no decoder, nothing calls these. */
size_t iconv(iconv_t decoder, char **from, size_t *left, char **to, size_t *room) {
    return SIZE_MAX;
}

int iconv_close(iconv_t decoder) {
    return 0;
}
/* NOLINTEND(misc-unused-parameters) */
