package dev.bestmove.match3;

import dev.bestmove.core.InputException;

/**
 * Two neighbouring cells whose pieces are to be swapped. The cells may be given in either order. Swaps sort in reading
 * order.
 *
 * @param from the upper or left cell
 * @param to the lower or right cell
 */
public record Swap(Cell from, Cell to) implements Comparable<Swap> {
    /** Checks that the cells are neighbours, and puts them in order. */
    public Swap {
        if (Math.abs((long) from.row() - to.row()) + Math.abs((long) from.column() - to.column()) != 1) {
            throw InputException.invalid(from + " and " + to + " are not neighbours in a row or column")
                    .in("to");
        }
        if (from.compareTo(to) > 0) {
            Cell later = from;
            from = to;
            to = later;
        }
    }

    @Override
    public int compareTo(Swap other) {
        return from.compareTo(other.from) == 0 ? to.compareTo(other.to) : from.compareTo(other.from);
    }
}
