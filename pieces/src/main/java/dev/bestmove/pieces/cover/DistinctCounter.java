package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.symmetry.SymmetricCoverProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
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
        return BigInteger.valueOf(byVisiting(problem, symmetries, stop)).max(roundedUp(covers, motions));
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
            left.removeIf(other -> isConjugate(symmetry, other, symmetries));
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

    /**
     * Lists every cover, and counts each one that no symmetry maps to an earlier cover. This is needed when pieces may
     * not turn, because the image of a cover may then not be a cover, and Burnside's lemma does not hold.
     */
    private static long byVisiting(CoverProblem problem, List<Symmetry> symmetries, StopCheck stop) {
        long[] firsts = {0};
        CoverLister.listAll(problem, stop, cover -> {
            firsts[0] += symmetries.stream().anyMatch(each -> givesEarlierCover(problem, each, cover)) ? 0 : 1;
            return !stop.spend(symmetries.size() * problem.cellCount);
        });
        return firsts[0];
    }

    private static boolean givesEarlierCover(CoverProblem problem, Symmetry symmetry, int[] cover) {
        PieceSupply supply = new PieceSupply(problem);
        int[] image = new int[cover.length];
        for (int i = 0; i < cover.length; i++) {
            image[i] = symmetry.image(problem, cover[i]);
            if (image[i] < 0 || !supply.allows(problem.placements[image[i]])) {
                return false;
            }
            supply.take(problem.placements[image[i]]);
        }
        Arrays.sort(image);
        return Arrays.compare(image, cover) < 0;
    }
}
