import org.apache.hadoop.conf.Configuration;

public class ShowSettings {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        for (String name : args) {
            System.out.println(name);
        }
    }
}
