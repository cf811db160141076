package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.symmetry.SymmetricCoverProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts covers up to symmetry: covers that a symmetry maps to each other count as one. If the {@link StopCheck} stops
 * the work, the count is a lower bound.
 */
public final class DistinctCounter {
    private DistinctCounter() {}

    /**
     * Returns the number of distinct covers.
     *
     * @param symmetries the symmetries of the problem, without the identity
     * @param covers the number of all covers
     */
    public static BigInteger count(
            CoverProblem problem, List<Symmetry> symmetries, BigInteger covers, int threads, StopCheck stop) {
        if (covers.signum() == 0) {
            return covers;
        }
        BigInteger motions = BigInteger.valueOf(symmetries.size() + 1L);
        if (symmetries.stream().allMatch(Symmetry::isClosed)) {
            BigInteger kept = covers.add(fixedCovers(problem, symmetries, threads, stop));
            assert stop.stopped() || kept.mod(motions).signum() == 0 : "Burnside's sum must divide evenly";
            return roundedUp(kept, motions);
        }
        // The image of a cover may not be a cover, so Burnside's lemma does not hold.
        List<Symmetry> closed = Symmetry.closed(symmetries);
        long visited = ClassCounter.count(
                        problem, closed, symmetries, own -> cover -> true, Effort.FULL.onThreads(threads), stop)
                .classes();
        return BigInteger.valueOf(visited).max(roundedUp(covers, motions));
    }

    private static BigInteger roundedUp(BigInteger sum, BigInteger parts) {
        return sum.add(parts).subtract(BigInteger.ONE).divide(parts);
    }

    /**
     * Returns the sum, over the symmetries, of the covers that each leaves unchanged. By Burnside's lemma, the average
     * of these numbers, with the identity included, is the number of distinct covers.
     */
    private static BigInteger fixedCovers(
            CoverProblem problem, List<Symmetry> symmetries, int threads, StopCheck stop) {
        CoverCounter counting = new CoverCounter(threads, stop);
        BigInteger sum = BigInteger.ZERO;
        List<Symmetry> left = new ArrayList<>(symmetries);
        while (!left.isEmpty() && !stop.spend(problem.placements.length)) {
            Symmetry symmetry = left.remove(left.size() - 1);
            int before = left.size();
            left.removeIf(other -> other.fixedCells == symmetry.fixedCells && isConjugate(symmetry, other, symmetries));
            BigInteger kept = SymmetricCoverProblem.of(problem, symmetry, stop)
                    .map(symmetric -> counting.covers(symmetric, null))
                    .orElse(BigInteger.ZERO);
            sum = sum.add(kept.multiply(BigInteger.valueOf(1L + before - left.size())));
        }
        return sum;
    }

    private static boolean isConjugate(Symmetry one, Symmetry other, List<Symmetry> symmetries) {
        for (Symmetry by : symmetries) {
            if (one.isConjugate(other, by)) {
                return true;
            }
        }
        return false;
    }
}
