package dev.bestmove.judge.typeset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.commonmark.node.BulletList;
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
 * Converts Markdown to a tree of nested lists, for the web page, whose Content Security Policy forbids parsing HTML.
 * Each list is an element: its HTML tag comes first, followed by its children, which are strings or more lists.
 */
public final class Outline {
    private static final Map<Class<?>, String> TAGS = Map.of(
            Paragraph.class, "p",
            BulletList.class, "ul",
            ListItem.class, "li",
            Emphasis.class, "em",
            StrongEmphasis.class, "strong");

    private Outline() {}

    /** Returns the Markdown as one {@code div} element. */
    public static List<Object> of(String markdown) {
        return element("div", Parser.builder().build().parse(markdown));
    }

    private static List<Object> element(String tag, Node node) {
        List<Object> element = new ArrayList<>(List.of(tag));
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            element.add(part(child));
        }
        return element;
    }

    private static Object part(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        } else if (node instanceof SoftLineBreak) {
            return " ";
        } else if (node instanceof Code code) {
            return List.of("code", code.getLiteral());
        } else if (node instanceof FencedCodeBlock block) {
            return List.of("pre", block.getLiteral());
        } else if (node instanceof Heading heading) {
            // Go down two levels, because the page's title and the panel's title are above the statement.
            return element("h" + (heading.getLevel() + 2), node);
        }
        String tag = TAGS.get(node.getClass());
        if (tag == null) {
            throw new IllegalArgumentException("a statement may not have " + node);
        }
        return element(tag, node);
    }
}
