import java.util.*;
class T { void m(List l, Object o, List<String> s, Map m, Class c) throws Exception { List<String> a = l;
 l.add(1);
 a = (List<String>) o;
 Collections.sort(l);
 s.addAll(l);
 s = new ArrayList();
 s = new ArrayList<>(l);
 s = new ArrayList<String>(l);
 new ArrayList(s);
 c.getMethod("a");
 v(s, s);
 new Date(1, 2, 3).getDay();
 Thread.currentThread().stop();
 new Long(1);
 String.format("%s", new String[0]);
 System.out.printf("%s", null);
 for (Object e : m.entrySet()) { Map.Entry<String, String> p = (Map.Entry) e; }
 Comparable k = "a"; k.compareTo(1);
 Observable ob; s.sort(new Comparator() { public int compare(Object x, Object y) { return 0; } });
 }
 <X> void v(X... x) {} <X> X g(Object o) { return (X) o; } <X> X[] h() { return (X[]) new Object[1]; }
 protected void finalize() {}
 static class A<X> { X f; List<X> l() { return null; } } static class B extends A<String> { List l() { A a = this; a.f = 1; return null; } }
 @SuppressWarnings({"unchecked", "deprecation"}) void q(List l) { l.add(new Date().getDay()); }
}

