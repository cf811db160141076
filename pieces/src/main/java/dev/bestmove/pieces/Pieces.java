package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.skyline.ProfileCounter;
import dev.bestmove.pieces.text.SkylineReader;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;

/**
 * The solvers for piece-fitting puzzles. All methods are thread-safe.
 *
 * <p>The {@code pairs} methods count the {@link Skyline} pieces that fit together. The other methods solve a packing
 * {@link Puzzle}. If an {@link Effort} stops a search early, the result's {@code optimal()} is false.
 */
public final class Pieces {
    private Pieces() {}

    /**
     * Counts the pairs that make a rectangle, among skyline pieces such as {@code "222 432 234"}. If {@code mirror} is
     * true, a piece may be reversed left to right to fit.
     */
    public static Pairs pairs(String skylines, boolean mirror) {
        return pairs(TextScanner.of(skylines), mirror);
    }

    /**
     * Counts the pairs that make a rectangle, among skyline pieces read from a stream. The pieces are not stored, so
     * memory grows only with the number of different shapes of their top edges. If {@code mirror} is true, a piece may
     * be reversed left to right to fit.
     */
    public static Pairs pairs(InputStream skylines, boolean mirror) {
        return pairs(TextScanner.of(skylines), mirror);
    }

    private static Pairs pairs(TextScanner skylines, boolean mirror) {
        ProfileCounter counter = new ProfileCounter(mirror);
        SkylineReader.readAll(skylines, counter::add, counter::addBulk);
        return Pairs.of(counter.counts());
    }

    /**
     * Finds one solution of a puzzle, or the reason why there is none. In a solid that {@linkplain Puzzle#mayInterlock
     * may interlock}, it is a solution that comes apart, if there is any. {@link Outcome#disassembly} tells.
     */
    public static Outcome pack(Puzzle puzzle, Effort effort) {
        return packAll(puzzle, effort, packing -> false);
    }

    /**
     * Passes each solution to the visitor, until the visitor returns false. The order is the same on every run, and the
     * visitor runs on the calling thread. The returned outcome holds the first solution.
     */
    public static Outcome packAll(Puzzle puzzle, Effort effort, Predicate<Packing> visitor) {
        return packFrom(puzzle, BigInteger.ZERO, effort, visitor);
    }

    /**
     * Lists solutions in the order of {@link #packAll}, but leaves out the first {@code skip}. If {@code skip} is
     * large, the skipped solutions are counted rather than listed, which is much faster. The returned outcome holds the
     * first solution that was visited.
     *
     * @throws InputException if {@code skip} is negative
     */
    public static Outcome packFrom(Puzzle puzzle, BigInteger skip, Effort effort, Predicate<Packing> visitor) {
        if (skip.signum() < 0) {
            throw InputException.invalid("skip is " + skip + "; expected 0 or more")
                    .in("skip");
        }
        return new Packer(puzzle, effort).list(skip, visitor);
    }

    /**
     * Picks a random solution, with the same chance for each. The same seed gives the same solution. This counts all
     * the solutions first, so it can take much longer than {@link #pack}.
     */
    public static Outcome packRandom(Puzzle puzzle, long seed, Effort effort) {
        return new Packer(puzzle, effort).random(seed);
    }

    /**
     * Finds out whether a puzzle can be finished from its placed pieces. If it can, the hint has a piece to lay next.
     * If it cannot, the hint has the pieces to take back.
     */
    public static Hint hint(Puzzle puzzle, Effort effort) {
        return new HintFinder(new Packer(puzzle, effort)).hint();
    }

    /**
     * Counts the solutions of a puzzle, on all processor cores and with no time limit.
     *
     * @throws InputException of the kind {@code LIMIT}, if the count is too large for a {@code long}
     */
    public static Tilings count(Puzzle puzzle) {
        Tilings count = count(puzzle, Effort.FULL);
        if (count.isPastRange()) {
            throw InputException.limit("there are more tilings than a long holds; use Pieces.bigCount");
        }
        return count;
    }

    /**
     * Counts the solutions of a puzzle. The result is a lower bound if the search was stopped early, or if the count is
     * {@linkplain Tilings#isPastRange too large} for a {@code long}.
     */
    public static Tilings count(Puzzle puzzle, Effort effort) {
        BigTilings count = bigCount(puzzle, true, effort);
        BigInteger most = BigInteger.valueOf(Long.MAX_VALUE);
        return new Tilings(
                count.tilings().min(most).longValue(),
                count.distinct().orElseThrow().min(most).longValue(),
                count.optimal() && count.tilings().compareTo(most) <= 0);
    }

    /**
     * Counts the solutions of a puzzle, however many there are. If {@code distinct} is true, it also counts them up to
     * rotation and reflection, which takes longer. The result is a lower bound if the search was stopped early.
     */
    public static BigTilings bigCount(Puzzle puzzle, boolean distinct, Effort effort) {
        return new Packer(puzzle, effort).count(distinct);
    }

    /**
     * Finds out whether some pieces can be taken apart by sliding, and how.
     *
     * @throws InputException unless the puzzle {@linkplain Puzzle#mayInterlock may interlock}
     */
    public static Disassembly takeApart(Packing packing, Effort effort) {
        return new Packer(interlocking(packing.puzzle()), effort).takeApart(packing);
    }

    /**
     * Counts the solutions of a solid, and how many of the distinct ones come apart. This visits each distinct
     * solution, so it can take much longer than {@link #bigCount}.
     *
     * @throws InputException unless the puzzle {@linkplain Puzzle#mayInterlock may interlock}
     */
    public static ApartTilings countApart(Puzzle puzzle, Effort effort) {
        return new Packer(interlocking(puzzle), effort).countApart();
    }

    private static Puzzle interlocking(Puzzle puzzle) {
        if (!puzzle.mayInterlock()) {
            throw InputException.invalid("only a solid of cubes or triangles can be taken apart by sliding");
        }
        return puzzle;
    }

    /**
     * Makes starting positions that can each be finished in exactly one way. They all have the puzzle's own placed
     * pieces, and no two are rotations or reflections of each other. The same seed gives the same cards.
     *
     * @param grades the grade that is wanted for each card. If no card of a grade is found, it gets the nearest one. If
     *     the puzzle has few such positions, there may be fewer cards
     * @throws InputException if a grade is not from 1 to {@link Challenge#MAX_GRADE}
     */
    public static Challenges challenges(Puzzle puzzle, List<Integer> grades, long seed, Effort effort) {
        grades.forEach(grade -> Bounds.check("grade", grade, 1, Challenge.MAX_GRADE));
        return ChallengeFinder.find(new Packer(puzzle, effort.reportingTo(share -> {})), grades, seed, effort);
    }
}
