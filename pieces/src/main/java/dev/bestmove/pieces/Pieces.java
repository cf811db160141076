package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.core.internal.StopCheck;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The solvers of the piece-fitting family. Threads may call them at once. */
public final class Pieces {
    private static final String STOPPED = "the time ran out before one was found";
    /** A node is about one placement tried. */
    private static final int NODES_BETWEEN_LOOKS = 1 << 14;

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
        PairCounter counter = new PairCounter(mirror);
        Skyline.readAll(skylines, counter::add);
        return counter.pairs();
    }

    /** Finds one way to pack the board, or why there is none. */
    public static Outcome pack(Puzzle puzzle) {
        return pack(puzzle, Effort.FULL);
    }

    /** Finds one way to pack the board, or why there is none, within a deadline. */
    public static Outcome pack(Puzzle puzzle, Effort effort) {
        return packAll(puzzle, effort, packing -> false);
    }

    /** Gives each packing to the visitor, in a fixed order and on the caller's thread, while it returns true. */
    public static Outcome packAll(Puzzle puzzle, Effort effort, Predicate<Packing> visitor) {
        StopCheck stop = new StopCheck(NODES_BETWEEN_LOOKS, effort);
        Placements placements = new Placements(puzzle, stop);
        if (stop.stopped()) {
            return new Outcome(null, STOPPED, false);
        }
        Optional<String> obstacle = Obstacles.find(placements);
        if (obstacle.isPresent()) {
            return new Outcome(null, obstacle.get(), true);
        }
        List<Packing> first = new ArrayList<>(1);
        boolean inTime = new Enumeration(placements, effort, stop).list(chosen -> {
            Packing packing = placements.packing(chosen);
            if (first.isEmpty()) {
                first.add(packing);
            }
            return visitor.test(packing);
        });
        if (!first.isEmpty()) {
            return new Outcome(first.get(0), "", inTime);
        }
        return new Outcome(null, inTime ? "the search was complete" : STOPPED, inTime);
    }

    /** Counts the packings on every core. */
    public static Tilings count(Puzzle puzzle) {
        return count(puzzle, Effort.FULL);
    }

    /** Counts the packings. A count that is cut short is a lower bound. */
    public static Tilings count(Puzzle puzzle, Effort effort) {
        StopCheck stop = new StopCheck(NODES_BETWEEN_LOOKS, effort);
        Placements placements = new Placements(puzzle, stop);
        if (stop.stopped()) {
            return new Tilings(0, 0, false);
        }
        return Obstacles.find(placements).isPresent()
                ? new Tilings(0, 0, true)
                : new Enumeration(placements, effort, stop).count();
    }
}
