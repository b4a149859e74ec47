package base;

public class Base {
    protected int count = 1;
    protected static long total = 10;

    protected Base() { }

    protected String describe(String how) { return "base " + how; }

    protected static String shared() { return "shared"; }

    protected class Part {
        public Part() { }

        public int count() { return count; }
    }
}
