import java.util.*; import java.util.stream.*;
class T { void m(List<String> l) { l.sort((a, b) -> { if (a == b) return 1; });
 l.stream().map(a -> { if (a == null) return 1; });
 l.removeIf(a -> { a.length(); });
 l.forEach(System.out::printn);
 l.sort(Comparator.comparing(String::lenght));
 l.stream().collect(Collectors.groupingBy(x -> x.foo()));
 Collections.sort(l, (a, b) -> a - b);
 Collections.sort(l, (a, b) -> a.equals(b));
 Collections.sort(l, new Comparator<Integer>() { public int compare(Integer a, Integer b) { return 0; } });
 Map<String, Integer> m = new HashMap<>();
 m.merge("a", 1L, Integer::sum);
 m.put("a", m.getOrDefault("a", 0L) + 1);
 for (Map.Entry<String, Long> e : m.entrySet()) {}
 for (String k : m) {}
 for (Entry<String, Long> e : m.entrySet()) { e.foo(); }
 List<Nope> n = new ArrayList<>(); n.add(1); n.foo(); String s = n; m(n); int i = n.get(0); Map<Nope, String> q = new HashMap<Nope, Integer>(); for (String t : q.keySet()) {} foo(n);
 Nope[] arr = new Nope[1]; arr.foo(); int j = arr; String u = arr.length;
 List<? extends Number> w = null; w.add(1); String v = w.get(0); 
 Class<?> c = null; String y = c.newInstance(); Class<String> z = c;
 String x = 1 > 0 ? 1 : 'a';
 Object o = Arrays.asList(1, "a").foo();
 String sw = Arrays.asList(1, 2.0);
} }
