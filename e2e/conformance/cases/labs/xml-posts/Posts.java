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
import javax.xml.parsers.*;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

public class Posts {
    public static class Books extends Mapper<LongWritable, Text, Text, Text> {
        public void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
            int start = value.toString().indexOf("<book ");
            if (start < 0) return;
            try {
                InputStream xml = new ByteArrayInputStream((value.toString().substring(start) + "</book>").getBytes());
                Document doc = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml);
                doc.getDocumentElement().normalize();
                Element book = (Element) doc.getElementsByTagName("book").item(0);
                String about = book.getAttribute("id") + "/" + book.getAttribute("lang");
                for (Node n = book.getFirstChild(); n != null; n = n.getNextSibling())
                    if (n.getNodeType() == Node.ELEMENT_NODE && !n.getNodeName().equals("author")) about += "/" + n.getTextContent();
                NodeList authors = book.getElementsByTagName("author");
                for (int i = 0; i < authors.getLength(); i++)
                    context.write(new Text(authors.item(i).getFirstChild().getNodeValue()), new Text(about + "/" + book.getChildNodes().getLength()));
            } catch (SAXException | ParserConfigurationException e) {
                throw new IOException(e);
            }
        }
    }

    public static class Rows extends Mapper<LongWritable, Text, Text, Text> {
        public void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
            final List<String[]> rows = new ArrayList<String[]>();
            try {
                SAXParserFactory.newInstance().newSAXParser().parse(new InputSource(new StringReader(value.toString())), new DefaultHandler() {
                    StringBuilder text = new StringBuilder();
                    public void startElement(String uri, String local, String name, Attributes a) {
                        if (name.equalsIgnoreCase("ROW")) { rows.add(new String[] {a.getValue("User"), a.getQName(1) + a.getValue(1)}); text.setLength(0); }
                    }
                    public void characters(char[] ch, int start, int length) { text.append(ch, start, length); }
                    public void endElement(String uri, String local, String name) { if (name.equals("row")) rows.get(rows.size() - 1)[1] += " " + text; }
                });
            } catch (Exception e) {
                throw new IOException(e);
            }
            for (String[] row : rows) context.write(new Text(row[0]), new Text(row[1]));
        }
    }

    public static class Join extends Reducer<Text, Text, Text, Object> {
        public void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            TreeSet<String> all = new TreeSet<>();
            for (Text value : values) all.add(value.toString());
            context.write(key, all);
        }
    }

    public static void main(String[] args) throws Exception {
        GenericOptionsParser options = new GenericOptionsParser(args);
        args = options.getRemainingArgs();
        options.getConfiguration().set("textinputformat.record.delimiter", "</book>");
        Job job = Job.getInstance(options.getConfiguration());
        job.setJarByClass(Posts.class);
        MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, Books.class);
        MultipleInputs.addInputPath(job, new Path(args[1]), TextInputFormat.class, Rows.class);
        job.setReducerClass(Join.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileOutputFormat.setOutputPath(job, new Path(args[2]));
        System.exit(job.waitForCompletion(false) ? 0 : 1);
    }
}
