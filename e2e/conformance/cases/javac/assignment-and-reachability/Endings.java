class Endings {
    enum Side { LEFT, RIGHT }

    int run(Side side, int n) {
        int a = switch (side) { case LEFT -> 1; };
        int b = switch (n) { case 1 -> { n++; } default -> 2; };
        int c = switch (n) { case 1: yield 1; default: n++; };
        while (false) { n++; }
        do { break; } while (n > 0);
        label: while (true) { try { break label; } finally { return 1; } }
        n++;
    }

    int last(int n) {
        switch (n) { case 1: return 1; case 2: throw new Error(); }
    }

    static { throw new Error(); }
}
