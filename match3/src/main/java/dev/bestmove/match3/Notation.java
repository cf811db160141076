package dev.bestmove.match3;

import java.util.List;

/** How a board's cells are written: {@code symbols} has the digit or letter of each colour, from colour 1. */
record Notation(String symbols) {
    static final Notation DIGITS = new Notation("123456789");

    String write(int code) {
        return switch (code) {
            case Code.EMPTY -> ".";
            case Code.GAP -> "_";
            case Code.WALL -> "#";
            case Code.RANDOM -> "?";
            case Code.COLOUR_BOMB -> "*";
            case Code.CRATE + 1 -> "@";
            default ->
                code > Code.CRATE
                        ? "@:" + (code - Code.CRATE)
                        : symbols.charAt((code & Code.COLOUR) - 1)
                                + List.of("", ":h", ":v", ":b").get(code >> 4);
        };
    }
}
