package dev.bestmove.judge.typeset;

import com.lowagie.text.Chunk;
import com.lowagie.text.Document;
import com.lowagie.text.Font;
import com.lowagie.text.PageSize;
import com.lowagie.text.pdf.BaseFont;
import com.lowagie.text.pdf.PdfLiteral;
import com.lowagie.text.pdf.PdfName;
import com.lowagie.text.pdf.PdfPCell;
import com.lowagie.text.pdf.PdfPTable;
import com.lowagie.text.pdf.PdfWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * Converts Markdown to an A4 PDF. The same text always gives the same bytes, because the file has no date and no random
 * id, and its content is not compressed.
 */
public final class Pdf extends AbstractVisitor {
    /** OpenPDF's own font, which has the Croatian and Romanian letters. */
    private static final String FACE = "font-fallback/LiberationSans-Regular.ttf";

    private static final float SIZE = 10;
    private static final float LEADING = 12.5f;
    private static final float INDENT = 12;

    static {
        Document.compress = false;
    }

    private final Document document;
    private final BaseFont face;
    private final Font code = new Font(Font.COURIER, SIZE + 0.5f);
    private Font font;
    private com.lowagie.text.Paragraph block = new com.lowagie.text.Paragraph();

    /** A source of constant bytes. Without it, OpenPDF gives an embedded font a random name. */
    private static final class FixedRandom extends SecureRandom {
        private static final long serialVersionUID = 1L;

        @Override
        public void nextBytes(byte[] bytes) {
            Arrays.fill(bytes, (byte) 1);
        }
    }

    private Pdf(Document document) throws IOException {
        this.document = document;
        face = BaseFont.createFont(FACE, BaseFont.IDENTITY_H, BaseFont.EMBEDDED, BaseFont.NOT_CACHED, null, null);
        face.setSecureRandom(new FixedRandom());
        font = new Font(face, SIZE);
    }

    /** Returns one PDF of all the Markdown texts. Each text starts on a new page. */
    public static byte[] of(String title, List<String> markdown) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Document document = new Document(PageSize.A4, 54, 54, 34, 34)) {
            PdfWriter writer = PdfWriter.getInstance(document, out);
            // This makes the cross-reference table binary. As text it would use the locale's digits, which may not be 0
            // to 9.
            writer.setFullCompression();
            document.addTitle(title);
            document.open();
            writer.getInfo().remove(PdfName.CREATIONDATE);
            writer.getInfo().put(PdfName.FILEID, new PdfLiteral("[<%1$032x><%1$032x>]".formatted(markdown.hashCode())));
            Pdf pdf = new Pdf(document);
            for (String text : markdown) {
                document.newPage();
                Parser.builder().build().parse(text).accept(pdf);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private void styled(Node node, float size, int style) {
        Font outer = font;
        font = new Font(face, size, style);
        visitChildren(node);
        font = outer;
    }

    @Override
    public void visit(Heading heading) {
        float size = heading.getLevel() == 1 ? 18 : 12;
        block = new com.lowagie.text.Paragraph(size + 4);
        block.setSpacingAfter(4);
        styled(heading, size, Font.BOLD);
        document.add(block);
    }

    @Override
    public void visit(Paragraph paragraph) {
        block = new com.lowagie.text.Paragraph(LEADING);
        boolean item = paragraph.getParent() instanceof ListItem;
        block.setSpacingAfter(item && paragraph.getParent().getNext() != null ? 1 : 5);
        if (item) {
            block.setIndentationLeft(INDENT + font.getBaseFont().getWidthPoint("• ", SIZE));
            block.setFirstLineIndent(INDENT - block.getIndentationLeft());
            block.add(new Chunk("• ", font));
        }
        visitChildren(paragraph);
        document.add(block);
    }

    @Override
    public void visit(FencedCodeBlock lines) {
        PdfPCell cell =
                new PdfPCell(new com.lowagie.text.Paragraph(lines.getLiteral().stripTrailing(), code));
        cell.setPadding(3);
        cell.setPaddingBottom(6);
        PdfPTable box = new PdfPTable(1);
        box.setWidthPercentage(100);
        box.setSpacingAfter(3);
        box.addCell(cell);
        document.add(box);
    }

    @Override
    public void visit(Emphasis emphasis) {
        styled(emphasis, SIZE, Font.ITALIC);
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        styled(emphasis, SIZE, Font.BOLD);
    }

    @Override
    public void visit(Code text) {
        block.add(new Chunk(text.getLiteral(), code));
    }

    @Override
    public void visit(Text text) {
        block.add(new Chunk(text.getLiteral(), font));
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        block.add(new Chunk(" ", font));
    }
}
