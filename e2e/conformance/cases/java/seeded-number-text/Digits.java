import java.math.*;
import java.text.DecimalFormat;
import java.util.*;
import java.util.function.Supplier;

public class Digits {
    static final Random random = new Random(1);

    static void sample(String label, Supplier<Object> values) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < 2000; i++) texts.add(String.valueOf(values.get()));
        System.out.println(label + ": " + texts.subList(0, 2) + " " + texts.hashCode());
    }

    static double ratio() {
        return (1.0 + random.nextInt(100000)) / (1 + random.nextInt(1000));
    }

    static BigDecimal decimal() {
        return BigDecimal.valueOf(1 + random.nextInt(20000), random.nextInt(12) - 3);
    }

    public static void main(String[] args) {
        sample("any double", () -> Double.longBitsToDouble(random.nextLong()));
        sample("any float", () -> Float.intBitsToFloat(random.nextInt()));
        sample("double ratios", Digits::ratio);
        sample("float ratios", () -> (float) ratio());
        sample("powers of two", () -> Math.scalb(1.0, random.nextInt(2098) - 1074));
        sample("round numbers", () -> Double.parseDouble(random.nextInt(1000) + "e" + (random.nextInt(70) - 35)));
        sample("printf", () -> String.format("%.2f %,.0f %10.3e %g", ratio(), 1000 * ratio(), ratio(), -ratio()));
        for (String pattern : List.of("#.##", "0.000", "#,##0.0;(#)", "0.0%", "##0.##E0")) {
            sample(pattern, () -> new DecimalFormat(pattern).format((random.nextInt(400000) - 9999) / 2000.0));
        }
        sample("division", () -> decimal().divide(decimal(), new MathContext(1 + random.nextInt(6), RoundingMode.values()[random.nextInt(7)])));
        sample("remainder", () -> Arrays.toString(decimal().divideAndRemainder(decimal())));
        sample("square root", () -> decimal().sqrt(MathContext.DECIMAL32));
        sample("log", () -> Math.log(ratio()));
        sample("log10", () -> Math.log10(ratio()));
        sample("powers of ten", () -> Math.pow(10, random.nextInt(40) - 20));
        sample("stream sum", () -> random.doubles(20).map(x -> 1000 * x * x).sum());
        System.out.println(Math.exp(1) + " " + Math.pow(0.85, 7) + " " + Math.sin(1) + " " + Math.cos(2) + " " + Math.hypot(0.1, 0.7));
        System.out.println(Double.toHexString(0.1) + " " + Float.toHexString(3f) + " " + Double.parseDouble("0x1.8p1") + " " + Math.ulp(1f) + " " + Math.nextUp(1.0));
    }
}
