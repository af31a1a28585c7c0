/* What the descriptions of Java and Kotlin share. */
#define JAVAC \
    "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp none -d . "

#define JAVA_RUN                                                                                   \
    "exec java -XX:-UsePerfData -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -Xmn64m -Xmx900m " \
    "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp . snakemaze.Driver"
#define JVM_ERROR_SIGNS \
    { "NoSuchElement", NOTHING_TO_TAKE }
