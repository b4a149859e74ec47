import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.lang.reflect.Field;
import java.util.*;
import java.util.concurrent.atomic.AtomicReference;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.hadoop.conf.Configuration;
import org.w3c.dom.*;

/**
 * Writes Hadoop's default settings and renamed keys as JSON. With the reference Hadoop on PATH:
 *
 * <pre>java -cp $(hadoop classpath) tools/settings/ListDefaults.java src/hadoop/conf/defaults.generated.json</pre>
 */
public class ListDefaults {
  /** Each subsystem, and the class that registers its renamed keys when it loads. */
  private static final String[][] SUBSYSTEMS = {
    {"core", "org.apache.hadoop.conf.Configuration"},
    {"hdfs", "org.apache.hadoop.hdfs.HdfsConfiguration"},
    {"yarn", "org.apache.hadoop.yarn.conf.YarnConfiguration"},
    {"mapred", "org.apache.hadoop.mapred.JobConf"},
  };

  public static void main(String[] args) throws Exception {
    Map<String, Object> subsystems = new LinkedHashMap<>();
    Set<String> earlier = new HashSet<>();
    for (String[] subsystem : SUBSYSTEMS) {
      Class.forName(subsystem[1]);
      Map<String, Object> renamed = renamedKeys();
      renamed.keySet().removeIf(key -> !earlier.add(key));
      subsystems.put(subsystem[0], new TreeMap<>(Map.of("values", values(subsystem[0]), "renamed", renamed)));
    }
    new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(new File(args[0]), subsystems);
  }

  private static Map<String, String> values(String subsystem) throws Exception {
    NodeList properties = DocumentBuilderFactory.newInstance().newDocumentBuilder()
        .parse(ClassLoader.getSystemResourceAsStream(subsystem + "-default.xml"))
        .getElementsByTagName("property");
    Map<String, String> values = new TreeMap<>();
    for (int index = 0; index < properties.getLength(); index++) {
      Element property = (Element) properties.item(index);
      if (!text(property, "value").isEmpty()) values.put(text(property, "name").trim(), text(property, "value"));
    }
    return values;
  }

  private static String text(Element parent, String tag) {
    Node child = parent.getElementsByTagName(tag).item(0);
    return child == null ? "" : child.getTextContent();
  }

  private static Map<String, Object> renamedKeys() throws Exception {
    Object context = ((AtomicReference<?>) field(Configuration.class, null, "deprecationContext")).get();
    Map<String, Object> renamed = new TreeMap<>();
    for (Map.Entry<?, ?> key : ((Map<?, ?>) field(context.getClass(), context, "deprecatedKeyMap")).entrySet()) {
      renamed.put((String) key.getKey(), field(key.getValue().getClass(), key.getValue(), "newKeys"));
    }
    return renamed;
  }

  private static Object field(Class<?> type, Object owner, String name) throws Exception {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
