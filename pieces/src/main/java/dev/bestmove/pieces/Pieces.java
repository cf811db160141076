package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.skyline.ProfileCounter;
import dev.bestmove.pieces.text.SkylineReader;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.function.Predicate;

/** The solvers of the piece-fitting family. Threads may call them at once. */
public final class Pieces {
    private Pieces() {}

    /** Counts the pairs that fit among skyline pieces such as {@code "222 432 234"}. */
    public static Pairs pairs(String skylines, boolean mirror) {
        return pairs(TextScanner.of(skylines), mirror);
    }

    /** Counts the pairs that fit in a stream of skyline pieces, with memory for the different profiles only. */
    public static Pairs pairs(InputStream skylines, boolean mirror) {
        return pairs(TextScanner.of(skylines), mirror);
    }

    private static Pairs pairs(TextScanner skylines, boolean mirror) {
        ProfileCounter counter = new ProfileCounter(mirror);
        SkylineReader.readAll(skylines, counter::add, counter::addBulk);
        return Pairs.of(counter.counts());
    }

    /** Finds one way to pack the board, or why there is none, within a deadline. */
    public static Outcome pack(Puzzle puzzle, Effort effort) {
        return packAll(puzzle, effort, packing -> false);
    }

    /** Gives each packing to the visitor, in a fixed order and on the caller's thread, while it returns true. */
    public static Outcome packAll(Puzzle puzzle, Effort effort, Predicate<Packing> visitor) {
        return packFrom(puzzle, BigInteger.ZERO, effort, visitor);
    }

    /**
     * The same, after the first {@code skip} packings, which are counted and not listed. The outcome has the first that
     * is visited.
     */
    public static Outcome packFrom(Puzzle puzzle, BigInteger skip, Effort effort, Predicate<Packing> visitor) {
        if (skip.signum() < 0) {
            throw InputException.invalid("skip is " + skip + "; expected 0 or more")
                    .in("skip");
        }
        return new Packer(puzzle, effort).list(puzzle.geometry, skip, visitor);
    }

    /** Draws one packing, each with the same chance. It must count them all first. */
    public static Outcome packRandom(Puzzle puzzle, long seed, Effort effort) {
        return new Packer(puzzle, effort).random(seed);
    }

    /** Tells whether the placed pieces can be finished, and gives a piece to lay next or those to take back. */
    public static Hint hint(Puzzle puzzle, Effort effort) {
        return new HintFinder(new Packer(puzzle, effort)).hint();
    }

    /**
     * Counts the packings on every core.
     *
     * @throws InputException of the kind {@code LIMIT}, if they are more than a {@code long} holds
     */
    public static Tilings count(Puzzle puzzle) {
        Tilings count = count(puzzle, Effort.FULL);
        if (count.isPastRange()) {
            throw InputException.limit("there are more tilings than a long holds; use Pieces.bigCount");
        }
        return count;
    }

    /** Counts the packings. A count that is cut short, or {@link Tilings#isPastRange too large}, is a lower bound. */
    public static Tilings count(Puzzle puzzle, Effort effort) {
        BigTilings count = bigCount(puzzle, true, effort);
        BigInteger most = BigInteger.valueOf(Long.MAX_VALUE);
        return new Tilings(
                count.tilings().min(most).longValue(),
                count.distinct().orElseThrow().min(most).longValue(),
                count.optimal() && count.tilings().compareTo(most) <= 0);
    }

    /** Counts the packings, however many, and the distinct ones if asked. A count that is cut short is a lower bound. */
    public static BigTilings bigCount(Puzzle puzzle, boolean distinct, Effort effort) {
        return new Packer(puzzle, effort).count(distinct);
    }
}
