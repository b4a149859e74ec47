/** Prints "module package" for each package that a program on the class path can import. */
public class ExportedPackages {
  public static void main(String[] args) {
    for (Module module : ModuleLayer.boot().modules()) {
      for (String name : module.getPackages()) {
        if (module.isExported(name)) System.out.println(module.getName() + " " + name);
      }
    }
  }
}
