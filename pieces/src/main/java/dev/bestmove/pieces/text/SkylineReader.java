package dev.bestmove.pieces.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads skyline pieces, a digit a column. */
public final class SkylineReader {
    static final String FORM = "a piece, with a digit 1 to 9 for each column";

    /** How a title begins. What a program or a spreadsheet writes for a missing number is none. */
    private static final Pattern TITLE = Pattern.compile("#|(?!(?i:nan|inf|infinity|null|none)$)\\p{L}{3}.*");

    private SkylineReader() {}

    /** Takes one piece as ASCII digits in a buffer. */
    @FunctionalInterface
    public interface Sink {
        void add(byte[] digits, int start, int length);
    }

    /** Reads one piece, and returns its digits. */
    public static String one(String text) {
        TextScanner items = TextScanner.of(text).asList();
        items.require("a piece such as 4232");
        if (items.digits() < 0 || items.text().indexOf('0') >= 0) {
            throw items.expected(FORM);
        }
        String piece = items.text();
        items.requireEnd("one piece");
        return piece;
    }

    public static void readAll(TextScanner items, Sink sink) {
        readAll(items, sink, null);
    }

    /** The same, offering what follows each piece to {@code bulk}. */
    public static void readAll(TextScanner items, Sink sink, TextScanner.@Nullable Bulk bulk) {
        boolean more = items.asList().next();
        while (more && TITLE.matcher(items.text()).matches()) {
            skipTitle(items);
        }
        for (; more; more = items.next()) {
            try {
                sink.add(items.bytes(), items.start(), items.length());
                if (bulk != null) {
                    items.offerRest(bulk);
                }
            } catch (InputException e) {
                throw items.place(e);
            }
        }
    }

    /** Moves to the first item of the next line. A piece on the title's line would be lost, so it is refused. */
    private static void skipTitle(TextScanner items) {
        InputException noPiece = items.expected(FORM);
        Map<Integer, InputException> pieces = new HashMap<>();
        do {
            if (Words.isGarbled(items.text())) {
                throw items.expected(FORM);
            }
            if (items.digits() > 0) {
                pieces.computeIfAbsent(
                        items.length(),
                        width -> items.invalid("this may be a piece or a part of the title; remove the title"));
            }
            if (!items.next()) {
                throw noPiece;
            }
        } while (items.breaks() == 0);
        InputException unclear = pieces.get(items.length());
        if (unclear != null) {
            throw unclear;
        }
    }

    public static InputException malformed(byte[] digits, int start, int length) {
        return Words.expected(new String(digits, start, length, UTF_8), FORM);
    }
}
