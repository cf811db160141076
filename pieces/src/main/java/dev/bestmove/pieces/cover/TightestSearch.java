package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;

/**
 * Always takes the cell or the piece that has the fewest placements left. Each step costs more than a scan's, but on
 * wide boards and around holes there are far fewer of them.
 *
 * <p>The state is a bit for each placement that is still possible. Every cell, and the last piece of each kind, must
 * be used by exactly one of them, so branching on any one loses nothing and finds nothing twice.
 */
final class TightestSearch extends Search {
    private static final int LARGEST_POCKET = 24;

    private final Tables tables;
    private final Regions regions;
    private final long[][] possible;

    /** What the threads share: for each cell and then each kind, its placements as a slice of a bit set. */
    static final class Tables {
        final long[] usable;
        final long[][] users;
        final int[] firstWord;

        /** They are not whole if the check stops the work. */
        Tables(CoverProblem problem, BitSet usable, StopCheck stop) {
            int cells = problem.cellCount;
            this.usable = Arrays.copyOf(usable.toLongArray(), problem.all.size() / 64 + 1);
            users = new long[cells + problem.kinds.size()][0];
            firstWord = new int[users.length];
            int[] lastWord = new int[users.length];
            Arrays.fill(firstWord, this.usable.length);
            forEachUse(problem, usable, stop, (item, number) -> {
                firstWord[item] = Math.min(firstWord[item], number >> 6);
                lastWord[item] = number >> 6;
            });
            Arrays.setAll(users, item -> new long[Math.max(0, lastWord[item] - firstWord[item] + 1)]);
            forEachUse(
                    problem,
                    usable,
                    stop,
                    (item, number) -> users[item][(number >> 6) - firstWord[item]] |= 1L << number);
        }

        private interface Use {
            void accept(int item, int number);
        }

        private static void forEachUse(CoverProblem problem, BitSet usable, StopCheck stop, Use use) {
            usable.stream()
                    .takeWhile(number -> !stop.spend(problem.all.get(number).cells.length))
                    .forEach(number -> {
                        use.accept(problem.cellCount + problem.all.get(number).kind, number);
                        for (int cell : problem.all.get(number).cells) {
                            use.accept(cell, number);
                        }
                    });
        }
    }

    TightestSearch(CoverProblem problem, Tables tables, StopCheck stop, Predicate<int[]> visitor) {
        super(problem, stop, visitor);
        this.tables = tables;
        regions = new Regions(problem);
        possible = new long[chosen.length + 1][tables.usable.length];
    }

    @Override
    boolean resume(int depth) {
        System.arraycopy(tables.usable, 0, possible[depth], 0, tables.usable.length);
        for (int i = 0; i < depth; i++) {
            exclude(problem.all.get(chosen[i]), possible[depth]);
        }
        return fill(depth);
    }

    private boolean fill(int depth) {
        if (depth == chosen.length) {
            return found();
        }
        long[] now = possible[depth];
        if (stop.spend(64 + now.length)) {
            return false;
        }
        int item = tightest(now);
        long[] users = tables.users[item];
        for (int i = 0, word = tables.firstWord[item]; i < users.length; i++, word++) {
            for (long bits = users[i] & now[word]; bits != 0; bits &= bits - 1) {
                if (stop.spend(1) || !tryPlacement(depth, word << 6 | Long.numberOfTrailingZeros(bits))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean tryPlacement(int depth, int number) {
        Placement placement = problem.all.get(number);
        chosen[depth] = number;
        mark(number, true);
        boolean goOn = true;
        if (!regions.deadBeside(placement.cells, filled, LARGEST_POCKET)) {
            System.arraycopy(possible[depth], 0, possible[depth + 1], 0, tables.usable.length);
            exclude(placement, possible[depth + 1]);
            goOn = fill(depth + 1);
        }
        mark(number, false);
        return goOn;
    }

    private int tightest(long[] now) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int item = 0; item < tables.users.length && fewest > 1; item++) {
            if (item < filled.length ? !filled[item] : unlaid[item - filled.length] == 1) {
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

    private void exclude(Placement placement, long[] from) {
        for (int cell : placement.cells) {
            excludeUsers(cell, from);
        }
        if (unlaid[placement.kind] == 0) {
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
