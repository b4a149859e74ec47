import java.io.*;
import javax.xml.parsers.*;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

public class Pages extends DefaultHandler {
    private final StringBuilder text = new StringBuilder();

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        if (name.equals("stop")) throw new SAXException("stopped early");
        System.out.print("<" + name + "|" + uri + "|" + localName + "|" + attributes.getValue("href"));
        for (int i = 0; i < attributes.getLength(); i++) System.out.print(" " + attributes.getQName(i) + "=" + attributes.getValue(i));
        System.out.println();
    }

    @Override
    public void characters(char[] units, int start, int length) {
        text.append(units, start, length);
    }

    @Override
    public void endDocument() {
        System.out.println("text: " + text);
    }

    public static void main(String[] args) throws Exception {
        SAXParserFactory factory = SAXParserFactory.newInstance();
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        XMLReader reader = factory.newSAXParser().getXMLReader();
        reader.setContentHandler(new Pages());
        reader.parse(new InputSource(new StringReader("<w:page id='7' lang=\"en\">A &amp; <a href='b.html'>B</a><!-- no --><![CDATA[<c>]]></w:page>")));
        factory.newSAXParser().parse(new ByteArrayInputStream("<?xml version='1.0' encoding='ISO-8859-1'?><p>caf\u00e9</p>".getBytes("ISO-8859-1")), new Pages());
        try {
            reader.parse(new InputSource(new StringReader("<stop/>")));
        } catch (SAXException e) {
            System.out.println(e.getMessage());
        }
        try {
            reader.setContentHandler(new DefaultHandler());
            factory.newSAXParser().parse(new InputSource(new StringReader("<a>\n<b></a>")), new DefaultHandler());
        } catch (SAXParseException e) {
            System.out.println("line " + e.getLineNumber());
        }
    }
}
