import java.util.function.*;

public class Reach extends base.Base {
    private static String secret = "secret";
    private long hidden = 5;

    private Reach() { }

    private String whisper() { return "outer whisper"; }

    private static int twice(int n) { return 2 * n; }

    @Override
    protected String describe(String how) { return "reach " + how; }

    static class Heir extends Reach {
        String whisper() { return "heir whisper"; }

        String viaSuper() { return super.whisper(); }
    }

    class Inner {
        String run() {
            count += 2;
            total++;
            hidden <<= 2;
            Function<String, String> own = Reach.this::describe;
            Function<String, String> inherited = Reach.super::describe;
            Supplier<String> shared = base.Base::shared;
            Supplier<String> quiet = Reach.this::whisper;
            IntUnaryOperator doubled = Reach::twice;
            return String.join(", ", own.apply("a"), inherited.apply("b"), Reach.super.describe("c"), shared(), shared.get(),
                    quiet.get(), whisper(), secret += "!", "" + count++ + total-- + hidden + doubled.applyAsInt(4), "" + new Part().count());
        }
    }

    class Early extends Holder {
        Early(int n) {
            super(() -> "lambda " + n + hidden, new Object() {
                @Override
                public String toString() { return "anonymous " + n + whisper(); }
            });
        }

        Early() { this(((IntSupplier) () -> count).getAsInt()); }
    }

    static class Holder {
        Holder(Supplier<String> first, Object second) { System.out.println(first.get() + " " + second); }
    }

    static class Adopted extends Inner {
        Adopted(Reach parent) { parent.super(); }
    }

    interface Greeter {
        private String name() { return "private default"; }

        private static String mark() { return "?"; }

        default String greet() {
            return new Object() {
                String text() { return name() + mark(); }
            }.text();
        }
    }

    abstract static class Eager {
        Eager() { System.out.println("during construction: " + value()); }

        abstract String value();
    }

    static void locals(int x, long y) {
        String word = "w" + x;
        class Counter {
            final int depth;

            Counter() { this(2); }

            Counter(int depth) { this.depth = depth; }

            String show() { return depth == 0 ? word + y : new Counter(depth - 1).show() + "."; }

            class Member {
                String show() { return word + depth + new Counter(0).show(); }
            }
        }
        class Sub extends Counter {
            @Override
            String show() { return super.show() + x; }
        }
        Supplier<Counter> make = Sub::new;
        IntFunction<Counter> makeDeep = Counter::new;
        Supplier<Supplier<String>> nested = () -> () -> new Counter(1) { }.show();
        System.out.println(make.get().show() + " " + makeDeep.apply(3).new Member().show() + " " + nested.get().get());
        new Eager() {
            @Override
            String value() { return word; }
        };
    }

    public static void main(String[] args) {
        Reach reach = new Heir();
        System.out.println(reach.new Inner().run());
        System.out.println(new Adopted(reach).run());
        System.out.println(reach.new Inner() { }.run().length() + " " + ((Heir) reach).viaSuper());
        reach.new Early();
        System.out.println(new Greeter() { }.greet());
        locals(7, 8L);
    }
}
