package dev.bestmove.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.core.internal.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A row of columns on one base line, written a digit a column: {@code 4232}. Immutable. */
public final class Skyline {
    static final String FORM = "a piece, with a digit 1 to 9 for each column";

    /** How a title begins. What a program or a spreadsheet writes for a missing number is none. */
    private static final Pattern TITLE = Pattern.compile("#|(?!(?i:nan|inf|infinity|null|none)$)\\p{L}{3}.*");

    private final String digits;

    Skyline(String digits) {
        this.digits = digits;
    }

    /** Takes one piece as ASCII digits in a buffer. */
    @FunctionalInterface
    interface Sink {
        void add(byte[] digits, int start, int length);
    }

    /** Reads one piece. */
    public static Skyline parse(String text) {
        TextScanner items = TextScanner.of(text).asList();
        items.require("a piece such as 4232");
        Skyline piece = of(items);
        items.requireEnd("one piece");
        return piece;
    }

    private static Skyline of(TextScanner items) {
        if (items.digits() < 0 || items.text().indexOf('0') >= 0) {
            throw items.place(malformed(items.bytes(), items.start(), items.length()));
        }
        return new Skyline(items.text());
    }

    static void readAll(TextScanner items, Sink sink) {
        boolean more = items.asList().next();
        while (more && TITLE.matcher(items.text()).matches()) {
            skipTitle(items);
        }
        for (; more; more = items.next()) {
            try {
                sink.add(items.bytes(), items.start(), items.length());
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

    static InputException malformed(byte[] digits, int start, int length) {
        return Words.expected(new String(digits, start, length, UTF_8), FORM);
    }

    /** The number of columns. */
    public int width() {
        return digits.length();
    }

    /** The height of a column, counted from 0. */
    public int height(int column) {
        return digits.charAt(column) - '0';
    }

    /** The piece reversed left to right. */
    public Skyline reversed() {
        return new Skyline(new StringBuilder(digits).reverse().toString());
    }

    /** Whether the other piece, flipped top to bottom, lies on this one to make a rectangle. */
    public boolean fits(Skyline other) {
        boolean level = width() == other.width();
        for (int i = 1; level && i < width(); i++) {
            level = height(i) + other.height(i) == height(0) + other.height(0);
        }
        return level;
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Skyline that && digits.equals(that.digits);
    }

    @Override
    public int hashCode() {
        return digits.hashCode();
    }

    @Override
    public String toString() {
        return digits;
    }
}
