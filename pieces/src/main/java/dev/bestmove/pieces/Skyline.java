package dev.bestmove.pieces;

import dev.bestmove.pieces.text.SkylineReader;
import org.jspecify.annotations.Nullable;

/**
 * A skyline piece: columns of different heights that stand side by side on a straight base. It is written as one digit
 * for each column's height, such as {@code 4232}. Immutable.
 */
public final class Skyline {
    private final String digits;

    Skyline(String digits) {
        this.digits = digits;
    }

    /** Parses one piece, which has a digit from 1 to 9 for each column. */
    public static Skyline parse(String text) {
        return new Skyline(SkylineReader.one(text));
    }

    /** Returns the number of columns. */
    public int width() {
        return digits.length();
    }

    /** Returns the height of a column. Columns are counted from 0. */
    public int height(int column) {
        return digits.charAt(column) - '0';
    }

    /** Returns this piece reversed left to right. */
    public Skyline reversed() {
        return new Skyline(new StringBuilder(digits).reverse().toString());
    }

    /** Returns whether the other piece, flipped top to bottom and laid on this one, completes a rectangle. */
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
