import com.google.common.base.*;
import com.google.common.collect.*;
import com.google.gson.*;
import java.io.*;
import java.nio.charset.Charset;
import java.sql.Timestamp;
import java.util.*;
import java.util.concurrent.Callable;
import javax.xml.parsers.*;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.tuple.*;
import org.w3c.dom.*;
import org.xml.sax.InputSource;

public class Records {
  static void show(Callable<?>... questions) {
    for (Callable<?> question : questions) {
      try {
        System.out.println(question.call());
      } catch (Exception e) {
        System.out.println(e);
      }
    }
  }

  static void walk(Node node, String indent) {
    System.out.println(indent + node.getNodeType() + " " + node + " " + node.getTextContent() + " " + node.getPreviousSibling() + " " + node.getOwnerDocument());
    for (int i = 0; node.hasAttributes() && i < node.getAttributes().getLength(); i++) System.out.println(indent + "@" + node.getAttributes().item(i));
    for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) walk(child, indent + "  ");
  }

  public static void main(String[] args) throws Exception {
    JsonObject json = JsonParser.parseString("{\"b\": [1, 2.50, 1e2, true, null], \"2\": \"7\", \"1\": {\"q\": \"a\\n\\\"<\"}, \"n\": null}").getAsJsonObject();
    JsonArray array = json.getAsJsonArray("b");
    show(() -> json, json::keySet, json::entrySet, () -> json.get("2").getAsInt(), () -> array.get(1).getAsInt(), () -> array.get(2).getAsLong(),
        () -> array.get(1).getAsString(), () -> array.get(3).getAsBoolean(), () -> json.get("n").getAsString(), () -> json.get("absent"),
        () -> json.get("1").getAsDouble(), () -> json.getAsJsonObject("b"), array::getAsJsonObject, array::getAsString, () -> JsonParser.parseString(" "),
        () -> json.getAsJsonObject("1").get("q").getAsInt(), () -> Iterables.size(array));
    array.add('c');
    array.add(0.1f);
    json.addProperty("n", 5L);
    json.remove("1");
    for (JsonElement element : array) System.out.print(element.isJsonPrimitive() && element.getAsJsonPrimitive().isNumber() ? "#" : "-");
    show(() -> json);

    show(() -> Splitter.on('|').splitToList("|a|| b |"), () -> Splitter.on(",").omitEmptyStrings().trimResults().limit(2).split(",a, ,, b ,c "),
        () -> Splitter.onPattern("\\s+").split("a  b "), () -> Splitter.on(',').splitToList("").size(),
        () -> Joiner.on(',').skipNulls().join("a", null, 1), () -> Joiner.on("").useForNull("?").join(new Object[] {null, 2.0}),
        () -> Joiner.on('-').join(Lists.newArrayList("x", "y").iterator()), () -> Lists.newArrayList(Splitter.on(' ').split("p q")),
        () -> Strings.padStart("7", 3, '0') + Strings.repeat("ab", 2) + Strings.emptyToNull(""), () -> Maps.newHashMap());

    MutablePair<String, Integer> pair = MutablePair.of("a", 1);
    pair.right++;
    show(() -> pair, () -> pair.equals(Pair.of("a", 2)), pair::hashCode, () -> pair.toString("%2$s<%1$s"), () -> Pair.of(1, 2).setValue(3),
        () -> new TreeSet<>(Arrays.asList(pair, Pair.of("a", (Integer) null), new ImmutablePair<>("B", 9))));

    char[] letters = "abcd".toCharArray();
    ArrayUtils.reverse(letters);
    show(() -> new String(letters), () -> ArrayUtils.indexOf(new byte[] {1, -2}, (byte) -2), () -> ArrayUtils.contains(new long[] {4}, 4),
        () -> ArrayUtils.isEmpty((int[]) null), () -> ArrayUtils.indexOf(new String[] {"a", null, "a"}, "a", 1),
        () -> Arrays.toString(org.apache.commons.lang.ArrayUtils.toPrimitive(new Double[] {1.5, 2.0})));

    show(() -> new Timestamp(1500), () -> new Timestamp(-1), () -> Timestamp.valueOf("2020-2-29 7:05:00.25").getTime(), () -> Timestamp.valueOf("2020-02-29"));

    String xml = "<?xml version='1.0'?><!--top--><r z='1' a='&lt;'>t&amp;<e><e/>in</e><![CDATA[<c>]]><?pi data?></r>";
    Document document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(xml)));
    walk(document, "");
    show(() -> document.getElementsByTagName("*").getLength(), () -> document.getDocumentElement().getElementsByTagName("e").item(2));

    for (String name : new String[] {"gbk", "GB2312", "Big5", "EUC-KR"}) {
      byte[] bytes = "a中文".getBytes(name);
      String line = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), name)).readLine();
      System.out.println(Charset.forName(name) + " " + Arrays.toString(bytes) + " " + Arrays.toString(line.chars().toArray()));
    }
  }
}
