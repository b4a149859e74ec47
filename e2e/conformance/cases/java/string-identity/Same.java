import java.util.*;

public class Same {
    static String mode = "fast";

    static void show(String label, Object value) {
        System.out.println(label + ": " + value);
    }

    static boolean isStop(String word) { return word == "the"; }
    static boolean isFast(String setting) { return setting == "fast"; }

    public static void main(String[] args) {
        show("argument", args[0] == "fast");
        show("field that holds the literal", mode == "fast");
        show("literal through a parameter", isFast("fast"));
        String line = "the cat,,the,M";
        int found = 0;
        for (StringTokenizer words = new StringTokenizer(line, " ,"); words.hasMoreTokens(); ) {
            if (isStop(words.nextToken())) found++;
        }
        show("token through a parameter", found);
        String[] fields = line.split(",");
        String sex = fields[3].trim();
        show("trimmed field", (sex == "M") + " " + (sex != "M"));
        show("empty field", fields[1] == "");
        show("one element twice", fields[2] == fields[2]);
        String alias = sex;
        show("alias", alias == sex);
        String previous = null;
        int repeats = 0;
        for (int i = 0; i < 3; i++) {
            String current = new StringBuilder("k").toString();
            if (current == previous) repeats++;
            previous = current;
        }
        show("same as the previous", repeats);
        String made = line.substring(4, 7);
        List<String> kept = new ArrayList<>(List.of(made));
        show("back from a list", kept.get(0) == made);
        show("two substrings", line.substring(0, 3) == line.substring(9, 12));
        show("whole substring", line.substring(0) == line);
        show("chosen", (args.length > 0 ? "yes" : "no") == "yes");
    }
}
