class T extends Nope { void m() { super.m(); 
 int x = super.y; 
 foo(); 
 int z = q; 
 this.bar(); 
 Runnable r = this; 
 String s = this; 
 Object o = (String) this; 
 new T().baz(); 
 new T(1); } 
 T() { super(1, u); } 
 @Override void k() {} 
 Inner i; }
