/* What the descriptions of Java and Kotlin share. */

/* A class is imported or else named in full, but for those of java.io and java.lang. */
#define JVM_OUTSIDE                                                                               \
    "\\w*File\\w*|Print(Writer|Stream)|Formatter|Runtime|Process\\w*|forName|getenv|loadLibrary|" \
    "java\\.(awt|net|nio|rmi|sql|lang\\.reflect|util\\.(jar|logging|prefs|zip))|(javax|jdk|sun)"  \
    "\\.\\w+"
#define JVM_ERROR_TYPES                                                      \
    {"java\\.lang\\.StackOverflowError", DEEP_RECURSION},                    \
        {"java\\.lang\\.\\w*IndexOutOfBounds", BAD_INDEX}, {                 \
        "java\\.util\\.(NoSuchElement|EmptyStack)Exception", NOTHING_TO_TAKE \
    }
