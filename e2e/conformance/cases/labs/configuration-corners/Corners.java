import java.io.*;
import java.util.*;
import java.util.concurrent.*;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.GenericOptionsParser;
import org.slf4j.LoggerFactory;

public class Corners {
    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    static InputStream xml(String properties) {
        return new ByteArrayInputStream(("<configuration>" + properties + "</configuration>").getBytes());
    }

    public static void main(String[] args) throws Exception {
        show("at first", () -> new Configuration() + " " + new Configuration().get("dfs.replication"));
        Configuration conf = new Configuration(false);
        conf.addResource(xml("<property><name>a</name><value>1</value><final>true</final></property><property name='b' value='2'/>"), "first");
        conf.addResource(xml("<property><name>a</name><value>9</value></property><property><name>b</name><value></value></property>"
                + "<property><name> c </name><value><![CDATA[<x>]]>&amp;</value></property>"), "second");
        show("resources", () -> conf.get("a") + " " + conf.get("b") + " " + conf.get("c") + " " + conf.getFinalParameters() + " " + Arrays.toString(conf.getPropertySources("c")));
        for (String value : new String[] {"${a}${none}${b}", "${k${a}}", "${x}", "${y}", "${env.UNSET_HERE:-none}", "${user.name}", "${ a}$a"}) {
            conf.set("k1", "nested");
            conf.set("y", "${x}");
            conf.set("x", value);
            show(value, () -> conf.get("x").replace(System.getProperty("user.name"), "me"));
        }
        conf.set("size", " 2k ");
        conf.set("wait", "90s");
        conf.set("list", " a, ,b,,\nc,");
        conf.set("empty", "");
        show("typed", () -> conf.getLongBytes("size", 0) + " " + conf.getTimeDuration("wait", 0, TimeUnit.MILLISECONDS) + " " + conf.getEnum("unit", TimeUnit.DAYS));
        show("lists", () -> conf.getStringCollection("list").size() + " " + Arrays.toString(conf.getTrimmedStrings("list")) + conf.getTrimmedStringCollection("list") + conf.getStrings("empty"));
        show("fallback list", () -> conf.getStrings("absent", new String[0]).length + " " + conf.getStrings("absent"));
        show("empty number", () -> conf.getInt("empty", 1));
        show("null value", () -> { conf.set("k", null); return null; });
        show("missing class", () -> conf.getClass("wait", null));
        show("wrong class", () -> { conf.setClass("k", String.class, Writable.class); return null; });
        show("prefix", () -> conf.getPropsWithPrefix("k") + " " + conf.getValByRegex("^[ab]$"));
        List<String> names = new ArrayList<>();
        for (Map.Entry<String, String> entry : conf) names.add(entry.getKey());
        show("order", () -> names);
        show("as a Writable", () -> WritableUtils.clone(conf, conf).get("c"));
        Configuration one = new Configuration(false);
        one.set("k", "<é>");
        one.writeXml(System.out);
        System.out.println();
        one.addResource(new Path("absent.xml"));
        show("missing file", () -> one.get("k"));
        String[][] lines = {{"-Da=b=c", "x", "-Dq=r"}, {"-D", "a=", "-zz", "-Dk=v"}, {"--", "-Da=b"}, {"-fs=file:///", "-jt", "local", "in"}, {"-files", "absent"}, {"-files", "Corners.java#link"}};
        for (String[] line : lines) {
            Configuration parsed = new Configuration(false);
            show(String.join(" ", line), () -> Arrays.toString(new GenericOptionsParser(parsed, line).getRemainingArgs()) + " " + parsed.get("a") + " " + parsed.get("fs.defaultFS") + " " + parsed.get("tmpfiles"));
        }
        LoggerFactory.getLogger(Corners.class).warn("{} of {} in {}", 1, new int[] {2});
    }
}
