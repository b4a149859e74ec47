class T { char a = '';
 char b = 'ab';
 char c = '\';
 int d = 09;
 int e = 0x;
 int f = 1_;
 double g = 1e;
 float h = 1e50f;
 int i = 0b12;
 String s = """abc""";
 int j = 1..2;
 int k = 2147483648;
 int l = -2147483649;
 int # = 1;
 char m = 'hello';
}
