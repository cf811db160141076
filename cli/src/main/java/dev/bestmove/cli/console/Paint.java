package dev.bestmove.cli.console;

import dev.bestmove.core.internal.Words;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Colours for a terminal. With colour off, every method returns its text as it is. */
public record Paint(boolean on) {
    /** White, black (shown grey), red, green, blue, orange, purple, cyan and pink, in the 256-colour palette. */
    private static final int[] COLOURS = {251, 244, 196, 34, 33, 208, 135, 37, 205};

    private static final int[] FILLS = {210, 117, 150, 222, 183, 216, 116, 218, 187, 147, 157, 252, 180};

    /** Colour 0 is none. */
    public String colour(int colour, String text) {
        return colour == 0 ? text : styled("38;5;" + COLOURS[(colour - 1) % COLOURS.length], text);
    }

    /** Black text on the nth background. */
    public String fill(int index, String text) {
        return styled("30;48;5;" + FILLS[index % FILLS.length], text);
    }

    public String bold(String text) {
        return styled("1", text);
    }

    private String styled(String codes, String text) {
        return on ? "\u001b[" + codes + "m" + text + "\u001b[0m" : text;
    }

    /** A tile of a grid, in brackets if it is marked, so that colour is never the only sign. */
    public String tile(String text, int width, int colour, boolean marked) {
        return " ".repeat(Math.max(0, width - text.length()))
                + (marked ? "[" + bold(colour(colour, text)) + "]" : " " + colour(colour, text) + " ");
    }

    public static String percent(double share) {
        return Words.decimal(100 * share, 1) + "%";
    }

    public static String decimal(double value) {
        return Words.decimal(value, 2);
    }

    public static String bar(double share) {
        return "#".repeat((int) Math.ceil(40 * share));
    }

    /** Rows of text in columns, the first flush left and the others flush right. */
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
