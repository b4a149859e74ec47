import java.util.*;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

public class Helpers {
    static final String[] TEXTS = {null, "", " ", "42", ",a,,B c,", " to::be:::or:: ", "élan\r\n"};

    static void each(String label, Function<String, Object> method) {
        Object[] results = Arrays.stream(TEXTS).map(method).toArray();
        System.out.println(label + ": " + Arrays.deepToString(results).replace("\r", "\\r").replace("\n", "\\n"));
    }

    public static void main(String[] args) {
        each("isBlank", StringUtils::isBlank);
        each("isNumeric", StringUtils::isNumeric);
        each("isNumeric in version 2", org.apache.commons.lang.StringUtils::isNumeric);
        each("split", StringUtils::split);
        each("split at a char", text -> org.apache.commons.lang.StringUtils.split(text, ','));
        each("split at most twice", text -> StringUtils.split(text, ",:", 2));
        each("all tokens", text -> StringUtils.splitPreserveAllTokens(text, ','));
        each("three tokens", text -> StringUtils.splitPreserveAllTokens(text, ",", 3));
        each("whole separator", text -> StringUtils.splitByWholeSeparator(StringUtils.trim(text), "::"));
        each("whole separator, all tokens", text -> StringUtils.splitByWholeSeparatorPreserveAllTokens(text, "::"));
        each("join", text -> StringUtils.join(new Object[] {text, 1.0}, '|') + org.apache.commons.lang.StringUtils.join(Arrays.asList(text, "x"), "-"));
        each("join others", text -> StringUtils.join(text, "b") + StringUtils.join(new int[] {1, 2}, ';') + StringUtils.join(List.of(3, 4).iterator(), text));
        each("strip", text -> StringUtils.strip(text, ", ") + "/" + StringUtils.trimToNull(text) + "/" + StringUtils.chomp(text));
        each("around", text -> StringUtils.substringBefore(text, ",") + "/" + StringUtils.substringAfterLast(text, "::") + "/" + StringUtils.substringBetween(text, ","));
        each("parts", text -> StringUtils.substring(text, -3, -1) + "/" + StringUtils.right(text, 2) + "/" + StringUtils.mid(text, 1, 2));
        each("search", text -> StringUtils.countMatches(text, "::") + "/" + StringUtils.ordinalIndexOf(text, ",", 3) + "/" + StringUtils.containsIgnoreCase(text, "b"));
        each("replace", text -> StringUtils.replace(text, "::", "$", 2) + "/" + StringUtils.replaceChars(text, ",:", "_") + "/" + StringUtils.remove(text, ' '));
        each("pad", text -> StringUtils.leftPad(text, 4, '0') + "/" + StringUtils.center(text, 5, "*") + "/" + StringUtils.abbreviate(text, 6));
        each("case and space", text -> StringUtils.capitalize(text) + "/" + StringUtils.normalizeSpace(text) + "/" + StringUtils.stripAccents(text));
        each("defaults", text -> StringUtils.defaultIfBlank(text, "none") + "/" + StringUtils.repeat(text, "-", 2) + "/" + StringUtils.equalsIgnoreCase(text, null));
    }
}
