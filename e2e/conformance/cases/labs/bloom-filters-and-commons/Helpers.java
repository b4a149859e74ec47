import java.io.*;
import java.util.*;

import org.apache.commons.cli.*;
import org.apache.commons.cli.Options;
import org.apache.commons.io.*;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.*;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.Hash;

public class Helpers {
    static void bloomFilters() {
        for (int type : new int[] {Hash.JENKINS_HASH, Hash.MURMUR_HASH}) {
            BloomFilter filter = new BloomFilter(61, 3, type);
            for (String word : new String[] {"é", "twelve bytes", "a key of more than twenty-four bytes: ü"}) {
                filter.add(new Key(word.getBytes()));
                System.out.print(Hash.getInstance(type).hash(word.getBytes()) + " ");
            }
            BloomFilter copy = WritableUtils.clone(filter, new org.apache.hadoop.conf.Configuration());
            System.out.println(copy + " " + copy.membershipTest(new Key("é".getBytes())) + " " + copy.membershipTest(new Key("e".getBytes())));
            System.out.println(StringUtils.byteToHexString(WritableUtils.toByteArray(filter), 0, 21));
        }
    }

    static void sorting() {
        List<String> words = Arrays.asList("z the quick brown fox jumps over a lazy dog and then the tired fox naps by it".split(" "));
        new QuickSort().sort(new IndexedSortable() {
            public int compare(int i, int j) {
                return words.get(i).length() - words.get(j).length();
            }

            public void swap(int i, int j) {
                Collections.swap(words, i, j);
            }
        }, 1, words.size());
        PureJavaCrc32 crc = new PureJavaCrc32();
        crc.update(words.toString().getBytes(), 1, 9);
        System.out.println(words + " " + crc.getValue());
    }

    static void files() throws IOException {
        File notes = new File("out/deep/notes.txt");
        FileUtils.writeLines(notes, List.of("one", 2));
        FileUtils.writeStringToFile(notes, "três", "UTF-8", true);
        FileUtils.copyDirectory(new File("out"), new File("copy"));
        System.out.println(FileUtils.readLines(new File("copy/deep/notes.txt"), "UTF-8") + " " + IOUtils.toString(new FileReader(notes)).length());
        System.out.println(IOUtils.copy(new FileInputStream(notes), System.out) + " " + FilenameUtils.getBaseName("a.b/c.tar.gz") + " " + FilenameUtils.getExtension("a.b/c"));
        FileUtils.deleteDirectory(new File("out"));
        System.out.println(notes.exists() + " " + FileUtils.deleteQuietly(new File("copy")) + " " + FileUtils.deleteQuietly(notes));
    }

    static void options() {
        Options options = new Options().addOption("v", false, "say more");
        options.addOption("r", "reducers", true, "how many reducers the job should have, which is also the number of output files");
        options.addOption(Option.builder().longOpt("input").hasArg().argName("path").required().desc("where to read").build());
        for (String line : new String[] {"--input=in -r 2 out -v", "--input in -- -r", "-v", "--input -v", "--input in -x"}) {
            try {
                CommandLine parsed = new DefaultParser().parse(options, line.split(" "));
                System.out.println(parsed.getOptionValue("input") + " " + parsed.getOptionValue("reducers", "1") + " " + parsed.hasOption('v') + " " + parsed.getArgList());
            } catch (ParseException e) {
                System.out.println(e);
            }
        }
        new HelpFormatter().printHelp("count [options] out", options);
        new HelpFormatter().printHelp("count", "Counts words.", options, "That is all.", true);
    }

    public static void main(String[] args) throws Exception {
        bloomFilters();
        sorting();
        files();
        options();
    }
}
