package dev.bestmove.contest.tabla;

import dev.bestmove.contest.kit.Input;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.match3.Cell;

/** Reads tabla's input: the length of the board's side, and then the colours, row by row. */
public final class BoardReader {
    public static final int MAX_SIDE = 20;
    public static final int COLOURS = 5;

    private BoardReader() {}

    /** Returns the colours by row and column. A board that already has three of a colour in a line is invalid. */
    public static int[][] read(Input input) {
        TextScanner items = input.items;
        items.require("n, the board's side");
        int n = items.number("n, the board's side", 1, MAX_SIDE);
        int[][] board = new int[n][n];

        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (!items.next()) {
                    throw items.ended("the colour in " + new Cell(row + 1, column + 1));
                }
                input.checkLineStart(column == 0);
                // The total may be right even though a colour is on the wrong line.
                if (items.breaks() > 0 && column != 0) {
                    throw items.invalid("the line before this ends after " + Words.count(column, "colour")
                            + " of a row; expected " + n);
                }
                board[row][column] = items.number("a colour", 1, COLOURS);
                if (endsLine(board, row, column)) {
                    throw items.invalid(new Cell(row + 1, column + 1) + " is the third piece of its colour in a line");
                }
            }
        }
        if (items.next()) {
            throw items.expected("the end of the input after " + Words.count(n, "row"));
        }
        return board;
    }

    /** Returns whether a cell has the same colour as the two cells to its left, or as the two cells above it. */
    static boolean endsLine(int[][] board, int row, int column) {
        int colour = board[row][column];
        return column >= 2 && board[row][column - 1] == colour && board[row][column - 2] == colour
                || row >= 2 && board[row - 1][column] == colour && board[row - 2][column] == colour;
    }
}
