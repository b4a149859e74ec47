class Finals {
    final int first, second;
    Runnable early = () -> System.out.println(this.first);
    Object peeker = new Object() { int now = second; int later() { return second; } };

    Finals(int n) {
        if (n > 0) return;
        first = 1;
        first = 2;
        for (;;) { second = 1; if (n > 1) break; }
    }

    Finals() { this(1); first = 3; }

    static class Blank { final int size; static final int LIMIT; }

    record Span(int low, int high) { Span(int low, int high) { this.low = low; } }

    void locals(final int n) {
        n = 1;
        final int twice; twice = 1; twice = 2;
        final int looped; while (n > 0) looped = 1;
        final int tried; try { tried = 1; } catch (Error e) { tried = 2; }
        for (final int each : new int[0]) each = 2;
        try { } catch (RuntimeException | Error e) { e = null; }
        int some; switch (n) { case 1: some = 1; } some++;
        int unset; class Local { int get() { return unset; } }
        int half; if (n > 0 || (half = 1) > 0) System.out.println(half);
    }
}
