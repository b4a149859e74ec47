import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.*;
import java.util.function.Function;

/**
 * Gives two builds of commons-lang3 the same seeded arguments, and expects the same answers. With `--print` and some of
 * its classes' names it prints the answers of the build on the class path instead, so that two JVMs can be compared.
 */
public class CompareBuilds {
  private static final String[] CLASSES = {
    "ArrayUtils", "BooleanUtils", "CharSequenceUtils", "CharSetUtils", "CharUtils", "ClassUtils", "Conversion",
    "EnumUtils", "LocaleUtils", "ObjectUtils", "Range", "RegExUtils", "StringEscapeUtils", "StringUtils", "Validate",
    "builder.EqualsBuilder", "math.Fraction", "math.IEEE754rUtils", "math.NumberUtils", "reflect.TypeUtils",
    "text.WordUtils", "time.DateUtils", "time.DurationFormatUtils", "tuple.Pair",
  };
  private static final String[] TEXTS = {
    "", " ", "a", "ab", "Hello World", "a,b,,c", "  padded\t", "12", "-0x1F", "3.5e2", "true", "en_GB", "HH:mm:ss",
    "<é & \"ü\">\n", "\uD83D\uDC18 elephant", "java.util.Map$Entry", "[a-c]+", "1 2/3",
  };
  private static final Class<?>[] TYPES = {String.class, int.class, int[][].class, Map.Entry.class, Thread.State.class};
  private static final int ROUNDS = 60;

  public static void main(String[] args) throws Exception {
    if (args[0].equals("--print")) {
      for (String name : List.of(args).subList(1, args.length)) printAnswers(name);
      return;
    }
    ClassLoader ours = loaderOf(args[0]);
    ClassLoader released = loaderOf(args[1]);
    int methods = 0;
    List<String> differences = new ArrayList<>();
    for (String name : CLASSES) {
      Map<String, Method> ourMethods = methodsOf(ours, name, Method::toGenericString);
      Map<String, Method> releasedMethods = methodsOf(released, name, Method::toGenericString);
      if (!ourMethods.keySet().equals(releasedMethods.keySet())) differences.add(name + " has other methods");
      else for (String signature : ourMethods.keySet()) {
        compare(ourMethods.get(signature), releasedMethods.get(signature)).ifPresent(differences::add);
        methods++;
      }
    }
    differences.forEach(System.err::println);
    if (!differences.isEmpty()) System.exit(1);
    System.out.println(methods * ROUNDS + " calls of " + methods + " methods answer as the released jar does");
  }

  private static void printAnswers(String name) throws Exception {
    for (Method method : methodsOf(ClassLoader.getSystemClassLoader(), name, Method::toString).values()) {
      for (int round = 0; round < ROUNDS; round++) {
        System.out.println(method + " " + answerOf(method, seedOf(method, round)).replace("\n", "\\n"));
      }
    }
  }

  private static long seedOf(Method method, int round) {
    return 31L * method.toString().hashCode() + round;
  }

  private static ClassLoader loaderOf(String path) throws Exception {
    return new URLClassLoader(new URL[] {Path.of(path).toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  private static Map<String, Method> methodsOf(ClassLoader loader, String name, Function<Method, String> key) throws Exception {
    Map<String, Method> methods = new TreeMap<>();
    for (Method method : loader.loadClass("org.apache.commons.lang3." + name).getMethods()) {
      boolean isRepeatable = !method.getName().matches("shuffle|.*[iI]dentity.*");
      if (Modifier.isStatic(method.getModifiers()) && isRepeatable) methods.put(key.apply(method), method);
    }
    return methods;
  }

  private static Optional<String> compare(Method ours, Method released) throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      long seed = seedOf(ours, round);
      String actual = answerOf(ours, seed);
      String expected = answerOf(released, seed);
      if (!actual.equals(expected)) return Optional.of(ours + "\n  expected " + expected + "\n  actual   " + actual);
    }
    return Optional.empty();
  }

  /** The result or the exception, and the arguments afterwards. */
  private static String answerOf(Method method, long seed) throws Exception {
    Random random = new Random(seed);
    Object[] args = Arrays.stream(method.getParameterTypes()).map(type -> valueOf(type, random)).toArray();
    Object outcome;
    try {
      outcome = method.invoke(null, args);
    } catch (InvocationTargetException thrown) {
      // The JVM words these itself, and drops the message once the code is hot.
      Throwable cause = thrown.getCause();
      boolean isFromJvm = cause.getClass().getName().matches(".*(NullPointer|ArrayIndex|ClassCast|ArrayStore|Arithmetic).*");
      outcome = isFromJvm ? cause.getClass() : cause;
    }
    return Arrays.deepToString(new Object[] {outcome, args}).replaceAll("(/0x\\p{XDigit}+)?@\\p{XDigit}+|\\$\\$Lambda\\$\\d+", "");
  }

  private static Object valueOf(Class<?> type, Random random) {
    if (!type.isPrimitive() && random.nextInt(12) == 0) return null;
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), random.nextInt(6));
      for (int index = 0; index < Array.getLength(array); index++) Array.set(array, index, valueOf(type.getComponentType(), random));
      return array;
    }
    int small = random.nextInt(12) - 2;
    return switch (type.getSimpleName()) {
      case "boolean", "Boolean" -> random.nextBoolean();
      case "byte", "Byte" -> (byte) (small * 25);
      case "short", "Short" -> (short) (small * 3000);
      case "char", "Character" -> "a,B 7é\n".charAt(random.nextInt(7));
      case "int", "Integer" -> small;
      case "long", "Long" -> small * 987_654_321L;
      case "float", "Float" -> small == 9 ? Float.NaN : small / 4f;
      case "double", "Double" -> small == 9 ? Double.NaN : small / 3d;
      case "String", "CharSequence", "Object", "Comparable" -> TEXTS[random.nextInt(TEXTS.length)];
      case "Class", "Type" -> TYPES[random.nextInt(TYPES.length)];
      case "Date" -> new Date(small * 98_765_432_101L);
      case "Locale" -> Locale.UK;
      case "Iterable", "Collection", "List" -> new ArrayList<>(List.of(TEXTS).subList(0, small + 2));
      default -> null;
    };
  }
}
