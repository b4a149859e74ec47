import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Calendars {
    static void show(String label, Object... values) {
        System.out.println(label + ": " + Arrays.deepToString(values));
    }

    static String attempt(Callable<Object> action) {
        try {
            return String.valueOf(action.call());
        } catch (Exception e) {
            return e.toString();
        }
    }

    public static void main(String[] args) throws ParseException {
        Calendar calendar = new GregorianCalendar(2021, Calendar.JANUARY, 31, 23, 30);
        calendar.set(Calendar.MONTH, Calendar.FEBRUARY);
        show("set overflows", calendar.getTime(), calendar.get(Calendar.WEEK_OF_YEAR), calendar.get(Calendar.DAY_OF_YEAR), calendar.getDisplayName(Calendar.MONTH, Calendar.LONG, Locale.US));
        calendar.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY);
        calendar.roll(Calendar.MONTH, -4);
        show("weekday and roll", calendar.getTime(), String.format("%tF %<tr %<tA %<tj", calendar));
        calendar.setTimeZone(TimeZone.getTimeZone("Asia/Kolkata"));
        show("other zone", calendar.get(Calendar.HOUR_OF_DAY), calendar.getTimeZone().getDisplayName(), TimeZone.getTimeZone("Nowhere").getID());
        Date old = new Date(99, 11, 31);
        show("old methods", old, old.getYear(), old.getDay(), new Date("03/09/2018"), old.toInstant(), new SimpleDateFormat("yyyy-MM-dd").parse("12-01-02"));
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm z");
        format.setTimeZone(TimeZone.getTimeZone("America/New_York"));
        show("summer time", format.format(1615705199000L), format.format(1615705200000L), format.parse("2021-07-01 12:00 PDT").getTime());
        show("adjacent fields", new SimpleDateFormat("yyyyMMddHHmm").parse("201803092330"), attempt(() -> new SimpleDateFormat("yyyy-MM-ddTHH")), attempt(() -> format.format("2018")));
        show("styles", DateFormat.getDateTimeInstance().format(old), DateFormat.getDateInstance(DateFormat.FULL).format(old), MessageFormat.format("{0} in {1,date,yyyy}: it''s {2,number,percent} {3}", 12345, old, 0.5));
        ZonedDateTime night = ZonedDateTime.of(2021, 3, 13, 2, 30, 0, 0, ZoneId.of("America/New_York"));
        show("a skipped hour", night.plusDays(1), night.plusHours(48), night.withZoneSameInstant(ZoneId.of("Europe/Paris")), Duration.between(night, night.plusDays(2)));
        show("parsing", ZonedDateTime.parse("2020-06-01T10:15:30.5+02:00[Europe/Paris]").toInstant(), Instant.parse("2020-06-01T10:15:30Z").toEpochMilli(), OffsetDateTime.parse("10/Oct/2000:13:55:36 -0700", DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z")));
        DateTimeFormatter compact = DateTimeFormatter.ofPattern("yyyyMMdd[ h:mm a]");
        show("smart and optional", LocalDate.parse("20190231", compact), LocalDateTime.parse("20190201 12:05 AM", compact), LocalDate.of(2019, 2, 1).format(compact));
        for (String text : List.of("20191301", "20190201", "20190201 x", "2019")) show("refused", attempt(() -> LocalDateTime.parse(text, compact)));
        show("ignoring case", LocalDate.parse("1-JAN-21", new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern("d-MMM-yy").toFormatter(Locale.US)));
        LocalDate date = LocalDate.of(2021, Month.JANUARY, 3);
        show("weeks", date.get(WeekFields.ISO.weekOfWeekBasedYear()), date.get(WeekFields.of(Locale.getDefault()).weekOfYear()), date.get(IsoFields.QUARTER_OF_YEAR), date.with(DayOfWeek.MONDAY));
        show("adjusters", date.with(TemporalAdjusters.lastDayOfMonth()), date.with(TemporalAdjusters.next(DayOfWeek.SUNDAY)), date.with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY)), date.datesUntil(date.plusWeeks(2), Period.ofDays(6)).toList());
        show("parts", YearMonth.from(date).plusMonths(13).atEndOfMonth(), YearMonth.parse("2020-02").lengthOfMonth(), Year.of(1900).isLeap(), date.getMonth().plus(14).getDisplayName(TextStyle.SHORT, Locale.US), LocalTime.of(23, 50).plusMinutes(20));
        show("amounts", Duration.parse("PT-1.5S"), Duration.ofMinutes(1535).toHoursPart(), Duration.ofMillis(10).dividedBy(3), Period.parse("P1Y14M2W").normalized(), date.until(LocalDate.EPOCH));
        show("unsupported", attempt(() -> Duration.between(date, date)), attempt(() -> DateTimeFormatter.ofPattern("yyyy").format(Instant.EPOCH)), attempt(() -> ZoneId.of("IST")));
        show("as keys", new HashSet<>(date.datesUntil(date.plusDays(20), Period.ofDays(5)).toList()), date.compareTo(LocalDate.of(2018, 5, 5)), LocalDate.MIN, DateTimeFormatter.RFC_1123_DATE_TIME.format(night));
        show("money", NumberFormat.getCurrencyInstance(Locale.US).format(-1234.5), NumberFormat.getPercentInstance().format(0.256), NumberFormat.getInstance(Locale.GERMANY).parse("1.234,5"), Normalizer.normalize("café", Normalizer.Form.NFD).replaceAll("\\p{InCombiningDiacriticalMarks}", ""));
    }
}
