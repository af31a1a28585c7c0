/* What the descriptions of Java and Kotlin share. */
#define JAVAC                                                             \
    "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 " \
    "-Xlint:overrides,fallthrough,empty -Xmaxerrs 999 -cp none -d . "

#define JVM_LOCATE                                                            \
    "home=$(java -XX:-UsePerfData -XshowSettings:properties -version 2>&1 | " \
    "sed -n 's/^ *java.home = //p'); [ \"$home\" ] && "                       \
    "printf '%s\\n' \"PATH=$home/bin:$PATH\" \"JAVA_HOME=$home\" \"$home\""

#define JAVA_RUN                                                                                   \
    "exec java -XX:-UsePerfData -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -Xmn64m -Xmx900m " \
    "-DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp . snakemaze.Driver"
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
