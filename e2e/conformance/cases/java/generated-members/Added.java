import java.util.*;
import java.util.function.*;

public class Added {
    enum Size {
        SMALL(1) {
            @Override
            int weight() { return base() + factor(); }
        },
        LARGE(2, 3);

        static final Map<String, Size> BY_NAME = new TreeMap<>();

        static {
            for (Size size : values()) BY_NAME.put(size.name(), size);
        }

        private final int[] parts;

        Size(int... parts) { this.parts = parts; }

        private static int factor() { return 10; }

        int base() { return parts.length; }

        int weight() { return base(); }
    }

    interface Source<T> { T get(); }

    interface Named { String get(); }

    interface NamedSource extends Source<String>, Named { }

    interface Narrowed extends Function<String, String> {
        @Override
        String apply(String text);
    }

    interface Marker { }

    static class Plain {
        public String get() { return "inherited"; }
    }

    static class Adopter extends Plain implements Source<String> { }

    static class Box<T extends Comparable<T>> {
        T value;

        Box<T> with(T value) { this.value = value; return this; }
    }

    static class IntBox extends Box<Integer> {
        @Override
        IntBox with(Integer value) { super.with(value); this.value += 1; return this; }
    }

    record Range<T>(T label, long low, double... steps) {
        Range {
            if (low < 0) low = 0;
        }

        Range(T label) { this(label, -1); }
    }

    static <T extends Object & Comparable<T> & CharSequence> String bounded(T first, T second) {
        ToIntFunction<T> length = T::length;
        Function<T, Integer> order = first::compareTo;
        return first.compareTo(second) + " " + length.applyAsInt(first) + " " + order.apply(second);
    }

    static String join(String first, Object... rest) { return first + rest.length; }

    public static void main(String[] args) {
        for (Size size : Size.BY_NAME.values()) {
            System.out.println(size + " " + size.weight() + " " + switch (size) { case SMALL -> "s"; case LARGE -> "l"; });
        }
        NamedSource both = () -> "both";
        Function<String, String> narrowed = (Narrowed) String::trim;
        Object marked = (Runnable & Marker) () -> { };
        Source<String> adopter = new Adopter();
        Box<Integer> box = new IntBox();
        System.out.println(((Source<String>) both).get() + ((Named) both).get() + narrowed.apply(" x ") + (marked instanceof Marker)
                + adopter.get() + box.with(1).value++ + box.value);
        Range<String> range = new Range<>("r");
        System.out.println(range.label().length() + " " + range.low() + " " + range.steps().length + " " + range.equals(range));
        IntFunction<int[][]> grid = int[][]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        BiFunction<String, Integer, String> spread = Added::join;
        System.out.println(bounded("a", "bc") + " " + grid.apply(2).length + copy.apply(new int[] {4})[0] + spread.apply("n", 1));
        System.out.println(int.class + " " + void.class + " " + String[].class.getSimpleName() + " " + Size.SMALL.getClass().getName());
    }
}
