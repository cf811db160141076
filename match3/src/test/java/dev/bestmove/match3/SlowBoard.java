package dev.bestmove.match3;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The board of a {@link SlowGame}: the text of each cell, and its jelly. A cell outside the board counts as a wall. */
final class SlowBoard {
    /** Column by column from the left, each from the bottom. */
    final List<Cell> all = new ArrayList<>();

    final Map<Cell, Integer> jelly = new HashMap<>();
    private final String[][] cells;

    SlowBoard(Board board) {
        cells = new String[board.rows()][board.columns()];
        for (int column = 1; column <= board.columns(); column++) {
            for (int row = board.rows(); row >= 1; row--) {
                all.add(new Cell(row, column));
            }
        }
        set(board);
    }

    void set(Board board) {
        for (Cell c : all) {
            put(c, board.at(c));
            jelly.put(c, board.jelly(c));
        }
    }

    static Cell step(Cell c, int down, int right) {
        return new Cell(c.row() + down, c.column() + right);
    }

    static Stream<Cell> beside(Cell c) {
        return Stream.of(step(c, 1, 0), step(c, -1, 0), step(c, 0, 1), step(c, 0, -1));
    }

    String at(Cell c) {
        boolean inside = c.row() >= 1 && c.row() <= cells.length && c.column() >= 1 && c.column() <= cells[0].length;
        return inside ? cells[c.row() - 1][c.column() - 1] : "#";
    }

    boolean is(Cell c, String what) {
        return at(c).equals(what);
    }

    void put(Cell c, String what) {
        cells[c.row() - 1][c.column() - 1] = what;
    }

    void exchange(Cell a, Cell b) {
        String held = at(a);
        put(a, at(b));
        put(b, held);
    }

    boolean open(Cell c) {
        return !is(c, "#") && !is(c, "_");
    }

    char colour(Cell c) {
        return Character.isDigit(at(c).charAt(0)) ? at(c).charAt(0) : 0;
    }

    boolean piece(Cell c) {
        return colour(c) != 0 || "*^$".indexOf(at(c).charAt(0)) >= 0;
    }

    boolean held(Cell c) {
        return SlowBlocker.on(at(c)) != null;
    }

    boolean loose(Cell c) {
        return piece(c) && !held(c);
    }

    boolean plain(Cell c) {
        return colour(c) != 0 && at(c).length() == 1;
    }

    /** One of {@code hvb*^}, or a space if it is no special. */
    char kind(Cell c) {
        String text = at(c);
        char kind = colour(c) != 0 && text.length() > 2 ? text.charAt(2) : text.charAt(0);
        return "hvb*^".indexOf(kind) >= 0 ? kind : ' ';
    }

    int crate(Cell c) {
        return is(c, "@") ? 1 : at(c).startsWith("@") ? at(c).charAt(2) - '0' : 0;
    }

    void peelCrate(Cell c) {
        put(c, crate(c) == 1 ? "." : crate(c) == 2 ? "@" : "@:" + (crate(c) - 1));
    }

    @Override
    public String toString() {
        return Arrays.stream(cells).map(row -> String.join(" ", row)).collect(Collectors.joining("\n"));
    }
}
