import java.io.*;
import java.util.*;
import java.util.function.*;

public class Heirs {
    static class Counting extends OutputStream {
        int singles;

        @Override public void write(int b) { singles++; }
    }

    static class Shouting extends FilterOutputStream {
        Shouting(OutputStream out) { super(out); }

        @Override public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(new String(bytes, offset, length).toUpperCase().getBytes());
        }
    }

    static class Digits extends InputStream {
        int next = '0';

        @Override public int read() { return next <= '9' ? next++ : -1; }
    }

    static class Logged extends ArrayList<Integer> {
        final List<String> log = new ArrayList<>();

        @Override public Integer remove(int index) { log.add("index " + index); return super.remove(index); }
        @Override public boolean add(Integer value) { log.add("add " + value); return super.add(value); }
        public boolean add(String text) { return add(Integer.valueOf(text)); }
    }

    static class Squares extends AbstractList<Integer> {
        @Override public Integer get(int index) { return index * index; }
        @Override public int size() { return 5; }
    }

    interface Sized { int size(); default String describe() { return size() + " items"; } }
    static class Bag extends HashSet<String> implements Sized { }

    static class Worker { public void run() { show("inherited run", "ran"); } }
    static class Job extends Worker implements Runnable { }

    static class Reversed implements CharSequence {
        final String text;

        Reversed(String text) { this.text = text; }
        public int length() { return text.length(); }
        public char charAt(int index) { return text.charAt(length() - 1 - index); }
        public CharSequence subSequence(int from, int to) { return toString().substring(from, to); }
        @Override public String toString() { return new StringBuilder(text).reverse().toString(); }
    }

    static class Tagged extends Writer {
        final StringBuilder seen = new StringBuilder();

        @Override public void write(char[] text, int offset, int length) { seen.append('<').append(text, offset, length).append('>'); }
        @Override public Tagged append(char c) { seen.append('\'').append(c); return this; }
        @Override public void flush() { }
        @Override public void close() { seen.append('.'); }
    }

    static class Quiet extends RuntimeException {
        final int code;

        Quiet(int code) { this.code = code; }
        @Override public String getMessage() { return "code " + code; }
    }

    static class Point implements Cloneable {
        int x = 1;
        int[] shared = {2};

        @Override public Point clone() throws CloneNotSupportedException { return (Point) super.clone(); }
    }

    static class Cloned extends ArrayList<String> { int mark = 7; }

    interface Twice extends UnaryOperator<String> { default String twice(String s) { return apply(apply(s)); } }

    static void show(String label, Object value) {
        System.out.println(label + ": " + value);
    }

    static String first(CharSequence text) { return text.charAt(0) + "/" + text.length() + "/" + text.subSequence(1, 3) + "/" + text.isEmpty(); }

    public static void main(String[] args) throws Exception {
        Counting counting = new Counting();
        counting.write(new byte[3]);
        new DataOutputStream(counting).writeLong(1);
        show("one overload serves all", counting.singles);
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        OutputStream shouting = new Shouting(sink);
        shouting.write("loud".getBytes());
        shouting.write('q');
        show("other overloads are inherited", sink);
        show("stream of one method", new BufferedReader(new InputStreamReader(new Digits())).readLine());
        Logged logged = new Logged();
        Collections.addAll(logged, 5, 6, 7);
        logged.add("8");
        List<Integer> asList = logged;
        asList.remove(0);
        asList.remove(Integer.valueOf(7));
        asList.add(0, 1);
        show("overrides and overloads", logged + " " + logged.log);
        show("abstract list", new Squares() + " " + new Squares().indexOf(9) + " " + new Squares().stream().mapToInt(n -> n).sum());
        Sized bag = new Bag();
        ((Bag) bag).add("x");
        show("library method fills an interface", bag.describe());
        Optional.of(new Job()).ifPresent(Runnable::run);
        show("CharSequence", first("abcd") + " " + first(new StringBuilder("abcd")) + " " + first(new Reversed("abcd")));
        show("own CharSequence in the library", String.join("+", new Reversed("ab"), "c") + " " + "xba".contains(new Reversed("ab")));
        Tagged tagged = new Tagged();
        try (Writer writer = tagged) {
            writer.write("ab");
            writer.append('c');
            ((Appendable) writer).append('d').append("e");
        }
        show("covariant append", tagged.seen);
        int limit = 2;
        Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true) {
            @Override protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > limit; }
        };
        for (String key : "a b a c".split(" ")) recent.merge(key, 1, Integer::sum);
        show("captured variable", recent);
        show("double braces", new TreeMap<String, Integer>() {{ put("b", limit); put("a", 1); }});
        show("exception with state", new Quiet(4) + " " + new IOException(new Quiet(5)).getMessage());
        Point point = new Point(), copy = point.clone();
        copy.x = 5;
        copy.shared[0] = 6;
        show("shallow clone", point.x + " " + point.shared[0]);
        Twice exclaim = s -> s + "!";
        show("defaults of both kinds", exclaim.twice("a") + " " + exclaim.andThen(String::length).apply("a"));
        Iterable<Integer> countdown = () -> new Iterator<>() {
            int left = 3;

            public boolean hasNext() { return left > 0; }
            public Integer next() { return left--; }
        };
        StringJoiner joined = new StringJoiner(",");
        countdown.forEach(n -> joined.add(n.toString()));
        show("lambda as Iterable", joined);
        PrintStream prefixed = new PrintStream(System.out) {
            @Override public void println(String line) { super.println("> " + line); }
            @Override public void println(char c) { super.println("char " + c); }
            @Override public PrintStream printf(String format, Object... values) { return super.printf(values.length + " " + format, values); }
        };
        prefixed.println("text");
        prefixed.println('c');
        prefixed.println(99);
        prefixed.println(1.0);
        prefixed.printf("%s %s%n", "var", "args");
        prefixed.flush();
        Random fixed = new Random() { @Override public int nextInt(int bound) { return 0; } };
        List<Integer> deck = new ArrayList<>(List.of(1, 2, 3));
        Collections.shuffle(deck, fixed);
        show("library calls the override", deck);
        show("identity methods", new Object() { @Override public int hashCode() { return 255; } });
        show("real supertypes", (deck instanceof RandomAccess) + " " + (deck instanceof Serializable) + " " + (new Quiet(1) instanceof Serializable) + " " + ((Object) "s" instanceof Comparable));
    }
}
