import java.util.*;

public class Limits {
    interface Action { void run() throws Exception; }

    static class Gone { static int value = 1; }
    static class Closer implements AutoCloseable {
        public void close() { throw new IllegalStateException("closing"); }
    }

    static int depth;

    static void dive() { depth++; dive(); }
    static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

    static void attempt(String label, Action action) {
        try {
            action.run();
            System.out.println(label + ": no exception");
        } catch (Throwable e) {
            System.out.println(label + ": " + e);
        }
    }

    public static void main(String[] args) throws Exception {
        attempt("largest array", () -> Arrays.fill(new int[Integer.MAX_VALUE], 1));
        attempt("huge array", () -> Arrays.fill(new long[2_000_000_000], 1));
        attempt("negative inner length", () -> Arrays.toString(new int[0][-1]));
        attempt("deep but finite", () -> sum(5000));
        attempt("endless", Limits::dive);
        attempt("class deleted", () -> depth = Gone.value);
        attempt("class deleted, not reached", () -> { if (depth < 0) depth = Gone.value; });
        attempt("copy past the end", () -> System.arraycopy(new int[2], 1, new int[5], 0, 2));
        attempt("copy between types", () -> System.arraycopy(new int[2], 0, new long[2], 0, 1));
        attempt("copy a misfit", () -> System.arraycopy(new Object[] {1}, 0, new String[1], 0, 1));
        attempt("copy from a negative index", () -> System.arraycopy(new String[2], -1, new String[2], 0, 1));
        attempt("clone without Cloneable", () -> new Limits().clone());
        attempt("second cause", () -> new Exception("a", new Error()).initCause(new Error("b")));
        attempt("lock on null", () -> { Object lock = null; synchronized (lock) { depth++; } });
        attempt("null from a conditional", () -> (depth < 0 ? "" : null).length());
        attempt("assigned parameter", () -> reassign("x"));
        attempt("null in a method reference", () -> Optional.of(1).map(((String) null)::repeat));
        try (Closer closer = new Closer()) {
            throw new RuntimeException("working", new Error("root"));
        }
    }

    static void reassign(String text) {
        text = null;
        text.length();
    }
}
