import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;
import java.util.regex.Pattern;
import java.util.stream.*;

import static java.util.stream.Collectors.*;

public class Gathering {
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

    static Stream<String> words() {
        return Pattern.compile(" ").splitAsStream("map sort merge reduce map spill job");
    }

    public static void main(String[] args) {
        show("toMap", words().collect(toMap(Function.identity(), w -> 1, Integer::sum, TreeMap::new)), words().collect(toCollection(LinkedHashSet::new)));
        show("downstream", words().collect(groupingBy(String::length, filtering(w -> w.startsWith("m"), mapping(String::toUpperCase, joining("+"))))));
        show("flatMapping", words().collect(partitioningBy(String::isEmpty, flatMapping(w -> w.chars().boxed(), counting()))));
        show("reducing", words().collect(reducing(0, String::length, Integer::sum)), words().collect(maxBy(Comparator.comparing(String::length))));
        show("teeing", words().collect(teeing(summingLong(String::length), averagingInt(String::length), (sum, mean) -> sum + "/" + mean)).toString());
        show("own collector", words().collect(Collector.of(StringBuilder::new, (all, w) -> all.append(w.charAt(0)), StringBuilder::append, StringBuilder::reverse)).toString());
        show("three-part collect", words().collect(TreeSet<String>::new, Set::add, Set::addAll), attempt(() -> words().toList().add("x")));
        show("null key", attempt(() -> words().collect(groupingBy(w -> null))));
        show("while", words().takeWhile(w -> w.length() < 5).toList(), words().dropWhile(w -> w.length() < 6).toArray(String[]::new));
        show("concat", Stream.concat(Stream.ofNullable(null), Stream.iterate(1, n -> n < 9, n -> 2 * n)).toList(), Stream.generate(() -> "x").limit(2).count());
        show("mapMulti", words().limit(2).<String>mapMulti((w, out) -> { out.accept(w); out.accept("!"); }).toList());
        show("IntStream", IntStream.range(0, 4).flatMap(n -> IntStream.rangeClosed(1, n)).distinct().asLongStream().map(n -> n << 40).toArray());
        show("builder", IntStream.builder().add(3).add(1).build().sorted().mapToObj(Integer::toBinaryString).toList(), IntStream.empty().average(), IntStream.of(2, 8).reduce(Math::max));
        show("LongStream", LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b), LongStream.of(4, -2).summaryStatistics(), LongStream.iterate(1, n -> 3 * n).skip(5).findFirst());
        show("DoubleStream", DoubleStream.of(0.0, -0.0, Double.NaN, -1).sorted().boxed().toList(), DoubleStream.of(1, Double.POSITIVE_INFINITY).sum(), DoubleStream.of(2.5).iterator().nextDouble());
        List<String> events = new ArrayList<>();
        try (Stream<String> stream = words().onClose(() -> events.add("closed")).parallel().map(String::trim)) {
            events.add("parallel " + stream.isParallel());
        }
        show("closing", events, StreamSupport.stream(events.spliterator(), false).noneMatch(String::isEmpty));
        IntPredicate even = n -> n % 2 == 0;
        IntUnaryOperator twice = n -> 2 * n;
        BiFunction<Integer, Integer, Integer> sum = Integer::sum;
        show("combinators", even.negate().or(n -> n > 9).test(10), twice.compose(n -> n + 1).andThen(twice).applyAsInt(1), sum.andThen(n -> -n).apply(1, 2), Predicate.not(String::isBlank).test(" "));
        show("Optional", Optional.of("a").filter(String::isEmpty).or(() -> Optional.of("b")).flatMap(Optional::of), attempt(() -> Optional.empty().orElseThrow(IllegalStateException::new)));
        show("matches", Pattern.compile("(\\d)(x)?").matcher("1x 2").results().map(m -> m.group(2) + m.start(1)).toList(), Pattern.compile("\\d").matcher("a1").replaceAll(m -> "<" + m.group() + ">"));
    }
}
