import java.util.*; import java.util.function.*; import java.util.stream.*;
class T { static void s(String a) {} void i() {} static int th(String s) throws Exception { return 1; } private T(int x) {} static void m(List<String> l) {
 l.forEach(T::nope);
 l.forEach(T::i);
 Runnable r = T::i;
 Runnable r2 = T::s;
 Consumer<Integer> c = T::s;
 Function<String,String> f = String::length;
 Function<Integer,String> g = Integer::toString;
 l.stream().map(String::lenght);
 l.stream().map(T::th);
 Supplier<T> t = T::new;
 Supplier<List<String>> u = List::new;
 Consumer<String> k = new T(1)::s;
 Object o = T::s;
 Supplier<String> q = String::nope;
 l.sort(Comparator.comparing(x -> x.length()).reversed());
} }
