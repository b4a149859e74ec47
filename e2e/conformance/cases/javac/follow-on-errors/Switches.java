class T { enum E { A, B } void m(long l, String s, E e, int i, Object o, char c, Integer w, boolean b, double d) {
 switch (l) { case 1: }
 switch (b) { case true: }
 switch (d) { case 1: }
 switch (s) { case 1: case "a": case "a": case s: case 'c': }
 switch (e) { case E.A: case C: case A: case A: case 1: }
 switch (i) { case "a": case i: case 1L: case 1.0: default: default: }
 switch (c) { case "a": case 70000: case 'a': case 97: }
 switch (w) { case 'a': case 1: }
 switch (i) { case 1 -> {} case 2: }
 int x = switch (i) { case 1 -> "a"; default -> 1; };
 int y = switch (i) { };
 int z = switch (i) { default -> throw new Error(); };
 int q = switch (i) { default: return; case 1: break; case 2: continue; case 3: yield 1; };
 yield 1;
 a: a: for (;;) { break b; }
 c: { continue c; }
} }
