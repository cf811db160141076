package dev.bestmove.pieces.cover.frontier;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.List;

/**
 * The state of a search that fills the cells in numerical order, kept as a stack with one state for each depth. Not
 * thread-safe.
 *
 * <p>Every cell before the first empty one is filled, and no cell is filled beyond the reach of one placement. So a
 * state needs only the first empty cell, a window of the cells from there on, and the number of pieces used of each
 * kind. Equal states have the same ways to finish. If a kind cannot run out, its count is capped at the kind's minimum,
 * because higher counts make no difference. A state takes a few longs:
 *
 * <pre>
 *   | pieces used, 24 spare bits that are 0, first empty cell + 1 | more pieces used ... | window ... |
 * </pre>
 */
final class Frontier {
    private static final int CELL_BITS = 16;
    private static final int COUNTS_START = CELL_BITS + 24;

    /** The bits of a state's first long that {@link FrontierTable} may use. */
    static final long SPARE_BITS = (1L << COUNTS_START) - (1L << CELL_BITS);

    /** The number of longs in a state. */
    final int width;

    /** The states, by depth. */
    final long[] states;

    private final CoverProblem problem;
    private final PieceSupply supply;
    /** The index of the window's first long within a state. */
    private final int window;
    /** For each placement, the bit mask of its cells that fall in the window's first long. */
    private final long[] near;

    /** For each kind, the bit of a state at which its count starts. */
    private final int[] countAt;

    /** For each kind, the highest count that a state records. */
    private final int[] ceiling;

    /** Whether the pieces must be counted. They need not if every way to fill the board uses allowed numbers. */
    private final boolean counting;

    /** The required kind whose placements end earliest on the board, or -1 if no kind is required. */
    private int urgent = -1;

    /** The last cell at which a piece of the urgent kind can start. */
    private int lastUrgentCell = Integer.MAX_VALUE;

    private int depth;

    Frontier(CoverProblem problem) {
        assert problem.cellCount < (1 << CELL_BITS) - 1 : "a state has no room for the cell";
        this.problem = problem;
        supply = new PieceSupply(problem);
        countAt = new int[problem.kinds.size()];
        ceiling = new int[countAt.length];
        window = layOutCounts();
        counting = !hasOnlyAllowedCounts();
        // The window has one spare bit, so that it always holds an empty cell.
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

    /** Assigns bits to each kind's count, never across two longs. Returns the number of longs that they take. */
    private int layOutCounts() {
        int bit = COUNTS_START;
        for (int i = 0; i < countAt.length; i++) {
            PieceKind kind = problem.kinds.get(i);
            ceiling[i] = kind.most() >= problem.area / kind.area() ? kind.least() : kind.most();
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(ceiling[i]);
            countAt[i] = bit % Long.SIZE + bits < Long.SIZE ? bit : (bit / Long.SIZE + 1) * Long.SIZE;
            bit = countAt[i] + bits;
        }
        return bit / Long.SIZE + 1;
    }

    private boolean hasOnlyAllowedCounts() {
        boolean allowed = true;
        for (int i = 0; i < ceiling.length; i++) {
            PieceKind kind = problem.kinds.get(i);
            int filling = problem.area / kind.area();
            allowed &= kind.most() >= filling && kind.least() <= (ceiling.length == 1 ? filling : 0);
        }
        return allowed;
    }

    /** Returns the first empty cell of a state, given its first long. That long is never 0. */
    static int cellOf(long firstWord) {
        return (int) (firstWord & (1 << CELL_BITS) - 1) - 1;
    }

    /** Returns the number of placements laid. */
    int depth() {
        return depth;
    }

    private int cell() {
        return cellOf(states[depth * width]);
    }

    boolean isFull() {
        return cell() == problem.cellCount && supply.isPossible();
    }

    /** Returns the cost, in nodes, of looking through this state's placements and laying one. */
    int cost() {
        return 2 * width + (problem.firstAt[cell() + 1] - problem.firstAt[cell()]) / 4;
    }

    /** Returns the first placement that fits on the first empty cell, or -1. */
    int first() {
        return cell() == problem.cellCount || cell() > lastUrgentCell && supply.owes(urgent)
                ? -1
                : next(problem.firstAt[cell()] - 1);
    }

    /** Returns the next placement that fits on the first empty cell, or -1. */
    int next(int after) {
        long filled = states[depth * width + window];
        for (int number = after + 1, end = problem.firstAt[cell() + 1]; number < end; number++) {
            if ((near[number] & filled) == 0 && fitsOtherwise(problem.placements[number])) {
                return number;
            }
        }
        return -1;
    }

    /** Returns a placement that fits, given that {@code first} is the first. Which one depends on a random number. */
    int any(int first, int random) {
        int number = next(first - 1 + random % (problem.firstAt[cell() + 1] - first));
        return number < 0 ? first : number;
    }

    /** Adds each extension of a prefix by one placement to a list. A prefix that fills the board is added unchanged. */
    void extend(int[] prefix, List<int[]> longer) {
        layAll(prefix);
        if (isFull()) {
            longer.add(prefix);
        }
        for (int number = first(); number >= 0; number = next(number)) {
            int[] extended = Arrays.copyOf(prefix, prefix.length + 1);
            extended[prefix.length] = number;
            longer.add(extended);
        }
        liftAll(prefix);
    }

    void layAll(int[] prefix) {
        for (int number : prefix) {
            lay(number);
        }
    }

    void liftAll(int[] prefix) {
        for (int i = prefix.length - 1; i >= 0; i--) {
            lift(prefix[i]);
        }
    }

    private boolean fitsOtherwise(Placement placement) {
        if (counting && !supply.allows(placement)) {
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
        if (counting) {
            int kind = placement.kind;
            long counted = Math.max(0, Math.min(placement.copies, ceiling[kind] - supply.used(kind)));
            states[state + countAt[kind] / Long.SIZE] += counted << countAt[kind];
            supply.take(placement);
        }
        if (width == window + 1) {
            long filled = states[state + window] | near[number];
            int step = Long.numberOfTrailingZeros(~filled);
            states[state + window] = filled >>> step;
            states[state] += step;
        } else {
            states[state] += slide(state + window, state + width, placement.cells);
        }
    }

    /**
     * Fills cells in a window of several longs, and shifts it to the first empty cell. Returns the length of the shift.
     */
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
        if (counting) {
            supply.giveBack(problem.placements[number]);
        }
    }
}
