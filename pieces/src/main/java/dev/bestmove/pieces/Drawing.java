package dev.bestmove.pieces;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Items;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;

/** Reads one shape, from the scanner's current item on. */
final class Drawing {
    private final Items items;
    private final int line;
    private final int column;
    private final List<int[]> squares = new ArrayList<>();
    private int rows;
    private int columns;

    Drawing(Items items) {
        this.items = items;
        line = items.line();
        column = items.column();
    }

    static InputException tooLarge() {
        return InputException.limit("the shape is larger than the limit of " + Words.count(Shape.MOST_CELLS, "cell"));
    }

    /** Reads a skyline number; returns whether more items follow. */
    boolean readSkyline() {
        Skyline skyline = Skyline.of(items);
        rows = 9;
        columns = skyline.width();
        for (int x = 0; x < columns; x++) {
            for (int y = 0; y < skyline.height(x); y++) {
                add(8 - y, x);
            }
        }
        return items.next();
    }

    /** Reads rows of {@code #} and {@code .}; returns whether more items follow. */
    boolean read(boolean untilBlankLine) {
        boolean more;
        boolean spaced = false;
        boolean ragged = false;
        do {
            int rowLine = items.line();
            int rowColumn = items.column();
            int width = 0;
            do {
                spaced |= width > 0;
                width = readCells(width);
                more = items.next();
            } while (more && items.breaks() == 0);
            ragged |= rows > 0 && width != columns;
            // A short row is clear enough, but a space might be a gap or might be padding.
            if (spaced && ragged || rowColumn != column) {
                throw InputException.invalid("this row does not line up with those above it; write . for each gap")
                        .at(rowLine, rowColumn);
            }
            columns = Math.max(columns, width);
            rows++;
        } while (more && !(untilBlankLine && (items.breaks() > 1 || items.digits() >= 0)));
        return more;
    }

    private int readCells(int width) {
        for (char cell : items.text().toCharArray()) {
            if (cell != '#' && cell != '.') {
                throw items.expected("# for a square and . for none");
            }
            if (width >= Shape.MOST_CELLS || rows >= Shape.MOST_CELLS) {
                throw items.place(tooLarge());
            }
            if (cell == '#') {
                add(rows, width);
            }
            width++;
        }
        return width;
    }

    private void add(int y, int x) {
        if (squares.size() == Shape.MOST_CELLS) {
            throw items.place(tooLarge());
        }
        squares.add(new int[] {y, x});
    }

    Shape shape() {
        if (squares.isEmpty()) {
            throw InputException.invalid("this drawing has no square; expected at least one #")
                    .at(line, column);
        }
        return new Shape(
                rows,
                columns,
                squares.stream().mapToInt(cell -> cell[0] * columns + cell[1]).toArray());
    }
}
