package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.DeadRegions;
import dev.bestmove.pieces.cover.problem.MemoryLimit;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * A search that branches on the cell or piece with the fewest placements left, as Knuth's Algorithm X does. A step
 * costs more than in {@link ScanSearch}, but wide boards and boards with holes need far fewer steps.
 *
 * <p>The state is a bit set of the placements that are still possible. The search branches on an <i>item</i>: an empty
 * cell, or the last required piece of a kind. Every cover uses exactly one of an item's placements, so no cover is
 * missed or found twice.
 */
public final class FewestFirstSearch extends Search {
    private static final int MAX_POCKET_AREA = 24;

    private final Tables tables;
    private final DeadRegions regions;
    private final long[][] possible;

    /**
     * The tables that the threads of one count share. For each item, first the cells and then the kinds, they hold the
     * item's placements as a slice of a bit set.
     */
    public static final class Tables {
        final long[] usable;
        final long[][] users;
        final int[] firstWord;

        /** The bytes used by the placements, by these tables, and by the searches that share them. */
        private final AtomicLong bytes = new AtomicLong();

        /** Builds the tables. They are incomplete if the work is stopped. */
        public Tables(CoverProblem problem, StopCheck stop) {
            int cells = problem.cellCount;
            usable = Arrays.copyOf(problem.everyPlacement().toLongArray(), problem.placements.length / 64 + 1);
            users = new long[cells + problem.kinds.size()][0];
            firstWord = new int[users.length];
            int[] lastWord = new int[users.length];
            Arrays.fill(firstWord, usable.length);
            forEachUse(problem, stop, (item, number) -> {
                firstWord[item] = Math.min(firstWord[item], number >> 6);
                lastWord[item] = number >> 6;
            });
            long words = 0;
            for (int item = 0; item < users.length; item++) {
                words += Math.max(0, lastWord[item] - firstWord[item] + 1);
            }
            if (!stop.stopped()) {
                reserve(problem, words);
            }
            Arrays.setAll(users, item -> new long[Math.max(0, lastWord[item] - firstWord[item] + 1)]);
            forEachUse(problem, stop, (item, number) -> users[item][(number >> 6) - firstWord[item]] |= 1L << number);
        }

        /** Fails before the search starts if there is not enough memory for even the shallowest possible cover. */
        private void reserve(CoverProblem problem, long tableWords) {
            long covered = 0;
            int largest = 1;
            for (Placement placement : problem.placements) {
                covered += placement.cells.length;
                largest = Math.max(largest, placement.cells.length);
            }
            bytes.set(MemoryLimit.bytesOf(problem.placements.length, covered) + tableWords * Long.BYTES);
            MemoryLimit.check(bytes.get() + (long) (problem.cellCount / largest) * usable.length * Long.BYTES);
        }

        /**
         * Allocates the bit set for one more depth of a search. Throws if that would exceed the {@link MemoryLimit}.
         */
        long[] newDepth() {
            MemoryLimit.check(bytes.addAndGet((long) usable.length * Long.BYTES));
            return new long[usable.length];
        }

        private interface Use {
            void accept(int item, int number);
        }

        private static void forEachUse(CoverProblem problem, StopCheck stop, Use use) {
            IntStream.range(0, problem.placements.length)
                    .takeWhile(number -> !stop.spend(problem.placements[number].cells.length))
                    .forEach(number -> {
                        use.accept(problem.cellCount + problem.placements[number].kind, number);
                        for (int cell : problem.placements[number].cells) {
                            use.accept(cell, number);
                        }
                    });
        }
    }

    public FewestFirstSearch(CoverProblem problem, Tables tables, StopCheck stop) {
        super(problem, stop);
        this.tables = tables;
        regions = new DeadRegions(problem);
        possible = new long[chosen.length + 1][0];
    }

    @Override
    boolean resume(int depth) {
        restore(depth);
        return fill(depth);
    }

    @Override
    int[] choices(int depth) {
        restore(depth);
        int item = mostConstrained(possible[depth]);
        BitSet now = BitSet.valueOf(possible[depth]);
        return BitSet.valueOf(tables.users[item]).stream()
                .map(bit -> tables.firstWord[item] * Long.SIZE + bit)
                .filter(number -> now.get(number) && supply.allows(problem.placements[number]))
                .toArray();
    }

    private void restore(int depth) {
        copyTo(depth, tables.usable);
        for (int i = 0; i < depth; i++) {
            exclude(problem.placements[chosen[i]], possible[depth]);
        }
    }

    /** Sets the possible placements at a depth. A depth is allocated on first use, since most are never reached. */
    private void copyTo(int depth, long[] placements) {
        if (possible[depth].length == 0) {
            possible[depth] = tables.newDepth();
        }
        System.arraycopy(placements, 0, possible[depth], 0, placements.length);
    }

    private boolean fill(int depth) {
        if (isFull()) {
            return found(depth);
        }
        long[] now = possible[depth];
        if (spend(64 + now.length)) {
            return false;
        }
        int item = mostConstrained(now);
        long[] users = tables.users[item];
        for (int i = 0, word = tables.firstWord[item]; i < users.length; i++, word++) {
            for (long bits = users[i] & now[word]; bits != 0; bits &= bits - 1) {
                if (spend(1) || !tryPlacement(depth, word << 6 | Long.numberOfTrailingZeros(bits))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean tryPlacement(int depth, int number) {
        Placement placement = problem.placements[number];
        if (!supply.allows(placement)) {
            return true;
        }
        chosen[depth] = number;
        mark(number, true);
        boolean goOn = true;
        if (!regions.deadBeside(placement.cells, filled, MAX_POCKET_AREA)) {
            copyTo(depth + 1, possible[depth]);
            exclude(placement, possible[depth + 1]);
            goOn = fill(depth + 1);
        }
        mark(number, false);
        return goOn;
    }

    private int mostConstrained(long[] now) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int item = 0; item < tables.users.length && fewest > 1; item++) {
            if (item < filled.length ? !filled[item] : needsExactlyOneMore(item - filled.length)) {
                long[] users = tables.users[item];
                int count = 0;
                for (int i = 0, word = tables.firstWord[item]; i < users.length && count < fewest; i++, word++) {
                    count += Long.bitCount(users[i] & now[word]);
                }
                if (count < fewest) {
                    fewest = count;
                    best = item;
                }
            }
        }
        return best;
    }

    private boolean needsExactlyOneMore(int kind) {
        return supply.left(kind) == 1 && supply.owes(kind);
    }

    private void exclude(Placement placement, long[] from) {
        for (int cell : placement.cells) {
            excludeUsers(cell, from);
        }
        if (supply.left(placement.kind) == 0) {
            excludeUsers(filled.length + placement.kind, from);
        }
    }

    private void excludeUsers(int item, long[] from) {
        long[] users = tables.users[item];
        for (int i = 0, word = tables.firstWord[item]; i < users.length; i++, word++) {
            from[word] &= ~users[i];
        }
    }
}
