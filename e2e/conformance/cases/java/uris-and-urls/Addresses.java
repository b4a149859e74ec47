import java.io.File;
import java.net.*;
import java.util.concurrent.Callable;

public class Addresses {
    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    static String parts(URI uri) {
        return String.join("|", uri.toString(), uri.getScheme(), uri.getSchemeSpecificPart(), uri.getAuthority(), uri.getUserInfo(),
                uri.getHost(), "" + uri.getPort(), uri.getPath(), uri.getQuery(), uri.getFragment(), uri.normalize().toString(), "" + uri.hashCode());
    }

    public static void main(String[] args) throws Exception {
        String[] texts = {"hdfs://localhost:9000/user/me/stop.txt#stop", "stop.txt", "", "file:///tmp/a", "file:/tmp/../a/./b/", "hdfs:///a//b",
            "hdfs://name_node:9000/a", "http://me@1.2.3.4/a%20b?x=%C3%A9#top", "mailto:a@b", "localhost:9000/in", "../a/..", "//host", "hdfs://host:port/a",
            "my file.txt", "C:\\data\\in.txt", "hdfs://a b/c", "hdfs://", "hdfs:", ":a", "1a:b", "100%", "a#b#c", "a?{x}", "/é", "/a[1]", "http://[::1]:80/", "a/b:c"};
        for (String text : texts) show(text, () -> parts(new URI(text)));
        show("create", () -> URI.create("a b"));
        show("five parts", () -> parts(new URI("hdfs", "h:1", "/a b%20*[x]", "q r", "f g")));
        show("four parts", () -> parts(new URI("hdfs", "h", "/a", null)));
        show("seven parts", () -> parts(new URI("hdfs", "me", "h", 8020, "/a", null, null)));
        show("three parts", () -> parts(new URI("a", "b c", "d")));
        show("relative", () -> new URI("hdfs", "h", "a", null, null));
        URI base = new URI("hdfs://h/a/b?q");
        for (String text : new String[] {"c", "../../c", "/c/../d", "//g/c", "#f", "", "file:/x", "."}) show("resolve " + text, () -> base.resolve(text));
        show("relativize", () -> new URI("file:/a/").relativize(new URI("file:/a/b/c")) + " " + base.relativize(new URI("hdfs://h/a/bc")));
        show("equals", () -> new URI("HDFS://H/a").equals(new URI("hdfs://h/a")) + " " + new URI("file:/a").equals(new URI("file:///a")));
        show("ASCII", () -> new URI("/é").toASCIIString());
        show("file", () -> new File("/tmp/a b").toURI() + " " + new File(new URI("file:/tmp/a%20b")));
        show("not a file", () -> new File(new URI("hdfs://h/a")));
        show("no scheme", () -> new File(new URI("/a")));
        URL url = new URL("http://example.org:81/a b?q=1#r");
        show("URL", () -> url.getProtocol() + " " + url.getHost() + " " + url.getPort() + " " + url.getPath() + " " + url.getFile() + " " + url.getRef());
        show("unknown protocol", () -> new URL("hdfs://localhost/a"));
        show("no protocol", () -> new URL("/index.html"));
        show("toURL", () -> new String(new File("Addresses.java").toURI().toURL().openStream().readNBytes(6)));
        show("encode", () -> URLEncoder.encode("a b&é~*", "UTF-8") + " " + URLEncoder.encode("é", "ISO-8859-1"));
        show("decode", () -> URLDecoder.decode("a+b%2B%C3%A9%ff", "UTF-8"));
        show("cut escape", () -> URLDecoder.decode("100%", "UTF-8"));
        show("wrong escape", () -> URLDecoder.decode("%zz", "UTF-8"));
        show("socket address", () -> new InetSocketAddress("localhost", 9000));
    }
}
