import static java.nio.charset.StandardCharsets.*;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.zip.*;

public class Streams {
    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    static class Counting extends InputStream {
        int next;

        public int read() {
            return next < 5 ? 'a' + next++ : -1;
        }
    }

    static class Shouting extends FilterOutputStream {
        Shouting(OutputStream out) {
            super(out);
        }

        public void write(int b) throws IOException {
            out.write(Character.toUpperCase(b));
        }
    }

    static class Bracketing extends Writer {
        public void write(char[] text, int start, int length) {
            System.out.print("[" + new String(text, start, length) + "]");
        }

        public void flush() {}

        public void close() {}
    }

    public static void main(String[] args) throws Exception {
        show("own input", () -> new BufferedReader(new InputStreamReader(new Counting())).readLine());
        PrintStream loud = new PrintStream(new Shouting(System.out), true);
        loud.printf("own output %s%n", 1.5f);
        loud.append('a').append("bcd", 1, 2).println(new char[] {'e'});
        new PrintWriter(new Bracketing()).append("own").append("writer").print('c');
        System.out.println();
        show("line endings", () -> new BufferedReader(new StringReader("a\r\nb\rc\n\nd")).lines().collect(Collectors.toList()));
        String wide = "é€🐘\r\n".repeat(3000);
        for (String charset : new String[] {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"}) {
            try (Writer out = new OutputStreamWriter(new FileOutputStream("wide.txt"), charset)) {
                for (char c : wide.toCharArray()) out.write(c);
            }
            BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream("wide.txt"), charset));
            show(charset, () -> new File("wide.txt").length() + " " + in.lines().collect(Collectors.groupingBy(line -> line, Collectors.counting())));
        }
        show("nio is strict", () -> Files.readAllLines(Path.of("wide.txt")));
        PrintWriter forgotten = new PrintWriter("forgotten.txt");
        for (int i = 0; i < 9000; i++) forgotten.println(i);
        show("never closed", () -> new File("forgotten.txt").length());
        new FileOutputStream("direct.txt").write("unbuffered".getBytes());
        show("bytes go straight through", () -> Files.readString(Path.of("direct.txt")));
        Files.writeString(Path.of("direct.txt"), "UN", StandardOpenOption.CREATE);
        show("no truncation", () -> Files.readString(Path.of("direct.txt")));
        BufferedReader marked = new BufferedReader(new StringReader("head\nbody"));
        marked.mark(10);
        marked.readLine();
        marked.reset();
        show("mark", () -> (char) marked.read() + " " + marked.skip(4) + " " + marked.ready() + " " + marked.readLine());
        PushbackReader again = new PushbackReader(new StringReader("ab"));
        again.unread(again.read() + 2);
        show("pushed back", () -> new BufferedReader(again).readLine());
        PushbackInputStream joined = new PushbackInputStream(new SequenceInputStream(new Counting(), new Counting()), 2);
        joined.unread(joined.readNBytes(2), 1, 1);
        show("joined", () -> UTF_8.decode(java.nio.ByteBuffer.wrap(joined.readAllBytes())) + " " + UTF_8.encode("é").remaining());
        show("no room", () -> { joined.unread(new byte[3]); return null; });
        StringWriter trace = new StringWriter();
        new IOException("boom").printStackTrace(new PrintWriter(trace, true));
        show("trace", () -> trace.toString().lines().findFirst().get());

        try (RandomAccessFile file = new RandomAccessFile("random.bin", "rw")) {
            file.writeBytes("one\r\ntwo\n");
            file.writeInt(7);
            file.seek(0);
            show("random access", () -> file.readLine() + " " + file.getFilePointer() + " " + file.readLine() + " " + file.readInt() + " " + file.read());
            file.setLength(3);
        }
        show("shortened", () -> Files.readString(Path.of("random.bin")));
        show("read only", () -> new RandomAccessFile("absent.bin", "r"));

        Files.createDirectories(Path.of("tree/a/b"));
        Files.write(Path.of("tree/a/x.csv"), List.of("1"));
        show("walk", () -> Files.walk(Path.of("tree")).map(Path::toString).sorted().collect(Collectors.toList()));
        show("glob", () -> Files.newDirectoryStream(Path.of("tree/a"), "*.{csv,tsv}").iterator().next());
        show("not empty", () -> Files.deleteIfExists(Path.of("tree/a")));
        show("not a folder", () -> Files.list(Path.of("direct.txt")));
        show("no parent", () -> Files.createFile(Path.of("absent/x")));
        show("move", () -> Files.move(Path.of("direct.txt"), Path.of("tree/moved.txt")));
        show("relativize", () -> Path.of("/a/b").relativize(Path.of("/a/c/d")) + " " + Path.of("a/b").startsWith("a") + " " + Path.of("a").getParent());

        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int member = 0; member < 2; member++) {
            try (Writer out = new OutputStreamWriter(new GZIPOutputStream(packed), UTF_8)) {
                for (int i = 0; i < 20000; i++) out.write("line " + i * i % 977 + "\n");
            }
        }
        byte[] gzip = packed.toByteArray();
        show("gzip", () -> gzip.length + " " + Arrays.hashCode(gzip) + " " + new GZIPInputStream(new ByteArrayInputStream(gzip)).readAllBytes().length);
        show("cut short", () -> new GZIPInputStream(new ByteArrayInputStream(gzip, 0, 99)).readAllBytes());
        show("not gzip", () -> new GZIPInputStream(new Counting()));
        try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream("two.zip"))) {
            for (String name : List.of("b.txt", "dir/", "dir/a.txt")) {
                zip.putNextEntry(new ZipEntry(name));
                if (!name.endsWith("/")) zip.write(name.getBytes());
            }
        }
        ZipInputStream zip = new ZipInputStream(new FileInputStream("two.zip"));
        for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) System.out.println(entry + " " + entry.isDirectory() + " " + new String(zip.readAllBytes()));

        Properties settings = new Properties();
        settings.load(new ByteArrayInputStream("! note\nb\\ c = x\\ty \nurl:http://h:1\nname caf\\u00e9\nempty\nzone=é".getBytes(UTF_8)));
        show("properties", () -> settings + " " + settings.stringPropertyNames());
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        settings.store(stored, "saved");
        show("stored", () -> stored.toString().replaceFirst("\n#.*", ""));

        show("grouping", () -> new Scanner("1,234 -0x").nextInt());
        show("too large", () -> new Scanner("99999999999").nextInt());
        show("big", () -> new Scanner("99999999999999999999").nextBigInteger() + " " + new Scanner("1,234.50").nextBigDecimal());
        show("radix", () -> new Scanner("ff").nextInt(16) + " " + new Scanner("1e3").nextDouble() + " " + new Scanner("1f").hasNextDouble());
        for (String delimiter : new String[] {",", "", "\\A", "\\Z", "\n", ",+"}) {
            show("delimiter " + delimiter.trim(), () -> new Scanner(",a,,b\n").useDelimiter(delimiter).tokens().map(t -> "<" + t.replace("\n", "N") + ">").collect(Collectors.joining()));
        }
        Scanner line = new Scanner("id=42 rest\nnext");
        show("find", () -> line.findInLine("\\d+") + " " + line.hasNext("r.*") + line.nextLine());
        line.close();
        show("closed", line::next);
    }
}
