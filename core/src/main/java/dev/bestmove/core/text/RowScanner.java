package dev.bestmove.core.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits the text of a grid into rows. A row ends at a line end or a slash. Lists that a program printed are split into
 * their rows too: {@code [[1, 2], [3, 4]]}, {@code [1 2; 3 4]} or {@code ["12", "34"]}.
 */
final class RowScanner {
    /** The limit on items, separators and rows together. No grid within the engines' limits comes near it. */
    private static final int MAX_PARTS = 300_000;

    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final String QUOTES = "\"'‘’“”";
    private static final String BLANKS = " \f\u000B\u001A\u00A0\u202F\u3000\uFEFF";
    /** Matches the source code in front of a pasted list, such as {@code board = np.array(}. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("[\\w .\\[\\]]{1,80}= *+[A-Za-z.]*+(?=[\\[({])|[A-Za-z.]{3,40}(?=\\(\\[)");

    private static final Pattern LONG_STRING = Pattern.compile("[\"'][^\"',:\\n]{2,}+[\"']");

    private final String text;
    private final boolean stringsAreRows;
    private final boolean mayBeCode;
    private final List<TextRow> rows = new ArrayList<>();
    private List<TextRow.Item> items = new ArrayList<>();
    private int at;
    private int line = 1;
    private int lineStart;
    private int rowStart;
    private int depth;
    private int parts;
    /** The character that separates the current row's fields, or 0 if none has been seen yet. */
    private char separator;

    private int field;
    private boolean quoted;
    private int blanksBefore;
    /** The depth of the list that holds the last row, if a bracket ended that row; otherwise 0. */
    private int listDepth;
    /** Whether this line has opened a list within a list. */
    private boolean openedInner;
    /** Whether a row has just ended within this line. A comma or a line end that follows it is then ignored. */
    private boolean justEnded;

    private RowScanner(String text) {
        this.text = text;
        mayBeCode = text.indexOf('=') >= 0 || text.contains("([");
        stringsAreRows = text.indexOf('[') >= 0
                && text.indexOf('[') == text.lastIndexOf('[')
                && LONG_STRING.matcher(text).find();
    }

    /** Returns the rows of the text, leaving out those with neither an item nor a separator. */
    static List<TextRow> rows(String text) {
        RowScanner scanner = new RowScanner(text.startsWith("\uFEFF") ? text.substring(1) : text);
        scanner.scan();
        return scanner.rows;
    }

    private void scan() {
        skipAssignment();
        while (at < text.length()) {
            char c = text.charAt(at);
            if (isLetter(c)) {
                item();
            } else {
                at++;
                mark(c);
            }
        }
        endRow();
    }

    private static boolean isLetter(char c) {
        return c >= '0' && c <= '9'
                || !(c >= '\u2000' && c <= '\u200B')
                        && ("\n\r\t,;/" + OPENERS + CLOSERS + QUOTES + BLANKS).indexOf(c) < 0;
    }

    private void skipAssignment() {
        if (mayBeCode && depth == 0 && rows.size() < Titles.MAX_LINES) {
            Matcher code = ASSIGNMENT.matcher(text).region(at, text.length());
            at = code.lookingAt() ? code.end() : at;
        }
    }

    private void item() {
        int start = at;
        while (at < text.length() && isLetter(text.charAt(at))) {
            at++;
        }
        count();
        items.add(new TextRow.Item(text.substring(start, at), line, start - lineStart + 1, start - rowStart, field));
        justEnded = false;
    }

    private void mark(char c) {
        if (c == '\n' || c == '\r') {
            endLine(c);
        } else if (c == '/') {
            slash();
        } else if (c == ';'
                && separator != ';'
                && items.size() > 1
                && at < text.length()
                && ";\r\n".indexOf(text.charAt(at)) < 0) {
            endRow();
        } else if (c == ',' || c == ';' || c == '\t') {
            separate(c);
        } else if (QUOTES.indexOf(c) >= 0) {
            quote();
        } else if (OPENERS.indexOf(c) >= 0) {
            openedInner |= ++depth > 1;
            if (items.isEmpty()) {
                beginRow();
                justEnded = false;
            }
        } else if (CLOSERS.indexOf(c) >= 0) {
            close();
        }
    }

    private void endLine(char c) {
        at += c == '\r' && text.startsWith("\n", at) ? 1 : 0;
        // An inner list is one row, even if it was printed over several lines.
        if (depth < 2 || items.isEmpty() && field == 0) {
            boolean blank = !justEnded && items.isEmpty() && !openedInner;
            endRow();
            blanksBefore += blank ? 1 : 0;
        }
        justEnded = false;
        quoted = false;
        openedInner = false;
        line++;
        lineStart = at;
        skipAssignment();
    }

    /** Ends the row at a slash, unless the slash is in a title such as "level 3/10". Two slashes are a blank line. */
    private void slash() {
        boolean title = rows.size() < Titles.MAX_LINES
                && items.size() > 1
                && items.size() < 40
                && items.stream()
                        .anyMatch(item -> Titles.isWord(item.text())
                                && Titles.looksLikeWord(item.text())
                                && ColourWords.letter(item.text()) == 0)
                && text.lastIndexOf('\n', text.stripTrailing().length() - 1) > at;
        if (!title) {
            boolean blank = items.isEmpty();
            at += text.startsWith(" / ", at - 2) ? 1 : 0;
            endRow();
            blanksBefore += blank ? 1 : 0;
            justEnded = false;
        }
    }

    private void separate(char c) {
        if (justEnded || c == '\t' && separator != 0 && separator != '\t') {
            return;
        }
        if (separator == '\t' && c != '\t') {
            // The row has another separator, so the tabs before it were only white space.
            field = 0;
            items.replaceAll(item -> new TextRow.Item(item.text(), item.line(), item.column(), item.offset(), 0));
        }
        count();
        separator = c;
        field++;
    }

    private void quote() {
        quoted = !quoted;
        if (quoted && items.isEmpty()) {
            rowStart = at;
            justEnded = false;
        } else if (!quoted && stringsAreRows && depth > 0) {
            boolean blank = items.isEmpty();
            endRow();
            blanksBefore += blank ? 1 : 0;
        }
    }

    /**
     * Handles a closing bracket, which usually ends the row. It does not if the brackets enclose a single cell or only
     * part of a line. The bracket that closes a whole list of rows counts as a blank line.
     */
    private void close() {
        depth = Math.max(0, depth - 1);
        int next = at;
        while (next < text.length() && " \t,;".indexOf(text.charAt(next)) >= 0) {
            next++;
        }
        int last = items.size() - 1;
        boolean oneCell = last >= 0
                && items.get(last).text().matches(".(:.)?")
                && OPENERS.indexOf(text.charAt(
                                Math.max(0, at - 2 - items.get(last).text().length())))
                        >= 0;
        boolean itemFollows = next < text.length() && isLetter(text.charAt(next));
        if (!itemFollows && (!oneCell || depth > 0)) {
            if (!items.isEmpty()) {
                listDepth = depth;
            } else if (depth < listDepth) {
                listDepth = 0;
                blanksBefore++;
            }
            endRow();
        }
    }

    private void endRow() {
        if (!items.isEmpty() || field > 0 && (separator != '\t' || depth == 0)) {
            count();
            int first = items.isEmpty() ? line : items.get(0).line();
            rows.add(new TextRow(
                    items, field + 1, separator == '\t', blanksBefore, first, Math.max(1, rowStart - lineStart + 1)));
            items = new ArrayList<>();
            blanksBefore = 0;
        }
        beginRow();
        justEnded = true;
    }

    private void beginRow() {
        rowStart = at;
        separator = 0;
        field = 0;
    }

    private void count() {
        if (++parts > MAX_PARTS) {
            throw InputException.limit("the drawing is larger than the limit of " + Words.number(MAX_PARTS)
                            + " cells and separators")
                    .at(line, at - lineStart);
        }
    }
}
