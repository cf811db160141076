package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.engine.SwapCode;
import dev.bestmove.match3.engine.Terrain;
import dev.bestmove.match3.play.ScoredSwap;
import java.util.List;
import java.util.Optional;

/** Turns the engine's spots and swap codes into cells and swaps, and back. */
record Places(Terrain terrain) {
    int spot(Cell cell) {
        return terrain.spot(cell.column() - 1, terrain.rows - cell.row());
    }

    /** The same for a caller's cell, which may be off the board. */
    int spot(Cell cell, String field) {
        if (!terrain.contains(cell.column() - 1, cell.row() - 1)) {
            throw InputException.invalid(cell + " is off the board, which is " + terrain.rows + " x " + terrain.columns)
                    .in(field);
        }
        return spot(cell);
    }

    Cell cell(int spot) {
        return new Cell(terrain.rows - terrain.y(spot), terrain.x(spot) + 1);
    }

    /** The cells of a mask, in reading order. */
    List<Cell> cells(long[] mask) {
        return Spot.all(mask).mapToObj(this::cell).sorted().toList();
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

    Move move(ScoredSwap move) {
        return new Move(swap(move.code()), move.score());
    }
}
