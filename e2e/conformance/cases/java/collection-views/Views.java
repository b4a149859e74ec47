import java.util.*;
import java.util.concurrent.Callable;

public class Views {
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

    public static void main(String[] args) {
        TreeMap<Integer, String> tree = new TreeMap<>(Map.of(1, "a", 3, "b", 5, "c", 7, "d", 9, "e"));
        NavigableMap<Integer, String> middle = tree.descendingMap().subMap(7, true, 1, false);
        show("view of a view", middle, middle.higherKey(7), middle.headMap(4), attempt(() -> middle.tailMap(9)));
        middle.keySet().remove(5);
        show("changed through keys", tree, tree.descendingKeySet().ceiling(6), attempt(() -> tree.firstEntry().setValue("x")));
        SortedMap<Integer, String> sealed = Collections.unmodifiableSortedMap(tree);
        show("read-only", sealed.lastKey(), attempt(() -> sealed.headMap(4).remove(1)), attempt(() -> Set.of(1).remove(2)));
        TreeMap<String, Integer> reversed = new TreeMap<>(Comparator.reverseOrder());
        reversed.putAll(Map.of("x", 1, "y", 2));
        show("copies keep the order only by type", new TreeMap<>(reversed), new TreeMap<>((Map<String, Integer>) reversed));
        Map<Integer, Integer> memo = new HashMap<>();
        show("recursive compute", attempt(() -> memo.computeIfAbsent(1, k -> memo.computeIfAbsent(2, j -> 2))));
        show("conditional changes", memo.replace(2, 2, 4), memo.remove(2, 2), memo.computeIfPresent(2, (k, v) -> null), memo);
        show("duplicates", attempt(() -> Map.of(1, 1, 1, 2)), attempt(() -> Set.of("a", "a")), attempt(() -> List.of(1).contains(null)));
        List<Integer> list = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6));
        list.subList(1, 6).subList(1, 3).clear();
        list.subList(1, 4).sort(Collections.reverseOrder());
        show("nested subList", list, Collections.indexOfSubList(list, List.of(4, 1)), Collections.disjoint(list, Set.of(2)));
        show("toArray", list.toArray(new Integer[7]), attempt(() -> (Integer[]) list.toArray()).startsWith("java.lang.ClassCastException"));
        Deque<String> deque = new LinkedList<>(List.of("a", "b", "a", "c"));
        deque.removeLastOccurrence("a");
        show("deque", deque.descendingIterator().next(), deque.pop(), deque.offerFirst("z"), deque);
        Vector<String> vector = new Vector<>(deque);
        vector.setSize(4);
        show("Vector", vector, vector.indexOf("b", 2), Collections.list(vector.elements()), attempt(() -> vector.get(9)));
        int[] numbers = {5, 3, 9, 1, 7};
        Arrays.sort(numbers, 1, 4);
        show("array ranges", numbers, Arrays.binarySearch(numbers, 1, 4, 4), Arrays.mismatch(numbers, new int[] {5, 1}), Arrays.compare(new byte[] {-1}, new byte[] {1}));
        Arrays.setAll(numbers, i -> i * i);
        show("setAll", numbers, Arrays.stream(numbers, 1, 3).sum(), attempt(() -> Arrays.copyOfRange(numbers, 3, 2)));
        BitSet bits = new BitSet();
        bits.set(3, 7);
        bits.set(100);
        bits.flip(4);
        show("BitSet", bits, bits.cardinality(), bits.length(), bits.size(), bits.nextClearBit(5), bits.previousSetBit(99), bits.get(4, 8), bits.toLongArray(), bits.hashCode());
        show("Base64", Base64.getEncoder().encodeToString("hadoop?>".getBytes()), Base64.getUrlEncoder().withoutPadding().encodeToString(new byte[] {-5, -1}), new String(Base64.getDecoder().decode("aGRmcw==")), attempt(() -> Base64.getDecoder().decode("a b=")));
        UUID id = UUID.fromString("123e4567-e89b-42d3-a456-556642440000");
        show("UUID", id, id.version(), id.variant(), id.hashCode(), UUID.randomUUID().version(), UUID.nameUUIDFromBytes(new byte[] {1}), attempt(() -> UUID.fromString("x")));
        show("Locale", Locale.CANADA_FRENCH, Locale.forLanguageTag("pt-BR").getDisplayName(), String.format(Locale.GERMANY, "%,.2f", 1234.5), "I".toLowerCase(new Locale("tr")));
        show("bits", Long.numberOfTrailingZeros(96), Long.reverse(1), Integer.highestOneBit(100), Long.toUnsignedString(-1), Integer.decode("-0x1F"), Integer.getInteger("none", 4));
        show("lines", " a\n  b\n".stripIndent().replace('\n', '|'), "a\nb".indent(2).length(), "a\\tb".translateEscapes().length(), new Formatter().format("%3d", 1));
        Random random = new Random(7);
        show("Random", random.ints(3, 10, 20).toArray(), random.nextLong(1000), random.nextDouble(2, 3), random.nextFloat(5), random.longs(1).sum(), random.nextInt(1 << 20));
    }
}
