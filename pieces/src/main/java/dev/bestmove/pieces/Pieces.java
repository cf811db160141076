package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.cover.Enumeration;
import dev.bestmove.pieces.geometry.FlatPuzzle;
import dev.bestmove.pieces.geometry.Obstacles;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.skyline.ProfileCounter;
import dev.bestmove.pieces.text.SkylineReader;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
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
        ProfileCounter counter = new ProfileCounter(mirror);
        SkylineReader.readAll(skylines, counter::add, counter::addAlike);
        return Pairs.of(counter.counts());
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
        return search(
                puzzle,
                stop,
                (reason, proven) -> new Outcome(null, reason, proven),
                placements -> list(puzzle, placements, effort, stop, visitor));
    }

    /** Sets up the search, unless there is a quick reason for no solution, or no time. */
    private static <T> T search(
            Puzzle puzzle, StopCheck stop, BiFunction<String, Boolean, T> none, Function<Placements, T> search) {
        FlatPuzzle flat = puzzle.flat();
        Optional<String> areas = Obstacles.inAreas(flat);
        if (areas.isPresent()) {
            return none.apply(areas.get(), true);
        }
        Placements placements = new Placements(flat, stop);
        if (stop.stopped()) {
            return none.apply(STOPPED, false);
        }
        Optional<String> obstacle = Obstacles.find(placements, puzzle::label);
        return obstacle.isPresent() ? none.apply(obstacle.get(), true) : search.apply(placements);
    }

    private static Outcome list(
            Puzzle puzzle, Placements placements, Effort effort, StopCheck stop, Predicate<Packing> visitor) {
        List<Packing> first = new ArrayList<>(1);
        boolean inTime = new Enumeration(placements.problem(), effort, stop).list(chosen -> {
            Packing packing = new Packing(puzzle, placements.picture(chosen));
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
        return search(puzzle, stop, (reason, proven) -> new Tilings(0, 0, proven), placements -> {
            // Where pieces may not turn, the image of a solution need not be one.
            Enumeration.Count count =
                    new Enumeration(placements.problem(), effort, stop).count(placements.symmetries(), puzzle.turn());
            return new Tilings(count.covers(), count.distinct(), count.complete());
        });
    }
}
