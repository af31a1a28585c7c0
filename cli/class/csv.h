/* Text as a field for a spreadsheet, on standard output. */
#ifndef CLI_CLASS_CSV_H
#define CLI_CLASS_CSV_H

/* Without it, Excel reads UTF-8 in the system's own code page. */
#define BYTE_ORDER_MARK "\uFEFF"

/* Prints it in quotes, with an apostrophe before anything that could be taken for a formula. */
void print_field(const char *field);

#endif
