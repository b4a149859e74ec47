class T { void m() { int[] a = new int[2]{1,2};
 int[] b = new int[];
 int c[5];
 int[5] d;
 Object o = new Object;
 List<String> l = new ArrayList<>[3];
 if (true) int x = 1;
 for (x : a) {}
 for (int i = 0, i < 3, i++) {}
 foo(int x);
 foo(String x);
 foo(a[]);
 do { } until (x);
 case 1: break;
 catch (Exception e) {}
 finally {}
 static int s = 1;
 private int p = 1;
} }
