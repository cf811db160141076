package dev.bestmove.cli.console;

import dev.bestmove.core.internal.Words;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Formats text for a terminal: ANSI colours, numbers, bars and tables.
 *
 * @param on whether to use colours and bold type; if false, no escape codes are added
 */
public record TextStyle(boolean on) {
    /** White, black (shown grey), red, green, blue, orange, purple, cyan and pink, in the 256-colour palette. */
    private static final int[] COLOURS = {251, 244, 196, 34, 33, 208, 135, 37, 205};

    private static final int[] FILLS = {210, 117, 150, 222, 183, 216, 116, 218, 187, 147, 157, 252, 180};

    /**
     * Returns the text in one of nine colours, numbered from 1 and then repeating. Colour 0 leaves the text unchanged.
     */
    public String colour(int colour, String text) {
        return colour == 0 ? text : styled("38;5;" + COLOURS[(colour - 1) % COLOURS.length], text);
    }

    /** Returns the text in black on a coloured background. The index, from 0, chooses the background. */
    public String fill(int index, String text) {
        return styled("30;48;5;" + FILLS[index % FILLS.length], text);
    }

    public String bold(String text) {
        return styled("1", text);
    }

    private String styled(String codes, String text) {
        return on ? "\u001b[" + codes + "m" + text + "\u001b[0m" : text;
    }

    /**
     * Formats one tile of a grid, right-aligned to a width. A marked tile is put in brackets, so that the mark is
     * visible without colour.
     */
    public String tile(String text, int width, int colour, boolean marked) {
        return " ".repeat(Math.max(0, width - text.length()))
                + (marked ? "[" + bold(colour(colour, text)) + "]" : " " + colour(colour, text) + " ");
    }

    /** Formats a number with two decimal places. */
    public static String decimal(double value) {
        return Words.decimal(value, 2);
    }

    /** Returns a bar of {@code #} for a chart. A fraction of 1 is 40 characters long. */
    public static String bar(double share) {
        return "#".repeat((int) Math.ceil(40 * share));
    }

    /** Lays out rows of cells as a table. The first column is aligned left, and the others right. */
    public static String table(List<List<String>> rows) {
        StringJoiner lines = new StringJoiner("\n");
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row ->
                Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(
                    row.get(0) + " ".repeat(widths[0] - row.get(0).length()));
            for (int i = 1; i < widths.length; i++) {
                line.append(" ".repeat(2 + widths[i] - row.get(i).length())).append(row.get(i));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }
}
