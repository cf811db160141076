package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.play.ScoredSwap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Converts between the engine's bit indexes and swap codes, and the public {@link Cell} and {@link Swap}. */
record Coordinates(Terrain terrain) {
    int bitIndex(Cell cell) {
        return terrain.bitIndex(cell.column() - 1, terrain.rows - cell.row());
    }

    /** The bit index of a cell that a user gave. Throws an error in {@code field} if the cell is off the board. */
    int bitIndex(Cell cell, String field) {
        if (!terrain.contains(cell.column() - 1, cell.row() - 1)) {
            throw InputException.invalid(cell + " is off the board, which is " + terrain.rows + " x " + terrain.columns)
                    .in(field);
        }
        return bitIndex(cell);
    }

    Cell cell(int bitIndex) {
        return new Cell(terrain.rows - terrain.y(bitIndex), terrain.x(bitIndex) + 1);
    }

    /** The cells of a mask, in reading order. */
    List<Cell> cells(long[] mask) {
        return BitIndex.all(mask).mapToObj(this::cell).sorted().toList();
    }

    /** Applies a function to the bit index of each cell, and returns the results row by row from the top. */
    <T> List<List<T>> rows(IntFunction<T> ofBitIndex) {
        return IntStream.rangeClosed(1, terrain.rows)
                .mapToObj(row -> IntStream.range(0, terrain.columns)
                        .mapToObj(x -> ofBitIndex.apply(terrain.bitIndex(x, terrain.rows - row)))
                        .toList())
                .toList();
    }

    Optional<Cell> first(long[] mask) {
        for (long word : mask) {
            if (word != 0) {
                return Optional.of(cells(mask).get(0));
            }
        }
        return Optional.empty();
    }

    Swap swap(int code) {
        return new Swap(cell(SwapCode.from(code)), cell(SwapCode.to(code, terrain)));
    }

    /** The code of a swap that a user gave. If the swap is not legal in the game, throws an error that says why. */
    int legalCode(Swap swap, GameState game) {
        int from = bitIndex(swap.from(), "from");
        int to = bitIndex(swap.to(), "to");
        int code = SwapCode.of(from, to, swap.from().row() == swap.to().row());
        if (!game.isLegal(code)) {
            Grid grid = game.grid;
            int blocker = Math.max(grid.blockers.at(from), grid.blockers.at(to));
            String why = grid.piece(from) == CellCode.EMPTY || grid.piece(to) == CellCode.EMPTY
                    ? "only two pieces can be swapped"
                    : blocker > 0
                            ? "a piece is held by its "
                                    + Blockers.numbered(blocker).name()
                            : "it makes no line of three" + (game.mechanics.squares() ? " and no square" : "");
            throw InputException.invalid("cannot swap " + swap.from() + " with " + swap.to() + ": " + why)
                    .in("from");
        }
        return code;
    }

    Move move(ScoredSwap move) {
        return new Move(swap(move.code()), move.score(), false);
    }
}
