import java.util.*;

public class Jumps {
    static final StringBuilder LOG = new StringBuilder();

    static void show(Object result) {
        System.out.println(result + " [" + LOG.toString().trim() + "]");
        LOG.setLength(0);
    }

    static int log(String event, int value) {
        LOG.append(event).append(' ');
        return value;
    }

    static class Door implements AutoCloseable {
        final String name;

        Door(String name) { this.name = name; }

        @Override
        public void close() {
            log("close-" + name, 0);
            if (name.equals("stuck")) throw new IllegalStateException(name);
        }
    }

    static long nested(int mode) {
        long sum = 0;
        outer:
        for (int i = 0; i < 3; i++) {
            try (Door front = new Door("front"); Door none = null; Door back = new Door(mode == 4 ? "stuck" : "back")) {
                synchronized (LOG) {
                    for (;;) {
                        try {
                            if (mode == 0) continue outer;
                            if (mode == 1) break outer;
                            if (mode == 2) return sum + 100;
                            throw new UnsupportedOperationException("thrown");
                        } finally {
                            sum += log("inner", 1);
                        }
                    }
                }
            } catch (UnsupportedOperationException | IllegalStateException e) {
                log(e.getMessage() + e.getSuppressed().length, 0);
                break;
            } finally {
                try {
                    sum += 10 / (mode - 2);
                } catch (ArithmeticException e) {
                    log("zero", 0);
                }
            }
        }
        return sum;
    }

    @SuppressWarnings("finally")
    static int overruled() {
        for (int i = 0; ; i++) {
            try {
                return i;
            } finally {
                if (i < 2) continue;
            }
        }
    }

    static String spilled(String text) {
        int[] cells = {1, 2};
        cells[1] += 2 * switch (text) {
            case "Aa", "BB" -> {
                try {
                    yield Integer.parseInt(text);
                } catch (NumberFormatException e) {
                    yield text.charAt(0);
                } finally {
                    log("parsed", 0);
                }
            }
            default -> 1;
        };
        return new String(switch (text.length()) {
            case 2:
                try {
                    yield text + cells[1];
                } finally {
                    log("made", 0);
                }
            default:
                yield "other";
        });
    }

    static String assigned(Object value, int n) {
        int a, b, c;
        if (n > 0 && (a = n * 2) > 2 && switch (n) { case 2 -> (b = 5) > 0; default -> false; }) log("ab" + a + b, 0);
        if (!(n > 1 ? n > 5 || (c = 1) < 0 : true)) log("c" + c, 0);
        while (!(value instanceof String text)) value = String.valueOf(value);
        switch (n) {
            case 1:
                int late;
            case 2:
                late = n;
                log("late" + late, 0);
        }
        for (Object item : List.of(1, "x", 2.5)) {
            if (item instanceof Integer i && i > 0 || item instanceof Double d && d > 2) continue;
            log("item" + item, 0);
        }
        return text;
    }

    static String updates() {
        byte[] bytes = {127};
        Character[] letters = {'a'};
        Long[] longs = {1L};
        Integer boxed = 1000;
        Object text = "t";
        double nan = 0.0 / 0;
        int i = 0;
        i += i++ + ++i;
        i -= 40000;
        Integer old = boxed++;
        text += "u" + 1 + 'v' + null + 2f;
        return "" + bytes[log("index", 0)]++ + bytes[0] + ++letters[0] + longs[0]-- + (longs[0] <<= 65L) + old + boxed + text + i
                + (nan < 1) + !(nan >= 1) + (nan != nan) + (1 << 33L) + (true ? 'a' : 0) + (i < 0 ? 'a' : i) + (i < 0 ? null : 1);
    }

    public static void main(String[] args) {
        for (int mode = 0; mode < 5; mode++) show(nested(mode));
        show(overruled());
        show(spilled("BB"));
        show(spilled("C"));
        show(assigned(42, 2));
        show(updates());
    }
}
