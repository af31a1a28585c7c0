/* What the descriptions of JavaScript and TypeScript share. */
#define NODE_READS_INPUT \
    "process\\.stdin|/dev/stdin|readFileSync\\s*\\(\\s*0|['\"](node:)?readline['\"]"
/* Every way out is a module, or a member of `process`. */
#define NODE_OUTSIDE "require|import|process|eval|Function|fetch|WebSocket"
#define NODE_HARMLESS                                                                \
    "(require *[(]|import [^'\"\n]* from) *['\"](lodash|@datastructures-js/[a-z-]+|" \
    "(node:)?(assert|util))['\"]|require\\.main|process\\.(stdout|stderr|hrtime|argv)"
/* Only for the site's packages. Any other name may be a slip, and then a stranger's package. */
#define MISSING_PACKAGE                                            \
    {                                                              \
        .symptom = "Cannot find supplied package '(.*)'",          \
        .advice = "the package \\1 is missing: npm install -g \\1" \
    }
/* What Node.js has, and the page does not. */
#define ONLY_IN_NODE                                                                \
    {                                                                               \
        .symptom = "ReferenceError: (Buffer|(set|clear)Immediate|__(dir|file)name|" \
                   "(process[.]|node:)\\w[^ ]*) is not defined",                    \
        .advice = "it needs Node.js"                                                \
    }
#define JAVASCRIPT_MISSING_NAME "(\\w+) is not "
/* The second is Firefox's, for the page. */
#define JAVASCRIPT_ERROR_TYPES \
    { "RangeError: Maximum call stack size|InternalError: too much recursion", DEEP_RECURSION }
