import java.io.BufferedReader;
import java.io.InputStreamReader;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

public class NumberLines {
    public static void main(String[] args) throws Exception {
        FileSystem hdfs = FileSystem.get(new Configuration());
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(hdfs.open(new Path(args[0]))))) {
            int number = 0;
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                System.out.println(number + " " + line);
                number++;
            }
        }
    }
}
