import java.util.logging.*;

public class Logs {
    public static void main(String[] args) throws Exception {
        System.setProperty("java.util.logging.SimpleFormatter.format", "%2$s [%3$s] %4$s: %5$s%6$s%n");
        Logger log = Logger.getLogger("lab.Logs");
        log.info("shown");
        log.fine("hidden");
        log.log(Level.WARNING, "{0} of {1}", new Object[] {1200, "rows"});
        log.log(Level.SEVERE, null, new IllegalStateException("nothing is wrong"));
        FileHandler file = new FileHandler("run.log");
        file.setFormatter(new Formatter() {
            public String format(LogRecord record) {
                return record.getLevel() + " " + record.getMessage() + "\n";
            }
        });
        log.addHandler(file);
        log.setLevel(Level.ALL);
        log.finest(() -> "only in the file");
        file.close();
    }
}
