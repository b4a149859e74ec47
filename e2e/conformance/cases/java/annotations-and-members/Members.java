import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Members {
    enum Kind { TEXT, NUMBER }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Column {
        String value();
        Kind kind() default Kind.TEXT;
        int[] widths() default {8, 4};
        boolean required() default false;
    }

    @interface Unseen { }

    @Column("rows") @Unseen
    static class Row {
        static final long VERSION = 3;
        @Column(value = "year", kind = Kind.NUMBER, required = true) private int year = 1950;
        @Column("station") protected String station = "pune";
        public double[] readings = {1.5};

        private String label(char open, long count) throws java.io.IOException { return open + station + count; }
    }

    record Pair(String word, int count) { }

    static void show(String label, Object value) {
        System.out.println(label + ": " + value);
    }

    public static void main(String[] args) throws Exception {
        Row row = new Row();
        show("on the class", Row.class.getAnnotation(Column.class).value() + " " + Row.class.isAnnotationPresent(Unseen.class));
        for (Field field : Row.class.getDeclaredFields()) {
            field.setAccessible(true);
            Column column = field.getAnnotation(Column.class);
            show(field.toString(), column == null ? "plain" : column.value() + " " + column.kind() + " " + Arrays.toString(column.widths()) + " " + column.required() + " " + field.get(row));
        }
        Method label = Row.class.getDeclaredMethod("label", char.class, long.class);
        label.setAccessible(true);
        show(label.toString(), label.invoke(row, '#', 7));
        for (Object[] wrong : new Object[][] {{'#'}, {"#", 7}}) {
            try {
                label.invoke(row, wrong);
            } catch (IllegalArgumentException e) {
                show("wrong arguments", e.getMessage());
            }
        }
        try {
            Row.class.getDeclaredField("year").set(row, "text");
        } catch (IllegalArgumentException e) {
            show("wrong value", e.getMessage());
        }
        try {
            Row.class.getMethod("absent", String.class, int[].class);
        } catch (NoSuchMethodException e) {
            show("no method", e.getMessage());
        }
        show("library method", String.class.getMethod("substring", int.class).invoke("hadoop", 2));
        show("library constructor", StringBuilder.class.getConstructor(String.class).newInstance("made"));
        show("library field", Integer.class.getField("MAX_VALUE").get(null));
        Object bytes = Array.newInstance(byte.class, 2);
        Array.set(bytes, 1, (byte) -3);
        show("array", Array.get(bytes, 1) + " " + Array.getLength(bytes) + " " + bytes.getClass().getTypeName());
        Runnable anonymous = new Runnable() { public void run() { } };
        show("anonymous", anonymous.getClass().getName() + " [" + anonymous.getClass().getSimpleName() + "] " + anonymous.getClass().getCanonicalName() + " " + anonymous.getClass().getEnclosingClass());
        show("kinds", Kind.class.isEnum() + " " + Pair.class.isRecord() + " " + Pair.class.getSuperclass() + " " + Column.class.isAnnotation() + " " + Arrays.toString(Kind.class.getEnumConstants()));
        show("library hierarchy", ArrayList.class.getSuperclass() + " " + Arrays.toString(ArrayList.class.getInterfaces()));
        show("resource", new String(Members.class.getResourceAsStream("/stop-words.txt").readAllBytes()).trim() + " " + Members.class.getClassLoader().getResourceAsStream("absent.txt"));
        show("resource address", Members.class.getResource("stop-words.txt").getPath().endsWith("/stop-words.txt"));
        System.getProperties().setProperty("lab.group", "B2");
        show("properties", System.getProperty("lab.group") + " " + System.getProperties().getProperty("line.separator").length());
    }
}
