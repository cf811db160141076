package dev.bestmove.match3.design;

import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.play.CompiledLevel;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a level that a designer arranges: what is on each cell, the jelly, and the goals. It is immutable. A
 * cell is given by its index in reading order.
 */
public final class Layout {
    public final int rows;
    public final int columns;
    public final List<Objective> goals;

    private final int[] codes;
    private final int[] jelly;

    /** {@code codes} has a {@link CellCode} for each cell, and {@code jelly} its number of layers. */
    public Layout(int columns, int[] codes, int[] jelly, List<Objective> goals) {
        this.rows = codes.length / columns;
        this.columns = columns;
        this.codes = codes.clone();
        this.jelly = jelly.clone();
        this.goals = List.copyOf(goals);
    }

    public static Layout of(CompiledLevel level) {
        Grid start = level.blank().grid;
        Terrain terrain = start.terrain;
        return new Layout(
                terrain.columns,
                IntStream.range(0, terrain.cells()).map(level::code).toArray(),
                IntStream.range(0, terrain.cells())
                        .map(cell -> start.jelly(terrain.bitIndexAt(cell)))
                        .toArray(),
                level.goals());
    }

    Layout withGoals(List<Objective> other) {
        return new Layout(columns, codes, jelly, other);
    }

    /** Returns a copy in which each cell's code has been put through a function. */
    Layout mapCodes(IntUnaryOperator change) {
        return new Layout(columns, IntStream.of(codes).map(change).toArray(), jelly, goals);
    }

    /** Returns a copy in which each cell's layers of jelly have been put through a function. */
    Layout mapJelly(IntUnaryOperator change) {
        return new Layout(columns, codes, IntStream.of(jelly).map(change).toArray(), goals);
    }

    public IntStream cells() {
        return IntStream.range(0, codes.length);
    }

    public int code(int cell) {
        return codes[cell];
    }

    public int jelly(int cell) {
        return jelly[cell];
    }

    public int count(IntPredicate cell) {
        return (int) cells().filter(cell).count();
    }

    /** The cell at the same place in the other half of its row. */
    int mirror(int cell) {
        return cell + columns - 1 - 2 * (cell % columns);
    }

    boolean isOpen(int cell) {
        return codes[cell] != CellCode.GAP && codes[cell] != CellCode.WALL;
    }

    /** Whether a cell has jelly, or anything on it but a plain piece. A gap has nothing on it. */
    boolean isFurnished(int cell) {
        return Arrays.stream(Element.values()).anyMatch(element -> element.layers(this, cell) > 0);
    }

    /**
     * How unlike another layout this one looks, from 0 to 1. Of the cells that are gaps or furnished in either layout,
     * it is the share that differ. The number of layers is ignored. Boards of different sizes are wholly unlike.
     */
    public double difference(Layout other) {
        if (rows != other.rows || columns != other.columns) {
            return 1;
        }
        int either = count(cell -> (look(cell) | other.look(cell)) != 0);
        return count(cell -> look(cell) != other.look(cell)) / (double) Math.max(1, either);
    }

    /** A bit for each element on a cell, or -1 for a gap. */
    private int look(int cell) {
        int look = codes[cell] == CellCode.GAP ? -1 : 0;
        for (Element element : Element.values()) {
            look = look << 1 | Integer.signum(element.layers(this, cell));
        }
        return look;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout that
                && columns == that.columns
                && Arrays.equals(codes, that.codes)
                && Arrays.equals(jelly, that.jelly)
                && goals.equals(that.goals);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(codes) + Arrays.hashCode(jelly) + goals.hashCode();
    }
}
