import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Together {
    static void show(String label, Object... values) {
        System.out.println(label + ": " + Arrays.deepToString(values));
    }

    static String attempt(Callable<Object> action) {
        try {
            return String.valueOf(action.call());
        } catch (Exception e) {
            return e.toString();
        }
    }

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        Map<String, LongAdder> counts = new ConcurrentHashMap<>();
        AtomicInteger longest = new AtomicInteger();
        CountDownLatch done = new CountDownLatch(5);
        for (String word : "map sort map reduce job".split(" ")) {
            pool.execute(() -> {
                counts.computeIfAbsent(word, w -> new LongAdder()).increment();
                longest.accumulateAndGet(word.length(), Math::max);
                done.countDown();
            });
        }
        done.await();
        show("counted", new TreeMap<>(counts), longest);
        Future<Integer> failing = pool.submit(() -> Integer.parseInt("x"));
        show("futures", pool.submit(() -> 6 * 7).get(), attempt(failing::get), pool.invokeAll(List.<Callable<String>>of(() -> "a", () -> "b")).get(1).get());
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        pool.submit(() -> queue.add("sent"));
        show("queue", queue.take(), queue.poll(5, TimeUnit.MILLISECONDS), attempt(() -> new ArrayBlockingQueue<>(1).addAll(List.of(1, 2))));
        pool.shutdown();
        show("ended", pool.awaitTermination(10, TimeUnit.SECONDS), pool.isTerminated());
        for (String key : counts.keySet()) if (key.length() == 3) counts.remove(key);
        List<Integer> list = new CopyOnWriteArrayList<>(List.of(1, 2));
        for (Integer n : list) list.add(-n);
        show("changed while looping", new TreeSet<>(counts.keySet()), list, attempt(() -> counts.put("x", null)));
        Timer timer = new Timer();
        CountDownLatch ticks = new CountDownLatch(3);
        timer.schedule(new TimerTask() { public void run() { ticks.countDown(); } }, 5, 5);
        TimerTask late = new TimerTask() { public void run() { show("too late"); } };
        timer.schedule(late, 3_600_000);
        show("timer", ticks.await(30, TimeUnit.SECONDS), late.cancel(), late.cancel());
        timer.cancel();
        AtomicLong total = new AtomicLong(Long.MAX_VALUE);
        AtomicReference<String> name = new AtomicReference<>("a");
        show("atomics", total.incrementAndGet(), total.compareAndSet(0, 1), name.updateAndGet(s -> s + "b"), new AtomicBoolean().getAndSet(true));
        show("units", TimeUnit.MILLISECONDS.toDays(-200_000_000), TimeUnit.SECONDS.convert(3, TimeUnit.HOURS), TimeUnit.DAYS.toNanos(Long.MAX_VALUE), ThreadLocalRandom.current().nextInt(5, 6));
    }
}
