package dev.bestmove.match3.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextGrid;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.match3.grid.Blocker;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** A typed board, split into cells. It keeps each cell's line and column in the text, for error messages. */
public final class BoardText {
    private static final int MIN_BLOCK_ROWS = 3;

    private final List<String> cells = new ArrayList<>();
    private int rows;
    private int columns;
    private final List<int[]> places = new ArrayList<>();
    /** The indexes of the rows that have a blank line above them. */
    private final List<Integer> afterBlanks = new ArrayList<>();

    /** Reads a board. A cell is a single character, or a character with a suffix such as {@code :h}. */
    public BoardText(String text) {
        TextGrid grid = TextGrid.ofColours(text);
        if (grid.rows().isEmpty()) {
            throw InputException.invalid("the input ends here; expected a board, one row a line")
                    .at(1, 1);
        }
        grid.refuseEmptyRows(false);
        grid.refuseEmptyMargin();
        grid.refuseNegativeNumbers("write . for an empty cell, _ for a gap, or # for a wall");
        read(grid, 0);
    }

    /**
     * Reads a layer, such as jelly, for a board of a known size. In text from a spreadsheet, empty rows and columns
     * count as cells with nothing on them.
     */
    private BoardText(String text, int boardRows, int boardColumns) {
        TextGrid grid = TextGrid.ofColours(text);
        grid.refuseNegativeNumbers("write . for none");
        read(grid, grid.isSheet() ? boardColumns : 0);
        if (grid.isSheet()
                && columns == boardColumns
                && rows < boardRows
                && text.lines().count() >= boardRows) {
            pad(boardRows * columns, boardRows);
            rows = boardRows;
        }
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    /**
     * Throws if the text looks like several boards, one below another. That is so if blank lines split it into blocks
     * of at least three rows each, and it has more rows than columns. Any other blank lines are ignored.
     */
    public void refuseSeveralBoards() {
        int start = 0;
        for (int end : afterBlanks) {
            if (end - start < MIN_BLOCK_ROWS) {
                return;
            }
            start = end;
        }
        if (start > 0 && rows - start >= MIN_BLOCK_ROWS && rows > columns) {
            throw at(
                    afterBlanks.get(0) * columns,
                    InputException.invalid("a blank line above this row may begin a second board;"
                            + " give one board at a time, or delete the blank line"));
        }
    }

    /** Reads a drawing with the number of layers of jelly under each cell, and adds that jelly to a grid. */
    public static void readJelly(String text, Grid grid) {
        Terrain terrain = grid.terrain;
        BoardText jelly = new BoardText(text, terrain.rows, terrain.columns);
        if (jelly.rows != terrain.rows || jelly.columns != terrain.columns) {
            throw InputException.invalid("the jelly is " + jelly.rows + " x " + jelly.columns + "; expected "
                    + terrain.rows + " x " + terrain.columns + ", like the board");
        }
        for (int i = 0; i < jelly.cells.size(); i++) {
            String cell = jelly.cells.get(i);
            int code = grid.code(terrain.bitIndexAt(i));
            boolean open = code != CellCode.WALL && code != CellCode.GAP;
            if (open && cell.matches("[1-9]")) {
                grid.addLayers(Grid.JELLY, terrain.bitIndexAt(i), cell.charAt(0) - '0');
            } else if (!cell.matches("[.0_#]")) {
                throw jelly.expected(i, open ? "1 to 9 layers, or . for none" : "no jelly on a wall or gap");
            }
        }
    }

    private void read(TextGrid grid, int minWidth) {
        TextRow.Item joined = JoinedCells.first(grid);
        if (joined != null && JoinedCells.isTableOfItems(grid)) {
            throw JoinedCells.ambiguous(joined);
        }
        for (TextRow row : grid.rows()) {
            int first = cells.size();
            row.items().forEach(item -> split(item, first));
            if (row.fields() >= minWidth) {
                pad(first + minWidth, row.line());
            }
            int width = cells.size() - first;
            if (rows > 0 && width != columns) {
                throw joined != null
                        ? JoinedCells.ambiguous(joined)
                        : at(
                                Math.max(0, first + Math.min(width - 1, columns)),
                                InputException.invalid("row " + (rows + 1) + " has " + Words.count(width, "cell")
                                        + "; expected " + columns + ", like the first"));
            }
            columns = width;
            if (rows > 0 && row.blanksBefore() > 0) {
                afterBlanks.add(rows);
            }
            if (++rows > Terrain.MAX_SIDE) {
                throw at(first, tooLarge());
            }
        }
    }

    private void pad(int size, int line) {
        while (cells.size() < size) {
            cells.add(".");
            places.add(new int[] {line, 1});
        }
    }

    static InputException tooLarge() {
        return InputException.limit("the board is larger than the limit of 64 x 64");
    }

    private void split(TextRow.Item typed, int first) {
        String item = typed.text();
        boolean suffixed = item.indexOf(':') >= 0;
        for (int i = 0; i < item.length(); ) {
            int end = suffixed ? item.length() : item.offsetByCodePoints(i, 1);
            cells.add(item.substring(i, end));
            places.add(new int[] {typed.line(), typed.column() + i});
            if (cells.size() - first > Terrain.MAX_SIDE) {
                throw at(cells.size() - 1, tooLarge());
            }
            i = end;
        }
    }

    /** Gives an error the line and column of the cell with this index in reading order. */
    public InputException at(int index, InputException error) {
        return error.at(places.get(index)[0], places.get(index)[1]);
    }

    InputException expected(int index, String what) {
        return at(index, Words.expected(cells.get(index), what));
    }

    /**
     * The symbols that this board uses for colours. A digit is its own colour, and letters are numbered in alphabetical
     * order.
     */
    public Symbols symbols() {
        Set<Character> letters = new TreeSet<>();
        boolean digits = false;
        for (int i = 0; i < cells.size(); i++) {
            char symbol = symbol(i);
            digits |= symbol >= '1' && symbol <= '9';
            if (symbol >= 'A' && symbol <= 'Z' && letters.add(symbol) && letters.size() > 9) {
                throw at(i, InputException.limit("the letter " + symbol + " is a tenth colour; the limit is 9"));
            }
            if (digits && !letters.isEmpty()) {
                throw expected(i, "digits for all the colours or letters for all, not both");
            }
        }
        return letters.isEmpty()
                ? Symbols.DIGITS
                : new Symbols(Words.spaced(letters).replace(" ", ""));
    }

    private char symbol(int index) {
        char c = cells.get(index).charAt(0);
        return c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
    }

    /** The {@link CellCode} of each cell, in reading order. A {@code ?} is allowed only if {@code level} is true. */
    public int[] codes(Symbols symbols, boolean level) {
        int[] codes = new int[cells.size()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = blockedCode(symbol(i) + cells.get(i).substring(1).toLowerCase(Locale.ROOT), symbols);
            if (cells.get(i).equals("0")) {
                throw expected(
                        i, "a colour 1 to 9: write . if 0 is an empty cell, or add 1 to every colour if it is one");
            }
            if (codes[i] < 0 || CellCode.content(codes[i]) == CellCode.RANDOM && !level) {
                throw expected(
                        i,
                        "a colour 1 to 9" + (level ? ", ?" : ", a letter")
                                + " or one of . _ # @ & $ * ^ 3:h 3:v 3:b 3:l");
            }
        }
        return codes;
    }

    private static int blockedCode(String cell, Symbols symbols) {
        for (int number = 1; number <= Blockers.KINDS; number++) {
            Blocker blocker = Blockers.numbered(number);
            if (cell.endsWith(blocker.symbol())) {
                String rest = cell.substring(0, cell.length() - blocker.symbol().length());
                int content = rest.isEmpty() ? CellCode.EMPTY : code(rest.charAt(0), rest.substring(1), symbols);
                return blocker.goesOn(content) ? CellCode.blocked(content, number) : -1;
            }
        }
        return code(cell.charAt(0), cell.substring(1), symbols);
    }

    private static int code(char symbol, String suffix, Symbols symbols) {
        int colour = symbols.colours().indexOf(symbol) + 1;
        if (colour > 0) {
            int kind = Symbols.SUFFIXES.indexOf(suffix);
            return kind < 0 ? -1 : CellCode.piece(colour, kind);
        }
        if (symbol == '@') {
            return suffix.isEmpty()
                    ? CellCode.CRATE + 1
                    : suffix.matches(":[1-9]") ? CellCode.CRATE + suffix.charAt(1) - '0' : -1;
        }
        return switch (symbol + suffix) {
            case "." -> CellCode.EMPTY;
            case "_" -> CellCode.GAP;
            case "#" -> CellCode.WALL;
            case "?" -> CellCode.RANDOM;
            case "*" -> CellCode.COLOUR_BOMB;
            case "^" -> CellCode.FLYER;
            case "$" -> CellCode.ITEM;
            default -> -1;
        };
    }
}
