package snakemaze;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The judge's driver for Java and Kotlin. With the argument "program", it runs a main. */
public final class Driver {
    private static final int CANNOT_LOAD = 65;
    private static final int FRAMES = 40;

    private Driver() {}

    /** Only a solution with helper files keeps its package. */
    private static void addClasses(List<String> names, File folder, String prefix) {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory() && new File("your_files").exists())
                addClasses(names, file, name + ".");
            else if (name.endsWith(".class") && !name.equals("snakemaze.Driver.class"))
                names.add(name);
        }
    }

    /** The method in any of the solution's classes, and in Solution if it is there. */
    private static Method find(String name, Class<?> parameter) throws ClassNotFoundException {
        List<String> files = new ArrayList<>();
        addClasses(files, new File("."), "");
        files.sort(Comparator.comparing((String file) -> !file.endsWith("Solution.class"))
                       .thenComparing(String::length)
                       .thenComparing(String::compareTo));
        for (String file : files) {
            String className = file.substring(0, file.lastIndexOf('.'));
            Class<?> owner = Class.forName(className, false, Driver.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())
                    && Arrays.equals(method.getParameterTypes(), new Class<?>[] {parameter})) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        System.exit(CANNOT_LOAD);
        return null;
    }

    /** A new object of a class, which may be an inner one. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(outer)) : constructor.newInstance();
    }

    private static Object solve(Method entry, String digits) throws ReflectiveOperationException {
        int side = (int)Math.sqrt(digits.length());
        int[][] grid = new int[side][side];
        for (int i = 0; i < side * side; i++) grid[i / side][i % side] = digits.charAt(i) - '0';
        boolean isStatic = Modifier.isStatic(entry.getModifiers());
        return entry.invoke(isStatic ? null : make(entry.getDeclaringClass()), (Object)grid);
    }

    private static void serve() throws IOException, ReflectiveOperationException {
        Method entry = find("minimumMoves", int[][].class);
        Class.forName(entry.getDeclaringClass().getName());
        try (BufferedReader mazes = new BufferedReader(new FileReader("mazes"));
             PrintStream answers = new PrintStream("answers")) {
            answers.print("ready\n");
            for (String line = mazes.readLine(); line != null; line = mazes.readLine()) {
                String[] words = line.split(" ");
                Object answer = words.length > 1 ? Probe.run(words, () -> solve(entry, words[0])) : solve(entry, line);
                System.out.flush();
                answers.print(answer + "\n");
            }
        }
    }

    private static synchronized void report(String message, StackTraceElement[] frames) {
        StringBuilder trace = new StringBuilder("snakemaze-trace\n" + message + "\n");
        Arrays.stream(frames).limit(FRAMES).forEach(frame -> trace.append(frame).append('\n'));
        System.out.flush();
        try {
            new FileOutputStream(FileDescriptor.err).write(trace.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            // The exit status still tells of the failure.
        }
        Runtime.getRuntime().halt(1);
    }

    private static void fail(Thread thread, Throwable failure) {
        while (failure instanceof InvocationTargetException || failure instanceof ExceptionInInitializerError)
            failure = failure.getCause();
        report(failure.toString(), failure.getStackTrace());
    }

    private static void run(boolean isProgram) {
        try {
            if (isProgram)
                find("main", String[].class).invoke(null, (Object) new String[0]);
            else
                serve();
        } catch (IOException | ReflectiveOperationException failure) {
            fail(Thread.currentThread(), failure);
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler(Driver::fail);
        Thread solution = new Thread(null, () -> run(arguments.length > 0), "solution", 64 << 20);
        for (solution.start(); solution.isAlive(); solution.join(50))
            if (new File("stop").exists()) report("stopped", solution.getStackTrace());
    }
}
