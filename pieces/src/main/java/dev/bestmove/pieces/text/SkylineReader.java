package dev.bestmove.pieces.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses skyline pieces, which are written with one digit for each column. */
public final class SkylineReader {
    static final String FORM = "a piece, with a digit 1 to 9 for each column";

    /**
     * Matches the first word of a title line. Words that programs write for a missing number, such as NaN, do not
     * match.
     */
    private static final Pattern TITLE = Pattern.compile("#|(?!(?i:nan|inf|infinity|null|none)$)\\p{L}{3}.*");

    private SkylineReader() {}

    /** Receives each piece as ASCII digits in a buffer. */
    @FunctionalInterface
    public interface Sink {
        void add(byte[] digits, int start, int length);
    }

    /** Parses a text that holds exactly one piece, and returns its digits. */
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

    /** Passes each piece of a list to the sink. Title lines at the start are skipped. */
    public static void readAll(TextScanner items, Sink sink) {
        readAll(items, sink, null);
    }

    /**
     * Passes each piece of a list to the sink, but lets {@code bulk} take as many as it can of the pieces that follow.
     * Title lines at the start are skipped.
     */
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

    /** Moves to the first item of the next line. Throws if the title holds what may be a piece, which would be lost. */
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

    /** Returns the error for an item that is not a valid piece. */
    public static InputException malformed(byte[] digits, int start, int length) {
        return Words.expected(new String(digits, start, length, UTF_8), FORM);
    }
}
