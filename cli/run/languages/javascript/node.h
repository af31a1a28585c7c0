/* What the descriptions of JavaScript and TypeScript share. */
#define NODE "exec node --stack-size=30000 "
#define NODE_READS_INPUT \
    "process\\.stdin|/dev/stdin|readFileSync\\s*\\(\\s*0|['\"](node:)?readline['\"]"
#define MISSING_PACKAGE \
    { "Cannot find package '(.*)'", "the package \\1 is missing: npm install -g \\1", NULL }
/* The second is Firefox's, for the page. */
#define JAVASCRIPT_ERROR_SIGNS                                                     \
    {"call stack size", DEEP_RECURSION}, {"too much recursion", DEEP_RECURSION}, { \
        "properties of undefined", BAD_INDEX                                       \
    }
