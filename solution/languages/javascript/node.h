/* What the descriptions of JavaScript and TypeScript share. */
#define NODE "exec node --stack-size=30000 "
/* npm is slow to ask, and keeps its packages beside node unless it was told otherwise. */
#define NODE_LOCATE                                                                          \
    "node=$(node -p process.execPath) && printf '%s\\n' \"PATH=${node%/*}:$PATH\"; "         \
    "{ [ \"$npm_config_prefix$NPM_CONFIG_PREFIX\" ] || grep -qs '^ *prefix' ~/.npmrc; } && " \
    "root=$(npm root -g --logs-max=0 --no-update-notifier) && "                              \
    "printf '%s\\n' \"NODE_PATH=$root:$NODE_PATH\""
#define NODE_READS_INPUT \
    "process\\.stdin|/dev/stdin|readFileSync\\s*\\(\\s*0|['\"](node:)?readline['\"]"
/* Every way out is a module, or a member of `process`. */
#define NODE_OUTSIDE                                                                           \
    {                                                                                          \
        "require|import|process|eval|Function|fetch|WebSocket",                                \
            "(require *[(]|import [^'\"\n]* from) *['\"](lodash|@datastructures-js/[a-z-]+|"   \
            "(node:)?(assert|util))['\"]|require\\.main|process\\.(stdout|stderr|hrtime|argv)" \
    }
/* Any other name may be a slip, and installing a stranger's package for it would be worse. */
#define MISSING_PACKAGE                                                                          \
    {                                                                                            \
        "Cannot find supplied package '(.*)'", "the package \\1 is missing: npm install -g \\1", \
            NULL                                                                                 \
    }
/* What Node.js has, and the page does not. */
#define ONLY_IN_NODE                                                                             \
    {                                                                                            \
        "ReferenceError: (Buffer|(set|clear)Immediate|__(dir|file)name|(process[.]|node:)\\w[^ " \
        "]*) is not defined",                                                                    \
            "it needs Node.js", NULL                                                             \
    }
#define JAVASCRIPT_MISSING_NAME "(\\w+) is not "
/* The second is Firefox's, for the page. */
#define JAVASCRIPT_ERROR_TYPES \
    { "RangeError: Maximum call stack size|InternalError: too much recursion", DEEP_RECURSION }
