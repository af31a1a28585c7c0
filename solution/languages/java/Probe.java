package snakemaze;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** What an altered copy of a solution calls. ../../language.h describes each function. */
public final class Probe {
    private static final int MOST_EVENTS = 1200, MOST_FIELDS = 12;
    private static final List<String> log = new ArrayList<>();
    private static long fuel;
    public static int variant;

    private Probe() {}

    public static boolean tick() {
        if (--fuel < 0) throw new Error("out of fuel");
        return true;
    }

    private static List<Object> partsOf(Object value) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>();
        if (value instanceof Map.Entry<?, ?>) {
            parts.add(((Map.Entry<?, ?>)value).getKey());
            parts.add(((Map.Entry<?, ?>)value).getValue());
        } else if (value instanceof Iterable<?>) {
            ((Iterable<?>)value).forEach(parts::add);
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) parts.add(Array.get(value, i));
        } else {
            for (Field field : value.getClass().getDeclaredFields())
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible())
                    parts.add(field.get(value));
        }
        return parts;
    }

    private static void addFields(List<String> fields, Object value, int depth) throws IllegalAccessException {
        if (value instanceof Boolean) value = (Boolean)value ? 1 : 0;
        if (value instanceof Enum<?>) value = ((Enum<?>)value).ordinal();
        if (value == null || value instanceof Number || value instanceof Character || value instanceof String)
            fields.add(String.format("%.24s", value).replaceAll("[^\\w-]", " "));
        else if (depth < 3)
            for (Object part : partsOf(value))
                if (fields.size() < MOST_FIELDS) addFields(fields, part, depth + 1);
    }

    public static boolean note(int site, Object value) {
        if (log.size() == MOST_EVENTS) throw new Error("the log is full");
        List<String> fields = new ArrayList<>();
        try {
            addFields(fields, value, 0);
        } catch (IllegalAccessException hidden) {
            throw new Error(hidden);
        }
        return log.add(site + " " + String.join(" ", fields) + ";");
    }

    public static <T> T see(int site, T value) {
        note(site, value);
        return value;
    }

    public static <T> T called(int site, T argument) {
        note(site, "");
        return argument;
    }

    /** `words` are those of the request. */
    static String run(String[] words, Callable<Object> answer) {
        variant = Integer.parseInt(words[1]);
        fuel = Long.parseLong(words[2]);
        log.clear();
        try {
            return answer.call() + "\t" + String.join("", log);
        } catch (Throwable failure) {
            return "stopped\t" + String.join("", log);
        }
    }
}
