import java.util.*;
class T { void i(int a) {} void m(String s, List<String> l) { undefinedM(s.concat(y));
 int x = s.concat(y);
 i(s.concat(y));
 undefinedM(new String(y));
 undefinedM(new StringBuffer("a" + y));
 i(new Scanner(y));
 undefinedM((y));
 undefinedM(Arrays.asList(y));
 i(s.foo(), z);
 s.bar(s.foo(), z);
 q.bar(s.foo(), z);
 String t = Math.max(y, 1);
 int u = "a" + y;
 int v = y == 1;
 String w = y.length > 0 ? 1 : 2;
 int k = new String(y);
 int j = new Scanner(1, 2, 3);
 int h = i(1, 2);
 int g = (String) y;
 int f = new String[y];
 i(true ? y : "a");
 if (s.length) {}
 for (String e : y) { int d = e; }
 String c = l.get("a");
 int b = l.get("a");
 int a = String.valueOf(y);
} }

