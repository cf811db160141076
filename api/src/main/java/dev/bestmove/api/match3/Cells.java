package dev.bestmove.api.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Cell;
import dev.bestmove.match3.Swap;
import java.util.List;

/** Converts between a {@link Cell} and its form in the protocol, {@code [row, column]}. */
final class Cells {
    private Cells() {}

    static Cell cell(String field, List<Integer> pair) {
        if (pair.size() != 2) {
            throw InputException.invalid(
                            field + " has " + Words.count(pair.size(), "number") + "; expected a row and a column")
                    .in(field);
        }
        return new Cell(pair.get(0), pair.get(1));
    }

    static Swap swap(List<Integer> from, List<Integer> to) {
        return new Swap(cell("from", from), cell("to", to));
    }

    static List<Integer> pair(Cell cell) {
        return List.of(cell.row(), cell.column());
    }

    static List<List<Integer>> pairs(List<Cell> cells) {
        return cells.stream().map(Cells::pair).toList();
    }
}
