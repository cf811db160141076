package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.CoverCounter;
import dev.bestmove.pieces.cover.CoverFinder;
import dev.bestmove.pieces.cover.CoverLister;
import dev.bestmove.pieces.cover.DistinctCounter;
import dev.bestmove.pieces.cover.FirstCover;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.MemoryLimit;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.geometry.ImpossibilityChecks;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Lists and counts the solutions of one puzzle, by turning it into an exact cover problem. All its searches share the
 * limits of one {@link Effort}. Not thread-safe.
 */
final class Packer {
    private static final String STOPPED = "the time ran out before one was found";

    /** A node is roughly the work of trying one placement. */
    private static final int NODES_BETWEEN_STOP_CHECKS = 1 << 14;

    final Puzzle puzzle;
    final StopCheck stop;
    private final Effort effort;

    Packer(Puzzle puzzle, Effort effort) {
        this.puzzle = puzzle;
        this.effort = effort;
        stop = new StopCheck(NODES_BETWEEN_STOP_CHECKS, effort);
    }

    private Outcome none(String reason) {
        return new Outcome(null, reason, !stop.stopped());
    }

    /** Finds one solution, starting from the given placed pieces instead of the puzzle's own. */
    Outcome first(List<PuzzleGeometry.Laid> placed) {
        return list(puzzle.geometry.withPlaced(placed), BigInteger.ZERO, packing -> false);
    }

    /**
     * Reports running out of memory as a limit error. The largest tables are checked before they are allocated, but a
     * small or crowded heap can still run out elsewhere.
     */
    private static <T> T withinMemory(Supplier<T> search) {
        try {
            return search.get();
        } catch (OutOfMemoryError e) {
            throw MemoryLimit.exceeded();
        }
    }

    Outcome list(PuzzleGeometry geometry, BigInteger skip, Predicate<Packing> visitor) {
        return withinMemory(() -> listCovers(geometry, skip, visitor));
    }

    private Outcome listCovers(PuzzleGeometry geometry, BigInteger skip, Predicate<Packing> visitor) {
        Optional<String> areas = ImpossibilityChecks.byArea(geometry);
        if (areas.isPresent()) {
            return none(areas.get());
        }
        Placements placements = new Placements(geometry, stop);
        Optional<String> proof = stop.stopped() ? Optional.of(STOPPED) : ImpossibilityChecks.find(placements);
        if (proof.isPresent()) {
            return none(proof.get());
        }
        ReducedProblem forms = new ReducedProblem(placements.problem(), stop);
        FirstCover found = CoverFinder.find(forms, placements::symmetries, effort.threads(), stop);
        if (found.cover().isEmpty()) {
            return none(
                    stop.stopped() ? STOPPED : ImpossibilityChecks.explain(placements, found.isRefutedByColouring()));
        }
        List<Packing> first = new ArrayList<>(1);
        BigInteger skipped =
                CoverLister.list(forms, placements::symmetries, found.cover().get(), skip, effort, stop, cover -> {
                    List<PuzzleGeometry.Laid> pieces = new ArrayList<>(geometry.placed());
                    pieces.addAll(placements.pieces(cover));
                    Packing packing = new Packing(puzzle, pieces);
                    if (first.isEmpty()) {
                        first.add(packing);
                    }
                    return visitor.test(packing);
                });
        if (!first.isEmpty()) {
            return new Outcome(first.get(0), "", !stop.stopped());
        }
        return none(
                stop.stopped()
                        ? "the time ran out before the search got that far"
                        : "the puzzle has only " + Words.count(skipped, "solution")
                                + (geometry.placed().isEmpty() ? "" : " with these pieces placed"));
    }

    BigTilings count(boolean distinct) {
        return withinMemory(() -> countCovers(distinct));
    }

    private BigTilings countCovers(boolean distinct) {
        BigInteger covers = BigInteger.ZERO;
        BigInteger classes = BigInteger.ZERO;
        if (ImpossibilityChecks.byArea(puzzle.geometry).isEmpty()) {
            Placements placements = new Placements(puzzle.geometry, stop);
            Optional<BitSet> usable = stop.stopped() ? Optional.empty() : placements.usable();
            if (usable.isPresent()) {
                CoverProblem problem = placements.problem();
                List<Symmetry> symmetries = placements.symmetries();
                covers = new CoverCounter(effort, stop).covers(problem, usable.get(), symmetries);
                classes =
                        distinct ? DistinctCounter.count(problem, symmetries, covers, effort.threads(), stop) : classes;
            }
        }
        return new BigTilings(covers, distinct ? Optional.of(classes) : Optional.empty(), !stop.stopped());
    }

    Outcome random(long seed) {
        BigTilings count = count(false);
        if (!count.optimal()) {
            return none("the time ran out before the solutions were counted, which a fair draw needs");
        }
        BigInteger skip =
                count.tilings().signum() == 0 ? BigInteger.ZERO : below(count.tilings(), new SeededRandom(seed));
        return list(puzzle.geometry, skip, packing -> false);
    }

    /** Returns a uniformly random number from 0 to {@code bound - 1}. */
    private static BigInteger below(BigInteger bound, SeededRandom random) {
        while (true) {
            BigInteger drawn = BigInteger.ZERO;
            for (int bits = bound.bitLength(); bits > 0; bits -= Integer.SIZE) {
                int more = Math.min(bits, Integer.SIZE);
                drawn = drawn.shiftLeft(more).add(BigInteger.valueOf(random.nextLong() >>> Long.SIZE - more));
            }
            if (drawn.compareTo(bound) < 0) {
                return drawn;
            }
        }
    }
}
