package javafx.util;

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
}
