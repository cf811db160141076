package dev.bestmove.pieces;

import dev.bestmove.pieces.text.SkylineReader;
import org.jspecify.annotations.Nullable;

/** A row of columns on one base line, written a digit a column: {@code 4232}. Immutable. */
public final class Skyline {
    private final String digits;

    Skyline(String digits) {
        this.digits = digits;
    }

    /** Reads one piece. */
    public static Skyline parse(String text) {
        return new Skyline(SkylineReader.one(text));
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
