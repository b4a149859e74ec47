import java.util.*;
class T { void m(List<String> l, Map<String,Integer> m, int[] a, Set<Long> s) {
 l.add(1);
 l.add(1, 2, 3);
 Collections.sort(a);
 Collections.sort(s);
 Collections.sort(new ArrayList<Object>());
 List<Integer> x = Arrays.asList("a");
 List<Integer> y = new ArrayList<>(l);
 String z = Collections.emptyList();
 Set<String> q = new ArrayList<>();
 Map<String,Integer> mm = new ArrayList<>();
 int i = Collections.max(l);
 Arrays.sort(l);
 String.valueOf(1, 2);
 Math.max("a", 1);
 new String(1);
 new ArrayList<String>("a");
 new ArrayList<>("a");
 new Scanner();
 List<int> p = new ArrayList<int>();
 List<Integer> r = Arrays.asList(a);
 String[] arr = l.toArray();
 m.get("a")++;
 l.size = 3;
 l.foo().bar();
} }
