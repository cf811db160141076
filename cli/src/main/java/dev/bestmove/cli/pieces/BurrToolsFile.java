package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.pieces.BurrToolsOps;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the XML elements of a BurrTools file, which may be compressed with gzip. Stored solutions are left out. */
final class BurrToolsFile extends DefaultHandler {
    private static final int MAX_UNPACKED_BYTES = 64 << 20;

    /** No element that describes a puzzle lies deeper than this, and no puzzle has more of them. */
    private static final int MAX_DEPTH = 6;

    private static final int MAX_ELEMENTS = 200_000;

    private final List<BurrToolsOps.Element> elements = new ArrayList<>();
    private final List<String> path = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private BurrToolsFile() {}

    static boolean isNamedAsOne(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(xmpuzzle(\\.gz)?|xml)");
    }

    static List<BurrToolsOps.Element> read(Source source) throws IOException {
        // BurrTools writes names and comments in whatever encoding its system has, so odd bytes must not be an error.
        String xml = new String(unpacked(source), UTF_8).replaceFirst("^\uFEFF", "");
        BurrToolsFile reader = new BurrToolsFile();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser().parse(new InputSource(new StringReader(xml)), reader);
        } catch (SAXParseException e) {
            throw InputException.invalid("this is not the XML of a BurrTools file: " + e.getMessage())
                    .at(e.getLineNumber(), e.getColumnNumber());
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
        return reader.elements;
    }

    private static byte[] unpacked(Source source) throws IOException {
        try (InputStream file = new BufferedInputStream(source.open())) {
            file.mark(2);
            boolean packed = (file.read() | file.read() << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
            file.reset();
            try (InputStream in = packed ? new GZIPInputStream(file) : file) {
                byte[] bytes = in.readNBytes(MAX_UNPACKED_BYTES + 1);
                if (bytes.length > MAX_UNPACKED_BYTES) {
                    throw InputException.limit("unpacked, the file is larger than the limit of 64 MiB;"
                            + " in BurrTools, delete its stored solutions");
                }
                return bytes;
            }
        } catch (ZipException | EOFException e) {
            throw InputException.invalid("the file is damaged or cut short, so it cannot be unpacked");
        }
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        path.add(name);
        text.setLength(0);
        if (path.size() <= MAX_DEPTH && !path.contains("solutions")) {
            if (elements.size() == MAX_ELEMENTS) {
                throw InputException.limit("the file has too many shapes or problems");
            }
            Map<String, String> values = new HashMap<>();
            for (int i = 0; i < attributes.getLength(); i++) {
                values.put(attributes.getQName(i), attributes.getValue(i));
            }
            elements.add(new BurrToolsOps.Element(String.join("/", path), values, Optional.empty()));
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        path.remove(path.size() - 1);
        BurrToolsOps.Element last = elements.isEmpty() ? null : elements.get(elements.size() - 1);
        if (last != null && name.equals("voxel") && last.path().endsWith("/voxel")) {
            elements.set(
                    elements.size() - 1,
                    new BurrToolsOps.Element(last.path(), last.attributes(), Optional.of(text.toString())));
        }
    }
}
