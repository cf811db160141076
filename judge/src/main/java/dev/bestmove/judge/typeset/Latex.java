package dev.bestmove.judge.typeset;

import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * Converts Markdown to LaTeX: headings, paragraphs, lists, emphasis and inline code. It uses only the few commands that
 * every judge can also convert to HTML.
 */
public final class Latex extends AbstractVisitor {
    private final StringBuilder out = new StringBuilder();

    private Latex() {}

    /** Returns the Markdown as a LaTeX fragment, with no preamble. */
    public static String of(String markdown) {
        Latex latex = new Latex();
        Parser.builder().build().parse(markdown).accept(latex);
        return latex.out.toString().strip() + "\n";
    }

    private void around(String before, Node node, String after) {
        out.append(before);
        visitChildren(node);
        out.append(after);
    }

    private static String escaped(String text) {
        return text.replaceAll("[#$%&_{}]", "\\\\$0");
    }

    @Override
    public void visit(Heading heading) {
        around("\\textbf{", heading, "}\n\n");
    }

    @Override
    public void visit(Paragraph paragraph) {
        around("", paragraph, paragraph.getParent() instanceof ListItem ? "\n" : "\n\n");
    }

    @Override
    public void visit(BulletList list) {
        around("\\begin{itemize}\n", list, "\\end{itemize}\n\n");
    }

    @Override
    public void visit(ListItem item) {
        around("\\item ", item, "");
    }

    @Override
    public void visit(Emphasis emphasis) {
        around("\\textit{", emphasis, "}");
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        around("\\textbf{", emphasis, "}");
    }

    @Override
    public void visit(Code code) {
        out.append("\\texttt{").append(escaped(code.getLiteral())).append('}');
    }

    @Override
    public void visit(Text text) {
        out.append(escaped(text.getLiteral()));
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        out.append('\n');
    }
}
