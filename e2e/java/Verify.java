import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Has the JVM verify every class in a folder, and parse its generic signatures and annotations. */
public class Verify {
  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    List<Path> files = Files.walk(folder).filter(Files::isRegularFile).toList();
    int failures = 0;
    for (Path file : files) {
      String name = folder.relativize(file).toString().replaceAll("\\.class$", "").replace('/', '.');
      try {
        inspect(Class.forName(name, false, loader), loader);
      } catch (LinkageError | RuntimeException failure) {
        System.err.println(name + ": " + failure);
        failures++;
      }
    }
    if (failures > 0 || files.isEmpty()) System.exit(1);
    System.out.println(files.size() + " classes verified");
  }

  private static void inspect(Class<?> type, ClassLoader loader) {
    if (type.getClassLoader() != loader) throw new IllegalStateException("hidden by a class on the class path");
    // Asking for the members links the class, and linking verifies it.
    for (var method : type.getDeclaredMethods()) method.toGenericString();
    for (var field : type.getDeclaredFields()) field.toGenericString();
    type.getGenericInterfaces();
    type.getAnnotations();
    type.getEnclosingMethod();
    type.getDeclaringClass();
  }
}
