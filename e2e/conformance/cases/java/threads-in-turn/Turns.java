import java.util.*;

public class Turns {
    static int total;
    static boolean ready;
    static final Object LOCK = new Object();
    static final ThreadLocal<StringBuilder> NOTES = ThreadLocal.withInitial(StringBuilder::new);

    static synchronized void add(int amount) { total += amount; }

    static class Adder extends Thread {
        final int amount;

        Adder(int amount) { super("adder-" + amount); this.amount = amount; }
        @Override public void run() { for (int i = 0; i < 100; i++) add(amount); }
    }

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook: ran")));
        List<Thread> adders = List.of(new Adder(1), new Adder(2));
        System.out.println("before: " + adders.get(0).getState() + " " + adders.get(1).getName());
        for (Thread adder : adders) adder.start();
        for (Thread adder : adders) adder.join();
        System.out.println("after: " + total + " " + adders.get(0).getState() + " " + adders.get(0).isAlive());

        NOTES.get().append("main's");
        Thread other = new Thread(() -> System.out.println(Thread.currentThread().getName() + " sees: [" + NOTES.get() + "]"));
        other.start();
        while (other.isAlive()) Thread.sleep(5);
        System.out.println(Thread.currentThread().getName() + " sees: [" + NOTES.get() + "]");

        new Thread(() -> {
            synchronized (LOCK) { ready = true; LOCK.notifyAll(); }
        }).start();
        synchronized (LOCK) { while (!ready) LOCK.wait(); }
        System.out.println("woken: " + ready);

        Thread failing = new Thread(() -> { throw new IllegalStateException("lost"); }, "failing");
        failing.start();
        failing.join();
        try {
            failing.start();
        } catch (IllegalThreadStateException e) {
            System.out.println("started twice: " + e);
        }
        Thread.currentThread().interrupt();
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
            System.out.println("interrupted: " + e.getMessage());
        }
        Thread main = Thread.currentThread();
        new Thread(() -> {
            try { main.join(); } catch (InterruptedException e) { return; }
            System.out.println("outlives main: yes");
        }).start();
    }
}
