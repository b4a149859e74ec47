import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;

public class Tables {
    static final Random random = new Random(2);

    static void change(Map<Object, Integer> map, Object key, int value) {
        switch (random.nextInt(12)) {
            case 0, 1, 2, 3 -> map.put(key, value);
            case 4 -> map.merge(key, 1, Integer::sum);
            case 5 -> map.computeIfAbsent(key, k -> 1);
            case 6, 7 -> map.remove(key);
            case 8 -> map.compute(key, (k, old) -> old == null ? (Integer) 1 : null);
            case 9 -> map.putIfAbsent(key, 2);
            case 10 -> map.get(key);
            default -> map.values().removeIf(old -> old % 50 == value % 50);
        }
    }

    static void stress(String label, Supplier<Map<Object, Integer>> maps, List<IntFunction<Object>> keyKinds) {
        List<Integer> digests = new ArrayList<>();
        for (IntFunction<Object> keys : keyKinds) {
            StringBuilder printed = new StringBuilder();
            for (int round = 0; round < 10; round++) {
                Map<Object, Integer> map = maps.get();
                int range = 5 + random.nextInt(300);
                for (int i = random.nextInt(400); i > 0; i--) change(map, keys.apply(random.nextInt(range)), i);
                printed.append(map).append(new HashMap<>(map)).append(new HashSet<>(map.keySet()));
            }
            digests.add(printed.toString().hashCode());
        }
        System.out.println(label + ": " + digests);
    }

    public static void main(String[] args) {
        List<IntFunction<Object>> spread = List.of(i -> i * 7, i -> "k" + i);
        List<IntFunction<Object>> all = List.of(i -> "k" + i, i -> (double) i, i -> i * 64, i -> i / 2f);
        stress("HashMap", HashMap::new, all);
        stress("sized HashMap", () -> new HashMap<>(random.nextInt(9), 0.3f + 3 * random.nextFloat()), all);
        stress("LinkedHashMap", LinkedHashMap::new, all);
        stress("in access order", () -> new LinkedHashMap<>(4, 0.75f, true), all);
        stress("Hashtable", Hashtable::new, all);
        stress("ConcurrentHashMap", ConcurrentHashMap::new, spread);
        stress("TreeMap", TreeMap::new, all);
        Set<Double> prices = new HashSet<>();
        for (int i = 1; i <= 40; i++) prices.add(32.0 * i);
        System.out.println("whole doubles collide: " + prices);
    }
}
