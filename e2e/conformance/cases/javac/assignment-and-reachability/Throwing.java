import java.io.*;

class Throwing {
    static class Parent { Parent() throws IOException { } }

    static class Child extends Parent { }

    Reader field = new FileReader("a");

    void run(int n) {
        try (Reader reader = new StringReader("")) { }
        try { throw new FileNotFoundException(); } catch (FileNotFoundException e) { } catch (IOException e) { }
        try { new FileReader(""); } catch (Exception e) { throw e; }
        try { n++; } catch (Exception e) { throw e; }
        try { } catch (RuntimeException | IOException e) { }
        Runnable task = () -> Thread.sleep(1);
        new Object() { { if (true) throw new EOFException(); } };
    }
}
