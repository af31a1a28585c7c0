package javafx.util;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.AbstractMap;

/** The Pair that LeetCode supplies. It has a package, so that a solution's own Pair hides it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }

    @Override
    public int hashCode() {
        return 1021 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other);
    }

    /** The judge's driver for Java. */
    public static final class Driver {
        private static final int CANNOT_LOAD = 65;

        private static void serve() throws IOException, ReflectiveOperationException {
            Class<?> solution = Class.forName("Solution");
            Constructor<?> constructor = solution.getDeclaredConstructor();
            Method method = solution.getDeclaredMethod("minimumMoves", int[][].class);
            constructor.setAccessible(true);
            method.setAccessible(true);
            try (BufferedReader mazes = new BufferedReader(new FileReader("mazes"));
                 PrintStream answers = new PrintStream("answers")) {
                answers.print("ready\n");
                for (String line = mazes.readLine(); line != null; line = mazes.readLine()) {
                    int side = (int)Math.sqrt(line.length());
                    int[][] grid = new int[side][side];
                    for (int i = 0; i < side * side; i++)
                        grid[i / side][i % side] = line.charAt(i) - '0';
                    Object answer = method.invoke(constructor.newInstance(), (Object)grid);
                    System.out.flush();
                    answers.print(answer + "\n");
                }
            }
        }

        private static void serveAndExit() {
            try {
                serve();
            } catch (ClassNotFoundException | NoSuchMethodException missing) {
                System.err.println("There is no class Solution with minimumMoves(int[][]).");
                System.exit(CANNOT_LOAD);
            } catch (InvocationTargetException | ExceptionInInitializerError failure) {
                failure.getCause().printStackTrace();
            } catch (IOException | ReflectiveOperationException | Error failure) {
                failure.printStackTrace();
            }
            System.exit(1);
        }

        public static void main(String[] arguments) {
            new Thread(null, Driver::serveAndExit, "solution", 64 << 20).start();
        }
    }
}
