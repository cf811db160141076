package dev.bestmove.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Items;
import dev.bestmove.core.internal.Words;
import org.jspecify.annotations.Nullable;

/** A row of columns on one base line, written a digit a column: {@code 4232}. Immutable. */
public final class Skyline {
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
        Items items = Items.of(text);
        items.require("a piece such as 4232");
        Skyline piece = of(items);
        items.requireEnd("one piece");
        return piece;
    }

    static Skyline of(Items items) {
        if (items.digits() < 0 || items.text().indexOf('0') >= 0) {
            throw items.place(malformed(items.bytes(), items.start(), items.length()));
        }
        return new Skyline(items.text());
    }

    static void readAll(Items items, Sink sink) {
        while (items.next()) {
            try {
                sink.add(items.bytes(), items.start(), items.length());
            } catch (InputException e) {
                throw items.place(e);
            }
        }
    }

    static InputException malformed(byte[] digits, int start, int length) {
        return InputException.invalid("found " + Words.quote(new String(digits, start, length, UTF_8))
                + "; expected a piece, with a digit 1 to 9 for each column");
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
