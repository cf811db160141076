package dev.bestmove.api.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;

/** Counts the tilings of many puzzles, and gives each thread whole puzzles. An instance holds one thread's counts. */
final class ManyCounts implements Totals {
    /** For each puzzle, one more than its count, or 0 if this thread has not counted it. */
    private final BigInteger[] known;

    private ManyCounts(int puzzles) {
        known = new BigInteger[puzzles];
        Arrays.fill(known, BigInteger.ZERO);
    }

    /**
     * Returns the counts in order. If the work is stopped, the list ends before the first count that is unfinished.
     *
     * @param puzzleAt gives the puzzle with an index, or nothing if it is known to have no solution
     */
    static List<BigInteger> of(int puzzles, IntFunction<Optional<Puzzle>> puzzleAt, Effort effort) {
        Effort each = effort.onThreads(1).reportingTo(share -> {});
        List<ManyCounts> shares = Workers.share(
                effort.threads(), new StopCheck(1, effort), () -> new ManyCounts(puzzles), (share, tickets, stop) -> {
                    for (long i = tickets.getAsLong(); i < puzzles && !stop.poll(); i = tickets.getAsLong()) {
                        Optional<BigTilings> count =
                                puzzleAt.apply((int) i).map(puzzle -> Pieces.bigCount(puzzle, false, each));
                        if (count.map(BigTilings::optimal).orElse(true)) {
                            BigInteger tilings = count.map(BigTilings::tilings).orElse(BigInteger.ZERO);
                            share.known[(int) i] = tilings.add(BigInteger.ONE);
                            effort.report((i + 1.0) / puzzles);
                        }
                    }
                });
        ManyCounts all = new ManyCounts(puzzles);
        for (ManyCounts share : shares) {
            Arrays.setAll(all.known, i -> all.known[i].add(share.known[i]));
        }
        int finished = Arrays.asList(all.known).indexOf(BigInteger.ZERO);
        return Arrays.stream(all.known, 0, finished < 0 ? puzzles : finished)
                .map(count -> count.subtract(BigInteger.ONE))
                .toList();
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        Arrays.setAll(known, i -> Totals.exchange(known[i], each));
    }
}
