import java.io.*;

class Captures {
    void run(int n) throws IOException {
        int changed; changed = 1; changed++;
        new Object() { int get() { return changed; } };
        int inside; Runnable setter = () -> { inside = 1; };
        int once; if (n > 0) once = 1; else once = 2;
        Runnable fine = () -> System.out.println(once);
        for (int i = 0; i < n; i++) fine = () -> System.out.println(i);
        Reader reader = null; reader = null;
        try (reader) { }
    }
}
