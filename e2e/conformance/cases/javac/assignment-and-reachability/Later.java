class Good { }

class Later { int size() { } }

class Skipped { int size() { } }

class Mistyped { int size = ""; }
