package snakemaze;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/** What an altered copy of a solution calls. ../../probe.h describes each function. */
public final class Probe {
    private static final int LONGEST_LOG = 50000, MOST_FIELDS = 12, LAST_INDEX = 15;
    private static final String BETWEEN_FIELDS = "\037", AFTER_RECORD = "\036";
    private static final StringBuilder log = new StringBuilder();
    private static final Set<Integer> tested = new HashSet<>();
    private static final Map<Object, Integer> rows = new IdentityHashMap<>();
    private static String badIndex;
    private static int recordCount;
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
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Enum<?>)
            fields.add(String.valueOf(value));
        else if (value instanceof Character || value instanceof String)
            fields.add(String.format("%.24s", value).replaceAll("[^ -~\\p{L}]", "?"));
        else if (depth < 5)
            for (Object part : partsOf(value))
                if (fields.size() <= MOST_FIELDS) addFields(fields, part, depth + 1);
    }

    private static String recordOf(int site, Object... values) {
        List<String> fields = new ArrayList<>(List.of(String.valueOf(site)));
        try {
            addFields(fields, values, 0);
        } catch (IllegalAccessException hidden) {
            throw new Error(hidden);
        }
        return String.join(BETWEEN_FIELDS, fields) + AFTER_RECORD;
    }

    public static int note(int site, Object... values) {
        tick();
        badIndex = "";
        if (log.length() < LONGEST_LOG) log.append(recordOf(site, values));
        return ++recordCount;
    }

    public static <T> T see(int site, T value) {
        note(site, new Object[] {value});
        return value;
    }

    public static <T> T called(int site, int caller, T argument) {
        note(site, caller);
        return argument;
    }

    public static <T> T stored(int site, T value, Object row, int... indices) {
        for (int index : indices)
            if (index > LAST_INDEX) return value;
        rows.putIfAbsent(row, rows.size() + 1);
        note(site, rows.get(row), indices, "=", value);
        return value;
    }

    public static boolean test(int site, boolean condition) {
        int outcome = condition ? 1 : 0;
        if (tested.add(2 * site + outcome)) note(site, outcome);
        return condition;
    }

    public static int at(int site, Object items, int index) {
        if (items != null && (index < 0 || index >= Array.getLength(items)))
            badIndex = recordOf(site, index, Array.getLength(items));
        return index;
    }

    /** `words` are those of the request. */
    static String run(String[] words, Callable<Object> answer) {
        variant = Integer.parseInt(words[1]);
        fuel = Long.parseLong(words[2]);
        log.setLength(0);
        tested.clear();
        rows.clear();
        badIndex = "";
        recordCount = 0;
        try {
            return answer.call() + "\t" + fuel + "\t" + log + badIndex;
        } catch (Throwable failure) {
            return "stopped\t" + fuel + "\t" + log + badIndex;
        }
    }
}
