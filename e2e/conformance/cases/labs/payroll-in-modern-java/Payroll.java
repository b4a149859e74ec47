import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;
import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.ChronoUnit;
import java.util.stream.*;

public final class Payroll extends Configured implements Tool {
    enum Department { ENG, OPS }

    record Employee(String name, Department department, LocalDate hired, BigDecimal pay) {
        static Employee parse(String line) {
            var f = Arrays.stream(line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1))
                .map(s -> s.replaceAll("^\"|\"$", "").replace("\"\"", "\"")).toArray(String[]::new);
            return new Employee(f[0], Department.valueOf(f[1]), LocalDate.parse(f[2], DateTimeFormatter.ofPattern("dd-MM-yyyy")), new BigDecimal(f[3].replace(",", "")));
        }
    }

    static class ByDepartment extends Mapper<LongWritable, Text, ByteWritable, Text> {
        @Override protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(new ByteWritable((byte) Employee.parse(line.toString()).department().ordinal()), line);
        }
    }

    static class Report extends Reducer<ByteWritable, Text, String, NullWritable> {
        @Override protected void reduce(ByteWritable key, Iterable<Text> lines, Context context) throws IOException, InterruptedException {
            var staff = StreamSupport.stream(lines.spliterator(), false).map(Text::toString).map(Employee::parse)
                .sorted(Comparator.comparing(Employee::hired).reversed()).toList();
            var total = staff.stream().map(Employee::pay).reduce(BigDecimal.ZERO, BigDecimal::add);
            var title = switch (Department.values()[key.get()]) { case ENG -> "Engineering"; case OPS -> "Operations"; };
            var today = LocalDate.of(2024, Month.FEBRUARY, 28);
            context.write("""
                == %s ==
                total %s, mean %s
                %s
                newest %s
                %s""".formatted(title, NumberFormat.getCurrencyInstance(Locale.US).format(total),
                    total.divide(BigDecimal.valueOf(staff.size()), 2, RoundingMode.HALF_EVEN),
                    staff.stream().mapToLong(e -> ChronoUnit.MONTHS.between(e.hired, today)).summaryStatistics(), staff.get(0),
                    staff.stream().map(e -> MessageFormat.format("{0}: {1,number,#,##0.0} since a {2}, {3}", e.name, e.pay,
                        e.hired.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH), Period.between(e.hired, today))).collect(Collectors.joining("\n"))),
                NullWritable.get());
        }
    }

    @Override public int run(String[] args) throws Exception {
        try (var job = Job.getInstance(getConf())) {
            job.setJarByClass(Payroll.class);
            job.setMapperClass(ByDepartment.class);
            job.setReducerClass(Report.class);
            job.setMapOutputKeyClass(ByteWritable.class);
            job.setMapOutputValueClass(Text.class);
            FileInputFormat.addInputPath(job, new Path(args[0]));
            FileOutputFormat.setOutputPath(job, new Path(args[1]));
            return job.waitForCompletion(false) ? 0 : 1;
        }
    }

    public static void main(String[] args) throws Exception { System.exit(ToolRunner.run(new Payroll(), args)); }
}
