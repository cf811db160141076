package dev.bestmove.pieces.cover.search;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;

/**
 * A board that is filled in the order of its cells' numbers, as a stack of states. For one thread.
 *
 * <p>All cells before the first empty one are filled, and none further beyond it than a placement reaches. So a state
 * is that cell, a window of the cells from there on, and the pieces used, and equal states have the same ways to finish.
 * Of a kind that cannot run out, only what is still owed matters. A state is a few words:
 *
 * <pre>
 *   | pieces used, first empty cell + 1 | more pieces used ... | window ... |
 * </pre>
 */
final class Frontier {
    private static final int CELL_BITS = 16;

    /** The words of a state. */
    final int width;

    /** The states, by depth. */
    final long[] states;

    private final CoverProblem problem;
    private final PieceSupply supply;
    /** Where the window starts in a state. */
    private final int window;
    /** Each placement's cells within the window's first word. */
    private final long[] near;

    /** For each kind, the bit of a state at which its count starts, and the highest count that is told apart. */
    private final int[] countAt;

    private final int[] ceiling;

    /** The kind that is owed and runs out of places first, if there is one, and the last cell at which it can start. */
    private int urgent = -1;

    private int lastUrgentCell = Integer.MAX_VALUE;
    private int depth;

    Frontier(CoverProblem problem) {
        assert problem.cellCount < (1 << CELL_BITS) - 1 : "a state has no room for the cell";
        this.problem = problem;
        supply = new PieceSupply(problem);
        countAt = new int[problem.kinds.size()];
        ceiling = new int[countAt.length];
        window = layOutCounts();
        // One bit to spare, so that the window always has an empty cell.
        width = window + (problem.span + 1) / Long.SIZE + 1;
        states = new long[(problem.cellCount + 1) * width];
        states[0] = 1;
        near = new long[problem.placements.length];
        int[] lastStart = new int[countAt.length];
        for (int number = 0; number < near.length; number++) {
            int[] cells = problem.placements[number].cells;
            lastStart[problem.placements[number].kind] = cells[0];
            for (int i = 0; i < cells.length && cells[i] - cells[0] < Long.SIZE; i++) {
                near[number] |= 1L << cells[i] - cells[0];
            }
        }
        for (int kind = 0; kind < lastStart.length; kind++) {
            if (supply.owes(kind) && lastStart[kind] < lastUrgentCell) {
                urgent = kind;
                lastUrgentCell = lastStart[kind];
            }
        }
    }

    /** Returns how many words they take. No count lies in two words. */
    private int layOutCounts() {
        int bit = CELL_BITS;
        for (int i = 0; i < countAt.length; i++) {
            PieceKind kind = problem.kinds.get(i);
            ceiling[i] = kind.most() >= problem.area / kind.area() ? kind.least() : kind.most();
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(ceiling[i]);
            countAt[i] = bit % Long.SIZE + bits < Long.SIZE ? bit : (bit / Long.SIZE + 1) * Long.SIZE;
            bit = countAt[i] + bits;
        }
        return bit / Long.SIZE + 1;
    }

    /** The first empty cell of a state that starts with this word. No state starts with 0. */
    static int cellOf(long firstWord) {
        return (int) (firstWord & (1 << CELL_BITS) - 1) - 1;
    }

    /** The number of placements laid. */
    int depth() {
        return depth;
    }

    private int cell() {
        return cellOf(states[depth * width]);
    }

    boolean isFull() {
        return cell() == problem.cellCount && supply.isPossible();
    }

    /** What it costs, in nodes, to look through this state's placements and to lay one. */
    int cost() {
        return 2 * width + (problem.firstAt[cell() + 1] - problem.firstAt[cell()]) / 4;
    }

    /** The first placement that fits on the first empty cell, or -1. */
    int first() {
        return cell() == problem.cellCount || cell() > lastUrgentCell && supply.owes(urgent)
                ? -1
                : next(problem.firstAt[cell()] - 1);
    }

    /** The next that fits there, or -1. */
    int next(int after) {
        long filled = states[depth * width + window];
        for (int number = after + 1, end = problem.firstAt[cell() + 1]; number < end; number++) {
            if ((near[number] & filled) == 0 && fitsOtherwise(problem.placements[number])) {
                return number;
            }
        }
        return -1;
    }

    private boolean fitsOtherwise(Placement placement) {
        if (!supply.allows(placement)) {
            return false;
        }
        int[] cells = placement.cells;
        for (int i = cells.length - 1; width > window + 1 && cells[i] - cells[0] >= Long.SIZE; i--) {
            int offset = cells[i] - cells[0];
            if ((states[depth * width + window + offset / Long.SIZE] >>> offset & 1) != 0) {
                return false;
            }
        }
        return true;
    }

    void lay(int number) {
        Placement placement = problem.placements[number];
        assert placement.cells[0] == cell() : "the cells must be filled in order";
        int state = ++depth * width;
        for (int i = state; i < state + width; i++) {
            states[i] = states[i - width];
        }
        int kind = placement.kind;
        long counted = Math.max(0, Math.min(placement.copies, ceiling[kind] - supply.used(kind)));
        states[state + countAt[kind] / Long.SIZE] += counted << countAt[kind];
        supply.take(placement);
        if (width == window + 1) {
            long filled = states[state + window] | near[number];
            int step = Long.numberOfTrailingZeros(~filled);
            states[state + window] = filled >>> step;
            states[state] += step;
        } else {
            states[state] += slide(state + window, state + width, placement.cells);
        }
    }

    /** Fills cells in a window of several words, and moves it on to the first empty one. Returns how far that is. */
    private int slide(int from, int to, int[] cells) {
        for (int cell : cells) {
            states[from + (cell - cells[0]) / Long.SIZE] |= 1L << cell - cells[0];
        }
        int words = 0;
        while (states[from + words] == -1) {
            words++;
        }
        int bits = Long.numberOfTrailingZeros(~states[from + words]);
        for (int i = from; i + words < to; i++) {
            long above = i + words + 1 < to ? states[i + words + 1] : 0;
            states[i] = states[i + words] >>> bits | above << 1 << Long.SIZE - 1 - bits;
        }
        Arrays.fill(states, to - words, to, 0);
        return words * Long.SIZE + bits;
    }

    /** Takes back the placement that was laid last. */
    void lift(int number) {
        depth--;
        supply.giveBack(problem.placements[number]);
    }
}
